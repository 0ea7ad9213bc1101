//! What the methods of a library may throw, for every client.
//!
//! The clients are the `outside`, and are the only entry. There are two phases:
//!
//! 1. `Invariants::infer` is one merged run over the whole library. Its store holds the class
//!    invariants, and its units say what each method does for all its callers.
//! 2. `summarize` is a small run for one method, which inlines its callees and starts from those
//!    facts. Such runs share nothing that changes, so they may run on any thread and be cached.
//!
//! | module | job |
//! |---|---|
//! | `access` | the members that a client can use |
//! | `dispatch` | what a call on a client's object may run |
//! | `wide_calls` | the calls that may run very many methods |
//! | `boxes` | whether any `Object` is a string, a box or a date |
//! | `same_class` | what a comparison of classes, or a read from an array, says of an object's class |
//! | `null_tests` | the arguments that a callee has tested for null |
//! | `getters` | the JDK methods that never throw, whatever their object is |
//! | `lookups` | the reflection that only looks for members |
//! | `tables` | the arrays of constants that nothing writes |
//! | `contracts` | what stands for a JDK method on such an object |
//! | `overrides` | the library's subclasses of JDK classes, for which a model may not hold |
//! | `plain_data` | the JDK classes whose models hold for any instance |
//! | `client_code` | the client's own code, and unknown code |
//! | `lending` | the library's own objects that come back to it |
//! | `facts` | the result of the first phase, as plain data |
//! | `refinement` | how the second phase uses it |
//! | `summary` | the runs for one method |
//! | `cases` | the kinds of argument that get a run each |
//! | `callees` | the callees that get a run of their own |
//! | `requirements` | the conditions on arguments that are tried |

mod access;
mod boxes;
mod callees;
mod cases;
mod client_code;
mod contracts;
mod digest;
mod dispatch;
mod facts;
mod getters;
mod lending;
mod lookups;
mod null_tests;
mod overrides;
mod plain_data;
mod refinement;
mod requirements;
mod same_class;
mod summary;
mod tables;
mod wide_calls;

use std::sync::mpsc::Sender;
use std::time::Instant;

use rustc_hash::{FxHashMap, FxHashSet};

pub use self::digest::Digest;
use self::facts::Facts;
use self::refinement::Refinement;
pub use self::summary::summarize;
use self::wide_calls::Forwarders;
use super::merged::UnitId;
use super::outside::Callback;
use super::plans::PlanTable;
use super::{Interpreter, Observations, Plans, Settings, Stop};
use crate::ground::ir::{Builder, ClassId, Exit, MethodId};
use crate::ground::verdicts::{Answer, CheckKind, Goal, Property, Verdict, Verdicts};
use crate::linking::OBJECT;
use crate::program::Program;
use crate::program::api::Api;
use crate::semantics::exceptions::runtime_exception;

/// What `docs/throws.md` adds to the definition of a client.
const ASSUMPTIONS: [&str; 11] = [
    "no client overrides a concrete method that a class of the library inherits",
    "no client implements a further interface by a method that it inherits from the library",
    "a query of a client's object, such as size, charAt, compare, equals, toString or a walk \
     through a collection, changes nothing",
    "a client's list takes any element, and no view that a client passes is stale or read-only",
    "a function that a client composes, as by andThen, is the client's own code",
    "a client's subclass of a concrete JDK class, such as Date, behaves as that class does",
    "reflection, serialization, other threads and missing code do no more to the library than a \
     client can, apart from members that the library looks up by a constant name",
    "only the library's own code runs its methods while one of its classes is being initialized",
    "the JDK's global state, such as System.out, is as at the start of a program",
    "no charset or algorithm has a name of one letter",
    "no array has 2^31 - 1 elements, which HotSpot refuses",
];

/// The part of a run that is particular to a library.
#[derive(Default)]
pub struct Clients<'p> {
    classes: &'p [ClassId],
    /// The units that write shared memory or let unknown code run, by their own instructions.
    acting: FxHashSet<UnitId>,
    /// The methods that have run inside a caller, so that their units do not cover every call.
    inlined: FxHashSet<MethodId>,
    forwarders: Forwarders,
    null_tests: FxHashMap<MethodId, Vec<usize>>,
    /// For a class of the JDK, whether its model refuses subclasses.
    refusing: FxHashMap<ClassId, bool>,
    /// Hears of each method that a client's call may leave with any `RuntimeException`.
    open_methods: Option<Sender<MethodId>>,
    tables: tables::Tables,
    /// In the second phase.
    refinement: Option<Refinement<'p>>,
}

/// What holds between any two calls of a library's clients.
pub struct Invariants {
    /// For each check that a client can reach, whether its exception can leave the library.
    pub verdicts: Verdicts,
    /// What the proofs rest on, beyond what a client is.
    pub assumptions: Vec<String>,
    /// Whether the deadline ended the run. Nothing is then proven.
    pub is_cut_short: bool,
    /// Or else why the run did not end.
    facts: Result<Facts, String>,
    assertions: Option<bool>,
    /// A method that does nothing, and stands where a program has its entry.
    entry: MethodId,
    plans: PlanTable,
}

impl Invariants {
    /// Covers the runs that have `-ea`, those that have not, or for `None` both. Meanwhile
    /// `open_methods` gets those that will most likely list `RuntimeException`.
    pub fn infer(
        program: &Program,
        api: &Api,
        assertions: Option<bool>,
        deadline: Instant,
        open_methods: Sender<MethodId>,
    ) -> Self {
        let (mut body, _) = Builder::new(&[]);
        body.end(Exit::Return(None));
        let object = program.jdk_class(OBJECT);
        let entry = program.add_method(object, "<clients>", "()V", true, body.finish());
        let (goal, plans) = (goal_until(deadline), PlanTable::default());
        let (facts, seen) = Plans::scope_over(&plans, program, &goal, |plans| {
            let settings = Settings::LIBRARY.for_tests();
            let mut it = Interpreter::new(program, &goal, plans, settings, assertions, entry);
            let (classes, open_methods) = (&api.classes[..], Some(open_methods));
            it.clients = Some(Box::new(Clients { classes, open_methods, ..Clients::default() }));
            let stop = it.solve_units().err().or(it.log.is_stuck.then_some(Stop::Unknown));
            it.clients.iter_mut().for_each(|it| it.open_methods = None);
            let facts = match stop {
                None => Ok(it.facts()),
                Some(stop) => Err(it.why_stopped(stop)),
            };
            let mut seen = Observations { stop, ..it.log.finish(program) };
            it.clients.iter().for_each(|it| it.forwarders.pass_on_blame(&mut seen.failures));
            (facts, seen)
        });
        let mut assumptions: Vec<String> = ASSUMPTIONS.map(String::from).into();
        assumptions.extend(program.library().named_assumptions());
        let is_cut_short = seen.stop == Some(Stop::Timeout);
        Self {
            verdicts: verdicts(seen),
            assumptions,
            is_cut_short,
            facts,
            assertions,
            entry,
            plans,
        }
    }

    /// Changes whenever the fact with this key does.
    pub fn digest(&self, key: Digest) -> Digest {
        self.facts.as_ref().map_or(Digest::MAX, |facts| facts.digest(key))
    }
}

fn goal_until(deadline: Instant) -> Goal {
    Goal {
        properties: vec![Property::ExceptionFree],
        enable_assertions: false,
        stop_at_violation: false,
        use_solver: false,
        varies_surroundings: false,
        deadline,
        explain: None,
    }
}

fn verdicts(mut seen: Observations) -> Verdicts {
    let mut verdicts = Verdicts { trusts: seen.trusts, ..Verdicts::default() };
    seen.checks.sort_unstable();
    seen.checks.dedup();
    for site in seen.checks.into_iter().filter(|site| site.kind != CheckKind::Assert) {
        let verdict = match seen.failures.remove(&site) {
            // The call is listed as unknown code already.
            Some(failure) if failure.message.is_empty() => continue,
            Some(failure) => {
                Verdict { message: failure.message, thrown: failure.thrown, ..Verdict::default() }
            }
            None if seen.stop.is_some() => Verdict { is_unfinished: true, ..Verdict::default() },
            None => Verdict {
                can_fail: Answer::Unsat,
                assumes_access_rules: true,
                ..Verdict::default()
            },
        };
        verdicts.checks.insert(site, verdict);
    }
    verdicts
}

impl Interpreter<'_> {
    /// Whether the outside is a library's clients.
    pub fn has_clients(&self) -> bool {
        self.clients.is_some()
    }

    /// The running unit changes what its callers may have read.
    pub fn note_effect(&mut self) {
        if let Some(clients) = &mut self.clients {
            clients.acting.insert(self.merged.current);
        }
    }

    /// An exception of the class may leave a client's call.
    pub fn note_thrown_at_client(&self, callback: Callback, class: ClassId) {
        if let Some(open_methods) = self.clients.as_ref().and_then(|it| it.open_methods.as_ref())
            && let Callback::Call(method) | Callback::Extend(method) = callback
            && class == runtime_exception(self.program)
        {
            // With one thread, nobody listens.
            let _ = open_methods.send(method);
        }
    }

    pub fn note_inlined(&mut self, method: MethodId) {
        if let Some(clients) = &mut self.clients {
            clients.inlined.insert(method);
        }
    }

    fn why_stopped(&self, stop: Stop) -> String {
        match &self.log.stuck_at {
            Some((place, reason)) => {
                format!("in {}: {reason}", self.program.describe(place.method))
            }
            None => stop.reason().into(),
        }
    }
}
