#!/bin/bash
# Follows docs/adopting.md with real Maven on testdata/maven, taking the commands and the snippet from the page.
# Usage: test-adopting.sh FOLDER_WITH_JPRECHECK
set -euo pipefail
root="$(cd "$(dirname "$0")/.." && pwd)"
binaries="$(cd "$1" && pwd)"
"$root/scripts/need.sh" mvn:maven javac:default-jdk-headless
scratch="$(mktemp -d)"
trap 'rm -rf "$scratch"' EXIT

# The user's own repository gets no plugin, and the downloads last between runs.
export MAVEN_OPTS="-Dmaven.repo.local=$root/target/maven -XX:TieredStopAtLevel=1 -XX:+UseSerialGC"
export JPRECHECK="$scratch/jprecheck" PATH="$binaries:$PATH"
mkdir "$JPRECHECK"
cp -R "$root/maven-plugin" "$JPRECHECK/"
cp -R "$root/testdata/maven" "$scratch/the shop"
cd "$scratch/the shop"

fail() {
    cat "$scratch/log" >&2
    echo "test-adopting.sh: $1" >&2
    exit 1
}

# Usage: run green|red COMMAND
run() {
    local outcome=green
    echo "$2"
    eval "$2 --batch-mode --no-transfer-progress" >"$scratch/log" 2>&1 || outcome=red
    [ "$outcome" = "$1" ] || fail "the build is $outcome"
}

# Usage: has FILE TEXT
has() { grep -qF -- "$2" "$1" || fail "$1 lacks: $2"; }

page="$root/docs/adopting.md"
mapfile -t commands < <(sed -n '/^## Maven/,/^### /s/^    \(mvn .*\)/\1/p' "$page")
[ "${#commands[@]}" = 3 ] || { echo "the page must have three commands" >&2; exit 1; }
sed -n '/^```xml/,/^```$/{/^```/!p}' "$page" >"$scratch/snippet"
sed -i "/manual's snippet/r $scratch/snippet" pom.xml

run green "${commands[0]}"
run green "${commands[1]}"
has app/jprecheck-baseline.txt "check example.core.Prices.each divisor crash"
has app/jprecheck-baseline.txt "check example.core.Prices.label throw crash"
has core/jprecheck-baseline.txt "throws example.core.Prices.each divisor crash"
has app/target/jprecheck/check.sarif '"uri": "core/src/main/java/example/core/Prices.java"'
has core/target/jprecheck/throws.html "Prices"

# Old findings on moved lines are still old.
till=app/src/main/java/example/app/Till.java
sed -i '1a\\n// A new comment.' "$till" core/src/main/java/example/core/Prices.java
run green "${commands[2]} -Djprecheck.tests"
has core/target/jprecheck/check.html "example.core.PricesTest.sharesEvenly"

sed -i 's|// The test adds.*|System.out.println(args[1]);|' "$till"
run red "${commands[2]}"
has "$scratch/log" "crash: index 1 is out of bounds for length 1"
has "$scratch/log" "has findings that are not in the baseline"
[ "$(grep -c '"baselineState": "new"' app/target/jprecheck/check.sarif)" = 1 ] || fail "not just one finding is new"

run red "mvn verify -pl core -DskipTests -Djprecheck.executable=no-such-jprecheck"
has "$scratch/log" "To get jprecheck"
echo "passed"
