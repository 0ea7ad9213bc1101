//! Walks over scalar terms, and substitution.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::{SmallVec, smallvec};

use super::{Function, Node, Term, Terms};

/// Replaces terms by terms, and unknown arrays by arrays.
#[derive(Clone, Default)]
pub struct Substitution {
    terms: FxHashMap<Term, Term>,
    arrays: FxHashMap<Function, Term>,
}

impl Substitution {
    pub fn new(terms: &Terms, pairs: impl IntoIterator<Item = (Term, Term)>) -> Self {
        let mut substitution = Self::default();
        for (old, new) in pairs {
            match terms.node(old) {
                Node::Unknown(function, _) => substitution.arrays.insert(function, new),
                _ => substitution.terms.insert(old, new),
            };
        }
        substitution
    }
}

impl Node {
    /// The operands of a scalar.
    pub fn operands(self) -> SmallVec<[Term; 3]> {
        match self {
            Node::Not(a) | Node::Unary(_, a) | Node::Convert(_, a) => smallvec![a],
            Node::And(a, b)
            | Node::Compare(_, a, b)
            | Node::Binary(_, a, b)
            | Node::Elementary(_, a, b)
            | Node::Apply(_, a, b) => smallvec![a, b],
            Node::Ite(condition, a, b) => smallvec![condition, a, b],
            _ => smallvec![],
        }
    }
}

impl Terms {
    /// The roots and all that they are made of, operands first.
    pub fn cone(&self, roots: impl IntoIterator<Item = Term>) -> Vec<Term> {
        self.reach(roots, |_, node| node.operands())
    }

    /// As `cone`, but terms older than `first` are not looked into.
    pub fn cone_since(&self, first: Term, roots: impl IntoIterator<Item = Term>) -> Vec<Term> {
        self.reach(roots, |term, node| if term < first { smallvec![] } else { node.operands() })
    }

    /// The values that a tree of `Ite`s chooses from.
    pub fn leaves(&self, term: Term) -> Vec<Term> {
        if !matches!(self.node(term), Node::Ite(..)) {
            return vec![term];
        }
        let mut leaves = self.reach([term], |_, node| match node {
            Node::Ite(_, a, b) => smallvec![a, b],
            _ => smallvec![],
        });
        leaves.retain(|&leaf| !matches!(self.node(leaf), Node::Ite(..)));
        leaves
    }

    /// What the roots reach through `successors`, oldest first.
    pub fn reach(
        &self,
        roots: impl IntoIterator<Item = Term>,
        successors: impl Fn(Term, Node) -> SmallVec<[Term; 3]>,
    ) -> Vec<Term> {
        let mut seen = FxHashSet::default();
        let mut work: Vec<Term> = roots.into_iter().collect();
        while let Some(term) = work.pop() {
            if seen.insert(term) {
                work.extend(successors(term, self.node(term)));
            }
        }
        let mut reached: Vec<Term> = seen.into_iter().collect();
        reached.sort_unstable();
        reached
    }

    pub fn substitute(&self, term: Term, substitution: &mut Substitution) -> Term {
        if let Some(&known) = substitution.terms.get(&term) {
            return known;
        }
        let node = self.node(term);
        let operands = node.operands().into_iter();
        let new: SmallVec<[Term; 3]> =
            operands.map(|old| self.substitute(old, substitution)).collect();
        let result = match node {
            Node::Apply(function, ..) if let Some(&array) = substitution.arrays.get(&function) => {
                self.select(array, new[1])
            }
            _ => self.with_operands(term, &new),
        };
        substitution.terms.insert(term, result);
        result
    }

    pub fn with_operands(&self, term: Term, new: &[Term]) -> Term {
        match self.node(term) {
            node if *node.operands() == *new => term,
            node => self.with_node(node, new),
        }
    }

    /// The operation of the node, on other operands.
    pub(super) fn with_node(&self, node: Node, new: &[Term]) -> Term {
        match node {
            Node::Apply(function, ..) => self.apply(function, new[0], new[1]),
            Node::Not(_) => self.not(new[0]),
            Node::And(..) => self.and(new[0], new[1]),
            Node::Ite(..) => self.ite(new[0], new[1], new[2]),
            Node::Compare(relation, ..) => self.relate(relation, new[0], new[1]),
            Node::Unary(op, _) => self.unary(op, new[0]),
            Node::Binary(op, ..) => self.binary(op, new[0], new[1]),
            Node::Convert(to, _) => self.convert(to, new[0]),
            Node::Elementary(call, ..) => self.intern(Node::Elementary(call, new[0], new[1])),
            _ => self.intern(node),
        }
    }
}
