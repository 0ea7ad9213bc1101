//! The Z3 stage. This file, `patience`, `process` and `protocol` are the analyzer's side. The other modules run
//! in `jprecheck-solver`, so that a crash or a hang there loses no earlier result. For `throws`, a
//! `consultation` makes the formulas in the analyzer, and a `pool` of processes solves them.
//!
//! `symbolic` turns the program into `terms`, `search` decides what to ask, and `smt` asks Z3, or
//! `intervals` answers by itself. The result is more answers in the `Verdicts`. Only "unsat" proves,
//! and inputs count only once the exact executor has run them here. `docs/solver.md` describes the
//! searches.

mod consultation;
#[cfg(feature = "solver")]
mod intervals;
mod patience;
mod pool;
mod process;
mod protocol;
#[cfg(feature = "solver")]
mod search;
#[cfg(feature = "solver")]
mod smt;
#[cfg_attr(not(feature = "solver"), allow(dead_code, unused_imports))]
mod symbolic;
#[cfg_attr(not(feature = "solver"), allow(dead_code, unused_imports))]
mod terms;

use std::io::ErrorKind;
use std::time::Instant;

use rustc_hash::FxHashSet;

pub use self::consultation::{Consultation, Judge, Sketch, Unknown};
pub use self::patience::Patience;
pub use self::pool::{Absence, Solvers};
use self::process::{Process, Silence};
use self::protocol::{Message, MethodKey, Request, SiteName};
#[cfg(feature = "solver")]
pub use self::search::serve;
pub use self::symbolic::Reach;
use crate::engines::cutoff::Cutoff;
use crate::engines::executor;
use crate::ground::ir::{MethodId, Var};
use crate::ground::verdicts::{Answer, CheckKind, Goal, Property, Site, Verdict, Verdicts};
use crate::linking::Origin;
use crate::program::Program;

const HOW_TO_INSTALL: &str =
    "`make build` adds it, and so does `cargo install` with `--features solver-from-source`";

/// Once every check is proven or refuted, the other questions get one part in so many of the time.
const LATE_SHARE: u32 = 8;

/// Adds to the verdicts what the solver can show by the deadline, as long as it makes progress.
/// `ranges` bound variables in every run. The solver starts only if something is open.
pub fn refine(
    p: &Program,
    goal: &Goal,
    verdicts: &mut Verdicts,
    ranges: &[(MethodId, Var, i64, i64)],
    patience: Patience,
) -> Option<Cutoff> {
    let is_blocked = !verdicts.blocking_assumptions.is_empty();
    let is_settled = |verdicts: &Verdicts| open_properties(goal, verdicts).is_empty();
    if !has_questions(goal, verdicts) {
        return None;
    }
    let request = request(p, goal, verdicts, ranges, patience);
    let mut process = match process::binary().and_then(|binary| Process::start(&binary, &[])) {
        Ok(process) => process,
        Err(error) => {
            let text = match error.kind() {
                ErrorKind::NotFound => {
                    format!("the solver is missing, so hard checks stay open: {HOW_TO_INSTALL}")
                }
                _ => format!("the solver cannot start: {error}"),
            };
            note(verdicts, text);
            return None;
        }
    };
    process.send(&request);
    let (mut deadline, mut awaits_contradictions) = (goal.deadline, request.find_contradictions);
    let allowance = patience.allowance(request.time);
    let (mut answers, mut allowed) = (count_answers(verdicts), allowance);
    loop {
        if count_answers(verdicts) > answers {
            (answers, allowed) = (count_answers(verdicts), process.processor_time() + allowance);
        }
        if !(is_blocked && awaits_contradictions) && is_settled(verdicts) {
            if !awaits_contradictions
                && !verdicts
                    .checks
                    .iter()
                    .any(|(site, verdict)| may_never_pass(goal, site, verdict))
            {
                return None;
            }
            let now = Instant::now();
            deadline =
                deadline.min(now + goal.deadline.saturating_duration_since(now) / LATE_SHARE);
        }
        match process.next(deadline, allowed, Message::Error) {
            Err(Silence::Finished) => return None,
            Err(Silence::Deadline) => return Some(Cutoff::Deadline),
            Err(Silence::ProcessorTime) if patience == Patience::Brief => {
                return Some(Cutoff::BriefBudget);
            }
            Err(Silence::ProcessorTime) => return Some(Cutoff::NoProgress),
            Ok(Message::Error(cause)) => {
                note(verdicts, format!("the solver failed: {cause}"));
                return None;
            }
            Ok(Message::Run(run)) => {
                executor::confirm(
                    p,
                    goal,
                    verdicts,
                    &run.args,
                    &run.inputs,
                    run.assertions_enabled,
                );
            }
            Ok(Message::OnlyMayFail { suspects, met, assumed }) => {
                assumed.iter().for_each(|name| _ = p.library().assume(name));
                clear(p, verdicts, &request.properties, &suspects, &met);
            }
            Ok(Message::NeverPasses(name)) => {
                let verdict = name.resolve(p).and_then(|site| verdicts.checks.get_mut(&site));
                if let Some(verdict) = verdict.filter(|verdict| verdict.can_pass == Answer::Unknown)
                {
                    verdict.can_pass = Answer::Unsat;
                }
            }
            Ok(Message::Learning) => allowed += patience::FOR_LEARNING,
            Ok(Message::Contradictions(cores)) => {
                for core in cores {
                    let places: Option<Vec<_>> = core.iter().map(|name| name.resolve(p)).collect();
                    verdicts.contradictions.extend(places);
                }
                awaits_contradictions = false;
            }
        }
    }
}

fn count_answers(verdicts: &Verdicts) -> usize {
    let answers = verdicts.checks.values().flat_map(|it| [it.can_fail, it.can_pass]);
    answers.filter(|&answer| answer != Answer::Unknown).count()
}

fn note(verdicts: &mut Verdicts, text: String) {
    if !verdicts.notes.contains(&text) {
        verdicts.notes.push(text);
    }
}

fn open_properties(goal: &Goal, verdicts: &Verdicts) -> Vec<Property> {
    let is_open = |&property: &Property| {
        !(goal.stop_at_violation && verdicts.refutes(property))
            && verdicts.open(property).any(|(_, verdict)| verdict.can_fail == Answer::Unknown)
    };
    goal.properties.iter().copied().filter(is_open).collect()
}

fn concerns(kind: CheckKind, properties: &[Property]) -> bool {
    properties.iter().any(|&property| kind.concerns(property))
}

fn is_about_the_world(kind: CheckKind) -> bool {
    matches!(kind, CheckKind::OpenWorld | CheckKind::Limit)
}

/// Whether the check's severity could change by learning that it never passes.
fn may_never_pass(goal: &Goal, site: &Site, verdict: &Verdict) -> bool {
    !goal.stop_at_violation
        && verdict.can_pass == Answer::Unknown
        && concerns(site.kind, &goal.properties)
        && !is_about_the_world(site.kind)
        && (site.kind == CheckKind::Assert || verdict.can_fail != Answer::Unsat)
}

/// Whether the solver is allowed, and could add to the verdicts.
pub fn has_questions(goal: &Goal, verdicts: &Verdicts) -> bool {
    let may_always_fail = |(site, verdict): (&Site, &Verdict)| {
        verdict.can_fail == Answer::Sat && may_never_pass(goal, site, verdict)
    };
    goal.use_solver
        && (!verdicts.blocking_assumptions.is_empty()
            || !open_properties(goal, verdicts).is_empty()
            || verdicts.checks.iter().any(may_always_fail))
}

fn request(
    p: &Program,
    goal: &Goal,
    verdicts: &Verdicts,
    ranges: &[(MethodId, Var, i64, i64)],
    patience: Patience,
) -> Request {
    let time = goal.deadline.saturating_duration_since(Instant::now());
    let names = |wanted: &dyn Fn(&Site, &Verdict) -> bool| {
        let checks = verdicts.checks.iter().filter(|(site, verdict)| wanted(site, verdict));
        checks.map(|(&site, _)| SiteName::of(p, site)).collect()
    };
    // The engines need not take the same ways through the library, so its bounds do not carry over.
    let ranges = ranges.iter().filter(|(method, ..)| p.method(*method).origin == Origin::Program);
    Request {
        spec: p.spec().clone(),
        recipe: p.recipe().map(Into::into),
        properties: open_properties(goal, verdicts),
        enable_assertions: goal.enable_assertions
            || !goal.properties.contains(&Property::ExceptionFree),
        stop_at_violation: goal.stop_at_violation,
        time,
        horizon: patience.horizon(time),
        is_outside_inert: verdicts.is_outside_inert,
        cannot_fail: names(&|site, verdict| {
            verdict.can_fail == Answer::Unsat && concerns(site.kind, &goal.properties)
        }),
        can_fail: names(&|_, verdict| verdict.can_fail == Answer::Sat),
        may_never_pass: names(&|site, verdict| may_never_pass(goal, site, verdict)),
        ranges: ranges
            .map(|&(method, var, lo, hi)| (MethodKey::of(p, method), var.0, lo, hi))
            .collect(),
        // The solver's own proofs may be vacuous too.
        find_contradictions: !goal.stop_at_violation || !verdicts.blocking_assumptions.is_empty(),
    }
}

/// Marks as proven every check of the properties but the suspects.
fn clear(
    p: &Program,
    verdicts: &mut Verdicts,
    properties: &[Property],
    suspects: &[SiteName],
    met: &[SiteName],
) {
    let suspects: Option<FxHashSet<Site>> = suspects.iter().map(|name| name.resolve(p)).collect();
    let Some(suspects) = suspects else { return };
    let is_cleared = |site: &Site| concerns(site.kind, properties) && !suspects.contains(site);
    if verdicts
        .checks
        .iter()
        .any(|(site, verdict)| is_cleared(site) && verdict.can_fail == Answer::Sat)
    {
        return note(verdicts, "a proof of the solver contradicts a run, and is ignored".into());
    }
    // Where the interpreter gave up, it has not listed all checks.
    if verdicts.checks.keys().any(|site| site.kind == CheckKind::Limit) {
        for site in met.iter().filter_map(|name| name.resolve(p)) {
            verdicts.checks.entry(site).or_default();
        }
    }
    // Trusted code stays listed, and other unknown code if a run may reach it.
    verdicts.checks.retain(|site, verdict| {
        !is_about_the_world(site.kind)
            || verdict.can_fail != Answer::Unknown
            || suspects.contains(site)
    });
    let is_unknown_call =
        |site: &Site| suspects.contains(&Site { kind: CheckKind::OpenWorld, ..*site });
    for &site in &suspects {
        let message = &mut verdicts.checks.entry(site).or_default().message;
        if message.is_empty() && !(site.kind == CheckKind::Library && is_unknown_call(&site)) {
            *message = "the solver cannot rule out that this fails".into();
        }
    }
    let has_outside = verdicts.checks.keys().any(|site| site.kind == CheckKind::OpenWorld);
    for (site, verdict) in &mut verdicts.checks {
        let is_news = is_cleared(site) && verdict.can_fail == Answer::Unknown;
        if is_news {
            (verdict.can_fail, verdict.message) = (Answer::Unsat, String::new());
        }
        verdict.assumes_access_rules = has_outside && (is_news || verdict.assumes_access_rules);
    }
}
