//! Has the interpreter prove what a proof takes for granted about reads, writes and escapes.
//!
//! An *audit* is a harness in which every instruction that could break such a fact, in the JDK's
//! code too, first leaves the world open if it would. It passes if no run gets there.
//!
//! The checks need to tell older objects from new ones. So each allocation may put its object into a
//! *witness*, a ghost variable. Every older object is the witness in some run, so an instruction that
//! never touches the witness touches none of them. Checks count while the audit is *armed*.

use std::collections::BTreeSet;

use super::paths::{Path, Root, Slot};
use super::writer::{HarnessWriter, Note};
use crate::engines::interpreter::Settings;
use crate::engines::stages::interpret_once;
use crate::ground::ir::{
    Builder, ClassId, Comparison, Edge, FieldId, Handler, Intrinsic, Kind, Nesting, Op, Primitive,
    Var,
};
use crate::ground::verdicts::{CheckKind, Goal, Place, Property};
use crate::program::Program;

pub const SIDE_EFFECT: &str = "misplaced clause: a precondition must come before every side effect, a \
                           postcondition after every write, and neither may have one";
pub const STOPS: &str =
    "code among the clauses of an overridden method may throw or exit, unlike an override";
const HANDS_OVER: &str = "the caller's code may get at an object that the method has created";
pub const OF_INVARIANT: [&str; 3] = [
    "may have a side effect",
    "may exit, or throw an Error or a checked exception",
    "reads mutable state that is not in the object's fields",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Audit {
    /// The clauses that a proof evaluates have no side effect, and the caller's code gets no new object.
    Clauses,
    /// See `Claim::Frame`.
    Frame,
    /// A class invariant writes nothing, does not stop, and reads only its `Footprint`.
    Footprint,
    /// The method keeps `Claim::ExactArrays`.
    ExactArrays(FieldId),
}

/// What armed code may not do.
#[derive(Clone, Copy, PartialEq)]
pub enum Ban {
    Writes = 1,
    WritesAndStops = 2,
}

/// Where the audit is not proven, and why.
pub fn fault(p: &Program, goal: &Goal) -> Option<(Place, String)> {
    let mut found = None;
    for settings in [Settings::INLINED, Settings::PARTITIONED] {
        let verdicts = interpret_once(p, goal, settings);
        let open = verdicts.open(Property::ExceptionFree);
        let open = open.filter(|it| matches!(it.0.kind, CheckKind::OpenWorld | CheckKind::Limit));
        let (site, verdict) = open.min_by_key(|it| it.0.kind)?;
        found.get_or_insert((site.place, verdict.message.clone()));
    }
    found
}

/// The ghost variables of an audit, and what they permit.
#[derive(Clone)]
pub struct Watch {
    pub audit: Audit,
    /// Zero, or a `Ban`.
    pub armed: FieldId,
    pub is_started: FieldId,
    /// The witnesses among the objects of the initial state, and among those made later while unarmed.
    pub older: FieldId,
    pub newer: FieldId,
    /// Set once an older object, or the caller's code, may have a newer one.
    pub has_escaped: FieldId,
    /// Ghosts whose objects may be used in this slot, or in any.
    pub permits: Vec<(FieldId, Option<Slot>)>,
    pub statics: BTreeSet<FieldId>,
    /// The classes of the caller's objects, which keep no state that counts here.
    pub roles: Vec<ClassId>,
    pub throwable: ClassId,
}

impl HarnessWriter<'_> {
    pub fn begin_audit(&mut self, audit: Audit) {
        let world = self.world;
        self.ledger.watch = Some(Watch {
            audit,
            armed: world.ghost("armed", Kind::Int),
            is_started: world.is_started(),
            older: world.ghost("older", Kind::Ref),
            newer: world.ghost("newer", Kind::Ref),
            has_escaped: world.ghost("hasEscaped", Kind::Int),
            permits: vec![(world.ghost("unfinished", Kind::Ref), None)],
            statics: BTreeSet::new(),
            roles: Vec::new(),
            throwable: world.p.jdk_class("java/lang/Throwable"),
        });
    }

    /// Arms the audit of the target's frame or footprint for the rest of the run.
    pub fn arm(&mut self, args: &[Var]) {
        let (world, Some(mut watch)) = (self.world, self.ledger.watch.clone()) else { return };
        let permitted = match watch.audit {
            Audit::Frame => {
                let frame = world.guessed_frame(self.target).unwrap_or_default();
                watch.statics = frame.statics.clone();
                frame.writes.iter().cloned().collect()
            }
            Audit::Footprint => (world.footprint(self.target).reads.iter().cloned())
                .map(|(fields, slot)| (Path { root: Root::Parameter(0), fields }, slot))
                .collect(),
            Audit::Clauses | Audit::ExactArrays(_) => Vec::new(),
        };
        for (path, slot) in permitted {
            let ghost = world.ghost(&format!("permit{}", watch.permits.len()), Kind::Ref);
            let object = self.follow(&path, args);
            self.effect(Op::PutStatic(ghost, object));
            watch.permits.push((ghost, Some(slot)));
        }
        match watch.audit {
            Audit::Frame | Audit::Footprint => {
                self.set_static(watch.armed, Ban::WritesAndStops as i32)
            }
            // No client has a constructor's object yet.
            _ if world.is_constructor(self.target) => maybe_witness(self, watch.newer, args[0]),
            _ => {}
        }
        self.ledger.watch = Some(watch);
    }

    /// Adds runs that end after this code, in which it is armed. It may still write `unfinished`.
    pub fn audited(&mut self, ban: Ban, unfinished: Option<Var>, write: impl FnOnce(&mut Self)) {
        self.ledger.needs_audit = true;
        let Some(watch) = self.ledger.watch.clone().filter(|it| it.audit == Audit::Clauses) else {
            return;
        };
        let (site, provenance) = (self.site, self.provenance());
        let (coin, zero) = (any_boolean(self), self.int(0));
        let (armed, unarmed) = self.branch(coin, Comparison::Ne, zero);
        let edge = Edge { target: self.block(&[Kind::Ref]).0, args: Vec::new() };
        let outer = std::mem::replace(&mut self.handlers, vec![Handler { catches: None, edge }]);
        self.enter(armed);
        self.set_static(watch.armed, ban as i32);
        unfinished.into_iter().for_each(|it| self.effect(Op::PutStatic(watch.permits[0].0, it)));
        write(self);
        (self.handlers, self.site) = (outer, site);
        self.set_provenance(provenance);
        self.enter(unarmed);
    }

    /// An object of the caller's changes.
    pub fn audit_change(&mut self) {
        self.audit_flag(|it| it.armed, SIDE_EFFECT);
    }

    /// The caller's code runs, or gives an object. A proof takes neither to involve a newer one.
    pub fn audit_no_escape(&mut self) {
        self.audit_flag(|it| it.has_escaped, HANDS_OVER);
    }

    fn audit_flag(&mut self, flag: impl Fn(&Watch) -> FieldId, reason: &str) {
        self.ledger.needs_audit = true;
        if let Some(flag) = self.ledger.watch.as_ref().map(flag) {
            let (value, zero) = (self.value(Kind::Int, Op::GetStatic(flag)), self.int(0));
            self.open_if(value, Comparison::Ne, zero, reason);
        }
    }

    /// An object of the caller's gets the value.
    pub fn audit_hand_over(&mut self, value: Var) {
        let Some(watch) = self.ledger.watch.clone() else { return };
        let (rest, provenance) = (self.block(&[]).0, self.mark(Note::Plumbing));
        self.ledger.unguarded.insert(provenance);
        watch.note_escape(self, value, None, rest);
        self.mark(Note::Plumbing);
        self.enter(rest);
    }
}

pub fn any_boolean(out: &mut Builder) -> Var {
    out.value(Kind::Int, Op::Intrinsic(Intrinsic::Any(Primitive::Boolean), Vec::new()))
}

pub fn maybe_witness(out: &mut Builder, witness: FieldId, object: Var) {
    let (coin, zero, mut out) = (any_boolean(out), out.int(0), out);
    out.when(coin, Comparison::Ne, zero, |out| out.effect(Op::PutStatic(witness, object)));
}
