//! `jprecheck contracts`: from the inputs, through one proof for each method, to a report.

use std::time::Instant;

use super::Output;
use super::check::with_subject;
use super::options::{CheckOptions, ContractsArguments};
use super::supervisor::{Limits, hold_threads_on_fatal_signals, supervise};
use crate::engines::stages;
use crate::ground::inputs::property::ALL;
use crate::ground::inputs::{Failure, Subject};
use crate::ground::verdicts::Goal;
use crate::program::ProgramSpec;
use crate::questions::contracts;
use crate::reports::findings::Findings;

pub fn run(
    ContractsArguments { inputs, options, config }: ContractsArguments,
) -> Result<Output, Failure> {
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
    let request = options.request(inputs);
    let (format, policy) = (options.format, options.policy());
    let first_input = request.inputs.first().cloned().unwrap_or_default();
    hold_threads_on_fatal_signals();
    let result = supervise(limits, move |progress| {
        progress.enter("reading the inputs");
        let subject = request.resolve(limits.deadline)?;
        progress.enter("verifying");
        let findings = verify(&subject, &options, limits.deadline);
        let findings = findings.map_err(|failure| subject.in_users_terms(failure))?;
        Ok(Findings { competition_rules: false, ..with_subject(findings, subject) })
    });
    let findings = match result {
        Err(Failure::Limit(message)) => Findings::of_limit(ALL.to_vec(), message),
        other => other?,
    };
    let mut findings = Findings { policy, first_input, ..findings };
    config.applied.disclose(&mut findings);
    Ok(Output { text: format.render(&findings), has_error: findings.has_error() })
}

fn verify(
    subject: &Subject,
    options: &CheckOptions,
    deadline: Instant,
) -> Result<Findings, Failure> {
    let mut class_path = subject.class_path.clone();
    // Without a cache, a class path that has the library itself still works.
    class_path.extend(contracts::cached_jar());
    let goal = Goal {
        properties: ALL.to_vec(),
        enable_assertions: true,
        stop_at_violation: options.stop_at_violation,
        use_solver: !options.no_solver,
        varies_surroundings: false,
        deadline,
        explain: None,
    };
    let releases = subject.open_class_path()?.releases(options.jdk);
    let mut merged = Findings { properties: ALL.to_vec(), ..Findings::default() };
    for (done, &release) in releases.iter().enumerate() {
        let spec = ProgramSpec { class_path: class_path.clone(), ..options.spec(subject, release) };
        let goal = stages::with_share(&goal, 1.0 / (releases.len() - done) as f32);
        let mut findings = Findings::of_contracts(&spec, &goal, &subject.sources)?;
        merged.assumptions = std::mem::take(&mut findings.assumptions);
        if merged.methods.is_empty() {
            // Merging looks each method up.
            merged.methods = std::mem::take(&mut findings.methods);
        }
        merged.merge(findings);
    }
    Ok(merged)
}
