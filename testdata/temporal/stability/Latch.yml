format_version: "2.0"
input_files: Latch.java
properties:
  - property_file: Latch.prp
    expected_verdict: true
