format_version: "2.0"
input_files: PollsList.java
properties:
  - property_file: PollsList.prp
    expected_verdict: false
