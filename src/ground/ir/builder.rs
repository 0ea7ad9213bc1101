//! The one writer of IR: for lowered bytecode, model lines and the code that questions add.
//!
//! `Builder` knows blocks, variables and branches, and nothing of classes. A type that adds such
//! knowledge holds a builder and gets its methods through `extends_builder!`.

use std::ops::DerefMut;
use std::sync::Arc;

use super::{
    BinaryOp, Block, BlockId, Body, Callee, Check, ClassId, Comparison, Condition, Const, Edge,
    Exit, FieldId, Handler, Instruction, Intrinsic, Kind, MethodId, Op, Primitive, Provenance,
    Unknown, Usage, Var,
};

/// Appends to a current block. A block that is never ended halts.
pub struct Builder {
    body: Body,
    current: BlockId,
    provenance: Provenance,
    /// Those of every block that is `enter`ed.
    pub handlers: Vec<Handler>,
}

/// Gives a type the methods of the `Builder` in its field `code`.
macro_rules! extends_builder {
    ($writer:ty) => {
        impl std::ops::Deref for $writer {
            type Target = $crate::ground::ir::Builder;

            fn deref(&self) -> &Self::Target {
                &self.code
            }
        }

        impl std::ops::DerefMut for $writer {
            fn deref_mut(&mut self) -> &mut Self::Target {
                &mut self.code
            }
        }
    };
}
pub(crate) use extends_builder;

impl Builder {
    /// Starts a body, and returns its parameters too.
    pub fn new(parameters: &[Kind]) -> (Self, Vec<Var>) {
        let mut builder = Self::editing(Body::default());
        let (_, params) = builder.block(parameters);
        (builder, params)
    }

    /// Goes on writing a body, at the end of its first block.
    pub fn editing(body: Body) -> Self {
        Self { body, current: BlockId(0), provenance: Provenance::default(), handlers: Vec::new() }
    }

    pub fn block_mut(&mut self, block: BlockId) -> &mut Block {
        &mut self.body.blocks[block.index()]
    }

    /// See `graph::split`.
    pub fn split(&mut self, block: BlockId, index: usize) -> BlockId {
        super::graph::split(&mut self.body, block, index)
    }

    pub fn add_parameter(&mut self, block: BlockId, kind: Kind) -> Var {
        let var = self.var(kind);
        self.block_mut(block).params.push(var);
        var
    }

    /// Adds a block without moving to it.
    pub fn block(&mut self, parameters: &[Kind]) -> (BlockId, Vec<Var>) {
        let params: Vec<Var> = parameters.iter().map(|&kind| self.var(kind)).collect();
        self.body.blocks.push(Block {
            params: params.clone(),
            instructions: Vec::new(),
            exit: Exit::Halt,
            exit_provenance: self.provenance,
            handlers: Vec::new(),
        });
        (BlockId(self.body.blocks.len() as u32 - 1), params)
    }

    pub fn move_to(&mut self, block: BlockId) {
        self.current = block;
    }

    /// Moves to a new block, and gives it the current handlers.
    pub fn enter(&mut self, block: BlockId) {
        self.current = block;
        self.body.blocks[block.index()].handlers.extend_from_slice(&self.handlers);
    }

    /// Jumps to a new block, and enters it.
    pub fn go_on_in(&mut self, block: BlockId) {
        self.jump(block, &[]);
        self.enter(block);
    }

    /// Starts a block, so that a change of the handlers applies.
    pub fn advance(&mut self) {
        let next = self.block(&[]).0;
        self.go_on_in(next);
    }

    pub fn current(&self) -> BlockId {
        self.current
    }

    /// It applies to what is written from here on.
    pub fn set_provenance(&mut self, provenance: Provenance) {
        self.provenance = provenance;
    }

    pub fn provenance(&self) -> Provenance {
        self.provenance
    }

    /// What has been written so far.
    pub fn body(&self) -> &Body {
        &self.body
    }

    pub fn kind(&self, var: Var) -> Kind {
        self.body.kind(var)
    }

    pub fn emit(&mut self, op: Op, result: Option<Kind>) -> Option<Var> {
        let result = result.map(|kind| self.var(kind));
        self.push(result, op);
        result
    }

    pub fn value(&mut self, kind: Kind, op: Op) -> Var {
        let result = self.var(kind);
        self.push(Some(result), op);
        result
    }

    pub fn effect(&mut self, op: Op) {
        self.push(None, op);
    }

    pub fn constant(&mut self, constant: Const) -> Var {
        self.value(constant.kind(), Op::Const(constant))
    }

    pub fn int(&mut self, value: i32) -> Var {
        self.constant(Const::Int(value))
    }

    pub fn input(&mut self, primitive: Primitive) -> Var {
        self.value(primitive.kind(), Op::Intrinsic(Intrinsic::Input(primitive), Vec::new()))
    }

    pub fn set_static(&mut self, field: FieldId, value: i32) {
        let value = self.int(value);
        self.effect(Op::PutStatic(field, value));
    }

    pub fn check(&mut self, check: Check) {
        self.effect(Op::Check(check));
    }

    pub fn open(&mut self, reason: Arc<str>, result: Option<Kind>) -> Option<Var> {
        self.emit(Op::Open(reason.into()), result)
    }

    /// An `Op::Open` whose usage is known.
    pub fn use_unknown(
        &mut self,
        reason: Arc<str>,
        usage: Usage,
        args: Vec<Var>,
        result: Option<Kind>,
    ) -> Option<Var> {
        self.emit(Op::Open(Box::new(Unknown { reason, usage: Some(usage), args })), result)
    }

    pub fn call(&mut self, method: MethodId, args: &[Var], returns: Option<Kind>) -> Option<Var> {
        self.emit(Op::Call { callee: Callee::Direct(method), args: args.to_vec() }, returns)
    }

    pub fn handle(&mut self, handler: Handler) {
        self.body.blocks[self.current.index()].handlers.push(handler);
    }

    pub fn end(&mut self, exit: Exit) {
        let block = &mut self.body.blocks[self.current.index()];
        (block.exit, block.exit_provenance) = (exit, self.provenance);
    }

    pub fn jump(&mut self, target: BlockId, args: &[Var]) {
        self.end(Exit::Jump(Edge { target, args: args.to_vec() }));
    }

    /// Ends the block with Java's `left <comparison> right`, and returns the true and false blocks.
    pub fn branch(&mut self, left: Var, comparison: Comparison, right: Var) -> (BlockId, BlockId) {
        let (then, otherwise) = (self.block(&[]).0, self.block(&[]).0);
        let edge = |target| Edge { target, args: Vec::new() };
        let if_unordered = comparison == Comparison::Ne;
        let condition = Condition { comparison, left, right, if_unordered };
        self.end(Exit::Branch { condition, then: edge(then), otherwise: edge(otherwise) });
        (then, otherwise)
    }

    /// Ends the runs in which the comparison does not hold.
    pub fn restrict(&mut self, left: Var, comparison: Comparison, right: Var) {
        let (holds, _) = self.branch(left, comparison, right);
        self.enter(holds);
    }

    /// Goes on where the comparison is false.
    pub fn jump_if(&mut self, left: Var, comparison: Comparison, right: Var, target: BlockId) {
        let (holds, fails) = self.branch(left, comparison, right);
        self.move_to(holds);
        self.jump(target, &[]);
        self.enter(fails);
    }

    pub fn jump_if_int(&mut self, left: Var, comparison: Comparison, right: i32, target: BlockId) {
        let right = self.int(right);
        self.jump_if(left, comparison, right, target);
    }

    /// Goes on where `left <comparison> right` holds, and elsewhere jumps to `otherwise`.
    pub fn guard(&mut self, left: Var, comparison: Comparison, right: Var, otherwise: BlockId) {
        let (holds, fails) = self.branch(left, comparison, right);
        self.move_to(fails);
        self.jump(otherwise, &[]);
        self.enter(holds);
    }

    pub fn guard_true(&mut self, boolean: Var, otherwise: BlockId) {
        let zero = self.int(0);
        self.guard(boolean, Comparison::Ne, zero, otherwise);
    }

    pub fn guard_instance(&mut self, value: Var, class: ClassId, otherwise: BlockId) {
        let is_instance = self.value(Kind::Int, Op::InstanceOf(value, class));
        self.guard_true(is_instance, otherwise);
    }

    /// Continues after all these blocks, with the number of the one that ran.
    pub fn join(&mut self, outcomes: &[(BlockId, i32)]) -> Var {
        let (after, params) = self.block(&[Kind::Int]);
        for &(block, number) in outcomes {
            self.move_to(block);
            let number = self.int(number);
            self.jump(after, &[number]);
        }
        self.enter(after);
        params[0]
    }

    /// Leaves the world open where `left <comparison> right` holds.
    pub fn open_if(&mut self, left: Var, comparison: Comparison, right: Var, reason: &str) {
        let after = self.block(&[]).0;
        self.guard(left, comparison, right, after);
        self.open(reason.into(), None);
        self.jump(after, &[]);
        self.enter(after);
    }

    /// The result of `read` if `is_safe` is not 0, and else the fallback or the default value.
    pub fn read_if(&mut self, is_safe: Var, fallback: Option<Const>, kind: Kind, read: Op) -> Var {
        let zero = self.int(0);
        let (safe, other) = self.branch(is_safe, Comparison::Ne, zero);
        let (after, result) = self.block(&[kind]);
        let fallback = fallback.unwrap_or(match kind {
            Kind::Int => Const::Int(0),
            Kind::Long => Const::Long(0),
            Kind::Float => Const::Float(0.0),
            Kind::Double => Const::Double(0.0),
            Kind::Ref => Const::Null,
        });
        for (block, op) in [(safe, read), (other, Op::Const(fallback))] {
            self.enter(block);
            let value = self.value(kind, op);
            self.jump(after, &[value]);
        }
        self.enter(after);
        result[0]
    }

    pub fn finish(self) -> Body {
        self.body
    }

    fn var(&mut self, kind: Kind) -> Var {
        self.body.kinds.push(kind);
        Var(self.body.kinds.len() as u32 - 1)
    }

    fn push(&mut self, result: Option<Var>, op: Op) {
        let instruction = Instruction { result, op, provenance: self.provenance };
        self.body.blocks[self.current.index()].instructions.push(instruction);
    }
}

/// Statements whose inner code a closure writes, for whatever extends a builder.
pub trait Nesting: DerefMut<Target = Builder> + Sized {
    /// Writes code that runs only where the comparison holds.
    fn when(&mut self, left: Var, test: Comparison, right: Var, write: impl FnOnce(&mut Self)) {
        let after = self.block(&[]).0;
        self.guard(left, test, right, after);
        write(self);
        self.go_on_in(after);
    }

    fn when_instance(&mut self, value: Var, class: ClassId, write: impl FnOnce(&mut Self)) {
        let (is_instance, zero) =
            (self.value(Kind::Int, Op::InstanceOf(value, class)), self.int(0));
        self.when(is_instance, Comparison::Ne, zero, write);
    }

    fn when_not_null(&mut self, value: Var, write: impl FnOnce(&mut Self)) {
        let null = self.constant(Const::Null);
        self.when(value, Comparison::Ne, null, write);
    }

    /// Writes code that runs for each `int` from the first up to, but not including, the second.
    fn count<T>(&mut self, from: Var, until: Var, write: impl FnOnce(&mut Self, Var) -> T) -> T {
        let (head, counter) = self.block(&[Kind::Int]);
        self.jump(head, &[from]);
        self.enter(head);
        let (inside, after) = self.branch(counter[0], Comparison::Lt, until);
        self.enter(inside);
        let (written, one) = (write(self, counter[0]), self.int(1));
        let next = self.value(Kind::Int, Op::Binary(BinaryOp::Add, counter[0], one));
        self.jump(head, &[next]);
        self.enter(after);
        written
    }
}

impl<W: DerefMut<Target = Builder>> Nesting for W {}

impl Const {
    pub fn kind(&self) -> Kind {
        match self {
            Const::Int(_) => Kind::Int,
            Const::Long(_) => Kind::Long,
            Const::Float(_) => Kind::Float,
            Const::Double(_) => Kind::Double,
            Const::Null | Const::String(_) | Const::Class(_) => Kind::Ref,
        }
    }
}
