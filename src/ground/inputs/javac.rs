//! Compiles Java sources, many programs in one JVM.
//!
//! The result of a `Job` is an entry of the `cache`. Its key covers the compiler, the text of the
//! sources and every byte of the class path, so a hit is what compiling again would give.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use itertools::Itertools;

use super::paths::{files_under, has_extension};
use super::{Failure, SourceEncoding};
use crate::ground::cache::{self, Key};
use crate::ground::classes::{ClassPath, NEWEST_JDK};
use crate::ground::jvm::process::{self, Exit, Finished, Stream, Tail};
use crate::ground::signals::Scratch;

const BATCH_COMPILER: &str = include_str!("java/BatchCompiler.java");
const VERIFIER_PACKAGE: &str = "sv_benchmarks";
const VERIFIER_API: [(&str, &str); 2] = [
    ("Verifier.java", include_str!("java/Verifier.java")),
    ("ObjectFactory.java", include_str!("java/ObjectFactory.java")),
];
const CONTRACTS_PACKAGE: &str = "org.jprecheck";
const CONTRACTS_API: [(&str, &str); 2] = [
    ("Contract.java", include_str!("../../../contracts-api/org/jprecheck/Contract.java")),
    ("Verify.java", include_str!("../../../contracts-api/org/jprecheck/Verify.java")),
];
const JVM_OPTIONS: [&str; 3] = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-Xss64m"];
/// Stands for no deadline.
const FOREVER: Duration = Duration::from_secs(1 << 30);
/// Of what a compiler printed before it died.
const QUOTED_LINES: usize = 6;
const KEPT_BYTES: usize = 1 << 24;

pub struct Source {
    pub path: PathBuf,
    pub text: String,
}

/// One run of javac.
pub struct Job {
    sources: Vec<Source>,
    class_path: Vec<PathBuf>,
    /// A newer compiler compiles for this release, since its own class files may be unknown to us.
    release: u32,
    javac: PathBuf,
    output: PathBuf,
}

impl Job {
    pub fn new(
        mut sources: Vec<Source>,
        class_path: Vec<PathBuf>,
        release: Option<u32>,
    ) -> Result<Self, Failure> {
        supply(&mut sources, VERIFIER_PACKAGE, VERIFIER_API);
        supply(&mut sources, CONTRACTS_PACKAGE, CONTRACTS_API);
        let javac = find_javac(release).ok_or_else(|| {
            let file = sources.first().map_or(Path::new("javac"), |source| &source.path);
            Failure::in_file(file, "compiling needs a JDK: put javac on the PATH or set JAVA_HOME")
        })?;
        let release = release.unwrap_or(NEWEST_JDK);
        let mut key = compiler_key(&javac);
        key.add(release.to_le_bytes());
        for source in &sources {
            key.add(source.path.file_name().unwrap_or_default().as_encoded_bytes());
            key.add(&source.text);
        }
        for root in ClassPath::open(&class_path, &[], release)?.paths() {
            key.add("root");
            for file in files_under(root) {
                let file = file?;
                if file == root || has_extension(&file, "class") {
                    key.add(
                        file.strip_prefix(root).unwrap_or(&file).as_os_str().as_encoded_bytes(),
                    );
                    key.add_file(&file).map_err(|error| Failure::in_file(&file, error))?;
                }
            }
        }
        let entries = cache::entries().map_err(|error| Failure::BadInput(error.to_string()))?;
        Ok(Self { sources, class_path, release, javac, output: entries.join(key.finish()) })
    }

    /// `None` if there is no file. One that is named twice counts once.
    pub fn of_files(
        files: &[PathBuf],
        class_path: &[PathBuf],
        release: Option<u32>,
        encoding: SourceEncoding,
    ) -> Result<Option<Self>, Failure> {
        let sources: Vec<_> = (files.iter())
            .unique_by(|path| path.canonicalize().unwrap_or_else(|_| path.to_path_buf()))
            .map(|path| encoding.read(path).map(|text| Source { path: path.clone(), text }))
            .try_collect()?;
        (!sources.is_empty()).then(|| Self::new(sources, class_path.to_vec(), release)).transpose()
    }

    /// Where the classes are once the job is compiled.
    pub fn output(&self) -> &Path {
        &self.output
    }

    /// The form that `BatchCompiler` reads.
    fn write(&self, scratch: &Path, out: &mut impl Write) -> io::Result<()> {
        let class_path = ClassPath::open(&self.class_path, &[], self.release)
            .and_then(|it| it.for_jdk_tools(&scratch.with_extension("jars")))
            .map_err(io::Error::other)?;
        let mut field = |text: &str| {
            out.write_all(&(text.len() as u32).to_be_bytes())?;
            out.write_all(text.as_bytes())
        };
        field(&scratch.to_string_lossy())?;
        field(&self.release.to_string())?;
        field(&class_path.len().to_string())?;
        class_path.iter().try_for_each(|entry| field(&entry.to_string_lossy()))?;
        field(&self.sources.len().to_string())?;
        self.sources.iter().try_for_each(|source| {
            field(&source.path.to_string_lossy())?;
            field(&source.text)
        })
    }
}

/// Adds the files of one of our packages, where the sources use it and do not bring their own.
fn supply(sources: &mut Vec<Source>, package: &str, files: [(&str, &str); 2]) {
    let in_play = |source: &Source| source.text.contains(package);
    let declares = |source: &Source, name: &str| {
        let is_package = |line: &str| line.contains("package ") && line.contains(package);
        source.path.ends_with(name) && source.text.lines().any(is_package)
    };
    if sources.iter().any(in_play) {
        for (name, text) in files {
            if !sources.iter().any(|source| declares(source, name)) {
                sources.push(Source { path: name.into(), text: text.to_owned() });
            }
        }
    }
}

fn compiler_key(javac: &Path) -> Key {
    let mut key = Key::default();
    key.add(BATCH_COMPILER);
    key.add(javac.as_os_str().as_encoded_bytes());
    // This file names the JDK's exact build.
    key.add(fs::read(javac.with_file_name("../release")).unwrap_or_default());
    key.add(format!("{:?}", javac.metadata().and_then(|it| it.modified()).ok()));
    key
}

/// Whether a line of the compiler's messages says that an imported package is nowhere.
pub fn is_missing_package(line: &str) -> bool {
    line.contains("does not compile: package ") && line.ends_with(" does not exist")
}

/// The feature version of the JDK at `home`, from its `release` file.
fn version_of(home: &Path) -> Option<u32> {
    let text = fs::read_to_string(home.join("release")).ok()?;
    let version = text.lines().find_map(|line| line.strip_prefix("JAVA_VERSION=\""))?;
    version.trim_start_matches("1.").split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

/// The installed JDK, or where that is older than `release`, the oldest in `JPRECHECK_JDKS` that is not.
pub fn find_jdk(release: Option<u32>) -> Option<(PathBuf, Option<u32>)> {
    let folders = |variable| {
        std::env::var_os(variable).map_or(Vec::new(), |list| std::env::split_paths(&list).collect())
    };
    let describe = |bin: PathBuf| {
        let javac = bin.join("javac").canonicalize().ok()?;
        let home = javac.parent()?.parent()?.to_owned();
        let version = version_of(&home);
        Some((home, version))
    };
    let bins = |variable| folders(variable).into_iter().map(|home| home.join("bin"));
    let installed = bins("JAVA_HOME").chain(folders("PATH")).find_map(describe);
    if installed.as_ref().is_some_and(|(_, version)| *version >= release) {
        return installed;
    }
    let others = bins("JPRECHECK_JDKS").filter_map(describe);
    others.filter(|(_, version)| *version >= release).min_by_key(|jdk| jdk.1).or(installed)
}

fn find_javac(release: Option<u32>) -> Option<PathBuf> {
    find_jdk(release).map(|(home, _)| home.join("bin/javac"))
}

/// Returns the folder of the job's classes.
pub fn compile(job: &Job, deadline: Instant) -> Result<PathBuf, Failure> {
    let failure = compile_all(&[job], Some(deadline), &|| {})?.into_values().next();
    failure.map_or_else(|| Ok(job.output.clone()), Err)
}

/// Compiles what the cache lacks, and returns what does not compile, by `Job::output`.
pub fn compile_all(
    jobs: &[&Job],
    deadline: Option<Instant>,
    on_compiled: &dyn Fn(),
) -> Result<BTreeMap<PathBuf, Failure>, Failure> {
    let deadline = deadline.unwrap_or_else(|| Instant::now() + FOREVER);
    let mut missing: Vec<&Job> =
        jobs.iter().copied().filter(|job| !cache::is_intact(&job.output)).collect();
    missing.sort_by_key(|job| (&job.javac, &job.output));
    missing.dedup_by_key(|job| &job.output);
    let mut failures = BTreeMap::new();
    for batch in missing.chunk_by(|a, b| a.javac == b.javac) {
        run_batch(batch, deadline, on_compiled, &mut failures).map_err(|error| {
            match error.kind() {
                io::ErrorKind::TimedOut => {
                    Failure::Limit("the time limit expired while compiling".into())
                }
                _ => {
                    let source = batch[0].sources.first().map_or(&batch[0].javac, |it| &it.path);
                    let javac = batch[0].javac.display();
                    Failure::in_file(source, format!("cannot compile it with {javac}: {error}"))
                }
            }
        })?;
    }
    Ok(failures)
}

fn remaining(deadline: Instant) -> Duration {
    deadline.saturating_duration_since(Instant::now())
}

fn died(exit: Exit, output: &str) -> io::Error {
    if exit == Exit::TimedOut {
        return io::ErrorKind::TimedOut.into();
    }
    let output = output.trim().lines().take(QUOTED_LINES).join("\n");
    io::Error::other(format!("the compiler died ({exit})\n{output}").trim_end().to_owned())
}

/// The entry of the cache that holds `BatchCompiler`.
fn batch_compiler(javac: &Path, scratch: &Path, deadline: Instant) -> io::Result<PathBuf> {
    let entry = scratch.with_file_name(compiler_key(javac).finish());
    if !cache::is_intact(&entry) {
        let [source, classes] = ["BatchCompiler.java", "tool"].map(|it| scratch.join(it));
        fs::write(&source, BATCH_COMPILER)?;
        fs::create_dir(&classes)?;
        let mut command = Command::new(javac);
        command.args(JVM_OPTIONS.map(|option| format!("-J{option}"))).arg("-proc:none");
        command.arg("-cp").arg(&classes).arg("-d").arg(&classes).arg(&source);
        let Finished { exit, stdout, stderr } = process::run(&mut command, remaining(deadline))?;
        if !exit.success() {
            return Err(died(exit, &(stdout + &stderr)));
        }
        cache::publish(&classes, &entry)?;
    }
    Ok(entry)
}

fn run_batch(
    jobs: &[&Job],
    deadline: Instant,
    on_compiled: &dyn Fn(),
    failures: &mut BTreeMap<PathBuf, Failure>,
) -> io::Result<()> {
    let scratch = Scratch::new(&cache::entries()?, "partial-")?;
    let tool = batch_compiler(&jobs[0].javac, scratch.path(), deadline)?;
    let list = scratch.path().join("jobs");
    let folder_of = |index: usize| scratch.path().join(index.to_string());
    let mut out = BufWriter::new(File::create(&list)?);
    jobs.iter().enumerate().try_for_each(|(index, job)| job.write(&folder_of(index), &mut out))?;
    out.flush()?;

    let mut command = Command::new(jobs[0].javac.with_file_name("java"));
    command.args(JVM_OPTIONS).arg("-cp").arg(tool).arg("BatchCompiler").arg(list);
    // Without a UTF-8 locale the JVM cannot open a path with an accent.
    command.env("LC_ALL", "C.UTF-8");
    let (mut stdout, mut stderr) = (Tail::new(KEPT_BYTES), Tail::new(KEPT_BYTES));
    let exit = process::watch(&mut command, remaining(deadline), |stream, chunk| match stream {
        Stream::Stderr => stderr.push(chunk),
        Stream::Stdout => {
            stdout.push(chunk);
            chunk.iter().filter(|&&byte| byte == b'\n').for_each(|_| on_compiled());
        }
    })?;
    let (mut left, mut complaint) = (jobs.len(), String::new());
    for line in stdout.text().split_inclusive('\n') {
        let index = line.strip_suffix('\n').and_then(|number| number.parse().ok());
        let Some(index) = index.filter(|&index| index < jobs.len()) else {
            // A JVM that cannot start says why on its standard output.
            complaint += line;
            continue;
        };
        let (job, classes) = (jobs[index], folder_of(index));
        let errors = classes.with_extension("errors");
        if errors.exists() {
            failures.insert(job.output.clone(), Failure::BadInput(fs::read_to_string(errors)?));
        } else {
            cache::publish(&classes, &job.output)?;
        }
        left -= 1;
    }
    if left == 0 { Ok(()) } else { Err(died(exit, &(complaint + &stderr.text()))) }
}
