format_version: "2.0"
input_files: StartsInitialized.java
properties:
  - property_file: StartsInitialized.prp
    expected_verdict: true
