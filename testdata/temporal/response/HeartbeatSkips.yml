format_version: "2.0"
input_files: HeartbeatSkips.java
properties:
  - property_file: HeartbeatSkips.prp
    expected_verdict: false
