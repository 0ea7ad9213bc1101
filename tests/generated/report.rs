//! Runs the analyzer on a program and reads its JSON.

use std::collections::BTreeMap;
use std::process::Command;
use std::time::Duration;

use jprecheck::jvm::{ReportedViolation, process};
use serde::Deserialize;

use crate::bench::{Bench, entry_class};
use crate::judge::FaultKind;
use crate::{is_soak, setting};

const HANG: Duration = Duration::from_secs(120);

/// How the class `Hidden` is kept from the analyzer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hiding {
    Missing,
    Native,
    Trusted,
}

#[derive(Clone, Copy, Debug)]
pub struct Mode {
    /// `None` for a program without unknown code.
    pub hiding: Option<Hiding>,
    pub has_threads: bool,
    pub solver: bool,
    pub enable_assertions: bool,
    pub hurried: bool,
}

impl Mode {
    /// Those of the grammar.
    pub fn flags(self) -> &'static [&'static str] {
        match self.hiding {
            None => &[],
            Some(Hiding::Trusted) => &["unknown", "objects", "arrays", "trusted"],
            Some(_) => &["unknown", "objects", "arrays"],
        }
    }

    pub fn options(self) -> Vec<&'static str> {
        let options =
            [(!self.solver, "--no-solver"), (self.enable_assertions, "--enable-assertions")];
        options.into_iter().filter_map(|(wanted, option)| wanted.then_some(option)).collect()
    }
}

#[derive(Deserialize)]
pub struct Report {
    pub exception_free: bool,
    pub assertion_free: bool,
    pub reason: String,
    pub checks: Vec<Check>,
    #[serde(default)]
    notes: Vec<String>,
    #[serde(default)]
    pub violations: BTreeMap<String, ReportedViolation>,
}

#[derive(Deserialize)]
pub struct Check {
    pub kind: String,
    pub line: Option<u32>,
    pub can_pass: String,
    pub can_fail: String,
    pub message: String,
}

impl Report {
    /// An error describes a crash, a hang or a refusal.
    pub fn of(bench: &Bench, index: usize, mode: Mode) -> Result<Self, (FaultKind, String)> {
        // The brief test is patient, so that a busy machine does not push it under the floors.
        let timeout = setting("TIMEOUT", if is_soak() { 0.5 } else { 5.0 });
        let mut command = Self::command(index, mode, timeout);
        command.envs(mode.hurried.then_some(("JPRECHECK_TEST_HURRIED", "1")));
        if mode.hiding == Some(Hiding::Trusted) {
            command.arg(format!("--trust=p{index}.Hidden"));
        }
        // Only proofs are on trial there, and the thorough search would take most of the time.
        if mode.hiding.is_some() || mode.has_threads {
            command.env("JPRECHECK_TEST_QUICK_SEARCH", "1");
        }
        Self::read(command.arg(bench.shown(index, mode.hiding)))
    }

    /// What the search finds by itself. If its time ends first, that is only less.
    pub fn searched(bench: &Bench, index: usize, mode: Mode) -> Result<Self, (FaultKind, String)> {
        let mut command = Self::command(index, mode, setting("SEARCH_TIMEOUT", 0.5));
        command.env("JPRECHECK_TEST_NO_PROOFS", "1").env_remove("JPRECHECK_TEST_QUICK_SEARCH");
        Self::read(command.arg(bench.classes(index)))
    }

    fn command(index: usize, mode: Mode, timeout: f64) -> Command {
        let mut command = Command::new(setting("TOOL", env!("CARGO_BIN_EXE_jprecheck").to_owned()));
        command.args(["check", "--format", "json", "--all-checks", "--entry", &entry_class(index)]);
        command.args(["--timeout", &timeout.to_string()]).args(mode.options());
        command
    }

    fn read(command: &mut Command) -> Result<Self, (FaultKind, String)> {
        let finished = process::run(command, HANG).unwrap();
        let status = match finished.exit {
            process::Exit::Status(status) => status.code(),
            _ => None,
        };
        let report = serde_json::from_str::<Self>(&finished.stdout);
        let cause = match &report {
            Ok(report) => report.internal_error().unwrap_or(&report.reason).to_owned(),
            Err(error) => error.to_string(),
        };
        let kind = if status == Some(2) { FaultKind::Refusal } else { FaultKind::Crash };
        let is_whole =
            |report: &Self| matches!(status, Some(0 | 1)) && report.internal_error().is_none();
        let report =
            report.ok().filter(|report| is_whole(report) && !finished.stderr.contains("panicked"));
        report.ok_or_else(|| (kind, format!("{}: {cause} {}", finished.exit, finished.stderr)))
    }

    fn internal_error(&self) -> Option<&str> {
        let messages = self.checks.iter().map(|check| &check.message).chain(&self.notes);
        // The hidden classes keep the access rules, so no run may contradict a proof that assumes them.
        let is_fault =
            |it: &&str| it.contains("internal error") || it.contains("contradicts what is assumed");
        messages.map(String::as_str).find(is_fault)
    }

    /// Why the analysis did not cover the whole program, if it did not.
    pub fn gap(&self) -> Option<&str> {
        let gap = self.checks.iter().find(|check| check.kind == "limit");
        gap.map(|check| check.message.as_str())
    }

    /// Whether the report says that no check of these kinds fails on the line.
    pub fn proves(&self, line: u32, kinds: &[&str]) -> bool {
        let mut checks = self.checks_on(line, kinds).peekable();
        // A check that is left out is said to be unreachable, unless the analysis did not finish.
        (checks.peek().is_some() || self.gap().is_none()) && checks.all(|it| it.can_fail == "unsat")
    }

    pub fn checks_on(&self, line: u32, kinds: &[&str]) -> impl Iterator<Item = &Check> {
        self.checks
            .iter()
            .filter(move |it| it.line == Some(line) && kinds.contains(&it.kind.as_str()))
    }
}
