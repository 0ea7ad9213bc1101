<?xml version="1.0"?>
<!-- Runs the tasks that tasks.set lists, with and without the pre-check. See docs/driver.md. -->
<benchmark tool=".jprecheck_driver" timelimit="15 min">
  <resultfiles>*.graphml</resultfiles>
  <resultfiles>stats.json</resultfiles>
  <option name="--witness">witness.graphml</option>

  <rundefinition name="with-precheck"/>
  <rundefinition name="without-precheck">
    <option name="--no-property-precheck"/>
  </rundefinition>

  <tasks name="valid-assert">
    <includesfile>tasks.set</includesfile>
    <propertyfile>${taskdef_path}/../properties/valid-assert.prp</propertyfile>
  </tasks>
  <tasks name="no-runtime-exception">
    <includesfile>tasks.set</includesfile>
    <propertyfile>${taskdef_path}/../properties/no-runtime-exception.prp</propertyfile>
  </tasks>

  <columns>
    <column title="pre-check">pre-check</column>
  </columns>
</benchmark>
