//! The user's source files, as far as reports need them: lines to quote, the columns of an
//! expression, and comments.

mod marks;
mod tokens;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::rc::Rc;

pub use self::tokens::{Kind, Token, tokenize};
use crate::ground::inputs::SourceIndex;
use crate::ground::location::Location;
use crate::program::spelling::Expression;

pub struct SourceFile {
    pub path: PathBuf,
    /// Its lines end in `\n`.
    pub text: String,
    line_starts: Vec<usize>,
    code: Vec<Token>,
    comments: Vec<Token>,
}

/// A comment without its delimiters.
pub struct Comment<'a> {
    pub text: &'a str,
    pub line: u32,
    /// Its own line if that has code, and else the next one that has.
    pub about: u32,
}

/// Reads each file once.
pub struct Sources<'a> {
    index: &'a SourceIndex,
    files: RefCell<BTreeMap<String, Option<Rc<SourceFile>>>>,
}

impl<'a> Sources<'a> {
    pub fn new(index: &'a SourceIndex) -> Self {
        Self { index, files: RefCell::default() }
    }

    /// The file of a location that has a line, where it is at hand.
    pub fn of(&self, location: &Location) -> Option<Rc<SourceFile>> {
        location.line?;
        let path = &location.method.path;
        let read = || SourceFile::read(self.index, &self.index.find(path)?, "").map(Rc::new);
        self.files.borrow_mut().entry(path.clone()).or_insert_with(read).clone()
    }
}

impl SourceFile {
    /// `None` if the file cannot be read, or does not hold the wanted text.
    pub fn read(index: &SourceIndex, path: &Path, wanted: &str) -> Option<Self> {
        let text = index.encoding.read_lossy(path).ok().filter(|text| text.contains(wanted))?;
        // A lone carriage return ends a line too (JLS 3.4).
        Some(Self::new(path, text.replace("\r\n", "\n").replace('\r', "\n")))
    }

    fn new(path: &Path, text: String) -> Self {
        let (comments, code) = tokenize(&text).into_iter().partition(|it| it.kind == Kind::Comment);
        let line_starts = [0].into_iter().chain(text.match_indices('\n').map(|it| it.0 + 1));
        Self { path: path.into(), line_starts: line_starts.collect(), text, code, comments }
    }

    /// Lines count from 1.
    pub fn line(&self, number: u32) -> Option<&str> {
        let start = *self.line_starts.get(number.checked_sub(1)? as usize)?;
        self.text[start..].lines().next().map(str::trim_end)
    }

    pub fn line_at(&self, offset: usize) -> u32 {
        self.line_starts.partition_point(|&start| start <= offset) as u32
    }

    /// The bytes of the line that hold the expression, or else all of the line's code.
    pub fn mark(&self, number: u32, expression: Option<&Expression>) -> Option<Range<usize>> {
        let (line, start) = (self.line(number)?, self.line_starts[number as usize - 1]);
        let [first, end] = [start, start + line.len()]
            .map(|offset| self.code.partition_point(|token| token.range.start < offset));
        if first == end {
            return Some(line.len() - line.trim_start().len()..line.len());
        }
        let found = expression.and_then(|it| marks::find(&self.text, &self.code, first..end, it));
        let tokens = found.map_or(first..end, |it| it.start.max(first)..it.end.min(end));
        let (from, to) = (self.code[tokens.start].range.start, self.code[tokens.end - 1].range.end);
        Some(from - start..line.len().min(to - start))
    }

    pub fn comments(&self) -> impl Iterator<Item = Comment<'_>> {
        self.comments.iter().map(|comment| {
            let text = &self.text[comment.range.clone()];
            let line = self.line_at(comment.range.start);
            let line_start = self.line_starts[line as usize - 1];
            let next = self.code.partition_point(|token| token.range.end <= line_start);
            let about = self.code.get(next).map(|token| self.line_at(token.range.start).max(line));
            let text = text.trim_end_matches("*/").trim_start_matches(['/', '*']).trim();
            Comment { text, line, about: about.unwrap_or(line) }
        })
    }
}
