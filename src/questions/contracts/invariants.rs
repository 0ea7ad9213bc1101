//! Which objects' class invariants a method relies on and restores.
//!
//! Every invariant holds whenever a verified method that is not private starts or ends, but for an
//! object whose own method is running. A method that *breaks* an invariant proves it for its
//! *named* objects at each call and at its end, and may change no others. A method that does not
//! break it may assume it of any object.

use itertools::Itertools;

use super::clauses::Refusal;
use super::effects::{Path, Root, Slot, Source, is_older};
use super::world::World;
use crate::ground::classes::descriptor;
use crate::ground::ir::{ClassId, FieldId, MethodId};
use crate::ground::verdicts::Place;

/// In fields. The invariants of each named object are copied to each call.
const LONGEST_NAMED_PATH: usize = 2;

/// An object, and the `classInvariant()` methods that hold of it where it has their class.
#[derive(Clone)]
pub struct Named {
    pub path: Path,
    pub invariants: Vec<MethodId>,
}

/// The state that an invariant depends on.
#[derive(Default)]
pub struct Footprint {
    /// Fields of the object itself.
    pub own: Vec<FieldId>,
    /// What may change in other objects, and the fields that lead to them.
    pub deep: Vec<Slot>,
    pub holders: Vec<FieldId>,
    /// The final fields of other objects.
    pub finals: Vec<FieldId>,
    /// It reads mutable state that no path of fields leads to.
    pub is_unbounded: bool,
}

impl World<'_> {
    /// The invariants of the class's supertypes and subtypes.
    pub fn invariants_of(&self, class: ClassId) -> Vec<MethodId> {
        let is_related = |&id: &MethodId| self.are_related(self.p.method(id).class, class);
        self.invariants.iter().copied().filter(|id| self.is_own(class) && is_related(id)).collect()
    }

    pub fn footprint(&self, invariant: MethodId) -> Footprint {
        let mut footprint = Footprint::default();
        for (object, slot) in &self.effects(invariant).reads {
            let is_mutable = match *slot {
                Slot::Field(field) | Slot::Static(field) => !self.p.field(field).is_final,
                Slot::Elements => true,
            };
            match (object, *slot) {
                (Source::Path(Path { root: Root::Parameter(_), fields }), Slot::Field(field))
                    if fields.is_empty() =>
                {
                    footprint.own.push(field);
                }
                (_, Slot::Field(field)) if !is_mutable => footprint.finals.push(field),
                _ if !is_mutable => {}
                (Source::Path(Path { root: Root::Parameter(_), fields }), _) => {
                    footprint.deep.push(*slot);
                    footprint.holders.extend(fields);
                }
                _ => footprint.is_unbounded = true,
            }
        }
        footprint
    }

    /// The receiver, the parameters, and what the fields that the method reads lead to. A private
    /// method runs while the invariant of its class may be broken.
    pub fn named(&self, method: MethodId) -> Vec<Named> {
        if self.invariants.is_empty() {
            return Vec::new();
        }
        let (p, reach) = (self.p, self.reach(method));
        let own_class = p.method(method).class;
        let types = self.parameter_types(method).into_iter().enumerate();
        let mut paths = types.map(|(at, it)| (Path::of(Root::Parameter(at)), it)).collect_vec();
        let mut named = Vec::new();
        for next in 0.. {
            let Some((path, field_type)) = paths.get(next).cloned() else { break };
            let Some(class) = self.class_of(&field_type).filter(|&it| self.is_own(it)) else {
                continue;
            };
            let is_new = self.is_constructor(method) && next == 0;
            let mut invariants = self.invariants_of(class);
            invariants.retain(|&invariant| {
                let owner = p.method(invariant).class;
                (!is_new || p.is_subtype(class, owner))
                    && !(self.is_private(method) && self.are_related(owner, own_class))
            });
            if path.fields.len() < LONGEST_NAMED_PATH && !is_new {
                let fields = p.instance_fields(class).iter().filter(|it| reach.read.contains(it));
                paths.extend(fields.map(|&it| (path.then(it), p.field(it).descriptor.to_string())));
            }
            if !invariants.is_empty() {
                named.push(Named { path, invariants });
            }
        }
        named
    }

    /// Those of the named objects that exist before the call.
    pub fn relied_on(&self, method: MethodId) -> Vec<Named> {
        let mut named = self.named(method);
        let this = Path::of(Root::Parameter(0));
        named.retain(|object| !self.is_constructor(method) || object.path != this);
        named
    }

    /// The invariants that hold of what the method returns.
    pub fn result_invariants(&self, method: MethodId) -> Vec<MethodId> {
        let result = descriptor::result(&self.p.method(method).descriptor);
        let class = result.and_then(|it| self.class_of(it)).filter(|_| !self.is_private(method));
        class.map(|class| self.invariants_of(class)).unwrap_or_default()
    }

    /// Whether the result has the invariant only because every object is taken to have it. `named`
    /// are the objects for which the call proves it.
    pub fn trusts_result(&self, method: MethodId, invariant: MethodId, named: &[Named]) -> bool {
        let is_proven = self.is_verified(method)
            && self.result_invariants(method).contains(&invariant)
            && self.breaks(method, invariant);
        let is_known = |source: &Source| match source {
            Source::Path(path) => is_named(named, path, invariant),
            Source::Fresh(_) | Source::Text => true,
            Source::Copy | Source::Unknown => false,
        };
        !is_proven && !self.effects(method).returns.iter().all(is_known)
    }

    /// Whether the invariant may be false of some object while the method runs.
    pub fn breaks(&self, method: MethodId, invariant: MethodId) -> bool {
        let effects = self.effects(method);
        self.affects(method, invariant)
            || effects.is_opaque
            || effects.catches_errors
            || self.footprint(invariant).is_unbounded
    }

    /// Whether the method starts without the invariant, or writes what it reads.
    pub fn affects(&self, method: MethodId, invariant: MethodId) -> bool {
        let class_of = |method| self.p.method(method).class;
        let starts_broken = self.is_constructor(method) || self.is_private(method);
        starts_broken && self.are_related(class_of(invariant), class_of(method))
            || !self.changed_owners(method, invariant).is_empty()
    }

    /// The objects whose invariant the method's own writes may falsify.
    pub fn changed_owners(&self, method: MethodId, invariant: MethodId) -> Vec<Source> {
        let (effects, footprint) = (self.effects(method), self.footprint(invariant));
        let is_own = |slot: &Slot| matches!(slot, Slot::Field(it) if footprint.own.contains(it));
        let direct = effects.unchecked.iter().filter(|(_, slot)| is_own(slot));
        let mut owners = direct.map(|(object, _)| object.clone()).collect_vec();
        owners.extend(self.owners_of_changed_parts(method, &footprint));
        owners.retain(|object| self.may_be(method, object, self.p.method(invariant).class));
        owners
    }

    /// The parts are not shared, so only code that reads the owner's field gets at them.
    fn owners_of_changed_parts(&self, method: MethodId, footprint: &Footprint) -> Vec<Source> {
        let effects = self.effects(method);
        let holds = |it: &FieldId| footprint.holders.contains(it) && footprint.own.contains(it);
        let reads = effects.unchecked_reads.iter();
        let opened = reads.filter(|(_, slot)| matches!(slot, Slot::Field(it) if holds(it)));
        let opened = opened.map(|(object, _)| object).collect_vec();
        let is_held = |object| {
            footprint.holders.iter().any(|&it| effects.stored(Slot::Field(it)).contains(object))
        };
        let mut owners = Vec::new();
        for (object, slot) in effects.writes.iter().chain(&effects.fresh_writes) {
            match object {
                _ if opened.is_empty() || !footprint.deep.contains(slot) => {}
                Source::Path(Path { root, fields }) => {
                    let owner = |end| Path { root: *root, fields: fields[..end].to_vec() };
                    owners.extend(fields.iter().positions(holds).map(owner).map(Source::Path));
                }
                Source::Unknown => owners.push(Source::Unknown),
                // The part of an older owner has a path too.
                _ if is_held(object) => {
                    owners.extend(opened.iter().copied().filter(|it| !is_older(it)).cloned());
                }
                _ => {}
            }
        }
        owners
    }

    /// Whether the method may write a part that it was given without its owner.
    pub fn changes_lent_part(&self, method: MethodId, invariant: MethodId) -> bool {
        let footprint = self.footprint(invariant);
        let holds = |it: &FieldId| footprint.holders.contains(it) && footprint.own.contains(it);
        self.effects(method).writes.iter().any(|(object, slot)| {
            footprint.deep.contains(slot)
                && !matches!(object, Source::Path(path) if path.fields.iter().any(holds))
        })
    }

    /// Whether the declared type of an object lets it be an instance of the class.
    fn may_be(&self, method: MethodId, object: &Source, class: ClassId) -> bool {
        let (p, Source::Path(path)) = (self.p, object) else { return true };
        self.class_at(method, path).is_none_or(|declared| {
            self.are_related(declared, class)
                || p.class(declared).is_interface()
                || p.class(class).is_interface()
        })
    }

    /// Refuses a method that changes an object whose invariant it does not prove at its end.
    pub fn check_changes_are_named(&self, method: MethodId) -> Result<(), Refusal> {
        let (p, effects, named) = (self.p, self.effects(method), self.named(method));
        let own_class = p.method(method).class;
        for &invariant in &self.invariants {
            let owner = p.method(invariant).class;
            if self.is_private(method) && self.are_related(owner, own_class) {
                continue;
            }
            let is_checked = |object: &Source| match object {
                Source::Path(path) => {
                    is_named(&named, path, invariant)
                        || self.is_constructor(method) && *path == Path::of(Root::Parameter(0))
                }
                // Unless it is stored, a fresh object lives on only as the result.
                Source::Fresh(class) => {
                    !p.is_subtype(*class, owner)
                        || !effects.stores.values().any(|stored| stored.contains(object))
                            && (!effects.returns.contains(object)
                                || self.result_invariants(method).contains(&invariant))
                }
                _ => false,
            };
            let clones = |&it: &MethodId| self.clone_site(it, owner).is_some();
            let may_clone = || {
                let callbacks = if effects.is_opaque { self.callbacks() } else { &[] };
                self.explore([&[method], callbacks].concat(), true).methods.iter().any(clones)
            };
            if !self.changed_owners(method, invariant).iter().all(is_checked)
                || self.affects(method, invariant) && may_clone()
            {
                let text = format!(
                    "it may break the class invariant of an object of {} that is not the receiver, \
                     a parameter, the result or in one of their fields",
                    p.describe_class(owner)
                );
                return Err(Refusal { place: Place::start_of(method), text });
            }
        }
        Ok(())
    }

    /// Whether the callee's proof takes an invariant for granted that the caller may have broken,
    /// for an object that the callee does not name.
    pub fn trusts_too_much(&self, callee: MethodId, caller: MethodId) -> bool {
        let reach = self.reach(callee);
        let verified = reach.methods.iter().copied().filter(|&it| self.is_verified(it));
        let verified = verified.collect_vec();
        let broken = self.invariants.iter().filter(|&&invariant| self.breaks(caller, invariant));
        broken.cartesian_product(verified).any(|(invariant, method)| {
            let relies = |&inner: &MethodId| {
                self.is_verified(inner)
                    && (self.relied_on(inner).iter().any(|it| it.invariants.contains(invariant))
                        || self.result_invariants(inner).contains(invariant)
                            && self.trusts_result(inner, *invariant, &[]))
            };
            !self.breaks(method, *invariant)
                && self.explore(vec![method], false).called.iter().any(relies)
        })
    }
}

pub fn is_named(named: &[Named], path: &Path, invariant: MethodId) -> bool {
    named.iter().any(|it| it.path == *path && it.invariants.contains(&invariant))
}
