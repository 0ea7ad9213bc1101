format_version: "2.0"
input_files: LossyChannel.java
properties:
  - property_file: LossyChannel.prp
    expected_verdict: false
