//! What a state knows of other threads: which may be running, and what keeps them away.
//!
//! A state has a `Company` only in a run that follows threads. `interpreter::threads` gives it meaning.

use std::rc::Rc;

use itertools::Itertools;

use super::join::Join;
use super::{Context, Obj, State, Value};
use crate::ground::ir::LockMode;

/// All threads that one instruction starts in one calling context.
pub type ThreadId = Context;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Running {
    pub thread: ThreadId,
    /// Sorted singletons. To wait for any one of them is to wait for this thread.
    pub handles: Vec<Obj>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hold {
    pub lock: Value,
    pub mode: LockMode,
    /// The thread waits on the lock, and will take it again.
    pub is_suspended: bool,
}

/// All lists but `held` are sorted sets.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Company {
    /// The threads that may have been started and are not known to have ended, but for this one and
    /// those that it descends from.
    pub running: Vec<Running>,
    /// The locks that this thread surely holds, once for each acquisition.
    pub held: Vec<Hold>,
    /// The objects in the heap that another thread may reach.
    pub shared: Vec<Obj>,
    /// The slots that may have been written under a lock which has not been released since.
    pub unreleased: Vec<(Obj, usize)>,
    /// This thread and those that it descends from, where they may have counted a latch down.
    pub arrived: Vec<ThreadId>,
    /// The objects that must stay in the heap, since values outside the state name them.
    pub kept: Rc<[Obj]>,
}

fn union<T: Ord + Clone>(a: &[T], b: &[T]) -> Vec<T> {
    a.iter().merge(b).dedup().cloned().collect()
}

pub fn add_to_set<T: Ord>(set: &mut Vec<T>, member: T) {
    if let Err(at) = set.binary_search(&member) {
        set.insert(at, member);
    }
}

impl Company {
    /// Drops each entry that says no more than another with fewer handles.
    pub fn tidy_running(&mut self) {
        let all = std::mem::take(&mut self.running);
        let is_covered = |entry: &Running| {
            all.iter().any(|other| {
                other.thread == entry.thread
                    && other.handles.len() < entry.handles.len()
                    && other.handles.iter().all(|handle| entry.handles.contains(handle))
            })
        };
        self.running = all.iter().filter(|it| !is_covered(it)).cloned().sorted().dedup().collect();
    }

    /// `held` is what both sides hold.
    fn joined(&self, other: &Self, held: Vec<Hold>) -> Self {
        let mut joined = Self {
            running: union(&self.running, &other.running),
            held,
            shared: union(&self.shared, &other.shared),
            unreleased: union(&self.unreleased, &other.unreleased),
            arrived: union(&self.arrived, &other.arrived),
            kept: Rc::clone(&self.kept),
        };
        joined.tidy_running();
        joined
    }

    /// The holds that the other side has too. `paired` says what two locks have become.
    fn held_by_both(
        &self,
        other: &Self,
        paired: impl Fn(Value, Value) -> Option<Value>,
    ) -> Vec<Hold> {
        let mut unmatched = other.held.clone();
        let matched = |own: &Hold| {
            let (at, lock) = unmatched.iter().enumerate().find_map(|(at, theirs)| {
                let is_alike = (own.mode, own.is_suspended) == (theirs.mode, theirs.is_suspended);
                Some((at, paired(own.lock, theirs.lock).filter(|_| is_alike)?))
            })?;
            unmatched.remove(at);
            Some(Hold { lock, ..*own })
        };
        self.held.iter().filter_map(matched).collect()
    }

    /// Objects that other threads may still use, although this one has dropped them.
    pub(super) fn roots(&self) -> impl Iterator<Item = Obj> {
        let locks = self.held.iter().filter_map(|hold| match hold.lock {
            Value::Object(object) => Some(object),
            _ => None,
        });
        self.unreleased.iter().map(|slot| slot.0).chain(self.kept.iter().copied()).chain(locks)
    }
}

impl Join<'_> {
    pub fn company(&self) -> Option<Rc<Company>> {
        let [Some(left), Some(right)] = self.sides.map(|side| side.company.as_deref()) else {
            return None;
        };
        Some(Rc::new(left.joined(right, left.held_by_both(right, |a, b| self.paired(a, b)))))
    }
}

impl State {
    pub fn company(&self) -> &Company {
        self.company.as_deref().expect("the run follows threads")
    }

    pub fn company_mut(&mut self) -> &mut Company {
        Rc::make_mut(self.company.as_mut().expect("the run follows threads"))
    }

    /// References to `old` now point to `new`, and `alias` stands for the value that named it.
    pub(super) fn redirect_company(&mut self, old: Obj, new: Obj, alias: Value) {
        if self.company.is_none() {
            return;
        }
        let (is_renamed, company) = (self.names.is_single(new), self.company_mut());
        for entry in company.running.iter_mut().filter(|entry| entry.handles.contains(&old)) {
            entry.handles.retain(|&handle| handle != old);
            if is_renamed {
                add_to_set(&mut entry.handles, new);
            }
        }
        company.tidy_running();
        for hold in company.held.iter_mut().filter(|hold| hold.lock == Value::Object(old)) {
            hold.lock = alias;
        }
        if let Ok(at) = company.shared.binary_search(&old) {
            company.shared.remove(at);
            add_to_set(&mut company.shared, new);
        }
        let moved =
            |&(object, slot): &(Obj, usize)| (if object == old { new } else { object }, slot);
        company.unreleased = company.unreleased.iter().map(moved).sorted().dedup().collect();
    }

    /// Comes after the heap has been swept, since a dead object's name may be used again.
    pub(super) fn sweep_company(&mut self, is_live: impl Fn(Value) -> bool) {
        let Some(mut company) = self.company.take() else { return };
        let swept = Rc::make_mut(&mut company);
        for entry in &mut swept.running {
            entry.handles.retain(|&handle| self.heap.contains(handle));
        }
        swept.tidy_running();
        swept.held.retain(|hold| is_live(hold.lock));
        swept.shared.retain(|&object| self.heap.contains(object));
        self.company = Some(company);
    }

    /// After a call whose summary has ended in `exit`. `is_rigid` says which values mean the same there.
    pub(super) fn resume_company(&mut self, exit: &State, is_rigid: impl Fn(Value) -> bool) {
        if let Some((own, theirs)) = self.company.as_deref().zip(exit.company.as_deref()) {
            let held = own.held_by_both(theirs, |a, b| (a == b && is_rigid(a)).then_some(a));
            self.company = Some(Rc::new(own.joined(theirs, held)));
        }
    }
}
