//! The program as the engines see it: a `Linker`, an entry, and a body in the IR for each method.
//!
//! A body is made on first use. `bodies` chooses its source: `library` for a method with a model
//! line, else the bytecode, which `bytecode` verifies and `lowering` translates. A question may
//! change all bodies through a `Rewrite`.

pub mod api;
mod bodies;
pub mod bytecode;
mod entry;
pub mod expressions;
mod helpers;
pub mod junit;
pub mod library;
mod locator;
pub mod lowering;
mod rewrite;
mod services;
pub mod spelling;
#[cfg(test)]
mod tests;
mod trust;
mod upcalls;

use std::ops::{Deref, Range, RangeInclusive};
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use self::bodies::{ClassMemo, MethodMemo};
use self::entry::Launch;
use self::library::Library;
pub use self::locator::Locator;
use self::rewrite::Rewritten;
pub use self::rewrite::{Rewrite, RewriteFactory};
use crate::ground::classes::{
    ClassPath, InputError, Loader, NEWEST_JDK, OLDEST_JDK, jdk_of_version,
};
use crate::ground::inputs::{Entry, Subject};
use crate::ground::ir::{ClassId, MethodId};
use crate::linking::Linker;

/// All that is needed to load a program, in this process or another.
#[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize)]
pub struct ProgramSpec {
    /// Folders and jars, with wildcards expanded.
    pub class_path: Vec<PathBuf>,
    /// The ranges of `class_path` whose order is not defined.
    pub unordered: Vec<Range<usize>>,
    /// An internal name.
    pub entry_class: String,
    pub entry_method: String,
    /// The oldest JDK to prove for, in a program that has no launcher: a `Rewrite` gives its entry.
    pub oldest_jdk: Option<u32>,
    /// The only JDK to prove for.
    pub jdk: Option<u32>,
    /// The release that chooses among the classes of multi-release jars.
    pub release: u32,
    /// The `--model` files.
    pub models: Vec<PathBuf>,
    /// The patterns of `--trust`.
    pub trust: Vec<String>,
}

impl ProgramSpec {
    /// The subject's classes as the newest JDK chooses them, without an entry.
    pub fn of(subject: &Subject) -> Self {
        let (class_path, unordered) = (subject.class_path.clone(), subject.unordered.clone());
        Self { class_path, unordered, release: NEWEST_JDK, ..Self::default() }
    }

    pub fn starting_at(self, entry: Entry) -> Self {
        Self { entry_class: entry.class, entry_method: entry.method, ..self }
    }

    fn open_class_path(&self) -> Result<ClassPath, InputError> {
        ClassPath::open(&self.class_path, &self.unordered, self.release)
    }
}

/// Threads may share one that has no `Rewrite`. For those that only work ahead, see `helpers`.
pub struct Program {
    shared: Arc<Shared>,
    spec: ProgramSpec,
    entry: OnceLock<Launch>,
    rewritten: Option<Rewritten>,
}

/// What a program has in common with its rewritten views.
struct Shared {
    linker: Linker,
    library: Library,
    class_memos: boxcar::Vec<ClassMemo>,
    method_memos: boxcar::Vec<MethodMemo>,
}

/// Whoever has a program may ask all that its linker knows.
impl Deref for Program {
    type Target = Linker;

    fn deref(&self) -> &Linker {
        &self.shared.linker
    }
}

impl Program {
    pub fn load(spec: &ProgramSpec) -> Result<Self, InputError> {
        let program = Self::launch(spec, covered_jdks(spec.jdk)?)?;
        let needed = program.jdks_for_entry()?;
        if needed == program.jdks() { Ok(program) } else { Self::launch(spec, needed) }
    }

    /// Without a recipe, this is `load`.
    pub fn load_rewritten(
        spec: &ProgramSpec,
        recipe: Option<&str>,
        factory: RewriteFactory,
    ) -> Result<Self, InputError> {
        let program = match spec.oldest_jdk {
            Some(_) => Self::unlaunched(spec)?,
            None => Self::load(spec)?,
        };
        let Some(recipe) = recipe else { return Ok(program) };
        // A broken class file explains the failure better than its consequences do.
        let rewrite = factory(&program, recipe);
        let rewrite = program.input_error().map_or(rewrite, Err)?;
        Ok(program.into_rewritten(recipe.into(), rewrite))
    }

    /// Loads the entry for those of the JDKs that can load its class.
    fn launch(spec: &ProgramSpec, jdks: RangeInclusive<u32>) -> Result<Self, InputError> {
        let loader = Loader::new(spec.open_class_path()?);
        let (root, file) = entry::read_class(&loader, spec, *jdks.end())?;
        let oldest = jdk_of_version(file.version).max(*jdks.start());
        let program = Self::new(spec, loader, oldest..=*jdks.end())?;
        program.remember_entry_file(root, file);
        let entry = program.find_entry()?;
        program.entry.get_or_init(|| entry);
        program.input_error().map_or(Ok(program), Err)
    }

    fn new(
        spec: &ProgramSpec,
        loader: Loader,
        jdks: RangeInclusive<u32>,
    ) -> Result<Self, InputError> {
        let library =
            Library::load(&spec.models).map_err(|error| InputError::new("--model", error))?;
        let shared = Arc::new(Shared {
            linker: Linker::new(loader, library.declared_classes(), jdks),
            library,
            class_memos: boxcar::Vec::new(),
            method_memos: boxcar::Vec::new(),
        });
        Ok(Self { shared, spec: spec.clone(), entry: OnceLock::new(), rewritten: None })
    }

    /// The library alone, for questions about the JDK model. It has no entry.
    pub fn without_entry(jdk: Option<u32>, models: &[PathBuf]) -> Result<Self, InputError> {
        let (release, models) = (NEWEST_JDK, models.to_vec());
        Self::unlaunched(&ProgramSpec { jdk, release, models, ..ProgramSpec::default() })
    }

    /// The class path without an entry.
    pub fn unlaunched(spec: &ProgramSpec) -> Result<Self, InputError> {
        let loader = Loader::new(spec.open_class_path()?);
        let (oldest, newest) = covered_jdks(spec.jdk)?.into_inner();
        Self::new(spec, loader, spec.oldest_jdk.unwrap_or(oldest).clamp(oldest, newest)..=newest)
    }

    pub fn spec(&self) -> &ProgramSpec {
        &self.spec
    }

    pub fn library(&self) -> &Library {
        &self.shared.library
    }

    fn class_memo(&self, id: ClassId) -> &ClassMemo {
        memo_at(&self.shared.class_memos, id.index())
    }

    fn method_memo(&self, id: MethodId) -> &MethodMemo {
        memo_at(&self.shared.method_memos, id.index())
    }
}

/// Grows the table as far as needed. Threads that race only make it a little longer.
pub fn memo_at<T: Default>(memos: &boxcar::Vec<T>, index: usize) -> &T {
    loop {
        match memos.get(index) {
            Some(memo) => return memo,
            None if memos.count() <= index => drop(memos.push(T::default())),
            None => std::thread::yield_now(),
        }
    }
}

fn covered_jdks(only: Option<u32>) -> Result<RangeInclusive<u32>, InputError> {
    match only {
        None => Ok(OLDEST_JDK..=NEWEST_JDK),
        Some(jdk @ OLDEST_JDK..=NEWEST_JDK) => Ok(jdk..=jdk),
        Some(jdk) => {
            let cause = format!("only JDK {OLDEST_JDK} to {NEWEST_JDK} are supported");
            Err(InputError::new(format!("--jdk {jdk}"), cause))
        }
    }
}
