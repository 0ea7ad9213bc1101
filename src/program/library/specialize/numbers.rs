//! The static helpers of the number boxes on constants: parsing, printing and bits.

use super::{Call, Replacement, Rule, ascii, boolean, string, strings, throws};
use crate::ground::ir::Kind;

pub fn rule(class: &str, name: &str) -> Option<Rule> {
    if (class, name) == ("jprecheck/Numbers", "decode") {
        return Some(decode);
    }
    match class.strip_prefix("java/lang/")? {
        "Integer" | "Long" => integral_rule(name),
        "Float" | "Double" => floating_rule(name),
        "Boolean" if name == "parseBoolean" => Some(|call| {
            let units = call.text(0)?;
            boolean(ascii(units).is_some_and(|word| word.eq_ignore_ascii_case("true")))
        }),
        _ => None,
    }
}

fn integral_rule(name: &str) -> Option<Rule> {
    Some(match name {
        "parseInt" | "parseLong" | "parseUnsignedInt" | "parseUnsignedLong" => parse_integer,
        "toString" => |call| string(&digits(call.long(0)?.into(), call.int_or(1, 10)?)),
        "toUnsignedString" => {
            |call| string(&digits(unsigned(call, 0)?.into(), call.int_or(1, 10)?))
        }
        "toHexString" => |call| string(&digits(unsigned(call, 0)?.into(), 16)),
        "toOctalString" => |call| string(&digits(unsigned(call, 0)?.into(), 8)),
        "toBinaryString" => |call| string(&digits(unsigned(call, 0)?.into(), 2)),
        "bitCount" => |call| call.integer(unsigned(call, 0)?.count_ones().into()),
        "numberOfLeadingZeros" => {
            |call| call.integer((unsigned(call, 0)?.leading_zeros() - unused_bits(call)).into())
        }
        "numberOfTrailingZeros" => |call| {
            call.integer(unsigned(call, 0)?.trailing_zeros().min(64 - unused_bits(call)).into())
        },
        "highestOneBit" => |call| call.integer(1 << unsigned(call, 0)?.checked_ilog2()?),
        "reverse" => {
            |call| call.integer((unsigned(call, 0)?.reverse_bits() >> unused_bits(call)) as i64)
        }
        "reverseBytes" => {
            |call| call.integer((unsigned(call, 0)?.swap_bytes() >> unused_bits(call)) as i64)
        }
        "divideUnsigned" => {
            |call| call.integer(unsigned(call, 0)?.checked_div(unsigned(call, 1)?)? as i64)
        }
        "remainderUnsigned" => {
            |call| call.integer(unsigned(call, 0)?.checked_rem(unsigned(call, 1)?)? as i64)
        }
        _ => return None,
    })
}

/// Of 64, for the type of the first parameter.
fn unused_bits(call: &Call) -> u32 {
    if call.method.parameters[0] == Kind::Long { 0 } else { 32 }
}

fn unsigned(call: &Call, index: usize) -> Option<u64> {
    Some(call.long(index)? as u64 & (u64::MAX >> unused_bits(call)))
}

/// A radix out of range means ten.
fn digits(value: i128, radix: i32) -> String {
    let radix = if (2..=36).contains(&radix) { radix as u32 } else { 10 };
    let shifted = |rest: &u128| Some(rest / u128::from(radix)).filter(|&rest| rest > 0);
    let places: Vec<u128> = std::iter::successors(Some(value.unsigned_abs()), shifted).collect();
    let digit = |rest: &u128| char::from_digit((rest % u128::from(radix)) as u32, radix);
    (value < 0).then_some('-').into_iter().chain(places.iter().rev().filter_map(digit)).collect()
}

fn parse_integer(call: &Call) -> Option<Replacement> {
    let (units, radix) = (call.text(0)?, call.int_or(1, 10)?);
    if call.args.len() > 2 || !(2..=36).contains(&radix) {
        return None;
    }
    // Other scripts have digits too, and which ones depends on the JDK. Latin-1 has none.
    let is_foreign = |unit: u16| unit >= 0x660;
    let stand_in = |&unit: &u16| if is_foreign(unit) { u16::from(b'0') } else { unit };
    let number = String::from_utf16(&units.iter().map(stand_in).collect::<Vec<_>>()).ok()?;
    let width = if call.method.returns == Some(Kind::Long) { 64 } else { 32 };
    let is_unsigned = call.name().contains("Unsigned");
    let range = if is_unsigned { 0..1 << width } else { -1 << (width - 1)..1 << (width - 1) };
    match i128::from_str_radix(&number, radix as u32) {
        _ if is_unsigned && number.starts_with('-') => throws("NumberFormatException"),
        // JDK 8 misses some overflows of an unsigned `long`.
        _ if is_unsigned && width == 64 && number.len() > 12 => None,
        Ok(value) if range.contains(&value) => {
            (!units.iter().any(|&unit| is_foreign(unit))).then(|| call.integer(value as i64))?
        }
        _ => throws("NumberFormatException"),
    }
}

/// `Integer.decode` and its kin, with the bounds of the type as further arguments.
fn decode(call: &Call) -> Option<Replacement> {
    let text = ascii(call.text(0)?)?;
    let magnitude = text.strip_prefix(['+', '-']).unwrap_or(&text);
    let prefixed = |(prefix, radix): (&str, u32)| {
        Some((magnitude.strip_prefix(prefix).filter(|rest| !rest.is_empty())?, radix))
    };
    let (digits, radix) = [("0x", 16), ("0X", 16), ("#", 16), ("0", 8)]
        .into_iter()
        .find_map(prefixed)
        .unwrap_or((magnitude, 10));
    let sign = if text.starts_with('-') { '-' } else { '+' };
    match i64::from_str_radix(&format!("{sign}{digits}"), radix) {
        Ok(value) if (call.long(1)?..=call.long(2)?).contains(&value) => call.integer(value),
        _ => throws("NumberFormatException"),
    }
}

fn floating_rule(name: &str) -> Option<Rule> {
    // A processor may change the payload of a NaN.
    fn number(value: f64) -> Option<f64> {
        (!value.is_nan()).then_some(value)
    }
    Some(match name {
        "parseDouble" | "parseFloat" => parse_floating,
        "toString" => |call| string(&decimal(call.double(0)?, call.method.parameters[0])?),
        "doubleToRawLongBits" => |call| call.integer(number(call.double(0)?)?.to_bits() as i64),
        "floatToRawIntBits" => {
            |call| call.integer((number(call.double(0)?)? as f32).to_bits().into())
        }
        "longBitsToDouble" => |call| call.floating(f64::from_bits(call.long(0)? as u64)),
        "intBitsToFloat" => |call| call.floating(f32::from_bits(call.int(0)? as u32).into()),
        _ => return None,
    })
}

fn parse_floating(call: &Call) -> Option<Replacement> {
    let text = String::from_utf16_lossy(strings::trim(call.text(0)?, |unit| unit <= 32));
    let magnitude = text.strip_prefix(['+', '-']).unwrap_or(&text);
    // Hexadecimal and very long numbers are left to the general model line.
    if magnitude.starts_with("0x") || magnitude.starts_with("0X") || text.len() > 300 {
        return None;
    }
    let number = match magnitude {
        "NaN" | "Infinity" => &text,
        _ if magnitude.starts_with(|c: char| c.is_ascii_digit() || c == '.') => {
            text.strip_suffix(['f', 'F', 'd', 'D']).unwrap_or(&text)
        }
        _ => "",
    };
    let parsed = match call.method.returns {
        Some(Kind::Float) => number.parse::<f32>().map(f64::from),
        _ => number.parse(),
    };
    parsed.map_or_else(|_| throws("NumberFormatException"), |value| call.floating(value))
}

/// Java's text for a number. Before JDK 19 it was not always the shortest one, so this answers only
/// where the two algorithms agree.
fn decimal(value: f64, kind: Kind) -> Option<String> {
    if !value.is_finite() {
        return Some(value.to_string().replace("inf", "Infinity"));
    }
    let (plain, scientific, most_digits, limit) = match kind {
        Kind::Float => (format!("{}", value as f32), format!("{:E}", value as f32), 6, 1e7),
        _ => (format!("{value}"), format!("{value:E}"), 15, 1e15),
    };
    let (mantissa, exponent) = scientific.split_once('E')?;
    let with_point =
        |text: &str| if text.contains('.') { text.into() } else { format!("{text}.0") };
    let digits = mantissa.matches(char::is_numeric).count();
    let is_short = digits <= most_digits && (value == 0.0 || (1e-6..limit).contains(&value.abs()));
    if !is_short && !has_agreed_digits(value, kind, digits) {
        None
    } else if value == 0.0 || (1e-3..1e7).contains(&value.abs()) {
        Some(with_point(&plain))
    } else {
        Some(format!("{}E{exponent}", with_point(mantissa)))
    }
}

/// Whether the older algorithm too gives the shortest text, which has so many digits. It differs on
/// powers of two, on subnormal numbers, and on whole numbers of up to some forty digits.
fn has_agreed_digits(value: f64, kind: Kind, digits: usize) -> bool {
    let exponent = (value.abs().to_bits() >> 52) as i32 - 1023;
    let is_in_range = match kind {
        Kind::Float => matches!(exponent, -126..=23 | 90..),
        _ => matches!(exponent, -1022..=52 | 140..),
    };
    // Between two texts that are equally near, Java and Rust may choose differently.
    let longer = format!("{:.*E}", digits + 20, value.abs());
    let is_tie = longer[digits + 1..].starts_with("500000000000000000000");
    is_in_range && digits > 2 && value.to_bits() << 12 != 0 && !is_tie
}
