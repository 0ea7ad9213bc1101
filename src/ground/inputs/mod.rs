//! Turns what the user names (classes, jars, sources, projects, tasks, properties) into a program.
//!
//! The result is a `Subject`: a class path, an entry and a question. `paths` sorts the inputs, `stale`
//! adds the sources whose classes are out of date, `javac` compiles, and `entry` chooses where to start.
//!
//! Compiled sources come first on the class path, so they are what is analysed. No file of the user's
//! is changed.

pub mod argfile;
mod entry;
pub mod javac;
pub mod labels;
mod paths;
mod projects;
pub mod property;
mod sources;
mod stale;
pub mod task;
mod text;

use std::fmt::Display;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::Instant;

use entry::EntryClues;
pub use entry::{Entry, is_launchable, lacks_main};
use itertools::Itertools;
use paths::Layout;
use property::Specification;
pub use sources::SourceIndex;
use stale::{Role, SourceFolder, Stale};
use task::Task;
pub use text::{SourceEncoding, read_text};

use crate::ground::classes::{ClassPath, Constant, InputError, Location, NEWEST_JDK};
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

    /// Rewrites the message about bad input.
    fn reword(self, reword: impl FnOnce(String) -> String) -> Self {
        match self {
            Self::BadInput(message) => Self::BadInput(reword(message)),
            limit => limit,
        }
    }
}

impl From<InputError> for Failure {
    fn from(error: InputError) -> Self {
        Self::BadInput(error.to_string())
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
    pub encoding: SourceEncoding,
}

/// A compiled program and the question about it.
#[derive(Clone, Debug)]
pub struct Subject {
    pub class_path: Vec<PathBuf>,
    /// The ranges of `class_path` whose order is not defined.
    pub unordered: Vec<Range<usize>>,
    /// Those of `class_path` that are not dependencies.
    pub own: Vec<PathBuf>,
    pub properties: Vec<Property>,
    pub formulas: Vec<formulas::Source>,
    /// A `.prp` or `.yml` put the question, so SV-COMP's rules apply.
    pub competition_rules: bool,
    pub sources: SourceIndex,
    pub notes: Vec<String>,
    /// What to tell the user if a class is missing.
    pub dependency_hint: &'static str,
    /// The folder in the cache with the compiled sources, and what to call it in messages.
    compiled: Option<(PathBuf, String)>,
    clues: EntryClues,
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
        self.resolve_with(&[], deadline)
    }

    /// As `resolve`, with dependencies that follow the inputs on the class path.
    pub fn resolve_with(
        &self,
        dependencies: &[PathBuf],
        deadline: Instant,
    ) -> Result<Subject, Failure> {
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
        let own = layout.add_dependencies(dependencies)?;
        let has_own_sources = !layout.sources.is_empty() || !layout.source_folders.is_empty();
        for path in self.source_path.iter().flat_map(|path| match path.exists() {
            true => vec![path.clone()],
            false => std::env::split_paths(path).collect(),
        }) {
            match path.is_dir() {
                true => layout.source_folders.push(SourceFolder { path, role: Role::SourcePath }),
                false => notes.push(format!("--source-path {} is no folder", path.display())),
            }
        }
        let compiled = self.compile(&mut layout, &mut notes, deadline)?;
        let folders = layout.binaries.iter().filter(|path| path.is_dir());
        // The classes of a jar do not become candidates by being compiled again.
        let own_classes = compiled.iter().filter(|_| has_own_sources);
        let clues = EntryClues {
            named: match &self.entry {
                Some(text) => Entry::readings(text),
                None => specification.entry.iter().cloned().collect(),
            },
            first_jar: layout.first_jar,
            named_sources: layout.named_sources,
            encoding: self.encoding,
            folders: own_classes.chain(folders).cloned().collect(),
        };
        layout.source_folders.sort_by_key(|folder| !matches!(folder.role, Role::SourcePath));
        let roots =
            layout.source_folders.into_iter().map(|it| it.path).chain(layout.binaries.clone());
        let shift = usize::from(compiled.is_some());
        let specification = specification.or_all();
        let subject = Subject {
            sources: SourceIndex::new(layout.sources, roots.collect(), self.encoding),
            class_path: compiled.iter().cloned().chain(layout.binaries).collect(),
            unordered: layout.unordered.iter().map(|it| it.start + shift..it.end + shift).collect(),
            own: compiled.iter().cloned().chain(own).collect(),
            competition_rules: has_task || specification.entry.is_some(),
            properties: specification.properties,
            formulas: specification.formulas,
            notes,
            dependency_hint: projects::dependency_hint(layout.build_tool),
            compiled: compiled.map(|it| (it, self.inputs.iter().map(|it| it.display()).join(" "))),
            clues,
        };
        subject.check_copied_constants()?;
        Ok(subject)
    }

    /// Compiles the layout's sources, and those that are newer than their classes, if there are any.
    fn compile(
        &self,
        layout: &mut Layout,
        notes: &mut Vec<String>,
        deadline: Instant,
    ) -> Result<Option<PathBuf>, Failure> {
        let stale = self.find_stale(layout)?;
        if let Some(Stale { finding, sources }) = &stale {
            layout.sources.extend(sources.iter().cloned());
            notes.push(format!("{finding}, so the sources were compiled and analysed"));
        }
        let job = javac::Job::of_files(&layout.sources, &layout.binaries, self.jdk, self.encoding);
        let compiled = job.and_then(|job| job.map(|it| javac::compile(&it, deadline)).transpose());
        compiled.map_err(|failure| {
            failure.reword(|mut message| {
                if message.lines().any(javac::is_missing_package) {
                    message += &format!("\nhint: {}", projects::dependency_hint(layout.build_tool));
                }
                match stale {
                    Some(Stale { finding, .. }) => format!(
                        "{finding}; build the program again. Compiling it here failed:\n{message}"
                    ),
                    None => message,
                }
            })
        })
    }

    fn find_stale(&self, layout: &Layout) -> Result<Option<Stale>, Failure> {
        if layout.source_folders.is_empty() {
            return Ok(None);
        }
        let release = self.jdk.unwrap_or(NEWEST_JDK);
        let class_path = ClassPath::open(&layout.binaries, &layout.unordered, release)?;
        stale::find(&layout.source_folders, &class_path, self.encoding)
    }
}

impl Subject {
    /// Where the program starts.
    pub fn entry(&self, class_path: &ClassPath) -> Result<Entry, Failure> {
        self.clues.choose(class_path)
    }

    /// Replaces the paths of compiled classes, which mean nothing to the user.
    pub fn in_users_terms(&self, failure: Failure) -> Failure {
        let Some((folder, inputs)) = &self.compiled else { return failure };
        let folder = folder.display().to_string();
        failure.reword(|message| {
            let class = message.strip_prefix(&folder).and_then(|it| it.split_once(".class: "));
            let Some((class, cause)) = class else { return message.replace(&folder, inputs) };
            let outer = class.trim_start_matches('/').split('$').next().unwrap_or_default();
            match self.sources.find(&format!("{outer}.java")) {
                Some(source) => format!("{}: {cause}", source.display()),
                None => format!("{inputs}: {cause}"),
            }
        })
    }

    pub fn open_class_path(&self) -> Result<ClassPath, InputError> {
        ClassPath::open(&self.class_path, &self.unordered, NEWEST_JDK)
    }

    /// javac copies constants into the classes that use them (JLS 13.1). So jars of no defined order
    /// must agree on those, even if no run loads their class.
    fn check_copied_constants(&self) -> Result<(), Failure> {
        let has_rivals = self.unordered.iter().any(|range| range.len() > 1);
        let Some((folder, _)) = self.compiled.as_ref().filter(|_| has_rivals) else {
            return Ok(());
        };
        let class_path = self.open_class_path()?;
        let constants = |location: &Location| -> Result<Vec<_>, InputError> {
            let fields = class_path.parse(location)?.fields.into_iter();
            Ok(fields.filter_map(|it| Some((it.name, format!("{:?}", it.constant?)))).collect())
        };
        let mut mentioned = Vec::new();
        for class in class_path.class_names_in(|root| root == folder)? {
            let Some(location) = class_path.locate(&class)? else { continue };
            mentioned.extend(
                class_path.parse(&location)?.pool.into_iter().filter_map(|it| {
                    if let Constant::Class(name) = it { Some(name) } else { None }
                }),
            );
        }
        for class in mentioned.iter().unique() {
            let Some(location) = class_path.locate(class)? else { continue };
            for (rival, cause) in class_path.rivals(class, location.root)? {
                if constants(&rival)? != constants(&location)? {
                    let [one, other] = [&location, &rival].map(|it| class_path.describe(it));
                    return Err(Failure::BadInput(format!(
                        "{one} and {other} disagree on constants that the sources may use, and {cause}"
                    )));
                }
            }
        }
        Ok(())
    }
}

/// The compilation that a task needs, if any, and its class path once that is done.
pub fn prepare_task(
    task: &Task,
    jdk: Option<u32>,
    encoding: SourceEncoding,
) -> Result<(Option<javac::Job>, Vec<PathBuf>), Failure> {
    let mut layout = Layout::default();
    layout.add_task(task)?;
    let job = javac::Job::of_files(&layout.sources, &layout.binaries, jdk, encoding)?;
    let compiled = job.as_ref().map(|job| job.output().to_owned());
    Ok((job, compiled.into_iter().chain(layout.binaries).collect()))
}
