//! Field and method resolution (JVMS 5.4.3), on each covered JDK.

use rustc_hash::FxHashSet;

use super::entities::Role;
use super::jdks::OneJdk;
use super::{Linked, Linker, Origin, open};
use crate::ground::classes::Flags;
use crate::ground::ir::{ClassId, FieldId, MethodId};

/// A member to look for, on one JDK.
#[derive(Clone, Copy)]
pub(super) struct Wanted<'a> {
    pub name: &'a str,
    pub descriptor: &'a str,
    /// Whether members that only the model has are found.
    pub sees_model: bool,
    pub jdk: &'a OneJdk,
}

impl Wanted<'_> {
    fn sees(&self, role: Role) -> bool {
        match role {
            Role::Declared(jdks) => self.jdk.is_in(jdks),
            Role::ModelOnly => self.sees_model,
            Role::StandIn => false,
        }
    }
}

impl Linker {
    /// As the library sees it: without an access check, and with the fields only the model has.
    pub fn resolve_field(&self, class: ClassId, name: &str, descriptor: &str) -> Linked<FieldId> {
        self.resolve_field_seeing(class, name, descriptor, true)
    }

    /// As the library sees it: without an access check, and with the methods only the model has.
    pub fn resolve_method(&self, class: ClassId, name: &str, descriptor: &str) -> Linked<MethodId> {
        self.resolve_method_seeing(class, name, descriptor, true)
    }

    pub(super) fn resolve_field_seeing(
        &self,
        class: ClassId,
        name: &str,
        descriptor: &str,
        sees_model: bool,
    ) -> Linked<FieldId> {
        let answers = self.covered.answers(|jdk| {
            let wanted = Wanted { name, descriptor, sees_model, jdk };
            self.look_up_field(class, wanted, &mut FxHashSet::default())
        });
        let mut found = answers.flatten();
        let Some(field) = found.next() else {
            return self.absent("field", class, name, descriptor);
        };
        if found.any(|other| other != field) {
            return self.varying(class, name, descriptor);
        }
        field
    }

    /// JVMS 5.4.3.2: depth first, with a class's interfaces before its superclass.
    fn look_up_field(
        &self,
        class: ClassId,
        wanted: Wanted,
        seen: &mut FxHashSet<ClassId>,
    ) -> Option<Linked<FieldId>> {
        let Wanted { name, descriptor, jdk, .. } = wanted;
        let own = self.own_field(class, name, descriptor);
        if let Some(field) = own.filter(|&field| wanted.sees(self.field(field).role)) {
            return Some(Ok(field));
        }
        if let Some(field) = self.declared_static(class, name, descriptor) {
            return Some(Ok(field));
        }
        // `String` has no model in Java, so its one public field lives elsewhere.
        if (&*self.class(class).name, name) == ("java/lang/String", "CASE_INSENSITIVE_ORDER") {
            let home = self.find_class("java/lang/CaselessOrder").ok()?;
            return self.own_field(home, name, descriptor).map(Ok);
        }
        let mut unmodelled = self.members(class).unmodelled_fields.iter();
        if unmodelled.any(|field| (field.0, field.1) == (name, descriptor) && jdk.is_in(field.2)) {
            let field = self.describe_member(class, name, descriptor);
            return Some(open(format!("field {field} is not modelled")));
        }
        let supertypes = || self.class(class).links.supertypes.iter();
        let is_interface = |&&(id, _): &&(ClassId, _)| self.class(id).is_interface();
        let mut ordered = supertypes()
            .filter(is_interface)
            .chain(supertypes().filter(|next| !is_interface(next)));
        ordered.find_map(|&(supertype, jdks)| {
            (jdk.is_in(jdks) && seen.insert(supertype))
                .then(|| self.look_up_field(supertype, wanted, seen))?
        })
    }

    pub fn resolve_method_seeing(
        &self,
        class: ClassId,
        name: &str,
        descriptor: &str,
        sees_model: bool,
    ) -> Linked<MethodId> {
        let answers = self.covered.answers(|jdk| {
            match self.look_up_method(class, Wanted { name, descriptor, sees_model, jdk }) {
                Some(method) => Ok(method),
                None => self.absent("method", class, name, descriptor),
            }
        });
        self.agree(answers)
    }

    /// JVMS 5.4.3.3 and 5.4.3.4.
    pub(super) fn look_up_method(&self, class: ClassId, wanted: Wanted) -> Option<MethodId> {
        if wanted.name == "<init>" {
            return self.declared(class, wanted);
        }
        let from_interface = self.class(class).is_interface();
        let in_classes = self.superclasses(class, wanted.jdk).find_map(|owner| {
            let method = self.declared(owner, wanted)?;
            let flags = self.method(method).flags;
            let is_public_instance = flags.has(Flags::PUBLIC) && !flags.has(Flags::STATIC);
            (owner == class || !from_interface || is_public_instance).then_some(method)
        });
        in_classes.or_else(|| {
            let candidates = self.maximally_specific(class, wanted);
            self.only_concrete(&candidates).or(candidates.first().copied())
        })
    }

    pub(super) fn declared(&self, class: ClassId, wanted: Wanted) -> Option<MethodId> {
        let method = self.own_method(class, wanted.name, wanted.descriptor)?;
        wanted.sees(self.method(method).role).then_some(method)
    }

    /// The maximally-specific superinterface methods (JVMS 5.4.3.3).
    pub(super) fn maximally_specific(&self, class: ClassId, wanted: Wanted) -> Vec<MethodId> {
        let interfaces =
            self.ancestors(class).iter().filter(|&(id, _)| self.class(id).is_interface());
        let candidates: Vec<MethodId> = interfaces
            .filter_map(|(interface, jdks)| {
                self.declared(interface, wanted).filter(|_| wanted.jdk.is_in(jdks))
            })
            .filter(|&method| !self.method(method).flags.has(Flags::PRIVATE | Flags::STATIC))
            .collect();
        let is_overridden = |method: MethodId| {
            candidates.iter().any(|&other| {
                other != method
                    && wanted.jdk.is_in(
                        self.subtype_jdks(self.method(other).class, self.method(method).class),
                    )
            })
        };
        candidates.iter().copied().filter(|&method| !is_overridden(method)).collect()
    }

    pub(super) fn only_concrete(&self, methods: &[MethodId]) -> Option<MethodId> {
        let mut concrete = methods.iter().filter(|&&method| !self.is_abstract(method));
        concrete.next().copied().filter(|_| concrete.next().is_none())
    }

    pub fn is_abstract(&self, method: MethodId) -> bool {
        self.method(method).flags.has(Flags::ABSTRACT)
    }

    /// One answer from those of several JDKs. Where they find different library methods, the most
    /// specific one stands for all: its model covers every JDK.
    pub(super) fn agree(
        &self,
        answers: impl Iterator<Item = Linked<MethodId>>,
    ) -> Linked<MethodId> {
        let mut agreed: Option<Linked<MethodId>> = None;
        for answer in answers {
            agreed = Some(match (agreed, answer) {
                (Some(Ok(a)), Ok(b)) if a != b => Ok(self.more_specific(a, b)?),
                (None, answer) | (Some(Err(_)), answer @ Ok(_)) => answer,
                (Some(earlier), _) => earlier,
            });
        }
        agreed.expect("some JDK is covered")
    }

    fn more_specific(&self, a: MethodId, b: MethodId) -> Linked<MethodId> {
        let (first, second) = (self.method(a), self.method(b));
        let precedes = |a: ClassId, b: ClassId| {
            let (a_is_interface, b_is_interface) =
                (self.class(a).is_interface(), self.class(b).is_interface());
            self.is_subtype(a, b) || (!a_is_interface && b_is_interface && !self.is_subtype(b, a))
        };
        let both_library = first.origin == Origin::Library && second.origin == Origin::Library;
        let both_abstract = self.is_abstract(a) && self.is_abstract(b);
        if both_library && precedes(second.class, first.class) {
            Ok(b)
        } else if (both_library && precedes(first.class, second.class)) || both_abstract {
            Ok(a)
        } else {
            self.varying(first.class, &first.name, &first.descriptor)
        }
    }

    fn varying<T>(&self, class: ClassId, name: &str, descriptor: &str) -> Linked<T> {
        let member = self.describe_member(class, name, descriptor);
        open(format!(
            "whether {member} is the member used depends on the JDK; choose one with --jdk"
        ))
    }

    fn absent<T>(&self, what: &str, class: ClassId, name: &str, descriptor: &str) -> Linked<T> {
        let cause = match self.class(class).origin {
            Origin::Program => "does not exist",
            _ => "is not modelled",
        };
        open(format!("{what} {} {cause}", self.describe_member(class, name, descriptor)))
    }
}
