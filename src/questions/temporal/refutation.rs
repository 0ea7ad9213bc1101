//! Looks for a run that violates the formula. It is executed exactly, and the formula is evaluated
//! directly on its letters, so a violation does not rest on the automaton.

use std::time::Instant;

use fastrand::Rng;
use rustc_hash::FxHashMap;

use super::continuation::surely_counts;
use super::feed::{Compared, FewValues, Seed};
use super::instrument::is_exhaustion;
use super::monitor::EXIT;
use crate::engines::executor::{Checkpoint, Ending, Recorder, Recording};
use crate::ground::formulas::formula::{Formula, Letter, Word};
use crate::ground::verdicts::{Input, Place};
use crate::program::Program;

/// The steps of most runs. Every second one gets twice as many, every fourth four times, and so on.
const SHORT_RUN: u64 = 4_000;
/// About as many instructions take as long as starting and judging a run.
const RUN_OVERHEAD: u64 = 300;
/// The letters that the formula is evaluated on, for the lassos of one short run.
const LETTERS_PER_RUN: usize = 20_000;

/// What the run does after its last listed letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Future {
    Ends,
    /// It repeats its letters and inputs from these positions on. Either part may be empty.
    Repeats {
        letter: usize,
        input: usize,
        head: Place,
    },
    /// Nothing that follows can mend the violation.
    GoesOn,
}

#[derive(Clone, Debug)]
pub struct ViolatingRun {
    pub args: Vec<Vec<u16>>,
    pub inputs: Vec<Input>,
    /// Each differs from the one before, and has the write that led to it.
    pub letters: Vec<(Place, Letter)>,
    pub sequel: Future,
}

pub struct Refuter<'p> {
    p: &'p Program,
    negation: &'p Formula,
    recorder: Recorder<'p>,
    rng: Rng,
    compared: Compared,
    steps: u64,
    /// Some run had a bad prefix, but was not shown to count.
    pub saw_bad_prefix: bool,
}

impl<'p> Refuter<'p> {
    pub fn new(p: &'p Program, negation: &'p Formula) -> Self {
        let (recorder, rng, compared) = (Recorder::new(p), Rng::with_seed(0), Compared::new());
        Self { p, negation, recorder, rng, compared, steps: 0, saw_bad_prefix: false }
    }

    /// Continues the seed in many ways, for about so many steps.
    pub fn search(&mut self, seed: &Seed, steps: u64, deadline: Instant) -> Option<ViolatingRun> {
        let end = self.steps + steps;
        // The limits grow as in Luby's restart sequence.
        for round in 1_u64.. {
            let limit = if round == 1 { steps / 4 } else { SHORT_RUN << round.trailing_zeros() };
            let rng = (round > 1).then_some(&mut self.rng);
            let mut feed = FewValues::new(seed, rng, &mut self.compared);
            let mut recording = self.recorder.run(&mut feed, limit, deadline);
            let is_determined = recording.inputs.len() <= seed.inputs.len();
            if round == 1 && is_determined && recording.outcome == Ending::OutOfSteps {
                let mut feed = FewValues::new(seed, None, &mut self.compared);
                recording = self.recorder.run(&mut feed, steps, deadline);
            }
            self.steps += recording.steps + RUN_OVERHEAD;
            let is_determined = round == 1 && recording.inputs.len() <= seed.inputs.len();
            let found = self.judge(seed, recording);
            if found.is_some() || is_determined || self.steps >= end || Instant::now() >= deadline {
                return found;
            }
        }
        None
    }

    fn judge(&mut self, seed: &Seed, mut run: Recording) -> Option<ViolatingRun> {
        let exits = run.notes.pop_if(|(_, note)| *note == EXIT).is_some();
        let letters: Vec<Letter> = run.notes.iter().map(|&(_, note)| note as Letter).collect();
        let cycle = Some(letters.len().checked_sub(1)?);
        let ends = match run.outcome {
            Ending::Returned(_) => true,
            Ending::Halted => exits,
            Ending::Threw(class) => {
                !is_exhaustion(self.p, class) && !super::instrumenter(self.p).has_reporter.get()
            }
            _ => false,
        };
        let (length, draws, sequel) = if ends && self.violates(&letters, cycle) {
            (letters.len(), run.inputs.len(), Future::Ends)
        } else if let Some((from, to)) = self.lasso(&letters, &run.checkpoints) {
            let sequel = Future::Repeats { letter: from.notes, input: from.draws, head: to.place };
            (to.notes, to.draws, sequel)
        } else if run.outcome == Ending::OutOfSteps && self.violates(&letters, None) {
            self.saw_bad_prefix = true;
            let position = run.position.as_ref().filter(|it| surely_counts(self.p, it))?;
            let lengths: Vec<usize> = (1..=letters.len()).collect();
            let good = lengths.partition_point(|&at| !self.violates(&letters[..at], None));
            (good + 1, position.draws.max(run.draws_at_notes[good]), Future::GoesOn)
        } else {
            return None;
        };
        let places = run.notes.iter().map(|&(place, _)| place);
        Some(ViolatingRun {
            args: seed.args.clone(),
            inputs: run.inputs[..draws].to_vec(),
            letters: places.zip(letters).take(length).collect(),
            sequel,
        })
    }

    fn violates(&self, letters: &[Letter], cycle: Option<usize>) -> bool {
        self.negation.holds_on(Word { letters, cycle })
    }

    /// Two checkpoints with one state, such that repeating the part between them is a violation.
    fn lasso(
        &mut self,
        letters: &[Letter],
        checkpoints: &[Checkpoint],
    ) -> Option<(Checkpoint, Checkpoint)> {
        let (mut visits, mut work) = (FxHashMap::default(), 0);
        let mut tried = (usize::MAX, 0);
        let budget = LETTERS_PER_RUN + 8 * letters.len();
        for &to in checkpoints.iter().filter(|checkpoint| checkpoint.notes > 0) {
            let Some((first, latest)) = visits.get_mut(&to.state) else {
                visits.insert(to.state, (to, to));
                continue;
            };
            for from in [std::mem::replace(latest, to), *first] {
                let shape = (from.notes.min(to.notes - 1), to.notes);
                if std::mem::replace(&mut tried, shape) == shape || work > budget {
                    continue;
                }
                work += to.notes;
                self.steps += to.notes as u64;
                if self.violates(&letters[..to.notes], Some(shape.0)) {
                    return Some((from, to));
                }
            }
        }
        None
    }
}
