format_version: "2.0"
input_files: Lights.java
properties:
  - property_file: Lights.prp
    expected_verdict: true
