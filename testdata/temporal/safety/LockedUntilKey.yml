format_version: "2.0"
input_files: LockedUntilKey.java
properties:
  - property_file: LockedUntilKey.prp
    expected_verdict: true
