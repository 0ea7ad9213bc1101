format_version: "2.0"
input_files: OddStep.java
properties:
  - property_file: OddStep.prp
    expected_verdict: false
