//! Sorts the paths that the user names into Java sources and class path entries.
//!
//! The result is a `Layout`. No class is loaded yet, and nothing is compiled.

use std::ops::Range;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::Failure;
use super::projects::{self, BuildTool, Module};
use super::stale::{Role, SourceFolder};
use super::task::Task;
use crate::ground::classes;

/// The extensions of sources for the JVM that javac does not compile.
const OTHER_LANGUAGES: [&str; 3] = ["kt", "scala", "groovy"];

#[derive(Default)]
pub struct Layout {
    /// Class folders and jars, in the order given.
    pub binaries: Vec<PathBuf>,
    /// The ranges of `binaries` whose order is not defined.
    pub unordered: Vec<Range<usize>>,
    /// The sources to compile.
    pub sources: Vec<PathBuf>,
    /// Those of them that are named themselves, not through their folders.
    pub named_sources: Vec<PathBuf>,
    /// Where the sources of `binaries` are.
    pub source_folders: Vec<SourceFolder>,
    /// The first input, if that is a jar.
    pub first_jar: Option<PathBuf>,
    pub build_tool: Option<BuildTool>,
    /// Those of `binaries` that a project only depends on.
    pub libraries: Vec<PathBuf>,
    has_input: bool,
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// Whether the file is a source in any language for the JVM.
pub fn is_source(path: &Path) -> bool {
    is_java_source(path) || is_other_source(path)
}

/// The analysis is about a class path, on which module descriptors mean nothing.
fn is_java_source(path: &Path) -> bool {
    has_extension(path, "java") && !path.ends_with("module-info.java")
}

fn is_other_source(path: &Path) -> bool {
    OTHER_LANGUAGES.iter().any(|extension| has_extension(path, extension))
}

fn needs_compiling(source: &Path) -> Failure {
    let cause = "only Java sources are compiled here; compile it first, and name the class folder \
                 or jar together with the language's runtime library";
    Failure::in_file(source, cause)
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
                self.add_class_folder(Path::new("."));
            } else if entry.file_name().is_some_and(|name| name == "*") && !entry.exists() {
                self.add_unordered(jars_in(entry.with_file_name(".").components().as_path())?);
            } else {
                self.add_entry(&entry)?;
            }
            self.has_input = true;
        }
        Ok(())
    }

    /// A task is about its sources, even where class files lie beside them.
    pub fn add_task(&mut self, task: &Task) -> Result<(), Failure> {
        for input in &task.inputs {
            let files = if input.is_dir() { files_under(input).collect() } else { Ok(Vec::new()) }?;
            if files.iter().any(|file| is_java_source(file)) {
                self.add_source_tree(input, files);
            } else {
                self.add_entry(input)?;
            }
            self.has_input = true;
        }
        Ok(())
    }

    fn add_entry(&mut self, path: &Path) -> Result<(), Failure> {
        let metadata = path.metadata().map_err(|error| Failure::in_file(path, error))?;
        let refuse = |cause| Err(Failure::in_file(path, cause));
        let is_first = !std::mem::replace(&mut self.has_input, true);
        if metadata.is_dir() {
            return self.add_folder(path);
        } else if has_extension(path, "java") {
            self.named_sources.push(path.to_owned());
            self.sources.push(path.to_owned());
        } else if is_other_source(path) {
            return Err(needs_compiling(path));
        } else if has_extension(path, "class") {
            return refuse("name the folder at the root of its package instead");
        } else if ["xml", "gradle", "kts"].iter().any(|it| has_extension(path, it)) {
            return refuse("for a Maven or Gradle project, name its folder");
        } else if has_extension(path, "prp") {
            return refuse("a property file goes after --property");
        } else if has_extension(path, "set") {
            return refuse("a set of tasks is for `jprecheck score`");
        } else if metadata.is_file() {
            self.first_jar = self.first_jar.take().or(is_first.then(|| path.to_owned()));
            self.binaries.push(path.to_owned());
        } else {
            return refuse("neither a folder nor a regular file");
        }
        Ok(())
    }

    fn add_folder(&mut self, folder: &Path) -> Result<(), Failure> {
        if let Some((tool, modules)) = projects::read(folder)? {
            self.build_tool = Some(tool);
            return self.add_modules(modules);
        }
        // An unpacked Spring Boot jar or war.
        for inner in ["BOOT-INF", "WEB-INF"].map(|name| folder.join(name)) {
            if inner.join("classes").is_dir() {
                self.add_class_folder(&inner.join("classes"));
                let libraries = Some(inner.join("lib")).filter(|it| it.is_dir());
                self.add_libraries(libraries.map_or(Ok(Vec::new()), |it| jars_in(&it))?);
                return Ok(());
            }
        }
        let files: Vec<_> = files_under(folder).collect();
        let readable = || files.iter().flatten();
        let mut classes = readable().filter(|file| has_extension(file, "class")).peekable();
        if !readable().any(|file| is_source(file)) {
            if classes.peek().is_none() {
                files.iter().try_for_each(|file| file.clone().map(drop))?;
            }
            self.binaries.push(folder.to_owned());
        } else if classes.any(|file| is_class_of(folder, file)) {
            self.add_class_folder(folder);
        } else if readable().any(|file| is_java_source(file)) {
            self.add_source_tree(folder, files.iter().cloned().collect::<Result<_, _>>()?);
        } else {
            readable().find(|it| is_source(it)).map_or(Ok(()), |it| Err(needs_compiling(it)))?;
        }
        Ok(())
    }

    fn add_class_folder(&mut self, folder: &Path) {
        self.binaries.push(folder.to_owned());
        self.source_folders.push(SourceFolder { path: folder.to_owned(), role: Role::ClassFolder });
    }

    fn add_source_tree(&mut self, folder: &Path, files: Vec<PathBuf>) {
        self.sources.extend(files.into_iter().filter(|file| is_java_source(file)));
        self.add_resources(folder);
    }

    /// Of all resources, only the lists of service providers bear on what code runs.
    fn add_resources(&mut self, folder: &Path) {
        if folder.join("META-INF/services").is_dir() {
            self.binaries.push(folder.to_owned());
        }
    }

    /// Only the build tool knows which module depends on which, so their order is not defined.
    fn add_modules(&mut self, mut modules: Vec<Module>) -> Result<(), Failure> {
        let mut libraries = Vec::new();
        for module in &mut modules {
            let is_class = |file: PathBuf| has_extension(&file, "class");
            module.classes.retain(|folder| files_under(folder).flatten().any(is_class));
            for folder in &module.libraries {
                libraries.extend(jars_in(folder)?);
            }
            if module.sources.is_empty() {
                let folders = module.other_sources.drain(..);
                self.source_folders
                    .extend(folders.map(|path| SourceFolder { path, role: Role::SourcePath }));
            }
            if !module.classes.is_empty() {
                let role = Role::Anywhere(module.classes.clone());
                self.source_folders.push(SourceFolder { path: module.folder.clone(), role });
            }
            for folder in &module.sources {
                if module.classes.is_empty() {
                    let files = files_under(folder).collect::<Result<Vec<_>, _>>()?;
                    if let Some(source) = files.iter().find(|file| is_other_source(file)) {
                        return Err(needs_compiling(source));
                    }
                    self.add_source_tree(folder, files);
                } else {
                    let role = Role::Module(module.classes.clone());
                    self.source_folders.push(SourceFolder { path: folder.clone(), role });
                }
            }
        }
        self.add_unordered(modules.iter().flat_map(|module| module.classes.clone()).collect());
        modules.iter().flat_map(|module| &module.resources).for_each(|it| self.add_resources(it));
        self.add_libraries(libraries);
        Ok(())
    }

    /// Adds compiled code that the inputs need, and returns the binaries that are their own.
    pub fn add_dependencies(&mut self, paths: &[PathBuf]) -> Result<Vec<PathBuf>, Failure> {
        let own = self.binaries.iter().filter(|it| !self.libraries.contains(it)).cloned().collect();
        for path in paths {
            let mut other = Layout::default();
            other.add(path)?;
            if !other.sources.is_empty() {
                let cause =
                    "--class-path takes jars and class folders; compile these sources first";
                return Err(Failure::in_file(path, cause));
            }
            let shift = self.binaries.len();
            self.unordered
                .extend(other.unordered.iter().map(|it| it.start + shift..it.end + shift));
            self.binaries.extend(other.binaries);
        }
        Ok(own)
    }

    fn add_libraries(&mut self, jars: Vec<PathBuf>) {
        self.libraries.extend(jars.iter().cloned());
        self.add_unordered(jars);
    }

    fn add_unordered(&mut self, paths: Vec<PathBuf>) {
        self.unordered.push(self.binaries.len()..self.binaries.len() + paths.len());
        self.binaries.extend(paths);
    }
}

/// What the wildcard `folder/*` stands for. A launcher takes no other spelling of the extension.
fn jars_in(folder: &Path) -> Result<Vec<PathBuf>, Failure> {
    let paths = |listing: std::fs::ReadDir| listing.map(|entry| Ok(entry?.path())).collect();
    let mut jars: Vec<PathBuf> =
        folder.read_dir().and_then(paths).map_err(|error| Failure::in_file(folder, error))?;
    jars.retain(|path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        (name.ends_with(".jar") || name.ends_with(".JAR")) && !name.contains(':') && path.exists()
    });
    jars.sort();
    Ok(jars)
}

/// False for a class file that belongs to a class folder further down, such as an IDE's `out`.
fn is_class_of(folder: &Path, file: &Path) -> bool {
    let bytes = std::fs::read(file).unwrap_or_default();
    classes::parse(&bytes).ok().is_none_or(|it| folder.join(format!("{}.class", it.name)) == file)
}
