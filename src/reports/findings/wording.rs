//! Words each finding for a Java developer. A crash speaks as a JVM would, with its values. A doubt
//! names the expression that may fail.

use itertools::Itertools;

use super::{Finding, Findings, Status, Violation, java_string};
use crate::ground::classes::{MemberRef, descriptor};
use crate::ground::verdicts::{BUT, CheckKind, Operand};
use crate::program::spelling::{Expression, Form, simple_name};

impl Findings {
    /// It follows `place`. Where the expression is not known, a doubt keeps the engine's words.
    pub fn reword(&mut self) {
        for check in &mut self.checks {
            let Some(setting) = check.setting.as_ref().filter(|_| check.clause.is_none()) else {
                continue;
            };
            let expression = setting.expression.as_ref();
            let message = match (&check.violation, check.status()) {
                (Some(run), _) => Some(crash(check, run, expression)),
                (None, Status::Unknown) => expression.and_then(|it| doubt(check, it)),
                _ => None,
            };
            let mut message = message.unwrap_or_else(|| check.message.clone());
            if let (Some(dependency), Some(_)) = (check.dependency(), check.run()) {
                let call = check.reported().1.filter(|_| dependency.caller.is_some());
                let call = call.map(|it| format!(", called as {}", it.text)).unwrap_or_default();
                message = format!("{message} (in {}{call})", dependency.name());
            }
            check.message = message;
        }
    }
}

fn crash(check: &Finding, run: &Violation, expression: Option<&Expression>) -> String {
    use Operand::{Array, Instance, Integer};
    let (thrown, values) = (&run.thrown, &run.operands[..]);
    let worded = match (check.kind, values) {
        (CheckKind::ArrayIndex, [Array { length, .. }, Integer(index)]) => {
            Some(format!("index {index} is out of bounds for length {length}"))
        }
        (CheckKind::ArraySize, [Integer(size)]) => Some(format!("array size {size} is negative")),
        (CheckKind::ArrayStore, [Array { class, .. }, value]) => {
            class_of(value).map(|it| format!("{it} cannot be stored in an array of type {class}"))
        }
        (CheckKind::Throw, [Instance { message: Some(message), .. }]) => {
            literal(message, "").map(|message| format!("{thrown} is not caught: {message}"))
        }
        _ => expression.and_then(|it| crash_of(check.kind, it, run)),
    };
    worded.unwrap_or_else(|| match check.kind {
        CheckKind::Assert => "the assertion fails".into(),
        _ => format!("{thrown} is not caught"),
    })
}

fn crash_of(kind: CheckKind, expression: &Expression, run: &Violation) -> Option<String> {
    let (operands, thrown) = (&expression.operands, &run.thrown);
    Some(match (kind, &expression.form) {
        (CheckKind::Null, form) => {
            let action = match form {
                Form::Call(method) => {
                    let name = |it| {
                        descriptor::class_name(it)
                            .map_or_else(|| descriptor::source_name(it), simple_name)
                    };
                    let types = descriptor::parameters(&method.descriptor).map(name).join(", ");
                    format!("invoke {}.{}({types})", simple_name(&method.class), method.name)
                }
                Form::Name(name) if name == "length" => "read the length".into(),
                Form::Name(name) => format!("use the field {name}"),
                Form::Element => "use an element".into(),
                Form::Throw => "throw the exception".into(),
                _ => format!("run {}", expression.text),
            };
            format!("cannot {action} because {} is null", operands.first()?)
        }
        (CheckKind::Divisor, Form::Division) => match &**operands.last()? {
            "0" => "division by zero".into(),
            divisor => format!("division by zero: {divisor} is 0"),
        },
        (CheckKind::Cast, Form::Cast(target)) => {
            let class =
                run.operands.first().and_then(class_of).or(operands.first().map(|it| &**it))?;
            format!("{class} cannot be cast to {target}")
        }
        (CheckKind::Library, Form::Call(method)) => {
            format!("{} throws {thrown}", call_with_values(method, expression, &run.operands))
        }
        (CheckKind::Assert, Form::Call(method)) => {
            format!("{} fails", assertion_with_values(method, expression, &run.operands))
        }
        _ => return None,
    })
}

/// The call with the value of each operand that has a literal.
fn call_with_values(method: &MemberRef, expression: &Expression, values: &[Operand]) -> String {
    let types = descriptor::parameters(&method.descriptor).collect_vec();
    let receivers = expression.operands.len() - types.len();
    // The operands end alike, but a constructor of `String` has no receiver among the values.
    let written = |at: usize, kind| {
        let value = (at + values.len()).checked_sub(expression.operands.len());
        value.and_then(|it| literal(&values[it], kind))
    };
    let argument =
        |(at, kind)| written(at, kind).unwrap_or_else(|| expression.operands[at].clone());
    let arguments = (receivers..).zip(types).map(argument).join(", ");
    let class = simple_name(&method.class);
    match (&*method.name, receivers) {
        ("<init>", _) => format!("new {class}({arguments})"),
        (name, 0) => format!("{class}.{name}({arguments})"),
        (name, _) => format!("{}.{name}({arguments})", argument((0, ""))),
    }
}

/// The values are those of the arguments that are no message.
fn assertion_with_values(
    method: &MemberRef,
    expression: &Expression,
    values: &[Operand],
) -> String {
    let arguments = descriptor::parameters(&method.descriptor).zip(&expression.operands);
    let (mut values, count) = (values.iter(), expression.operands.len());
    let mut written = arguments.map(|(kind, text)| {
        let is_message = kind == "Ljava/lang/String;" || kind.ends_with("/Supplier;");
        let value = if is_message { None } else { values.next() };
        // A condition says more than `false` does.
        let is_telling = count > 1 && kind != "Z";
        value
            .filter(|_| is_telling)
            .and_then(|it| literal(it, kind))
            .unwrap_or_else(|| text.clone())
    });
    format!("{}({})", method.name, written.join(", "))
}

fn class_of(value: &Operand) -> Option<&str> {
    match value {
        Operand::Text { .. } => Some("java.lang.String"),
        Operand::Array { class, .. } | Operand::Instance { class, .. } => Some(class),
        _ => None,
    }
}

/// A value in Java's syntax, for a variable with this descriptor.
pub(super) fn literal(value: &Operand, descriptor: &str) -> Option<String> {
    Some(match (value, descriptor) {
        (Operand::Null, _) => "null".into(),
        (Operand::Integer(truth), "Z") => (*truth != 0).to_string(),
        (&Operand::Integer(unit), "C") => {
            let text = java_string(&[unit as u16]);
            format!("'{}'", text[1..text.len() - 1].replace('\'', "\\'"))
        }
        (Operand::Integer(number), "J") => format!("{number}L"),
        (Operand::Integer(number), _) => number.to_string(),
        (&Operand::Floating(number), kind) => {
            let class = if kind == "F" { "Float" } else { "Double" };
            match number {
                f64::INFINITY => format!("{class}.POSITIVE_INFINITY"),
                f64::NEG_INFINITY => format!("{class}.NEGATIVE_INFINITY"),
                _ if number.is_nan() => format!("{class}.NaN"),
                _ if kind == "F" => format!("{:?}f", number as f32),
                _ => format!("{number:?}"),
            }
        }
        (Operand::Text { start, length }, _) if start.len() == *length => java_string(start),
        (Operand::Text { start, length }, _) => {
            format!("{}... ({length} characters)", java_string(start))
        }
        _ => return None,
    })
}

fn doubt(check: &Finding, expression: &Expression) -> Option<String> {
    let case = check.message.rsplit_once(BUT).map(|(_, case)| format!(": {case}"));
    let (case, operands) = (case.unwrap_or_default(), &expression.operands[..]);
    Some(match (check.kind, &expression.form, operands) {
        (CheckKind::Null, _, [reference, ..]) => format!("{reference} may be null"),
        (CheckKind::ArrayIndex, Form::Element, _) => {
            format!("{} may be out of bounds{case}", expression.text)
        }
        (CheckKind::ArraySize, Form::NewArray, [size]) => {
            format!("the array size {size} may be negative")
        }
        (CheckKind::Divisor, Form::Division, [_, divisor]) => {
            format!("the divisor {divisor} may be zero")
        }
        (CheckKind::Cast, Form::Cast(target), [value]) => {
            format!("the cast of {value} to {target} may fail{case}")
        }
        (CheckKind::Assert, Form::Call(method), _) => format!("{} may fail", method.name),
        (CheckKind::ArrayStore, Form::Element, [array, _, value]) => {
            format!("{value} may not fit into {array}{case}")
        }
        _ => return None,
    })
}
