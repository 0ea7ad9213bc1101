//! The answer for temporal formulas, in the user's terms.

use super::{Finding, Findings, Location};
use crate::ground::verdicts::{Answer, CheckKind, Input};

#[derive(Clone, Debug)]
pub struct Temporal {
    pub can_fail: Answer,
    pub location: Location,
    pub message: String,
    pub run: Option<TemporalRun>,
}

/// A run that violates the formulas.
#[derive(Clone, Debug)]
pub struct TemporalRun {
    pub args: Vec<Vec<u16>>,
    pub inputs: Vec<Input>,
    pub atoms: Vec<String>,
    /// The first state, and each write that changes an atom.
    pub trace: Vec<TraceStep>,
    /// The positions in `trace` and in `inputs` from which they repeat for ever.
    pub repeats_from: Option<(usize, usize)>,
    pub ends: bool,
}

#[derive(Clone, Debug)]
pub struct TraceStep {
    pub location: Location,
    /// Of each atom.
    pub values: Vec<bool>,
}

impl Temporal {
    pub fn unknown(message: String) -> Self {
        Self { can_fail: Answer::Unknown, location: Location::default(), message, run: None }
    }

    /// It as a check, for the severity and for the reports that list checks.
    pub fn check(&self) -> Finding {
        let (kind, location) = (CheckKind::Temporal, self.location.clone());
        Finding { kind, location, can_fail: self.can_fail, ..Finding::limit(self.message.clone()) }
    }

    /// A violation outweighs a doubt, and that a proof.
    fn gravity(&self) -> super::Status {
        self.check().status()
    }
}

impl Findings {
    /// Adds an answer. Of those for several releases, the worst counts.
    pub fn add_temporal(&mut self, answer: Temporal) {
        if self.temporal.as_ref().is_none_or(|known| answer.gravity() < known.gravity()) {
            self.checks.retain(|check| check.kind != CheckKind::Temporal);
            self.checks.push(answer.check());
            self.temporal = Some(answer);
        }
    }
}
