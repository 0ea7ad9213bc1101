format_version: "2.0"
input_files: CountsUp.java
properties:
  - property_file: CountsUp.prp
    expected_verdict: true
