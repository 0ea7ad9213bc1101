format_version: "2.0"
input_files: FewFaults.java
properties:
  - property_file: FewFaults.prp
    expected_verdict: true
