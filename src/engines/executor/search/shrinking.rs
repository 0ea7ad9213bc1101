//! Makes failing inputs short and plain, so that a reader sees what matters.

use std::time::Instant;

use super::Search;
use super::mutation::number;
use super::sample::{STEPS_PER_RUN, Sample, Sequel, round_length};
use crate::engines::executor::guide::{float_as, zero};
use crate::engines::executor::machine::Failure;

/// The effort for one failure. It comes on top of the search's budget.
const MAX_STEPS: u64 = 500_000;
/// A candidate's run first pays for starting its libraries.
const MAX_CANDIDATE_STEPS: u64 = 4 * MAX_STEPS;
/// Only the first draws and arguments are edited one by one.
const MAX_PARTS: usize = 60;

impl Search<'_, '_> {
    /// Returns a plainer sample whose run shows the same failure, if it finds one.
    pub(super) fn shrink(&mut self, sample: &Sample, failure: &Failure) -> Option<Sample> {
        let mut best = sample.prefix(failure.draws);
        let (original, start) = (weight(&best), self.steps);
        let max_run_steps = STEPS_PER_RUN.max(sample.max_steps);
        let effort = if failure.unknown.is_some() { MAX_CANDIDATE_STEPS } else { MAX_STEPS };
        let (mut next, mut has_improved) = (0, false);
        while self.steps < start + effort && Instant::now() < self.goal.deadline {
            let Some(simpler) = simplification(&best, &mut next) else {
                if !std::mem::take(&mut has_improved) {
                    break;
                }
                next = 0;
                continue;
            };
            let (_, trace, drawn) = self.execute(&simpler, Sequel::Zeros, max_run_steps);
            let same = trace.failures.iter().find(|other| {
                other.is_like(failure)
                    && match failure.unknown {
                        Some(_) => other.unknown.is_some() && other.choices <= failure.choices,
                        None => other.unknown.is_none(),
                    }
            });
            match same.map(|same| drawn.prefix(same.draws)) {
                Some(found) if weight(&found) < weight(&best) => {
                    (best, has_improved) = (found, true)
                }
                _ => next += 1,
            }
        }
        self.steps = start;
        (weight(&best) < original).then_some(best)
    }
}

/// Orders samples from the plainest.
fn weight(sample: &Sample) -> (usize, usize, usize, f64) {
    let length = |text: &mut Vec<u16>| text.len() + text.iter().filter(|it| is_foreign(it)).count();
    let characters = sample.clone().strings_mut().map(length).sum();
    let size = |value: f64| value.abs().ln_1p().min(1e3) + f64::from(value.fract() != 0.0);
    let sizes = sample.draws.iter().filter_map(|draw| number(&draw.value)).map(size);
    (sample.schedule.len(), sample.args.len() + sample.draws.len(), characters, sizes.sum())
}

/// A command line may not carry such a character, and many JSON readers refuse a lone surrogate.
fn is_foreign(unit: &u16) -> bool {
    *unit > 0x7f
}

/// An edit to one part of a sample. It changes nothing and returns `None` where it does not apply.
type Edit = fn(&mut Sample, usize) -> Option<()>;

/// Makes the first edit from number `next` on that applies, and leaves `next` at it.
fn simplification(sample: &Sample, next: &mut usize) -> Option<Sample> {
    let edits: [Edit; 11] = [
        |sample, at| (at < sample.schedule.len()).then(|| _ = sample.schedule.remove(at)),
        |sample, at| (at < sample.args.len()).then(|| drop(sample.args.remove(at))),
        |sample, at| {
            // Halves, then quarters, then eighths.
            let shares = 1 << (at + 2).ilog2();
            let share = at + 2 - shares;
            let length = Some(sample.draws.len() / shares).filter(|&length| length > 2)?;
            sample.draws.drain(share * length..(share + 1) * length);
            Some(())
        },
        |sample, at| {
            let round = sample.draws.get(at..).and_then(round_length)?;
            sample.draws.drain(at..at + round);
            Some(())
        },
        |sample, at| {
            let draw = sample.draws.get_mut(at).filter(|draw| draw.value != zero(draw.wanted))?;
            draw.value = zero(draw.wanted);
            Some(())
        },
        |sample, at| rescale(sample, at, |value| (value / 1000.0).trunc()),
        |sample, at| rescale(sample, at, |value| (value / 2.0).trunc()),
        |sample, at| rescale(sample, at, |value| (value * 100.0).round() / 100.0),
        |sample, at| sample.strings_mut().nth(at)?.pop().map(drop),
        |sample, at| {
            let text = sample.strings_mut().nth(at).filter(|text| !text.is_empty())?;
            text.remove(0);
            Some(())
        },
        |sample, at| {
            let text = sample.strings_mut().nth(at)?;
            text.iter_mut().find(|it| is_foreign(it)).map(|unit| *unit = b'a'.into())
        },
    ];
    let parts = (sample.args.len() + sample.draws.len() + sample.schedule.len()).min(MAX_PARTS);
    let mut simpler = sample.clone();
    let mut numbers = *next..edits.len() * parts;
    *next = numbers.find(|number| edits[number / parts](&mut simpler, number % parts).is_some())?;
    Some(simpler)
}

fn rescale(sample: &mut Sample, at: usize, change: fn(f64) -> f64) -> Option<()> {
    let draw = sample.draws.get_mut(at)?;
    let changed = float_as(change(number(&draw.value)?), draw.wanted)?;
    (changed != draw.value).then(|| draw.value = changed)
}
