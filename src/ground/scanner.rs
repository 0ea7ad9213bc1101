//! Reads the tokens of formulas, Java expressions and model lines, and points at mistakes in them.

use std::ops::Range;

/// How much of a line an error shows on each side of its column.
const CONTEXT: usize = 60;

/// What is wrong at a byte of the file.
#[derive(Debug, PartialEq, Eq)]
pub struct Mistake {
    pub at: usize,
    pub cause: String,
}

pub type Parsed<T> = Result<T, Mistake>;

pub fn mistake<T>(at: usize, cause: impl Into<String>) -> Parsed<T> {
    Err(Mistake::new(at, cause))
}

impl Mistake {
    pub fn new(at: usize, cause: impl Into<String>) -> Self {
        Self { at, cause: cause.into() }
    }

    /// Both count from 1, and the column counts characters.
    pub fn line_and_column(&self, text: &str) -> (usize, usize) {
        let before = &text[..self.at];
        (
            before.matches('\n').count() + 1,
            before.chars().rev().take_while(|&c| c != '\n').count() + 1,
        )
    }

    /// The line and column, the cause, and the line with a mark below the column.
    pub fn shown_in(&self, text: &str) -> String {
        let ((line, column), (before, after)) =
            (self.line_and_column(text), text.split_at(self.at));
        let head: Vec<char> = before.rsplit('\n').next().unwrap_or_default().chars().collect();
        let shown = &head[head.len().saturating_sub(CONTEXT)..];
        let tail = after.lines().next().unwrap_or_default().chars().take(CONTEXT);
        let excerpt: String = shown.iter().copied().chain(tail).collect();
        format!(
            "line {line}, column {column}: {}\n  {}\n  {}^",
            self.cause,
            excerpt.replace(char::is_control, " "),
            " ".repeat(shown.len())
        )
    }
}

/// Reads tokens from a part of the file.
#[derive(Clone)]
pub struct Scanner<'t> {
    text: &'t str,
    at: usize,
    /// A line break ends the text, unless a backslash stands before it.
    is_one_line: bool,
    depth: usize,
    /// How many an expression parser has read. Its limit bounds the depth of the tree.
    pub operands: usize,
}

pub fn is_word_part(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// Bounds the recursion over a parsed tree.
const MAX_DEPTH: usize = 200;

impl<'t> Scanner<'t> {
    pub fn new(text: &'t str, part: Range<usize>) -> Self {
        Self { text: &text[..part.end], at: part.start, is_one_line: false, depth: 0, operands: 0 }
    }

    /// For the first line of the text, and the lines that continue it.
    pub fn of_line(text: &'t str) -> Self {
        Self { is_one_line: true, ..Self::new(text, 0..text.len()) }
    }

    /// Where the next token begins.
    pub fn position(&mut self) -> usize {
        let is_blank = |c: char| c.is_whitespace() && !(self.is_one_line && c == '\n');
        let mut rest = self.text[self.at..].trim_start_matches(is_blank);
        while let Some(after) = rest.strip_prefix('\\')
            && let Some(next) = after.trim_start_matches(is_blank).strip_prefix('\n')
        {
            rest = next.trim_start_matches(is_blank);
        }
        self.at = self.text.len() - rest.len();
        self.at
    }

    pub fn rest(&mut self) -> &'t str {
        &self.text[self.position()..]
    }

    pub fn advance(&mut self, bytes: usize) {
        self.at += bytes;
    }

    pub fn sees(&mut self, token: &str) -> bool {
        self.rest().starts_with(token)
    }

    pub fn eat(&mut self, token: &str) -> bool {
        let is_next = self.sees(token);
        self.at += if is_next { token.len() } else { 0 };
        is_next
    }

    /// Like `eat`, but a word must not be the start of a longer one.
    pub fn eat_whole(&mut self, token: &str) -> bool {
        let goes_on =
            self.rest().strip_prefix(token).is_some_and(|it| it.starts_with(is_word_part));
        !(goes_on && token.ends_with(is_word_part)) && self.eat(token)
    }

    pub fn take_while(&mut self, accepts: impl Fn(char) -> bool) -> &'t str {
        let taken = self.rest().split(|c| !accepts(c)).next().unwrap_or_default();
        self.at += taken.len();
        taken
    }

    pub fn word(&mut self, what: &str) -> Parsed<&'t str> {
        match self.rest().starts_with(|c: char| is_word_part(c) && !c.is_ascii_digit()) {
            true => Ok(self.take_while(is_word_part)),
            false => self.expected(what),
        }
    }

    pub fn require(&mut self, token: &str) -> Parsed<()> {
        if self.eat_whole(token) { Ok(()) } else { self.expected(&format!("`{token}`")) }
    }

    pub fn expect(&mut self, token: &str, expected: &str) -> Parsed<()> {
        if self.eat(token) { Ok(()) } else { self.expected(expected) }
    }

    pub fn expected<T>(&mut self, what: &str) -> Parsed<T> {
        let token = self.rest().chars().take_while(|c| !c.is_whitespace()).take(20);
        let found = match token.collect::<String>() {
            _ if !self.is_one_line => String::new(),
            token if token.is_empty() => ", found the end of the line".into(),
            token => format!(", found {token:?}"),
        };
        mistake(self.position(), format!("expected {what}{found}"))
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
