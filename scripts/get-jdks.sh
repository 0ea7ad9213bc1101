#!/bin/sh
# Prints a value for JPRECHECK_JDKS: the homes of the JDKs of these versions, with colons between.
# One that the system lacks is fetched from conda-forge into target/jdks if micromamba or conda is
# at hand, and else left out with a warning.
# Usage: get-jdks.sh VERSION...
set -eu

if [ -n "${JPRECHECK_JDKS:-}" ]; then
    echo "$JPRECHECK_JDKS"
    exit 0
fi
own="$(cd "$(dirname "$0")/.." && pwd)/target/jdks"
conda="$(command -v micromamba || command -v conda || true)"

find_home() {
    for home in /usr/lib/jvm/*-"$1"-* "$own/$1"; do
        [ -x "$home/bin/javac" ] && echo "$home" && return
    done
    return 1
}

homes=
for version in "$@"; do
    if ! find_home "$version" >/dev/null && [ -n "$conda" ]; then
        "$conda" create --quiet --yes --prefix "$own/$version" --override-channels \
            --channel conda-forge "openjdk=$version" >&2 || true
    fi
    if home="$(find_home "$version")"; then
        homes="${homes:+$homes:}$home"
    else
        echo "warning: no JDK $version, so the tests that need it are skipped; set JPRECHECK_JDKS" >&2
    fi
done
echo "$homes"
