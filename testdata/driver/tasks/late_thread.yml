format_version: "2.0"
input_files:
  - late_thread/
properties:
  - property_file: ../properties/valid-assert.prp
    expected_verdict: true
  - property_file: ../properties/no-runtime-exception.prp
    expected_verdict: false
options:
  language: Java
