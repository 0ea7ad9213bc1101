//! `Floats` against concrete arithmetic.

use std::f64::consts::{E, FRAC_PI_2, LN_2, PI, SQRT_2};

use fastrand::Rng;
use itertools::Itertools;

use super::{ARITHMETIC, COMPARISONS, check_lattice, pick, rounds};
use crate::ground::domains::floats::{Span, power_of_two};
use crate::ground::domains::{Elementary, Floats, Ints, Lattice, Precision, Thresholds, concrete};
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
fn the_enclosure_of_a_set_has_those_of_its_members() {
    for mut rng in rounds(6000) {
        let (name, function) = pick(&mut rng, &Elementary::NAMES);
        let [(a, xs), (b, ys)] = [(); 2].map(|()| {
            // Turning points, poles, the ends of domains and whole exponents lie inside these.
            let centres = [0.0, 1.0, 2.0, 3.0, 0.3, FRAC_PI_2, PI, 1000.0, 1e16];
            let centre = pick(&mut rng, &centres) * pick(&mut rng, &[1.0, -1.0]);
            let reach = pick(&mut rng, &[0.0, 1e-15, 1e-9, 0.5, 4.0]);
            let ends = [centre - reach * rng.f64(), centre, centre + reach * rng.f64()];
            let around = (Floats::range(ends[0].min(centre), ends[2].max(centre)), ends.into());
            match around {
                (Some(set), members) if set.contains(centre) && rng.bool() => (set, members),
                _ => sample(&mut rng, Kind::Double),
            }
        });
        let results = function.enclose(&a, &b, Precision::Quick);
        let members = |set: &Floats, all: &[f64]| {
            Vec::from_iter(all.iter().copied().filter(|&it| set.contains(it)).take(6))
        };
        for (x, y) in members(&a, &xs).into_iter().cartesian_product(members(&b, &ys)) {
            let [left, right] = [x, y].map(Floats::constant);
            let own = function.enclose(&left, &right, Precision::Quick);
            let typical = function.typical(x, y);
            let call = || format!("{name}({x:?}, {y:?}) gives {own}, from {a} and {b}: {results}");
            assert!(own.contains(typical) && results.contains(typical), "{}", call());
        }
    }
}

#[test]
fn a_sharp_enclosure_is_the_two_neighbours_of_the_exact_result() {
    let sharp = |function: Elementary, x: f64| {
        function.enclose(&Floats::constant(x), &Floats::constant(0.5), Precision::Sharp).bounds()
    };
    // These constants are the neighbours below.
    assert_eq!(sharp(Elementary::Exp, 1.0), Some((E, E.next_up())));
    assert_eq!(sharp(Elementary::Acos, -1.0), Some((PI, PI.next_up())));
    assert_eq!(sharp(Elementary::Log, 2.0), Some((LN_2, LN_2.next_up())));
    // This one is the neighbour above.
    assert_eq!(sharp(Elementary::Pow, 2.0), Some((SQRT_2.next_down(), SQRT_2)));
}
