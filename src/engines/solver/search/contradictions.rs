//! Minimal sets of assumptions that no run meets together.
//!
//! Every `assume` has a switch. One is contradicted if runs reach it, none gets past it, and one
//! does with all others switched off. Switching off the others one by one leaves a minimal set.

use super::send;
use super::task::Task;
use crate::engines::solver::protocol::{Message, PlaceName};
use crate::engines::solver::smt::{Reply, solve};
use crate::engines::solver::symbolic::{Assumption, Event, Ignorance, Loops, Mode, Trace};
use crate::engines::solver::terms::{Term, Terms};

/// Loops that end within this many iterations are unrolled, which is exact. Others are summarized.
const BOUND: u32 = 12;
// The time of one question to Z3, as a `Task::share`. There are several for each assumption.
const FIRST_TURN_SHARE: u32 = 20;
const QUESTION_SHARE: u32 = 5;

pub fn search(task: &Task) {
    let t = &Terms::new();
    let ask = |formula| solve(t, formula, task.share(FIRST_TURN_SHARE), task.share(QUESTION_SHARE));
    // Earlier proofs may rest on the very assumptions that are switched off here.
    let execute = |loops| task.execute_with(t, loops, &Ignorance, Mode::Assumptions).0;
    let is_complete = |trace: &Trace| {
        let cuts = trace.events.iter().filter(|(_, event)| matches!(event, Event::Cut));
        ask(t.any(cuts.map(|&(condition, _)| condition))).is_unsat()
    };
    if execute(Loops::Unroll(2)).assumptions.len() < 2 {
        return send(&Message::Contradictions(Vec::new()));
    }
    let mut traces = [Loops::Unroll(BOUND), Loops::Summarize].into_iter().map(execute);
    let assumptions = traces.find(is_complete).map(|trace| by_site(t, trace)).unwrap_or_default();

    let mut cores: Vec<Vec<PlaceName>> = Vec::new();
    let mut enabled: Vec<usize> = (0..assumptions.len()).collect();
    for (last, assumption) in assumptions.iter().enumerate() {
        let under = |condition: Term, others: &[usize]| {
            ask(others.iter().fold(condition, |all, &other| t.and(all, assumptions[other].switch)))
        };
        let mut others = without(&enabled, last);
        if !under(assumption.holds, &others).is_unsat() {
            continue;
        }
        // Runs go on past it, so that later contradictions show too.
        enabled.clone_from(&others);
        while under(assumption.holds, &others).is_unsat() {
            let core = others.iter().fold(others.clone(), |core, &other| {
                let smaller = without(&core, other);
                if under(assumption.holds, &smaller).is_unsat() { smaller } else { core }
            });
            let Some(&first) = core.first() else { break };
            others = without(&others, first);
            // Otherwise the others only keep runs away from it.
            if matches!(under(assumption.reached, &core), Reply::Sat(_)) {
                let places =
                    core.iter().chain([&last]).filter_map(|&at| assumptions[at].stack.first());
                let mut names: Vec<_> =
                    places.map(|&place| PlaceName::of(task.program, place)).collect();
                names.dedup();
                if !cores.contains(&names) {
                    cores.push(names);
                }
            }
        }
    }
    send(&Message::Contradictions(cores));
}

fn without(set: &[usize], member: usize) -> Vec<usize> {
    set.iter().copied().filter(|&other| other != member).collect()
}

/// One for each `assume` and chain of calls, where `holds` says that some run gets past it.
fn by_site(t: &Terms, trace: Trace) -> Vec<Assumption> {
    let mut sites: Vec<Assumption> = Vec::new();
    for mut assumption in trace.assumptions {
        assumption.holds = t.and(assumption.reached, assumption.holds);
        match sites.iter_mut().find(|site| site.switch == assumption.switch) {
            Some(site) => {
                site.reached = t.or(site.reached, assumption.reached);
                site.holds = t.or(site.holds, assumption.holds);
            }
            None => sites.push(assumption),
        }
    }
    sites
}
