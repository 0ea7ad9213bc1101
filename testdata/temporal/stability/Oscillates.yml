format_version: "2.0"
input_files: Oscillates.java
properties:
  - property_file: Oscillates.prp
    expected_verdict: false
