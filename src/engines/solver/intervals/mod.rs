//! Decides formulas over floats by interval branch and bound, without Z3 (Benhamou et al., "Revising
//! Hull and Box Consistency", 1999).
//!
//! A *region* gives each variable a set of values. The `network` computes from these a set for each
//! term, and drops the values that make the formula false. What is left is cut in two (`splitting`).
//! The formula has no solution if every region ends up empty.
//!
//! A region is a solution only if the formula holds for all results that the elementary functions may
//! have in it. Those of an equation are rare, so *dives* look for them too: they fix most variables at
//! random, and search the rest. They refute nothing, so they may rely on the errors that JDKs really make.

mod network;
mod sets;
mod splitting;
#[cfg(test)]
mod tests;

use fastrand::Rng;

use self::network::{Network, Region};
use super::smt::Reply;
use super::terms::{Term, Terms, Valuation};
use crate::ground::domains::Precision;

/// The exhaustive search and the dives take turns of so many steps.
const TURN: u64 = 20_000;
/// The regions of one dive, for each variable that it leaves free. Bisecting a `double` takes 130.
const REGIONS_PER_VARIABLE: usize = 250;
/// The values that a dive tries for one variable.
const TRIES: usize = 6;

/// A step takes about as long as an operation on two sets.
pub fn solve(t: &Terms, formula: Term, steps: u64) -> Reply<Valuation<'_>> {
    let mut search = Search { network: Network::new(t, formula), rng: Rng::with_seed(0) };
    let Some(whole) = search.network.whole() else { return Reply::Unsat };
    // `None` once a region could be neither refuted nor split.
    let mut unrefuted = Some(vec![whole.clone()]);
    while search.network.steps < steps {
        let turn_end = search.network.steps + TURN;
        search.network.precision = Precision::Sharp;
        while let Some(pending) = unrefuted.as_mut().filter(|_| search.network.steps < turn_end) {
            let Some(region) = pending.pop() else { return Reply::Unsat };
            match search.examine(region, pending) {
                Outcome::Solution(valuation) => return Reply::Sat(valuation),
                Outcome::Split => {}
                Outcome::Stuck => unrefuted = None,
            }
        }
        search.network.precision = Precision::Measured;
        while search.network.steps < turn_end + TURN {
            if let Some(valuation) = search.dive(whole.clone()) {
                return Reply::Sat(valuation);
            }
        }
    }
    Reply::Unknown
}

struct Search<'t> {
    network: Network<'t>,
    rng: Rng,
}

enum Outcome<'t> {
    Solution(Valuation<'t>),
    /// The halves that may have solutions are pending.
    Split,
    Stuck,
}

impl<'t> Search<'t> {
    fn examine(&mut self, region: Region, pending: &mut Vec<Region>) -> Outcome<'t> {
        if self.network.is_solution(&region) {
            return self.network.valuation(&region).map_or(Outcome::Stuck, Outcome::Solution);
        }
        let choices = self.network.choices(&region);
        let Some(&at) = choices.iter().min_by_key(|&&at| self.network.cuts(&region, at)) else {
            return Outcome::Stuck;
        };
        let Some(mut halves) = splitting::halves(self.network.sort(at), region.set(at)) else {
            return Outcome::Stuck;
        };
        self.rng.shuffle(&mut halves);
        for (half, region) in halves.into_iter().zip([region.clone(), region]) {
            pending.extend(self.network.restricted(region, at, half));
        }
        Outcome::Split
    }

    fn dive(&mut self, mut region: Region) -> Option<Valuation<'t>> {
        let free = [0, 1, 1, 1, 2][self.rng.usize(..5)];
        loop {
            let choices = self.network.choices(&region);
            if choices.len() <= free {
                break;
            }
            let at = choices[self.rng.usize(..choices.len())];
            region = (0..TRIES).find_map(|_| {
                let value =
                    splitting::member(self.network.sort(at), region.set(at), &mut self.rng)?;
                let fixed = self.network.restricted(region.clone(), at, value)?;
                (!self.network.hangs_on_last_bits(&fixed)).then_some(fixed)
            })?;
        }
        let mut pending = vec![region];
        for _ in 0..=free * free * REGIONS_PER_VARIABLE {
            let region = pending.pop()?;
            if !self.network.hangs_on_last_bits(&region)
                && let Outcome::Solution(valuation) = self.examine(region, &mut pending)
            {
                return Some(valuation);
            }
        }
        None
    }
}
