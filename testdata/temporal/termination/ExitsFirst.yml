format_version: "2.0"
input_files: ExitsFirst.java
properties:
  - property_file: ExitsFirst.prp
    expected_verdict: false
