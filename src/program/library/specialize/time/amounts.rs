//! Reads the texts of `Duration`, `Period` and `ZoneOffset`.

use super::{Fault, answer, split_digits, text_of};
use crate::program::library::specialize::{Call, Replacement};

pub fn read_amount(call: &Call) -> Option<Replacement> {
    let wanted = char::from_u32(call.int(2)?.try_into().ok()?)?;
    let parts = amount(&text_of(call, 0)?, call.int(1)? != 0);
    answer(call, parts.map(|all| all.iter().find(|it| it.0 == wanted).map_or(0, |it| it.1)))
}

/// Only whole numbers without a sign are read.
fn amount(text: &str, is_duration: bool) -> Result<Vec<(char, i64)>, Fault> {
    if !text.trim_start_matches(['+', '-']).starts_with(['P', 'p']) {
        return Err(Fault::Invalid);
    }
    let is_plain = |c: char| c.is_ascii_uppercase() || c.is_ascii_digit();
    if !text.chars().all(is_plain) {
        return Err(Fault::Unknown);
    }
    let (mut rest, mut parts) = (&text[1..], Vec::new());
    for letter in if is_duration { "DTHMS" } else { "YMWD" }.chars() {
        let (digits, after) = split_digits(rest);
        match after.strip_prefix(letter) {
            Some(after) if letter == 'T' && digits.is_empty() && !after.is_empty() => rest = after,
            _ if letter == 'T' => break,
            Some(_) if digits.len() > 8 => return Err(Fault::Unknown),
            Some(after) => {
                parts.push((letter, digits.parse().map_err(|_| Fault::Invalid)?));
                rest = after;
            }
            None => {}
        }
    }
    if rest.is_empty() && !parts.is_empty() { Ok(parts) } else { Err(Fault::Invalid) }
}

/// The seconds of `Z`, or of a sign with `h`, `hh`, `hh:mm` or `hh:mm:ss`, with or without colons.
pub fn offset(id: &str) -> Result<i64, Fault> {
    if id == "Z" {
        return Ok(0);
    }
    let digits = id.strip_prefix(['+', '-']).ok_or(Fault::Invalid)?;
    let shape: String = digits.chars().map(|c| if c.is_ascii_digit() { '0' } else { c }).collect();
    if !["0", "00", "0000", "00:00", "000000", "00:00:00"].contains(&&*shape) {
        return Err(Fault::Invalid);
    }
    let digits = format!("{:0<6}", format!("{:0>2}", digits.replace(':', "")));
    let packed: i64 = digits.parse().map_err(|_| Fault::Invalid)?;
    let [hours, minutes, seconds] = [packed / 10_000, packed / 100 % 100, packed % 100];
    let total = hours * 3600 + minutes * 60 + seconds;
    if minutes > 59 || seconds > 59 || total > 18 * 3600 {
        return Err(Fault::Invalid);
    }
    Ok(if id.starts_with('-') { -total } else { total })
}
