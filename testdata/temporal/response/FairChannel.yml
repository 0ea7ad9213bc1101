format_version: "2.0"
input_files: FairChannel.java
properties:
  - property_file: FairChannel.prp
    expected_verdict: true
