format_version: "2.0"
input_files: BusyUntilDone.java
properties:
  - property_file: BusyUntilDone.prp
    expected_verdict: true
