//! The order in which blocks run: each after all that lead to it, and loops as nested units
//! (a weak topological order; Bourdoncle 1993).

use fixedbitset::FixedBitSet;

use crate::ground::ir::{BlockId, Body};

pub enum Unit {
    Block(BlockId),
    Loop(Loop),
}

pub struct Loop {
    pub head: BlockId,
    /// The other blocks.
    pub rest: Vec<Unit>,
    /// All blocks, the head too.
    pub blocks: FixedBitSet,
}

pub fn units(body: &Body) -> Vec<Unit> {
    let mut predecessors = vec![Vec::new(); body.blocks.len()];
    for (index, block) in body.blocks.iter().enumerate() {
        block.edges().for_each(|edge| predecessors[edge.target.index()].push(index));
    }
    let mut all = FixedBitSet::with_capacity(body.blocks.len());
    all.insert_range(..);
    decompose(body, &predecessors, 0, all)
}

/// The strongly connected components that `start` reaches within `blocks`, by Kosaraju's algorithm.
fn decompose(body: &Body, sources: &[Vec<usize>], start: usize, blocks: FixedBitSet) -> Vec<Unit> {
    let (mut unvisited, mut postorder) = (blocks.clone(), Vec::new());
    visit(body, start, &mut unvisited, &mut postorder);
    let mut remaining = blocks;
    remaining.difference_with(&unvisited);
    let mut units = Vec::new();
    for &head in postorder.iter().rev() {
        if !remaining.contains(head) {
            continue;
        }
        let (mut members, mut work) = (Vec::new(), sources[head].clone());
        while let Some(block) = work.pop() {
            if remaining.contains(block) {
                remaining.remove(block);
                members.push(block);
                work.extend(&sources[block]);
            }
        }
        remaining.remove(head);
        if members.is_empty() {
            units.push(Unit::Block(BlockId(head as u32)));
            continue;
        }
        let mut blocks = FixedBitSet::with_capacity(body.blocks.len());
        blocks.extend(members);
        let mut inside = blocks.clone();
        inside.remove(head);
        let rest = decompose(body, sources, head, inside);
        units.push(Unit::Loop(Loop { head: BlockId(head as u32), rest, blocks }));
    }
    units
}

fn visit(body: &Body, block: usize, unvisited: &mut FixedBitSet, postorder: &mut Vec<usize>) {
    unvisited.remove(block);
    for edge in body.blocks[block].edges() {
        if unvisited.contains(edge.target.index()) {
            visit(body, edge.target.index(), unvisited, postorder);
        }
    }
    postorder.push(block);
}
