//! Scalar terms as plain data, for another process.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{Node, Term, Terms};

/// Terms with their nodes, operands first.
#[derive(Debug, Serialize, Deserialize)]
pub struct Listing(Vec<(Term, Node)>);

impl Listing {
    /// The roots and all that they are made of.
    pub fn of(t: &Terms, roots: impl IntoIterator<Item = Term>) -> Self {
        Self(t.cone(roots).into_iter().map(|term| (term, t.node(term))).collect())
    }

    pub fn size(&self) -> usize {
        self.0.len()
    }

    /// Makes the terms again, and says what each has become. `None` if an operand is not listed.
    pub fn add_to(&self, t: &Terms) -> Option<FxHashMap<Term, Term>> {
        let mut copies = FxHashMap::default();
        for &(term, node) in &self.0 {
            let operands = node.operands().into_iter().map(|old| copies.get(&old).copied());
            let new: SmallVec<[Term; 3]> = operands.collect::<Option<_>>()?;
            copies.insert(term, t.with_node(node, &new));
        }
        Some(copies)
    }
}
