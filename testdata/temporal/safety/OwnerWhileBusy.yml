format_version: "2.0"
input_files: OwnerWhileBusy.java
properties:
  - property_file: OwnerWhileBusy.prp
    expected_verdict: true
