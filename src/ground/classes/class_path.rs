//! Finds class files in folders and jars, in the JVM's order: the first one wins.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;

use super::jar::{Jar, read_at_most};
use super::limits::MAX_CLASS_PATH_ENTRIES;
use super::{InputError, NEWEST_JDK, OLDEST_JDK};

enum Root {
    Folder(PathBuf),
    Jar(Box<Jar>),
}

pub struct ClassPath {
    roots: Vec<Root>,
    release: u32,
}

/// Where a class file is.
pub struct Location {
    /// The position of its folder or jar in the class path.
    pub root: usize,
    entry: String,
}

/// One release for each distinct choice of classes from multi-release jars: the newest that makes it.
pub fn releases(class_path: &[PathBuf], jdk: Option<u32>) -> Result<Vec<u32>, InputError> {
    if let Some(jdk) = jdk {
        return Ok(vec![jdk]);
    }
    let mut releases = vec![NEWEST_JDK];
    for root in ClassPath::open(class_path, NEWEST_JDK)?.roots {
        if let Root::Jar(jar) = root {
            releases.extend(jar.versions.iter().map(|version| OLDEST_JDK.max(version - 1)));
        }
    }
    releases.sort_unstable();
    releases.dedup();
    Ok(releases)
}

/// The internal name of a jar's `Main-Class`.
pub fn main_class(jar: &Path) -> Result<Option<String>, InputError> {
    Ok(Jar::open(jar)?.main_class())
}

impl ClassPath {
    /// Reads each jar's directory and manifest, and nothing else.
    pub fn open(paths: &[PathBuf], release: u32) -> Result<Self, InputError> {
        let mut roots = Vec::new();
        let mut seen = FxHashSet::default();
        let mut pending: Vec<_> = paths.iter().rev().map(|path| (path.clone(), true)).collect();
        while let Some((path, is_given)) = pending.pop() {
            let fail = |cause: &dyn ToString| InputError::new(&path, cause.to_string());
            let real = path.canonicalize().map_err(|error| fail(&error))?;
            if !seen.insert(real.clone()) {
                continue;
            }
            if roots.len() == MAX_CLASS_PATH_ENTRIES {
                return Err(fail(&format!("more than {MAX_CLASS_PATH_ENTRIES} folders and jars")));
            }
            if path.is_dir() {
                roots.push(Root::Folder(path));
            } else if path.is_file() {
                let jar = Jar::open(&path)?;
                // A JVM follows symbolic links only in the paths that it is given.
                let named = jar.class_path(if is_given { &real } else { &path });
                pending.extend(named.into_iter().rev().map(|path| (path, false)));
                roots.push(Root::Jar(Box::new(jar)));
            } else {
                return Err(fail(&"neither a folder nor a jar"));
            }
        }
        Ok(Self { roots, release })
    }

    pub fn locate(&self, class: &str) -> Result<Option<Location>, InputError> {
        if class.split('/').any(|part| part.is_empty() || part.contains(['.', '\0'])) {
            return Ok(None);
        }
        let file = format!("{class}.class");
        for (index, root) in self.roots.iter().enumerate() {
            let entry = match root {
                Root::Folder(folder) => holds_file(&folder.join(&file))?.then(|| file.clone()),
                Root::Jar(jar) => jar.entry_for(&file, self.release),
            };
            if let Some(entry) = entry {
                return Ok(Some(Location { root: index, entry }));
            }
        }
        Ok(None)
    }

    /// Sorted, and without the descriptions of modules and packages.
    pub fn class_names(&self) -> Result<Vec<String>, InputError> {
        let mut files = Vec::new();
        for root in &self.roots {
            match root {
                Root::Jar(jar) => files.extend(jar.files()),
                Root::Folder(folder) => {
                    for entry in walkdir::WalkDir::new(folder).follow_links(true) {
                        match entry {
                            Ok(entry) => files.extend(
                                entry
                                    .path()
                                    .strip_prefix(folder)
                                    .map(|it| it.display().to_string()),
                            ),
                            Err(error) if error.path().is_some_and(Path::is_symlink) => {}
                            Err(error) => return Err(InputError::new(folder, error)),
                        }
                    }
                }
            }
        }
        let names = files.iter().filter_map(|file| file.strip_suffix(".class"));
        let mut names: Vec<String> =
            names.filter(|it| !it.ends_with("-info")).map(Into::into).collect();
        names.sort_unstable();
        names.dedup();
        Ok(names)
    }

    pub fn read(&self, location: &Location, limit: u64) -> Result<Vec<u8>, InputError> {
        match &self.roots[location.root] {
            Root::Folder(folder) => {
                let path = folder.join(&location.entry);
                let file = File::open(&path).map_err(|error| error.to_string());
                file.and_then(|file| read_at_most(file, limit))
                    .map_err(|cause| InputError::new(path, cause))
            }
            Root::Jar(jar) => jar.read(&location.entry, limit),
        }
    }

    pub fn describe(&self, location: &Location) -> String {
        match &self.roots[location.root] {
            Root::Folder(folder) => folder.join(&location.entry).display().to_string(),
            Root::Jar(jar) => jar.describe(&location.entry),
        }
    }

    pub fn path_of(&self, root: usize) -> &Path {
        match &self.roots[root] {
            Root::Folder(folder) => folder,
            Root::Jar(jar) => &jar.path,
        }
    }

    pub fn guards_packages(&self, root: usize) -> bool {
        matches!(&self.roots[root], Root::Jar(jar) if jar.guards_packages)
    }
}

fn holds_file(path: &Path) -> Result<bool, InputError> {
    match fs::metadata(path) {
        Ok(metadata) if metadata.is_file() => Ok(true),
        Ok(_) => Err(InputError::new(path, "not a regular file")),
        Err(error) => match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory | ErrorKind::InvalidFilename => {
                Ok(false)
            }
            _ => Err(InputError::new(path, error)),
        },
    }
}
