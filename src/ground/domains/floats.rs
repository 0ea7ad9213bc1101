//! Sets of floating-point values: NaN or not, and a few values or an interval with a stride.
//!
//! A `float` is stored widened. Values are ordered as by `f64::total_cmp`, so -0.0 is below 0.0.

use std::cmp::{max_by, min_by};
use std::fmt;
use std::sync::Arc;

use smallvec::SmallVec;

use super::{Lattice, Thresholds};
use crate::ground::ir::Kind;

/// The size of the largest set that is kept value by value.
pub const MAX_VALUES: usize = 64;
/// Widening lets a set of values grow outwards up to this size.
const MAX_GROWING_VALUES: usize = 8;
/// A set has *grain* `g` if its finite values are multiples of `2^g`. This one says nothing.
pub const FINEST: i32 = -1074;
/// The grain of zeros and infinities.
const COARSEST: i32 = 1023;
/// The grains that widening tries.
const WIDENED_GRAINS: [i32; 5] = [0, -1, -2, -4, -8];

/// The values from `lo` to `hi` that are infinite or multiples of `2^grain`. The ends are such.
#[derive(Clone, Copy, Debug)]
pub struct Span {
    pub lo: f64,
    pub hi: f64,
    pub grain: i32,
}

impl Span {
    pub fn new(lo: f64, hi: f64, grain: i32) -> Option<Self> {
        let grain = grain.clamp(FINEST, COARSEST);
        let align = |end: f64, inwards: fn(f64) -> f64| match power_of_two(grain) {
            _ if grain_of(end) >= grain => end,
            // The quotient may underflow, and all that is below 1 rounds alike.
            unit if end.abs() < unit => inwards(0.5_f64.copysign(end)) * unit,
            unit => inwards(end / unit) * unit,
        };
        let (lo, hi) = (align(lo, f64::ceil), align(hi, f64::floor));
        match lo.total_cmp(&hi) {
            std::cmp::Ordering::Less => Some(Self { lo, hi, grain }),
            std::cmp::Ordering::Equal => Some(Self::single(lo)),
            std::cmp::Ordering::Greater => None,
        }
    }

    pub fn single(value: f64) -> Self {
        Self { lo: value, hi: value, grain: grain_of(value) }
    }

    pub fn is_single(self) -> bool {
        self.lo.to_bits() == self.hi.to_bits()
    }

    pub fn hull(self, other: Self) -> Self {
        let lo = min_by(self.lo, other.lo, f64::total_cmp);
        let hi = max_by(self.hi, other.hi, f64::total_cmp);
        Self { lo, hi, grain: self.grain.min(other.grain) }
    }

    pub fn overlap(self, other: Self) -> Option<Self> {
        let lo = max_by(self.lo, other.lo, f64::total_cmp);
        let hi = min_by(self.hi, other.hi, f64::total_cmp);
        Self::new(lo, hi, self.grain.max(other.grain))
    }

    fn includes(self, other: Self) -> bool {
        self.lo.total_cmp(&other.lo).is_le()
            && other.hi.total_cmp(&self.hi).is_le()
            && self.grain <= other.grain
    }
}

/// The exponent of the greatest power of two that divides the value.
fn grain_of(value: f64) -> i32 {
    if value == 0.0 || !value.is_finite() {
        return COARSEST;
    }
    let exponent = (value.abs().to_bits() >> 52) as i32;
    FINEST + (exponent - 1).max(0) + (value.to_bits() | 1 << 52).trailing_zeros() as i32
}

pub fn power_of_two(exponent: i32) -> f64 {
    let normal = exponent + COARSEST;
    f64::from_bits(if normal > 0 { (normal as u64) << 52 } else { 1 << (exponent - FINEST) })
}

/// A non-empty set of `f64`.
#[derive(Clone)]
pub struct Floats {
    nan: bool,
    /// Covers all values but NaN.
    span: Option<Span>,
    /// The values in `span`, ascending, if they are known and at least two.
    listed: Option<Arc<[f64]>>,
}

impl Floats {
    pub fn constant(value: f64) -> Self {
        let nan = value.is_nan();
        Self { nan, span: (!nan).then(|| Span::single(value)), listed: None }
    }

    pub fn top(kind: Kind) -> Self {
        let grain = if kind == Kind::Float { -149 } else { FINEST };
        Self { nan: true, span: Span::new(f64::NEG_INFINITY, f64::INFINITY, grain), listed: None }
    }

    /// The values from `lo` to `hi`, without NaN.
    pub fn range(lo: f64, hi: f64) -> Option<Self> {
        Self::spanning(Span::new(lo, hi, FINEST), false)
    }

    /// A small set that has all the values.
    pub fn covering(values: impl IntoIterator<Item = f64>) -> Option<Self> {
        let mut numbers: SmallVec<[f64; 16]> = values.into_iter().collect();
        let nan = numbers.iter().any(|value| value.is_nan());
        numbers.retain(|value| !value.is_nan());
        numbers.sort_unstable_by(f64::total_cmp);
        numbers.dedup_by_key(|value| value.to_bits());
        let span = numbers.iter().map(|&value| Span::single(value)).reduce(Span::hull);
        let listed = (2..=MAX_VALUES).contains(&numbers.len()).then(|| Arc::from(&numbers[..]));
        Some(Self { listed, ..Self::spanning(span, nan)? })
    }

    /// NaN counts as a constant.
    pub fn as_constant(&self) -> Option<f64> {
        match self.span {
            None => Some(f64::NAN),
            Some(span) => (span.is_single() && !self.nan).then_some(span.lo),
        }
    }

    pub fn may_be_nan(&self) -> bool {
        self.nan
    }

    /// The least and greatest value apart from NaN.
    pub fn bounds(&self) -> Option<(f64, f64)> {
        self.span.map(|span| (span.lo, span.hi))
    }

    pub fn contains(&self, value: f64) -> bool {
        match &self.listed {
            _ if value.is_nan() => self.nan,
            Some(listed) => listed.binary_search_by(|known| known.total_cmp(&value)).is_ok(),
            None => self.span.is_some_and(|span| span.includes(Span::single(value))),
        }
    }

    /// All values, NaN too, if they are known one by one.
    pub fn values(&self) -> Option<impl Iterator<Item = f64> + Clone> {
        let numbers = match (&self.listed, &self.span) {
            (Some(listed), _) => &listed[..],
            (None, Some(span)) => span.is_single().then_some(std::slice::from_ref(&span.lo))?,
            (None, None) => &[],
        };
        Some(numbers.iter().copied().chain(self.nan.then_some(f64::NAN)))
    }

    pub(super) fn spanning(span: Option<Span>, nan: bool) -> Option<Self> {
        (nan || span.is_some()).then_some(Self { nan, span, listed: None })
    }

    pub(super) fn span(&self) -> Option<Span> {
        self.span
    }
}

impl Lattice for Floats {
    fn join(&self, other: &Self) -> Self {
        if self.includes(other) {
            return self.clone();
        }
        let listed =
            self.values().zip(other.values()).and_then(|(a, b)| Self::covering(a.chain(b)));
        listed.unwrap_or_else(|| {
            let span = self.span.into_iter().chain(other.span).reduce(Span::hull);
            Self { nan: self.nan || other.nan, span, listed: None }
        })
    }

    fn meet(&self, other: &Self) -> Option<Self> {
        for (few, many) in [(self, other), (other, self)] {
            if let Some(values) = few.values() {
                return Self::covering(values.filter(|&value| many.contains(value)));
            }
        }
        let span = self.span.zip(other.span).and_then(|(a, b)| a.overlap(b));
        Self::spanning(span, self.nan && other.nan)
    }

    fn includes(&self, other: &Self) -> bool {
        match (other.values(), self.span.zip(other.span)) {
            (Some(mut values), _) => values.all(|value| self.contains(value)),
            (None, Some((mine, theirs))) => {
                self.listed.is_none() && mine.includes(theirs) && (self.nan || !other.nan)
            }
            (None, None) => false,
        }
    }

    /// A set of values stays one while it is small or its bounds are stable.
    fn widen(&self, next: &Self, thresholds: &Thresholds) -> Self {
        let joined = self.join(next);
        let Some((old, new)) = self.span.zip(joined.span) else { return joined };
        let (falls, rises) = (new.lo.total_cmp(&old.lo).is_lt(), new.hi.total_cmp(&old.hi).is_gt());
        let limit = if falls || rises { MAX_GROWING_VALUES } else { MAX_VALUES };
        if joined.listed.as_ref().is_some_and(|listed| listed.len() <= limit) {
            return joined;
        }
        let lo = if falls { thresholds.float_below(new.lo) } else { new.lo };
        let hi = if rises { thresholds.float_above(new.hi) } else { new.hi };
        let grain = if new.grain < old.grain {
            WIDENED_GRAINS.into_iter().find(|&grain| grain <= new.grain).unwrap_or(FINEST)
        } else {
            new.grain
        };
        Self { nan: joined.nan, span: Span::new(lo, hi, grain), listed: None }
    }
}

impl PartialEq for Floats {
    fn eq(&self, other: &Self) -> bool {
        self.includes(other) && other.includes(self)
    }
}

impl fmt::Display for Floats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(values) = self.values() {
            let texts: Vec<_> = values.map(|value| format!("{value:?}")).collect();
            return f.write_str(&texts.join(" or "));
        }
        if let Some(Span { lo, hi, grain }) = self.span {
            write!(f, "[{lo:?}, {hi:?}]")?;
            if grain >= WIDENED_GRAINS[WIDENED_GRAINS.len() - 1] {
                write!(f, " in steps of {:?}", power_of_two(grain))?;
            }
        }
        f.write_str(if self.nan { " or NaN" } else { "" })
    }
}

impl fmt::Debug for Floats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
