format_version: "2.0"
input_files: LateClass.java
properties:
  - property_file: LateClass.prp
    expected_verdict: true
