//! The abstract interpreter: runs the IR on bounded sets of abstract states, from the entry down.
//!
//! Every state that it meets is included in the final invariant, and a loop or a summary ends only
//! when one more round adds nothing. So a check that never failed in a complete run cannot fail.

mod allocation;
mod array_ops;
mod calls;
mod checks;
mod control;
mod exceptions;
mod explain;
mod initialization;
mod instructions;
mod intrinsics;
mod log;
mod memory;
mod merged;
mod messages;
mod order;
mod partition;
mod plan;
mod plans;
mod printing;
mod recursion;
mod settings;
mod store;
mod unit_throws;
mod units;

use std::rc::Rc;

use log::Log;
pub use log::{Observations, Ranges};
pub use order::{Element, weak_topological_order};
pub use plans::Plans;
use recursion::Recursion;
use rustc_hash::FxHashMap;
pub use settings::Settings;
use units::Merged;

use crate::engines::state::{Names, Obj, Site, State};
use crate::ground::domains::Thresholds;
use crate::ground::ir::{BlockId, ClassId, Handler, MethodId, Provenance};
use crate::ground::verdicts::{Goal, Place};
use crate::program::Program;

const STEPS_BETWEEN_CLOCK_READS: u64 = 2_000;

/// Why a run ended early. Such a run proves nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Timeout,
    Steps,
    Depth,
    Diverged,
}

type Outcome<T> = Result<T, Stop>;

/// An active method.
struct Call<'p> {
    method: MethodId,
    /// The innermost call in program code, if this method is not program code itself.
    on_behalf_of: Option<Place>,
    /// Numbers the path of calls that led here.
    context: Site,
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
    plans: Plans<'p>,
    assertions_enabled: bool,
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
    sites: FxHashMap<(Site, MethodId, BlockId, usize), Site>,
    singletons: FxHashMap<(Site, ClassId), Vec<Obj>>,
    /// For each class, the name of its statics, unless initializing it does nothing.
    statics: FxHashMap<ClassId, Option<Obj>>,
    recursions: Vec<Recursion>,
    /// During a recursion, the singletons that existed before it.
    pinned: Option<Vec<Obj>>,
    merged: Merged,
    printing: printing::Printing,
}

/// Covers every execution that has `-ea`, or every one that has not.
pub fn interpret(
    program: &Program,
    goal: &Goal,
    plans: Plans,
    settings: Settings,
    assertions_enabled: bool,
) -> Observations {
    let names =
        Names::new(program.jdk_class("java/lang/String"), program.jdk_class("java/lang/Object"));
    let mut interpreter = Interpreter {
        program,
        goal,
        settings,
        plans,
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
        sites: FxHashMap::default(),
        singletons: FxHashMap::default(),
        statics: FxHashMap::default(),
        recursions: Vec::new(),
        pinned: None,
        merged: Merged::default(),
        printing: printing::Printing::default(),
    };
    let stop = if settings.merges_contexts {
        interpreter.solve_merged()
    } else {
        interpreter.solve_inlined()
    }
    .err();
    if let Some((class, place)) = interpreter.printing.printed(program) {
        let name = program.describe_class(class);
        let reason =
            format!("if {name} is not caught, a JVM prints it with the methods that it overrides");
        interpreter.open_world_at(place, &reason);
    }
    Observations { stop, ..interpreter.log.finish(program) }
}

impl<'p> Interpreter<'p> {
    fn solve_inlined(&mut self) -> Outcome<()> {
        let start = State::new(Rc::clone(&self.names));
        let exits = self.inline(self.program.entry(), vec![(start, calls::Arguments::new())], 0)?;
        exits.thrown.iter().for_each(|thrown| self.escape(&thrown.classes, thrown.cause));
        Ok(())
    }

    fn spend(&mut self, steps: usize) -> Outcome<()> {
        self.steps += steps as u64;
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
            None => self.merged.on_behalf_of().unwrap_or(Place::start_of(self.program.entry())),
        }
    }

    /// Numbers the running instruction in its calling context, from 1.
    fn site(&mut self) -> Site {
        let key =
            self.stack.last().map_or((0, self.program.entry(), BlockId(0), usize::MAX), |call| {
                (call.context, call.method, call.block, call.index)
            });
        self.numbered_site(key)
    }

    /// Another site for the same instruction.
    fn variant(&mut self, site: Site, variant: usize) -> Site {
        self.numbered_site((site, self.program.entry(), BlockId(u32::MAX), variant))
    }

    fn numbered_site(&mut self, key: (Site, MethodId, BlockId, usize)) -> Site {
        let next = self.sites.len() as Site + 1;
        *self.sites.entry(key).or_insert(next)
    }
}
