format_version: "2.0"
input_files: ErrorAfterwards.java
properties:
  - property_file: ErrorAfterwards.prp
    expected_verdict: true
