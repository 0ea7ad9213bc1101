//! Reads the words, symbols and literals of one line.

use super::tree::{Expr, Ty};
use crate::ground::ir::{Const, Primitive};

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{column}: {cause}")]
pub struct SyntaxError {
    /// In characters, from 1.
    pub column: usize,
    pub cause: String,
}

pub type Parsed<T> = Result<T, SyntaxError>;

pub struct Cursor<'a> {
    line: &'a str,
    rest: &'a str,
}

fn is_word_part(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

impl<'a> Cursor<'a> {
    pub fn new(line: &'a str) -> Self {
        Self { line, rest: line.trim_start() }
    }

    /// The byte offset of the next token.
    pub fn position(&self) -> usize {
        self.line.len() - self.rest.len()
    }

    pub fn error_at(&self, position: usize, cause: impl Into<String>) -> SyntaxError {
        SyntaxError { column: self.line[..position].chars().count() + 1, cause: cause.into() }
    }

    pub fn expected(&self, what: &str) -> SyntaxError {
        let found = match self.rest.split_whitespace().next() {
            Some(token) => format!("{:?}", token.chars().take(20).collect::<String>()),
            None => "the end of the line".into(),
        };
        self.error_at(self.position(), format!("expected {what}, found {found}"))
    }

    pub fn at_end(&self) -> bool {
        self.rest.is_empty() || self.rest.starts_with('#')
    }

    pub fn sees(&self, symbol: &str) -> bool {
        self.rest.starts_with(symbol)
    }

    pub fn eat(&mut self, symbol: &str) -> bool {
        let is_word = symbol.starts_with(is_word_part);
        let after = self.rest.strip_prefix(symbol);
        let found = after.filter(|after| !(is_word && after.starts_with(is_word_part)));
        found.map(|after| self.rest = after.trim_start()).is_some()
    }

    pub fn expect(&mut self, symbol: &str) -> Parsed<()> {
        if self.eat(symbol) { Ok(()) } else { Err(self.expected(&format!("`{symbol}`"))) }
    }

    pub fn take_while(&mut self, accepts: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(|c| !accepts(c)).unwrap_or(self.rest.len()))
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.rest = rest.trim_start();
        taken
    }

    pub fn word(&mut self, what: &str) -> Parsed<&'a str> {
        if self.rest.starts_with(|c: char| is_word_part(c) && !c.is_ascii_digit()) {
            Ok(self.take_while(is_word_part))
        } else {
            Err(self.expected(what))
        }
    }

    /// A class's internal name; dots may stand for the slashes.
    pub fn class_name(&mut self) -> Parsed<String> {
        match self.take_while(|c| is_word_part(c) || c == '/' || c == '.') {
            "" => Err(self.expected("a class name")),
            name => Ok(name.replace('.', "/")),
        }
    }

    pub fn quoted_name(&mut self) -> Parsed<String> {
        Ok(String::from_utf16_lossy(&self.quoted('"')?))
    }

    /// Text with the escapes `\\`, `\"`, `\'`, `\n`, `\t` and `\uXXXX`.
    fn quoted(&mut self, quote: char) -> Parsed<Vec<u16>> {
        let start = self.position();
        let inner = self.rest.strip_prefix(quote).ok_or_else(|| self.expected("quoted text"))?;
        let mut chars = inner.chars();
        let mut units = Vec::new();
        loop {
            match chars.next().ok_or_else(|| self.error_at(start, "the quote is never closed"))? {
                c if c == quote => break,
                '\\' => {
                    let unit = match chars.next() {
                        Some('n') => Some(10),
                        Some('t') => Some(9),
                        Some(c @ ('\\' | '"' | '\'')) => Some(c as u16),
                        Some('u') => {
                            let digits: String = chars.by_ref().take(4).collect();
                            u16::from_str_radix(&digits, 16).ok()
                        }
                        _ => None,
                    };
                    units.push(unit.ok_or_else(|| self.error_at(start, "unknown escape"))?);
                }
                c => units.extend_from_slice(c.encode_utf16(&mut [0; 2])),
            }
        }
        self.rest = chars.as_str().trim_start();
        Ok(units)
    }

    /// A number, a character or a string, if one comes next.
    pub fn literal(&mut self) -> Parsed<Option<Expr>> {
        let start = self.position();
        if self.sees("\"") {
            let text = Const::String(self.quoted('"')?.into());
            Ok(Some(Expr::constant(Ty::string(), text)))
        } else if self.sees("'") {
            let [unit] = self.quoted('\'')?[..] else {
                return Err(self.error_at(start, "expected one character"));
            };
            Ok(Some(Expr::constant(Ty::Primitive(Primitive::Char), Const::Int(unit.into()))))
        } else if self.rest.strip_prefix('-').unwrap_or(self.rest).starts_with(char::is_numeric) {
            let text = self.number_text();
            let (primitive, value) = number(text)
                .ok_or_else(|| self.error_at(start, format!("{text:?} is not a valid number")))?;
            Ok(Some(Expr::constant(Ty::Primitive(primitive), value)))
        } else {
            Ok(None)
        }
    }

    fn number_text(&mut self) -> &'a str {
        let bytes = self.rest.as_bytes();
        let continues = |at: usize| match bytes[at] {
            b'.' => bytes.get(at + 1).is_some_and(u8::is_ascii_digit),
            b'-' => at == 0 || (bytes[at - 1] == b'e' && !bytes[..at].contains(&b'x')),
            byte => byte.is_ascii_alphanumeric(),
        };
        self.take((0..bytes.len()).find(|&at| !continues(at)).unwrap_or(bytes.len()))
    }
}

fn number(text: &str) -> Option<(Primitive, Const)> {
    Some(match (text.strip_prefix("0x"), text.strip_suffix('L')) {
        (Some(_), Some(long)) => {
            (Primitive::Long, Const::Long(u64::from_str_radix(&long[2..], 16).ok()? as i64))
        }
        (Some(hex), None) => {
            (Primitive::Int, Const::Int(u32::from_str_radix(hex, 16).ok()? as i32))
        }
        (None, Some(long)) => (Primitive::Long, Const::Long(long.parse().ok()?)),
        (None, None) => match text.strip_suffix('f') {
            Some(float) => (Primitive::Float, Const::Float(float.parse().ok()?)),
            None if text.contains(['.', 'e']) => {
                (Primitive::Double, Const::Double(text.parse().ok()?))
            }
            None => (Primitive::Int, Const::Int(text.parse().ok()?)),
        },
    })
}
