//! Classes that come from no class path: the JDK's, the model's own, the `Verifier`, those that a
//! user's model lines declare, and synthetic ones.

use std::collections::BTreeMap;

use super::jdks::Jdks;
use super::tables::{self, TableClass};
use super::{Class, Linked, Linker, OBJECT, Origin, STAND_IN, SyntheticClass, bundled, overlay};
use crate::ground::classes::{Flags, NEWEST_MODELLED_JDK};
use crate::ground::ir::{ClassId, FieldId};

pub const VERIFIER_PACKAGE: &str = "org/sosy_lab/sv_benchmarks";
pub const VERIFIER: &str = "org/sosy_lab/sv_benchmarks/Verifier";
pub const OBJECT_FACTORY: &str = "org/sosy_lab/sv_benchmarks/ObjectFactory";

const VERIFIER_METHODS: [(&str, &str); 11] = [
    ("assume", "(Z)V"),
    ("nondetBoolean", "()Z"),
    ("nondetByte", "()B"),
    ("nondetChar", "()C"),
    ("nondetShort", "()S"),
    ("nondetInt", "()I"),
    ("nondetLong", "()J"),
    ("nondetFloat", "()F"),
    ("nondetDouble", "()D"),
    ("nondetString", "()Ljava/lang/String;"),
    (
        "nondetObject",
        "(Ljava/lang/Class;Lorg/sosy_lab/sv_benchmarks/ObjectFactory;)Ljava/lang/Object;",
    ),
];

/// The members that the user's models name, by class. They make up a class that is otherwise missing.
pub type DeclaredClasses = BTreeMap<String, Vec<DeclaredMember>>;

#[derive(Clone)]
pub struct DeclaredMember {
    pub name: String,
    pub descriptor: String,
    pub is_static: bool,
    pub is_final: bool,
}

/// The class that has a static field of the user's models in place of the class that they name.
pub fn holder_of_static(class: &str, field: &str) -> String {
    format!("model/{class}$${field}")
}

impl Linker {
    /// Whether it is an array type, or belongs to the JDK or its model.
    pub fn is_jdk_class(&self, id: ClassId) -> bool {
        let class = self.class(id);
        class.origin == Origin::Library
            && (class.links.table.is_some() || class.file.is_some() || class.component.is_some())
    }

    /// A class that goes before the class path.
    pub(super) fn derive_library_class(&self, name: &str) -> Option<Linked<ClassId>> {
        if name == VERIFIER {
            return Some(Ok(self.define(self.library_class(
                name,
                Flags::PUBLIC | Flags::FINAL,
                &[],
            ))));
        }
        let model = overlay::find(name).filter(|_| !self.declines_bundle(name));
        let class = match tables::class(name) {
            Some(table) => self.jdk_class_from(name, table),
            None => self.model_class(name, model?),
        };
        let shares_identity = model.is_some_and(|model| model.shares_identity);
        Some(class.map(|class| self.define(Class { shares_identity, ..class })))
    }

    /// A class that stands in where the class path has none.
    pub(super) fn derive_declared_class(&self, name: &str) -> Option<Linked<ClassId>> {
        let flags = if name == OBJECT_FACTORY {
            Flags::PUBLIC | Flags::INTERFACE | Flags::ABSTRACT
        } else {
            self.declared.contains_key(name).then_some(Flags::PUBLIC)?
        };
        Some(Ok(self.define(self.library_class(name, flags, &[]))))
    }

    /// Whether a subclass may override a method of this library class that we do not know of. The
    /// tables list all that can be overridden up to the newest modelled JDK; a user's model need not.
    pub fn may_have_unlisted_methods(&self, id: ClassId) -> bool {
        let class = self.class(id);
        match class.links.table {
            Some(_) => *self.jdks.start() > NEWEST_MODELLED_JDK && &*class.name != OBJECT,
            None if class.origin != Origin::Library => false,
            None => self.declared.contains_key(&*class.name) || bundled::is_exported(&class.name),
        }
    }

    /// The methods of a library class that has neither a table nor a file.
    pub(super) fn methods_by_name(&self, class: &str) -> Vec<(&str, &str, Flags)> {
        let public_static = Flags::PUBLIC | Flags::STATIC;
        match class {
            VERIFIER => {
                VERIFIER_METHODS.map(|(name, descriptor)| (name, descriptor, public_static)).into()
            }
            OBJECT_FACTORY => {
                vec![("createObject", "()Ljava/lang/Object;", Flags::PUBLIC | Flags::ABSTRACT)]
            }
            _ => (self.declared.get(class).into_iter().flatten())
                .filter(|member| member.descriptor.starts_with('('))
                .map(|DeclaredMember { name, descriptor, is_static, .. }| {
                    (&**name, &**descriptor, if *is_static { public_static } else { Flags::PUBLIC })
                })
                .collect(),
        }
    }

    /// The fields that the user's models give a class.
    pub(super) fn fields_by_name(&self, class: &str) -> impl Iterator<Item = &DeclaredMember> {
        self.declared.get(class).into_iter().flatten().filter(|it| !it.descriptor.starts_with('('))
    }

    /// A static field that the user's models declare for the class.
    pub(super) fn declared_static(
        &self,
        class: ClassId,
        name: &str,
        descriptor: &str,
    ) -> Option<FieldId> {
        let class = Some(&*self.class(class).name).filter(|&it| self.declared.contains_key(it))?;
        let holder =
            Some(holder_of_static(class, name)).filter(|it| self.declared.contains_key(it))?;
        self.own_field(self.find_class(&holder).ok()?, name, descriptor)
    }

    fn jdk_class_from(&self, name: &str, table: TableClass) -> Linked<Class> {
        let jdks = self.covering(table, table.jdks);
        let mut class = Class::new(name, table.flags, Origin::Library, jdks);
        class.links.table = Some(table);
        class.links.is_hidden = !table.jdks.meets(self.covered);
        for (supertype, jdks) in table.supertypes() {
            let jdks = self.covering(table, jdks);
            if !jdks.is_empty() {
                class.links.supertypes.push((self.find_class(supertype)?, jdks));
            }
        }
        Ok(class)
    }

    /// The covered JDKs among those of a class or its part. Model code may use a class that no
    /// covered JDK has; it gets the class's newest form.
    pub(super) fn covering(&self, class: TableClass, jdks: Jdks) -> Jdks {
        match class.jdks.meets(self.covered) {
            true => jdks & self.covered,
            false if jdks.meets(class.jdks.newest()) => self.covered,
            false => Jdks::default(),
        }
    }

    fn model_class(&self, name: &str, model: &overlay::Model) -> Linked<Class> {
        let file = model.parse();
        let mut class = Class::new(name, file.flags, Origin::Library, self.covered);
        for supertype in file.superclass.iter().chain(&file.interfaces) {
            class.links.supertypes.push((self.find_class(supertype)?, self.covered));
        }
        class.links.is_hidden = !bundled::is_exported(name);
        if name.starts_with("java/") || bundled::is_back_end(name) {
            class.links.is_stand_in = true;
            class.links.supertypes.push((self.find_class(STAND_IN)?, self.covered));
        }
        class.file = Some(file);
        Ok(class)
    }

    pub fn add_class(&self, synthetic: SyntheticClass) -> ClassId {
        self.add_class_with(synthetic, Flags::FINAL)
    }

    /// Adds a class that extends `parent`, or implements it, with these instance fields.
    pub fn add_subclass(&self, parent: ClassId, fields: &[(String, String)]) -> ClassId {
        let name = format!("{}$$Client", self.class(parent).name);
        let mut class = self.library_class(&name, Flags::FINAL | Flags::SYNTHETIC, &[]);
        class.origin = Origin::Synthetic;
        class.links.supertypes.retain(|_| self.class(parent).is_interface());
        class.links.supertypes.push((parent, self.covered));
        let id = self.define(class);
        self.declare_synthetic_fields(id, fields, Flags::FINAL);
        id
    }

    /// Adds a class with these static `int` fields and no initializer.
    pub fn add_statics(&self, class: &str, names: &[&str]) -> &[FieldId] {
        let fields = names.iter().map(|&name| (name.into(), "I".into())).collect();
        let (name, interfaces) = (class.into(), Vec::new());
        let class = SyntheticClass { name, interfaces, fields, shares_identity: false };
        self.static_fields(self.add_class_with(class, Flags::STATIC))
    }

    /// Adds a class with this one static field and no initializer.
    pub fn add_static(&self, name: &str, descriptor: &str) -> FieldId {
        let (fields, interfaces) = (vec![(name.into(), descriptor.into())], Vec::new());
        let class =
            SyntheticClass { name: name.into(), interfaces, fields, shares_identity: false };
        self.static_fields(self.add_class_with(class, Flags::STATIC))[0]
    }

    /// As `add_class`, with fields that are not final.
    pub fn add_mutable_class(&self, synthetic: SyntheticClass) -> ClassId {
        self.add_class_with(synthetic, Flags::PRIVATE)
    }

    fn add_class_with(&self, synthetic: SyntheticClass, field_flags: Flags) -> ClassId {
        let mut class = self.library_class(&synthetic.name, Flags::FINAL | Flags::SYNTHETIC, &[]);
        class.origin = Origin::Synthetic;
        class.shares_identity = synthetic.shares_identity;
        class.links.supertypes.extend(synthetic.interfaces.iter().map(|&id| (id, self.covered)));
        let id = self.define(class);
        self.declare_synthetic_fields(id, &synthetic.fields, field_flags);
        id
    }
}
