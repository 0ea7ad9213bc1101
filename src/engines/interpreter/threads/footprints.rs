//! Who uses which cell, under which locks.
//!
//! Threads are analysed in the order of their starts. So of two accesses that nothing orders, the
//! later one in that order finds the other's thread among its state's `running`. It is entered as
//! *beside* that thread, which learns of it in the next round.

use std::collections::BTreeMap;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Slot;
use super::store::SharedFact;
use crate::engines::interpreter::Interpreter;
use crate::engines::state::{Fact, Obj, State, ThreadId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Read,
    Write,
}

/// What keeps other threads from a cell (as in Goblint: Vojdani and Vene, 2009).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guard {
    /// The lock of the unique object with this home.
    Lock(Obj),
    /// The lock of the object that has the cell.
    Holder,
    /// An atomic step of a model with this home.
    Atomic(Obj),
}

#[derive(Default)]
pub struct Guards {
    /// In any mode.
    pub held: Vec<Guard>,
    pub exclusive: Vec<Guard>,
}

/// What is known of a contested cell, from the accesses that conflict with another.
pub struct Contest {
    /// Held by all that write. Whoever holds one of these sees the cell keep its value.
    pub of_writes: Vec<Guard>,
    /// Held by all.
    of_all: Vec<Guard>,
    is_written: bool,
    has_two_writers: bool,
}

impl Contest {
    /// Whether a lock orders every two accesses that conflict (JLS 17.4.5).
    pub fn is_locked(&self) -> bool {
        self.of_writes.iter().any(|guard| self.of_all.contains(guard))
    }

    /// Whether the guard keeps readers away as well as writers.
    pub fn is_locked_by(&self, guard: &Guard) -> bool {
        self.of_writes.contains(guard) && self.of_all.contains(guard)
    }

    pub fn has_racing_writes(&self) -> bool {
        self.has_two_writers && self.of_writes.is_empty()
    }

    pub fn is_stable_under(&self, guards: &[Guard]) -> bool {
        self.of_writes.iter().any(|guard| guards.contains(guard))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Party {
    /// The thread and its descendants.
    Within(ThreadId),
    /// Whoever comes later in the analysis, while the thread may be running.
    Beside(ThreadId),
}

#[derive(Default)]
struct Usage {
    is_read: bool,
    is_written: bool,
    /// Only for a contested cell of an object that is not in the store.
    values: SharedFact,
}

#[derive(Default)]
pub struct Footprints {
    usages: FxHashMap<(Party, Slot), Usage>,
    pub contested: BTreeMap<Slot, Contest>,
    /// The cells that two threads write by a race.
    pub unsettled: FxHashSet<Slot>,
    /// What all writes hold while threads run, be they in conflict or not.
    pub guards_of_writes: FxHashMap<Slot, Vec<Guard>>,
}

/// The writes that a thread may see of others.
#[derive(Default)]
pub struct Foreign {
    pub is_written: bool,
    pub values: Option<Rc<Fact>>,
}

impl Interpreter<'_> {
    /// The threads of which the running code is part.
    pub(super) fn own_threads(&self, state: &State) -> impl Iterator<Item = ThreadId> {
        let lineage = self.threads().lineage.iter();
        lineage.flat_map(|it| {
            let has_arrived = state.company().arrived.contains(&it.thread);
            std::iter::once(it.thread).chain(has_arrived.then_some(it.after_arrival))
        })
    }

    fn own_parties(&self, state: &State) -> Vec<Party> {
        let running = state.company().running.iter().map(|it| Party::Beside(it.thread));
        self.own_threads(state).map(Party::Within).chain(running).collect()
    }

    fn other_parties(&self, state: &State) -> Vec<Party> {
        let running = state.company().running.iter().map(|it| Party::Within(it.thread));
        self.own_threads(state).map(Party::Beside).chain(running).collect()
    }

    /// Enters an access to a shared object, and says whether it conflicts with one of another thread.
    pub(super) fn enter_access(
        &mut self,
        state: &State,
        cell: Slot,
        access: Access,
        guards: &Guards,
    ) -> bool {
        let (own, others) = (self.own_parties(state), self.other_parties(state));
        self.steps += (own.len() + others.len()) as u64 / 2;
        let threads = self.threads_mut();
        let Footprints { usages, contested, guards_of_writes, .. } = &mut threads.footprints;
        if access == Access::Write {
            let known = guards_of_writes.entry(cell).or_insert_with(|| guards.exclusive.clone());
            let count = known.len();
            known.retain(|guard| guards.exclusive.contains(guard));
            threads.has_learnt |= known.len() < count;
        }
        for party in own {
            let usage = usages.entry((party, cell)).or_default();
            let flag = match access {
                Access::Read => &mut usage.is_read,
                Access::Write => &mut usage.is_written,
            };
            threads.has_learnt |= !std::mem::replace(flag, true);
        }
        let theirs = others.into_iter().filter_map(|party| usages.get(&(party, cell)));
        let they_write = theirs.map(|usage| usage.is_written).max();
        if !they_write.is_some_and(|they_write| they_write || access == Access::Write) {
            return false;
        }
        // Until a write has conflicted, any lock of this access may turn out to be the writers'.
        let contest = contested.entry(cell).or_insert_with(|| {
            threads.has_learnt = true;
            Contest {
                of_writes: guards.held.clone(),
                of_all: guards.held.clone(),
                is_written: false,
                has_two_writers: false,
            }
        });
        let before = (contest.of_writes.clone(), contest.of_all.len());
        contest.of_all.retain(|guard| guards.held.contains(guard));
        if access == Access::Write {
            contest.has_two_writers |= they_write == Some(true);
            match std::mem::replace(&mut contest.is_written, true) {
                true => contest.of_writes.retain(|guard| guards.exclusive.contains(guard)),
                false => contest.of_writes.clone_from(&guards.exclusive),
            }
        }
        threads.has_learnt |= before.0 != contest.of_writes || before.1 != contest.of_all.len();
        true
    }

    /// Lets the other threads see these values in the cell.
    pub(super) fn enter_values(&mut self, state: &State, cell: Slot, values: &Fact) {
        let (own, threads) = (self.own_parties(state), self.threads_mut());
        for party in own {
            let usage = threads.footprints.usages.entry((party, cell)).or_default();
            threads.has_learnt |=
                usage.values.cover(values, threads.round, &threads.thresholds, &state.names);
        }
    }

    /// What all threads that may run beside this state write to the cell.
    pub(super) fn foreign_writes(&self, state: &State, cell: Slot) -> Foreign {
        self.writes_of(self.other_parties(state), cell)
    }

    /// What the threads and their descendants write to the cell.
    pub(super) fn writes_within(&self, threads: &[ThreadId], cell: Slot) -> Foreign {
        self.writes_of(threads.iter().map(|&thread| Party::Within(thread)), cell)
    }

    fn writes_of(&self, parties: impl IntoIterator<Item = Party>, cell: Slot) -> Foreign {
        let (usages, mut all) = (&self.threads().footprints.usages, Foreign::default());
        for usage in parties.into_iter().filter_map(|party| usages.get(&(party, cell))) {
            all.is_written |= usage.is_written;
            all.values = match (all.values, &usage.values.fact) {
                (Some(all), Some(own)) => Some(Rc::new(all.merged(own, None, &self.names))),
                (all, own) => all.or(own.clone()),
            };
        }
        all
    }

    pub(super) fn contest(&self, cell: Slot) -> Option<&Contest> {
        self.threads().footprints.contested.get(&cell)
    }
}
