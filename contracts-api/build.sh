#!/bin/sh
# Builds the jar from the sources beside this script, or writes it to the file given.
# One version of javac, 17 or later, always gives the same bytes.
set -eu

here="$(cd "$(dirname "$0")" && pwd)"
classes="$(mktemp -d)"
trap 'rm -rf "$classes"' EXIT
javac --release 8 -Xlint:-options -g -d "$classes" "$here"/org/jprecheck/*.java
jar --create --file "${1:-$here/jprecheck-contracts.jar}" --no-manifest --no-compress \
    --date 2020-01-01T00:00:00Z \
    -C "$classes" org/jprecheck/Contract.class -C "$classes" org/jprecheck/Verify.class
