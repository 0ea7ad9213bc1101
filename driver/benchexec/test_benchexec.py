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


def run_benchmark(definition: str) -> dict[tuple[str, str], dict[str, str]]:
    """The columns of each run, by task and property."""
    with tempfile.TemporaryDirectory() as scratch:
        command = [sys.executable, "-B", "-m", "benchexec.benchexec", str(HERE / "jprecheck.xml")]
        command += ["--no-container", "--no-compress-results", "--timelimit", "-1"]
        command += ["--rundefinition", definition, "--tool-directory", TOOLS]
        environment = {**os.environ, "PYTHONPATH": str(HERE)}
        subprocess.run(command, cwd=scratch, env=environment, check=True)
        (results,) = Path(scratch, "results").glob(f"*.{definition}.xml")
        return {
            (Path(run.attrib["name"]).stem, run.attrib["properties"]): {
                column.attrib["title"]: column.attrib["value"] for column in run.iter("column")
            }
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
