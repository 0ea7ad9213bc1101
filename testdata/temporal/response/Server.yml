format_version: "2.0"
input_files: Server.java
properties:
  - property_file: Server.prp
    expected_verdict: true
