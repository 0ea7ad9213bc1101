//! Answers the questions by which a model chooses between its exact and its loose form.
//!
//! `Threads.java` states them. A loose form allows all that the exact one does, so "yes" is always sound.

use crate::engines::interpreter::Interpreter;
use crate::engines::state::{Obj, State, Value};

impl Interpreter<'_> {
    pub(super) fn may_be_shared(&self, state: &State, object: Value) -> bool {
        !self.is_alone(state) && state.targets(object).iter().any(|&it| !self.is_private(state, it))
    }

    /// An early round may not know yet, so the exact form must be free of races too.
    pub(super) fn is_contested(&self, state: &State, object: Value) -> bool {
        let has_contest = |home: Obj| {
            self.threads()
                .footprints
                .contested
                .range((home, 0)..=(home, usize::MAX))
                .next()
                .is_some()
        };
        !self.is_alone(state) && state.targets(object).iter().any(|&it| has_contest(self.home(it)))
    }

    pub(super) fn is_guarding(&self, state: &State) -> bool {
        let company = state.company();
        !(company.held.is_empty()
            && company.unreleased.is_empty()
            && self.threads().atomic_steps.is_empty())
    }
}
