#!/bin/sh
# Puts libz3 into target/z3, from the wheel that Z3's makers publish. pip caches the download.
set -eu

version=5.5.0.0
folder="$(dirname "$0")/../target/z3"
mkdir -p "$folder"
# The wheel has no copy of the licence, which must go wherever the library goes.
cp "$(dirname "$0")/z3-license.txt" "$folder/LICENSE"
[ "$(cat "$folder/version" 2>/dev/null)" = "$version" ] && exit 0

scratch="$(mktemp -d)"
trap 'rm -rf "$scratch"' EXIT
python3 -m pip download --quiet --disable-pip-version-check --no-deps --only-binary :all: \
    --dest "$scratch" "z3-solver==$version" >&2 || {
    echo "get-z3.sh: cannot download z3-solver $version; it needs python3 with pip" >&2
    exit 1
}
python3 -m zipfile --extract "$scratch"/*.whl "$scratch/wheel"

library="libz3.so.${version%.*.*}"
cp "$scratch/wheel/z3/lib/$library" "$folder/"
ln -sf "$library" "$folder/libz3.so"
echo "$version" >"$folder/version"
