//! Monitors (JLS 17.1), the locks of models, and the methods that hold one while they run.

use super::threads::{Wait, is_same_object};
use super::watching::Access;
use super::{Machine, Step};
use crate::engines::executor::heap::{Identity, Object, Value};
use crate::engines::executor::schedule::ThreadId;
use crate::ground::ir::LockMode;
use crate::semantics::identity::may_be_one_object;

/// What a `synchronized` method holds, of its receiver or else of its class.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Guard {
    Lock(LockMode),
    /// It is one step of a model. Another thread sees it under way only if it waits.
    Atomic,
}

#[derive(Clone, Copy)]
pub(super) struct Claim {
    pub lock: Value,
    pub guard: Guard,
    count: u32,
}

impl Claim {
    pub fn once(lock: Value, mode: LockMode) -> Self {
        Self { lock, guard: Guard::Lock(mode), count: 1 }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Hold {
    pub claim: Claim,
    owner: ThreadId,
    /// The turn in which it was taken, and the number of callers then.
    turn: u64,
    depth: usize,
}

impl Machine<'_, '_> {
    /// What the current frame's method holds.
    fn method_claim(&self, guard: Guard) -> Claim {
        let routine = self.frame.routine;
        let method = self.program.method(routine.id);
        let lock = match routine.body.blocks[0].params.first() {
            Some(&receiver) if !method.is_static => self.get(receiver),
            _ => Value::Class(method.class),
        };
        Claim { lock, guard, count: 1 }
    }

    #[inline(never)]
    pub(super) fn lock_method(&mut self, guard: Guard) -> Step {
        let claim = self.method_claim(guard);
        if self.threads.is_watched && guard != Guard::Atomic {
            let place = self.place_of(Wait::Entry(claim));
            if self.frame.routine.is_program {
                self.log_arrival(place);
            }
            self.log_lock_use(claim.lock, place, Access::Write);
            if self.frame.routine.is_program
                && !self.holds_monitor(claim.lock)
                && self.is_preempted(place)
            {
                return self.pause(Wait::Entry(claim)).map(drop);
            }
        }
        self.wait_for(Wait::Entry(claim)).map(drop)
    }

    #[inline(never)]
    pub(super) fn unlock_method(&mut self, guard: Guard) {
        self.release(self.method_claim(guard));
    }

    pub(super) fn is_free(&self, claimant: ThreadId, claim: Claim) -> bool {
        let excludes = |hold: &Hold| match (hold.claim.guard, claim.guard) {
            (Guard::Lock(a), Guard::Lock(b)) => a == LockMode::Exclusive || a != b,
            // A model waits before it changes anything, but the program may wait in its callback.
            (Guard::Atomic, Guard::Atomic) => {
                let owner = &self.threads.all[hold.owner];
                let mut frames = owner.callers.iter().skip(hold.depth).chain([&owner.frame]);
                frames.any(|frame| frame.routine.is_program)
            }
            _ => false,
        };
        !self.threads.holds.iter().any(|hold| {
            hold.owner != claimant && self.may_be_one(hold.claim.lock, claim.lock) && excludes(hold)
        })
    }

    /// Equal boxes and strings may be one object on a JVM. To wait for more is always possible.
    fn may_be_one(&self, a: Value, b: Value) -> bool {
        match (self.heap.object(a), self.heap.object(b)) {
            _ if is_same_object(a, b) => true,
            (Some(Object::String(_, x)), Some(Object::String(_, y))) => {
                [x, y].contains(&&Identity::Unknown) && self.heap.text(a) == self.heap.text(b)
            }
            (
                Some(&Object::Instance { class, identity: x, .. }),
                Some(&Object::Instance { class: other, identity: y, .. }),
            ) if ![x, y].contains(&Identity::Fresh) => {
                let differ = matches!(
                    self.heap.fields(a).zip(self.heap.fields(b)),
                    Some(([Value::Integer(x)], [Value::Integer(y)])) if x != y
                );
                !differ && may_be_one_object(self.program, class, other)
            }
            _ => false,
        }
    }

    fn own_hold(&self, holds: &[Hold], claim: Claim) -> Option<usize> {
        holds.iter().rposition(|hold| {
            hold.owner == self.threads.current
                && hold.claim.guard == claim.guard
                && is_same_object(hold.claim.lock, claim.lock)
        })
    }

    pub(super) fn holds_monitor(&self, lock: Value) -> bool {
        let own = self.threads.holds.iter().filter(|hold| hold.owner == self.threads.current);
        own.filter(|hold| hold.claim.guard == Guard::Lock(LockMode::Exclusive))
            .any(|hold| self.may_be_one(hold.claim.lock, lock))
    }

    pub(super) fn is_in_atomic_step(&self) -> bool {
        let mut own = self.threads.holds.iter().filter(|hold| hold.owner == self.threads.current);
        own.any(|hold| hold.claim.guard == Guard::Atomic)
    }

    pub(super) fn acquire(&mut self, claim: Claim) {
        self.trace.steps += self.threads.holds.len() as u64 / 4;
        match self.own_hold(&self.threads.holds, claim) {
            Some(at) => {
                let count = &mut self.threads.holds[at].claim.count;
                *count = count.saturating_add(claim.count);
            }
            None => {
                let (owner, turn) = (self.threads.current, self.threads.scheduler.turn);
                self.threads.holds.push(Hold { claim, owner, turn, depth: self.callers.len() });
            }
        }
    }

    pub(super) fn release(&mut self, claim: Claim) {
        let Some(at) = self.own_hold(&self.threads.holds, claim) else { return };
        self.threads.holds[at].claim.count -= 1;
        if self.threads.holds[at].claim.count == 0 {
            self.remove_hold(at);
        }
    }

    fn remove_hold(&mut self, at: usize) -> Hold {
        let hold = self.threads.holds.remove(at);
        // No other thread has seen a hold that began in this turn.
        self.threads.changes += u64::from(hold.turn != self.threads.scheduler.turn);
        hold
    }

    pub(super) fn suspend(&mut self, lock: Value) {
        let claim = Claim::once(lock, LockMode::Exclusive);
        if let Some(at) = self.own_hold(&self.threads.holds, claim) {
            let hold = self.remove_hold(at);
            self.threads.suspended.push(hold);
        }
    }

    /// What the thread gave up with `suspend`.
    pub(super) fn suspended_claim(&mut self, lock: Value) -> Option<Claim> {
        let at = self.own_hold(&self.threads.suspended, Claim::once(lock, LockMode::Exclusive))?;
        Some(self.threads.suspended.remove(at).claim)
    }

    /// The locks that are held, as part of the state of a single thread.
    pub(super) fn held_locks(&self) -> impl Iterator<Item = (Value, u64)> {
        self.threads.holds.iter().map(|Hold { claim, .. }| {
            let is_shared = claim.guard == Guard::Lock(LockMode::Shared);
            (claim.lock, u64::from(claim.count) << 1 | u64::from(is_shared))
        })
    }
}
