//! Recognises the root of a Maven or Gradle project, and finds its modules' classes, sources and
//! libraries by those tools' conventions. It runs neither tool, and leaves tests out.

use std::path::{Path, PathBuf};

use quick_xml::events::Event;
use walkdir::WalkDir;

use super::{Failure, SourceEncoding};

const GRADLE_FILES: [&str; 4] =
    ["build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts"];
/// Folders that hold no module of the program.
const NOT_GRADLE_MODULES: [&str; 6] =
    ["src", "build", "target", "buildSrc", "build-logic", "node_modules"];
const LANGUAGES: [&str; 4] = ["java", "kotlin", "scala", "groovy"];
const LIBRARY_FOLDERS: [&str; 7] = [
    "target/dependency",
    "target/dependencies",
    "target/lib",
    "target/libs",
    "build/dependencies",
    "lib",
    "libs",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BuildTool {
    Maven,
    Gradle,
}

/// Only folders that exist are listed.
pub struct Module {
    pub folder: PathBuf,
    pub classes: Vec<PathBuf>,
    pub sources: Vec<PathBuf>,
    /// Where sources may be, if the build keeps them in a place of its own.
    pub other_sources: Vec<PathBuf>,
    pub resources: Vec<PathBuf>,
    /// Folders of jars.
    pub libraries: Vec<PathBuf>,
}

/// How to put a program's dependencies on the class path.
pub fn dependency_hint(tool: Option<BuildTool>) -> &'static str {
    match tool {
        Some(BuildTool::Maven) => {
            "to get the dependencies, run `mvn package dependency:copy-dependencies`; \
             the jars in target/dependency are then found"
        }
        Some(BuildTool::Gradle) => {
            "to get the dependencies, run `gradle installDist`, or copy \
             configurations.runtimeClasspath to build/dependencies; the jars are then found"
        }
        None => {
            "name the dependencies as further inputs, such as 'lib/*'; \
             `mvn dependency:build-classpath` prints those of a Maven project"
        }
    }
}

/// The modules of the project whose root the folder is. There is at least one.
pub fn read(root: &Path) -> Result<Option<(BuildTool, Vec<Module>)>, Failure> {
    let mut projects = Vec::new();
    if root.join("pom.xml").is_file() {
        projects.push((BuildTool::Maven, maven_modules(root)?));
    }
    if GRADLE_FILES.iter().any(|file| root.join(file).is_file()) {
        projects.push((BuildTool::Gradle, gradle_modules(root)));
    }
    for (_, modules) in &mut projects {
        modules.retain(|module| !module.classes.is_empty() || !module.sources.is_empty());
    }
    projects.retain(|(_, modules)| !modules.is_empty());
    // Where both tools are set up, the one that has built the project counts.
    let is_unbuilt = |modules: &[Module]| modules.iter().all(|module| module.classes.is_empty());
    Ok(projects.into_iter().min_by_key(|(_, modules)| is_unbuilt(modules)))
}

impl Module {
    fn new(folder: &Path, classes: Vec<PathBuf>, sources: Option<PathBuf>) -> Self {
        let existing = |paths: Vec<PathBuf>| paths.into_iter().filter(|it| it.is_dir()).collect();
        let mut source_folders = LANGUAGES.map(|it| folder.join("src/main").join(it));
        if let Some(sources) = sources {
            source_folders[0] = sources;
        }
        let installed = folder.join("build/install").read_dir().into_iter().flatten().flatten();
        let mut libraries = LIBRARY_FOLDERS.map(|it| folder.join(it)).to_vec();
        libraries.extend(installed.map(|application| application.path().join("lib")));
        Self {
            folder: folder.to_owned(),
            classes: existing(classes),
            other_sources: existing(vec![folder.join("src")]),
            sources: existing(source_folders.to_vec()),
            resources: existing(vec![folder.join("src/main/resources")]),
            libraries: existing(libraries),
        }
    }
}

fn gradle_modules(root: &Path) -> Vec<Module> {
    let folders = WalkDir::new(root).sort_by_file_name().into_iter().filter_entry(|entry| {
        let name = entry.file_name().to_string_lossy();
        let is_skipped = name.starts_with('.') || NOT_GRADLE_MODULES.contains(&&*name);
        entry.depth() == 0 || (entry.file_type().is_dir() && !is_skipped)
    });
    let module = |folder: &Path| {
        let classes =
            LANGUAGES.map(|language| folder.join(format!("build/classes/{language}/main")));
        Module::new(folder, classes.to_vec(), None)
    };
    folders.flatten().map(|folder| module(folder.path())).collect()
}

fn maven_modules(root: &Path) -> Result<Vec<Module>, Failure> {
    let (mut modules, mut seen) = (Vec::new(), Vec::new());
    let mut pending = vec![root.join("pom.xml")];
    while let Some(file) = pending.pop() {
        // A profile may name a module that is not checked out.
        let Ok(real) = file.canonicalize() else { continue };
        if seen.contains(&real) {
            continue;
        }
        seen.push(real);
        let folder = file.parent().unwrap_or(root);
        let (mut build, mut classes, mut sources) = (folder.join("target"), None, None);
        for (element, text) in elements(&file)?.into_iter().rev() {
            let relative = ["${project.basedir}/", "${basedir}/"]
                .iter()
                .fold(text.trim(), |text, base| text.trim_start_matches(base));
            let path = folder.join(relative);
            match &*element {
                _ if relative.contains("${") => {}
                "project/modules/module" | "project/profiles/profile/modules/module" => {
                    pending.push(if path.is_dir() { path.join("pom.xml") } else { path });
                }
                "project/build/directory" => build = path,
                "project/build/outputDirectory" => classes = Some(path),
                "project/build/sourceDirectory" => sources = Some(path),
                _ => {}
            }
        }
        modules.push(Module::new(folder, vec![classes.unwrap_or(build.join("classes"))], sources));
    }
    Ok(modules)
}

/// Each text in an XML file, after the path of its element.
fn elements(file: &Path) -> Result<Vec<(String, String)>, Failure> {
    let xml = SourceEncoding::default().read_lossy(file)?;
    let mut reader = quick_xml::Reader::from_str(&xml);
    let (mut open, mut texts) = (Vec::new(), Vec::new());
    loop {
        match reader.read_event().map_err(|error| Failure::in_file(file, error))? {
            Event::Start(tag) => open.push(tag.local_name().as_ref().to_owned()),
            Event::End(_) => drop(open.pop()),
            Event::Text(text) => texts.push((open.join("/"), text.to_string())),
            Event::Eof => return Ok(texts),
            _ => {}
        }
    }
}
