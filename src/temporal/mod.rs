//! Temporal properties: LTL without the next operator, over static fields.
//!
//! The engines know nothing of them. For a proof the program is instrumented so that the formula
//! holds if no assertion can fail. For a violation it is instrumented to record what it does.

mod atoms;
mod automaton;
mod continuation;
mod feed;
mod formula;
mod instrument;
mod loops;
mod marks;
mod measures;
mod monitor;
mod proof;
mod ranking;
mod source;
mod syntax;
#[cfg(test)]
mod tests;
mod witness;
mod writer;

use std::time::Instant;

use itertools::Itertools;

use self::feed::Seed;
use self::instrument::Purpose;
pub use self::instrument::{Instrumentation, Instrumenter};
use self::marks::Mark;
pub use self::source::Source;
use self::witness::{Hunt, Sequel, Witness};
use crate::classes::InputError;
use crate::findings::{Findings, Location, Temporal, TemporalRun, TraceStep};
use crate::linking::{Program, ProgramSpec};
use crate::verdicts::{Answer, Goal};

/// The steps of the searches for a violation: before any proof, from the inputs at which one
/// fails, and after all have failed.
const FIRST_SEARCH: u64 = 200_000;
const SEEDED_SEARCH: u64 = 200_000;
const LAST_SEARCH: u64 = 60_000_000;
/// A round of the proof takes at most this fraction of the time left.
const ROUND_SHARE: u32 = 2;
const MAX_ROUNDS: usize = 200;

/// Decides the conjunction of the formulas, and adds the answer to the findings.
pub fn check(
    plain: &Program,
    sources: &[Source],
    goal: &Goal,
    findings: &mut Findings,
) -> Result<(), InputError> {
    let load = |purpose| {
        let temporal = Some(Instrumentation { sources: sources.to_vec(), purpose });
        Program::load(&ProgramSpec { temporal, ..plain.spec().clone() })
    };
    let mut notes = Vec::new();
    let recorded = load(Purpose::Recording)?;
    let outcome = decide(&recorded, load, goal, &mut notes)?;
    if let Some(error) = recorded.input_error() {
        return Err(error);
    }
    findings.notes = findings.notes.drain(..).chain(notes).unique().collect();
    findings.assumptions.push("no error that the JVM raises of its own accord ends a run".into());
    findings.add_temporal(outcome);
    Ok(())
}

fn instrumenter(p: &Program) -> &Instrumenter {
    p.instrumenter().expect("the program was loaded with formulas")
}

fn decide(
    recorded: &Program,
    load: impl Fn(Purpose) -> Result<Program, InputError>,
    goal: &Goal,
    notes: &mut Vec<String>,
) -> Result<Temporal, InputError> {
    let share = || {
        let now = Instant::now();
        now + goal.deadline.saturating_duration_since(now) / ROUND_SHARE
    };
    let mut hunt = Hunt::new(recorded, &instrumenter(recorded).negation);
    let mut seeds = vec![Seed::default()];
    let mut witness = hunt.search(&seeds[0], FIRST_SEARCH, share());
    let mut unknown = Temporal::unknown("the time limit expired".into());
    let mut next = Some(Purpose::Proof(None));
    for _ in 0..MAX_ROUNDS {
        let is_wanted = witness.is_none() && Instant::now() < goal.deadline;
        let Some(purpose) = next.take().filter(|_| is_wanted) else { break };
        let is_ranked = matches!(purpose, Purpose::Proof(Some(_)));
        let p = load(purpose.clone())?;
        let doubt = proof::attempt(&p, &purpose, goal.use_solver, share(), notes);
        if let Some(error) = p.input_error() {
            return Err(error);
        }
        let Some(doubt) = doubt else {
            let reason = match is_ranked {
                true => "a run that violates the formula could neither end nor stay in a loop",
                false => "no run reaches a state from which it could violate the formula for good",
            };
            return Ok(Temporal { can_fail: Answer::Unsat, ..Temporal::unknown(reason.into()) });
        };
        (unknown.location, unknown.message, next) = (doubt.location, doubt.reason, doubt.next);
        for seed in doubt.seeds {
            if witness.is_none() && !seeds.contains(&seed) {
                witness = hunt.search(&seed, SEEDED_SEARCH, share());
                seeds.push(seed);
            }
        }
    }
    let steps = LAST_SEARCH / seeds.len() as u64;
    let mut last_searches = seeds.iter().take_while(|_| Instant::now() < goal.deadline);
    let witness = witness.or_else(|| last_searches.find_map(|it| hunt.search(it, steps, share())));
    if witness.is_none() && hunt.saw_bad_prefix {
        let reason = "a run has a bad prefix, but it may be cut off by an assumption or run out \
                      of memory";
        unknown = Temporal::unknown(reason.into());
    }
    Ok(witness.map_or(unknown, |witness| violation(recorded, witness)))
}

fn violation(p: &Program, witness: Witness) -> Temporal {
    let atoms = instrumenter(p).atoms.clone();
    let locate = |place| Location::of(p, Mark::of(place).1);
    let step = |(at, &(place, letter))| TraceStep {
        location: if at == 0 { Location::default() } else { locate(place) },
        values: (0..atoms.len()).map(|atom| formula::has(letter, atom)).collect(),
    };
    let trace: Vec<TraceStep> = witness.letters.iter().enumerate().map(step).collect();
    let last = trace.last().map(|step| step.location.clone()).unwrap_or_default();
    let (location, message, repeats_from) = match witness.sequel {
        Sequel::Ends => (last, "a run that ends violates the formula", None),
        Sequel::GoesOn => (last, "a run violates the formula, whatever it does afterwards", None),
        Sequel::Repeats { letter, input, head } => (
            locate(head),
            "a run that repeats its state in this loop for ever violates the formula",
            Some((letter.min(trace.len() - 1), input)),
        ),
    };
    let Witness { args, inputs, sequel, .. } = witness;
    let run =
        TemporalRun { args, inputs, atoms, trace, repeats_from, ends: sequel == Sequel::Ends };
    Temporal { can_fail: Answer::Sat, location, message: message.into(), run: Some(run) }
}
