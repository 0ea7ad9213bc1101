#!/bin/sh
# Shows that the unpacked archive works: one example is proven and the other refuted.
set -eu
cd "$(dirname "$0")"

bin/jprecheck --version
bin/jprecheck-driver --version
bin/jprecheck check --timeout 120 examples/Histogram.java
bin/jprecheck check --timeout 120 examples/Shards.java | grep 'exception_free: violated'
