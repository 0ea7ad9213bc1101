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

/// Exceptions on their way into callers that do not catch them, each with its cause in the callee.
type Passing = SmallVec<[(UnitId, Obj, Cause); 4]>;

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
        let is_new_caller = self.merged.units[callee].add_caller(caller);
        let mut handlers: SmallVec<[_; 4]> = SmallVec::new();
        for handler in self.stack.iter().flat_map(|call| call.handlers) {
            handlers.push(handler.catches);
            let guards = &mut self.merged.units[caller].guards;
            if !guards.contains(&handler.catches) {
                guards.push(handler.catches);
            }
        }
        // A known caller that catches nothing has been passed each exception as it came.
        if !is_new_caller && !self.merged.running().may_catch_any() {
            return;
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
            } else if self.is_guarded(caller, exception) {
                self.add_throw(caller, exception, cause);
            } else if is_new_caller {
                self.pass_on(smallvec![(caller, exception, cause)]);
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

    /// Whether the unit has to be analysed again if the exception leaves one of its callees.
    fn is_guarded(&self, id: UnitId, exception: Obj) -> bool {
        let unit = &self.merged.units[id];
        unit.is_initialization() || unit.guards.iter().any(|&it| self.may_catch(it, exception))
    }

    pub fn add_throw(&mut self, id: UnitId, exception: Obj, cause: Cause) {
        let mut passing = Passing::new();
        let (exception, cause) = self.pooled_throw(id, exception, cause);
        let own = self.cause_in(id, exception, &mut passing);
        self.log.include(own, cause);
        self.pass_on(passing);
    }

    /// Each exception takes this way from a callee to a caller only once.
    fn pass_on(&mut self, mut passing: Passing) {
        while let Some((id, exception, cause)) = passing.pop() {
            let (exception, cause) = self.pooled_throw(id, exception, cause);
            let own = self.cause_in(id, exception, &mut passing);
            self.log.include_once(own, cause);
        }
    }

    /// The cause under which the unit lists the exception. A new one is passing to its callers.
    fn cause_in(&mut self, id: UnitId, exception: Obj, passing: &mut Passing) -> Cause {
        let throws = &mut self.merged.units[id].throws;
        let at = match throws.binary_search_by_key(&exception, |known| known.0) {
            Ok(at) => return throws[at].1,
            Err(at) => at,
        };
        let own = if self.names.is_pool(exception) { Cause::NONE } else { self.log.open_cause() };
        throws.insert(at, (exception, own));
        if self.has_outside() {
            self.note_leaving(id, exception, own);
        }
        for at in 0..self.merged.units[id].callers.len() {
            let caller = self.merged.units[id].callers[at];
            match self.is_guarded(caller, exception) {
                true => self.merged.requeue([caller]),
                false => passing.push((caller, exception, own)),
            }
        }
        own
    }
}
