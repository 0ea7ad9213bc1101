//! Finds an expression on its line. Class files know lines but not columns.
//!
//! Each token that could be the expression's root is widened to the expression around it. The one
//! whose tokens differ least from the expression's wins.

use std::ops::Range;

use itertools::Itertools;

use super::tokens::{Kind, Token, tokenize};
use crate::program::spelling::{Expression, Form};

/// A parenthesis after one of these starts no call.
const KEYWORDS: [&str; 11] = [
    "assert",
    "case",
    "catch",
    "else",
    "for",
    "if",
    "return",
    "switch",
    "synchronized",
    "throw",
    "while",
];
/// Bounds the work on generated code.
const MOST_TOKENS: usize = 600;

struct Code<'a> {
    text: &'a str,
    tokens: &'a [Token],
}

/// The result and `line` are ranges of `tokens`, and they overlap.
pub fn find(
    text: &str,
    tokens: &[Token],
    line: Range<usize>,
    expression: &Expression,
) -> Option<Range<usize>> {
    let code = Code { text, tokens };
    let line = Some(line).filter(|line| line.len() < MOST_TOKENS)?;
    // The compiler adds calls and casts of its own. Their operand is what the source has.
    code.best(line.clone(), &expression.form, &expression.text, expression.repeats)
        .or_else(|| code.best(line, &expression.first_operand, expression.operands.first()?, 0))
}

impl Code<'_> {
    fn best(
        &self,
        line: Range<usize>,
        form: &Form,
        text: &str,
        repeats: usize,
    ) -> Option<Range<usize>> {
        let wanted = tokenize(text).into_iter().map(|token| &text[token.range]).counts();
        let difference = |span: &Range<usize>| {
            let own = span.clone().map(|at| self.word(at)).counts();
            let shared =
                own.iter().map(|(word, &count)| count.min(*wanted.get(word).unwrap_or(&0)));
            span.len() + wanted.values().sum::<usize>() - 2 * shared.sum::<usize>()
        };
        let mut closest = line.filter_map(|at| self.rooted_at(at, form)).min_set_by_key(difference);
        // An expression is evaluated when it ends.
        closest.sort_by_key(|span| span.end);
        closest.get(repeats).or(closest.last()).cloned()
    }

    fn rooted_at(&self, at: usize, form: &Form) -> Option<Range<usize>> {
        let (word, next, before) = (self.word(at), self.word(at + 1), at.checked_sub(1));
        let follows_operand = before.is_some_and(|it| self.ends_operand(it));
        let (first, last) = match form {
            Form::Name(name) if word == name && next != "(" => (self.start_of(at)?, at),
            Form::Element if word == "[" && next != "]" && follows_operand => {
                (self.start_of(before?)?, self.partner(at)?)
            }
            Form::Call(method) if word == &*method.name && next == "(" => {
                (self.start_of(at)?, self.partner(at + 1)?)
            }
            Form::Call(method) if word == "new" && &*method.name == "<init>" => {
                (at, self.partner(self.next(at, &["("])?)?)
            }
            Form::Division if word == "/" || word == "%" => {
                (self.start_of(before?)?, self.end_of(at + 1 + usize::from(next == "="))?)
            }
            Form::Cast(name) if word == "(" && !follows_operand => {
                let (close, name) =
                    (self.partner(at)?, name.trim_end_matches("[]").rsplit('.').next()?);
                (at..close).find(|&inner| self.word(inner) == name)?;
                (at, self.end_of(close + 1)?)
            }
            Form::NewArray if word == "new" => (at, self.end_of(at)?),
            Form::New if word == "assert" => (at, self.next(at, &[";"])? - 1),
            Form::Throw if word == "throw" => (at, self.next(at, &[";"])? - 1),
            _ => return None,
        };
        Some(first..last + 1)
    }

    /// Empty past the end.
    fn word(&self, at: usize) -> &str {
        self.tokens.get(at).map_or("", |token| &self.text[token.range.clone()])
    }

    fn is_atom(&self, at: usize) -> bool {
        self.tokens.get(at).is_some_and(|token| token.kind != Kind::Symbol)
            && !KEYWORDS.contains(&self.word(at))
    }

    fn ends_operand(&self, at: usize) -> bool {
        self.is_atom(at) || matches!(self.word(at), ")" | "]")
    }

    fn next(&self, from: usize, words: &[&str]) -> Option<usize> {
        (from..from + MOST_TOKENS).find(|&at| words.contains(&self.word(at)))
    }

    /// The bracket that belongs to this one.
    fn partner(&self, at: usize) -> Option<usize> {
        let step = if matches!(self.word(at), "(" | "[") { 1 } else { -1 };
        let mut depth = 0;
        let around = std::iter::successors(Some(at), |it| it.checked_add_signed(step));
        around.take(MOST_TOKENS).find(|&it| {
            depth += i32::from(matches!(self.word(it), "(" | "["));
            depth -= i32::from(matches!(self.word(it), ")" | "]"));
            depth == 0
        })
    }

    /// The first token of the chain of names, calls and indices that ends here.
    fn start_of(&self, mut at: usize) -> Option<usize> {
        loop {
            let closer = self.word(at);
            if matches!(closer, ")" | "]") {
                at = self.partner(at)?;
            }
            let Some(before) = at.checked_sub(1) else { return Some(at) };
            at = match (closer, self.word(before)) {
                ("]", _) => before,
                (")", _) if self.is_atom(before) => before,
                (")", ">") => return Some(self.generic_new(before).unwrap_or(at)),
                (_, ".") => before.checked_sub(1)?,
                (_, "new") => return Some(before),
                _ => return Some(at),
            };
        }
    }

    /// The `new` whose type arguments end here.
    fn generic_new(&self, at: usize) -> Option<usize> {
        let is_in_type = |it: &usize| self.is_atom(*it) || "<>,.?[]".contains(self.word(*it));
        (0..at).rev().take(MOST_TOKENS).take_while(is_in_type).find(|&it| self.word(it) == "new")
    }

    /// The last token of the unary expression that starts here.
    fn end_of(&self, mut at: usize) -> Option<usize> {
        while matches!(self.word(at), "-" | "+" | "~" | "!" | "new") {
            at += 1;
        }
        if self.word(at) == "(" {
            at = self.partner(at)?;
        }
        loop {
            at = match self.word(at + 1) {
                "(" | "[" => self.partner(at + 1)?,
                "." => at + 2,
                // It follows a cast.
                _ if self.word(at) == ")" && self.is_atom(at + 1) => at + 1,
                _ => return Some(at),
            };
        }
    }
}
