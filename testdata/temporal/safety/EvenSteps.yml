format_version: "2.0"
input_files: EvenSteps.java
properties:
  - property_file: EvenSteps.prp
    expected_verdict: true
