//! Bounded model checking with a growing bound (Biere et al. 1999). It finds inputs at any bound, and
//! proves only where no run reaches the bound or leaves the closed world.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::time::Duration;

use super::occurrences::{Occurrence, Occurrences, is_small, run_of};
use super::task::Task;
use crate::engines::solver::intervals;
use crate::engines::solver::smt::{Features, Reply, solve};
use crate::engines::solver::symbolic::{Knowledge, Loops, Mode, Trace};
use crate::engines::solver::terms::{FALSE, TRUE, Term, Terms, Valuation};
use crate::ground::verdicts::Site;

/// They grow by a factor, so that the last round costs about as much as all before it.
const BOUNDS: [u32; 12] = [1, 2, 3, 5, 8, 12, 20, 34, 66, 130, 300, 1100];
/// From this bound on, invariants are looked for too.
const INDUCTION_BOUND: u32 = 2;
/// The one bound of `Mode::Pruned`.
const PRUNED_BOUND: u32 = 66;
/// Limits on the lengths of arrays and strings in a counterexample, in the order tried.
const SIZES: [i32; 3] = [8, 128, 100_000];

// The time of one question to Z3, as a `Task::share`. A greater bound may make a hard question easy,
// so none gets much. At the last bound there is only more time, and the second try gets all.
const SHARES_WHILE_DEEPENING: &[u32] = &[10];
const SHARES_AT_LAST_BOUND: &[u32] = &[8, 1];
/// Whether the bound is reached is asked in every round, and whether the world is open only once.
const COMPLETENESS_SHARE: u32 = 12;
const OPEN_WORLD_SHARE: u32 = 4;
/// What the diagrams leave open is asked again in the other rounds.
const PRUNED_SHARE: u32 = 25;
/// Whether a check can pass changes no verdict, so it gets that many times less.
const PASSING_DISCOUNT: u32 = 4;
/// The steps of `intervals` for one question: before Z3 gets it, and where Z3 does not.
const STEPS_BEFORE_Z3: u64 = 40_000;
const STEPS_PER_MILLISECOND: u64 = 2_000;
const MOST_STEPS: u64 = 8_000_000;

pub fn search(task: &Task, start_induction: impl FnOnce(), start_enclosures: impl FnOnce()) {
    let (mut start_induction, mut start_enclosures) =
        (Some(start_induction), Some(start_enclosures));
    let (mut deepens, mut needs_samples) = (true, false);
    for bound in BOUNDS {
        if deepens {
            Round::with(task, bound, Mode::Faithful, |round| {
                if bound == BOUNDS[0] && round.occurrences.cut != FALSE {
                    search_pruned(task);
                }
                if round.trace.has_elementary_calls {
                    start_enclosures.take().into_iter().for_each(|start| start());
                }
                let is_complete = round.is_complete();
                if !is_complete && (bound >= INDUCTION_BOUND || round.trace.exhausted) {
                    start_induction.take().into_iter().for_each(|start| start());
                }
                round.run(is_complete);
                deepens = !is_complete && !round.trace.exhausted;
                needs_samples |= round.trace.has_samples && round.was_misled.get();
            });
        }
        if needs_samples {
            Round::with(task, bound, Mode::Samples, |round| {
                round.run(false);
                needs_samples = !round.trace.exhausted && !round.is_complete();
            });
        }
    }
}

/// One round, which counts only if it covers every run.
fn search_pruned(task: &Task) {
    Round::with(task, PRUNED_BOUND, Mode::Pruned, |round| {
        let Occurrences { fails, cut, open, .. } = round.occurrences;
        if !round.trace.exhausted && (*cut, *open) == (FALSE, FALSE) {
            let mut fails = fails.clone();
            round.sift(&mut fails, |site| task.is_open(site), task.share(PRUNED_SHARE));
            task.report_only_may_fail(fails.keys().copied(), round.trace);
        }
    });
}

/// The same as `search` without Z3, which knows little of the elementary functions.
pub fn search_with_enclosures(task: &Task) {
    let mut deepens = true;
    for bound in BOUNDS {
        if deepens {
            Round::with(task, bound, Mode::Enclosures, |round| {
                let is_complete = round.is_complete();
                round.run(is_complete);
                deepens = !is_complete && !round.trace.exhausted;
            });
        }
    }
}

struct Round<'a, 'task> {
    task: &'a Task<'task>,
    t: &'a Terms,
    mode: Mode,
    trace: &'a Trace,
    assertions: Term,
    occurrences: &'a Occurrences,
    /// A model's run did not do what the model said.
    was_misled: Cell<bool>,
}

impl<'a> Round<'a, '_> {
    fn with(task: &Task, bound: u32, mode: Mode, work: impl FnOnce(&Round)) {
        let t = &Terms::new();
        let (trace, assertions) = task.execute(t, Loops::Unroll(bound), mode);
        let (occurrences, was_misled) = (&Occurrences::new(task, t, &trace), Cell::new(false));
        work(&Round { task, t, mode, trace: &trace, assertions, occurrences, was_misled });
    }

    fn is_complete(&self) -> bool {
        self.solve(self.occurrences.cut, self.task.share(COMPLETENESS_SHARE)).is_unsat()
    }

    fn run(&self, is_complete: bool) {
        let (task, occurrences) = (self.task, self.occurrences);
        let mut fails = occurrences.fails.clone();
        let mut passes = occurrences.passes.clone();
        let is_closed =
            is_complete && self.solve(occurrences.open, task.share(OPEN_WORLD_SHARE)).is_unsat();
        let shares = if is_complete { SHARES_AT_LAST_BOUND } else { SHARES_WHILE_DEEPENING };
        for &share in shares {
            self.sift(&mut fails, |site| task.is_open(site), task.share(share));
            if is_closed {
                task.report_only_may_fail(fails.keys().copied(), self.trace);
            }
            let limit = task.share(share * PASSING_DISCOUNT);
            self.sift(&mut passes, |site| task.may_never_pass(site), limit);
            if is_closed {
                task.report_only_may_pass(passes.keys().copied());
            }
        }
    }

    /// Looks for a run for each wanted site, and removes the sites that have none.
    fn sift(
        &self,
        sites: &mut BTreeMap<Site, Occurrence>,
        is_wanted: impl Fn(Site) -> bool,
        limit: Duration,
    ) {
        let mut groups = vec![(sites.keys().copied().collect::<Vec<Site>>(), limit)];
        while let Some((mut group, limit)) = groups.pop() {
            group.retain(|&site| is_wanted(site));
            match self.solve(self.t.any(group.iter().map(|site| sites[site].ever)), limit) {
                Reply::Unsat => sites.retain(|site, _| !group.contains(site)),
                Reply::Sat(mut model) => {
                    let (hit, rest): (Vec<Site>, _) =
                        group.iter().partition(|site| model.holds(sites[site].ever));
                    let is_tidy = model.holds(is_small(self.t, self.trace, SIZES[0]));
                    if is_tidy {
                        self.attempt(&mut model);
                    }
                    for site in hit {
                        self.find_run(sites[&site], || !is_wanted(site), limit);
                        if !is_tidy && is_wanted(site) {
                            self.attempt(&mut model);
                        }
                        self.was_misled.update(|was| was || is_wanted(site));
                    }
                    groups.push((rest, limit));
                }
                Reply::Unknown if group.len() > 1 => {
                    let halves = group.chunks(group.len().div_ceil(2));
                    groups.extend(halves.map(|half| (half.to_vec(), limit / 2)));
                }
                Reply::Unknown => {}
            }
        }
    }

    /// Prefers runs that are small, and that meet no choice of a library model.
    fn find_run(&self, occurrence: Occurrence, is_done: impl Fn() -> bool, limit: Duration) {
        let mut formulas = Vec::new();
        for happens in [occurrence.exactly, occurrence.ever] {
            let sizes = SIZES.map(|most| is_small(self.t, self.trace, most));
            formulas
                .extend(sizes.into_iter().chain([TRUE]).map(|small| self.t.and(happens, small)));
        }
        let mut asked = vec![occurrence.ever];
        for formula in formulas {
            if is_done() {
                return;
            }
            if !asked.contains(&formula)
                && let Reply::Sat(mut model) = self.solve(formula, limit / 2)
            {
                self.attempt(&mut model);
            }
            asked.push(formula);
        }
    }

    fn attempt(&self, model: &mut Valuation) {
        if let Some(run) = run_of(self.t, self.trace, self.assertions, model) {
            self.task.attempt(run, self.occurrences.sites());
        }
    }

    fn solve(&self, formula: Term, limit: Duration) -> Reply<Valuation<'a>> {
        if self.mode == Mode::Enclosures {
            let steps = MOST_STEPS.min(STEPS_PER_MILLISECOND * limit.as_millis() as u64);
            return intervals::solve(self.t, formula, steps);
        } else if Features::of(self.t, [formula]).floats
            && let reply @ (Reply::Sat(_) | Reply::Unsat) =
                intervals::solve(self.t, formula, STEPS_BEFORE_Z3)
        {
            return reply;
        }
        // Each encoding gets a short turn first, since any of them may be the quick one.
        let first_turn = limit.min(self.task.share(5)) / 6;
        solve(self.t, formula, first_turn, limit)
    }
}
