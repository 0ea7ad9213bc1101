//! A proof covers runs with and without `-ea`. An `assert` counts as enabled where that changes
//! nothing but the check itself. Anywhere else an input decides.

use super::world::World;
use crate::ground::ir::graph::{instructions, region};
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
    let conduct = world.conduct(body, condition);
    keeps_locals
        && !conduct.may_write
        && conduct.ends()
        && !condition.iter().any(may_throw_unnoticed)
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
