//! The arguments and results of a call, as `Probe.java` and as the model language write them.

use std::fmt::{self, Write};

use crate::ground::classes::descriptor;
use crate::ground::ir::{Const, Primitive};
use crate::program::library::specialize::quoted;

#[derive(Clone, Debug)]
pub enum Value {
    Null,
    RootLocale,
    /// A floating-point value is given by its bits.
    Number(Primitive, i64),
    Text(Vec<u16>),
    /// With the array's descriptor. Numbers in an array of objects are boxed.
    Array(String, Vec<Value>),
}

/// The probe's format: a type and then a number, or a length and the elements.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Value::Null => f.write_str("null"),
            Value::RootLocale => f.write_str("root"),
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
        let ty = words.next().unwrap();
        if ty == "null" {
            return Value::Null;
        }
        let number: i64 = words.next().unwrap().parse().unwrap();
        match descriptor::primitive(ty) {
            Some(primitive) => Value::Number(primitive, number),
            None if ty == "text" => {
                Value::Text(words.take(number as usize).map(|unit| unit.parse().unwrap()).collect())
            }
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
            Value::RootLocale | Value::Array(..) => return None,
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

    /// Clauses that bind the value to `name`.
    pub fn binding(&self, name: &str) -> String {
        match self {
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
                        _ => element.literal(),
                    };
                    write!(text, "do set({name}, {index}, {value}); ").unwrap();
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
                "len(cast(x, \"java/lang/String\")) != {} || !sameChars(x, {wanted})",
                units.len()
            ),
            Value::Array(_, elements) => format!("len(x) != {}", elements.len()),
            _ => format!("x != {wanted}"),
        };
        write!(text, "returns false if {differs}; ").unwrap();
        if let Value::Array(_, elements) = self {
            for (index, element) in elements.iter().enumerate() {
                text += &element.comparison(&format!("{expression}[{index}]"));
            }
        }
        text
    }
}
