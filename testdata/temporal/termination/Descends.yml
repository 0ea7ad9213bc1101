format_version: "2.0"
input_files: Descends.java
properties:
  - property_file: Descends.prp
    expected_verdict: true
