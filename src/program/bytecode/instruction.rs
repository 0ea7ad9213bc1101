//! JVM instructions, with opcodes that differ only in a type or an operand folded together.

use crate::ground::ir::{BinaryOp, Comparison, Const, Kind, Primitive};
use crate::linking::Invoke;

/// A position in a method's list of instructions.
pub type Position = usize;
/// An index into the constant pool.
pub type PoolIndex = u16;

#[derive(Clone, Debug, PartialEq)]
pub enum Instruction {
    Nop,
    Push(Const),
    LoadConstant {
        index: PoolIndex,
        wide: bool,
    },
    Load(Kind, u16),
    Store(Kind, u16),
    Increment(u16, i16),
    /// `None` is a reference. `Byte` also stands for `Boolean`.
    ArrayLoad(Option<Primitive>),
    ArrayStore(Option<Primitive>),
    /// Drops this many stack words.
    Pop(usize),
    /// Copies the top `words` under the next `below` words.
    Duplicate {
        words: usize,
        below: usize,
    },
    Swap,
    Binary(BinaryOp, Kind),
    Negate(Kind),
    Convert(Kind, Primitive),
    Compare {
        kind: Kind,
        if_unordered: i8,
    },
    /// With `unary`, the right side is zero or null.
    If {
        kind: Kind,
        comparison: Comparison,
        unary: bool,
        target: Position,
    },
    Goto(Position),
    Jsr(Position),
    Ret(u16),
    Switch {
        cases: Box<[(i32, Position)]>,
        default: Position,
    },
    Return(Option<Kind>),
    Field {
        index: PoolIndex,
        is_static: bool,
        writes: bool,
    },
    /// Only `invokeinterface` states its `argument_words`.
    Invoke {
        invoke: Invoke,
        index: PoolIndex,
        argument_words: Option<u8>,
    },
    InvokeDynamic(PoolIndex),
    New(PoolIndex),
    NewPrimitiveArray(Primitive),
    NewReferenceArray(PoolIndex),
    NewMultiArray(PoolIndex, u8),
    ArrayLength,
    Throw,
    Cast(PoolIndex),
    InstanceOf(PoolIndex),
    MonitorEnter,
    MonitorExit,
}

impl Instruction {
    /// Where it may jump to, apart from the next instruction.
    pub fn targets(&self) -> impl Iterator<Item = Position> {
        let (cases, last): (&[(i32, Position)], _) = match self {
            Self::If { target, .. } | Self::Goto(target) | Self::Jsr(target) => {
                (&[], Some(*target))
            }
            Self::Switch { cases, default } => (cases, Some(*default)),
            _ => (&[], None),
        };
        cases.iter().map(|case| case.1).chain(last)
    }

    pub fn falls_through(&self) -> bool {
        !matches!(
            self,
            Self::Goto(_)
                | Self::Jsr(_)
                | Self::Ret(_)
                | Self::Switch { .. }
                | Self::Return(_)
                | Self::Throw
        )
    }
}

/// The number of stack words or local slots that a value takes.
pub fn words(kind: Kind) -> usize {
    if matches!(kind, Kind::Long | Kind::Double) { 2 } else { 1 }
}

/// The internal name of the array type with this component.
pub fn array_name(component: Primitive) -> &'static str {
    match component {
        Primitive::Boolean => "[Z",
        Primitive::Byte => "[B",
        Primitive::Char => "[C",
        Primitive::Short => "[S",
        Primitive::Int => "[I",
        Primitive::Long => "[J",
        Primitive::Float => "[F",
        Primitive::Double => "[D",
    }
}
