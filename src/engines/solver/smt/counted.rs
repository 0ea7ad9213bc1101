//! Questions whose limit is a count of Z3's own steps. They use no tactic with a timer, so in a new
//! context the answer depends on nothing but the formula and the limit.

use z3::{Params, SatResult, Solver, StatisticsValue, Tactic};

use super::encoder::{Encoder, Encoding};
use super::{Features, Reply};
use crate::engines::solver::terms::{Term, Terms, Valuation};

/// With fewer steps, Z3 would spend them all on turning floats into bits.
const LEAST_FOR_FLOATS: u64 = 100_000;

/// The reply, and the steps that it took. The thread's context must be new.
pub fn solve(t: &Terms, formula: Term, most: u64) -> (Reply<Valuation<'_>>, u64) {
    let features = Features::of(t, [formula]);
    // Integers decide most questions about indices sooner, but only bound the other operations.
    let is_linear = !features.bit_operations && !features.products;
    let mut turns = vec![(Encoding::Linear, most / if is_linear { 2 } else { 4 })];
    turns.extend((!features.floats || most >= LEAST_FOR_FLOATS).then_some((Encoding::Bits, most)));
    let mut spent = 0;
    for (encoding, limit) in turns {
        let solver = match encoding {
            Encoding::Bits => Tactic::new("simplify").and_then(&Tactic::new("smt")).solver(),
            _ => Tactic::new("smt").solver(),
        };
        let (mut encoder, mut params) = (Encoder::new(t, encoding), Params::new());
        solver.assert(encoder.bool(formula));
        encoder.facts.iter().for_each(|fact| solver.assert(fact));
        // Zero would mean no limit.
        params.set_u32("rlimit", limit.saturating_sub(spent).clamp(1, u32::MAX.into()) as u32);
        solver.set_params(&params);
        let result = solver.check();
        spent = steps_so_far(&solver).unwrap_or(limit);
        if result == SatResult::Unsat {
            return (Reply::Unsat, spent);
        } else if result == SatResult::Sat
            && let Some(model) = solver.get_model()
        {
            let mut valuation = encoder.valuation(&model);
            if valuation.holds(formula) {
                return (Reply::Sat(valuation), spent);
            }
        }
    }
    (Reply::Unknown, spent)
}

/// Of all solvers of the context.
fn steps_so_far(solver: &Solver) -> Option<u64> {
    Some(match solver.get_statistics().value("rlimit count")? {
        StatisticsValue::UInt(count) => count.into(),
        StatisticsValue::Double(count) => count as u64,
    })
}
