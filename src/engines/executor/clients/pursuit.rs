//! Goes after the classes of exception that the search has found no call for.
//!
//! It takes one such class at a time, and the known calls that come near a place that may throw it.
//! First comes a `survey` of those calls, and then random `twists`.

use itertools::Itertools;

use super::invention::{Inventor, Style};
use super::search::Search;
use super::term::Term;
use crate::engines::executor::search::palette::pick;
use crate::ground::ir::{ClassId, MethodId};
use crate::semantics::exceptions::runtime_exception;

/// The runs that may show no further class.
const PATIENCE: u64 = 250;
/// The same if there is no object to twist, and if there is and few classes are missing.
const PATIENCE_WITH_LITERALS: u64 = 300;
const PATIENCE_NEAR_THE_END: u64 = 1000;
const FEW_CLASSES: usize = 2;
/// The calls whose survey is made for one class, and the steps for that.
const SURVEYED: usize = 2;
const SURVEY_STEPS: u64 = 200_000;
const MOST_SURVEYED_CLASSES: usize = 4;
/// Longer runs count for more.
const STEPS_OF_A_RUN: u64 = 500;
/// How many times all of that a search takes if it insists.
const INSISTENCE: u64 = 12;

impl<'c> Search<'c> {
    pub fn pursue(&mut self) {
        self.pursue_with(1);
    }

    /// Pursues the last classes again. They mostly need one unusual object inside another.
    pub fn insist(&mut self) {
        if self.missing().len() <= FEW_CLASSES && self.inventor.takes_objects() {
            self.budget.steps *= INSISTENCE;
            self.pursue_with(INSISTENCE);
        }
    }

    fn pursue_with(&mut self, effort: u64) {
        let mut missing = self.missing();
        // With unknown code, calls could never show all that is listed.
        if missing.contains(&runtime_exception(self.inventor.program)) {
            return;
        }
        let has_objects = self.inventor.takes_objects();
        if has_objects && missing.len() <= MOST_SURVEYED_CLASSES {
            missing.iter().for_each(|&class| self.survey(class, effort));
            missing = self.missing();
        }
        let patience = |missing: &[ClassId]| match (has_objects, missing.len()) {
            (_, 0) => 0,
            (false, _) => PATIENCE_WITH_LITERALS,
            (true, ..=FEW_CLASSES) => PATIENCE_NEAR_THE_END,
            (true, _) => PATIENCE,
        };
        let (mut idle, mut began) = (0, self.trials.steps);
        while idle.max((self.trials.steps - began) / STEPS_OF_A_RUN) < effort * patience(&missing)
            && !self.is_out_of_budget()
        {
            idle += 1;
            let class = pick(&mut self.inventor.rng, &missing);
            let Some(mut call) = self.starting_point(class) else { continue };
            let (suspects, inventor) = (self.suspects(class), &mut self.inventor);
            for _ in 0..pick(&mut inventor.rng, &[1, 1, 1, 2]) {
                inventor.twist(&mut call, &suspects);
            }
            if inventor.rng.u8(..if has_objects { 4 } else { 2 }) == 0 {
                inventor.take_extreme_numbers(&mut call);
            }
            self.run(&call);
            let left = self.missing();
            if left.len() < missing.len() {
                (missing, idle, began) = (left, 0, self.trials.steps);
            }
        }
    }

    /// Tries the likely twists of the first call, and of the smallest that come near.
    fn survey(&mut self, class: ClassId, effort: u64) {
        let near = self.near(class).into_iter().sorted_by_key(|&at| self.corpus[at].size());
        let first = (0..self.corpus.len()).take(1);
        let starts = near.take(SURVEYED * effort as usize).chain(first).unique().collect_vec();
        let (suspects, limit) = (self.suspects(class), self.trials.steps + effort * SURVEY_STEPS);
        for at in starts {
            for call in self.inventor.survey(&self.corpus[at], &suspects) {
                if self.trials.steps > limit
                    || self.is_out_of_budget()
                    || !self.missing().contains(&class)
                {
                    return;
                }
                self.run(&call);
            }
        }
    }

    fn throwers(&self, class: ClassId) -> impl Iterator<Item = MethodId> {
        self.wanted.iter().filter(move |it| it.1 == class).map(|it| it.0.place.method).dedup()
    }

    fn suspects(&self, class: ClassId) -> Vec<ClassId> {
        self.throwers(class).map(|it| self.inventor.program.method(it).class).dedup().collect()
    }

    /// The positions of the known calls that have run a method that may throw the class.
    fn near(&self, class: ClassId) -> Vec<usize> {
        let throwers = self.throwers(class).collect_vec();
        self.visited
            .iter()
            .positions(|methods| methods.iter().any(|it| throwers.contains(it)))
            .collect()
    }

    /// Mostly a known call. A twist of a small one is cheap, and more likely to hit what matters.
    fn starting_point(&mut self, class: ClassId) -> Option<Term<'c>> {
        let choices = match self.inventor.rng.u8(..4) {
            0 => Vec::new(),
            1 => (0..self.corpus.len()).collect(),
            _ => Some(self.near(class))
                .filter(|it| !it.is_empty())
                .unwrap_or_else(|| (0..self.corpus.len()).collect()),
        };
        let drawn = (0..2).filter_map(|_| self.inventor.rng.choice(&choices));
        let known = drawn.map(|&at| &self.corpus[at]).min_by_key(|it| it.size()).cloned();
        let call = known.or_else(|| self.inventor.in_style(Style::Tame, Inventor::call));
        call.filter(|it| !it.parts.is_empty())
    }

    /// The listed classes that no confirmed call throws exactly.
    fn missing(&self) -> Vec<ClassId> {
        let is_shown = |&class: &ClassId| {
            self.findings.iter().any(|it| it.doubt.is_none() && it.failure.thrown == class)
        };
        self.wanted.iter().map(|it| it.1).filter(|it| !is_shown(it)).unique().collect()
    }
}
