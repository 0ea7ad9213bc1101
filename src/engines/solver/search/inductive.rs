//! Proofs for any number of iterations: invariants from ever dearer sources, until no check is open.

use std::collections::BTreeMap;

use super::clauses::clauses;
use super::houdini::Houdini;
use super::occurrences::{Occurrence, Occurrences};
use super::task::Task;
use crate::engines::solver::smt::{Encoding, Features, Reply, horn, solve};
use crate::engines::solver::symbolic::{Loops, Mode, Predicate, Trace};
use crate::engines::solver::terms::{FALSE, Term, Terms};
use crate::ground::verdicts::{Property, Site};

// The time of one question to Z3, as a `Task::share`. Guesses are checked in many small questions.
// Spacer comes last, so its second try gets all.
const GUESSING_SHARE: u32 = 20;
const FIRST_TURN_SHARE: u32 = 40;
const CHECKING_SHARE: u32 = 12;
const SPACER_SHARES: [u32; 2] = [8, 1];
/// A larger trace could not even be simulated in time.
const MAX_TERMS_TO_LEARN: u32 = 40_000;

pub fn search(task: &Task, start_learning: impl FnOnce()) {
    let t = &Terms::new();
    let (trace, _) = task.execute(t, Loops::Summarize, Mode::Faithful);
    if trace.exhausted {
        return;
    }
    if t.next().0 <= MAX_TERMS_TO_LEARN && !trace.predicates.is_empty() {
        start_learning();
    }
    let occurrences = Occurrences::new(task, t, &trace);
    let mut proof = Proof {
        task,
        t,
        trace: &trace,
        unfinished: t.or(occurrences.cut, occurrences.open),
        occurrences,
    };
    let mut houdini = Houdini::new(t, &trace);
    let features = Features::of(t, trace.predicates.iter().flat_map(Predicate::owed_terms));
    let mut stages = vec![(Encoding::Linear, false), (Encoding::Linear, true)];
    stages.extend(features.products.then_some((Encoding::Integers, true)));
    stages.extend((features.floats || features.bit_operations).then_some((Encoding::Bits, true)));
    for (encoding, tries_all) in stages {
        let goal = t.or(proof.unfinished, proof.any_fails(&proof.open_sites()));
        if houdini.infer(goal, encoding, tries_all, task.share(GUESSING_SHARE)) || !tries_all {
            proof.check(&houdini);
        }
        if proof.open_sites().is_empty() && proof.unfinished == FALSE {
            return;
        }
    }
    for share in SPACER_SHARES {
        proof.spacer(|bad| {
            horn::is_solvable(t, &clauses(t, &trace, &houdini, bad), task.share(share))
        });
    }
}

struct Proof<'a, 'task> {
    task: &'a Task<'task>,
    t: &'a Terms,
    trace: &'a Trace,
    /// What is not yet ruled out.
    occurrences: Occurrences,
    unfinished: Term,
}

impl Proof<'_, '_> {
    fn open_sites(&self) -> Vec<Site> {
        self.occurrences.fails.keys().copied().filter(|&site| self.task.is_open(site)).collect()
    }

    fn any_fails(&self, sites: &[Site]) -> Term {
        self.t.any(sites.iter().map(|site| self.occurrences.fails[site].ever))
    }

    fn check(&mut self, houdini: &Houdini) {
        let (task, t) = (self.task, self.t);
        let (first_turn, limit) = (task.share(FIRST_TURN_SHARE), task.share(CHECKING_SHARE));
        let ask = |condition| solve(t, houdini.strengthen(condition), first_turn, limit);
        if ask(self.unfinished).is_unsat() {
            self.unfinished = FALSE;
        }
        let sift = |sites: &mut BTreeMap<Site, Occurrence>, mut group: Vec<Site>| loop {
            match ask(t.any(group.iter().map(|site| sites[site].ever))) {
                Reply::Unsat => return sites.retain(|site, _| !group.contains(site)),
                Reply::Sat(mut model) => group.retain(|site| !model.holds(sites[site].ever)),
                Reply::Unknown if group.len() == 1 => return,
                Reply::Unknown => {
                    return sites.retain(|site, occurs| {
                        !group.contains(site) || !ask(occurs.ever).is_unsat()
                    });
                }
            }
        };
        let (open, passing) =
            (self.open_sites(), self.occurrences.passes.keys().copied().collect());
        sift(&mut self.occurrences.fails, open);
        self.report();
        sift(&mut self.occurrences.passes, passing);
        if self.unfinished == FALSE {
            task.report_only_may_pass(self.occurrences.passes.keys().copied());
        }
    }

    fn spacer(&mut self, never: impl Fn(Term) -> bool) {
        if self.unfinished != FALSE && !never(self.unfinished) {
            return;
        }
        self.unfinished = FALSE;
        for property in [Property::AssertionFree, Property::ExceptionFree] {
            let mut sites = self.open_sites();
            sites.retain(|site| site.kind.concerns(property));
            let bad = self.any_fails(&sites);
            if bad == FALSE || never(bad) {
                self.occurrences.fails.retain(|site, _| !sites.contains(site));
                self.report();
            }
        }
    }

    fn report(&self) {
        if self.unfinished == FALSE {
            self.task.report_only_may_fail(self.occurrences.fails.keys().copied(), self.trace);
        }
    }
}
