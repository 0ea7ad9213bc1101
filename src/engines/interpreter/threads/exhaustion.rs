//! Where a thread may run out of memory or stack.
//!
//! A JVM may raise an error of its own anywhere (JVMS 6.3). If any thread could die at any point, no
//! join would promise a result and no lock an invariant. So the assumption `threads` lets such an error
//! strike only where the program catches it, recurses without a known bound, or makes a large array.

use crate::engines::interpreter::Interpreter;
use crate::engines::interpreter::control::Activation;
use crate::engines::interpreter::exceptions::Exits;
use crate::engines::interpreter::log::Cause;
use crate::engines::state::{Obj, Sort, State, Term};
use crate::semantics::exceptions::is_spontaneous;

/// In elements. The smallest heap that a JVM picks for itself holds an array of this length.
const LARGE_ARRAY: i128 = 1 << 22;

impl<'p> Interpreter<'p> {
    /// Whether the running method's handlers for everything only clean up, beside other threads. Those of a
    /// model, such as a future's, only pass the error on.
    pub fn only_cleans_up(&self, states: &[State]) -> bool {
        let names_throwable = || {
            let code = self.program.bytecode(self.call().method).and_then(|it| it.1.code.as_ref());
            code.is_none_or(|code| {
                code.handlers.iter().any(|it| it.catches.as_deref() == Some("java/lang/Throwable"))
            })
        };
        self.threads.is_some()
            && !states.iter().any(|state| self.is_alone(state))
            && (self.is_in_model() || !names_throwable())
    }

    /// The errors that strike at will in code that catches them do not count.
    pub(super) fn note_failed_initialization(&mut self, exits: &Exits) {
        let is_at_will = |&error: &Obj| {
            matches!(self.names.sort(error), Sort::Raised(_))
                && is_spontaneous(self.program, self.names.class(error))
        };
        let mut states = exits.thrown.iter().flat_map(|thrown| &thrown.states);
        if states.any(|state| !state.targets(state.result).iter().all(is_at_will)) {
            self.let_initialization_fail();
        }
    }

    /// Comes where the running code has a reason to run out of memory or stack. Says whether it does.
    fn runs_out(&mut self, state: &State) -> bool {
        let has_company = !self.is_alone(state);
        if self.threads.is_some()
            && self.is_initializing()
            && (has_company || self.call().catches_errors)
        {
            self.let_initialization_fail();
        }
        has_company
    }

    fn let_initialization_fail(&mut self) {
        let was_known = std::mem::replace(&mut self.threads_mut().may_fail_to_initialize, true);
        self.threads_mut().learn(!was_known);
    }

    /// Comes before a call that is summarised.
    pub fn overflow_stack(&mut self, state: &State, exits: &mut Exits) {
        if self.runs_out(state) {
            let error = self.program.jdk_class("java/lang/StackOverflowError");
            let overflow = self.with_raised(state.clone(), error, Cause::NONE);
            self.add_thrown(&mut exits.thrown, overflow, Cause::NONE);
        }
    }

    /// Comes before the program makes an array with these lengths.
    pub fn exhaust_memory(
        &mut self,
        activation: &mut Activation<'p>,
        state: &State,
        lengths: &[Term],
    ) {
        // A collection that grows has no bound either, so in the library only a sure size counts.
        let is_own = self.call().on_behalf_of.is_none();
        let ranges = lengths.iter().map(|&length| state.numbers.range(length));
        let sizes = ranges.map(|it| i128::from(if is_own { it.hi() } else { it.lo() }).max(1));
        if sizes.fold(1, i128::saturating_mul) > LARGE_ARRAY && self.runs_out(state) {
            let error = self.program.jdk_class("java/lang/OutOfMemoryError");
            self.raise_implicit(activation, state.clone(), error, Cause::NONE);
        }
    }
}
