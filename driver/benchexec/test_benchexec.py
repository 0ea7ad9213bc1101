"""Runs the benchmark definition with the real BenchExec, on the project's own tasks.

The tool and its module come from the unpacked release archive, packed from `target/debug`.
"""

import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
UNPACKED = tempfile.TemporaryDirectory()
TOOL = Path(UNPACKED.name, "jprecheck")
MODULES = os.pathsep.join([str(TOOL / "driver" / "benchexec"), *sys.path])


def setUpModule() -> None:
    unittest.addModuleCleanup(UNPACKED.cleanup)
    pack = [str(ROOT / "scripts" / "dist.py"), str(ROOT / "target" / "debug"), UNPACKED.name]
    archive = subprocess.check_output(pack, text=True).strip()
    subprocess.run(["unzip", "-q", archive, "-d", UNPACKED.name], check=True)


def run_benchmark(definition: str) -> dict[tuple[str, str], dict[str, str]]:
    """The columns of each run, by task and property."""
    with tempfile.TemporaryDirectory() as scratch:
        command = [sys.executable, "-B", "-m", "benchexec.benchexec", str(HERE / "jprecheck.xml")]
        command += ["--no-container", "--no-compress-results", "--timelimit", "-1"]
        command += ["--rundefinition", f"{definition}.*", "--tool-directory", str(TOOL)]
        # BenchExec gives each run an empty home folder, and with it an empty cache.
        environment = {"XDG_CACHE_HOME": f"{scratch}/cache", **os.environ, "PYTHONPATH": MODULES}
        subprocess.run(command, cwd=scratch, env=environment, check=True)
        return {
            (Path(run.attrib["name"]).stem, run.attrib["properties"]): {
                column.attrib["title"]: column.attrib["value"] for column in run.iter("column")
            }
            for results in Path(scratch, "results").glob("*.xml")
            for run in ElementTree.parse(results).iter("run")
        }


class BenchmarkTest(unittest.TestCase):
    def test_with_precheck(self) -> None:
        runs = run_benchmark("with-precheck")
        self.assertEqual({run["category"] for run in runs.values()}, {"correct", "unknown"})
        self.assertEqual(runs["squares", "valid-assert"]["status"], "true")
        self.assertEqual(runs["squares", "valid-assert"]["pre-check"], "proven")
        self.assertEqual(runs["needle", "no-runtime-exception"]["status"], "false")

    def test_without_precheck(self) -> None:
        runs = run_benchmark("without-precheck")
        self.assertEqual({run["status"] for run in runs.values()}, {"false", "unknown"})
        self.assertEqual(runs["overflow", "valid-assert"]["category"], "correct")

    def test_a_remote_run_gets_every_binary_and_library(self) -> None:
        script = "import sys, jprecheck_driver as m; print(*m.Tool().program_files(sys.argv[1]))"
        command = [sys.executable, "-B", "-c", script, str(TOOL / "bin" / "jprecheck-driver")]
        environment = {**os.environ, "PYTHONPATH": MODULES}
        files = subprocess.check_output(command, cwd=TOOL, env=environment, text=True).split()
        needed = {*TOOL.glob("bin/*"), *TOOL.glob("lib/*")}
        self.assertEqual({Path(file).resolve() for file in files}, needed)


if __name__ == "__main__":
    unittest.main()
