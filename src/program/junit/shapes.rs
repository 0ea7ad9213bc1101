//! The values that a parameter of a test stands for: all of its type.

use super::markers::{Marks, SOURCES};
use crate::ground::classes::{Flags, descriptor};
use crate::ground::ir::{ClassId, FieldId, Primitive};
use crate::linking::{Linked, Origin, open};
use crate::program::Program;

/// Each says which inputs a run draws for it, in order.
pub enum Shape {
    /// One.
    Primitive(Primitive),
    /// One. With the internal name of the box.
    Boxed(Primitive, String),
    /// One.
    Text,
    /// An `int`: the position among these constants. Any other is the first.
    Enum(Vec<FieldId>),
    /// The length, then the elements.
    Array(ClassId, Box<Shape>),
    /// Whether it is null, and if not, the value.
    OrNull(Box<Shape>),
}

impl Shape {
    pub(super) fn of(p: &Program, field: &str, is_nullable: bool) -> Linked<Self> {
        let Some(name) = descriptor::class_name(field) else {
            return descriptor::primitive(field)
                .map(Self::Primitive)
                .ok_or("a parameter has no type".into());
        };
        let id = p.find_program_class(name)?;
        let is_constant = |&it: &FieldId| p.field(it).flags.has(Flags::ENUM);
        let constants: Vec<_> = p.static_fields(id).iter().copied().filter(is_constant).collect();
        let shape = match (descriptor::unboxed(name), name.strip_prefix('[')) {
            (Some(primitive), _) => Self::Boxed(primitive, name.into()),
            (_, Some(element)) => Self::Array(id, Self::of(p, element, true)?.into()),
            _ if name == "java/lang/String" => Self::Text,
            _ if !constants.is_empty() && p.class(id).origin == Origin::Program => {
                Self::Enum(constants)
            }
            _ => return open(format!("a parameter is a {}", p.describe_class(id))),
        };
        Ok(if is_nullable { Self::OrNull(shape.into()) } else { shape })
    }
}

/// Null is among all values, unless none of a test's sources can give it.
pub(super) fn may_give_null(test: &Marks) -> bool {
    let mut sources =
        test.0.iter().filter_map(|it| Some((it.name.strip_prefix(SOURCES)?, it))).peekable();
    sources.peek().is_none()
        || sources.any(|(name, source)| match name {
            "ValueSource" | "EnumSource" | "EmptySource" => false,
            // An empty column is null.
            "CsvSource" if source.elements.iter().all(|(element, _)| element == "value") => source
                .values("value")
                .iter()
                .flat_map(|row| row.split(','))
                .any(|it| it.trim().is_empty()),
            _ => true,
        })
}
