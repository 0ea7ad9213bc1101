format_version: "2.0"
input_files: HalvingNegative.java
properties:
  - property_file: HalvingNegative.prp
    expected_verdict: false
