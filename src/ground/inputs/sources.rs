//! Finds the source file of a class, for excerpts in reports, and the package of a source file.

use std::path::{Path, PathBuf};

use super::SourceEncoding;

#[derive(Clone, Debug, Default)]
pub struct SourceIndex {
    /// The sources that were compiled. They need not lie in their package's folder.
    files: Vec<PathBuf>,
    /// Folders that may hold sources by package.
    roots: Vec<PathBuf>,
    pub encoding: SourceEncoding,
}

impl SourceIndex {
    pub fn new(files: Vec<PathBuf>, roots: Vec<PathBuf>, encoding: SourceEncoding) -> Self {
        Self { files, roots, encoding }
    }

    pub fn files(&self) -> &[PathBuf] {
        &self.files
    }

    /// `relative` is the package's folder and the file's name, such as `a/b/Main.java`.
    pub fn find(&self, relative: &str) -> Option<PathBuf> {
        let relative = Path::new(relative);
        // The name comes from a class file, which must not choose what a report quotes.
        if !relative.components().all(|part| matches!(part, std::path::Component::Normal(_))) {
            return None;
        }
        let namesakes =
            || self.files.iter().filter(|file| file.file_name() == relative.file_name());
        let in_package = namesakes().filter(|file| file.ends_with(relative));
        match in_package.min_by_key(|file| file.components().count()) {
            Some(file) => Some(file.clone()),
            None if namesakes().count() == 1 => namesakes().next().cloned(),
            None => self.roots.iter().map(|root| root.join(relative)).find(|file| file.is_file()),
        }
    }
}

/// The internal name of the package that a source declares; empty for none (JLS 7.4).
pub fn declared_package(mut text: &str) -> String {
    let mut head = String::new();
    // The declaration ends before any body, and only comments and annotations come before it.
    while let Some(next) = text.chars().next().filter(|&it| it != '{') {
        let after = |end: Option<usize>| end.map_or("", |at| &text[at..]);
        (text, head) = if text.starts_with("//") {
            (after(text.find(['\r', '\n'])), head + " ")
        } else if let Some(comment) = text.strip_prefix("/*") {
            (after(comment.find("*/").map(|at| at + 4)), head + " ")
        } else {
            head.push(next);
            (&text[next.len_utf8()..], head)
        };
    }
    let mut words =
        head.split(|it: char| it.is_whitespace() || it == ';').filter(|it| !it.is_empty());
    let mut name = String::new();
    if words.by_ref().take_while(|&word| word != "import").any(|word| word == "package") {
        for word in words {
            match word {
                // Scala's clauses add up, also that of a package object.
                "package" => name.push('.'),
                "object" if name.ends_with('.') => {}
                _ if name.is_empty() || name.ends_with('.') || word.starts_with('.') => {
                    name += word
                }
                _ => break,
            }
        }
    }
    name.replace('.', "/").replace('`', "")
}
