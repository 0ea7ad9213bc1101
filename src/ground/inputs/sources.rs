//! Finds the source file of a class, for excerpts in reports.

use std::path::{Path, PathBuf};

#[derive(Clone, Debug, Default)]
pub struct SourceIndex {
    /// The sources that were compiled. They need not lie in their package's folder.
    files: Vec<PathBuf>,
    /// Folders that may hold sources by package.
    roots: Vec<PathBuf>,
}

impl SourceIndex {
    pub fn new(files: Vec<PathBuf>, roots: Vec<PathBuf>) -> Self {
        Self { files, roots }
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
