format_version: "2.0"
input_files: DescendsAndSpins.java
properties:
  - property_file: DescendsAndSpins.prp
    expected_verdict: false
