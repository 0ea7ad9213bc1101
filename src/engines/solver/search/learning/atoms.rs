//! The comparisons that lemmas are made of. Each has a value in a sample, and a term at a use or a
//! duty of its predicate.

use super::evaluation::{Number, Value, integer_operation};
use crate::engines::solver::symbolic::{Holding, Role};
use crate::engines::solver::terms::{Relation, Sort, Term, Terms, ZERO};
use crate::ground::domains::concrete;
use crate::ground::ir::{BinaryOp, Primitive};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Operand {
    Constant(Sort, i64),
    /// An argument of the predicate, or a term of its context, by its place among both.
    Quantity(usize),
    /// A quantified variable: 0 or 1.
    Bound(usize),
    Cell {
        array: usize,
        index: Box<Operand>,
    },
    Field {
        array: usize,
        object: Box<Operand>,
        of_null: i64,
    },
    Binary(BinaryOp, Sort, Box<[Operand; 2]>),
    Convert(Primitive, Box<Operand>),
}

impl Operand {
    pub const NULL: Self = Self::int(0);

    pub const fn int(value: i64) -> Self {
        Self::Constant(Sort::Int, value)
    }

    pub fn cell(array: usize, index: &Self) -> Self {
        Self::Cell { array, index: Box::new(index.clone()) }
    }

    /// The fields of null count as zero.
    pub fn field(&self, array: usize) -> Self {
        Self::Field { array, object: Box::new(self.clone()), of_null: 0 }
    }

    pub fn binary(op: BinaryOp, sort: Sort, a: Self, b: Self) -> Self {
        Self::Binary(op, sort, Box::new([a, b]))
    }

    pub fn value(&self, sample: &[Value], bound: [i64; 2]) -> Number {
        let read = |array: usize, at| match &sample[array] {
            Value::Array(cells) => cells.get(at),
            Value::Scalar(_) => None,
        };
        match self {
            Self::Constant(_, value) => Some(*value),
            Self::Quantity(place) => sample[*place].number(),
            Self::Bound(which) => Some(bound[*which]),
            Self::Cell { array, index } => read(*array, index.value(sample, bound)?),
            Self::Field { array, object, of_null } => match object.value(sample, bound)? {
                0 => Some(*of_null),
                address => read(*array, address),
            },
            Self::Binary(op, sort, sides) => {
                let (a, b) = (sides[0].value(sample, bound)?, sides[1].value(sample, bound)?);
                Some(integer_operation(*op, *sort, a, b))
            }
            Self::Convert(to, a) => Some(concrete::narrow(*to, a.value(sample, bound)?)),
        }
    }

    pub fn term(&self, t: &Terms, quantities: &[Term], bound: [Term; 2]) -> Term {
        let inner = |operand: &Self| operand.term(t, quantities, bound);
        match self {
            Self::Constant(sort, value) => t.number(*sort, *value),
            Self::Quantity(place) => match quantities[*place] {
                truth if t.sort(truth) == Sort::Bool => t.flag(truth),
                number => number,
            },
            Self::Bound(which) => bound[*which],
            Self::Cell { array, index } => t.select(quantities[*array], inner(index)),
            Self::Field { array, object, of_null } => {
                let object = inner(object);
                let value = t.select(quantities[*array], object);
                t.ite(t.eq(object, ZERO), t.number(t.sort(value), *of_null), value)
            }
            Self::Binary(op, _, sides) => t.binary(*op, inner(&sides[0]), inner(&sides[1])),
            Self::Convert(to, a) => t.convert(*to, inner(a)),
        }
    }

    fn collect<'a>(&'a self, parts: &mut Vec<&'a Self>) {
        parts.push(self);
        match self {
            Self::Cell { index: a, .. } | Self::Field { object: a, .. } | Self::Convert(_, a) => {
                a.collect(parts);
            }
            Self::Binary(_, _, sides) => sides.iter().for_each(|side| side.collect(parts)),
            _ => {}
        }
    }
}

/// `left == right` or `left < right`, over integers of either width.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Atom {
    pub relation: Relation,
    pub left: Operand,
    pub right: Operand,
}

impl Atom {
    pub fn eq(left: &Operand, right: &Operand) -> Self {
        Self { relation: Relation::Eq, left: left.clone(), right: right.clone() }
    }

    pub fn lt(left: &Operand, right: &Operand) -> Self {
        Self { relation: Relation::Lt, ..Self::eq(left, right) }
    }

    /// The three ways in which two numbers can compare.
    pub fn orders(a: &Operand, b: &Operand) -> [Self; 3] {
        [Self::eq(a, b), Self::lt(a, b), Self::lt(b, a)]
    }

    /// That the reference is null or has been allocated.
    pub fn is_valid(allocated: usize, reference: &Operand) -> Self {
        let object = Box::new(reference.clone());
        Self::eq(&Operand::Field { array: allocated, object, of_null: 1 }, &Operand::int(1))
    }

    pub fn truth(&self, sample: &[Value], bound: [i64; 2]) -> Option<bool> {
        let (a, b) = (self.left.value(sample, bound)?, self.right.value(sample, bound)?);
        Some(if self.relation == Relation::Eq { a == b } else { a < b })
    }

    pub fn term(&self, t: &Terms, quantities: &[Term], bound: [Term; 2]) -> Term {
        let mut sides = [&self.left, &self.right].map(|side| side.term(t, quantities, bound));
        if t.sort(sides[0]) != t.sort(sides[1]) {
            sides = sides.map(|side| t.convert(Primitive::Long, side));
        }
        t.relate(self.relation, sides[0], sides[1])
    }

    /// Both sides and all that they are made of.
    pub fn parts(&self) -> Vec<&Operand> {
        let mut parts = Vec::new();
        self.left.collect(&mut parts);
        self.right.collect(&mut parts);
        parts
    }

    /// A bit for each quantified variable that it mentions.
    pub fn variables(&self) -> usize {
        let bit = |part: &Operand| if let Operand::Bound(which) = part { 1 << which } else { 0 };
        self.parts().into_iter().fold(0, |bits, part| bits | bit(part))
    }

    /// Whether it says more of a `Holding::Other` field than that it is null. That would be unsound.
    pub fn reads_unstable_address(&self, roles: &[Role]) -> bool {
        let is_unstable = |part: &Operand| match *part {
            Operand::Cell { array, .. } | Operand::Field { array, .. } => {
                matches!(roles[array], Role::Field { holding: Holding::Other, .. })
            }
            _ => false,
        };
        let is_null_test = self.relation == Relation::Eq && self.right == Operand::NULL;
        self.parts().into_iter().skip(is_null_test.into()).any(is_unstable)
    }

    /// Whether it mentions one of the first so many quantities.
    pub fn mentions_first(&self, count: usize) -> bool {
        self.parts().into_iter().any(|part| match *part {
            Operand::Quantity(place)
            | Operand::Cell { array: place, .. }
            | Operand::Field { array: place, .. } => place < count,
            _ => false,
        })
    }
}
