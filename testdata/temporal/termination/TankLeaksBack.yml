format_version: "2.0"
input_files: TankLeaksBack.java
properties:
  - property_file: TankLeaksBack.prp
    expected_verdict: false
