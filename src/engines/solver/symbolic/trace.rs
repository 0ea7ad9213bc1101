//! What symbolic execution hands to the solver: formulas that say when something happens.

use std::collections::BTreeSet;

use crate::engines::solver::terms::{Function, Term};
use crate::ground::ir::Primitive;
use crate::ground::verdicts::{Place, Site};

/// A string whose characters are the values of a function.
#[derive(Clone, Copy)]
pub struct UnknownString {
    pub length: Term,
    pub characters: Function,
}

#[derive(Clone, Copy)]
pub enum Drawn {
    Primitive(Primitive, Term),
    String(UnknownString),
}

/// A relation that is to be inferred: a loop's invariant, or a recursive method's precondition or
/// postcondition. Besides its arguments it may speak of any term older than `born`.
#[derive(Clone)]
pub struct Predicate {
    /// What each argument was before the loop or the call. A postcondition has none.
    pub initial: Vec<Term>,
    pub born: Term,
    /// A boolean variable that stands in path conditions for the relation over these values.
    pub uses: Vec<(Term, Vec<Term>)>,
    /// Under the condition, the relation must hold over these values.
    pub duties: Vec<(Term, Vec<Term>)>,
}

impl Predicate {
    /// The conditions and the values of all duties.
    pub fn owed_terms(&self) -> impl Iterator<Item = Term> {
        self.duties.iter().flat_map(|(condition, values)| values.iter().chain([condition])).copied()
    }
}

#[derive(Clone)]
pub struct Assumption {
    /// The calls that lead to it, innermost first.
    pub stack: Vec<Place>,
    /// While this variable is false, the assumption is ignored.
    pub switch: Term,
    pub reached: Term,
    pub holds: Term,
}

/// Something that happens under a condition.
#[derive(Clone)]
pub enum Event {
    /// The check fails.
    Fails(Site),
    Passes(Site),
    /// A `RuntimeException` escapes. The term is an index into `Trace::culprits`, counted from 1.
    Escapes(Term),
    Draws(Drawn),
    /// An array or a string of this length is made.
    Allocates(Term),
    /// The run is no longer one that the exact executor can repeat.
    Approximates,
    /// The run goes on beyond the bound.
    Cut,
    /// The run goes on where nothing is known.
    Open,
}

#[derive(Default)]
pub struct Trace {
    /// In an order that every run follows.
    pub events: Vec<(Term, Event)>,
    /// The checks that were met, but for those of library calls.
    pub checks: BTreeSet<Site>,
    pub culprits: Vec<Site>,
    pub predicates: Vec<Predicate>,
    pub assumptions: Vec<Assumption>,
    /// The length of `args`, and its first strings.
    pub arguments: Option<(Term, Vec<UnknownString>)>,
    /// Something was cut that a greater bound would not follow either.
    pub exhausted: bool,
    /// `Mode::Samples` would give another trace.
    pub has_samples: bool,
    /// So would `Mode::Enclosures`.
    pub has_elementary_calls: bool,
}
