//! Java's rules for operators: which operands they take, and how those are promoted (JLS 5.6).

use super::{BOOLEAN, Expression, Node, Sort};
use crate::ground::classes::{Flags, descriptor};
use crate::ground::domains::concrete;
use crate::ground::ir::{BinaryOp, ClassId, Comparison, Const, Kind, Primitive, UnaryOp};
use crate::program::Program;

pub type Typed = Result<Expression, String>;

#[derive(Clone, Copy)]
pub enum Operator {
    Arithmetic(BinaryOp),
    Comparison(Comparison),
    And,
    Or,
}

impl Expression {
    fn as_constant(&self) -> Option<&Const> {
        if let Node::Constant(value) = &*self.node { Some(value) } else { None }
    }

    /// Its type after unary numeric promotion.
    fn promoted(&self) -> Option<Primitive> {
        match self.sort {
            BOOLEAN | Sort::Reference(_) => None,
            Sort::Primitive(narrow) if narrow.kind() == Kind::Int => Some(Primitive::Int),
            Sort::Primitive(wide) => Some(wide),
        }
    }

    fn converted(self, to: Primitive) -> Self {
        let sort = Sort::Primitive(to);
        match self.as_constant().and_then(|value| concrete::convert(to, value)) {
            Some(value) => Self::constant(value, to),
            None if self.sort == sort || to == Primitive::Int && self.promoted() == Some(to) => {
                Self { sort, ..self }
            }
            None if to.kind() == Kind::Int && to != Primitive::Int => {
                Self::new(Node::Conversion(to, self.converted(Primitive::Int)), sort)
            }
            None => Self::new(Node::Conversion(to, self), sort),
        }
    }

    fn either(self, if_true: Self, if_false: Self) -> Self {
        let sort = if if_true.sort == Sort::Reference(None) { if_false.sort } else { if_true.sort };
        Self::new(Node::Choice(self, if_true, if_false), sort)
    }

    fn compared(self, comparison: Comparison, right: Self) -> Self {
        Self::new(Node::Comparison(comparison, self, right), BOOLEAN)
    }

    fn combined(self, op: BinaryOp, right: Self) -> Self {
        let operands = self.as_constant().zip(right.as_constant());
        let (value, sort) = (operands.and_then(|(a, b)| concrete::binary(op, a, b)), self.sort);
        Self::new(value.map_or(Node::Arithmetic(op, self, right), Node::Constant), sort)
    }

    fn not(self) -> Self {
        self.either(Self::truth(false), Self::truth(true))
    }
}

fn common(left: &Expression, right: &Expression) -> Option<Primitive> {
    let both = [left.promoted()?, right.promoted()?];
    let widest_first = [Primitive::Double, Primitive::Float, Primitive::Long, Primitive::Int];
    widest_first.into_iter().find(|primitive| both.contains(primitive))
}

fn is_integral(primitive: Primitive) -> bool {
    primitive.bounds().is_some()
}

pub fn type_name(p: &Program, expression: &Expression) -> String {
    match expression.sort {
        Sort::Primitive(primitive) => descriptor::source_name(descriptor::of_primitive(primitive)),
        Sort::Reference(class) => class.map_or("null".into(), |class| p.describe_class(class)),
    }
}

fn misfit(p: &Program, operator: &str, operands: &[&Expression]) -> Typed {
    const BOXES: [&str; 8] =
        ["Boolean", "Byte", "Character", "Short", "Integer", "Long", "Float", "Double"];
    let names: Vec<_> = operands.iter().map(|operand| type_name(p, operand)).collect();
    let is_box = |name: &String| BOXES.contains(&name.trim_start_matches("java.lang."));
    let hint = if names.iter().any(is_box) { ": unboxing could throw" } else { "" };
    Err(format!("`{operator}` does not take {}{hint}", names.join(" and ")))
}

pub fn unary(p: &Program, operator: &str, operand: Expression) -> Typed {
    Ok(match (operator, operand.promoted()) {
        ("!", _) if operand.sort == BOOLEAN => operand.not(),
        ("+", Some(primitive)) => operand.converted(primitive),
        ("-", Some(primitive)) => {
            let value = operand.as_constant().and_then(|it| concrete::unary(UnaryOp::Neg, it));
            let node = value.map_or(Node::Negation(operand), Node::Constant);
            Expression::new(node, Sort::Primitive(primitive))
        }
        ("~", Some(primitive)) if is_integral(primitive) => {
            let ones = Expression::constant(Const::Int(-1), Primitive::Int).converted(primitive);
            operand.converted(primitive).combined(BinaryOp::Xor, ones)
        }
        _ => return misfit(p, operator, &[&operand]),
    })
}

pub fn cast(p: &Program, to: Primitive, operand: Expression) -> Typed {
    match (to, operand.promoted()) {
        (Primitive::Boolean, _) if operand.sort == BOOLEAN => Ok(operand),
        (Primitive::Boolean, _) | (_, None) => {
            let name = descriptor::source_name(descriptor::of_primitive(to));
            misfit(p, &format!("({name})"), &[&operand])
        }
        _ => Ok(operand.converted(to)),
    }
}

pub fn binary(
    p: &Program,
    (token, operator): (&str, Operator),
    left: Expression,
    right: Expression,
) -> Typed {
    use BinaryOp::{And, Div, Or, Rem, Shl, Shr, Ushr, Xor};
    let are_boolean = left.sort == BOOLEAN && right.sort == BOOLEAN;
    Ok(match (operator, common(&left, &right)) {
        (Operator::And | Operator::Arithmetic(And), _) if are_boolean => {
            left.either(right, Expression::truth(false))
        }
        (Operator::Or | Operator::Arithmetic(Or), _) if are_boolean => {
            left.either(Expression::truth(true), right)
        }
        (Operator::Arithmetic(Xor), _) if are_boolean => left.compared(Comparison::Ne, right),
        (Operator::Arithmetic(And | Or | Xor | Shl | Shr | Ushr), Some(to)) if !is_integral(to) => {
            return misfit(p, token, &[&left, &right]);
        }
        (Operator::Arithmetic(shift @ (Shl | Shr | Ushr)), Some(to)) => {
            let own = left.promoted().unwrap_or(to);
            left.converted(own).combined(shift, right.converted(Primitive::Int))
        }
        (Operator::Arithmetic(op), Some(to)) => {
            let divisor = right.as_constant().and_then(concrete::integral);
            if matches!(op, Div | Rem) && is_integral(to) && divisor.is_none_or(|it| it == 0) {
                return Err(format!("`{token}` could throw: divide by a constant other than 0"));
            }
            left.converted(to).combined(op, right.converted(to))
        }
        (Operator::Comparison(comparison), Some(to)) => {
            left.converted(to).compared(comparison, right.converted(to))
        }
        (Operator::Comparison(comparison @ (Comparison::Eq | Comparison::Ne)), None)
            if are_boolean || are_comparable(p, left.sort, right.sort) =>
        {
            let same = identical(p, left, right);
            if comparison == Comparison::Eq { same } else { same.not() }
        }
        _ => return misfit(p, token, &[&left, &right]),
    })
}

/// An enum constant is null until its class is initialized, but no Java code sees it so.
fn identical(p: &Program, left: Expression, right: Expression) -> Expression {
    let is_enum_constant = |side: &&Expression| match *side.node {
        Node::Field(field) => p.field(field).flags.has(Flags::ENUM),
        _ => false,
    };
    let constant = [&left, &right].into_iter().find(is_enum_constant).cloned();
    let same = left.compared(Comparison::Eq, right);
    let Some(constant) = constant else { return same };
    let null = Expression::new(Node::Constant(Const::Null), Sort::Reference(None));
    constant.compared(Comparison::Ne, null).either(same, Expression::truth(false))
}

/// Whether one object could have both types (JLS 5.1.6), leniently for arrays.
fn are_comparable(p: &Program, left: Sort, right: Sort) -> bool {
    let (Sort::Reference(left), Sort::Reference(right)) = (left, right) else { return false };
    let fits = |a: ClassId, b: ClassId| {
        let (first, second) = (p.class(a), p.class(b));
        p.is_subtype(a, b)
            || first.is_interface() && !second.is_final()
            || first.name.starts_with("[L") && second.name.starts_with("[L")
    };
    left.zip(right).is_none_or(|(left, right)| fits(left, right) || fits(right, left))
}

pub fn instance_of(p: &Program, operand: Expression, class: ClassId) -> Typed {
    if !are_comparable(p, operand.sort, Sort::Reference(Some(class))) {
        return misfit(p, &format!("instanceof {}", p.describe_class(class)), &[&operand]);
    }
    Ok(Expression::new(Node::InstanceOf(operand, class), BOOLEAN))
}

pub fn conditional(p: &Program, test: Expression, yes: Expression, no: Expression) -> Typed {
    Ok(match (yes.sort, no.sort, common(&yes, &no)) {
        _ if test.sort != BOOLEAN => return misfit(p, "?", &[&test]),
        (.., Some(to)) => test.either(yes.converted(to), no.converted(to)),
        (Sort::Reference(Some(a)), Sort::Reference(Some(b)), _) if a != b => {
            let sort = Sort::Reference(Some(p.jdk_class("java/lang/Object")));
            Expression { sort, ..test.either(yes, no) }
        }
        (BOOLEAN, BOOLEAN, _) | (Sort::Reference(_), Sort::Reference(_), _) => test.either(yes, no),
        _ => return misfit(p, ":", &[&yes, &no]),
    })
}
