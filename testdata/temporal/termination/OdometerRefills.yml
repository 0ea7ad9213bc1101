format_version: "2.0"
input_files: OdometerRefills.java
properties:
  - property_file: OdometerRefills.prp
    expected_verdict: false
