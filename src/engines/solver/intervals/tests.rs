//! Random formulas that are built around a solution must never be refuted.

use fastrand::Rng;

use super::sets::Set;
use super::solve;
use super::splitting::fitted;
use crate::engines::solver::smt::Reply;
use crate::engines::solver::terms::{Domain, Relation, Sort, Term, Terms, Valuation};
use crate::ground::domains::{Elementary, Floats, concrete};
use crate::ground::ir::{BinaryOp, Const, MethodId, Primitive, UnaryOp};

const TYPES: [Primitive; 4] =
    [Primitive::Int, Primitive::Long, Primitive::Float, Primitive::Double];

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

fn constant(t: &Terms, rng: &mut Rng, to: Primitive) -> Term {
    let edges = [0.0, 1.0, 2.0, 0.1, 5e-324, 1e-45, 3e9, 1e300, f64::INFINITY, f64::NAN];
    let size = if rng.bool() { pick(rng, &edges) } else { rng.f64() * 9.0 };
    t.primitive(&concrete::convert(to, &Const::Double(size * pick(rng, &[1.0, -1.0]))).unwrap())
        .unwrap()
}

fn condition(t: &Terms, rng: &mut Rng, numbers: &[Term]) -> Term {
    let to = pick(rng, &TYPES);
    let [a, b] = [(); 2].map(|()| t.convert(to, pick(rng, numbers)));
    t.relate(pick(rng, &[Relation::Eq, Relation::Lt, Relation::Le]), a, b)
}

fn operation(t: &Terms, rng: &mut Rng, numbers: &[Term]) -> Term {
    use BinaryOp::{Add, Div, Mul, Rem, Sub};
    use UnaryOp::{Abs, Floor, Neg, Sqrt};
    let to = pick(rng, &TYPES);
    let [a, b] = [(); 2].map(|()| t.convert(to, pick(rng, numbers)));
    match rng.u8(..6) {
        0 => constant(t, rng, to),
        1 => t.ite(condition(t, rng, numbers), a, b),
        2 if t.sort(a).is_floating() => t.unary(pick(rng, &[Abs, Floor, Neg, Sqrt]), a),
        3 => {
            let [x, y] = [a, b].map(|operand| t.convert(Primitive::Double, operand));
            t.elementary(pick(rng, &Elementary::NAMES).1, MethodId(0), x, y)
        }
        _ => t.binary(pick(rng, &[Add, Sub, Mul, Div, Rem]), a, b),
    }
}

#[test]
fn a_formula_with_a_solution_is_never_refuted() {
    let mut solved = 0;
    for seed in 0..300 {
        let (t, rng) = (&Terms::new(), &mut Rng::with_seed(seed));
        let point = [(); 2].map(|()| pick(rng, &TYPES));
        let point = point.map(|ty| (t.variable(Domain::of(ty)), constant(t, rng, ty)));
        let mut numbers = Vec::from_iter(point.map(|(variable, _)| variable));
        for _ in 0..6 {
            numbers.push(operation(t, rng, &numbers));
        }
        // The values at the point make conditions that little else meets.
        let mut solution = Valuation::new(t, point);
        numbers.extend(numbers.clone().into_iter().map(|number| solution.value(number)));
        let formula = t.all((0..8).map(|_| {
            let [a, b] = [(); 2].map(|()| condition(t, rng, &numbers));
            let part = if rng.bool() { a } else { t.and(a, b) };
            if solution.holds(part) { part } else { t.not(part) }
        }));
        match solve(t, formula, 5_000) {
            Reply::Unsat => panic!("seed {seed} is refuted"),
            Reply::Sat(_) => solved += 1,
            Reply::Unknown => {}
        }
    }
    assert!(solved > 250, "{solved}");
}

#[test]
fn what_hangs_on_the_last_bit_is_neither_solved_nor_refuted() {
    let t = &Terms::new();
    let x = t.variable(Domain::all(Sort::Double));
    let power = t.elementary(Elementary::Exp, MethodId(1), x, x);
    assert!(matches!(solve(t, t.eq(power, t.double(3.0)), 50_000), Reply::Unknown));
    let logarithm = t.elementary(Elementary::Log, MethodId(0), x, x);
    // The sum rounds both neighbours of the exact logarithm alike.
    let sum = t.eq(t.add(logarithm, t.double(100.0)), t.double(103.0));
    assert!(matches!(solve(t, sum, 500_000), Reply::Sat(_)));
}

#[test]
fn a_float_variable_keeps_only_floats() {
    let doubles = [1.05, 1.1, 1.125, 1.2];
    let fit = |values: &[f64]| {
        fitted(Sort::Float, Set::Floats(Floats::covering(values.iter().copied()).unwrap()))
    };
    assert_eq!(fit(&doubles), Some(Set::Floats(Floats::constant(1.125))));
    assert_eq!(fit(&[1.05, 1.1, 1.2]), None);
}
