//! `jprecheck contracts`: verifies methods one at a time against contracts written in Java.
//!
//! The result is a `Standing` for each method. Nothing here decides a check:
//! - `world`, `clauses` and `effects` find the contracts, and what each method reads and writes;
//! - `harness` writes a whole program for one method, with initial states from `heap` and calls by
//!   contract from `calls`, and `proof` gives it to the ordinary stages;
//! - `exposure` finds what could break a class invariant unnoticed, and `survey` withdraws the
//!   proofs that rest on a failed one.
//!
//! Each state in which a caller may start the method is an initial state of that program. Where
//! that is not certain, the method is refused or `guards` leave the world open.

mod api;
mod assertions;
mod calls;
mod clauses;
mod construction;
mod copying;
mod effects;
mod exposure;
mod forgetting;
mod guards;
mod harness;
mod heap;
mod initializers;
mod invariants;
mod jdk_use;
mod loops;
mod proof;
mod shapes;
mod sharing;
mod statements;
mod survey;
mod world;
mod writer;

pub use api::cached_jar;
pub use harness::Harness;
pub use proof::{Objection, ProofAttempt, ledger};
use serde::{Deserialize, Serialize};
pub use survey::{Examined, Standing, verify_all};
pub use writer::{Ledger, Note};

use super::method_key;
use crate::ground::ir::Provenance;
use crate::ground::verdicts::Place;
use crate::program::Program;

/// Which program to write for the entry method of a `ProgramSpec`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Selection {
    /// Which of the contracts that the method has to honour.
    view: usize,
    /// The offsets of asserts that are no loop invariants.
    dropped: Vec<Provenance>,
    /// Asks only whether a run meets what the method assumes, apart from these clauses.
    probe: Option<Vec<ClauseName>>,
    /// In a *sketch*, arrays keep their default elements. That proves nothing, but a run is found sooner.
    is_sketch: bool,
}

/// A clause in every process: its method and its provenance.
type ClauseName = (String, Provenance);

fn clause_name(p: &Program, place: Place) -> ClauseName {
    (method_key(p, place.method), place.provenance)
}
