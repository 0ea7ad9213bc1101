//! Facts about many values at once: the cells of summaries and of array segments.
//!
//! A fact says nothing until a value is read from it, because the values may not exist. Reading
//! makes a fresh symbol (Gopan et al., "Numeric Domains with Summarized Dimensions", 2004).

use std::rc::Rc;

use smallvec::SmallVec;

use super::{Names, Numbers, Obj, Reference, State, Symbol, Targets, Term, Value};
use crate::ground::domains::{Floats, Ints, Lattice, Thresholds};
use crate::ground::ir::Kind;

/// Each bound is checked again at every join. Dropping one only loses precision.
const MOST_BOUNDS: usize = 10;

/// `lo <= value - symbol <= hi`
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bound {
    pub symbol: Symbol,
    pub lo: i128,
    pub hi: i128,
}

pub type Bounds = SmallVec<[Bound; 1]>;

#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    Int(Ints, Bounds),
    Float(Floats),
    Ref {
        nullable: bool,
        targets: Targets,
        /// The lengths of those values that are strings.
        lengths: Option<Ints>,
    },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Cell {
    /// There is no such value.
    #[default]
    Empty,
    /// Every such value is this one.
    One(Value),
    Many(Rc<Fact>),
}

impl Cell {
    pub fn many(fact: Fact) -> Self {
        Cell::Many(Rc::new(fact))
    }
}

impl Fact {
    pub fn any_string() -> Self {
        let lengths = Some(Ints::range(0, i32::MAX.into()));
        Fact::Ref { nullable: false, targets: Targets::of(Obj::ANY_STRING), lengths }
    }

    pub fn targets(&self) -> &[Obj] {
        match self {
            Fact::Ref { targets, .. } => targets,
            _ => &[],
        }
    }

    /// The fact without its relations to symbols, so that it means the same in every state.
    pub fn detached(mut self) -> Self {
        if let Fact::Int(_, bounds) = &mut self {
            bounds.clear();
        }
        self
    }

    /// What a race adds to the values of a cell of this kind that is not volatile. A `long` or a
    /// `double` may have one half of each of two writes (JLS 17.7).
    pub fn mixed_halves(&self, kind: Kind) -> Option<Self> {
        const LOW_HALF: i64 = 0xffff_ffff;
        match (kind, self) {
            (Kind::Long, Fact::Int(range, _)) => {
                let (lo, hi) = (range.lo() & !LOW_HALF, range.hi() | LOW_HALF);
                // If all values have the same high half, each mix is one of them.
                (lo | LOW_HALF != hi).then(|| Fact::Int(Ints::range(lo, hi), Bounds::new()))
            }
            (Kind::Double, _) => Some(Fact::Float(Floats::top(kind))),
            _ => None,
        }
    }

    /// Joins, or widens if given thresholds. Relations to symbols are dropped.
    pub fn merged(&self, other: &Self, thresholds: Option<&Thresholds>, names: &Names) -> Self {
        match (self, other) {
            (Fact::Int(a, _), Fact::Int(b, _)) => Fact::Int(merge(a, b, thresholds), Bounds::new()),
            (Fact::Float(a), Fact::Float(b)) => Fact::Float(merge(a, b, thresholds)),
            (
                Fact::Ref { nullable, targets, lengths },
                Fact::Ref { nullable: n, targets: t, lengths: l },
            ) => Fact::Ref {
                nullable: *nullable || *n,
                targets: targets.merged(t, thresholds.is_some(), names),
                lengths: lengths
                    .zip(*l)
                    .map(|(a, b)| merge(&a, &b, thresholds))
                    .or(*lengths)
                    .or(*l),
            },
            _ => panic!("{self:?} and {other:?} have different kinds"),
        }
    }

    /// The least and greatest `value - term`.
    pub(super) fn distance(&self, numbers: &Numbers, term: Term) -> (i128, i128) {
        let Fact::Int(range, bounds) = self else { panic!("{self:?} is used as an integer") };
        let own = Bound { symbol: Symbol::ZERO, lo: range.lo().into(), hi: range.hi().into() };
        bounds.iter().chain([&own]).fold((i128::MIN, i128::MAX), |(lo, hi), bound| {
            let base = Term::of(bound.symbol);
            (
                lo.max(bound.lo - numbers.difference(term, base)),
                hi.min(bound.hi + numbers.difference(base, term)),
            )
        })
    }

    pub(super) fn related(&self) -> impl Iterator<Item = Symbol> {
        let bounds: &[Bound] = if let Fact::Int(_, bounds) = self { bounds } else { &[] };
        bounds.iter().map(|bound| bound.symbol)
    }

    /// Drops the bounds on other symbols, but keeps what they say about the range and about the
    /// kept symbols near them.
    pub(super) fn keep_bounds(&mut self, numbers: &Numbers, is_kept: impl Fn(Symbol) -> bool) {
        if self.related().all(&is_kept) {
            return;
        }
        let old = self.clone();
        let (lo, hi) = old.distance(numbers, Term::ZERO);
        if let Fact::Int(range, bounds) = self {
            bounds.clear();
            let narrowed = (lo <= hi).then(|| range.between(lo as i64, hi as i64));
            *range = narrowed.flatten().unwrap_or(*range);
        }
        let heirs = old
            .related()
            .filter(|&symbol| !is_kept(symbol))
            .flat_map(|symbol| numbers.related(symbol));
        for symbol in old.related().chain(heirs).filter(|&symbol| is_kept(symbol)) {
            let (lo, hi) = old.distance(numbers, Term::of(symbol));
            self.add_bound(Bound { symbol, lo, hi }, numbers.bounds(symbol));
        }
    }

    /// Adds the bound if it says more than the ranges do.
    pub(super) fn add_bound(&mut self, mut bound: Bound, (least, greatest): (i128, i128)) {
        const UNBOUNDED: i128 = 1 << 70;
        let Fact::Int(range, bounds) = self else { return };
        if bound.lo <= i128::from(range.lo()) - greatest {
            bound.lo = -UNBOUNDED;
        }
        if bound.hi >= i128::from(range.hi()) - least {
            bound.hi = UNBOUNDED;
        }
        if (bound.lo, bound.hi) != (-UNBOUNDED, UNBOUNDED)
            && bounds.len() < MOST_BOUNDS
            && let Err(at) = bounds.binary_search_by_key(&bound.symbol, |known| known.symbol)
        {
            bounds.insert(at, bound);
        }
    }
}

pub(super) fn merge<L: Lattice>(old: &L, new: &L, thresholds: Option<&Thresholds>) -> L {
    match thresholds {
        _ if old == new || old.includes(new) => old.clone(),
        Some(thresholds) => old.widen(new, thresholds),
        None => old.join(new),
    }
}

impl State {
    pub fn describe(&self, value: Value) -> Fact {
        match value {
            Value::Int(term) => {
                let mut fact = Fact::Int(self.numbers.range(term), Bounds::new());
                for symbol in value
                    .symbol()
                    .into_iter()
                    .flat_map(|own| std::iter::once(own).chain(self.numbers.related(own)))
                {
                    let other = Term::of(symbol);
                    let (lo, hi) = (
                        -self.numbers.difference(other, term),
                        self.numbers.difference(term, other),
                    );
                    fact.add_bound(Bound { symbol, lo, hi }, self.numbers.bounds(symbol));
                }
                fact
            }
            Value::Float(_) | Value::UnknownFloat(_) => Fact::Float(self.floats(value)),
            _ => {
                let reference = self.reference(value);
                let lengths = self.string_lengths(&reference);
                Fact::Ref { nullable: reference.nullable, targets: reference.targets, lengths }
            }
        }
    }

    /// A value of which just the fact is known.
    pub fn materialize(&mut self, fact: &Fact) -> Option<Value> {
        match fact {
            Fact::Int(range, bounds) => {
                let term = self.new_int(*range);
                for bound in bounds {
                    self.numbers.assume_difference(term, Term::of(bound.symbol), bound.hi)?;
                    self.numbers.assume_difference(Term::of(bound.symbol), term, -bound.lo)?;
                }
                Some(Value::Int(term))
            }
            Fact::Float(floats) => Some(self.new_float(floats.clone())),
            Fact::Ref { nullable, targets, lengths } => {
                let has_arrays = targets.iter().any(|&object| self.names.shape(object).is_array);
                let length = lengths.filter(|_| !has_arrays).map(|range| self.new_int(range));
                Some(self.new_reference(Reference {
                    nullable: *nullable,
                    targets: targets.clone(),
                    length,
                }))
            }
        }
    }

    /// One of the cell's values.
    pub fn read(&mut self, cell: &Cell) -> Option<Value> {
        match cell {
            Cell::Empty => None,
            Cell::One(value) => Some(*value),
            Cell::Many(fact) => self.materialize(fact),
        }
    }

    pub fn fact_of(&self, cell: &Cell) -> Option<Rc<Fact>> {
        match cell {
            Cell::Empty => None,
            Cell::One(value) => Some(Rc::new(self.describe(*value))),
            Cell::Many(fact) => Some(Rc::clone(fact)),
        }
    }

    /// A cell with the values of both.
    pub fn union(&self, a: &Cell, b: &Cell) -> Cell {
        if a == b {
            return a.clone();
        }
        let Some(left) = self.fact_of(a) else { return b.clone() };
        let Some(right) = self.fact_of(b) else { return a.clone() };
        let mut fact = left.merged(&right, None, &self.names);
        for symbol in left.related().chain(right.related()) {
            let [x, y] = [&left, &right].map(|side| side.distance(&self.numbers, Term::of(symbol)));
            fact.add_bound(
                Bound { symbol, lo: x.0.min(y.0), hi: x.1.max(y.1) },
                self.numbers.bounds(symbol),
            );
        }
        Cell::many(fact)
    }

    pub fn union_of(&self, values: &[Value]) -> Cell {
        values.iter().fold(Cell::Empty, |all, &value| self.union(&all, &Cell::One(value)))
    }

    /// A value that is one of the two.
    pub fn either(&mut self, a: Value, b: Value) -> Option<Value> {
        self.read(&self.union(&Cell::One(a), &Cell::One(b)))
    }
}
