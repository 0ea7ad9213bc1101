format_version: "2.0"
input_files: Idles.java
properties:
  - property_file: Idles.prp
    expected_verdict: true
