//! Which outcomes of which tests the runs have had, and how near they came to the others.
//!
//! The measure is Korel's branch distance ("Automated software test data generation", 1990).

use std::collections::BTreeSet;
use std::rc::Rc;

use fastrand::Rng;
use rustc_hash::FxHashMap;

use crate::engines::executor::guide::{Operands, Test};
use crate::ground::ir::Comparison;
use crate::ground::verdicts::{CheckKind, Site};

/// What a search varies from run to run: a sample. Without draws, the defaults fit.
pub trait Inputs: Clone {
    /// What is worth keeping, if the run did something of interest after this many draws.
    fn kept_for(&self, _draws: usize) -> Self {
        self.clone()
    }

    fn has_draws(&self, _draws: usize) -> bool {
        true
    }

    /// How many ordinary runs its own costs, beyond one.
    fn extra_runs(&self) -> u32 {
        0
    }
}

/// The checks that cannot fail. Their tests are of no interest.
pub enum Proven {
    These(BTreeSet<Site>),
    AllBut(BTreeSet<Site>),
}

impl Proven {
    fn contains(&self, site: &Site) -> bool {
        match self {
            Self::These(proven) => proven.contains(site),
            Self::AllBut(open) => !open.contains(site),
        }
    }
}

/// One outcome of one test.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Target {
    point: usize,
    outcome: bool,
}

/// The evaluation at which a run came nearest to an outcome without having it.
#[derive(Clone, Copy)]
pub struct Miss {
    pub operands: Operands,
    /// The left operand less the right one; infinite where there is no such number.
    pub gap: f64,
    /// How many inputs had been drawn.
    pub draws: usize,
}

pub enum Approach {
    Hit,
    Missed(Miss),
    Unreached,
}

struct Side<Sample> {
    /// Of the last run that made the test.
    hits: u32,
    draws_at_hit: usize,
    miss: Option<Miss>,
    /// Bit sets of the magnitudes that the hits and the gaps of all runs have had.
    hit_counts: u32,
    gaps: u64,
    /// The nearest miss of all runs, until one hits.
    nearest: Option<(f64, Rc<Sample>)>,
    tries: u32,
}

impl<Sample> Default for Side<Sample> {
    fn default() -> Self {
        let (miss, nearest) = (None, None);
        Self { hits: 0, draws_at_hit: 0, miss, hit_counts: 0, gaps: 0, nearest, tries: 0 }
    }
}

struct Point<Sample> {
    comparison: Comparison,
    /// How much effort its outcomes deserve.
    weight: u32,
    is_library: bool,
    last_run: u64,
    outcomes: [Side<Sample>; 2],
}

pub struct Coverage<Sample> {
    proven: Proven,
    numbers: FxHashMap<u64, Option<usize>>,
    points: Vec<Point<Sample>>,
    run: u64,
    touched: Vec<usize>,
    /// The outcomes that were missed, and were not hit when last looked at.
    frontier: Vec<Target>,
    pub outcomes_hit: usize,
}

impl<Sample: Inputs> Coverage<Sample> {
    pub fn new(proven: Proven) -> Self {
        let (numbers, points, touched, frontier) = Default::default();
        Self { proven, numbers, points, run: 0, touched, frontier, outcomes_hit: 0 }
    }

    pub fn begin_run(&mut self) {
        self.run += 1;
        self.touched.clear();
    }

    #[inline]
    pub fn observe(&mut self, test: &Test, draws: usize) {
        let known = self.numbers.get(&test.point).copied();
        let Some(number) = known.unwrap_or_else(|| self.add_point(test)) else { return };
        let point = &mut self.points[number];
        if point.last_run != self.run {
            point.last_run = self.run;
            self.touched.push(number);
            point.outcomes.iter_mut().for_each(|outcome| (outcome.hits, outcome.miss) = (0, None));
        }
        let gap = match test.operands {
            Operands::Integers(a, b) => a.checked_sub(b).map_or(a as f64 - b as f64, |d| d as f64),
            Operands::Floats(a, b) if !(a - b).is_nan() => a - b,
            _ => f64::INFINITY,
        };
        for (outcome, truth) in point.outcomes.iter_mut().zip([false, true]) {
            if test.holds == Some(truth) {
                outcome.hits += 1;
                if outcome.hits.is_power_of_two() || outcome.hits == 3 {
                    outcome.draws_at_hit = draws;
                }
            } else if outcome.miss.is_none_or(|miss| gap.abs() < miss.gap.abs()) {
                outcome.miss = Some(Miss { operands: test.operands, gap, draws });
            }
        }
    }

    #[cold]
    fn add_point(&mut self, test: &Test) -> Option<usize> {
        let is_proven = |kind| self.proven.contains(&Site { place: test.place, kind });
        let is_library = test.check == Some(CheckKind::Library);
        let weight = match test.check {
            None => Some(4),
            Some(kind) if is_library => Some(if is_proven(kind) { 1 } else { 2 }),
            Some(kind) => (!is_proven(kind)).then_some(8),
        };
        let number = weight.map(|weight| {
            let (comparison, outcomes) = (test.comparison, Default::default());
            self.points.push(Point { comparison, weight, is_library, last_run: 0, outcomes });
            self.points.len() - 1
        });
        self.numbers.insert(test.point, number);
        number
    }

    /// Learns from the run that drew `sample`. Returns the sample if the run did something new.
    pub fn end_run(&mut self, sample: &Sample, rng: &mut Rng) -> Option<Sample> {
        let worth_keeping = |draws: usize| sample.kept_for(draws);
        let mut novel_at = None;
        let mut shared: Option<Rc<Sample>> = None;
        let drifts = rng.u8(..16) == 0;
        for &number in &self.touched {
            let point = &mut self.points[number];
            for (outcome, truth) in point.outcomes.iter_mut().zip([false, true]) {
                if outcome.hits > 0 {
                    self.outcomes_hit += usize::from(outcome.hit_counts == 0);
                    let hits = if point.is_library { outcome.hits.min(2) } else { outcome.hits };
                    let bit = 1 << if hits < 4 { hits } else { hits.ilog2().min(8) + 2 };
                    novel_at = novel_at
                        .max((outcome.hit_counts & bit == 0).then_some(outcome.draws_at_hit));
                    outcome.hit_counts |= bit;
                    outcome.nearest = None;
                    continue;
                }
                let Some(Miss { gap, draws, .. }) = outcome.miss else { continue };
                if !point.is_library {
                    let bit = 1 << magnitude(gap.abs());
                    novel_at = novel_at.max((outcome.gaps & bit == 0).then_some(draws));
                    outcome.gaps |= bit;
                }
                let best = outcome.nearest.as_ref().map(|(distance, _)| *distance);
                let is_nearer =
                    best.is_none_or(|best| gap.abs() < best || drifts && gap.abs() == best);
                if outcome.hit_counts == 0 && is_nearer {
                    self.frontier
                        .extend(best.is_none().then_some(Target { point: number, outcome: truth }));
                    let kept = match &shared {
                        Some(kept) if kept.has_draws(draws) => kept,
                        _ => shared.insert(Rc::new(worth_keeping(draws))),
                    };
                    outcome.nearest = Some((gap.abs(), kept.clone()));
                }
            }
        }
        novel_at.map(worth_keeping)
    }

    /// An outcome that no run has had, and the sample that came nearest.
    pub fn pick_missed(&mut self, rng: &mut Rng) -> Option<(Target, Rc<Sample>)> {
        let points = &self.points;
        let outcome = |target: &Target| &points[target.point].outcomes[usize::from(target.outcome)];
        let mut candidates = Vec::new();
        while candidates.len() < 4 && !self.frontier.is_empty() {
            let at = rng.usize(..self.frontier.len());
            match outcome(&self.frontier[at]).nearest {
                Some(_) => candidates.push(self.frontier[at]),
                None => drop(self.frontier.swap_remove(at)),
            }
        }
        let effort =
            |target: &Target| (outcome(target).tries + 1) * 8 / points[target.point].weight;
        let target = candidates.into_iter().min_by_key(effort)?;
        let outcome = &mut self.points[target.point].outcomes[usize::from(target.outcome)];
        let nearest = outcome.nearest.as_ref()?.1.clone();
        outcome.tries += 1 + nearest.extra_runs();
        Some((target, nearest))
    }

    /// An outcome that the last run missed, whatever other runs did.
    pub fn pick_from_last_run(&self, rng: &mut Rng) -> Option<Target> {
        let targets = (0..8).filter_map(|_| {
            let target = Target { point: *rng.choice(&self.touched)?, outcome: rng.bool() };
            matches!(self.approach(target), Approach::Missed(_)).then_some(target)
        });
        targets.max_by_key(|target| !self.points[target.point].is_library)
    }

    /// How the last run did.
    pub fn approach(&self, target: Target) -> Approach {
        let point = &self.points[target.point];
        let outcome = &point.outcomes[usize::from(target.outcome)];
        match outcome.miss {
            _ if point.last_run != self.run => Approach::Unreached,
            Some(miss) if outcome.hits == 0 => Approach::Missed(miss),
            _ => Approach::Hit,
        }
    }

    /// What must hold of the operands for the outcome.
    pub fn wanted(&self, target: Target) -> Comparison {
        let comparison = self.points[target.point].comparison;
        if target.outcome { comparison } else { comparison.negated() }
    }
}

/// Small distances count one by one, and larger ones by their logarithm.
fn magnitude(distance: f64) -> u32 {
    match distance as u64 {
        small @ ..8 => small as u32,
        large @ ..256 => large.ilog2() + 5,
        huge => huge.ilog2() / 6 + 12,
    }
}
