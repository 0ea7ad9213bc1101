//! Refines a state by a comparison of numbers, and carries that to what they were computed from
//! and into.

use std::rc::Rc;

use super::arithmetic::{limits, linear_form};
use super::linear::Form;
use super::memo::Entry;
use super::{Key, State, Term, Value};
use crate::ground::domains::{Floats, Ints, Lattice};
use crate::ground::ir::{BinaryOp, Comparison, Kind, UnaryOp};

/// How many operations deep a refinement travels.
const REACH: u32 = 3;

impl State {
    pub fn assume(
        &mut self,
        comparison: Comparison,
        if_unordered: bool,
        kind: Kind,
        a: Value,
        b: Value,
    ) -> Option<()> {
        match kind {
            Kind::Ref if comparison == Comparison::Eq => return self.assume_same(a, b),
            Kind::Ref => return self.assume_distinct(a, b),
            Kind::Int | Kind::Long => {
                let (x, y) = (self.operand(a, kind)?, self.operand(b, kind)?);
                if x.is_constant() && y.is_constant() {
                    return comparison.accepts({ x.offset }.cmp(&{ y.offset })).then_some(());
                }
                self.assume_ints(comparison, x, y)?;
                self.note_if_digit(if x.is_constant() { y } else { x });
            }
            Kind::Float | Kind::Double => {
                self.assume_floats(comparison, if_unordered, kind, a, b)?
            }
        }
        self.spread(a, REACH)?;
        self.spread(b, REACH)
    }

    /// Assumes the comparison of two `int` values.
    pub fn assume_int(&mut self, a: Term, comparison: Comparison, b: Term) -> Option<()> {
        self.assume(comparison, false, Kind::Int, Value::Int(a), Value::Int(b))
    }

    fn assume_ints(&mut self, comparison: Comparison, a: Term, b: Term) -> Option<()> {
        let (left, right) = Ints::refine(comparison, self.numbers.range(a), self.numbers.range(b))?;
        let are_distinct =
            |x, y| self.memo.get(Key::Distinct, [Value::Int(x), Value::Int(y)]).is_some();
        let comparison = match (comparison, are_distinct(a, b) || are_distinct(b, a)) {
            (Comparison::Eq, true) => return None,
            (Comparison::Ne, true) => return Some(()),
            (Comparison::Le, true) => Comparison::Lt,
            (Comparison::Ge, true) => Comparison::Gt,
            _ => comparison,
        };
        let orders: &[(Term, Term, i128)] = match comparison {
            Comparison::Lt => &[(a, b, -1)],
            Comparison::Le => &[(a, b, 0)],
            Comparison::Gt => &[(b, a, -1)],
            Comparison::Ge => &[(b, a, 0)],
            Comparison::Eq => &[(a, b, 0), (b, a, 0)],
            Comparison::Ne if self.numbers.entails(a, b, 0) => &[(a, b, -1)],
            Comparison::Ne if self.numbers.entails(b, a, 0) => &[(b, a, -1)],
            Comparison::Ne if a.is_constant() || b.is_constant() => &[],
            Comparison::Ne => {
                self.memo.insert(Key::Distinct, [Value::Int(a), Value::Int(b)], Value::Dead);
                &[]
            }
        };
        for &(low, high, bound) in orders {
            if self.numbers.entails(high, low, -bound - 1) {
                return None;
            }
            self.numbers.assume_difference(low, high, bound)?;
            if self.names.expands_sums.get() && !low.is_constant() && !high.is_constant() {
                self.expand_sums(low, high, bound)?;
            }
        }
        self.numbers.restrict(a, &left)?;
        self.numbers.restrict(b, &right)
    }

    /// Restates `low - high <= bound` for the parts of a side that is a sum. The sum's own symbol
    /// does not outlive a join in which one of its parts has moved.
    fn expand_sums(&mut self, low: Term, high: Term, bound: i128) -> Option<()> {
        let Some(known) = Form::sum([(low, 1), (high, -1)]) else { return Some(()) };
        for entry in Rc::clone(&self.memo.0).iter() {
            if let (Key::Binary(op @ (BinaryOp::Add | BinaryOp::Sub), kind), Value::Int(sum)) =
                (entry.key, entry.result)
                && let factor @ (-1 | 1) = known.factor(sum.symbol)
                && let Some(parts) = linear_form(op, kind, entry.operands[0].term(), entry.operands[1].term())
                && let Some(gap) = Form::sum([(sum, -factor)]).and_then(|it| it.combined(1, &parts, factor))
                // The sum may have wrapped, unless the state says that it has not.
                && self.numbers.upper(&gap, 1) <= 0
                && let Some(expanded) = known.combined(1, &gap, 1)
            {
                self.numbers.assume_form(expanded.plus(-bound))?;
            }
        }
        Some(())
    }

    fn assume_floats(
        &mut self,
        comparison: Comparison,
        if_unordered: bool,
        kind: Kind,
        a: Value,
        b: Value,
    ) -> Option<()> {
        if a == b {
            // A value equals itself unless it is NaN.
            let ordered = Floats::range(f64::NEG_INFINITY, f64::INFINITY)?;
            return match (comparison.accepts(std::cmp::Ordering::Equal), if_unordered) {
                (true, true) => Some(()),
                (true, false) => self.restrict_float(a, &ordered),
                (false, true) => self.restrict_float(a, &Floats::constant(f64::NAN)),
                (false, false) => None,
            };
        }
        // A `float` keeps its symbol when it is widened, so one symbol may be read at both kinds.
        let (left, right) =
            Floats::refine(comparison, if_unordered, kind, &self.floats(a), &self.floats(b))?;
        self.restrict_float(a, &left)?;
        self.restrict_float(b, &right)
    }

    pub(super) fn restrict_float(&mut self, value: Value, allowed: &Floats) -> Option<()> {
        let narrowed = self.floats(value).meet(allowed)?;
        if let Value::UnknownFloat(symbol) = value {
            self.floats.insert(symbol, narrowed);
        }
        Some(())
    }

    fn spread(&mut self, value: Value, reach: u32) -> Option<()> {
        let Some(symbol) = value.symbol() else { return Some(()) };
        self.numbers.propagate(symbol)?;
        if reach == 0 {
            return Some(());
        }
        for &entry in Rc::clone(&self.memo.0).iter().filter(|entry| entry.is_arithmetic()) {
            if entry.result.symbol() == Some(symbol) {
                self.refine_operands(entry)?;
                self.recompute(entry)?;
                entry
                    .operands
                    .into_iter()
                    .try_for_each(|operand| self.spread(operand, reach - 1))?;
            } else if reach == REACH
                && entry.operands.iter().any(|operand| operand.symbol() == Some(symbol))
            {
                self.recompute(entry)?;
            }
        }
        Some(())
    }

    /// Narrows a result to what its operands now allow.
    pub(super) fn recompute(&mut self, entry: Entry) -> Option<()> {
        let [a, b] = entry.operands;
        match (entry.key, entry.result) {
            (Key::Binary(op, kind), Value::Int(result)) => {
                let (a, b) = (self.operand(a, kind)?, self.operand(b, kind)?);
                self.numbers.restrict(
                    result,
                    &Ints::binary(op, kind, self.numbers.range(a), self.numbers.range(b))?,
                )?;
                if op == BinaryOp::And {
                    self.drop_idle_mask(a, b, result)?;
                } else if op == BinaryOp::Mul {
                    self.bound_product(kind, a, b, result)?;
                }
                linear_form(op, kind, a, b)
                    .map_or(Some(()), |form| self.unwrap_if_near(&form, kind, result))
            }
            (Key::Binary(op, kind), result) => {
                self.restrict_float(result, &self.float_binary(op, kind, a, b))
            }
            (Key::Unary(op, kind), result) => {
                self.restrict_float(result, &self.floats(a).unary(op, kind))
            }
            (Key::Convert(to, from), result) => {
                if let Value::Int(_) = a {
                    self.operand(a, from)?;
                }
                match self.converted(to, a) {
                    Value::Int(term) => {
                        self.numbers.restrict(result.term(), &self.numbers.range(term))
                    }
                    float => self.restrict_float(result, &self.floats(float)),
                }
            }
            _ => Some(()),
        }
    }

    /// A mask of low bits leaves a number alone that has no others.
    fn drop_idle_mask(&mut self, a: Term, b: Term, result: Term) -> Option<()> {
        let (value, mask) = if a.is_constant() { (b, a) } else { (a, b) };
        let range = self.numbers.range(value);
        let is_idle = mask.is_constant()
            && mask.offset & { mask.offset }.wrapping_add(1) == 0
            && 0 <= range.lo()
            && range.hi() <= mask.offset;
        if is_idle { self.numbers.assume_equal(value, result) } else { Some(()) }
    }

    /// A wrapped result differs from the exact one by a multiple of the type's size. If they are
    /// nearer than that, they are equal: this is how `a + b >= 0` shows that a sum did not wrap.
    fn unwrap_if_near(&mut self, form: &Form, kind: Kind, result: Term) -> Option<()> {
        let Some(gap) = Form::sum([(result, 1)]).and_then(|wrapped| form.combined(1, &wrapped, -1))
        else {
            return Some(());
        };
        let (lo, hi) = limits(kind);
        let distance = self.numbers.upper(&gap, 0).max(self.numbers.upper(&gap.negated(), 0));
        if distance > hi - lo || distance <= 0 || self.numbers.constraints.contains(&gap) {
            return Some(());
        }
        self.assume_between(form, 1, result, 0, 0)
    }

    fn refine_operands(&mut self, entry: Entry) -> Option<()> {
        let [a, b] = entry.operands;
        match (entry.key, a) {
            (Key::Binary(op, kind), Value::Int(_)) => {
                let (a, b) = (self.operand(a, kind)?, self.operand(b, kind)?);
                let result = self.operand(entry.result, kind)?;
                let [left, right, result] = [a, b, result].map(|term| self.numbers.range(term));
                let (left, right) = Ints::refine_operands(op, kind, left, right, result)?;
                self.numbers.restrict(a, &left)?;
                self.numbers.restrict(b, &right)
            }
            (Key::Unary(UnaryOp::Neg, kind), _) => {
                self.restrict_float(a, &self.floats(entry.result).unary(UnaryOp::Neg, kind))
            }
            (Key::Unary(UnaryOp::Abs, kind), _) => {
                let size = self.floats(entry.result);
                self.restrict_float(a, &size.join(&size.unary(UnaryOp::Neg, kind)))
            }
            // Every `int` is a `double`, so bounds on the one are bounds on the other.
            (Key::Convert(crate::ground::ir::Primitive::Double, Kind::Int), Value::Int(term)) => {
                let (lo, hi) = self.floats(entry.result).bounds()?;
                self.numbers.confine(term, (lo.ceil() as i64).into(), (hi.floor() as i64).into())
            }
            _ => Some(()),
        }
    }
}
