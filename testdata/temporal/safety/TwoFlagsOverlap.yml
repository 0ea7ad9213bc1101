format_version: "2.0"
input_files: TwoFlagsOverlap.java
properties:
  - property_file: TwoFlagsOverlap.prp
    expected_verdict: false
