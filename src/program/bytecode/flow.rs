//! The control-flow graph of the reachable code, with a copy of a `jsr` subroutine for each caller.
//!
//! Which caller a `ret` returns to is a guess here. The verifier checks it against the address in
//! the local.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::instruction::{Instruction, Position};
use super::{Fault, MethodCode};
use crate::ground::ir::Kind;

pub type NodeId = usize;

/// What a node costs of the budget: copies of nested subroutines multiply.
const NODE_COST: usize = 256;

/// A straight run of instructions under one set of handlers. Node 0 is the entry.
pub struct FlowNode {
    pub positions: Range<Position>,
    /// The last instruction's targets, then the next instruction if it falls through.
    pub successors: Vec<NodeId>,
    /// Indices into the exception table with their code, in the table's order.
    pub handlers: Vec<(usize, NodeId)>,
}

/// The subroutine calls under way, outermost first, as the positions of their `jsr`.
type Calls = Vec<Position>;

struct Graph<'a> {
    instructions: &'a [Instruction],
    ids: FxHashMap<(Position, Calls), NodeId>,
    found: Vec<(Position, Calls)>,
}

pub fn flow_graph(code: &MethodCode) -> Result<Vec<FlowNode>, Fault> {
    let instructions = &code.listing.instructions;
    let starts_node = node_starts(code);
    let mut graph = Graph { instructions, ids: FxHashMap::default(), found: Vec::new() };
    graph.node(0, &[])?;
    let mut nodes = Vec::new();
    while let Some((start, calls)) = graph.found.get(nodes.len()).cloned() {
        let mut end = start + 1;
        while !starts_node[end] {
            end += 1;
        }
        let successors = graph.successors(end - 1, &calls)?;
        let mut handlers = Vec::new();
        for &index in code.handlers_at(start) {
            handlers.push((index, graph.node(code.handlers[index].target, &calls)?));
        }
        let edges = successors.len() + handlers.len();
        code.spend(NODE_COST + end - start + edges * (8 + calls.len()))?;
        nodes.push(FlowNode { positions: start..end, successors, handlers });
    }
    Ok(nodes)
}

fn node_starts(code: &MethodCode) -> Vec<bool> {
    let instructions = &code.listing.instructions;
    let mut starts = vec![false; instructions.len() + 1];
    starts[instructions.len()] = true;
    for (position, instruction) in instructions.iter().enumerate() {
        instruction.targets().for_each(|target| starts[target] = true);
        // Locks change only between nodes, so a handler sees those of its node's start.
        starts[position + 1] |= !instruction.falls_through()
            || matches!(
                instruction,
                Instruction::If { .. } | Instruction::MonitorEnter | Instruction::MonitorExit
            );
    }
    for handler in &code.handlers {
        for position in [handler.covers.start, handler.covers.end, handler.target] {
            starts[position] = true;
        }
    }
    starts
}

impl Graph<'_> {
    fn node(&mut self, start: Position, calls: &[Position]) -> Result<NodeId, Fault> {
        if start == self.instructions.len() {
            return Err(Fault::invalid("execution runs off the end of the code"));
        }
        Ok(*self.ids.entry((start, calls.to_vec())).or_insert_with_key(|key| {
            self.found.push(key.clone());
            self.found.len() - 1
        }))
    }

    fn successors(&mut self, last: Position, calls: &[Position]) -> Result<Vec<NodeId>, Fault> {
        let instructions = self.instructions;
        match &instructions[last] {
            call @ &Instruction::Jsr(target) => {
                // Subroutines do not recurse: an earlier call was left by a jump or an exception.
                let outer = calls.iter().copied().take_while(|&jsr| instructions[jsr] != *call);
                Ok(vec![self.node(target, &outer.chain([last]).collect::<Calls>())?])
            }
            &Instruction::Ret(local) => {
                let saves_address = |&jsr: &Position| {
                    let save = Instruction::Store(Kind::Ref, local);
                    instructions[jsr].targets().any(|entry| instructions[entry] == save)
                };
                let depth = calls.iter().rposition(saves_address).or(calls.len().checked_sub(1));
                let depth = depth.ok_or_else(|| Fault::invalid("ret outside a subroutine"))?;
                Ok(vec![self.node(calls[depth] + 1, &calls[..depth])?])
            }
            other => {
                let next = other.falls_through().then_some(last + 1);
                other.targets().chain(next).map(|start| self.node(start, calls)).collect()
            }
        }
    }
}
