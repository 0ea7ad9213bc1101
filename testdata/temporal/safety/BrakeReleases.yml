format_version: "2.0"
input_files: BrakeReleases.java
properties:
  - property_file: BrakeReleases.prp
    expected_verdict: true
