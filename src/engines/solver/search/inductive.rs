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

pub fn search(task: &Task) {
    let t = &Terms::new();
    let (trace, _) = task.execute(t, Loops::Summarize, Mode::Faithful);
    if trace.exhausted {
        return;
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
    let stages = [
        (Encoding::Linear, false, true),
        (Encoding::Linear, true, true),
        (Encoding::Integers, true, features.products),
        (Encoding::Bits, true, features.floats || features.bit_operations),
    ];
    for (encoding, tries_all, _) in stages.into_iter().filter(|&(.., may_help)| may_help) {
        let goal = t.or(proof.unfinished, proof.any_fails(&proof.open_sites()));
        if houdini.infer(goal, encoding, tries_all, task.share(20)) || !tries_all {
            proof.check(&houdini);
        }
        if proof.open_sites().is_empty() && proof.unfinished == FALSE {
            return;
        }
    }
    for share in [8, 1] {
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
        let ask =
            |condition| solve(t, houdini.strengthen(condition), task.share(40), task.share(12));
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
