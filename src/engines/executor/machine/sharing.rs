//! What comes before each instruction once a run has two threads.
//!
//! A *point* is a place in the program where another thread may get the turn: a use of a field that
//! is not final or of an array's element, a call that may lead into the library, and the taking of a
//! monitor. It lies before all that its bytecode does, since a replay can stop a thread only there.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::instructions::NOTHING;
use super::threads::{Wait, is_same_object};
use super::watching::{Access, Location};
use super::{Machine, Step};
use crate::engines::executor::code::Routine;
use crate::engines::executor::heap::{ObjectId, Value};
use crate::ground::classes::Flags;
use crate::ground::ir::{Callee, FieldId, Instruction, Intrinsic, Op, ThreadOp, Var};
use crate::linking::Origin;
use crate::program::Program;
use crate::semantics::synchronization::is_per_thread;

const MAX_RECENT_WRITES: usize = 8;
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
            if !is_resuming && self.is_at_point() {
                self.log_arrival(self.frame.place());
                if self.is_preempted(self.frame.place()) {
                    self.pause(Wait::Turn)?;
                }
            }
            self.await_class_of(&instruction.op)?;
        }
        let used = self.use_of(&instruction.op).filter(|_| self.is_concurrent());
        let Some((location, written)) = used else { return Ok(false) };
        let result = match location {
            Location::Field(object, field)
                if is_per_thread(self.program, self.program.field(field)) =>
            {
                if self.threads.current == 0 {
                    return Ok(false);
                }
                self.use_own_field(object, field, written)
            }
            _ => {
                self.note_use(location, written.map_or(Access::Read, |_| Access::Write));
                let result = self.execute(instruction)?;
                self.log_result(result);
                result
            }
        };
        self.complete(instruction.result, result);
        Ok(true)
    }

    /// The memory that may change, and what is written there. A part of an array counts as its first cell.
    fn use_of(&self, op: &Op) -> Option<(Location, Option<Var>)> {
        let id = |var: Var| if let Value::Object(id) = self.get(var) { Some(id) } else { None };
        let cell = |array, index| {
            let index = if let Value::Integer(index) = self.get(index) { index } else { 0 };
            Some(Location::Element(id(array)?, index))
        };
        let used = match *op {
            Op::GetField(object, field) => (Location::Field(Some(id(object)?), field), None),
            Op::PutField { object, field, value } => {
                (Location::Field(Some(id(object)?), field), Some(value))
            }
            Op::GetStatic(field) => (Location::Field(None, field), None),
            Op::PutStatic(field, value) => (Location::Field(None, field), Some(value)),
            Op::Load { array, index } => (cell(array, index)?, None),
            Op::Store { array, index, value } => (cell(array, index)?, Some(value)),
            Op::Intrinsic(Intrinsic::ArrayCopy | Intrinsic::CopyChars, ref args) => {
                (cell(args[2], args[3])?, Some(args[0]))
            }
            Op::Intrinsic(Intrinsic::ArrayFill, ref args) => {
                (cell(args[0], args[1])?, Some(args[3]))
            }
            _ => return None,
        };
        match used.0 {
            Location::Field(_, field) if self.program.field(field).is_final => None,
            _ => Some(used),
        }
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

    fn note_use(&mut self, location: Location, access: Access) {
        let is_unseen = match (location, self.threads.scheduler.first_unseen) {
            (Location::Field(Some(id), _) | Location::Element(id, _), Some(first)) => id >= first,
            _ => false,
        };
        if access == Access::Write && !is_unseen {
            self.threads.changes += 1;
            if let Location::Field(object, field) = location
                && self.threads.recent_writes.len() < MAX_RECENT_WRITES
            {
                let old = self.value_of(object, field);
                self.threads.recent_writes.push((object, field, old));
            }
        }
        self.log_use(location, self.frame.place(), access);
    }

    fn value_of(&mut self, object: Option<ObjectId>, field: FieldId) -> Value {
        let Some(object) = object else { return *self.static_field(field) };
        let fields = self.heap.fields(Value::Object(object)).unwrap_or_default();
        fields.get(self.program.field(field).slot as usize).copied().unwrap_or(NOTHING)
    }

    /// A model may count its waiters. If that woke the others, they would wake each other for ever.
    pub(super) fn discount_undone_writes(&mut self) {
        let writes = std::mem::take(&mut self.threads.recent_writes);
        let mut firsts = writes.iter().unique_by(|it| (it.0, it.1));
        let are_undone =
            firsts.all(|&(object, field, old)| match (old, self.value_of(object, field)) {
                (Value::Integer(old), Value::Integer(new)) => old == new,
                (Value::Null, Value::Null) => true,
                (old, new) => is_same_object(old, new),
            });
        self.threads.changes -= if are_undone { writes.len() as u64 } else { 0 };
    }

    fn use_own_field(
        &mut self,
        object: Option<ObjectId>,
        field: FieldId,
        new: Option<Var>,
    ) -> Value {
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
