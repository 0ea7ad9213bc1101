//! Folding, ranges and every encoding must agree with Java's arithmetic.

use std::time::Duration;

use super::{Encoding, Reply, Session};
use crate::engines::solver::terms::{Domain, Range, Sort, Substitution, Term, Terms};
use crate::ground::ir::{BinaryOp, Const, Primitive, UnaryOp};

const LIMIT: Duration = Duration::from_secs(300);
const INTEGERS: [i64; 9] =
    [i64::MIN, i32::MIN as i64, -33, -8, -1, 0, 7, i32::MAX as i64, i64::MAX];
const FLOATS: [f64; 9] = [f64::NAN, f64::NEG_INFINITY, -3e9, -2.5, -0.0, 0.0, 0.1, 7.0, 1e19];

fn samples(t: &Terms, sort: Sort) -> Vec<Term> {
    let float =
        |x: f64| if sort == Sort::Float { Const::Float(x as f32) } else { Const::Double(x) };
    if sort.is_integral() {
        INTEGERS.map(|value| t.number(sort, value)).into()
    } else {
        FLOATS.map(|value| t.primitive(&float(value)).unwrap()).into()
    }
}

fn is_same(t: &Terms, a: Term, b: Term) -> Term {
    if t.sort(a).is_integral() {
        return t.eq(a, b);
    }
    let inverse = |x| t.binary(BinaryOp::Div, t.convert(primitive(t.sort(a)), t.int(1)), x);
    t.or(t.and(t.eq(a, b), t.eq(inverse(a), inverse(b))), t.not(t.or(t.eq(a, a), t.eq(b, b))))
}

fn primitive(sort: Sort) -> Primitive {
    if sort == Sort::Float { Primitive::Float } else { Primitive::Double }
}

/// With `x` bound to `value` only inside Z3, the encodings must allow the result that folding
/// gives. Returns whether bit-vectors also force it.
fn agrees(t: &Terms, x: Term, value: Term, term: Term) -> bool {
    let expected = t.substitute(term, &mut Substitution::new(t, [(x, value)]));
    if let Some(number) = t.as_integer(expected) {
        assert!(t.range(term).includes(Range::point(number)), "{:?}", t.node(term));
    }
    let (premise, claim) = (is_same(t, x, value), is_same(t, term, expected));
    for encoding in [Encoding::Linear, Encoding::Integers] {
        let reply = Session::new(t, encoding).refute(&[premise], &[t.not(claim)], LIMIT);
        assert!(
            matches!(reply, Reply::Sat(_)),
            "{encoding:?} {:?} at {:?}",
            t.node(term),
            t.node(value)
        );
    }
    let mut encoder = super::Encoder::new(t, Encoding::Bits);
    let (variable, constant, claim) =
        (encoder.encode(x), encoder.encode(value), encoder.bool(claim));
    z3::ast::Ast::simplify(&z3::ast::Ast::substitute(&claim, &[(&variable, &constant)])).as_bool()
        == Some(true)
}

#[test]
fn integer_operations_agree_with_java() {
    use BinaryOp::*;
    let t = &Terms::new();
    for sort in [Sort::Int, Sort::Long] {
        let x = t.variable(Domain::all(sort));
        for op in [Add, Sub, Mul, Div, Rem, And, Or, Xor, Shl, Shr, Ushr] {
            let right = if matches!(op, Shl | Shr | Ushr) { Sort::Int } else { sort };
            for (a, b) in samples(t, sort).into_iter().flat_map(|a| [-8, -1, 7, 65].map(|b| (a, b)))
            {
                assert!(
                    agrees(t, x, a, t.binary(op, x, t.number(right, b))),
                    "{op:?} {:?} {b}",
                    t.node(a)
                );
                if right == sort && b == 7 {
                    assert!(
                        agrees(t, x, a, t.binary(op, t.offset(x, -33), x)),
                        "{op:?} {:?}",
                        t.node(a)
                    );
                }
            }
        }
    }
}

#[test]
fn float_operations_and_conversions_agree_with_java() {
    use Primitive::*;
    let t = &Terms::new();
    for sort in [Sort::Int, Sort::Long, Sort::Float, Sort::Double] {
        let x = t.variable(Domain::all(sort));
        let mut terms: Vec<Term> =
            [Byte, Char, Short, Int, Long, Float, Double].map(|to| t.convert(to, x)).into();
        if sort.is_floating() {
            let unary = [
                UnaryOp::Neg,
                UnaryOp::Abs,
                UnaryOp::Sqrt,
                UnaryOp::Floor,
                UnaryOp::Ceil,
                UnaryOp::Rint,
            ];
            terms.extend(unary.map(|op| t.unary(op, x)));
            for op in [BinaryOp::Add, BinaryOp::Sub, BinaryOp::Mul, BinaryOp::Div] {
                terms.extend(samples(t, sort).into_iter().map(|other| t.binary(op, x, other)));
            }
        }
        for (term, value) in
            terms.iter().flat_map(|&term| samples(t, sort).into_iter().map(move |v| (term, v)))
        {
            assert!(agrees(t, x, value, term), "{:?} at {:?}", t.node(term), t.node(value));
        }
    }
}
