//! Asks the engines whether the instrumented program can fail, with better rankings each round.

use std::collections::BTreeMap;

use super::feed::Seed;
use super::instrument::Purpose;
use super::marks::Mark;
use super::ranking::Ranking;
use super::{Inquiry, Temporal, loops, measures};
use crate::engines::stages;
use crate::ground::classes::InputError;
use crate::ground::location::Location;
use crate::ground::verdicts::{
    Answer, CheckKind, Counterexample, Goal, Place, Property, Site, Verdicts,
};
use crate::program::Program;
use crate::questions::method_key;

/// Each round loads and analyses the program again, with the next rankings.
const MAX_ROUNDS: usize = 200;

/// What a round shows, unless it is a proof.
struct Doubt {
    answer: Temporal,
    /// Inputs that lead to where the proof fails.
    seeds: Vec<Seed>,
    /// What to try next.
    next: Option<Purpose>,
}

impl Inquiry<'_> {
    /// A proof, or why there is none. It gives up once `refutes` accepts a seed.
    pub(super) fn prove(
        &self,
        notes: &mut Vec<String>,
        mut refutes: impl FnMut(Seed) -> bool,
    ) -> Result<Temporal, InputError> {
        let mut answer = Temporal::unknown("the time limit expired".into());
        let mut purpose = Purpose::Proof(None);
        for _ in (0..MAX_ROUNDS).take_while(|_| self.has_time()) {
            let goal = Goal {
                properties: vec![Property::AssertionFree],
                enable_assertions: true,
                stop_at_violation: true,
                deadline: self.next_deadline(),
                explain: None,
                ..self.goal.clone()
            };
            let p = self.load(purpose.clone())?;
            let mut verdicts = stages::verify_thoroughly(&p, &goal);
            p.input_error().map_or(Ok(()), Err)?;
            notes.append(&mut verdicts.notes);
            let Some(doubt) = doubt(&p, &purpose, &verdicts) else {
                let reason = "no run that violates the formula can end or stay in a loop";
                return Ok(Temporal {
                    can_fail: Answer::Unsat,
                    ..Temporal::unknown(reason.into())
                });
            };
            answer = doubt.answer;
            match doubt.next {
                _ if doubt.seeds.into_iter().any(&mut refutes) => break,
                Some(next) => purpose = next,
                None => break,
            }
        }
        Ok(answer)
    }
}

fn doubt(p: &Program, purpose: &Purpose, verdicts: &Verdicts) -> Option<Doubt> {
    let mut open: Vec<_> = verdicts.open(Property::AssertionFree).collect();
    open.sort_by_key(|(site, it)| (site.kind == CheckKind::Assert, it.can_fail != Answer::Sat));
    let &(first, verdict) = open.first()?;
    let runs = open.iter().filter_map(|(_, verdict)| verdict.counterexample.as_ref());
    let seeds: Vec<Seed> = runs.map(|run| seed(p, run)).collect();
    let (mark, place) = Mark::of(first.place);
    let reason = match (first.kind, mark) {
        (CheckKind::Assert, Mark::Grows(..) | Mark::Stalls(_)) => {
            "no ranking function shows that this loop ends on the runs that violate the formula"
        }
        (CheckKind::Assert, _) => "a run that violates the formula may end or go on for ever here",
        _ => &verdict.message,
    };
    let is_placed = first.kind != CheckKind::Limit && place.method != p.entry();
    let location = if is_placed { p.locate(place) } else { Location::default() };
    // A failure that no run has shown may only be beyond the engines, but then so is the proof.
    let blamed = open.iter().filter(|(_, it)| seeds.is_empty() || it.can_fail == Answer::Sat);
    let blamed: Vec<Site> = blamed.map(|&(&site, _)| site).collect();
    let is_open_world = first.kind == CheckKind::OpenWorld;
    let next = if is_open_world { None } else { revised(p, purpose, &blamed) };
    Some(Doubt { answer: Temporal { location, ..Temporal::unknown(reason.into()) }, seeds, next })
}

/// The inputs of the program itself, without the guesses of the monitor.
fn seed(p: &Program, run: &Counterexample) -> Seed {
    let is_own = |place: Place| Mark::of(place).0 == Mark::Own && place.method != p.entry();
    let own = run.inputs.iter().filter(|&&(place, _)| is_own(place));
    Seed { args: run.args.clone(), inputs: own.map(|(_, input)| input.clone()).collect() }
}

/// Moves each blamed loop on to its next ranking. `None` if none has one.
fn revised(p: &Program, purpose: &Purpose, blamed: &[Site]) -> Option<Purpose> {
    let Purpose::Proof(Some(rankings)) = purpose else {
        return Some(Purpose::Proof(Some(BTreeMap::new())));
    };
    let mut first_grown = BTreeMap::new();
    for site in blamed {
        let (number, position) = match Mark::of(site.place).0 {
            Mark::Grows(number, position) => (number, position),
            Mark::Stalls(number) => (number, usize::MAX),
            Mark::Own | Mark::Call => continue,
        };
        let known = first_grown.entry((site.place.method, number)).or_insert(position);
        *known = position.min(*known);
    }
    let mut changed = rankings.clone();
    for ((method, number), position) in first_grown {
        let body = p.plain_body(method);
        let measures = measures::of(p, body, loops::cycles(body).get(number)?);
        let of_method = changed.entry(method_key(p, method)).or_default();
        let ranking = of_method.entry(number).or_insert_with(|| Ranking::first(&measures));
        *ranking = ranking.next(&measures, position)?;
    }
    (changed != *rankings).then_some(Purpose::Proof(Some(changed)))
}
