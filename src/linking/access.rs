//! Links the references of instructions: access control (JVMS 5.4.4) and each instruction's own
//! linking rules (6.5). Library and synthetic code is exempt from access control.

use super::{Invoke, Linked, Linker, Origin, open};
use crate::ground::classes::descriptor::package;
use crate::ground::classes::{Flags, MemberRef};
use crate::ground::ir::{Callee, ClassId, FieldId, MethodId};

impl Linker {
    /// A class constant in the code of `from`.
    pub fn link_class(&self, from: ClassId, name: &str) -> Linked<ClassId> {
        if !self.is_program(from) {
            return self.find_class(name);
        }
        let class = self.find_program_class(name)?;
        let element = self.element_class(class);
        if !self.class(element).flags.has(Flags::PUBLIC) && !self.in_same_package(element, from) {
            return self.inaccessible(from, &self.describe_class(element));
        }
        Ok(class)
    }

    /// A field instruction in the method `from`.
    pub fn link_field(
        &self,
        from: MethodId,
        reference: &MemberRef,
        is_static: bool,
        writes: bool,
    ) -> Linked<FieldId> {
        let from = self.method(from);
        let is_program = self.is_program(from.class);
        let class = self.link_class(from.class, &reference.class)?;
        let id =
            self.resolve_field_seeing(class, &reference.name, &reference.descriptor, !is_program)?;
        let field = self.field(id);
        let described = || self.describe_member(field.class, &field.name, &field.descriptor);
        if field.is_static != is_static {
            return wrong_staticness(&described(), field.is_static);
        }
        if !self.may_access(from.class, class, field.class, field.flags) {
            return self.inaccessible(from.class, &described());
        }
        // JVMS 6.5, putfield and putstatic. HotSpot lets any method of an old class write its own.
        let initializer = if is_static { "<clinit>" } else { "<init>" };
        if is_program
            && writes
            && field.flags.has(Flags::FINAL)
            && (field.class != from.class || field.is_final && initializer != &*from.name)
        {
            return open(format!(
                "the final field {} is written outside its initializer",
                described()
            ));
        }
        Ok(id)
    }

    /// A call in the code of `from`. It is direct where the receiver's class cannot matter.
    pub fn link_method(
        &self,
        from: ClassId,
        reference: &MemberRef,
        invoke: Invoke,
    ) -> Linked<Callee> {
        let is_program = self.is_program(from);
        let class = self.link_class(from, &reference.class)?;
        if is_program {
            self.check_reference_kind(class, reference, invoke)?;
        }
        let id =
            self.resolve_method_seeing(class, &reference.name, &reference.descriptor, !is_program)?;
        let method = self.method(id);
        let is_static = method.flags.has(Flags::STATIC);
        if is_static != (invoke == Invoke::Static) {
            return wrong_staticness(&self.describe(id), is_static);
        }
        let clones_array = self.class(class).component.is_some() && &*method.name == "clone";
        if !clones_array && !self.may_access(from, class, method.class, method.flags) {
            return self.inaccessible(from, &self.describe(id));
        }
        let is_fixed =
            method.flags.has(Flags::PRIVATE | Flags::FINAL) && !self.class(class).is_interface();
        let has_no_subtypes = self.class(class).is_final() && self.class(class).component.is_none();
        Ok(match invoke {
            Invoke::Static => Callee::Direct(id),
            Invoke::Special if &*method.name == "<init>" => Callee::Direct(id),
            Invoke::Special => {
                Callee::Direct(self.select_special(self.special_start(from, class)?, id)?)
            }
            _ if is_fixed => Callee::Direct(id),
            _ if has_no_subtypes || clones_array => Callee::Direct(self.select(class, id)?),
            _ => Callee::Virtual(id),
        })
    }

    /// Whether the receiver of this member must be of the class `from` (JVMS 4.10.1.8).
    pub fn needs_protected_check(&self, from: ClassId, reference: &MemberRef) -> bool {
        let superclass = |&class: &ClassId| self.class(class).superclass;
        let mut superclasses = std::iter::successors(superclass(&from), superclass);
        let Some(class) = superclasses.find(|&class| *self.class(class).name == *reference.class)
        else {
            return false;
        };
        let MemberRef { name, descriptor, .. } = reference;
        let found = if descriptor.starts_with('(') {
            let method = self.resolve_method_seeing(class, name, descriptor, false);
            method.map(|id| (self.method(id).class, self.method(id).flags))
        } else {
            let field = self.resolve_field_seeing(class, name, descriptor, false);
            field.map(|id| (self.field(id).class, self.field(id).flags))
        };
        found.is_ok_and(|(owner, flags)| {
            flags.has(Flags::PROTECTED)
                && !flags.has(Flags::STATIC)
                && !self.in_same_package(owner, from)
        })
    }

    fn check_reference_kind(
        &self,
        class: ClassId,
        reference: &MemberRef,
        invoke: Invoke,
    ) -> Linked<()> {
        let fits_instruction = match invoke {
            Invoke::Virtual => !reference.is_interface,
            Invoke::Interface => reference.is_interface,
            Invoke::Static | Invoke::Special => true,
        } && (invoke == Invoke::Special || &*reference.name != "<init>");
        if fits_instruction && reference.is_interface == self.class(class).is_interface() {
            return Ok(());
        }
        let method = self.describe_member(class, &reference.name, &reference.descriptor);
        open(format!("{method} is called with the wrong kind of instruction or reference"))
    }

    /// Where the lookup of an `invokespecial` on `class` starts.
    fn special_start(&self, from: ClassId, class: ClassId) -> Linked<ClassId> {
        let caller = self.class(from);
        if !self.is_program(from) || class == from || caller.interfaces.contains(&class) {
            return Ok(class);
        }
        match caller.superclass {
            Some(superclass)
                if !self.class(class).is_interface() && self.is_subtype(from, class) =>
            {
                Ok(superclass)
            }
            _ => self.inaccessible(from, &format!("{} as a supertype", self.describe_class(class))),
        }
    }

    /// Whether `from` may use a member of `owner` through a reference to `named`.
    fn may_access(&self, from: ClassId, named: ClassId, owner: ClassId, flags: Flags) -> bool {
        if flags.has(Flags::PUBLIC) || from == owner || !self.is_program(from) {
            return true;
        }
        if flags.has(Flags::PRIVATE) {
            return self.nest_host(from) == self.nest_host(owner);
        }
        self.in_same_package(from, owner)
            || (flags.has(Flags::PROTECTED)
                && self.is_subtype(from, owner)
                && (flags.has(Flags::STATIC)
                    || self.is_subtype(named, from)
                    || self.is_subtype(from, named)))
    }

    /// A class whose claim its host does not confirm is its own host.
    fn nest_host(&self, id: ClassId) -> ClassId {
        let class = self.class(id);
        *super::remembered(&class.links.nest_host, || {
            let claimed =
                class.file.as_ref().and_then(|file| self.find_class(file.nest_host.as_ref()?).ok());
            let confirms = |&host: &ClassId| {
                let mut members = self.class(host).file.iter().flat_map(|file| &file.nest_members);
                self.in_same_package(host, id) && members.any(|member| **member == *class.name)
            };
            claimed.filter(confirms).unwrap_or(id)
        })
    }

    /// Whether both are program classes of one run-time package.
    pub(super) fn in_same_package(&self, a: ClassId, b: ClassId) -> bool {
        self.is_program(a)
            && self.is_program(b)
            && package(&self.class(a).name) == package(&self.class(b).name)
    }

    fn is_program(&self, class: ClassId) -> bool {
        self.class(class).origin == Origin::Program
    }

    fn inaccessible<T>(&self, from: ClassId, what: &str) -> Linked<T> {
        open(format!("{} may not access {what}", self.describe_class(from)))
    }
}

fn wrong_staticness<T>(member: &str, is_static: bool) -> Linked<T> {
    let (is, used) = if is_static { ("static", "an instance") } else { ("not static", "a static") };
    open(format!("{member} is {is}, but is used as {used} member"))
}
