format_version: "2.0"
input_files: Ratio.java
properties:
  - property_file: Ratio.prp
    expected_verdict: true
