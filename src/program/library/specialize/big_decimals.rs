//! `BigDecimal` arithmetic on constants, for `jprecheck/BigDecimals` and `jprecheck/Numerals`. A
//! number is a text: its unscaled value, a blank and its scale.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Float, Signed, Zero};

use super::big_integers::{self, digit_count, divide, power_of_ten};
use super::{Call, MAX_TEXT, Replacement, Rule, ascii, boolean, string, throws};

#[derive(Clone)]
struct Decimal {
    unscaled: BigInt,
    scale: i64,
}

enum Refusal {
    /// The JDK throws an `ArithmeticException`.
    Throws,
    /// The numbers are too long to keep.
    TooLong,
}

type Outcome<T = Decimal> = Result<T, Refusal>;

pub fn rule(name: &str) -> Option<Rule> {
    Some(match name {
        "of" => |call| string(&format!("{} {}", ascii(call.text(0)?)?, call.int(1)?)),
        "scale" => |call| call.integer(number(call, 0)?.scale),
        "unscaled" => |call| string(ascii(call.text(0)?)?.split(' ').next()?),
        "parse" => |call| result(Ok(parse(&ascii(call.text(0)?)?)?)),
        "ofDouble" => |call| result(Ok(of_double(call.double(0).filter(|it| it.is_finite())?))),
        "scientific" => |call| string(&number(call, 0)?.with_exponent(1)),
        "engineering" => |call| string(&number(call, 0)?.with_exponent(3)),
        "plain" => |call| string(&number(call, 0)?.plain()?),
        "toDouble" => |call| call.floating(number(call, 0)?.with_exponent(1).parse().ok()?),
        "toFloat" => {
            |call| call.floating(number(call, 0)?.with_exponent(1).parse::<f32>().ok()?.into())
        }
        "round" => |call| result(number(call, 0)?.rounded(call.long(1)?, call.int(2)?)),
        "endingQuotient" => |call| result(number(call, 0)?.exact_quotient(&divisor(call)?)),
        "quotient" => {
            |call| result(number(call, 0)?.quotient(&divisor(call)?, call.long(2)?, call.int(3)?))
        }
        "integralQuotient" => {
            |call| result(number(call, 0)?.integral_quotient(&divisor(call)?, call.long(2)?))
        }
        "power" => |call| result(number(call, 0)?.power(call.int(1)?, call.long(2)?, call.int(3)?)),
        _ => return None,
    })
}

pub fn numeral_rule(name: &str) -> Option<Rule> {
    Some(match name {
        "isInteger" => |call| {
            let radix = u32::try_from(call.int(1)?).ok().filter(|it| (2..=36).contains(it))?;
            is_valid(call.text(0)?, |text| Some(big_integers::parse(text, radix).is_some()))
        },
        "isDecimal" => |call| {
            is_valid(call.text(0)?, |text| {
                let Some(number) = parse(text) else { return Some(false) };
                let exponent = text.split_once(['e', 'E']).map_or("0", |it| it.1);
                let has_scale = i32::try_from(number.scale).is_ok();
                // Only newer JDKs take an exponent beyond `int` that gives a scale within it.
                (!has_scale || exponent.parse::<i32>().is_ok()).then_some(has_scale)
            })
        },
        "isHexadecimal" => |call| {
            boolean(
                ascii(call.text(0)?).is_some_and(|it| it.bytes().all(|c| c.is_ascii_hexdigit())),
            )
        },
        _ => return None,
    })
}

/// Other scripts have digits too, and which ones depends on the JDK. Latin-1 has none.
fn is_valid(units: &[u16], test: impl Fn(&str) -> Option<bool>) -> Option<Replacement> {
    let is_foreign = |&unit: &u16| unit >= 0x660;
    let text =
        units.iter().map(|it| if is_foreign(it) { '0' } else { char::from((*it).min(255) as u8) });
    let is_valid = test(&text.collect::<String>()).filter(|_| units.len() <= MAX_TEXT)?;
    (!is_valid || !units.iter().any(is_foreign)).then(|| boolean(is_valid))?
}

fn number(call: &Call, index: usize) -> Option<Decimal> {
    let text = ascii(call.text(index)?)?;
    let (unscaled, scale) = text.split_once(' ')?;
    Some(Decimal { unscaled: big_integers::parse(unscaled, 10)?, scale: scale.parse().ok()? })
}

fn divisor(call: &Call) -> Option<Decimal> {
    number(call, 1).filter(|it| !it.unscaled.is_zero())
}

fn result(outcome: Outcome) -> Option<Replacement> {
    match outcome {
        Ok(Decimal { unscaled, scale }) => {
            string(&format!("{unscaled} {}", i32::try_from(scale).ok()?))
        }
        Err(Refusal::Throws) => throws("ArithmeticException"),
        Err(Refusal::TooLong) => None,
    }
}

fn parse(text: &str) -> Option<Decimal> {
    let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let unscaled = big_integers::parse(&format!("{whole}{fraction}"), 10)?;
    let scale = (fraction.len() as i64).checked_sub(exponent.parse().ok()?)?;
    (!fraction.starts_with(['+', '-'])).then_some(Decimal { unscaled, scale })
}

fn of_double(value: f64) -> Decimal {
    let (mantissa, exponent, sign) = value.integer_decode();
    if mantissa == 0 {
        return Decimal { unscaled: 0.into(), scale: 0 };
    }
    let odd = BigInt::from(mantissa >> mantissa.trailing_zeros()) * sign;
    match i64::from(exponent) + i64::from(mantissa.trailing_zeros()) {
        twos @ 0.. => Decimal { unscaled: odd << twos, scale: 0 },
        twos => Decimal { unscaled: odd * BigInt::from(5).pow(-twos as u32), scale: -twos },
    }
}

/// One for an exponent that is not positive.
fn ten_to(exponent: i64) -> Outcome<BigInt> {
    power_of_ten(exponent.max(0)).ok_or(Refusal::TooLong)
}

impl Decimal {
    fn precision(&self) -> i64 {
        digit_count(&self.unscaled)
    }

    fn rounded(self, precision: i64, mode: i32) -> Outcome {
        let excess = self.precision() - precision;
        if precision == 0 || excess <= 0 {
            return Ok(self);
        }
        let unscaled = divide(&self.unscaled, &ten_to(excess)?, mode).ok_or(Refusal::Throws)?;
        // Rounding up may add a digit.
        Self { unscaled, scale: self.scale - excess }.rounded(precision, mode)
    }

    /// Drops trailing zeros while the scale is above the preferred one.
    fn stripped(self, preferred: i64) -> Outcome {
        let digits = self.unscaled.to_string();
        let zeros = (digits.len() - digits.trim_end_matches('0').len()) as i64;
        let dropped = zeros.min(self.scale - preferred).max(0);
        Ok(Self { unscaled: self.unscaled / ten_to(dropped)?, scale: self.scale - dropped })
    }

    fn padded(self, zeros: i64) -> Outcome {
        Ok(Self { unscaled: self.unscaled * ten_to(zeros)?, scale: self.scale + zeros.max(0) })
    }

    /// The quotient towards zero at a scale, and whether it is exact.
    fn truncated_quotient(&self, divisor: &Self, scale: i64) -> Outcome<(Self, bool)> {
        let shift = scale - self.scale + divisor.scale;
        let by = &divisor.unscaled * ten_to(-shift)?;
        let (unscaled, rest) = (&self.unscaled * ten_to(shift)?).div_rem(&by);
        Ok((Self { unscaled, scale }, rest.is_zero()))
    }

    fn exact_quotient(&self, divisor: &Self) -> Outcome {
        let preferred = self.scale - divisor.scale;
        // Each factor of two or five in the divisor adds one place at most.
        match self.truncated_quotient(divisor, preferred + divisor.unscaled.bits() as i64)? {
            (quotient, true) => quotient.stripped(preferred),
            _ => Err(Refusal::Throws),
        }
    }

    fn quotient(&self, divisor: &Self, precision: i64, mode: i32) -> Outcome {
        if precision == 0 {
            return self.exact_quotient(divisor);
        }
        let preferred = self.scale - divisor.scale;
        let places = precision + 1 + divisor.precision() - self.precision();
        let (mut quotient, is_exact) = self.truncated_quotient(divisor, preferred + places)?;
        if is_exact {
            return quotient.stripped(preferred)?.rounded(precision, mode);
        }
        // A last digit of one stands for the remainder.
        quotient = quotient.padded(1)?;
        quotient.unscaled += quotient.unscaled.signum();
        quotient.rounded(precision, mode)
    }

    fn integral_quotient(&self, divisor: &Self, precision: i64) -> Outcome {
        let preferred = self.scale - divisor.scale;
        let (whole, _) = self.truncated_quotient(divisor, 0)?;
        if whole.unscaled.is_zero() {
            return Ok(Self { scale: preferred, ..whole });
        }
        let nearest = whole.stripped(preferred)?.padded(preferred)?;
        let least_scale = nearest.scale - (nearest.precision() - precision);
        match precision {
            0 => Ok(nearest),
            _ => Some(nearest.stripped(least_scale)?)
                .filter(|it| it.precision() <= precision)
                .ok_or(Refusal::Throws),
        }
    }

    /// The algorithm of ANSI X3.274-1996, which the Javadoc lays down.
    fn power(&self, exponent: i32, precision: i64, mode: i32) -> Outcome {
        let times = exponent.unsigned_abs();
        let working = precision + times.to_string().len() as i64 + 1;
        let times_by = |left: &Self, right: &Self| {
            let unscaled = &left.unscaled * &right.unscaled;
            if unscaled.bits() > 4 * MAX_TEXT as u64 {
                return Err(Refusal::TooLong);
            }
            Self { unscaled, scale: left.scale + right.scale }.rounded(working, mode)
        };
        let one = Self { unscaled: 1.into(), scale: 0 };
        let mut power = one.clone();
        for bit in (0..u32::BITS - times.leading_zeros()).rev() {
            power = times_by(&power, &power)?;
            if times >> bit & 1 == 1 {
                power = times_by(&power, self)?;
            }
        }
        if exponent < 0 && !power.unscaled.is_zero() {
            power = one.quotient(&power, working, mode)?;
        }
        power.rounded(precision, mode)
    }

    fn sign(&self) -> &str {
        if self.unscaled.is_negative() { "-" } else { "" }
    }

    fn plain(&self) -> Option<String> {
        let (sign, digits) = (self.sign(), self.unscaled.magnitude().to_string());
        let places = usize::try_from(self.scale.abs()).ok().filter(|&it| it <= MAX_TEXT)?;
        Some(match self.scale {
            ..=0 if self.unscaled.is_zero() => digits,
            ..=0 => format!("{sign}{digits}{}", "0".repeat(places)),
            _ => {
                let digits = "0".repeat((places + 1).saturating_sub(digits.len())) + &digits;
                let (whole, fraction) = digits.split_at(digits.len() - places);
                format!("{sign}{whole}.{fraction}")
            }
        })
    }

    /// As `toString` prints it, with an exponent that is a multiple of `step` if one is needed.
    fn with_exponent(&self, step: i64) -> String {
        let adjusted = self.precision() - 1 - self.scale;
        if let Some(plain) = self.plain().filter(|_| self.scale >= 0 && adjusted >= -6) {
            return plain;
        }
        let exponent = match self.unscaled.is_zero() {
            true => adjusted + (-adjusted).rem_euclid(step),
            false => adjusted - adjusted.rem_euclid(step),
        };
        let mantissa = Self { unscaled: self.unscaled.clone(), scale: self.scale + exponent };
        let mantissa = mantissa.plain().unwrap_or_default();
        if exponent == 0 { mantissa } else { format!("{mantissa}E{exponent:+}") }
    }
}
