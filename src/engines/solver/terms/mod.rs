//! Shared formulas over Java's values. Every constructor folds what it can, so concrete code makes
//! only constants, and arrays never reach Z3.
//!
//! Equal nodes are one `Term` (hash-consing), and a term is younger than its operands.

mod arithmetic;
mod arrays;
mod diagrams;
mod listing;
mod logic;
mod ranges;
mod rewrite;
mod valuation;

use std::cell::{Cell, RefCell};

pub use diagrams::Diagrams;
pub use listing::Listing;
pub use ranges::Range;
pub use rewrite::Substitution;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
pub use valuation::Valuation;

use crate::ground::domains::Elementary;
use crate::ground::ir::{BinaryOp, Const, Kind, Primitive, Text, UnaryOp};

/// A term is younger than its operands, and has a greater index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Term(pub u32);

pub const FALSE: Term = Term(0);
pub const TRUE: Term = Term(1);
/// The `int` 0, which is also the null address.
pub const ZERO: Term = Term(2);

/// References are `Int` addresses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Sort {
    Bool,
    Int,
    Long,
    Float,
    Double,
    Array,
}

impl Sort {
    pub fn of(kind: Kind) -> Self {
        match kind {
            Kind::Int | Kind::Ref => Self::Int,
            Kind::Long => Self::Long,
            Kind::Float => Self::Float,
            Kind::Double => Self::Double,
        }
    }

    pub fn is_integral(self) -> bool {
        matches!(self, Self::Int | Self::Long)
    }

    pub fn is_floating(self) -> bool {
        matches!(self, Self::Float | Self::Double)
    }

    /// The width of a number.
    pub fn bits(self) -> u32 {
        if matches!(self, Self::Long | Self::Double) { 64 } else { 32 }
    }
}

/// The values that something unknown may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Domain {
    pub sort: Sort,
    pub range: Range,
}

impl Domain {
    /// The addresses of a pool, and null.
    pub const POOLED: Self = Self { sort: Sort::Int, range: Range { lo: i32::MIN as i64, hi: 0 } };

    pub fn all(sort: Sort) -> Self {
        Self { sort, range: Range::all(sort) }
    }

    pub fn ints(lo: i32, hi: i32) -> Self {
        Self { sort: Sort::Int, range: Range { lo: lo.into(), hi: hi.into() } }
    }

    pub fn of(primitive: Primitive) -> Self {
        let sort = Sort::of(primitive.kind());
        primitive
            .bounds()
            .map_or(Self::all(sort), |(lo, hi)| Self { sort, range: Range { lo, hi } })
    }
}

/// An unknown function of an owner and an index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Function {
    id: u32,
    pub result: Domain,
    /// The first term made after it.
    pub born: Term,
}

/// Calls that are equal give one result for equal operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ElementaryCall {
    pub function: Elementary,
    id: u32,
}

/// Floats are compared as in IEEE 754. Integers use `Eq` and `Lt` only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Relation {
    Eq,
    Lt,
    Le,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Node {
    Bool(bool),
    /// An integer, or the bits of a float.
    Number(Sort, i64),
    Variable(u32, Domain),
    Apply(Function, Term, Term),
    Not(Term),
    And(Term, Term),
    Ite(Term, Term, Term),
    Compare(Relation, Term, Term),
    Unary(UnaryOp, Term),
    Binary(BinaryOp, Term, Term),
    Convert(Primitive, Term),
    /// Any result that a JVM may give. Only `intervals` can decide a formula with one.
    #[serde(skip)]
    Elementary(ElementaryCall, Term, Term),
    /// An array with one value in every cell.
    Filled(Term),
    /// The array of a function's values for one owner.
    Unknown(Function, Term),
    /// The array of a constant string's characters.
    Characters(u32),
    Store {
        array: Term,
        index: Term,
        value: Term,
    },
    Copy {
        target: Term,
        at: Term,
        count: Term,
        source: Term,
        from: Term,
    },
}

#[derive(Clone, Copy)]
struct Interned {
    node: Node,
    sort: Sort,
    range: Range,
    /// For a constant or a tree of `Ite`s over constants, how many leaves it has; else 0.
    choices: u16,
}

#[derive(Default)]
struct TermTable {
    entries: Vec<Interned>,
    index: FxHashMap<Node, Term>,
    /// What a node that was rewritten became.
    rewritten: FxHashMap<Node, Term>,
    selected: FxHashMap<(Term, Term), Term>,
    texts: Vec<Text>,
    unknowns: u32,
}

pub struct Terms(RefCell<TermTable>, Effort);

/// How often terms were looked at, which measures time without a clock, and how often they may be.
struct Effort {
    spent: Cell<u64>,
    most: u64,
}

impl Terms {
    pub fn new() -> Self {
        Self::limited(u64::MAX)
    }

    /// Past that `effort`, a read of an array may be wrong, so that it cannot take for ever.
    pub fn limited(most: u64) -> Self {
        let terms = Self(RefCell::default(), Effort { spent: Cell::new(0), most });
        for node in [Node::Bool(false), Node::Bool(true), Node::Number(Sort::Int, 0)] {
            terms.intern(node);
        }
        terms
    }

    pub fn effort(&self) -> u64 {
        self.1.spent.get()
    }

    /// Counts work beside that on terms.
    pub fn spend(&self, effort: u64) {
        self.1.spent.set(self.effort() + effort);
    }

    pub fn is_overspent(&self) -> bool {
        self.effort() > self.1.most
    }

    /// Every term made from now on is this one or a later one.
    pub fn next(&self) -> Term {
        Term(self.0.borrow().entries.len() as u32)
    }

    pub fn node(&self, term: Term) -> Node {
        self.entry(term).node
    }

    pub fn sort(&self, term: Term) -> Sort {
        self.entry(term).sort
    }

    /// Bounds of an integer that hold on every path.
    pub fn range(&self, term: Term) -> Range {
        self.entry(term).range
    }

    pub fn int(&self, value: i32) -> Term {
        self.number(Sort::Int, value.into())
    }

    pub fn number(&self, sort: Sort, value: i64) -> Term {
        let value = if sort == Sort::Int { (value as i32).into() } else { value };
        self.intern(Node::Number(sort, value))
    }

    /// `None` for a reference.
    pub fn primitive(&self, constant: &Const) -> Option<Term> {
        Some(match *constant {
            Const::Int(value) => self.int(value),
            Const::Long(value) => self.number(Sort::Long, value),
            Const::Float(value) => self.number(Sort::Float, value.to_bits().into()),
            Const::Double(value) => self.number(Sort::Double, value.to_bits() as i64),
            Const::Null | Const::String(_) | Const::Class(_) => return None,
        })
    }

    pub fn as_constant(&self, term: Term) -> Option<Const> {
        Some(match self.node(term) {
            Node::Number(Sort::Int, value) => Const::Int(value as i32),
            Node::Number(Sort::Long, value) => Const::Long(value),
            Node::Number(Sort::Float, bits) => Const::Float(f32::from_bits(bits as u32)),
            Node::Number(_, bits) => Const::Double(f64::from_bits(bits as u64)),
            _ => return None,
        })
    }

    pub fn as_integer(&self, term: Term) -> Option<i64> {
        match self.node(term) {
            Node::Number(sort, value) if sort.is_integral() => Some(value),
            _ => None,
        }
    }

    pub fn variable(&self, domain: Domain) -> Term {
        self.intern(Node::Variable(self.new_unknown(), domain))
    }

    /// A new boolean variable.
    pub fn choice(&self) -> Term {
        self.variable(Domain::all(Sort::Bool))
    }

    pub fn function(&self, result: Domain) -> Function {
        Function { id: self.new_unknown(), result, born: self.next() }
    }

    pub fn apply(&self, function: Function, owner: Term, index: Term) -> Term {
        self.intern(Node::Apply(function, owner, index))
    }

    /// How many variables and functions there are.
    pub fn unknowns(&self) -> u32 {
        self.0.borrow().unknowns
    }

    fn new_unknown(&self) -> u32 {
        let mut table = self.0.borrow_mut();
        table.unknowns += 1;
        table.unknowns
    }

    fn entry(&self, term: Term) -> Interned {
        self.spend(1);
        self.0.borrow().entries[term.0 as usize]
    }

    fn choices(&self, term: Term) -> u16 {
        self.entry(term).choices
    }

    fn intern(&self, node: Node) -> Term {
        if let Some(&term) = self.0.borrow().index.get(&node) {
            return term;
        }
        let sort = self.sort_of(node);
        let range = self.range_of(node, sort, |operand| self.range(operand));
        let choices = match node {
            Node::Number(..) => 1,
            _ if sort.is_integral() && range.lo == range.hi => return self.number(sort, range.lo),
            Node::Ite(_, a, b) if self.choices(a) > 0 && self.choices(b) > 0 => {
                self.choices(a).saturating_add(self.choices(b))
            }
            _ => 0,
        };
        let term = self.next();
        let mut table = self.0.borrow_mut();
        table.entries.push(Interned { node, sort, range, choices });
        table.index.insert(node, term);
        term
    }

    fn sort_of(&self, node: Node) -> Sort {
        match node {
            Node::Bool(_) | Node::Not(_) | Node::And(..) | Node::Compare(..) => Sort::Bool,
            Node::Number(sort, _) => sort,
            Node::Variable(_, domain) => domain.sort,
            Node::Apply(function, ..) => function.result.sort,
            Node::Ite(_, a, _) | Node::Unary(_, a) | Node::Binary(_, a, _) => self.sort(a),
            Node::Convert(to, _) => Sort::of(to.kind()),
            Node::Elementary(..) => Sort::Double,
            Node::Filled(_)
            | Node::Unknown(..)
            | Node::Characters(_)
            | Node::Store { .. }
            | Node::Copy { .. } => Sort::Array,
        }
    }

    /// Applies an operation to both sides of `choice`, which is an `Ite`. `node` names the result.
    fn distribute(&self, node: Node, choice: Term, operation: impl Fn(Term) -> Term) -> Term {
        if let Some(&term) = self.0.borrow().rewritten.get(&node) {
            return term;
        }
        let Node::Ite(condition, a, b) = self.node(choice) else { return self.intern(node) };
        let term = self.ite(condition, operation(a), operation(b));
        self.0.borrow_mut().rewritten.insert(node, term);
        term
    }
}
