//! Runs programs on a real JVM with our own `Verifier`, and reports what they draw and throw.
//!
//! One JVM performs many runs, each in a fresh class loader. Its working folder is a scratch
//! folder, but it is no sandbox.

mod literals;
mod outcome;
pub mod process;
mod reported;
mod request;
mod support;
#[cfg(test)]
mod tests;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, io};

use serde_json::Value;

pub use self::literals::{java_literal, string_literal};
pub use self::outcome::{Draw, Ending, Frame, Outcome, Thrown};
use self::process::{Exit, Finished};
pub use self::reported::ReportedViolation;
use self::request::units;
pub use self::support::{cache_folder, tool, verifier_jar};
use crate::ground::signals::Scratch;
pub use crate::ground::surroundings::Surroundings;
use crate::ground::verdicts::{Input, Property};

const JVM_OPTIONS: [&str; 6] = [
    "-Xmx512m",
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    "-XX:-UsePerfData",
    "-XX:-OmitStackTraceInFastThrow",
    "-Djava.awt.headless=true",
];

#[derive(Debug, thiserror::Error)]
pub enum JvmError {
    #[error("cannot start {tool}: {cause}; install a JDK, or set JAVA_HOME")]
    Start { tool: &'static str, cause: io::Error },
    #[error("{tool} failed ({exit}): {stderr}")]
    Failed { tool: &'static str, exit: Exit, stderr: String },
    #[error("cannot write to {}: {cause}; set XDG_CACHE_HOME", folder.display())]
    Cache { folder: PathBuf, cause: io::Error },
    #[error("cannot prepare a run on the JVM: {0}")]
    Io(#[from] io::Error),
}

impl JvmError {
    fn failed(tool: &'static str, finished: &Finished) -> Self {
        Self::Failed { tool, exit: finished.exit, stderr: finished.stderr.trim().to_owned() }
    }
}

/// Where a run's `args` and `nondet*` values come from.
#[derive(Clone, Debug, PartialEq)]
pub enum Feed {
    /// These values, then zeros and empty strings.
    Given { args: Vec<Vec<u16>>, inputs: Vec<Input> },
    /// No arguments, zeros, `false` and the string "fixed".
    RoundZero,
    /// Small, boundary and random values.
    Random { seed: u64 },
    /// Any other feed has an empty standard input, and the real clock and environment.
    Within(Box<Surroundings>, Box<Feed>),
}

impl Feed {
    pub fn within(self, surroundings: &Surroundings) -> Self {
        if surroundings.is_empty() {
            self
        } else {
            Self::Within(surroundings.clone().into(), self.into())
        }
    }

    fn surroundings(&self) -> Surroundings {
        if let Self::Within(surroundings, _) = self {
            (**surroundings).clone()
        } else {
            Surroundings::default()
        }
    }

    /// Reads values as reports write them. A leading array is `args`.
    pub fn from_json(values: &[Value]) -> Self {
        let (args, values) = match values {
            [Value::Array(args), rest @ ..] => (args.as_slice(), rest),
            _ => (&[][..], values),
        };
        // The call that draws a value decides its type, so text serves for all.
        let text = |value: &Value| value.as_str().map_or_else(|| units(&value.to_string()), units);
        let inputs = values.iter().map(|value| Input::String(text(value))).collect();
        Self::Given { args: args.iter().map(text).collect(), inputs }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub feed: Feed,
    pub assertions_enabled: bool,
}

/// A program and the runs wanted of it.
#[derive(Clone, Debug)]
pub struct Job {
    pub class_path: Vec<PathBuf>,
    /// A binary or an internal name.
    pub entry_class: String,
    pub entry_method: String,
    pub runs: Vec<Run>,
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub per_run: Duration,
    pub total: Duration,
    /// No run follows one that violates this property.
    pub stop_at: Option<Property>,
}

/// Performs the runs in order, and returns the outcomes job by job. A limit cuts the lists short.
pub fn run(jobs: &[Job], limits: &Limits) -> Result<Vec<Vec<Outcome>>, JvmError> {
    let runs: Vec<_> =
        jobs.iter().flat_map(|job| job.runs.iter().map(move |run| (job, run))).collect();
    let jar = verifier_jar()?;
    let start = Instant::now();
    let mut outcomes: Vec<Outcome> = Vec::new();
    while outcomes.len() < runs.len() {
        let time_left = limits.total.saturating_sub(start.elapsed());
        let (seen, exit) = launch(&jar, &runs[outcomes.len()..], limits, time_left)?;
        let violated = |property| seen.iter().any(|outcome| outcome.violation(property).is_some());
        let is_over = limits.stop_at.is_some_and(violated) || !matches!(exit, Exit::Status(_));
        outcomes.extend(seen);
        if is_over {
            break;
        }
    }
    let mut outcomes = outcomes.into_iter();
    Ok(jobs.iter().map(|job| outcomes.by_ref().take(job.runs.len()).collect()).collect())
}

/// Starts one JVM, which performs at least the first run unless its time is up.
fn launch(
    jar: &Path,
    runs: &[(&Job, &Run)],
    limits: &Limits,
    time_left: Duration,
) -> Result<(Vec<Outcome>, Exit), JvmError> {
    let scratch = Scratch::new(&std::env::temp_dir(), "jprecheck-run-")?;
    let [request, log, work] = ["request", "log", "work"].map(|name| scratch.path().join(name));
    // These are fixed when a JVM starts, so it performs only the runs that agree on them.
    let fixed = |(_, run): &(&Job, &Run)| {
        let Surroundings { environment, properties, files, .. } = run.feed.surroundings();
        (environment, properties, files)
    };
    let first @ (environment, properties, files) = &fixed(&runs[0]);
    let alike = runs.iter().take_while(|run| fixed(run) == *first).count();
    fs::write(&request, request::encode(&runs[..alike], limits)?)?;
    fs::create_dir(&work)?;
    for (name, content) in files.iter().filter(|_| runs[0].1.feed.surroundings().can_be_supplied())
    {
        // Under a name that no file can have, the program finds none.
        let file = work.join(name);
        let _ =
            fs::create_dir_all(file.parent().filter(|it| it.starts_with(&work)).unwrap_or(&work))
                .and_then(|()| fs::write(file, content));
    }
    let option = |name: &str, path: &Path| OsString::from_iter([name.as_ref(), path.as_os_str()]);
    let mut java = tool("java");
    // On the boot class path, our Verifier hides the program's, and the JDK's errors see the hook.
    java.args(JVM_OPTIONS).arg(option("-Xbootclasspath/a:", jar)).arg(option("-javaagent:", jar));
    java.args(
        properties.iter().filter_map(|(key, value)| Some(format!("-D{key}={}", value.as_ref()?))),
    );
    for (name, value) in environment {
        match value {
            Some(value) => java.env(name, value),
            None => java.env_remove(name),
        };
    }
    java.arg(option("-Djava.io.tmpdir=", &work))
        .arg("jprecheck.runner.Runner")
        .args([&request, &log]);
    java.current_dir(&work).env_remove("CLASSPATH");
    // Without a UTF-8 locale the JVM cannot open a path with an accent.
    java.env("LC_ALL", "C.UTF-8");
    let finished = process::run(&mut java, time_left)
        .map_err(|cause| JvmError::Start { tool: "java", cause })?;
    let mut outcomes = read_log(&fs::read(&log).unwrap_or_default());
    match (outcomes.last_mut(), finished.exit) {
        (None, Exit::Status(_)) => return Err(JvmError::failed("java", &finished)),
        (Some(last), Exit::TimedOut | Exit::Interrupted) if last.ending == Ending::Exited => {
            last.ending = Ending::TimedOut;
        }
        _ => {}
    }
    Ok((outcomes, finished.exit))
}

/// The last complete line of each run counts.
fn read_log(log: &[u8]) -> Vec<Outcome> {
    let mut outcomes = Vec::new();
    for line in String::from_utf8_lossy(log).lines() {
        let Some((number, json)) = line.split_once(' ') else { continue };
        if let (Ok(number), Ok(outcome)) = (number.parse(), serde_json::from_str(json)) {
            outcomes.truncate(number);
            outcomes.push(outcome);
        }
    }
    outcomes
}
