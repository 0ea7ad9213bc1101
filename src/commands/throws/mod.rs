//! `jprecheck throws`: from a library's inputs, through one answer for each choice of classes from
//! multi-release jars, to a report.

mod replay;

use std::path::PathBuf;
use std::time::Instant;

use clap::Args;
use itertools::Itertools;

use super::Output;
use super::options::{BuildOptions, CheckOptions, ConfigOptions};
use super::supervisor::{Limits, Progress, hold_threads_on_fatal_signals, stack_bytes, supervise};
use crate::ground::classes::ClassPath;
use crate::ground::inputs::{Failure, Subject};
use crate::linking::NOT_ON_CLASS_PATH;
use crate::program::api::OwnClasses;
use crate::questions::throws::{self, Question};
use crate::reports::counted;
use crate::reports::throws::{Report, junit};

pub const EXAMPLES: &str = "\
Examples:
  jprecheck throws lib.jar
  jprecheck throws . --format html > throws.html    # in a Maven or Gradle project
  jprecheck throws lib.jar --class-path 'deps/*' --only 'com.example.text.*'
  jprecheck throws src/main/java --emit-tests src/test/java

Exit status: 0 when no call shows an accident, 1 when one does, 2 for bad usage or input.";

/// The options of `check` that mean nothing for a library.
const MISFITS: [&str; 5] = ["property", "entry", "explain", "check_mode", "stop_at_violation"];
/// The part of the time limit that is kept back for `--replay`.
const REPLAY_SHARE: f32 = 0.35;
/// Should the work overrun its time by up to this part, a late report is better than none.
const OVERRUN_SHARE: f32 = 0.1;

#[derive(Args)]
#[command(mut_args = for_libraries)]
pub struct ThrowsArguments {
    /// Jars, class folders, Java files or folders, Maven or Gradle projects, or @FILE for the
    /// arguments in a file
    #[arg(required = true, value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    /// Dependencies, which are analysed but not reported: jars, class folders, a:b or 'lib/*'
    #[arg(long, value_name = "PATH")]
    class_path: Vec<PathBuf>,
    /// Write a JUnit 5 test for each confirmed exception into this source folder
    #[arg(long, value_name = "FOLDER")]
    emit_tests: Option<PathBuf>,
    /// Neither use nor keep the results of earlier runs
    #[arg(long)]
    no_cache: bool,
    #[command(flatten)]
    pub options: CheckOptions,
    #[command(flatten)]
    build: BuildOptions,
    #[command(flatten)]
    pub config: ConfigOptions,
}

fn for_libraries(option: clap::Arg) -> clap::Arg {
    match option.get_id().as_str() {
        "timeout" => option.default_value("120"),
        "replay" => option.help(
            "Try the calls on a real JVM, where the library gets no access to files, processes or \
             the network",
        ),
        "only" => option.help("Pick these methods: a jar, 'a.b.*', a class or Class.method"),
        "all_checks" => option.help("List every line, method and check"),
        "enable_assertions" => option.help("Answer for runs with -ea only"),
        name if MISFITS.contains(&name) => option.hide(true),
        _ => option,
    }
}

pub fn run(arguments: ThrowsArguments) -> Result<Output, Failure> {
    let options = arguments.options.clone();
    let misfits = [
        ("--entry", options.entry.is_some()),
        ("--property", !options.property.is_empty()),
        ("--explain", options.explain.is_some()),
    ];
    if let Some((option, _)) = misfits.into_iter().find(|&(_, is_given)| is_given) {
        return Err(Failure::BadInput(format!("{option} is for `check`, not for `throws`")));
    }
    let deadline = Instant::now() + options.timeout;
    let overrun = options.timeout.mul_f32(OVERRUN_SHARE);
    let limits = Limits { deadline: deadline + overrun, mebibytes: options.memory_limit };
    let (inputs, test_folder) = (arguments.inputs.clone(), arguments.emit_tests.clone());
    if let Some(file) = test_folder.as_ref().filter(|it| it.exists() && !it.is_dir()) {
        return Err(Failure::in_file(file, "--emit-tests takes a folder"));
    }
    let (build, config) = (arguments.build.clone(), arguments.config.applied.clone());
    let triage = build.open("throws")?;
    hold_threads_on_fatal_signals();
    let result = supervise(limits, move |progress| {
        progress.enter("reading the inputs");
        let request = arguments.options.request(arguments.inputs.clone());
        let subject = request.resolve_with(&arguments.class_path, deadline)?;
        let report = analyse(&arguments, &subject, deadline, progress);
        let mut report = report.map_err(|failure| subject.in_users_terms(failure))?;
        report.findings.notes.extend(subject.notes);
        report.findings.sources = subject.sources;
        Ok(report)
    });
    let mut report = match result {
        Ok(mut report) => {
            report.grade();
            report.triage(triage, build.only.is_empty())?;
            report
        }
        Err(Failure::Limit(message)) => {
            let mut report = Report::of_limit(message);
            report.findings.notes.extend(triage.give_up());
            report
        }
        Err(failure) => return Err(failure),
    };
    config.disclose(&mut report.findings);
    report.title =
        inputs.iter().map(|it| it.file_name().unwrap_or(it.as_ref()).display()).join(", ");
    report.findings.policy = options.policy();
    report.findings.first_input = inputs.into_iter().next().unwrap_or_default();
    if let Some(folder) = test_folder {
        let tests = counted(junit::emit(&report, &folder)?, "test");
        report.findings.notes.push(format!("wrote {tests} into {}", folder.display()));
    }
    build.write_reports(|format| report.render(format))?;
    let output = Output { text: report.render(options.format), has_error: report.has_error() };
    // The process is about to end, and freeing a large report takes time.
    std::mem::forget(report);
    Ok(output)
}

fn analyse(
    arguments: &ThrowsArguments,
    subject: &Subject,
    deadline: Instant,
    progress: &Progress,
) -> Result<Report, Failure> {
    let options = &arguments.options;
    let releases = subject.open_class_path()?.releases(options.jdk);
    let (mut merged, mut lacks_classes) = (None::<Report>, false);
    for (done, &release) in releases.iter().enumerate() {
        let class_path = ClassPath::open(&subject.class_path, &subject.unordered, release)?;
        let own = OwnClasses::new(class_path.own_classes(&subject.own)?);
        if own.names().next().is_none() {
            return Err(Failure::in_file(&arguments.inputs[0], "it holds no class"));
        }
        let now = Instant::now();
        let share = deadline.saturating_duration_since(now) / (releases.len() - done) as u32;
        let kept_back = share.mul_f32(if options.replay { REPLAY_SHARE } else { 0.0 });
        let question = Question {
            spec: options.spec(subject, release),
            own: &own,
            only: &arguments.build.only,
            enable_assertions: options.enable_assertions,
            use_solver: !options.no_solver,
            use_cache: !arguments.no_cache,
            deadline: now + share - kept_back,
            // All the threads' stacks must fit where the address space is limited.
            stack_bytes: stack_bytes()
                / std::thread::available_parallelism().map_or(1, usize::from),
            on_progress: &|phase, done, total| progress.count(phase, done, total),
        };
        let Some(mut answer) = throws::answer(&question)? else { continue };
        if options.replay && replay::chooses(release, &releases, options.jdk) {
            progress.enter("replaying on a JVM");
            replay::confirm(&mut answer, &class_path, options.jdk, now + share, progress);
        }
        lacks_classes |= answer.origins.iter().any(|it| it.message.contains(NOT_ON_CLASS_PATH));
        let report = Report::collect(answer, &subject.sources);
        match &mut merged {
            Some(merged) => merged.merge(report),
            None => merged = Some(report),
        }
    }
    let mut report = merged.ok_or_else(|| Failure::Limit("no JDK release was analysed".into()))?;
    if !report.has_methods() && !arguments.build.only.is_empty() {
        let patterns = arguments.build.only.join(", ");
        return Err(Failure::BadInput(format!("--only {patterns} matches no public method")));
    }
    if lacks_classes {
        let hint = subject.dependency_hint.replace("as further inputs", "with --class-path");
        report.findings.notes.push(format!("classes are missing: {hint}"));
    }
    Ok(report)
}
