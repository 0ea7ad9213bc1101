//! Finds the state that the class path gives to threads of its own. A proof follows one thread, and
//! such a thread runs beside it however the caller behaves.
//!
//! A thread is taken to run all that the class which starts it can lead to.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::reach::Reach;
use super::world::World;
use crate::ground::ir::{FieldId, MethodId};
use crate::ground::verdicts::Place;
use crate::program::Program;

/// The methods that leave code to a thread which may outlive the call, by how their class and name begin.
const STARTERS: [(&str, &[&str]); 5] = [
    ("java/lang/Thread", &["start"]),
    ("java/lang/Runtime", &["addShutdownHook"]),
    ("java/lang/ref/Cleaner", &["register"]),
    ("java/util/Timer", &["schedule"]),
    ("java/util/concurrent/", &["execute", "submit", "schedule", "invoke", "fork"]),
];

/// `resolve` gives the JDK's method that a call of this name runs, if any.
pub fn starts_thread(p: &Program, name: &str, resolve: impl Fn() -> Option<MethodId>) -> bool {
    let is_in =
        |prefix| resolve().is_some_and(|it| p.class(p.method(it).class).name.starts_with(prefix));
    name.ends_with("Async") && is_in("java/")
        || STARTERS
            .iter()
            .any(|(owner, names)| names.iter().any(|it| name.starts_with(it)) && is_in(owner))
}

impl World<'_> {
    /// Why this code may not be alone with the fields that it uses.
    pub fn rival_of(&self, reach: &Reach) -> Option<String> {
        let contested = self.contested();
        let mut used = reach.read.iter().chain(&reach.written);
        let (&field, &start) = used.find_map(|it| contested.get_key_value(it))?;
        Some(format!(
            "the thread that starts at {} may change the field {} or its object, and contracts are single-threaded",
            self.p.locate(start),
            self.p.field(field).name
        ))
    }

    /// Each with a place that starts the thread.
    fn contested(&self) -> &FxHashMap<FieldId, Place> {
        let p = self.p;
        self.memos.contested.get_or_init(|| {
            let mut contested = FxHashMap::default();
            for &start in self.thread_starts().iter().unique_by(|it| p.method(it.method).class) {
                let class = p.method(start.method).class;
                let roots =
                    p.declared_methods(class).into_iter().filter(|&it| p.bytecode(it).is_some());
                let reach = self.explore_with_callbacks(class, &[], roots.collect());
                let written = reach.written.iter().filter(|&&it| !p.field(it).is_final);
                // The state of an array or of an object of the JDK lies in no field of the class path.
                let holders = reach.read.iter().filter(|&&it| {
                    let held = self.class_of(&p.field(it).descriptor);
                    held.is_some_and(|it| !self.is_own(it) && !self.is_value(it))
                        && !self.is_constant(it)
                });
                for &field in written.chain(holders).filter(|&&it| self.is_own(p.field(it).class)) {
                    contested.entry(field).or_insert(start);
                }
            }
            contested
        })
    }
}
