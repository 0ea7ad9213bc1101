//! `Mode::Client`: runs what a client of a library does, and lists what its last call may throw.
//!
//! This mode runs in the analyzer, on the program that its threads share. So it depends on no id, and
//! ends at the limit of its `Terms`. It leaves out the JVM's own errors, which no call can show.

use std::collections::BTreeSet;

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use super::calls::add_initialization;
use super::state::{CULPRIT, RESULT, State};
use super::{Event, Executor, Ignorance, Loops, Mode, Setup};
use crate::engines::solver::terms::{FALSE, TRUE, Term, Terms};
use crate::ground::ir::{Body, ClassId, MethodId, Provenance};
use crate::ground::verdicts::Site;
use crate::linking::{OBJECT, Origin};
use crate::program::Program;
use crate::semantics::exceptions::is_runtime_exception;

/// A step takes about as long as so many looks at a term.
const EFFORT_OF_STEP: u64 = 20;
/// Frames and terms are walked recursively, on the analyzer's stack.
const MAX_FRAMES: usize = 200;
const MAX_TERMS: u32 = 50_000;
/// The exact executor runs no call that makes far longer arrays or strings.
const MAX_LENGTH: i32 = 1 << 16;

/// The methods that initialize classes. All runs share them, since a program never frees one.
#[derive(Default)]
pub struct Initializations(Mutex<FxHashMap<ClassId, MethodId>>);

impl Initializations {
    pub(super) fn of(&self, p: &Program, class: ClassId) -> MethodId {
        // A lambda's class would list the method among its own, where other searches could see it.
        let add = || add_initialization(p, class, p.jdk_class(OBJECT));
        *self.0.lock().entry(class).or_insert_with(add)
    }
}

/// A `RuntimeException` that leaves the last call under a condition.
#[derive(Clone, Copy)]
pub struct Escape {
    pub site: Site,
    pub thrown: ClassId,
    pub condition: Term,
}

pub struct ClientTrace {
    /// One for each site and class, in the order in which they were met.
    pub escapes: Vec<Escape>,
    /// The methods of the class path that have run, in no order.
    pub methods: Vec<MethodId>,
    pub reach: Reach,
}

/// How far symbolic execution got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// An initializer before the last call used up the effort.
    Initializer,
    /// No run got to the last call.
    Setup,
    /// The last call used up the effort.
    Exhausted,
    /// A greater bound would follow more.
    Bound,
    End,
}

pub(super) struct Client<'a> {
    pub initializations: &'a Initializations,
    last_call: Provenance,
    has_begun: bool,
    /// Whether an initializer was running when the effort was used up.
    was_initializing: bool,
    escapes: Vec<Escape>,
    /// That the first `events` make nothing too long.
    is_modest: Term,
    events: usize,
    /// Those that count in the effort so far.
    steps: u64,
}

/// Runs the body as that of `entry`. The instruction of its last call has its own provenance.
pub fn execute_client(
    (program, initializations): (&Program, &Initializations),
    (entry, body, last_call): (MethodId, &Body, Provenance),
    t: &Terms,
    args: &[Term],
    bound: u32,
) -> ClientTrace {
    let setup = Setup { program, entry, knowledge: &Ignorance, mode: Mode::Client };
    let mut executor = Executor::new(setup, t, Loops::Unroll(bound), TRUE, BTreeSet::new());
    let (has_begun, was_initializing, escapes, events, steps) = Default::default();
    executor.client = Some(Client {
        initializations,
        last_call,
        has_begun,
        was_initializing,
        escapes,
        is_modest: TRUE,
        events,
        steps,
    });
    executor.run_body(entry, body, args, State::default(), false);
    let Executor { client, orders, trace, .. } = executor;
    let methods = orders.into_keys().filter(|&it| program.method(it).origin == Origin::Program);
    let Client { has_begun, was_initializing, escapes, .. } = client.expect("it was set above");
    let is_cut = trace.events.iter().any(|(_, event)| matches!(event, Event::Cut));
    let reach = match (has_begun, trace.exhausted, is_cut) {
        (false, true, _) if was_initializing => Reach::Initializer,
        (false, true, _) | (false, _, false) => Reach::Setup,
        (_, true, _) => Reach::Exhausted,
        (_, _, true) => Reach::Bound,
        _ => Reach::End,
    };
    ClientTrace { escapes, methods: methods.collect(), reach }
}

impl Executor<'_> {
    /// Is asked before each block, and notes the progress too.
    pub(super) fn is_client_exhausted(&mut self) -> bool {
        let Some(client) = &mut self.client else { return false };
        self.t.spend(EFFORT_OF_STEP * (self.steps - client.steps));
        client.steps = self.steps;
        if let [entry, callee] = &self.stack[..] {
            client.has_begun |=
                entry.place.provenance == client.last_call && !callee.is_initializer;
        }
        let is_exhausted =
            self.t.is_overspent() || self.stack.len() > MAX_FRAMES || self.t.next().0 > MAX_TERMS;
        client.was_initializing |= is_exhausted && self.stack.iter().any(|it| it.is_initializer);
        is_exhausted
    }

    pub(super) fn escape_to_client(&mut self, state: &State) -> Option<()> {
        let (p, t, exception, culprit) = (self.p, self.t, state.get(RESULT), state.get(CULPRIT));
        let client = self.client.as_mut()?;
        let is_initializing = self.stack.iter().any(|frame| frame.is_initializer);
        if self.stack.first()?.place.provenance != client.last_call || is_initializing {
            return None;
        }
        for (condition, event) in &self.trace.events[client.events..] {
            if let Event::Allocates(length) = *event {
                let is_short = t.implies(*condition, t.le(length, t.int(MAX_LENGTH)));
                client.is_modest = t.and(client.is_modest, is_short);
            }
        }
        client.events = self.trace.events.len();
        let reached = t.and(state.path.condition(), client.is_modest);
        let mut classes = self.classes(state, exception);
        classes.retain(|&it| is_runtime_exception(p, it));
        for thrown in classes {
            let is_thrown = t.and(reached, self.has_class(state, exception, |it| it == thrown));
            for number in t.leaves(culprit) {
                let at = t.as_integer(number).and_then(|it| usize::try_from(it - 1).ok());
                let condition = t.and(is_thrown, t.eq(culprit, number));
                let Some(at) = at.filter(|_| condition != FALSE) else { continue };
                let (site, escapes) = (self.trace.culprits[at], &mut self.client.as_mut()?.escapes);
                match escapes.iter_mut().find(|it| (it.site, it.thrown) == (site, thrown)) {
                    Some(known) => known.condition = t.or(known.condition, condition),
                    None => escapes.push(Escape { site, thrown, condition }),
                }
            }
        }
        Some(())
    }
}
