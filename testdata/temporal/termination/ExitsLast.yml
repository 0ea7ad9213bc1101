format_version: "2.0"
input_files: ExitsLast.java
properties:
  - property_file: ExitsLast.prp
    expected_verdict: true
