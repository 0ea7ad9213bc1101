format_version: "2.0"
input_files: StartsWrong.java
properties:
  - property_file: StartsWrong.prp
    expected_verdict: false
