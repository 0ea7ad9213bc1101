format_version: "2.0"
input_files: LockIsFreed.java
properties:
  - property_file: LockIsFreed.prp
    expected_verdict: true
