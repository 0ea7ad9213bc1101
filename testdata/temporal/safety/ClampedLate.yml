format_version: "2.0"
input_files: ClampedLate.java
properties:
  - property_file: ClampedLate.prp
    expected_verdict: false
