//! The abstract interpreter: runs the IR on bounded sets of abstract states, from the entry down.
//!
//! The result is the checks that were reached and those that may fail (`log`). `control` moves states
//! through blocks and loops, `partition` bounds their number, and `instructions` applies each
//! operation to them. `policy` is where the two analyses, `inlined` and `merged`, part ways.
//! A run ends at unknown code, unless it has an `outside` to stand for that code. For a
//! `library`, its clients are that outside. `threads` extends the inlined analysis to a program that starts some.
//!
//! Every state that it meets is included in the final invariant, and a loop or a summary ends only
//! when one more round adds nothing. So a check that never failed in a complete run cannot fail
//! (Cousot and Cousot, "Abstract Interpretation", 1977).

mod allocation;
mod array_ops;
mod blame;
mod calls;
mod checks;
mod control;
mod dispatch;
mod element_facts;
mod exceptions;
mod explain;
mod initialization;
mod inlined;
mod instance_tests;
mod instructions;
mod intrinsics;
mod keys;
pub mod library;
mod log;
mod memory;
mod merged;
mod messages;
mod outside;
mod partition;
mod plan;
mod plans;
mod policy;
mod printing;
mod settings;
mod suppression;
mod text_facts;
mod threads;

use std::cell::OnceCell;
use std::rc::Rc;

use inlined::Recursion;
use log::Log;
pub use log::{Observations, Ranges};
use merged::Units;
pub use plans::Plans;
use policy::Policy;
use rustc_hash::FxHashMap;
pub use settings::{Analysis, Settings};

use crate::engines::state::{Context, Names, Obj, Targets};
use crate::ground::domains::Thresholds;
use crate::ground::ir::{BlockId, ClassId, Handler, MethodId, Provenance};
use crate::ground::verdicts::{Goal, Place};
use crate::program::Program;

/// Reading the clock costs as much as a few steps. This many take well under a millisecond.
const STEPS_BETWEEN_CLOCK_READS: u64 = 2_000;

/// Why a run ended early. Such a run proves nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Timeout,
    Steps,
    Depth,
    Diverged,
    /// It met unknown code that it cannot go past.
    Unknown,
}

impl Stop {
    pub fn reason(self) -> &'static str {
        match self {
            Stop::Timeout => "the time limit expired",
            Stop::Steps | Stop::Diverged => "the analysis used up its budget of steps",
            Stop::Depth => "calls are nested too deeply",
            Stop::Unknown => "the analysis cannot go on past unknown code",
        }
    }
}

/// The result of work that a budget may cut short.
type Bounded<T> = Result<T, Stop>;

/// An active method.
struct Call<'p> {
    method: MethodId,
    /// The innermost call in program code, if this method is not program code itself.
    on_behalf_of: Option<Place>,
    /// Numbers the path of calls that led here.
    context: Context,
    block: BlockId,
    index: usize,
    provenance: Provenance,
    handlers: &'p [Handler],
    /// Whether a handler here or further out may catch an error that the JVM raises at will.
    catches_errors: bool,
    /// Whether a handler of this method has caught anything.
    has_caught: bool,
    /// The step count on entry.
    began: u64,
    arguments: calls::Fingerprint,
}

impl Call<'_> {
    fn program_place(&self) -> Option<Place> {
        self.on_behalf_of
            .is_none()
            .then_some(Place { method: self.method, provenance: self.provenance })
    }
}

struct Interpreter<'p> {
    program: &'p Program,
    goal: &'p Goal,
    settings: Settings,
    policy: &'static dyn Policy,
    plans: Plans<'p>,
    /// What runs first.
    entry: MethodId,
    assertions_enabled: Option<bool>,
    names: Rc<Names>,
    steps: u64,
    next_clock_read: u64,
    log: Log,
    stack: Vec<Call<'p>>,
    /// During a recursion, what callers that are not on the stack may catch.
    outer_catches: Vec<Option<ClassId>>,
    /// The number of enclosing loops and recursions, and of those that are seeking a fixpoint.
    loops: u32,
    fixpoints: u32,
    thresholds: Thresholds,
    contexts: FxHashMap<(Context, MethodId, BlockId, usize), Context>,
    singletons: FxHashMap<(Context, ClassId), Vec<Obj>>,
    /// For each class, the name of its statics, unless initializing it does nothing.
    statics: FxHashMap<ClassId, Option<Obj>>,
    instance_tests: instance_tests::InstanceTests,
    /// The names of the errors that the JVM raises at will.
    spontaneous_errors: OnceCell<Targets>,
    recursions: Vec<Recursion>,
    /// During a recursion, the singletons that existed before it.
    pinned: Option<Vec<Obj>>,
    merged: Units,
    outside: outside::Outside,
    threads: Option<Box<threads::Threads>>,
    clients: Option<Box<library::Clients<'p>>>,
    printing: printing::Printing,
    suppression: suppression::Suppression,
}

/// Covers every execution that has `-ea`, every one that has not, or for `None` both.
pub fn interpret(
    program: &Program,
    goal: &Goal,
    plans: Plans,
    settings: Settings,
    assertions_enabled: Option<bool>,
) -> Observations {
    let mut interpreter =
        Interpreter::new(program, goal, plans, settings, assertions_enabled, program.entry());
    let stop = interpreter.policy.solve(&mut interpreter).err();
    if let Some((class, place)) = interpreter.printing.printed(program) {
        let name = program.describe_class(class);
        let reason =
            format!("if {name} is not caught, a JVM prints it with the methods that it overrides");
        interpreter.open_world_at(place, &reason);
        interpreter.log.is_stuck |= !settings.follows_unknown_code;
    }
    interpreter.blame_held_exceptions();
    interpreter.blame_self_suppression();
    if interpreter.log.has_forked && stop.is_none() && !interpreter.log.is_stuck {
        program.library().assume("threads");
    }
    let stop = stop.or(interpreter.log.is_stuck.then_some(Stop::Unknown));
    Observations {
        stop,
        has_outside: settings.follows_unknown_code,
        is_costly: interpreter.is_costly_run(),
        is_outside_inert: interpreter.is_outside_inert(),
        ..interpreter.log.finish(program)
    }
}

impl<'p> Interpreter<'p> {
    fn new(
        program: &'p Program,
        goal: &'p Goal,
        plans: Plans<'p>,
        settings: Settings,
        assertions_enabled: Option<bool>,
        entry: MethodId,
    ) -> Self {
        let names = Names::new(program.jdk_class("java/lang/String"));
        Self {
            program,
            goal,
            settings,
            policy: match settings.analysis {
                Analysis::Inlined if settings.follows_threads => &threads::Threaded,
                Analysis::Inlined => &inlined::Inlined,
                Analysis::Merged => &merged::Merged,
            },
            plans,
            entry,
            assertions_enabled,
            names: Rc::new(names),
            steps: 0,
            next_clock_read: 0,
            log: Log::default(),
            stack: Vec::new(),
            outer_catches: Vec::new(),
            loops: 0,
            fixpoints: 0,
            thresholds: Thresholds::default(),
            contexts: FxHashMap::default(),
            singletons: FxHashMap::default(),
            statics: FxHashMap::default(),
            instance_tests: Default::default(),
            spontaneous_errors: OnceCell::new(),
            recursions: Vec::new(),
            pinned: None,
            merged: Units::default(),
            outside: outside::Outside::default(),
            threads: settings.follows_threads.then(Box::default),
            clients: None,
            printing: printing::Printing::default(),
            suppression: suppression::Suppression::default(),
        }
    }

    fn spend(&mut self, steps: usize) -> Bounded<()> {
        self.steps += steps as u64;
        if self.log.is_stuck {
            return Err(Stop::Unknown);
        }
        if self.steps >= self.next_clock_read {
            self.next_clock_read = self.steps + STEPS_BETWEEN_CLOCK_READS;
            if std::time::Instant::now() >= self.goal.deadline {
                return Err(Stop::Timeout);
            }
        }
        if self.steps > self.settings.steps { Err(Stop::Steps) } else { Ok(()) }
    }

    fn call(&self) -> &Call<'p> {
        self.stack.last().expect("code runs in a call")
    }

    /// The instruction of the program that is running, or that called what is running.
    fn place(&self) -> Place {
        match self.stack.last() {
            Some(call) => call
                .on_behalf_of
                .unwrap_or(Place { method: call.method, provenance: call.provenance }),
            None => self.merged.on_behalf_of().unwrap_or(Place::start_of(self.entry)),
        }
    }

    /// Numbers the running instruction in its calling context, from 1.
    fn context(&mut self) -> Context {
        let key = self.stack.last().map_or((0, self.entry, BlockId(0), usize::MAX), |call| {
            (call.context, call.method, call.block, call.index)
        });
        self.numbered_context(key)
    }

    /// Another context for the same instruction.
    fn variant(&mut self, site: Context, variant: usize) -> Context {
        self.numbered_context((site, self.entry, BlockId(u32::MAX), variant))
    }

    fn numbered_context(&mut self, key: (Context, MethodId, BlockId, usize)) -> Context {
        let next = self.contexts.len() as Context + 1;
        *self.contexts.entry(key).or_insert(next)
    }
}
