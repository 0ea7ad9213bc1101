//! Symbolic execution of the IR with state merging (as in CBMC; Clarke et al. 2004). Calls are
//! inlined. Loops and recursion are unrolled to a bound, or replaced by one arbitrary iteration.
//!
//! The result is a `Trace`. In `Mode::Faithful`, each event of each run has a true condition there,
//! up to the run's first `Event::Cut` or `Event::Open`.

mod calls;
mod client;
mod control;
mod exceptions;
mod generalize;
mod heap;
mod induction;
mod intrinsics;
mod operations;
mod path;
mod pools;
mod pruning;
mod references;
mod repeats;
mod shortcuts;
mod state;
mod strings;
mod trace;
mod trie;
mod unknown;

use std::collections::BTreeSet;
use std::rc::Rc;

pub use client::{Escape, Initializations, Reach, execute_client};
use rustc_hash::{FxHashMap, FxHashSet};
pub use trace::{
    Assumption, Drawn, Event, Holding, Predicate, Purpose, Role, Trace, UnknownString,
};

use self::control::Frame;
use self::heap::Heap;
use self::state::State;
use super::terms::{Diagrams, Term, Terms};
use crate::ground::ir::order::Element;
use crate::ground::ir::{ClassId, MethodId, Var};
use crate::ground::verdicts::{CheckKind, Place, Site};
use crate::linking::Origin;
use crate::program::Program;

/// Past these a trace is cut: it would leave Z3 no time, or no memory.
const MAX_STEPS: u64 = 6_000_000;
const MAX_TERMS: u32 = 2_000_000;

/// What earlier stages have found out.
pub trait Knowledge {
    fn cannot_fail(&self, site: Site) -> bool;
    /// Whether it is asked if the check can pass.
    fn may_never_pass(&self, site: Site) -> bool;
    /// The bounds of a parameter of a method or of a loop head.
    fn range(&self, method: MethodId, var: Var) -> Option<(i64, i64)>;
    /// Whether it is asked if the check can fail.
    fn is_asked(&self, _site: Site) -> bool {
        true
    }
    /// See `unknown`.
    fn is_outside_inert(&self) -> bool {
        false
    }
}

/// For a run that takes nothing from the other engines.
pub struct Ignorance;

impl Knowledge for Ignorance {
    fn cannot_fail(&self, _: Site) -> bool {
        false
    }

    fn may_never_pass(&self, _: Site) -> bool {
        false
    }

    fn range(&self, _: MethodId, _: Var) -> Option<(i64, i64)> {
        None
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Loops {
    /// Follows about this many iterations, and calls of one method within itself.
    Unroll(u32),
    /// Covers every iteration at once.
    Summarize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// The trace covers every run.
    Faithful,
    /// As `Faithful`, with a term of its own for each call of an elementary function.
    Enclosures,
    /// As `Faithful`, and summaries can speak of linked objects; see `pools`.
    Pooled,
    /// As `Faithful`, without iterations and failures that no run gets to; see `pruning`.
    Pruned,
    /// Each `assume` has a switch, and is listed in the trace.
    Assumptions,
    /// A *sample* replaces a loose model: Java code that computes the usual result in the usual
    /// cases. The trace suggests inputs, and proves nothing.
    Samples,
    /// As `Samples`, for a call of a library; see `client`.
    Client,
}

#[derive(Clone, Copy)]
pub struct Setup<'a> {
    pub program: &'a Program,
    /// A static method without parameters.
    pub entry: MethodId,
    pub knowledge: &'a dyn Knowledge,
    pub mode: Mode,
}

/// `assertions` is the condition that the run has `-ea`.
pub fn execute(subject: Setup, terms: &Terms, loops: Loops, assertions: Term) -> Trace {
    let (mut recursive, mut repeated) = (FxHashSet::default(), BTreeSet::new());
    loop {
        let known = (recursive.len(), repeated.len());
        let mut executor = Executor::new(subject, terms, loops, assertions, repeated);
        executor.recursive = recursive;
        if let Some(thrown) = executor.run(subject.entry, &[], State::default(), false).thrown {
            executor.escape(&thrown);
        }
        if (executor.recursive.len(), executor.repeated.len()) == known {
            executor.prune_events();
            return executor.trace;
        }
        (recursive, repeated) = (executor.recursive, executor.repeated);
    }
}

struct Executor<'a> {
    subject: Setup<'a>,
    p: &'a Program,
    t: &'a Terms,
    loops: Loops,
    assertions: Term,
    heap: Heap,
    stack: Vec<Frame<'a>>,
    orders: FxHashMap<MethodId, Rc<[Element]>>,
    initializations: FxHashMap<ClassId, MethodId>,
    samples: FxHashMap<MethodId, Option<MethodId>>,
    /// What methods without effects return for constant arguments, by whether the run has `-ea`.
    results: FxHashMap<(MethodId, Vec<Term>, Option<bool>), Term>,
    repeats: repeats::Repeats,
    /// Both are only for `Mode::Pruned`.
    diagrams: Option<Diagrams<'a>>,
    activations: Vec<pruning::Activation>,
    /// The methods to summarize. Execution starts again when it finds one more.
    recursive: FxHashSet<MethodId>,
    /// The families that need a pool. Execution starts again for one more of these too.
    repeated: BTreeSet<ClassId>,
    /// How many loops are running an arbitrary iteration.
    summarized_loops: usize,
    recursions: Vec<induction::SummarizedMethod>,
    /// The class of the objects that unknown code returns, once there is one.
    opaque: Option<ClassId>,
    /// Only for `Mode::Client`.
    client: Option<client::Client<'a>>,
    trace: Trace,
    steps: u64,
    /// How many branches went both ways.
    forks: u64,
}

impl<'a> Executor<'a> {
    fn new(
        subject: Setup<'a>,
        terms: &'a Terms,
        loops: Loops,
        assertions: Term,
        repeated: BTreeSet<ClassId>,
    ) -> Self {
        Self {
            subject,
            p: subject.program,
            t: terms,
            loops,
            assertions,
            heap: Heap::new(terms, &repeated),
            stack: Vec::new(),
            orders: FxHashMap::default(),
            initializations: FxHashMap::default(),
            samples: FxHashMap::default(),
            results: FxHashMap::default(),
            repeats: Default::default(),
            diagrams: (subject.mode == Mode::Pruned)
                .then(|| Diagrams::new(terms, pruning::DIAGRAM_STEPS)),
            activations: Vec::new(),
            recursive: FxHashSet::default(),
            repeated,
            summarized_loops: 0,
            recursions: Vec::new(),
            opaque: None,
            client: None,
            trace: Trace::default(),
            steps: 0,
            forks: 0,
        }
    }

    fn frame(&mut self) -> &mut Frame<'a> {
        self.stack.last_mut().expect("a method is running")
    }

    fn record(&mut self, state: &State, event: Event) {
        self.trace.exhausted |= self.diagrams.is_some() && matches!(event, Event::Cut);
        self.trace.events.push((state.path.condition(), event));
    }

    fn record_if(&mut self, state: &State, condition: Term, event: Event) {
        if state.path.decide(self.t, condition) != Some(false) {
            self.trace.events.push((self.t.and(state.path.condition(), condition), event));
        }
    }

    fn is_exhausted(&mut self) -> bool {
        self.trace.exhausted |=
            self.steps > MAX_STEPS || self.t.next().0 > MAX_TERMS || self.is_client_exhausted();
        self.trace.exhausted
    }

    /// The program's frames, innermost first.
    fn places(&self) -> impl Iterator<Item = Place> {
        let places = self.stack.iter().rev().map(|frame| frame.place);
        places.filter(|place| self.p.method(place.method).origin == Origin::Program)
    }

    /// The check that a failure at the current instruction counts for.
    fn site(&self, kind: CheckKind) -> Site {
        let place = self.places().next().unwrap_or(self.stack[0].place);
        let is_here = self.stack.last().is_some_and(|frame| frame.place == place);
        Site {
            place,
            kind: if is_here || kind == CheckKind::Assert { kind } else { CheckKind::Library },
        }
    }

    fn record_pass(&mut self, state: &State, condition: Term, site: Site) {
        if site.kind != CheckKind::Library {
            self.trace.checks.insert(site);
        }
        if self.subject.knowledge.may_never_pass(site) {
            self.record_if(state, condition, Event::Passes(site));
        }
    }
}
