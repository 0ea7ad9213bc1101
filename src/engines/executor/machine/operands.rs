//! The values that the failing instruction of the program had, for the message about it.

use smallvec::SmallVec;

use super::Machine;
use crate::engines::executor::heap::Value;
use crate::ground::ir::{Check, Op, Var};
use crate::ground::verdicts::Operand;
use crate::semantics::exceptions::is_throwable;

/// A message is one line, so it shows only so much of a string.
const SHOWN_UNITS: usize = 80;

pub type Operands = SmallVec<[Value; 2]>;

impl Machine<'_, '_> {
    /// Those of the innermost instruction of the program that is running.
    pub(super) fn operands(&self) -> Operands {
        let mut values = Operands::new();
        let mut frames = std::iter::once(&self.frame).chain(self.callers.iter().rev());
        let Some(frame) = frames.find(|frame| frame.routine.is_program) else { return values };
        let note = |var: Var| values.push(self.variables[frame.base + var.index()]);
        let running = frame.block.instructions.get(frame.at);
        // An assertion of JUnit has the operands of the call that decided it.
        let deciding =
            running.filter(|it| matches!(it.op, Op::Check(Check::Assert))).and_then(|check| {
                let mut all =
                    frame.routine.body.blocks.iter().flat_map(|block| &block.instructions);
                all.find(|it| it.provenance == check.provenance && matches!(it.op, Op::Call { .. }))
            });
        match deciding.or(running) {
            Some(instruction) => instruction.op.for_each_operand(note),
            None => frame.block.exit.for_each_operand(note),
        }
        values
    }

    pub(super) fn shown(&self, value: Value) -> Operand {
        if let Some(text) = self.heap.text(value) {
            let start = text[..text.len().min(SHOWN_UNITS)].to_vec();
            return Operand::Text { start, length: text.len() };
        }
        match (self.settled(value), self.class_of(value)) {
            (Value::Null, _) => Operand::Null,
            (Value::Integer(number), _) => Operand::Integer(number),
            (Value::Floating(number), _) => Operand::Floating(number),
            (_, Err(_)) => Operand::Unknown,
            (_, Ok(id)) => {
                let class = self.program.describe_class(id);
                match self.heap.array(value) {
                    Some(array) => Operand::Array { class, length: array.length },
                    None if is_throwable(self.program, id) => {
                        Operand::Instance { class, message: self.message_of(value).map(Box::new) }
                    }
                    None => Operand::Instance { class, message: None },
                }
            }
        }
    }

    /// What the program gave to the constructor of an exception.
    fn message_of(&self, exception: Value) -> Option<Operand> {
        let fields = self.program.instance_fields(self.program.jdk_class("java/lang/Throwable"));
        let slot = fields.iter().position(|&it| &*self.program.field(it).name == "message")?;
        let message = *self.heap.fields(exception)?.get(slot)?;
        self.heap.text(message).map(|_| self.shown(message))
    }
}
