//! Tells code that evidently does nothing but compute: no instruction in it, or in anything that it
//! may call, does more. Whatever cannot be listed may do everything.

use std::ops::BitOr;

use super::api::Clause;
use super::paths::{Origin, origins, written_by};
use super::world::World;
use crate::ground::ir::graph::{all_blocks, blocks_in_loops, region};
use crate::ground::ir::{BlockId, Body, Edge, Exit, Intrinsic, MethodId, Op, ThreadOp};
use crate::questions::is_exit;
use crate::semantics::exceptions::is_runtime_exception;

#[derive(Clone, Copy, Default)]
pub struct Conduct {
    /// Of any object, even a new one.
    pub may_write: bool,
    /// It may exit, or throw what is no `RuntimeException`. Neither fails a proof.
    pub may_stop: bool,
    pub may_not_end: bool,
}

impl Conduct {
    const ANY: Self = Self { may_write: true, may_stop: true, may_not_end: true };

    pub fn ends(self) -> bool {
        !self.may_stop && !self.may_not_end
    }
}

impl BitOr for Conduct {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self {
            may_write: self.may_write || other.may_write,
            may_stop: self.may_stop || other.may_stop,
            may_not_end: self.may_not_end || other.may_not_end,
        }
    }
}

impl World<'_> {
    pub fn conduct_of(&self, method: MethodId) -> Conduct {
        self.memos.conducts.get(method, || {
            // This is what a recursive call finds.
            self.memos.conducts.set(method, Conduct::ANY);
            let body = self.p.body(method);
            let exit = Conduct { may_stop: is_exit(self.p, method), ..Conduct::default() };
            self.conduct(body, &all_blocks(body)) | exit
        })
    }

    pub fn conduct(&self, body: &Body, blocks: &[BlockId]) -> Conduct {
        let (p, looping) = (self.p, blocks_in_loops(body));
        let is_runtime = |origin: &Origin| match *origin {
            Origin::Made(_, &Op::New(class)) => is_runtime_exception(p, class),
            _ => false,
        };
        let of_block = |&id: &BlockId| {
            let block = body.block(id);
            let returns =
                |edge: &Edge| region(body, edge.target, |it| !blocks.contains(&it)).contains(&id);
            let own = Conduct {
                may_write: false,
                may_stop: matches!(block.exit, Exit::Throw(it) if !origins(p, body, it).iter().all(is_runtime)),
                may_not_end: matches!(block.exit, Exit::Halt)
                    || looping.contains(&id) && block.edges().any(returns),
            };
            block.instructions.iter().map(|it| self.conduct_of_op(&it.op)).fold(own, BitOr::bitor)
        };
        blocks.iter().map(of_block).fold(Conduct::default(), BitOr::bitor)
    }

    fn conduct_of_op(&self, op: &Op) -> Conduct {
        let quiet = Conduct::default();
        match (Clause::of(self.p, op), op) {
            (Some((Clause::Assume, _)), _) | (_, Op::Intrinsic(Intrinsic::Assume, _)) => {
                Conduct { may_not_end: true, ..quiet }
            }
            (Some(_), _) => quiet,
            (
                _,
                Op::Open(_) | Op::Intrinsic(Intrinsic::Thread(ThreadOp::Fork | ThreadOp::Block), _),
            ) => Conduct::ANY,
            (_, &Op::Call { callee, .. }) if self.may_call_unknown_class(callee) => Conduct::ANY,
            (_, &Op::Call { callee, .. }) => self
                .targets(callee)
                .into_iter()
                .map(|it| self.conduct_of(it))
                .fold(quiet, BitOr::bitor),
            _ => Conduct {
                may_write: matches!(op, Op::PutStatic(..)) || written_by(op).is_some(),
                ..quiet
            },
        }
    }
}
