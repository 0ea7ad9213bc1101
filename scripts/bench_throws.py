"""The part of bench.py that runs `jprecheck throws` and SpotBugs on the same jars, in turns,
and `throws` alone on large ones."""

from __future__ import annotations

import json
import random
import shutil
import statistics
import struct
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

NAMES = ["commons-cli", "commons-codec", "commons-lang3", "gson"]
JARS = [Path("/usr/share/java", f"{name}.jar") for name in NAMES]
# A name with colons is fetched by Maven.
LARGE_JARS = ["/usr/share/java/guava.jar", "it.unimi.dsi:fastutil-core:8.5.13"]
LARGE_SECONDS, LARGE_MIB = 600, 4096
SPOTBUGS_VERSION = "4.8.6"
POM = f"""<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>org.jprecheck</groupId><artifactId>bench</artifactId><version>0</version>
  <dependencies><dependency>
    <groupId>com.github.spotbugs</groupId><artifactId>spotbugs</artifactId>
    <version>{SPOTBUGS_VERSION}</version>
  </dependency></dependencies>
</project>
"""
# The cost of an edit depends on the method, so this many are tried and the median counts.
EDITS = 3
ICONST_0, ICONST_1, IRETURN = 0x03, 0x04, 0xAC
# The size of each kind of constant but text (JVMS 4.4).
CONSTANT_BYTES = {5: 8, 6: 8, 15: 3} | dict.fromkeys([7, 8, 16, 19, 20], 2)


@dataclass(frozen=True)
class Run:
    cpu: float
    wall: float
    peak_mib: float
    output: str


def run(command: Sequence[str | Path], *variables: str) -> Run:
    """These runs take seconds or minutes, so one of each has to do."""
    with tempfile.NamedTemporaryFile("r") as usage:
        timer = ["time", "--quiet", "--format", "%U %S %M", "--output", usage.name]
        start = time.perf_counter()
        ended = subprocess.run(
            ["env", *variables, *timer, *command], capture_output=True, text=True, check=False
        )
        wall = time.perf_counter() - start
        # Status 1 is a finding.
        if ended.returncode > 1 or not ended.stdout:
            sys.exit(f"{command[0]} failed: {ended.stderr}")
        user, system, kibibytes = map(float, usage.read().split())
    return Run(user + system, wall, kibibytes / 1024, ended.stdout)


def spotbugs(work: Path) -> list[str | Path]:
    """The command, once Maven has fetched it."""
    folder = work / f"spotbugs-{SPOTBUGS_VERSION}"
    if not (folder / "lib").exists():
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "pom.xml").write_text(POM)
        fetch = ["mvn", "-B", "-q", "dependency:copy-dependencies", "-DoutputDirectory=partial"]
        subprocess.run(fetch, cwd=folder, check=True)
        (folder / "partial").rename(folder / "lib")
    return ["java", "-cp", folder / "lib" / "*", "edu.umd.cs.findbugs.FindBugs2", "-xml"]


def fetched(jar: str, work: Path) -> Path:
    if ":" not in jar:
        return Path(jar)
    _, artifact, version = jar.split(":")
    path = work / f"{artifact}-{version}.jar"
    if not path.exists():
        work.mkdir(parents=True, exist_ok=True)
        fetch = ["mvn", "-B", "-q", "dependency:copy", f"-Dartifact={jar}", "-DoutputDirectory=."]
        subprocess.run(fetch, cwd=work, check=True)
    return path


def code_ends(data: bytes) -> Iterator[int]:
    """The position after the code of each method of a class file (JVMS 4.1)."""

    def number(at: int, form: str = ">H") -> int:
        return int(struct.unpack_from(form, data, at)[0])

    at, index, code_name = 10, 1, 0
    while index < number(8):
        tag = data[at]
        size = 2 + number(at + 1) if tag == 1 else CONSTANT_BYTES.get(tag, 4)
        if data[at : at + 1 + size] == b"\1\0\4Code":
            code_name = index
        at, index = at + 1 + size, index + (2 if tag in (5, 6) else 1)
    at += 8 + 2 * number(at + 6)
    for _ in ("fields", "methods"):
        members, at = number(at), at + 2
        for _member in range(members):
            attributes, at = number(at + 6), at + 8
            for _attribute in range(attributes):
                if number(at) == code_name:
                    yield at + 14 + number(at + 10, ">I")
                at += 6 + number(at + 2, ">I")


def edited_copies(jar: Path, copy: Path) -> Iterator[Path]:
    """Copies in which one method's last `return false` or `return true` is turned around."""
    with zipfile.ZipFile(jar) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    places = [
        (name, end - 2)
        for name, data in files.items()
        if name.endswith(".class")
        for end in code_ends(data)
        if data[end - 1] == IRETURN and data[end - 2] in (ICONST_0, ICONST_1)
    ]
    for edited, at in random.Random(0).sample(places, min(EDITS, len(places))):
        with zipfile.ZipFile(copy, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, data in files.items():
                if name == edited:
                    data = data[:at] + bytes([ICONST_0 + ICONST_1 - data[at]]) + data[at + 1 :]
                archive.writestr(name, data)
        yield copy


def report(tool: str, jars: Sequence[Path], work: Path) -> None:
    rival = spotbugs(work)
    for jar in jars:
        with tempfile.TemporaryDirectory() as scratch:
            report_jar(tool, rival, jar, Path(scratch))
    print()


def report_large(tool: str, jars: Sequence[str], work: Path) -> None:
    for jar in (fetched(name, work) for name in jars):
        with zipfile.ZipFile(jar) as archive:
            classes = (archive.read(it) for it in archive.namelist() if it.endswith(".class"))
            bodies = sum(len(list(code_ends(data))) for data in classes)
        it = run([tool, "throws", "--format=json", "--no-cache", f"--timeout={LARGE_SECONDS}", jar])
        print_outcome(f"{jar.name}, with {bodies} method bodies", it)
        print(
            f"  {it.cpu:.0f} s CPU, {it.wall:.0f} s wall ({it.wall / LARGE_SECONDS:.2f} of ten "
            f"minutes), {it.peak_mib:.0f} MiB ({it.peak_mib / LARGE_MIB:.2f} of 4 GiB)\n"
        )


def print_outcome(title: str, it: Run) -> None:
    answer = json.loads(it.output)
    summary = answer["summary"]
    print(
        f"{title}: {summary['settled']} of {summary['methods']} methods settled, "
        f"{summary['exception_free']} proven never to throw"
    )
    limits = [it["message"] for it in answer["checks"] if it["kind"] == "limit" and not it["class"]]
    for note in limits + answer["notes"]:
        print(f"  note: {note}")


def report_jar(tool: str, rival: list[str | Path], jar: Path, scratch: Path) -> None:
    throws = [tool, "throws", "--format", "json"]
    cache, own = scratch / "cache", Path(shutil.copy(jar, scratch))
    theirs = run([*rival, own])
    quick = run([*throws, "--no-cache", "--no-solver", own])
    first = run([*throws, own], f"XDG_CACHE_HOME={cache}")
    again = run([*throws, own], f"XDG_CACHE_HOME={cache}")
    one, two = (run([*throws, "--no-cache", own], f"RAYON_NUM_THREADS={n}") for n in (1, 2))
    edits = []
    for number, edited in enumerate(edited_copies(jar, own)):
        warm = shutil.copytree(cache, scratch / f"cache-{number}")
        edits.append(run([*throws, edited], f"XDG_CACHE_HOME={warm}"))

    print_outcome(f"\n{jar.name}", first)
    for title, it in [("SpotBugs", theirs), ("--no-solver", quick), ("default", first)]:
        print(
            f"  {title:12}{it.cpu:7.1f} s CPU ({it.cpu / theirs.cpu:.2f})"
            f"{it.wall:7.1f} s wall ({it.wall / theirs.wall:.2f})"
            f"{it.peak_mib:7.0f} MiB ({it.peak_mib / theirs.peak_mib:.2f})"
        )
    same = "the same" if one.output == two.output == again.output else "ANOTHER"
    print(f"  two threads are {one.wall / two.wall:.2f} times as fast as one, with {same} report")
    print(f"  they take {two.cpu / one.cpu:.2f} times the CPU time")
    print(f"  the unchanged jar takes 1/{first.wall / again.wall:.0f} of the first run's wall time")
    if edits:
        wall = first.wall / statistics.median(edit.wall for edit in edits)
        cpu = first.cpu / statistics.median(edit.cpu for edit in edits)
        print(f"  one changed method takes 1/{wall:.1f} of it, and 1/{cpu:.1f} of the CPU time")
