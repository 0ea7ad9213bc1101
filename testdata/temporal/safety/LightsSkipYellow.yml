format_version: "2.0"
input_files: LightsSkipYellow.java
properties:
  - property_file: LightsSkipYellow.prp
    expected_verdict: false
