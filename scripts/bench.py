#!/usr/bin/env python3
"""Times whole processes: `check` beside the start of an empty JVM, and `throws` beside SpotBugs."""

from __future__ import annotations

import argparse
import json
import os
import shlex
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import bench_throws

ROOT = Path(__file__).resolve().parent.parent
CONTRACTS_JAR = ROOT / "contracts-api/jprecheck-contracts.jar"
METHODS_PER_CLASS = 100
COMMANDS_PER_JVM_START = 20
# A short run is repeated for this long in each turn, to weigh as much as a long one.
TURN_SECONDS = 2
EMPTY = "public class Empty { public static void main(String[] args) {} }"


@dataclass(frozen=True)
class Cost:
    cpu_ms: float
    wall_ms: float
    peak_mib: float
    succeeded: bool


def timed(command: Sequence[str], seconds: float) -> tuple[float, float, bool]:
    """Runs the command until `seconds` have passed, at least once.

    Gives the mean CPU time (of child processes too) and wall time in milliseconds, and whether
    every run succeeded.
    """
    quiet = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_WRONLY, 0) for stream in (1, 2)]
    start, runs, cpu, wall, succeeded = time.perf_counter(), 0, 0.0, 0.0, True
    while runs == 0 or wall < seconds:
        process = os.posix_spawnp(command[0], list(command), os.environ, file_actions=quiet)
        _, status, usage = os.wait4(process, 0)
        runs, cpu = runs + 1, cpu + usage.ru_utime + usage.ru_stime
        wall, succeeded = time.perf_counter() - start, succeeded and status == 0
    return cpu / runs * 1000, wall / runs * 1000, succeeded


def peak_mib(command: Sequence[str]) -> float:
    # A child's peak memory starts at its parent's, so a small parent has to measure it: GNU time.
    run = subprocess.run(["time", "--format", "%M", *command], capture_output=True, check=False)
    return int(run.stderr.splitlines()[-1]) / 1024


def measure(commands: Sequence[Sequence[str]], repeats: int, seconds: float = 0) -> list[Cost]:
    """The commands take turns, so that a shared machine's slow spells fall on all of them."""
    # These runs also warm the page cache.
    peaks = [peak_mib(command) for command in commands]
    rounds = [[timed(command, seconds) for command in commands] for _ in range(repeats)]
    costs = []
    for peak, turns in zip(peaks, zip(*rounds, strict=True), strict=True):
        cpu, wall, succeeded = zip(*turns, strict=True)
        costs.append(Cost(statistics.median(cpu), statistics.median(wall), peak, all(succeeded)))
    return costs


def compiled(folder: Path, sources: dict[str, str]) -> Path:
    """Compiles the classes into `folder`, unless it already has them."""
    folder.mkdir(parents=True, exist_ok=True)
    stamp, text = folder / "sources.json", json.dumps(sources)
    if not stamp.exists() or stamp.read_text() != text:
        with tempfile.TemporaryDirectory() as scratch:
            for name, source in sources.items():
                Path(scratch, f"{name}.java").write_text(source)
            files = [f"{name}.java" for name in sources]
            javac = ["javac", "-g", "-cp", str(CONTRACTS_JAR), "-d", str(folder)]
            subprocess.run([*javac, *files], cwd=scratch, check=True)
        stamp.write_text(text)
    return folder


def wide(index: int, count: int) -> range:
    """A tree in which each method calls ten others."""
    return range(10 * index + 1, min(10 * index + 11, count))


def deep(index: int, count: int) -> range:
    """One chain of calls."""
    return range(index + 1, min(index + 2, count))


def generated(count: int, callees: Callable[[int, int], range]) -> dict[str, str]:
    """A safe program of `count` methods, each with an index, a divisor and an assertion to prove."""

    def call(index: int, argument: str) -> str:
        return f"C{index // METHODS_PER_CLASS}.m{index}(cells, {argument})"

    def method(index: int) -> str:
        calls = "".join(f"    sum += {call(callee, 'sum')};\n" for callee in callees(index, count))
        return (
            f"  static int m{index}(int[] cells, int x) {{\n"
            f"    int at = (x + {index % 7}) & 15;\n"
            "    assert at < cells.length;\n"
            f"    int sum = cells[at] / (at + 1);\n{calls}"
            "    return sum;\n  }\n"
        )

    entry = f"int[] cells = new int[16]; {call(0, 'args.length')};"
    sources = {"Main": f"class Main {{ public static void main(String[] args) {{ {entry} }} }}"}
    for first in range(0, count, METHODS_PER_CLASS):
        name = f"C{first // METHODS_PER_CLASS}"
        methods = map(method, range(first, min(first + METHODS_PER_CLASS, count)))
        sources[name] = f"class {name} {{\n{''.join(methods)}}}\n"
    return sources


def with_main(members: str, body: str, others: str = "") -> dict[str, str]:
    main = f"public static void main(String[] args) {{\n{body}\n}}"
    return {"Main": f"{others}\nclass Main {{\n{members}\n{main}\n}}\n"}


def lines(count: int, line: Callable[[int], str]) -> str:
    return "\n".join(map(line, range(count)))


def implementers(count: int) -> dict[str, str]:
    """One call on an array that holds an instance of each implementer of an interface."""
    classes = lines(
        count, lambda i: f"class S{i} implements Shape {{ public int area() {{ return {i + 1}; }} }}"
    )
    return with_main(
        f"static final Shape[] ALL = {{ {lines(count, lambda i: f'new S{i}(),')} }};",
        "int sum = 0; for (Shape shape : ALL) sum += 100 / shape.area();",
        f"interface Shape {{ int area(); }}\n{classes}",
    )


def tree_nodes(count: int) -> dict[str, str]:
    """A recursive tree, in which any class of node may be below any other."""
    classes = lines(
        count,
        lambda i: f"class N{i} extends Node {{ final Node left, right; "
        f"N{i}(Node l, Node r) {{ left = l; right = r; }} "
        f"int value() {{ return left.value() + right.value() + {i}; }} }}",
    )
    cases = lines(count, lambda i: f"case {i}: return new N{i}(make(n / 2), make(n / 3));")
    return with_main(
        f"static Node make(int n) {{ switch (n - 1) {{ {cases} default: return new Node(); }} }}",
        "make(args.length).value();",
        f"class Node {{ int value() {{ return 0; }} }}\n{classes}",
    )


def initializer_puts(count: int) -> dict[str, str]:
    """A map that a static initializer fills."""
    puts = lines(count, lambda i: f'TABLE.put("key{i}", {i});')
    return with_main(
        f"static final Map<String, Integer> TABLE = new HashMap<>(); static {{ {puts} }}",
        "for (String arg : args) { Integer it = TABLE.get(arg); if (it != null) assert it >= 0; }",
        "import java.util.*;",
    )


def exception_classes(count: int) -> dict[str, str]:
    """A method for each class of exception, and one handler for them all."""
    steps = lines(count, lambda i: f"static void s{i}(int n) {{ if (n == {i}) throw new E{i}(); }}")
    return with_main(
        f"{steps}\nstatic void all(int n) {{ {lines(count, lambda i: f's{i}(n);')} }}",
        "try { all(args.length); } catch (Failure e) { System.out.println(e.getMessage()); }",
        "class Failure extends RuntimeException {}\n"
        + lines(count, lambda i: f"class E{i} extends Failure {{}}"),
    )


def verified_methods(count: int) -> dict[str, str]:
    """One class with that many one-line methods to verify."""
    methods = lines(count, lambda i: f"static int m{i}(int x) {{ return {i} / (x | 1); }}")
    return {"Many": f"@org.jprecheck.Verify class Many {{\n{methods}\n}}\n"}


def verified_classes(count: int) -> dict[str, str]:
    """That many classes, each with an invariant and a call by contract."""

    def one(index: int) -> str:
        return (
            f"@Verify class C{index} {{ private int parts = 1;\n"
            "void classInvariant() { Contract.invariant(parts > 0); }\n"
            "void set(int n) { Contract.precondition(n > 0); parts = n; }\n"
            f"int share() {{ set(2); return {index} / parts; }} }}"
        )

    return {"Many": f"import org.jprecheck.*;\n{lines(count, one)}\n"}


Shapes = dict[Callable[[int], dict[str, str]], int]
GROWING: Shapes = {implementers: 100, tree_nodes: 20, initializer_puts: 200, exception_classes: 50}
GROWING_CONTRACTS: Shapes = {verified_methods: 400, verified_classes: 100}


def proven_tasks(tool: str, tasks: Path) -> Iterator[list[str]]:
    """The arguments of `check` for each task and property that `score` proves."""
    with tempfile.NamedTemporaryFile("r") as results:
        subprocess.run(
            [tool, "score", tasks, "--jsonl", results.name], stdout=subprocess.DEVNULL, check=False
        )
        for record in map(json.loads, results):
            if record["answer"] == "proven":
                yield ["--property", record["property_file"], *record["class_path"]]


def report_group(title: str, commands: list[list[str]], java: list[str], repeats: int) -> None:
    # JVM starts are spread among the commands, and so are timed under the same conditions.
    mixed: list[list[str]] = []
    for at, command in enumerate(commands):
        mixed += [java, command] if at % COMMANDS_PER_JVM_START == 0 else [command]
    costs = list(zip(mixed, measure(mixed, repeats), strict=True))
    proven = [cost for command, cost in costs if command is not java and cost.succeeded]
    if not proven:
        print(f"{title}: nothing is proven")
        return
    jvm = statistics.median(cost.cpu_ms for command, cost in costs if command is java)
    cpu = statistics.median(cost.cpu_ms for cost in proven)
    peak = statistics.median(cost.peak_mib for cost in proven)
    faster = sum(cost.cpu_ms < jvm for cost in proven) / len(proven)
    print(
        f"{title}: {len(proven)} proven; median {cpu:.1f} ms CPU ({cpu / jvm:.3f} JVM starts "
        f"of {jvm:.1f} ms), {peak:.1f} MiB; {faster:.1%} take less than one JVM start"
    )


def report_scale(check: list[str], work: Path, sizes: list[int], repeats: int) -> None:
    print("\nshape  methods  proven   CPU ms  wall ms     MiB  CPU growth  memory growth")
    for shape in (wide, deep):
        folders = [compiled(work / f"{shape.__name__}-{n}", generated(n, shape)) for n in sizes]
        costs = measure([[*check, str(folder)] for folder in folders], repeats, TURN_SECONDS)
        for size, cost, last in zip(sizes, costs, [None, *costs], strict=False):
            growth = (
                f"{cost.cpu_ms / last.cpu_ms:11.1f}x{cost.peak_mib / last.peak_mib:14.1f}x"
                if last
                else ""
            )
            print(
                f"{shape.__name__:5}{size:9}{'yes' if cost.succeeded else 'NO':>8}"
                f"{cost.cpu_ms:9.1f}{cost.wall_ms:9.1f}{cost.peak_mib:8.1f}{growth}",
                flush=True,
            )


def report_growth(check: list[str], shapes: Shapes, work: Path, repeats: int) -> None:
    print("\nwhat grows           from  proven   CPU ms  at 10x  CPU growth")
    for shape, size in shapes.items():
        folders = [compiled(work / f"{shape.__name__}-{n}", shape(n)) for n in (size, 10 * size)]
        small, large = measure([[*check, str(folder)] for folder in folders], repeats, TURN_SECONDS)
        print(
            f"{shape.__name__:18}{size:7}{'yes' if small.succeeded and large.succeeded else 'NO':>8}"
            f"{small.cpu_ms:9.1f}{large.cpu_ms:8.1f}{large.cpu_ms / small.cpu_ms:11.1f}x",
            flush=True,
        )


def report_large(check: list[str], work: Path, size: int, repeats: int) -> None:
    """What more threads gain, and what a jar costs that nothing reaches."""
    classes = work / f"wide-{size}"
    command = [*check, str(classes)]
    alone, together = measure([["env", "RAYON_NUM_THREADS=1", *command], command], repeats)
    print(
        f"\n{size} methods on {os.cpu_count()} cores: {together.wall_ms / alone.wall_ms:.2f} of the "
        f"wall time of one thread, and {together.cpu_ms / alone.cpu_ms:.2f} of its CPU time"
    )
    jar = Path(shutil.make_archive(str(work / "unreached"), "zip", classes)).replace(
        work / "unreached.jar"
    )
    empty = [*check, "--entry", "Empty", str(work / "empty")]
    without, beside = measure([empty, [*empty, str(jar)]], 101)
    print(
        f"the empty program beside a jar of them: {beside.cpu_ms / without.cpu_ms:.2f} of its "
        f"CPU time, and {beside.peak_mib / without.peak_mib:.2f} of its memory"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tool", default=str(ROOT / "target/dist/jprecheck"))
    parser.add_argument("--tasks", type=Path, help="a folder or .set of BenchExec tasks")
    parser.add_argument(
        "--programs", type=Path, help="a file with a name and a class path on each line"
    )
    parser.add_argument("--sizes", type=int, nargs="*", default=[1_000, 10_000, 100_000])
    parser.add_argument(
        "--repeats", type=int, default=3, help="runs per program; the median counts"
    )
    parser.add_argument(
        "--jars", type=Path, nargs="*", default=bench_throws.JARS, help="libraries for `throws`"
    )
    parser.add_argument(
        "--large-jars",
        nargs="*",
        default=bench_throws.LARGE_JARS,
        help="files or GROUP:ARTIFACT:VERSION, for one run of `throws` each",
    )
    parser.add_argument("--only-throws", action="store_true", help="leave out `check`")
    args = parser.parse_args()
    work, check = ROOT / "target" / "bench", [args.tool, "check", "--format", "json"]

    if args.jars:
        bench_throws.report(args.tool, args.jars, work)
    bench_throws.report_large(args.tool, args.large_jars, work)
    if args.only_throws:
        return
    java = ["java", "-cp", str(compiled(work / "empty", {"Empty": EMPTY})), "Empty"]
    print(f"java Empty: {peak_mib(java):.1f} MiB")
    report_group("an empty program", [[*check, str(work / "empty"), "--entry", "Empty"]], java, 21)
    if args.tasks:
        tasks = [check + task for task in proven_tasks(args.tool, args.tasks)]
        report_group(str(args.tasks), tasks, java, args.repeats)
    if args.programs:
        check_all = [*check, "--enable-assertions", "--stop-at-violation"]
        commands = [
            check_all + shlex.split(line)[1:] for line in args.programs.read_text().splitlines()
        ]
        proven = [command for command in commands if timed(command, 0)[2]]
        report_group(str(args.programs), proven, java, args.repeats)
    report_growth(check, GROWING, work, args.repeats)
    contracts = [args.tool, "contracts", "--format", "json"]
    report_growth(contracts, GROWING_CONTRACTS, work, args.repeats)
    if args.sizes:
        report_scale(check, work, args.sizes, args.repeats)
        report_large(check, work, max(args.sizes), args.repeats)


if __name__ == "__main__":
    main()
