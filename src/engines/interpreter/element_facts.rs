//! Keeps what a test has shown about an object's field when the object goes into a collection.
//!
//! A load that may fail a `Test` makes that a candidate. When a model stores the object, the candidates
//! that hold by then become marks on it, and a later load through a marked reference passes them.
//! Only the inlined analysis does this, since it sees every write in order.

use super::Interpreter;
use super::memory::slot_of;
use super::settings::Analysis;
use crate::engines::state::{Cell, Key, Mark, Marks, State, Term, Test, Value};
use crate::ground::ir::{Comparison, FieldId, Kind};
use crate::linking::Origin;

const TESTS: [Test; 4] = [Test::Present, Test::NonEmpty, Test::Natural, Test::NonZero];

impl Interpreter<'_> {
    /// Comes after a load of the field through a reference with these marks.
    pub fn apply_marks(
        &mut self,
        state: &mut State,
        marks: Marks,
        field: FieldId,
        value: Value,
    ) -> Option<()> {
        let declared = self.program.field(field);
        if self.settings.analysis != Analysis::Inlined
            || value.symbol().is_none()
            || declared.is_static
            || self.program.class(declared.class).origin != Origin::Program
        {
            return Some(());
        }
        for test in TESTS {
            let mark = Mark::Field(field, test);
            if marks != 0 && marks & self.names.marks_where(|known| known == mark) != 0 {
                self.assume_test(state, test, declared.kind, value)?;
            } else if passes(state, test, value) == Some(false) {
                self.names.number_mark(mark);
            }
        }
        Some(())
    }

    /// The value to store in its place.
    pub fn with_field_marks(&self, state: &mut State, object: Value) -> Value {
        let candidates = self.names.marks_where(|mark| matches!(mark, Mark::Field(..)));
        if candidates == 0 || !matches!(object, Value::Object(_) | Value::Ref(_)) {
            return object;
        }
        let (holder, mut marks) = (state.simplified(object), 0);
        for (mark, bit) in self.names.listed_marks(candidates & !state.marks(object)) {
            let Mark::Field(field, test) = mark else { continue };
            let (field, targets) = (self.program.field(field), state.targets(holder));
            if targets.is_empty() || !targets.iter().all(|&target| self.has_field(target, field)) {
                continue;
            }
            let slot = slot_of(field);
            let holds = |value| passes(state, test, value) == Some(true);
            let holds_in = |&target| {
                let cell = state.heap.get(target).map(|known| &known.fields[slot]);
                matches!(cell, Some(&Cell::One(value)) if holds(value))
            };
            if state.memo.get(Key::Field(slot as u32), [holder, Value::Dead]).is_some_and(holds)
                || targets.iter().all(holds_in)
            {
                marks |= bit;
            }
        }
        state.marked(object, marks)
    }

    /// Comes before a write of the field.
    pub fn drop_field_marks(&self, state: &mut State, object: Value, field: FieldId) {
        let marks =
            self.names.marks_where(|mark| matches!(mark, Mark::Field(it, _) if it == field));
        if marks != 0 {
            state.unmark(marks, Some(&state.targets(object)));
        }
    }

    fn assume_test(
        &mut self,
        state: &mut State,
        test: Test,
        kind: Kind,
        value: Value,
    ) -> Option<()> {
        match test {
            Test::Present => state.narrow(value, false, |_| true),
            // Null has no length to speak of.
            Test::NonEmpty if state.reference(value).nullable => Some(()),
            Test::NonEmpty => {
                let length = self.length(state, value)?;
                state.assume_int(length, Comparison::Gt, Term::ZERO)
            }
            Test::Natural => state.assume(Comparison::Ge, false, kind, value, Value::int(0)),
            Test::NonZero => state.assume(Comparison::Ne, false, kind, value, Value::int(0)),
        }
    }
}

/// Whether the value surely passes, or nothing if the test is not for its kind.
fn passes(state: &State, test: Test, value: Value) -> Option<bool> {
    match (test, value) {
        (Test::Natural, Value::Int(term)) => Some(state.numbers.range(term).lo() >= 0),
        (Test::NonZero, Value::Int(term)) => Some(!state.numbers.range(term).contains(0)),
        (Test::Present, Value::Null | Value::Object(_) | Value::Ref(_)) => {
            Some(!state.reference(value).nullable)
        }
        (Test::NonEmpty, Value::Object(_) | Value::Ref(_)) => {
            let reference = state.reference(value);
            let are_strings = reference.targets.iter().all(|&it| state.names.is_string(it));
            state.string_lengths(&reference).filter(|_| are_strings).map(|lengths| lengths.lo() > 0)
        }
        _ => None,
    }
}
