//! The control flow of one body: reachability, dominance, loops, and which blocks define and use
//! a variable. Edges to handlers count like any others. The algorithms are `petgraph`'s.

use std::collections::BTreeSet;

use itertools::Itertools;
use petgraph::algo::{dominators, kosaraju_scc};
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::{Dfs, NodeFiltered, Walker};

use super::{Block, BlockId, Body, Edge, Exit, Instruction, Var};

pub const ENTRY: BlockId = BlockId(0);

pub fn all_blocks(body: &Body) -> Vec<BlockId> {
    (0..body.blocks.len() as u32).map(BlockId).collect()
}

pub fn instructions(body: &Body) -> impl Iterator<Item = &Instruction> {
    body.blocks.iter().flat_map(|block| &block.instructions)
}

fn graph_of(body: &Body) -> DiGraph<(), ()> {
    let mut graph = DiGraph::new();
    let nodes = body.blocks.iter().map(|_| graph.add_node(())).collect_vec();
    let edges = (nodes.iter().zip(&body.blocks))
        .flat_map(|(&from, block)| block.edges().map(move |edge| (from, node(edge.target))));
    // A graph lists a node's newest edge first.
    graph.extend_with_edges(edges.collect_vec().into_iter().rev());
    graph
}

fn node(block: BlockId) -> NodeIndex {
    block.0.into()
}

fn block_of(node: NodeIndex) -> BlockId {
    BlockId(node.index() as u32)
}

/// The blocks that are reached from `from` without entering one that `stops`, depth first.
pub fn region(body: &Body, from: BlockId, stops: impl Fn(BlockId) -> bool) -> Vec<BlockId> {
    let graph = graph_of(body);
    let open = NodeFiltered::from_fn(&graph, |it| !stops(block_of(it)));
    Dfs::new(&open, node(from)).iter(&open).map(block_of).filter(|&it| !stops(it)).collect()
}

/// The blocks that lie on a cycle.
pub fn blocks_in_loops(body: &Body) -> BTreeSet<BlockId> {
    let graph = graph_of(body);
    let is_cycle = |nodes: &Vec<_>| nodes.len() > 1 || graph.contains_edge(nodes[0], nodes[0]);
    kosaraju_scc(&graph).into_iter().filter(is_cycle).flatten().map(block_of).collect()
}

pub struct Dominators(dominators::Dominators<NodeIndex>);

impl Dominators {
    pub fn of(body: &Body) -> Self {
        Self(dominators::simple_fast(&graph_of(body), node(ENTRY)))
    }

    /// Whether every path from the entry to `later`, if there is any, contains `first`.
    pub fn dominates(&self, first: BlockId, later: BlockId) -> bool {
        self.0.dominators(node(later)).is_none_or(|mut all| all.contains(&node(first)))
    }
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

pub fn definitions(block: &Block) -> impl Iterator<Item = Var> {
    block.params.iter().copied().chain(block.instructions.iter().filter_map(|it| it.result))
}

pub fn defined_in(body: &Body, blocks: &[BlockId]) -> BTreeSet<Var> {
    blocks.iter().flat_map(|&id| definitions(body.block(id))).collect()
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
