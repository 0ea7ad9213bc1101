format_version: "2.0"
input_files: Grid.java
properties:
  - property_file: Grid.prp
    expected_verdict: true
