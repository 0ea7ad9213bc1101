#!/usr/bin/env python3
"""Scores jprecheck-driver on SV-COMP tasks, with and without its pre-check.

The driver runs each program, so every run gets a scratch folder and no network.
Exits with 1 on a wrong verdict, a contradiction or a run without a verdict.
"""

from __future__ import annotations

import argparse
import csv
import json
import os
import shlex
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from fnmatch import fnmatch
from functools import partial
from pathlib import Path

# Its programs open sockets and write files.
NEVER_RUN = "juliet-java"
MODES = {"with pre-check": [], "without pre-check": ["--no-property-precheck"]}
POINTS = {"safe": 2, "violation": 1, "wrong proof": -32, "false alarm": -16}
FAULTS = ["wrong proof", "false alarm", "contradiction", "no verdict"]
COLUMNS = ["safe", "violation", "unknown", *FAULTS]


@dataclass(frozen=True)
class Question:
    task: str
    property: str
    holds: bool
    mode: str


@dataclass(frozen=True)
class Answer:
    question: Question
    result: str
    seconds: float
    log: str


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("folder", type=Path, help="holds FAMILY/TASK.yml and properties/PROPERTY.prp")
    add("--labels", type=Path, required=True, help="TSV with task, property and expected")
    add("--driver", type=Path, default=Path("target/release/jprecheck-driver"))
    add("--skip", action="append", default=[], metavar="FAMILY", help="leave this family out")
    add("--only", default="*", metavar="PATTERN", help="score only matching FAMILY/TASK names")
    add("--options", default="", help="more driver options, as in --options='--seed 2'")
    add("--jobs", type=int, default=os.cpu_count())
    add("--jsonl", type=Path, default=Path(os.devnull), help="write each answer to this file")
    return parser.parse_args()


def read_questions(arguments: argparse.Namespace) -> list[Question]:
    skipped = {NEVER_RUN, *arguments.skip}
    questions = []
    with arguments.labels.open(encoding="utf-8-sig", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            task, name, expected = (row[key].strip() for key in ("task", "property", "expected"))
            path = (arguments.folder / f"{task}.yml").resolve()
            wanted = fnmatch(task, arguments.only) and skipped.isdisjoint(path.parts)
            if wanted and expected.lower() in ("true", "false"):
                questions += [Question(task, name, expected.lower() == "true", m) for m in MODES]
    return questions


def classify(question: Question, stats_file: Path) -> str:
    stats = json.loads(stats_file.read_text(encoding="utf-8"))
    if any(error["kind"] == "precheck_contradiction" for error in stats["execution_errors"]):
        return "contradiction"
    if stats["verdict"] == "SAFE":
        return "safe" if question.holds else "wrong proof"
    if stats["verdict"] == "VIOLATION":
        return "false alarm" if question.holds else "violation"
    return "unknown"


def ask(arguments: argparse.Namespace, question: Question) -> Answer:
    folder = arguments.folder.resolve()
    command = ["unshare", "-n" if os.geteuid() == 0 else "-rn", arguments.driver.resolve()]
    command += [*MODES[question.mode], *shlex.split(arguments.options)]
    command += ["--property", folder / "properties" / f"{question.property}.prp"]
    command += [folder / f"{question.task}.yml"]
    start = time.monotonic()
    with tempfile.TemporaryDirectory() as scratch:
        run = subprocess.run(command, cwd=scratch, capture_output=True, text=True, check=False)
        result = "no verdict" if run.returncode else classify(question, Path(scratch, "stats.json"))
    return Answer(question, result, time.monotonic() - start, run.stderr)


def print_table(answers: list[Answer]) -> None:
    print("| driver | property |", " | ".join(COLUMNS), "| points | seconds |")
    print("|---" * (len(COLUMNS) + 4) + "|")
    for mode in MODES:
        for name in [*sorted({answer.question.property for answer in answers}), "all"]:
            of_mode = (answer for answer in answers if answer.question.mode == mode)
            group = [answer for answer in of_mode if name in ("all", answer.question.property)]
            counts = Counter(answer.result for answer in group)
            points = sum(POINTS.get(answer.result, 0) for answer in group)
            seconds = round(sum(answer.seconds for answer in group))
            cells = [mode, name, *(counts[column] for column in COLUMNS), points, seconds]
            print("|", " | ".join(map(str, cells)), "|")


def main() -> int:
    arguments = parse_arguments()
    try:
        questions = read_questions(arguments)
    except (OSError, UnicodeError, KeyError, AttributeError) as error:
        sys.exit(f"{arguments.labels}: not a table of task, property and expected: {error}")
    if not questions:
        sys.exit(f"{arguments.labels}: no labelled task is left to run")
    answers = []
    with ThreadPoolExecutor(arguments.jobs) as pool, arguments.jsonl.open("w") as jsonl:
        for answer in pool.map(partial(ask, arguments), questions):
            answers.append(answer)
            print(json.dumps(asdict(answer)), file=jsonl, flush=True)
            if answer.result in FAULTS:
                print(f"{answer.result}: {answer.question}\n{answer.log}", file=sys.stderr)
            if sys.stderr.isatty():
                print(f"{len(answers)}/{len(questions)}", end="\r", file=sys.stderr)
    print_table(answers)
    return int(any(answer.result in FAULTS for answer in answers))


if __name__ == "__main__":
    sys.exit(main())
