//! The rules of the model's class `NumberText`: constant patterns and values of `DecimalFormat`.
//!
//! A pattern is *plain* if it has one part, no exponent, and no symbol but one `%` in its prefix and
//! suffix. Only those are printed and read.

use super::time::{ABSENT, Fault, answer, split_digits, style, text_of};
use super::{Call, Replacement, Rule, string};

/// A `double` prints alike on all JDKs up to so many digits.
const SURE_DIGITS: usize = 15;

struct Plain<'a> {
    prefix: &'a str,
    suffix: &'a str,
    /// In the order of the constants of `NumberText`.
    settings: [usize; 4],
}

pub fn rule(name: &str) -> Option<Rule> {
    Some(match name {
        "setting" => |call| {
            let (pattern, which) = (text_of(call, 0)?, call.int(1)? as usize);
            let setting = |plain: Plain| plain.settings.get(which).map(|&it| it as i64);
            answer(call, analyse(&pattern).map(|it| it.and_then(setting).unwrap_or(ABSENT)))
        },
        "print" => print,
        "read" => read,
        _ => return None,
    })
}

pub fn is_valid(pattern: &str) -> Result<(), Fault> {
    analyse(pattern).map(drop)
}

/// `None` for a valid pattern that is not plain.
fn analyse(pattern: &str) -> Result<Option<Plain<'_>>, Fault> {
    let Some((positive, negative)) = pattern.split_once(';') else { return analyse_part(pattern) };
    match (analyse_part(positive), analyse_part(negative)) {
        (Ok(_), Ok(_)) if !negative.contains([';', 'E']) => Ok(None),
        _ => Err(Fault::Unknown),
    }
}

fn analyse_part(pattern: &str) -> Result<Option<Plain<'_>>, Fault> {
    let is_digit = |c| "#0,.".contains(c);
    let (prefix, rest) = pattern.split_at(pattern.find(is_digit).ok_or(Fault::Unknown)?);
    let (number, suffix) = rest.split_at(rest.find(|c| !is_digit(c)).unwrap_or(rest.len()));
    let exponent = suffix.strip_prefix("E0").map(|rest| rest.trim_start_matches('0'));
    let suffix = exponent.unwrap_or(suffix);
    let has_quotes = prefix.contains('\'') || suffix.contains('\'');
    let is_closed = |affix: &str| affix.matches('\'').count().is_multiple_of(2);
    let affixes = format!("{prefix}{suffix}");
    if !is_closed(prefix)
        || !is_closed(suffix)
        || suffix.contains(is_digit)
        || suffix.starts_with('E')
        || affixes.matches(['%', '‰']).count() > 1
        || pattern.len() > 100
    {
        return Err(Fault::Unknown);
    }
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let digits = whole.replace(',', "");
    if fraction.contains('.') || fraction.contains("#0") || digits.contains("0#") {
        return Err(Fault::Invalid);
    } else if fraction.contains(',') || whole.ends_with(',') || digits.len() + fraction.len() == 0 {
        return Err(Fault::Unknown);
    }
    let zeros = |digits: &str| digits.matches('0').count();
    let (mut fewest_integers, mut fewest_fractions) = (zeros(whole), zeros(fraction));
    // Without any zero, the digit next to the point counts as one.
    if zeros(number) == 0 && number.contains('.') {
        *if digits.is_empty() { &mut fewest_fractions } else { &mut fewest_integers } = 1;
    }
    let group = whole.rsplit_once(',').map_or(0, |(_, last)| last.len());
    let is_plain = exponent.is_none()
        && !has_quotes
        && !affixes.contains(['‰', '¤', '-'])
        && !number.ends_with('.')
        && !digits.is_empty();
    let settings = [fewest_integers, fewest_fractions, fraction.len(), group];
    Ok(is_plain.then_some(Plain { prefix, suffix, settings }))
}

/// The decimal separator and that of groups.
fn separators(style: i32) -> Option<(char, char)> {
    (style >= style::GERMAN).then_some(if style == style::GERMAN { (',', '.') } else { ('.', ',') })
}

fn print(call: &Call) -> Option<Replacement> {
    let pattern = text_of(call, 0)?;
    let Plain { prefix, suffix, .. } = analyse(&pattern).ok()??;
    let (point, comma) = separators(call.int(1)?)?;
    let count = |at| usize::try_from(call.int(at)?).ok();
    let (fewest_integers, fewest, most, group) = (count(2)?, count(3)?, count(4)?, count(5)?);
    let value = call.double(6)? * if pattern.contains('%') { 100.0 } else { 1.0 };
    if !value.is_finite() || most.max(fewest_integers) > SURE_DIGITS {
        return None;
    }
    let rounded = format!("{:.most$}", value.abs());
    let (whole, fraction) = rounded.split_once('.').unwrap_or((&rounded, ""));
    // JDKs differ in how they round a first digit of 5 that lies just past the last place.
    let is_tiny_tie = (value.abs() * 10_f64.powi(most as i32) - 0.5).abs() < 1e-6;
    if whole.len() + most > SURE_DIGITS || is_tiny_tie {
        return None;
    }
    let fraction = format!("{:0<fewest$}", fraction.trim_end_matches('0'));
    let fewest_integers = fewest_integers.max(usize::from(fraction.is_empty()));
    let whole = format!("{:0>fewest_integers$}", whole.trim_start_matches('0'));
    let mut text = format!("{}{prefix}", if value.is_sign_negative() { "-" } else { "" });
    for (at, digit) in whole.char_indices() {
        if at > 0 && group > 0 && (whole.len() - at).is_multiple_of(group) {
            text.push(comma);
        }
        text.push(digit);
    }
    text.extend((!fraction.is_empty()).then_some(point));
    string(&(text + &fraction + suffix))
}

/// Only a text that is all one short number without groups, or that starts with a letter.
fn read(call: &Call) -> Option<Replacement> {
    let (pattern, text) = (text_of(call, 0)?, text_of(call, 3)?);
    let Plain { prefix: "", suffix: "", .. } = analyse(&pattern).ok()?? else { return None };
    let (point, _) = separators(call.int(1)?)?;
    if text.is_empty()
        || text.starts_with(|c: char| c.is_ascii_alphabetic() && c != 'N' && c != 'E')
    {
        return string("");
    }
    let (whole, rest) = split_digits(&text);
    let (fraction, rest) = rest.strip_prefix(point).map_or(("", rest), split_digits);
    if whole.is_empty() || !rest.is_empty() || text.len() > SURE_DIGITS {
        return None;
    }
    match fraction.trim_end_matches('0') {
        "" => string(whole),
        fraction => string(&format!("{whole}.{fraction}")),
    }
}
