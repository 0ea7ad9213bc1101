//! Which objects' class invariants a method relies on and restores.
//!
//! Every invariant holds whenever a verified method that is not private starts or ends, but for an
//! object whose own method is running. A method that *breaks* an invariant proves it for the *named*
//! objects of each callee, and at its end for its own and for all others that it has changed
//! (`tracking`). A method that does not break it may assume it of any object.

use std::collections::BTreeSet;
use std::rc::Rc;

use itertools::Itertools;

use super::api::CLASS_INVARIANT;
use super::paths::{Origin, Path, Root, Slot, origins};
use super::uses::Access;
use super::world::World;
use crate::ground::classes::descriptor;
use crate::ground::ir::graph::{ENTRY, instructions};
use crate::ground::ir::{
    Body, ClassId, Const, Exit, FieldId, Instruction, Kind, MethodId, Op, Var,
};

/// In fields. The invariants of each named object are copied to each call.
const LONGEST_NAMED_PATH: usize = 2;

/// An object, and the `classInvariant()` methods that hold of it where it has their class.
#[derive(Clone)]
pub struct Named {
    pub path: Path,
    pub invariants: Vec<MethodId>,
}

/// The state that an invariant depends on. `audit` proves that it reads no other that can change.
#[derive(Default)]
pub struct Footprint {
    pub reads: Vec<Access>,
    /// Fields of the object itself.
    pub own: BTreeSet<FieldId>,
    /// What may change in other objects, and the fields that lead to them.
    pub deep: BTreeSet<Slot>,
    pub holders: BTreeSet<FieldId>,
    /// The final fields that it may read of other objects.
    pub finals: BTreeSet<FieldId>,
}

impl World<'_> {
    /// The invariants of the class's supertypes and subtypes.
    pub fn invariants_of(&self, class: ClassId) -> Vec<MethodId> {
        if self.invariants.is_empty() || !self.is_own(class) {
            return Vec::new();
        }
        let related = self.p.lineage(class).iter().copied().chain(self.subtypes(class));
        let own = related.filter(|&it| self.is_own(it));
        let stated = own.filter_map(|it| self.p.own_method(it, CLASS_INVARIANT, "()V"));
        stated.filter(|it| self.invariants.contains(it)).sorted().dedup().collect()
    }

    pub fn footprint(&self, invariant: MethodId) -> Rc<Footprint> {
        self.memos.footprints.get(invariant, || Rc::new(self.find_footprint(invariant)))
    }

    fn find_footprint(&self, invariant: MethodId) -> Footprint {
        let (p, mut footprint) = (self.p, Footprint::default());
        for (fields, slot) in &self.parameter_uses(invariant, 0).reads {
            match *slot {
                Slot::Field(field) if !self.is_own(p.field(field).class) => continue,
                _ if !fields.iter().all(|&it| self.is_own(p.field(it).class)) => continue,
                Slot::Field(field) if fields.is_empty() => _ = footprint.own.insert(field),
                Slot::Field(field) if p.field(field).is_final => continue,
                Slot::Elements if fields.is_empty() => continue,
                _ => {
                    footprint.deep.insert(*slot);
                    footprint.holders.extend(fields);
                }
            }
            footprint.reads.push((fields.clone(), *slot));
        }
        for method in self.explore(vec![invariant], false).methods {
            let body = p.body(method);
            let this = body.block(ENTRY).params.first().filter(|_| method == invariant);
            footprint.finals.extend(instructions(body).filter_map(|it| match it.op {
                Op::GetField(object, field) if Some(&object) != this => {
                    Some(field).filter(|&it| p.field(it).is_final)
                }
                _ => None,
            }));
        }
        footprint
    }

    /// The invariants that have the field among their own or their holders.
    fn readers(&self, field: FieldId) -> &[MethodId] {
        let index = self.memos.readers.get_or_init(|| {
            let pairs = self.invariants.iter().flat_map(|&invariant| {
                let footprint = self.footprint(invariant);
                (&footprint.own | &footprint.holders).into_iter().map(move |it| (it, invariant))
            });
            pairs.into_group_map().into_iter().collect()
        });
        index.get(&field).map_or(&[], Vec::as_slice)
    }

    /// The receiver, the parameters, and what the fields that the method reads lead to. A private
    /// method runs while the invariant of its class may be broken.
    pub fn named(&self, method: MethodId) -> Vec<Named> {
        if self.invariants.is_empty() {
            return Vec::new();
        }
        self.memos.named.get(method, || self.find_named(method))
    }

    fn find_named(&self, method: MethodId) -> Vec<Named> {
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
        named.retain(|object| !self.is_constructor(method) || object.path != Path::THIS);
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
        let is_known = |origin: Origin| match origin {
            Origin::Parameter(at) => is_named(named, &Path::of(Root::Parameter(at)), invariant),
            Origin::Made(_, op) => matches!(op, Op::New(_) | Op::Const(Const::Null)),
            Origin::Caught => false,
        };
        !is_proven && !self.returned(method).into_iter().all(is_known)
    }

    /// Where the method's result comes from.
    pub fn returned(&self, method: MethodId) -> Vec<Origin<'_>> {
        let body = self.p.body(method);
        let of_exit = |exit: &Exit| match *exit {
            Exit::Return(Some(value)) => origins(self.p, body, value),
            _ => Vec::new(),
        };
        body.blocks.iter().flat_map(|block| of_exit(&block.exit)).collect()
    }

    /// Whether the invariant may be false of some object while the method runs. An `Error` may
    /// leave a callee anywhere.
    pub fn breaks(&self, method: MethodId, invariant: MethodId) -> bool {
        self.affects(method, invariant) || self.reach(method).catches_errors
    }

    pub fn breaks_any(&self, method: MethodId) -> bool {
        !self.affected_by(method).is_empty()
            || !self.invariants.is_empty() && self.reach(method).catches_errors
    }

    /// Whether the method starts without the invariant, or writes what it reads.
    pub fn affects(&self, method: MethodId, invariant: MethodId) -> bool {
        self.affected_by(method).contains(&invariant)
    }

    pub fn affected_by(&self, method: MethodId) -> BTreeSet<MethodId> {
        let mut affected = self.changed_by(method);
        if self.is_constructor(method) || self.is_private(method) {
            affected.extend(self.invariants_of(self.p.method(method).class));
        }
        affected
    }

    /// The invariants whose state the method and its helpers may write. Any other callee that does
    /// so restores them, or else they are exposed.
    pub fn changed_by(&self, method: MethodId) -> BTreeSet<MethodId> {
        self.memos.changed_by.get(method, || {
            let (mut changed, mut seen, mut pending) =
                (BTreeSet::new(), BTreeSet::new(), vec![method]);
            while let Some(next) = pending.pop().filter(|_| !self.invariants.is_empty()) {
                if !seen.insert(next) {
                    continue;
                }
                let body = self.p.body(next);
                for instruction in instructions(body) {
                    if let Op::GetField(_, field) | Op::PutField { field, .. } = instruction.op {
                        let readers = self.readers(field).iter().copied();
                        changed.extend(
                            readers.filter(|&it| self.change_at(body, instruction, it).is_some()),
                        );
                    }
                }
                pending.extend(self.helpers_called(next));
            }
            changed
        })
    }

    /// The object and the field, if the instruction writes a field of the invariant, or takes out a
    /// part that is then written.
    pub fn change_at(
        &self,
        body: &Body,
        instruction: &Instruction,
        invariant: MethodId,
    ) -> Option<(Var, FieldId)> {
        let footprint = self.footprint(invariant);
        match instruction.op {
            Op::PutField { object, field, .. } if footprint.own.contains(&field) => {
                Some((object, field))
            }
            Op::GetField(object, field) if footprint.holders.contains(&field) => {
                let uses = self.uses(body, instruction.result?);
                let is_written = uses.writes.iter().any(|it| footprint.deep.contains(&it.1));
                (is_written || uses.is_lost).then_some((object, field))
            }
            _ => None,
        }
    }

    /// Whether the method may write a part that it was given without its owner.
    pub fn changes_lent_part(&self, method: MethodId, invariant: MethodId) -> bool {
        let footprint = self.footprint(invariant);
        let holds = |it: &FieldId| footprint.holders.contains(it) && footprint.own.contains(it);
        let is_lent =
            |(fields, slot): &Access| footprint.deep.contains(slot) && !fields.iter().any(holds);
        let mut references =
            self.p.method(method).parameters.iter().positions(|&it| it == Kind::Ref);
        !footprint.deep.is_empty()
            && references.any(|at| self.parameter_uses(method, at).writes.iter().any(is_lent))
    }

    /// Whether the callee's proof takes an invariant for granted that the caller may have broken,
    /// for an object that the callee does not name.
    pub fn trusts_too_much(&self, callee: MethodId, caller: MethodId) -> bool {
        if !self.breaks_any(caller) {
            return false;
        }
        let trusted = |method: MethodId| {
            let named = self.relied_on(method).into_iter().flat_map(|it| it.invariants);
            let results = self.result_invariants(method).into_iter();
            named.chain(results.filter(move |&it| self.trusts_result(method, it, &[])))
        };
        self.reach(callee).methods.iter().filter(|&&it| self.is_verified(it)).any(|&method| {
            let called = self.explore(vec![method], false).called.into_iter();
            let mut trusted = called.filter(|&it| self.is_verified(it)).flat_map(trusted);
            trusted.any(|it| self.breaks(caller, it) && !self.breaks(method, it))
        })
    }
}

pub fn is_named(named: &[Named], path: &Path, invariant: MethodId) -> bool {
    named.iter().any(|it| it.path == *path && it.invariants.contains(&invariant))
}
