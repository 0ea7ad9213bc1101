//! The concrete arithmetic against the corner cases that the JLS spells out.

use fastrand::Rng;

use super::{ARITHMETIC, rounds};
use crate::ground::domains::concrete::{binary, compare, convert, unary};
use crate::ground::ir::BinaryOp::{Add, Div, Mul, Rem, Shl, Shr, Sub, Ushr};
use crate::ground::ir::Const::{Double, Float, Int, Long};
use crate::ground::ir::{Primitive, UnaryOp};

#[test]
fn integers_wrap_and_mask_shift_distances() {
    let cases = [
        (Div, Int(i32::MIN), Int(-1), Some(Int(i32::MIN))),
        (Div, Long(i64::MIN), Long(-1), Some(Long(i64::MIN))),
        (Rem, Long(i64::MIN), Long(-1), Some(Long(0))),
        (Rem, Int(-5), Int(3), Some(Int(-2))),
        (Div, Int(1), Int(0), None),
        (Mul, Int(65536), Int(65536), Some(Int(0))),
        (Shl, Int(1), Int(33), Some(Int(2))),
        (Shl, Long(1), Int(-1), Some(Long(i64::MIN))),
        (Shr, Int(-8), Int(1), Some(Int(-4))),
        (Ushr, Int(-1), Int(32), Some(Int(-1))),
        (Ushr, Int(-1), Int(28), Some(Int(15))),
        (Rem, Double(-5.0), Double(3.0), Some(Double(-2.0))),
    ];
    for (op, a, b, expected) in cases {
        assert_eq!(binary(op, &a, &b), expected, "{a:?} {op:?} {b:?}");
    }
}

#[test]
fn conversions_saturate_then_narrow() {
    let cases = [
        (Primitive::Int, Double(f64::NAN), Int(0)),
        (Primitive::Long, Float(f32::NEG_INFINITY), Long(i64::MIN)),
        (Primitive::Byte, Double(1e30), Int(-1)),
        (Primitive::Char, Int(-1), Int(65535)),
        (Primitive::Boolean, Int(2), Int(0)),
        // Going through `double` would round down.
        (Primitive::Float, Long((1 << 60) + (1 << 36) + 1), Float(1.152_921_6e18)),
    ];
    for (to, value, expected) in cases {
        assert_eq!(convert(to, &value), Some(expected), "{value:?} to {to:?}");
    }
    assert_eq!(unary(UnaryOp::Rint, &Double(2.5)), Some(Double(2.0)));
    assert_eq!(compare(&Double(-0.0), &Double(0.0)), Some(std::cmp::Ordering::Equal));
    assert_eq!(compare(&Float(f32::NAN), &Float(f32::NAN)), None);
}

#[test]
fn widened_float_arithmetic_equals_single_precision() {
    let number = |rng: &mut Rng| f32::from_bits(rng.u32(..) >> rng.u32(..3) ^ rng.u32(..2) << 31);
    for mut rng in rounds(20_000) {
        let (x, y) = (number(&mut rng), number(&mut rng));
        for op in ARITHMETIC {
            let native = match op {
                Add => x + y,
                Sub => x - y,
                Mul => x * y,
                Div => x / y,
                _ => x % y,
            };
            let Some(Float(ours)) = binary(op, &Float(x), &Float(y)) else { panic!("{op:?}") };
            assert!(ours.to_bits() == native.to_bits() || ours.is_nan() && native.is_nan());
        }
    }
}
