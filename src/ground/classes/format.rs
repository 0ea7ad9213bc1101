//! The format checks of JVMS 4.8 that `cafebabe` leaves out. A JVM refuses a class that fails one.

use super::{ClassFile, Code, Constant, FieldInfo, Flags, HandleKind, MethodInfo, descriptor};
use crate::ground::ir::Kind;

const MAX_PARAMETER_SLOTS: usize = 255;

pub fn check(class: &ClassFile) -> Result<(), String> {
    check_header(class)?;
    for field in &class.fields {
        check_field(class, field).map_err(|cause| format!("field {}: {cause}", field.name))?;
    }
    for method in &class.methods {
        check_method(class, method).map_err(|cause| format!("method {}: {cause}", method.name))?;
    }
    require(class.pool.iter().all(names_fit), "a constant names a method that it cannot")?;
    let mut arguments = class.bootstraps.iter().flat_map(|bootstrap| &bootstrap.arguments);
    Ok(require(arguments.all(is_loadable), "a bootstrap argument is not a loadable constant")?)
}

fn require(holds: bool, otherwise: &'static str) -> Result<(), &'static str> {
    if holds { Ok(()) } else { Err(otherwise) }
}

fn check_header(class: &ClassFile) -> Result<(), &'static str> {
    let flags = class.flags;
    let is_interface = flags.has(Flags::INTERFACE);
    let is_modern = class.version >= 49;
    let legal = if is_interface {
        !flags.has(Flags::FINAL)
            && (flags.has(Flags::ABSTRACT) || class.version < 50)
            && !(is_modern && flags.has(Flags::SUPER | Flags::ENUM))
    } else {
        !(flags.has(Flags::FINAL) && flags.has(Flags::ABSTRACT)
            || is_modern && flags.has(Flags::ANNOTATION))
    };
    require(legal && !flags.has(Flags::MODULE), "illegal class modifiers")?;
    let extends_well = match class.superclass.as_deref() {
        Some(superclass) => !is_interface || superclass == "java/lang/Object",
        None => &*class.name == "java/lang/Object",
    };
    require(extends_well, "illegal superclass")?;
    let mut interfaces: Vec<_> = class.interfaces.iter().collect();
    interfaces.sort();
    require(interfaces.windows(2).all(|pair| pair[0] != pair[1]), "an interface is listed twice")?;
    let is_sealed = class.permitted_subclasses.is_some();
    require(!(is_sealed && flags.has(Flags::FINAL)), "a final class permits subclasses")?;
    require(
        class.nest_host.is_none() || class.nest_members.is_empty(),
        "a nest member hosts a nest",
    )
}

fn has_one_visibility(flags: Flags) -> bool {
    flags.visibility().0.count_ones() <= 1
}

fn check_field(class: &ClassFile, field: &FieldInfo) -> Result<(), &'static str> {
    let flags = field.flags;
    let legal = has_one_visibility(flags)
        && !(flags.has(Flags::FINAL) && flags.has(Flags::VOLATILE))
        && (!class.flags.has(Flags::INTERFACE)
            || flags | Flags::SYNTHETIC
                == Flags::PUBLIC | Flags::STATIC | Flags::FINAL | Flags::SYNTHETIC);
    require(legal, "illegal modifiers")?;
    let fits = match (&field.constant, descriptor::kind(&field.descriptor)) {
        (None, _)
        | (Some(Constant::Int(_)), Kind::Int)
        | (Some(Constant::Long(_)), Kind::Long)
        | (Some(Constant::Float(_)), Kind::Float)
        | (Some(Constant::Double(_)), Kind::Double) => true,
        (Some(Constant::String(_)), _) => &*field.descriptor == "Ljava/lang/String;",
        _ => false,
    };
    require(fits, "its constant has another type")
}

fn check_method(class: &ClassFile, method: &MethodInfo) -> Result<(), &'static str> {
    require(has_legal_flags(class, method), "illegal modifiers")?;
    require(&*method.name != "<clinit>" || &*method.descriptor == "()V", "it has parameters")?;
    let parameters = descriptor::parameters(&method.descriptor);
    let slots = parameters.map(|parameter| if matches!(parameter, "J" | "D") { 2 } else { 1 });
    let slots = slots.sum::<usize>() + usize::from(!method.flags.has(Flags::STATIC));
    require(slots <= MAX_PARAMETER_SLOTS, "too many parameters")?;
    match (&method.code, method.flags.has(Flags::ABSTRACT | Flags::NATIVE)) {
        (Some(code), false) => check_code(code, slots),
        (Some(_), true) => Err("it is abstract or native, and has code"),
        (None, bodiless) => require(bodiless, "it has no code"),
    }
}

/// JVMS 4.6.
fn has_legal_flags(class: &ClassFile, method: &MethodInfo) -> bool {
    let flags = method.flags;
    if &*method.name == "<clinit>" {
        return flags.has(Flags::STATIC);
    }
    let mut forbidden = Flags::default();
    let never_on_interfaces = Flags::FINAL | Flags::SYNCHRONIZED | Flags::NATIVE;
    if &*method.name == "<init>" {
        forbidden = never_on_interfaces | Flags::STATIC | Flags::ABSTRACT | Flags::BRIDGE;
    } else if flags.has(Flags::ABSTRACT) {
        forbidden = Flags::FINAL | Flags::NATIVE | Flags::PRIVATE | Flags::STATIC;
        if class.version >= 49 {
            forbidden = forbidden | Flags::SYNCHRONIZED;
        }
        if (49..61).contains(&class.version) {
            forbidden = forbidden | Flags::STRICT;
        }
    }
    let fits_interface = match class.version {
        52.. => flags.has(Flags::PUBLIC | Flags::PRIVATE) && !flags.has(never_on_interfaces),
        _ => flags.has(Flags::PUBLIC) && flags.has(Flags::ABSTRACT),
    };
    has_one_visibility(flags)
        && !flags.has(forbidden)
        && (fits_interface || !class.flags.has(Flags::INTERFACE))
}

fn check_code(code: &Code, parameter_slots: usize) -> Result<(), &'static str> {
    let length = code.bytes.len();
    require((1..=usize::from(u16::MAX)).contains(&length), "its code is empty or too long")?;
    require(parameter_slots <= code.max_locals.into(), "its parameters do not fit its locals")?;
    let mut lines = code.lines.iter();
    require(lines.all(|&(start, _)| usize::from(start) < length), "a line is outside its code")?;
    let mut locals = code.locals.iter();
    require(
        locals.all(|local| local.offsets.end as usize <= length && local.slot < code.max_locals),
        "a local variable is outside its code or locals",
    )
}

/// JVMS 4.4.2, 4.4.8.
fn names_fit(constant: &Constant) -> bool {
    match constant {
        Constant::Method(method) if method.name.contains(['<', '>']) => {
            &*method.name == "<init>" && descriptor::result(&method.descriptor).is_none()
        }
        Constant::MethodHandle(handle) if handle.member.descriptor.starts_with('(') => {
            (handle.kind == HandleKind::NewInvokeSpecial) == (&*handle.member.name == "<init>")
        }
        _ => true,
    }
}

fn is_loadable(constant: &Constant) -> bool {
    !matches!(
        constant,
        Constant::Unusable | Constant::Field(_) | Constant::Method(_) | Constant::InvokeDynamic(_)
    )
}
