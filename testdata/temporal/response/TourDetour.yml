format_version: "2.0"
input_files: TourDetour.java
properties:
  - property_file: TourDetour.prp
    expected_verdict: false
