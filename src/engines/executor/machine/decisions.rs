//! Tests, and what happens when the run does not know their outcome.
//!
//! An undecided test takes one outcome, and the trace records that choice. A failure counts only
//! once every combination of choices has shown it: see `confirmation`. Past unknown code nothing is
//! certain anyway, so there the search varies the outcome like an input.

use super::{Ending, Machine, Range, Step, Stop, inconclusive, misuse};
use crate::engines::executor::guide::{Operands, Test};
use crate::engines::executor::heap::{Identity, Object, Value};
use crate::ground::domains::{Floats, Ints};
use crate::ground::ir::{Comparison, Condition, Edge, Kind};
use crate::ground::verdicts::CheckKind;
use crate::semantics::identity::may_be_one_object;

/// A run with more has too many ways for all to be tried.
const MAX_CHOICES: usize = 256;
/// An opaque index or length is tried value by value up to this many.
const MAX_PINNED_VALUES: u128 = 32;

/// A comparison of two values.
#[derive(Clone, Copy)]
struct Question {
    comparison: Comparison,
    if_unordered: bool,
    kind: Kind,
    left: Value,
    right: Value,
}

impl Machine<'_, '_> {
    #[inline]
    pub(super) fn branch(
        &mut self,
        condition: &Condition,
        then: &Edge,
        otherwise: &Edge,
    ) -> Step<bool> {
        let Condition { comparison, if_unordered, .. } = *condition;
        let (left, right) = (self.get(condition.left), self.get(condition.right));
        let (operands, holds) = match (left, right) {
            (Value::Integer(a), Value::Integer(b)) => {
                (Operands::Integers(a, b), comparison.accepts(a.cmp(&b)))
            }
            (Value::Floating(a), Value::Floating(b)) => {
                let holds = a.partial_cmp(&b).map_or(if_unordered, |o| comparison.accepts(o));
                (Operands::Floats(a, b), holds)
            }
            (Value::Opaque(_), _) | (_, Value::Opaque(_)) => {
                let body = self.frame.routine.body;
                let halts = |edge: &Edge| {
                    !self.frame.routine.is_program && self.code.only_halts(body, edge.target)
                };
                let required = (halts(then) != halts(otherwise)).then(|| halts(otherwise));
                let kind = body.kind(condition.left);
                let question = Question { comparison, if_unordered, kind, left, right };
                return self.decide(0, question, required, None);
            }
            _ => {
                let is_same = self.is_same(left, right)?.map_or_else(|| self.choose(), Ok)?;
                (Operands::Unmeasured, is_same == (comparison == Comparison::Eq))
            }
        };
        self.report(0, comparison, operands, Some(holds), None);
        Ok(holds)
    }

    /// `part` tells the tests of one instruction apart.
    #[inline]
    pub(super) fn test_integers(
        &mut self,
        part: u64,
        comparison: Comparison,
        left: Value,
        right: Value,
        check: Option<CheckKind>,
    ) -> Step<bool> {
        if let (Value::Integer(a), Value::Integer(b)) = (left, right) {
            let holds = comparison.accepts(a.cmp(&b));
            self.report(part, comparison, Operands::Integers(a, b), Some(holds), check);
            return Ok(holds);
        }
        let question = Question { comparison, if_unordered: false, kind: Kind::Long, left, right };
        self.decide(part, question, None, check)
    }

    /// Compares opaque numbers. `required` is the outcome that a model states as a fact.
    #[inline(never)]
    fn decide(
        &mut self,
        part: u64,
        Question { comparison, if_unordered, kind, left, right }: Question,
        required: Option<bool>,
        check: Option<CheckKind>,
    ) -> Step<bool> {
        self.spend(20)?;
        let sides = (self.range(left)?, self.range(right)?);
        let if_true = Range::refine(comparison, if_unordered, kind, &sides);
        let if_false = Range::refine(comparison.negated(), !if_unordered, kind, &sides);
        let known = (if_true.is_some() != if_false.is_some()).then_some(if_true.is_some());
        if required.is_none() {
            let operands = known.map_or(Operands::Unmeasured, |_| middles(&sides));
            self.report(part, comparison, operands, known, check);
        }
        let holds = known.or(required).map_or_else(|| self.choose(), Ok)?;
        let (new_left, new_right) = if holds { if_true } else { if_false }.ok_or_else(misuse)?;
        self.narrow(left, new_left);
        self.narrow(right, new_right);
        Ok(holds)
    }

    #[cold]
    pub(super) fn choose(&mut self) -> Step<bool> {
        let (made, point) = (self.trace.choices.len(), self.frame.point());
        let is_varied = self.trace.unknown.is_some();
        if made == MAX_CHOICES && !is_varied {
            return Err(inconclusive("too much depends on what library models leave open"));
        }
        // What the run completes from here on is no longer certain.
        self.note_progress();
        let outcome = match self.forced.get(made).or(self.code.preferred.get(&point)) {
            Some(&outcome) => outcome,
            // javac skips the body of an `if` where the test holds, and models fail in such bodies.
            None => is_varied && !self.guess()?,
        };
        if made == 0 {
            let frames = self.callers.iter().skip(1).chain([&self.frame]).rev();
            let called = frames.take_while(|frame| !frame.routine.is_program).last();
            self.trace.first_undecided = Some(called.unwrap_or(&self.frame).routine.id);
        }
        self.trace.choices.push(outcome);
        self.has_guessed |= self.frame.routine.is_program;
        self.library_choice = (!self.frame.routine.is_program).then_some(point);
        Ok(outcome)
    }

    /// After a choice within the same library call, a halt denies that choice.
    pub(super) fn halt(&mut self) -> Stop {
        let Some((point, &outcome)) = self.library_choice.zip(self.trace.choices.last()) else {
            return Ending::Halted.into();
        };
        self.code.preferred.insert(point, !outcome);
        Ending::Infeasible.into()
    }

    /// The value of an integer, chosen if it is opaque.
    #[inline]
    pub(super) fn pin(&mut self, value: Value) -> Step<i64> {
        if let Value::Integer(value) = value { Ok(value) } else { self.pin_opaque(value) }
    }

    #[cold]
    fn pin_opaque(&mut self, value: Value) -> Step<i64> {
        loop {
            let possible = self.ints(value)?;
            let least = Value::Integer(possible.lo());
            if possible.count() > MAX_PINNED_VALUES && self.trace.unknown.is_some() {
                self.narrow(value, Range::Ints(Ints::constant(possible.lo())));
            } else if possible.count() > MAX_PINNED_VALUES {
                return Err(inconclusive(
                    "an index or a length depends on what a model leaves open",
                ));
            } else if !self.test_integers(2, Comparison::Gt, value, least, None)? {
                return Ok(possible.lo());
            }
        }
    }

    /// Chooses the sign of an opaque zero, as the library is exact on a known one.
    pub(super) fn pin_zero(&mut self, value: Value) -> Step {
        if let (Value::Opaque(_), Ok(floats)) = (value, self.floats(value))
            && floats.bounds() == Some((0.0, 0.0))
            && !floats.may_be_nan()
            && floats.as_constant().is_none()
        {
            let zero = if self.choose()? { -0.0 } else { 0.0 };
            self.narrow(value, Range::Floats(Floats::constant(zero)));
        }
        Ok(())
    }

    /// Java's `==` on references; `None` where that is up to the JDK.
    fn is_same(&mut self, left: Value, right: Value) -> Step<Option<bool>> {
        match (left, right) {
            (Value::Null, Value::Null) => return Ok(Some(true)),
            (Value::Class(a), Value::Class(b)) => return Ok(Some(a == b)),
            (Value::Object(a), Value::Object(b)) if a == b => return Ok(Some(true)),
            _ => {}
        }
        Ok(match (self.heap.object(left), self.heap.object(right)) {
            (Some(&Object::String(_, a)), Some(&Object::String(_, b))) => {
                let are_known = a != Identity::Unknown && b != Identity::Unknown;
                (are_known || self.has_same_text(left, right)? == Some(false)).then_some(false)
            }
            (
                Some(&Object::Instance { class, identity: a, .. }),
                Some(&Object::Instance { class: other, identity: b, .. }),
            ) if a != Identity::Fresh
                && b != Identity::Fresh
                && may_be_one_object(self.program, class, other) =>
            {
                let is_box = self.program.class(class).name.starts_with("java/lang/");
                // By default a JVM caches the integral boxes from -128 to 127, and no others.
                match self.heap.fields(left).zip(self.heap.fields(right)).filter(|_| is_box) {
                    Some((&[Value::Integer(x)], &[Value::Integer(y)]))
                        if x == y && i8::try_from(x).is_ok() =>
                    {
                        (a == Identity::Canonical && b == Identity::Canonical).then_some(true)
                    }
                    Some(
                        ([Value::Integer(_)], [Value::Integer(_)]) | ([Value::Floating(_)], _),
                    ) => Some(false),
                    _ => None,
                }
            }
            _ => Some(false),
        })
    }

    #[inline]
    pub(super) fn report(
        &mut self,
        part: u64,
        comparison: Comparison,
        operands: Operands,
        holds: Option<bool>,
        check: Option<CheckKind>,
    ) {
        if self.is_silent {
            return;
        }
        // What follows a guess may never happen, so it does not count as covered.
        let point = self.frame.point().wrapping_add(2 * part + u64::from(self.has_guessed));
        let place = self.frame.place();
        let check = if self.frame.routine.is_program { check } else { Some(CheckKind::Library) };
        self.guide.tested(&Test { point, comparison, operands, holds, place, check });
    }
}

/// Stand-ins for opaque operands, by which a search measures distance.
fn middles(sides: &(Range, Range)) -> Operands {
    match sides {
        (Range::Ints(a), Range::Ints(b)) => {
            Operands::Integers(a.lo().midpoint(a.hi()), b.lo().midpoint(b.hi()))
        }
        (Range::Floats(a), Range::Floats(b)) => {
            let [a, b] = [a, b].map(|side| side.bounds().map_or(f64::NAN, |(x, y)| x.midpoint(y)));
            Operands::Floats(a, b)
        }
        _ => Operands::Unmeasured,
    }
}
