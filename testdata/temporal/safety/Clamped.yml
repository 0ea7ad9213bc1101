format_version: "2.0"
input_files: Clamped.java
properties:
  - property_file: Clamped.prp
    expected_verdict: true
