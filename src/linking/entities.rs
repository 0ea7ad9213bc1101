//! The classes, fields and methods of a linked program.

use std::rc::Rc;

use crate::classes::{ClassFile, Flags};
use crate::ir::{ClassId, Const, Kind, Primitive};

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
    pub name: Rc<str>,
    pub superclass: Option<ClassId>,
    pub interfaces: Vec<ClassId>,
    pub flags: Flags,
    pub origin: Origin,
    /// The bare name of the source file of a program class.
    pub source_file: Option<Rc<str>>,
    /// The component type of an array type.
    pub component: Option<Type>,
    /// The JDK may cache instances, so two objects of the model may be one object on a JVM.
    pub shares_identity: bool,
    /// The class file of a program class, or the Java-written model of a library class.
    pub file: Option<Rc<ClassFile>>,
}

impl Class {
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
    pub name: Rc<str>,
    pub descriptor: Rc<str>,
    pub flags: Flags,
    pub kind: Kind,
    pub primitive: Option<Primitive>,
    pub is_static: bool,
    pub is_final: bool,
    /// The `ConstantValue` of a static field.
    pub constant: Option<Const>,
    /// The index in the `instance_fields` of any subclass, or in the `static_fields` of `class`.
    pub slot: u32,
}

#[derive(Debug)]
pub struct Method {
    pub class: ClassId,
    pub name: Rc<str>,
    pub descriptor: Rc<str>,
    pub flags: Flags,
    /// Whether it has no receiver. A constructor of `String` has none, and returns the string.
    pub is_static: bool,
    pub origin: Origin,
    /// The receiver, if any, comes first.
    pub parameters: Vec<Kind>,
    pub returns: Option<Kind>,
}

/// A final class that extends `Object`. `Program::add_method` gives it its methods.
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
