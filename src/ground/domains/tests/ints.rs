//! `Ints` against concrete arithmetic.

use fastrand::Rng;

use super::{ARITHMETIC, COMPARISONS, check_lattice, pick, rounds, soaking};
use crate::ground::domains::progression::Progression;
use crate::ground::domains::{Ints, Lattice, Thresholds, concrete};
use crate::ground::ir::BinaryOp::{self, Add, And, Div, Mul, Or, Rem, Shl, Shr, Ushr, Xor};
use crate::ground::ir::{Comparison, Kind, Primitive};

const INTEGRAL: [Primitive; 6] = {
    use Primitive::{Boolean, Byte, Char, Int, Long, Short};
    [Boolean, Byte, Char, Short, Int, Long]
};
const MAX: i64 = i32::MAX as i64;
const MIN: i64 = i32::MIN as i64;

fn operators() -> impl Iterator<Item = BinaryOp> {
    ARITHMETIC.into_iter().chain([And, Or, Xor, Shl, Shr, Ushr])
}

fn number(rng: &mut Rng, kind: Kind) -> i64 {
    let value = match rng.u8(..5) {
        0 => rng.i64(-40..40),
        1 => rng.i64(-2..3),
        2 => rng.i64(..) >> rng.u32(..64),
        3 => pick(rng, &[MIN, MAX, i64::MIN, i64::MAX]).wrapping_add(rng.i64(-3..4)),
        _ => (pick(rng, &[-1_i64, 1]) << rng.u32(..64)).wrapping_add(rng.i64(-1..2)),
    };
    if kind == Kind::Int { (value as i32).into() } else { value }
}

/// A set, and members of the pieces it was made of.
fn sample(rng: &mut Rng, kind: Kind) -> (Ints, Vec<i64>) {
    let greatest = i128::from(if kind == Kind::Int { MAX } else { i64::MAX });
    let (mut pieces, mut members) = (Vec::new(), Vec::new());
    let step = if rng.bool() { 1 } else { i128::from(number(rng, kind)).abs().max(1) };
    for _ in 0..pick(rng, &[1, 1, 1, 2, 3, 6]) {
        let lo = i128::from(number(rng, kind));
        let length = if rng.u8(..3) == 0 { 0 } else { i128::from(number(rng, Kind::Long)).abs() };
        let steps = length.min((greatest - lo) / step);
        pieces.push(Progression::new(lo, lo + steps * step, step as u128));
        let near_zero = (-lo / step).clamp(0, steps);
        let taken = [0, steps, near_zero, rng.i128(0..=steps), rng.i128(0..=steps.min(9))];
        members.extend(taken.map(|at| (lo + at * step) as i64));
    }
    members.sort_unstable();
    members.dedup();
    (Ints::union(pieces).unwrap(), members)
}

fn check_operator(
    op: BinaryOp,
    kind: Kind,
    (a, xs): &(Ints, Vec<i64>),
    (b, ys): &(Ints, Vec<i64>),
) {
    let result = Ints::binary(op, kind, *a, *b);
    assert!(kind == Kind::Long || result.is_none_or(|r| Ints::of(Primitive::Int).includes(&r)));
    for (index, (&x, &y)) in xs.iter().flat_map(|x| ys.iter().map(move |y| (x, y))).enumerate() {
        let Some(z) = concrete::int_binary(op, kind, x, y) else { continue };
        let case = || format!("{x} {op:?} {y} = {z} as {kind:?}, from {a} and {b}");
        assert!(result.is_some_and(|result| result.contains(z)), "{} not in {result:?}", case());
        let all = result.unwrap();
        let known = match index % 11 {
            0 => Some(Ints::constant(z)),
            2 => all.at_most(z),
            5 => all.at_least(z),
            7 => all.without(z ^ 1),
            _ => continue,
        };
        let kept = Ints::refine_operands(op, kind, *a, *b, known.unwrap());
        let is_right = |(left, right): (Ints, Ints)| {
            left.contains(x) && right.contains(y) && a.includes(&left) && b.includes(&right)
        };
        assert!(kept.is_some_and(is_right), "{} in {known:?} leaves {kept:?}", case());
    }
}

fn check_pair(kind: Kind, left: &(Ints, Vec<i64>), right: &(Ints, Vec<i64>)) {
    operators().for_each(|op| check_operator(op, kind, left, right));
    let ((a, xs), (b, ys)) = (left, right);
    for comparison in COMPARISONS {
        let kept = Ints::refine(comparison, *a, *b);
        for x in xs {
            for y in ys.iter().filter(|y| comparison.accepts(x.cmp(y))) {
                let has_both = kept.is_some_and(|(a, b)| a.contains(*x) && b.contains(*y));
                assert!(has_both, "{x} {comparison:?} {y} from {a} and {b} leaves {kept:?}");
            }
        }
    }
    for &x in xs {
        assert!(a.contains(x) && a.join(b).contains(x), "{x} from {a} and {b}");
        assert!(!b.includes(a) || b.contains(x), "{x} from {a} and {b}");
        assert!(!b.contains(x) || a.meet(b).unwrap().contains(x), "{x} from {a} and {b}");
    }
}

#[test]
fn operators_cover_every_small_range() {
    let reach = if soaking() { 9 } else { 3 };
    let centres = [(Kind::Int, 0), (Kind::Int, MAX), (Kind::Long, i64::MAX)];
    let ranges = |kind, centre: i64| {
        let at = move |offset| concrete::int_binary(Add, kind, centre, offset).unwrap();
        // The wide ones are beyond what is computed value by value.
        let ends = (-reach..=reach).flat_map(|lo| [0, 1, 2, 12].map(|length| (lo, lo + length)));
        let lists = ends.map(move |(lo, hi)| (lo..=hi).map(at).collect::<Vec<_>>());
        lists.map(|list| (Ints::covering(list.iter().copied()).unwrap(), list))
    };
    for (kind, centre) in centres {
        for left in ranges(kind, centre) {
            for right in ranges(kind, 0).chain(ranges(kind, centre)) {
                check_pair(kind, &left, &right);
            }
        }
    }
}

#[test]
fn operators_cover_boundary_values() {
    for mut rng in rounds(3000) {
        let kind = pick(&mut rng, &[Kind::Int, Kind::Long]);
        check_pair(kind, &sample(&mut rng, kind), &sample(&mut rng, kind));
    }
}

#[test]
fn conversions_and_restrictions_keep_members() {
    for mut rng in rounds(3000) {
        let kind = pick(&mut rng, &[Kind::Int, Kind::Long]);
        let ((set, members), other) = (sample(&mut rng, kind), number(&mut rng, kind));
        for x in members {
            let has = |set: Option<Ints>, value| set.is_some_and(|set| set.contains(value));
            assert_eq!(has(set.at_most(other), x), x <= other, "{set} up to {other}");
            assert_eq!(has(set.at_least(other), x), x >= other, "{set} from {other}");
            assert!(x == other || has(set.without(other), x), "{set} without {other}");
            assert!(x.checked_add(other).is_none_or(|sum| has(set.shifted(other), sum)));
            for to in INTEGRAL {
                assert!(set.convert(to).contains(concrete::narrow(to, x)), "{set} to {to:?}");
                assert!(Ints::of(to).includes(&set.convert(to)), "{set} to {to:?}");
            }
            for to in [Kind::Float, Kind::Double] {
                assert!(set.to_floats(to).contains(concrete::int_to_float(to, x)), "{set}");
            }
        }
        if set.count() < 1000 {
            assert_eq!(set.values().count() as u128, set.count(), "{set}");
            assert_eq!(Ints::covering(set.values()), Some(set));
        }
    }
}

#[test]
fn lattice_laws_hold() {
    let grow = |rng: &mut Rng, set: &Ints| {
        let by = Ints::constant(pick(rng, &[-6, -4, 2, 3, 12]));
        Ints::binary(pick(rng, &[Add, Add, Mul, Div]), Kind::Long, *set, by).unwrap()
    };
    check_lattice(|rng| sample(rng, Kind::Long).0, grow, 20);
}

#[test]
fn common_idioms_stay_precise() {
    let (all, natural) = (Ints::of(Primitive::Int), Ints::range(0, MAX));
    let forward = |op, a, b| Ints::binary(op, Kind::Int, a, Ints::constant(b)).unwrap();
    assert_eq!(forward(Add, natural, 1).to_string(), "-2147483648 or [1, 2147483647]");
    assert_eq!(forward(Rem, all, 8), Ints::range(-7, 7));
    assert_eq!(forward(And, all, 12).to_string(), "[0, 12] in steps of 4");
    assert_eq!(forward(Ushr, all, 28), Ints::range(0, 15));
    assert_eq!(forward(Rem, forward(Mul, all, 4), 2), Ints::constant(0));
    assert!(!forward(Or, all, 1).contains(0));

    let backward = |op, a, b, result| {
        Ints::refine_operands(op, Kind::Int, a, Ints::constant(b), result).unwrap().0.to_string()
    };
    let two = Ints::constant(2);
    assert_eq!(backward(Rem, Ints::range(-20, 20), 5, two), "[2, 17] in steps of 5");
    assert_eq!(backward(And, Ints::range(0, 99), 3, two), "[2, 98] in steps of 4");
    assert_eq!(backward(Div, all, 10, two), "[20, 29]");
    assert_eq!(backward(Shr, all, 4, two), "[32, 47]");
    assert_eq!(backward(Mul, Ints::range(0, 999), 3, Ints::range(1, 10)), "[1, 3]");

    let (nonzero, _) = Ints::refine(Comparison::Ne, all, Ints::constant(0)).unwrap();
    assert!(!nonzero.contains(0));
    let evens = Ints::constant(0).widen(&two, &Thresholds::default());
    assert_eq!(evens.to_string(), "[0, 2147483646] in steps of 2");
}
