format_version: "2.0"
input_files: TurnsStarve.java
properties:
  - property_file: TurnsStarve.prp
    expected_verdict: false
