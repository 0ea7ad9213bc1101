//! The members of a library that its clients can use (JLS 6.6), each handed to the outside.
//!
//! A client names the public classes, and through them all that they inherit. It extends those that
//! have a constructor for it, and then uses their protected members too.

use crate::engines::interpreter::Interpreter;
use crate::engines::interpreter::outside::Callback;
use crate::ground::classes::Flags;
use crate::ground::ir::{ClassId, MethodId};
use crate::linking::Origin;

impl Interpreter<'_> {
    /// It runs again whenever the library has been seen to open more of itself, by reflection.
    pub fn open_to_clients(&mut self) {
        let Some(clients) = self.clients.as_ref().filter(|it| it.refinement.is_none()) else {
            return;
        };
        for &class in clients.classes {
            let is_public = self.program.class(class).flags.has(Flags::PUBLIC);
            let is_extended = is_public && self.can_be_extended(class);
            // A call through a supertype may select one of its default methods.
            if is_extended && self.has_default_methods(class) {
                self.extend(class);
            }
            let owners = if is_public { self.program.lineage(class) } else { &[class][..] };
            for &owner in owners {
                if self.program.class(owner).origin == Origin::Program {
                    let visible = match (is_public, is_extended) {
                        (_, true) => Flags::PUBLIC | Flags::PROTECTED,
                        (true, _) => Flags::PUBLIC,
                        _ => Flags::default(),
                    };
                    self.open_members(class, owner, visible);
                }
            }
            self.plans.catch_up();
        }
    }

    fn has_default_methods(&self, class: ClassId) -> bool {
        let program = self.program;
        let is_default = |id| !program.method(id).is_static && !program.is_abstract(id);
        let own = program.lineage(class).iter().filter(|&&it| !program.is_jdk_class(it));
        program.class(class).is_interface()
            && own.flat_map(|&it| program.declared_methods(it)).any(is_default)
    }

    fn can_be_extended(&self, id: ClassId) -> bool {
        let (program, class) = (self.program, self.program.class(id));
        let is_sealed = class.file.as_ref().is_some_and(|it| it.permitted_subclasses.is_some());
        let is_open_constructor = |&id: &MethodId| {
            let method = program.method(id);
            &*method.name == "<init>" && method.flags.has(Flags::PUBLIC | Flags::PROTECTED)
        };
        !class.is_final()
            && !is_sealed
            && (class.is_interface()
                || program.declared_methods(id).iter().any(is_open_constructor))
    }

    /// Opens what `class` has from `owner`, if it has one of the `visible` flags.
    fn open_members(&mut self, class: ClassId, owner: ClassId, visible: Flags) {
        let program = self.program;
        let is_open_nest = self.is_in_open_nest(owner);
        let is_extended = visible.has(Flags::PROTECTED);
        for id in program.declared_methods(owner) {
            let method = program.method(id);
            let is_open =
                method.flags.has(visible) || is_open_nest || self.is_looked_up_method(&method.name);
            match &*method.name {
                _ if !is_open => {}
                "<clinit>" => {}
                "<init>" if owner != class => {}
                // An instance of an unknown subclass stands for one of the class itself too.
                "<init>" if is_extended => {
                    self.start(Callback::Initialize(class));
                    self.extend_through(id);
                }
                "<init>" => self.call_back(id),
                _ => {
                    let is_default = is_extended && program.class(class).is_interface();
                    self.call_named(id, method.is_static || is_default);
                }
            }
        }
        for id in program.declared_fields(owner) {
            let field = program.field(id);
            let is_pried = is_open_nest || self.is_looked_up_field(&field.name);
            if field.flags.has(visible) || is_pried {
                self.grant_field(id, !field.is_final || is_pried && !field.is_static);
                if field.is_static {
                    self.start(Callback::Initialize(owner));
                }
            }
        }
    }
}
