format_version: "2.0"
input_files: ServerRetries.java
properties:
  - property_file: ServerRetries.prp
    expected_verdict: false
