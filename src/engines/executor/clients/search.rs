//! Chooses the calls to try for one method, and when to stop.
//!
//! First come a plain call and its edge cases. Then the calls that added to the coverage are varied
//! and steered, and new ones are made up. The search ends once each wanted exception has a good
//! call, or when nothing has been new for a while.

use std::time::Instant;

use rustc_hash::FxHashSet;

use super::Budget;
use super::findings::Finding;
use super::invention::{Inventor, Style};
use super::plainness::Flaws;
use super::term::Term;
use super::trial::{Outcome, Trials};
use crate::engines::executor::guide::{Guide, InputType, Test, zero};
use crate::engines::executor::machine::Failure;
use crate::engines::executor::search::coverage::{Coverage, Proven};
use crate::engines::executor::search::palette::pick;
use crate::ground::ir::{ClassId, MethodId};
use crate::ground::verdicts::{Input, Site};
use crate::semantics::exceptions::runtime_exception;

/// The least and the most steps that the last statement of a run gets.
const CALL_STEPS: (u64, u64) = (2_000, 200_000);
/// The tries at a plain call that reaches the method.
const OPENINGS: usize = 12;
/// The runs that may show nothing new: so many, and some more for each outcome that is covered.
const PATIENCE: usize = 150;
const PATIENCE_PER_OUTCOME: usize = 4;
/// The same, once all that is missing is a call without null or a raw type.
const PATIENCE_WITH_FLAWS: usize = 40;
/// For so many steps of the budget's patience, one run of the greatest length may show nothing either.
const STEPS_FOR_A_LONG_RUN: u64 = 25_000;
/// The steps before the pursuit, as a multiple of that patience.
const EXPLORING_STEPS: u64 = 5;
/// Of the string comparisons in one run.
const MAX_MATCHES: usize = 32;

pub struct Search<'c> {
    pub inventor: Inventor<'c>,
    pub trials: Trials<'c>,
    pub coverage: Coverage<Term<'c>>,
    /// In the order in which they were first found.
    pub findings: Vec<Finding<'c>>,
    pub wanted: &'c [(Site, ClassId)],
    /// Whether any exception may leave the method.
    pub is_open: bool,
    pub budget: Budget,
    pub corpus: Vec<Term<'c>>,
    /// For each of those, the methods in which its last statement has made tests.
    pub visited: Vec<Vec<MethodId>>,
    /// The calls that were the first to have an outcome, and whose edge cases are yet to be tried.
    unswept: Vec<Term<'c>>,
    /// How many runs were edge cases. They get a third at most.
    swept: usize,
    /// The methods in which the last statement has made tests.
    tested: FxHashSet<MethodId>,
    /// The limit for the last statement.
    call_steps: u64,
    has_completed: bool,
    runs: usize,
    /// The run that last showed something new.
    progress_at: usize,
    /// The steps up to its end.
    steps_at_progress: u64,
    /// How many more runs may follow it.
    patience: usize,
}

impl<'c> Search<'c> {
    pub fn new(
        inventor: Inventor<'c>,
        trials: Trials<'c>,
        wanted: &'c [(Site, ClassId)],
        budget: Budget,
    ) -> Self {
        let anything = runtime_exception(inventor.program);
        let is_open = wanted.iter().any(|&(_, class)| class == anything);
        let proven = match is_open {
            true => Proven::These(Default::default()),
            false => Proven::AllBut(wanted.iter().map(|&(site, _)| site).collect()),
        };
        Self {
            inventor,
            trials,
            coverage: Coverage::new(proven),
            findings: Vec::new(),
            wanted,
            is_open,
            budget,
            corpus: Vec::new(),
            visited: Vec::new(),
            unswept: Vec::new(),
            swept: 0,
            tested: FxHashSet::default(),
            call_steps: CALL_STEPS.0,
            has_completed: false,
            runs: 0,
            progress_at: 0,
            steps_at_progress: 0,
            patience: PATIENCE,
        }
    }

    pub fn explore(&mut self) {
        let Some(plain) = self.open() else { return };
        if plain.parts.is_empty() {
            return;
        }
        self.unswept.clear();
        self.sweep(&plain);
        self.inventor.style = Style::Wild;
        while !self.is_over() {
            let rng = &mut self.inventor.rng;
            let strategy = rng.u8(..16);
            if self.runs >= 3 * self.swept
                && let Some(call) = self.unswept.pop()
            {
                self.sweep(&call);
            } else if strategy < 4
                && let Some((target, nearest)) = self.coverage.pick_missed(rng)
            {
                self.steer(target, Term::clone(&nearest));
            } else if strategy < 13 && !self.corpus.is_empty() {
                // Later calls have got further.
                let count = self.corpus.len();
                let at = rng.usize(..count).max(rng.usize(..count));
                self.vary(self.corpus[at].clone());
            } else {
                let call = self.inventor.call();
                self.run(call.as_ref().unwrap_or(&plain));
            }
        }
    }

    /// Returns a plain call, if possible one that completes.
    fn open(&mut self) -> Option<Term<'c>> {
        let mut reaching = None;
        for _ in 0..OPENINGS {
            let call = self.inventor.call();
            self.inventor.style = Style::Tame;
            let Some(call) = call else { continue };
            let mut limit = 0;
            let mut is_reached = false;
            while limit < self.call_steps && !self.has_completed {
                limit = self.call_steps;
                is_reached = self.run(&call);
            }
            if self.has_completed || call.parts.is_empty() {
                return Some(call);
            } else if is_reached || reaching.is_none() {
                reaching = Some(call);
            }
            if self.is_over() || self.call_steps == CALL_STEPS.1 {
                break;
            }
        }
        // Plain arguments may loop for ever where others fail at once.
        (self.call_steps, self.steps_at_progress) = (CALL_STEPS.0, self.trials.steps);
        reaching
    }

    fn sweep(&mut self, call: &Term<'c>) {
        for case in self.inventor.edge_cases(call) {
            if !self.is_over() {
                self.swept += 1;
                self.run(&case);
            }
        }
    }

    pub(super) fn vary(&mut self, mut call: Term<'c>) {
        for _ in 0..pick(&mut self.inventor.rng, &[1, 1, 1, 2, 2, 3]) {
            self.inventor.mutate(&mut call);
        }
        self.run(&call);
    }

    /// Learns from a run of the call. Returns whether it reached the method.
    pub(super) fn run(&mut self, call: &Term<'c>) -> bool {
        self.runs += 1;
        self.coverage.begin_run();
        if !call.is_well_typed(self.inventor.program, self.inventor.catalog) {
            return false;
        }
        let steps = self.call_steps;
        let (methods, matches, regexes) = Default::default();
        let mut observer = Observer { coverage: &mut self.coverage, methods, matches, regexes };
        let run = self.trials.run(call, &mut observer, steps);
        let Observer { methods, matches, regexes, .. } = observer;
        let new: Vec<_> = methods.iter().copied().filter(|&it| self.tested.insert(it)).collect();
        self.inventor.harvest(&new);
        let Inventor { rng, palette, .. } = &mut self.inventor;
        matches.iter().for_each(|(subject, pattern)| palette.note_match(rng, subject, pattern));
        regexes.iter().for_each(|regex| palette.note_regex(rng, regex));

        // A run through unknown code counts twice, as it can only give a candidate.
        self.runs += usize::from(run.unknown.is_some());
        let limit = match run.outcome {
            Outcome::Unreached => return false,
            Outcome::OutOfSteps if !self.has_completed && run.unknown.is_none() => 4 * steps,
            Outcome::OutOfSteps => return true,
            Outcome::Completed => {
                self.has_completed = true;
                run.call_steps * if self.corpus.is_empty() { 3 } else { 1 }
            }
            _ => 0,
        };
        self.call_steps = limit.clamp(steps, CALL_STEPS.1);
        let outcomes = self.coverage.outcomes_hit;
        let novel = self.coverage.end_run(call, &mut self.inventor.rng);
        self.corpus.extend(novel.or_else(|| self.corpus.is_empty().then(|| call.clone())));
        self.visited.resize(self.corpus.len(), methods);
        if self.coverage.outcomes_hit > outcomes && run.unknown.is_none() {
            self.unswept.push(call.clone());
            self.note_progress();
        }
        let before = self.standing();
        if self.consider(call, run, steps).is_some() && self.standing() != before {
            self.note_progress();
        }
        true
    }

    pub(super) fn is_over(&self) -> bool {
        let patience = self.budget.patience;
        let idle_steps = patience + patience / STEPS_FOR_A_LONG_RUN * self.call_steps;
        self.runs >= self.progress_at + self.patience
            || self.trials.steps
                >= (self.steps_at_progress + idle_steps).min(EXPLORING_STEPS * patience)
            || self.is_out_of_budget()
    }

    pub(super) fn is_out_of_budget(&self) -> bool {
        self.trials.steps >= self.budget.steps || Instant::now() >= self.budget.deadline
    }

    pub(super) fn may_happen(&self, failure: &Failure) -> bool {
        self.is_open || self.wanted.iter().any(|&wanted| self.is_instance(failure, wanted))
    }

    fn is_instance(&self, failure: &Failure, (site, class): (Site, ClassId)) -> bool {
        failure.site == site && self.inventor.program.is_subtype(failure.thrown, class)
    }

    /// How many calls are confirmed, and how many of them have no flaw.
    fn standing(&self) -> (usize, usize) {
        let confirmed = || self.findings.iter().filter(|it| it.doubt.is_none());
        (confirmed().count(), confirmed().filter(|it| it.flaws == Flaws::default()).count())
    }

    fn note_progress(&mut self) {
        (self.progress_at, self.steps_at_progress) = (self.runs, self.trials.steps);
        let (confirmed, flawless) = self.standing();
        let is_shown = |&wanted: &(Site, ClassId)| {
            self.findings
                .iter()
                .any(|it| it.doubt.is_none() && self.is_instance(&it.failure, wanted))
        };
        self.patience = match self.is_open || !self.wanted.iter().all(is_shown) {
            true => PATIENCE + PATIENCE_PER_OUTCOME * self.coverage.outcomes_hit,
            false if flawless < confirmed => PATIENCE_WITH_FLAWS,
            false => 0,
        };
    }
}

/// Hears of one run.
struct Observer<'a, 'c> {
    coverage: &'a mut Coverage<Term<'c>>,
    methods: Vec<MethodId>,
    matches: Vec<(Vec<u16>, Vec<u16>)>,
    regexes: Vec<Vec<u16>>,
}

impl Guide for Observer<'_, '_> {
    fn arguments(&self) -> &[Vec<u16>] {
        &[]
    }

    fn draw(&mut self, _source: u64, wanted: InputType) -> Input {
        zero(wanted)
    }

    fn tested(&mut self, test: &Test) {
        if self.methods.last() != Some(&test.place.method) {
            self.methods.push(test.place.method);
        }
        self.coverage.observe(test, 0);
    }

    fn matched(&mut self, subject: &[u16], pattern: &[u16]) {
        if self.matches.len() < MAX_MATCHES && subject != pattern {
            self.matches.push((subject.to_vec(), pattern.to_vec()));
        }
    }

    fn compiled(&mut self, regex: &[u16]) {
        if self.regexes.len() < MAX_MATCHES {
            self.regexes.push(regex.to_vec());
        }
    }

    fn restart(&mut self) {
        self.coverage.begin_run();
        self.methods.clear();
        self.matches.clear();
        self.regexes.clear();
    }
}
