format_version: "2.0"
input_files: RatioIsNaN.java
properties:
  - property_file: RatioIsNaN.prp
    expected_verdict: false
