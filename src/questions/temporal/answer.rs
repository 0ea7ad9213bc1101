//! The answer for temporal formulas, in terms of the user's source.

use crate::ground::location::Location;
use crate::ground::verdicts::{Answer, Input};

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
}
