//! `MessageFormat` with a constant pattern: a body that formats just the arguments that it names.

use std::fmt::Write;

use super::time::{Fault, is_valid_legacy, split_digits, text_of};
use super::{Call, Replacement, Rule, boolean, clauses, numerals, quoted, throws, utf16};

/// Each element adds clauses to the body. A longer pattern gets the general model.
const LONGEST: usize = 2000;
const MOST_ELEMENTS: usize = 40;

enum Part {
    Text(String),
    /// The helper in `jprecheck/Messages`, the argument, and the parts that a choice may format.
    Element(&'static str, usize, Vec<Part>),
}

pub fn rule(name: &str) -> Option<Rule> {
    Some(match name {
        "check" => |call| match parse(&text_of(call, 0)?) {
            Ok(_) => clauses("returns"),
            Err(Fault::Invalid) => throws("IllegalArgumentException"),
            Err(Fault::Unknown) => None,
        },
        "isChoice" => |call| boolean(choices(&text_of(call, 0)?).is_some()),
        "format" => format,
        _ => return None,
    })
}

fn format(call: &Call) -> Option<Replacement> {
    let convert = |helper, index| {
        format!("call(\"{helper}([Ljava/lang/Object;I)Ljava/lang/String;\", b, {index})")
    };
    let mut body = String::from("let text = \"\"; ");
    for part in parse(&text_of(call, 0)?).ok()? {
        let (piece, nested) = match part {
            Part::Text(text) => (quoted(&utf16(&text)), Vec::new()),
            Part::Element(helper, index, nested) => (convert(helper, index), nested),
        };
        let _ = write!(body, "let text = concat(text, {piece}); ");
        for part in nested {
            if let Part::Element(helper, index, _) = part {
                let _ = write!(body, "do {} if anyBoolean(); ", convert(helper, index));
            }
        }
    }
    clauses(body + "returns text")
}

fn parse(pattern: &str) -> Result<Vec<Part>, Fault> {
    if pattern.len() > LONGEST || pattern.matches('{').count() > MOST_ELEMENTS {
        return Err(Fault::Unknown);
    }
    let (mut parts, mut text, mut is_quoted) = (Vec::new(), String::new(), false);
    let mut rest = pattern;
    while let Some(c) = rest.chars().next() {
        rest = &rest[c.len_utf8()..];
        match c {
            '\'' if rest.starts_with(c) => {
                text.push(c);
                rest = &rest[1..];
            }
            '\'' => is_quoted = !is_quoted,
            '{' if !is_quoted => {
                let end = end_of_element(rest)?;
                parts.extend([Part::Text(std::mem::take(&mut text)), element(&rest[..end])?]);
                rest = &rest[end + 1..];
            }
            _ => text.push(c),
        }
    }
    parts.push(Part::Text(text));
    Ok(parts)
}

fn end_of_element(text: &str) -> Result<usize, Fault> {
    let (mut depth, mut is_quoted) = (0, false);
    for (at, c) in text.char_indices() {
        match c {
            '\'' => is_quoted = !is_quoted,
            '{' if !is_quoted => depth += 1,
            '}' if !is_quoted && depth == 0 => return Ok(at),
            '}' if !is_quoted => depth -= 1,
            _ => {}
        }
    }
    // The JDK does not notice an open brace within another.
    Err(if depth == 0 { Fault::Invalid } else { Fault::Unknown })
}

fn element(text: &str) -> Result<Part, Fault> {
    let mut segments = text.splitn(3, ',');
    let [index, kind, style] = [(); 3].map(|()| segments.next().unwrap_or_default());
    let index = match split_digits(index) {
        (digits, "") if (1..=4).contains(&digits.len()) => digits.parse().unwrap_or_default(),
        // Other digits and signs may be a number too.
        _ if index.is_empty()
            || index.contains(|c: char| c.is_ascii() && !"+-0123456789".contains(c)) =>
        {
            return Err(Fault::Invalid);
        }
        _ => return Err(Fault::Unknown),
    };
    let keyword = |text: &str| text.trim_matches(' ').to_ascii_lowercase();
    let (helper, nested) = match (&*keyword(kind), &*keyword(style)) {
        ("", "") => ("plain", Vec::new()),
        ("number", "" | "currency" | "percent" | "integer") => ("number", Vec::new()),
        ("number", _) => numerals::is_valid(style).map(|()| ("number", Vec::new()))?,
        ("date" | "time", "" | "short" | "medium" | "long" | "full") => ("date", Vec::new()),
        ("date" | "time", _) if style.contains(char::is_control) => return Err(Fault::Unknown),
        ("date" | "time", _) => is_valid_legacy(style).map(|()| ("date", Vec::new()))?,
        ("choice", _) => {
            let texts = choices(style).ok_or(Fault::Unknown)?;
            let nested: Result<Vec<_>, _> = texts.into_iter().map(parse).collect();
            let nested: Vec<Part> = nested.or(Err(Fault::Unknown))?.into_iter().flatten().collect();
            ("choice", nested)
        }
        // Newer JDKs have `list` and names with an underscore.
        ("" | "list", _) => return Err(Fault::Unknown),
        (kind, _) if kind.bytes().all(|c| c.is_ascii_lowercase()) => return Err(Fault::Invalid),
        _ => return Err(Fault::Unknown),
    };
    Ok(Part::Element(helper, index, nested))
}

/// The texts of a pattern of `ChoiceFormat` that is surely valid. None of them holds a choice.
fn choices(pattern: &str) -> Option<Vec<&str>> {
    let is_relation = |c| "#<≤".contains(c);
    let mut last = (f64::NEG_INFINITY, false);
    let each = pattern.split('|').map(|choice| {
        let (limit, text) = choice.split_once(is_relation)?;
        let is_plain = limit.bytes().all(|c| c.is_ascii_digit() || b" -.".contains(&c));
        let start = (limit.trim().parse().ok()?, choice[limit.len()..].starts_with('<'));
        let ascends = std::mem::replace(&mut last, start) < start;
        let is_valid = is_plain && limit.len() < 10 && ascends;
        (is_valid && !text.contains(is_relation) && !text.contains('\'')).then_some(text)
    });
    each.collect()
}
