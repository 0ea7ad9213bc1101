//! The casts, boxing and widening between a lambda's method and its target. Types are field
//! descriptors.

use super::Reason;
use super::jvm_ops::JvmOps;
use crate::ground::classes::descriptor;
use crate::ground::ir::{Check, Op, Var};
use crate::program::Program;

/// Each primitive type with its box and the types that it widens to (JLS 5.1.2).
const PRIMITIVES: [(&str, &str, &str); 8] = [
    ("Z", "java/lang/Boolean", "Z"),
    ("B", "java/lang/Byte", "BSIJFD"),
    ("C", "java/lang/Character", "CIJFD"),
    ("S", "java/lang/Short", "SIJFD"),
    ("I", "java/lang/Integer", "IJFD"),
    ("J", "java/lang/Long", "JFD"),
    ("F", "java/lang/Float", "FD"),
    ("D", "java/lang/Double", "D"),
];
const NUMBER: &str = "java/lang/Number";

pub fn box_of(primitive: &str) -> Option<&'static str> {
    PRIMITIVES.iter().find(|row| row.0 == primitive).map(|row| row.1)
}

pub fn unboxed(field: &str) -> Option<&'static str> {
    PRIMITIVES.iter().find(|row| Some(row.1) == descriptor::class_name(field)).map(|row| row.0)
}

fn widens(from: &str, to: &str) -> bool {
    PRIMITIVES.iter().any(|row| row.0 == from && row.2.contains(to))
}

/// As `Class.isAssignableFrom`, on every JDK.
pub fn is_subtype(p: &Program, from: &str, to: &str) -> bool {
    let class = |field| p.find_class(descriptor::class_name(field)?).ok();
    from == to
        || class(from)
            .zip(class(to))
            .is_some_and(|(a, b)| p.is_subtype(a, b) && !p.subtype_varies(a, b))
}

/// Without `strict`, a reference may need a cast.
pub fn is_adaptable(p: &Program, from: &str, to: &str, strict: bool) -> bool {
    match (box_of(from), box_of(to)) {
        (Some(_), Some(_)) => widens(from, to),
        (Some(boxed), None) => is_subtype(p, &descriptor::of_class(boxed), to),
        (None, Some(_)) => unboxed(from).map_or(!strict, |from| widens(from, to)),
        (None, None) => !strict || is_subtype(p, from, to),
    }
}

/// Converts between types that are adaptable.
pub fn adapt(out: &mut JvmOps, value: Var, from: &str, to: &str) -> Result<Var, Reason> {
    Ok(match (box_of(from), box_of(to)) {
        (Some(_), Some(_)) => widen(out, value, to),
        (Some(boxed), None) => {
            let (from, boxed) =
                unboxed(to).zip(descriptor::class_name(to)).unwrap_or((from, boxed));
            let value = widen(out, value, from);
            out.call_jdk(boxed, "valueOf", &format!("({from})L{boxed};"), &[value])
        }
        (None, Some(boxed)) => {
            let (class, primitive) = match unboxed(from).zip(descriptor::class_name(from)) {
                Some((primitive, class)) => (class, primitive),
                None if matches!(to, "Z" | "C") => (boxed, to),
                None => (NUMBER, to),
            };
            adapt(out, value, from, &descriptor::of_class(class))?;
            out.check(Check::NotNull(value));
            let name = format!("{}Value", descriptor::source_name(primitive));
            let value = out.call_jdk(class, &name, &format!("(){primitive}"), &[value]);
            widen(out, value, to)
        }
        (None, None) => {
            // The verifier lets any object pass for an interface, so even an upcast can fail.
            if let Some(class) = descriptor::class_name(to)
                && from != to
                && class != "java/lang/Object"
            {
                let class = out.p.find_class(class)?;
                out.check(Check::Cast(value, class));
            }
            value
        }
    })
}

fn widen(out: &mut JvmOps, value: Var, to: &str) -> Var {
    match descriptor::primitive(to) {
        Some(to) if to.kind() != out.kind(value) => out.value(to.kind(), Op::Convert(to, value)),
        _ => value,
    }
}
