//! The *outside*: one stand-in for all unknown code, in a merged run that goes on past it (Ali and
//! Lhoták, "Averroes: Whole-Program Analysis without the Whole Program", ECOOP 2013).
//!
//! The outside *owns* each object that reaches it. It may keep that object, return it from any call,
//! change what the access rules let it change, and call it back, on any thread once it has threads.
//!
//! | module | job |
//! |---|---|
//! | `calls` | a use of unknown code, and a model that gives up |
//! | `pools` | the values that come from the outside |
//! | `ownership` | what the outside holds, and what it does to that |
//! | `races` | the cells that threads share |
//! | `callbacks` | the program's code that the outside runs |
//! | `reach` | which members unknown code can name, given its `Powers` |
//! | `trusted` | what trusted code names |
//! | `shortcuts` | what a costly run gives away |
//!
//! All of this only grows. Each growth is a `Task`, which queues the units that it concerns, so the
//! run ends only when the program and the outside agree.

mod callbacks;
mod calls;
mod ownership;
mod pools;
mod races;
mod reach;
mod shortcuts;
mod trusted;

use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

pub use self::callbacks::Callback;
pub use self::calls::Use;
pub use self::ownership::LOST;
pub use self::races::Access;
use super::Interpreter;
use super::log::Failure;
use super::merged::{CellKey, UnitId};
use crate::engines::state::{Context, Obj, Targets};
use crate::ground::ir::{ClassId, MethodId};
use crate::ground::verdicts::{CheckKind, Place, Site};
use crate::semantics::powers::Powers;

enum Task {
    /// The outside has been given the object.
    Own(Obj),
    /// Something about the cell has changed.
    Settle(CellKey),
    /// The outside calls the method.
    Call(MethodId),
}

/// Objects, and the units that have relied on there being no more.
#[derive(Default)]
struct Members {
    objects: Vec<Obj>,
    readers: FxHashSet<UnitId>,
}

#[derive(Default)]
pub struct Outside {
    tasks: Vec<Task>,
    powers: Powers,
    /// Whether the powers or the names below have grown since they were last applied.
    reaches_further: bool,
    /// The names that reflection has looked up.
    methods: BTreeSet<String>,
    fields: BTreeSet<String>,
    /// The top-level classes whose nests have a member that is unknown code.
    open_nests: BTreeSet<String>,
    class_names: Option<Arc<[String]>>,
    /// Whether any unknown code that is not trusted may run.
    has_untrusted_code: bool,
    /// Whether a `RuntimeException` may leave a callback.
    has_throwing_callbacks: bool,
    /// Whether it runs code of the program, or takes the place of a model.
    interferes: bool,
    /// Whether trusted code throws exceptions that it has not made or caught itself.
    throws_what_it_holds: bool,
    /// Whether trusted code is missing, so that what it does with a `Class` cannot be seen.
    has_missing_trusted_code: bool,
    /// The program's classes whose `Class` it holds, and whether it has made up instances of each.
    known_classes: FxHashMap<ClassId, bool>,
    /// Whether the program throws an exception that it had from the outside.
    is_rethrown_from: bool,

    holders: FxHashMap<Obj, ownership::Holder>,
    cells: FxHashMap<CellKey, races::Exposure>,
    /// By each of their supertypes, the owned objects that have code of the program.
    members: FxHashMap<ClassId, Members>,
    adopted: FxHashSet<ClassId>,
    /// The classes of the exceptions that it was handed, and so may throw.
    held_exceptions: BTreeSet<ClassId>,
    /// Where the JDK's initializers make objects, which are as much the outside's as the program's.
    jdk_globals: FxHashSet<Context>,
    pools: FxHashMap<ClassId, Targets>,

    called: FxHashSet<MethodId>,
    /// The program's instance methods that it calls on any receiver.
    selectors: FxHashSet<MethodId>,
    /// Where each lambda is made. That place answers for what fails in its adapter.
    lambdas: FxHashMap<ClassId, Place>,
    made_in_initializers: FxHashSet<ClassId>,
    /// Whether a callback may run before the entry's class is initialized.
    pub calls_back_early: bool,

    /// Why the running model cannot follow the JDK.
    pub given_up: Option<Arc<str>>,
    /// Whether a cell that was used since this was last cleared may change at any time.
    pub met_unstable_cell: bool,
}

impl Interpreter<'_> {
    /// Whether the run goes on past unknown code.
    pub fn has_outside(&self) -> bool {
        self.settings.follows_unknown_code
    }

    /// Works out the consequences of all that the outside has gained.
    pub fn let_outside_act(&mut self) {
        loop {
            self.steps += 1;
            match self.outside.tasks.pop() {
                Some(Task::Own(object)) => self.hold(object),
                Some(Task::Settle(cell)) => self.settle(cell),
                Some(Task::Call(method)) => self.begin_callback(method),
                None if !std::mem::take(&mut self.outside.reaches_further) => return,
                None if self.has_clients() => self.open_to_clients(),
                None => self.apply_powers(),
            }
        }
    }

    /// Whether its calls do no more to the program than return some value or throw.
    pub fn is_outside_inert(&self) -> bool {
        let Outside { interferes, held_exceptions, powers, .. } = &self.outside;
        self.has_outside()
            && !interferes
            && held_exceptions.is_empty()
            && !powers.intersects(Powers::IMPLEMENTS | Powers::ASSERTIONS)
            && !self.reads_what_outside_writes()
    }

    /// A check also fails if its exception is caught, handed over, and thrown again from there.
    pub fn blame_held_exceptions(&mut self) {
        let Outside { has_untrusted_code, is_rethrown_from, throws_what_it_holds, .. } =
            self.outside;
        // The exception may be one that no check has thrown yet.
        if let Some(&class) = self
            .outside
            .held_exceptions
            .first()
            .filter(|_| throws_what_it_holds && !has_untrusted_code)
        {
            let name = self.program.describe_class(class);
            let message = format!("trusted code may throw the {name} that it is given");
            let site =
                Site { place: Place::start_of(self.program.entry()), kind: CheckKind::Throw };
            self.log.certain.insert(site, Failure { message, ..Failure::default() });
        }
        // The parts of the JDK that have no powers throw only exceptions of their own.
        let may_rethrow = has_untrusted_code && !self.outside.powers.is_empty();
        if may_rethrow || is_rethrown_from || throws_what_it_holds {
            for class in std::mem::take(&mut self.outside.held_exceptions) {
                let cause = self.log.caught(class);
                self.log.escape(cause);
            }
        }
    }
}
