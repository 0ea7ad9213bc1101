//! Runs a pattern on a known text by backtracking, in the order in which Java tries things.
//!
//! It gives up as soon as its way depends on something on which JDKs differ.

use std::ops::Range;

use super::char_set::{Class, SURROGATES};
use super::syntax::{Anchor, Node, Pattern, Repeat};

/// Bounds the time of one search.
const MAX_STEPS: usize = 40_000;
/// A JDK recurses as deeply, and its stack may overflow.
const MAX_DEPTH: usize = 1000;

/// Where a match must lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mode {
    Whole,
    Prefix,
    Anywhere,
}

impl Mode {
    /// By the constants of the model's `Regex`.
    pub fn numbered(number: i64) -> Option<Self> {
        [Self::Whole, Self::Prefix, Self::Anywhere].get(usize::try_from(number).ok()?).copied()
    }
}

pub struct Match<'p> {
    pattern: &'p Pattern,
    pub span: Range<usize>,
    groups: Vec<Option<Range<usize>>>,
}

impl Match<'_> {
    /// `None` if JDKs may differ, and `Some(None)` if the group is null.
    pub fn group(&self, number: usize) -> Option<Option<Range<usize>>> {
        let span =
            if number == 0 { Some(self.span.clone()) } else { self.groups.get(number)?.clone() };
        (!self.pattern.groups[number].is_erratic).then_some(span)
    }
}

struct Unsure;

/// Where the match ends, if there is one.
type Outcome = Result<Option<usize>, Unsure>;
/// Matches the rest of the pattern from a position.
type Rest<'r, 'a> = &'r dyn Fn(&mut Run<'a>, usize) -> Outcome;

struct Run<'a> {
    pattern: &'a Pattern,
    text: &'a [u16],
    groups: Vec<Option<Range<usize>>>,
    steps: usize,
    depth: usize,
}

impl Pattern {
    /// The first match from `from` on. `None` if it is not known.
    pub fn search(&self, text: &[u16], mode: Mode, from: usize) -> Option<Option<Match<'_>>> {
        let groups = vec![None; self.groups.len()];
        let mut run = Run { pattern: self, text, groups, steps: 0, depth: 0 };
        let accept = |_: &mut Run, at| Ok((mode != Mode::Whole || at == text.len()).then_some(at));
        for start in from..=if mode == Mode::Anywhere { text.len() } else { from } {
            if let Some(end) = run.node(&self.root, start, &accept).ok()? {
                // Some JDKs begin no match in the middle of a surrogate pair.
                let is_inside_pair =
                    text.get(start).is_some_and(|it| (0xDC00..0xE000).contains(it));
                let found = Match { pattern: self, span: start..end, groups: run.groups };
                return (!is_inside_pair).then_some(Some(found));
            }
        }
        Some(None)
    }

    /// At most so many matches of a repeated `Matcher.find`.
    pub fn search_all(&self, text: &[u16], most: usize) -> Option<Vec<Match<'_>>> {
        let (mut all, mut from) = (Vec::new(), 0);
        while all.len() < most
            && let Some(found) = self.search(text, Mode::Anywhere, from)?
        {
            from = found.span.end + usize::from(found.span.is_empty());
            all.push(found);
        }
        Some(all)
    }
}

fn ends_line(unit: u16, is_unix: bool) -> bool {
    unit == 0x0A || !is_unix && matches!(unit, 0x0D | 0x85 | 0x2028 | 0x2029)
}

impl<'a> Run<'a> {
    fn node(&mut self, node: &'a Node, at: usize, rest: Rest<'_, 'a>) -> Outcome {
        (self.steps, self.depth) = (self.steps + 1, self.depth + 1);
        if self.steps > MAX_STEPS || self.depth > MAX_DEPTH {
            return Err(Unsure);
        }
        let outcome = self.by_kind(node, at, rest);
        self.depth -= 1;
        outcome
    }

    fn by_kind(&mut self, node: &'a Node, at: usize, rest: Rest<'_, 'a>) -> Outcome {
        let after = match node {
            Node::Sequence(parts) => return self.sequence(parts, at, rest),
            Node::Choice(branches) => {
                let mut outcomes = branches.iter().map(|branch| self.node(branch, at, rest));
                return outcomes.find(|it| !matches!(it, Ok(None))).unwrap_or(Ok(None));
            }
            Node::Group(number, body) => {
                return self.node(body, at, &|run, end| {
                    let earlier = run.groups[*number].replace(at..end);
                    let outcome = rest(run, end)?;
                    if outcome.is_none() {
                        run.groups[*number] = earlier;
                    }
                    Ok(outcome)
                });
            }
            Node::Repeat(repeat) => {
                return match &repeat.body {
                    Node::Class(class) => self.repeat_class(repeat, class, at, rest),
                    _ => self.repeat(repeat, 0, at, rest),
                };
            }
            Node::LineBreak if self.text[at..].starts_with(&[0x0D, 0x0A]) => {
                // Only some JDKs go back to match the first half alone.
                return match rest(self, at + 2)? {
                    None if rest(self, at + 1)?.is_some() => Err(Unsure),
                    outcome => Ok(outcome),
                };
            }
            Node::LineBreak => {
                let is_break = |&unit: &u16| ends_line(unit, false) || matches!(unit, 0x0B | 0x0C);
                self.text.get(at).is_some_and(is_break).then_some(at + 1)
            }
            Node::Class(class) => self.step(class, at)?,
            Node::Atomic(body) => self.node(body, at, &|_, end| Ok(Some(end)))?,
            Node::Look { body, is_behind, is_negated } => {
                (self.looks(body, *is_behind, at)? != *is_negated).then_some(at)
            }
            Node::Anchor(anchor) => self.is_at(*anchor, at)?.then_some(at),
            Node::Backreference(number) if self.pattern.groups[*number].is_erratic => {
                return Err(Unsure);
            }
            Node::Backreference(number) => {
                let captured = self.groups[*number].clone().map(|span| &self.text[span]);
                captured.filter(|it| self.text[at..].starts_with(it)).map(|it| at + it.len())
            }
        };
        after.map_or(Ok(None), |after| rest(self, after))
    }

    /// The position after one character of the class.
    fn step(&mut self, class: &Class, at: usize) -> Outcome {
        self.steps += 1;
        let Some(next) = char::decode_utf16(self.text[at..].iter().copied()).next() else {
            return Ok(None);
        };
        let (point, length) = match next {
            Ok(character) => (character.into(), character.len_utf16()),
            Err(lone) => (lone.unpaired_surrogate().into(), 1),
        };
        Ok(class.contains(point).ok_or(Unsure)?.then_some(at + length))
    }

    fn sequence(&mut self, mut parts: &'a [Node], mut at: usize, rest: Rest<'_, 'a>) -> Outcome {
        while let [Node::Class(class), others @ ..] = parts {
            let Some(after) = self.step(class, at)? else { return Ok(None) };
            (parts, at) = (others, after);
        }
        match parts {
            [] => rest(self, at),
            [first, others @ ..] => self.node(first, at, &|run, at| run.sequence(others, at, rest)),
        }
    }

    fn repeat_class(
        &mut self,
        repeat: &Repeat,
        class: &Class,
        at: usize,
        rest: Rest<'_, 'a>,
    ) -> Outcome {
        let (least, mut ends) = (repeat.least as usize, vec![at]);
        loop {
            let (count, end) = (ends.len() - 1, ends[ends.len() - 1]);
            if repeat.is_lazy
                && count >= least
                && let Some(end) = rest(self, end)?
            {
                return Ok(Some(end));
            }
            let after = if count < repeat.most as usize { self.step(class, end)? } else { None };
            let Some(after) = after else { break };
            ends.push(after);
        }
        let untried = ends.get(least..).filter(|_| !repeat.is_lazy).unwrap_or_default();
        let mut outcomes = untried.iter().rev().map(|&end| rest(self, end));
        outcomes.find(|it| !matches!(it, Ok(None))).unwrap_or(Ok(None))
    }

    fn repeat(&mut self, repeat: &'a Repeat, count: u32, at: usize, rest: Rest<'_, 'a>) -> Outcome {
        let again = |run: &mut Self| match count < repeat.most {
            // A round that takes nothing is the last.
            true => run.node(&repeat.body, at, &|run, end| {
                if end == at { rest(run, end) } else { run.repeat(repeat, count + 1, end, rest) }
            }),
            false => Ok(None),
        };
        if count < repeat.least {
            return again(self);
        }
        match if repeat.is_lazy { rest(self, at)? } else { again(self)? } {
            None if repeat.is_lazy => again(self),
            None => rest(self, at),
            found => Ok(found),
        }
    }

    fn looks(&mut self, body: &'a Node, is_behind: bool, at: usize) -> Result<bool, Unsure> {
        if !is_behind {
            return Ok(self.node(body, at, &|_, end| Ok(Some(end)))?.is_some());
        }
        let earliest = at.saturating_sub(body.lengths().1 as usize);
        let near = &self.text[earliest.saturating_sub(1)..at];
        if near.iter().any(|&unit| SURROGATES.contains(&unit.into())) {
            return Err(Unsure);
        }
        for start in (earliest..=at).rev() {
            if self.node(body, start, &|_, end| Ok((end == at).then_some(end)))?.is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn is_at(&self, anchor: Anchor, at: usize) -> Result<bool, Unsure> {
        let (before, after) = (self.text[..at].last().copied(), &self.text[at..]);
        let splits_break = |is_unix: bool| !is_unix && before == Some(0x0D) && after[0] == 0x0A;
        let is_line_end = |is_unix| {
            after.first().is_none_or(|&it| ends_line(it, is_unix) && !splits_break(is_unix))
        };
        Ok(match anchor {
            Anchor::Start => at == 0,
            Anchor::End => after.is_empty(),
            Anchor::LineStart { is_unix } => {
                !after.is_empty()
                    && before.is_none_or(|it| ends_line(it, is_unix) && !splits_break(is_unix))
            }
            Anchor::LineEnd { is_unix } => is_line_end(is_unix),
            Anchor::LastLineEnd { is_unix } => {
                (after.len() <= 1 || !is_unix && after == [0x0D, 0x0A]) && is_line_end(is_unix)
            }
            Anchor::WordBoundary { is_negated } => {
                // Beyond ASCII, JDKs differ in what belongs to a word.
                let is_word = |unit: Option<u16>| match unit.map(u8::try_from) {
                    None => Ok(false),
                    Some(Ok(byte @ ..0x80)) => Ok(byte.is_ascii_alphanumeric() || byte == b'_'),
                    _ => Err(Unsure),
                };
                (is_word(before)? != is_word(after.first().copied())?) != is_negated
            }
            Anchor::PreviousMatch => return Err(Unsure),
        })
    }
}
