//! Makes failing inputs short and plain, so that a reader sees what matters.

use super::Search;
use super::mutation::number;
use super::sample::{Sample, Sequel, round_length};
use crate::executor::guide::{float_as, zero};
use crate::executor::machine::Failure;

/// The effort for one failure.
const MAX_RUNS: usize = 300;
const MAX_STEPS: u64 = 1_000_000;

impl Search<'_, '_> {
    /// Returns a plainer sample whose run shows the same failure, if it finds one.
    pub(super) fn shrink(&mut self, sample: &Sample, failure: &Failure) -> Option<Sample> {
        let mut best = sample.prefix(failure.draws);
        let original = weight(&best);
        let (limit, mut next) = (self.steps + MAX_STEPS.min(self.budget.steps / 8), 0);
        for _ in 0..MAX_RUNS {
            let Some(simpler) = simplifications(&best).nth(next).filter(|_| self.steps < limit)
            else {
                break;
            };
            let (_, trace, drawn) = self.execute(&simpler, Sequel::Zeros, limit - self.steps);
            let same = trace.failures.iter().find(|other| {
                (other.site, other.leaves_initializer) == (failure.site, failure.leaves_initializer)
            });
            match same.map(|same| drawn.prefix(same.draws)) {
                Some(found) if weight(&found) < weight(&best) => best = found,
                _ => next += 1,
            }
        }
        (weight(&best) < original).then_some(best)
    }
}

/// Orders samples from the plainest.
fn weight(sample: &Sample) -> (usize, usize, f64) {
    let characters = sample.clone().strings_mut().map(|text| text.len()).sum();
    let size = |value: f64| value.abs().ln_1p().min(1e3) + f64::from(value.fract() != 0.0);
    let sizes = sample.draws.iter().filter_map(|draw| number(&draw.value)).map(size);
    (sample.args.len() + sample.draws.len(), characters, sizes.sum())
}

/// An edit to one part of a sample. It returns `None` where it does not apply.
type Edit = fn(&mut Sample, usize) -> Option<()>;

fn simplifications(sample: &Sample) -> impl Iterator<Item = Sample> {
    let edits: [Edit; 9] = [
        |sample, at| (at < sample.args.len()).then(|| drop(sample.args.remove(at))),
        |sample, at| {
            let half = Some(sample.draws.len() >> (at + 1).min(9)).filter(|&half| half > 1)?;
            sample.draws.drain(..half);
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
    ];
    let parts = (sample.args.len() + sample.draws.len()).min(MAX_RUNS / 4);
    let all = edits.into_iter().flat_map(move |edit| (0..parts).map(move |at| (edit, at)));
    all.filter_map(|(edit, at)| {
        let mut simpler = sample.clone();
        edit(&mut simpler, at).map(|()| simpler)
    })
}

fn rescale(sample: &mut Sample, at: usize, change: fn(f64) -> f64) -> Option<()> {
    let draw = sample.draws.get_mut(at)?;
    let changed = float_as(change(number(&draw.value)?), draw.wanted)?;
    (changed != draw.value).then(|| draw.value = changed)
}
