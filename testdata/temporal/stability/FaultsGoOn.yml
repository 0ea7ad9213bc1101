format_version: "2.0"
input_files: FaultsGoOn.java
properties:
  - property_file: FaultsGoOn.prp
    expected_verdict: false
