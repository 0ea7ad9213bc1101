//! The classes, fields and methods of a linked program.

use std::sync::{Arc, OnceLock};

use smallvec::SmallVec;

use super::hierarchy::Ancestors;
use super::jdks::Jdks;
use super::members::Members;
use super::tables::{Bridge, TableClass};
use crate::ground::classes::{ClassFile, Flags};
use crate::ground::ir::{ClassId, Const, Kind, Primitive};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    /// From the class path.
    Program,
    /// Of the JDK, the `Verifier` or a `--model` file. Array types too.
    Library,
    /// Made by the analyzer: lambdas, specialisations and harnesses.
    Synthetic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    Primitive(Primitive),
    Class(ClassId),
}

#[derive(Debug)]
pub struct Class {
    /// The internal name: `java/lang/String` or `[I`.
    pub name: Arc<str>,
    pub superclass: Option<ClassId>,
    pub interfaces: Vec<ClassId>,
    pub flags: Flags,
    pub origin: Origin,
    /// The bare name of the source file of a program class.
    pub source_file: Option<Arc<str>>,
    /// The component type of an array type.
    pub component: Option<Type>,
    /// The JDK may cache instances, so two objects of the model may be one object on a JVM.
    pub shares_identity: bool,
    /// The class file of a program class, or of a class that only the JDK model has.
    pub file: Option<Arc<ClassFile>>,
    pub(super) links: Links,
}

/// What only linking needs to know about a class.
#[derive(Debug, Default)]
pub(super) struct Links {
    /// The covered JDKs that have the class.
    pub jdks: Jdks,
    /// The direct supertypes, each with the JDKs on which it is one. Superclasses come first.
    pub supertypes: Vec<(ClassId, Jdks)>,
    /// The length of the longest chain of supertypes.
    pub depth: usize,
    pub table: Option<TableClass>,
    /// Programs cannot name the class.
    pub is_hidden: bool,
    /// A class of the model that stands for private classes of the JDK.
    pub is_stand_in: bool,
    /// See `Linker::tested_type`.
    pub exact_alias: OnceLock<ClassId>,
    pub alias_of: Option<ClassId>,
    pub members: OnceLock<Members>,
    pub ancestors: OnceLock<Ancestors>,
    pub initialized_before: OnceLock<Vec<ClassId>>,
    pub nest_host: OnceLock<ClassId>,
}

impl Class {
    /// A class without supertypes.
    pub(super) fn new(name: &str, flags: Flags, origin: Origin, jdks: Jdks) -> Self {
        Self {
            name: name.into(),
            superclass: None,
            interfaces: Vec::new(),
            flags,
            origin,
            source_file: None,
            component: None,
            shares_identity: false,
            file: None,
            links: Links { jdks, ..Links::default() },
        }
    }

    /// The direct supertypes on any covered JDK. Superclasses come first.
    pub fn supertypes(&self) -> impl Iterator<Item = ClassId> {
        self.links.supertypes.iter().map(|&(supertype, _)| supertype)
    }

    pub fn is_interface(&self) -> bool {
        self.flags.has(Flags::INTERFACE)
    }

    pub fn is_abstract(&self) -> bool {
        self.flags.has(Flags::ABSTRACT | Flags::INTERFACE)
    }

    pub fn is_final(&self) -> bool {
        self.flags.has(Flags::FINAL)
    }
}

#[derive(Debug)]
pub struct Field {
    pub class: ClassId,
    pub name: Arc<str>,
    pub descriptor: Arc<str>,
    pub flags: Flags,
    pub kind: Kind,
    pub primitive: Option<Primitive>,
    pub is_static: bool,
    /// Whether only its initializers write it. In an old class, `flags` alone do not promise that.
    pub is_final: bool,
    /// The `ConstantValue` of a static field.
    pub constant: Option<Const>,
    /// The index in the `instance_fields` of any subclass, or in the `static_fields` of `class`.
    pub slot: u32,
    pub role: Role,
}

#[derive(Debug)]
pub struct Method {
    pub class: ClassId,
    pub name: Arc<str>,
    pub descriptor: Arc<str>,
    pub flags: Flags,
    /// Whether it has no receiver. A constructor of `String` has none, and returns the string.
    pub is_static: bool,
    pub origin: Origin,
    /// The receiver, if any, comes first.
    pub parameters: SmallVec<[Kind; 16]>,
    pub returns: Option<Kind>,
    pub role: Role,
    pub source: BodySource,
}

/// Which lookups find a member.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The class declares it on these JDKs.
    Declared(Jdks),
    /// Only the JDK model has it. Programs neither see it nor override it.
    ModelOnly,
    /// A model's body for a method that the real class inherits. It runs in that method's place.
    StandIn,
}

/// Where a method's body comes from, if no model line gives one.
#[derive(Clone, Debug)]
pub enum BodySource {
    Unknown,
    /// The method at this index.
    File(Arc<ClassFile>, usize),
    Bridge(Bridge),
}

/// A final class that extends `Object`. `Linker::declare_synthetic_method` gives it its methods.
pub struct SyntheticClass {
    /// For messages only: no lookup finds the class.
    pub name: String,
    pub interfaces: Vec<ClassId>,
    /// The name and descriptor of each instance field, in the order of `instance_fields`.
    pub fields: Vec<(String, String)>,
    pub shares_identity: bool,
}

/// The instruction that refers to a method.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Invoke {
    Static,
    Special,
    Virtual,
    Interface,
}
