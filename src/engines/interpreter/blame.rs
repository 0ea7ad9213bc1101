//! Which check an exception counts for: the one that threw it first.
//!
//! An exception travels with its `Cause`. Once it is caught it is a value like any other, and may be
//! thrown again. So the handler writes the cause into the object, where the state has that object,
//! and in any case into a list of all that was caught of its class.

use super::Interpreter;
use super::log::{Cause, Failure};
use crate::engines::state::{Fact, Obj, Sort, State, Value};
use crate::ground::ir::ClassId;
use crate::ground::verdicts::{CheckKind, Site};
use crate::semantics::exceptions::is_runtime_exception;

/// Beyond this spread of numbers, widening has lost which causes they were.
const WIDEST_CAUSES: i64 = 4096;

impl Interpreter<'_> {
    /// Names the failure of the running instruction with an exception of this class.
    pub fn cause(
        &mut self,
        kind: CheckKind,
        class: ClassId,
        message: impl FnOnce(&Self) -> String,
    ) -> Cause {
        let is_program = self.call().on_behalf_of.is_none();
        let site =
            Site { place: self.place(), kind: if is_program { kind } else { CheckKind::Library } };
        self.log.known_cause(site, class).unwrap_or_else(|| {
            let message = if is_program { message(self) } else { self.library_message(class) };
            let failure = Failure {
                message,
                thrown: Some(self.program.class(class).name.to_string()),
                call_chain: self.call_chain(),
            };
            self.log.new_cause(site, class, failure)
        })
    }

    /// The state's `result` has been caught. An exception's last field holds the number of its cause,
    /// or zero if it was never thrown.
    pub fn note_first_cause(&mut self, state: &mut State, cause: Cause) {
        let objects = state.targets(state.result);
        for &object in objects.iter().filter(|_| cause != Cause::NONE) {
            let class = self.names.class(object);
            self.log.catch(class, cause);
            if state.heap.contains(object) && is_runtime_exception(self.program, class) {
                let slot = self.program.instance_fields(class).len();
                state.write_field(object, slot, Value::int(cause.0.into()), objects.len() == 1);
            }
        }
    }

    /// The cause of the running `throw` of a `RuntimeException`.
    pub fn cause_of_throw(&mut self, state: &State, object: Obj) -> Cause {
        let class = self.names.class(object);
        let own =
            |this: &mut Self| this.cause(CheckKind::Throw, class, |it| it.throw_message(class));
        let noted = state.heap.get(object).and_then(|it| state.fact_of(it.fields.last()?));
        match (self.names.sort(object), noted.as_deref()) {
            (Sort::Raised(0), _) => self.log.caught(class),
            (Sort::Raised(cause), _) => Cause(cause),
            (_, Some(Fact::Int(numbers, _)))
                if numbers.lo() >= 0
                    && numbers.hi() < numbers.lo().saturating_add(WIDEST_CAUSES) =>
            {
                let known = numbers.lo()..=numbers.hi().min(self.log.latest_cause().0.into());
                known.filter(|&number| numbers.contains(number)).fold(Cause::NONE, |all, number| {
                    let one = if number == 0 { own(self) } else { Cause(number as u32) };
                    self.log.either(one, all)
                })
            }
            _ => {
                let (own, earlier) = (own(self), self.log.caught(class));
                self.log.either(own, earlier)
            }
        }
    }
}
