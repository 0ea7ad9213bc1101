format_version: "2.0"
input_files:
  - swallowed/
properties:
  - property_file: ../properties/valid-assert.prp
    expected_verdict: false
  - property_file: ../properties/no-runtime-exception.prp
    expected_verdict: true
options:
  language: Java
