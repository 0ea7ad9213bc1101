//! Finds classes by name, and derives program classes from their files (JVMS 5.3).
//!
//! The result for a name is a class or the reason why it cannot be relied on, and it never changes.
//! The JDK's classes come before the class path's, as with the parent of a class loader. A class is
//! defined only if every covered JVM that loads it takes the same file.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::jdks::Jdks;
use super::library_classes::{OBJECT_FACTORY, VERIFIER, VERIFIER_PACKAGE};
use super::{
    COMMON_CLASSES, Class, Linked, Linker, OBJECT, Origin, Type, open, remembered, source_name,
    tables,
};
use crate::ground::classes::descriptor::{self, package};
use crate::ground::classes::limits::MAX_HIERARCHY_DEPTH;
use crate::ground::classes::{ClassFile, Flags, InputError, jdk_of_version};
use crate::ground::ir::ClassId;

/// How the reason for a missing class ends.
pub const NOT_ON_CLASS_PATH: &str = "is not on the class path";
/// JVMS 4.4.1.
const MAX_DIMENSIONS: usize = 255;

#[derive(Default)]
pub(super) struct Names {
    /// `None` while a class waits for its supertypes.
    classes: FxHashMap<Arc<str>, Option<Linked<ClassId>>>,
    /// How many classes wait.
    waiting: usize,
    /// For classes that only some covered JDKs have: whether the class path has one too.
    shadowing: FxHashMap<ClassId, bool>,
    /// The folder or jar of the first class of each package.
    package_roots: FxHashMap<Box<str>, usize>,
    /// The entry's class file and its root, read before the covered JDKs were known.
    entry_file: Option<(usize, ClassFile)>,
}

impl Linker {
    /// As the library sees it: without an access check, and with the classes only the model has.
    pub fn find_class(&self, name: &str) -> Linked<ClassId> {
        let known = || self.names.read().classes.get(name).cloned();
        if let Some(Some(class)) = known() {
            return class;
        }
        let _linking = self.loader();
        match known() {
            Some(Some(class)) => return class,
            Some(None) => return open(format!("{} is its own supertype", source_name(name))),
            None => {}
        }
        if self.names.read().waiting > MAX_HIERARCHY_DEPTH {
            return too_deep(name);
        }
        let key = Arc::<str>::from(name);
        let record = |state: Option<Linked<ClassId>>| {
            let names = &mut *self.names.write();
            names.waiting = if state.is_none() { names.waiting + 1 } else { names.waiting - 1 };
            names.classes.insert(key.clone(), state);
        };
        record(None);
        let class = self.derive(name);
        record(Some(class.clone()));
        class
    }

    /// The internal names of all classes on the class path, sorted.
    pub fn class_names(&self) -> Vec<String> {
        self.noting(self.loader().class_path.class_names()).unwrap_or_default()
    }

    /// The internal names of the classes that the class path registers as providers of a service.
    pub fn providers(&self, service: &str) -> Linked<Vec<String>> {
        self.noting(self.loader().class_path.providers(service))
    }

    /// Each service with one of the providers that the class path registers, by their internal names.
    pub fn all_providers(&self) -> Linked<Vec<(String, String)>> {
        self.noting(self.loader().class_path.all_providers())
    }

    /// The file of a class on the class path, whether or not it links.
    pub fn class_file(&self, name: &str) -> Option<ClassFile> {
        Some(self.read_class(name).ok()??.1)
    }

    /// Saves reading the entry's class file again. `root` is its position in the class path.
    pub fn remember_entry_file(&self, root: usize, file: ClassFile) {
        self.names.write().entry_file = Some((root, file));
    }

    /// For a class that every JDK has.
    pub fn jdk_class(&self, name: &str) -> ClassId {
        let find =
            || self.find_class(name).unwrap_or_else(|reason| panic!("not a JDK class: {reason}"));
        match COMMON_CLASSES.iter().position(|&it| it == name) {
            Some(at) => *remembered(&self.common_classes[at], find),
            None => find(),
        }
    }

    /// As the application class loader sees it, without an access check.
    pub fn find_program_class(&self, name: &str) -> Linked<ClassId> {
        let id = self.find_class(name)?;
        let element = self.element_class(id);
        let class = self.class(element);
        if class.links.is_hidden {
            return self.missing(&class.name);
        }
        // A JVM prefers the JDK's class, and never takes one in java.* from the class path.
        if !self.covered.without(class.links.jdks).is_empty()
            && !class.name.starts_with("java/")
            && class.links.table.is_some()
            && self.is_shadowing(element)?
        {
            let cause = "only some JDKs have their own class of that name; choose one with --jdk";
            return refused(&class.name, cause);
        }
        Ok(id)
    }

    /// The class itself, or the innermost class of an array type.
    pub(super) fn element_class(&self, mut class: ClassId) -> ClassId {
        while let Some(Type::Class(component)) = self.class(class).component {
            class = component;
        }
        class
    }

    fn is_shadowing(&self, class: ClassId) -> Linked<bool> {
        if let Some(&known) = self.names.read().shadowing.get(&class) {
            return Ok(known);
        }
        let found =
            self.noting(self.loader().class_path.locate(&self.class(class).name))?.is_some();
        self.names.write().shadowing.insert(class, found);
        Ok(found)
    }

    /// Whether the class path supplies a class that only other JDKs have, such as those of JAXB.
    fn is_left_to_class_path(&self, name: &str) -> Linked<bool> {
        Ok(!name.starts_with("java/")
            && tables::class(name).is_some_and(|class| !class.jdks.meets(self.covered))
            && self.noting(self.loader().class_path.locate(name))?.is_some())
    }

    fn derive(&self, name: &str) -> Linked<ClassId> {
        if let Some(component) = name.strip_prefix('[') {
            return self.derive_array(name, component);
        }
        if !self.is_left_to_class_path(name)?
            && let Some(class) = self.derive_library_class(name)
        {
            return class;
        }
        let Some((root, file)) = self.read_class(name)? else {
            return self.derive_declared_class(name).unwrap_or_else(|| self.missing(name));
        };
        self.check_definable(name, root, &file)?;
        let mut class = Class::new(name, file.flags, Origin::Program, self.covered);
        class.source_file = file.source_file.clone();
        let superclass = file.superclass.iter().map(|name| (name, false));
        for (name, is_interface) in
            superclass.chain(file.interfaces.iter().map(|name| (name, true)))
        {
            let supertype = self.find_program_class(name)?;
            self.check_supertype(&class, supertype, is_interface)?;
            class.links.supertypes.push((supertype, self.covered));
        }
        class.file = Some(Arc::new(file));
        self.define_within_limit(class)
    }

    fn read_class(&self, name: &str) -> Linked<Option<(usize, ClassFile)>> {
        if let Some(entry) = self.names.write().entry_file.take_if(|(_, file)| &*file.name == name)
        {
            return Ok(Some(entry));
        }
        let Some(location) = self.noting(self.loader().class_path.locate(name))? else {
            return Ok(None);
        };
        Ok(Some((location.root, self.noting(self.loader().load(name, &location))?)))
    }

    fn noting<T>(&self, result: Result<T, InputError>) -> Linked<T> {
        result.or_else(|error| {
            let reason = open(error.to_string());
            self.input_error.get_or_init(|| error);
            reason
        })
    }

    fn missing<T>(&self, name: &str) -> Linked<T> {
        let in_jdk = tables::package(package(name)).meets(self.covered);
        let cause = match tables::class(name) {
            Some(class) if !class.jdks.meets(self.covered) => "is in no JDK that the proof covers",
            _ if in_jdk => "is not in the JDK model",
            _ => NOT_ON_CLASS_PATH,
        };
        open(format!("class {} {cause}", source_name(name)))
    }

    fn check_definable(&self, name: &str, root: usize, file: &ClassFile) -> Linked<()> {
        let package = package(name);
        if name.starts_with("java/") {
            return refused(name, "a JVM refuses classes in java.*");
        }
        if tables::package(package).meets(self.covered) {
            return refused(name, "its package belongs to the JDK");
        }
        if package == VERIFIER_PACKAGE && name != OBJECT_FACTORY {
            return refused(name, &format!("its package belongs to {}", source_name(VERIFIER)));
        }
        if let Some(doubt) = self.noting(self.loader().class_path.doubt(name, root))? {
            return refused(name, &doubt);
        }
        if &*file.name != name {
            return refused(name, &format!("its file holds {}", source_name(&file.name)));
        }
        let needed = jdk_of_version(file.version);
        if needed > *self.jdks.end() {
            return refused(name, &format!("it needs JDK {needed}"));
        }
        let first = *self.names.write().package_roots.entry(package.into()).or_insert(root);
        let guards = |root| self.loader().class_path.guards_packages(root);
        if first != root && (guards(first) || guards(root)) {
            return refused(
                name,
                "its package is split between a sealed or signed jar and another place",
            );
        }
        Ok(())
    }

    /// JVMS 5.3.5, steps 3 and 4.
    fn check_supertype(&self, class: &Class, id: ClassId, is_interface: bool) -> Linked<()> {
        let supertype = self.class(id);
        let is_neighbour =
            supertype.origin == Origin::Program && package(&supertype.name) == package(&class.name);
        let permitted = supertype.file.as_ref().and_then(|file| file.permitted_subclasses.as_ref());
        let is_permitted = match permitted {
            Some(names) => {
                (is_neighbour || class.flags.has(Flags::PUBLIC))
                    && names.iter().any(|name| **name == *class.name)
            }
            None => !supertype.links.table.is_some_and(|table| table.is_sealed),
        };
        let fault = match supertype.is_interface() {
            true if !is_interface => "is an interface",
            false if is_interface => "is not an interface",
            _ if supertype.is_final() => "is final",
            _ if !is_permitted => "is sealed",
            _ if !is_neighbour && !supertype.flags.has(Flags::PUBLIC) => "is not accessible",
            _ => return Ok(()),
        };
        refused(&class.name, &format!("its supertype {} {fault}", self.describe_class(id)))
    }

    fn derive_array(&self, name: &str, component: &str) -> Linked<ClassId> {
        if name.len() - name.trim_start_matches('[').len() > MAX_DIMENSIONS {
            return open(format!("an array type has more than {MAX_DIMENSIONS} dimensions"));
        }
        let component = match (descriptor::primitive(component), descriptor::class_name(component))
        {
            (Some(primitive), _) => Type::Primitive(primitive),
            (_, Some(class)) if descriptor::of_class(class) == component => {
                Type::Class(self.find_class(class)?)
            }
            _ => return open(format!("{name} is not an array type")),
        };
        let flags = Flags::PUBLIC | Flags::FINAL | Flags::ABSTRACT;
        let mut class =
            self.library_class(name, flags, &["java/lang/Cloneable", "java/io/Serializable"]);
        class.component = Some(component);
        Ok(self.define(class))
    }

    /// A library class that extends `Object`.
    pub(super) fn library_class(&self, name: &str, flags: Flags, interfaces: &[&str]) -> Class {
        let mut class = Class::new(name, flags, Origin::Library, self.covered);
        let supertypes = [OBJECT].iter().chain(interfaces);
        class.links.supertypes =
            supertypes.map(|name| (self.jdk_class(name), self.covered)).collect();
        class
    }

    fn define_within_limit(&self, class: Class) -> Linked<ClassId> {
        let mut supertypes = class.links.supertypes.iter();
        if supertypes.any(|&(id, _)| self.class(id).links.depth >= MAX_HIERARCHY_DEPTH) {
            return too_deep(&class.name);
        }
        Ok(self.define(class))
    }

    /// Fills in what follows from the supertypes, and gives the class its id.
    pub(super) fn define(&self, mut class: Class) -> ClassId {
        let mut newest = Jdks::default();
        for &(id, jdks) in &class.links.supertypes {
            let supertype = self.class(id);
            class.links.depth = class.links.depth.max(supertype.links.depth + 1);
            if supertype.is_interface() {
                class.interfaces.push(id);
            } else if (newest | jdks).newest().meets(jdks) {
                (class.superclass, newest) = (Some(id), jdks);
            }
        }
        let _linking = self.loader();
        ClassId(self.classes.push(class) as u32)
    }
}

/// Why a class on the class path is not relied on.
pub fn refused<T>(name: &str, cause: &str) -> Linked<T> {
    open(format!("class {} cannot be relied on: {cause}", source_name(name)))
}

fn too_deep<T>(name: &str) -> Linked<T> {
    refused(name, &format!("its hierarchy is more than {MAX_HIERARCHY_DEPTH} types deep"))
}
