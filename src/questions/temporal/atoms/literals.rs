//! Numbers and characters as Java writes them (JLS 3.10).

use super::Expression;
use crate::ground::ir::{Const, Primitive};

/// The length of the number at the start of the text, or 0.
pub fn number_length(text: &str) -> usize {
    if !text.strip_prefix('.').unwrap_or(text).starts_with(|c: char| c.is_ascii_digit()) {
        return 0;
    }
    let is_hexadecimal = text.starts_with("0x") || text.starts_with("0X");
    let ends = |&(at, c): &(usize, char)| match c {
        '+' | '-' => is_hexadecimal || !text[..at].ends_with(['e', 'E']),
        _ => !c.is_ascii_alphanumeric() && c != '_' && c != '.',
    };
    text.char_indices().find(ends).map_or(text.len(), |(at, _)| at)
}

/// `is_negative` says that a minus comes before it, which the least integers need.
pub fn number(token: &str, is_negative: bool) -> Option<Expression> {
    let token = token.replace('_', "").to_ascii_lowercase();
    if !token.starts_with("0x") && token.contains(['.', 'e', 'f', 'd']) {
        let signed = format!("{}{token}", if is_negative { "-" } else { "" });
        return Some(match signed.strip_suffix('f') {
            Some(digits) => {
                let value = digits.parse().ok().filter(|value: &f32| value.is_finite())?;
                Expression::constant(Const::Float(value), Primitive::Float)
            }
            None => {
                let digits = signed.strip_suffix('d').unwrap_or(&signed);
                let value = digits.parse().ok().filter(|value: &f64| value.is_finite())?;
                Expression::constant(Const::Double(value), Primitive::Double)
            }
        });
    }
    let (token, bits) = token.strip_suffix('l').map_or((&*token, 32), |digits| (digits, 64));
    let (digits, radix) = [("0x", 16), ("0b", 2), ("0", 8)]
        .into_iter()
        .find_map(|(prefix, radix)| Some((token.strip_prefix(prefix)?, radix)))
        .filter(|_| token != "0")
        .unwrap_or((token, 10));
    let size = u128::from_str_radix(digits, radix).ok()?;
    let limit = if radix == 10 { (1 << (bits - 1)) + u128::from(is_negative) } else { 1 << bits };
    let value = if is_negative { size.wrapping_neg() } else { size };
    (size < limit).then(|| match bits {
        32 => Expression::constant(Const::Int(value as i32), Primitive::Int),
        _ => Expression::constant(Const::Long(value as i64), Primitive::Long),
    })
}

/// The character after an opening quote, and its length with the closing one.
pub fn character(text: &str) -> Option<(Expression, usize)> {
    let first = text.chars().next()?.len_utf8() + usize::from(text.starts_with('\\'));
    let inside = &text[..first + text.get(first..)?.find('\'')?];
    let unit = match inside.strip_prefix('\\') {
        None if inside.len() == first => u16::try_from(u32::from(inside.chars().next()?)).ok()?,
        None => return None,
        Some("b") => 8,
        Some("t") => 9,
        Some("n") => 10,
        Some("f") => 12,
        Some("r") => 13,
        Some("s") => 32,
        Some("'") => 39,
        Some("\\") => 92,
        Some(code) => match code.strip_prefix('u') {
            Some(digits) => u16::from_str_radix(digits, 16).ok().filter(|_| digits.len() == 4)?,
            None => u8::from_str_radix(code, 8).ok()?.into(),
        },
    };
    Some((Expression::constant(Const::Int(unit.into()), Primitive::Char), inside.len() + 1))
}

/// The limits of the primitive types, such as `Integer.MAX_VALUE`.
pub fn limit(class: &str, field: &str) -> Option<Expression> {
    let primitive = match class.strip_prefix("java.lang.").unwrap_or(class) {
        "Byte" => Primitive::Byte,
        "Character" => Primitive::Char,
        "Short" => Primitive::Short,
        "Integer" => Primitive::Int,
        "Long" => Primitive::Long,
        "Float" => Primitive::Float,
        "Double" => Primitive::Double,
        _ => return None,
    };
    let value = match (primitive.bounds(), field) {
        (Some((least, _)), "MIN_VALUE") => Const::Long(least),
        (Some((_, greatest)), "MAX_VALUE") => Const::Long(greatest),
        (None, "MIN_VALUE") if primitive == Primitive::Float => Const::Float(f32::from_bits(1)),
        (None, "MAX_VALUE") if primitive == Primitive::Float => Const::Float(f32::MAX),
        (None, "MIN_VALUE") => Const::Double(f64::from_bits(1)),
        (None, "MAX_VALUE") => Const::Double(f64::MAX),
        (None, "POSITIVE_INFINITY") => Const::Double(f64::INFINITY),
        (None, "NEGATIVE_INFINITY") => Const::Double(f64::NEG_INFINITY),
        (None, "NaN") => Const::Double(f64::NAN),
        _ => return None,
    };
    Some(Expression::constant(
        crate::ground::domains::concrete::convert(primitive, &value)?,
        primitive,
    ))
}
