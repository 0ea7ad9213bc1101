//! Runs a program whose body has notes and checkpoints, and hands back what they recorded.

use std::time::Instant;

use super::code::Code;
use super::guide::Guide;
use super::machine::{Checkpoint, Ending, Journal, Machine, Position, Reach, Settings};
use crate::ground::verdicts::{Input, Place};
use crate::program::Program;

pub struct Recorder<'p>(Code<'p>);

/// Nothing in it depends on what a library model leaves open.
pub struct Recording {
    pub outcome: Ending,
    pub steps: u64,
    pub inputs: Vec<Input>,
    pub notes: Vec<(Place, i64)>,
    pub draws_at_notes: Vec<usize>,
    pub checkpoints: Vec<Checkpoint>,
    pub position: Option<Position>,
}

impl<'p> Recorder<'p> {
    pub fn new(program: &'p Program) -> Self {
        Self(Code::new(program))
    }

    /// With assertions enabled.
    pub fn run(&mut self, guide: &mut dyn Guide, max_steps: u64, deadline: Instant) -> Recording {
        let (entry, reach) = (self.0.program.entry(), Reach::Nondet);
        let settings = Settings { assertions_enabled: true, max_steps, deadline, reach };
        let (mut outcome, trace) = Machine::new(&mut self.0, guide, settings, &[]).run(entry, &[]);
        if !trace.choices.is_empty() {
            outcome = Ending::Inconclusive("a library model leaves the outcome open".into());
        }
        let Journal { notes, draws_at_notes, checkpoints, position, .. } = trace.journal;
        let (steps, inputs) = (trace.steps, trace.inputs.into_iter().map(|it| it.1).collect());
        Recording { outcome, steps, inputs, notes, draws_at_notes, checkpoints, position }
    }
}
