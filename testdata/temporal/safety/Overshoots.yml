format_version: "2.0"
input_files: Overshoots.java
properties:
  - property_file: Overshoots.prp
    expected_verdict: false
