format_version: "2.0"
input_files: Relapses.java
properties:
  - property_file: Relapses.prp
    expected_verdict: false
