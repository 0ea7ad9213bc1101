//! Sorts the paths that the user names into Java sources and class path entries.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::javac::{Job, Source};
use super::task::Task;
use super::{Failure, read_text};

#[derive(Default)]
pub struct Layout {
    /// Class folders and jars, in the order given.
    pub binaries: Vec<PathBuf>,
    pub sources: Vec<PathBuf>,
    /// The first source that was named itself, not through its folder.
    pub first_named_source: Option<PathBuf>,
    /// Where the compiled sources go among `binaries`: the first class of a name wins.
    sources_at: Option<usize>,
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// The files under a folder in a fixed order, without hidden ones and macOS's resource forks.
pub fn files_under(folder: &Path) -> impl Iterator<Item = Result<PathBuf, Failure>> + use<> {
    let root = folder.to_owned();
    WalkDir::new(folder)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(|entry| {
            let name = entry.file_name().as_encoded_bytes();
            entry.depth() == 0 || !(name.starts_with(b".") || name == b"__MACOSX")
        })
        .filter_map(move |entry| match entry {
            Ok(entry) => entry.file_type().is_file().then(|| Ok(entry.into_path())),
            // A link back to a parent holds nothing new, and a dangling one holds nothing.
            Err(error) if error.path().is_some_and(Path::is_symlink) => None,
            Err(error) => Some(Err(Failure::in_file(&root, error))),
        })
}

impl Layout {
    /// Adds a path, or a class path as `java -cp` takes it.
    pub fn add(&mut self, input: &Path) -> Result<(), Failure> {
        if input.exists() {
            return self.add_entry(input);
        }
        for entry in std::env::split_paths(input) {
            if entry.as_os_str().is_empty() {
                self.binaries.push(".".into());
            } else if entry.file_name().is_some_and(|name| name == "*") && !entry.exists() {
                self.add_jars_in(entry.with_file_name(".").components().as_path())?;
            } else {
                self.add_entry(&entry)?;
            }
        }
        Ok(())
    }

    /// A task is about its sources, even where class files lie beside them.
    pub fn add_task(&mut self, task: &Task) -> Result<(), Failure> {
        for input in &task.inputs {
            if !(input.is_dir() && self.add_sources_in(input)?) {
                self.add_entry(input)?;
            }
        }
        Ok(())
    }

    fn add_jars_in(&mut self, folder: &Path) -> Result<(), Failure> {
        let paths = |listing: std::fs::ReadDir| listing.map(|entry| Ok(entry?.path())).collect();
        let mut jars: Vec<PathBuf> =
            folder.read_dir().and_then(paths).map_err(|error| Failure::in_file(folder, error))?;
        jars.retain(|path| has_extension(path, "jar"));
        jars.sort();
        self.binaries.extend(jars);
        Ok(())
    }

    fn add_entry(&mut self, path: &Path) -> Result<(), Failure> {
        let metadata = path.metadata().map_err(|error| Failure::in_file(path, error))?;
        if metadata.is_dir() {
            let holds_classes =
                files_under(path).flatten().any(|file| has_extension(&file, "class"));
            if holds_classes || !self.add_sources_in(path)? {
                self.binaries.push(path.to_owned());
            }
        } else if has_extension(path, "java") {
            self.first_named_source.get_or_insert_with(|| path.to_owned());
            self.add_source(path.to_owned());
        } else if has_extension(path, "class") {
            return Err(Failure::in_file(
                path,
                "name the folder at the root of its package instead",
            ));
        } else if has_extension(path, "prp") {
            return Err(Failure::in_file(path, "a property file goes after --property"));
        } else if has_extension(path, "set") {
            return Err(Failure::in_file(path, "a set of tasks is for `jprecheck score`"));
        } else if metadata.is_file() {
            self.binaries.push(path.to_owned());
        } else {
            return Err(Failure::in_file(path, "neither a folder nor a regular file"));
        }
        Ok(())
    }

    /// Returns whether the folder holds any source.
    fn add_sources_in(&mut self, folder: &Path) -> Result<bool, Failure> {
        let before = self.sources.len();
        for file in files_under(folder) {
            let file = file?;
            // The analysis is about a class path, on which module descriptors mean nothing.
            if has_extension(&file, "java") && !file.ends_with("module-info.java") {
                self.add_source(file);
            }
        }
        Ok(self.sources.len() > before)
    }

    fn add_source(&mut self, file: PathBuf) {
        self.sources_at.get_or_insert(self.binaries.len());
        self.sources.push(file);
    }

    pub fn job(&self, release: Option<u32>) -> Result<Option<Job>, Failure> {
        if self.sources.is_empty() {
            return Ok(None);
        }
        let mut seen = rustc_hash::FxHashSet::default();
        let sources = (self.sources.iter())
            .filter(|path| seen.insert(path.canonicalize().unwrap_or_else(|_| path.to_path_buf())))
            .map(|path| Ok(Source { path: path.clone(), text: read_text(path)? }))
            .collect::<Result<_, Failure>>()?;
        Job::new(sources, self.binaries.clone(), release).map(Some)
    }

    pub fn class_path(&self, compiled: Option<PathBuf>) -> Vec<PathBuf> {
        let mut class_path = self.binaries.clone();
        if let (Some(at), Some(folder)) = (self.sources_at, compiled) {
            class_path.insert(at, folder);
        }
        class_path
    }
}
