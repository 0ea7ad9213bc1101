format_version: "2.0"
input_files: BrakeSlips.java
properties:
  - property_file: BrakeSlips.prp
    expected_verdict: false
