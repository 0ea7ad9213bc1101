//! Compiles Java sources into a cache that is keyed by content, many programs in one JVM.
//!
//! A job's classes appear under their final name by one rename, so any number of processes may
//! share the cache, and a folder that exists is complete.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant, UNIX_EPOCH};

use sha2::{Digest, Sha256};
use wait_timeout::ChildExt;

use super::Failure;
use super::paths::files_under;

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
const FOREVER: Duration = Duration::from_secs(1 << 30);

pub struct Source {
    pub path: PathBuf,
    pub text: String,
}

/// One run of javac.
pub struct Job {
    sources: Vec<Source>,
    class_path: Vec<PathBuf>,
    release: Option<u32>,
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
        let mut key = Key::of_compiler(&javac);
        key.add(format!("{release:?}"));
        for source in &sources {
            key.add(source.path.file_name().unwrap_or_default().as_encoded_bytes());
            key.add(&source.text);
        }
        for file in class_path.iter().flat_map(|entry| files_under(entry)) {
            key.add_stamp(&file?);
        }
        Ok(Self { sources, class_path, release, javac, output: key.folder() })
    }

    /// Where the classes are once the job is compiled.
    pub fn output(&self) -> &Path {
        &self.output
    }

    /// The form that `BatchCompiler` reads.
    fn write(&self, scratch: &Path, out: &mut impl Write) -> io::Result<()> {
        let mut field = |text: &str| {
            out.write_all(&(text.len() as u32).to_be_bytes())?;
            out.write_all(text.as_bytes())
        };
        field(&scratch.to_string_lossy())?;
        field(&self.release.unwrap_or(0).to_string())?;
        field(&self.class_path.len().to_string())?;
        self.class_path.iter().try_for_each(|entry| field(&entry.to_string_lossy()))?;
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

struct Key(Sha256);

impl Key {
    fn of_compiler(javac: &Path) -> Self {
        let mut key = Self(Sha256::new());
        key.add(BATCH_COMPILER);
        key.add_stamp(javac);
        key
    }

    fn add(&mut self, bytes: impl AsRef<[u8]>) {
        self.0.update(bytes.as_ref().len().to_le_bytes());
        self.0.update(bytes);
    }

    /// Libraries are large and rarely change, so their size and date stand for their content.
    fn add_stamp(&mut self, file: &Path) {
        self.add(std::path::absolute(file).unwrap_or_default().as_os_str().as_encoded_bytes());
        let stamp = file.metadata().ok().map(|metadata| {
            (
                metadata.len(),
                metadata.modified().ok().and_then(|at| at.duration_since(UNIX_EPOCH).ok()),
            )
        });
        self.add(format!("{stamp:?}"));
    }

    fn folder(self) -> PathBuf {
        cache_folder().join(hex::encode(&self.0.finalize()[..16]))
    }
}

fn cache_folder() -> PathBuf {
    crate::ground::jvm::cache_folder().unwrap_or_else(|_| ".jprecheck-cache".into()).join("classes")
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
    let mut missing: Vec<&Job> = jobs.iter().copied().filter(|job| !job.output.exists()).collect();
    missing.sort_by_key(|job| (&job.javac, &job.output));
    missing.dedup_by_key(|job| &job.output);
    let mut failures = BTreeMap::new();
    for batch in missing.chunk_by(|a, b| a.javac == b.javac) {
        run_batch(batch, deadline, on_compiled, &mut failures).map_err(|error| {
            match error.kind() {
                io::ErrorKind::TimedOut => {
                    Failure::Limit("the time limit expired while compiling".into())
                }
                _ => Failure::in_file(
                    &cache_folder(),
                    format!("cannot compile into the cache: {error}"),
                ),
            }
        })?;
    }
    Ok(failures)
}

/// Ends its process when dropped.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn remaining(deadline: Instant) -> Duration {
    deadline.saturating_duration_since(Instant::now())
}

fn publish(classes: &Path, target: &Path) -> io::Result<()> {
    // Another process may have been faster, with the same result.
    fs::rename(classes, target).or_else(|error| if target.exists() { Ok(()) } else { Err(error) })
}

fn crashed(log: &Path) -> io::Error {
    io::Error::other(format!(
        "the JDK failed: {}",
        fs::read_to_string(log).unwrap_or_default().trim()
    ))
}

fn batch_compiler(javac: &Path, scratch: &Path, deadline: Instant) -> io::Result<PathBuf> {
    let target = Key::of_compiler(javac).folder();
    if !target.exists() {
        let [source, classes, log] =
            ["BatchCompiler.java", "tool", "log"].map(|it| scratch.join(it));
        fs::write(&source, BATCH_COMPILER)?;
        fs::create_dir(&classes)?;
        let mut command = Command::new(javac);
        command.args(JVM_OPTIONS.map(|option| format!("-J{option}"))).arg("-proc:none");
        command.arg("-cp").arg(&classes).arg("-d").arg(&classes).arg(&source);
        let mut javac = Running(command.stdout(Stdio::null()).stderr(File::create(&log)?).spawn()?);
        if !javac.0.wait_timeout(remaining(deadline))?.ok_or(io::ErrorKind::TimedOut)?.success() {
            return Err(crashed(&log));
        }
        publish(&classes, &target)?;
    }
    Ok(target)
}

fn run_batch(
    jobs: &[&Job],
    deadline: Instant,
    on_compiled: &dyn Fn(),
    failures: &mut BTreeMap<PathBuf, Failure>,
) -> io::Result<()> {
    fs::create_dir_all(cache_folder())?;
    let scratch = tempfile::Builder::new().prefix("partial-").tempdir_in(cache_folder())?;
    let tool = batch_compiler(&jobs[0].javac, scratch.path(), deadline)?;
    let [list, log] = ["jobs", "log"].map(|name| scratch.path().join(name));
    let folder_of = |index: usize| scratch.path().join(index.to_string());
    let mut out = BufWriter::new(File::create(&list)?);
    jobs.iter().enumerate().try_for_each(|(index, job)| job.write(&folder_of(index), &mut out))?;
    out.flush()?;

    let mut command = Command::new(jobs[0].javac.with_file_name("java"));
    command.args(JVM_OPTIONS).arg("-cp").arg(tool).arg("BatchCompiler");
    // Without a UTF-8 locale the JVM cannot open a path with an accent.
    command.env("LC_ALL", "C.UTF-8");
    command.stdin(File::open(&list)?).stdout(Stdio::piped()).stderr(File::create(&log)?);
    let mut jvm = Running(command.spawn()?);
    let lines = BufReader::new(jvm.0.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?).lines();
    let (sender, finished) = mpsc::channel();
    std::thread::Builder::new().spawn(move || {
        let mut indices = lines.map_while(Result::ok).filter_map(|line| line.parse::<usize>().ok());
        indices.try_for_each(|index| sender.send(index))
    })?;
    for _ in jobs {
        let index = finished.recv_timeout(remaining(deadline)).map_err(|error| match error {
            RecvTimeoutError::Timeout => io::ErrorKind::TimedOut.into(),
            RecvTimeoutError::Disconnected => crashed(&log),
        })?;
        let (job, classes) = (jobs.get(index).ok_or_else(|| crashed(&log))?, folder_of(index));
        let errors = classes.with_extension("errors");
        if errors.exists() {
            failures.insert(job.output.clone(), Failure::BadInput(fs::read_to_string(errors)?));
        } else {
            publish(&classes, &job.output)?;
        }
        on_compiled();
    }
    Ok(())
}
