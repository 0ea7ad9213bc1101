//! Formulas over a predicate's parameters, and how the program's own terms are lifted to them.

use rustc_hash::FxHashMap;

use crate::engines::solver::symbolic::Predicate;
use crate::engines::solver::terms::{Domain, Node, Sort, Substitution, Term, Terms, ZERO};
use crate::ground::ir::BinaryOp;

/// Lifted terms are at most this deep.
const MAX_DEPTH: u32 = 5;

/// A variable, or an unknown array, for each argument of a predicate.
pub struct Parameters(pub Vec<Term>);

impl Parameters {
    pub fn new(t: &Terms, predicate: &Predicate) -> Self {
        let parameter = |&argument: &Term| match t.sort(argument) {
            Sort::Array => t.unknown_array(Domain::all(t.sort(t.select(argument, ZERO)))),
            sort => t.variable(Domain::all(sort)),
        };
        Self(predicate.uses[0].1.iter().map(parameter).collect())
    }

    pub fn bind(&self, t: &Terms, arguments: &[Term]) -> Substitution {
        Substitution::new(t, self.0.iter().copied().zip(arguments.iter().copied()))
    }

    /// Whether the term mentions no parameter.
    pub fn are_absent(&self, t: &Terms, term: Term) -> bool {
        !t.cone_since(self.0[0], [term]).into_iter().any(|part| match t.node(part) {
            Node::Variable(..) => part >= self.0[0],
            Node::Apply(function, ..) => function.born >= self.0[0],
            _ => false,
        })
    }
}

/// Rewrites terms to speak only of parameters and of what is older than the predicate.
#[derive(Clone)]
pub struct Lifter<'a> {
    t: &'a Terms,
    born: Term,
    replacements: FxHashMap<Term, Term>,
}

impl<'a> Lifter<'a> {
    /// Each argument stands for its parameter.
    pub fn new(t: &'a Terms, born: Term, parameters: &Parameters, arguments: &[Term]) -> Self {
        let mut replacements = FxHashMap::default();
        for (&argument, &parameter) in arguments.iter().zip(&parameters.0) {
            match t.node(argument) {
                Node::Bool(_) | Node::Number(..) => None,
                Node::Not(opposite) => replacements.insert(opposite, t.not(parameter)),
                _ => replacements.insert(argument, parameter),
            };
        }
        Self { t, born, replacements }
    }

    pub fn with(&self, term: Term, replacement: Term) -> Self {
        let mut lifter = self.clone();
        lifter.replacements.insert(term, replacement);
        lifter
    }

    pub fn lift(&self, term: Term) -> Option<Term> {
        self.lift_within(term, MAX_DEPTH)
    }

    fn lift_within(&self, term: Term, depth: u32) -> Option<Term> {
        let t = self.t;
        if let Some(&replacement) = self.replacements.get(&term) {
            return Some(replacement);
        }
        if term < self.born {
            return Some(term);
        }
        let inner = |operand| self.lift_within(operand, depth.checked_sub(1)?);
        match t.node(term) {
            Node::Variable(..) => None,
            Node::Apply(function, owner, index) => {
                match self.replacements.get(&t.array_of(function, owner)) {
                    Some(&array) => Some(t.select(array, inner(index)?)),
                    None if function.born < self.born && owner < self.born => {
                        Some(t.apply(function, owner, inner(index)?))
                    }
                    None => None,
                }
            }
            // Away from its check, the divisor may be zero.
            Node::Binary(BinaryOp::Div | BinaryOp::Rem, _, divisor)
                if t.sort(term).is_integral() && t.as_integer(divisor).is_none() =>
            {
                None
            }
            node => {
                let operands: Option<Vec<Term>> = node.operands().into_iter().map(inner).collect();
                Some(t.with_operands(term, &operands?))
            }
        }
    }
}
