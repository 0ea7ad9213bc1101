//! Subtyping, and the order in which classes are initialized.

use rustc_hash::{FxHashMap, FxHashSet};

use super::jdks::{Jdks, OneJdk};
use super::{Linked, Linker, OBJECT, Origin, Type};
use crate::ground::classes::{Flags, descriptor};
use crate::ground::ir::ClassId;

/// A type and all its supertypes, each with the JDKs on which it is one.
#[derive(Debug, Default)]
pub(super) struct Ancestors {
    /// The type itself, its superclasses from the nearest, then its interfaces.
    order: Vec<ClassId>,
    jdks: FxHashMap<ClassId, Jdks>,
}

impl Ancestors {
    pub fn iter(&self) -> impl Iterator<Item = (ClassId, Jdks)> {
        self.order.iter().map(|id| (*id, self.jdks[id]))
    }

    fn add(&mut self, class: ClassId, jdks: Jdks) {
        if !jdks.is_empty() {
            let known = self.jdks.entry(class).or_insert_with(|| {
                self.order.push(class);
                jdks
            });
            *known = *known | jdks;
        }
    }
}

impl Linker {
    /// By the rules of `checkcast`, on some covered JDK.
    pub fn is_subtype(&self, a: ClassId, b: ClassId) -> bool {
        a == b || !self.subtype_jdks(a, b).is_empty()
    }

    /// Whether `a` is a subtype of `b` on only some of the covered JDKs that have both, or for only
    /// some of the classes that `a` stands in for.
    pub fn subtype_varies(&self, a: ClassId, b: ClassId) -> bool {
        self.subtyping(a, b) == Holds::Sometimes
    }

    pub(super) fn subtype_jdks(&self, a: ClassId, b: ClassId) -> Jdks {
        let b = self.class(b).links.alias_of.unwrap_or(b);
        match (self.class(a).component, self.class(b).component) {
            (Some(Type::Class(a)), Some(Type::Class(b))) => self.subtype_jdks(a, b),
            _ => self.ancestors(a).jdks.get(&b).copied().unwrap_or_default(),
        }
    }

    /// The type itself, its superclasses from the nearest, then its interfaces, on any covered JDK.
    pub fn lineage(&self, id: ClassId) -> &[ClassId] {
        &self.ancestors(id).order
    }

    pub(super) fn ancestors(&self, id: ClassId) -> &Ancestors {
        let links = &self.class(id).links;
        links.ancestors.get_or_init(|| {
            let mut ancestors = Ancestors::default();
            ancestors.add(id, self.covered);
            for &(supertype, direct) in &links.supertypes {
                for (ancestor, jdks) in self.ancestors(supertype).iter() {
                    ancestors.add(ancestor, jdks & direct);
                }
            }
            ancestors.order[1..].sort_by_key(|&ancestor| self.class(ancestor).is_interface());
            ancestors
        })
    }

    /// The class itself and its superclasses on one JDK, from the nearest.
    pub(super) fn superclasses(
        &self,
        class: ClassId,
        jdk: &OneJdk,
    ) -> impl Iterator<Item = ClassId> {
        std::iter::successors(Some(class), move |&class| {
            let supertypes = self.class(class).links.supertypes.iter();
            let mut classes = supertypes.take_while(|&&(id, _)| !self.class(id).is_interface());
            classes.find(|&&(_, jdks)| jdk.is_in(jdks)).map(|&(id, _)| id)
        })
    }

    /// Whether the bytecode verifier lets a value of one named type flow to another (JVMS 4.10.1.2).
    /// It loads only what a JVM loads for this.
    pub fn is_assignable(&self, from: &str, to: &str) -> Linked<bool> {
        if from == to || to == OBJECT {
            return Ok(true);
        }
        match (from.strip_prefix('['), to.strip_prefix('[')) {
            (Some(from), Some(to)) => {
                match (descriptor::class_name(from), descriptor::class_name(to)) {
                    (Some(from), Some(to)) => self.is_assignable(from, to),
                    _ => Ok(false),
                }
            }
            (Some(_), None) => Ok(matches!(to, "java/lang/Cloneable" | "java/io/Serializable")),
            (None, Some(_)) => Ok(false),
            (None, None) => {
                let to = self.find_program_class(to)?;
                Ok(self.class(to).is_interface()
                    || self.is_subtype(self.find_program_class(from)?, to))
            }
        }
    }

    /// JVMS 5.5 step 7: the superclass, then the superinterfaces that declare an instance method with
    /// a body. The JDK's interfaces are left out, since initializing them has no visible effect.
    pub fn initialized_before(&self, id: ClassId) -> &[ClassId] {
        let class = self.class(id);
        super::remembered::<Vec<_>>(&class.links.initialized_before, || {
            if class.is_interface() {
                return Vec::new();
            }
            let mut order = Vec::from_iter(class.superclass);
            self.add_initialized_interfaces(id, &mut FxHashSet::default(), &mut order);
            order
        })
    }

    fn add_initialized_interfaces(
        &self,
        of: ClassId,
        seen: &mut FxHashSet<ClassId>,
        order: &mut Vec<ClassId>,
    ) {
        for &id in &self.class(of).interfaces {
            let interface = self.class(id);
            if interface.origin == Origin::Program && seen.insert(id) {
                self.add_initialized_interfaces(id, seen, order);
                let mut methods = interface.file.iter().flat_map(|file| &file.methods);
                if methods.any(|method| !method.flags.has(Flags::ABSTRACT | Flags::STATIC)) {
                    order.push(id);
                }
            }
        }
    }
}

/// Whether something holds on all covered JDKs and for all objects in question, on some, or on none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holds {
    Never,
    Sometimes,
    Always,
}

impl Holds {
    pub fn may_hold(self) -> bool {
        self != Self::Never
    }

    pub fn may_fail(self) -> bool {
        self != Self::Always
    }

    /// What is known if either answer may apply.
    pub fn join(self, other: Self) -> Self {
        if self == other { self } else { Self::Sometimes }
    }
}

impl Linker {
    /// Whether an instance of exactly `a` passes a cast to `b`.
    pub fn subtyping(&self, a: ClassId, b: ClassId) -> Holds {
        if self.class(a).links.is_stand_in && self.real_subtype_may_differ(a, b) {
            return Holds::Sometimes;
        }
        let holds = self.subtype_jdks(a, b);
        if holds.is_empty() && a != b {
            return Holds::Never;
        }
        let having = |class| self.class(self.element_class(class)).links.jdks;
        let is_everywhere = holds.is_empty() || (having(a) & having(b)).without(holds).is_empty();
        if is_everywhere { Holds::Always } else { Holds::Sometimes }
    }
}
