//! Turns a draft with a parameter for every live value into the final body.
//!
//! Parameters that always get one value are removed as in Aycock and Horspool, "Simple Generation
//! of Static Single-Assignment Form" (2000).

use std::cell::Cell;

use crate::ground::ir::{Block, BlockId, Body, Edge, Exit, Var};

/// A round removes the trivial parameters of one more level of loops. Stopping early is harmless.
const MAX_ROUNDS: usize = 32;

pub struct Simplifier {
    pub body: Body,
    /// The reachable blocks in reverse postorder.
    pub order: Vec<BlockId>,
    /// A union-find forest, in which a root stands for all its variables.
    aliases: Vec<Cell<Var>>,
}

impl Simplifier {
    pub fn new(body: Body) -> Self {
        let aliases = (0..body.kinds.len() as u32).map(|var| Cell::new(Var(var))).collect();
        let simplifier = Self { order: reverse_postorder(&body), body, aliases };
        simplifier.alias_trivial_parameters();
        simplifier
    }

    pub fn resolve(&self, mut var: Var) -> Var {
        loop {
            let parent = self.aliases[var.index()].get();
            if parent == var {
                return var;
            }
            self.aliases[var.index()].set(self.aliases[parent.index()].get());
            var = parent;
        }
    }

    pub fn alias(&self, var: Var, value: Var) {
        self.aliases[var.index()].set(value);
    }

    /// Each argument of an edge with its parameter.
    pub fn bindings(&self, edge: &Edge) -> impl Iterator<Item = (Var, Var)> {
        let params = &self.body.block(edge.target).params;
        edge.args.iter().copied().zip(params[params.len() - edge.args.len()..].iter().copied())
    }

    pub fn finish(mut self) -> Body {
        self.remove_unused_parameters();
        self.merge_blocks();
        self.renumber()
    }

    fn edges(&self) -> impl Iterator<Item = &Edge> {
        self.order.iter().flat_map(|&id| self.body.block(id).edges())
    }

    /// Every parameter that an edge fills with each of its arguments, grouped by parameter.
    fn inputs(&self) -> Vec<(Var, Var)> {
        let bindings = self.edges().flat_map(|edge| self.bindings(edge));
        let mut inputs: Vec<_> = bindings.map(|(arg, param)| (param, arg)).collect();
        inputs.sort_unstable();
        inputs.dedup();
        inputs
    }

    fn alias_trivial_parameters(&self) {
        let inputs = self.inputs();
        let params = self.order.iter().flat_map(|&id| &self.body.block(id).params);
        let mut left: Vec<_> = params.map(|&param| (param, inputs_of(&inputs, param))).collect();
        for _ in 0..MAX_ROUNDS {
            let count = left.len();
            left.retain(|&(param, inputs)| {
                let values = inputs.iter().map(|input| self.resolve(input.1));
                let mut others = values.filter(|&value| value != param);
                let only = others.next().filter(|&first| others.all(|other| other == first));
                only.map(|value| self.alias(param, value)).is_none()
            });
            if left.len() == count {
                break;
            }
        }
    }

    fn remove_unused_parameters(&mut self) {
        let inputs = self.inputs();
        let mut pending = Vec::new();
        for block in self.order.iter().map(|&id| self.body.block(id)) {
            for instruction in &block.instructions {
                instruction.op.for_each_operand(|var| pending.push(var));
            }
            block.exit.for_each_operand(|var| pending.push(var));
        }
        let mut used = vec![false; self.body.kinds.len()];
        while let Some(var) = pending.pop().map(|var| self.resolve(var)) {
            if !std::mem::replace(&mut used[var.index()], true) {
                pending.extend(inputs_of(&inputs, var).iter().map(|input| input.1));
            }
        }
        let params: Vec<_> = self.body.blocks.iter().map(|block| block.params.clone()).collect();
        for block in &mut self.body.blocks {
            // No edge fills the method's parameters or a handler's exception.
            block.params.retain(|&var| used[var.index()] || inputs_of(&inputs, var).is_empty());
            for edge in edges_mut(block) {
                let params = &params[edge.target.index()];
                let mut filled = params[params.len() - edge.args.len()..].iter();
                edge.args.retain(|_| filled.next().is_some_and(|param| used[param.index()]));
            }
        }
    }

    /// Appends a block to its only predecessor, where that changes no handler.
    fn merge_blocks(&mut self) {
        let mut predecessors = vec![0_u32; self.body.blocks.len()];
        self.edges().for_each(|edge| predecessors[edge.target.index()] += 1);
        let blocks = &mut self.body.blocks;
        let mut is_merged = vec![false; blocks.len()];
        self.order.retain(|id| {
            while !is_merged[id.index()]
                && let Exit::Jump(Edge { target, .. }) = blocks[id.index()].exit
                && predecessors[target.index()] == 1
                && let Ok([block, next]) = blocks.get_disjoint_mut([id.index(), target.index()])
                && next.params.is_empty()
                && block.handlers.is_empty()
                && (next.handlers.is_empty() || block.instructions.is_empty())
            {
                block.instructions.append(&mut next.instructions);
                block.handlers = std::mem::take(&mut next.handlers);
                block.exit = std::mem::replace(&mut next.exit, Exit::Halt);
                block.exit_provenance = next.exit_provenance;
                is_merged[target.index()] = true;
            }
            !is_merged[id.index()]
        });
    }

    fn renumber(mut self) -> Body {
        let mut body = Body::default();
        let mut block_ids = vec![BlockId(0); self.body.blocks.len()];
        let mut vars = vec![None; self.body.kinds.len()];
        let mut old_blocks: Vec<_> = self.body.blocks.drain(..).map(Some).collect();
        for &id in &self.order {
            let Some(mut block) = old_blocks[id.index()].take() else { continue };
            block_ids[id.index()] = BlockId(body.blocks.len() as u32);
            let results = block.instructions.iter_mut().flat_map(|it| &mut it.result);
            for var in block.params.iter_mut().chain(results) {
                body.kinds.push(self.body.kind(*var));
                *var = *vars[var.index()].insert(Var(body.kinds.len() as u32 - 1));
            }
            body.blocks.push(block);
        }
        let names = std::mem::take(&mut self.body.names);
        let renamed = |var: Var| vars[self.resolve(var).index()];
        let rename = |var: &mut Var| *var = renamed(*var).expect("a used variable is defined");
        for block in &mut body.blocks {
            block.instructions.iter_mut().for_each(|it| it.op.for_each_operand_mut(rename));
            match &mut block.exit {
                Exit::Branch { condition, .. } => {
                    [&mut condition.left, &mut condition.right].into_iter().for_each(rename)
                }
                Exit::Switch { value, .. } | Exit::Return(Some(value)) | Exit::Throw(value) => {
                    rename(value)
                }
                Exit::Jump(_) | Exit::Return(None) | Exit::Halt => {}
            }
            for edge in edges_mut(block) {
                edge.target = block_ids[edge.target.index()];
                edge.args.iter_mut().for_each(rename);
            }
        }
        for mut name in names {
            let Some(var) = renamed(name.var) else { continue };
            name.var = var;
            body.names.push(name);
        }
        body.names.sort_by_key(|name| (name.var, name.offsets.start));
        body.names.dedup_by(|a, b| (a.var, &a.name, &a.offsets) == (b.var, &b.name, &b.offsets));
        body
    }
}

fn inputs_of(inputs: &[(Var, Var)], param: Var) -> &[(Var, Var)] {
    let rest = &inputs[inputs.partition_point(|input| input.0 < param)..];
    &rest[..rest.partition_point(|input| input.0 == param)]
}

/// Later code is visited first, which keeps the bytecode's order where it can.
fn reverse_postorder(body: &Body) -> Vec<BlockId> {
    let successors = |id: BlockId| {
        let mut targets: Vec<_> = body.block(id).edges().map(|edge| edge.target).collect();
        targets.sort_by_key(|&target| body.block(target).exit_provenance);
        (id, targets)
    };
    let mut order = Vec::new();
    let mut seen = vec![false; body.blocks.len()];
    let mut path = vec![successors(BlockId(0))];
    while let Some((id, targets)) = path.last_mut() {
        match targets.pop() {
            Some(next) if std::mem::replace(&mut seen[next.index()], true) => {}
            Some(next) => path.push(successors(next)),
            None => {
                order.push(*id);
                path.pop();
            }
        }
    }
    order.reverse();
    order
}

fn edges_mut(block: &mut Block) -> Vec<&mut Edge> {
    let mut edges = match &mut block.exit {
        Exit::Jump(edge) => vec![edge],
        Exit::Branch { then, otherwise, .. } => vec![then, otherwise],
        Exit::Switch { cases, default, .. } => {
            cases.iter_mut().map(|case| &mut case.1).chain([default]).collect()
        }
        Exit::Return(_) | Exit::Throw(_) | Exit::Halt => Vec::new(),
    };
    edges.extend(block.handlers.iter_mut().map(|handler| &mut handler.edge));
    edges
}
