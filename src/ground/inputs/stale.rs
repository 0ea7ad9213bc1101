//! Finds sources that were edited after their classes were compiled.
//!
//! If there is one, all sources at hand are compiled again: another class may hold a copy of a
//! constant that has changed (JLS 13.1). So no proof is about code that the user has replaced.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::paths::{files_under, has_extension, is_source};
use super::sources::declared_package;
use super::{Failure, SourceEncoding};
use crate::ground::classes::descriptor::package;
use crate::ground::classes::{ClassPath, Location, modified};

/// A folder with the sources of classes that are compiled already.
pub struct SourceFolder {
    pub path: PathBuf,
    pub role: Role,
}

pub enum Role {
    /// `--source-path`: its classes may be anywhere on the class path.
    SourcePath,
    /// It holds its classes too.
    ClassFolder,
    /// A build tool compiles all of it into these class folders.
    Module(Vec<PathBuf>),
    /// A module's whole folder. Its build may take sources for these class folders from anywhere in it.
    Anywhere(Vec<PathBuf>),
}

/// What is out of date, and what to compile in its place.
pub struct Stale {
    /// Such as "A.java is newer than A.class".
    pub finding: String,
    pub sources: Vec<PathBuf>,
}

struct SourceFile<'a> {
    path: PathBuf,
    folder: &'a SourceFolder,
    modified: SystemTime,
    /// Whether it lies in its package's folder.
    is_in_place: bool,
}

struct Survey<'a> {
    class_path: &'a ClassPath,
    encoding: SourceEncoding,
    /// By package.
    sources: BTreeMap<String, Vec<SourceFile<'a>>>,
}

pub fn find(
    folders: &[SourceFolder],
    class_path: &ClassPath,
    encoding: SourceEncoding,
) -> Result<Option<Stale>, Failure> {
    let survey = Survey::new(folders, class_path, encoding)?;
    let feeds = |root: &Path| survey.sources.values().flatten().any(|source| source.feeds(root));
    let mut classes = class_path.class_names_in(feeds)?;
    classes.retain(|class| survey.sources.contains_key(package(class)));
    let mut finding = None;
    let mut paired = BTreeSet::new();
    for class in &classes {
        let Some(location) = class_path.locate(class)? else { continue };
        let compiled = class_path.modified(&location);
        // Most classes are newer than their whole package, and need not be read.
        if survey.sources[package(class)].iter().all(|source| source.modified <= compiled) {
            continue;
        }
        for source in survey.sources_of(class, &location)? {
            if source.modified > compiled {
                let (path, class_file) = (source.path.display(), class_path.describe(&location));
                if !has_extension(&source.path, "java") {
                    let cause = format!("it is newer than {class_file}; compile it again");
                    return Err(Failure::in_file(&source.path, cause));
                }
                finding.get_or_insert_with(|| format!("{path} is newer than {class_file}"));
            }
        }
    }
    let uncompiled = survey.uncompiled()?;
    let finding = finding.or_else(|| {
        let added = uncompiled.iter().find(|source| source.awaits_compiling(encoding))?;
        Some(format!("{} has no class yet", added.path.display()))
    });
    let Some(finding) = finding else { return Ok(None) };
    for class in &classes {
        if let Some(location) = class_path.locate(class)? {
            paired.extend(survey.sources_of(class, &location)?.iter().map(|it| &it.path));
        }
    }
    paired.extend(uncompiled.iter().map(|source| &source.path));
    let sources = paired.into_iter().filter(|path| has_extension(path, "java")).cloned().collect();
    Ok(Some(Stale { finding, sources }))
}

impl SourceFile<'_> {
    /// Whether its classes may be in this root of the class path.
    fn feeds(&self, root: &Path) -> bool {
        match &self.folder.role {
            Role::SourcePath => true,
            Role::ClassFolder => {
                self.folder.path == root || !self.path.with_extension("class").exists()
            }
            Role::Module(classes) | Role::Anywhere(classes) => {
                classes.iter().any(|folder| folder == root)
            }
        }
    }

    fn awaits_compiling(&self, encoding: SourceEncoding) -> bool {
        let SourceFolder { path, role } = self.folder;
        let has_main = || encoding.read_lossy(&self.path).is_ok_and(|it| it.contains("void main"));
        match role {
            // A build may leave sources out.
            Role::Module(classes) => (classes.iter().flat_map(|it| files_under(it)).flatten())
                .all(|file| !has_extension(&file, "class") || modified(&file) < self.modified),
            // No class calls it, so it matters only where it could be the entry.
            Role::ClassFolder => !path.join("Main.class").exists() && has_main(),
            Role::SourcePath | Role::Anywhere(_) => false,
        }
    }
}

impl<'a> Survey<'a> {
    fn new(
        folders: &'a [SourceFolder],
        class_path: &'a ClassPath,
        encoding: SourceEncoding,
    ) -> Result<Self, Failure> {
        let mut sources = BTreeMap::<_, Vec<_>>::new();
        for folder in folders {
            // Such a folder also holds what is no part of the build, and may be closed to the user.
            let is_mixed = matches!(folder.role, Role::Anywhere(_));
            for path in files_under(&folder.path).filter(|it| it.is_ok() || !is_mixed) {
                let path = path?;
                if is_source(&path) {
                    let package = declared_package(&encoding.read_lossy(&path)?);
                    let is_in_place =
                        !is_mixed && path.parent() == Some(&folder.path.join(&package));
                    let file = SourceFile { modified: modified(&path), path, folder, is_in_place };
                    sources.entry(package).or_default().push(file);
                }
            }
        }
        Ok(Self { class_path, encoding, sources })
    }

    /// The files that the class may have been compiled from. There is one, unless it is unclear.
    fn sources_of(
        &self,
        class: &str,
        location: &Location,
    ) -> Result<Vec<&SourceFile<'a>>, Failure> {
        // Compiling it would settle by chance which of its rivals is the program.
        if !self.class_path.rivals(class, location.root)?.is_empty() {
            return Ok(Vec::new());
        }
        let root = self.class_path.path_of(location.root);
        let neighbours = || self.sources[package(class)].iter().filter(|it| it.feeds(root));
        let outer = class.rsplit('/').next().and_then(|it| it.split('$').next()).unwrap_or(class);
        let stated = self.class_path.parse(location).ok().and_then(|file| file.source_file);
        let name = stated.as_ref().map_or_else(|| format!("{outer}.java"), |name| name.to_string());
        let mut found: Vec<_> = neighbours().filter(|it| it.path.ends_with(&name)).collect();
        if found.is_empty() {
            // An edit may have moved the class to another file, or to another language.
            let compiled = self.class_path.modified(location);
            let suspects = neighbours().filter(|it| stated.is_none() || it.modified > compiled);
            found.extend(suspects.filter(|it| self.declares(it, outer)));
        }
        if found.iter().any(|source| source.is_in_place) {
            found.retain(|source| source.is_in_place);
        }
        // A namesake that was compiled where it lies belongs to another program.
        found.retain(|it| it.is_in_place || !it.path.with_extension("class").exists());
        Ok(found)
    }

    fn declares(&self, source: &SourceFile, class: &str) -> bool {
        let text = self.encoding.read_lossy(&source.path).unwrap_or_default();
        let words = text.split(|it: char| !it.is_alphanumeric() && it != '_');
        let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        let is_keyword = |word| ["class", "interface", "enum", "record"].contains(&word);
        words.windows(2).any(|pair| is_keyword(pair[0]) && pair[1] == class)
    }

    /// The Java sources in their packages' folders that have no class of their name.
    fn uncompiled(&self) -> Result<Vec<&SourceFile<'a>>, Failure> {
        let mut found = Vec::new();
        for (package, sources) in &self.sources {
            for source in sources.iter().filter(|it| has_extension(&it.path, "java")) {
                let stem = source.path.file_stem().unwrap_or_default().to_string_lossy();
                let class = format!("{package}/{stem}");
                if source.is_in_place
                    && !stem.ends_with("-info")
                    && self.class_path.locate(class.trim_start_matches('/'))?.is_none()
                {
                    found.push(source);
                }
            }
        }
        Ok(found)
    }
}
