//! Answers the models' question whether an object is contested.
//!
//! A concurrent collection is walked exactly, and without a guard, until it is known to be contested. What
//! a run has learnt from such a walk looks like a race. So the analysis then starts afresh, and this time
//! gives the answer "yes" from the start. That answer is always sound.

use rustc_hash::FxHashSet;

use super::Threads;
use crate::engines::interpreter::Interpreter;
use crate::engines::state::{Obj, State, Value};

/// Both sets hold homes.
#[derive(Default)]
pub struct Looseness {
    /// Those for which the answer has been "no".
    denied: FxHashSet<Obj>,
    granted: FxHashSet<Obj>,
    /// Whether the run has stopped at a race inside a model.
    pub has_met_race: bool,
}

impl Threads {
    fn has_contest(&self, home: Obj) -> bool {
        self.footprints.contested.range((home, 0)..=(home, usize::MAX)).next().is_some()
    }

    /// Forgets all that was learnt, if an answer may be the cause of a race. Returns whether it did.
    pub(super) fn start_afresh(&mut self) -> bool {
        let Looseness { denied, granted, has_met_race } = &self.looseness;
        if !has_met_race || denied.is_empty() {
            return false;
        }
        // The race may be on a part of the object, such as its array.
        let knows_which = denied.iter().any(|&home| self.has_contest(home));
        let blamed = denied.iter().filter(|&&home| !knows_which || self.has_contest(home));
        let granted = granted.iter().chain(blamed).copied().collect();
        *self =
            Self { looseness: Looseness { granted, ..Looseness::default() }, ..Self::default() };
        true
    }
}

impl Interpreter<'_> {
    pub(super) fn is_contested(&mut self, state: &State, object: Value) -> bool {
        if self.is_alone(state) {
            return false;
        }
        let homes: Vec<Obj> = state.targets(object).iter().map(|&it| self.home(it)).collect();
        let threads = self.threads_mut();
        let is_loose =
            |&home: &Obj| threads.looseness.granted.contains(&home) || threads.has_contest(home);
        let answer = homes.iter().any(is_loose);
        if !answer {
            threads.looseness.denied.extend(homes);
        }
        answer
    }
}
