format_version: "2.0"
input_files: LateClassWrites.java
properties:
  - property_file: LateClassWrites.prp
    expected_verdict: false
