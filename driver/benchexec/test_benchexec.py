"""Runs the benchmark definition with the real BenchExec, on the project's own tasks."""

import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

HERE = Path(__file__).resolve().parent
TOOLS = os.environ.get("JPRECHECK_TOOLS", str(HERE.parent.parent / "target" / "debug"))
MODULES = os.pathsep.join([str(HERE), *sys.path])


def run_benchmark(definition: str) -> dict[tuple[str, str], dict[str, str]]:
    """The columns of each run, by task and property."""
    with tempfile.TemporaryDirectory() as scratch:
        command = [sys.executable, "-B", "-m", "benchexec.benchexec", str(HERE / "jprecheck.xml")]
        command += ["--no-container", "--no-compress-results", "--timelimit", "-1"]
        command += ["--rundefinition", f"{definition}.*", "--tool-directory", TOOLS]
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


if __name__ == "__main__":
    unittest.main()
