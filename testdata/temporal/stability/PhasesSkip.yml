format_version: "2.0"
input_files: PhasesSkip.java
properties:
  - property_file: PhasesSkip.prp
    expected_verdict: false
