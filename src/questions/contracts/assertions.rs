//! A proof covers runs with and without `-ea`. An `assert` counts as enabled where that changes
//! nothing but the check itself. Anywhere else an input decides.

use std::collections::BTreeMap;

use super::api::Clause;
use super::world::World;
use crate::ground::ir::graph::{all_blocks, instructions, region};
use crate::ground::ir::{
    BlockId, Body, Callee, Check, Comparison, Edge, Exit, FieldId, Intrinsic, MethodId, Op,
    Primitive, Provenance,
};
use crate::linking::Origin;
use crate::program::Program;

pub struct Assertion<'b> {
    pub provenance: Provenance,
    pub condition: Vec<BlockId>,
    /// The edge around the statement.
    pub skip: &'b Edge,
}

pub fn is_assertion_switch(p: &Program, field: FieldId) -> bool {
    let field = p.field(field);
    &*field.name == "$assertionsDisabled"
        && field.flags.has(crate::ground::classes::Flags::SYNTHETIC)
}

/// The `assert` statement whose first instructions end this block.
pub fn assertion_at<'b>(p: &Program, body: &'b Body, id: BlockId) -> Option<Assertion<'b>> {
    let block = body.block(id);
    let Exit::Branch { condition, then: skip, otherwise } = &block.exit else { return None };
    let switch = block.instructions.iter().find(|it| it.result == Some(condition.left))?;
    if !matches!(switch.op, Op::GetStatic(field) if is_assertion_switch(p, field))
        || condition.comparison != Comparison::Ne
    {
        return None;
    }
    let blocks = region(body, otherwise.target, |other| other == skip.target || other == id);
    let instructions = blocks.iter().flat_map(|&id| &body.block(id).instructions);
    let mut checks = instructions.filter(|it| matches!(it.op, Op::Check(Check::Assert)));
    let provenance = checks.next()?.provenance;
    let decides = |other: BlockId| {
        body.block(other).instructions.iter().any(|instruction| {
            matches!(instruction.op, Op::AssertHeld(held) if held == provenance)
                || matches!(instruction.op, Op::Check(Check::Assert))
        })
    };
    let condition = region(body, otherwise.target, |it| !blocks.contains(&it) || decides(it));
    Some(Assertion { provenance, condition, skip })
}

/// Whether the run goes on alike with and without the `assert` that starts in this block. An
/// exception that leaves the outermost body fails the proof, so there the condition may throw one.
pub fn is_transparent(world: &World, body: &Body, id: BlockId, is_outermost: bool) -> bool {
    let Some(Assertion { skip, .. }) = assertion_at(world.p, body, id) else { return false };
    let ops = |block: BlockId| body.block(block).instructions.iter().map(|it| &it.op);
    let fails = |block| ops(block).any(|op| matches!(op, Op::Check(Check::Assert)));
    let statement = region(body, id, |block| block == skip.target || block != id && fails(block));
    let edges = statement.iter().flat_map(|&block| body.block(block).exit.edges());
    let keeps_locals = edges.filter(|it| it.target == skip.target).all(|it| it.args == skip.args);
    let condition = statement.get(1..).unwrap_or_default();
    let may_throw_unnoticed = |&block: &BlockId| {
        (!is_outermost || !body.block(block).handlers.is_empty())
            && (ops(block).any(|op| matches!(op, Op::Check(_) | Op::Call { .. }))
                || matches!(body.block(block).exit, Exit::Throw(_)))
    };
    let effects = world.flow(body, condition).effects;
    keeps_locals
        && effects.is_pure()
        && !effects.throws_checked
        && !condition.iter().any(may_throw_unnoticed)
        && ends(world, body, condition, &mut BTreeMap::new())
}

/// Whether every run leaves the blocks. A method is false in `known` while it is being examined.
pub fn ends(
    world: &World,
    body: &Body,
    blocks: &[BlockId],
    known: &mut BTreeMap<MethodId, bool>,
) -> bool {
    let mut call_ends = |method| {
        if let Some(&answer) = known.get(&method) {
            return answer;
        }
        known.insert(method, false);
        let inner = world.p.body(method);
        let answer = ends(world, inner, &all_blocks(inner), known);
        known.insert(method, answer);
        answer
    };
    let mut op_ends = |op: &Op| match (Clause::of(world.p, op), op) {
        (Some((clause, _)), _) => clause != Clause::Assume,
        (_, Op::Intrinsic(Intrinsic::Assume, _)) => false,
        (_, &Op::Call { callee, .. }) if world.may_call_unknown_class(callee) => false,
        (_, &Op::Call { callee, .. }) => world.targets(callee).into_iter().all(&mut call_ends),
        _ => true,
    };
    blocks.iter().all(|&id| {
        let block = body.block(id);
        let returns =
            |edge: &Edge| region(body, edge.target, |it| !blocks.contains(&it)).contains(&id);
        !matches!(block.exit, Exit::Halt)
            && !block.edges().any(returns)
            && block.instructions.iter().all(|instruction| op_ends(&instruction.op))
    })
}

/// Turns what is left of the program's questions about `-ea` into inputs.
pub fn leave_status_open(p: &Program, method: MethodId, body: &mut Body) {
    if p.method(method).origin == Origin::Library {
        return;
    }
    // An initializer first asks for the switch, which nothing reads any more.
    let mut is_for_switch = instructions(body)
        .any(|it| matches!(it.op, Op::PutStatic(field, _) if is_assertion_switch(p, field)));
    for instruction in body.blocks.iter_mut().flat_map(|block| &mut block.instructions) {
        let asks = match instruction.op {
            Op::GetStatic(field) => is_assertion_switch(p, field),
            Op::Call { callee: Callee::Direct(id) | Callee::Virtual(id), .. } => {
                &*p.method(id).name == "desiredAssertionStatus"
                    && p.method(id).origin != Origin::Program
                    && !std::mem::take(&mut is_for_switch)
            }
            _ => false,
        };
        if asks {
            instruction.op = Op::Intrinsic(Intrinsic::Input(Primitive::Boolean), Vec::new());
        }
    }
}
