//! Invariants learned from runs and counterexamples: disjunctions, and facts about all cells of an
//! array or all objects of a class. The scheme is that of ICE learning (Garg et al. 2014).
//!
//! A *lemma* is a clause of a few comparisons that is claimed of one predicate, perhaps for all indices
//! or objects.
//!
//! 1. `simulation` runs the trace on small inputs, and keeps samples of each predicate.
//! 2. `prover` asks Z3 for a `counterexample` to the checks. `lemmas` rules it out with the shortest
//!    clause that fits the samples (`separation`), from the `atoms` that `language` offers.
//! 3. The lemmas that Z3 has used are then proven in the same way. One that cannot be is dropped.
//!
//! Z3 sees no quantifier, but only the instances that some counterexample has called for.

mod atoms;
mod counterexample;
mod equations;
mod evaluation;
mod language;
mod lemmas;
mod prover;
mod scopes;
mod separation;
mod simulation;
mod vocabulary;

use itertools::Itertools;

use self::lemmas::Lemmas;
use self::prover::Prover;
use super::occurrences::Occurrences;
use super::send;
use super::task::Task;
use crate::engines::solver::patience::FOR_LEARNING;
use crate::engines::solver::protocol::Message;
use crate::engines::solver::smt::clock;
use crate::engines::solver::symbolic::{Loops, Mode};
use crate::engines::solver::terms::Terms;
use crate::ground::verdicts::{CheckKind, Site};

// The time of one question to Z3, and of the whole search, as a `Task::share`.
const QUESTION_SHARE: u32 = 10;
const SEARCH_SHARE: u32 = 3;

pub fn search(task: &Task) {
    let deadline = clock::now() + task.share(SEARCH_SHARE).max(FOR_LEARNING);
    let t = &Terms::new();
    let (trace, _) = task.execute(t, Loops::Summarize, Mode::Pooled);
    if trace.exhausted {
        return;
    }
    let Occurrences { mut fails, cut, open, .. } = Occurrences::new(task, t, &trace);
    let unfinished = t.or(cut, open);
    let sites = fails.keys().copied().filter(|&site| task.is_open(site));
    // Assertions often need deeper lemmas, which would distract from the other checks.
    let (assertions, others): (Vec<Site>, _) = sites.partition(|it| it.kind == CheckKind::Assert);
    let mut is_announced = false;
    for group in [others, assertions].into_iter().filter(|group| !group.is_empty()) {
        let mut conditions = group.iter().map(|site| fails[site].ever).collect_vec();
        conditions.push(unfinished);
        let (lemmas, is_met) = Lemmas::new(t, &trace.predicates, &conditions);
        // No invariant rules out what a run of the trace does.
        let hopeful = conditions.iter().zip(&is_met).filter(|(_, is_met)| !**is_met);
        let hopeful = hopeful.map(|(&condition, _)| condition).collect_vec();
        if !hopeful.contains(&unfinished) {
            return;
        }
        if !is_met.contains(&true) && !std::mem::replace(&mut is_announced, true) {
            send(&Message::Learning);
        }
        let limit = task.share(QUESTION_SHARE);
        let mut prover = Prover::new(t, &trace.predicates, lemmas, limit, deadline);
        if prover.refute(vec![unfinished]).is_empty() {
            return;
        }
        let never = prover.refute(hopeful);
        fails.retain(|_, occurrence| !never.contains(&occurrence.ever));
        task.report_only_may_fail(fails.keys().copied(), &trace);
    }
}
