//! The weak topological order of a body's blocks (Bourdoncle, "Efficient Chaotic Iteration
//! Strategies with Widenings", 1993). It also covers irreducible loops.

use fixedbitset::FixedBitSet;

use super::{BlockId, Body};

pub enum Element {
    Block(BlockId),
    Loop(Box<Loop>),
}

pub struct Loop {
    pub head: BlockId,
    /// The other blocks.
    pub body: Vec<Element>,
    /// The indices of all blocks, the head too.
    pub blocks: FixedBitSet,
    /// The first block that can both stay in the loop and leave it, and the targets that leave.
    pub test: Option<(BlockId, Vec<BlockId>)>,
}

pub fn weak_topological_order(body: &Body) -> Vec<Element> {
    let ids = (0..body.blocks.len() as u32).map(BlockId);
    if ids.clone().all(|id| body.block(id).edges().all(|edge| edge.target > id)) {
        return ids.map(Element::Block).collect();
    }
    let mut search =
        DepthFirst { body, numbers: vec![0; body.blocks.len()], count: 0, stack: Vec::new() };
    let mut order = Vec::new();
    search.visit(BlockId(0), &mut order);
    order.reverse();
    order
}

/// The number of a block that has its place in the order.
const PLACED: u32 = u32::MAX;

struct DepthFirst<'a> {
    body: &'a Body,
    numbers: Vec<u32>,
    count: u32,
    stack: Vec<BlockId>,
}

impl DepthFirst<'_> {
    /// Later blocks first, so that the reversed result follows the source.
    fn successors(&self, block: BlockId) -> Vec<BlockId> {
        let mut targets: Vec<BlockId> =
            self.body.block(block).edges().map(|edge| edge.target).collect();
        targets.sort_unstable_by(|a, b| b.cmp(a));
        targets
    }

    fn visit(&mut self, block: BlockId, reversed: &mut Vec<Element>) -> u32 {
        self.stack.push(block);
        self.count += 1;
        let number = self.count;
        self.numbers[block.index()] = number;
        let mut lowest = PLACED;
        for next in self.successors(block) {
            lowest = lowest.min(match self.numbers[next.index()] {
                0 => self.visit(next, reversed),
                seen => seen,
            });
        }
        if lowest < number {
            return lowest;
        }
        while let Some(member) = self.stack.pop().filter(|&member| member != block) {
            self.numbers[member.index()] = 0;
        }
        self.numbers[block.index()] = PLACED;
        let element = if lowest == number {
            Element::Loop(Box::new(self.component(block)))
        } else {
            Element::Block(block)
        };
        reversed.push(element);
        PLACED
    }

    fn component(&mut self, head: BlockId) -> Loop {
        let mut body = Vec::new();
        for next in self.successors(head) {
            if self.numbers[next.index()] == 0 {
                self.visit(next, &mut body);
            }
        }
        body.reverse();
        let mut blocks = vec![head];
        flatten(&body, &mut blocks);
        let mut inside = FixedBitSet::with_capacity(self.body.blocks.len());
        inside.extend(blocks.iter().map(|block| block.index()));
        let test = blocks.into_iter().find_map(|block| {
            let targets = self.body.block(block).exit.edges().map(|edge| edge.target);
            let leaving: Vec<BlockId> =
                targets.filter(|target| !inside.contains(target.index())).collect();
            (!leaving.is_empty()).then_some((block, leaving))
        });
        Loop { head, body, blocks: inside, test }
    }
}

fn flatten(elements: &[Element], blocks: &mut Vec<BlockId>) {
    for element in elements {
        match element {
            Element::Block(block) => blocks.push(*block),
            Element::Loop(inner) => {
                blocks.push(inner.head);
                flatten(&inner.body, blocks);
            }
        }
    }
}
