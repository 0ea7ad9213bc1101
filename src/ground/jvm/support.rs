//! Finds the JDK, and builds the jar with our `Verifier` and the runner into the user's cache.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use zip::write::SimpleFileOptions;

use super::{JvmError, process};
pub use crate::ground::cache::folder as cache_folder;
use crate::ground::signals::Scratch;

const JAVAC_TIMEOUT: Duration = Duration::from_secs(300);
const MANIFEST: &str = "Manifest-Version: 1.0\n\
    Premain-Class: jprecheck.runner.Agent\n\
    Can-Retransform-Classes: true\n";

macro_rules! sources {
    ($($path:literal),*) => { [$(($path, include_str!(concat!("java/", $path)))),*] };
}

const SOURCES: &[(&str, &str)] = &sources![
    "org/sosy_lab/sv_benchmarks/ObjectFactory.java",
    "org/sosy_lab/sv_benchmarks/Verifier.java",
    "jprecheck/runner/Agent.java",
    "jprecheck/runner/Choices.java",
    "jprecheck/runner/ClassEditor.java",
    "jprecheck/runner/Clocks.java",
    "jprecheck/runner/Conductor.java",
    "jprecheck/runner/Feed.java",
    "jprecheck/runner/Gates.java",
    "jprecheck/runner/GivenFeed.java",
    "jprecheck/runner/Hooks.java",
    "jprecheck/runner/Json.java",
    "jprecheck/runner/MethodCode.java",
    "jprecheck/runner/ProgramLoader.java",
    "jprecheck/runner/ProgramThreads.java",
    "jprecheck/runner/RandomFeed.java",
    "jprecheck/runner/Run.java",
    "jprecheck/runner/Runner.java",
    "jprecheck/runner/Signals.java",
    "jprecheck/runner/Turn.java"
];

/// A JDK tool such as `java`, from `JAVA_HOME` if it has one, else from `PATH`.
pub fn tool(name: &str) -> Command {
    let in_home = folder_from("JAVA_HOME").map(|home| home.join("bin").join(name));
    Command::new(in_home.filter(|path| path.is_file()).unwrap_or_else(|| name.into()))
}

fn folder_from(variable: &str) -> Option<PathBuf> {
    std::path::absolute(env::var_os(variable)?).ok()
}

/// The jar with `Verifier`, `ObjectFactory` and the runner, for Java 8 and later.
pub fn verifier_jar() -> Result<PathBuf, JvmError> {
    let mut hasher = DefaultHasher::new();
    (SOURCES, MANIFEST).hash(&mut hasher);
    let cache = cache_folder()?;
    let jar = cache.join(format!("runner-{:016x}.jar", hasher.finish()));
    if !jar.is_file() {
        let work = fs::create_dir_all(&cache).and_then(|()| Scratch::new(&cache, "partial-"));
        let work = work.map_err(|cause| JvmError::Cache { folder: cache, cause })?;
        let classes = compile(work.path())?;
        let fresh = work.path().join("runner.jar");
        pack(&classes, &fresh)?;
        // Another process may be doing the same; a rename never shows half a jar.
        fs::rename(fresh, &jar)?;
    }
    Ok(jar)
}

fn compile(work: &Path) -> Result<PathBuf, JvmError> {
    let classes = work.join("classes");
    fs::create_dir(&classes)?;
    let mut javac = tool("javac");
    // JDK 8 does not know `--release`.
    javac.args(["-J-XX:TieredStopAtLevel=1", "-source", "8", "-target", "8", "-nowarn"]);
    javac.args(["-proc:none", "-cp", "classes", "-d", "classes"]).current_dir(work);
    for (path, text) in SOURCES {
        let name = path.rsplit('/').next().unwrap_or(path);
        fs::write(work.join(name), text)?;
        javac.arg(name);
    }
    let finished = process::run(&mut javac, JAVAC_TIMEOUT)
        .map_err(|cause| JvmError::Start { tool: "javac", cause })?;
    if finished.exit.success() { Ok(classes) } else { Err(JvmError::failed("javac", &finished)) }
}

fn pack(classes: &Path, jar: &Path) -> io::Result<()> {
    let options = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    let mut writer = zip::ZipWriter::new(fs::File::create(jar)?);
    writer.start_file("META-INF/MANIFEST.MF", options)?;
    writer.write_all(MANIFEST.as_bytes())?;
    for entry in walkdir::WalkDir::new(classes) {
        let entry = entry?;
        if let (true, Ok(name)) = (entry.file_type().is_file(), entry.path().strip_prefix(classes))
        {
            writer.start_file(name.to_string_lossy(), options)?;
            writer.write_all(&fs::read(entry.path())?)?;
        }
    }
    writer.finish()?;
    Ok(())
}
