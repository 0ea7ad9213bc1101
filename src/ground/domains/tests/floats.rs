//! `Floats` against concrete arithmetic.

use fastrand::Rng;

use super::{ARITHMETIC, COMPARISONS, check_lattice, pick, rounds};
use crate::ground::domains::floats::{Span, power_of_two};
use crate::ground::domains::{Floats, Ints, Lattice, Thresholds, concrete, enclose};
use crate::ground::ir::UnaryOp::{Abs, Ceil, Floor, Neg, Rint, Sqrt};
use crate::ground::ir::{BinaryOp, Comparison, Kind, Primitive};

const KINDS: [Kind; 2] = [Kind::Float, Kind::Double];

fn number(rng: &mut Rng, kind: Kind) -> f64 {
    let edges = [0.0, 0.0, 1.0, 0.1, 5e-324, 1e-45, f32::MAX.into(), f64::MAX, f64::INFINITY];
    let magnitude = match rng.u8(..6) {
        0 | 1 => pick(rng, &edges),
        2 => f64::from(rng.u8(..40)) / 4.0,
        3 => power_of_two(pick(rng, &[-1022, -126, 23, 24, 31, 52, 53, 63, 127, 1023])),
        4 => f64::from_bits(rng.u64(..f64::INFINITY.to_bits())),
        _ => rng.f64() * 100.0,
    };
    concrete::round(kind, if rng.bool() { magnitude } else { -magnitude })
}

/// A set, and some of its members.
fn sample(rng: &mut Rng, kind: Kind) -> (Floats, Vec<f64>) {
    let count = pick(rng, &[1, 2, 2, 3, 5]);
    let mut members: Vec<f64> = (0..count).map(|_| number(rng, kind)).collect();
    members.extend((rng.u8(..5) == 0).then_some(f64::NAN));
    let listed = Floats::covering(members.iter().copied()).unwrap();
    let set = match (rng.u8(..4), listed.span()) {
        (0, _) | (_, None) => listed,
        (1, Some(Span { lo, hi, .. })) => {
            // Bounds that are not values of the kind, as widening gives.
            listed.join(&Floats::range(lo.next_down(), hi.next_up()).unwrap())
        }
        (_, span) => Floats::spanning(span, listed.may_be_nan()).unwrap(),
    };
    let more: Vec<f64> = (0..20).map(|_| number(rng, kind)).collect();
    members.extend(more.into_iter().filter(|&value| set.contains(value)));
    (set, members)
}

#[test]
fn operators_and_comparisons_cover_boundary_values() {
    for mut rng in rounds(4000) {
        let kind = pick(&mut rng, &KINDS);
        let ((a, xs), (b, ys)) = (sample(&mut rng, kind), sample(&mut rng, kind));
        let pairs = || xs.iter().flat_map(|&x| ys.iter().map(move |&y| (x, y)));
        for op in ARITHMETIC {
            let result = Floats::binary(op, kind, &a, &b);
            for (x, y) in pairs() {
                let z = concrete::float_binary(op, kind, x, y).unwrap();
                assert!(result.contains(z), "{x:?} {op:?} {y:?} from {a} and {b} not in {result}");
            }
        }
        for (comparison, unordered) in COMPARISONS.into_iter().flat_map(|c| [(c, false), (c, true)])
        {
            let kept = Floats::refine(comparison, unordered, kind, &a, &b);
            for (x, y) in pairs() {
                let holds = x.partial_cmp(&y).map_or(unordered, |order| comparison.accepts(order));
                let has_both = kept.as_ref().is_some_and(|(a, b)| a.contains(x) && b.contains(y));
                assert!(!holds || has_both, "{x:?} {comparison:?} {y:?} from {a}, {b}: {kept:?}");
            }
        }
        for &x in &xs {
            assert!(a.contains(x) && a.join(&b).contains(x), "{x:?} from {a} and {b}");
            assert!(!b.includes(&a) || b.contains(x), "{x:?} from {a} and {b}");
            assert!(!b.contains(x) || a.meet(&b).unwrap().contains(x), "{x:?} from {a} and {b}");
        }
    }
}

#[test]
fn unary_operators_and_conversions_cover_boundary_values() {
    for mut rng in rounds(4000) {
        let kind = pick(&mut rng, &KINDS);
        let (set, members) = sample(&mut rng, kind);
        for x in members {
            assert!(Floats::top(kind).contains(x), "{x:?}");
            for op in [Neg, Abs, Sqrt, Floor, Ceil, Rint] {
                let y = concrete::float_unary(op, kind, x);
                assert!(set.unary(op, kind).contains(y), "{op:?} of {x:?} from {set}");
            }
            for to in KINDS {
                assert!(set.to_kind(to).contains(concrete::round(to, x)), "{x:?} from {set}");
            }
            for to in [Primitive::Byte, Primitive::Char, Primitive::Int, Primitive::Long] {
                assert!(set.to_ints(to).contains(concrete::truncate(to, x)), "{x:?} from {set}");
            }
        }
    }
}

#[test]
fn lattice_laws_hold() {
    let grow = |rng: &mut Rng, set: &Floats| {
        let by = Floats::constant(pick(rng, &[-1.0, 0.5, 3.0, 0.1]));
        Floats::binary(pick(rng, &ARITHMETIC), Kind::Double, set, &by)
    };
    check_lattice(|rng| sample(rng, Kind::Double).0, grow, 30);
}

#[test]
fn a_stride_survives_widening_and_sharpens_a_strict_bound() {
    let [half, limit] = [0.5, 100.0].map(Floats::constant);
    let mut thresholds = Thresholds::default();
    thresholds.add_float(100.0);
    let mut level = Floats::constant(0.0);
    for _ in 0..15 {
        let (low, _) = Floats::refine(Comparison::Lt, false, Kind::Double, &level, &limit).unwrap();
        level = level.widen(&Floats::binary(BinaryOp::Add, Kind::Double, &low, &half), &thresholds);
    }
    assert_eq!(level.to_string(), "[0.0, 100.0] in steps of 0.5");
}

#[test]
fn nan_arises_only_where_it_can() {
    let divide = |a: Ints, b: Ints| {
        let [a, b] = [a, b].map(|ints| ints.to_floats(Kind::Double));
        Floats::binary(BinaryOp::Div, Kind::Double, &a, &b).to_string()
    };
    assert_eq!(divide(Ints::range(1, 999), Ints::range(0, 100)), "[0.01, inf]");
    assert_eq!(divide(Ints::range(0, 999), Ints::range(0, 100)), "[0.0, inf] or NaN");
}

#[test]
fn elementary_functions_enclose_the_inside_of_a_range() {
    type Function = (&'static str, fn(f64, f64) -> f64);
    let functions: [Function; 7] = [
        ("sin", |x, _| x.sin()),
        ("cos", |x, _| x.cos()),
        ("tan", |x, _| x.tan()),
        ("acos", |x, _| x.acos()),
        ("log", |x, _| x.ln()),
        ("atan2", f64::atan2),
        ("pow", f64::powf),
    ];
    let mut enclosed = 0;
    for mut rng in rounds(5000) {
        // Turning points, poles, the ends of domains and whole exponents lie inside these ranges.
        let centres = [1.0, 3.0, 0.3, std::f64::consts::FRAC_PI_2, std::f64::consts::PI, 9000.0];
        let [x, y] = [(); 2].map(|()| pick(&mut rng, &centres) * pick(&mut rng, &[1.0, -1.0]));
        let args = [x, y].map(|centre| {
            let reach = centre.abs() * pick(&mut rng, &[0.0, 1e-15, 1e-9, 4e-4]);
            Floats::range(centre - reach * rng.f64(), centre + reach * rng.f64()).unwrap()
        });
        let (name, function) = pick(&mut rng, &functions);
        let arity = if matches!(name, "atan2" | "pow") { 2 } else { 1 };
        if let Some(results) = enclose(name, &args[..arity]) {
            assert!(results.contains(function(x, y)), "{name} of {args:?} gives {results}");
            enclosed += 1;
        }
    }
    assert!(enclosed > 3000);
}
