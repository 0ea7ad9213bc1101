//! Repeats failing runs on a real JVM: `check --replay` and `jprecheck replay`.
//!
//! A replay changes no verdict. It records whether the JVM threw what the violation says.

use std::time::{Duration, Instant};

use itertools::Itertools;

use super::Output;
use super::options::ReplayArguments;
use crate::ground::inputs::{Entry, Failure, Request, SourceEncoding, property};
use crate::ground::jvm::{self, Ending, Feed, Job, Limits, Run, Thrown};
use crate::ground::signals::Scratch;
use crate::ground::verdicts::{CheckKind, Property};
use crate::linking::Origin;
use crate::program::{Program, ProgramSpec};
use crate::reports::findings::{Findings, Replay, Violation, input_json, string_json};
use crate::reports::{TOOL, printable};

fn run_all(
    program: &Program,
    runs: Vec<Run>,
    time: Duration,
) -> Result<Vec<jvm::Outcome>, jvm::JvmError> {
    let (spec, scratch) = (program.spec(), Scratch::new(&std::env::temp_dir(), "jprecheck-")?);
    let class_path = program.loader().class_path.for_jdk_tools(scratch.path());
    let job = Job {
        class_path: class_path.map_err(std::io::Error::other)?,
        entry_class: spec.entry_class.clone(),
        entry_method: spec.entry_method.clone(),
        runs,
    };
    Ok(jvm::run(&[job], &Limits { per_run: time, total: time, stop_at: None })?.concat())
}

/// Records with each violation what a JVM made of its inputs.
pub fn confirm(findings: &mut Findings, program: &Program, request: &Request, deadline: Instant) {
    let violations: Vec<_> = (findings.checks.iter_mut())
        .filter_map(|check| Some((check.kind, check.violation.as_mut()?)))
        .collect();
    if violations.is_empty() {
        return;
    }
    let runs = violations.iter().map(|(_, violation)| {
        let inputs = violation.inputs.iter().map(|(_, input)| input.clone()).collect();
        let feed = Feed::Given { args: violation.args.clone(), inputs };
        Run { feed, assertions_enabled: violation.assertions_enabled }
    });
    let outcomes =
        run_all(program, runs.collect(), deadline.saturating_duration_since(Instant::now()));
    for (index, (kind, violation)) in violations.into_iter().enumerate() {
        let (confirmed, outcome) = match outcomes.as_ref().map(|outcomes| outcomes.get(index)) {
            Ok(Some(outcome)) => judge(program, kind, violation, outcome),
            Ok(None) => (false, "not replayed: the time limit expired".into()),
            Err(error) => (false, format!("not replayed: {error}")),
        };
        let command = command(request, program.spec(), violation);
        violation.replay = Some(Replay { confirmed, outcome, command });
    }
}

fn failures(outcome: &jvm::Outcome, property: Property) -> Vec<&Thrown> {
    match property {
        Property::AssertionFree => outcome.assertion_errors.iter().collect(),
        Property::ExceptionFree => {
            outcome.escaped.iter().chain(&outcome.left_initializers).collect()
        }
    }
}

/// Where JDKs throw different classes, a violation names their common superclass.
fn is_jdk_subclass(program: &Program, class: &str, superclass: &str) -> bool {
    let find = |name: &str| program.find_class(&name.replace('.', "/")).ok();
    find(class).zip(find(superclass)).is_some_and(|(class, superclass)| {
        program.class(class).origin == Origin::Library && program.is_subtype(class, superclass)
    })
}

fn judge(
    program: &Program,
    kind: CheckKind,
    violation: &Violation,
    outcome: &jvm::Outcome,
) -> (bool, String) {
    let property =
        if kind == CheckKind::Assert { Property::AssertionFree } else { Property::ExceptionFree };
    let seen = failures(outcome, property);
    // The line tells one failure of a run from another, where both sides know it.
    let line = violation.stack.first().and_then(|frame| frame.line);
    let is_elsewhere = |thrown: &Thrown| thrown.frames.first().and_then(|frame| frame.line) != line;
    let alike = seen.iter().filter(|thrown| {
        thrown.class == violation.thrown
            || !is_elsewhere(thrown) && is_jdk_subclass(program, &thrown.class, &violation.thrown)
    });
    match (alike.min_by_key(|thrown| is_elsewhere(thrown)), seen.first()) {
        (Some(thrown), _) => (true, format!("confirmed on a JVM: {thrown}")),
        (None, Some(other)) => (false, format!("NOT confirmed on a JVM: the run threw {other}")),
        (None, None) => (false, format!("NOT confirmed on a JVM: {}", describe(outcome.ending))),
    }
}

fn describe(ending: Ending) -> &'static str {
    match ending {
        Ending::Returned => "the entry method returned",
        Ending::Threw => "the entry method threw",
        Ending::AssumptionFailed => "an assumption failed",
        Ending::TooManyInputs => "the run drew too many inputs",
        Ending::InputMismatch => "an input does not have the type that the program asked for",
        Ending::TimedOut => "the time limit expired",
        Ending::Exited => "the program ended the JVM",
        Ending::NoEntry => "the JVM could not start the entry method",
    }
}

/// `None` where a shell cannot take the values, or JSON readers refuse them (lone surrogates).
fn command(request: &Request, spec: &ProgramSpec, violation: &Violation) -> Option<String> {
    let args = violation.args.iter().map(|arg| string_json(arg)).join(",");
    let args = (!args.is_empty()).then(|| format!("[{args}]"));
    let inputs = violation.inputs.iter().map(|(_, input)| input_json(input));
    let values = format!("[{}]", args.into_iter().chain(inputs).join(","));
    serde_json::from_str::<serde_json::Value>(&values).ok()?;
    let entry = Entry::new(&spec.entry_class, &spec.entry_method).to_string();
    let mut words = vec![TOOL, "replay", "--entry", &entry, "--inputs", &values];
    words.extend((!violation.assertions_enabled).then_some("--disable-assertions"));
    if request.encoding != SourceEncoding::default() {
        words.extend(["--encoding", request.encoding.name()]);
    }
    for folder in &request.source_path {
        words.extend(["--source-path", folder.to_str()?]);
    }
    words.push("--");
    words.extend(request.inputs.iter().map(|path| path.to_str()).collect::<Option<Vec<_>>>()?);
    shlex::try_join(words).ok()
}

/// `jprecheck replay`.
pub fn run(arguments: ReplayArguments) -> Result<Output, Failure> {
    let deadline = Instant::now() + arguments.timeout;
    let values: Vec<_> = serde_json::from_str(&arguments.inputs)
        .map_err(|error| Failure::BadInput(format!("--inputs is not a JSON array: {error}")))?;
    let request = Request {
        inputs: arguments.program,
        entry: arguments.entry,
        source_path: arguments.source_path,
        encoding: arguments.encoding.unwrap_or_default(),
        ..Request::default()
    };
    let subject = request.resolve(deadline)?;
    let load = || {
        let entry = subject.entry(&subject.open_class_path()?)?;
        Ok(Program::load(&ProgramSpec::of(&subject).starting_at(entry))?)
    };
    let program = load().map_err(|failure| subject.in_users_terms(failure))?;
    let run =
        Run { feed: Feed::from_json(&values), assertions_enabled: !arguments.disable_assertions };
    let outcomes = run_all(&program, vec![run], deadline.saturating_duration_since(Instant::now()));
    let outcome = (outcomes.map_err(|error| Failure::BadInput(error.to_string()))?.pop())
        .ok_or_else(|| Failure::Limit("the time limit expired before the run began".into()))?;
    let mut lines = Vec::new();
    for property in property::ALL {
        for thrown in failures(&outcome, property) {
            lines.push(format!("{} is violated: {}", property::name(property), thrown.class));
            lines.extend(thrown.frames.iter().map(|frame| {
                let line = frame.line.map(|line| format!(":{line}")).unwrap_or_default();
                let file = frame.file.as_deref().unwrap_or("Unknown Source");
                format!("    at {}.{}({file}{line})", frame.class, frame.method)
            }));
        }
    }
    let has_error = !lines.is_empty();
    lines.push(describe(outcome.ending).into());
    Ok(Output { text: lines.iter().map(|line| printable(line)).join("\n") + "\n", has_error })
}
