//! What the engines have found for one method. A record names no id and no line, so it stays valid
//! until something that it has read changes.

use serde::{Deserialize, Serialize};

use super::members::Spot;
use crate::engines::interpreter::library::Digest;
use crate::engines::solver::Absence;
use crate::ground::verdicts::CheckKind;

pub const RUNTIME_EXCEPTION: &str = "java/lang/RuntimeException";

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Record {
    pub summary: Option<Summarized>,
    pub search: Option<Searched>,
}

impl Record {
    /// Whether more time would change nothing.
    pub fn is_final(&self) -> bool {
        self.summary.as_ref().is_some_and(|it| it.ending.is_final())
            && self.search.as_ref().is_some_and(|it| it.ending.is_final())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ending {
    Complete,
    /// The deadline came first.
    CutShort,
    /// The engine panicked, with this message.
    Broken(String),
    /// The search is complete, but a question to the solver got no answer.
    WithoutSolver(Absence),
}

impl Ending {
    /// Whether another run would end alike. The cache's keys say which solver is installed, if any.
    pub fn is_final(&self) -> bool {
        matches!(self, Self::Complete | Self::WithoutSolver(Absence::Missing))
    }
}

/// A check, and the internal name of a class that it throws.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Source {
    pub spot: Spot,
    pub kind: CheckKind,
    pub class: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Summarized {
    /// Sorted, each with its message.
    pub throws: Vec<(Source, String)>,
    pub omitted: usize,
    pub requires: Option<Vec<String>>,
    pub ending: Ending,
    pub reads: Reads,
}

impl Summarized {
    /// The summary that is true of every method.
    pub fn unknown(member: u32, why: String, ending: Ending) -> Self {
        let throws = vec![(Source::anything_in(member), why)];
        Self { throws, omitted: 0, requires: None, ending, reads: Reads::default() }
    }
}

impl Source {
    pub fn anything_in(member: u32) -> Self {
        let spot = Spot { member, offset: 0 };
        Self { spot, kind: CheckKind::Limit, class: RUNTIME_EXCEPTION.into() }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Searched {
    /// Of what the search was asked to find.
    pub wanted: Digest,
    pub calls: Vec<FoundCall>,
    pub ending: Ending,
    pub reads: Reads,
}

/// A `FailingCall` without ids.
#[derive(Clone, Serialize, Deserialize)]
pub struct FoundCall {
    pub source: Source,
    pub java: String,
    pub stack: Vec<Spot>,
    /// Each member that it passes null, with the position of the parameter.
    pub null_arguments: Vec<(u32, usize)>,
    pub needs_inner_null: bool,
    pub needs_raw_type: bool,
    pub needs_unusual_object: bool,
    pub doubt: Option<String>,
}

/// What a result depends on, beyond the outline of the class path. It is empty without a cache.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Reads {
    pub members: Vec<u32>,
    /// Positions in the shelf's list of the keys of invariants.
    pub facts: Vec<u32>,
    /// Of the code of those members, and of those facts.
    pub digest: Digest,
}
