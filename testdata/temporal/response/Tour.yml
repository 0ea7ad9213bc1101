format_version: "2.0"
input_files: Tour.java
properties:
  - property_file: Tour.prp
    expected_verdict: true
