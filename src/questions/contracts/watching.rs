//! Puts the checks of an `audit` into a body.

use itertools::Itertools;

use super::audit::{Audit, Ban, OF_INVARIANT, SIDE_EFFECT, STOPS, Watch, maybe_witness};
use super::guards::{Point, insert};
use super::paths::{Slot, allocates, read_by, stored_by, written_by};
use crate::ground::ir::graph::{ENTRY, all_blocks, returning_blocks};
use crate::ground::ir::{
    BlockId, Body, Builder, Check, ClassId, Comparison, Const, FieldId, Intrinsic, Kind, MethodId,
    Op, Provenance, Var,
};
use crate::linking::Origin;
use crate::program::Program;
use crate::questions::is_exit;
use crate::semantics::exceptions::{is_runtime_exception, is_throwable};

impl Watch {
    pub fn apply(&self, p: &Program, method: MethodId, mut body: Body) -> Body {
        for id in all_blocks(&body) {
            // From the end, so that earlier instructions stay where they are.
            for (at, instruction) in body.block(id).instructions.clone().iter().enumerate().rev() {
                let (op, point) =
                    (&instruction.op, Point { block: id, at, provenance: instruction.provenance });
                if let Some(object) = instruction.result.filter(|_| self.is_watched(p, op)) {
                    let after = Point { at: at + 1, ..point };
                    insert(&mut body, after, |out, rest| self.witness(out, op, object, rest));
                }
                self.check(p, method, &mut body, point, op);
            }
        }
        let start = Point { block: ENTRY, at: 0, provenance: Provenance::default() };
        if is_exit(p, method) {
            insert(&mut body, start, |out, rest| self.forbid_stop(out, rest));
        } else if &*p.method(method).name == "<clinit>" {
            self.suspend(&mut body, start);
        }
        body
    }

    /// The JDK's shared boxes cannot change, and any two of them may be one object.
    fn is_watched(&self, p: &Program, op: &Op) -> bool {
        allocates(op)
            && !matches!(*op, Op::New(it) if p.class(it).shares_identity || self.roles.contains(&it))
    }

    fn witness(&self, out: &mut Builder, op: &Op, object: Var, rest: BlockId) {
        let [armed, is_started] =
            [self.armed, self.is_started].map(|it| out.value(Kind::Int, Op::GetStatic(it)));
        out.jump_if_int(armed, Comparison::Ne, 0, rest);
        let early = out.block(&[]).0;
        out.jump_if_int(is_started, Comparison::Eq, 0, early);
        if matches!(op, Op::NewArray { lengths, .. } if lengths.len() > 1) {
            // Its rows have no witness.
            out.set_static(self.has_escaped, 1);
        }
        maybe_witness(out, self.newer, object);
        out.jump(rest, &[]);
        out.enter(early);
        maybe_witness(out, self.older, object);
        out.jump(rest, &[]);
    }

    /// What a class's initializer makes belongs to the initial state, whenever it runs.
    fn suspend(&self, body: &mut Body, start: Point) {
        let (flags, mut before) = ([self.armed, self.is_started], Vec::new());
        insert(body, start, |out, rest| {
            before.extend(flags.map(|it| out.value(Kind::Int, Op::GetStatic(it))));
            flags.into_iter().for_each(|it| out.set_static(it, 0));
            out.jump(rest, &[]);
        });
        for block in returning_blocks(body) {
            let end = Point { block, at: body.block(block).instructions.len(), ..start };
            insert(body, end, |out, rest| {
                flags
                    .iter()
                    .zip(&before)
                    .for_each(|(&it, &value)| out.effect(Op::PutStatic(it, value)));
                out.jump(rest, &[]);
            });
        }
    }

    fn check(&self, p: &Program, method: MethodId, body: &mut Body, point: Point, op: &Op) {
        let field = match *op {
            Op::GetField(_, it) | Op::PutField { field: it, .. } => Some(it),
            Op::GetStatic(it) | Op::PutStatic(it, _) => Some(it),
            _ => None,
        };
        // Ghosts have no real counterpart, and a lambda's fields are set only when it is made.
        if field.is_some_and(|it| p.class(p.field(it).class).origin == Origin::Synthetic) {
            return;
        }
        if let Audit::ExactArrays(exact) = self.audit {
            let stored = stored_by(op).filter(|_| field == Some(exact));
            return stored.into_iter().for_each(|it| {
                insert(body, point, |out, rest| demand_exact(p, out, exact, it, rest))
            });
        }
        let is_footprint = self.audit == Audit::Footprint;
        let writes = if is_footprint { OF_INVARIANT[0] } else { SIDE_EFFECT };
        let permits = |slot: Slot| {
            let fitting = self.permits.iter().filter(move |it| it.1.is_none_or(|it| it == slot));
            fitting.map(|it| it.0).collect_vec()
        };
        if let Some((object, slot)) = written_by(op) {
            let permits = if is_footprint { Vec::new() } else { permits(slot) };
            insert(body, point, |out, rest| {
                self.forbid(out, Some((object, slot)), &permits, writes, rest)
            });
        } else if matches!(op, Op::PutStatic(it, _) if !self.statics.contains(it)) {
            insert(body, point, |out, rest| self.forbid(out, None, &[], writes, rest));
        }
        if is_footprint && field.is_none_or(|it| !p.field(it).is_final) {
            let read = read_by(op);
            if read.is_some() || matches!(op, Op::GetStatic(_)) {
                let permits = read.map(|it| permits(it.1)).unwrap_or_default();
                insert(body, point, |out, rest| {
                    self.forbid(out, read, &permits, OF_INVARIANT[2], rest)
                });
            }
        }
        if matches!(*op, Op::New(class) if self.stops(p, method, class)) {
            insert(body, point, |out, rest| self.forbid_stop(out, rest));
        }
        if self.audit == Audit::Clauses && !self.roles.is_empty() {
            let holder = written_by(op).map(|it| it.0);
            if let Some(value) = stored_by(op).filter(|&it| body.kind(it) == Kind::Ref) {
                insert(body, point, |out, rest| self.note_escape(out, value, holder, rest));
            } else if let Op::Intrinsic(Intrinsic::ArrayCopy, args) = op {
                insert(body, point, |out, rest| {
                    out.guard_instance(args[0], p.jdk_class("[Ljava/lang/Object;"), rest);
                    self.note_escape(out, args[0], holder, rest);
                });
            }
        }
    }

    /// Whether throwing an instance ends a run without failing its proof, unlike the JVM's own errors.
    fn stops(&self, p: &Program, method: MethodId, class: ClassId) -> bool {
        let is_of_jvm = p.method(method).origin != Origin::Program
            && p.is_subtype(class, p.jdk_class("java/lang/VirtualMachineError"));
        is_throwable(p, class)
            && !is_runtime_exception(p, class)
            && &*p.class(class).name != Check::Assert.thrown()
            && p.class(class).origin != Origin::Synthetic
            && !is_of_jvm
    }

    fn forbid_stop(&self, out: &mut Builder, rest: BlockId) {
        let armed = out.value(Kind::Int, Op::GetStatic(self.armed));
        out.jump_if_int(armed, Comparison::Ne, Ban::WritesAndStops as i32, rest);
        out.open(if self.audit == Audit::Footprint { OF_INVARIANT[1] } else { STOPS }.into(), None);
    }

    /// Without an object, it is the use of a static field.
    fn forbid(
        &self,
        out: &mut Builder,
        access: Option<(Var, Slot)>,
        permits: &[FieldId],
        reason: &str,
        rest: BlockId,
    ) {
        let armed = out.value(Kind::Int, Op::GetStatic(self.armed));
        out.jump_if_int(armed, Comparison::Eq, 0, rest);
        if let Some((object, slot)) = access {
            let forbidden = out.block(&[]).0;
            let witnesses = [self.older, self.newer].map(|it| (it, forbidden));
            for (ghost, target) in permits.iter().map(|&it| (it, rest)).chain(witnesses) {
                let other = out.value(Kind::Ref, Op::GetStatic(ghost));
                out.jump_if(object, Comparison::Eq, other, target);
            }
            if slot == Slot::Elements {
                let has_escaped = out.value(Kind::Int, Op::GetStatic(self.has_escaped));
                out.jump_if_int(has_escaped, Comparison::Ne, 0, forbidden);
            }
            out.jump(rest, &[]);
            out.enter(forbidden);
        }
        out.open(reason.into(), None);
    }

    /// The value is put into the holder, or else where the caller can get at it.
    pub fn note_escape(&self, out: &mut Builder, value: Var, holder: Option<Var>, rest: BlockId) {
        let null = out.constant(Const::Null);
        out.guard(value, Comparison::Ne, null, rest);
        if let Some(holder) = holder {
            let older = out.value(Kind::Ref, Op::GetStatic(self.older));
            out.guard(holder, Comparison::Eq, older, rest);
        }
        let (escapes, newer) = (out.block(&[]).0, out.value(Kind::Ref, Op::GetStatic(self.newer)));
        out.jump_if(value, Comparison::Eq, newer, escapes);
        // An exception that the JVM raises has no allocation, and so no witness.
        out.guard_instance(value, self.throwable, rest);
        out.jump(escapes, &[]);
        out.enter(escapes);
        out.set_static(self.has_escaped, 1);
        out.jump(rest, &[]);
    }
}

fn demand_exact(p: &Program, out: &mut Builder, field: FieldId, value: Var, rest: BlockId) {
    let null = out.constant(Const::Null);
    out.guard(value, Comparison::Ne, null, rest);
    if let Ok(class) = p.find_class(&p.field(field).descriptor) {
        let lengths = vec![out.int(0)];
        let sample = out.value(Kind::Ref, Op::NewArray { class, lengths });
        let takes_all = Op::Intrinsic(Intrinsic::ElementsAssignable, vec![sample, value]);
        let takes_all = out.value(Kind::Int, takes_all);
        out.jump_if_int(takes_all, Comparison::Ne, 0, rest);
    }
    out.open("the array may be of a subtype".into(), None);
}
