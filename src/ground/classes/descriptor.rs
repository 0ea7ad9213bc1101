//! Takes field and method descriptors apart (JVMS 4.3). Ill-formed ones give nonsense, not a panic.

use crate::ground::ir::{Kind, Primitive};

/// The field descriptors of a method's parameters.
pub fn parameters(method: &str) -> impl Iterator<Item = &str> {
    let mut rest = method.get(1..).unwrap_or("");
    std::iter::from_fn(move || {
        let element = rest.trim_start_matches('[');
        let length = match element.chars().next()? {
            ')' => return None,
            'L' => element.find(';')? + 1,
            letter => letter.len_utf8(),
        };
        let parameter;
        (parameter, rest) = rest.split_at(rest.len() - element.len() + length);
        Some(parameter)
    })
}

/// The field descriptor of a method's result; `None` for `void`.
pub fn result(method: &str) -> Option<&str> {
    // A class name may contain a parenthesis.
    let start = parameters(method).map(str::len).sum::<usize>() + "()".len();
    method.get(start..).filter(|&result| result != "V")
}

const PRIMITIVES: [(&str, Primitive); 8] = [
    ("Z", Primitive::Boolean),
    ("B", Primitive::Byte),
    ("C", Primitive::Char),
    ("S", Primitive::Short),
    ("I", Primitive::Int),
    ("J", Primitive::Long),
    ("F", Primitive::Float),
    ("D", Primitive::Double),
];

pub fn primitive(field: &str) -> Option<Primitive> {
    PRIMITIVES.iter().find(|&&(letter, _)| letter == field).map(|&(_, primitive)| primitive)
}

pub fn of_primitive(primitive: Primitive) -> &'static str {
    PRIMITIVES.iter().find(|&&(_, other)| other == primitive).map_or("", |&(letter, _)| letter)
}

/// The primitive that the class with this internal name boxes.
pub fn unboxed(class: &str) -> Option<Primitive> {
    let names = ["Boolean", "Byte", "Character", "Short", "Integer", "Long", "Float", "Double"];
    let name = class.strip_prefix("java/lang/")?;
    names.iter().position(|&it| it == name).map(|at| PRIMITIVES[at].1)
}

pub fn kind(field: &str) -> Kind {
    primitive(field).map_or(Kind::Ref, Primitive::kind)
}

/// The internal name of a reference type: `java/lang/String` or `[I`.
pub fn class_name(field: &str) -> Option<&str> {
    if field.starts_with('[') { Some(field) } else { field.strip_prefix('L')?.strip_suffix(';') }
}

/// The field descriptor of the type with this internal name.
pub fn of_class(name: &str) -> String {
    if name.starts_with('[') { name.to_owned() } else { format!("L{name};") }
}

/// A type as Java source spells it: `int[]`, `java.lang.String`.
pub fn source_name(field: &str) -> String {
    let element = field.trim_start_matches('[');
    let name = match primitive(element) {
        Some(primitive) => format!("{primitive:?}").to_lowercase(),
        None => class_name(element).unwrap_or(element).replace('/', "."),
    };
    name + &"[]".repeat(field.len() - element.len())
}

/// The package of an internal class name; empty for the unnamed package.
pub fn package(name: &str) -> &str {
    name.rsplit_once('/').map_or("", |(package, _)| package)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn splits_method_descriptors() {
        let method = "(I[[JLa)b;[Lc/D;)[Z";
        assert_eq!(parameters(method).collect::<Vec<_>>(), ["I", "[[J", "La)b;", "[Lc/D;"]);
        assert_eq!(result(method), Some("[Z"));
        assert_eq!(result("()V"), None);
    }

    #[test]
    fn spells_types_as_in_source() {
        assert_eq!(source_name("[[J"), "long[][]");
        assert_eq!(source_name("Ljava/lang/String;"), "java.lang.String");
    }
}
