format_version: "2.0"
input_files: AssertEndsRun.java
properties:
  - property_file: AssertEndsRun.prp
    expected_verdict: false
