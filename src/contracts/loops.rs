//! An `assert` directly before a loop is a candidate invariant. The loop's head assumes it, and each
//! jump back proves it. A proof in which a candidate stays open is repeated without that candidate.

use super::copying::{Excerpt, Renaming, Treatment};
use super::graph::{all_blocks, dominates, region};
use super::world::World;
use super::writer::{Note, Writer};
use crate::ir::{BlockId, Body, Check, Comparison, Edge, Exit, FieldId, Op, Var};
use crate::linking::Program;

pub struct Candidate {
    /// That of the `assert`'s check.
    pub offset: u32,
    /// The first block of its condition.
    condition: BlockId,
    pub head: BlockId,
    /// The blocks that jump back to the head.
    pub latches: Vec<BlockId>,
    /// What the head's parameters are on entry.
    initial: Vec<Var>,
}

struct Assertion<'b> {
    offset: u32,
    condition: Vec<BlockId>,
    /// The edge around the statement.
    skip: &'b Edge,
}

pub fn is_assertion_switch(p: &Program, field: FieldId) -> bool {
    let field = p.field(field);
    &*field.name == "$assertionsDisabled" && field.flags.has(crate::classes::Flags::SYNTHETIC)
}

/// The `assert` statement whose first instructions end this block.
fn assertion_at<'b>(p: &Program, body: &'b Body, id: BlockId) -> Option<Assertion<'b>> {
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
    let offset = checks.next()?.offset;
    let decides = |other: BlockId| {
        body.block(other).instructions.iter().any(|instruction| {
            matches!(instruction.op, Op::AssertHeld(held) if held == offset)
                || matches!(instruction.op, Op::Check(Check::Assert))
        })
    };
    let condition = region(body, otherwise.target, |it| !blocks.contains(&it) || decides(it));
    Some(Assertion { offset, condition, skip })
}

/// Whether the run goes on alike with and without the `assert` that starts in this block.
pub fn has_pure_condition(world: &World, body: &Body, id: BlockId) -> bool {
    assertion_at(world.p, body, id).is_some_and(|assertion| {
        let after = assertion.skip.target;
        let statement = region(body, id, |other| other == after);
        let edges = statement.iter().flat_map(|&block| body.block(block).exit.edges());
        edges.filter(|edge| edge.target == after).all(|edge| edge.args == assertion.skip.args)
            && world.flow(body, &assertion.condition).effects.is_pure()
    })
}

pub fn candidates(world: &World, body: &Body) -> Vec<Candidate> {
    all_blocks(body).into_iter().filter_map(|id| candidate_at(world, body, id)).collect()
}

fn candidate_at(world: &World, body: &Body, id: BlockId) -> Option<Candidate> {
    let assertion = assertion_at(world.p, body, id)?;
    let condition = *assertion.condition.first()?;
    if !has_pure_condition(world, body, id) || !body.block(condition).handlers.is_empty() {
        return None;
    }
    let mut edge = assertion.skip;
    while edge.target != id && dominates(body, id, edge.target) {
        let (head, block) = (edge.target, body.block(edge.target));
        let mut latches = all_blocks(body);
        latches.retain(|&from| {
            body.block(from).edges().any(|it| it.target == head) && dominates(body, head, from)
        });
        if !latches.is_empty() {
            let initial = edge.args.clone();
            return Some(Candidate { offset: assertion.offset, condition, head, latches, initial });
        }
        // Further asserts and the declarations of a `for` may stand between.
        if !block.params.is_empty() || !world.flow(body, &[head]).effects.is_pure() {
            return None;
        }
        edge = match (&block.exit, assertion_at(world.p, body, head)) {
            (Exit::Jump(next), _) => next,
            (_, Some(next)) if has_pure_condition(world, body, head) => next.skip,
            _ => return None,
        };
    }
    None
}

impl Writer<'_> {
    /// Proves or assumes a candidate for these values of the head's parameters.
    pub fn loop_invariant(
        &mut self,
        of: &Excerpt,
        candidate: &Candidate,
        renaming: &Renaming,
        values: &[Var],
        proves: bool,
    ) {
        let mut renaming = renaming.clone();
        renaming.extend(candidate.initial.iter().copied().zip(values.iter().copied()));
        self.site = candidate.offset;
        let check = proves.then(|| self.mark(Note::Candidate(candidate.offset)));
        let excerpt = Excerpt {
            from: candidate.condition,
            condition: Some((candidate.offset, check)),
            ..Excerpt::new(of.method, of.body, Treatment::Assume)
        };
        self.shielded(check, |out| {
            out.copy(&excerpt, &mut renaming);
        });
    }
}
