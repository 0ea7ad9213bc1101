#!/bin/sh
# Shows that the unpacked archive works: a proof, a proof by the solver, and a violation.
set -eu
cd "$(dirname "$0")"

bin/jprecheck --version
bin/jprecheck-driver --version
bin/jprecheck check --timeout 120 examples/Histogram.java
bin/jprecheck check --timeout 120 examples/Midpoint.java
bin/jprecheck check --timeout 120 examples/Shards.java | grep 'exception_free: violated'
