format_version: "2.0"
input_files:
  - squares/
properties:
  - property_file: ../properties/valid-assert.prp
    expected_verdict: true
  - property_file: ../properties/no-runtime-exception.prp
    expected_verdict: true
options:
  language: Java
