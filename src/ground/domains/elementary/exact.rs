//! Finds the two `double`s between which the exact result of a function lies.

use std::cell::RefCell;
use std::ops::RangeInclusive;

use astro_float_num::{BigFloat, Consts, RoundingMode};

use super::Elementary;

const BITS: usize = 128;
/// The relative error of a result is far below this, even after `exp(x) - 1` has cancelled.
const DOUBT: f64 = 1e-22;
/// Beyond these sizes of operands and results, the series are slow or cancel.
const MODERATE: RangeInclusive<f64> = 1e-9..=1e15;

thread_local! {
    /// Digits of π and of logarithms, computed on demand.
    static CONSTANTS: RefCell<Option<Consts>> = RefCell::new(Consts::new().ok());
}

impl Elementary {
    /// The nearest sizes that are surely below and above that of the exact result. `None` unless
    /// the C library agrees, whose bounds are `around`. One that is over `ulps` away gives way to the other.
    pub(super) fn neighbours(
        self,
        x: f64,
        y: f64,
        around: [f64; 2],
        ulps: Option<f64>,
    ) -> Option<[f64; 2]> {
        let is_moderate = |value: f64| MODERATE.contains(&value.abs());
        if !is_moderate(x) || y != 0.0 && !is_moderate(y) || !is_moderate(around[0]) {
            return None;
        }
        let size = CONSTANTS.with_borrow_mut(|known| self.precisely(x, y, known.as_mut()?))?.abs();
        let doubt = size.mul(&big(DOUBT), BITS, RoundingMode::None);
        let (least, greatest) = (size.sub_full_prec(&doubt), size.add_full_prec(&doubt));
        let values = (around[0].to_bits()..=around[1].to_bits()).map(f64::from_bits);
        let below = values.clone().rfind(|&value| big(value) < least)?;
        let above = { values }.find(|&value| big(value) > greatest)?;
        let reach = ulps.map(|ulps| big(ulps * (above - below)));
        Some(match reach {
            Some(reach) if least.sub_full_prec(&big(below)) > reach => [above; 2],
            Some(reach) if big(above).sub_full_prec(&greatest) > reach => [below; 2],
            _ => [below, above],
        })
    }

    /// The result or its negative. `None` where the errors that a JVM may make outweigh the gain.
    fn precisely(self, x: f64, y: f64, constants: &mut Consts) -> Option<BigFloat> {
        // Without a rounding mode, no operation tries ever more bits on a result that is exact.
        let (mode, x, one) = (RoundingMode::None, big(x), big(1.0));
        Some(match self {
            Self::Sin => x.sin(BITS, mode, constants),
            Self::Cos => x.cos(BITS, mode, constants),
            Self::Asin => x.asin(BITS, mode, constants),
            Self::Acos => x.acos(BITS, mode, constants),
            Self::Atan => x.atan(BITS, mode, constants),
            Self::Exp => x.exp(BITS, mode, constants),
            Self::Expm1 => x.exp(BITS, mode, constants).sub(&one, BITS, mode),
            Self::Log => x.ln(BITS, mode, constants),
            Self::Log10 => x.log10(BITS, mode, constants),
            Self::Log1p => x.add(&one, BITS, mode).ln(BITS, mode, constants),
            Self::Pow => {
                let logarithm = x.abs().ln(BITS, mode, constants);
                logarithm.mul(&big(y), BITS, mode).exp(BITS, mode, constants)
            }
            _ => return None,
        })
    }
}

fn big(value: f64) -> BigFloat {
    BigFloat::from_f64(value, BITS)
}
