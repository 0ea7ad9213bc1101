//! How Java source in another package names classes and members, where it can.

use crate::ground::classes::{Flags, descriptor};
use crate::ground::ir::ClassId;
use crate::linking::{Origin, Type};
use crate::program::Program;

/// A damaged file may name itself as its outer class.
const MOST_NESTED: usize = 64;

/// JLS 3.9. Other languages and obfuscators use these as names.
const RESERVED: &str = "_ abstract assert boolean break byte case catch char class const continue \
    default do double else enum extends false final finally float for goto if implements import \
    instanceof int interface long native new null package private protected public return short \
    static strictfp super switch synchronized this throw throws transient true try void volatile \
    while";

pub fn is_identifier(name: &str) -> bool {
    let is_letter = |it: char| it.is_alphabetic() || matches!(it, '_' | '$');
    let may_be_reserved = name.len() <= "synchronized".len()
        && name.bytes().all(|it| it.is_ascii_lowercase() || it == b'_');
    name.starts_with(is_letter)
        && name.chars().all(|it| is_letter(it) || it.is_ascii_digit())
        && !(may_be_reserved && RESERVED.split(' ').any(|word| word == name))
}

pub fn type_name(program: &Program, of: Type) -> Option<String> {
    match of {
        Type::Primitive(it) => Some(descriptor::source_name(descriptor::of_primitive(it))),
        Type::Class(class) => class_name(program, class),
    }
}

/// The qualified name, but for the classes of `java.lang`.
pub fn class_name(program: &Program, id: ClassId) -> Option<String> {
    nested_name(program, id, MOST_NESTED)
}

fn nested_name(program: &Program, id: ClassId, depth: usize) -> Option<String> {
    let class = program.class(id);
    if let Some(component) = class.component {
        return Some(type_name(program, component)? + "[]");
    } else if !class.flags.has(Flags::PUBLIC) || class.flags.has(Flags::SYNTHETIC) {
        return None;
    } else if class.origin != Origin::Program {
        let short = class.name.strip_prefix("java/lang/").filter(|name| !name.contains('/'));
        return Some(short.unwrap_or(&class.name).replace(['/', '$'], "."));
    }
    let Some(nesting) = &class.file.as_ref()?.nesting else {
        return class.name.split('/').all(is_identifier).then(|| class.name.replace('/', "."));
    };
    let (outer, simple) = (nesting.outer.as_ref()?, nesting.simple_name.as_ref()?);
    let is_regular = *class.name == format!("{outer}${simple}") && is_identifier(simple);
    let outer = nested_name(program, program.find_class(outer).ok()?, depth.checked_sub(1)?)?;
    (is_regular && nesting.flags.has(Flags::PUBLIC)).then(|| format!("{outer}.{simple}"))
}

/// Whether its constructors take an instance of the class around it.
pub fn is_inner(program: &Program, class: ClassId) -> bool {
    let nesting = program.class(class).file.as_ref().and_then(|file| file.nesting.as_ref());
    nesting.is_some_and(|it| !it.flags.has(Flags::STATIC | Flags::INTERFACE))
}
