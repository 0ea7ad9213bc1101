//! Java's wrapping operators on `Ints`: each pair of pieces is computed without bounds, then reduced
//! to the type's width.

use smallvec::SmallVec;

use super::floats::{MAX_VALUES, Span};
use super::progression::{Progression, gcd};
use super::{Floats, Ints, concrete};
use crate::ground::ir::{BinaryOp, Kind, Primitive};

/// Operands with at most this many pairs of values are computed pair by pair.
const MAX_PAIRS: u128 = 64;

type Pieces = SmallVec<[Progression; 8]>;

impl Ints {
    /// Ignores zero divisors, so the result is `None` if there is no other.
    pub fn binary(op: BinaryOp, kind: Kind, a: Self, b: Self) -> Option<Self> {
        if let (Some(a), Some(b)) = (a.as_constant(), b.as_constant()) {
            return concrete::int_binary(op, kind, a, b).map(Self::constant);
        }
        let additive = matches!(op, BinaryOp::Add | BinaryOp::Sub);
        if additive && let Some(sum) = plain_sum(op, kind, &a, &b) {
            return Some(sum);
        }
        let bits = if kind == Kind::Int { 32 } else { 64 };
        let b = match op {
            BinaryOp::Shl | BinaryOp::Shr | BinaryOp::Ushr => wrapped(b.pieces(), 0, bits)?,
            _ => b,
        };
        if !additive && a.count().saturating_mul(b.count()) <= MAX_PAIRS {
            let row = |x| b.values().filter_map(move |y| concrete::int_binary(op, kind, x, y));
            return Self::covering(a.values().flat_map(row));
        }
        let mut results = Pieces::new();
        for left in a.pieces() {
            for right in b.pieces() {
                apply(op, bits, left, right, &mut results);
            }
        }
        wrapped(results, -(1 << (bits - 1)), 1 << bits)
    }

    /// Converts to an integral type.
    pub fn convert(&self, to: Primitive) -> Self {
        let all = Self::of(to);
        if all.lo() <= self.lo() && self.hi() <= all.hi() {
            return *self;
        } else if self.count() <= MAX_PAIRS {
            return Self::covering(self.values().map(|x| concrete::narrow(to, x))).unwrap_or(all);
        }
        wrapped(self.pieces(), all.lo().into(), all.count() as i128).unwrap_or(all)
    }

    pub fn to_floats(self, kind: Kind) -> Floats {
        let convert = |value| concrete::int_to_float(kind, value);
        let converted = if self.count() <= MAX_VALUES as u128 {
            Floats::covering(self.values().map(convert))
        } else {
            let grain = (self.stride() | self.lo() as u64).trailing_zeros() as i32;
            Floats::spanning(Span::new(convert(self.lo()), convert(self.hi()), grain), false)
        };
        converted.unwrap_or_else(|| Floats::top(kind))
    }
}

/// The common case: two intervals, and no overflow.
fn plain_sum(op: BinaryOp, kind: Kind, a: &Ints, b: &Ints) -> Option<Ints> {
    if !a.is_plain() || !b.is_plain() {
        return None;
    }
    let (lo, hi) = match op {
        BinaryOp::Add => (a.lo().checked_add(b.lo())?, a.hi().checked_add(b.hi())?),
        _ => (a.lo().checked_sub(b.hi())?, a.hi().checked_sub(b.lo())?),
    };
    let fits = kind == Kind::Long || i32::try_from(lo).is_ok() && i32::try_from(hi).is_ok();
    fits.then(|| Ints::range(lo, hi))
}

fn wrapped(pieces: impl IntoIterator<Item = Progression>, least: i128, size: i128) -> Option<Ints> {
    Ints::union(pieces.into_iter().flat_map(|piece| piece.modulo(least, size)))
}

fn apply(op: BinaryOp, bits: i128, a: Progression, b: Progression, results: &mut Pieces) {
    let divisors = || [b.between(b.lo, -1), b.between(1, b.hi)].into_iter().flatten();
    let distances = || (b.lo..=b.hi).step_by(b.step.max(1) as usize);
    match op {
        BinaryOp::Add => results.push(sum(a, b)),
        BinaryOp::Sub => results.push(sum(a, b.negated())),
        BinaryOp::Mul => results.push(product(a, b)),
        BinaryOp::Div => results.extend(divisors().map(|b| quotient(a, b))),
        BinaryOp::Rem => {
            let magnitude = |piece: Progression| if piece.lo < 0 { piece.negated() } else { piece };
            for (a, b) in a.by_sign().flat_map(|a| divisors().map(move |b| (a, b))) {
                let signed = |rest: Progression| if a.lo < 0 { rest.negated() } else { rest };
                results.extend(remainders(magnitude(a), magnitude(b)).into_iter().map(signed));
            }
        }
        BinaryOp::Shl => {
            results.extend(distances().map(|by| product(a, Progression::single(1 << by))));
        }
        BinaryOp::Shr => results.extend(distances().map(|by| shifted_right(a, by))),
        BinaryOp::Ushr => {
            for unsigned in a.modulo(0, 1 << bits) {
                results.extend(distances().map(|by| shifted_right(unsigned, by)));
            }
        }
        BinaryOp::And | BinaryOp::Or | BinaryOp::Xor => {
            let (a, b) = if a.step == 0 { (b, a) } else { (a, b) };
            match (op, (b.step == 0).then_some(b.lo)) {
                (BinaryOp::And, Some(mask)) if (mask + 1).count_ones() == 1 => {
                    results.extend(a.modulo(0, mask + 1));
                }
                (BinaryOp::And, Some(-1)) | (BinaryOp::Or | BinaryOp::Xor, Some(0)) => {
                    results.push(a);
                }
                (BinaryOp::Xor, Some(-1)) => results.push(a.negated().shifted(-1)),
                _ => {
                    for a in a.by_sign() {
                        results.extend(b.by_sign().filter_map(|b| bitwise(op, a, b)));
                    }
                }
            }
        }
    }
}

fn sum(a: Progression, b: Progression) -> Progression {
    Progression::new(a.lo + b.lo, a.hi + b.hi, gcd(a.step, b.step))
}

/// The results of an operator that is monotone in each operand.
fn corners(a: Progression, b: Progression, step: u128, op: fn(i128, i128) -> i128) -> Progression {
    let mut values = [op(a.lo, b.lo), op(a.lo, b.hi), op(a.hi, b.lo), op(a.hi, b.hi)];
    values.sort_unstable();
    Progression::new(values[0], values[3], step)
}

fn product(a: Progression, b: Progression) -> Progression {
    let step = gcd(a.step * b.divisor(), b.step * a.divisor());
    corners(a, b, step, |x, y| x * y)
}

/// The divisors have one sign.
fn quotient(a: Progression, b: Progression) -> Progression {
    let is_exact = b.step == 0 && a.divisor().is_multiple_of(b.divisor());
    corners(a, b, if is_exact { a.step / b.divisor() } else { 1 }, |x, y| x / y)
}

/// The dividends are not negative, and the divisors are positive.
fn remainders(a: Progression, b: Progression) -> SmallVec<[Progression; 2]> {
    if a.hi < b.lo || b.step == 0 {
        return a.modulo(0, b.lo).collect();
    }
    let step = gcd(a.step, b.divisor());
    Progression::congruent(0, a.hi.min(b.hi - 1), a.lo, step).into_iter().collect()
}

fn shifted_right(a: Progression, by: i128) -> Progression {
    let step = if a.step.is_multiple_of(1 << by) { a.step >> by } else { 1 };
    Progression::new(a.lo >> by, a.hi >> by, step)
}

/// The bits that all values have, and those that some may have. The values have one sign.
fn known_bits(a: Progression) -> (u64, u64) {
    let varying = u64::MAX.checked_shr(((a.lo ^ a.hi) as u64).leading_zeros()).unwrap_or(0);
    let unknown = varying & u64::MAX.checked_shl(a.step.trailing_zeros()).unwrap_or(0);
    (a.lo as u64 & !unknown, a.lo as u64 | unknown)
}

/// Each operand has one sign, and so has the result: signed and unsigned order agree.
fn bitwise(op: BinaryOp, a: Progression, b: Progression) -> Option<Progression> {
    let ((a_all, a_some), (b_all, b_some)) = (known_bits(a), known_bits(b));
    let (all, some) = match op {
        BinaryOp::And => (a_all & b_all, a_some & b_some),
        BinaryOp::Or => (a_all | b_all, a_some | b_some),
        _ => (a_all & !b_some | b_all & !a_some, (a_some | b_some) & !(a_all & b_all)),
    };
    let (lo, hi) = match op {
        BinaryOp::And => (all, some.min(a.hi as u64).min(b.hi as u64)),
        BinaryOp::Or => (all.max(a.lo as u64).max(b.lo as u64), some),
        _ => (all, some),
    };
    let hi = hi.min((a.hi as u64).saturating_add(b.hi as u64));
    let step = 1 << (all ^ some).trailing_zeros();
    let [lo, hi, member] = [lo, hi, all].map(|bits| i128::from(bits as i64));
    Progression::congruent(lo, hi, member, step)
}
