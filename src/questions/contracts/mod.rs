//! `jprecheck contracts`: verifies methods one at a time against contracts written in Java.
//!
//! The result is a `Standing` for each method. Nothing here decides a check:
//! - `world` and `clauses` find the contracts;
//! - `harness` writes a whole program for one method, with initial states from `heap`, calls by
//!   contract from `calls` and the caller's objects from `roles`, and `proof` gives it to the stages;
//! - `audit` has the interpreter prove what that program takes for granted: the `frames` of callees,
//!   the footprints of invariants, and that clauses have no side effect;
//! - `exposure` finds what could break a class invariant unnoticed, and `survey` withdraws the
//!   proofs that rest on a failed one.
//!
//! Each state in which a caller may start the method is an initial state of that program. Where
//! that is not certain, the method is refused or `guards` leave the world open.

mod api;
mod assertions;
mod audit;
mod bodies;
mod calls;
mod claims;
mod clauses;
mod client_code;
mod conduct;
mod construction;
mod copying;
mod exposure;
mod frames;
mod generics;
mod guards;
mod harness;
mod heap;
mod initializers;
mod invariants;
mod jdk_use;
mod lending;
mod loops;
mod memos;
mod paths;
mod proof;
mod reach;
mod roles;
mod shapes;
mod sharing;
mod statements;
mod supply;
mod survey;
mod threads;
mod tracking;
mod uses;
mod watching;
mod world;
mod writer;

use std::collections::BTreeSet;

pub use api::cached_jar;
pub use harness::Harness;
pub use proof::{Objection, ProofAttempt, ledger};
use serde::{Deserialize, Serialize};
pub use survey::{Examined, Standing, verify_all};
pub use writer::{Ledger, Note};

use super::method_key;
use crate::ground::ir::{MethodId, Provenance};
use crate::ground::verdicts::Place;
use crate::program::Program;

/// Which program to write.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Selection {
    /// By its `method_key`, as the methods that the JDK has been seen to call back.
    method: String,
    called_back: Vec<String>,
    /// The solver is given no audit.
    #[serde(skip)]
    audit: Option<audit::Audit>,
    /// Which of the contracts that the method has to honour.
    view: usize,
    /// The offsets of asserts that are no loop invariants.
    dropped: Vec<Provenance>,
    /// Asks only whether a run meets what the method assumes, apart from these clauses.
    probe: Option<Vec<ClauseName>>,
    /// In a *sketch*, arrays keep their default elements. That proves nothing, but a run is found sooner.
    is_sketch: bool,
}

impl Selection {
    fn of(p: &Program, method: MethodId) -> Self {
        Self { method: method_key(p, method), ..Self::default() }
    }

    /// Such an audit covers every state and uses no contract. No proof shows that its asserts hold.
    fn is_plain(&self) -> bool {
        matches!(self.audit, Some(audit::Audit::Footprint | audit::Audit::ExactArrays(_)))
    }
}

/// All that another process needs to write the same harness, and a digest to make sure that it has.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Order {
    selection: Selection,
    /// The keys of the claims that it does without.
    rejected: BTreeSet<String>,
    digest: u64,
}

/// A clause in every process: its method and its provenance.
type ClauseName = (String, Provenance);

fn clause_name(p: &Program, place: Place) -> ClauseName {
    (method_key(p, place.method), place.provenance)
}
