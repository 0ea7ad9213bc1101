//! The classes of the class path, and which methods have a contract. All proofs share one `World`.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use itertools::Itertools;

use super::api::{CLASS_INVARIANT, VERIFY};
use super::claims::Claims;
use super::clauses::{Contract, Refusal};
use super::jdk_use::JdkUse;
use super::memos::Memos;
use super::paths::{Path, Root};
use crate::ground::classes::{Flags, Name, descriptor};
use crate::ground::ir::graph::instructions;
use crate::ground::ir::{Callee, Check, ClassId, MethodId, Op};
use crate::ground::verdicts::Place;
use crate::linking::{BodySource, OBJECT, Origin};
use crate::program::Program;
use crate::questions::method_key;

/// The order of ids of the JDK's and of synthetic members depends on what has run, so nothing that
/// a harness numbers may follow it. The class path's own members are declared first, by name.
pub struct World<'p> {
    /// It has no entry, and nothing has used it before.
    pub p: &'p Program,
    /// Every class that loads, by name.
    pub classes: Vec<ClassId>,
    /// Each `classInvariant()`.
    pub invariants: BTreeSet<MethodId>,
    pub jdk_use: JdkUse,
    pub memos: Memos,
    pub claims: RefCell<Claims>,
}

pub fn has_mark(annotations: &[Name]) -> bool {
    annotations.iter().any(|name| &**name == VERIFY)
}

impl<'p> World<'p> {
    pub fn new(p: &'p Program) -> Self {
        let names = p.class_names();
        let classes = names.iter().filter_map(|name| p.find_program_class(name).ok());
        let classes = classes.filter(|&id| p.class(id).origin == Origin::Program).collect_vec();
        let methods = classes.iter().flat_map(|&class| p.declared_methods(class));
        let states_invariant = |&id: &MethodId| {
            let method = p.method(id);
            (&*method.name, &*method.descriptor) == (CLASS_INVARIANT, "()V")
                && !method.is_static
                && p.bytecode(id).is_some()
        };
        Self {
            p,
            invariants: methods.filter(states_invariant).collect(),
            classes,
            jdk_use: JdkUse::default(),
            memos: Memos::default(),
            claims: RefCell::default(),
        }
    }

    /// Every method that has code.
    pub fn methods(&self) -> impl Iterator<Item = MethodId> {
        let methods = self.classes.iter().flat_map(|&class| self.p.declared_methods(class));
        methods.filter(|&method| self.p.bytecode(method).is_some())
    }

    /// The method with this `method_key`, if it has code.
    pub fn method_named(&self, key: &str) -> Option<MethodId> {
        let all = || self.methods().map(|it| (method_key(self.p, it), it)).collect();
        self.memos.by_key.get_or_init(all).get(key).copied()
    }

    pub fn is_own(&self, class: ClassId) -> bool {
        self.p.class(class).origin == Origin::Program
    }

    pub fn is_constructor(&self, method: MethodId) -> bool {
        &*self.p.method(method).name == "<init>"
    }

    pub fn is_private(&self, method: MethodId) -> bool {
        self.p.method(method).flags.has(Flags::PRIVATE) && !self.is_constructor(method)
    }

    pub fn is_enum(&self, class: ClassId) -> bool {
        self.is_own(class) && self.p.is_subtype(class, self.p.jdk_class("java/lang/Enum"))
    }

    pub fn are_related(&self, a: ClassId, b: ClassId) -> bool {
        self.p.is_subtype(a, b) || self.p.is_subtype(b, a)
    }

    /// The class of a field descriptor, if it names one that loads.
    pub fn class_of(&self, field_type: &str) -> Option<ClassId> {
        self.p.find_class(descriptor::class_name(field_type)?).ok()
    }

    /// The descriptor of each parameter, the receiver's first. A bridge has those that it casts to.
    pub fn parameter_types(&self, id: MethodId) -> Vec<String> {
        let method = self.p.method(id);
        let receiver = descriptor::of_class(&self.p.class(method.class).name);
        let declared = descriptor::parameters(&method.descriptor).map(str::to_owned);
        let mut types =
            (!method.is_static).then_some(receiver).into_iter().chain(declared).collect_vec();
        for (index, class) in self.bridge_casts(id) {
            types[index] = descriptor::of_class(&self.p.class(class).name);
        }
        types
    }

    /// The declared class of what a path of the method leads to, if it loads.
    pub fn class_at(&self, method: MethodId, path: &Path) -> Option<ClassId> {
        match (path.fields.last(), path.root) {
            (Some(&it), _) | (_, Root::Static(it)) => self.class_of(&self.p.field(it).descriptor),
            (None, Root::Parameter(index)) => self.class_of(&self.parameter_types(method)[index]),
        }
    }

    /// The parameters that a bridge casts. Its proof takes that for granted, and its callers run it.
    pub fn bridge_casts(&self, id: MethodId) -> Vec<(usize, ClassId)> {
        let method = self.p.method(id);
        if method.origin != Origin::Program || !method.flags.has(Flags::BRIDGE) {
            return Vec::new();
        }
        let body = self.p.body(id);
        let casts = instructions(body).filter_map(|instruction| {
            let Op::Check(Check::Cast(value, class)) = instruction.op else { return None };
            Some((body.blocks[0].params.iter().position(|&it| it == value)?, class))
        });
        casts.collect()
    }

    pub fn parameter_names(&self, id: MethodId) -> Vec<String> {
        let method = self.p.method(id);
        let code = self.p.bytecode(id).and_then(|(_, info)| info.code.as_ref());
        let locals = code.map_or(&[][..], |code| &code.locals);
        let mut slot = 0;
        let name = |(index, &kind)| {
            let local = locals.iter().find(|it| (it.slot, it.offsets.start) == (slot, 0));
            slot += crate::program::bytecode::words(kind) as u16;
            match local {
                _ if index == 0 && !method.is_static => "this".to_owned(),
                Some(local) => local.name.to_string(),
                None => format!("arg{}", index - usize::from(!method.is_static)),
            }
        };
        method.parameters.iter().enumerate().map(name).collect()
    }

    pub fn subtypes(&self, class: ClassId) -> impl Iterator<Item = ClassId> {
        let (p, object) = (self.p, self.p.jdk_class(OBJECT));
        let index = self.memos.subtypes.get_or_init(|| {
            let pairs = self.classes.iter().flat_map(|&below| {
                let above = p.lineage(below).iter().copied().chain([object]).unique();
                above.filter(move |&it| p.is_subtype(below, it)).map(move |it| (it, below))
            });
            pairs.into_group_map().into_iter().collect()
        });
        index.get(&class).into_iter().flatten().copied()
    }

    pub fn concrete_subtypes(&self, class: ClassId) -> Vec<ClassId> {
        self.subtypes(class).filter(|&other| !self.p.class(other).is_abstract()).collect()
    }

    /// Whether an instance may be of a class that the class path does not have, such as a lambda's.
    pub fn has_unknown_subclass(&self, class: ClassId) -> bool {
        let p = self.p;
        let is_functional = |interface: ClassId| {
            let own = p.declared_methods(interface).into_iter().map(|method| p.method(method));
            let needed = own.filter(|method| {
                method.flags.has(Flags::ABSTRACT)
                    && !["equals", "hashCode", "toString"].contains(&&*method.name)
            });
            let is_sealed = p.class(interface).file.as_ref().map(|it| &it.permitted_subclasses);
            p.class(interface).is_interface()
                && !matches!(is_sealed, Some(Some(_)))
                && needed.map(|method| &method.name).unique().count() <= 1
        };
        self.memos.has_unknown_subclass.get(class, || {
            !self.is_own(class)
                || p.class(class).is_interface()
                    && (self.subtypes(class).any(is_functional)
                        || self.concrete_subtypes(class).is_empty()
                        || self.makes_proxies())
        })
    }

    pub fn may_call_unknown_class(&self, callee: Callee) -> bool {
        let Callee::Virtual(id) = callee else { return false };
        let owner = self.p.method(id).class;
        self.has_unknown_subclass(owner) && !self.p.class(owner).is_final()
    }

    /// The methods of the class path that a call may run.
    pub fn targets(&self, callee: Callee) -> Vec<MethodId> {
        let (Callee::Direct(id) | Callee::Virtual(id)) = callee;
        if matches!(callee, Callee::Direct(_)) {
            return vec![id];
        }
        let receivers = self.concrete_subtypes(self.p.method(id).class);
        let selected = receivers.into_iter().filter_map(|class| self.p.select(class, id).ok());
        let is_sole = self.p.class(self.p.method(id).class).is_final();
        let own = (self.p.bytecode(id).is_some() || is_sole).then_some(id);
        selected.chain(own).unique().collect()
    }

    fn is_marked(&self, id: MethodId) -> bool {
        let method = self.p.method(id);
        let Some(file) = self.p.class(method.class).file.as_ref() else { return false };
        let is_generated = method.flags.has(Flags::SYNTHETIC)
            || self.is_enum(method.class)
                && ["<init>", "values", "valueOf"].contains(&&*method.name);
        matches!(method.source, BodySource::File(_, at) if has_mark(&file.methods[at].annotations))
            || has_mark(&file.annotations) && !is_generated
    }

    /// The marked methods that this one overrides, and those that override them, the nearest first.
    pub fn overridden(&self, id: MethodId) -> Vec<MethodId> {
        self.memos.overridden.get(id, || self.find_overridden(id))
    }

    fn find_overridden(&self, id: MethodId) -> Vec<MethodId> {
        let (p, method) = (self.p, self.p.method(id));
        let marked_names = self.memos.marked_names.get_or_init(|| {
            let methods = self.classes.iter().flat_map(|&class| p.declared_methods(class));
            methods.filter(|&it| self.is_marked(it)).map(|it| p.method(it).name.clone()).collect()
        });
        let is_virtual = !method.is_static && !self.is_private(id) && !self.is_constructor(id);
        if !is_virtual || !marked_names.contains(&method.name) {
            return Vec::new();
        }
        // An inherited method may implement an interface for a subclass.
        let heirs = self.subtypes(method.class).collect_vec();
        let supertypes = heirs.iter().flat_map(|&heir| p.lineage(heir)).copied();
        let supertypes = supertypes.sorted().dedup().filter(|&class| {
            class != method.class
                && self.is_own(class)
                && (p.is_subtype(method.class, class)
                    || p.class(class).is_interface() && !p.is_subtype(class, method.class))
        });
        let namesakes =
            supertypes.filter_map(|it| p.own_method(it, &method.name, &method.descriptor));
        let namesakes = namesakes.filter(|&other| {
            !p.method(other).is_static && heirs.iter().any(|&heir| p.select(heir, other) == Ok(id))
        });
        let namesakes = namesakes.collect_vec();
        let class_of = |method| p.method(method).class;
        let is_below = |a, b| p.is_subtype(class_of(a), class_of(b));
        let above = |a| namesakes.iter().copied().filter(move |&b| is_below(a, b));
        let bound = namesakes.iter().copied().filter(|&it| above(it).any(|b| self.is_marked(b)));
        bound.sorted_by_key(|&it| std::cmp::Reverse(above(it).count())).collect()
    }

    /// Whether the method is verified to restore class invariants, unless it has no side effect.
    pub fn keeps_invariants(&self, id: MethodId) -> bool {
        let method = self.p.method(id);
        let is_member = !method.flags.has(Flags::SYNTHETIC)
            && !self.is_enum(method.class)
            && !self.invariants_of(method.class).is_empty();
        self.may_have_contract(id) && !self.is_private(id) && (is_member || self.is_bound(id))
    }

    fn may_have_contract(&self, id: MethodId) -> bool {
        let method = self.p.method(id);
        method.origin == Origin::Program
            && self.p.bytecode(id).is_some()
            && &*method.name != "<clinit>"
            && !self.invariants.contains(&id)
    }

    fn is_bound(&self, id: MethodId) -> bool {
        self.is_marked(id) || !self.overridden(id).is_empty()
    }

    /// Marked methods, their overrides, and the methods of a class with an invariant that write.
    pub fn is_verified(&self, id: MethodId) -> bool {
        self.memos.is_verified.get(id, || {
            self.may_have_contract(id)
                && (self.is_bound(id)
                    || self.keeps_invariants(id)
                        && (self.is_constructor(id)
                            || !self.changed_by(id).is_empty()
                            || self.seems_to_write(id)))
        })
    }

    pub fn contract(&self, id: MethodId) -> Result<Rc<Contract>, Refusal> {
        self.memos.contracts.get(id, || Contract::read(self, id).map(Rc::new))
    }

    /// The contracts that a caller meets: one without preconditions inherits them.
    pub fn chain(&self, id: MethodId) -> Result<Vec<Rc<Contract>>, Refusal> {
        let own = self.contract(id)?;
        let mut chain = match self.nearest_overridden(id) {
            Some(nearest) if !own.has_preconditions => self.chain(nearest)?,
            _ => Vec::new(),
        };
        chain.push(own);
        Ok(chain)
    }

    /// The method whose preconditions this one inherits. An abstract one that inherits none itself
    /// accepts every call, and so must its overrides.
    fn nearest_overridden(&self, id: MethodId) -> Option<MethodId> {
        let class_of = |method| self.p.method(method).class;
        let (concrete, abstracts): (Vec<_>, Vec<_>) =
            self.overridden(id).into_iter().partition(|&it| self.p.bytecode(it).is_some());
        let above = |method| {
            concrete.iter().copied().find(|&it| self.p.is_subtype(class_of(method), class_of(it)))
        };
        above(id).filter(|_| abstracts.into_iter().all(|it| above(it).is_some()))
    }

    /// A method whose views are refused has one attempt, which says so.
    pub fn view_count(&self, id: MethodId) -> usize {
        self.views(id).map_or(1, |views| views.len())
    }

    /// The chains of overridden contracts under which a method is verified. An empty one stands for
    /// its own preconditions.
    pub fn views(&self, id: MethodId) -> Result<Vec<Vec<Rc<Contract>>>, Refusal> {
        let mut views = Vec::new();
        let has_preconditions = self.contract(id)?.has_preconditions;
        if has_preconditions || self.nearest_overridden(id).is_none() {
            views.push(Vec::new());
        }
        for other in self.overridden(id) {
            if self.p.bytecode(other).is_some() {
                views.push(self.chain(other)?);
            } else if has_preconditions {
                let text = format!(
                    "an override may not add preconditions, and {} has none",
                    self.p.describe(other)
                );
                return Err(Refusal { place: Place::start_of(id), text });
            }
        }
        Ok(views)
    }
}
