//! Floats as real numbers with rounding errors. This is coarser than IEEE 754 and much faster.
//!
//! A float is a real and a flag for NaN. Both zeros are 0, and infinity is a real above all floats.
//! Nothing is said of arithmetic on operands beyond 2^100, so overflow needs no cases.

use rustc_hash::FxHashMap;
use z3::ast::{Bool, Dynamic, Int, Real};

use super::encoder::{Encoder, Encoding};
use crate::engines::solver::terms::{Node, Range, Relation, Sort, Term};
use crate::ground::domains::concrete;
use crate::ground::ir::{BinaryOp, Primitive, UnaryOp};

/// A float is *tame* up to this power of two in size, where a sum of two cannot overflow.
const TAME_EXPONENT: i32 = 100;
/// Rounding keeps the order with so many of the formula's constants, its *landmarks*.
const MAX_LANDMARKS: usize = 10;
/// And with so many earlier roundings.
const MAX_NEIGHBOURS: usize = 2;

/// What is known of the floats encoded so far.
#[derive(Default)]
pub struct Roundings {
    nans: FxHashMap<Term, Bool>,
    /// Each exact result and the float that it was rounded to, if the condition holds.
    roundings: Vec<(Sort, Bool, Real, Real)>,
    landmarks: Vec<(Sort, Real)>,
}

impl Encoder<'_> {
    /// An operation with a float among its operands or as its result.
    pub(super) fn reals(&mut self, term: Term, node: Node) -> Dynamic {
        let t = self.t;
        match node {
            Node::Number(..) => real(self.constant_value(term)).into(),
            Node::Compare(relation, left, right) => {
                let (a, b) = (self.real(left), self.real(right));
                self.add_landmark(left);
                self.add_landmark(right);
                let holds = match relation {
                    Relation::Eq => a.eq(b),
                    Relation::Lt => a.lt(b),
                    Relation::Le => a.le(b),
                };
                (holds & !self.is_nan(left) & !self.is_nan(right)).into()
            }
            Node::Unary(op, a) => self.real_unary(term, op, a).into(),
            Node::Binary(op, a, b) => self.real_binary(term, op, a, b).into(),
            Node::Convert(_, a) if t.sort(term).is_integral() => self.truncated(term, a).into(),
            Node::Convert(to, a) => {
                let is_float = t.sort(a).is_floating();
                let exact = if is_float { self.real(a) } else { self.integer(a).to_real() };
                let digits = significant_bits(t.sort(term));
                let fits = Range { lo: -(1 << digits), hi: 1 << digits }.includes(t.range(a));
                if is_float && to == Primitive::Double || !is_float && fits {
                    return exact.into();
                }
                self.rounded(term, &Bool::from_bool(true), &exact).into()
            }
            _ => unreachable!("{node:?} is no operation on numbers"),
        }
    }

    pub(super) fn is_nan(&mut self, term: Term) -> Bool {
        if let Some(known) = self.floats.nans.get(&term) {
            return known.clone();
        }
        let is_nan = match self.t.node(term) {
            _ if self.t.sort(term).is_integral() => Bool::from_bool(false),
            Node::Number(..) => Bool::from_bool(self.constant_value(term).is_nan()),
            Node::Ite(test, a, b) => self.bool(test).ite(&self.is_nan(a), &self.is_nan(b)),
            Node::Unary(UnaryOp::Sqrt, a) => self.is_nan(a) | self.real(a).lt(real(0.0)),
            Node::Unary(_, a) | Node::Convert(_, a) => self.is_nan(a),
            _ => self.declare(Bool::fresh_const("nan")),
        };
        self.floats.nans.insert(term, is_nan.clone());
        is_nan
    }

    fn constant_value(&self, term: Term) -> f64 {
        self.t.as_constant(term).as_ref().and_then(concrete::floating).expect("it is a float")
    }

    fn real(&mut self, term: Term) -> Real {
        self.encode(term).as_real().expect("the operand is a float")
    }

    fn any_real(&mut self) -> Real {
        self.declare(Real::fresh_const("r"))
    }

    fn is_tame(&mut self, term: Term) -> Bool {
        abs(&self.real(term)).le(power_of_two(TAME_EXPONENT)) & !self.is_nan(term)
    }

    fn add_landmark(&mut self, term: Term) {
        let (sort, floats) = (self.t.sort(term), &self.floats);
        if self.t.as_constant(term).is_none() || !self.constant_value(term).is_normal() {
            return;
        }
        let landmark = real(self.constant_value(term));
        if floats.landmarks.len() < MAX_LANDMARKS
            && !floats.landmarks.contains(&(sort, landmark.clone()))
        {
            for (_, condition, exact, result) in
                floats.roundings.iter().filter(|rounding| rounding.0 == sort)
            {
                self.facts.push(condition.implies(keeps_order(exact, result, &landmark)));
            }
            self.floats.landmarks.push((sort, landmark));
        }
    }

    /// A float next to `exact`, where the condition holds.
    fn rounded(&mut self, term: Term, condition: &Bool, exact: &Real) -> Real {
        let (sort, result) = (self.t.sort(term), self.any_real());
        let error =
            abs(exact) * power_of_two(-significant_bits(sort)) + power_of_two(-TAME_EXPONENT);
        let is_near = result.le(exact + &error) & result.ge(exact - &error);
        let mut facts = vec![abs(exact).le(power_of_two(TAME_EXPONENT + 20)).implies(is_near)];
        let own = self.floats.landmarks.iter().filter(|landmark| landmark.0 == sort);
        let landmarks = own.map(|landmark| landmark.1.clone()).chain([real(0.0), real(1.0)]);
        facts.extend(landmarks.map(|landmark| keeps_order(exact, &result, &landmark)));
        let earlier = self.floats.roundings.iter().rev().filter(|rounding| rounding.0 == sort);
        for (_, holds, other, rounded) in earlier.take(MAX_NEIGHBOURS) {
            let below = exact.le(other).implies(result.le(rounded));
            facts.push(holds.implies(below & exact.ge(other).implies(result.ge(rounded))));
        }
        self.facts.push(condition.implies(Bool::and(&facts)));
        self.floats.roundings.push((sort, condition.clone(), exact.clone(), result.clone()));
        result
    }

    fn real_binary(&mut self, term: Term, op: BinaryOp, left: Term, right: Term) -> Real {
        let (t, zero) = (self.t, real(0.0));
        let (a, b) = (self.real(left), self.real(right));
        let mut is_defined = self.is_tame(left) & self.is_tame(right);
        if matches!(op, BinaryOp::Div | BinaryOp::Rem) {
            is_defined &= b.ne(&zero);
        }
        let (is_nan, has_nan) = (self.is_nan(term), self.is_nan(left) | self.is_nan(right));
        self.facts.extend([is_defined.implies(!&is_nan), has_nan.implies(is_nan)]);
        let is_constant = |term| t.as_constant(term).is_some();
        let exact = match op {
            BinaryOp::Add => &a + &b,
            BinaryOp::Sub => &a - &b,
            BinaryOp::Mul if is_constant(left) || is_constant(right) => &a * &b,
            BinaryOp::Div if is_constant(right) && self.constant_value(right).is_normal() => {
                &a / &b
            }
            BinaryOp::Mul | BinaryOp::Div => {
                let exact = self.any_real();
                let [x, y, product] =
                    if op == BinaryOp::Mul { [&a, &b, &exact] } else { [&exact, &b, &a] };
                let mut fact = is_like_product(x, y, product) & is_like_product(y, x, product);
                if self.encoding == Encoding::Integers {
                    fact &= product.eq(x * y);
                }
                self.facts.push(is_defined.implies(fact));
                exact
            }
            _ => {
                let rest = self.any_real();
                let is_small = abs(&rest).lt(abs(&b)) & abs(&a).lt(abs(&b)).implies(rest.eq(&a));
                self.facts.push(is_defined.implies(is_small & is_between(&rest, &zero, &a)));
                return rest;
            }
        };
        let result = self.rounded(term, &is_defined, &exact);
        self.facts.push(
            is_defined.implies(keeps_order(&exact, &result, &a) & keeps_order(&exact, &result, &b)),
        );
        result
    }

    fn real_unary(&mut self, term: Term, op: UnaryOp, operand: Term) -> Real {
        let (a, one) = (self.real(operand), real(1.0));
        let (below, above) = match op {
            UnaryOp::Neg => return -a,
            UnaryOp::Abs => return abs(&a),
            UnaryOp::Sqrt => {
                let (root, is_defined) = (self.any_real(), self.is_tame(operand) & a.ge(real(0.0)));
                let mut fact = is_between(&root, &one, &a);
                if self.encoding == Encoding::Integers {
                    fact &= a.eq(&root * &root);
                }
                self.facts.push(is_defined.implies(fact));
                let result = self.rounded(term, &is_defined, &root);
                self.facts.push(result.ge(real(0.0)));
                return result;
            }
            UnaryOp::Floor => (one, real(0.0)),
            UnaryOp::Ceil => (real(0.0), one),
            UnaryOp::Rint => (real(0.5), real(0.5)),
        };
        let whole = self.declare(Int::fresh_const("w")).to_real();
        self.facts
            .push(whole.ge(&a - below) & whole.le(&a + above) & abs(&(&whole - &a)).lt(real(1.0)));
        whole
    }

    /// JLS 5.1.3
    fn truncated(&mut self, term: Term, operand: Term) -> Int {
        let (a, range) = (self.real(operand), self.t.range(term));
        let result = self.fresh_integer(range);
        let [lo, hi] = [range.lo, range.hi].map(|end| Int::from_i64(end).to_real());
        let (clamped, value) = (a.lt(&lo).ite(&lo, &a.gt(&hi).ite(&hi, &a)), result.to_real());
        let is_near =
            is_between(&value, &real(0.0), &clamped) & abs(&(&value - &clamped)).lt(real(1.0));
        let is_nan = self.is_nan(operand);
        self.facts.push(is_nan.ite(&result.eq(0), &is_near));
        result
    }
}

fn significant_bits(sort: Sort) -> i32 {
    (if sort == Sort::Float { f32::MANTISSA_DIGITS } else { f64::MANTISSA_DIGITS }) as i32
}

/// Rounding never crosses a float.
fn keeps_order(exact: &Real, rounded: &Real, float: &Real) -> Bool {
    exact.le(float).implies(rounded.le(float)) & exact.ge(float).implies(rounded.ge(float))
}

/// Linear facts that hold if `product` is `x * y`.
fn is_like_product(x: &Real, y: &Real, product: &Real) -> Bool {
    let (zero, size) = (real(0.0), abs(product));
    let mut facts = vec![
        product.eq(&zero).iff(x.eq(&zero) | y.eq(&zero)),
        product.gt(&zero).iff(x.gt(&zero) & y.gt(&zero) | x.lt(&zero) & y.lt(&zero)),
    ];
    for scale in [0, 32].map(power_of_two) {
        let (factor, scaled) = (abs(x), abs(y) * &scale);
        let agree =
            factor.le(&scale).iff(size.le(&scaled)) & factor.ge(&scale).iff(size.ge(&scaled));
        facts.push(y.ne(&zero).implies(agree));
    }
    Bool::and(&facts)
}

fn is_between(value: &Real, a: &Real, b: &Real) -> Bool {
    value.ge(a) & value.le(b) | value.le(a) & value.ge(b)
}

fn abs(value: &Real) -> Real {
    value.ge(real(0.0)).ite(value, &-value)
}

fn power_of_two(exponent: i32) -> Real {
    real(2f64.powi(exponent))
}

/// Exact. NaN is 0.
fn real(value: f64) -> Real {
    if value.is_infinite() {
        return real(f64::MAX) * real(2f64.copysign(value));
    }
    // The decimal expansion of a double ends within 1074 places.
    let places = if value.fract() == 0.0 { 0 } else { 1074 };
    let decimal = format!("{:.places$}", if value.is_nan() { 0.0 } else { value + 0.0 });
    let (whole, fraction) = decimal.split_once('.').unwrap_or((&decimal, ""));
    let fraction = fraction.trim_end_matches('0');
    let denominator = format!("1{}", "0".repeat(fraction.len()));
    Real::from_rational_str(&format!("{whole}{fraction}"), &denominator).expect("both are numerals")
}
