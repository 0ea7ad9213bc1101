//! Gives each class its fields and methods, on first use. A JDK class's are those of its table,
//! overlaid with those of its Java-written model.

use std::sync::Arc;

use parking_lot::RwLock;
use rustc_hash::{FxHashMap, FxHashSet};

use super::entities::{BodySource, Role};
use super::jdks::Jdks;
use super::tables::{TableClass, TableMember};
use super::{Field, Linker, Method, Origin, overlay};
use crate::ground::classes::{ClassFile, Constant, FieldInfo, Flags, MethodInfo, Name, descriptor};
use crate::ground::ir::{ClassId, Const, FieldId, Kind, MethodId, Primitive};

#[derive(Debug, Default)]
pub(super) struct Members {
    /// Sorted by name and descriptor.
    methods: RwLock<Vec<MethodId>>,
    /// Those that the class itself declares, sorted by name and descriptor.
    fields: Vec<FieldId>,
    instance_fields: Vec<FieldId>,
    static_fields: Vec<FieldId>,
    /// The fields of a JDK class that its model lacks.
    pub unmodelled_fields: Vec<(&'static str, &'static str, Jdks)>,
}

impl Linker {
    /// Inherited fields come first.
    pub fn instance_fields(&self, class: ClassId) -> &[FieldId] {
        &self.members(class).instance_fields
    }

    pub fn static_fields(&self, class: ClassId) -> &[FieldId] {
        &self.members(class).static_fields
    }

    /// In class-file order.
    pub fn declared_fields(&self, class: ClassId) -> Vec<FieldId> {
        let mut fields = self.members(class).fields.clone();
        fields.sort_unstable();
        fields
    }

    /// In class-file order. A library class's include those that only its model has.
    pub fn declared_methods(&self, class: ClassId) -> Vec<MethodId> {
        let mut methods = self.members(class).methods.read().clone();
        methods.sort_unstable();
        methods
    }

    /// On a synthetic class, the method is a public member that `select` finds. On any other class,
    /// no lookup finds it.
    pub fn declare_synthetic_method(
        &self,
        class: ClassId,
        name: &str,
        descriptor: &str,
        is_static: bool,
    ) -> MethodId {
        let flags = Flags::PUBLIC | Flags::SYNTHETIC;
        let flags = if is_static { flags | Flags::STATIC } else { flags };
        let id = self.push_method(Method {
            origin: Origin::Synthetic,
            ..self.new_method(class, name.into(), descriptor.into(), flags)
        });
        if self.class(class).origin == Origin::Synthetic
            && let Err(place) = self.search_methods(class, name, descriptor)
        {
            self.members(class).methods.write().insert(place, id);
        }
        id
    }

    /// A static method without parameters or result that has the name and the lines of another.
    /// No lookup finds it.
    pub fn declare_namesake(&self, of: MethodId) -> MethodId {
        let Method { class, ref name, ref descriptor, ref source, .. } = *self.method(of);
        self.push_method(Method {
            parameters: Default::default(),
            returns: None,
            source: source.clone(),
            ..self.new_method(class, name.clone(), descriptor.clone(), Flags::STATIC)
        })
    }

    /// The method that the class itself has, in whatever role.
    pub fn own_method(&self, class: ClassId, name: &str, descriptor: &str) -> Option<MethodId> {
        let index = self.search_methods(class, name, descriptor).ok()?;
        Some(self.members(class).methods.read()[index])
    }

    pub(super) fn own_field(
        &self,
        class: ClassId,
        name: &str,
        descriptor: &str,
    ) -> Option<FieldId> {
        let fields = &self.members(class).fields;
        let index =
            fields.binary_search_by(|&field| self.field_key(field).cmp(&(name, descriptor)));
        Some(fields[index.ok()?])
    }

    fn search_methods(&self, class: ClassId, name: &str, descriptor: &str) -> Result<usize, usize> {
        let methods = self.members(class).methods.read();
        methods.binary_search_by(|&method| self.method_key(method).cmp(&(name, descriptor)))
    }

    fn method_key(&self, method: MethodId) -> (&str, &str) {
        (&self.method(method).name, &self.method(method).descriptor)
    }

    fn field_key(&self, field: FieldId) -> (&str, &str) {
        (&self.field(field).name, &self.field(field).descriptor)
    }

    pub(super) fn members(&self, id: ClassId) -> &Members {
        let class = self.class(id);
        if let Some(members) = class.links.members.get() {
            return members;
        }
        let _linking = self.loader();
        class.links.members.get_or_init(|| {
            let mut members = self.inherited_members(id);
            match (&class.file, class.links.table) {
                (Some(file), _) => self.declare_file(id, file, &mut members),
                (None, Some(table)) => self.declare_table(id, table, &mut members),
                (None, None) => {
                    for (name, descriptor, flags) in self.methods_by_name(&class.name) {
                        self.declare_method(
                            self.new_method(id, name.into(), descriptor.into(), flags),
                            &mut members,
                        );
                    }
                }
            }
            self.declare_users_fields(id, &mut members);
            self.sorted(members)
        })
    }

    /// On a class of the class path, only model lines see the fields that it does not really have.
    fn declare_users_fields(&self, class: ClassId, members: &mut Members) {
        let is_real = self.class(class).origin == Origin::Program;
        let role = if is_real { Role::ModelOnly } else { Role::Declared(self.covered) };
        for field in self.fields_by_name(&self.class(class).name) {
            if members
                .fields
                .iter()
                .any(|&it| self.field_key(it) == (&*field.name, &*field.descriptor))
            {
                continue;
            }
            let marks = [(field.is_static, Flags::STATIC), (field.is_final, Flags::FINAL)];
            let flags = marks.iter().filter(|it| it.0).fold(Flags::PUBLIC, |all, it| all | it.1);
            let (name, descriptor) = (field.name.as_str().into(), field.descriptor.as_str().into());
            let info = FieldInfo { flags, name, descriptor, constant: None };
            self.declare_field(class, &info, role, false, members);
        }
    }

    pub(super) fn declare_synthetic_fields(
        &self,
        class: ClassId,
        fields: &[(String, String)],
        flags: Flags,
    ) {
        let _linking = self.loader();
        let mut members = self.inherited_members(class);
        for (name, descriptor) in fields {
            let (name, descriptor) = (name.as_str().into(), descriptor.as_str().into());
            let field = FieldInfo { flags, name, descriptor, constant: None };
            self.declare_field(class, &field, Role::Declared(self.covered), false, &mut members);
        }
        self.class(class).links.members.get_or_init(|| self.sorted(members));
    }

    fn inherited_members(&self, class: ClassId) -> Members {
        let inherited =
            self.class(class).superclass.map(|superclass| self.instance_fields(superclass));
        Members { instance_fields: inherited.unwrap_or_default().to_vec(), ..Members::default() }
    }

    fn sorted(&self, mut members: Members) -> Members {
        members.methods.get_mut().sort_by_key(|&method| self.method_key(method));
        members.fields.sort_by_key(|&field| self.field_key(field));
        members
    }

    fn declare_file(&self, class: ClassId, file: &Arc<ClassFile>, members: &mut Members) {
        let rewritten = rewritten_fields(file);
        for field in &file.fields {
            let is_rewritten = rewritten.contains(&(&*field.name, &*field.descriptor));
            self.declare_field(class, field, Role::Declared(self.covered), is_rewritten, members);
        }
        for (index, info) in distinct_methods(file, self.class(class).origin) {
            let method =
                self.new_method(class, info.name.clone(), info.descriptor.clone(), info.flags);
            self.declare_method(
                Method { source: BodySource::File(file.clone(), index), ..method },
                members,
            );
        }
    }

    fn declare_table(&self, class: ClassId, table: TableClass, members: &mut Members) {
        let file =
            overlay::find(&self.class(class).name).map(overlay::Model::parse).unwrap_or_default();
        let modelled = distinct_methods(&file, Origin::Library);
        let mut unmatched: FxHashMap<(&str, &str), usize> = modelled
            .iter()
            .map(|&(index, info)| ((&*info.name, &*info.descriptor), index))
            .collect();
        let mut field_roles = vec![(Role::ModelOnly, None); file.fields.len()];
        for TableMember { name, descriptor, jdks, flags, bridge } in table.members() {
            let jdks = self.covering(table, jdks);
            // Model code may use what only other JDKs have, unless that hides an inherited method.
            if jdks.is_empty() && self.inherits(class, name, descriptor, flags) {
                continue;
            }
            let role = if jdks.is_empty() { Role::ModelOnly } else { Role::Declared(jdks) };
            if descriptor.starts_with('(') {
                let index = unmatched.remove(&(name, descriptor));
                let source = match index.filter(|&index| file.methods[index].code.is_some()) {
                    Some(index) => BodySource::File(file.clone(), index),
                    None => bridge.map_or(BodySource::Unknown, BodySource::Bridge),
                };
                let method = self.new_method(class, name.into(), descriptor.into(), flags);
                self.declare_method(Method { role, source, ..method }, members);
            } else {
                let mut fields = file.fields.iter();
                match fields
                    .position(|field| (&*field.name, &*field.descriptor) == (name, descriptor))
                {
                    Some(index) => field_roles[index] = (role, Some(flags)),
                    None => members.unmodelled_fields.push((name, descriptor, jdks)),
                }
            }
        }
        for (field, (role, real_flags)) in file.fields.iter().zip(field_roles) {
            let flags = real_flags.map_or(field.flags, |real| field.flags.with_visibility_of(real));
            self.declare_field(class, &FieldInfo { flags, ..field.clone() }, role, false, members);
        }
        for (index, info) in modelled {
            if unmatched.contains_key(&(&*info.name, &*info.descriptor)) {
                let inherits = self.inherits(class, &info.name, &info.descriptor, info.flags);
                let role = if inherits { Role::StandIn } else { Role::ModelOnly };
                let method =
                    self.new_method(class, info.name.clone(), info.descriptor.clone(), info.flags);
                let source = BodySource::File(file.clone(), index);
                self.declare_method(Method { role, source, ..method }, members);
            }
        }
    }

    /// Whether a supertype of the JDK class really has this instance method.
    fn inherits(&self, class: ClassId, name: &str, descriptor: &str, flags: Flags) -> bool {
        !flags.has(Flags::STATIC | Flags::PRIVATE)
            && !name.starts_with('<')
            && self.ancestors(class).iter().skip(1).any(|(ancestor, _)| {
                let method = self.own_method(ancestor, name, descriptor);
                method.is_some_and(|method| matches!(self.method(method).role, Role::Declared(_)))
            })
    }

    fn new_method(&self, class: ClassId, name: Name, descriptor: Name, flags: Flags) -> Method {
        let makes_string = &*name == "<init>" && &*self.class(class).name == "java/lang/String";
        let is_static = flags.has(Flags::STATIC) || makes_string;
        let receiver = (!is_static).then_some(Kind::Ref);
        let parameters = descriptor::parameters(&descriptor).map(descriptor::kind);
        Method {
            class,
            flags,
            is_static,
            origin: self.class(class).origin,
            parameters: receiver.into_iter().chain(parameters).collect(),
            returns: descriptor::result(&descriptor)
                .map(descriptor::kind)
                .or(makes_string.then_some(Kind::Ref)),
            name,
            descriptor,
            role: Role::Declared(self.covered),
            source: BodySource::Unknown,
        }
    }

    fn declare_method(&self, mut method: Method, members: &mut Members) {
        // A constructor written in Java cannot return the string.
        if method.is_static && !method.flags.has(Flags::STATIC) {
            method.source = BodySource::Unknown;
        }
        members.methods.get_mut().push(self.push_method(method));
    }

    fn push_method(&self, method: Method) -> MethodId {
        let _linking = self.loader();
        MethodId(self.methods.push(method) as u32)
    }

    fn declare_field(
        &self,
        class: ClassId,
        info: &FieldInfo,
        role: Role,
        is_rewritten: bool,
        members: &mut Members,
    ) {
        let id = FieldId(self.fields.count() as u32);
        let is_static = info.flags.has(Flags::STATIC);
        let slots =
            if is_static { &mut members.static_fields } else { &mut members.instance_fields };
        let primitive = descriptor::primitive(&info.descriptor);
        self.fields.push(Field {
            class,
            name: info.name.clone(),
            descriptor: info.descriptor.clone(),
            flags: info.flags,
            kind: descriptor::kind(&info.descriptor),
            primitive,
            is_static,
            is_final: info.flags.has(Flags::FINAL) && !is_rewritten,
            constant: info.constant.as_ref().and_then(|constant| stored(constant, primitive)),
            slot: slots.len() as u32,
            role,
        });
        slots.push(id);
        members.fields.push(id);
    }
}

/// A file's methods with their indices. Without the prefix `model/`, a model's bridge may equal the
/// method that it calls, and is left out.
fn distinct_methods(file: &ClassFile, origin: Origin) -> Vec<(usize, &MethodInfo)> {
    let is_redundant = |bridge: &MethodInfo| {
        origin == Origin::Library
            && bridge.flags.has(Flags::BRIDGE)
            && file.methods.iter().any(|method| {
                !method.flags.has(Flags::BRIDGE)
                    && (&method.name, &method.descriptor) == (&bridge.name, &bridge.descriptor)
            })
    };
    file.methods.iter().enumerate().filter(|(_, method)| !is_redundant(method)).collect()
}

/// The value that a field holds once its `ConstantValue` is stored in it.
fn stored(constant: &Constant, field: Option<Primitive>) -> Option<Const> {
    Some(match (constant, field) {
        (Constant::Int(value), Some(Primitive::Boolean)) => Const::Int(value & 1),
        (Constant::Int(value), Some(Primitive::Byte)) => Const::Int((*value as i8).into()),
        (Constant::Int(value), Some(Primitive::Char)) => Const::Int((*value as u16).into()),
        (Constant::Int(value), Some(Primitive::Short)) => Const::Int((*value as i16).into()),
        (Constant::Int(value), _) => Const::Int(*value),
        (Constant::Long(value), _) => Const::Long(*value),
        (Constant::Float(value), _) => Const::Float(*value),
        (Constant::Double(value), _) => Const::Double(*value),
        (Constant::String(units), _) => Const::String(units.clone()),
        _ => return None,
    })
}

/// The names and descriptors of the fields that an old class may write outside their initializers.
/// HotSpot allows that for final fields before version 53, and Scala 2.11 does it in each `object`.
///
/// The code is not decoded, so an operand may pass for a write. That only costs precision.
fn rewritten_fields(file: &ClassFile) -> FxHashSet<(&str, &str)> {
    const PUTSTATIC: u8 = 0xB3;
    const PUTFIELD: u8 = 0xB5;
    let mut fields = FxHashSet::default();
    if file.version >= 53 || !file.fields.iter().any(|field| field.flags.has(Flags::FINAL)) {
        return fields;
    }
    for method in &file.methods {
        for window in method.code.iter().flat_map(|code| code.bytes.windows(3)) {
            let initializer = match window[0] {
                PUTSTATIC => "<clinit>",
                PUTFIELD => "<init>",
                _ => continue,
            };
            if &*method.name != initializer
                && let Constant::Field(field) =
                    file.constant(u16::from_be_bytes([window[1], window[2]]))
            {
                fields.insert((&*field.name, &*field.descriptor));
            }
        }
    }
    fields
}
