//! Finds the text of model lines: our own, which are embedded, and those of `--model` files.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::language::{self, FieldLine, ModelLine, Trust};
use crate::ground::inputs::{Failure, read_text};
use crate::ground::scanner::Parsed;
use crate::linking::DeclaredMember;

macro_rules! files {
    ($($class:literal => $file:literal),* $(,)?) => {
        &[$(($class, include_str!(concat!("../../../jdk-model/lines/", $file, ".model")))),*]
    };
}

/// A lookup reads only the file of its class. The classes that have none share `other.model`.
pub const FILES: &[(&str, &str)] = files! {
    "java/lang/Object" => "Object",
    "java/lang/Class" => "Class",
    "java/lang/String" => "String",
    "java/lang/Math" => "Math",
    "java/lang/Character" => "Character",
    "java/lang/Integer" => "Integer",
    "java/lang/Long" => "Long",
    "java/lang/Double" => "Double",
    "java/lang/Float" => "Float",
    "jprecheck/Model" => "Model",
    "jprecheck/Facts" => "Facts",
    "jprecheck/Threads" => "Threads",
    "org/sosy_lab/sv_benchmarks/Verifier" => "Verifier",
    "" => "other",
};

/// Our own line for a method, if there is one.
pub fn built_in(class: &str, name: &str, descriptor: &str) -> Option<&'static str> {
    let class = modelled_as(class);
    let (_, text) = FILES.iter().find(|file| file.0 == class || file.0.is_empty())?;
    let start = text.find(&format!("\n{class}.{name}{descriptor} "))?;
    Some(first_line(&text[start + 1..]))
}

/// The class whose model lines apply: `StrictMath` only narrows what `Math` allows.
pub fn modelled_as(class: &str) -> &str {
    if class == "java/lang/StrictMath" { "java/lang/Math" } else { class }
}

pub fn built_in_lines() -> impl Iterator<Item = &'static str> {
    FILES.iter().flat_map(|(_, text)| {
        let starts = text.match_indices('\n').map(|(at, _)| &text[at + 1..]);
        starts.filter(|it| it.starts_with(char::is_alphabetic)).map(first_line)
    })
}

/// With its continuations. In our own files those are indented, and no comment ends in a backslash.
fn first_line(text: &str) -> &str {
    let end = text.match_indices('\n').find(|&(at, _)| !text[..at].ends_with('\\'));
    end.map_or(text, |(at, _)| &text[..at])
}

/// A continued line as one, for reports.
pub fn unwrapped(text: &str) -> String {
    let mut parts: Vec<_> = text.lines().map(str::trim).collect();
    parts.iter_mut().rev().skip(1).for_each(|it| *it = it.trim_end_matches('\\').trim_end());
    parts.join(" ")
}

#[derive(Debug, thiserror::Error)]
pub enum ModelError {
    #[error(transparent)]
    Unreadable(#[from] Failure),
    #[error("{path}:{line}:{column}: {cause}")]
    Syntax { path: PathBuf, line: usize, column: usize, cause: String },
    #[error("{place}: this method already has a model line at {earlier}")]
    Duplicate { place: String, earlier: String },
    #[error("{place}: this field is already declared at {earlier}")]
    DuplicateField { place: String, earlier: String },
    #[error(
        "no JDK method matches {0:?}; name one as in `String.charAt` or `java/lang/Math.abs(I)I`"
    )]
    NoMatch(String),
    #[error(transparent)]
    Input(#[from] crate::ground::classes::InputError),
}

pub struct UserLine {
    pub model: ModelLine,
    pub text: String,
    /// `file:line`
    pub place: String,
    pub number: usize,
    /// The class and the static field to which the line gives a value.
    pub field: Option<(String, DeclaredMember)>,
}

pub struct UserField {
    pub class: String,
    pub member: DeclaredMember,
    place: String,
}

/// The model lines of the `--model` files, by class.
#[derive(Default)]
pub struct UserLines {
    lines: BTreeMap<String, Vec<UserLine>>,
    pub fields: Vec<UserField>,
}

impl UserLines {
    pub fn load(paths: &[PathBuf]) -> Result<Self, ModelError> {
        let mut model_lines = Self::default();
        for path in paths {
            model_lines
                .add_file(path, &read_text(path)?.replace("\r\n", "\n").replace('\r', "\n"))?;
        }
        Ok(model_lines)
    }

    /// Only the parser can tell a backslash that continues a line from one that ends a comment.
    fn add_file(&mut self, path: &Path, mut rest: &str) -> Result<(), ModelError> {
        let mut number = 1;
        while let Some(first) = rest.lines().next().map(str::trim) {
            let is_blank = first.is_empty() || first.starts_with('#');
            let parsed = if is_blank { Ok((None, None)) } else { parse_user_line(rest) };
            let (model, field) = parsed.map_err(|mistake| {
                let ((line, column), cause) = (mistake.line_and_column(rest), mistake.cause);
                ModelError::Syntax { path: path.into(), line: number + line - 1, column, cause }
            })?;
            let read = model.as_ref().map(|it| it.length).or(field.as_ref().map(|it| it.length));
            let read = read.unwrap_or_default();
            let end = rest[read..].find('\n').map_or(rest.len(), |at| read + at + 1);
            let place = format!("{}:{number}", path.display());
            let field = field.map(|it| (it.class, it.member));
            if let Some((class, member)) = field.clone() {
                self.add_field(UserField { class, member, place: place.clone() })?;
            }
            if let Some(model) = model.filter(|it| !it.clauses.is_empty()) {
                let method = &model.signature;
                if let Some(earlier) = self.find(&method.class, &method.name, &method.descriptor) {
                    return Err(ModelError::Duplicate { place, earlier: earlier.place.clone() });
                }
                let of_class = self.lines.entry(method.class.clone()).or_default();
                of_class.push(UserLine {
                    model,
                    text: unwrapped(&rest[..end]),
                    place,
                    number,
                    field,
                });
            }
            number += rest[..end].matches('\n').count();
            rest = &rest[end..];
        }
        Ok(())
    }

    fn add_field(&mut self, field: UserField) -> Result<(), ModelError> {
        let is_same =
            |it: &&UserField| it.class == field.class && it.member.name == field.member.name;
        if let Some(earlier) = self.fields.iter().find(is_same) {
            let (place, earlier) = (field.place, earlier.place.clone());
            return Err(ModelError::DuplicateField { place, earlier });
        }
        self.fields.push(field);
        Ok(())
    }

    fn of_class(&self, class: &str) -> &[UserLine] {
        self.lines.get(class).map_or(&[], Vec::as_slice)
    }

    pub fn find(&self, class: &str, name: &str, descriptor: &str) -> Option<&UserLine> {
        self.of_class(class).iter().find(|UserLine { model, .. }| {
            model.signature.name == name && model.signature.descriptor == descriptor
        })
    }

    pub fn all(&self) -> impl Iterator<Item = &UserLine> {
        self.lines.values().flatten()
    }
}

/// A line gives a method a body, declares a field, or does both for a static field's initializer.
fn parse_user_line(text: &str) -> Parsed<(Option<ModelLine>, Option<FieldLine>)> {
    Ok(match language::parse_field(text)? {
        Some(mut field) => (field.initializer.take(), Some(field)),
        None => (Some(language::parse(text, Trust::User)?), None),
    })
}
