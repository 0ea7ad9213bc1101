format_version: "2.0"
input_files: Tank.java
properties:
  - property_file: Tank.prp
    expected_verdict: true
