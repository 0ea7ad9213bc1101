//! Looks for inputs that fail a check, and records them as counterexamples or candidates.
//!
//! The inputs of one run are a `sample`. The first is all zeros. Then come random ones from the
//! `palette`, and `mutation`s of those in the *corpus*: the samples that added to the `coverage`.
//! `descent` steers a sample towards an outcome that no run has had, and `shrinking` makes a failing
//! one plain. `schedules` interleaves its threads. The search is seeded and counts steps, so it repeats exactly unless time runs out.

pub mod coverage;
mod descent;
mod mutation;
pub mod palette;
mod sample;
mod schedules;
mod shrinking;

use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Instant;

use fastrand::Rng;
use rustc_hash::FxHashMap;

use self::coverage::{Coverage, Proven};
use self::mutation::Mutator;
use self::palette::Palette;
use self::sample::{Feed, MAX_DRAWS, STEPS_PER_RUN, Sample, Sequel};
use self::schedules::Schedules;
use super::code::Code;
use super::confirmation::{Attempt, certain_failures};
use super::evidence;
use super::machine::{Ending, Failure, Machine, Reach, Settings, Trace};
use super::narration::Narrator;
use super::schedule::Switch;
use crate::engines::cutoff::Cutoff;
use crate::ground::verdicts::{
    Answer, CheckKind, Counterexample, Goal, Property, Site, Verdict, Verdicts,
};
use crate::program::Program;

/// About as many instructions take as long as starting a run and learning from it.
const RUN_OVERHEAD: u64 = 200;
/// For all the ways of a short run.
const STEPS_PER_CONFIRMATION: u64 = 2_000_000;
/// A *doubt* is a failure that some way through the models avoids. This many are examined for each
/// check whatever they cost, and the first few are shrunk too.
const MAX_DOUBTFUL_SAMPLES: u32 = 32;
const MAX_DOUBTS_SHRUNK: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// A few milliseconds.
    Quick,
    /// Up to a few seconds, and less once nothing new turns up.
    Thorough,
    /// The start of a thorough search, for about half a second.
    Brief,
}

/// Short enough to come before the precise interpretations without delaying their proofs.
const QUICK: Budget = Budget { steps: 150_000, patience: 150_000 };
/// A few seconds, beyond which the solver finds more.
const THOROUGH: Budget = Budget { steps: 200_000_000, patience: 40_000_000 };
/// Nearly all that a thorough search finds, it finds within this many steps.
const BRIEF_STEPS: u64 = 45_000_000;

#[derive(Clone, Copy)]
struct Budget {
    steps: u64,
    /// The least steps to go on for after the last new outcome of a test.
    patience: u64,
}

/// Records each check that it sees pass, and each that surely fails with its counterexample.
pub fn search(
    program: &Program,
    goal: &Goal,
    verdicts: &mut Verdicts,
    effort: Effort,
) -> Option<Cutoff> {
    let is_skipped =
        cfg!(debug_assertions) && std::env::var_os("JPRECHECK_TEST_QUICK_SEARCH").is_some();
    if effort != Effort::Quick && is_skipped {
        return None;
    }
    let budget = if effort == Effort::Quick { QUICK } else { THOROUGH };
    // No JVM could confirm a run of a rewritten program.
    let is_far = goal.varies_surroundings && program.recipe().is_none();
    let proven = verdicts.checks.iter().filter(|(_, verdict)| verdict.can_fail == Answer::Unsat);
    let mut search = Search {
        coverage: Coverage::new(Proven::These(proven.map(|(&site, _)| site).collect())),
        knows_checks: !verdicts.checks.is_empty(),
        goal,
        verdicts,
        budget,
        reach: if is_far { Reach::Unknown } else { Reach::Nondet },
        code: Code::new(program),
        rng: Rng::with_seed(u64::from(effort != Effort::Quick)),
        palette: Palette::default(),
        corpus: Vec::new(),
        schedules: Schedules::default(),
        cursors: FxHashMap::default(),
        doubts: BTreeMap::new(),
        steps: 0,
        progress_at: 0,
        long_runs: (0, 0),
        is_settled: false,
        reads_inputs: false,
        reads_arguments: false,
        reads_assertion_status: false,
    };
    search.start();
    search.is_settled |= is_far && goal.properties.iter().all(|&property| search.settles(property));
    let mut cutoff = None;
    while (search.reads_inputs || search.schedules.are_left()) && !search.is_over() {
        if effort == Effort::Brief && search.steps >= BRIEF_STEPS {
            cutoff = Some(Cutoff::BriefBudget);
            break;
        }
        if search.interleaves_next() { search.interleave() } else { search.explore() }
    }
    evidence::record_passes(search.verdicts, &search.code);
    cutoff.or((Instant::now() >= goal.deadline).then_some(Cutoff::Deadline))
}

struct Search<'p, 'v> {
    goal: &'v Goal,
    verdicts: &'v mut Verdicts,
    /// Whether the verdicts list the checks to refute.
    knows_checks: bool,
    budget: Budget,
    reach: Reach,
    code: Code<'p>,
    rng: Rng,
    coverage: Coverage<Sample>,
    palette: Palette,
    /// The samples that did something new, with the steps spent on varying each.
    corpus: Vec<(Rc<Sample>, u64)>,
    schedules: Schedules,
    cursors: FxHashMap<u64, usize>,
    /// How often a failure turned out uncertain, and the steps that it took to find out.
    doubts: BTreeMap<Site, (u32, u64)>,
    steps: u64,
    progress_at: u64,
    /// How many runs had a raised limit, and their steps.
    long_runs: (u64, u64),
    is_settled: bool,
    reads_inputs: bool,
    reads_arguments: bool,
    reads_assertion_status: bool,
}

impl Search<'_, '_> {
    fn start(&mut self) {
        let mut sample = Sample { assertions_enabled: true, ..Sample::default() };
        self.corpus.push((Rc::new(sample.clone()), 0));
        self.run(&sample, Sequel::Zeros);
        if self.varies_assertion_status() && !self.is_over() {
            sample.assertions_enabled = false;
            self.run(&sample, Sequel::Zeros);
        }
    }

    fn varies_assertion_status(&self) -> bool {
        let goal = self.goal;
        self.reads_assertion_status
            && !goal.enable_assertions
            && goal.properties.contains(&Property::ExceptionFree)
    }

    fn is_over(&self) -> bool {
        let patience = self.budget.patience.max(self.progress_at);
        self.is_settled
            || self.steps >= self.budget.steps.min(self.progress_at + patience)
            || Instant::now() >= self.goal.deadline
    }

    fn mutator(&mut self) -> Mutator<'_> {
        Mutator {
            rng: &mut self.rng,
            palette: &self.palette,
            varies_arguments: self.reads_arguments,
        }
    }

    /// One round of one strategy.
    fn explore(&mut self) {
        let strategy = self.rng.u8(..32);
        let missed = (strategy >= 22).then(|| self.coverage.pick_missed(&mut self.rng)).flatten();
        match missed {
            Some((target, nearest)) if strategy >= 30 => {
                let drawn = self.run(&nearest, Sequel::Zeros);
                self.approach(target, drawn);
            }
            Some((_, nearest)) => drop(self.run_variant(&nearest)),
            None if strategy < 7 => {
                let drawn = self.run_fresh();
                self.flip_some_test(drawn, strategy == 0);
            }
            None => {
                let entries = [(); 3].map(|()| self.rng.usize(..self.corpus.len()));
                let entry = entries.into_iter().min_by_key(|&at| self.corpus[at].1).unwrap_or(0);
                let (parent, before) = (self.corpus[entry].0.clone(), self.steps);
                let drawn = self.run_variant(&parent);
                self.flip_some_test(drawn, strategy == 7);
                self.corpus[entry].1 += self.steps - before;
            }
        }
    }

    fn flip_some_test(&mut self, drawn: Sample, is_wanted: bool) {
        if is_wanted && let Some(target) = self.coverage.pick_from_last_run(&mut self.rng) {
            self.approach(target, drawn);
        }
    }

    fn run_fresh(&mut self) -> Sample {
        let assertions_enabled = !self.varies_assertion_status() || self.rng.u8(..3) > 0;
        let args = self.mutator().fresh_arguments();
        let sequel = Sequel::random(&mut self.rng);
        self.run(&Sample { args, assertions_enabled, ..Sample::default() }, sequel)
    }

    fn run_variant(&mut self, parent: &Sample) -> Sample {
        let other = self.corpus[self.rng.usize(..self.corpus.len())].0.clone();
        let mut sample = parent.clone();
        self.mutator().shake(&mut sample, &other);
        sample.assertions_enabled ^= self.varies_assertion_status() && self.rng.u8(..8) == 0;
        let sequel = match self.rng.u8(..8) {
            0 | 1 => Sequel::Zeros,
            2 => Sequel::Repeat,
            _ => Sequel::random(&mut self.rng),
        };
        self.run(&sample, sequel)
    }

    /// Runs a plan, learns from the run, and returns what it drew.
    fn run(&mut self, plan: &Sample, sequel: Sequel) -> Sample {
        let (mut ending, mut trace, mut drawn) =
            self.execute(plan, sequel, STEPS_PER_RUN.max(plan.max_steps));
        if ending == Ending::OutOfSteps
            && let Some(limit) = self.raised_limit()
        {
            (ending, trace, drawn) = self.execute(&drawn, sequel, limit);
            self.long_runs = (self.long_runs.0 + 1, self.long_runs.1 + trace.steps);
        }
        self.schedules.learn(&mut trace.history);
        let outcomes_hit = self.coverage.outcomes_hit;
        if let Some(novel) = self.coverage.end_run(&drawn, &mut self.rng) {
            self.palette.learn(&mut self.rng, &novel);
            self.schedules.add_root(&novel);
            // The sample of a long run waits until the others have had as many steps.
            self.corpus.push((Rc::new(novel), drawn.max_steps));
        }
        if self.coverage.outcomes_hit > outcomes_hit || self.progress_at == 0 {
            self.progress_at = self.steps;
            self.palette.harvest(&self.code);
        }
        if trace.is_certain() && matches!(ending, Ending::Returned(_) | Ending::Halted) {
            // An exception that is caught passes its check.
            for &site in
                trace.raised.iter().filter(|&&site| trace.failures.iter().all(|f| f.site != site))
            {
                evidence::record_pass(self.verdicts, site);
            }
        }
        for failure in &trace.failures {
            match failure.unknown {
                _ if !self.goal.properties.iter().any(|&it| failure.site.kind.concerns(it)) => {}
                Some(_) => self.examine_candidate(failure, &drawn, &trace),
                None => self.examine(failure, &drawn, trace.steps),
            }
        }
        drawn
    }

    /// Long runs get a third of the steps, with limits that grow as in Luby's restart sequence. A
    /// program without inputs gets all.
    fn raised_limit(&self) -> Option<u64> {
        let (count, spent) = self.long_runs;
        let left = self.budget.steps.saturating_sub(self.steps);
        if !self.reads_inputs {
            return Some(if count == 0 { left / 2 } else { left });
        }
        let limit = STEPS_PER_RUN << (3 + 2 * (count + 1).trailing_zeros()).min(20);
        (3 * spent + limit <= self.steps + STEPS_PER_RUN * 8).then_some(limit.min(left))
    }

    fn execute(
        &mut self,
        plan: &Sample,
        sequel: Sequel,
        max_steps: u64,
    ) -> (Ending, Trace, Sample) {
        let assertions_enabled = plan.assertions_enabled;
        let (deadline, reach) = (self.goal.deadline, self.reach);
        let settings = Settings { assertions_enabled, max_steps, deadline, reach };
        self.coverage.begin_run();
        self.cursors.clear();
        let Self { rng, palette, coverage, cursors, code, .. } = self;
        let mut feed = Feed { plan, sequel, rng, palette, coverage, cursors, drawn: Vec::new() };
        let entry = code.program.entry();
        let (ending, trace) = Machine::new(code, &mut feed, settings, &[])
            .with_schedule(&plan.schedule)
            .run(entry, &[]);
        let is_long = trace.steps > STEPS_PER_RUN && ending != Ending::OutOfSteps;
        let max_steps = if is_long { (2 * trace.steps).min(self.budget.steps / 64) } else { 0 };
        let (args, schedule) = (plan.args.clone(), plan.schedule.clone());
        let drawn = Sample { args, draws: feed.drawn, schedule, assertions_enabled, max_steps };
        self.steps += trace.steps + RUN_OVERHEAD + plan.draws.len() as u64;
        self.reads_arguments |= trace.reads_arguments;
        self.reads_inputs |= trace.reads_arguments || !drawn.draws.is_empty();
        self.reads_assertion_status |= trace.reads_assertion_status;
        (ending, trace, drawn)
    }

    /// Records the failure if it is news and happens on every JVM.
    fn examine(&mut self, failure: &Failure, drawn: &Sample, run_steps: u64) {
        let site = failure.site;
        if !evidence::is_news(self.verdicts, site, failure.leaves_initializer) {
            return;
        }
        // After the first few, failures that turn out uncertain may take a quarter of the steps.
        let (count, spent) = self.doubts.get(&site).copied().unwrap_or_default();
        let is_costly = 4 * spent * self.doubts.len() as u64 > self.steps;
        if failure.choices > 0 && is_costly && count >= MAX_DOUBTFUL_SAMPLES {
            return;
        }
        let (failing, before) = (drawn.prefix(failure.draws), self.steps);
        let found = self.confirm_sample(failure, &failing, run_steps);
        // A plainer run leaves less open, so it may be certain where this one is not.
        let plain = (found.is_some() || count < MAX_DOUBTS_SHRUNK)
            .then(|| self.shrink(drawn, failure))
            .flatten();
        let plain =
            plain.and_then(|it| Some((self.confirm_sample(failure, &it, run_steps)?, it.schedule)));
        let Some((found, schedule)) = plain.or(found.map(|it| (it, drawn.schedule.clone()))) else {
            self.doubts.insert(site, (count + 1, spent + self.steps - before));
            // A variant of it may fail whichever way the models go.
            if count < MAX_DOUBTFUL_SAMPLES {
                self.corpus.push((Rc::new(failing.prefix(MAX_DRAWS)), 0));
            }
            return;
        };
        let needs_less = !found.surroundings.is_empty();
        let simpler =
            needs_less.then(|| self.without_surroundings(failure, &found, schedule, run_steps));
        self.record(site, simpler.flatten().unwrap_or(found));
    }

    /// Records a failure past unknown code, unless its check has as good a candidate.
    fn examine_candidate(&mut self, failure: &Failure, drawn: &Sample, trace: &Trace) {
        if !evidence::is_likelier(self.verdicts, failure.site, failure.choices) {
            return;
        }
        let program = self.code.program;
        let candidate = |sample: &Sample, trace: &Trace| {
            let same =
                trace.failures.iter().find(|it| it.is_like(failure) && it.unknown.is_some())?;
            let found =
                trace.counterexample(program, same, &sample.args, sample.assertions_enabled);
            Some((found, sample.attempt()))
        };
        let max_steps = STEPS_PER_RUN.max(2 * trace.steps);
        let plain = self
            .shrink(&Sample { max_steps, ..drawn.clone() }, failure)
            .and_then(|plain| candidate(&plain, &self.execute(&plain, Sequel::Zeros, max_steps).1));
        let Some((mut found, attempt)) = plain.or_else(|| candidate(drawn, trace)) else { return };
        if failure.events > 0 {
            let (assertions_enabled, deadline) = (found.assertions_enabled, self.goal.deadline);
            let settings = Settings { assertions_enabled, max_steps, deadline, reach: self.reach };
            found.interleaving = Narrator::of(&mut self.code, &attempt, settings).tell(failure);
        }
        // Libraries ask for many properties, and a replay sets none but those listed.
        found.surroundings.properties.retain(|_, value| value.is_some());
        // What is unknown may be only the content of a file, on which the failure need not depend.
        match self.without_surroundings(failure, &found, attempt.schedule, trace.steps) {
            Some(certain) => self.record(failure.site, certain),
            None => {
                self.verdicts.checks.entry(failure.site).or_default().candidate = Some(found.into())
            }
        }
    }

    fn record(&mut self, site: Site, found: Counterexample) {
        evidence::record_failure(self.verdicts, site, found);
        self.is_settled = self.goal.properties.iter().all(|&property| self.settles(property));
    }

    fn confirm_sample(
        &mut self,
        failure: &Failure,
        sample: &Sample,
        run_steps: u64,
    ) -> Option<Counterexample> {
        let reach = if self.reach == Reach::Nondet { Reach::Nondet } else { Reach::Surroundings };
        self.confirm(failure, &sample.attempt(), sample.assertions_enabled, reach, run_steps)
    }

    /// The counterexample with the same arguments and `nondet*` values, if it fails in all surroundings.
    fn without_surroundings(
        &mut self,
        failure: &Failure,
        found: &Counterexample,
        schedule: Vec<Switch>,
        run_steps: u64,
    ) -> Option<Counterexample> {
        let inputs = found.inputs.iter().map(|(_, input)| input.clone()).collect();
        let attempt = Attempt { args: found.args.clone(), inputs, schedule };
        self.confirm(failure, &attempt, found.assertions_enabled, Reach::Nondet, run_steps)
    }

    fn confirm(
        &mut self,
        failure: &Failure,
        attempt: &Attempt,
        assertions_enabled: bool,
        reach: Reach,
        run_steps: u64,
    ) -> Option<Counterexample> {
        let max_steps = self.budget.steps.min(STEPS_PER_CONFIRMATION.max(8 * run_steps));
        let settings =
            Settings { assertions_enabled, max_steps, deadline: self.goal.deadline, reach };
        let (certain, steps) = certain_failures(&mut self.code, attempt, settings);
        self.steps += steps + RUN_OVERHEAD;
        let wanted = (failure.site, failure.leaves_initializer);
        let same =
            certain.into_iter().find(|(site, found)| (*site, found.leaves_initializer) == wanted);
        same.map(|(_, found)| found)
    }

    /// Whether nothing is left to find for the property.
    fn settles(&self, property: Property) -> bool {
        let is_refuted =
            |(&site, _): (&Site, &Verdict)| !evidence::is_news(self.verdicts, site, false);
        // No run fails the check that stands for unknown code.
        let mut open = self.verdicts.open(property).filter(|it| it.0.kind != CheckKind::OpenWorld);
        self.goal.stop_at_violation && self.verdicts.open(property).any(is_refuted)
            || self.knows_checks && open.all(is_refuted)
    }
}
