//! Finds the locals that may be read from the start of each node on.

use fixedbitset::FixedBitSet;

use crate::program::bytecode::{Fault, FlowNode, Instruction, MethodCode};

/// A `long` or `double` counts in its first slot only. No return address counts, since every `ret`
/// has one successor.
pub fn live_locals(code: &MethodCode, nodes: &[FlowNode]) -> Result<Vec<FixedBitSet>, Fault> {
    let locals = usize::from(code.raw.max_locals);
    code.spend(nodes.len() * locals / 8)?;
    let mut predecessors = vec![Vec::new(); nodes.len()];
    for (id, node) in nodes.iter().enumerate() {
        let handlers = node.handlers.iter().map(|handler| &handler.1);
        node.successors.iter().chain(handlers).for_each(|&next| predecessors[next].push(id));
    }
    let mut live = vec![FixedBitSet::with_capacity(locals); nodes.len()];
    let mut pending: Vec<_> = (0..nodes.len()).collect();
    let mut is_pending = vec![true; nodes.len()];
    while let Some(id) = pending.pop() {
        is_pending[id] = false;
        let node = &nodes[id];
        let edges = 1 + node.successors.len() + node.handlers.len();
        code.spend(node.positions.len() + edges * (1 + locals / 64))?;
        let mut set = FixedBitSet::with_capacity(locals);
        node.successors.iter().for_each(|&next| set.union_with(&live[next]));
        for instruction in code.listing.instructions[node.positions.clone()].iter().rev() {
            match *instruction {
                Instruction::Store(_, local) => set.remove(local.into()),
                Instruction::Load(_, local) | Instruction::Increment(local, _) => {
                    set.insert(local.into())
                }
                _ => {}
            }
        }
        node.handlers.iter().for_each(|&(_, handler)| set.union_with(&live[handler]));
        if set != live[id] {
            live[id] = set;
            for &before in &predecessors[id] {
                if !std::mem::replace(&mut is_pending[before], true) {
                    pending.push(before);
                }
            }
        }
    }
    Ok(live)
}
