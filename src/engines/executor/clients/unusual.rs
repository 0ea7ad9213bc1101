//! What a client may do but seldom does. The proofs cover it, so some exceptions have no other call.
//!
//! - A subclass writes a public or protected field, fills the container in one, or calls a protected method.
//! - An implementation throws.
//! - The collection that a getter returns is changed.
//! - An object is used again after one of its methods has thrown: see `Form::Attempt`.
//! - An object of the JDK refuses what others of its type accept: see `recipes.txt`.

use itertools::Itertools;

use super::members::{Member, Way, visible_methods};
use super::names::{is_identifier, type_name};
use super::signatures::{Generic, Signature, is_generic_class};
use super::subclasses::{Quirk, Subclass};
use crate::ground::classes::{Flags, descriptor};
use crate::ground::ir::{ClassId, FieldId, MethodId};
use crate::linking::{OBJECT, Origin, Type};
use crate::program::Program;
use crate::semantics::exceptions::runtime_exception;

/// Of one kind, for one class.
const MAX_QUIRKS: usize = 12;

/// An interface, and its methods that change an instance.
const CHANGES: [(&str, &[(&str, &str)]); 3] = [
    ("java/util/Collection", &[("add", "(Ljava/lang/Object;)Z"), ("clear", "()V")]),
    ("java/util/Iterator", &[("remove", "()V")]),
    (
        "java/util/Map",
        &[("put", "(Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object;"), ("clear", "()V")],
    ),
];

/// A container, and its method that takes any one value.
const FILLERS: [[&str; 3]; 2] = [
    ["java/util/Collection", "add", "(Ljava/lang/Object;)Z"],
    ["java/util/concurrent/atomic/AtomicReference", "set", "(Ljava/lang/Object;)V"],
];

/// The unusual members that derive from this one.
pub fn variants(program: &Program, member: &Member) -> Vec<Member> {
    match &member.way {
        Way::Extend(constructor, subclass) => {
            let with_quirk = |(quirk, value): (Quirk, Generic)| Member {
                parameters: member.parameters.iter().chain([&value]).cloned().collect(),
                way: Way::Extend(*constructor, Box::new(subclass.with_quirk(quirk, value))),
                is_unusual: true,
                ..member.clone()
            };
            quirks(program, member.owner, subclass).into_iter().map(with_quirk).collect()
        }
        &Way::Instance(getter) if member.parameters.len() == 1 => changes(program, member, getter),
        _ => Vec::new(),
    }
}

fn quirks(program: &Program, owner: ClassId, subclass: &Subclass) -> Vec<(Quirk, Generic)> {
    let fields = open_fields(program, owner);
    let assignments =
        fields.iter().filter(|&&id| is_writable(program, owner, id)).filter_map(|&id| {
            Some((Quirk::Assigns(id), Generic::of_field(program, &program.field(id).descriptor)?))
        });
    let object = || Generic::plain(Type::Class(program.jdk_class(OBJECT)));
    let fillings = fields.iter().filter_map(|&id| {
        Some((Quirk::Fills(id, filler(program, &program.field(id).descriptor)?), object()))
    });
    let calls =
        visible_methods(program, owner).into_iter().filter_map(|id| protected_call(program, id));
    let assignments = (assignments.take(MAX_QUIRKS))
        .chain(fillings.take(MAX_QUIRKS))
        .chain(calls.take(MAX_QUIRKS));
    let declared = subclass.methods.iter().find_map(|it| it.declares);
    let thrown = subclass.methods.first().map(|_| declared.unwrap_or(runtime_exception(program)));
    let throwing = thrown.map(|class| (Quirk::Throws(class), Generic::plain(Type::Class(class))));
    assignments.chain(throwing).filter(|(_, it)| type_name(program, it.erased).is_some()).collect()
}

/// The instance fields that an anonymous subclass can name.
fn open_fields(program: &Program, owner: ClassId) -> Vec<FieldId> {
    let classes = std::iter::successors(Some(owner), |&it| program.class(it).superclass);
    let own = classes.take_while(|&it| program.class(it).origin == Origin::Program);
    let unhidden =
        own.flat_map(|it| program.declared_fields(it)).unique_by(|&id| &program.field(id).name);
    let is_open = |&id: &FieldId| {
        let field = program.field(id);
        field.flags.has(Flags::PUBLIC | Flags::PROTECTED)
            && !field.flags.has(Flags::STATIC | Flags::SYNTHETIC)
            && is_identifier(&field.name)
    };
    unhidden.filter(is_open).sorted_by_key(|&id| &program.field(id).name).collect()
}

/// Whether a subclass of `owner` can give the field a value of its erased type.
fn is_writable(program: &Program, owner: ClassId, id: FieldId) -> bool {
    let field = program.field(id);
    !field.is_final
        && (field.primitive.is_some()
            || field.class == owner
            || !is_generic_class(program, field.class))
}

/// The call of a protected method that takes one value, or that gives a container.
fn protected_call(program: &Program, id: MethodId) -> Option<(Quirk, Generic)> {
    let method = program.method(id);
    let is_callable = method.origin == Origin::Program
        && method.flags.has(Flags::PROTECTED)
        && !method.flags.has(Flags::STATIC | Flags::ABSTRACT)
        && is_identifier(&method.name);
    match &is_callable.then(|| Signature::of(program, id))??.parameters[..] {
        [] => {
            let filler = filler(program, descriptor::result(&method.descriptor)?)?;
            Some((
                Quirk::FillsResult(id, filler),
                Generic::plain(Type::Class(program.jdk_class(OBJECT))),
            ))
        }
        [only] if !only.is_generic => Some((Quirk::Calls(id), only.clone())),
        _ => None,
    }
}

/// The method that puts a value into a container of the JDK's, if the descriptor names one.
fn filler(program: &Program, container: &str) -> Option<MethodId> {
    let Type::Class(held) = Generic::of_field(program, container)?.erased else { return None };
    let fits = |row: &&[&str; 3]| program.is_subtype(held, program.jdk_class(row[0]));
    let [class, name, descriptor] =
        FILLERS.iter().find(fits).filter(|_| program.is_jdk_class(held))?;
    program.own_method(program.jdk_class(class), name, descriptor)
}

fn changes(program: &Program, member: &Member, getter: MethodId) -> Vec<Member> {
    let is_of_jdk = |&class: &ClassId| program.class(class).origin == Origin::Library;
    let Some(result) = member.result.filter(is_of_jdk) else { return Vec::new() };
    let types = CHANGES.iter().map(|(name, methods)| (program.jdk_class(name), methods));
    let methods = types.filter(|&(class, _)| program.is_subtype(result, class)).flat_map(
        |(class, methods)| {
            methods.iter().filter_map(move |it| program.own_method(class, it.0, it.1))
        },
    );
    let through = |change: MethodId| {
        let mut parameters = member.parameters.clone();
        let object = Generic::plain(Type::Class(program.jdk_class(OBJECT)));
        parameters.resize(program.method(change).parameters.len(), object);
        let way = Way::Through(getter, change);
        Member { way, parameters, result: None, is_unusual: true, ..member.clone() }
    };
    methods.map(through).collect()
}
