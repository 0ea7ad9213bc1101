format_version: "2.0"
input_files: CountdownSkipsZero.java
properties:
  - property_file: CountdownSkipsZero.prp
    expected_verdict: false
