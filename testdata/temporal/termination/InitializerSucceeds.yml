format_version: "2.0"
input_files: InitializerSucceeds.java
properties:
  - property_file: InitializerSucceeds.prp
    expected_verdict: true
