//! Runs the flow graph over a frame of SSA values, and writes blocks, edges and handlers.

use fixedbitset::FixedBitSet;
use rustc_hash::FxHashMap;

use super::evident::Evidence;
use super::jvm_ops::JvmOps;
use super::locking::{Lock, Locking, is_locking};
use super::source::{VariableNames, held_assertions};
use crate::ground::classes::descriptor;
use crate::ground::ir::{
    BlockId, Body, Check, ClassId, Edge, Exit, Handler, Kind, Op, Provenance, Usage, UsageKind, Var,
};
use crate::linking::Origin;
use crate::program::Program;
use crate::program::bytecode::{
    Fault, FlowNode, Instruction, MethodCode, NodeId, Position, THROWABLE, Typing, words,
};

/// What a parameter or an argument costs of the budget.
const SLOT_COST: usize = 8;

/// A stack word or a local.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    /// A second word, a return address or an unset local.
    Empty,
    Value(Var),
    /// The `new String` at this position, which has no value until its constructor returns one.
    PendingString(Position),
}

/// The frame at the start of a block.
#[derive(Clone)]
struct BlockStart {
    block: BlockId,
    stack: Vec<Slot>,
    /// One slot for each live local.
    locals: Vec<Slot>,
}

pub struct DraftBody {
    pub body: Body,
    pub evidence: Evidence,
    pub locks: FxHashMap<BlockId, Lock>,
}

pub struct Translator<'a> {
    pub out: JvmOps<'a>,
    pub code: &'a MethodCode<'a>,
    pub typing: &'a Typing,
    pub locking: Locking,
    pub keeps_copies: bool,
    pub node: &'a FlowNode,
    pub position: Position,
    pub stack: Vec<Slot>,
    /// Only the live ones mean anything.
    pub locals: Vec<Slot>,
    pub names: VariableNames<'a>,
    pub evidence: Evidence,
    pub locks: FxHashMap<BlockId, Lock>,
    nodes: &'a [FlowNode],
    live: &'a [FixedBitSet],
    /// Whether more than one edge may lead to each node.
    is_join: Vec<bool>,
    entries: Vec<Option<BlockStart>>,
    /// The blocks that receive the exceptions of each handler's node.
    landings: FxHashMap<NodeId, BlockStart>,
    pending: Vec<NodeId>,
    /// The class of each entry in the exception table, if it catches one class and that links.
    catches: Vec<Option<ClassId>>,
    /// Where an exception leaves a method with `Locking::Checked`.
    unwinding: Option<BlockId>,
    held_assertions: FxHashMap<(Position, Position), u32>,
    /// The blocks that still need handlers: this one, and all from this index on.
    unprotected: (BlockId, usize),
}

impl<'a> Translator<'a> {
    pub fn run(
        p: &'a Program,
        code: &'a MethodCode,
        typing: &'a Typing,
        nodes: &'a [FlowNode],
        live: &'a [FixedBitSet],
        locking: Locking,
        keeps_copies: bool,
    ) -> Result<DraftBody, Fault> {
        let method = p.method(code.method);
        let (out, params) = JvmOps::new(p, method.class, &method.parameters);
        let mut translator = Self {
            out,
            code,
            typing,
            locking,
            keeps_copies,
            node: &nodes[0],
            position: 0,
            stack: Vec::new(),
            locals: vec![Slot::Empty; code.raw.max_locals.into()],
            names: VariableNames::new(code),
            evidence: Evidence::default(),
            locks: FxHashMap::default(),
            nodes,
            live,
            is_join: joins(code, nodes),
            entries: vec![None; nodes.len()],
            landings: FxHashMap::default(),
            pending: Vec::new(),
            catches: Vec::new(),
            unwinding: None,
            held_assertions: held_assertions(code),
            unprotected: (BlockId(0), 0),
        };
        translator.prologue(&params)?;
        while let Some(id) = translator.pending.pop() {
            translator.translate_node(id)?;
        }
        let body = Body { names: translator.names.finish(), ..translator.out.code.finish() };
        Ok(DraftBody { body, evidence: translator.evidence, locks: translator.locks })
    }

    fn prologue(&mut self, params: &[Var]) -> Result<(), Fault> {
        let (p, code) = (self.out.p, self.code);
        let method = p.method(code.method);
        if method.is_static && &*method.name == "<init>" {
            return Err(Fault::invalid("a constructor has no receiver"));
        }
        // An instance shows that its class has begun to initialize, but not that its interfaces
        // have. Model lines may call a model's methods without either.
        let runs_after_start = method.is_static || !p.class(method.class).is_interface();
        if &*method.name == "<clinit>" || (method.origin == Origin::Program && runs_after_start) {
            self.out.initialized = Some(method.class);
        }
        let mut types = descriptor::parameters(&method.descriptor);
        let mut slot = 0;
        for &param in params {
            if slot == 0 && !method.is_static {
                self.evidence.is_not_null(param);
            } else if let Some(primitive) = types.next().and_then(descriptor::primitive) {
                self.evidence.has_type(param, primitive);
            }
            *self.locals.get_mut(slot).ok_or_else(mismatch)? = Slot::Value(param);

            slot += words(self.out.kind(param));
        }
        let mut unlinked = Vec::from_iter(self.typing.missing.clone().map(|why| (why, "")));
        for handler in &code.handlers {
            self.catches.push(handler.catches.map(|name| {
                self.out.link_class(name).unwrap_or_else(|why| {
                    unlinked.push((why, name));
                    self.out.p.placeholder(name)
                })
            }));
        }
        for (reason, class) in unlinked {
            let usage = Usage::of_class(UsageKind::Mention, class, None);
            self.out.use_unknown(reason, usage, Vec::new(), None);
        }
        let edge = self.edge(0)?;
        self.out.end(Exit::Jump(edge));
        if self.locking == Locking::Checked {
            let (block, exception) = self.out.block(&[Kind::Ref]);
            self.out.move_to(block);
            self.out.check(Check::Monitor);
            self.out.end(Exit::Throw(exception[0]));
            self.unwinding = Some(block);
        }
        Ok(())
    }

    fn translate_node(&mut self, id: NodeId) -> Result<(), Fault> {
        let entry = self.entries[id].clone().ok_or_else(mismatch)?;
        self.node = &self.nodes[id];
        self.stack = entry.stack;

        for (local, slot) in self.live[id].ones().zip(entry.locals) {
            self.locals[local] = slot;
            self.note_name(local as u16, self.node.positions.start);
        }
        self.continue_in(entry.block);
        for position in self.node.positions.clone() {
            self.position = position;
            self.out.set_provenance(Provenance::at(self.code.listing.offsets[position]));
            if self.instruction()?.is_break() {
                return Ok(());
            }
        }
        self.protect()?;
        let edge = self.successor(0)?;
        self.out.end(Exit::Jump(edge));
        Ok(())
    }

    fn continue_in(&mut self, block: BlockId) {
        self.out.move_to(block);
        self.unprotected = (block, self.out.body().blocks.len());
    }

    /// A handler's arguments are fixed for a whole block, so a change to one starts another.
    pub fn set_local(&mut self, local: u16, slot: Slot) -> Result<(), Fault> {
        let mut handlers = self.node.handlers.iter();
        self.code.spend(handlers.len())?;
        if handlers.any(|&(_, handler)| self.live[handler].contains(local.into())) {
            self.protect()?;
            let next = self.out.block(&[]).0;
            self.out.jump(next, &[]);
            self.continue_in(next);
        }
        self.locals[usize::from(local)] = slot;
        self.note_name(local, self.position + 1);
        Ok(())
    }

    fn note_name(&mut self, local: u16, from: Position) {
        if let Slot::Value(var) = self.locals[usize::from(local)] {
            let offsets = &self.code.listing.offsets;
            self.names.note(local, offsets[from]..offsets[self.node.positions.end], var);
        }
    }

    /// Gives the blocks written since the last change to the locals their handlers. It comes before
    /// the edges that leave them.
    pub fn protect(&mut self) -> Result<(), Fault> {
        let (first, others) = self.unprotected;
        let others = (others..self.out.body().blocks.len()).map(|index| BlockId(index as u32));
        [first].into_iter().chain(others).try_for_each(|block| self.protect_block(block))
    }

    /// A block that only locks or unlocks cannot throw. So the handler that unlocks a monitor, which
    /// javac lets cover itself, does not become a loop.
    fn protect_block(&mut self, id: BlockId) -> Result<(), Fault> {
        let block = self.out.body().block(id);
        if block.instructions.iter().all(|it| is_locking(&it.op))
            && !matches!(block.exit, Exit::Throw(_))
        {
            return Ok(());
        }
        let mut handlers = Vec::new();
        let mut unwinding = self.unwinding;
        for &(index, target) in &self.node.handlers {
            let catches = self.catches[index];
            if catches.is_some() == self.code.handlers[index].catches.is_some() {
                let edge = self.handler_edge(target)?;
                let catches = catches.filter(|&it| &*self.out.p.class(it).name != THROWABLE);
                handlers.push(Handler { catches, edge });
                if catches.is_none() {
                    unwinding = None;
                    break;
                }
            }
        }
        let unwinding = unwinding.map(|target| Edge { target, args: Vec::new() });
        handlers.extend(unwinding.map(|edge| Handler { catches: None, edge }));
        self.within(id, |out| handlers.into_iter().for_each(|handler| out.handle(handler)));
        Ok(())
    }

    fn within(&mut self, block: BlockId, write: impl FnOnce(&mut JvmOps)) {
        let current = self.out.current();
        self.out.move_to(block);
        write(&mut self.out);
        self.out.move_to(current);
    }

    /// The edge to one of the node's successors.
    pub fn successor(&mut self, index: usize) -> Result<Edge, Fault> {
        let target = self.node.successors[index];
        let edge = self.edge(target)?;
        let jump = (self.node.positions.end - 1, self.nodes[target].positions.start);
        let Some(&assertion) = self.held_assertions.get(&jump) else { return Ok(edge) };
        let block = self.out.block(&[]).0;
        self.within(block, |out| {
            out.effect(Op::AssertHeld(Provenance::at(assertion)));
            out.end(Exit::Jump(edge));
        });
        self.protect_block(block)?;
        Ok(Edge { target: block, args: Vec::new() })
    }

    fn live_slots(&self, node: NodeId) -> Vec<Slot> {
        self.live[node].ones().map(|local| self.locals[local]).collect()
    }

    fn edge(&mut self, target: NodeId) -> Result<Edge, Fault> {
        self.edge_with(target, self.stack.clone(), self.live_slots(target))
    }

    fn edge_with(
        &mut self,
        target: NodeId,
        stack: Vec<Slot>,
        locals: Vec<Slot>,
    ) -> Result<Edge, Fault> {
        self.code.spend(SLOT_COST * (stack.len() + locals.len()))?;
        if self.entries[target].is_none() {
            self.pending.push(target);
            if !self.is_join[target] {
                let block = self.out.block(&[]).0;
                self.entries[target] = Some(BlockStart { block, stack, locals });
                return Ok(Edge { target: block, args: Vec::new() });
            }
            self.entries[target] = Some(self.entry_like(&stack, &locals));
        }
        let entry = self.entries[target].as_ref().ok_or_else(mismatch)?;
        let mut args = self.arguments(&stack, &entry.stack)?;
        args.extend(self.arguments(&locals, &entry.locals)?);
        Ok(Edge { target: entry.block, args })
    }

    fn handler_edge(&mut self, target: NodeId) -> Result<Edge, Fault> {
        let locals = self.live_slots(target);
        self.code.spend(SLOT_COST * (1 + locals.len()))?;
        if !self.landings.contains_key(&target) {
            let mut kinds = vec![Kind::Ref];
            kinds.extend(self.kinds(&locals));
            let (block, params) = self.out.block(&kinds);
            let stack = vec![Slot::Value(params[0])];
            let landed = fill(&locals, &mut params[1..].iter());
            let edge = self.edge_with(target, stack.clone(), landed.clone())?;
            self.within(block, |out| out.end(Exit::Jump(edge)));
            self.landings.insert(target, BlockStart { block, stack, locals: landed });
        }
        let landing = &self.landings[&target];
        Ok(Edge { target: landing.block, args: self.arguments(&locals, &landing.locals)? })
    }

    fn kinds(&self, slots: &[Slot]) -> impl Iterator<Item = Kind> {
        slots.iter().filter_map(|slot| match *slot {
            Slot::Value(var) => Some(self.out.kind(var)),
            _ => None,
        })
    }

    /// A new block with a parameter for each value.
    fn entry_like(&mut self, stack: &[Slot], locals: &[Slot]) -> BlockStart {
        let kinds: Vec<_> = self.kinds(stack).chain(self.kinds(locals)).collect();
        let (block, params) = self.out.block(&kinds);
        let mut params = params.iter();
        BlockStart { block, stack: fill(stack, &mut params), locals: fill(locals, &mut params) }
    }

    fn arguments(&self, slots: &[Slot], expected: &[Slot]) -> Result<Vec<Var>, Fault> {
        let mut args = Vec::new();
        for pair in slots.iter().zip(expected) {
            match pair {
                (&Slot::Value(arg), &Slot::Value(param))
                    if self.out.kind(arg) == self.out.kind(param) =>
                {
                    args.push(arg)
                }
                (slot, expected) if slot == expected => {}
                _ => return Err(mismatch()),
            }
        }
        if slots.len() == expected.len() { Ok(args) } else { Err(mismatch()) }
    }
}

/// For the few frames that verify and yet have no SSA form, such as one that tests a `String`
/// before its constructor has run.
pub fn mismatch() -> Fault {
    Fault::invalid("a value is used before it exists")
}

/// Replaces the values among `slots` with `params`.
fn fill(slots: &[Slot], params: &mut std::slice::Iter<Var>) -> Vec<Slot> {
    let replace = |&slot| match slot {
        Slot::Value(_) => params.next().map_or(Slot::Empty, |&param| Slot::Value(param)),
        other => other,
    };
    slots.iter().map(replace).collect()
}

fn joins(code: &MethodCode, nodes: &[FlowNode]) -> Vec<bool> {
    let mut edges = vec![0_usize; nodes.len()];
    let mut is_handler = vec![false; nodes.len()];
    edges[0] = 1;
    for node in nodes {
        // A pattern switch jumps to its cases from each of its tests.
        let switches_on_call_site = matches!(
            code.listing.instructions[node.positions.clone()],
            [.., Instruction::InvokeDynamic(_), Instruction::Switch { .. }]
        );
        node.successors.iter().for_each(|&id| edges[id] += 1 + usize::from(switches_on_call_site));
        node.handlers.iter().for_each(|&(_, id)| is_handler[id] = true);
    }
    edges.into_iter().zip(is_handler).map(|(edges, lands)| edges + usize::from(lands) > 1).collect()
}
