//! A record's `toString`, `hashCode` and `equals`, as `ObjectMethods` makes them.

use super::Reason;
use super::adaptation::box_of;
use super::concatenation::{Piece, concatenate};
use super::dynamic::CallSite;
use super::jvm_ops::JvmOps;
use crate::ground::classes::{Constant, HandleKind, MethodHandle, descriptor};
use crate::ground::ir::{BinaryOp, Check, ClassId, Comparison, FieldId, Kind, Op, Var};

const OBJECTS: &str = "java/util/Objects";

pub fn lower(out: &mut JvmOps, site: &CallSite, args: &[Var]) -> Result<Var, Reason> {
    let [Constant::Class(record), Constant::String(names), getters @ ..] = site.arguments else {
        return Err(site.unsupported());
    };
    site.require(*record == site.file.name)?;
    let mut fields = Vec::new();
    for getter in getters {
        let Constant::MethodHandle(MethodHandle { kind: HandleKind::GetField, member }) = getter
        else {
            return Err(site.unsupported());
        };
        let field = out.p.resolve_field(out.from, &member.name, &member.descriptor)?;
        let resolved = out.p.field(field);
        site.require(member.class == *record && resolved.class == out.from && !resolved.is_static)?;
        if let Some(class) = descriptor::class_name(&member.descriptor) {
            out.link_class(class)?;
        }
        fields.push(field);
    }
    let rest = site.descriptor.strip_prefix(&format!("(L{record};"));
    match (site.name, rest) {
        ("toString", Some(")Ljava/lang/String;")) => {
            let names = String::from_utf16(names).map_err(|_| site.unsupported())?;
            let names: Vec<_> = names.split_terminator(';').collect();
            site.require(names.len() == fields.len())?;
            let title = simple_name(site).ok_or_else(|| site.unsupported())?;
            Ok(to_string(out, args[0], title, &names, &fields))
        }
        ("hashCode", Some(")I")) => Ok(hash_code(out, args[0], &fields)),
        ("equals", Some("Ljava/lang/Object;)Z")) => Ok(equals(out, out.from, args, &fields)),
        _ => Err(site.unsupported()),
    }
}

fn simple_name<'p>(site: &CallSite<'p>) -> Option<&'p str> {
    match &site.file.nesting {
        Some(nesting) => nesting.simple_name.as_deref(),
        None => site.file.name.rsplit('/').next(),
    }
}

fn component<'p>(out: &mut JvmOps<'p>, record: Var, id: FieldId) -> (Var, &'p str) {
    let field = out.p.field(id);
    out.check(Check::NotNull(record));
    (out.value(field.kind, Op::GetField(record, id)), &field.descriptor)
}

fn to_string(out: &mut JvmOps, this: Var, title: &str, names: &[&str], fields: &[FieldId]) -> Var {
    let text = |text: String| Piece::Text(text.encode_utf16().collect());
    let mut pieces = Vec::new();
    let mut before = format!("{title}[");
    for (name, &field) in names.iter().zip(fields) {
        let (value, field) = component(out, this, field);
        pieces.extend([text(format!("{before}{name}=")), Piece::Value(value, field)]);
        before = ", ".into();
    }
    pieces.push(text(if fields.is_empty() { before + "]" } else { "]".into() }));
    concatenate(out, pieces)
}

fn hash_code(out: &mut JvmOps, this: Var, fields: &[FieldId]) -> Var {
    let (zero, factor) = (out.int(0), out.int(31));
    fields.iter().fold(zero, |hash, &field| {
        let (value, field) = component(out, this, field);
        let own = match (field, box_of(field)) {
            ("B" | "C" | "S" | "I", _) => value,
            (_, Some(boxed)) => out.call_jdk(boxed, "hashCode", &format!("({field})I"), &[value]),
            (_, None) => out.call_jdk(OBJECTS, "hashCode", "(Ljava/lang/Object;)I", &[value]),
        };
        let scaled = out.value(Kind::Int, Op::Binary(BinaryOp::Mul, hash, factor));
        out.value(Kind::Int, Op::Binary(BinaryOp::Add, scaled, own))
    })
}

/// The JDK compares the last component first.
fn equals(out: &mut JvmOps, record: ClassId, args: &[Var], fields: &[FieldId]) -> Var {
    let (this, other) = (args[0], args[1]);
    let (equal, different) = (out.block(&[]).0, out.block(&[]).0);
    out.guard(this, Comparison::Ne, other, equal);
    out.guard_instance(other, record, different);
    for &field in fields.iter().rev() {
        let ((left, _), (right, field)) =
            (component(out, this, field), component(out, other, field));
        match (field, box_of(field)) {
            ("F" | "D", Some(boxed)) => {
                let signature = format!("({field}{field})I");
                let order = out.call_jdk(boxed, "compare", &signature, &[left, right]);
                let zero = out.int(0);
                out.guard(order, Comparison::Eq, zero, different);
            }
            (_, Some(_)) => out.guard(left, Comparison::Eq, right, different),
            (_, None) => {
                let signature = "(Ljava/lang/Object;Ljava/lang/Object;)Z";
                let same = out.call_jdk(OBJECTS, "equals", signature, &[left, right]);
                out.guard_true(same, different);
            }
        }
    }
    out.jump(equal, &[]);
    out.join(&[(equal, 1), (different, 0)])
}
