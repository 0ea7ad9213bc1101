//! What symbolic execution hands to the solver: formulas that say when something happens.

use std::collections::BTreeSet;

use crate::engines::solver::terms::{Function, Term};
use crate::ground::ir::{ClassId, FieldId, Primitive};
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

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// Its first duty is the entry to the loop, and the second the back edge, if there is one.
    Invariant,
    /// It has a duty for each call, first the one from outside. `inside` holds in the activation.
    Precondition { inside: Term },
    /// It follows its precondition in the trace, and has that one's arguments and then the results.
    /// It has a use for each call, in the same order.
    Postcondition,
}

/// What a term stands for. A pool is named by the root of its family; see `pools`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// A number or a boolean.
    Scalar,
    /// The cells of an array of numbers.
    Cells,
    /// An object of the pool, or null.
    Object(ClassId),
    /// An array that has 1 at the addresses of the pool's objects, and 0 elsewhere.
    Allocated(ClassId),
    /// The array of one field of the pool's objects.
    Field { pool: ClassId, field: FieldId, holding: Holding },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Holding {
    Number,
    /// An object of this pool, or null.
    Link(ClassId),
    /// A reference whose address changes its meaning. An invariant may only say whether it is null.
    Other,
}

/// A relation that is to be inferred. Besides its arguments it may speak of any term older than `born`.
#[derive(Clone)]
pub struct Predicate {
    pub purpose: Purpose,
    /// One for each argument.
    pub roles: Vec<Role>,
    /// The older terms that describe pools.
    pub surroundings: Vec<(Role, Term)>,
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
