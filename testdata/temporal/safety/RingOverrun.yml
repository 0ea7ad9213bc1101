format_version: "2.0"
input_files: RingOverrun.java
properties:
  - property_file: RingOverrun.prp
    expected_verdict: false
