//! Regular expressions with a constant pattern: they cannot throw, and are exact on constant text.

use regex_lite::{Captures, Regex};

use super::pattern::{Pattern, Refusal, has_surrogate};
use super::{Call, Replacement, Rule, array_of, boolean, clauses, quoted, string, throws, utf16};

/// Bounds the time of a rule. A longer subject counts as any string.
const MAX_SUBJECT: usize = 4096;
/// Of a split or a replacement. Each one adds code to the body.
const MAX_PIECES: usize = 256;

/// For the methods of `String`, whose first argument is the subject.
pub fn string_rule(name: &str) -> Option<Rule> {
    Some(match name {
        "matches" => |call| with_pattern(call, 1, matches),
        "split" => |call| with_pattern(call, 1, split),
        "replaceAll" | "replaceFirst" => |call| with_pattern(call, 1, replace),
        _ => return None,
    })
}

/// For the helpers in `jprecheck/Regex`, whose first argument is the pattern.
pub fn helper_rule(name: &str) -> Option<Rule> {
    Some(match name {
        "validate" => |call| with_pattern(call, 0, |_, _| clauses("returns")),
        "groupCount" => |call| with_pattern(call, 0, |call, it| call.integer(it.groups as i64)),
        "findStart" | "findEnd" => |call| with_pattern(call, 0, find),
        _ => return None,
    })
}

fn with_pattern(
    call: &Call,
    index: usize,
    rule: fn(&Call, &Pattern) -> Option<Replacement>,
) -> Option<Replacement> {
    match Pattern::read(call.text(index)?) {
        Ok(pattern) => rule(call, &pattern),
        // Whether a null replacement is noticed first depends on the JDK.
        Err(Refusal::Invalid) if call.name().starts_with("replace") && call.text(2).is_none() => {
            None
        }
        Err(Refusal::Invalid) => throws("java/util/regex/PatternSyntaxException"),
        Err(Refusal::Unknown) => None,
    }
}

/// A pattern and a subject on which `regex_lite` does what Java does.
struct Search {
    regex: Regex,
    subject: String,
}

impl Search {
    fn new(pattern: &Pattern, subject: &[u16], whole: bool) -> Option<Search> {
        let is_plain = subject.iter().all(|unit| (32..127).contains(unit));
        if subject.len() > MAX_SUBJECT
            || has_surrogate(subject)
            || (pattern.needs_plain_subject && !is_plain)
        {
            return None;
        }
        let source = pattern.translation.as_ref()?;
        let regex =
            if whole { Regex::new(&format!(r"\A(?:{source})\z")) } else { Regex::new(source) };
        Some(Search { regex: regex.ok()?, subject: String::from_utf16_lossy(subject) })
    }

    /// The matches of repeated `Matcher.find`, which allows an empty match right after another.
    fn all(&self) -> impl Iterator<Item = Captures<'_>> {
        let mut from = Some(0);
        std::iter::from_fn(move || {
            let found = self.regex.captures_at(&self.subject, from?)?;
            let range = found.get(0)?.range();
            from = if range.is_empty() {
                self.subject[range.end..].chars().next().map(|next| range.end + next.len_utf8())
            } else {
                Some(range.end)
            };
            Some(found)
        })
    }
}

fn matches(call: &Call, pattern: &Pattern) -> Option<Replacement> {
    match call.text(0).and_then(|subject| Search::new(pattern, subject, true)) {
        Some(search) => boolean(search.regex.is_match(&search.subject)),
        None => clauses("returns anyBoolean()"),
    }
}

fn find(call: &Call, pattern: &Pattern) -> Option<Replacement> {
    let Search { regex, subject } = Search::new(pattern, call.text(1)?, false)?;
    let offsets: Vec<usize> =
        subject.char_indices().map(|it| it.0).chain([subject.len()]).collect();
    let from = *offsets.get(usize::try_from(call.int(2)?).ok()?)?;
    let Some(found) = regex.find_at(&subject, from) else { return call.integer(-1) };
    let offset = if call.name() == "findStart" { found.start() } else { found.end() };
    call.integer(offsets.binary_search(&offset).ok()? as i64)
}

fn split(call: &Call, pattern: &Pattern) -> Option<Replacement> {
    exact_split(call, pattern).or_else(|| {
        let limit = if call.args.len() > 2 { "b" } else { "0" };
        let method = "jprecheck/Regex.pieces(Ljava/lang/String;I)[Ljava/lang/String;";
        clauses(format!("returns call(\"{method}\", this, {limit})"))
    })
}

fn exact_split(call: &Call, pattern: &Pattern) -> Option<Replacement> {
    let (search, limit) = (Search::new(pattern, call.text(0)?, false)?, call.int_or(2, 0)?);
    let most_cuts = if limit > 0 { limit as usize - 1 } else { usize::MAX };
    // An empty match at the start makes no piece.
    let cuts = search.all().filter_map(|found| found.get(0)).filter(|cut| cut.end() > 0);
    let (mut pieces, mut from) = (Vec::new(), 0);
    for cut in cuts.take(most_cuts) {
        pieces.push(&search.subject[from..cut.start()]);
        from = cut.end();
    }
    pieces.push(&search.subject[from..]);
    while limit == 0 && from > 0 && pieces.last() == Some(&"") {
        pieces.pop();
    }
    let literals = pieces.iter().map(|piece| quoted(&utf16(piece)));
    (pieces.len() <= MAX_PIECES).then(|| clauses(array_of("[Ljava/lang/String;", literals)))?
}

enum Part {
    Character(char),
    Group(usize),
}

/// Reads a replacement that cannot throw: its escapes are complete, and its groups exist.
fn template(text: &[u16], groups: usize) -> Option<Vec<Part>> {
    let text = String::from_utf16(text).ok()?;
    let mut chars = text.chars().peekable();
    let mut parts = Vec::new();
    while let Some(next) = chars.next() {
        parts.push(match next {
            '\\' => Part::Character(chars.next()?),
            // With ten groups, the next digit might belong to the number.
            '$' if groups < 10 => {
                let group = chars.next()?.to_digit(10)? as usize;
                let goes_on = group == 0 && chars.peek().is_some_and(char::is_ascii_digit);
                (group <= groups && !goes_on).then_some(Part::Group(group))?
            }
            '$' => return None,
            _ => Part::Character(next),
        });
    }
    Some(parts)
}

fn replace(call: &Call, pattern: &Pattern) -> Option<Replacement> {
    let search = call.text(0).and_then(|subject| Search::new(pattern, subject, false));
    let Some(parts) = call.text(2).and_then(|text| template(text, pattern.groups)) else {
        return failing_replacement(call, pattern, search);
    };
    let uses_groups = parts.iter().any(|part| matches!(part, Part::Group(1..)));
    let is_small = parts.len() <= MAX_PIECES;
    let Some(search) = search.filter(|_| is_small && (pattern.captures_alike || !uses_groups))
    else {
        return clauses("returns anyString(0..MAX_INT)");
    };
    let (mut result, mut from) = (String::new(), 0);
    for found in search.all().take(if call.name() == "replaceAll" { usize::MAX } else { 1 }) {
        let range = found.get(0)?.range();
        result += &search.subject[from..range.start];
        for part in &parts {
            match *part {
                Part::Character(character) => result.push(character),
                Part::Group(group) => result += found.get(group).map_or("", |it| it.as_str()),
            }
        }
        from = range.end;
    }
    string(&(result + &search.subject[from..]))
}

/// The replacement is only read at a match. The commonest mistakes then throw for certain.
fn failing_replacement(
    call: &Call,
    pattern: &Pattern,
    search: Option<Search>,
) -> Option<Replacement> {
    let certain = search.zip(call.text(2)).and_then(|(search, replacement)| {
        if !search.regex.is_match(&search.subject) {
            return string(&search.subject);
        }
        match String::from_utf16_lossy(replacement).as_bytes() {
            [b'$' | b'\\'] => throws("IllegalArgumentException"),
            [b'$', b'1'..=b'9'] if pattern.groups < 10 => throws("IndexOutOfBoundsException"),
            _ => None,
        }
    });
    let method = "jprecheck/Regex.replaced(Ljava/lang/String;)Ljava/lang/String;";
    certain.or_else(|| clauses(format!("returns call(\"{method}\", b)")))
}
