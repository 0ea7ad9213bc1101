<?xml version="1.0"?>
<!-- Runs the tasks that tasks.set lists, with and without the pre-check. See docs/driver.md. -->
<benchmark tool=".jprecheck_driver" timelimit="15 min">
  <resultfiles>*.graphml</resultfiles>
  <resultfiles>stats.json</resultfiles>
  <option name="--witness">witness.graphml</option>

  <rundefinition name="with-precheck.valid-assert">
    <propertyfile>${taskdef_path}/../properties/valid-assert.prp</propertyfile>
  </rundefinition>
  <rundefinition name="with-precheck.no-runtime-exception">
    <propertyfile>${taskdef_path}/../properties/no-runtime-exception.prp</propertyfile>
  </rundefinition>
  <rundefinition name="without-precheck.valid-assert">
    <option name="--no-property-precheck"/>
    <propertyfile>${taskdef_path}/../properties/valid-assert.prp</propertyfile>
  </rundefinition>
  <rundefinition name="without-precheck.no-runtime-exception">
    <option name="--no-property-precheck"/>
    <propertyfile>${taskdef_path}/../properties/no-runtime-exception.prp</propertyfile>
  </rundefinition>

  <tasks>
    <includesfile>tasks.set</includesfile>
  </tasks>

  <columns>
    <column title="pre-check">pre-check</column>
  </columns>
</benchmark>
