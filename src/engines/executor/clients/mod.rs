//! Finds *failing calls*: short Java statements that a client of a library could write, and whose
//! last one makes a given method throw.
//!
//! - The `catalog` says what a client can use: the library's `members`, its own `subclasses`, and the
//!   `recipes` for the JDK's objects.
//! - A call is a `term`. A `trial` runs it in the executor, and `java` writes it down.
//! - The `search` gets its terms by `invention`, `mutation` and `steering`. A `pursuit` of what is
//!   then missing makes a `survey` and random `twists`, which try `unusual` objects too.
//! - `solving` asks the solver for the values in a `sketch` of each of a few `shapes` of calls.
//! - `findings` keeps the best call for each exception, as `plainness` judges them.

mod catalog;
mod findings;
mod invention;
mod java;
mod literals;
mod members;
mod mutation;
mod names;
mod plainness;
mod pursuit;
mod recipes;
mod search;
mod shapes;
mod signatures;
mod sketch;
mod solving;
mod steering;
mod subclasses;
mod survey;
mod term;
mod trial;
mod twists;
mod unusual;
mod values;

use std::ops::RangeInclusive;
use std::time::Instant;

use itertools::Itertools;

pub use self::catalog::Catalog;
use self::invention::Inventor;
use self::search::Search;
use self::trial::Trials;
use super::guide::mix;
use crate::engines::solver::Consultation;
use crate::ground::ir::{ClassId, MethodId};
use crate::ground::verdicts::{Place, Site};
use crate::program::Program;

/// The most that the search for one method may spend.
#[derive(Clone, Copy)]
pub struct Budget {
    pub steps: u64,
    /// The steps of its first part that may show nothing new.
    pub patience: u64,
    /// Whether it goes on for long where a class or two still lack a call.
    pub insists: bool,
    pub deadline: Instant,
    /// For the work that all searches share.
    pub shared_deadline: Instant,
}

const STEPS: u64 = 1_000_000;
/// The methods of a library share this, so a small one is searched more thoroughly.
const PATIENCE_FOR_LIBRARY: u64 = 300_000_000;
const PATIENCE_FOR_METHOD: RangeInclusive<u64> = 100_000..=200_000;

impl Budget {
    /// For one of so many methods.
    pub fn among(methods: usize, deadline: Instant) -> Self {
        let patience = (PATIENCE_FOR_LIBRARY / methods.max(1) as u64)
            .clamp(*PATIENCE_FOR_METHOD.start(), *PATIENCE_FOR_METHOD.end());
        Self { steps: STEPS, patience, insists: false, deadline, shared_deadline: deadline }
    }
}

#[derive(Clone, Debug)]
pub struct FailingCall {
    /// Where the exception was first thrown.
    pub site: Site,
    /// Its exact class, a `RuntimeException`.
    pub thrown: ClassId,
    /// Statements, one a line. The last one calls the method.
    pub java: String,
    /// The frames of the class path's code, innermost first.
    pub stack: Vec<Place>,
    /// The parameters that the last call passes null for, counted from 0 without the receiver.
    pub null_arguments: Vec<usize>,
    /// The same for the earlier calls of the class path's methods, each with its method.
    pub earlier_nulls: Vec<(MethodId, usize)>,
    /// Whether it needs a null elsewhere, as in an array or a collection.
    pub needs_inner_null: bool,
    /// Whether it needs values that the generic signature of a method forbids.
    pub needs_raw_type: bool,
    /// Whether it needs what a client may do but seldom does, such as writing a protected field.
    pub needs_unusual_object: bool,
    /// Why this is only a candidate, which shows nothing until a JVM confirms it.
    pub doubt: Option<String>,
}

#[derive(Debug, Default)]
pub struct Found {
    /// The best call for each site and class, in an order that depends on no id.
    pub calls: Vec<FailingCall>,
    /// Whether the deadline ended the search. Then the result must not be cached.
    pub is_cut_short: bool,
    /// The methods of the class path whose code the result depends on, sorted by name.
    pub read: Vec<MethodId>,
}

/// Searches until each of `wanted` has a call. There `RuntimeException` stands for anything.
pub fn find_calls(
    program: &Program,
    catalog: &Catalog,
    method: MethodId,
    wanted: &[(Site, ClassId)],
    budget: Budget,
    mut solver: Option<&mut Consultation>,
) -> Found {
    if wanted.is_empty() {
        return Found::default();
    }
    let name = program.method_name(method).into_iter().flat_map(str::bytes);
    let seed = name.fold(0, |seed, byte| mix(seed, byte.into()));
    let inventor = Inventor::new(program, catalog, method, seed);
    let trials = Trials::new(program, catalog.take_world(budget.shared_deadline), budget.deadline);
    let mut search = Search::new(inventor, trials, wanted, budget);
    search.explore();
    search.pursue();
    solver.iter_mut().for_each(|solver| search.solve(solver));
    let known = search.findings.len();
    (0..known).for_each(|at| search.shrink(at));
    if budget.insists {
        search.insist();
        (known..search.findings.len()).for_each(|at| search.shrink(at));
    }

    let Search { trials, findings, .. } = search;
    let read =
        trials.methods().chain(solver.iter().flat_map(|it| it.read())).chain([method]).unique();
    let found = Found {
        calls: findings.into_iter().map(|it| it.into_call(program)).collect(),
        is_cut_short: Instant::now() >= budget.deadline,
        read: read.sorted_by_key(|&id| program.method_name(id)).collect(),
    };
    catalog.return_world(trials.world);
    found
}
