//! Numbers, characters and strings as Java writes them (JLS 3.10).

use super::{Expr, Ty};
use crate::ground::ir::{Const, Primitive};
use crate::ground::scanner::{Mistake, Parsed, Scanner, mistake};

/// The literal that comes next, if any. A number takes its minus, which the least integers need.
pub fn literal(scanner: &mut Scanner, has_octals: bool) -> Parsed<Option<Expr>> {
    let (start, mut ahead) = (scanner.position(), scanner.clone());
    if scanner.sees("\"") {
        return Ok(Some(Expr::constant(Ty::string(), Const::String(quoted(scanner, '"')?.into()))));
    } else if scanner.sees("'") {
        let [unit] = quoted(scanner, '\'')?[..] else {
            return mistake(start, "expected one character");
        };
        return Ok(Some(Expr::primitive(Primitive::Char, Const::Int(unit.into()))));
    }
    let (is_negative, rest) = (ahead.eat("-"), ahead.rest());
    let token = &rest[..number_length(rest)];
    if token.is_empty() {
        return Ok(None);
    }
    ahead.advance(token.len());
    *scanner = ahead;
    let cause = || format!("the number `{token}` is malformed or out of range");
    number(token, is_negative, has_octals).map(Some).ok_or_else(|| Mistake::new(start, cause()))
}

/// The length of the number at the start of the text, or 0.
fn number_length(text: &str) -> usize {
    if !text.strip_prefix('.').unwrap_or(text).starts_with(|c: char| c.is_ascii_digit()) {
        return 0;
    }
    let is_hexadecimal = text.starts_with("0x") || text.starts_with("0X");
    let ends = |&(at, c): &(usize, char)| match c {
        '+' | '-' => is_hexadecimal || !text[..at].ends_with(['e', 'E']),
        '.' => text[at..].starts_with(".."),
        _ => !c.is_ascii_alphanumeric() && c != '_',
    };
    text.char_indices().find(ends).map_or(text.len(), |(at, _)| at)
}

fn number(token: &str, is_negative: bool, has_octals: bool) -> Option<Expr> {
    let token = token.replace('_', "").to_ascii_lowercase();
    if !token.starts_with("0x") && token.contains(['.', 'e', 'f', 'd']) {
        let signed = format!("{}{token}", if is_negative { "-" } else { "" });
        return Some(match signed.strip_suffix('f') {
            Some(digits) => Expr::primitive(Primitive::Float, Const::Float(digits.parse().ok()?)),
            None => {
                let digits = signed.strip_suffix('d').unwrap_or(&signed);
                Expr::primitive(Primitive::Double, Const::Double(digits.parse().ok()?))
            }
        });
    }
    let (token, bits) = token.strip_suffix('l').map_or((&*token, 32), |digits| (digits, 64));
    let (digits, radix) = [("0x", 16), ("0b", 2), ("0", if has_octals { 8 } else { 10 })]
        .into_iter()
        .find_map(|(prefix, radix)| Some((token.strip_prefix(prefix)?, radix)))
        .filter(|_| token != "0")
        .unwrap_or((token, 10));
    let size = u128::from_str_radix(digits, radix).ok()?;
    let limit = if radix == 10 { (1 << (bits - 1)) + u128::from(is_negative) } else { 1 << bits };
    let value = if is_negative { size.wrapping_neg() } else { size };
    (size < limit).then(|| match bits {
        32 => Expr::primitive(Primitive::Int, Const::Int(value as i32)),
        _ => Expr::primitive(Primitive::Long, Const::Long(value as i64)),
    })
}

/// The code units between the quote that comes next and its closing one.
pub fn quoted(scanner: &mut Scanner, quote: char) -> Parsed<Vec<u16>> {
    let (start, whole, mut units) = (scanner.position(), scanner.rest(), Vec::new());
    let Some(mut rest) = whole.strip_prefix(quote) else { return scanner.expected("quoted text") };
    while let Some(c) = rest.chars().next().filter(|&c| c != '\n') {
        rest = &rest[c.len_utf8()..];
        if c == quote {
            scanner.advance(whole.len() - rest.len());
            return Ok(units);
        } else if c == '\\' {
            let (unit, length) =
                escape(rest).ok_or_else(|| Mistake::new(start, "unknown escape"))?;
            units.push(unit);
            rest = &rest[length..];
        } else {
            units.extend_from_slice(c.encode_utf16(&mut [0; 2]));
        }
    }
    mistake(start, "the quote is never closed")
}

/// What the text after a backslash stands for, and how much of it (JLS 3.3, 3.10.7).
fn escape(text: &str) -> Option<(u16, usize)> {
    if let Some(at) = "btnfrs\"'\\".find(text.chars().next()?) {
        Some((b"\x08\t\n\x0c\r \"'\\"[at].into(), 1))
    } else if let Some(digits) = text.strip_prefix('u') {
        Some((u16::from_str_radix(digits.get(..4)?, 16).ok()?, 5))
    } else {
        (1..=3)
            .rev()
            .find_map(|end| Some((u8::from_str_radix(text.get(..end)?, 8).ok()?.into(), end)))
    }
}
