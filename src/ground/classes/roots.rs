//! Expands the given folders and jars into the *roots* that a JVM searches for a class, in order.
//!
//! A jar is followed by what its manifest and its index name. The classes and libraries inside a
//! Spring Boot jar or a war come last, since their class loader asks the application's first.
//!
//! Where JVMs may search otherwise, a `Doubt` says so. Every root that any JVM searches is listed,
//! or a doubt covers the roots after it.

use std::ops::Range;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;

use super::InputError;
use super::jar::Jar;
use super::limits::{MAX_CLASS_PATH_ENTRIES, MAX_MANIFEST_BYTES};
use super::url::{self, Target};

const INDEX: &str = "META-INF/INDEX.LIST";
/// The end of a range of roots that covers all that follow.
const ALL_LATER: usize = usize::MAX;

pub enum Store {
    Folder(PathBuf),
    Jar(Box<Jar>),
}

/// How a root came onto the class path.
#[derive(Clone, Copy, PartialEq)]
pub enum Inclusion {
    Given,
    /// A manifest or an index names it.
    Linked,
    /// It lies inside a given archive.
    Nested,
}

pub struct Root {
    pub store: Store,
    pub inclusion: Inclusion,
    /// A JVM refuses to mix classes from elsewhere into its packages, or keeps them apart.
    pub guards_packages: bool,
}

/// Why a JVM may take a class from elsewhere than the first of these roots that has it.
pub struct Doubt {
    pub roots: Range<usize>,
    pub kind: DoubtKind,
    pub cause: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum DoubtKind {
    /// It may come from any of these roots.
    Order,
    /// It may come from anywhere.
    Origin,
}

#[derive(Default)]
pub struct Roots {
    pub list: Vec<Root>,
    pub doubts: Vec<Doubt>,
    /// The paths under which a JVM knows the roots.
    seen: FxHashSet<PathBuf>,
}

impl Roots {
    /// `unordered` has the ranges of `paths` whose order is not defined.
    pub fn expand(paths: &[PathBuf], unordered: &[Range<usize>]) -> Result<Self, InputError> {
        let mut roots = Self::default();
        let mut starts = Vec::new();
        for path in paths {
            starts.push(roots.list.len());
            roots.add_given(path)?;
        }
        starts.push(roots.list.len());
        for range in unordered {
            let cause = "their order is not defined: name them one by one".into();
            roots.doubt(starts[range.start]..starts[range.end], DoubtKind::Order, cause);
        }
        for index in 0..roots.list.len() {
            roots.add_nested(index)?;
        }
        Ok(roots)
    }

    fn add_given(&mut self, path: &Path) -> Result<(), InputError> {
        // A JVM follows symbolic links only in the paths that it is given.
        let real = path.canonicalize().map_err(|error| InputError::new(path, error))?;
        let mut pending = vec![(path.to_owned(), real, Inclusion::Given)];
        while let Some((path, known_as, inclusion)) = pending.pop() {
            if !self.seen.insert(known_as.clone()) {
                continue;
            }
            let store = if path.is_dir() {
                Store::Folder(path)
            } else if path.is_file() {
                let jar = Jar::open(&path)?;
                let links = self.links(&jar, &known_as)?.into_iter().rev();
                pending.extend(links.map(|path| (path.clone(), path, Inclusion::Linked)));
                Store::Jar(Box::new(jar))
            } else {
                return Err(InputError::new(path, "neither a folder nor a jar"));
            };
            self.push(store, inclusion)?;
        }
        Ok(())
    }

    /// What the jar, which is to be the next root, names and what exists. A JVM skips the rest too.
    fn links(&mut self, jar: &Jar, known_as: &Path) -> Result<Vec<PathBuf>, InputError> {
        let (next, name) = (self.list.len(), &jar.name);
        let index = if jar.has(INDEX) { jar.read(INDEX, MAX_MANIFEST_BYTES)? } else { Vec::new() };
        let index = String::from_utf8_lossy(&index);
        let indexed = index.split(['\r', '\n']).filter(|line| line.ends_with(".jar"));
        let mut links = Vec::new();
        for url in jar.manifest.class_path_urls().chain(indexed) {
            match url::resolve(known_as, url) {
                Target::Folder(path) if path.is_dir() => links.push(path),
                Target::Jar(path) if path.is_file() && path != known_as => links.push(path),
                Target::Folder(_) | Target::Jar(_) => {}
                Target::Unclear => {
                    let cause = format!("{name} names the URL {url}, which is no plain local file");
                    self.doubt(next..ALL_LATER, DoubtKind::Origin, cause);
                }
            }
        }
        if jar.has(INDEX) && !links.is_empty() {
            // Up to JDK 17 the index replaces `Class-Path`, and takes its jars out of their order.
            let cause = format!("only some JDKs follow the {INDEX} of {name}");
            self.doubt(next + 1..ALL_LATER, DoubtKind::Order, cause);
        }
        Ok(links)
    }

    /// Adds what a Spring Boot jar or a war holds.
    fn add_nested(&mut self, index: usize) -> Result<(), InputError> {
        let Root { store: Store::Jar(jar), inclusion: Inclusion::Given, .. } = &self.list[index]
        else {
            return Ok(());
        };
        let (mut nested, mut war_libraries) = (Vec::new(), 0);
        for folder in ["BOOT-INF/classes/", "WEB-INF/classes/"] {
            if !jar.entries_under(folder).is_empty() {
                nested.push(Jar::open_folder(&jar.file, folder)?);
            }
        }
        for folder in ["BOOT-INF/lib/", "WEB-INF/lib/", "WEB-INF/lib-provided/"] {
            for entry in jar.entries_under(folder).iter().filter(|it| it.ends_with(".jar")) {
                nested.push(jar.open_nested(entry)?);
                war_libraries += usize::from(folder.starts_with("WEB-INF"));
            }
        }
        if nested.is_empty() {
            return Ok(());
        }
        self.list[index].guards_packages = true;
        for jar in nested {
            self.push(Store::Jar(Box::new(jar)), Inclusion::Nested)?;
        }
        let (end, cause) = (self.list.len(), "the order of a war's libraries is not defined");
        self.doubt(end - war_libraries..end, DoubtKind::Order, cause.into());
        Ok(())
    }

    fn push(&mut self, store: Store, inclusion: Inclusion) -> Result<(), InputError> {
        if self.list.len() == MAX_CLASS_PATH_ENTRIES {
            let cause = format!("more than {MAX_CLASS_PATH_ENTRIES} folders and jars");
            return Err(InputError::new(store.path(), cause));
        }
        let mut guards_packages = false;
        if let Store::Jar(jar) = &store {
            guards_packages = jar.manifest.guards_packages;
            let next = self.list.len();
            if let Some(dispute) = jar.dispute {
                let cause = format!("{} has {dispute}, on which its readers differ", jar.name);
                self.doubt(next..ALL_LATER, DoubtKind::Origin, cause);
            }
            if jar.manifest.upsets_order {
                let cause =
                    format!("a repeated header in the manifest of {} upsets their order", jar.name);
                self.doubt(next..ALL_LATER, DoubtKind::Order, cause);
            }
            if let Some(fault) = &jar.manifest_fault {
                let cause = format!("a JVM refuses the manifest of {}: {fault}", jar.name);
                self.doubt(next..next + 1, DoubtKind::Origin, cause);
            }
        }
        self.list.push(Root { store, inclusion, guards_packages });
        Ok(())
    }

    fn doubt(&mut self, roots: Range<usize>, kind: DoubtKind, cause: String) {
        self.doubts.push(Doubt { roots, kind, cause });
    }
}

impl Store {
    /// The folder, or the file on disk that holds the jar.
    pub fn path(&self) -> &Path {
        match self {
            Self::Folder(folder) => folder,
            Self::Jar(jar) => &jar.file,
        }
    }
}
