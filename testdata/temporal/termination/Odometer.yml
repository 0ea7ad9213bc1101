format_version: "2.0"
input_files: Odometer.java
properties:
  - property_file: Odometer.prp
    expected_verdict: true
