//! Reflection on the fields, methods and constructors of a constant program class.
//!
//! A `Field`, `Method` or `Constructor` object holds its member's id. Its Java model hands the id to
//! `jprecheck/Reflection`, whose calls are specialised here.

use std::fmt::Write;

use super::classes::{class_expression, descriptor_of, is_enum, literal};
use super::{Call, Replacement, Rule, array_of, clauses, throws};
use crate::ground::classes::{Flags, descriptor};
use crate::ground::ir::{ClassId, FieldId, MethodId};
use crate::linking::{Class, Field, Method, Origin, Role};
use crate::program::Program;

const REFLECTION: &str = "jprecheck/Reflection";
const OBJECT: &str = "Ljava/lang/Object;";
/// The public methods of `Object`.
const OBJECT_METHODS: [(&str, &str); 9] = [
    ("equals", "(Ljava/lang/Object;)Z"),
    ("getClass", "()Ljava/lang/Class;"),
    ("hashCode", "()I"),
    ("notify", "()V"),
    ("notifyAll", "()V"),
    ("toString", "()Ljava/lang/String;"),
    ("wait", "()V"),
    ("wait", "(J)V"),
    ("wait", "(JI)V"),
];

/// For the methods of `Class`.
pub fn class_rule(name: &str) -> Option<Rule> {
    Some(match name {
        "getField" | "getDeclaredField" => find_field,
        "getDeclaredFields" => |call| {
            let fields = declared_fields(call.program, call.class(0)?)?;
            let objects = fields.iter().map(|&field| field_object(call.program, field));
            clauses(array_of("[Ljava/lang/reflect/Field;", objects))
        },
        "getMethod" | "getDeclaredMethod" | "getConstructor" | "getDeclaredConstructor" => {
            find_method
        }
        "getDeclaredMethods" | "getDeclaredConstructors" | "getConstructors" => list_methods,
        "getMethods" => |call| in_any_order(call, public_methods(call.program, call.class(0)?)?),
        "newInstance" => new_instance,
        _ => return None,
    })
}

/// For the helpers in `jprecheck/Reflection`. Each takes an id, an object and then other values.
pub fn helper_rule(name: &str) -> Option<Rule> {
    Some(match name {
        "get" => get,
        "set" => set,
        "prepare" => prepare,
        "newArray" => new_array,
        "invoke" => invoke,
        _ => return None,
    })
}

fn program_class(program: &Program, id: ClassId) -> Option<&Class> {
    Some(program.class(id)).filter(|class| class.origin == Origin::Program)
}

/// Reflection loads the types of all the members that it lists.
fn loads(program: &Program, field: &str) -> bool {
    descriptor::class_name(field).is_none_or(|name| program.find_program_class(name).is_ok())
}

fn declared_fields(program: &Program, id: ClassId) -> Option<Vec<FieldId>> {
    program_class(program, id)?;
    let mut fields = program.declared_fields(id);
    fields.retain(|&field| program.field(field).role != Role::ModelOnly);
    fields.iter().all(|&field| loads(program, &program.field(field).descriptor)).then_some(fields)
}

fn declared_methods(program: &Program, id: ClassId) -> Option<Vec<MethodId>> {
    program_class(program, id)?;
    let methods = program.declared_methods(id);
    let is_loadable = |&method: &MethodId| {
        let whole = &program.method(method).descriptor;
        descriptor::parameters(whole).chain(descriptor::result(whole)).all(|ty| loads(program, ty))
    };
    methods.iter().all(is_loadable).then_some(methods)
}

/// What `getMethods` lists. `None` for an interface, for a class with other supertypes of the JDK than
/// `Object`, and where JDKs choose differently between inherited declarations of one method.
fn public_methods(program: &Program, id: ClassId) -> Option<Vec<MethodId>> {
    program_class(program, id).filter(|class| !class.is_interface())?;
    let object = program.jdk_class("java/lang/Object");
    let mut listed: Vec<MethodId> = Vec::new();
    for &owner in program.lineage(id) {
        let is_interface = program.class(owner).is_interface();
        let of_object = |(name, descriptor)| program.resolve_method(object, name, descriptor).ok();
        let declared = match owner == object {
            true => OBJECT_METHODS.into_iter().map(of_object).collect(),
            false => declared_methods(program, owner),
        };
        for candidate in declared? {
            let Method { name, descriptor, flags, is_static, .. } = program.method(candidate);
            let is_public = owner == object || flags.has(Flags::PUBLIC);
            if !is_public || name.starts_with('<') || is_interface && *is_static {
                continue;
            }
            let mut nearer = listed.iter().map(|&it| program.method(it));
            match nearer.find(|it| it.name == *name && it.descriptor == *descriptor) {
                None => listed.push(candidate),
                Some(nearer) if !is_interface || nearer.class == id => {}
                Some(nearer) if program.class(nearer.class).is_interface() => return None,
                Some(nearer) if nearer.flags.has(Flags::ABSTRACT) => return None,
                Some(_) => {}
            }
        }
    }
    Some(listed)
}

fn member_object(kind: &str, id: u32, owner: &Class, name: &str, flags: Flags, ty: &str) -> String {
    let modifiers = match (owner.origin, name) {
        (Origin::Program, _) => flags.0.to_string(),
        // These are the methods of `Object`. JDKs differ in which `wait` is native.
        (_, "equals" | "toString") => "1".into(),
        (_, "hashCode") => "257".into(),
        (_, "wait") => "anyBoolean() ? 17 : 273".into(),
        _ => "273".into(),
    };
    format!(
        "call(\"{REFLECTION}.{}(ILjava/lang/Class;Ljava/lang/String;ILjava/lang/Class;)\
         Ljava/lang/reflect/{kind};\", {id}, class({}), {}, {modifiers}, {})",
        kind.to_lowercase(),
        literal(&owner.name),
        literal(name),
        class_expression(ty),
    )
}

fn field_object(program: &Program, id: FieldId) -> String {
    let Field { class, name, flags, descriptor, .. } = program.field(id);
    member_object("Field", id.0, program.class(*class), name, *flags, descriptor)
}

fn method_object(program: &Program, id: MethodId) -> String {
    let Method { class, name, flags, descriptor, .. } = program.method(id);
    let (owner, result) = (program.class(*class), descriptor::result(descriptor).unwrap_or("V"));
    let object = match &**name {
        "<init>" => {
            member_object("Constructor", id.0, owner, &owner.name.replace('/', "."), *flags, result)
        }
        _ => member_object("Method", id.0, owner, name, *flags, result),
    };
    descriptor::parameters(descriptor).fold(object, |object, ty| {
        let ty = class_expression(ty);
        format!("call(\"{REFLECTION}.withParameter({OBJECT}Ljava/lang/Class;){OBJECT}\", {object}, {ty})")
    })
}

/// `getDeclaredMethods`, `getDeclaredConstructors` and `getConstructors`.
fn list_methods(call: &Call) -> Option<Replacement> {
    let (program, wants_methods) = (call.program, call.name().ends_with("Methods"));
    let mut methods = declared_methods(program, call.class(0)?)?;
    methods.retain(|&id| {
        let Method { name, flags, .. } = program.method(id);
        (call.name().contains("Declared") || flags.has(Flags::PUBLIC))
            && if wants_methods { !name.starts_with('<') } else { &**name == "<init>" }
    });
    in_any_order(call, methods)
}

fn in_any_order(call: &Call, methods: Vec<MethodId>) -> Option<Replacement> {
    let (program, wants_methods) = (call.program, call.name().ends_with("Methods"));
    let class =
        format!("[Ljava/lang/reflect/{};", if wants_methods { "Method" } else { "Constructor" });
    let listed = array_of(&class, methods.iter().map(|&id| method_object(program, id)));
    let shuffled = format!("call(\"{REFLECTION}.inAnyOrder([{OBJECT}){OBJECT}\", array)");
    clauses(format!("{}{shuffled}", listed.strip_suffix("array")?))
}

fn new_array(call: &Call) -> Option<Replacement> {
    let component = descriptor_of(call.program, call.class(0)?)?;
    if component == "V" || component.starts_with(&"[".repeat(255)) {
        return throws("IllegalArgumentException");
    }
    clauses(format!("returns new({}, b)", literal(&format!("[{component}"))))
}

fn find_field(call: &Call) -> Option<Replacement> {
    let (program, name) = (call.program, String::from_utf16(call.text(1)?).ok()?);
    let only_declared = call.name() == "getDeclaredField";
    // Interfaces come before the superclass, as in JVMS 5.4.3.2.
    let mut pending = vec![call.class(0)?];
    let mut seen = Vec::new();
    while let Some(id) = pending.pop() {
        if id == program.jdk_class("java/lang/Object") || seen.contains(&id) {
            continue;
        }
        seen.push(id);
        let matching = declared_fields(program, id)?.into_iter().find(|&field| {
            let field = program.field(field);
            *field.name == name && (only_declared || field.flags.has(Flags::PUBLIC))
        });
        if let Some(field) = matching {
            return clauses(format!("returns {}", field_object(program, field)));
        }
        if !only_declared {
            let class = program.class(id);
            pending.extend(class.superclass.iter().chain(class.interfaces.iter().rev()));
        }
    }
    throws("NoSuchFieldException")
}

fn find_method(call: &Call) -> Option<Replacement> {
    let (program, class) = (call.program, call.class(0)?);
    let (name, types) = match call.name().ends_with("Constructor") {
        true => ("<init>".into(), "a"),
        false => (String::from_utf16(call.text(1)?).ok().filter(|it| !it.starts_with('<'))?, "b"),
    };
    let only_public = !call.name().contains("Declared");
    let inherits = call.name() == "getMethod";
    let mut found: Vec<MethodId> = Vec::new();
    let mut owner = Some(class);
    while let Some(id) = owner {
        found.extend(declared_methods(program, id)?.into_iter().filter(|&method| {
            let method = program.method(method);
            *method.name == name && (!only_public || method.flags.has(Flags::PUBLIC))
        }));
        owner = program
            .class(id)
            .superclass
            .filter(|&up| inherits && program_class(program, up).is_some());
    }
    let mut body = format!("let count = {types} == null ? 0 : length({types}); ");
    for &id in &found {
        let whole = &program.method(id).descriptor;
        // Among equal parameter lists the JDK chooses by the result type.
        let is_rival = |&other: &MethodId| {
            let other = &program.method(other).descriptor;
            other != whole && descriptor::parameters(other).eq(descriptor::parameters(whole))
        };
        if found.iter().any(is_rival) {
            return None;
        }
        let count = descriptor::parameters(whole).count();
        let _ = write!(body, "returns {} if count == {count}", method_object(program, id));
        for (index, ty) in descriptor::parameters(whole).enumerate() {
            let _ = write!(body, " && get({types}, {index}) == {}", class_expression(ty));
        }
        body += "; ";
    }
    let otherwise = if inherits {
        "open \"reflection may find a method that an interface or the JDK declares\""
    } else {
        "throws NoSuchMethodException"
    };
    clauses(body + otherwise)
}

/// The caller is not known here, so only a public member of a public class is surely accessible.
fn access(owner: &Class, flags: Flags, unless: &str) -> String {
    if owner.flags.has(Flags::PUBLIC) && flags.has(Flags::PUBLIC) {
        String::new()
    } else {
        format!("may throw IllegalAccessException if !{unless}; ")
    }
}

/// Checks the receiver `b`, and initializes the class when the JDK does.
fn receiver(owner: &Class, is_static: bool) -> Option<String> {
    let name = literal(&owner.name);
    if is_static {
        return Some(format!("do initialize({name}); "));
    }
    // An interface need not be initialized when it has an instance, and JDKs differ on it.
    (!owner.is_interface()).then(|| {
        format!(
            "let fits = instanceOf(b, {name}); do initialize({name}) if !fits && anyBoolean(); \
             nonnull b; throws IllegalArgumentException if !fits; "
        )
    })
}

/// The expression that converts an object to the type, or throws `IllegalArgumentException`.
fn unwrapped(value: &str, ty: &str) -> String {
    match descriptor::primitive(ty) {
        Some(primitive) => format!("call(\"{REFLECTION}.to{primitive:?}({OBJECT}){ty}\", {value})"),
        None => format!(
            "call(\"{REFLECTION}.fitting({OBJECT}Z){OBJECT}\", {value}, instanceOf({value}, {}))",
            literal(descriptor::class_name(ty).unwrap_or(ty))
        ),
    }
}

fn wrapped(value: &str, ty: &str) -> String {
    match descriptor::primitive(ty) {
        Some(_) => format!("call(\"{REFLECTION}.box({ty}){OBJECT}\", {value})"),
        None => value.into(),
    }
}

pub fn field_literal(program: &Program, field: &Field) -> String {
    literal(&format!("{}.{}:{}", program.class(field.class).name, field.name, field.descriptor))
}

/// The field, the clauses before any access to it, and the arguments that name it.
fn accessed<'a>(call: &Call<'a>) -> Option<(&'a Field, String, String)> {
    let field = call.program.field(FieldId(call.int(0)?.try_into().ok()?));
    let owner = call.program.class(field.class);
    let checks = access(owner, field.flags, "c") + &receiver(owner, field.is_static)?;
    let target = field_literal(call.program, field) + if field.is_static { "" } else { ", b" };
    Some((field, checks, target))
}

fn get(call: &Call) -> Option<Replacement> {
    let (field, checks, target) = accessed(call)?;
    let value = wrapped(&format!("getField({target})"), &field.descriptor);
    clauses(format!("{checks}returns {value}"))
}

fn set(call: &Call) -> Option<Replacement> {
    let (field, checks, target) = accessed(call)?;
    let is_record = call.program.class(field.class).file.as_ref()?.record_components.is_some();
    let is_locked = match field.flags.has(Flags::FINAL) {
        true if field.is_static || is_record => "true",
        true => "!c",
        false => "false",
    };
    let value = unwrapped("d", &field.descriptor);
    clauses(format!(
        "{checks}throws IllegalAccessException if {is_locked}; do setField({target}, {value})"
    ))
}

/// The method, and the expressions that convert the array `c` to its arguments.
fn invoked<'a>(call: &Call<'a>) -> Option<(&'a Method, Vec<String>)> {
    let method = call.program.method(MethodId(call.int(0)?.try_into().ok()?));
    let types = descriptor::parameters(&method.descriptor).enumerate();
    Some((method, types.map(|(index, ty)| unwrapped(&format!("get(c, {index})"), ty)).collect()))
}

fn is_instantiable(program: &Program, class: &Class) -> bool {
    !class.is_abstract() && !class.flags.has(Flags::ENUM) && !is_enum(program, class)
}

/// What a reflective call throws before it reaches the method, and so does not wrap.
fn prepare(call: &Call) -> Option<Replacement> {
    let (method, arguments) = invoked(call)?;
    let owner = call.program.class(method.class);
    let is_constructor = &*method.name == "<init>";
    if owner.origin != Origin::Program || is_constructor && !is_instantiable(call.program, owner) {
        return None;
    }
    let mut body =
        access(owner, method.flags, "d") + &receiver(owner, method.is_static || is_constructor)?;
    let count = arguments.len();
    let _ =
        write!(body, "throws IllegalArgumentException if (c == null ? 0 : length(c)) != {count}");
    body.extend(arguments.iter().map(|argument| format!("; do {argument}")));
    clauses(body)
}

fn invoke(call: &Call) -> Option<Replacement> {
    let (method, arguments) = invoked(call)?;
    let owner = &call.program.class(method.class).name;
    let target = literal(&format!("{owner}.{}{}", method.name, method.descriptor));
    let receiver = (!method.is_static).then(|| "b".to_owned());
    let parts: Vec<String> = [target].into_iter().chain(receiver).chain(arguments).collect();
    let invocation = format!("call({})", parts.join(", "));
    clauses(match descriptor::result(&method.descriptor) {
        Some(result) => format!("returns {}", wrapped(&invocation, result)),
        None if &*method.name == "<init>" => {
            format!("let b = new({}); do {invocation}; returns b", literal(owner))
        }
        None => format!("do {invocation}; returns null"),
    })
}

/// `Class.newInstance`, which wraps nothing that the constructor throws.
fn new_instance(call: &Call) -> Option<Replacement> {
    let (program, id) = (call.program, call.class(0)?);
    let class = program_class(program, id).filter(|class| is_instantiable(program, class))?;
    let methods = declared_methods(program, id)?.into_iter().map(|id| program.method(id));
    let Some(constructor) =
        { methods }.find(|it| (&*it.name, &*it.descriptor) == ("<init>", "()V"))
    else {
        return throws("InstantiationException");
    };
    clauses(format!(
        "{}let made = new({}); do call({}, made); returns made",
        access(class, constructor.flags, "false"),
        literal(&class.name),
        literal(&format!("{}.<init>()V", class.name)),
    ))
}
