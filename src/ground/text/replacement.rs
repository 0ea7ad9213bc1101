//! The replacement of `Matcher.appendReplacement`, with its escapes and its references to groups.

use super::matcher::Match;
use super::syntax::Pattern;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BadReplacement {
    /// It is ill-formed, or names no group.
    Argument,
    /// It has the number of no group.
    Index,
}

enum Part {
    Unit(u16),
    Group(usize),
}

pub struct Replacement(Vec<Part>);

impl Replacement {
    pub fn read(mut text: &[u16], pattern: &Pattern) -> Result<Self, BadReplacement> {
        const BACKSLASH: u16 = b'\\' as u16;
        const DOLLAR: u16 = b'$' as u16;
        let mut parts = Vec::new();
        loop {
            let part;
            (part, text) = match text {
                [] => return Ok(Self(parts)),
                [BACKSLASH] => return Err(BadReplacement::Argument),
                [DOLLAR, rest @ ..] => reference(rest, pattern)?,
                [BACKSLASH, unit, rest @ ..] | [unit, rest @ ..] => (Part::Unit(*unit), rest),
            };
            parts.push(part);
        }
    }

    /// `None` if it has a group on which JDKs may differ.
    pub fn expand(&self, found: &Match, subject: &[u16]) -> Option<Vec<u16>> {
        let mut text = Vec::new();
        for part in &self.0 {
            match *part {
                Part::Unit(unit) => text.push(unit),
                Part::Group(number) => text.extend(&subject[found.group(number)?.unwrap_or(0..0)]),
            }
        }
        Some(text)
    }
}

/// Reads what follows a `$`.
fn reference<'t>(text: &'t [u16], pattern: &Pattern) -> Result<(Part, &'t [u16]), BadReplacement> {
    if let Some(braced) = text.strip_prefix(&[u16::from(b'{')]) {
        let end = braced.iter().position(|&unit| unit == u16::from(b'}'));
        let named = end.and_then(|end| Some((pattern.group_named(&braced[..end])?, end)));
        let (number, end) = named.ok_or(BadReplacement::Argument)?;
        return Ok((Part::Group(number), &braced[end + 1..]));
    }
    let digit = |at: usize| Some(char::from_u32((*text.get(at)?).into())?.to_digit(10)? as usize);
    let (mut number, mut length) = (digit(0).ok_or(BadReplacement::Argument)?, 1);
    while let Some(longer) = digit(length).map(|it| 10 * number + it)
        && longer < pattern.groups.len()
    {
        (number, length) = (longer, length + 1);
    }
    match number < pattern.groups.len() {
        true => Ok((Part::Group(number), &text[length..])),
        false => Err(BadReplacement::Index),
    }
}
