format_version: "2.0"
input_files: LatchClears.java
properties:
  - property_file: LatchClears.prp
    expected_verdict: false
