format_version: "2.0"
input_files: CutOff.java
properties:
  - property_file: CutOff.prp
    expected_verdict: true
