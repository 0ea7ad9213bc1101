//! Terms evaluated to machine numbers and arrays, of which some may be unknown. This only steers
//! the search, so it need not agree with Z3.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::engines::solver::terms::{Function, Node, Relation, Sort, TRUE, Term, Terms};
use crate::ground::domains::concrete;
use crate::ground::ir::{BinaryOp, Kind};

/// A longer copy gives an unknown array.
const MAX_COPIED: i64 = 256;

/// An integer, the bits of a float, or 0 or 1 for a boolean. `None` is unknown.
pub type Number = Option<i64>;

#[derive(Clone, Default)]
pub struct Cells {
    pub written: FxHashMap<i64, Number>,
    /// The other cells repeat these values. Without any they are unknown.
    pub pattern: Rc<[i64]>,
}

impl Cells {
    pub fn get(&self, index: i64) -> Number {
        let repeated = || self.pattern.get(index as usize % self.pattern.len().max(1)).copied();
        self.written.get(&index).copied().unwrap_or_else(repeated)
    }
}

#[derive(Clone)]
pub enum Value {
    Scalar(Number),
    Array(Rc<Cells>),
}

impl Value {
    pub fn number(&self) -> Number {
        match self {
            Self::Scalar(number) => *number,
            Self::Array(_) => None,
        }
    }
}

/// An integer operation as `Terms::binary` defines it.
pub fn integer_operation(op: BinaryOp, sort: Sort, a: i64, b: i64) -> i64 {
    let kind = if sort == Sort::Long { Kind::Long } else { Kind::Int };
    concrete::int_binary(op, kind, a, b).unwrap_or(0)
}

/// A source of values for variables and functions.
pub trait World<'t> {
    fn terms(&self) -> &'t Terms;
    /// It calls `compute` for what it does not know by itself.
    fn scalar(&mut self, term: Term) -> Number;
    fn function(&mut self, function: Function, owner: i64) -> Rc<Cells>;

    fn holds(&mut self, condition: Term) -> bool {
        self.scalar(condition) == Some(1)
    }

    fn values(&mut self, terms: &[Term]) -> Vec<Value> {
        let value = |&term: &Term| match self.terms().sort(term) {
            Sort::Array => Value::Array(self.array(term).unwrap_or_default()),
            _ => Value::Scalar(self.scalar(term)),
        };
        terms.iter().map(value).collect()
    }

    /// A value from those of the operands. Only the operands that matter are evaluated, older first.
    fn compute(&mut self, term: Term) -> Number {
        let t = self.terms();
        Some(match t.node(term) {
            Node::Bool(value) => value.into(),
            Node::Number(_, value) => value,
            Node::Variable(..) => return None,
            Node::Apply(function, owner, index) => {
                let (owner, index) = (self.scalar(owner)?, self.scalar(index)?);
                self.function(function, owner).get(index)?
            }
            Node::Not(a) => 1 - self.scalar(a)?,
            Node::And(a, b) => i64::from(self.scalar(a)? == 1 && self.scalar(b)? == 1),
            Node::Ite(test, a, b) => {
                let chosen = if self.scalar(test)? == 1 { a } else { b };
                self.scalar(chosen)?
            }
            Node::Compare(relation, a, b) if t.sort(a).is_integral() => {
                let (a, b) = (self.scalar(a)?, self.scalar(b)?);
                i64::from(if relation == Relation::Eq { a == b } else { a < b })
            }
            Node::Binary(op, a, b) if t.sort(a).is_integral() => {
                integer_operation(op, t.sort(a), self.scalar(a)?, self.scalar(b)?)
            }
            node => {
                let constant = |operand| Some(t.number(t.sort(operand), self.scalar(operand)?));
                let operands: Option<Vec<_>> = node.operands().into_iter().map(constant).collect();
                let folded = t.with_operands(term, &operands?);
                match t.node(folded) {
                    Node::Number(_, value) => value,
                    _ => i64::from(folded == TRUE),
                }
            }
        })
    }

    fn array(&mut self, term: Term) -> Option<Rc<Cells>> {
        let t = self.terms();
        let repeating = |pattern| Rc::new(Cells { pattern, ..Cells::default() });
        Some(match t.node(term) {
            Node::Filled(value) => repeating([self.scalar(value)?].into()),
            Node::Unknown(function, owner) => {
                let owner = self.scalar(owner)?;
                self.function(function, owner)
            }
            Node::Ite(test, a, b) => {
                let chosen = if self.scalar(test)? == 1 { a } else { b };
                self.array(chosen)?
            }
            Node::Store { array, index, value } => {
                let mut cells = self.array(array)?;
                let (index, value) = (self.scalar(index)?, self.scalar(value));
                Rc::make_mut(&mut cells).written.insert(index, value);
                cells
            }
            Node::Copy { target, at, count, source, from } => {
                let (mut cells, source) = (self.array(target)?, self.array(source)?);
                let (at, from) = (self.scalar(at)?, self.scalar(from)?);
                let count = self.scalar(count).filter(|&count| count <= MAX_COPIED)?;
                let copied = (0..count).map(|offset| (at + offset, source.get(from + offset)));
                Rc::make_mut(&mut cells).written.extend(copied);
                cells
            }
            _ => {
                let cell = |index| t.as_integer(t.select(term, t.int(index as i32)));
                repeating((0..MAX_COPIED).map(cell).collect::<Option<_>>()?)
            }
        })
    }
}
