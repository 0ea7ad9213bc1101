//! Sets of code points, and classes whose members depend on the JDK.

use std::ops::RangeInclusive;

pub const LAST_UNIT: u32 = 0xFFFF;
const LAST_POINT: u32 = 0x10_FFFF;
pub const SURROGATES: RangeInclusive<u32> = 0xD800..=0xDFFF;

/// Sorted inclusive ranges, with a gap between any two.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct CharSet(Vec<(u32, u32)>);

impl FromIterator<(u32, u32)> for CharSet {
    fn from_iter<I: IntoIterator<Item = (u32, u32)>>(ranges: I) -> Self {
        let mut ranges = Vec::from_iter(ranges);
        ranges.sort_unstable();
        ranges.dedup_by(|next, last| {
            let touches = next.0 <= last.1 + 1;
            if touches {
                last.1 = last.1.max(next.1);
            }
            touches
        });
        Self(ranges)
    }
}

impl CharSet {
    pub fn range(range: RangeInclusive<u32>) -> Self {
        Self(vec![range.into_inner()])
    }

    /// Each two characters of the text are the ends of a range.
    pub(super) fn spans(ends: &str) -> Self {
        let ends = Vec::from_iter(ends.chars().map(u32::from));
        ends.chunks(2).map(|pair| (pair[0], pair[1])).collect()
    }

    pub fn units() -> Self {
        Self::range(0..=LAST_UNIT)
    }

    pub(super) fn all() -> Self {
        Self::range(0..=LAST_POINT)
    }

    pub(super) fn beyond_ascii() -> Self {
        Self::range(0x80..=LAST_POINT)
    }

    /// Surrogates, and the code points that are written with them.
    pub(super) fn beyond_plain_units() -> Self {
        Self(vec![SURROGATES.into_inner(), (LAST_UNIT + 1, LAST_POINT)])
    }

    pub fn ranges(&self) -> &[(u32, u32)] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn contains(&self, point: u32) -> bool {
        self.0.get(self.0.partition_point(|it| it.1 < point)).is_some_and(|it| it.0 <= point)
    }

    pub fn union(&self, other: &Self) -> Self {
        self.0.iter().chain(&other.0).copied().collect()
    }

    pub fn complement(&self) -> Self {
        let starts = std::iter::once(0).chain(self.0.iter().map(|it| it.1 + 1));
        let ends = self.0.iter().map(|it| it.0).chain([LAST_POINT + 1]);
        Self(starts.zip(ends).filter(|(from, to)| from < to).map(|it| (it.0, it.1 - 1)).collect())
    }

    pub fn minus(&self, other: &Self) -> Self {
        self.complement().union(other).complement()
    }

    pub fn meet(&self, other: &Self) -> Self {
        self.minus(&other.complement())
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        !self.meet(other).is_empty()
    }
}

/// A class of a pattern: what it has on every JDK, and what it has on some.
#[derive(Clone, Debug, Default)]
pub struct Class {
    pub sure: CharSet,
    pub maybe: CharSet,
}

impl From<CharSet> for Class {
    fn from(members: CharSet) -> Self {
        Self { sure: members.clone(), maybe: members }
    }
}

impl Class {
    /// `None` if that depends on the JDK.
    pub fn contains(&self, point: u32) -> Option<bool> {
        let is_sure = self.sure.contains(point);
        (is_sure || !self.maybe.contains(point)).then_some(is_sure)
    }

    pub fn union(&self, other: &Self) -> Self {
        Self { sure: self.sure.union(&other.sure), maybe: self.maybe.union(&other.maybe) }
    }

    pub fn meet(&self, other: &Self) -> Self {
        Self { sure: self.sure.meet(&other.sure), maybe: self.maybe.meet(&other.maybe) }
    }

    pub fn complement(&self) -> Self {
        Self { sure: self.maybe.complement(), maybe: self.sure.complement() }
    }

    pub fn unsure_of(&self, disputed: &CharSet) -> Self {
        Self { sure: self.sure.minus(disputed), maybe: self.maybe.union(disputed) }
    }

    /// Whether it may match a surrogate, or two.
    pub fn is_wide(&self) -> bool {
        self.maybe.overlaps(&CharSet::beyond_plain_units())
    }
}
