//! Runs the program on a real JVM: `check --replay` and `jprecheck replay`.
//!
//! `--replay` tries the inputs of each violation and candidate, and the simplest inputs. A violation
//! stays one whatever the JVM does. A candidate that it does not confirm is dropped. Every failure that
//! the JVM shows becomes a violation, whichever run it was meant for.

use std::time::{Duration, Instant};

use itertools::Itertools;

use super::Output;
use super::options::ReplayArguments;
use crate::ground::inputs::{Entry, Failure, Request, SourceEncoding, property};
use crate::ground::jvm::{self, Ending, Feed, Job, Limits, Run, Surroundings, Thrown};
use crate::ground::signals::Scratch;
use crate::ground::verdicts::{Answer, CheckKind, Goal, Property};
use crate::linking::Origin;
use crate::program::{Program, ProgramSpec};
use crate::reports::findings::{Findings, Replay, Violation, input_json, is_at, string_json};
use crate::reports::{TOOL, printable};

/// A server or a window never ends, so one run gets a third of the time, and no more than this.
const MAX_RUN_TIME: Duration = Duration::from_secs(10);

fn run_all(
    program: &Program,
    runs: Vec<Run>,
    per_run: Duration,
    total: Duration,
) -> Result<Vec<jvm::Outcome>, jvm::JvmError> {
    let (spec, scratch) = (program.spec(), Scratch::new(&std::env::temp_dir(), "jprecheck-")?);
    let class_path = program.loader().class_path.for_jdk_tools(scratch.path());
    let job = Job {
        class_path: class_path.map_err(std::io::Error::other)?,
        entry_class: spec.entry_class.clone(),
        entry_method: spec.entry_method.clone(),
        runs,
    };
    Ok(jvm::run(&[job], &Limits { per_run, total, stop_at: None })?.concat())
}

/// The runs to try, each once: violations first, then the simplest inputs, then candidates.
fn trials(findings: &Findings, program: &Program, goal: &Goal) -> Vec<Violation> {
    let checks = || findings.checks.iter();
    let is_in_doubt = checks()
        .any(|it| it.can_fail == Answer::Unknown && it.kind != CheckKind::Temporal)
        || !program.spec().trust.is_empty();
    let statuses =
        [true, false].into_iter().filter(|&on| is_in_doubt && (on || !goal.enable_assertions));
    let simplest =
        statuses.map(|assertions_enabled| Violation { assertions_enabled, ..Violation::default() });
    let candidates = checks().filter_map(|it| it.candidate.as_deref().cloned());
    let mut trials = Vec::<Violation>::new();
    for trial in
        checks().filter_map(|it| it.violation.as_deref().cloned()).chain(simplest).chain(candidates)
    {
        if trial.surroundings.can_be_supplied()
            && !trials.iter().any(|it| it.on_jvm() == trial.on_jvm())
        {
            trials.push(trial);
        }
    }
    trials
}

/// Records what a JVM makes of the violations, the candidates and the simplest inputs.
pub fn confirm(
    findings: &mut Findings,
    program: &Program,
    request: &Request,
    goal: &Goal,
    deadline: Instant,
) {
    let trials = trials(findings, program, goal);
    if trials.is_empty() && findings.checks.iter().all(|check| check.run().is_none()) {
        return;
    }
    let (spec, runs) = (program.spec(), trials.iter().map(Violation::on_jvm).collect_vec());
    let total = deadline.saturating_duration_since(Instant::now());
    let per_run = if runs.len() == 1 { total } else { total / 3 }.min(MAX_RUN_TIME);
    let outcomes = run_all(program, runs.clone(), per_run, total);
    for check in &mut findings.checks {
        let Some(run) = check.violation.as_mut().or(check.candidate.as_mut()) else { continue };
        let index = runs.iter().position(|it| *it == run.on_jvm());
        let outcome = index.and_then(|index| outcomes.as_ref().ok()?.get(index));
        let (confirmed, text) = match (outcome, index, &outcomes) {
            (Some(outcome), ..) => judge(program, check.kind, run, outcome),
            (_, None, _) => (
                false,
                "not replayed: it needs a socket, or a file outside the working folder".into(),
            ),
            (_, _, Ok(_)) => (false, "not replayed: the time limit expired".into()),
            (_, _, Err(error)) => (false, format!("not replayed: {error}")),
        };
        run.replay = Some(Replay {
            confirmed,
            outcome: text,
            command: index.and_then(|_| command(request, spec, run)),
        });
        if outcome
            .is_some_and(|it| confirmed || !matches!(it.ending, Ending::TimedOut | Ending::NoEntry))
            && let Some(candidate) = check.candidate.take().filter(|_| confirmed)
        {
            check.violate(*candidate);
        }
    }
    findings
        .notes
        .extend(outcomes.as_ref().err().map(|error| format!("--replay ran nothing: {error}")));
    for (trial, outcome) in trials.iter().zip(outcomes.iter().flatten()) {
        for property in findings.properties.clone() {
            for thrown in outcome.refutations(property) {
                let text = format!("confirmed on a JVM: {thrown}");
                let replay = Some(Replay {
                    confirmed: true,
                    outcome: text,
                    command: command(request, spec, trial),
                });
                // A run draws zeros and empty strings beyond the values that it was given.
                let run = Violation {
                    thrown: thrown.class.clone(),
                    leaves_initializer: outcome.left_initializers.contains(thrown),
                    replay,
                    ..trial.clone()
                };
                findings.add_failure(property, thrown, run);
            }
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
    let seen = outcome.refutations(property);
    // The line tells one failure of a run from another, where both sides know it.
    let line = violation.stack.first().and_then(|frame| frame.line);
    let is_elsewhere = |thrown: &Thrown| thrown.frames.first().and_then(|frame| frame.line) != line;
    // A candidate has only the JVM's word, so another place will not do.
    let alike = seen.iter().filter(|thrown| {
        thrown.class == violation.thrown
            && (violation.unknown.is_none()
                || thrown
                    .frames
                    .first()
                    .zip(violation.stack.first())
                    .is_some_and(|(real, own)| is_at(own, real)))
            || !is_elsewhere(thrown) && is_jdk_subclass(program, &thrown.class, &violation.thrown)
    });
    match (alike.min_by_key(|thrown| is_elsewhere(thrown)), seen.first()) {
        (Some(thrown), _) => (true, format!("confirmed on a JVM: {thrown}")),
        (None, Some(other)) => (false, format!("NOT confirmed on a JVM: the run threw {other}")),
        (None, None) => {
            let why =
                outcome.unforced_turn.map_or(describe(outcome.ending).into(), describe_unforced);
            (false, format!("NOT confirmed on a JVM: {why}"))
        }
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
        Ending::Stopped => "the run was stopped before the entry method returned",
    }
}

fn describe_unforced(turn: u32) -> String {
    format!("turn {turn} of the schedule could not be forced")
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
    let surroundings = serde_json::to_string(&violation.surroundings).ok()?;
    if !violation.surroundings.is_empty() {
        words.extend(["--surroundings", &surroundings]);
    }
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
    let surroundings: Surroundings =
        serde_json::from_str(&arguments.surroundings).map_err(|error| {
            Failure::BadInput(format!("--surroundings is not as in a violation: {error}"))
        })?;
    if let Some(error) = surroundings.choices.iter().find_map(|it| it.turn()?.err()) {
        return Err(Failure::BadInput(format!("--surroundings has a bad turn: {error}")));
    } else if !surroundings.can_be_supplied() {
        let cause =
            "--surroundings: a replay supplies no socket, and only files within its working folder";
        return Err(Failure::BadInput(cause.into()));
    }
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
    let run = Run {
        feed: Feed::from_json(&values).within(&surroundings),
        assertions_enabled: !arguments.disable_assertions,
    };
    let time = deadline.saturating_duration_since(Instant::now());
    let outcomes = run_all(&program, vec![run], time, time);
    let outcome = (outcomes.map_err(|error| Failure::BadInput(error.to_string()))?.pop())
        .ok_or_else(|| Failure::Limit("the time limit expired before the run began".into()))?;
    let mut lines = Vec::new();
    for property in property::ALL {
        for thrown in outcome.refutations(property) {
            lines.push(format!("{} is violated: {}", property::name(property), thrown.class));
            lines.extend(thrown.frames.iter().map(|frame| {
                let line = frame.line.map(|line| format!(":{line}")).unwrap_or_default();
                let file = frame.file.as_deref().unwrap_or("Unknown Source");
                format!("    at {}.{}({file}{line})", frame.class, frame.method)
            }));
        }
    }
    let has_error = !lines.is_empty();
    lines.extend(outcome.unforced_turn.map(describe_unforced));
    lines.push(describe(outcome.ending).into());
    Ok(Output { text: lines.iter().map(|line| printable(line)).join("\n") + "\n", has_error })
}
