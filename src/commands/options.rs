//! The arguments of each command, and their help.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::config::Applied;
use clap::{Arg, Args, Parser, Subcommand};

use crate::ground::inputs::{Request, SourceEncoding, Subject};
use crate::program::ProgramSpec;
use crate::reports::Format;
use crate::reports::findings::{CheckMode, Policy};

const EXAMPLES: &str = "\
Examples:
  jprecheck check Main.java
  jprecheck check .    # in a Maven or Gradle project
  jprecheck check app.jar 'lib/*' --source-path src/main/java
  jprecheck check classes --entry com.example.App --format sarif > report.sarif
  jprecheck check task.yml --property valid-assert --replay
  jprecheck check Main.java --explain Main.java:12

Exit status: 0 when no check has severity `error` (by default: all is proven), 1 when one has,
2 for bad usage or input.";

const SCORE_EXAMPLES: &str = "\
Examples:
  jprecheck score sv-benchmarks/java --labels labels.tsv --jsonl results.jsonl
  jprecheck score ReachSafety-Java.set --no-solver --format html > score.html

Exit status: 0 when no answer is wrong, 1 when one is, 2 for bad usage or input.";

/// The options of `check` on which no score depends.
const NOT_FOR_SCORE: [&str; 6] = [
    "enable_assertions",
    "check_mode",
    "all_checks",
    "stop_at_violation",
    "explain",
    "source_path",
];

/// Proves that no RuntimeException escapes a JVM program and that no assert fails
#[derive(Parser)]
#[command(name = "jprecheck", version, after_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Prove a program, or show what keeps it from being proven
    #[command(after_help = EXAMPLES)]
    Check(CheckArguments),
    /// Say what each public method of a library can throw, with a call that shows it
    #[command(after_help = super::throws::EXAMPLES)]
    Throws(super::throws::ThrowsArguments),
    /// Verify each method marked @Verify against its contract
    #[command(after_help = "Example:\n  jprecheck contracts src/main/java --timeout 60")]
    #[command(mut_args = hiding(&["entry", "property", "replay", "explain", "enable_assertions"]))]
    Contracts(ContractsArguments),
    /// Analyse BenchExec tasks and compare the answers with the expected ones
    #[command(after_help = SCORE_EXAMPLES, mut_args = hiding(&NOT_FOR_SCORE))]
    Score(ScoreArguments),
    /// Run a program on a JVM with the inputs of a counterexample
    #[command(after_help = "Example:\n  jprecheck replay Main.java --inputs '[3, true, \"NaN\"]'")]
    Replay(ReplayArguments),
    /// Print what the analysis believes of a library method
    Model(super::model::ModelArguments),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct CheckArguments {
    /// Java files or folders, Maven or Gradle projects, class folders, jars, wars, jmod files,
    /// class paths (a:b, lib/*), a task .yml, or @FILE for the arguments in a file
    #[arg(required = true, value_name = "INPUT")]
    pub inputs: Vec<PathBuf>,
    /// Dependencies, which follow the inputs on the class path: jars, class folders, a:b or 'lib/*'
    #[arg(long, value_name = "PATH")]
    pub class_path: Vec<PathBuf>,
    /// Start from each main method and each JUnit test in the inputs
    #[arg(long, overrides_with = "entry")]
    pub all_entries: bool,
    #[command(flatten)]
    pub options: CheckOptions,
    #[command(flatten)]
    pub build: BuildOptions,
    #[command(flatten)]
    pub config: ConfigOptions,
}

#[derive(Args)]
pub struct ContractsArguments {
    /// The classes or sources, as for `check`
    #[arg(required = true, value_name = "INPUT")]
    pub inputs: Vec<PathBuf>,
    #[command(flatten)]
    pub options: CheckOptions,
    #[command(flatten)]
    pub config: ConfigOptions,
}

#[derive(Args)]
pub struct ScoreArguments {
    /// Folders of tasks, .set files or task .yml files
    #[arg(required = true, value_name = "TASKS")]
    pub inputs: Vec<PathBuf>,
    /// Expected verdicts that override the tasks' own (columns: task, property, expected)
    #[arg(long, value_name = "FILE.tsv")]
    pub labels: Option<PathBuf>,
    /// Write each answer to this file, one JSON object a line
    #[arg(long, value_name = "FILE")]
    pub jsonl: Option<PathBuf>,
    /// How many tasks run at once [default: one per core]
    #[arg(long, value_name = "COUNT")]
    pub jobs: Option<std::num::NonZeroUsize>,
    #[command(flatten)]
    pub options: CheckOptions,
}

#[derive(Args)]
pub struct ReplayArguments {
    /// The program, as for `check`
    #[arg(required = true, value_name = "INPUT")]
    pub program: Vec<PathBuf>,
    /// What the nondet calls return, in order. A leading nested array is the entry's args
    #[arg(long, value_name = "JSON", default_value = "[]")]
    pub inputs: String,
    /// A violation's stdin, environment, properties, choices and files, as one object
    #[arg(long, value_name = "JSON", default_value = "{}")]
    pub surroundings: String,
    /// As for `check`
    #[arg(long, value_name = "CLASS[.METHOD]")]
    pub entry: Option<String>,
    /// As for `check`
    #[arg(long, value_name = "FOLDER")]
    pub source_path: Vec<PathBuf>,
    /// As for `check`
    #[arg(long, value_name = "NAME")]
    pub encoding: Option<SourceEncoding>,
    /// Run without -ea
    #[arg(long)]
    pub disable_assertions: bool,
    /// End the run after this long
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    pub timeout: Duration,
}

#[derive(Args, Clone)]
pub struct CheckOptions {
    /// exception_free, assertion_free, their SV-COMP names, or a property file [default: both]
    #[arg(long, value_name = "NAME|FILE.prp")]
    pub property: Vec<PathBuf>,
    /// A main class, a static method, or a JUnit test or test class [default: the property file's
    /// entry, else the one main that the inputs point to]
    #[arg(long, value_name = "CLASS[.METHOD]")]
    pub entry: Option<String>,
    /// Prove exception_free for runs with -ea only
    #[arg(long)]
    pub enable_assertions: bool,
    /// Prove for this JDK only (8 to 27), and compile sources for it
    #[arg(long, value_name = "VERSION", value_parser = jdk)]
    pub jdk: Option<u32>,
    /// Stop after this long, and print what is proven by then
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    pub timeout: Duration,
    /// Give up when the analysis holds this much memory
    #[arg(long, value_name = "MIB", default_value_t = 4096)]
    pub memory_limit: u64,
    /// The form of the result on standard output
    #[arg(long, value_enum, default_value_t)]
    pub format: Format,
    /// Do not use Z3
    #[arg(long)]
    pub no_solver: bool,
    /// What counts as an error
    #[arg(long, value_enum, value_name = "MODE", default_value_t)]
    pub check_mode: CheckMode,
    /// List every check, passing ones too
    #[arg(long)]
    pub all_checks: bool,
    /// Stop work on a property once it is known to be violated
    #[arg(long)]
    pub stop_at_violation: bool,
    /// Confirm violations on a real JVM. This runs the program
    #[arg(long)]
    pub replay: bool,
    /// A file of model lines, which say what library methods do
    #[arg(long, value_name = "FILE")]
    pub model: Vec<PathBuf>,
    /// Take this code to throw no RuntimeException, fail no assertion and return no null, and do
    /// not analyse it: a jar, 'a.b.*', a class or Class.method
    #[arg(long, value_name = "PATTERN", value_parser = pattern)]
    pub trust: Vec<String>,
    /// Print the facts known at a source line
    #[arg(long, value_name = "FILE:LINE", value_parser = source_line)]
    pub explain: Option<(String, u32)>,
    /// Where the sources of class files are, for excerpts. Newer ones are compiled
    #[arg(long, value_name = "FOLDER")]
    pub source_path: Vec<PathBuf>,
    /// The encoding of Java sources [default: UTF-8]
    #[arg(long, value_name = "NAME")]
    pub encoding: Option<SourceEncoding>,
}

/// For every command whose findings a team works through.
#[derive(Args, Clone)]
#[command(next_help_heading = "In a build")]
pub struct BuildOptions {
    /// List only what is in this code: a jar, 'a.b.*', a class or Class.method
    #[arg(long, value_name = "PATTERN", value_parser = pattern)]
    pub only: Vec<String>,
    /// Let only findings that are not in this file count for the exit status
    #[arg(long, value_name = "FILE")]
    pub baseline: Option<PathBuf>,
    /// Record the findings of this run in this file, as the baseline
    #[arg(long, value_name = "FILE")]
    pub write_baseline: Option<PathBuf>,
    /// Write the result to this file too: a .sarif, .html, .json or .txt
    #[arg(long, value_name = "FILE")]
    pub report: Vec<PathBuf>,
}

#[derive(Args, Clone)]
#[command(next_help_heading = "In a build")]
pub struct ConfigOptions {
    /// Take options from this file [default: jprecheck.toml, if the working folder has one]
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// Read no jprecheck.toml
    #[arg(long, conflicts_with = "config")]
    pub no_config: bool,
    /// What the file has set. A report must say so.
    #[arg(skip)]
    pub applied: Applied,
}

impl Command {
    pub fn config(&mut self) -> Option<&mut ConfigOptions> {
        match self {
            Self::Check(arguments) => Some(&mut arguments.config),
            Self::Contracts(arguments) => Some(&mut arguments.config),
            Self::Throws(arguments) => Some(&mut arguments.config),
            _ => None,
        }
    }
}

/// Keeps shared options that mean nothing to a command out of its help and of `jprecheck.toml`.
pub fn hiding(names: &'static [&str]) -> impl FnMut(Arg) -> Arg {
    |option| if names.contains(&option.get_id().as_str()) { option.hide(true) } else { option }
}

impl CheckOptions {
    pub fn request(&self, inputs: Vec<PathBuf>) -> Request {
        Request {
            inputs,
            properties: self.property.clone(),
            entry: self.entry.clone(),
            jdk: self.jdk,
            source_path: self.source_path.clone(),
            encoding: self.encoding.unwrap_or_default(),
        }
    }

    /// What to load for one choice of classes from multi-release jars. It has no entry yet.
    pub fn spec(&self, subject: &Subject, release: u32) -> ProgramSpec {
        let (models, trust) = (self.model.clone(), self.trust.clone());
        ProgramSpec { jdk: self.jdk, release, models, trust, ..ProgramSpec::of(subject) }
    }

    pub fn policy(&self) -> Policy {
        Policy { mode: self.check_mode, all_checks: self.all_checks }
    }
}

fn jdk(text: &str) -> Result<u32, &'static str> {
    let version = text.strip_prefix("1.").unwrap_or(text).parse().ok();
    version.filter(|version| (8..=27).contains(version)).ok_or("expected a version from 8 to 27")
}

fn pattern(text: &str) -> Result<String, &'static str> {
    let is_jar = text.ends_with(".jar") && Path::new(text).is_file();
    let is_name = |name: &str| !name.is_empty() && !name.contains(['*', '(', ' ', ',', ':', '#']);
    if is_jar || text.strip_suffix(".*").unwrap_or(text).split('.').all(is_name) {
        Ok(text.to_owned())
    } else {
        Err("expected one existing jar, a package as 'a.b.*', a class, or Class.method")
    }
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    // Clocks overflow on much more than this, which is decades.
    const LONGEST: f64 = 1e9;
    let seconds = text.parse::<f64>().ok().filter(|&seconds| seconds > 0.0);
    seconds.map(|it| Duration::from_secs_f64(it.min(LONGEST))).ok_or("expected a positive number")
}

fn source_line(text: &str) -> Result<(String, u32), &'static str> {
    let parsed = text
        .rsplit_once(':')
        .and_then(|(path, line)| Some((path.rsplit('/').next()?.to_owned(), line.parse().ok()?)));
    parsed.ok_or("expected a file and a line, such as Main.java:12")
}
