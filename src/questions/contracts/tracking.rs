//! Keeps track of the objects whose class invariants the method under verification answers for.
//!
//! Those are its named objects, and any other that it or a helper writes. Each such write may put its
//! object into a ghost variable, whose invariant is proven in the end. Every changed object is there
//! in some run.

use super::calls::Holder;
use super::copying::Treatment;
use super::paths::Path;
use super::world::World;
use super::writer::{HarnessWriter, Note};
use crate::ground::ir::{Comparison, Const, FieldId, Kind, MethodId, Op, Primitive, Var};

const UNASSUMED: &str =
    "the invariant is assumed only of the receiver, the parameters and their fields";

/// A named object of the method under verification.
#[derive(Clone)]
pub struct Owner {
    ghost: FieldId,
    /// In the entry's body.
    holder: Holder,
    /// It is a constructor's object, whose subclasses establish their invariants afterwards.
    is_new: bool,
}

impl World<'_> {
    /// A static field that only harnesses have.
    pub fn ghost(&self, name: &str, kind: Kind) -> FieldId {
        let descriptor = match kind {
            Kind::Ref => "Ljava/lang/Object;",
            Kind::Long => "J",
            _ => "I",
        };
        self.memos.ghosts.get(name.into(), || self.p.add_static(name, descriptor))
    }

    /// The ghost that is set once the initial state is built.
    pub fn is_started(&self) -> FieldId {
        self.ghost("isStarted", Kind::Int)
    }

    /// The invariants that the method restores for all that it changes. The callers of a private
    /// method restore those of its class.
    pub fn tracked(&self, method: MethodId) -> Vec<MethodId> {
        let class_of = |it| self.p.method(it).class;
        let is_left = |&it: &MethodId| {
            self.is_private(method) && self.are_related(class_of(it), class_of(method))
        };
        self.affected_by(method).into_iter().filter(|it| !is_left(it)).collect()
    }
}

impl HarnessWriter<'_> {
    pub fn begin_tracking(&mut self, args: &[Var]) {
        let (world, target) = (self.world, self.target);
        let mut named = world.named(target);
        let is_constructor = world.is_constructor(target) && !world.invariants.is_empty();
        if is_constructor && named.first().is_none_or(|it| it.path != Path::THIS) {
            named.insert(0, super::invariants::Named { path: Path::THIS, invariants: Vec::new() });
        }
        for (at, holder) in self.subjects(target, named, args).into_iter().enumerate() {
            let ghost = world.ghost(&format!("named{at}"), Kind::Ref);
            self.effect(Op::PutStatic(ghost, holder.value));
            self.ledger.owners.push(Owner { ghost, holder, is_new: is_constructor && at == 0 });
        }
        self.ledger.tracked = world.tracked(target);
    }

    fn stray(&self, at: usize) -> FieldId {
        self.world.ghost(&format!("stray{at}"), Kind::Ref)
    }

    /// The object's state changes, for those invariants that are `concerned`.
    pub fn track(&mut self, object: Var, concerned: impl Fn(MethodId) -> bool) {
        let provenance = self.provenance();
        for (at, invariant) in self.ledger.tracked.clone().into_iter().enumerate() {
            let mut owners = self.ledger.owners.clone();
            owners.retain(|it| it.is_new || it.holder.invariants.contains(&invariant));
            if !concerned(invariant)
                || self.is_entry && owners.iter().any(|it| it.holder.value == object)
            {
                continue;
            }
            let (done, kept, stray) = (self.block(&[]).0, self.block(&[]).0, self.stray(at));
            self.mark(Note::Plumbing);
            let class = self.world.p.method(invariant).class;
            self.guard_instance(object, class, done);
            for owner in owners {
                let named = self.value(Kind::Ref, Op::GetStatic(owner.ghost));
                self.jump_if(object, Comparison::Eq, named, done);
            }
            let replaces = self.any_unnamed(Primitive::Boolean);
            let (earlier, null) =
                (self.value(Kind::Ref, Op::GetStatic(stray)), self.constant(Const::Null));
            self.jump_if(earlier, Comparison::Eq, null, kept);
            self.guard_true(replaces, done);
            self.go_on_in(kept);
            self.effect(Op::PutStatic(stray, object));
            self.go_on_in(done);
        }
        self.set_provenance(provenance);
    }

    /// The named objects, apart from a constructor's own.
    pub fn older_owners(&mut self) -> Vec<Holder> {
        let owners = self.ledger.owners.clone().into_iter().filter(|it| !it.is_new);
        owners
            .map(|it| Holder { value: self.value(Kind::Ref, Op::GetStatic(it.ghost)), ..it.holder })
            .collect()
    }

    /// Proves what the method may have broken of these objects, and of all others that it has changed.
    pub fn restore(&mut self, mut owed: Vec<Holder>, treatment: Treatment) {
        for subject in &mut owed {
            subject.invariants.retain(|&it| self.world.breaks(self.target, it));
        }
        self.class_invariants(&owed, treatment);
        for (at, invariant) in self.ledger.tracked.clone().into_iter().enumerate() {
            let read = Op::GetStatic(self.stray(at));
            let (value, name) = (self.value(Kind::Ref, read), "an object that it changes".into());
            let stray = Holder { value, name, invariants: vec![invariant] };
            self.inventing(UNASSUMED.into(), |out| out.class_invariants(&[stray], treatment));
        }
    }
}
