//! `BigInteger` arithmetic on constants, for `jprecheck/BigIntegers`. Numbers are decimal texts.

use num_bigint::{BigInt, Sign};
use num_integer::Integer;
use num_traits::{One, Signed, ToPrimitive, Zero};

use super::{Call, MAX_TEXT, Replacement, Rule, ascii, boolean, bytes, string, throws};

/// The ordinals of `RoundingMode`.
mod mode {
    pub const UP: i32 = 0;
    pub const DOWN: i32 = 1;
    pub const CEILING: i32 = 2;
    pub const FLOOR: i32 = 3;
    pub const HALF_UP: i32 = 4;
    pub const HALF_DOWN: i32 = 5;
    pub const HALF_EVEN: i32 = 6;
}

/// Modular powers take cubic time, so longer numbers are left to the general model.
const MAX_MODULUS_BITS: u64 = 4096;
const MAX_PRIME_BITS: u64 = 1024;

pub fn rule(name: &str) -> Option<Rule> {
    Some(match name {
        "sum" => |call| result(number(call, 0)? + number(call, 1)?),
        "difference" => |call| result(number(call, 0)? - number(call, 1)?),
        "product" => |call| result(number(call, 0)? * number(call, 1)?),
        "remainder" => |call| result(number(call, 0)? % divisor(call, 1)?),
        "modulo" => |call| result(number(call, 0)?.mod_floor(&divisor(call, 1)?)),
        "gcd" => |call| result(number(call, 0)?.gcd(&number(call, 1)?)),
        "and" => |call| result(number(call, 0)? & number(call, 1)?),
        "or" => |call| result(number(call, 0)? | number(call, 1)?),
        "xor" => |call| result(number(call, 0)? ^ number(call, 1)?),
        "power" => |call| result(power(&number(call, 0)?, call.long(1)?)?),
        "timesPowerOfTen" => |call| result(number(call, 0)? * power_of_ten(call.long(1)?)?),
        "shiftLeft" => |call| result(number(call, 0)? * power(&2.into(), call.long(1)?)?),
        "shiftRight" => |call| result(number(call, 0)? >> u32::try_from(call.int(1)?).ok()?),
        "parse" => |call| result(parse(&ascii(call.text(0)?)?, radix(call)?)?),
        "format" => |call| string(&number(call, 0)?.to_str_radix(radix(call)?)),
        "squareRoot" => |call| result(number(call, 0)?.to_biguint()?.sqrt().into()),
        "toBytes" => |call| bytes::result(&number(call, 0)?.to_signed_bytes_be()),
        "ofSignedBytes" => |call| result(BigInt::from_signed_bytes_be(&bytes::of(call, 0)?)),
        "ofUnsignedBytes" => |call| result(BigInt::from_bytes_be(Sign::Plus, &bytes::of(call, 0)?)),
        "bitLength" => |call| call.integer(without_sign(number(call, 0)?).bits() as i64),
        "bitCount" => {
            |call| call.integer(without_sign(number(call, 0)?).magnitude().count_ones() as i64)
        }
        "lowestSetBit" => |call| call.integer(number(call, 0)?.trailing_zeros()? as i64),
        "digitCount" => |call| call.integer(digit_count(&number(call, 0)?)),
        "trailingZeros" => |call| {
            let zeros = call.text(0)?.iter().rev().take_while(|&&it| it == u16::from(b'0'));
            call.integer(zeros.count() as i64)
        },
        "quotient" => |call| match divide(&number(call, 0)?, &divisor(call, 1)?, call.int(2)?) {
            Some(quotient) => result(quotient),
            None => throws("ArithmeticException"),
        },
        "roundsAway" => |call| {
            let (dividend, by) = (BigInt::from(call.long(0)?), call.long(1).filter(|&it| it != 0)?);
            boolean(divide(&dividend, &by.into(), call.int(2)?)? != dividend / by)
        },
        "modularPower" => |call| {
            let (exponent, modulus) = (number(call, 1)?, divisor(call, 2)?);
            let fits =
                !exponent.is_negative() && exponent.bits().max(modulus.bits()) <= MAX_MODULUS_BITS;
            result(fits.then_some(number(call, 0)?)?.modpow(&exponent, &modulus))
        },
        "modularInverse" => |call| {
            let modulus = divisor(call, 1).filter(|it| it.bits() <= MAX_MODULUS_BITS)?;
            number(call, 0)?.modinv(&modulus).map_or_else(|| throws("ArithmeticException"), result)
        },
        "isPrime" => |call| {
            let number = number(call, 0)?.abs();
            let is_prime = is_prime(&number)?;
            // The JDK draws its witnesses, and a few of them may all miss.
            (is_prime || number.is_even() || call.int(1)? >= 64).then(|| boolean(is_prime))?
        },
        "nextPrime" => |call| {
            let mut candidate = number(call, 0)? + 1;
            while !is_prime(&candidate)? {
                candidate += 1;
            }
            result(candidate)
        },
        "compare" => |call| call.integer(number(call, 0)?.cmp(&number(call, 1)?) as i64),
        "hash" => |call| {
            let (sign, words) = number(call, 0)?.to_u32_digits();
            let step = |hash: i32, &word: &u32| hash.wrapping_mul(31).wrapping_add(word as i32);
            let hash = i64::from(words.iter().rev().fold(0, step));
            call.integer(if sign == Sign::Minus { -hash } else { hash })
        },
        "lowBits" => {
            |call| call.integer((number(call, 0)? & BigInt::from(u64::MAX)).to_u64()? as i64)
        }
        "saturated" => {
            |call| call.integer(number(call, 0)?.clamp(i64::MIN.into(), i64::MAX.into()).to_i64()?)
        }
        "powerOfTen" => |call| call.integer(power_of_ten(call.long(0)?)?.to_i64()?),
        "sizeOr" => |call| {
            let is_long = call.long(1).is_some_and(|it| it != i64::MIN && it != i64::MAX);
            let digits = if is_long { 19 } else { call.text(2)?.len() as i64 };
            call.integer(digits - call.long(3)?)
        },
        _ => return None,
    })
}

fn number(call: &Call, index: usize) -> Option<BigInt> {
    parse(&ascii(call.text(index)?)?, 10)
}

fn divisor(call: &Call, index: usize) -> Option<BigInt> {
    number(call, index).filter(|it| !it.is_zero())
}

fn radix(call: &Call) -> Option<u32> {
    u32::try_from(call.int(1)?).ok().filter(|radix| (2..=36).contains(radix))
}

fn result(number: BigInt) -> Option<Replacement> {
    string(&number.to_string())
}

/// A sign at most, and then ASCII digits.
pub fn parse(text: &str, radix: u32) -> Option<BigInt> {
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    let is_valid = digits.len() <= MAX_TEXT && digits.chars().all(|it| it.is_digit(radix));
    is_valid.then(|| BigInt::parse_bytes(text.as_bytes(), radix))?
}

/// The bits that differ from the sign in two's complement.
fn without_sign(number: BigInt) -> BigInt {
    if number.is_negative() { !number } else { number }
}

pub fn digit_count(number: &BigInt) -> i64 {
    number.magnitude().to_string().len() as i64
}

/// `None` if the result would be too long to keep.
fn power(base: &BigInt, exponent: i64) -> Option<BigInt> {
    let exponent = u32::try_from(exponent).ok()?;
    let bits = base.bits().saturating_sub(1) * u64::from(exponent);
    (bits <= 4 * MAX_TEXT as u64).then(|| base.pow(exponent))
}

pub fn power_of_ten(exponent: i64) -> Option<BigInt> {
    power(&10.into(), exponent)
}

/// `None` if there is a remainder and the mode forbids rounding.
pub fn divide(dividend: &BigInt, divisor: &BigInt, mode: i32) -> Option<BigInt> {
    let (quotient, rest) = dividend.div_rem(divisor);
    if rest.is_zero() {
        return Some(quotient);
    }
    let is_positive = dividend.sign() == divisor.sign();
    let to_half = (rest.magnitude() * 2u8).cmp(divisor.magnitude());
    let is_away = match mode {
        mode::UP => true,
        mode::DOWN => false,
        mode::CEILING => is_positive,
        mode::FLOOR => !is_positive,
        mode::HALF_UP => to_half.is_ge(),
        mode::HALF_DOWN => to_half.is_gt(),
        mode::HALF_EVEN => to_half.is_gt() || to_half.is_eq() && quotient.is_odd(),
        _ => return None,
    };
    Some(quotient + i32::from(is_away) * if is_positive { 1 } else { -1 })
}

/// Miller-Rabin. These witnesses decide every number below 2^81 (Sorenson and Webster, 2015). Above
/// that, only a number that was built for the purpose passes them all.
fn is_prime(number: &BigInt) -> Option<bool> {
    const WITNESSES: [u8; 13] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41];
    if number.bits() > MAX_PRIME_BITS {
        return None;
    }
    if let Some(factor) = WITNESSES.into_iter().find(|&it| (number % it).is_zero()) {
        return Some(*number == factor.into());
    }
    let last: BigInt = number - 1;
    let Some(twos) = last.trailing_zeros().filter(|_| last.is_positive()) else {
        return Some(false);
    };
    let passes = |witness: BigInt| {
        let first = witness.modpow(&(&last >> twos), number);
        let squares = std::iter::successors(Some(first.clone()), |it| Some(it * it % number));
        first.is_one() || squares.take(twos as usize).any(|it| it == last)
    };
    // Witnesses that depend on the number defeat those that were built against fixed ones.
    let own = (3..20).map(|part| number / part + 2).filter(|_| number.bits() > 80);
    Some(WITNESSES.into_iter().map(BigInt::from).chain(own).all(passes))
}
