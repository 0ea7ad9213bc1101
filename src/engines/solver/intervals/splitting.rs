//! Where to cut the set of a variable, and which of its members to try.

use fastrand::Rng;

use super::sets::{Set, kind};
use crate::engines::solver::terms::{Sort, Term, Terms};
use crate::ground::domains::{Floats, Ints, Lattice, concrete};
use crate::ground::ir::Const;

/// Two smaller sets that together have all members.
pub fn halves(sort: Sort, set: &Set) -> Option<[Set; 2]> {
    Some(match set {
        Set::Truth(_) => [false, true].map(|truth| Set::Truth(Some(truth))),
        Set::Ints(ints) => {
            let (lo, hi) = (ints.lo(), ints.hi());
            let cut = if lo < 0 && hi >= 0 {
                -1
            } else {
                lo.saturating_add_unsigned(hi.abs_diff(lo) / 2)
            };
            [ints.at_most(cut)?, ints.at_least(cut.checked_add(1)?)?].map(Set::Ints)
        }
        Set::Floats(floats) => {
            let (lo, hi) = floats.bounds()?;
            let parts = if floats.may_be_nan() {
                [Floats::constant(f64::NAN), Floats::range(lo, hi)?]
            } else {
                let cut = concrete::round(kind(sort), cut_between(lo, hi));
                let cut = if cut.total_cmp(&hi).is_ge() || cut < lo { lo } else { cut };
                [Floats::range(lo, cut)?, Floats::range(next(sort, cut), hi)?]
            };
            let [below, above] = parts.map(|part| fitted(sort, Set::Floats(floats.meet(&part)?)));
            [below?, above?]
        }
    })
}

/// Programs mostly compute with moderate sizes. So the cuts begin at 1, and go outwards ever faster.
fn cut_between(lo: f64, hi: f64) -> f64 {
    let middle = f64::from_bits(lo.to_bits().midpoint(hi.to_bits()));
    match (lo.is_sign_negative(), hi.is_sign_negative()) {
        (true, false) => -0.0,
        (true, true) => -cut_between(-hi, -lo),
        _ if hi <= 4.0 * lo => middle,
        _ if lo >= 1.0 => middle.min(lo * lo.max(2.0)),
        _ if hi <= 1.0 => middle.max(hi * hi.min(0.5)),
        _ => 1.0,
    }
}

/// The next greater value of the sort, where -0.0 is below 0.0.
fn next(sort: Sort, value: f64) -> f64 {
    match sort {
        _ if value == 0.0 && value.is_sign_negative() => 0.0,
        Sort::Float => (value as f32).next_up().into(),
        _ => value.next_up(),
    }
}

/// The set with bounds that are values of the sort. `None` if it has no such value.
pub fn fitted(sort: Sort, set: Set) -> Option<Set> {
    let (Sort::Float, Set::Floats(floats)) = (sort, &set) else { return Some(set) };
    if let Some(values) = floats.values() {
        let fits = |&value: &f64| value.is_nan() || concrete::round(kind(sort), value) == value;
        return Floats::covering(values.filter(fits)).map(Set::Floats);
    }
    let (lo, hi) = floats.bounds()?;
    let at_least = |bound: f64| match concrete::round(kind(sort), bound) {
        rounded if rounded.total_cmp(&bound).is_lt() => next(sort, rounded),
        rounded => rounded,
    };
    let (range, nan) = (Floats::range(at_least(lo), -at_least(-hi)), Floats::constant(f64::NAN));
    floats.meet(&range.map_or(nan.clone(), |range| range.join(&nan))).map(Set::Floats)
}

/// A set of one random member, mostly a moderate one.
pub fn member(sort: Sort, set: &Set, rng: &mut Rng) -> Option<Set> {
    let size = match rng.u8(..8) {
        0 | 1 => 0.0,
        2 => f64::from(rng.u8(1..4)),
        _ => rng.f64() * 2_f64.powi(rng.i32(-1..5)),
    };
    let moderate = if rng.bool() || size == 0.0 { size } else { -size };
    Some(match set {
        Set::Truth(_) => Set::Truth(Some(rng.bool())),
        Set::Ints(ints) => {
            let is_wanted = ints.contains(moderate as i64) && rng.u8(..4) > 0;
            let least = if is_wanted { moderate as i64 } else { rng.i64(ints.lo()..=ints.hi()) };
            Set::Ints(Ints::constant(ints.at_least(least)?.lo()))
        }
        Set::Floats(floats) => {
            let (lo, hi) = floats.bounds()?;
            let between = lo + (hi - lo) * rng.f64();
            let rounded = [moderate, between, lo + size, hi - size, lo, hi]
                .map(|value| concrete::round(kind(sort), value));
            let is_ordinary = |value: &f64| floats.contains(*value) && value.abs() < 1e15;
            let value = rounded.into_iter().find(is_ordinary).unwrap_or(lo);
            Set::Floats(Floats::constant(value))
        }
    })
}

/// The constant for a member that is short to write.
pub fn plainest(t: &Terms, sort: Sort, set: &Set) -> Option<Term> {
    match set {
        Set::Truth(truth) => Some(t.truth(*truth == Some(true))),
        Set::Ints(ints) => Some(t.number(sort, ints.at_least(0).map_or(ints.hi(), |it| it.lo()))),
        Set::Floats(floats) => {
            let (lo, hi) = floats.bounds().unwrap_or((f64::NAN, f64::NAN));
            let middle = lo.midpoint(hi);
            let shortened = (0..17).filter_map(|digits| format!("{middle:.digits$e}").parse().ok());
            let value = [0.0, lo.ceil(), hi.floor()].into_iter().filter(|it| it.abs() < 1e15);
            let mut values = value.chain(shortened).map(|it| concrete::round(kind(sort), it));
            let value = values.find(|&value| floats.contains(value)).unwrap_or(lo);
            let is_float = sort == Sort::Float;
            t.primitive(&if is_float { Const::Float(value as f32) } else { Const::Double(value) })
        }
    }
}
