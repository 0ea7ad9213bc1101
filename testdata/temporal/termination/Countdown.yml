format_version: "2.0"
input_files: Countdown.java
properties:
  - property_file: Countdown.prp
    expected_verdict: true
