//! Lays out a number as a specifier asks, with the signs and digits of the root locale.
//!
//! These are the rules of `Formats.layOut`. A number that is not constant gets a range of lengths.

use super::specifier::Specifier;
use crate::program::library::specialize::{Call, Replacement, ascii, clauses, string};

/// The digits before the point of the greatest `double`, with separators, signs and an exponent.
const LONGEST_DOUBLE: usize = 430;
/// A greater exponent gives more zeros than a rule should write.
const MAX_EXPONENT: i64 = 1000;

/// `0.DIGITS` times ten to the power of `point`. The digits begin with no zero.
#[derive(Clone)]
struct Decimal {
    digits: Vec<u8>,
    point: i64,
}

impl Decimal {
    /// Reads a magnitude as `BigDecimal` and Rust print it.
    fn read(text: &str) -> Option<Self> {
        let (mantissa, exponent) = text.split_once('E').unwrap_or((text, "0"));
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let exponent = exponent.parse::<i64>().ok().filter(|it| it.abs() <= MAX_EXPONENT)?;
        let all = [whole, fraction].concat();
        let digits = all.trim_start_matches('0');
        let point = digits.len() as i64 - fraction.len() as i64 + exponent;
        Some(Self { digits: digits.into(), point: if digits.is_empty() { 1 } else { point } })
    }

    /// Keeps this many digits, and rounds half up.
    fn rounded(mut self, count: i64) -> Self {
        let next = usize::try_from(count).ok().and_then(|at| self.digits.get(at).copied());
        self.digits.truncate(count.max(0) as usize);
        if next >= Some(b'5') {
            while self.digits.pop_if(|digit| *digit == b'9').is_some() {}
            match self.digits.last_mut() {
                Some(last) => *last += 1,
                None => (self.digits, self.point) = (vec![b'1'], self.point + 1),
            }
        }
        self
    }

    fn places(&self, places: std::ops::Range<i64>) -> String {
        let digit = |at| usize::try_from(at).ok().and_then(|at| self.digits.get(at).copied());
        places.map(|at| char::from(digit(at).unwrap_or(b'0'))).collect()
    }

    /// With `point` digits before the point.
    fn written(&self, point: i64, decimals: i64, specifier: &Specifier) -> String {
        let whole = if point > 0 { self.places(0..point) } else { "0".into() };
        let separator = if decimals > 0 || specifier.has("#") { "." } else { "" };
        grouped(&whole, specifier) + separator + &self.places(point..point + decimals)
    }

    fn magnitude(self, specifier: &Specifier) -> Option<String> {
        let precision = specifier.precision.unwrap_or(6) as i64;
        let scientific = |number: Self, decimals| {
            format!("{}e{:+03}", number.written(1, decimals, specifier), number.point - 1)
        };
        match specifier.conversion {
            'f' => {
                let count = self.point + precision;
                let number = self.rounded(count);
                Some(number.written(number.point, precision, specifier))
            }
            'e' => Some(scientific(self.rounded(precision + 1), precision)),
            'g' => {
                let count = precision.max(1);
                let number = self.rounded(count);
                Some(match (-3..=count).contains(&number.point) {
                    true => number.written(number.point, count - number.point, specifier),
                    false => scientific(number, count - 1),
                })
            }
            _ => None,
        }
    }
}

fn grouped(digits: &str, specifier: &Specifier) -> String {
    let mut text = String::new();
    for (at, digit) in digits.char_indices() {
        if at > 0 && (digits.len() - at).is_multiple_of(3) && specifier.has(",") {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// Adds the sign, the prefix of the radix, and zeros up to `width`.
fn signed(specifier: &Specifier, is_negative: bool, magnitude: &str, width: usize) -> String {
    let (before, after) = match is_negative {
        true if specifier.has("(") => ("(", ")"),
        true => ("-", ""),
        false => (["+", " "].into_iter().find(|flag| specifier.has(flag)).unwrap_or(""), ""),
    };
    let radix = match specifier.conversion {
        'x' if specifier.has("#") => "0x",
        'o' if specifier.has("#") => "0",
        _ => "",
    };
    let width = width.saturating_sub(before.len() + radix.len() + after.len());
    let text = format!("{before}{radix}{}{magnitude}{after}", filling("0", magnitude, width));
    if specifier.is_upper { text.to_ascii_uppercase() } else { text }
}

fn filling(unit: &str, text: &str, width: usize) -> String {
    unit.repeat(width.saturating_sub(text.len()))
}

fn zero_width(specifier: &Specifier) -> usize {
    specifier.width.filter(|_| specifier.has("0")).unwrap_or(0)
}

/// Of an integer in the specifier's radix, or of a `BigDecimal`.
fn of_text(specifier: &Specifier, text: &str) -> Option<String> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    let magnitude = match specifier.conversion {
        'd' | 'o' | 'x' => grouped(digits, specifier),
        'f' if digits.contains(|digit| matches!(digit, '1'..='9')) && !digits.starts_with("0E") => {
            Decimal::read(digits)?.magnitude(specifier)?
        }
        // JDKs print a zero, and choose the exponent of a `BigDecimal`, in ways of their own.
        _ => return None,
    };
    Some(signed(specifier, digits.len() < text.len(), &magnitude, zero_width(specifier)))
}

fn of_double(specifier: &Specifier, value: f64) -> Option<String> {
    if !value.is_finite() {
        let word = match value.is_nan() {
            true => (if specifier.is_upper { "NAN" } else { "NaN" }).to_owned(),
            false => signed(specifier, value < 0.0, "Infinity", 0),
        };
        return Some(filling(" ", &word, zero_width(specifier)) + &word);
    }
    let decimal = |value: f64| Decimal::read(&format!("{value:E}"));
    let size = value.abs();
    let shortest = decimal(size)?;
    let magnitude = shortest.clone().magnitude(specifier)?;
    // Before JDK 19 the digits that are rounded were not always the shortest ones.
    let is_agreed = size == 0.0 || shortest.digits.len() <= 15 && (1e-6..1e15).contains(&size);
    let rounds_alike = |near: f64| {
        near.is_finite()
            && decimal(near).and_then(|it| it.magnitude(specifier)).as_ref() == Some(&magnitude)
    };
    (is_agreed || rounds_alike(size.next_up()) && rounds_alike(size.next_down()))
        .then(|| signed(specifier, value.is_sign_negative(), &magnitude, zero_width(specifier)))
}

pub fn lay_out(call: &Call) -> Option<Replacement> {
    let text = ascii(call.text(0)?)?;
    let specifier = Specifier::read(&text).ok()?;
    let (exact, lengths) = if call.method.descriptor.contains(";D)") {
        let most = LONGEST_DOUBLE + specifier.precision.unwrap_or(6) + specifier.width.unwrap_or(0);
        (call.double(1).and_then(|value| of_double(&specifier, value)), format!("1..{most}"))
    } else {
        let lengths = match specifier.conversion {
            'e' | 'f' | 'g' => "1..MAX_INT",
            _ if specifier.has("#+ ,(") => "length(b) < 99 ? length(b)..200 : 99..MAX_INT",
            _ => "length(b)",
        };
        (call.text(1).and_then(ascii).and_then(|it| of_text(&specifier, &it)), lengths.into())
    };
    let exact = exact.and_then(|text| string(&text));
    exact.or_else(|| clauses(format!("returns anyString({lengths})")))
}
