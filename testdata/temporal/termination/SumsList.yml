format_version: "2.0"
input_files: SumsList.java
properties:
  - property_file: SumsList.prp
    expected_verdict: true
