//! The small SSA form that every engine runs: block parameters, explicit checks and explicit class
//! initialization.
//!
//! Invariants:
//! - Only `Check`, `Initialize`, `Call` and `Exit::Throw` raise the program's exceptions. Every
//!   other operation relies on the checks before it.
//! - An error of the JVM's own (`semantics::exceptions`) may also strike before any instruction.
//! - `boolean`, `byte`, `char` and `short` are `Kind::Int`, and are narrowed before they are stored
//!   or returned.

mod builder;
pub mod graph;
mod intrinsic;
mod operators;
pub mod order;
mod text_facts;
mod thread_op;
mod unknown;

use std::num::NonZeroU32;
use std::sync::Arc;

pub(crate) use builder::extends_builder;
pub use builder::{Builder, Nesting};
pub use intrinsic::{Intrinsic, KeyEvent};
pub use operators::{BinaryOp, Comparison, Kind, Primitive, UnaryOp};
use serde::{Deserialize, Serialize};
pub use text_facts::TextFact;
pub use thread_op::{Alone, LockMode, ThreadOp};
pub use unknown::{Unknown, Usage, UsageKind};

macro_rules! index_types {
    ($($(#[$doc:meta])* $name:ident),* $(,)?) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub struct $name(pub u32);

        impl $name {
            pub fn index(self) -> usize {
                self.0 as usize
            }
        }
    )*};
}

index_types! {
    /// A class, an interface or an array type of the linked program.
    ClassId,
    /// A declared field, after resolution.
    FieldId,
    /// A declared or synthetic method, after resolution.
    MethodId,
    /// An SSA value of one body.
    Var,
    BlockId,
}

/// A Java string: UTF-16 code units, lone surrogates included.
pub type Text = Arc<[u16]>;

#[derive(Clone, Debug, PartialEq)]
pub enum Const {
    Int(i32),
    Long(i64),
    Float(f32),
    Double(f64),
    Null,
    /// An interned literal in program code. Anywhere else only its characters are known, not its
    /// identity.
    String(Text),
    /// The one `java.lang.Class` object of a type.
    Class(ClassId),
}

#[derive(Clone, Debug, Default)]
pub struct Body {
    /// Block 0 is the entry. Nothing jumps to it, and its parameters are the receiver, if any, and
    /// the arguments.
    pub blocks: Vec<Block>,
    /// The kind of each `Var`.
    pub kinds: Vec<Kind>,
    /// Source names, where the class has debug information.
    pub names: Vec<LocalName>,
}

/// `var` is the value of the source variable `name` throughout the bytecode range `offsets`.
#[derive(Clone, Debug)]
pub struct LocalName {
    pub var: Var,
    pub name: Arc<str>,
    pub offsets: std::ops::Range<u32>,
}

#[derive(Clone, Debug)]
pub struct Block {
    pub params: Vec<Var>,
    pub instructions: Vec<Instruction>,
    pub exit: Exit,
    pub exit_provenance: Provenance,
    /// Tried in order for anything thrown in this block (JVMS 2.10).
    pub handlers: Vec<Handler>,
}

/// The target's first parameter is the exception and `edge.args` fill the others. The arguments are
/// defined before the protected block's first instruction.
#[derive(Clone, Debug)]
pub struct Handler {
    /// `None` catches everything.
    pub catches: Option<ClassId>,
    pub edge: Edge,
}

#[derive(Clone, Debug)]
pub struct Edge {
    pub target: BlockId,
    pub args: Vec<Var>,
}

#[derive(Clone, Debug)]
pub enum Exit {
    Jump(Edge),
    Branch {
        condition: Condition,
        then: Edge,
        otherwise: Edge,
    },
    Switch {
        value: Var,
        cases: Vec<(i32, Edge)>,
        default: Edge,
    },
    Return(Option<Var>),
    /// The value is not null.
    Throw(Var),
    /// The run ends here, and no handler runs.
    Halt,
}

/// Both sides have one kind. References are compared with `Eq` and `Ne` only.
#[derive(Clone, Copy, Debug)]
pub struct Condition {
    pub comparison: Comparison,
    pub left: Var,
    pub right: Var,
    /// The outcome when a side is NaN. Other kinds than `Float` and `Double` ignore it.
    pub if_unordered: bool,
}

#[derive(Clone, Debug)]
pub struct Instruction {
    pub result: Option<Var>,
    pub op: Op,
    pub provenance: Provenance,
}

/// Where an instruction comes from. Synthetic code has the default.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
pub struct Provenance {
    /// Set in code that a `Rewrite` added. The rewrite knows what the number means.
    pub added: Option<NonZeroU32>,
    /// The offset of the bytecode that it was lowered from, or added for.
    pub offset: u32,
}

impl Provenance {
    pub fn at(offset: u32) -> Self {
        Self { added: None, offset }
    }
}

#[derive(Clone, Debug)]
pub enum Op {
    Const(Const),
    Unary(UnaryOp, Var),
    /// Both sides have the result's kind, but a shift distance is an `Int` and is masked.
    Binary(BinaryOp, Var, Var),
    /// An `lcmp`, `fcmp` or `dcmp` that no branch absorbed: -1, 0, 1, or `if_unordered` for NaN.
    Compare {
        left: Var,
        right: Var,
        if_unordered: i8,
    },
    /// A primitive conversion (JLS 5.1.2, 5.1.3). `Boolean` keeps the lowest bit.
    Convert(Primitive, Var),
    Check(Check),
    /// The `assert` whose `Check::Assert` has this provenance was evaluated and held.
    AssertHeld(Provenance),
    /// Initializes the class unless that has begun (JVMS 5.5).
    Initialize(ClassId),
    /// An instance with default field values.
    New(ClassId),
    /// An array of type `class`, with one length per dimension to create.
    NewArray {
        class: ClassId,
        lengths: Vec<Var>,
    },
    /// The length of an array or a string.
    Length(Var),
    GetField(Var, FieldId),
    PutField {
        object: Var,
        field: FieldId,
        value: Var,
    },
    GetStatic(FieldId),
    PutStatic(FieldId, Var),
    Load {
        array: Var,
        index: Var,
    },
    Store {
        array: Var,
        index: Var,
        value: Var,
    },
    /// 1 or 0; 0 for null.
    InstanceOf(Var, ClassId),
    /// A receiver comes first in `args` and is not null.
    Call {
        callee: Callee,
        args: Vec<Var>,
    },
    Intrinsic(Intrinsic, Vec<Var>),
    /// Code that cannot be analysed. A run through it confirms nothing.
    Open(Box<Unknown>),
}

#[derive(Clone, Copy, Debug)]
pub enum Callee {
    Direct(MethodId),
    /// The resolved method, to be selected by the receiver's class (JVMS 5.4.6).
    Virtual(MethodId),
}

#[derive(Clone, Copy, Debug)]
pub enum Check {
    /// `NullPointerException`
    NotNull(Var),
    /// `ArrayIndexOutOfBoundsException`
    Index { array: Var, index: Var },
    /// `NegativeArraySizeException`
    Size(Var),
    /// `ArrayStoreException`
    Storable { array: Var, value: Var },
    /// `ArithmeticException`
    Divisor(Var),
    /// `ClassCastException`; null passes.
    Cast(Var, ClassId),
    /// `IllegalMonitorStateException`, possible but not certain: locking is not shown balanced.
    Monitor,
    /// An `AssertionError` is about to be created. Reaching this fails the check; the run goes on.
    Assert,
}

impl Check {
    /// The exact class that a failure throws.
    pub fn thrown(self) -> &'static str {
        match self {
            Check::NotNull(_) => "java/lang/NullPointerException",
            Check::Index { .. } => "java/lang/ArrayIndexOutOfBoundsException",
            Check::Size(_) => "java/lang/NegativeArraySizeException",
            Check::Storable { .. } => "java/lang/ArrayStoreException",
            Check::Divisor(_) => "java/lang/ArithmeticException",
            Check::Cast(..) => "java/lang/ClassCastException",
            Check::Monitor => "java/lang/IllegalMonitorStateException",
            Check::Assert => "java/lang/AssertionError",
        }
    }
}

impl Body {
    /// A body that only leaves the world open.
    pub fn open(parameters: &[Kind], reason: Arc<str>) -> Self {
        let (mut builder, _) = Builder::new(parameters);
        builder.effect(Op::Open(reason.into()));
        builder.finish()
    }

    pub fn block(&self, id: BlockId) -> &Block {
        &self.blocks[id.index()]
    }

    /// Bodies are most of a large program's memory.
    pub fn shrink_to_fit(&mut self) {
        self.blocks.iter_mut().for_each(|block| block.instructions.shrink_to_fit());
        self.blocks.shrink_to_fit();
        self.kinds.shrink_to_fit();
        self.names.shrink_to_fit();
    }

    pub fn kind(&self, var: Var) -> Kind {
        self.kinds[var.index()]
    }
}

impl Block {
    /// The edges of the exit, then those of the handlers.
    pub fn edges(&self) -> impl Iterator<Item = &Edge> {
        self.exit.edges().chain(self.handlers.iter().map(|handler| &handler.edge))
    }
}

impl Exit {
    pub fn edges(&self) -> impl Iterator<Item = &Edge> {
        let (cases, first, second): (&[(i32, Edge)], _, _) = match self {
            Exit::Jump(edge) => (&[], Some(edge), None),
            Exit::Branch { then, otherwise, .. } => (&[], Some(then), Some(otherwise)),
            Exit::Switch { cases, default, .. } => (cases, Some(default), None),
            Exit::Return(_) | Exit::Throw(_) | Exit::Halt => (&[], None, None),
        };
        cases.iter().map(|(_, edge)| edge).chain(first).chain(second)
    }

    /// Visits what the exit reads, apart from edge arguments.
    pub fn for_each_operand(&self, mut visit: impl FnMut(Var)) {
        match self {
            Exit::Branch { condition, .. } => {
                [condition.left, condition.right].into_iter().for_each(visit)
            }
            Exit::Switch { value, .. } | Exit::Return(Some(value)) | Exit::Throw(value) => {
                visit(*value)
            }
            Exit::Jump(_) | Exit::Return(None) | Exit::Halt => {}
        }
    }
}

impl Op {
    pub fn for_each_operand_mut(&mut self, mut visit: impl FnMut(&mut Var)) {
        match self {
            Op::Check(Check::Monitor | Check::Assert) => {}
            Op::Check(
                Check::NotNull(a) | Check::Size(a) | Check::Divisor(a) | Check::Cast(a, _),
            ) => visit(a),
            Op::Check(
                Check::Index { array, index: other } | Check::Storable { array, value: other },
            )
            | Op::Load { array, index: other } => [array, other].into_iter().for_each(visit),
            Op::Store { array, index, value } => [array, index, value].into_iter().for_each(visit),
            Op::Binary(_, left, right)
            | Op::Compare { left, right, .. }
            | Op::PutField { object: left, value: right, .. } => {
                [left, right].into_iter().for_each(visit)
            }
            Op::Unary(_, a) | Op::Convert(_, a) | Op::PutStatic(_, a) => visit(a),
            Op::Length(a) | Op::GetField(a, _) | Op::InstanceOf(a, _) => visit(a),
            Op::NewArray { lengths: vars, .. }
            | Op::Call { args: vars, .. }
            | Op::Intrinsic(_, vars) => vars.iter_mut().for_each(visit),
            Op::Open(unknown) => unknown.args.iter_mut().for_each(visit),
            Op::Const(_) | Op::AssertHeld(_) => {}
            Op::Initialize(_) | Op::New(_) | Op::GetStatic(_) => {}
        }
    }

    pub fn for_each_operand(&self, visit: impl FnMut(Var)) {
        let operands: &[Var] = match self {
            Op::Unary(_, a)
            | Op::Convert(_, a)
            | Op::Length(a)
            | Op::GetField(a, _)
            | Op::PutStatic(_, a)
            | Op::InstanceOf(a, _)
            | Op::Check(
                Check::NotNull(a) | Check::Size(a) | Check::Divisor(a) | Check::Cast(a, _),
            ) => &[*a],
            Op::Binary(_, a, b)
            | Op::Compare { left: a, right: b, .. }
            | Op::PutField { object: a, value: b, .. }
            | Op::Load { array: a, index: b }
            | Op::Check(
                Check::Index { array: a, index: b } | Check::Storable { array: a, value: b },
            ) => &[*a, *b],
            Op::Store { array, index, value } => &[*array, *index, *value],
            Op::NewArray { lengths: args, .. } | Op::Call { args, .. } | Op::Intrinsic(_, args) => {
                args
            }
            Op::Const(_)
            | Op::Check(Check::Monitor | Check::Assert)
            | Op::AssertHeld(_)
            | Op::Initialize(_)
            | Op::New(_)
            | Op::GetStatic(_) => &[],
            Op::Open(unknown) => &unknown.args,
        };
        operands.iter().copied().for_each(visit);
    }
}
