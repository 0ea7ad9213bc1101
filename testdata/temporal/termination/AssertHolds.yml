format_version: "2.0"
input_files: AssertHolds.java
properties:
  - property_file: AssertHolds.prp
    expected_verdict: true
