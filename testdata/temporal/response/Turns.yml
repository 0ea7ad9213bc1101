format_version: "2.0"
input_files: Turns.java
properties:
  - property_file: Turns.prp
    expected_verdict: true
