//! Bounds for the functions of `java.lang.Math` whose last bits a JVM may choose.

use super::Floats;

/// The JDK may be off by 2.5 units in the last place, and the C library by 4.
const MARGIN_IN_ULPS: usize = 8;
/// The greatest width of an operand, relative to its size.
const NARROW: f64 = 1e-3;

/// What any JVM may return for narrow ranges of finite, non-zero operands. `None` for other
/// operands and functions, and where the JDK may promise an exact result.
pub fn enclose(name: &str, args: &[Floats]) -> Option<Floats> {
    let function = function(name)?;
    let ((lo, hi), (low_right, high_right)) = (narrow(args.first()?)?, narrow(args.last()?)?);
    let corners = [(lo, low_right), (hi, high_right), (lo, high_right), (hi, low_right)];
    let results = Floats::covering(corners.map(|(x, y)| function(x, y)))?;
    if name == "pow" && lo < 0.0 && low_right < high_right && low_right.ceil() <= high_right {
        return None;
    }
    let Some((mut least, mut greatest)) = results.bounds() else { return Some(results) };
    let is_whole = |value: f64| value.fract() == 0.0 && value.abs() < 9e15;
    let may_be_exact = least == greatest && [lo, low_right, least].into_iter().all(is_whole);
    let passes_pole = name == "tan" && (hi - lo > 1.0 || lo.tan() > hi.tan());
    let is_square = name == "pow" && (low_right, high_right) == (2.0, 2.0);
    if results.may_be_nan() || may_be_exact || passes_pole || is_square {
        return None;
    }
    // The others are monotone in each operand. These two may turn, but are never steeper than 1.
    if matches!(name, "sin" | "cos") {
        (least, greatest) = ((least - (hi - lo)).max(-1.0), (greatest + (hi - lo)).min(1.0));
    }
    for _ in 0..MARGIN_IN_ULPS {
        (least, greatest) = (least.next_down(), greatest.next_up());
    }
    Floats::range(least, greatest)
}

fn narrow(operand: &Floats) -> Option<(f64, f64)> {
    let is_narrow = |&(lo, hi): &(f64, f64)| (hi - lo) / lo.abs() < NARROW;
    operand.bounds().filter(|bounds| !operand.may_be_nan() && is_narrow(bounds))
}

fn function(name: &str) -> Option<fn(f64, f64) -> f64> {
    Some(match name {
        "sin" => |x, _| x.sin(),
        "cos" => |x, _| x.cos(),
        "tan" => |x, _| x.tan(),
        "asin" => |x, _| x.asin(),
        "acos" => |x, _| x.acos(),
        "atan" => |x, _| x.atan(),
        "sinh" => |x, _| x.sinh(),
        "cosh" => |x, _| x.cosh(),
        "tanh" => |x, _| x.tanh(),
        "exp" => |x, _| x.exp(),
        "expm1" => |x, _| x.exp_m1(),
        "log" => |x, _| x.ln(),
        "log10" => |x, _| x.log10(),
        "cbrt" => |x, _| x.cbrt(),
        "atan2" => f64::atan2,
        "hypot" => f64::hypot,
        "pow" => f64::powf,
        _ => return None,
    })
}
