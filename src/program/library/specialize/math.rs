//! The methods of `Math` on constants: exact where their Javadoc is, else within a few ulps.

use super::{Call, Replacement, Rule, clauses};
use crate::ground::ir::Kind;

/// Covers the error that the Javadoc allows a JDK, at most 2.5 ulps, and that of the C library here.
/// An ulp counts double below a power of two.
const ULPS: usize = 10;

pub fn rule(name: &str) -> Option<Rule> {
    Some(match name {
        "pow" => power,
        "atan2" => |call| about(call, call.double(0)?.atan2(call.double(1)?)),
        "hypot" => |call| about(call, call.double(0)?.hypot(call.double(1)?)),
        "nextUp" => |call| call.floating(next_up(call, call.double(0)?)),
        "nextDown" => |call| call.floating(-next_up(call, -call.double(0)?)),
        "ulp" => |call| {
            let size = call.double(0)?.abs();
            let step = next_up(call, size) - size;
            step.is_finite().then(|| call.floating(step))?
        },
        "multiplyHigh" => |call| {
            call.integer(((i128::from(call.long(0)?) * i128::from(call.long(1)?)) >> 64) as i64)
        },
        _ if function(name).is_some() => elementary,
        _ => return None,
    })
}

fn function(name: &str) -> Option<fn(f64) -> f64> {
    Some(match name {
        "sin" => f64::sin,
        "cos" => f64::cos,
        "tan" => f64::tan,
        "asin" => f64::asin,
        "acos" => f64::acos,
        "atan" => f64::atan,
        "sinh" => f64::sinh,
        "cosh" => f64::cosh,
        "tanh" => f64::tanh,
        "exp" => f64::exp,
        "expm1" => f64::exp_m1,
        "log" => f64::ln,
        "log10" => f64::log10,
        "log1p" => f64::ln_1p,
        "cbrt" => f64::cbrt,
        _ => return None,
    })
}

fn next_up(call: &Call, value: f64) -> f64 {
    if call.method.returns == Some(Kind::Float) {
        (value as f32).next_up().into()
    } else {
        value.next_up()
    }
}

fn elementary(call: &Call) -> Option<Replacement> {
    let x = call.double(0)?;
    let result = function(call.name())?(x);
    let is_exact = match call.name() {
        "acos" | "log" if x == 1.0 => true,
        "acos" | "atan" => x == 0.0 && result == 0.0,
        "log10" if (0..=22).any(|n| x == 10u128.pow(n) as f64) => {
            return call.floating(result.round());
        }
        _ => x == 0.0 || x.is_infinite(),
    };
    if is_exact { call.floating(result) } else { about(call, result) }
}

fn power(call: &Call) -> Option<Replacement> {
    let (x, y) = (call.double(0)?, call.double(1)?);
    if y == 0.0 || y == 1.0 || y == 2.0 {
        return None;
    }
    // Here C answers 1.
    if y.is_nan() || (x.abs() == 1.0 && y.is_infinite()) {
        return call.floating(f64::NAN);
    }
    if x == 0.0 || x.is_infinite() || y.is_infinite() {
        return call.floating(x.powf(y));
    }
    match integer_power(x, y) {
        Some(exact) => call.floating(exact),
        None => about(call, x.powf(y)),
    }
}

/// The power of two integers is exact if a `double` can hold it.
fn integer_power(x: f64, y: f64) -> Option<f64> {
    if x.fract() != 0.0 || y.fract() != 0.0 || x.abs() > 1e18 || !(0.0..=126.0).contains(&y) {
        return None;
    }
    let exact = (x as i128).checked_pow(y as u32)?;
    (exact as f64 as i128 == exact).then_some(exact as f64)
}

/// Any value near ours, within the range of the function.
fn about(call: &Call, result: f64) -> Option<Replacement> {
    if result.is_nan() {
        return call.floating(result);
    }
    let (least, greatest) = match call.name() {
        "sin" | "cos" | "tanh" => (-1.0, 1.0),
        "exp" | "hypot" => (0.0, f64::INFINITY),
        _ => (f64::NEG_INFINITY, f64::INFINITY),
    };
    let low = (0..ULPS).fold(result, |bound, _| bound.next_down()).max(least);
    let high = (0..ULPS).fold(result, |bound, _| bound.next_up()).min(greatest);
    clauses(format!("returns {low:e}..{high:e}").replace("inf", "Infinity"))
}
