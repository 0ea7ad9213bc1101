format_version: "2.0"
input_files: IdlesEarly.java
properties:
  - property_file: IdlesEarly.prp
    expected_verdict: false
