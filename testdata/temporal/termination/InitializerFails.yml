format_version: "2.0"
input_files: InitializerFails.java
properties:
  - property_file: InitializerFails.prp
    expected_verdict: false
