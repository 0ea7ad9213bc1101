//! Questions to Z3. An error or a timeout is `Unknown`, never `Unsat`.

mod bits;
pub mod clock;
pub mod counted;
pub mod dialogue;
mod encoder;
pub mod horn;
mod integers;
mod products;
mod reals;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

pub use encoder::Encoding;
use z3::ast::Bool;
use z3::{Model, Params, SatResult, Solver};

use self::encoder::Encoder;
use super::terms::{FALSE, Node, Term, Terms, Valuation};
use crate::ground::ir::{BinaryOp, UnaryOp};

/// Older versions crash on our formulas.
const OLDEST_VERSION: (u32, u32) = (5, 0);

pub enum Reply<T> {
    Sat(T),
    Unsat,
    Unknown,
}

impl<T> Reply<T> {
    pub fn is_unsat(&self) -> bool {
        matches!(self, Self::Unsat)
    }
}

pub fn check_version() -> Result<(), String> {
    let [mut major, mut minor, mut build, mut revision] = [0; 4];
    // SAFETY: it only writes the four numbers.
    unsafe { z3_sys::Z3_get_version(&mut major, &mut minor, &mut build, &mut revision) };
    if (major, minor) < OLDEST_VERSION {
        let (wanted, wanted_minor) = OLDEST_VERSION;
        return Err(format!("libz3 {major}.{minor} is older than {wanted}.{wanted_minor}"));
    }
    Ok(())
}

/// What a formula has besides linear arithmetic.
#[derive(Clone, Copy, Default)]
pub struct Features {
    pub floats: bool,
    pub products: bool,
    pub bit_operations: bool,
}

impl Features {
    pub fn of(t: &Terms, roots: impl IntoIterator<Item = Term>) -> Self {
        let mut features = Self::default();
        for term in t.cone(roots) {
            features.floats |= t.sort(term).is_floating();
            match t.node(term) {
                Node::Unary(UnaryOp::Sqrt, _) => features.products = true,
                Node::Binary(BinaryOp::Mul, a, _) if t.as_constant(a).is_some() => {}
                Node::Binary(BinaryOp::Add | BinaryOp::Sub, ..) => {}
                Node::Binary(BinaryOp::Mul | BinaryOp::Div | BinaryOp::Rem, _, b) => {
                    features.products |= t.as_constant(b).is_none();
                }
                Node::Binary(..) => features.bit_operations = true,
                _ => {}
            }
        }
        features
    }
}

/// Looks for values that make the formula true. It tries the encodings in turn, for `first` and
/// then ever longer, until `limit` is spent.
pub fn solve(t: &Terms, formula: Term, first: Duration, limit: Duration) -> Reply<Valuation<'_>> {
    let mut zeros = Valuation::new(t, []);
    if formula == FALSE || zeros.holds(formula) {
        return if formula == FALSE { Reply::Unsat } else { Reply::Sat(zeros) };
    }
    let features = Features::of(t, [formula]);
    let mut encodings = vec![Encoding::Bits, Encoding::Integers];
    if features.floats || !features.bit_operations {
        encodings.reverse();
    }
    if features.products {
        encodings.insert(0, Encoding::Linear);
    }
    let (end, mut slice) = (clock::now() + limit, first);
    while !encodings.is_empty() {
        for encoding in encodings.clone() {
            let Some(left) = end.checked_sub(clock::now()) else {
                return Reply::Unknown;
            };
            let mut encoder = Encoder::new(t, encoding);
            let (solver, started) = (Solver::new(), clock::now());
            // This skips Z3's preprocessing, which costs more than most small questions.
            if encoding != Encoding::Bits && slice == first {
                solver.push();
            }
            solver.assert(encoder.bool(formula));
            encoder.facts.iter().for_each(|fact| solver.assert(fact));
            let allowed = if encodings.len() == 1 { left } else { slice.min(left) };
            match ask(&solver, &[], allowed) {
                Reply::Unsat => return Reply::Unsat,
                Reply::Sat(model) => {
                    let mut valuation = encoder.valuation(&model);
                    if valuation.holds(formula) {
                        return Reply::Sat(valuation);
                    }
                }
                Reply::Unknown if clock::now() - started >= allowed / 2 => continue,
                Reply::Unknown => {}
            }
            encodings.retain(|&other| other != encoding);
        }
        slice *= 4;
    }
    Reply::Unknown
}

/// `limit` is processor time. A question that has spent most of its time waiting is asked again.
fn ask(solver: &Solver, assumed: &[Bool], limit: Duration) -> Reply<Model> {
    let mut allowed = clock::stretched(limit);
    loop {
        let (started, before) = (Instant::now(), clock::now());
        match ask_until_timeout(solver, assumed, allowed) {
            Reply::Unknown if started.elapsed() >= allowed && clock::now() - before < limit / 2 => {
                allowed *= 3
            }
            reply => return reply,
        }
    }
}

fn ask_until_timeout(solver: &Solver, assumed: &[Bool], limit: Duration) -> Reply<Model> {
    let mut params = Params::new();
    params.set_u32("timeout", limit.as_millis().clamp(1, u32::MAX.into()) as u32);
    solver.set_params(&params);
    match solver.check_assumptions(assumed) {
        SatResult::Sat => solver.get_model().map_or(Reply::Unknown, Reply::Sat),
        SatResult::Unsat => Reply::Unsat,
        SatResult::Unknown => Reply::Unknown,
    }
}

/// Many small questions about the same terms.
pub struct Session<'a> {
    encoder: Encoder<'a>,
    solver: Solver,
}

impl<'a> Session<'a> {
    pub fn new(t: &'a Terms, encoding: Encoding) -> Self {
        Self { encoder: Encoder::new(t, encoding), solver: Solver::new() }
    }

    /// A premise of all later questions.
    pub fn assume(&mut self, premise: Term) {
        let premise = self.encoder.bool(premise);
        self.encoder.facts.push(premise);
    }

    /// Whether the premises imply all claims. If not, it says of each whether it held in the
    /// counterexample.
    pub fn refute(
        &mut self,
        premises: &[Term],
        claims: &[Term],
        limit: Duration,
    ) -> Reply<Vec<bool>> {
        let mut encode =
            |terms: &[Term]| terms.iter().map(|&term| self.encoder.bool(term)).collect();
        let (premises, claims): (Vec<Bool>, Vec<Bool>) = (encode(premises), encode(claims));
        // Z3 preprocesses bit-vectors and floats only when it is not used incrementally.
        let is_incremental = self.encoder.encoding != Encoding::Bits;
        if is_incremental {
            self.encoder.facts.drain(..).for_each(|fact| self.solver.assert(fact));
            self.solver.push();
        } else {
            self.solver = Solver::new();
        }
        premises.iter().chain(&self.encoder.facts).for_each(|fact| self.solver.assert(fact));
        self.solver.assert(Bool::and(&claims).not());
        let reply = ask(&self.solver, &[], limit);
        if is_incremental {
            self.solver.pop(1);
        }
        match reply {
            Reply::Sat(model) => {
                let held = |claim: &Bool| {
                    model.eval(claim, true).and_then(|value| value.as_bool()) != Some(false)
                };
                Reply::Sat(claims.iter().map(held).collect())
            }
            Reply::Unsat => Reply::Unsat,
            Reply::Unknown => Reply::Unknown,
        }
    }
}
