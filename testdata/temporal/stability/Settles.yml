format_version: "2.0"
input_files: Settles.java
properties:
  - property_file: Settles.prp
    expected_verdict: true
