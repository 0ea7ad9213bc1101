//! The *elementary* functions of `java.lang.Math`: those whose last bits a JVM may choose.
//!
//! An *enclosure* has all that any JVM may return for some operands. This file splits sets of
//! operands into pieces on which a function is monotone, so that the corners bound it. `point`
//! bounds one result, and `exact` computes it with more bits than a `double` has.

mod exact;
mod point;

use smallvec::{SmallVec, smallvec};

use super::{Floats, Lattice};
use crate::ground::ir::{BinaryOp, Kind, UnaryOp};

/// Operands with at most this many pairs of values are enclosed pair by pair.
const MAX_PAIRS: usize = 16;
/// Less than π, so a range of this width has at most one turn of `sin` or pole of `tan`.
const ONE_TURN: f64 = 3.0;
/// More than 2π.
const FULL_CIRCLE: f64 = 7.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Elementary {
    Sin,
    Cos,
    Tan,
    Asin,
    Acos,
    Atan,
    Sinh,
    Cosh,
    Tanh,
    Exp,
    Expm1,
    Log,
    Log10,
    Log1p,
    Cbrt,
    Atan2,
    Hypot,
    Pow,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Precision {
    /// About ten units in the last place too wide.
    #[default]
    Quick,
    /// For most functions, the two neighbours of the exact result. It is a thousand times slower.
    Sharp,
    /// As `Sharp`, within the smaller errors that the JDKs' algorithms make. The Javadoc does not
    /// promise those, so this serves violations and never proofs.
    Measured,
}

/// Values of one sign from the first to the second: all finite and not zero, or else a single one,
/// which may be NaN.
type Piece = (f64, f64);

impl Elementary {
    pub const NAMES: [(&str, Self); 18] = [
        ("sin", Self::Sin),
        ("cos", Self::Cos),
        ("tan", Self::Tan),
        ("asin", Self::Asin),
        ("acos", Self::Acos),
        ("atan", Self::Atan),
        ("sinh", Self::Sinh),
        ("cosh", Self::Cosh),
        ("tanh", Self::Tanh),
        ("exp", Self::Exp),
        ("expm1", Self::Expm1),
        ("log", Self::Log),
        ("log10", Self::Log10),
        ("log1p", Self::Log1p),
        ("cbrt", Self::Cbrt),
        ("atan2", Self::Atan2),
        ("hypot", Self::Hypot),
        ("pow", Self::Pow),
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::NAMES.iter().find(|entry| entry.0 == name).map(|entry| entry.1)
    }

    /// Whether one JVM gives one result for equal operands. That follows where the Javadoc asks for
    /// semi-monotonic results. Compilers rewrite some calls of `pow`, so it is left out.
    pub fn is_repeatable(self) -> bool {
        !matches!(self, Self::Sinh | Self::Cosh | Self::Tanh | Self::Cbrt | Self::Pow)
    }

    /// The enclosure. A function of one operand ignores `y`.
    pub fn enclose(self, x: &Floats, y: &Floats, precision: Precision) -> Floats {
        if self == Self::Pow && y.as_constant() == Some(2.0) {
            let size = x.unary(UnaryOp::Abs, Kind::Double);
            return Floats::binary(BinaryOp::Mul, Kind::Double, &size, &size);
        } else if self == Self::Pow && y.as_constant() == Some(1.0) {
            return x.clone();
        } else if self == Self::Atan2 && precision == Precision::Measured && is_positive(y) {
            // That is how `StrictMath` computes it, and no JVM has other code for `Math`.
            let slope = Floats::binary(BinaryOp::Div, Kind::Double, x, y);
            return Self::Atan.enclose(&slope, &slope, precision);
        }
        let has_two = matches!(self, Self::Atan2 | Self::Hypot | Self::Pow);
        let rights = if has_two { pieces(y, MAX_PAIRS) } else { smallvec![(0.0, 0.0)] };
        let lefts = pieces(x, MAX_PAIRS / rights.len().max(1));
        let pairs = lefts.iter().flat_map(|&x| rights.iter().map(move |&y| (x, y)));
        joined(pairs.map(|(x, y)| self.on_pieces(x, y, precision)))
    }

    fn on_pieces(self, x: Piece, y: Piece, precision: Precision) -> Floats {
        match self {
            _ if is_single(x) && is_single(y) => self.at(x.0, y.0, precision),
            Self::Sin | Self::Cos | Self::Tan => self.periodic(x, precision),
            Self::Asin | Self::Acos => self.within((-1.0, 1.0), x, precision),
            Self::Log1p => self.within((-1.0, f64::INFINITY), x, precision),
            Self::Pow => Self::power(x, y, precision),
            _ => self.by_corners(x, y, precision),
        }
    }

    fn by_corners(self, x: Piece, y: Piece, precision: Precision) -> Floats {
        let ends =
            |piece: Piece| [piece.0, piece.1].into_iter().take(2 - is_single(piece) as usize);
        let slack = self.slack(y.0.abs().max(y.1.abs()));
        let corners = ends(x).flat_map(|x| ends(y).map(move |y| (x, y)));
        let bounds = corners.flat_map(|(x, y)| self.bounds(x, y, slack, precision));
        filled(bounds)
    }

    /// For a function that is NaN outside the domain.
    fn within(self, domain: (f64, f64), x: Piece, precision: Precision) -> Floats {
        let inside = (x.0.max(domain.0), x.1.min(domain.1));
        let numbers =
            (inside.0 <= inside.1).then(|| self.by_corners(inside, (0.0, 0.0), precision));
        joined(numbers.into_iter().chain((inside != x).then(nan)))
    }

    fn periodic(self, (lo, hi): Piece, precision: Precision) -> Floats {
        let greatest = if self == Self::Tan { f64::MAX } else { 1.0 };
        let (width, middle) = (hi - lo, lo.midpoint(hi));
        if width >= FULL_CIRCLE || width >= ONE_TURN && (middle == lo || middle == hi) {
            return filled([-greatest, greatest]);
        } else if width >= ONE_TURN {
            return joined([(lo, middle), (middle, hi)].map(|half| self.periodic(half, precision)));
        }
        let rises = |x: f64| if self == Self::Sin { x.cos() > 0.0 } else { x.sin() < 0.0 };
        let turns: &[f64] = match (self, rises(lo), rises(hi)) {
            (Self::Tan, ..) if (lo.cos() > 0.0) != (hi.cos() > 0.0) => &[-greatest, greatest],
            (Self::Sin | Self::Cos, true, false) => &[1.0],
            (Self::Sin | Self::Cos, false, true) => &[-1.0],
            _ => &[],
        };
        let bounds = [lo, hi].map(|x| self.bounds(x, 0.0, self.slack(0.0), precision));
        filled(bounds.into_iter().flatten().chain(turns.iter().copied()))
    }

    fn power(x: Piece, y: Piece, precision: Precision) -> Floats {
        let by_corners = |x, y| Self::Pow.by_corners(x, y, precision);
        if y.0.is_infinite() {
            let meets_one = [-1.0, 1.0].iter().any(|one| (x.0..=x.1).contains(one));
            return joined([by_corners(x, y)].into_iter().chain(meets_one.then(nan)));
        } else if x.0.is_nan() || x.0.is_sign_positive() || is_single(y) {
            return by_corners(x, y);
        }
        // A negative base has powers of either sign, and a finite one only for whole exponents.
        let is_finite = x.0.is_finite() && x.0 != 0.0;
        let whole = if is_finite { (y.0.ceil(), y.1.floor()) } else { y };
        let numbers = (whole.0 <= whole.1).then(|| match is_single(whole) {
            true => by_corners(x, whole),
            false => {
                let sizes = by_corners((-x.1, -x.0), whole);
                sizes.join(&sizes.unary(UnaryOp::Neg, Kind::Double))
            }
        });
        joined(numbers.into_iter().chain(is_finite.then(nan)))
    }
}

fn pieces(set: &Floats, most_values: usize) -> SmallVec<[Piece; 8]> {
    if let Some(values) = set.values().filter(|it| it.clone().count() <= most_values.max(1)) {
        return values.map(|value| (value, value)).collect();
    }
    let numbers = set.pieces(Kind::Double).into_iter().map(|span| (span.lo, span.hi));
    numbers.chain(set.may_be_nan().then_some((f64::NAN, f64::NAN))).collect()
}

/// Whether all values are finite and above zero.
fn is_positive(set: &Floats) -> bool {
    !set.may_be_nan() && set.bounds().is_some_and(|(lo, hi)| lo > 0.0 && hi.is_finite())
}

fn is_single(piece: Piece) -> bool {
    piece.0.to_bits() == piece.1.to_bits()
}

fn nan() -> Floats {
    Floats::constant(f64::NAN)
}

fn joined(sets: impl IntoIterator<Item = Floats>) -> Floats {
    sets.into_iter().reduce(|a, b| a.join(&b)).unwrap_or_else(|| Floats::top(Kind::Double))
}

/// These values, and all between them.
fn filled(values: impl IntoIterator<Item = f64>) -> Floats {
    let (nans, numbers): (SmallVec<[f64; 8]>, SmallVec<[f64; 8]>) =
        values.into_iter().partition(|value| value.is_nan());
    let least = numbers.iter().copied().min_by(f64::total_cmp);
    let greatest = numbers.iter().copied().max_by(f64::total_cmp);
    let range = least.zip(greatest).and_then(|(lo, hi)| Floats::range(lo, hi));
    joined(range.into_iter().chain((!nans.is_empty()).then(nan)))
}
