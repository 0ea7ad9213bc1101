//! Backward reasoning on `Ints`: what a comparison or a known result says about the operands.

use super::progression::{Progression, gcd};
use super::{Ints, Lattice, concrete};
use crate::ground::ir::{BinaryOp, Comparison, Kind};

/// An operand with at most this many values is filtered value by value.
const MAX_FILTERED: u128 = 16;

impl Ints {
    /// Keeps the values for which the comparison can hold.
    pub fn refine(comparison: Comparison, a: Self, b: Self) -> Option<(Self, Self)> {
        let unlike = |x: Self, y: Self| y.as_constant().map_or(Some(x), |value| x.without(value));
        match comparison {
            Comparison::Eq => a.meet(&b).zip(b.meet(&a)),
            Comparison::Ne => unlike(a, b).zip(unlike(b, a)),
            Comparison::Lt => {
                a.at_most(b.hi().checked_sub(1)?).zip(b.at_least(a.lo().checked_add(1)?))
            }
            Comparison::Le => a.at_most(b.hi()).zip(b.at_least(a.lo())),
            Comparison::Gt | Comparison::Ge => {
                Self::refine(comparison.swapped(), b, a).map(|(b, a)| (a, b))
            }
        }
    }

    /// Keeps the operands for which `a <op> b` can lie in `result`.
    pub fn refine_operands(
        op: BinaryOp,
        kind: Kind,
        a: Self,
        b: Self,
        result: Self,
    ) -> Option<(Self, Self)> {
        let result = result.meet(&Self::binary(op, kind, a, b)?)?;
        let reaches = |a, b| Self::binary(op, kind, a, b).and_then(|c| c.meet(&result)).is_some();
        let a = left_operand(op, kind, a, b, result)?.filtered(|a| reaches(a, b))?;
        let b = match op {
            BinaryOp::Sub => b.meet(&Self::binary(op, kind, a, result)?)?,
            BinaryOp::Div | BinaryOp::Rem => b.without(0)?,
            BinaryOp::Shl | BinaryOp::Shr | BinaryOp::Ushr => b,
            _ => left_operand(op, kind, b, a, result)?,
        };
        Some((a, b.filtered(|b| reaches(a, b))?))
    }

    /// Drops the values, or else the pieces of one sign, that fail the test.
    fn filtered(&self, possible: impl Fn(Self) -> bool) -> Option<Self> {
        let kept = match self.count() {
            1 => return possible(*self).then_some(*self),
            ..=MAX_FILTERED => {
                Self::covering(self.values().filter(|&value| possible(Self::constant(value))))
            }
            _ => {
                let pieces = self.pieces().flat_map(Progression::by_sign);
                Self::union(pieces.filter(|&piece| Self::union([piece]).is_some_and(&possible)))
            }
        };
        self.meet(&kept?)
    }

    /// The members that are congruent to some member of `other`.
    fn congruent_to(&self, other: Self, modulus: u128) -> Option<Self> {
        let step = gcd(other.stride().into(), modulus);
        let (lo, hi) = (self.lo().into(), self.hi().into());
        self.meet(&Self::union(Progression::congruent(lo, hi, other.lo().into(), step))?)
    }

    /// The members within the range that `preimage` gives for some piece of `result`.
    fn mapped_into(
        &self,
        result: Self,
        preimage: impl Fn(i128, i128) -> [i128; 2],
    ) -> Option<Self> {
        let all = Progression::new(self.lo().into(), self.hi().into(), 1);
        let pieces = result.pieces().filter_map(|piece| {
            let [lo, hi] = preimage(piece.lo, piece.hi);
            all.between(lo, hi)
        });
        self.meet(&Self::union(pieces)?)
    }
}

fn left_operand(op: BinaryOp, kind: Kind, a: Ints, b: Ints, result: Ints) -> Option<Ints> {
    let keeps_zero = !matches!(op, BinaryOp::Add | BinaryOp::Sub | BinaryOp::Or | BinaryOp::Xor);
    let a = if keeps_zero && !result.contains(0) { a.without(0)? } else { a };
    let oriented = |by: i64, lo: i128, hi: i128| if by < 0 { (-hi, -lo) } else { (lo, hi) };
    match (op, b.as_constant()) {
        (BinaryOp::Add, _) => a.meet(&Ints::binary(BinaryOp::Sub, kind, result, b)?),
        (BinaryOp::Sub, _) => a.meet(&Ints::binary(BinaryOp::Add, kind, result, b)?),
        (BinaryOp::Xor, _) => a.meet(&Ints::binary(BinaryOp::Xor, kind, result, b)?),
        (BinaryOp::Mul, Some(by)) if by != 0 && never_overflows(kind, a, by) => {
            let size = i128::from(by).abs();
            a.mapped_into(result, |lo, hi| {
                let (lo, hi) = oriented(by, lo, hi);
                [-(-lo).div_euclid(size), hi.div_euclid(size)]
            })
        }
        // Only a division by -1 overflows.
        (BinaryOp::Div, Some(by)) if by != -1 => {
            let size = i128::from(by).abs();
            a.mapped_into(result, |lo, hi| {
                let (lo, hi) = oriented(by, lo, hi);
                let slack = |applies: bool| if applies { size - 1 } else { 0 };
                [lo * size - slack(lo <= 0), hi * size + slack(hi >= 0)]
            })
        }
        (BinaryOp::Rem, _) => {
            let lo = if result.lo() > 0 { result.lo() } else { i64::MIN };
            let hi = if result.hi() < 0 { result.hi() } else { i64::MAX };
            let modulus = gcd(b.stride().into(), b.lo().unsigned_abs().into());
            a.between(lo, hi)?.congruent_to(result, modulus)
        }
        (BinaryOp::And, mask) => {
            // A mask of low bits adds its size to a small negative number.
            let is_natural = |mask: i64| {
                mask > 0
                    && mask & mask.wrapping_add(1) == 0
                    && a.lo() < 0
                    && result.hi() <= a.lo() + mask
            };
            let a = if mask.is_some_and(is_natural) { a.at_least(0)? } else { a };
            let a = if a.lo() >= 0 { a.at_least(result.lo())? } else { a };
            a.congruent_to(result, 1 << mask.unwrap_or(0).trailing_ones())
        }
        (BinaryOp::Or, _) if result.lo() >= 0 => a.between(0, result.hi()),
        (BinaryOp::Shr | BinaryOp::Ushr, Some(by)) if op == BinaryOp::Shr || a.lo() >= 0 => {
            let by = by & if kind == Kind::Int { 31 } else { 63 };
            a.mapped_into(result, |lo, hi| [lo << by, ((hi + 1) << by) - 1])
        }
        _ => Some(a),
    }
}

fn never_overflows(kind: Kind, a: Ints, factor: i64) -> bool {
    [a.lo(), a.hi()].into_iter().all(|end| {
        end.checked_mul(factor) == concrete::int_binary(BinaryOp::Mul, kind, end, factor)
    })
}
