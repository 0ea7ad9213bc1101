//! The helpers in `jprecheck/Regex` on a constant pattern: what it says of any match, and exact
//! results on a constant subject.

use std::rc::Rc;

use super::{Call, MAX_TEXT, Replacement, Rule, array_of, boolean, clauses, quoted, text, throws};
use crate::ground::text::{self as regex, BadReplacement, Match, Mode, Pattern, Refusal};

/// Bounds the time of a rule. A longer subject counts as any string.
const MAX_SUBJECT: usize = 4096;
/// Of a split. Each one adds code to the body.
const MAX_PIECES: usize = 256;

/// For the methods of `String`, whose first argument is the subject.
pub fn string_rule(name: &str) -> Option<Rule> {
    matches!(name, "split" | "splitWithDelimiters").then_some(split)
}

pub fn helper_rule(name: &str) -> Option<Rule> {
    Some(match name {
        "validate" => |call| match Pattern::read(call.text(0)?) {
            Ok(_) => boolean(true),
            Err(Refusal::Invalid) => throws("java/util/regex/PatternSyntaxException"),
            Err(Refusal::Unknown) => None,
        },
        "groupCount" => |call| call.integer(pattern(call, 0)?.groups.len() as i64 - 1),
        "groupNamed" => |call| {
            let number = pattern(call, 0)?.group_named(call.text(1)?);
            call.integer(number.map_or(-1, |number| number as i64))
        },
        "shortest" | "longest" | "leader" | "requireRival" => of_group,
        "literal" => |call| text(&pattern(call, 0)?.literal().filter(|it| !it.is_empty())?),
        "isFoundInAll" => |call| {
            let pattern = pattern(call, 0).filter(|it| it.groups[0].shortest == 0)?;
            boolean(pattern.must_match(Mode::Anywhere)? == regex::Language::all())
        },
        "bound" => bound,
        "checkReplacement" => {
            |call| match regex::Replacement::read(call.text(1)?, &*pattern(call, 0)?) {
                Ok(_) => clauses("returns"),
                Err(fault) => refuse(fault),
            }
        }
        "expansion" => |call| {
            let (pattern, subject) = (pattern(call, 1)?, region(call)?);
            let found = search(call, &pattern)??;
            text(&regex::Replacement::read(call.text(6)?, &pattern).ok()?.expand(&found, subject)?)
        },
        "replaced" => replace,
        "exactSplit" => split,
        "quote" => |call| {
            let inner = String::from_utf16(call.text(0)?).ok()?.replace(r"\E", r"\E\\E\Q");
            super::string(&format!(r"\Q{inner}\E"))
        },
        "quoteReplacement" => |call| {
            let escaped = |&unit: &u16| {
                let is_special = [b'\\', b'$'].map(u16::from).contains(&unit);
                is_special.then_some(b'\\'.into()).into_iter().chain([unit])
            };
            text(&Vec::from_iter(call.text(0)?.iter().flat_map(escaped)))
        },
        _ => return None,
    })
}

fn pattern(call: &Call, index: usize) -> Option<Rc<Pattern>> {
    Pattern::read(call.text(index)?).ok()
}

fn subject<'c>(call: &'c Call) -> Option<&'c [u16]> {
    call.text(0).filter(|subject| subject.len() <= MAX_SUBJECT)
}

fn position(call: &Call, index: usize) -> Option<usize> {
    call.int(index)?.try_into().ok()
}

fn refuse(fault: BadReplacement) -> Option<Replacement> {
    throws(match fault {
        BadReplacement::Argument => "IllegalArgumentException",
        BadReplacement::Index => "IndexOutOfBoundsException",
    })
}

fn of_group(call: &Call) -> Option<Replacement> {
    let pattern = pattern(call, 0)?;
    let group = pattern.groups.get(position(call, 1)?)?;
    let length = |length: u32| call.integer(i64::from(length).min(i32::MAX.into()));
    match call.name() {
        "shortest" => length(group.shortest),
        "longest" => length(group.longest),
        "leader" => call.integer(group.leader as i64),
        _ => {
            let is_set = |rival| format!("call(\"isSet(JI)Z\", c, {rival})");
            let tests = Vec::from_iter(group.rivals.iter().map(is_set));
            (1..=20)
                .contains(&tests.len())
                .then(|| clauses(format!("assume {}", tests.join(" || "))))?
        }
    }
}

/// For a call with a subject, a regex, a mode, the start of the search and the two ends of a region.
fn region<'c>(call: &'c Call) -> Option<&'c [u16]> {
    let (subject, low, high) = (subject(call)?, position(call, 4)?, position(call, 5)?);
    // JDKs look past the ends of a region at a line break and at a surrogate pair.
    let is_clean = |at: usize| {
        at == 0 || at >= subject.len() || !matches!(subject[at - 1], 0x0D | 0xD800..0xDC00)
    };
    subject.get(low..high).filter(|_| is_clean(low) && is_clean(high))
}

fn search<'p>(call: &Call, pattern: &'p Pattern) -> Option<Option<Match<'p>>> {
    let (region, from) = (region(call)?, position(call, 3)?.checked_sub(position(call, 4)?)?);
    (from <= region.len()).then(|| pattern.search(region, Mode::numbered(call.long(2)?)?, from))?
}

fn bound(call: &Call) -> Option<Replacement> {
    let (pattern, slot) = (pattern(call, 1)?, position(call, 6)?);
    let span = match search(call, &pattern)? {
        Some(found) => found.group(slot / 2)?,
        None => None,
    };
    let low = call.long(4)?;
    call.integer(span.map_or(-1, |span| low + [span.start, span.end][slot % 2] as i64))
}

fn replace(call: &Call) -> Option<Replacement> {
    let (pattern, subject) = (pattern(call, 1)?, subject(call)?);
    let matches = pattern.search_all(subject, if call.int(3)? == 0 { 1 } else { usize::MAX })?;
    let (mut result, mut from) = (Vec::new(), 0);
    // The replacement is only read at a match.
    if !matches.is_empty() {
        let replacement = match regex::Replacement::read(call.text(2)?, &pattern) {
            Ok(replacement) => replacement,
            Err(fault) => return refuse(fault),
        };
        for found in matches {
            result.extend(&subject[from..found.span.start]);
            result
                .extend(replacement.expand(&found, subject).filter(|_| result.len() <= MAX_TEXT)?);
            from = found.span.end;
        }
    }
    text(&[&result, &subject[from..]].concat())
}

fn split(call: &Call) -> Option<Replacement> {
    let (pattern, subject, limit) = (pattern(call, 1)?, subject(call)?, call.int_or(2, 0)?);
    let with_delimiters = call.int_or(3, (call.name() != "split").into())? != 0;
    let most_cuts = if limit > 0 { limit as usize - 1 } else { usize::MAX };
    let matches = pattern.search_all(subject, MAX_PIECES + 2)?;
    // An empty match at the start makes no piece.
    let cuts = matches.iter().map(|found| found.span.clone()).filter(|cut| cut.end > 0);
    let (mut pieces, mut from) = (Vec::new(), 0);
    for cut in cuts.take(most_cuts) {
        pieces.push(&subject[from..cut.start]);
        from = cut.end;
        pieces.extend(with_delimiters.then(|| &subject[cut]));
    }
    pieces.push(&subject[from..]);
    if pieces.len() > MAX_PIECES {
        return None;
    }
    while limit == 0 && from > 0 && pieces.pop_if(|piece| piece.is_empty()).is_some() {}
    clauses(array_of("[Ljava/lang/String;", pieces.into_iter().map(quoted)))
}
