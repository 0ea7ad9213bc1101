//! An `assert` directly before a loop is a candidate invariant. The loop's head assumes it, and each
//! jump back proves it. A proof in which a candidate stays open is repeated without that candidate.

use super::assertions::{assertion_at, is_transparent};
use super::copying::{Excerpt, Renaming, Treatment};
use super::world::World;
use super::writer::{HarnessWriter, Note};
use crate::ground::ir::graph::{Dominators, all_blocks};
use crate::ground::ir::{BlockId, Body, Exit, Provenance, Var};

pub struct Candidate {
    /// That of the `assert`'s check.
    pub provenance: Provenance,
    /// The first block of its condition.
    condition: BlockId,
    pub head: BlockId,
    /// The blocks that jump back to the head.
    pub latches: Vec<BlockId>,
    /// What the head's parameters are on entry.
    initial: Vec<Var>,
}

pub fn candidates(world: &World, body: &Body) -> Vec<Candidate> {
    all_blocks(body).into_iter().filter_map(|id| candidate_at(world, body, id)).collect()
}

fn candidate_at(world: &World, body: &Body, id: BlockId) -> Option<Candidate> {
    let assertion = assertion_at(world.p, body, id)?;
    let condition = *assertion.condition.first()?;
    if !is_transparent(world, body, id, true) || !body.block(condition).handlers.is_empty() {
        return None;
    }
    let (mut edge, order) = (assertion.skip, Dominators::of(body));
    while edge.target != id && order.dominates(id, edge.target) {
        let (head, block) = (edge.target, body.block(edge.target));
        let mut latches = all_blocks(body);
        latches.retain(|&from| {
            body.block(from).edges().any(|it| it.target == head) && order.dominates(head, from)
        });
        if !latches.is_empty() {
            let (provenance, initial) = (assertion.provenance, edge.args.clone());
            return Some(Candidate { provenance, condition, head, latches, initial });
        }
        // Further asserts and the declarations of a `for` may stand between, but no `try`, whose
        // handler would be another way to the head.
        if !block.params.is_empty()
            || !block.handlers.is_empty()
            || world.conduct(body, &[head]).may_write
        {
            return None;
        }
        edge = match (&block.exit, assertion_at(world.p, body, head)) {
            (Exit::Jump(next), _) => next,
            (_, Some(next)) if is_transparent(world, body, head, true) => next.skip,
            _ => return None,
        };
    }
    None
}

impl HarnessWriter<'_> {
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
        self.site = candidate.provenance;
        let check = proves.then(|| self.mark(Note::Candidate(candidate.provenance)));
        let excerpt = Excerpt {
            from: candidate.condition,
            condition: Some((candidate.provenance, check)),
            ..Excerpt::new(of.method, of.body, Treatment::Assume)
        };
        self.shielded(check, |out| {
            out.copy(&excerpt, &mut renaming);
        });
    }
}
