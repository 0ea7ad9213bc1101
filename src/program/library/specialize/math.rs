//! The methods of `Math` on constants: exact where their Javadoc is, else within a few ulps.

use super::{Call, Replacement, Rule, clauses};
use crate::ground::domains::{Elementary, Floats, Precision};
use crate::ground::ir::Kind;

pub fn rule(name: &str) -> Option<Rule> {
    Some(match name {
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
        _ if Elementary::named(name).is_some() => elementary,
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
    let operand = |index| call.double(index).map(Floats::constant);
    let (x, y) = (operand(0)?, operand(call.args.len() - 1)?);
    let results = Elementary::named(call.name())?.enclose(&x, &y, Precision::Quick);
    if let Some(exact) = results.as_constant() {
        return call.floating(exact);
    }
    let (low, high) = results.bounds()?;
    clauses(format!("returns {low:e}..{high:e}").replace("inf", "Infinity"))
}
