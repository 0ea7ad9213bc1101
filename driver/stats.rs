//! The verdict and the stats file, in the shape that SWAT writes.

use serde::Serialize;

use crate::precheck::Precheck;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Verdict {
    Safe,
    Violation,
    #[default]
    Unknown,
}

impl Verdict {
    pub const ALL: [Self; 3] = [Self::Safe, Self::Violation, Self::Unknown];

    /// How a verdict line ends.
    pub fn line_ending(self) -> &'static str {
        match self {
            Self::Safe => "== OK",
            Self::Violation => "== ERROR",
            Self::Unknown => "== DONT-KNOW",
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum ErrorKind {
    PrecheckContradiction,
    ExplorerFailed,
    ExplorerTimeout,
    WitnessFailed,
    BadInput,
    Interrupted,
}

#[derive(Debug, Serialize)]
pub struct ExecutionError {
    pub kind: ErrorKind,
    pub message: String,
}

impl ExecutionError {
    pub fn new(kind: ErrorKind, message: impl ToString) -> Self {
        Self { kind, message: message.to_string() }
    }
}

#[derive(Debug, Default, Serialize)]
pub struct Stats {
    /// The name of the property file.
    pub property: String,
    pub verdict: Verdict,
    pub property_precheck: Precheck,
    pub execution_errors: Vec<ExecutionError>,
}

impl Stats {
    pub fn add_error(&mut self, kind: ErrorKind, message: impl ToString) {
        self.execution_errors.push(ExecutionError::new(kind, message));
    }
}
