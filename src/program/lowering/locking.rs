//! Shows that a method's locking is structured (JVMS 2.11.10), so that it needs no `Check::Monitor`.

use rustc_hash::FxHashMap;

use super::simplify::Simplifier;
use crate::ground::ir::{Block, BlockId, Exit, Intrinsic, LockMode, Op, ThreadOp, Var};

/// Ends the walk around a loop that locks more than it unlocks.
const MAX_NESTING: usize = 256;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Locking {
    /// Assumed, until `is_balanced` has looked at the result.
    Balanced,
    /// Every `monitorexit` and every way out of the method may throw.
    Checked,
}

/// What a block does last.
#[derive(Clone, Copy)]
pub enum Lock {
    Enter(Var),
    Exit(Var),
}

impl Lock {
    pub fn op(self) -> Op {
        let (op, object) = match self {
            Lock::Enter(object) => (ThreadOp::Acquire(LockMode::Exclusive), object),
            Lock::Exit(object) => (ThreadOp::Release(LockMode::Exclusive), object),
        };
        Op::Intrinsic(Intrinsic::Thread(op), vec![object])
    }
}

pub fn is_locking(op: &Op) -> bool {
    matches!(op, Op::Intrinsic(Intrinsic::Thread(_), _))
}

/// Whether each block runs under one stack of locks, each exit undoes the last entry, and no lock
/// is held when the method ends.
pub fn is_balanced(ssa: &Simplifier, locks: &FxHashMap<BlockId, Lock>) -> bool {
    if locks.is_empty() {
        return true;
    }
    let mut entries: Vec<Option<Vec<Var>>> = vec![None; ssa.body.blocks.len()];
    for &id in &ssa.order {
        let block = ssa.body.block(id);
        let before = entries[id.index()].get_or_insert_default().clone();
        let catches_all = block.handlers.iter().any(|handler| handler.catches.is_none());
        let leaves = matches!(block.exit, Exit::Return(_)) || (may_throw(block) && !catches_all);
        if (leaves && !before.is_empty()) || before.len() > MAX_NESTING {
            return false;
        }
        let mut after = before.clone();
        match locks.get(&id) {
            Some(&Lock::Enter(object)) => after.push(ssa.resolve(object)),
            Some(&Lock::Exit(object)) if after.pop() != Some(ssa.resolve(object)) => return false,
            _ => {}
        }
        let normal = block.exit.edges().map(|edge| (edge, &after));
        let exceptional = block.handlers.iter().map(|handler| (&handler.edge, &before));
        for (edge, held) in normal.chain(exceptional) {
            if entries[edge.target.index()].get_or_insert_with(|| held.clone()) != held {
                return false;
            }
        }
    }
    true
}

fn may_throw(block: &Block) -> bool {
    matches!(block.exit, Exit::Throw(_))
        || block.instructions.iter().any(|it| !matches!(it.op, Op::Const(_)) && !is_locking(&it.op))
}
