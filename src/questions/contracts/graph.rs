//! Questions about the control flow of one body.

use std::collections::BTreeSet;

use crate::ground::ir::{Block, BlockId, Body, Edge, Exit, Instruction, Var};

pub const ENTRY: BlockId = BlockId(0);

pub fn all_blocks(body: &Body) -> Vec<BlockId> {
    (0..body.blocks.len() as u32).map(BlockId).collect()
}

pub fn instructions(body: &Body) -> impl Iterator<Item = &Instruction> {
    body.blocks.iter().flat_map(|block| &block.instructions)
}

/// The blocks that are reached from `from` without entering one that `stops`.
pub fn region(body: &Body, from: BlockId, stops: impl Fn(BlockId) -> bool) -> Vec<BlockId> {
    let mut seen = vec![false; body.blocks.len()];
    let (mut found, mut pending) = (Vec::new(), vec![from]);
    while let Some(id) = pending.pop() {
        if !stops(id) && !std::mem::replace(&mut seen[id.index()], true) {
            found.push(id);
            pending.extend(body.block(id).edges().map(|edge| edge.target));
        }
    }
    found
}

pub fn dominates(body: &Body, first: BlockId, later: BlockId) -> bool {
    !region(body, ENTRY, |id| id == first).contains(&later)
}

pub fn is_in_loop(body: &Body, block: BlockId) -> bool {
    body.block(block).edges().any(|edge| region(body, edge.target, |_| false).contains(&block))
}

pub fn returning_blocks(body: &Body) -> Vec<BlockId> {
    let mut blocks = all_blocks(body);
    blocks.retain(|&id| matches!(body.block(id).exit, Exit::Return(_)));
    blocks
}

/// Each argument of an edge with the parameter that it fills.
pub fn bindings<'b>(body: &'b Body, edge: &'b Edge) -> impl Iterator<Item = (Var, Var)> + 'b {
    let params = &body.block(edge.target).params;
    edge.args.iter().copied().zip(params[params.len() - edge.args.len()..].iter().copied())
}

pub fn defined_in(body: &Body, blocks: &[BlockId]) -> BTreeSet<Var> {
    let definitions = blocks.iter().map(|&id| body.block(id)).flat_map(|block| {
        let results = block.instructions.iter().filter_map(|instruction| instruction.result);
        block.params.iter().copied().chain(results)
    });
    definitions.collect()
}

/// What the blocks use and do not define.
pub fn free_in(body: &Body, blocks: &[BlockId]) -> BTreeSet<Var> {
    let mut used = Vec::new();
    for block in blocks.iter().map(|&id| body.block(id)) {
        block.instructions.iter().for_each(|it| it.op.for_each_operand(|var| used.push(var)));
        block.exit.for_each_operand(|var| used.push(var));
        used.extend(block.edges().flat_map(|edge| &edge.args));
    }
    let defined = defined_in(body, blocks);
    used.into_iter().filter(|var| !defined.contains(var)).collect()
}

/// Moves the instructions from `index` on, and the exit, to a new block.
pub fn split(body: &mut Body, id: BlockId, index: usize) -> BlockId {
    let target = BlockId(body.blocks.len() as u32);
    let block = &mut body.blocks[id.index()];
    let rest = Block {
        params: Vec::new(),
        instructions: block.instructions.split_off(index),
        exit: std::mem::replace(&mut block.exit, Exit::Jump(Edge { target, args: Vec::new() })),
        exit_provenance: block.exit_provenance,
        handlers: block.handlers.clone(),
    };
    body.blocks.push(rest);
    target
}
