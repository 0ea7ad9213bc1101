//! Finds where a *part*, an object whose state a class invariant reads, stops being its owner's alone.
//!
//! A field that holds a part only gets new objects, and no reference to one gets out (`uses`). So
//! whoever changes a part has read it from that field, or is called by one who has.

use std::collections::BTreeSet;

use super::paths::{Origin, allocates, origins};
use super::world::World;
use crate::ground::ir::graph::{Dominators, all_blocks, blocks_in_loops, defined_in, instructions};
use crate::ground::ir::{Body, Const, Exit, FieldId, MethodId, Op, Provenance, Var};

/// How many calls may lie between an allocation and the field that gets the object.
const DEEPEST_FACTORY: usize = 6;

impl World<'_> {
    /// Where the field gets an object that others may have, or others get the field's object.
    pub fn leak(&self, method: MethodId, holder: FieldId) -> Option<Provenance> {
        let (body, mut receivers) = (self.p.body(method), BTreeSet::new());
        let stays = |part: Var| {
            let uses = self.uses(body, part);
            !uses.is_lost && !uses.is_returned && uses.homes.iter().all(|&it| it == holder)
        };
        let shared = instructions(body).find(|instruction| match instruction.op {
            Op::GetField(_, field) if field == holder => !instruction.result.is_none_or(stays),
            Op::PutField { object, field, value } if field == holder => {
                receivers.insert(object);
                let is_its_own = |origin: Origin| match origin {
                    Origin::Made(_, &Op::GetField(from, field)) => {
                        (from, field) == (object, holder)
                    }
                    Origin::Made(_, Op::Const(Const::Null)) => true,
                    Origin::Made(part, op) => {
                        self.makes_unshared(op, DEEPEST_FACTORY) && stays(part)
                    }
                    Origin::Parameter(_) | Origin::Caught => false,
                };
                receivers.len() > 1
                    || !origins(self.p, body, value).into_iter().all(is_its_own)
                    || may_serve_several(body, value, object)
            }
            _ => false,
        });
        shared.map(|it| it.provenance)
    }

    /// Whether nothing else refers to the operation's result.
    fn makes_unshared(&self, op: &Op, depth: usize) -> bool {
        let returns_unshared = |target: MethodId| {
            let body = self.p.body(target);
            let is_unshared = |origin: Origin| {
                matches!(origin, Origin::Made(made, op)
                    if self.makes_unshared(op, depth - 1) && !self.uses(body, made).gets_out())
            };
            body.blocks.iter().all(|block| match block.exit {
                Exit::Return(Some(it)) => origins(self.p, body, it).into_iter().all(is_unshared),
                _ => !block.instructions.iter().any(|it| matches!(it.op, Op::Open(_))),
            })
        };
        match *op {
            Op::Call { callee, .. } => {
                depth > 0
                    && !self.may_call_unknown_class(callee)
                    && self.targets(callee).into_iter().all(returns_unshared)
            }
            _ => allocates(op) || matches!(op, Op::Const(Const::Null)),
        }
    }
}

/// Whether a loop may come to another owner while the value stays the same.
fn may_serve_several(body: &Body, value: Var, owner: Var) -> bool {
    let home =
        |var| all_blocks(body).into_iter().find(|&id| defined_in(body, &[id]).contains(&var));
    let (Some(made), Some(chosen)) = (home(value), home(owner)) else { return true };
    let is_made_anew =
        Dominators::of(body).dominates(chosen, made) && !body.block(made).params.contains(&value);
    blocks_in_loops(body).contains(&chosen) && !is_made_anew
}
