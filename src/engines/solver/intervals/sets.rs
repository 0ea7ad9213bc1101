//! The set of values of a term, and how it follows from those of its operands and back.

use smallvec::{SmallVec, smallvec};

use crate::engines::solver::terms::{Domain, Node, Relation, Sort};
use crate::ground::domains::{Floats, Ints, Lattice};
use crate::ground::ir::{BinaryOp, Comparison, Kind, Primitive, UnaryOp};

#[derive(Clone, Debug, PartialEq)]
pub enum Set {
    /// `None` has both.
    Truth(Option<bool>),
    Ints(Ints),
    Floats(Floats),
}

/// A set for each operand; `None` for one of which nothing follows.
pub type Demands = SmallVec<[Option<Set>; 3]>;

pub fn kind(sort: Sort) -> Kind {
    match sort {
        Sort::Long => Kind::Long,
        Sort::Float => Kind::Float,
        Sort::Double => Kind::Double,
        _ => Kind::Int,
    }
}

impl Set {
    pub fn of(Domain { sort, range }: Domain) -> Self {
        match sort {
            Sort::Int | Sort::Long => Self::Ints(Ints::range(range.lo, range.hi)),
            Sort::Float | Sort::Double => Self::Floats(Floats::top(kind(sort))),
            Sort::Bool | Sort::Array => Self::Truth(None),
        }
    }

    pub fn truth(&self) -> Option<bool> {
        if let Self::Truth(truth) = self { *truth } else { None }
    }

    pub fn is_single(&self) -> bool {
        match self {
            Self::Truth(truth) => truth.is_some(),
            Self::Ints(ints) => ints.as_constant().is_some(),
            Self::Floats(floats) => floats.as_constant().is_some(),
        }
    }

    pub fn join(&self, other: &Self) -> Self {
        match (self, other) {
            (Self::Ints(a), Self::Ints(b)) => Self::Ints(a.join(b)),
            (Self::Floats(a), Self::Floats(b)) => Self::Floats(a.join(b)),
            _ => Self::Truth(self.truth().filter(|_| self == other)),
        }
    }

    pub fn meet(&self, other: &Self) -> Option<Self> {
        match (self, other) {
            (Self::Ints(a), Self::Ints(b)) => a.meet(b).map(Self::Ints),
            (Self::Floats(a), Self::Floats(b)) => a.meet(b).map(Self::Floats),
            _ => match (self.truth(), other.truth()) {
                (Some(a), Some(b)) if a != b => None,
                (a, b) => Some(Self::Truth(a.or(b))),
            },
        }
    }
}

/// The results of a connective, a comparison or an arithmetic operation whose first operand has this
/// sort. `None` stands for any.
pub fn image(node: Node, sort: Sort, operands: &[&Set]) -> Option<Set> {
    let kind = kind(sort);
    Some(match (node, operands) {
        (Node::Not(_), [a]) => Set::Truth(a.truth().map(|truth| !truth)),
        (Node::And(..), [a, b]) => Set::Truth(match (a.truth(), b.truth()) {
            (Some(false), _) | (_, Some(false)) => Some(false),
            (a, b) => a.and(b),
        }),
        (Node::Compare(..), _) => {
            let may_be = |truth| demands(node, sort, operands, &Set::Truth(Some(truth))).is_some();
            let may_hold = may_be(true);
            Set::Truth((may_hold != may_be(false)).then_some(may_hold))
        }
        (Node::Unary(op, _), [Set::Floats(a)]) => Set::Floats(a.unary(op, kind)),
        (Node::Binary(BinaryOp::Mul, x, y), [Set::Floats(a), _]) if x == y => {
            let size = a.unary(UnaryOp::Abs, kind);
            Set::Floats(Floats::binary(BinaryOp::Mul, kind, &size, &size))
        }
        (Node::Binary(op, ..), [Set::Floats(a), Set::Floats(b)]) => {
            Set::Floats(Floats::binary(op, kind, a, b))
        }
        (Node::Binary(op, ..), [Set::Ints(a), Set::Ints(b)]) => {
            // As a term, a quotient or a remainder by zero is zero.
            let is_by_zero = matches!(op, BinaryOp::Div | BinaryOp::Rem) && b.contains(0);
            let results = Ints::binary(op, kind, *a, *b).into_iter();
            let results = results.chain(is_by_zero.then(|| Ints::constant(0)));
            Set::Ints(results.reduce(|a, b| a.join(&b))?)
        }
        (Node::Convert(to, _), [a]) => match (a, to.bounds().is_some()) {
            (Set::Ints(a), true) => Set::Ints(a.convert(to)),
            (Set::Ints(a), false) => Set::Floats(a.to_floats(to.kind())),
            (Set::Floats(a), true) => Set::Ints(a.to_ints(to)),
            (Set::Floats(a), false) => Set::Floats(a.to_kind(to.kind())),
            (Set::Truth(_), _) => return None,
        },
        _ => return None,
    })
}

/// What the operands must be for the result to be `wanted`. `None` if it cannot be.
pub fn demands(node: Node, sort: Sort, operands: &[&Set], wanted: &Set) -> Option<Demands> {
    let (kind, truth) = (kind(sort), |truth| Some(Set::Truth(Some(truth))));
    let floats = |set| Some(Set::Floats(set));
    let ints = |(a, b)| smallvec![Some(Set::Ints(a)), Some(Set::Ints(b))];
    Some(match (node, operands, wanted) {
        (Node::Not(_), _, &Set::Truth(Some(holds))) => smallvec![truth(!holds)],
        (Node::And(..), _, Set::Truth(Some(true))) => smallvec![truth(true), truth(true)],
        (Node::And(..), [a, b], Set::Truth(Some(false))) => [b, a]
            .map(|other| truth(false).filter(|_| other.truth() == Some(true)))
            .into_iter()
            .collect(),
        (Node::Compare(relation, x, y), [Set::Floats(_), _], &Set::Truth(Some(holds)))
            if x == y =>
        {
            // A value equals itself unless it is NaN.
            let allowed = match (relation, holds) {
                (Relation::Lt, _) => return (!holds).then(Demands::new),
                (_, true) => Floats::range(f64::NEG_INFINITY, f64::INFINITY)?,
                (_, false) => Floats::constant(f64::NAN),
            };
            smallvec![Some(operands[0].meet(&Set::Floats(allowed))?)]
        }
        (Node::Compare(relation, ..), [a, b], &Set::Truth(Some(holds))) => {
            let comparison = match relation {
                Relation::Eq => Comparison::Eq,
                Relation::Lt => Comparison::Lt,
                Relation::Le => Comparison::Le,
            };
            let comparison = if holds { comparison } else { comparison.negated() };
            match (a, b) {
                (Set::Ints(a), Set::Ints(b)) => ints(Ints::refine(comparison, *a, *b)?),
                (Set::Floats(a), Set::Floats(b)) => {
                    let (a, b) = Floats::refine(comparison, !holds, kind, a, b)?;
                    smallvec![floats(a), floats(b)]
                }
                _ => Demands::new(),
            }
        }
        (Node::Unary(UnaryOp::Neg, _), _, Set::Floats(result)) => {
            smallvec![floats(result.unary(UnaryOp::Neg, kind))]
        }
        (Node::Unary(UnaryOp::Abs, _), _, Set::Floats(size)) => {
            smallvec![floats(size.join(&size.unary(UnaryOp::Neg, kind)))]
        }
        (Node::Binary(op, ..), [Set::Ints(a), Set::Ints(b)], Set::Ints(result))
            if !matches!(op, BinaryOp::Div | BinaryOp::Rem) || !b.contains(0) =>
        {
            ints(Ints::refine_operands(op, kind, *a, *b, *result)?)
        }
        // These conversions keep the value.
        (Node::Convert(Primitive::Double, _), [Set::Floats(_)], _)
        | (Node::Convert(Primitive::Long, _), [Set::Ints(_)], _) => smallvec![Some(wanted.clone())],
        (Node::Convert(Primitive::Double, _), [Set::Ints(a)], Set::Floats(result))
            if sort == Sort::Int =>
        {
            let (lo, hi) = result.bounds()?;
            smallvec![Some(Set::Ints(a.between(lo.ceil() as i64, hi.floor() as i64)?))]
        }
        _ => Demands::new(),
    })
}
