//! What a JVM may return for one pair of operands.
//!
//! The Javadoc of `Math` fixes the special cases, and bounds the error elsewhere in units in the last
//! place (*ulps*). A bound of 1 ulp allows the two neighbours of the exact result. Where real JDKs
//! exceed the documented bound, theirs counts.

use std::f64::consts::{FRAC_PI_2, PI};

use super::{Elementary, Precision, filled};
use crate::ground::domains::Floats;

/// The C library may be off by 4 ulps, which count double below a power of two.
const C_LIBRARY_SLACK: u64 = 8;

impl Elementary {
    /// The C library's result, with Java's special cases.
    pub fn typical(self, x: f64, y: f64) -> f64 {
        match self {
            Self::Sin => x.sin(),
            Self::Cos => x.cos(),
            Self::Tan => x.tan(),
            Self::Asin => x.asin(),
            Self::Acos => x.acos(),
            Self::Atan => x.atan(),
            Self::Sinh => x.sinh(),
            Self::Cosh => x.cosh(),
            Self::Tanh => x.tanh(),
            Self::Exp => x.exp(),
            Self::Expm1 => x.exp_m1(),
            Self::Log => x.ln(),
            Self::Log10 => x.log10(),
            Self::Log1p => x.ln_1p(),
            Self::Cbrt => x.cbrt(),
            Self::Atan2 => x.atan2(y),
            // C tells signalling NaNs apart.
            Self::Hypot if x.is_infinite() || y.is_infinite() => f64::INFINITY,
            Self::Hypot => x.hypot(y),
            Self::Pow if y == 0.0 => 1.0,
            Self::Pow if y.is_nan() || x.abs() == 1.0 && y.is_infinite() => f64::NAN,
            Self::Pow if y == 2.0 => x * x,
            Self::Pow => x.powf(y),
        }
    }

    pub(super) fn at(self, x: f64, y: f64, precision: Precision) -> Floats {
        let is_power_of_ten = || (0..=22).any(|n| x == 10u128.pow(n) as f64);
        let exact = match self {
            Self::Log10 if is_power_of_ten() => Some(x.log10().round()),
            Self::Pow if y == 1.0 => Some(x),
            Self::Pow if y == 2.0 => Some(x * x),
            Self::Pow => integer_power(x, y),
            _ => None,
        };
        let is_faithful = self == Self::Log10 && is_near_power_of_two(x);
        let slack = if is_faithful { 0 } else { self.slack(y.abs()) };
        exact.map_or_else(|| filled(self.bounds(x, y, slack, precision)), Floats::constant)
    }

    /// How many values beyond the neighbours of the exact result a JVM may return. `exponent` bounds
    /// the size of the second operand.
    pub(super) fn slack(self, exponent: f64) -> u64 {
        let ulps = match self {
            Self::Tan | Self::Atan2 | Self::Hypot => 2,
            // The Javadoc of `log10` says 1 ulp, but `StrictMath` reaches about 2.
            Self::Sinh | Self::Cosh | Self::Tanh | Self::Log10 => 3,
            // So does that of `pow`. With such exponents, `StrictMath` is off by hundreds.
            Self::Pow if exponent > 2e9 => 4096,
            Self::Pow if exponent > 1024.0 => 4,
            _ => return 0,
        };
        // An ulp counts double below a power of two.
        2 * ulps
    }

    /// The least and the greatest result. The first also bounds all results whose exact value is
    /// greater, and the second all whose exact value is less.
    pub(super) fn bounds(self, x: f64, y: f64, slack: u64, precision: Precision) -> [f64; 2] {
        let typical = self.typical(x, y);
        if typical.is_nan() || self.is_special(x, y) {
            return [typical; 2];
        }
        let size = typical.abs();
        let around = [moved(size, -1, C_LIBRARY_SLACK), moved(size, 1, C_LIBRARY_SLACK)];
        let sharp = match precision {
            Precision::Quick => None,
            Precision::Sharp => self.neighbours(x, y, around, None),
            Precision::Measured => self.neighbours(x, y, around, self.measured_error(size)),
        };
        let [below, above] = sharp.unwrap_or(around);
        let [least, greatest] = self.sizes(x, y);
        let sizes = [moved(below, -1, slack), moved(above, 1, slack)];
        let [small, large] = sizes.map(|size| size.clamp(least, greatest));
        if typical.is_sign_positive() { [small, large] } else { [-large, -small] }
    }

    /// The ulps by which JDKs may miss a result of this size, if both HotSpot's own code and the
    /// algorithm that `StrictMath` prescribes keep well below 1. `tests/real_jdks.rs` checks that.
    fn measured_error(self, size: f64) -> Option<f64> {
        match self {
            Self::Sin | Self::Cos | Self::Atan => Some(0.9),
            // It rounds the sum of an exact multiple of log 2 and a term below 0.35.
            Self::Log if size > 1.5 => Some(0.8),
            _ => None,
        }
    }

    /// Whether the Javadoc states the result, which is then a zero, a one or a limit.
    fn is_special(self, x: f64, y: f64) -> bool {
        let is_limit = |value: f64| value == 0.0 || value.is_infinite();
        match self {
            Self::Acos => x == 1.0,
            Self::Atan => x == 0.0,
            Self::Log | Self::Log10 => x == 1.0 || is_limit(x),
            Self::Log1p => x == -1.0 || is_limit(x),
            Self::Hypot => x.is_infinite() || y.is_infinite() || x == 0.0 && y == 0.0,
            Self::Atan2 => self.typical(x, y) == 0.0 && (x == 0.0 || y.is_infinite()),
            Self::Pow => is_limit(x) || is_limit(y),
            _ => is_limit(x),
        }
    }

    /// Bounds on the size of the result that no error crosses.
    fn sizes(self, x: f64, y: f64) -> [f64; 2] {
        let (up_to_one, from_one) = ([0.0, 1.0], [1.0, f64::INFINITY]);
        match self {
            Self::Sin | Self::Cos | Self::Tanh => up_to_one,
            Self::Exp | Self::Expm1 if x < 0.0 => up_to_one,
            Self::Exp | Self::Cosh => from_one,
            Self::Pow if x.abs() == 1.0 => [1.0; 2],
            Self::Pow if (x.abs() > 1.0) == (y > 0.0) => from_one,
            Self::Pow => up_to_one,
            Self::Asin | Self::Atan => [0.0, FRAC_PI_2.next_up()],
            Self::Acos | Self::Atan2 => [0.0, PI.next_up()],
            _ => [0.0, f64::INFINITY],
        }
    }
}

/// A size, moved by so many values towards zero or infinity.
fn moved(size: f64, direction: i64, count: u64) -> f64 {
    let bits = size.to_bits().saturating_add_signed(direction * count as i64);
    f64::from_bits(bits.min(f64::INFINITY.to_bits()))
}

/// `StrictMath.log10` adds the logarithms of a power of two and of the rest. Only the second is off
/// by several ulps, which vanish where it is an eighth of the sum or less.
fn is_near_power_of_two(x: f64) -> bool {
    let rest = f64::from_bits(x.to_bits() & ((1 << 52) - 1) | 1f64.to_bits());
    x >= 2.0 && 8.01 * rest.log10() < x.log10()
}

/// The power of two integers is exact if a `double` can hold it.
fn integer_power(x: f64, y: f64) -> Option<f64> {
    let is_small = (1.0..1e18).contains(&x.abs()) && (0.0..=126.0).contains(&y);
    if !is_small || x.fract() != 0.0 || y.fract() != 0.0 {
        return None;
    }
    let exact = (x as i128).checked_pow(y as u32)?;
    (exact.unsigned_abs() as f64 as u128 == exact.unsigned_abs()).then_some(exact as f64)
}
