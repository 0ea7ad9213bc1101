#!/usr/bin/env python3
"""Packs built binaries as SV-COMP asks of a tool: a zip with one folder, a README and a licence."""

from __future__ import annotations

import argparse
import json
import platform
import subprocess
import zipfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOOL = "jprecheck"
BINARIES = (TOOL, f"{TOOL}-driver", f"{TOOL}-solver")
LICENCE_NAMES = ("LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE", "UNLICENSE")


def cargo(*arguments: str) -> str:
    command = ["cargo", *arguments, "--locked", "--features", "solver"]
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout


def crate_licences() -> str:
    """The licence texts of the crates that are linked into the binaries."""
    tree = cargo("tree", "--edges", "normal,no-proc-macro", "--prefix", "none")
    linked = {" ".join(line.split()[:2]) for line in tree.splitlines()}
    metadata = cargo("metadata", "--format-version", "1", "--filter-platform", "host-tuple")
    sections = []
    for package in json.loads(metadata)["packages"]:
        title = f"{package['name']} v{package['version']}"
        if title in linked and package["name"] != TOOL:
            # A crate may bundle a C library, with its own licence.
            files = sorted(Path(package["manifest_path"]).parent.rglob("*"))
            licences = [
                f for f in files if f.is_file() and f.name.upper().startswith(LICENCE_NAMES)
            ]
            texts = [file.read_text(encoding="utf-8") for file in licences]
            sections.append("\n\n".join([f"==== {title} ({package['license']})", *texts]))
    return "\n\n".join(sections)


def contents(binaries: Path) -> Iterator[tuple[Path, str]]:
    """Each file, and its name in the archive's folder."""
    z3 = ROOT / "target" / "z3"
    yield from ((binaries / name, f"bin/{name}") for name in BINARIES)
    yield from ((library, f"lib/{library.name}") for library in z3.glob("libz3.so.*"))
    yield z3 / "LICENSE", "licenses/z3.txt"
    yield ROOT / "scripts" / "smoketest.sh", "smoketest.sh"
    api = ("contracts-api/*.jar", "contracts-api/**/*.java")
    benchexec = ("driver/benchexec/jprecheck*.*", "driver/benchexec/tasks.set")
    maven = ("maven-plugin/pom.xml", "maven-plugin/src/**/*.java")
    texts = ("README.md", "LICENSE", "docs/*.md", "examples/**/*.*")
    for pattern in (*texts, *api, *benchexec, *maven):
        yield from ((file, str(file.relative_to(ROOT))) for file in sorted(ROOT.glob(pattern)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binaries", type=Path, help="the folder of the built binaries")
    parser.add_argument("output", type=Path, nargs="?", default=ROOT / "dist", help="a folder")
    arguments = parser.parse_args()
    binaries, output = arguments.binaries, arguments.output
    version = subprocess.check_output([binaries / TOOL, "--version"], text=True).split()[-1]
    archive = output / f"{TOOL}-{version}-{platform.system().lower()}-{platform.machine()}.zip"
    archive.parent.mkdir(exist_ok=True)
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as out:
        for file, name in contents(binaries):
            out.write(file, f"{TOOL}/{name}")
        out.writestr(f"{TOOL}/licenses/crates.txt", crate_licences())
    print(archive)


if __name__ == "__main__":
    main()
