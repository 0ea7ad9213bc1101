format_version: "2.0"
input_files: Ring.java
properties:
  - property_file: Ring.prp
    expected_verdict: true
