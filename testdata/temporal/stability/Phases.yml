format_version: "2.0"
input_files: Phases.java
properties:
  - property_file: Phases.prp
    expected_verdict: true
