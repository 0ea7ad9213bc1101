//! Atoms: Java expressions over static fields that neither throw nor have an effect (JLS 15).

mod emit;
mod literals;
mod names;
mod parser;
mod typing;

pub use emit::test;
pub use parser::parse;

use crate::ground::ir::{BinaryOp, ClassId, Comparison, Const, FieldId, Primitive};

/// A well-typed expression, with every conversion written out.
#[derive(Clone, Debug)]
pub struct Expression {
    node: Box<Node>,
    sort: Sort,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Sort {
    Primitive(Primitive),
    /// `None` is the type of `null`.
    Reference(Option<ClassId>),
}

const BOOLEAN: Sort = Sort::Primitive(Primitive::Boolean);

#[derive(Clone, Debug)]
enum Node {
    Constant(Const),
    Field(FieldId),
    Negation(Expression),
    Conversion(Primitive, Expression),
    Arithmetic(BinaryOp, Expression, Expression),
    Comparison(Comparison, Expression, Expression),
    InstanceOf(Expression, ClassId),
    /// `?:`, and so `!`, `&&` and `||` too.
    Choice(Expression, Expression, Expression),
}

impl Expression {
    fn new(node: Node, sort: Sort) -> Self {
        Self { node: Box::new(node), sort }
    }

    fn constant(value: Const, primitive: Primitive) -> Self {
        Self::new(Node::Constant(value), Sort::Primitive(primitive))
    }

    fn truth(value: bool) -> Self {
        Self::constant(Const::Int(value.into()), Primitive::Boolean)
    }
}
