//! Java's arithmetic on single values (JLS 5.1.2, 5.1.3, 15.15 to 15.22).

use crate::ground::ir::{BinaryOp, Const, Kind, Primitive, UnaryOp};

/// `None` for an integral division by zero, and for operands that the operator does not take.
pub fn binary(op: BinaryOp, left: &Const, right: &Const) -> Option<Const> {
    Some(match (left, right) {
        (&Const::Int(a), &Const::Int(b)) => {
            Const::Int(int_binary(op, Kind::Int, a.into(), b.into())? as i32)
        }
        (&Const::Long(a), &Const::Int(b)) => Const::Long(int_binary(op, Kind::Long, a, b.into())?),
        (&Const::Long(a), &Const::Long(b)) => Const::Long(int_binary(op, Kind::Long, a, b)?),
        (&Const::Float(a), &Const::Float(b)) => {
            Const::Float(float_binary(op, Kind::Float, a.into(), b.into())? as f32)
        }
        (&Const::Double(a), &Const::Double(b)) => {
            Const::Double(float_binary(op, Kind::Double, a, b)?)
        }
        _ => return None,
    })
}

/// `None` for an operand that the operator does not take.
pub fn unary(op: UnaryOp, value: &Const) -> Option<Const> {
    Some(match (op, value) {
        (UnaryOp::Neg, &Const::Int(a)) => Const::Int(a.wrapping_neg()),
        (UnaryOp::Neg, &Const::Long(a)) => Const::Long(a.wrapping_neg()),
        (_, &Const::Float(a)) => Const::Float(float_unary(op, Kind::Float, a.into()) as f32),
        (_, &Const::Double(a)) => Const::Double(float_unary(op, Kind::Double, a)),
        _ => return None,
    })
}

/// `None` for a reference.
pub fn convert(to: Primitive, value: &Const) -> Option<Const> {
    Some(match (to.kind(), integral(value), floating(value)) {
        (Kind::Int, Some(a), _) => Const::Int(narrow(to, a) as i32),
        (Kind::Long, Some(a), _) => Const::Long(a),
        (Kind::Float, Some(a), _) => Const::Float(a as f32),
        (Kind::Double, Some(a), _) => Const::Double(a as f64),
        (Kind::Int, _, Some(a)) => Const::Int(truncate(to, a) as i32),
        (Kind::Long, _, Some(a)) => Const::Long(truncate(to, a)),
        (Kind::Float, _, Some(a)) => Const::Float(a as f32),
        (Kind::Double, _, Some(a)) => Const::Double(a),
        _ => return None,
    })
}

/// `None` for NaN and for references.
pub fn compare(left: &Const, right: &Const) -> Option<std::cmp::Ordering> {
    match (integral(left), integral(right)) {
        (Some(a), Some(b)) => Some(a.cmp(&b)),
        _ => floating(left)?.partial_cmp(&floating(right)?),
    }
}

pub fn integral(value: &Const) -> Option<i64> {
    match *value {
        Const::Int(a) => Some(a.into()),
        Const::Long(a) => Some(a),
        _ => None,
    }
}

pub fn floating(value: &Const) -> Option<f64> {
    match *value {
        Const::Float(a) => Some(a.into()),
        Const::Double(a) => Some(a),
        _ => None,
    }
}

/// An `int` or `long` operation on sign-extended values. `None` for a division by zero.
#[inline]
pub fn int_binary(op: BinaryOp, kind: Kind, a: i64, b: i64) -> Option<i64> {
    let is_int = kind == Kind::Int;
    let distance = b as u32 & if is_int { 31 } else { 63 };
    let wide = match op {
        BinaryOp::Add => a.wrapping_add(b),
        BinaryOp::Sub => a.wrapping_sub(b),
        BinaryOp::Mul => a.wrapping_mul(b),
        BinaryOp::Div | BinaryOp::Rem if b == 0 => return None,
        BinaryOp::Div => a.wrapping_div(b),
        BinaryOp::Rem => a.wrapping_rem(b),
        BinaryOp::And => a & b,
        BinaryOp::Or => a | b,
        BinaryOp::Xor => a ^ b,
        BinaryOp::Shl => a << distance,
        BinaryOp::Shr => a >> distance,
        BinaryOp::Ushr if is_int => (a as u32 >> distance).into(),
        BinaryOp::Ushr => (a as u64 >> distance) as i64,
    };
    Some(if is_int { (wide as i32).into() } else { wide })
}

/// A `float` or `double` operation on widened values. `None` for the bit operators.
///
/// Rounding twice is harmless for these operators and for square roots, because a `double` has
/// more than twice the digits of a `float` (Figueroa, "When is double rounding innocuous?", 1995).
#[inline]
pub fn float_binary(op: BinaryOp, kind: Kind, a: f64, b: f64) -> Option<f64> {
    let wide = match op {
        BinaryOp::Add => a + b,
        BinaryOp::Sub => a - b,
        BinaryOp::Mul => a * b,
        BinaryOp::Div => a / b,
        BinaryOp::Rem => a % b,
        _ => return None,
    };
    Some(round(kind, wide))
}

pub fn float_unary(op: UnaryOp, kind: Kind, a: f64) -> f64 {
    let wide = match op {
        UnaryOp::Neg => -a,
        UnaryOp::Abs => a.abs(),
        UnaryOp::Sqrt => a.sqrt(),
        UnaryOp::Floor => a.floor(),
        UnaryOp::Ceil => a.ceil(),
        UnaryOp::Rint => a.round_ties_even(),
    };
    round(kind, wide)
}

/// The nearest value of the kind.
#[inline]
pub fn round(kind: Kind, value: f64) -> f64 {
    if kind == Kind::Float { (value as f32).into() } else { value }
}

/// The nearest value of the kind, rounded once.
pub fn int_to_float(kind: Kind, value: i64) -> f64 {
    if kind == Kind::Float { (value as f32).into() } else { value as f64 }
}

/// Keeps the low bits that an integral type has.
#[inline]
pub fn narrow(to: Primitive, value: i64) -> i64 {
    match to {
        Primitive::Boolean => value & 1,
        Primitive::Byte => (value as i8).into(),
        Primitive::Char => (value as u16).into(),
        Primitive::Short => (value as i16).into(),
        Primitive::Int => (value as i32).into(),
        Primitive::Long | Primitive::Float | Primitive::Double => value,
    }
}

/// Converts to an integral type: NaN is 0, and the types below `int` go through `int`.
pub fn truncate(to: Primitive, value: f64) -> i64 {
    if to == Primitive::Long { value as i64 } else { narrow(to, (value as i32).into()) }
}
