format_version: "2.0"
input_files: Halving.java
properties:
  - property_file: Halving.prp
    expected_verdict: true
