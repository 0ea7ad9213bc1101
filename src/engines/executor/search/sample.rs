//! The inputs of a run as the search varies them, and how a run is fed from them.

use fastrand::Rng;
use rustc_hash::FxHashMap;

use super::coverage::{Coverage, Inputs};
use super::palette::{Mood, Palette};
use crate::engines::executor::confirmation::Attempt;
use crate::engines::executor::guide::{Guide, InputType, Test, zero};
use crate::engines::executor::schedule::Switch;
use crate::ground::verdicts::Input;

/// The limit of an ordinary run. Some of those that exceed it are repeated with a higher one.
pub const STEPS_PER_RUN: u64 = 20_000;
/// Of a sample that is kept or varied, so that copying one stays cheaper than running it.
pub const MAX_DRAWS: usize = 2000;
/// A sample is kept with this many draws beyond the one that made it interesting.
const SPARE_DRAWS: usize = 24;

#[derive(Clone, Debug)]
pub struct Draw {
    /// Identifies the calls that drew it.
    pub source: u64,
    pub wanted: InputType,
    pub value: Input,
}

/// Each source takes its own values in order. So when a change makes a loop longer or shorter, the
/// draws after the loop keep their values.
#[derive(Clone, Debug, Default)]
pub struct Sample {
    pub args: Vec<Vec<u16>>,
    pub draws: Vec<Draw>,
    pub schedule: Vec<Switch>,
    pub assertions_enabled: bool,
    /// The limit for its variants, where its own run was longer than an ordinary one; else 0.
    pub max_steps: u64,
}

impl Inputs for Sample {
    fn kept_for(&self, draws: usize) -> Self {
        self.prefix(MAX_DRAWS.min(draws + SPARE_DRAWS))
    }

    fn has_draws(&self, draws: usize) -> bool {
        self.draws.len() >= draws
    }

    fn extra_runs(&self) -> u32 {
        (self.max_steps / STEPS_PER_RUN) as u32
    }
}

impl Sample {
    pub fn attempt(&self) -> Attempt {
        let inputs = self.draws.iter().map(|draw| draw.value.clone()).collect();
        Attempt { args: self.args.clone(), inputs, schedule: self.schedule.clone() }
    }

    pub fn prefix(&self, draws: usize) -> Self {
        let draws = self.draws[..draws.min(self.draws.len())].to_vec();
        Self { args: self.args.clone(), draws, schedule: self.schedule.clone(), ..*self }
    }

    /// The arguments and the strings among the draws.
    pub fn strings_mut(&mut self) -> impl Iterator<Item = &mut Vec<u16>> {
        let drawn = self.draws.iter_mut().filter_map(|draw| match &mut draw.value {
            Input::String(text) => Some(text),
            _ => None,
        });
        self.args.iter_mut().chain(drawn)
    }
}

/// The draws before the first one's source draws again: often one round of a loop.
pub fn round_length(draws: &[Draw]) -> Option<usize> {
    let (first, rest) = draws.split_first()?;
    rest.iter().position(|draw| draw.source == first.source).map(|between| between + 1)
}

/// What a run draws once the plan has no value left for a source.
#[derive(Clone, Copy)]
pub enum Sequel {
    Zeros,
    /// The source's planned values, over and over.
    Repeat,
    /// This many random values, then zeros, which end most loops.
    Random(Mood, usize),
}

impl Sequel {
    pub fn random(rng: &mut Rng) -> Self {
        Self::Random(Mood::random(rng), 8 << rng.u32(..8))
    }
}

/// The guide of one run of the search.
pub struct Feed<'a> {
    pub plan: &'a Sample,
    pub sequel: Sequel,
    pub rng: &'a mut Rng,
    pub palette: &'a mut Palette,
    pub coverage: &'a mut Coverage<Sample>,
    /// For each source, where in the plan to look for its next value.
    pub cursors: &'a mut FxHashMap<u64, usize>,
    pub drawn: Vec<Draw>,
}

impl Feed<'_> {
    fn planned(&mut self, source: u64) -> Option<Input> {
        let (draws, cursor) = (&self.plan.draws, self.cursors.entry(source).or_default());
        let next = |from: usize| (from..draws.len()).find(|&at| draws[at].source == source);
        let repeats = matches!(self.sequel, Sequel::Repeat);
        let found = next(*cursor).or_else(|| repeats.then(|| next(0))?);
        *cursor = found.map_or(draws.len(), |at| at + 1);
        found.map(|at| draws[at].value.clone())
    }
}

impl Guide for Feed<'_> {
    fn arguments(&self) -> &[Vec<u16>] {
        &self.plan.args
    }

    fn draw(&mut self, source: u64, wanted: InputType) -> Input {
        let value = self.planned(source).unwrap_or_else(|| match &mut self.sequel {
            Sequel::Random(mood, left @ 1..) => {
                *left -= 1;
                self.palette.value(self.rng, *mood, source, wanted, &self.drawn)
            }
            _ => zero(wanted),
        });
        self.drawn.push(Draw { source, wanted, value: value.clone() });
        value
    }

    fn tested(&mut self, test: &Test) {
        self.coverage.observe(test, self.drawn.len());
    }

    fn matched(&mut self, subject: &[u16], pattern: &[u16]) {
        self.palette.note_match(self.rng, subject, pattern);
    }

    fn compiled(&mut self, regex: &[u16]) {
        self.palette.note_regex(self.rng, regex);
    }
}
