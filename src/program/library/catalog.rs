//! Finds the text of model lines: our own, which are embedded, and those of `--model` files.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::language::{self, ModelLine, Trust};
use crate::ground::inputs::{Failure, read_text};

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
}

/// The model lines of the `--model` files, by class.
#[derive(Default)]
pub struct UserLines(BTreeMap<String, Vec<UserLine>>);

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
            let parsed = (!is_blank).then(|| language::parse(rest, Trust::User)).transpose();
            let parsed = parsed.map_err(|mistake| {
                let ((line, column), cause) = (mistake.line_and_column(rest), mistake.cause);
                ModelError::Syntax { path: path.into(), line: number + line - 1, column, cause }
            })?;
            let read = parsed.as_ref().map_or(0, |it| it.length);
            let end = rest[read..].find('\n').map_or(rest.len(), |at| read + at + 1);
            if let Some(model) = parsed {
                let (place, method) = (format!("{}:{number}", path.display()), &model.signature);
                if let Some(earlier) = self.find(&method.class, &method.name, &method.descriptor) {
                    return Err(ModelError::Duplicate { place, earlier: earlier.place.clone() });
                }
                let of_class = self.0.entry(method.class.clone()).or_default();
                of_class.push(UserLine { model, text: unwrapped(&rest[..end]), place });
            }
            number += rest[..end].matches('\n').count();
            rest = &rest[end..];
        }
        Ok(())
    }

    fn of_class(&self, class: &str) -> &[UserLine] {
        self.0.get(class).map_or(&[], Vec::as_slice)
    }

    pub fn find(&self, class: &str, name: &str, descriptor: &str) -> Option<&UserLine> {
        self.of_class(class).iter().find(|UserLine { model, .. }| {
            model.signature.name == name && model.signature.descriptor == descriptor
        })
    }

    pub fn all(&self) -> impl Iterator<Item = &UserLine> {
        self.0.values().flatten()
    }
}
