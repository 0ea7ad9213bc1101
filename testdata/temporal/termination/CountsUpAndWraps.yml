format_version: "2.0"
input_files: CountsUpAndWraps.java
properties:
  - property_file: CountsUpAndWraps.prp
    expected_verdict: false
