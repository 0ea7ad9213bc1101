format_version: "2.0"
input_files: Transfer.java
properties:
  - property_file: Transfer.prp
    expected_verdict: true
