format_version: "2.0"
input_files: ErrorBefore.java
properties:
  - property_file: ErrorBefore.prp
    expected_verdict: false
