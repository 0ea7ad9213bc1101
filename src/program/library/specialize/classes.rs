//! The methods of `Class` on a constant class.

use super::{
    Call, Replacement, Rule, array_of, boolean, clauses, members, quoted, string, throws, utf16,
};
use crate::ground::classes::{Flags, descriptor};
use crate::ground::ir::{Callee, ClassId, Const, Intrinsic, Op};
use crate::linking::{Class, Origin, Type};
use crate::program::Program;

/// The nested classes of `Primitives` stand for the primitive types.
const PRIMITIVE_PREFIX: &str = "jprecheck/Primitives$";

pub fn rule(name: &str) -> Option<Rule> {
    Some(match name {
        "getName" => |call| string(&name_of(call.program, call.class(0)?)?),
        "getSimpleName" => |call| string(&simple_name(call.program, call.class(0)?)?),
        "isArray" => |call| boolean(call.program.class(call.class(0)?).component.is_some()),
        "isPrimitive" => |call| boolean(keyword(call.program.class(call.class(0)?)).is_some()),
        "isInterface" => |call| boolean(faithful(call, 0)?.is_interface()),
        "isEnum" => |call| boolean(is_enum(call.program, faithful(call, 0)?)),
        "getSuperclass" => superclass,
        "getInterfaces" => |call| {
            let class = faithful(call, 0).filter(|it| it.origin == Origin::Program)?;
            let names = class.file.as_ref()?.interfaces.iter();
            let interfaces = names.map(|name| format!("class({})", literal(name)));
            clauses(array_of("[Ljava/lang/Class;", interfaces))
        },
        "getComponentType" => |call| match faithful(call, 0)?.component {
            Some(Type::Class(component)) => Some(Replacement::Value(Const::Class(component))),
            Some(Type::Primitive(ty)) => {
                clauses(format!("returns class(\"{PRIMITIVE_PREFIX}{ty:?}\")"))
            }
            None => Some(Replacement::Value(Const::Null)),
        },
        "isInstance" => |call| clauses(format!("returns instanceOf(a, {})", testable(call)?)),
        "cast" => |call| clauses(format!("returns cast(a, {})", testable(call)?)),
        "isAssignableFrom" => |call| {
            let (wide, narrow) = (call.class(0)?, call.class(1)?);
            if keyword(faithful(call, 0)?).or(keyword(faithful(call, 1)?)).is_some() {
                return boolean(wide == narrow);
            }
            let is_certain = !call.program.subtype_varies(narrow, wide);
            is_certain.then(|| boolean(call.program.is_subtype(narrow, wide)))?
        },
        // `-ea` leaves out the JDK's classes.
        "desiredAssertionStatus" => |call| {
            let is_program = call.program.class(call.class(0)?).origin == Origin::Program;
            is_program.then(|| clauses("returns assertionsEnabled()"))?
        },
        "forName" => for_name,
        "getEnumConstants" => enum_constants,
        _ => return members::class_rule(name),
    })
}

pub fn literal(name: &str) -> String {
    quoted(&utf16(name))
}

/// The expression for the `Class` of a field descriptor, or of `V`.
pub fn class_expression(field: &str) -> String {
    let name = match (descriptor::primitive(field), descriptor::class_name(field)) {
        (Some(primitive), _) => format!("{PRIMITIVE_PREFIX}{primitive:?}"),
        (_, Some(name)) => name.into(),
        _ => format!("{PRIMITIVE_PREFIX}Void"),
    };
    format!("class({})", literal(&name))
}

/// Undoes `class_expression`, for a class that is the same on a JVM.
pub fn descriptor_of(program: &Program, id: ClassId) -> Option<String> {
    let class = program.class(id);
    let is_named = class.origin != Origin::Synthetic && !program.is_stand_in(id);
    let primitive = |name: String| {
        let is_it = |ty: &&str| descriptor::source_name(ty) == name;
        ["Z", "B", "C", "S", "I", "J", "F", "D"].into_iter().find(is_it).unwrap_or("V").into()
    };
    is_named.then(|| keyword(class).map_or_else(|| descriptor::of_class(&class.name), primitive))
}

fn keyword(class: &Class) -> Option<String> {
    let name = class.name.strip_prefix(PRIMITIVE_PREFIX);
    name.filter(|_| class.origin == Origin::Library).map(str::to_lowercase)
}

/// Whether the class is the one that a JVM has. Elsewhere a model's object may stand for an
/// instance of one of the JDK's private classes.
fn is_faithful(program: &Program, id: ClassId) -> bool {
    let class = program.class(id);
    match class.component {
        Some(Type::Class(component)) => is_faithful(program, component),
        Some(Type::Primitive(_)) => true,
        None if class.origin != Origin::Library => class.origin == Origin::Program,
        None => {
            let is_public_type = class.name.starts_with("java/")
                && class.flags.has(Flags::PUBLIC)
                && (class.is_abstract() || descriptor::package(&class.name) == "java/lang");
            is_public_type || keyword(class).is_some()
        }
    }
}

fn faithful<'a>(call: &Call<'a>, index: usize) -> Option<&'a Class> {
    let id = call.class(index)?;
    is_faithful(call.program, id).then(|| call.program.class(id))
}

/// The receiver's name, if a test against it means the same on a JVM.
fn testable(call: &Call) -> Option<String> {
    let class = call.program.class(call.class(0)?);
    (faithful(call, 0).is_some()).then(|| literal(&class.name))
}

fn name_of(program: &Program, id: ClassId) -> Option<String> {
    let class = program.class(id);
    is_faithful(program, id).then(|| keyword(class).unwrap_or_else(|| class.name.replace('/', ".")))
}

fn simple_name(program: &Program, id: ClassId) -> Option<String> {
    let (class, name) = (program.class(id), name_of(program, id)?);
    let last = name.rsplit('.').next()?;
    let nesting = class.file.as_ref().and_then(|file| file.nesting.as_ref());
    match nesting.filter(|_| class.origin == Origin::Program) {
        _ if class.component.is_some() => None,
        None => (!last.contains('$')).then(|| last.into()),
        // JDK 8 cuts the name, and later JDKs read the attribute.
        Some(nesting) => {
            let simple = nesting.simple_name.as_deref()?;
            (*class.name == format!("{}${simple}", nesting.outer.as_ref()?)).then(|| simple.into())
        }
    }
}

fn superclass(call: &Call) -> Option<Replacement> {
    let class = faithful(call, 0)?;
    let parent = class.superclass.filter(|_| !class.is_interface() && keyword(class).is_none());
    let is_stable = class.origin == Origin::Program
        || class.flags.has(Flags::ENUM)
        || parent.is_none_or(|parent| call.program.class(parent).superclass.is_none());
    is_stable.then(|| Replacement::Value(parent.map_or(Const::Null, Const::Class)))
}

pub fn is_enum(program: &Program, class: &Class) -> bool {
    class.flags.has(Flags::ENUM) && class.superclass == Some(program.jdk_class("java/lang/Enum"))
}

fn for_name(call: &Call) -> Option<Replacement> {
    let name = String::from_utf16(call.text(0)?).ok().filter(|_| call.args.len() == 1)?;
    if name.is_empty() || name.contains('/') {
        return throws("ClassNotFoundException");
    }
    let id = call.program.find_program_class(&name.replace('.', "/")).ok()?;
    let class = call.program.class(id);
    let name = literal(&class.name);
    match class.origin {
        Origin::Program => clauses(format!("do initialize({name}); returns class({name})")),
        _ => (is_faithful(call.program, id) && keyword(class).is_none())
            .then_some(Replacement::Value(Const::Class(id))),
    }
}

fn enum_constants(call: &Call) -> Option<Replacement> {
    let (program, id) = (call.program, call.class(0)?);
    let class = program.class(id);
    if !is_enum(program, class) {
        return faithful(call, 0).map(|_| Replacement::Value(Const::Null));
    }
    // The JDK calls `values` once and keeps the result, so it must only copy a final array. While
    // that array is still null, the JDK swallows the exception.
    let descriptor = format!("()[L{};", class.name);
    let values = program.resolve_method(id, "values", &descriptor).ok()?;
    let mut array = None;
    for instruction in
        program.plain_body(values).blocks.iter().flat_map(|block| &block.instructions)
    {
        match instruction.op {
            Op::GetStatic(field) if program.field(field).is_final && array.is_none() => {
                array = Some(program.field(field));
            }
            Op::Call { callee: Callee::Direct(callee) | Callee::Virtual(callee), .. }
                if program.method(callee).origin == Origin::Library
                    && &*program.method(callee).name == "arraycopy" => {}
            Op::Intrinsic(Intrinsic::Clone, _)
            | Op::Const(_)
            | Op::Check(_)
            | Op::Length(_)
            | Op::NewArray { .. }
            | Op::Initialize(_) => {}
            _ => return None,
        }
    }
    let is_public = program.method(values).flags.has(Flags::PUBLIC);
    let array = members::field_literal(program, array.filter(|_| is_public)?);
    let values = literal(&format!("{}.values{descriptor}", class.name));
    clauses(format!(
        "do initialize({}); returns null if getField({array}) == null; returns call({values})",
        literal(&class.name)
    ))
}
