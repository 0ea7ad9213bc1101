//! What comes before each instruction once a run has two threads.
//!
//! A *point* is a place in the program where another thread may get the turn: a use of a field that
//! is not final or of an array's element, a call that may lead into the library, and the taking of a
//! monitor. It lies before all that its bytecode does, since a replay can stop a thread only there.

use rustc_hash::FxHashSet;

use super::instructions::NOTHING;
use super::threads::Wait;
use super::{Machine, Step};
use crate::engines::executor::code::Routine;
use crate::engines::executor::heap::Value;
use crate::ground::classes::Flags;
use crate::ground::ir::{Callee, FieldId, Instruction, Intrinsic, Op, ThreadOp, Var};
use crate::ground::verdicts::Place;
use crate::linking::Origin;
use crate::program::Program;
use crate::semantics::synchronization::is_per_thread;

/// Their methods neither wait nor use anything that a thread can change.
const VALUE_CLASSES: [&str; 12] = [
    "Boolean",
    "Byte",
    "Character",
    "Double",
    "Float",
    "Integer",
    "Long",
    "Math",
    "Record",
    "Short",
    "StrictMath",
    "String",
];

impl Machine<'_, '_> {
    /// Returns whether that has performed the instruction.
    #[inline(never)]
    pub(super) fn before_shared(&mut self, instruction: &Instruction) -> Step<bool> {
        let is_resuming = std::mem::take(&mut self.threads.scheduler.is_resuming);
        if self.frame.routine.is_program {
            if !is_resuming && self.is_at_point() && self.is_preempted(self.frame.place()) {
                self.pause(Wait::Turn)?;
            }
            self.await_class_of(&instruction.op)?;
        }
        let (object, field, written) = match instruction.op {
            Op::GetField(object, field) => (Some(object), field, None),
            Op::PutField { object, field, value } => (Some(object), field, Some(value)),
            Op::GetStatic(field) => (None, field, None),
            Op::PutStatic(field, value) => (None, field, Some(value)),
            ref other => {
                written_array(other).inspect(|&array| self.note_write(Some(array)));
                return Ok(false);
            }
        };
        if !is_per_thread(self.program, self.program.field(field)) {
            written.inspect(|_| self.note_write(object));
            return Ok(false);
        } else if self.threads.current == 0 {
            return Ok(false);
        }
        let result = self.use_own_field(object, field, written);
        self.complete(instruction.result, result);
        Ok(true)
    }

    pub(super) fn is_preempted_at_entry(&mut self) -> bool {
        self.is_preempted(Place::start_of(self.frame.routine.id))
    }

    fn is_at_point(&mut self) -> bool {
        let (program, frame) = (self.program, &self.frame);
        let points = self.code.points.entry(frame.routine.id);
        let points = points.or_insert_with(|| points_of(program, frame.routine));
        points.contains(&(frame.block_id.0, frame.at as u32))
    }

    /// The IR leaves out the initialization of a class within its own code, but an instance may
    /// reach another thread before that is complete.
    fn await_class_of(&mut self, op: &Op) -> Step {
        let class = match *op {
            Op::GetStatic(field) | Op::PutStatic(field, _) => self.program.field(field).class,
            Op::Call { callee: Callee::Direct(id), .. } if self.program.method(id).is_static => {
                self.program.method(id).class
            }
            Op::New(class) => class,
            _ => return Ok(()),
        };
        if self.threads.scheduler.has_hosts() && self.await_initialization(class)? {
            self.initialize(class)?;
        }
        Ok(())
    }

    fn note_write(&mut self, object: Option<Var>) {
        let is_unseen = match (object.map(|it| self.get(it)), self.threads.scheduler.first_unseen) {
            (Some(Value::Object(id)), Some(first)) => id >= first,
            _ => false,
        };
        self.threads.changes += u64::from(!is_unseen);
    }

    fn use_own_field(&mut self, object: Option<Var>, field: FieldId, new: Option<Var>) -> Value {
        let object = match object.map(|it| self.get(it)) {
            Some(Value::Object(id)) => Some(id),
            _ => None,
        };
        let (new, default) = (new.map(|it| self.get(it)), self.program.field(field).kind);
        let own = &mut self.threads.all[self.threads.current].own_fields;
        match new {
            Some(value) => {
                own.insert((object, field), value);
                NOTHING
            }
            None => own.get(&(object, field)).copied().unwrap_or(Value::default_of(default)),
        }
    }
}

fn written_array(op: &Op) -> Option<Var> {
    match op {
        Op::Store { array, .. } => Some(*array),
        Op::Intrinsic(Intrinsic::ArrayCopy | Intrinsic::CopyChars, args) => args.get(2).copied(),
        Op::Intrinsic(Intrinsic::ArrayFill, args) => args.first().copied(),
        _ => None,
    }
}

/// By block and position.
fn points_of(program: &Program, routine: Routine) -> FxHashSet<(u32, u32)> {
    let all = || {
        (0..).zip(&routine.body.blocks).flat_map(|(number, block)| {
            (0..).zip(&block.instructions).map(move |(at, it)| ((number, at), it))
        })
    };
    let shared = all().filter(|(_, it)| is_shared(program, &it.op));
    let mut offsets: FxHashSet<_> = shared.map(|(_, it)| it.provenance).collect();
    let acts = |op: &Op| matches!(op, Op::Check(_) | Op::Initialize(_)) || is_shared(program, op);
    let first = all().filter(|(_, it)| acts(&it.op) && offsets.remove(&it.provenance));
    first.map(|(position, _)| position).collect()
}

fn is_shared(program: &Program, op: &Op) -> bool {
    match *op {
        Op::GetField(_, field)
        | Op::PutField { field, .. }
        | Op::GetStatic(field)
        | Op::PutStatic(field, _) => !program.field(field).flags.has(Flags::FINAL),
        Op::Load { .. } | Op::Store { .. } => true,
        Op::Intrinsic(intrinsic, _) => {
            matches!(intrinsic, Intrinsic::Thread(ThreadOp::Acquire(_)) | Intrinsic::Clone)
        }
        Op::Call { callee: Callee::Direct(id) | Callee::Virtual(id), .. } => {
            let method = program.method(id);
            let class = program.class(method.class).name.strip_prefix("java/lang/");
            match method.origin {
                Origin::Program => method.flags.has(Flags::ABSTRACT),
                Origin::Library if &*method.name == "<init>" => class != Some("Object"),
                Origin::Library => !class.is_some_and(|it| VALUE_CLASSES.contains(&it)),
                _ => false,
            }
        }
        _ => false,
    }
}
