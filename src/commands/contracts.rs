//! `jprecheck contracts`: from the inputs, through one proof for each method, to a report.

use std::time::Instant;

use super::Outcome;
use super::options::{CheckArguments, CheckOptions};
use super::supervisor::{Limits, hold_threads_on_fatal_signals, supervise};
use crate::engines::stages;
use crate::ground::classes;
use crate::ground::inputs::property::ALL;
use crate::ground::inputs::{Failure, Request, Subject};
use crate::ground::verdicts::Goal;
use crate::program::ProgramSpec;
use crate::questions::contracts;
use crate::reports::findings::Findings;

pub fn run(CheckArguments { inputs, options }: CheckArguments) -> Result<Outcome, Failure> {
    let misfits = [
        ("--entry", options.entry.is_some()),
        ("--property", !options.property.is_empty()),
        ("--replay", options.replay),
        ("--explain", options.explain.is_some()),
    ];
    if let Some((option, _)) = misfits.into_iter().find(|&(_, is_given)| is_given) {
        return Err(Failure::BadInput(format!("{option} is for `check`, not for `contracts`")));
    }
    let limits =
        Limits { deadline: Instant::now() + options.timeout, mebibytes: options.memory_limit };
    let (jdk, source_path) = (options.jdk, options.source_path.clone());
    let request = Request { inputs, jdk, source_path, ..Request::default() };
    let (format, policy) = (options.format, options.policy());
    hold_threads_on_fatal_signals();
    let result = supervise(limits, move |progress| {
        progress.enter("reading the inputs");
        let subject = request.resolve(limits.deadline)?;
        progress.enter("verifying");
        verify(subject, &options, limits.deadline)
    });
    let findings = match result {
        Err(Failure::Limit(message)) => Findings::of_limit(ALL.to_vec(), message),
        other => other?,
    };
    let findings = Findings { policy, ..findings };
    Ok(Outcome { output: format.render(&findings), has_error: findings.has_error() })
}

fn verify(
    subject: Subject,
    options: &CheckOptions,
    deadline: Instant,
) -> Result<Findings, Failure> {
    let mut class_path = subject.class_path;
    // Without a cache, a class path that has the library itself still works.
    class_path.extend(contracts::cached_jar());
    let goal = Goal {
        properties: ALL.to_vec(),
        enable_assertions: true,
        stop_at_violation: options.stop_at_violation,
        use_solver: !options.no_solver,
        deadline,
        explain: None,
    };
    let releases = classes::releases(&class_path, options.jdk)?;
    let mut merged = Findings { properties: ALL.to_vec(), ..Findings::default() };
    for (done, &release) in releases.iter().enumerate() {
        let spec = ProgramSpec {
            class_path: class_path.clone(),
            jdk: options.jdk,
            release,
            models: options.model.clone(),
            ..ProgramSpec::default()
        };
        let goal = stages::with_share(&goal, 1.0 / (releases.len() - done) as f32);
        let mut findings = Findings::of_contracts(&spec, &goal, &subject.sources)?;
        merged.assumptions = std::mem::take(&mut findings.assumptions);
        merged.merge(findings);
    }
    Ok(Findings { sources: subject.sources, ..merged })
}
