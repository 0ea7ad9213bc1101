format_version: "2.0"
input_files: Converges.java
properties:
  - property_file: Converges.prp
    expected_verdict: true
