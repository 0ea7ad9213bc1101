format_version: "2.0"
input_files: Saturates.java
properties:
  - property_file: Saturates.prp
    expected_verdict: true
