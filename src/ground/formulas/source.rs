//! The text of a formula, and errors that point into it.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::ground::classes::InputError;

/// How much of a line an error shows on each side of its column.
const CONTEXT: usize = 60;

/// A formula where it stands in its property file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    pub file: String,
    /// The whole file.
    pub text: String,
    pub formula: Range<usize>,
}

/// What is wrong at a byte of the file.
#[derive(Debug, PartialEq, Eq)]
pub struct Mistake {
    pub at: usize,
    pub cause: String,
}

pub type Parsed<T> = Result<T, Mistake>;

pub fn mistake<T>(at: usize, cause: impl Into<String>) -> Parsed<T> {
    Err(Mistake { at, cause: cause.into() })
}

impl Mistake {
    /// The line and column, the cause, and the line with a mark below the column.
    pub fn shown_in(&self, text: &str) -> String {
        let (before, after) = text.split_at(self.at);
        let line = before.matches('\n').count() + 1;
        let head: Vec<char> = before.rsplit('\n').next().unwrap_or_default().chars().collect();
        let shown = &head[head.len().saturating_sub(CONTEXT)..];
        let tail = after.lines().next().unwrap_or_default().chars().take(CONTEXT);
        let excerpt: String = shown.iter().copied().chain(tail).collect();
        format!(
            "line {line}, column {}: {}\n  {}\n  {}^",
            head.len() + 1,
            self.cause,
            excerpt.replace(char::is_control, " "),
            " ".repeat(shown.len())
        )
    }
}

impl Source {
    pub fn blame(&self, mistake: &Mistake) -> InputError {
        InputError::new(&self.file, mistake.shown_in(&self.text))
    }
}

/// Reads tokens from a part of the file.
pub struct Scanner<'t> {
    text: &'t str,
    at: usize,
    depth: usize,
}

/// Bounds the recursion over a parsed tree.
const MAX_DEPTH: usize = 200;

impl<'t> Scanner<'t> {
    pub fn new(text: &'t str, part: Range<usize>) -> Self {
        Self { text: &text[..part.end], at: part.start, depth: 0 }
    }

    /// Where the next token begins.
    pub fn position(&mut self) -> usize {
        self.at = self.text.len() - self.text[self.at..].trim_start().len();
        self.at
    }

    pub fn rest(&mut self) -> &'t str {
        &self.text[self.position()..]
    }

    /// Unlike `rest`, it keeps the white space at its start.
    pub fn verbatim(&self) -> &'t str {
        &self.text[self.at..]
    }

    pub fn advance(&mut self, bytes: usize) {
        self.at += bytes;
    }

    pub fn eat(&mut self, token: &str) -> bool {
        let is_next = self.rest().starts_with(token);
        self.at += if is_next { token.len() } else { 0 };
        is_next
    }

    pub fn expect(&mut self, token: &str, expected: &str) -> Parsed<()> {
        if self.eat(token) { Ok(()) } else { self.expected(expected) }
    }

    pub fn expected<T>(&mut self, what: &str) -> Parsed<T> {
        mistake(self.position(), format!("expected {what}"))
    }

    /// Counts a level of the tree, and returns the depth for `ascend`.
    pub fn descend(&mut self) -> Parsed<usize> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return mistake(self.position(), format!("nested more than {MAX_DEPTH} deep"));
        }
        Ok(self.depth - 1)
    }

    pub fn ascend(&mut self, depth: usize) {
        self.depth = depth;
    }
}
