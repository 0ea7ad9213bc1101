//! Values for the unknowns, under which every term folds to a constant.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Domain, FALSE, Function, Node, Sort, TRUE, Term, Terms};

pub struct Valuation<'a> {
    t: &'a Terms,
    values: FxHashMap<Term, Term>,
    cells: FxHashMap<(Function, Term, Term), Term>,
}

impl<'a> Valuation<'a> {
    /// Takes constants for variables and applications, oldest first. All others are near zero.
    pub fn new(t: &'a Terms, unknowns: impl IntoIterator<Item = (Term, Term)>) -> Self {
        let mut valuation = Self { t, values: FxHashMap::default(), cells: FxHashMap::default() };
        for (unknown, value) in unknowns {
            if let Node::Apply(function, owner, index) = t.node(unknown) {
                let cell = (function, valuation.value(owner), valuation.value(index));
                valuation.cells.entry(cell).or_insert(value);
            } else {
                valuation.values.insert(unknown, value);
            }
        }
        valuation
    }

    pub fn holds(&mut self, condition: Term) -> bool {
        self.value(condition) == TRUE
    }

    pub fn cell(&self, function: Function, owner: Term, index: Term) -> Option<Term> {
        self.cells.get(&(function, owner, index)).copied()
    }

    pub fn value(&mut self, term: Term) -> Term {
        if let Some(&known) = self.values.get(&term) {
            return known;
        }
        let node = self.t.node(term);
        let operands: SmallVec<[Term; 3]> =
            node.operands().into_iter().map(|a| self.value(a)).collect();
        let value = match node {
            Node::Variable(_, domain) => self.default(domain),
            Node::Apply(function, ..) => {
                let default = self.default(function.result);
                *self.cells.entry((function, operands[0], operands[1])).or_insert(default)
            }
            Node::Elementary(call, ..) => {
                let [x, y] = [0, 1].map(|at| self.t.as_floating(operands[at]).unwrap_or(f64::NAN));
                self.t.double(call.function.typical(x, y))
            }
            _ => self.t.with_operands(term, &operands),
        };
        self.values.insert(term, value);
        value
    }

    fn default(&self, domain: Domain) -> Term {
        match domain.sort {
            Sort::Bool => FALSE,
            sort => self.t.number(sort, 0.clamp(domain.range.lo, domain.range.hi)),
        }
    }
}
