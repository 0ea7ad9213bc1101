//! What any explorer is asked, and what it answers.

use jprecheck::jvm::{Draw, Frame};

use crate::stats::{ExecutionError, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Round {
    /// One concrete run, which cross-checks a proof.
    Zero,
    All,
}

#[derive(Debug, Default)]
pub struct Exploration {
    pub verdict: Verdict,
    /// What the explorer saw, in a line.
    pub summary: String,
    /// The values that the violating run drew.
    pub draws: Vec<Draw>,
    /// The frames of the program where it failed, innermost first.
    pub stack: Vec<Frame>,
    /// A witness that the explorer wrote itself.
    pub own_witness: Option<Vec<u8>>,
    pub error: Option<ExecutionError>,
}

impl Exploration {
    pub fn failed(error: ExecutionError) -> Self {
        Self { summary: "no result".into(), error: Some(error), ..Self::default() }
    }
}
