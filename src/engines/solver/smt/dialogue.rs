//! Questions under assumptions, to a solver that keeps what it has learned and gets more premises in
//! between. Unknown arrays are Z3's own functions here, since there may be hundreds of reads.

use std::time::Duration;

use z3::ast::Bool;
use z3::{Model, Solver};

use super::encoder::{Encoder, Encoding};
use super::{Reply, ask};
use crate::engines::solver::terms::{Function, Term, Terms};

pub struct Dialogue<'a> {
    encoder: Encoder<'a>,
    solver: Solver,
}

pub enum Outcome<'a> {
    Sat(Assignment<'a>),
    /// With those of the assumptions that suffice.
    Unsat(Vec<Term>),
    Unknown,
}

/// A model of what has been said so far.
pub struct Assignment<'a> {
    encoder: &'a Encoder<'a>,
    model: Model,
}

impl<'a> Dialogue<'a> {
    pub fn new(t: &'a Terms) -> Self {
        let mut encoder = Encoder::new(t, Encoding::Linear);
        encoder.declarations = Some(Default::default());
        Self { encoder, solver: Solver::new() }
    }

    pub fn assume(&mut self, premise: Term) {
        let premise = self.encoder.bool(premise);
        self.encoder.facts.push(premise);
    }

    /// `assumed` are boolean variables.
    pub fn check(&mut self, assumed: &[Term], limit: Duration) -> Outcome<'_> {
        let literals: Vec<Bool> = assumed.iter().map(|&term| self.encoder.bool(term)).collect();
        self.encoder.facts.drain(..).for_each(|fact| self.solver.assert(fact));
        match ask(&self.solver, &literals, limit) {
            Reply::Sat(model) => Outcome::Sat(Assignment { encoder: &self.encoder, model }),
            Reply::Unsat => {
                let core = self.solver.get_unsat_core();
                let used = assumed.iter().zip(&literals).filter(|(_, it)| core.contains(it));
                let used: Vec<Term> = used.map(|(&term, _)| term).collect();
                // A member that is not recognized must not be left out.
                Outcome::Unsat(if used.len() == core.len() { used } else { assumed.to_vec() })
            }
            Reply::Unknown => Outcome::Unknown,
        }
    }
}

impl<'a> Assignment<'a> {
    /// The value of an integer or a boolean that Z3 has been told of.
    pub fn value(&self, term: Term) -> Option<i64> {
        let value = self.model.eval(self.encoder.known(term)?, true)?;
        match value.as_bool() {
            Some(truth) => truth.as_bool().map(i64::from),
            None => value.as_int()?.as_i64(),
        }
    }

    pub fn applications(&self, function: Function) -> &'a [Term] {
        self.encoder.applications_of(function)
    }
}
