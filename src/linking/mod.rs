//! The linked program: lazy loading, resolution and selection as in JVMS 5.
#![allow(unused_variables)]

mod entities;

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::rc::Rc;

pub use entities::*;

use crate::classes::{ClassFile, InputError, MemberRef, MethodInfo};
use crate::ir::{Body, Callee, ClassId, FieldId, MethodId};
use crate::verdicts::Place;

#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct ProgramSpec {
    pub class_path: Vec<PathBuf>,
    pub entry_class: String,
    pub entry_method: String,
    pub jdk: Option<u32>,
    pub release: u32,
    pub models: Vec<PathBuf>,
}

pub struct Program {}

#[rustfmt::skip]
impl Program {
    pub fn load(spec: &ProgramSpec) -> Result<Program, InputError> { unimplemented!() }
    pub fn spec(&self) -> &ProgramSpec { unimplemented!() }
    /// Its body is `lowering::entry_body(p)`.
    pub fn entry(&self) -> MethodId { unimplemented!() }
    /// The class named as the entry, which the launcher initializes (and instantiates for an instance main).
    pub fn entry_class(&self) -> ClassId { unimplemented!() }
    pub fn entry_target(&self) -> MethodId { unimplemented!() }
    /// The constructor without parameters, where the entry is an instance method (JDK 25).
    pub fn entry_constructor(&self) -> Option<MethodId> { unimplemented!() }
    pub fn jdks(&self) -> RangeInclusive<u32> { unimplemented!() }
    pub fn input_error(&self) -> Option<InputError> { unimplemented!() }
    pub fn class(&self, id: ClassId) -> &Class { unimplemented!() }
    pub fn field(&self, id: FieldId) -> &Field { unimplemented!() }
    pub fn method(&self, id: MethodId) -> &Method { unimplemented!() }
    /// The class file and the entry in it that hold the method's bytecode (program or model).
    pub fn bytecode(&self, id: MethodId) -> Option<(&ClassFile, &MethodInfo)> { unimplemented!() }

    /// As the library sees it: no access check, and hidden model classes are found.
    pub fn find_class(&self, name: &str) -> Result<ClassId, Rc<str>> { unimplemented!() }
    pub fn jdk_class(&self, name: &str) -> ClassId { unimplemented!() }
    pub fn array_of(&self, component: Type) -> Result<ClassId, Rc<str>> { unimplemented!() }
    /// As the library sees it: no access check, and model-only members are found.
    pub fn resolve_field(&self, class: ClassId, name: &str, descriptor: &str) -> Result<FieldId, Rc<str>> { unimplemented!() }
    pub fn resolve_method(&self, class: ClassId, name: &str, descriptor: &str, is_interface: bool) -> Result<MethodId, Rc<str>> { unimplemented!() }

    /// A class constant in the code of `from`, with the access check. Model code is exempt.
    pub fn link_class(&self, from: ClassId, name: &str) -> Result<ClassId, Rc<str>> { unimplemented!() }
    /// A field instruction in the method `from`: resolution, access, static or not, writes to final fields.
    pub fn link_field(&self, from: MethodId, field: &MemberRef, is_static: bool, writes: bool) -> Result<FieldId, Rc<str>> { unimplemented!() }
    /// A call in the code of `from`: resolution, access, static or not, and `invokespecial`'s selection.
    pub fn link_method(&self, from: ClassId, method: &MemberRef, invoke: Invoke) -> Result<Callee, Rc<str>> { unimplemented!() }

    pub fn select(&self, receiver: ClassId, resolved: MethodId) -> Result<MethodId, Rc<str>> { unimplemented!() }
    pub fn is_subtype(&self, a: ClassId, b: ClassId) -> bool { unimplemented!() }
    pub fn subtype_varies(&self, a: ClassId, b: ClassId) -> bool { unimplemented!() }
    pub fn instance_fields(&self, class: ClassId) -> &[FieldId] { unimplemented!() }
    pub fn static_fields(&self, class: ClassId) -> &[FieldId] { unimplemented!() }
    /// The methods that a program class declares, in class-file order.
    pub fn declared_methods(&self, class: ClassId) -> Vec<MethodId> { unimplemented!() }
    pub fn initialized_before(&self, class: ClassId) -> &[ClassId] { unimplemented!() }
    pub fn initializer(&self, class: ClassId) -> Option<MethodId> { unimplemented!() }
    pub fn body(&self, method: MethodId) -> &Body { unimplemented!() }
    pub fn line(&self, place: Place) -> Option<u32> { unimplemented!() }
    pub fn describe(&self, method: MethodId) -> String { unimplemented!() }
    /// On a synthetic class it is a public member that `select` finds; on any other, no lookup finds it.
    pub fn add_method(&self, class: ClassId, name: &str, descriptor: &str, is_static: bool, body: Body) -> MethodId { unimplemented!() }
    pub fn add_class(&self, class: SyntheticClass) -> ClassId { unimplemented!() }
}
