//! Bounds on integer terms. They decide comparisons, and show where nothing wraps around.

use serde::{Deserialize, Serialize};

use super::{Domain, Node, Relation, Sort, Term, Terms};
use crate::ground::ir::BinaryOp;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Range {
    pub lo: i64,
    pub hi: i64,
}

impl Range {
    pub fn all(sort: Sort) -> Self {
        match sort {
            Sort::Int => Self { lo: i32::MIN.into(), hi: i32::MAX.into() },
            _ => Self { lo: i64::MIN, hi: i64::MAX },
        }
    }

    pub fn point(value: i64) -> Self {
        Self { lo: value, hi: value }
    }

    pub fn includes(self, other: Self) -> bool {
        self.lo <= other.lo && other.hi <= self.hi
    }

    pub fn hull(self, other: Self) -> Self {
        Self { lo: self.lo.min(other.lo), hi: self.hi.max(other.hi) }
    }

    pub fn meet(self, other: Self) -> Option<Self> {
        let (lo, hi) = (self.lo.max(other.lo), self.hi.min(other.hi));
        (lo <= hi).then_some(Self { lo, hi })
    }

    /// The outcome of a comparison, if it is the same for all values.
    pub fn relate(self, relation: Relation, other: Self) -> Option<bool> {
        match relation {
            Relation::Eq if self.meet(other).is_none() => Some(false),
            Relation::Eq => (self == other && self.lo == self.hi).then_some(true),
            Relation::Lt if self.hi < other.lo => Some(true),
            Relation::Lt => (self.lo >= other.hi).then_some(false),
            Relation::Le => other.relate(Relation::Lt, self).map(|less| !less),
        }
    }

    /// Bounds on the result, or `None` if it may wrap around or nothing is known.
    pub fn binary(self, op: BinaryOp, other: Self, sort: Sort) -> Option<Self> {
        let [a, b, c, d] = [self.lo, self.hi, other.lo, other.hi].map(i128::from);
        let span = |values: [i128; 4]| {
            values.into_iter().fold((i128::MAX, i128::MIN), |(lo, hi), v| (lo.min(v), hi.max(v)))
        };
        let distance = (c == d).then_some(c & i128::from(sort.bits() - 1));
        let (lo, hi) = match (op, distance) {
            (BinaryOp::Add, _) => (a + c, b + d),
            (BinaryOp::Sub, _) => (a - d, b - c),
            (BinaryOp::Mul, _) => span([a * c, a * d, b * c, b * d]),
            (BinaryOp::Div, _) if c > 0 || d < 0 => span([a / c, a / d, b / c, b / d]),
            (BinaryOp::Div, _) => span([a, b, -a, -b]),
            (BinaryOp::Rem, _) => {
                let most = (c.abs().max(d.abs()) - 1).max(0);
                (a.clamp(-most, 0), b.clamp(0, most))
            }
            (BinaryOp::And, _) if a >= 0 && c >= 0 => (0, b.min(d)),
            (BinaryOp::And, _) if a >= 0 || c >= 0 => (0, if a >= 0 { b } else { d }),
            (BinaryOp::Or | BinaryOp::Xor, _) if a >= 0 && c >= 0 => {
                (0, (b.max(d) as u128 + 1).next_power_of_two() as i128 - 1)
            }
            (BinaryOp::Shl, Some(k)) => (a << k, b << k),
            (BinaryOp::Shr, Some(k)) => (a >> k, b >> k),
            (BinaryOp::Ushr, Some(k)) if a >= 0 => (a >> k, b >> k),
            (BinaryOp::Ushr, Some(k @ 1..)) => (0, (1 << (i128::from(sort.bits()) - k)) - 1),
            (BinaryOp::Shr | BinaryOp::Ushr, _) if a >= 0 => (0, b),
            _ => return None,
        };
        let range = Self { lo: lo.try_into().ok()?, hi: hi.try_into().ok()? };
        Self::all(sort).includes(range).then_some(range)
    }
}

impl Terms {
    /// The bounds of a node, given those of its operands.
    pub fn range_of(&self, node: Node, sort: Sort, operand: impl Fn(Term) -> Range) -> Range {
        let all = Range::all(sort);
        match node {
            _ if !sort.is_integral() => all,
            Node::Number(_, value) => Range::point(value),
            Node::Variable(_, domain) => domain.range,
            Node::Apply(function, ..) => function.result.range,
            Node::Ite(_, a, b) => operand(a).hull(operand(b)),
            Node::Binary(op, a, b) => operand(a).binary(op, operand(b), sort).unwrap_or(all),
            Node::Convert(to, a) => {
                let (target, source) = (Domain::of(to).range, operand(a));
                if self.sort(a).is_integral() && target.includes(source) { source } else { target }
            }
            _ => all,
        }
    }
}
