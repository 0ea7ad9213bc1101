format_version: "2.0"
input_files: OwnerLeavesEarly.java
properties:
  - property_file: OwnerLeavesEarly.prp
    expected_verdict: false
