//! Sets of integers: a few disjoint intervals, reduced with a congruence (Granger, "Static analysis
//! of arithmetical congruences", 1989).

use std::fmt;

use smallvec::SmallVec;

use super::progression::{Progression, common_member, gcd};
use super::{Lattice, Thresholds};
use crate::ground::ir::Primitive;

/// The intervals of one set. They are stored inline, and operators combine every pair of them.
const MAX_PARTS: usize = 4;

/// A non-empty set of `i64`. Each set has one representation.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Ints {
    /// Ascending and more than a stride apart. Their ends are members. Unused ones are zero.
    parts: [(i64, i64); MAX_PARTS],
    /// The greatest common divisor of the members' differences: 0 for a constant.
    stride: u64,
    len: u8,
}

impl Ints {
    pub fn constant(value: i64) -> Self {
        Self::interval(value, value, 0)
    }

    /// Needs `lo <= hi`.
    pub fn range(lo: i64, hi: i64) -> Self {
        debug_assert!(lo <= hi);
        Self::interval(lo, hi, 1)
    }

    /// All values of an integral type.
    pub fn of(primitive: Primitive) -> Self {
        let (lo, hi) = primitive.bounds().unwrap_or((i64::MIN, i64::MAX));
        Self::range(lo, hi)
    }

    /// A small set that has all the values.
    pub fn covering(values: impl IntoIterator<Item = i64>) -> Option<Self> {
        Self::union(values.into_iter().map(|value| Progression::single(value.into())))
    }

    pub fn lo(&self) -> i64 {
        self.parts[0].0
    }

    pub fn hi(&self) -> i64 {
        self.parts[usize::from(self.len) - 1].1
    }

    /// Divides the difference of any two members; 0 for a constant.
    pub fn stride(&self) -> u64 {
        self.stride
    }

    /// The ascending intervals that hold the members.
    pub fn intervals(&self) -> &[(i64, i64)] {
        &self.parts[..usize::from(self.len)]
    }

    pub fn as_constant(&self) -> Option<i64> {
        (self.stride == 0).then_some(self.lo())
    }

    pub fn contains(&self, value: i64) -> bool {
        self.intervals().iter().any(|&(lo, hi)| lo <= value && value <= hi)
            && (self.stride <= 1 || value.abs_diff(self.lo()).is_multiple_of(self.stride))
    }

    pub fn count(&self) -> u128 {
        let steps = |&(lo, hi): &(i64, i64)| hi.abs_diff(lo) / self.stride.max(1);
        self.intervals().iter().map(|part| u128::from(steps(part)) + 1).sum()
    }

    /// The members in ascending order.
    pub fn values(&self) -> impl Iterator<Item = i64> + use<> {
        let stride = self.stride.max(1);
        self.parts.into_iter().take(self.len.into()).flat_map(move |(lo, hi)| {
            std::iter::successors(Some(lo), move |&value| {
                (value < hi).then(|| value.wrapping_add_unsigned(stride))
            })
        })
    }

    pub fn at_most(&self, bound: i64) -> Option<Self> {
        self.between(i64::MIN, bound)
    }

    pub fn at_least(&self, bound: i64) -> Option<Self> {
        self.between(bound, i64::MAX)
    }

    pub fn between(&self, lo: i64, hi: i64) -> Option<Self> {
        let (lo, hi) = (lo.max(self.lo()), hi.min(self.hi()));
        if lo > hi {
            None
        } else if (lo, hi) == (self.lo(), self.hi()) {
            Some(*self)
        } else if self.is_plain() {
            Some(Self::range(lo, hi))
        } else {
            Self::union(self.pieces().filter_map(|piece| piece.between(lo.into(), hi.into())))
        }
    }

    /// Keeps the value if there is no room for one more hole.
    pub fn without(&self, value: i64) -> Option<Self> {
        if !self.contains(value) {
            return Some(*self);
        }
        let value = i128::from(value);
        let sides = |p: Progression| [p.between(p.lo, value - 1), p.between(value + 1, p.hi)];
        let rest = Self::union(self.pieces().flat_map(sides).flatten())?;
        Some(if self.includes(&rest) { rest } else { *self })
    }

    /// Adds without wrapping, and drops what leaves `i64`.
    pub fn shifted(&self, by: i64) -> Option<Self> {
        let mut moved = self.between(i64::MIN.saturating_sub(by), i64::MAX.saturating_sub(by))?;
        for (lo, hi) in &mut moved.parts[..usize::from(moved.len)] {
            (*lo, *hi) = (*lo + by, *hi + by);
        }
        Some(moved)
    }

    /// One interval without gaps.
    pub(super) fn is_plain(&self) -> bool {
        self.len == 1 && self.stride <= 1
    }

    pub(super) fn pieces(&self) -> impl Iterator<Item = Progression> + Clone + use<> {
        let stride = self.stride.into();
        let parts = self.parts.into_iter().take(self.len.into());
        parts.map(move |(lo, hi)| Progression::new(lo.into(), hi.into(), stride))
    }

    /// Covers pieces that lie within `i64`.
    pub(super) fn union(pieces: impl IntoIterator<Item = Progression>) -> Option<Self> {
        let mut parts = SmallVec::<[(i64, i64); 16]>::new();
        let mut stride = 0;
        for piece in pieces {
            parts.push((piece.lo as i64, piece.hi as i64));
            stride = gcd(gcd(stride, piece.step), piece.lo.abs_diff(parts[0].0.into()));
        }
        let stride = stride as u64;
        parts.sort_unstable();
        parts.dedup_by(|next, kept| {
            let touches = next.0 <= kept.1.saturating_add_unsigned(stride);
            if touches {
                kept.1 = kept.1.max(next.1);
            }
            touches
        });
        while parts.len() > MAX_PARTS {
            // The narrowest gap goes first, but one at zero guards divisions and stays.
            let worth = |&at: &usize| {
                let (before, after) = (parts[at - 1].1, parts[at].0);
                (before < 0 && 0 < after, after.abs_diff(before))
            };
            let at = (1..parts.len()).min_by_key(worth)?;
            parts[at - 1].1 = parts.remove(at).1;
        }
        let mut set = Self { parts: [(0, 0); MAX_PARTS], stride, len: parts.len() as u8 };
        set.parts[..parts.len()].copy_from_slice(&parts);
        (set.len > 0).then_some(set)
    }

    fn interval(lo: i64, hi: i64, stride: u64) -> Self {
        let stride = if lo == hi { 0 } else { stride };
        Self { parts: [(lo, hi), (0, 0), (0, 0), (0, 0)], stride, len: 1 }
    }

    /// The ranges between the intervals.
    fn holes(&self) -> impl Iterator<Item = (i64, i64)> {
        self.intervals().windows(2).map(|pair| (pair[0].1 + 1, pair[1].0 - 1))
    }

    fn avoids(&self, (lo, hi): (i64, i64)) -> bool {
        self.pieces().all(|piece| piece.between(lo.into(), hi.into()).is_none())
    }

    /// A member and the modulus of a congruence that all common members meet.
    fn common_congruence(&self, other: &Self) -> Option<(i128, u128)> {
        let (m, n) = (u128::from(self.stride), u128::from(other.stride));
        let multiple = m / gcd(m, n) * n;
        if n == 1 || multiple > u64::MAX.into() {
            return Some((self.lo().into(), m));
        }
        let member = common_member(self.lo().into(), m as i128, other.lo().into(), n as i128)?;
        Some((member, multiple))
    }
}

impl Lattice for Ints {
    fn join(&self, other: &Self) -> Self {
        let touch = self.lo().max(other.lo()) <= self.hi().min(other.hi()).saturating_add(1);
        if self.is_plain() && other.is_plain() && touch {
            return Self::range(self.lo().min(other.lo()), self.hi().max(other.hi()));
        }
        match (self.includes(other), other.includes(self)) {
            (true, _) => *self,
            (_, true) => *other,
            _ => Self::union(self.pieces().chain(other.pieces())).unwrap_or(*self),
        }
    }

    fn meet(&self, other: &Self) -> Option<Self> {
        if other.is_plain() {
            return self.between(other.lo(), other.hi());
        } else if self.is_plain() {
            return other.between(self.lo(), self.hi());
        }
        let (member, step) = self.common_congruence(other)?;
        let within = |mine: Progression| {
            other.pieces().filter_map(move |theirs| {
                Progression::congruent(mine.lo.max(theirs.lo), mine.hi.min(theirs.hi), member, step)
            })
        };
        let common = Self::union(self.pieces().flat_map(within))?;
        if self.includes(&common) {
            return Some(common);
        }
        // There are too many holes, and those of `self` have priority.
        Self::union(self.pieces().filter_map(|mine| {
            within(mine).reduce(|first, last| Progression::new(first.lo, last.hi, step))
        }))
    }

    fn includes(&self, other: &Self) -> bool {
        self.lo() <= other.lo()
            && other.hi() <= self.hi()
            && (self.stride <= 1
                || other.stride.is_multiple_of(self.stride) && self.contains(other.lo()))
            && self.holes().all(|hole| other.avoids(hole))
    }

    /// Keeps the congruence, the holes that `next` leaves untouched, and a hole at zero.
    fn widen(&self, next: &Self, thresholds: &Thresholds) -> Self {
        if self.includes(next) {
            return *self;
        }
        let lo = if next.lo() < self.lo() { thresholds.int_below(next.lo()) } else { self.lo() };
        let hi = if next.hi() > self.hi() { thresholds.int_above(next.hi()) } else { self.hi() };
        let offset = self.lo().abs_diff(next.lo());
        let stride = gcd(gcd(self.stride.into(), next.stride.into()), offset.into());
        let mut holes: SmallVec<[_; MAX_PARTS]> =
            self.holes().filter(|&hole| next.avoids(hole)).collect();
        if lo < 0 && 0 < hi && !self.contains(0) && !next.contains(0) {
            holes.push((0, 0));
            holes.sort_unstable();
        }
        let mut start = i128::from(lo);
        let ends = holes.iter().map(|&(from, to)| (i128::from(from) - 1, i128::from(to) + 1));
        let pieces = ends.chain([(hi.into(), 0)]).filter_map(|(end, resume)| {
            let piece = Progression::congruent(start, end, self.lo().into(), stride);
            start = start.max(resume);
            piece
        });
        Self::union(pieces).unwrap_or(Self::range(lo, hi))
    }
}

impl fmt::Display for Ints {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, &(lo, hi)) in self.intervals().iter().enumerate() {
            f.write_str(if index == 0 { "" } else { " or " })?;
            match self.stride {
                _ if lo == hi => write!(f, "{lo}")?,
                stride if stride == hi.abs_diff(lo) && stride > 1 => write!(f, "{lo} or {hi}")?,
                1 => write!(f, "[{lo}, {hi}]")?,
                stride => write!(f, "[{lo}, {hi}] in steps of {stride}")?,
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Ints {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
