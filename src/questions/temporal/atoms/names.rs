//! Finds the classes and fields that an atom names, as if it stood in the entry class. Access is
//! not checked.

use super::{Expression, Node, Sort, literals};
use crate::ground::classes::descriptor;
use crate::ground::ir::{ClassId, FieldId};
use crate::linking::Origin;
use crate::program::Program;

pub fn class(p: &Program, parts: &[&str]) -> Option<ClassId> {
    let entry = &p.class(p.entry_class()).name;
    let package = &entry[..entry.rfind('/').map_or(0, |slash| slash + 1)];
    let nested = parts.join("$");
    let simple = [format!("{entry}${nested}"), format!("{package}{nested}")];
    let qualified =
        (1..parts.len()).map(|at| format!("{}/{}", parts[..at].join("/"), parts[at..].join("$")));
    let mut names = simple.into_iter().chain(qualified).chain([format!("java/lang/{nested}")]);
    names.find_map(|name| p.find_program_class(&name).ok())
}

/// The value of `field` or `Class.field`.
pub fn value(p: &Program, parts: &[&str]) -> Result<Expression, String> {
    let whole = parts.join(".");
    let Some((length, id)) = (1..=parts.len()).find_map(|at| Some((at, field(p, &parts[..at])?)))
    else {
        let limit = whole.rsplit_once('.').and_then(|(class, name)| literals::limit(class, name));
        return limit.ok_or_else(|| format!("the program has no static field `{whole}`"));
    };
    let (field, name) = (p.field(id), parts[..length].join("."));
    if !field.is_static {
        return Err(format!("the field `{name}` is not static"));
    } else if length < parts.len() {
        return Err(match field.primitive {
            Some(_) => format!("`{name}` is primitive, and has no fields"),
            None => format!("`{whole}` could throw, since `{name}` may be null"),
        });
    }
    let sort = match (field.primitive, descriptor::class_name(&field.descriptor)) {
        (Some(primitive), _) => Sort::Primitive(primitive),
        (None, class) => {
            let class = class.and_then(|class| p.find_class(class).ok());
            Sort::Reference(Some(class.unwrap_or_else(|| p.jdk_class("java/lang/Object"))))
        }
    };
    let constant = field.constant.clone().filter(|_| field.is_final && field.primitive.is_some());
    Ok(Expression::new(constant.map_or(Node::Field(id), Node::Constant), sort))
}

fn field(p: &Program, parts: &[&str]) -> Option<FieldId> {
    let (name, owner) = parts.split_last()?;
    look_up(p, if owner.is_empty() { p.entry_class() } else { class(p, owner)? }, name)
}

/// In the order of JVMS 5.4.3.2.
fn look_up(p: &Program, class: ClassId, name: &str) -> Option<FieldId> {
    let (mut pending, mut seen) = (vec![class], Vec::new());
    while let Some(id) = pending.pop() {
        let class = p.class(id);
        if class.origin != Origin::Program || seen.contains(&id) {
            continue;
        }
        let own = p.declared_fields(id).into_iter().find(|&field| &*p.field(field).name == name);
        if own.is_some() {
            return own;
        }
        seen.push(id);
        pending.extend(class.superclass.iter().chain(class.interfaces.iter().rev()));
    }
    None
}
