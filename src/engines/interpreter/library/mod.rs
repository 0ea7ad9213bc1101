//! What the methods of a library may throw, for every client.

use std::time::Instant;

use crate::ground::ir::{ClassId, MethodId};
use crate::ground::verdicts::{CheckKind, Place, Site, Verdicts};
use crate::program::Program;
use crate::program::api::Api;
use crate::semantics::exceptions::runtime_exception;

/// A hash that is the same in every run.
pub type Digest = u128;

/// What holds between any two calls of a library's clients.
pub struct Invariants {
    /// For each check that a client can reach, whether its exception can leave the library.
    pub verdicts: Verdicts,
    /// What the proofs rest on, beyond what a client is.
    pub assumptions: Vec<String>,
    /// Whether the deadline ended the run. Nothing is then proven.
    pub is_cut_short: bool,
}

/// A place where a `RuntimeException` of this class, or of a subclass, may first be thrown.
#[derive(Clone, Debug)]
pub struct Throw {
    pub site: Site,
    pub class: ClassId,
    pub message: String,
}

/// All that a summary depends on, but for the signatures and the hierarchy of the classes.
#[derive(Default)]
pub struct Reads {
    pub methods: Vec<MethodId>,
    /// Each key with its `Invariants::digest`.
    pub facts: Vec<(Digest, Digest)>,
}

pub struct Summary {
    /// Whatever leaves the method is an instance of one of these classes.
    pub throws: Vec<Throw>,
    /// Java conditions on the parameters, under all of which nothing is thrown.
    pub requires: Option<Vec<String>>,
    /// Whether the deadline made it less precise than it would have been.
    pub is_cut_short: bool,
    pub reads: Reads,
}

impl Invariants {
    /// Covers the runs that have `-ea`, those that have not, or for `None` both.
    pub fn infer(_: &Program, _: &Api, _assertions: Option<bool>, _: Instant) -> Self {
        Self { verdicts: Verdicts::default(), assumptions: Vec::new(), is_cut_short: false }
    }

    /// Changes whenever the fact with this key does.
    pub fn digest(&self, _key: Digest) -> Digest {
        0
    }
}

pub fn summarize(program: &Program, _: &Invariants, method: MethodId, _: Instant) -> Summary {
    let site = Site { place: Place::start_of(method), kind: CheckKind::Limit };
    let (class, message) = (runtime_exception(program), "the method was not analysed".into());
    let throws = vec![Throw { site, class, message }];
    Summary { throws, requires: None, is_cut_short: false, reads: Reads::default() }
}
