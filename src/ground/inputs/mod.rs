//! Turns what the user names (classes, jars, sources, tasks, properties) into a program to verify.

pub mod javac;
pub mod labels;
mod paths;
pub mod property;
mod sources;
pub mod task;

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::time::Instant;

use paths::Layout;
use property::Specification;
pub use sources::SourceIndex;
use task::Task;

use crate::ground::classes::{self, InputError};
use crate::ground::formulas;
use crate::ground::verdicts::Property;

/// Why there is no analysis result.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    /// Bad usage or input: exit status 2.
    #[error("{0}")]
    BadInput(String),
    /// Time or memory ran out, or the analyzer broke: nothing is proven.
    #[error("{0}")]
    Limit(String),
}

impl Failure {
    pub fn in_file(file: &Path, cause: impl Display) -> Self {
        Self::BadInput(format!("{}: {cause}", file.display()))
    }
}

impl From<InputError> for Failure {
    fn from(error: InputError) -> Self {
        Self::BadInput(error.to_string())
    }
}

const MAX_TEXT_BYTES: u64 = 64 << 20;

/// Reads UTF-8, or whatever a byte order mark announces.
pub fn read_text(file: &Path) -> Result<String, Failure> {
    let metadata = file.metadata().map_err(|error| Failure::in_file(file, error))?;
    if !metadata.is_file() {
        return Err(Failure::in_file(file, "not a regular file"));
    }
    if metadata.len() > MAX_TEXT_BYTES {
        return Err(Failure::in_file(file, "larger than the limit of 64 MiB for a text file"));
    }
    let bytes = std::fs::read(file).map_err(|error| Failure::in_file(file, error))?;
    match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, false) => Ok(text.into_owned()),
        (_, _, true) => Err(Failure::in_file(file, "not valid UTF-8; save it in that encoding")),
    }
}

/// A method to start from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The internal name.
    pub class: String,
    pub method: String,
}

impl Entry {
    pub fn new(class: &str, method: &str) -> Self {
        Self { class: class.replace('.', "/"), method: method.to_owned() }
    }

    /// `a.b` is class `b` of package `a`, or method `b` of class `a`. The likelier comes first.
    fn readings(text: &str) -> Vec<Self> {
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

/// What the user asks about.
#[derive(Clone, Debug, Default)]
pub struct Request {
    pub inputs: Vec<PathBuf>,
    /// Names of properties, or property files.
    pub properties: Vec<PathBuf>,
    pub entry: Option<String>,
    pub jdk: Option<u32>,
    pub source_path: Vec<PathBuf>,
}

/// A compiled program and the question about it.
#[derive(Clone, Debug)]
pub struct Subject {
    pub class_path: Vec<PathBuf>,
    /// The first of these that exists is the entry.
    pub entries: Vec<Entry>,
    pub properties: Vec<Property>,
    pub formulas: Vec<formulas::Source>,
    /// A `.prp` or `.yml` put the question, so SV-COMP's rules apply.
    pub competition_rules: bool,
    pub sources: SourceIndex,
    pub notes: Vec<String>,
}

impl Request {
    fn specification(&self) -> Result<Specification, Failure> {
        let mut specification = Specification::default();
        for property in &self.properties {
            specification.add(Specification::named_or_read(property)?, property)?;
        }
        Ok(specification)
    }

    /// The properties that the options name. A task may narrow them.
    pub fn asked(&self) -> Result<Specification, Failure> {
        Ok(self.specification()?.or_all())
    }

    /// Reads the inputs, and compiles the sources among them.
    pub fn resolve(&self, deadline: Instant) -> Result<Subject, Failure> {
        let mut notes = Vec::new();
        let mut specification = self.specification()?;
        let mut layout = Layout::default();
        let mut has_task = false;
        for input in &self.inputs {
            if task::is_task(input) {
                if std::mem::replace(&mut has_task, true) {
                    let cause = "`check` takes one task; `jprecheck score` takes many";
                    return Err(Failure::in_file(input, cause));
                }
                let task = Task::read(input)?;
                layout.add_task(&task)?;
                if self.properties.is_empty() {
                    specification = task.specification(&mut notes)?;
                }
            } else {
                layout.add(input)?;
            }
        }
        let compiled = match layout.job(self.jdk)? {
            Some(job) => Some(javac::compile(&job, deadline)?),
            None => None,
        };
        let entries = match (&self.entry, specification.entry.clone()) {
            (Some(text), _) => Entry::readings(text),
            (None, Some(entry)) => vec![entry],
            (None, None) => default_entries(&layout, compiled.as_deref())?,
        };
        notes.extend(stale_entry(&layout, &entries[0]));
        let specification = specification.or_all();
        Ok(Subject {
            class_path: layout.class_path(compiled),
            entries,
            competition_rules: has_task || specification.entry.is_some(),
            properties: specification.properties,
            formulas: specification.formulas,
            sources: SourceIndex::new(
                layout.sources,
                [&self.source_path[..], &layout.binaries].concat(),
            ),
            notes,
        })
    }
}

/// The first jar's `Main-Class`, else `Main`, else the class of the first source file.
fn default_entries(layout: &Layout, compiled: Option<&Path>) -> Result<Vec<Entry>, Failure> {
    if let Some(jar) = layout.binaries.iter().find(|path| path.is_file())
        && let Some(class) = classes::main_class(jar)?
    {
        return Ok(vec![Entry::new(&class, "main")]);
    }
    let mut entries = vec![Entry::new("Main", "main")];
    if let (Some(folder), Some(source)) = (compiled, &layout.first_named_source) {
        let class = paths::files_under(folder)
            .flatten()
            .find(|class| class.file_stem() == source.file_stem())
            .and_then(|class| Some(class.strip_prefix(folder).ok()?.with_extension("")));
        entries.extend(class.map(|class| Entry::new(&class.to_string_lossy(), "main")));
    }
    entries.dedup();
    Ok(entries)
}

/// A folder in which javac ran in place counts as classes, which an edit may have left behind.
fn stale_entry(layout: &Layout, entry: &Entry) -> Option<String> {
    layout.binaries.iter().find_map(|folder| {
        let file = |extension| folder.join(format!("{}.{extension}", entry.class));
        let modified = |extension| file(extension).metadata().ok()?.modified().ok();
        (modified("java")? > modified("class")?).then(|| {
            format!(
                "{} is newer than its class file, which is what was analysed",
                file("java").display()
            )
        })
    })
}

/// The compilation that a task needs, if any, and its class path once that is done.
pub fn prepare_task(
    task: &Task,
    jdk: Option<u32>,
) -> Result<(Option<javac::Job>, Vec<PathBuf>), Failure> {
    let mut layout = Layout::default();
    layout.add_task(task)?;
    let job = layout.job(jdk)?;
    let class_path = layout.class_path(job.as_ref().map(|job| job.output().to_owned()));
    Ok((job, class_path))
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
