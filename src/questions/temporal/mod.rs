//! Temporal properties: LTL without the next operator, over static fields.
//!
//! The engines know nothing of them. For a proof the program is instrumented so that the formula
//! holds if no assertion can fail. For a violation it is instrumented to record what it does.
//!
//! The result is a `Temporal`. `atoms` and `automaton` translate the formula, `instrument`, `monitor`
//! and `loops` rewrite the program, `proof` asks the engines, and `refutation` executes runs. Added
//! code never changes what the program does, and a violation is always a run that was executed.

mod answer;
mod atoms;
mod automaton;
mod continuation;
mod feed;
mod instrument;
mod loops;
mod marks;
mod measures;
mod monitor;
mod names;
mod peephole;
mod proof;
mod ranking;
mod refutation;
#[cfg(test)]
mod tests;

use std::time::Instant;

pub use self::answer::{Temporal, TemporalRun, TraceStep};
use self::feed::Seed;
use self::instrument::Purpose;
pub use self::instrument::{Instrumentation, Instrumenter};
use self::marks::Mark;
use self::refutation::{Future, Refuter, ViolatingRun};
use super::{Recipe, load_rewritten};
use crate::engines::stages;
use crate::ground::classes::InputError;
use crate::ground::formulas::{Source, formula};
use crate::ground::location::Location;
use crate::ground::verdicts::{Answer, Goal};
use crate::program::{Program, ProgramSpec};

/// The steps of a search for a violation before any proof, and from the inputs at which one fails.
const SHORT_SEARCH: u64 = 200_000;
/// Those of all searches after the last proof has failed.
const LAST_SEARCH: u64 = 60_000_000;
/// Of the time left, for one proof or search, so that the next still gets some.
const ATTEMPT_SHARE: f32 = 0.5;

/// Decides the conjunction of the formulas. The engines' remarks come with the answer.
pub fn check(
    plain: &Program,
    sources: &[Source],
    goal: &Goal,
) -> Result<(Temporal, Vec<String>), InputError> {
    let question = Inquiry { spec: plain.spec(), sources, goal };
    let (recorded, mut notes) = (question.load(Purpose::Recording)?, Vec::new());
    let answer = question.decide(&recorded, &mut notes)?;
    recorded.input_error().map_or(Ok((answer, notes)), Err)
}

fn instrumenter(p: &Program) -> &Instrumenter {
    p.rewrite().expect("the program was loaded with formulas")
}

struct Inquiry<'a> {
    spec: &'a ProgramSpec,
    sources: &'a [Source],
    goal: &'a Goal,
}

impl Inquiry<'_> {
    fn load(&self, purpose: Purpose) -> Result<Program, InputError> {
        let wanted = Instrumentation { sources: self.sources.to_vec(), purpose };
        load_rewritten(self.spec, &Recipe::Temporal(wanted))
    }

    fn has_time(&self) -> bool {
        Instant::now() < self.goal.deadline
    }

    fn next_deadline(&self) -> Instant {
        stages::with_share(self.goal, ATTEMPT_SHARE).deadline
    }

    fn decide(&self, recorded: &Program, notes: &mut Vec<String>) -> Result<Temporal, InputError> {
        let mut refuter = Refuter::new(recorded, &instrumenter(recorded).negation);
        let mut seeds = vec![Seed::default()];
        let mut found = refuter.search(&seeds[0], SHORT_SEARCH, self.next_deadline());
        if let Some(found) = found {
            return Ok(violation(recorded, found));
        }
        let mut answer = self.prove(notes, |seed| {
            if !seeds.contains(&seed) {
                found = refuter.search(&seed, SHORT_SEARCH, self.next_deadline());
                seeds.push(seed);
            }
            found.is_some()
        })?;
        if found.is_none() && answer.can_fail == Answer::Unknown {
            let steps = LAST_SEARCH / seeds.len() as u64;
            let mut seeds = seeds.iter().take_while(|_| self.has_time());
            found = seeds.find_map(|seed| refuter.search(seed, steps, self.next_deadline()));
            if refuter.saw_bad_prefix {
                let reason = "a run has a bad prefix, but it may be cut off by an assumption or \
                              run out of memory";
                answer = Temporal::unknown(reason.into());
            }
        }
        Ok(found.map_or(answer, |found| violation(recorded, found)))
    }
}

fn violation(p: &Program, found: ViolatingRun) -> Temporal {
    let atoms = instrumenter(p).atoms.clone();
    let locate = |place| p.locate(Mark::of(place).1);
    let step = |(at, &(place, letter))| TraceStep {
        location: if at == 0 { Location::default() } else { locate(place) },
        values: (0..atoms.len()).map(|atom| formula::has(letter, atom)).collect(),
    };
    let trace: Vec<TraceStep> = found.letters.iter().enumerate().map(step).collect();
    let last = trace.last().map(|step| step.location.clone()).unwrap_or_default();
    let (location, message, repeats_from) = match found.sequel {
        Future::Ends => (last, "a run that ends violates the formula", None),
        Future::GoesOn => (last, "a run violates the formula, whatever it does afterwards", None),
        Future::Repeats { letter, input, head } => (
            locate(head),
            "a run that repeats its state in this loop for ever violates the formula",
            Some((letter.min(trace.len() - 1), input)),
        ),
    };
    let ViolatingRun { args, inputs, sequel, .. } = found;
    let run =
        TemporalRun { args, inputs, atoms, trace, repeats_from, ends: sequel == Future::Ends };
    Temporal { can_fail: Answer::Sat, location, message: message.into(), run: Some(run) }
}
