//! Varies the schedule of a sample that starts threads.
//!
//! Most races need only one or two preemptions (Musuvathi and Qadeer, "Iterative Context Bounding for
//! Systematic Testing of Multithreaded Programs", PLDI 2007). So for each sample that has covered
//! something new, the schedules are tried in the order of their cost. A thread is preempted only before
//! a *contested* point: one that has been seen to use what another thread uses. Random walks reach
//! the costlier schedules. A sample keeps its schedule when its inputs are varied.

use std::collections::VecDeque;
use std::rc::Rc;

use fastrand::Rng;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Search;
use super::sample::{Sample, Sequel};
use crate::engines::executor::history::{Deed, Event, History};
use crate::engines::executor::schedule::{Moment, Occasion, Switch};
use crate::ground::verdicts::Place;

/// Of each cost. When more are left out, the search is no longer exhaustive.
const MAX_WAITING: usize = 20_000;
/// In a loop, only the first rounds and the last one are tried in order.
const MAX_REPEATS: u32 = 4;
const MAX_WALK: usize = 6;

/// A sample with one more switch.
struct Trial {
    parent: Rc<Sample>,
    switch: Option<Switch>,
}

#[derive(Default)]
pub struct Schedules {
    has_threads: bool,
    steps: u64,
    contested: FxHashSet<Place>,
    /// Those of the last run.
    events: Vec<Event>,
    /// By cost.
    waiting: Vec<VecDeque<Trial>>,
    is_partial: bool,
    /// How many points were contested when the schedules were last tried from the start.
    contested_at_start: Option<usize>,
}

impl Schedules {
    pub fn learn(&mut self, history: &mut History) {
        self.events = std::mem::take(&mut history.events);
        self.has_threads |= !self.events.is_empty();
        self.contested.extend(&history.contested);
    }

    /// The last run has covered something new with these inputs.
    pub fn add_root(&mut self, sample: &Sample) {
        if !self.events.is_empty() && sample.schedule.is_empty() {
            self.add(0, Trial { parent: Rc::new(sample.clone()), switch: None });
        }
    }

    /// Whether a program without inputs has schedules left that matter.
    pub fn are_left(&self) -> bool {
        self.has_threads
            && (self.is_partial
                || self.contested_at_start != Some(self.contested.len())
                || self.waiting.iter().any(|it| !it.is_empty()))
    }

    fn add(&mut self, cost: usize, trial: Trial) {
        self.waiting.resize_with(self.waiting.len().max(cost + 1), VecDeque::new);
        if self.waiting[cost].len() < MAX_WAITING {
            self.waiting[cost].push_back(trial);
        } else {
            self.is_partial = true;
        }
    }

    /// The other switches that the last run could have made, in order. Each moment begins with one to
    /// its own thread, which does nothing.
    fn switches(&self) -> Vec<Switch> {
        let (mut counts, mut switches) = (FxHashMap::<Moment, u32>::default(), Vec::new());
        for &Event { thread, place, deed, choosable } in &self.events {
            if let Some(choosable) = choosable {
                let occasion =
                    if deed == Deed::Arrives { Occasion::Preemption } else { Occasion::Pause };
                let at = Moment { thread, place, occasion };
                let repeats = *counts.entry(at).and_modify(|it| *it += 1).or_default();
                let threads = (0..64).take_while(|to| choosable >> to != 0);
                let others = threads.filter(|to| choosable >> to & 1 == 1);
                switches.extend([thread].into_iter().chain(others).map(|to| Switch {
                    at,
                    repeats,
                    to,
                }));
            }
        }
        switches
    }

    fn matters(&self, switch: &Switch) -> bool {
        switch.at.occasion == Occasion::Pause || self.contested.contains(&switch.at.place)
    }

    /// Adds the trials that switch once more than the last run, and later.
    fn extend(&mut self, parent: Sample) {
        let (switches, parent) = (self.switches(), Rc::new(parent));
        let is_like = |a: &Switch, b: &Switch| (a.at, a.repeats) == (b.at, b.repeats);
        let first = match parent.schedule.last() {
            None => 0,
            Some(last) => switches
                .iter()
                .rposition(|it| is_like(it, last))
                .map_or(switches.len(), |at| at + 1),
        };
        let lasts: FxHashMap<_, _> = switches.iter().map(|it| (it.at, it.repeats)).collect();
        let spent: usize = parent.schedule.iter().map(cost).sum();
        for alike in switches[first..].chunk_by(is_like) {
            for &switch in &alike[1..] {
                if !self.matters(&switch) {
                    continue;
                } else if switch.repeats < MAX_REPEATS || switch.repeats == lasts[&switch.at] {
                    let trial = Trial { parent: parent.clone(), switch: Some(switch) };
                    self.add(spent + cost(&switch), trial);
                } else {
                    self.is_partial = true;
                }
            }
        }
    }

    fn pick(&self, rng: &mut Rng) -> Option<Switch> {
        // A run that ends early does not show all that is contested.
        let is_blind = rng.u8(..8) == 0;
        let mut switches = self.switches();
        switches.retain(|it| it.to != it.at.thread && (is_blind || self.matters(it)));
        // Each place has the same chance, however often it comes.
        let places: FxHashSet<_> = switches.iter().map(|it| it.at).collect();
        let at = *rng.choice(&places)?;
        switches.retain(|it| it.at == at);
        rng.choice(switches)
    }
}

fn cost(switch: &Switch) -> usize {
    if switch.at.occasion == Occasion::Preemption { 2 } else { 1 }
}

impl Search<'_, '_> {
    /// Schedules and inputs get the same share of the steps.
    pub(super) fn interleaves_next(&self) -> bool {
        self.schedules.has_threads && (!self.reads_inputs || 2 * self.schedules.steps < self.steps)
    }

    /// One round of one strategy.
    pub(super) fn interleave(&mut self) {
        let before = self.steps;
        let is_orderly = !self.schedules.is_partial && !self.reads_inputs;
        if !is_orderly && self.rng.u8(..6) == 0 || !self.try_next_schedule() {
            self.walk();
        }
        self.steps += self.schedules.events.len() as u64;
        self.schedules.steps += self.steps - before;
    }

    fn try_next_schedule(&mut self) -> bool {
        let schedules = &mut self.schedules;
        let Some(trial) = schedules.waiting.iter_mut().find_map(VecDeque::pop_front) else {
            // The earlier trials have passed over the points that were not yet contested.
            let count = Some(schedules.contested.len());
            if std::mem::replace(&mut schedules.contested_at_start, count) == count {
                return false;
            }
            for (sample, _) in self.corpus.iter().filter(|it| it.0.schedule.is_empty()) {
                schedules.add(0, Trial { parent: sample.clone(), switch: None });
            }
            return true;
        };
        let mut sample = Sample::clone(&trial.parent);
        sample.schedule.extend(trial.switch);
        let drawn = self.run(&sample, Sequel::Zeros);
        self.schedules.extend(drawn);
        true
    }

    /// Adds random switches to a sample of the corpus, one run after the other.
    fn walk(&mut self) {
        let mut sample = Sample::clone(&self.corpus[self.rng.usize(..self.corpus.len())].0);
        sample.schedule.retain(|_| self.rng.u8(..4) > 0);
        for _ in 0..self.rng.usize(2..=MAX_WALK) {
            sample = self.run(&sample, Sequel::Zeros);
            match self.schedules.pick(&mut self.rng) {
                Some(switch) if !self.is_over() => sample.schedule.insert(0, switch),
                _ => return,
            }
        }
    }
}
