//! Writes synthetic bodies: lambdas, contracts, entry points.

use super::{
    Block, BlockId, Body, Callee, Comparison, Condition, Const, Edge, Exit, Handler, Instruction,
    Kind, MethodId, Op, Provenance, Var,
};

/// Appends to a current block. A block that is never ended halts.
pub struct Builder {
    body: Body,
    current: BlockId,
    provenance: Provenance,
}

impl Builder {
    /// Starts a body, and returns its parameters too.
    pub fn new(parameters: &[Kind]) -> (Self, Vec<Var>) {
        let mut builder =
            Self { body: Body::default(), current: BlockId(0), provenance: Provenance::default() };
        let (_, params) = builder.block(parameters);
        (builder, params)
    }

    /// Goes on writing a body, at the end of its first block.
    pub fn editing(body: Body) -> Self {
        Self { body, current: BlockId(0), provenance: Provenance::default() }
    }

    pub fn block_mut(&mut self, block: BlockId) -> &mut Block {
        &mut self.body.blocks[block.index()]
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

    pub fn current(&self) -> BlockId {
        self.current
    }

    /// It applies to what is written from here on.
    pub fn set_provenance(&mut self, provenance: Provenance) {
        self.provenance = provenance;
    }

    /// What has been written so far.
    pub fn body(&self) -> &Body {
        &self.body
    }

    pub fn kind(&self, var: Var) -> Kind {
        self.body.kind(var)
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

    pub fn call(&mut self, method: MethodId, args: &[Var], returns: Option<Kind>) -> Option<Var> {
        let result = returns.map(|kind| self.var(kind));
        self.push(result, Op::Call { callee: Callee::Direct(method), args: args.to_vec() });
        result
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
