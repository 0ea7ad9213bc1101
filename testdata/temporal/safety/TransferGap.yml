format_version: "2.0"
input_files: TransferGap.java
properties:
  - property_file: TransferGap.prp
    expected_verdict: false
