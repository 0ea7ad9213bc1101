format_version: "2.0"
input_files: NotCutOff.java
properties:
  - property_file: NotCutOff.prp
    expected_verdict: false
