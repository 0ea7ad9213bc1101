//! The methods of `String` on constant strings.

use super::characters::{self, Case};
use super::{Call, MAX_TEXT, Replacement, Rule, ascii, boolean, clauses, quoted, text};

pub fn rule(name: &str, descriptor: &str) -> Option<Rule> {
    Some(match name {
        "indexOf" | "lastIndexOf" if !descriptor.contains("III") && !descriptor.contains(";II") => {
            search
        }
        "contains" => |call| boolean(find(call.text(0)?, call.text(1)?, 0).is_some()),
        "replace" => replace,
        "trim" => |call| text(trim(call.text(0)?, |unit| unit <= 32)),
        "strip" | "stripLeading" | "stripTrailing" | "isBlank" => strip,
        "repeat" => |call| {
            let (units, count) = (call.text(0)?, usize::try_from(call.int(1)?).ok()?);
            (units.len().checked_mul(count)? <= MAX_TEXT).then(|| text(&units.repeat(count)))?
        },
        "hashCode" | "hash" => |call| {
            let step = |hash: i32, &unit: &u16| hash.wrapping_mul(31).wrapping_add(unit.into());
            call.integer(call.text(0)?.iter().fold(0, step).into())
        },
        "compareTo" => |call| call.integer(order(call.text(0)?, call.text(1)?)),
        "compareToIgnoreCase" => {
            |call| call.integer(order(&caseless(call.text(0)?)?, &caseless(call.text(1)?)?))
        }
        "equalsIgnoreCase" => |call| boolean(caseless(call.text(0)?)? == caseless(call.text(1)?)?),
        "regionMatches" if descriptor.starts_with("(Z") => region_matches,
        "codePointCount" => |call| {
            let range = usize::try_from(call.int(1)?).ok()?..usize::try_from(call.int(2)?).ok()?;
            let units = call.text(0)?.get(range)?.iter().copied();
            call.integer(char::decode_utf16(units).count() as i64)
        },
        "toLowerCase" | "lowerCaseInRoot" => |call| change_case(call, Case::Lower),
        "toUpperCase" | "upperCaseInRoot" => |call| change_case(call, Case::Upper),
        _ => return None,
    })
}

pub fn find(units: &[u16], wanted: &[u16], from: usize) -> Option<usize> {
    (from..=units.len()).find(|&at| units[at..].starts_with(wanted))
}

pub fn trim(units: &[u16], is_blank: impl Fn(u16) -> bool) -> &[u16] {
    let end = units.iter().rposition(|&unit| !is_blank(unit)).map_or(0, |last| last + 1);
    &units[units.iter().position(|&unit| !is_blank(unit)).unwrap_or(0)..end]
}

/// The string, or the code point, that a search looks for.
fn needle(call: &Call, index: usize) -> Option<Vec<u16>> {
    if let Some(units) = call.text(index) {
        return Some(units.to_vec());
    }
    let point = u32::try_from(call.int(index)?).ok()?;
    match u16::try_from(point) {
        Ok(unit) => Some(vec![unit]),
        Err(_) => Some(char::from_u32(point)?.encode_utf16(&mut [0; 2]).to_vec()),
    }
}

fn search(call: &Call) -> Option<Replacement> {
    let (units, wanted) = (call.text(0)?, needle(call, 1)?);
    let length = units.len() as i32;
    let found = if call.name() == "indexOf" {
        find(units, &wanted, call.int_or(2, 0)?.clamp(0, length) as usize).map(|at| at as i32)
    } else {
        let last = call.int_or(2, length)?.min(length);
        (0..=last).rfind(|&at| units[at as usize..].starts_with(&wanted))
    };
    call.integer(found.unwrap_or(-1).into())
}

fn replace(call: &Call) -> Option<Replacement> {
    let (mut rest, old, new) = (call.text(0)?, needle(call, 1)?, needle(call, 2)?);
    let mut result = Vec::new();
    while result.len() <= MAX_TEXT {
        if let Some(after) = rest.strip_prefix(&old[..]) {
            result.extend(&new);
            rest = after;
            if !old.is_empty() {
                continue;
            }
        }
        let Some((&unit, after)) = rest.split_first() else { break };
        result.push(unit);
        rest = after;
    }
    text(&result)
}

fn strip(call: &Call) -> Option<Replacement> {
    let units = call.text(0)?;
    let blanks: Vec<bool> =
        units.iter().map(|&unit| characters::is_whitespace(unit.into())).collect::<Option<_>>()?;
    let start = blanks.iter().position(|blank| !blank).unwrap_or(units.len());
    let end = blanks.iter().rposition(|blank| !blank).map_or(0, |last| last + 1);
    match call.name() {
        "strip" => text(&units[start.min(end)..end]),
        "stripLeading" => text(&units[start..]),
        "stripTrailing" => text(&units[..end]),
        _ => boolean(end == 0),
    }
}

fn order(left: &[u16], right: &[u16]) -> i64 {
    match left.iter().zip(right).find(|(a, b)| a != b) {
        Some((&a, &b)) => i64::from(a) - i64::from(b),
        None => left.len() as i64 - right.len() as i64,
    }
}

/// What the comparisons that ignore case compare.
fn caseless(units: &[u16]) -> Option<Vec<u16>> {
    let fold = |&unit: &u16| Case::Lower.of(Case::Upper.of(unit.into())?)?.try_into().ok();
    units.iter().map(fold).collect()
}

fn region_matches(call: &Call) -> Option<Replacement> {
    let count = usize::try_from(call.int(5)?).ok()?;
    let region = |string, offset| {
        caseless(call.text(string)?.get(usize::try_from(call.int(offset)?).ok()?..)?.get(..count)?)
    };
    (call.int(1)? != 0).then(|| boolean(region(0, 2)? == region(3, 4)?))?
}

/// The default locale may be Turkish, in which `I` and `i` are not each other's case.
fn change_case(call: &Call, case: Case) -> Option<Replacement> {
    if call.args.len() > 1 {
        return None;
    }
    let units = call.text(0)?;
    let in_root = call.name().ends_with("InRoot");
    if !in_root {
        ascii(units)?;
    }
    let mapped: Vec<Vec<u16>> =
        units.iter().map(|&unit| case.in_text(unit)).collect::<Option<_>>()?;
    let root = mapped.concat();
    let (dotted, turkish) = match case {
        Case::Lower => (b'I', 0x131),
        Case::Upper => (b'i', 0x130),
    };
    if in_root || !units.contains(&dotted.into()) {
        return text(&root);
    }
    let pick = |(&old, &new): (&u16, &u16)| if old == u16::from(dotted) { turkish } else { new };
    let other: Vec<u16> = units.iter().zip(&root).map(pick).collect();
    clauses(format!("returns anyBoolean() ? {} : {}", quoted(&root), quoted(&other)))
}
