//! Writes an instruction and its operands as Java.

use itertools::Itertools;

use super::{Spelling, local_name, simple_name};
use crate::ground::classes::{Constant, Flags, MemberRef, descriptor};
use crate::ground::ir::{Const, Kind};
use crate::linking::Invoke;
use crate::program::bytecode::{Instruction, PoolIndex, Position, array_name};

/// Stands for what is too deep, too long or not known.
const ELIDED: &str = "...";
const DEEPEST: u32 = 8;
const LONGEST_ARGUMENTS: usize = 48;

impl Spelling<'_> {
    pub(super) fn text(&self, position: Position) -> String {
        self.write(Some(position), DEEPEST)
    }

    pub(super) fn operand_text(&self, operand: Option<Position>) -> String {
        self.write(operand, DEEPEST - 1)
    }

    fn write(&self, position: Option<Position>, depth: u32) -> String {
        let text = self
            .written(position)
            .filter(|_| depth > 0)
            .and_then(|it| self.try_write(it, depth - 1));
        text.unwrap_or_else(|| ELIDED.into())
    }

    /// As `write`, in parentheses where an operator around it needs them.
    fn write_tight(&self, position: Option<Position>, depth: u32) -> String {
        let text = self.write(position, depth);
        match self.written(position).map(|it| &self.code.listing.instructions[it]) {
            Some(Instruction::Binary(..) | Instruction::Cast(_) | Instruction::InstanceOf(_))
            | None => format!("({text})"),
            _ if text == ELIDED => format!("({text})"),
            _ => text,
        }
    }

    /// The outermost part of an operand that the source has.
    pub(super) fn written(&self, mut operand: Option<Position>) -> Option<Position> {
        while let Some(at) = operand.filter(|&it| self.is_implicit(it)) {
            operand = self.of(at).first().copied().flatten();
        }
        operand
    }

    /// Conversions and boxing are seldom written out, nor is the cast of a generic method's result.
    fn is_implicit(&self, position: Position) -> bool {
        let instructions = &self.code.listing.instructions;
        match instructions[position] {
            Instruction::Convert(..) => true,
            Instruction::Cast(_) => self.of(position)[0]
                .is_some_and(|it| matches!(instructions[it], Instruction::Invoke { .. })),
            Instruction::Invoke { index, .. } => self.code.method_at(index).is_ok_and(|method| {
                let parameters = descriptor::parameters(&method.descriptor).collect_vec();
                let boxes = &*method.name == "valueOf"
                    && matches!(parameters[..], [only] if descriptor::primitive(only).is_some());
                let unboxes = method.name.ends_with("Value") && parameters.is_empty();
                descriptor::unboxed(&method.class).is_some() && (boxes || unboxes)
            }),
            _ => false,
        }
    }

    fn try_write(&self, position: Position, depth: u32) -> Option<String> {
        let (code, operands) = (&self.code, self.of(position));
        let plain = |at: usize| self.write(operands[at], depth);
        let tight = |at: usize| self.write_tight(operands[at], depth);
        let class = |index| code.class_at(index).ok().map(simple_name);
        let new_array = |name: String| {
            let (element, dimensions) = name.split_at(name.find('[').unwrap_or(name.len()));
            let lengths = (0..operands.len()).map(|at| format!("[{}]", plain(at))).join("");
            format!("new {element}{lengths}{}", dimensions.replacen("[]", "", operands.len()))
        };
        Some(match code.listing.instructions[position] {
            Instruction::Push(Const::Int(value)) => value.to_string(),
            Instruction::Push(Const::Long(value)) => value.to_string(),
            Instruction::Push(Const::Float(value)) => format!("{value:?}"),
            Instruction::Push(Const::Double(value)) => format!("{value:?}"),
            Instruction::Push(Const::Null) => "null".into(),
            Instruction::LoadConstant { index, .. } => self.constant(index)?,
            Instruction::Load(kind, slot) => self.local(kind, slot, position, depth),
            Instruction::ArrayLoad(_) | Instruction::ArrayStore(_) => {
                format!("{}[{}]", tight(0), plain(1))
            }
            Instruction::Binary(op, _) => format!("{} {} {}", tight(0), op.sign(), tight(1)),
            Instruction::Negate(_) => format!("-{}", tight(0)),
            Instruction::Field { index, is_static, .. } => {
                let field = code.field_at(index).ok()?;
                let owner = if is_static { self.qualifier(field) } else { tight(0) + "." };
                // An inner class keeps what it captures in such fields.
                match field.name.strip_prefix("val$") {
                    Some(captured) => captured.into(),
                    None if field.name.starts_with("this$") => "this".into(),
                    None => format!("{}{}", owner.trim_start_matches("this."), field.name),
                }
            }
            Instruction::Invoke { invoke, index, .. } => {
                let method = code.method_at(index).ok()?;
                let has_receiver = invoke != Invoke::Static;
                let arguments = (usize::from(has_receiver)..operands.len()).map(plain).join(", ");
                let arguments =
                    if arguments.len() > LONGEST_ARGUMENTS { ELIDED } else { &arguments };
                if &*method.name == "<init>" {
                    return Some(format!("new {}({arguments})", simple_name(&method.class)));
                }
                let owner = if has_receiver { tight(0) + "." } else { self.qualifier(method) };
                format!("{}{}({arguments})", owner.trim_start_matches("this."), method.name)
            }
            Instruction::New(index) => format!("new {}({ELIDED})", class(index)?),
            Instruction::NewPrimitiveArray(element) => new_array(simple_name(array_name(element))),
            Instruction::NewReferenceArray(index) => new_array(class(index)? + "[]"),
            Instruction::NewMultiArray(index, _) => new_array(class(index)?),
            Instruction::ArrayLength => format!("{}.length", tight(0)),
            Instruction::Throw => format!("throw {}", plain(0)),
            Instruction::Cast(index) => format!("({}) {}", class(index)?, tight(0)),
            Instruction::InstanceOf(index) => format!("{} instanceof {}", tight(0), class(index)?),
            Instruction::MonitorEnter | Instruction::MonitorExit => {
                format!("synchronized ({})", plain(0))
            }
            _ => return None,
        })
    }

    fn qualifier(&self, member: &MemberRef) -> String {
        if member.class == self.code.file.name {
            String::new()
        } else {
            simple_name(&member.class) + "."
        }
    }

    fn constant(&self, index: PoolIndex) -> Option<String> {
        Some(match self.code.file.constant(index) {
            Constant::Int(value) => value.to_string(),
            Constant::Long(value) => value.to_string(),
            Constant::Float(value) => format!("{value:?}"),
            Constant::Double(value) => format!("{value:?}"),
            Constant::String(text) if text.len() <= LONGEST_ARGUMENTS => {
                format!("{:?}", String::from_utf16_lossy(text))
            }
            Constant::Class(name) => format!("{}.class", simple_name(name)),
            _ => return None,
        })
    }

    /// Without a name, it is called as in a JVM's messages.
    fn local(&self, kind: Kind, slot: u16, position: Position, depth: u32) -> String {
        let code = &self.code;
        if let Some(name) = local_name(code, slot, position) {
            return name.into();
        } else if slot == 0 && !code.info.flags.has(Flags::STATIC) {
            return "this".into();
        }
        // Where the others have names, it is the compiler's own copy, as of the array in a `for`.
        let is_copy = kind == Kind::Ref && !code.raw.locals.is_empty();
        let stores = |it: &Instruction| *it == Instruction::Store(kind, slot);
        match code.listing.instructions[..position].iter().rposition(stores).filter(|_| is_copy) {
            Some(store) => self.write(self.of(store)[0], depth),
            None => format!("<local{slot}>"),
        }
    }
}
