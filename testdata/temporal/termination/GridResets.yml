format_version: "2.0"
input_files: GridResets.java
properties:
  - property_file: GridResets.prp
    expected_verdict: false
