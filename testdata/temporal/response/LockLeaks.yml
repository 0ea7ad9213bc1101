format_version: "2.0"
input_files: LockLeaks.java
properties:
  - property_file: LockLeaks.prp
    expected_verdict: false
