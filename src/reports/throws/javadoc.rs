//! Reads the `@throws` tags of a method from its source file.
//!
//! A class file gives only the line of a method's first instruction. So a scan notes each documented
//! declaration with the lines that it spans, and the innermost one of the right name is taken.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::ground::inputs::SourceIndex;
use crate::reports::findings::Location;

pub struct Javadoc<'a> {
    sources: &'a SourceIndex,
    files: BTreeMap<String, Vec<Declaration>>,
}

#[derive(Debug)]
struct Declaration {
    /// The last name before a parenthesis, which for a method is its own.
    name: String,
    lines: RangeInclusive<u32>,
    /// The classes of its tags, as they are written.
    throws: Vec<String>,
}

impl<'a> Javadoc<'a> {
    pub fn new(sources: &'a SourceIndex) -> Self {
        Self { sources, files: BTreeMap::new() }
    }

    /// `start` is the method's first instruction.
    pub fn throws_of(&mut self, start: &Location) -> Vec<String> {
        let (method, sources) = (&start.method, self.sources);
        let declarations = self.files.entry(method.path.clone()).or_insert_with(|| {
            let path = sources.find(&method.path).filter(|_| start.line.is_some());
            let text = path.and_then(|path| sources.encoding.read_lossy(&path).ok());
            declarations(&text.unwrap_or_default().replace("\r\n", "\n").replace('\r', "\n"))
        });
        let name = match &*method.name {
            "<init>" => method.class.rsplit(['.', '$']).next().unwrap_or_default(),
            name => name,
        };
        let is_it = |it: &&Declaration| {
            it.name == name && start.line.is_some_and(|line| it.lines.contains(&line))
        };
        declarations.iter().find(is_it).map(|it| it.throws.clone()).unwrap_or_default()
    }
}

/// Those with a body and a `@throws` tag, each before the one around it.
fn declarations(text: &str) -> Vec<Declaration> {
    let (mut found, mut line, mut word) = (Vec::new(), 1, "");
    // The one whose head is being read, and for each open brace, the one that it began.
    let (mut head, mut open) = (None::<Declaration>, Vec::new());
    let (mut parentheses, mut rest) = (0usize, text);
    while !rest.is_empty() {
        let token;
        (token, rest) = rest.split_at(token_length(rest));
        match token {
            "(" => {
                if let Some(head) = head.as_mut().filter(|_| parentheses == 0) {
                    head.name = word.into();
                }
                parentheses += 1;
            }
            ")" => parentheses = parentheses.saturating_sub(1),
            ";" => head = None,
            // Within parentheses, a brace belongs to an annotation.
            "{" => open.push(head.take_if(|_| parentheses == 0)),
            "}" => {
                let ended = open.pop().flatten();
                found.extend(ended.map(|it| Declaration { lines: *it.lines.start()..=line, ..it }));
            }
            _ if token.starts_with("/**") => {
                let (name, throws) = (String::new(), tagged_classes(token));
                let first = line + token.matches('\n').count() as u32;
                head = Some(Declaration { name, lines: first..=first, throws });
                head.take_if(|it| it.throws.is_empty());
                parentheses = 0;
            }
            _ if token.starts_with(is_in_name) => word = token,
            _ => {}
        }
        line += token.matches('\n').count() as u32;
    }
    found
}

fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// Of the comment, literal, name or single character at the start of the text.
fn token_length(text: &str) -> usize {
    let through = |start: usize, end: &str| {
        text[start..].find(end).map_or(text.len(), |at| start + at + end.len())
    };
    if text.starts_with("//") {
        return through(2, "\n");
    } else if text.starts_with("/*") {
        return through(2, "*/");
    } else if let Some(quote) = ["\"\"\"", "\"", "'"].into_iter().find(|it| text.starts_with(it)) {
        let mut at = quote.len();
        while at < text.len() && !text.as_bytes()[at..].starts_with(quote.as_bytes()) {
            at += if text.as_bytes()[at] == b'\\' { 2 } else { 1 };
        }
        return (at + quote.len()).min(text.len());
    }
    match text.find(|c| !is_in_name(c)).unwrap_or(text.len()) {
        0 => text.chars().next().map_or(0, char::len_utf8),
        length => length,
    }
}

fn tagged_classes(comment: &str) -> Vec<String> {
    let words = comment.split(|c: char| c.is_whitespace() || c == '*').filter(|it| !it.is_empty());
    let pairs = words.clone().zip(words.skip(1));
    let classes = pairs.filter(|(tag, _)| matches!(*tag, "@throws" | "@exception"));
    classes.map(|(_, class)| class.trim_end_matches(|c| !is_in_name(c)).to_owned()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_declaration_spans_its_body_whatever_that_holds() {
        let found = declarations(
            "class A {\n\
             /** @throws a.Bad, if so\n * @exception\n * Worse */\n\
             @Tag({1, 2}) int f(@Tag(3) int x) {\n\
             return \"}\\\"\".length() + '}'; // }\n\
             }\n\
             /** @throws Unused */ abstract void g();\n\
             void h() {}\n\
             }",
        );
        let [Declaration { name, lines, throws }] = &found[..] else { panic!("{found:?}") };
        assert_eq!((&**name, lines.clone()), ("f", 4..=7));
        assert_eq!(throws, &["a.Bad", "Worse"]);
    }
}
