//! What the interpreter works out once per body: the order of blocks, and a small frame in which
//! dead values are dropped early.

use fixedbitset::FixedBitSet;
use smallvec::SmallVec;

use crate::ground::ir::order::{Element, weak_topological_order};
use crate::ground::ir::{Block, Body, Var};

pub struct Plan {
    pub order: Vec<Element>,
    pub frame_size: usize,
    registers: Vec<u32>,
    pub blocks: Vec<BlockPlan>,
}

pub struct BlockPlan {
    /// The registers that are live on entry, apart from the parameters.
    pub live: FixedBitSet,
    /// Each register with the index of the instruction that reads it last, in that order.
    pub deaths: SmallVec<[(u32, u32); 4]>,
    /// How many edges lead here.
    pub predecessors: u32,
}

impl Plan {
    pub fn register(&self, var: Var) -> usize {
        self.registers[var.index()] as usize
    }

    /// With `keeps_names`, a value that has a source name lives as long as possible.
    pub fn new(body: &Body, keeps_names: bool) -> Self {
        let (mut registers, shared) = shared_registers(body, keeps_names);
        let mut live = liveness(body, &registers, shared);
        let mut named = FixedBitSet::with_capacity(shared);
        if keeps_names {
            named.extend(body.names.iter().map(|name| registers[name.var.index()] as usize));
            live.iter_mut().for_each(|live| live.union_with(&named));
        }
        let mut predecessors = vec![0; body.blocks.len()];
        body.blocks
            .iter()
            .flat_map(Block::edges)
            .for_each(|edge| predecessors[edge.target.index()] += 1);
        let mut frame_size = shared;
        let mut last_reads = vec![0; body.kinds.len()];
        let mut blocks = Vec::with_capacity(body.blocks.len());
        for (at, block) in body.blocks.iter().enumerate() {
            let mut live_out = named.clone();
            block.edges().for_each(|edge| live_out.union_with(&live[edge.target.index()]));
            let mut allocator =
                Allocator { registers: &mut registers, shared, free: Vec::new(), next: shared };
            let deaths = allocator.allocate(block, &live_out, &mut last_reads);
            frame_size = frame_size.max(allocator.next);
            blocks.push(BlockPlan {
                live: live[at].clone(),
                deaths,
                predecessors: predecessors[at],
            });
        }
        let mut order = weak_topological_order(body);
        order.shrink_to_fit();
        Self { order, frame_size, registers, blocks }
    }
}

const UNASSIGNED: u32 = u32::MAX;

fn definitions(block: &Block) -> impl Iterator<Item = Var> {
    block
        .params
        .iter()
        .copied()
        .chain(block.instructions.iter().filter_map(|instruction| instruction.result))
}

fn for_each_final_read(block: &Block, mut visit: impl FnMut(Var)) {
    block.exit.for_each_operand(&mut visit);
    block.edges().flat_map(|edge| &edge.args).copied().for_each(visit);
}

fn for_each_read(block: &Block, mut visit: impl FnMut(Var)) {
    block.instructions.iter().for_each(|instruction| instruction.op.for_each_operand(&mut visit));
    for_each_final_read(block, visit);
}

/// Gives a register of its own to each value that another block reads, and counts them.
fn shared_registers(body: &Body, keeps_names: bool) -> (Vec<u32>, usize) {
    let mut homes = vec![0; body.kinds.len()];
    for (at, block) in body.blocks.iter().enumerate() {
        definitions(block).for_each(|var| homes[var.index()] = at);
    }
    let mut registers = vec![UNASSIGNED; body.kinds.len()];
    let mut count = 0;
    let mut share = |var: Var| {
        if registers[var.index()] == UNASSIGNED {
            registers[var.index()] = count;
            count += 1;
        }
    };
    for (at, block) in body.blocks.iter().enumerate() {
        for_each_read(block, |var| {
            if homes[var.index()] != at {
                share(var);
            }
        });
    }
    body.names.iter().filter(|_| keeps_names).for_each(|name| share(name.var));
    (registers, count as usize)
}

fn liveness(body: &Body, registers: &[u32], shared: usize) -> Vec<FixedBitSet> {
    let register =
        |var: Var| Some(registers[var.index()] as usize).filter(|&register| register < shared);
    let mut live = vec![FixedBitSet::with_capacity(shared); body.blocks.len()];
    let mut changed = shared > 0;
    while std::mem::take(&mut changed) {
        for (at, block) in body.blocks.iter().enumerate().rev() {
            let mut needed = FixedBitSet::with_capacity(shared);
            block.edges().for_each(|edge| needed.union_with(&live[edge.target.index()]));
            for_each_read(block, |var| needed.extend(register(var)));
            definitions(block).filter_map(register).for_each(|register| needed.remove(register));
            changed |= needed != live[at];
            live[at] = needed;
        }
    }
    live
}

/// Lets the values that never leave their block take turns in a few registers.
struct Allocator<'a> {
    registers: &'a mut [u32],
    shared: usize,
    free: Vec<u32>,
    next: usize,
}

impl Allocator<'_> {
    fn allocate(
        &mut self,
        block: &Block,
        live_out: &FixedBitSet,
        last_reads: &mut [usize],
    ) -> SmallVec<[(u32, u32); 4]> {
        for (at, instruction) in block.instructions.iter().enumerate() {
            instruction.op.for_each_operand(|var| last_reads[var.index()] = at);
            instruction.result.into_iter().for_each(|var| last_reads[var.index()] = at);
        }
        for_each_final_read(block, |var| last_reads[var.index()] = usize::MAX);
        block.params.iter().for_each(|&var| self.assign(var));
        let mut deaths = SmallVec::new();
        for (at, instruction) in block.instructions.iter().enumerate() {
            // The result is placed first, so that it never shares a register with an operand.
            instruction.result.into_iter().for_each(|var| self.assign(var));
            let mut release = |var: Var| {
                let register = self.registers[var.index()];
                let death = (at as u32, register);
                if last_reads[var.index()] == at
                    && !live_out.contains(register as usize)
                    && !deaths
                        .iter()
                        .rev()
                        .take_while(|known: &&(u32, u32)| known.0 == death.0)
                        .any(|&known| known == death)
                {
                    deaths.push(death);
                    self.free.extend((register as usize >= self.shared).then_some(register));
                }
            };
            instruction.op.for_each_operand(&mut release);
            instruction.result.into_iter().for_each(release);
        }
        deaths
    }

    fn assign(&mut self, var: Var) {
        if self.registers[var.index()] == UNASSIGNED {
            self.registers[var.index()] = self.free.pop().unwrap_or_else(|| {
                self.next += 1;
                self.next as u32 - 1
            });
        }
    }
}
