//! Which method a call runs: overriding (JVMS 5.4.5), selection (5.4.6) and `invokespecial` (6.5).

use super::entities::Role;
use super::jdks::OneJdk;
use super::resolution::Wanted;
use super::{Linked, Linker, Origin, open};
use crate::ground::classes::Flags;
use crate::ground::ir::{ClassId, MethodId};

/// HotSpot ignores overriding through a method in between for older class files.
const TRANSITIVE_OVERRIDE_VERSION: u16 = 51;

impl Linker {
    /// The method that a virtual or interface call of `resolved` runs on an instance of `receiver`.
    pub fn select(&self, receiver: ClassId, resolved: MethodId) -> Linked<MethodId> {
        if let Some(known) = self.selections.lock().get(&(receiver, resolved)) {
            return known.clone();
        }
        let method = self.method(resolved);
        let selected = if !self.is_subtype(receiver, method.class) {
            if let Some(own) = self.method_of_failure(receiver, resolved) {
                return Ok(own);
            }
            let (receiver, owner) =
                (self.describe_class(receiver), self.describe_class(method.class));
            open(format!("{receiver} is not a {owner}, but receives {}", self.describe(resolved)))
        } else if method.flags.has(Flags::PRIVATE) {
            Ok(resolved)
        } else {
            self.on_each_jdk(receiver, resolved, |wanted| {
                self.select_on(receiver, resolved, wanted)
            })
        };
        self.selections.lock().insert((receiver, resolved), selected.clone());
        selected
    }

    /// The method that `invokespecial` runs when its lookup starts at `start`.
    pub fn select_special(&self, start: ClassId, resolved: MethodId) -> Linked<MethodId> {
        self.on_each_jdk(start, resolved, |wanted| match self.look_up_method(start, wanted) {
            Some(found)
                if found != resolved
                    && self.method(found).flags.has(Flags::STATIC | Flags::PRIVATE) =>
            {
                self.unselectable(start, resolved, "hides")
            }
            Some(found) if self.method(found).class == start || !self.is_in_interface(found) => {
                Ok(found)
            }
            _ => self.select_default(start, resolved, wanted),
        })
    }

    fn on_each_jdk(
        &self,
        class: ClassId,
        resolved: MethodId,
        look_up: impl Fn(Wanted) -> Linked<MethodId>,
    ) -> Linked<MethodId> {
        let method = self.method(resolved);
        let (name, descriptor) = (&*method.name, &*method.descriptor);
        let sees_model = method.role == Role::ModelOnly || self.class(method.class).links.is_hidden;
        let ask = |jdk: &OneJdk| {
            let wanted = Wanted { name, descriptor, sees_model, jdk };
            look_up(wanted).map(|real| self.stand_in(class, real, wanted).unwrap_or(real))
        };
        self.agree(self.class(class).links.jdks.answers(ask))
    }

    fn select_on(&self, receiver: ClassId, resolved: MethodId, wanted: Wanted) -> Linked<MethodId> {
        let Some(selected) = self.last_override(receiver, resolved, wanted)? else {
            return self.select_default(receiver, resolved, wanted);
        };
        let method = self.method(selected);
        if self.is_in_interface(resolved) && !method.flags.has(Flags::PUBLIC) && !wanted.sees_model
        {
            return self.unselectable(receiver, resolved, "has no public implementation of");
        }
        Ok(selected)
    }

    /// The nearest method in the receiver's superclasses that is `resolved` or overrides it.
    fn last_override(
        &self,
        receiver: ClassId,
        resolved: MethodId,
        wanted: Wanted,
    ) -> Linked<Option<MethodId>> {
        let target = self.method(resolved);
        let may_override = |&id: &MethodId| {
            let method = self.method(id);
            !method.flags.has(Flags::PRIVATE | Flags::STATIC)
                && (target.role != Role::ModelOnly || method.origin == Origin::Library)
        };
        let classes = self.superclasses(receiver, wanted.jdk);
        let mut candidates =
            classes.filter_map(|class| self.declared(class, wanted)).filter(may_override);
        if target.origin != Origin::Program || target.flags.has(Flags::PUBLIC | Flags::PROTECTED) {
            return Ok(candidates.next());
        }
        // A package-private method is overridden from its package, or through a method that does so.
        let below: Vec<_> = candidates.take_while(|&method| method != resolved).collect();
        let mut chain = vec![resolved];
        for &method in below.iter().rev() {
            let class = self.method(method).class;
            match chain.iter().rposition(|&above| self.is_inherited_by(above, class)) {
                Some(at)
                    if at + 1 < chain.len()
                        && self.version(class) < TRANSITIVE_OVERRIDE_VERSION =>
                {
                    return self.unselectable(class, resolved, "overrides only indirectly");
                }
                Some(_) => chain.push(method),
                None => {}
            }
        }
        Ok(chain.pop())
    }

    /// Whether a method of the same signature in the subclass overrides this one directly.
    pub(super) fn is_inherited_by(&self, method: MethodId, subclass: ClassId) -> bool {
        let method = self.method(method);
        method.flags.has(Flags::PUBLIC | Flags::PROTECTED)
            || (!method.flags.has(Flags::PRIVATE) && self.in_same_package(method.class, subclass))
    }

    /// The final method that this one overrides, for which a JVM refuses its class (JVMS 4.10).
    pub fn overridden_final(&self, id: MethodId) -> Option<MethodId> {
        let method = self.method(id);
        if method.flags.has(Flags::PRIVATE | Flags::STATIC) || &*method.name == "<init>" {
            return None;
        }
        let superclass = |&class: &ClassId| self.class(class).superclass;
        let superclasses = std::iter::successors(superclass(&method.class), superclass);
        let mut namesakes = superclasses
            .filter_map(|class| self.own_method(class, &method.name, &method.descriptor));
        namesakes.find(|&other| {
            let above = self.method(other);
            above.role == Role::Declared(self.covered)
                && above.flags.has(Flags::FINAL)
                && !above.is_static
                && self.is_inherited_by(other, method.class)
        })
    }

    fn select_default(
        &self,
        class: ClassId,
        resolved: MethodId,
        wanted: Wanted,
    ) -> Linked<MethodId> {
        let candidates = self.maximally_specific(class, wanted);
        match (self.only_concrete(&candidates), &*candidates) {
            (Some(method), _) => Ok(method),
            // A model line or a stand-in may give an abstract library method a body.
            (None, &[method]) if self.method(method).origin == Origin::Library => Ok(method),
            _ if candidates.iter().all(|&method| self.is_abstract(method)) => {
                self.unselectable(class, resolved, "does not implement")
            }
            _ => self.unselectable(class, resolved, "inherits conflicting defaults for"),
        }
    }

    /// The nearest model that replaces `real` for a JDK class that inherits it.
    fn stand_in(&self, class: ClassId, real: MethodId, wanted: Wanted) -> Option<MethodId> {
        if self.method(real).origin != Origin::Library {
            return None;
        }
        let stand_ins = self.ancestors(class).iter().filter_map(|(ancestor, jdks)| {
            let method = self.own_method(ancestor, wanted.name, wanted.descriptor)?;
            let replaces = self.method(method).role == Role::StandIn
                && self.bytecode(method).is_some()
                && wanted.jdk.is_in(jdks)
                && self.look_up_method(ancestor, wanted) == Some(real);
            replaces.then_some(method)
        });
        let owner = |method| self.method(method).class;
        stand_ins.reduce(|a, b| {
            if self.is_in_interface(a) && self.is_subtype(owner(b), owner(a)) { b } else { a }
        })
    }

    fn is_in_interface(&self, method: MethodId) -> bool {
        self.class(self.method(method).class).is_interface()
    }

    fn version(&self, class: ClassId) -> u16 {
        self.class(class).file.as_ref().map_or(u16::MAX, |file| file.version)
    }

    fn unselectable<T>(&self, class: ClassId, resolved: MethodId, fault: &str) -> Linked<T> {
        open(format!("{} {fault} {}", self.describe_class(class), self.describe(resolved)))
    }
}
