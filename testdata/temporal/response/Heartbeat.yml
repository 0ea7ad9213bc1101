format_version: "2.0"
input_files: Heartbeat.java
properties:
  - property_file: Heartbeat.prp
    expected_verdict: true
