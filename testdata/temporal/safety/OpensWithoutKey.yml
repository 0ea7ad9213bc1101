format_version: "2.0"
input_files: OpensWithoutKey.java
properties:
  - property_file: OpensWithoutKey.prp
    expected_verdict: false
