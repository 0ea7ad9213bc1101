//! Splits Java text into tokens (JLS 3), just finely enough to tell code from comments and strings.
//! Each character of an operator is a token of its own.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// A name, a keyword or the digits of a number.
    Word,
    /// A string, a text block or a character.
    Quoted,
    Symbol,
    Comment,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    pub range: Range<usize>,
}

pub fn tokenize(text: &str) -> Vec<Token> {
    let is_letter = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
    let (mut tokens, mut rest) = (Vec::new(), text.trim_start());
    while let Some(first) = rest.chars().next() {
        let (kind, length) = match first {
            '/' if rest.starts_with("//") => (Kind::Comment, rest.find('\n')),
            '/' if rest.starts_with("/*") => (Kind::Comment, rest[2..].find("*/").map(|at| at + 4)),
            '"' if rest.starts_with("\"\"\"") => (Kind::Quoted, quoted_length(rest, "\"\"\"")),
            '"' | '\'' => (Kind::Quoted, quoted_length(rest, &rest[..1])),
            _ if is_letter(first) => (Kind::Word, rest.find(|c| !is_letter(c))),
            _ => (Kind::Symbol, Some(first.len_utf8())),
        };
        let (start, length) = (text.len() - rest.len(), length.unwrap_or(rest.len()));
        tokens.push(Token { kind, range: start..start + length });
        rest = rest[length..].trim_start();
    }
    tokens
}

/// Only a text block goes on past its line.
fn quoted_length(text: &str, quote: &str) -> Option<usize> {
    let mut characters = text.char_indices().skip(quote.len());
    while let Some((at, character)) = characters.next() {
        match character {
            '\\' => drop(characters.next()),
            '\n' if quote.len() == 1 => return Some(at),
            _ if text[at..].starts_with(quote) => return Some(at + quote.len()),
            _ => {}
        }
    }
    None
}
