//! Arithmetic. An opaque number is computed with as the set of its possible values.

use super::{Machine, Step, misuse};
use crate::engines::executor::heap::{OpaqueId, Value};
use crate::ground::domains::{Elementary, Floats, Ints, Precision, concrete};
use crate::ground::ir::{BinaryOp, Comparison, Kind, Primitive, UnaryOp};

/// About as many instructions take as long as an operation on sets.
const SET_STEPS: u64 = 20;
/// The same for the enclosure of an elementary function.
const QUICK_STEPS: usize = 40;
const SHARP_STEPS: usize = 5_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Range {
    Ints(Ints),
    Floats(Floats),
}

impl Range {
    fn only_value(&self) -> Option<Value> {
        match self {
            Self::Ints(ints) => ints.as_constant().map(Value::Integer),
            Self::Floats(floats) => floats.as_constant().map(Value::Floating),
        }
    }

    /// Both sides as they are where the condition is true.
    pub fn refine(
        comparison: Comparison,
        if_unordered: bool,
        kind: Kind,
        sides: &(Self, Self),
    ) -> Option<(Self, Self)> {
        match sides {
            (Self::Ints(a), Self::Ints(b)) => {
                Ints::refine(comparison, *a, *b).map(|(a, b)| (Self::Ints(a), Self::Ints(b)))
            }
            (Self::Floats(a), Self::Floats(b)) => {
                Floats::refine(comparison, if_unordered, kind, a, b)
                    .map(|(a, b)| (Self::Floats(a), Self::Floats(b)))
            }
            _ => Some(sides.clone()),
        }
    }
}

impl Machine<'_, '_> {
    pub(super) fn opaque(&mut self, range: Range) -> Value {
        self.trace.steps += SET_STEPS;
        range.only_value().unwrap_or_else(|| {
            self.heap.bytes += size_of::<Range>();
            self.ranges.push(range);
            Value::Opaque(OpaqueId(self.ranges.len() - 1))
        })
    }

    /// All copies of an opaque number learn what a test has shown.
    pub(super) fn narrow(&mut self, value: Value, range: Range) {
        if let Value::Opaque(id) = value {
            let before = std::mem::replace(&mut self.ranges[id.0], range);
            if let Some(changes) = self.changes().filter(|it| id.0 < it.kept_ranges) {
                changes.narrowed.push((id, before));
            }
        }
    }

    /// The value itself, if only one is left of an opaque number.
    pub(super) fn settled(&self, value: Value) -> Value {
        let Value::Opaque(id) = value else { return value };
        self.ranges[id.0].only_value().unwrap_or(value)
    }

    pub(super) fn range(&self, value: Value) -> Step<Range> {
        match value {
            Value::Integer(value) => Ok(Range::Ints(Ints::constant(value))),
            Value::Floating(value) => Ok(Range::Floats(Floats::constant(value))),
            Value::Opaque(id) => Ok(self.ranges[id.0].clone()),
            _ => Err(misuse()),
        }
    }

    pub(super) fn ints(&self, value: Value) -> Step<Ints> {
        let Range::Ints(ints) = self.range(value)? else { return Err(misuse()) };
        Ok(ints)
    }

    pub(super) fn floats(&self, value: Value) -> Step<Floats> {
        let Range::Floats(floats) = self.range(value)? else { return Err(misuse()) };
        Ok(floats)
    }

    #[inline]
    pub(super) fn binary(&mut self, op: BinaryOp, kind: Kind, a: Value, b: Value) -> Step<Value> {
        match (a, b) {
            (Value::Integer(a), Value::Integer(b)) => {
                concrete::int_binary(op, kind, a, b).map(Value::Integer).ok_or_else(misuse)
            }
            (Value::Floating(a), Value::Floating(b)) => {
                concrete::float_binary(op, kind, a, b).map(Value::Floating).ok_or_else(misuse)
            }
            _ => self.opaque_binary(op, kind, a, b),
        }
    }

    #[inline(never)]
    fn opaque_binary(&mut self, op: BinaryOp, kind: Kind, a: Value, b: Value) -> Step<Value> {
        let result = match self.range(a)? {
            Range::Ints(a) => {
                Range::Ints(Ints::binary(op, kind, a, self.ints(b)?).ok_or_else(misuse)?)
            }
            Range::Floats(a) => Range::Floats(Floats::binary(op, kind, &a, &self.floats(b)?)),
        };
        Ok(self.opaque(result))
    }

    pub(super) fn unary(&mut self, op: UnaryOp, kind: Kind, a: Value) -> Step<Value> {
        match a {
            _ if matches!(kind, Kind::Int | Kind::Long) => {
                self.binary(BinaryOp::Sub, kind, Value::Integer(0), a)
            }
            Value::Floating(a) => Ok(Value::Floating(concrete::float_unary(op, kind, a))),
            _ => Ok(self.opaque(Range::Floats(self.floats(a)?.unary(op, kind)))),
        }
    }

    pub(super) fn elementary(&mut self, function: Elementary, args: &[Value]) -> Step<Value> {
        let (&x, &y) = args.first().zip(args.last()).ok_or_else(misuse)?;
        let precision = self.code.precision;
        self.spend(if precision == Precision::Quick { QUICK_STEPS } else { SHARP_STEPS })?;
        let results = function.enclose(&self.floats(x)?, &self.floats(y)?, precision);
        Ok(self.opaque(Range::Floats(results)))
    }

    pub(super) fn convert(&mut self, to: Primitive, a: Value) -> Step<Value> {
        Ok(match (a, to.bounds().is_some()) {
            (Value::Integer(a), true) => Value::Integer(concrete::narrow(to, a)),
            (Value::Integer(a), false) => Value::Floating(concrete::int_to_float(to.kind(), a)),
            (Value::Floating(a), true) => Value::Integer(concrete::truncate(to, a)),
            (Value::Floating(a), false) => Value::Floating(concrete::round(to.kind(), a)),
            (_, is_integral) => self.opaque(match (self.range(a)?, is_integral) {
                (Range::Ints(a), true) => Range::Ints(a.convert(to)),
                (Range::Ints(a), false) => Range::Floats(a.to_floats(to.kind())),
                (Range::Floats(a), true) => Range::Ints(a.to_ints(to)),
                (Range::Floats(a), false) => Range::Floats(a.to_kind(to.kind())),
            }),
        })
    }

    pub(super) fn compare(&mut self, kind: Kind, a: Value, b: Value, unordered: i8) -> Step<Value> {
        let sides = (self.range(a)?, self.range(b)?);
        let outcomes = [(Comparison::Lt, -1), (Comparison::Eq, 0), (Comparison::Gt, 1)];
        let possible = outcomes.into_iter().filter(|&(comparison, result)| {
            Range::refine(comparison, result == unordered, kind, &sides).is_some()
        });
        let results = Ints::covering(possible.map(|(_, result)| result.into()));
        Ok(self.opaque(Range::Ints(results.ok_or_else(misuse)?)))
    }
}
