//! Puts one question to a `jprecheck check` process.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use serde::{Deserialize, Serialize};

use crate::commands::options::CheckOptions;
use crate::ground::verdicts::Property;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Proven,
    Refuted,
    Unknown,
    /// The task does not compile or load, or the analyzer crashed.
    Failed,
}

#[derive(Serialize)]
pub struct Attempt {
    pub answer: Answer,
    pub reason: String,
    /// From the start of the process to its end. Compiling is not included.
    pub seconds: f64,
}

#[derive(Deserialize)]
struct Report {
    exception_free: bool,
    reason: String,
    assertion_free: bool,
    assertion_reason: String,
    violations: BTreeMap<Property, Violation>,
    ltl: Option<String>,
    ltl_reason: Option<String>,
}

#[derive(Deserialize)]
struct Violation {
    replay: Option<Replay>,
}

#[derive(Deserialize)]
struct Replay {
    confirmed: bool,
    outcome: String,
}

impl Attempt {
    pub fn failed(reason: String) -> Self {
        Self { answer: Answer::Failed, reason, seconds: 0.0 }
    }

    pub fn run(
        class_path: &[PathBuf],
        file: &Path,
        property: Option<Property>,
        options: &CheckOptions,
    ) -> Self {
        let started = Instant::now();
        let output = std::env::current_exe().and_then(|program| {
            let mut command = Command::new(program);
            command.args(["check", "--format=json", "--stop-at-violation", "--property"]).arg(file);
            forward(options, &mut command);
            command.arg("--").args(class_path).stdin(Stdio::null()).output()
        });
        let seconds = started.elapsed().as_micros() as f64 / 1e6;
        let (answer, reason) = match output {
            Ok(output) => {
                match (serde_json::from_slice::<Report>(&output.stdout), output.status.code()) {
                    (Ok(report), Some(0 | 1)) => report.answer(property),
                    (Ok(report), _) => (Answer::Failed, report.reason),
                    (Err(_), _) => {
                        (Answer::Failed, format!("the analyzer crashed ({})", output.status))
                    }
                }
            }
            Err(error) => (Answer::Failed, format!("the analyzer did not start ({error})")),
        };
        Self { answer, reason, seconds }
    }
}

impl Report {
    /// Without a property, the question is about temporal formulas.
    fn answer(mut self, property: Option<Property>) -> (Answer, String) {
        let Some(property) = property else {
            let answer = match self.ltl.as_deref() {
                Some("true") => Answer::Proven,
                Some("false") => Answer::Refuted,
                _ => Answer::Unknown,
            };
            return (answer, self.ltl_reason.unwrap_or(self.reason));
        };
        let (proven, reason) = match property {
            Property::ExceptionFree => (self.exception_free, self.reason),
            Property::AssertionFree => (self.assertion_free, self.assertion_reason),
        };
        match self.violations.remove(&property) {
            Some(Violation { replay: Some(replay), .. }) if !replay.confirmed => {
                (Answer::Unknown, replay.outcome)
            }
            Some(_) => (Answer::Refuted, reason),
            None if proven => (Answer::Proven, reason),
            None => (Answer::Unknown, reason),
        }
    }
}

/// The options that bear on an answer.
fn forward(options: &CheckOptions, command: &mut Command) {
    command.arg(format!("--timeout={}", options.timeout.as_secs_f64()));
    command.arg(format!("--memory-limit={}", options.memory_limit));
    command.args(options.entry.iter().map(|entry| format!("--entry={entry}")));
    command.args(options.jdk.map(|jdk| format!("--jdk={jdk}")));
    command.args(options.trust.iter().map(|pattern| format!("--trust={pattern}")));
    command.args(options.no_solver.then_some("--no-solver"));
    command.args(options.replay.then_some("--replay"));
    for model in &options.model {
        command.arg("--model").arg(model);
    }
}
