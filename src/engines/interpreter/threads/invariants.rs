//! What holds between the numbers that a lock guards, whenever it is free.
//!
//! Interference has one fact for each cell. An *invariant* relates several: it covers their values at
//! each start of a thread, and at each release that follows a write (Miné, "Relational Thread-Modular
//! Static Value Analysis", 2014). Whoever takes the lock finds the values that it saw last, or those
//! of some such point. The invariant bounds a fixed set of sums (Sankaranarayanan, Sipma and Manna,
//! "Scalable Analysis of Linear Systems Using Mathematical Programming", 2005).

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::Slot;
use super::footprints::Guard;
use crate::engines::interpreter::Interpreter;
use crate::engines::interpreter::initialization::{STATUS, status};
use crate::engines::interpreter::memory::slot_of;
use crate::engines::state::{Cell, LENGTH, Obj, Sort, State, Term, Value};
use crate::ground::ir::Kind;
use crate::semantics::initialization::Status;

struct Invariant {
    /// Slots of founders, which only a holder of the lock writes while threads run.
    guarded: Vec<Slot>,
    /// Those, and the numbers beside them that do not change. It is empty until the first point.
    slots: Vec<Slot>,
    sums: Vec<Sum>,
}

/// The number of sums grows with its square.
const MOST_SLOTS: usize = 8;
/// A bound that has grown so often is widened.
const PATIENCE: u32 = 3;

struct Sum {
    /// Positions in `slots`, each with its sign.
    parts: Vec<(usize, i64)>,
    /// Its greatest value at any point.
    bound: i128,
    growths: u32,
}

impl Sum {
    /// Each number, each sum and difference of two, and the total of the guarded ones.
    fn all(slots: usize, guarded: usize) -> Vec<Self> {
        let pairs = (0..guarded).flat_map(|a| (a + 1..slots).map(move |b| (a, b)));
        let pairs = pairs.flat_map(|(a, b)| [vec![(a, 1), (b, -1)], vec![(a, 1), (b, 1)]]);
        let total = (guarded > 2).then(|| (0..guarded).map(|at| (at, 1)).collect());
        let both_ways =
            |parts: Vec<(usize, i64)>| [parts.iter().map(|it| (it.0, -it.1)).collect(), parts];
        let sums =
            (0..guarded).map(|at| vec![(at, 1)]).chain(pairs).chain(total).flat_map(both_ways);
        sums.map(|parts| Self { parts, bound: i128::MIN, growths: 0 }).collect()
    }

    fn of(&self, terms: &[Term]) -> impl Iterator<Item = (Term, i64)> {
        self.parts.iter().map(|&(at, sign)| (terms[at], sign))
    }
}

#[derive(Default)]
pub struct Invariants {
    /// By the home of the lock.
    of_locks: BTreeMap<Obj, Invariant>,
    /// The slots that some point lacks.
    missing: BTreeSet<Slot>,
}

impl Interpreter<'_> {
    /// Comes before a round. An invariant that is about other slots than before begins anew.
    pub(super) fn choose_invariants(&mut self) {
        let mut guarded: BTreeMap<Obj, Vec<Slot>> = BTreeMap::new();
        for &cell in self.threads().footprints.contested.keys() {
            if let Some((lock, slot)) = self.sole_guard(cell).zip(self.number_of_founder(cell)) {
                guarded.entry(lock).or_default().push(slot);
            }
        }
        let mut earlier = std::mem::take(&mut self.threads_mut().invariants.of_locks);
        for (lock, mut guarded) in guarded {
            guarded.truncate(MOST_SLOTS);
            let is_current = |it: &Invariant| {
                it.guarded == guarded
                    && it.slots[guarded.len().min(it.slots.len())..]
                        .iter()
                        .all(|&slot| self.is_fixed(slot))
            };
            let invariant = earlier.remove(&lock).filter(is_current).unwrap_or_else(|| Invariant {
                guarded,
                slots: Vec::new(),
                sums: Vec::new(),
            });
            self.threads_mut().invariants.of_locks.insert(lock, invariant);
        }
    }

    /// The one lock whose release shows each write of the cell.
    fn sole_guard(&self, cell: Slot) -> Option<Obj> {
        let contest = self.contest(cell).filter(|contest| contest.is_locked())?;
        let all_writes = self.threads().footprints.guards_of_writes.get(&cell)?;
        let lock = all_writes.iter().find_map(|guard| match *guard {
            Guard::Lock(lock) => Some(lock),
            _ => None,
        })?;
        let is_it =
            |&guard: &Guard| guard == Guard::Lock(lock) || guard == Guard::Holder && lock == cell.0;
        contest.of_writes.iter().all(is_it).then_some(lock)
    }

    pub(super) fn number_of_founder(&self, (home, slot): Slot) -> Option<Slot> {
        let object = match self.names.sort(home) {
            Sort::Statics => home,
            Sort::Summary(site) => self.names.object(Sort::Single(site, 0), self.names.shape(home)),
            _ => return None,
        };
        let is_number = matches!(self.field_in_slot((object, slot))?.kind, Kind::Int | Kind::Long);
        let is_missing = self.threads().invariants.missing.contains(&(object, slot));
        (is_number && !is_missing && self.is_founder(object)).then_some((object, slot))
    }

    /// For a final field or a length.
    fn is_fixed(&self, (object, slot): Slot) -> bool {
        let threads = self.threads();
        self.is_founder(object)
            && !threads.invariants.missing.contains(&(object, slot))
            && !threads.footprints.guards_of_writes.contains_key(&(self.home(object), slot))
    }

    /// The final numbers in the objects of these slots, and the lengths of their arrays.
    fn fixed_beside(&self, state: &State, guarded: &[Slot]) -> BTreeSet<Slot> {
        let mut fixed = BTreeSet::new();
        for &(object, _) in guarded {
            for field in self.fields_of(object) {
                match self.slot_values(state, (object, slot_of(field))) {
                    Cell::One(Value::Int(_)) if field.is_final => {
                        fixed.insert((object, slot_of(field)))
                    }
                    Cell::One(Value::Object(it)) if self.names.shape(it).is_array => {
                        fixed.insert((it, LENGTH))
                    }
                    _ => false,
                };
            }
        }
        fixed.retain(|&slot| self.is_fixed(slot));
        fixed
    }

    pub(super) fn number_in(&self, state: &State, (object, slot): Slot) -> Option<Term> {
        let fields = &state.heap.get(object)?.fields;
        let exists =
            self.names.sort(object) != Sort::Statics || fields[STATUS] == status(Status::Begun);
        match fields[slot] {
            Cell::One(Value::Int(term)) if exists => Some(term),
            _ => None,
        }
    }

    fn numbers_in(&self, state: &State, slots: &[Slot]) -> Option<Vec<Term>> {
        slots.iter().map(|&slot| self.number_in(state, slot)).collect()
    }

    /// Makes the invariants cover the state, if `is_due` accepts one of the slots that they guard.
    pub(super) fn extend_invariants(&mut self, state: &State, is_due: impl Fn(Slot) -> bool) {
        let mut invariants = std::mem::take(&mut self.threads_mut().invariants.of_locks);
        let due = invariants.values_mut().filter(|it| it.guarded.iter().any(|&slot| is_due(slot)));
        due.for_each(|invariant| self.extend_invariant(state, invariant));
        self.threads_mut().invariants.of_locks = invariants;
    }

    fn extend_invariant(&mut self, state: &State, invariant: &mut Invariant) {
        let Invariant { guarded, slots, sums } = invariant;
        if guarded.iter().all(|&slot| self.number_in(state, slot).is_none()) {
            return;
        } else if slots.is_empty() {
            let all = guarded.iter().copied().chain(self.fixed_beside(state, guarded));
            *slots = all.take(MOST_SLOTS).collect();
            *sums = Sum::all(slots.len(), guarded.len());
        }
        let Some(terms) = self.numbers_in(state, slots) else {
            let missing =
                slots.iter().filter(|&&slot| self.number_in(state, slot).is_none()).collect_vec();
            self.threads_mut().invariants.missing.extend(missing);
            return self.threads_mut().learn(true);
        };
        self.steps += sums.len() as u64;
        sums.retain_mut(|sum| {
            let here = state.numbers.upper_of_sum(sum.of(&terms));
            if here.is_some_and(|here| here <= sum.bound) {
                return true;
            }
            self.threads_mut().learn(true);
            sum.growths += 1;
            let bound = here.filter(|&here| sum.growths <= PATIENCE || here <= 1);
            let widened = |bound: i128| if sum.growths > PATIENCE { bound.max(-1) } else { bound };
            bound.map(|bound| sum.bound = widened(bound)).is_some()
        });
    }

    /// `state` is `before` with disturbed cells. It is narrowed by the invariants of the locks that
    /// `is_free` accepts, which no other thread can be holding.
    pub(super) fn assume_invariants(
        &self,
        state: &mut State,
        before: &State,
        is_free: impl Fn(Obj) -> bool,
    ) {
        for (_, invariant) in self.threads().invariants.of_locks.iter().filter(|it| is_free(*it.0))
        {
            let both = self
                .numbers_in(state, &invariant.slots)
                .zip(self.numbers_in(before, &invariant.slots));
            let Some((terms, seen)) = both.filter(|(terms, seen)| terms != seen) else { continue };
            for sum in &invariant.sums {
                if let Some(own) = before.numbers.upper_of_sum(sum.of(&seen)) {
                    // It cannot fail, since the values that this thread saw last are within it.
                    state.numbers.assume_sum_at_most(sum.of(&terms), sum.bound.max(own));
                }
            }
        }
    }
}
