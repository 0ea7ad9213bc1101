format_version: "2.0"
input_files: BusyForEver.java
properties:
  - property_file: BusyForEver.prp
    expected_verdict: false
