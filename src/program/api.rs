//! What a library offers its clients: the classes and members that code in another package can name
//! (JLS 6.6).

use super::Program;
use crate::ground::classes::Flags;
use crate::ground::ir::{ClassId, MethodId};
use crate::linking::Origin;

/// Both lists are sorted by name, so that no result depends on ids.
pub struct Api {
    /// All classes on the class path that link, those of dependencies too.
    pub classes: Vec<ClassId>,
    /// The public and protected methods and constructors that have code, in the library itself.
    pub methods: Vec<MethodId>,
}

impl Program {
    /// `is_own` tells the library's classes from its dependencies' by their internal names.
    pub fn api(&self, is_own: impl Fn(&str) -> bool) -> Api {
        let names = self.class_names();
        let classes = names.iter().filter_map(|name| self.find_program_class(name).ok());
        let classes: Vec<_> =
            classes.filter(|&it| self.class(it).origin == Origin::Program).collect();
        // A client also calls what a class that it can name inherits from one that it cannot.
        let nameable = classes.iter().filter(|&&it| self.is_nameable(it));
        let owners = nameable.flat_map(|&it| self.lineage(it)).filter(|&&it| {
            self.class(it).origin == Origin::Program && is_own(&self.class(it).name)
        });
        let is_offered = |&id: &MethodId| {
            let method = self.method(id);
            method.flags.has(Flags::PUBLIC | Flags::PROTECTED)
                && !method.flags.has(Flags::SYNTHETIC | Flags::ABSTRACT)
                && (&*method.name != "<init>" || self.is_nameable(method.class))
                && &*method.name != "<clinit>"
        };
        let mut methods: Vec<_> =
            owners.flat_map(|&it| self.declared_methods(it)).filter(is_offered).collect();
        methods.sort_by_key(|&id| self.method_name(id));
        methods.dedup();
        Api { classes, methods }
    }

    /// Whether the class and those around it are public, or protected members.
    pub fn is_nameable(&self, class: ClassId) -> bool {
        let outer = |&class: &ClassId| {
            let nesting = self.class(class).file.as_ref()?.nesting.as_ref()?;
            self.find_class(nesting.outer.as_ref()?).ok()
        };
        // A damaged file may name itself as its outer class.
        let mut around = std::iter::successors(Some(class), outer).take(MOST_NESTED);
        around.all(|it| self.class(it).flags.has(Flags::PUBLIC))
    }

    /// The class, name and descriptor. Unlike an id, these are the same in every run.
    pub fn method_name(&self, id: MethodId) -> [&str; 3] {
        let method = self.method(id);
        [&self.class(method.class).name, &method.name, &method.descriptor]
    }
}

const MOST_NESTED: usize = 64;
