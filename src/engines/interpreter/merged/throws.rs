//! How exceptions pass from units to their callers.
//!
//! A unit lists all that may leave it, whoever calls it. The objects are in the store by then, so
//! an exception that meets no handler passes through a caller without a state, and without another
//! analysis of that caller.

use smallvec::{SmallVec, smallvec};

use super::units::{ENTRY, UnitId};
use crate::engines::interpreter::Interpreter;
use crate::engines::interpreter::exceptions::Thrown;
use crate::engines::interpreter::log::Cause;
use crate::engines::state::{Obj, Reference, State, Targets};
use crate::semantics::exceptions::is_runtime_exception;

impl Interpreter<'_> {
    /// Lets the state's `result` leave the running unit.
    pub fn leave_unit(&mut self, mut state: State, cause: Cause) {
        let (result, names) = ([state.result], state.names.clone());
        if !self.is_refining() || self.merged.current != ENTRY {
            self.hand_over(&mut state, &result, false);
        }
        for exception in state.targets(state.result).iter().map(|&it| names.summary(it)) {
            assert!(
                cause != Cause::NONE
                    || !is_runtime_exception(self.program, self.thrown_class(exception)),
                "a RuntimeException that leaves a unit has a cause"
            );
            self.add_throw(self.merged.current, exception, cause);
        }
    }

    /// Makes the running unit a caller of `callee`, and throws from the states what a handler may see.
    pub fn throws_of(&mut self, callee: UnitId, states: &[State], thrown: &mut Vec<Thrown>) {
        let caller = self.merged.current;
        self.merged.units[callee].add_caller(caller);
        let mut handlers: SmallVec<[_; 4]> = SmallVec::new();
        for handler in self.stack.iter().flat_map(|call| call.handlers) {
            handlers.push(handler.catches);
            let guards = &mut self.merged.units[caller].guards;
            if !guards.contains(&handler.catches) {
                guards.push(handler.catches);
            }
        }
        let (mut groups, mut caught) = (Vec::new(), Vec::new());
        for (exception, cause) in self.merged.units[callee].throws.clone() {
            let class = self.names.class(exception);
            if handlers.iter().any(|&catches| self.must_catch(catches, exception)) {
                self.log.catch(class, cause);
                caught.push(exception);
            } else if self.merged.running().is_initialization()
                || handlers.iter().any(|&catches| self.may_catch(catches, exception))
            {
                groups.push((Targets::of(exception), cause));
            } else {
                self.add_throw(caller, exception, cause);
            }
        }
        // These share a state, as their causes are already on record.
        groups.extend((!caught.is_empty()).then(|| (caught.into_iter().collect(), Cause::NONE)));
        for (exceptions, cause) in groups {
            for mut state in states.iter().cloned() {
                state.result = state.new_reference(Reference::to(exceptions.clone()));
                self.add_thrown(thrown, state, cause);
            }
        }
    }

    pub fn add_throw(&mut self, id: UnitId, exception: Obj, cause: Cause) {
        let mut pending: SmallVec<[_; 4]> = smallvec![(id, exception, cause)];
        while let Some((id, exception, cause)) = pending.pop() {
            let (exception, cause) = self.pooled_throw(id, exception, cause);
            let throws = &mut self.merged.units[id].throws;
            let at = match throws.binary_search_by_key(&exception, |known| known.0) {
                Ok(at) => {
                    self.log.include(throws[at].1, cause);
                    continue;
                }
                Err(at) => at,
            };
            let own =
                if self.names.is_pool(exception) { Cause::NONE } else { self.log.open_cause() };
            throws.insert(at, (exception, own));
            self.log.include(own, cause);
            if self.has_outside() {
                self.note_leaving(id, exception, own);
            }
            for caller in self.merged.units[id].callers.clone() {
                let unit = &self.merged.units[caller];
                if unit.is_initialization()
                    || unit.guards.iter().any(|&catches| self.may_catch(catches, exception))
                {
                    self.merged.requeue([caller]);
                } else {
                    pending.push((caller, exception, own));
                }
            }
        }
    }
}
