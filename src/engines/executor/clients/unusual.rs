//! What a client may do but seldom does. The proofs cover it, so some exceptions have no other call.
//!
//! - A subclass writes a public or protected field.
//! - An implementation throws.
//! - The collection that a getter returns is changed.
//! - An object of the JDK refuses what others of its type accept: see `recipes.txt`.

use itertools::Itertools;

use super::members::{Member, Way};
use super::names::{is_identifier, type_name};
use super::signatures::{Generic, is_generic_class};
use super::subclasses::{Quirk, Subclass};
use crate::ground::classes::Flags;
use crate::ground::ir::{ClassId, FieldId, MethodId};
use crate::linking::{OBJECT, Origin, Type};
use crate::program::Program;
use crate::semantics::exceptions::runtime_exception;

/// Of one class.
const MAX_FIELDS: usize = 12;

/// An interface, and its methods that change an instance.
const CHANGES: [(&str, [(&str, &str); 2]); 2] = [
    ("java/util/Collection", [("add", "(Ljava/lang/Object;)Z"), ("clear", "()V")]),
    (
        "java/util/Map",
        [("put", "(Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object;"), ("clear", "()V")],
    ),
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
    let assignments = writable_fields(program, owner).into_iter().filter_map(|id| {
        Some((Quirk::Assigns(id), Generic::of_field(program, &program.field(id).descriptor)?))
    });
    let declared = subclass.methods.iter().find_map(|it| it.declares);
    let thrown = subclass.methods.first().map(|_| declared.unwrap_or(runtime_exception(program)));
    let throwing = thrown.map(|class| (Quirk::Throws(class), Generic::plain(Type::Class(class))));
    assignments.chain(throwing).filter(|(_, it)| type_name(program, it.erased).is_some()).collect()
}

/// The instance fields that an anonymous subclass can name and write, with a value of the erased type.
fn writable_fields(program: &Program, owner: ClassId) -> Vec<FieldId> {
    let classes = std::iter::successors(Some(owner), |&it| program.class(it).superclass);
    let own = classes.take_while(|&it| program.class(it).origin == Origin::Program);
    let unhidden =
        own.flat_map(|it| program.declared_fields(it)).unique_by(|&id| &program.field(id).name);
    let is_writable = |&id: &FieldId| {
        let field = program.field(id);
        field.flags.has(Flags::PUBLIC | Flags::PROTECTED)
            && !field.flags.has(Flags::STATIC | Flags::FINAL | Flags::SYNTHETIC)
            && is_identifier(&field.name)
            && (field.primitive.is_some()
                || field.class == owner
                || !is_generic_class(program, field.class))
    };
    let sorted = unhidden.filter(is_writable).sorted_by_key(|&id| &program.field(id).name);
    sorted.take(MAX_FIELDS).collect()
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
