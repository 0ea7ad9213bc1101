#!/bin/sh
# Compiles the Java models in jdk-model/java into jdk-model/classes, or into the folder given.
set -eu

here=$(cd "$(dirname "$0")" && pwd)
output=${1:-$here/classes}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

mkdir "$work/sources" "$work/classes"
find "$here/java" -name '*.java' -exec awk -v folder="$work/sources" -f "$here/expand.awk" {} +
javac --release 17 -g:none -nowarn -proc:none -encoding UTF-8 -XDstringConcat=inline \
    -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -XDsuppressNotes \
    -d "$work/classes" "$work"/sources/*/*.java

mkdir -p "$output"
rm -rf "$output/model"
cp -R "$work/classes/model" "$output/"

# For the test that the classes match the sources, which may run with another javac.
javac -version > "$output/compiler.txt"
(cd "$work/sources" && LC_ALL=C find . -name '*.java' | LC_ALL=C sort | xargs cat | cksum) \
    > "$output/sources.sum"
