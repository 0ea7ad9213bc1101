format_version: "2.0"
input_files: TwoFlags.java
properties:
  - property_file: TwoFlags.prp
    expected_verdict: true
