//! What the analyzer and the solver process say to each other: one line of JSON with the request,
//! then one line for each result as it is found. A process that is started with `FORMULAS` reads any
//! number of `Formula`s instead, and writes one `Solution` for each.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::terms::{Listing, Term};
use crate::ground::ir::{MethodId, Provenance};
use crate::ground::verdicts::{CheckKind, Input, Place, Property, Site};
use crate::program::{Program, ProgramSpec};

/// Ids depend on the order of loading, so methods go by name.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct MethodKey {
    class: String,
    name: String,
    descriptor: String,
    /// A contract's harness has the name of the method that it verifies.
    is_entry: bool,
}

impl MethodKey {
    pub fn of(program: &Program, method: MethodId) -> Self {
        let (is_entry, method) = (method == program.entry_target(), program.method(method));
        Self {
            class: program.class(method.class).name.to_string(),
            name: method.name.to_string(),
            descriptor: method.descriptor.to_string(),
            is_entry,
        }
    }

    /// Finds the methods of the program's own classes, and its entry.
    fn resolve(&self, program: &Program) -> Option<MethodId> {
        let declared = program.declared_methods(program.find_class(&self.class).ok()?);
        declared
            .into_iter()
            .chain([program.entry(), program.entry_target()])
            .find(|&method| Self::of(program, method) == *self)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PlaceName(MethodKey, Provenance);

impl PlaceName {
    pub fn of(program: &Program, place: Place) -> Self {
        Self(MethodKey::of(program, place.method), place.provenance)
    }

    pub fn resolve(&self, program: &Program) -> Option<Place> {
        Some(Place { method: self.0.resolve(program)?, provenance: self.1 })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SiteName(pub PlaceName, pub CheckKind);

impl SiteName {
    pub fn of(program: &Program, site: Site) -> Self {
        Self(PlaceName::of(program, site.place), site.kind)
    }

    pub fn resolve(&self, program: &Program) -> Option<Site> {
        Some(Site { place: self.0.resolve(program)?, kind: self.1 })
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Request {
    pub spec: ProgramSpec,
    /// See `RewriteFactory`.
    pub recipe: Option<String>,
    /// The properties that still have open checks.
    pub properties: Vec<Property>,
    pub enable_assertions: bool,
    pub stop_at_violation: bool,
    pub time: Duration,
    /// See `Patience::horizon`.
    pub horizon: Duration,
    pub is_outside_inert: bool,
    /// Checks that are proven, and checks that are refuted.
    pub cannot_fail: Vec<SiteName>,
    pub can_fail: Vec<SiteName>,
    /// Checks for which it is asked whether they can pass.
    pub may_never_pass: Vec<SiteName>,
    /// Bounds on the parameters of methods and loop heads, by the number of the variable.
    pub ranges: Vec<(MethodKey, u32, i64, i64)>,
    pub find_contradictions: bool,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub args: Vec<Vec<u16>>,
    pub inputs: Vec<Input>,
    pub assertions_enabled: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Message {
    /// Inputs that are worth running.
    Run(Run),
    /// A proof: no run leaves the closed world, and among the checks of the requested properties
    /// only the suspects may fail. `met` lists checks in case the analyzer has not seen them.
    OnlyMayFail {
        suspects: Vec<SiteName>,
        met: Vec<SiteName>,
        /// The named assumptions of the models that it has used.
        assumed: Vec<String>,
    },
    NeverPasses(SiteName),
    /// The search for lemmas begins, and its simulated runs leave hope for a proof. Sent at most once.
    Learning,
    /// Sent once, even if there are none.
    Contradictions(Vec<Vec<PlaceName>>),
    Error(String),
}

/// The argument of a process that loads no program.
pub const FORMULAS: &str = "formulas";

/// Asks for values under which one of the goals holds.
#[derive(Debug, Serialize, Deserialize)]
pub struct Formula {
    pub terms: Listing,
    pub goals: Vec<Term>,
    pub most_steps: u64,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Solution {
    pub outcome: Outcome,
    /// Z3's count of its own steps, which is the same in every run.
    pub steps: u64,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Outcome {
    /// The position of a goal that holds, and the variables in it, with a float as its bits.
    Found {
        goal: usize,
        values: Vec<(Term, i64)>,
    },
    Impossible,
    Unknown,
    Error(String),
}
