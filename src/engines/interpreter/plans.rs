//! The plans of the methods reached, shared by all runs. In a large program, other threads make
//! them, and the bodies that they need, while the analysis is busy.

use std::cell::OnceCell;
use std::ops::Range;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{OnceLock, mpsc};
use std::thread;

use super::plan::Plan;
use crate::ground::ir::MethodId;
use crate::ground::verdicts::Goal;
use crate::linking::Origin;
use crate::program::{Program, memo_at};

#[derive(Clone, Copy)]
pub struct Plans<'p> {
    table: &'p Table<'p>,
    /// Is told of each method once, after it has been declared.
    announce: &'p dyn Fn(Range<u32>),
}

struct Table<'p> {
    program: &'p Program,
    explained_file: Option<&'p str>,
    plans: &'p PlanTable,
}

/// By the `Program::position` of each method.
pub type PlanTable = boxcar::Vec<OnceLock<Plan>>;

impl<'p> Plans<'p> {
    pub fn scope<T>(program: &Program, goal: &Goal, analyse: impl FnOnce(Plans) -> T) -> T {
        Self::scope_over(&PlanTable::default(), program, goal, analyse)
    }

    /// For a thread that shares the table with others, which keep all cores busy.
    pub fn within<T>(plans: &PlanTable, program: &Program, analyse: impl FnOnce(Plans) -> T) -> T {
        analyse(Plans { table: &Table { program, explained_file: None, plans }, announce: &drop })
    }

    pub fn scope_over<T>(
        plans: &PlanTable,
        program: &Program,
        goal: &Goal,
        analyse: impl FnOnce(Plans) -> T,
    ) -> T {
        let explained_file =
            goal.explain.as_ref().and_then(|(path, _)| Path::new(path).file_name()?.to_str());
        let table = &Table { program, explained_file, plans };
        let is_over = &AtomicBool::new(false);
        let is_wanted = move || !is_over.load(Ordering::Relaxed);
        thread::scope(|scope| {
            let start = |pool| {
                let (sender, receiver) = mpsc::channel();
                let help = move || {
                    for ids in receiver.iter().take_while(|_| is_wanted()) {
                        program.prepare_ahead(&pool, ids, is_wanted, |id| _ = table.plan(id));
                    }
                };
                // Without the thread, the analysis does the work itself.
                let _ = thread::Builder::new().spawn_scoped(scope, help);
                sender
            };
            let sender = OnceCell::new();
            let announce = |ids| {
                if sender.get().is_none()
                    && let Some(pool) = program.start_helpers()
                {
                    sender.get_or_init(|| start(pool));
                }
                if let Some(sender) = sender.get() {
                    let _ = sender.send(ids);
                }
            };
            let result = analyse(Plans { table, announce: &announce });
            is_over.store(true, Ordering::Relaxed);
            result
        })
    }

    pub fn of(self, method: MethodId) -> &'p Plan {
        self.catch_up();
        self.table.plan(method)
    }

    /// Lets the helpers begin on the methods that have been declared since the last call.
    pub fn catch_up(self) {
        let declared = self.table.plans.count() as u32..self.table.program.method_count();
        if !declared.is_empty() && !self.table.program.is_rewritten() {
            declared.clone().for_each(|_| _ = self.table.plans.push(OnceLock::new()));
            (self.announce)(declared);
        }
    }

    pub fn is_explained(self, method: MethodId) -> bool {
        self.table.is_explained(method)
    }
}

impl Table<'_> {
    fn plan(&self, method: MethodId) -> &Plan {
        let slot = memo_at(self.plans, self.program.position(method));
        slot.get().unwrap_or_else(|| {
            let body = self.program.body(method);
            slot.get_or_init(|| Plan::new(body, self.is_explained(method)))
        })
    }

    fn is_explained(&self, method: MethodId) -> bool {
        let method = self.program.method(method);
        self.explained_file.is_some()
            && method.origin == Origin::Program
            && self.program.class(method.class).source_file.as_deref() == self.explained_file
    }
}
