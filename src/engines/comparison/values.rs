//! The arguments and results of a call, as `Probe.java` and as the model language write them.

use std::fmt::{self, Write};

use itertools::Itertools;

use crate::ground::classes::descriptor;
use crate::ground::ir::{Const, Primitive};
use crate::program::expressions::Signature;
use crate::program::library::quoted;

#[derive(Clone, Debug)]
pub enum Value {
    Null,
    #[cfg(test)]
    RootLocale,
    /// A floating-point value is given by its bits.
    Number(Primitive, i64),
    Text(Vec<u16>),
    /// With the array's descriptor. Numbers in an array of objects are boxed.
    Array(String, Vec<Value>),
    /// An object of a class, after a constructor and further calls. Without any, it is the receiver
    /// of a constructor, or a result of which only is known that it is not null.
    Object(String, Vec<Step>),
}

/// A call on an object, without that among its arguments.
#[derive(Clone, Debug)]
pub struct Step {
    pub method: Signature,
    pub args: Vec<Value>,
}

/// The clauses that bind the arguments to names with this prefix, and the expression of the call.
pub fn call(
    method: &Signature,
    receiver: Option<&str>,
    args: &[Value],
    prefix: &str,
) -> (String, String) {
    let names = (0..args.len()).map(|index| format!("{prefix}_{index}")).collect_vec();
    let bindings = args.iter().zip(&names).map(|(arg, name)| arg.binding(name)).collect();
    let target = format!("\"{}.{}{}\"", method.class, method.name, method.descriptor);
    let names = names.iter().map(String::as_str);
    (bindings, format!("call({})", [&*target].into_iter().chain(receiver).chain(names).join(", ")))
}

/// The probe's format: a type and then a number, or a length and the elements.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Value::Null => f.write_str("null"),
            #[cfg(test)]
            Value::RootLocale => f.write_str("root"),
            Value::Object(class, steps) => {
                write!(f, "new {} {class}", steps.len())?;
                steps.iter().try_for_each(|Step { method, args }| {
                    write!(f, " {} {}", method.name, method.descriptor)?;
                    args.iter().try_for_each(|arg| write!(f, " {arg}"))
                })
            }
            Value::Number(ty, bits) => write!(f, "{} {bits}", descriptor::of_primitive(*ty)),
            Value::Text(units) => {
                write!(f, "text {}", units.len())?;
                units.iter().try_for_each(|unit| write!(f, " {unit}"))
            }
            Value::Array(ty, elements) => {
                write!(f, "{ty} {}", elements.len())?;
                elements.iter().try_for_each(|element| write!(f, " {element}"))
            }
        }
    }
}

impl Value {
    pub fn read<'a>(words: &mut impl Iterator<Item = &'a str>) -> Value {
        let ty = match words.next() {
            None | Some("null") => return Value::Null,
            Some("object") => return Value::Object(String::new(), Vec::new()),
            Some(ty) => ty,
        };
        let number: i64 = words.next().and_then(|it| it.parse().ok()).unwrap_or_default();
        match descriptor::primitive(ty) {
            Some(primitive) => Value::Number(primitive, number),
            None if ty == "text" => Value::Text(
                words.take(number as usize).filter_map(|unit| unit.parse().ok()).collect(),
            ),
            None => Value::Array(ty.into(), (0..number).map(|_| Value::read(words)).collect()),
        }
    }

    pub fn constant(&self) -> Option<Const> {
        Some(match *self {
            Value::Null => Const::Null,
            Value::Number(Primitive::Long, value) => Const::Long(value),
            Value::Number(Primitive::Float, bits) => Const::Float(f32::from_bits(bits as u32)),
            Value::Number(Primitive::Double, bits) => Const::Double(f64::from_bits(bits as u64)),
            Value::Number(_, value) => Const::Int(value as i32),
            Value::Text(ref units) => Const::String(units[..].into()),
            _ => return None,
        })
    }

    fn literal(&self) -> String {
        let floating = |text: String| text.replace("inf", "Infinity");
        match (self, self.constant()) {
            (Value::Number(Primitive::Boolean, value), _) => (*value != 0).to_string(),
            (_, Some(Const::Int(value))) => value.to_string(),
            (_, Some(Const::Long(value))) => format!("{value}L"),
            (_, Some(Const::Float(value))) if value.is_finite() => format!("{value:e}f"),
            (_, Some(Const::Float(value))) => floating(value.to_string()),
            (_, Some(Const::Double(value))) => floating(format!("{value:e}")),
            (Value::Text(units), _) => quoted(units),
            _ => "null".into(),
        }
    }

    /// For a report.
    pub fn describe(&self) -> String {
        let list = |values: &[Value]| values.iter().map(Value::describe).join(", ");
        match self {
            Value::Array(_, elements) => format!("{{{}}}", list(elements)),
            Value::Object(_, steps) if steps.is_empty() => "an object".into(),
            Value::Object(class, steps) => {
                let step = |Step { method, args }: &Step| match &*method.name {
                    "<init>" => format!("new {class}({})", list(args)),
                    name => format!("{name}({})", list(args)),
                };
                steps.iter().map(step).join(" then ")
            }
            _ => self.literal(),
        }
    }

    /// Clauses that bind the value to `name`.
    pub fn binding(&self, name: &str) -> String {
        match self {
            Value::Object(class, steps) => {
                let mut text = format!("let {name} = new(\"{class}\"); ");
                for (index, Step { method, args }) in steps.iter().enumerate() {
                    let (bindings, call) =
                        call(method, Some(name), args, &format!("{name}_s{index}"));
                    let _ = write!(text, "{bindings}do {call}; ");
                }
                text
            }
            #[cfg(test)]
            Value::RootLocale => format!(
                "do initialize(\"java/util/Locale\"); \
                 let {name} = getField(\"java/util/Locale.ROOT:Ljava/util/Locale;\"); "
            ),
            Value::Array(ty, elements) => {
                let mut text = format!("let {name} = new(\"{ty}\", {}); ", elements.len());
                for (index, element) in elements.iter().enumerate() {
                    let value = match element {
                        Value::Number(primitive, _) if ty.starts_with("[L") => format!(
                            "call(\"jprecheck/Reflection.box({})Ljava/lang/Object;\", {})",
                            descriptor::of_primitive(*primitive),
                            element.literal()
                        ),
                        Value::Array(..) | Value::Object(..) => {
                            let inner = format!("{name}_e{index}");
                            text += &element.binding(&inner);
                            inner
                        }
                        _ => element.literal(),
                    };
                    let _ = write!(text, "do set({name}, {index}, {value}); ");
                }
                text
            }
            _ => format!("let {name} = {}; ", self.literal()),
        }
    }

    /// Clauses that return false unless `expression` is this value.
    pub fn comparison(&self, expression: &str) -> String {
        let mut text = format!("let x = {expression}; ");
        let wanted = self.literal();
        let differs = match self {
            _ if wanted == "NaN" => "x == x".into(),
            Value::Number(Primitive::Float | Primitive::Double, _) => {
                format!("x != {wanted} || 1 / x != 1 / {wanted}")
            }
            Value::Text(units) => format!(
                "!instanceOf(x, \"java/lang/String\") || len(cast(x, \"java/lang/String\")) != {} \
                 || !sameChars(x, {wanted})",
                units.len()
            ),
            Value::Array(_, elements) => format!("x == null || len(x) != {}", elements.len()),
            Value::Object(..) => "x == null".into(),
            _ => format!("x != {wanted}"),
        };
        let _ = write!(text, "returns false if {differs}; ");
        if let Value::Array(_, elements) = self {
            for (index, element) in elements.iter().enumerate() {
                text += &element.comparison(&format!("{expression}[{index}]"));
            }
        }
        text
    }
}
