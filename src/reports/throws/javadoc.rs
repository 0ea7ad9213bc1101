//! Reads the `@throws` tags of a method from its source file.
//!
//! A class file gives only the line of a method's first instruction. So a scan notes each
//! documented declaration with the lines that it spans, and the innermost one of the right name is
//! taken.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::ground::inputs::SourceIndex;
use crate::reports::findings::Location;
use crate::reports::source::{Kind, Sources, Token, tokenize};

pub struct Javadoc<'a> {
    sources: Sources<'a>,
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
        Self { sources: Sources::new(sources), files: BTreeMap::new() }
    }

    /// `start` is the method's first instruction.
    pub fn throws_of(&mut self, start: &Location) -> Vec<String> {
        let (method, sources) = (&start.method, &self.sources);
        let declarations = self.files.entry(method.path.clone()).or_insert_with(|| {
            sources
                .of(start)
                .map(|file| declarations(&file.text, |at| file.line_at(at)))
                .unwrap_or_default()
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
fn declarations(text: &str, line_at: impl Fn(usize) -> u32) -> Vec<Declaration> {
    let (mut found, mut parentheses, mut word) = (Vec::new(), 0usize, "");
    // The one whose head is being read, and for each open brace, the one that it began.
    let (mut head, mut open) = (None::<Declaration>, Vec::new());
    for Token { kind, range } in tokenize(text) {
        let token = &text[range.clone()];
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
                found.extend(ended.map(|it| Declaration {
                    lines: *it.lines.start()..=line_at(range.start),
                    ..it
                }));
            }
            _ if token.starts_with("/**") => {
                let (name, throws) = (String::new(), tagged_classes(token));
                let first = line_at(range.end);
                head = Some(Declaration { name, lines: first..=first, throws });
                head.take_if(|it| it.throws.is_empty());
                parentheses = 0;
            }
            _ if kind == Kind::Word => word = token,
            _ => {}
        }
    }
    found
}

fn tagged_classes(comment: &str) -> Vec<String> {
    let words = comment.split(|c: char| c.is_whitespace() || c == '*').filter(|it| !it.is_empty());
    let pairs = words.clone().zip(words.skip(1));
    let classes = pairs.filter(|(tag, _)| matches!(*tag, "@throws" | "@exception"));
    classes.map(|(_, class)| class.trim_end_matches([',', '.', ':', '/']).to_owned()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_declaration_spans_its_body_whatever_that_holds() {
        let text = "class A {\n\
             /** @throws a.Bad, if so\n * @exception\n * Worse */\n\
             @Tag({1, 2}) int f(@Tag(3) int x) {\n\
             return \"}\\\"\".length() + '}'; // }\n\
             }\n\
             /** @throws Unused */ abstract void g();\n\
             void h() {}\n\
             }";
        let found = declarations(text, |at| text[..at].matches('\n').count() as u32 + 1);
        let [Declaration { name, lines, throws }] = &found[..] else { panic!("{found:?}") };
        assert_eq!((&**name, lines.clone()), ("f", 4..=7));
        assert_eq!(throws, &["a.Bad", "Worse"]);
    }
}
