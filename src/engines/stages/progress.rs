//! Combines what the engines have found, check by check.
//!
//! A check is proven once any complete run has not seen it fail, and violated once an exact run has.
//! Proofs made with an outside rest on `access_rules`. They are dropped when a later run follows more
//! of the code, so that a closed proof never rests on them.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::threads::Threads;
use crate::engines::cutoff::Cutoff;
use crate::engines::interpreter::{Observations, Ranges, Settings, Stop};
use crate::engines::solver::{self, Patience};
use crate::ground::verdicts::{Answer, CheckKind, Goal, Place, Site, Verdict, Verdicts};
use crate::program::Program;

const DISAGREEMENT: &str = "a check was both proven and seen to fail";
const BROKEN_RULES: &str =
    "a run contradicts what is assumed of unknown code, so no proof rests on that";

/// The best run so far that has covered every execution.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Coverage {
    None,
    WithOutside,
    Closed,
}

pub struct Progress {
    verdicts: Verdicts,
    /// The check that stands for "no run has covered the program yet".
    limit: Site,
    pub interpretations: usize,
    coverage: Coverage,
    /// Whether a run has ended at unknown code.
    has_met_unknown_code: bool,
    are_rules_broken: bool,
    threads: Threads,
    /// A run has used up its budget, so a more precise one would too.
    is_too_large: bool,
    /// That budget was a brief one, which says little of the program's size.
    was_cut_short: bool,
    ranges: Ranges,
    cutoff: Option<Cutoff>,
}

impl Progress {
    pub fn new(program: &Program) -> Self {
        let limit = Site { place: Place::start_of(program.entry()), kind: CheckKind::Limit };
        let verdicts =
            Verdicts { checks: [(limit, Verdict::default())].into(), ..Verdicts::default() };
        Self {
            verdicts,
            limit,
            interpretations: 0,
            coverage: Coverage::None,
            has_met_unknown_code: false,
            are_rules_broken: false,
            threads: Threads::new(program),
            is_too_large: false,
            was_cut_short: false,
            ranges: Ranges::default(),
            cutoff: None,
        }
    }

    pub fn is_settled(&self, goal: &Goal) -> bool {
        goal.properties.iter().all(|&property| {
            goal.stop_at_violation && self.verdicts.refutes(property)
                || self.verdicts.open(property).all(|(_, verdict)| verdict.can_fail == Answer::Sat)
        })
    }

    pub fn may_learn_from(&self, settings: Settings) -> bool {
        match settings.follows_unknown_code {
            true if self.are_rules_broken => false,
            true => {
                let is_first = self.coverage == Coverage::None && settings.inlining_depth == 0;
                self.has_met_unknown_code
                    && (is_first || self.coverage == Coverage::WithOutside && !self.is_too_large)
            }
            false => !self.is_too_large,
        }
    }

    pub fn adapted(&self, settings: Settings) -> Settings {
        self.threads.adapt(settings)
    }

    pub fn record_cutoff(&mut self, cutoff: Option<Cutoff>) {
        self.cutoff = self.cutoff.max(cutoff);
    }

    /// Tells the report why checks are still open, unless the check for limits does.
    pub fn note_cutoff(&mut self, goal: &Goal) {
        let limit = self.verdicts.checks.get(&self.limit);
        if !self.is_settled(goal) && limit.is_none_or(|it| it.message != Stop::Timeout.reason()) {
            self.verdicts.notes.extend(self.cutoff.map(|it| it.note().into()));
        }
    }

    /// A library call that only fails because its code is unknown is listed once, as unknown code.
    pub fn finish(mut self) -> Verdicts {
        let checks = &mut self.verdicts.checks;
        let is_open = |verdict: &Verdict| verdict.can_fail == Answer::Unknown;
        let unknown = checks
            .iter()
            .filter(|(site, verdict)| site.kind == CheckKind::OpenWorld && is_open(verdict));
        for place in unknown.map(|(site, _)| site.place).collect_vec() {
            let call = Site { place, kind: CheckKind::Library };
            if checks.get(&call).is_some_and(|it| is_open(it) && it.message.is_empty()) {
                checks.remove(&call);
            }
        }
        self.threads.explain(&mut self.verdicts);
        self.verdicts
    }

    pub fn solve(&mut self, program: &Program, goal: &Goal, patience: Patience) {
        // The solver follows one thread.
        if self.is_too_large && !self.was_cut_short && self.has_met_unknown_code
            || matches!(self.threads, Threads::Followed(_))
            || !solver::has_questions(goal, &self.verdicts)
        {
            return;
        }
        if self.coverage != Coverage::WithOutside || self.verdicts.is_outside_inert {
            return self.refine(program, goal, patience);
        }
        // The solver can only show that no unknown code runs, and may not assume anything of it.
        let with_outside = self.verdicts.clone();
        self.forget_outside("");
        self.refine(program, goal, patience);
        if self.verdicts.checks.contains_key(&self.limit) {
            let found = std::mem::replace(&mut self.verdicts, with_outside);
            self.coverage = Coverage::WithOutside;
            self.refute_with(|verdicts| {
                verdicts
                    .checks
                    .extend(found.checks.into_iter().filter(|it| it.1.can_fail == Answer::Sat));
                (verdicts.notes, verdicts.contradictions) = (found.notes, found.contradictions);
            });
        }
    }

    fn refine(&mut self, program: &Program, goal: &Goal, patience: Patience) {
        let ranges = self.ranges.iter().map(|(&(method, var), &(lo, hi))| (method, var, lo, hi));
        let ranges: Vec<_> = ranges.sorted_unstable().collect();
        let cutoff =
            self.refute_with(|verdicts| solver::refine(program, goal, verdicts, &ranges, patience));
        self.record_cutoff(cutoff);
    }

    /// Runs an engine that may confirm violations, none of which may have been proven impossible.
    pub fn refute_with<T>(&mut self, engine: impl FnOnce(&mut Verdicts) -> T) -> T {
        let may_fail = |(site, verdict): (&Site, &Verdict)| {
            (verdict.can_fail != Answer::Unsat).then_some(*site)
        };
        let open: BTreeSet<Site> = self.verdicts.checks.iter().filter_map(may_fail).collect();
        let result = engine(&mut self.verdicts);
        let is_refuted = |(site, verdict): (&Site, &Verdict)| {
            verdict.can_fail == Answer::Sat && !open.contains(site)
        };
        if self.coverage != Coverage::None && self.verdicts.checks.iter().any(is_refuted) {
            assert!(self.coverage == Coverage::WithOutside, "{DISAGREEMENT}");
            self.withdraw_proofs();
        }
        result
    }

    /// An exact run has broken the access rules, as reflection on private members can.
    fn withdraw_proofs(&mut self) {
        self.forget_outside(BROKEN_RULES);
        self.are_rules_broken = true;
    }

    /// Takes back all that runs with an outside have proven. `why` is for the report.
    fn forget_outside(&mut self, why: &str) {
        self.verdicts.checks.retain(|_, verdict| verdict.can_fail != Answer::Unsat);
        for verdict in self.verdicts.checks.values_mut().filter(|it| it.can_pass == Answer::Unsat) {
            verdict.can_pass = Answer::Unknown;
        }
        self.verdicts
            .checks
            .insert(self.limit, Verdict { message: why.into(), ..Verdict::default() });
        self.verdicts.trusts.clear();
        self.verdicts.is_outside_inert = false;
        (self.coverage, self.ranges) = (Coverage::None, Ranges::default());
    }

    pub fn learn_briefly(&mut self, goal: &Goal, seen: Observations) {
        self.was_cut_short = seen.stop == Some(Stop::Steps);
        self.record_cutoff(self.was_cut_short.then_some(Cutoff::BriefBudget));
        self.learn(goal, seen);
    }

    /// Each complete run proves every check that it never saw fail.
    pub fn learn(&mut self, goal: &Goal, mut seen: Observations) {
        self.threads.learn(&mut seen);
        self.record_cutoff((seen.stop == Some(Stop::Timeout)).then_some(Cutoff::Deadline));
        if seen.stop == Some(Stop::Unknown) && !seen.has_outside {
            self.has_met_unknown_code = true;
            return;
        }
        self.interpretations += 1;
        self.is_too_large = seen.stop.is_some_and(|stop| stop != Stop::Diverged)
            || seen.has_outside && seen.is_costly;
        let coverage = match seen.is_conclusive() {
            true if seen.has_outside => Coverage::WithOutside,
            true => Coverage::Closed,
            false => Coverage::None,
        };
        // This run may follow code of which an earlier one has only assumed something.
        let is_resolved = |(site, verdict): (&Site, &Verdict)| {
            site.kind == CheckKind::OpenWorld
                && verdict.can_fail == Answer::Unknown
                && !seen.failures.contains_key(site)
        };
        if self.coverage == Coverage::WithOutside
            && (coverage == Coverage::Closed
                || coverage != Coverage::None && self.verdicts.checks.iter().any(is_resolved))
        {
            self.forget_outside("");
        }
        let (is_complete, was_complete) =
            (coverage != Coverage::None, self.coverage != Coverage::None);
        // An unfinished run is worth reporting only if there is nothing better.
        if was_complete && !is_complete
            || seen.stop.is_some() && self.interpretations > 1 && !seen.has_outside
        {
            return;
        }
        let is_missed = |(site, verdict): (&Site, &Verdict)| {
            verdict.can_fail == Answer::Sat && !seen.failures.contains_key(site)
        };
        if is_complete && self.verdicts.checks.iter().any(is_missed) {
            assert!(seen.has_outside, "{DISAGREEMENT}");
            return self.withdraw_proofs();
        }
        seen.checks.sort();
        let checks = &mut self.verdicts.checks;
        // Unknown code is listed only if each complete run has met it.
        let is_listed = |site: &Site| seen.checks.binary_search(site).is_ok();
        checks.retain(|site, verdict| match site.kind {
            CheckKind::OpenWorld => {
                verdict.can_fail == Answer::Sat || was_complete && is_listed(site)
            }
            kind => kind != CheckKind::Limit,
        });
        for &site in
            seen.checks.iter().filter(|site| !was_complete || site.kind != CheckKind::OpenWorld)
        {
            // A check that an earlier proof never reached cannot fail.
            let can_fail = if was_complete { Answer::Unsat } else { Answer::Unknown };
            checks.entry(site).or_insert_with(|| Verdict {
                can_fail,
                assumes_access_rules: self.coverage == Coverage::WithOutside,
                ..Verdict::default()
            });
        }
        for (site, verdict) in checks.iter_mut() {
            if is_complete
                && site.kind == CheckKind::Assert
                && verdict.can_pass == Answer::Unknown
                && !seen.held.contains(&site.place)
            {
                verdict.can_pass = Answer::Unsat;
            }
            let failure = seen.failures.remove(site);
            if verdict.can_fail != Answer::Unknown {
                continue;
            }
            verdict.is_unfinished = failure.is_none() && !is_complete;
            match failure {
                Some(failure) if failure.message.is_empty() => {}
                Some(failure) => {
                    (verdict.message, verdict.thrown, verdict.call_chain) =
                        (failure.message, failure.thrown, failure.call_chain)
                }
                None if is_complete => {
                    *verdict = Verdict {
                        can_pass: verdict.can_pass,
                        can_fail: Answer::Unsat,
                        assumes_access_rules: seen.has_outside,
                        ..Verdict::default()
                    }
                }
                None => verdict.message = "the analysis did not finish".into(),
            }
        }
        if let Some(stop) = seen.stop.filter(|&stop| stop != Stop::Unknown) {
            checks.insert(
                self.limit,
                Verdict { message: stop.reason().into(), ..Verdict::default() },
            );
        }
        self.coverage = self.coverage.max(coverage);
        self.ranges = if is_complete { seen.ranges } else { Ranges::default() };
        self.verdicts.is_outside_inert |= is_complete && seen.is_outside_inert;
        self.verdicts.trusts.extend(seen.trusts);
        self.verdicts.blocking_assumptions = seen.blocking_assumptions;
        self.verdicts.explanation =
            goal.explain.as_ref().map(|_| seen.explanation.lines()).unwrap_or_default();
    }
}
