//! Chooses the method at which the program starts. docs/inputs.md has the rules.
//!
//! The result is the only candidate of the first step that has any. Several are an error: a proof of
//! the wrong one would say nothing about the program that the user means.

use std::fmt;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::sources::declared_package;
use super::{Failure, SourceEncoding};
use crate::ground::classes::descriptor::package;
use crate::ground::classes::limits::MAX_HIERARCHY_DEPTH;
use crate::ground::classes::{ClassFile, ClassPath, Flags, MethodInfo, jdk_of_version};

const DEFAULT_CLASS: &str = "Main";
const LISTED_CANDIDATES: usize = 30;

/// A method to start from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The internal name.
    pub class: String,
    pub method: String,
}

/// What the command line says about the entry.
#[derive(Clone, Debug, Default)]
pub struct EntryClues {
    /// The readings of `--entry`, the likelier first, or the property file's entry.
    pub named: Vec<Entry>,
    /// The first input, if that is a jar.
    pub first_jar: Option<PathBuf>,
    /// The sources that are named themselves, not through their folders.
    pub named_sources: Vec<PathBuf>,
    pub encoding: SourceEncoding,
    /// The class folders, and the one that the named sources and source folders are compiled into.
    pub folders: Vec<PathBuf>,
}

impl Entry {
    pub fn new(class: &str, method: &str) -> Self {
        Self { class: class.replace('.', "/"), method: method.to_owned() }
    }

    /// `a.b` is class `b` of package `a`, or method `b` of class `a`. The likelier comes first.
    pub(super) fn readings(text: &str) -> Vec<Self> {
        let class_only = Self::new(text, "main");
        match text.rsplit_once('.') {
            None => vec![class_only],
            Some((class, last)) if last.starts_with(char::is_uppercase) => {
                vec![class_only, Self::new(class, last)]
            }
            Some((class, last)) => vec![Self::new(class, last), class_only],
        }
    }
}

/// As `--entry` takes it.
impl fmt::Display for Entry {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}.{}", self.class.replace('/', "."), self.method)
    }
}

impl EntryClues {
    /// Where nothing fits, the result is a guess, and loading it tells the user what is wrong.
    pub fn choose(&self, class_path: &ClassPath) -> Result<Entry, Failure> {
        if let [only] = &self.named[..] {
            return Ok(only.clone());
        } else if let Some(likeliest) = self.named.first() {
            let exists = |entry: &&Entry| matches!(class_path.locate(&entry.class), Ok(Some(_)));
            return Ok(self.named.iter().find(exists).unwrap_or(likeliest).clone());
        }
        let candidates = self.candidates(class_path)?.into_iter().unique().collect_vec();
        match &candidates[..] {
            [] if class_path.locate(DEFAULT_CLASS)?.is_some() => {
                Ok(Entry::new(DEFAULT_CLASS, "main"))
            }
            [] => Err(Failure::in_file(
                class_path.paths().next().unwrap_or(Path::new("the class path")),
                "no entry class: there is no Main-Class, no class Main, and no class with a main \
                 in a source or class folder; name the entry with --entry",
            )),
            [class] => Ok(Entry::new(class, "main")),
            _ => Err(ambiguous(&candidates)),
        }
    }

    fn candidates(&self, class_path: &ClassPath) -> Result<Vec<String>, Failure> {
        let mut candidates = Vec::new();
        if let Some(jar) = &self.first_jar {
            candidates.extend(class_path.main_class(jar)?);
        }
        for source in &self.named_sources {
            candidates.extend(self.mains_of_source(source, class_path)?);
        }
        let has_default =
            class_path.locate(DEFAULT_CLASS)?.is_some() && !lacks_main(class_path, DEFAULT_CLASS);
        let is_in_folder = || self.folders.iter().any(|it| it.join("Main.class").is_file());
        if has_default && (candidates.is_empty() || is_in_folder()) {
            candidates.push(DEFAULT_CLASS.into());
        }
        if candidates.is_empty() {
            let mut classes = self.folder_classes(class_path)?;
            if let Some(jar) = &self.first_jar {
                classes.extend(class_path.packed_folder_classes(jar)?);
            }
            let mut misplaced = None;
            for class in classes {
                if let Some(location) = class_path.locate(&class)? {
                    let file = class_path.parse(&location)?;
                    match (declares_main(&file), *file.name == class) {
                        (true, true) => candidates.push(class),
                        (true, false) => misplaced = Some(class),
                        (false, _) => {}
                    }
                }
            }
            candidates.extend(misplaced.filter(|_| candidates.is_empty()));
        }
        Ok(candidates)
    }

    fn folder_classes(&self, class_path: &ClassPath) -> Result<Vec<String>, Failure> {
        Ok(class_path.class_names_in(|root| self.folders.iter().any(|folder| folder == root))?)
    }

    /// The class of the file's name if it has a `main`, else the file's classes that have one.
    fn mains_of_source(&self, path: &Path, class_path: &ClassPath) -> Result<Vec<String>, Failure> {
        let own_package = declared_package(&self.encoding.read(path)?);
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let namesake = format!("{own_package}/{stem}").trim_start_matches('/').to_owned();
        let from_source = |class: &str| {
            // Compiled sources are the first root.
            let location = class_path.locate(class).ok()?.filter(|it| it.root == 0)?;
            let file = class_path.parse(&location).ok()?;
            path.ends_with(file.source_file.as_deref()?).then_some(file)
        };
        if from_source(&namesake).is_some() && !lacks_main(class_path, &namesake) {
            return Ok(vec![namesake]);
        }
        let mut classes = class_path.class_names_in(|root| root == class_path.path_of(0))?;
        classes.retain(|class| {
            package(class) == own_package && from_source(class).is_some_and(|it| declares_main(&it))
        });
        Ok(classes)
    }
}

/// Whether a launcher could start the method (JLS 12.1.4).
fn declares_main(file: &ClassFile) -> bool {
    file.methods.iter().any(|method| {
        &*method.name == "main"
            && matches!(&*method.descriptor, "([Ljava/lang/String;)V" | "()V")
            && !method.flags.has(Flags::PRIVATE | Flags::ABSTRACT)
    })
}

/// Whether the class is meant to be started: its `main` is one that the JDK it is compiled for launches.
pub fn is_launchable(file: &ClassFile) -> bool {
    let is_classic = |method: &MethodInfo| {
        (&*method.name, &*method.descriptor) == ("main", "([Ljava/lang/String;)V")
            && method.flags.has(Flags::STATIC)
    };
    let is_modern = jdk_of_version(file.version) >= 25 && !file.flags.has(Flags::ABSTRACT);
    declares_main(file) && (is_modern || file.methods.iter().any(is_classic))
}

/// Whether the class and its supertypes on the class path can be read, and none has a `main`.
pub fn lacks_main(class_path: &ClassPath, class: &str) -> bool {
    let mut lineage = vec![class.to_owned()];
    for at in 0..MAX_HIERARCHY_DEPTH {
        let Some(name) = lineage.get(at) else { return true };
        let Some(location) = class_path.locate(name).transpose() else { continue };
        match location.and_then(|location| class_path.parse(&location)) {
            Ok(file) if !declares_main(&file) => {
                lineage.extend(
                    file.superclass.iter().chain(&file.interfaces).map(|it| it.to_string()),
                );
            }
            _ => return false,
        }
    }
    false
}

fn ambiguous(candidates: &[String]) -> Failure {
    let mut names = candidates.iter().take(LISTED_CANDIDATES).map(|it| it.replace('/', "."));
    let mut list = names.join(", ");
    if candidates.len() > LISTED_CANDIDATES {
        list += &format!(" and {} more", candidates.len() - LISTED_CANDIDATES);
    }
    Failure::BadInput(format!("several classes could be the entry; name one with --entry: {list}"))
}

#[cfg(test)]
mod tests {
    use super::Entry;

    #[test]
    fn an_entry_is_read_as_class_or_method_by_its_case() {
        assert_eq!(Entry::readings("Main"), [Entry::new("Main", "main")]);
        assert_eq!(Entry::readings("a.b.App")[0], Entry::new("a/b/App", "main"));
        assert_eq!(Entry::readings("a.App.run")[0], Entry::new("a/App", "run"));
        assert_eq!(Entry::readings("a.app")[1], Entry::new("a/app", "main"));
    }
}
