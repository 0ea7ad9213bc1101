//! `jprecheck check`: from the inputs, through the stages, to a report.
//!
//! The analysis runs under the `supervisor`, so a limit or a crash gives a report that proves nothing.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use itertools::Itertools;

use super::options::CheckArguments;
use super::supervisor::{Limits, Progress, hold_threads_on_fatal_signals, supervise};
use super::{Output, entries, replay};
use crate::engines::stages;
use crate::ground::inputs::property::ALL;
use crate::ground::inputs::{Failure, Request, Subject};
use crate::ground::verdicts::Goal;
use crate::linking::NOT_ON_CLASS_PATH;
use crate::program::Program;
use crate::questions::temporal;
use crate::reports::findings::{Findings, Temporal};

/// The part of the time limit that is kept back for `--replay`, at most.
const REPLAY_TIME: Duration = Duration::from_secs(3);

pub fn run(arguments: CheckArguments) -> Result<Output, Failure> {
    let (options, build) = (&arguments.options, arguments.build.clone());
    let configured = arguments.config.applied.clone();
    let limits =
        Limits { deadline: Instant::now() + options.timeout, mebibytes: options.memory_limit };
    let request = options.request(arguments.inputs.clone());
    let (asked, triage) = (request.asked()?, build.open("check")?);
    let (format, policy) = (options.format, options.policy());
    let first_input = request.inputs.first().cloned().unwrap_or_default();
    hold_threads_on_fatal_signals();
    let result = supervise(limits, move |progress| {
        progress.enter("reading the inputs");
        let subject = request.resolve_with(&arguments.class_path, limits.deadline)?;
        // A replay's command names the dependencies as further inputs.
        let inputs = [&arguments.inputs[..], &arguments.class_path].concat();
        let request = Request { inputs, ..request };
        let findings = analyse(&request, &subject, &arguments, limits.deadline, progress);
        Ok(with_subject(findings.map_err(|failure| subject.in_users_terms(failure))?, subject))
    });
    let mut findings = match result {
        Ok(mut findings) => {
            let is_whole = build.only.is_empty() && findings.properties.len() == ALL.len();
            findings.triage(triage, is_whole)?;
            findings
        }
        Err(Failure::Limit(message)) => {
            let mut findings = Findings::of_limit(asked.properties, message.clone());
            if !asked.formulas.is_empty() {
                findings.add_temporal(Temporal::unknown(message));
            }
            findings.notes.extend(triage.give_up());
            findings
        }
        Err(failure) => return Err(failure),
    };
    (findings.policy, findings.first_input) = (policy, first_input);
    configured.disclose(&mut findings);
    build.write_reports(|format| format.render(&findings))?;
    Ok(Output { text: format.render(&findings), has_error: findings.has_error() })
}

/// Proves each entry, with each selection that JDKs make from the multi-release jars.
fn analyse(
    request: &Request,
    subject: &Subject,
    arguments: &CheckArguments,
    deadline: Instant,
    progress: &Progress,
) -> Result<Findings, Failure> {
    let (options, only) = (&arguments.options, &arguments.build.only);
    let (entries, releases) = {
        let class_path = subject.open_class_path()?;
        (entries::choose(arguments, subject, &class_path)?, class_path.releases(options.jdk))
    };
    let mut used_trusts = BTreeSet::new();
    let mut merged: Option<Findings> = None;
    let count = entries.len() * releases.len();
    for (done, (entry, &release)) in entries.iter().cartesian_product(&releases).enumerate() {
        if let Some(merged) = merged.as_mut().filter(|_| Instant::now() >= deadline) {
            let message = "the time limit expired before all was analysed";
            merged.merge(Findings::of_limit(Vec::new(), message.into()));
            if !subject.formulas.is_empty() {
                merged.add_temporal(Temporal::unknown(message.into()));
            }
            break;
        }
        progress.enter("loading classes");
        let program = Program::load(&options.spec(subject, release).starting_at(entry.clone()))?;
        if program.test().is_some() && !subject.formulas.is_empty() {
            return Err(Failure::BadInput(format!(
                "{entry} is a test, and takes no temporal formula"
            )));
        } else if release < *program.jdks().start() {
            // No JDK that makes this selection can load the entry.
            continue;
        }
        let share = deadline.saturating_duration_since(Instant::now()) / (count - done) as u32;
        let kept_back = if options.replay { REPLAY_TIME.min(share / 2) } else { Duration::ZERO };
        let goal = Goal {
            properties: subject.properties.clone(),
            enable_assertions: options.enable_assertions
                || subject.competition_rules
                || program.test().is_some(),
            stop_at_violation: options.stop_at_violation,
            use_solver: !options.no_solver,
            varies_surroundings: !subject.competition_rules,
            deadline: Instant::now() + share - kept_back,
            explain: options.explain.clone(),
        };
        progress.enter("analysing");
        let verdicts = match (goal.properties.is_empty(), subject.formulas.is_empty()) {
            (true, _) => Default::default(),
            (false, true) => stages::verify(&program, &goal),
            (false, false) => stages::verify(&program, &stages::with_share(&goal, 0.5)),
        };
        if let Some(error) = program.input_error() {
            return Err(error.into());
        }
        used_trusts.extend(verdicts.trusts.iter().map(|&position| &options.trust[position]));
        let mut findings = Findings::collect(&program, &goal, verdicts);
        if !subject.formulas.is_empty() {
            findings.collect_temporal(temporal::check(&program, &subject.formulas, &goal)?);
        }
        if options.replay && program.test().is_some() {
            findings
                .notes
                .push("--replay runs no JUnit test; a report shows the call that fails".into());
        } else if options.replay {
            progress.enter("replaying on a JVM");
            let end = if entries.len() > 1 { goal.deadline + kept_back } else { deadline };
            replay::confirm(&mut findings, &program, request, &goal, end);
        }
        findings.place(&program, &subject.sources, only);
        findings.reword();
        findings.name_invocations(&program);
        if entries.len() > 1 {
            findings.leave_entry_unnamed(&program);
        }
        match &mut merged {
            Some(merged) => merged.merge(findings),
            None => merged = Some(findings),
        }
        if done + 1 == count {
            // The process is about to end, and freeing a large program takes time.
            std::mem::forget(program);
        }
    }
    let mut findings =
        merged.ok_or_else(|| Failure::Limit("no JDK release was analysed".into()))?;
    for pattern in options.trust.iter().filter(|it| !used_trusts.contains(it)) {
        findings.notes.push(format!("--trust {pattern} matches no code that a verdict rests on"));
    }
    if !only.is_empty() && findings.checks.iter().all(|check| check.is_left_out) {
        findings.notes.push("--only matches no code that the analysis has reached".into());
    }
    Ok(Findings { entries: entries.iter().map(ToString::to_string).collect(), ..findings })
}

/// Adds what the inputs say, and the analysis does not know.
pub fn with_subject(mut findings: Findings, subject: Subject) -> Findings {
    findings.notes.extend(subject.notes);
    if findings.checks.iter().any(|check| check.message.contains(NOT_ON_CLASS_PATH)) {
        findings.notes.push(format!("classes are missing: {}", subject.dependency_hint));
    }
    Findings { competition_rules: subject.competition_rules, sources: subject.sources, ..findings }
}
