//! Finds the classes and fields that an atom names, as if it stood in the entry class. Access is
//! not checked.

use crate::ground::classes::descriptor;
use crate::ground::domains::concrete;
use crate::ground::ir::{ClassId, Const, FieldId, Primitive};
use crate::linking::Origin;
use crate::program::Program;
use crate::program::expressions::{Expr, Node, Ty};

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
pub fn value(p: &Program, parts: &[&str]) -> Result<Expr, String> {
    let whole = parts.join(".");
    let Some((length, id)) = (1..=parts.len()).find_map(|at| Some((at, field(p, &parts[..at])?)))
    else {
        let known = whole.rsplit_once('.').and_then(|(class, name)| limit(class, name));
        return known.ok_or_else(|| format!("the program has no static field `{whole}`"));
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
    let class = || Ty::Class(descriptor::class_name(&field.descriptor).unwrap_or_default().into());
    let ty = field.primitive.map_or_else(class, Ty::Primitive);
    let constant = field.constant.clone().filter(|_| field.is_final && field.primitive.is_some());
    Ok(Expr::new(ty, constant.map_or(Node::Static(id), Node::Const), []))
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

/// The limits of the primitive types, such as `Integer.MAX_VALUE`.
fn limit(class: &str, field: &str) -> Option<Expr> {
    let simple = class.strip_prefix("java.lang.").unwrap_or(class);
    let primitive = descriptor::unboxed(&format!("java/lang/{simple}"))
        .filter(|&it| it != Primitive::Boolean)?;
    let value = match (primitive.bounds(), field) {
        (Some((least, _)), "MIN_VALUE") => Const::Long(least),
        (Some((_, greatest)), "MAX_VALUE") => Const::Long(greatest),
        (None, "MIN_VALUE") if primitive == Primitive::Float => Const::Float(f32::from_bits(1)),
        (None, "MAX_VALUE") if primitive == Primitive::Float => Const::Float(f32::MAX),
        (None, "MIN_VALUE") => Const::Double(f64::from_bits(1)),
        (None, "MAX_VALUE") => Const::Double(f64::MAX),
        (None, "POSITIVE_INFINITY") => Const::Double(f64::INFINITY),
        (None, "NEGATIVE_INFINITY") => Const::Double(f64::NEG_INFINITY),
        (None, "NaN") => Const::Double(f64::NAN),
        _ => return None,
    };
    Some(Expr::primitive(primitive, concrete::convert(primitive, &value)?))
}
