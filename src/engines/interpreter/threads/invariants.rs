//! What holds between the numbers that a lock guards, whenever it is free.
//!
//! Interference has one fact for each cell. An *invariant* relates several: it covers their values at
//! each start of a thread, and at each release that follows a write (Miné, "Relational Thread-Modular
//! Static Value Analysis", 2014). Whoever takes the lock finds the values that it saw last, or those
//! of some such point.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::footprints::Guard;
use super::{Bounded, Slot};
use crate::engines::interpreter::Interpreter;
use crate::engines::interpreter::initialization::{STATUS, status};
use crate::engines::interpreter::memory::slot_of;
use crate::engines::interpreter::partition::Head;
use crate::engines::state::{Cell, LENGTH, Obj, Sort, State, Symbol, Term, Value};
use crate::ground::ir::Kind;
use crate::semantics::initialization::Status;

struct Invariant {
    /// Slots of founders, which only a holder of the lock writes while threads run.
    guarded: Vec<Slot>,
    /// Those, and the numbers beside them that do not change. It is empty until the first point.
    slots: Vec<Slot>,
    /// Its one frame has the values of the slots.
    values: Head,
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
        for (lock, guarded) in guarded {
            let is_current = |it: &Invariant| {
                it.guarded == guarded
                    && it.slots[guarded.len().min(it.slots.len())..]
                        .iter()
                        .all(|&slot| self.is_fixed(slot))
            };
            let invariant = earlier.remove(&lock).filter(is_current).unwrap_or_else(|| Invariant {
                guarded,
                slots: Vec::new(),
                values: Head::new(Symbol::ZERO, 1),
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

    fn number_of_founder(&self, (home, slot): Slot) -> Option<Slot> {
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
        let varies = |slot| self.number_in(state, slot).is_some_and(|term| !term.is_constant());
        fixed.retain(|&slot| self.is_fixed(slot) && varies(slot));
        fixed
    }

    fn number_in(&self, state: &State, (object, slot): Slot) -> Option<Term> {
        let fields = &state.heap.get(object)?.fields;
        let exists =
            self.names.sort(object) != Sort::Statics || fields[STATUS] == status(Status::Begun);
        match fields[slot] {
            Cell::One(Value::Int(term)) if exists => Some(term),
            _ => None,
        }
    }

    /// Makes the invariants cover the state, if `is_due` accepts one of the slots that they guard.
    pub(super) fn extend_invariants(
        &mut self,
        state: &State,
        is_due: impl Fn(Slot) -> bool,
    ) -> Bounded<()> {
        let mut invariants = std::mem::take(&mut self.threads_mut().invariants.of_locks);
        let mut due =
            invariants.values_mut().filter(|it| it.guarded.iter().any(|&slot| is_due(slot)));
        let result = due.try_for_each(|invariant| self.extend_invariant(state, invariant));
        self.threads_mut().invariants.of_locks = invariants;
        result
    }

    fn extend_invariant(&mut self, state: &State, invariant: &mut Invariant) -> Bounded<()> {
        if invariant.guarded.iter().all(|&slot| self.number_in(state, slot).is_none()) {
            return Ok(());
        } else if invariant.slots.is_empty() {
            invariant.slots = invariant.guarded.clone();
            invariant.slots.extend(self.fixed_beside(state, &invariant.guarded));
        }
        let mut values = Vec::new();
        for &slot in &invariant.slots {
            match self.number_in(state, slot) {
                Some(term) => values.push(Value::Int(term)),
                None => {
                    self.threads_mut().invariants.missing.insert(slot);
                    self.threads_mut().learn(true);
                }
            }
        }
        if values.len() < invariant.slots.len() {
            return Ok(());
        }
        let mut point = State::new(Rc::clone(&self.names));
        (point.frames, point.numbers) = (vec![values.into()], state.numbers.clone());
        let constants = self.threads().thresholds.clone();
        let of_loop = std::mem::replace(&mut self.thresholds, constants);
        let has_grown = self.extend_head(&mut invariant.values, vec![point]);
        self.thresholds = of_loop;
        has_grown.map(|has_grown| self.threads_mut().learn(has_grown))
    }

    /// `state` is `before` with disturbed cells. It is narrowed by the invariants of the locks that
    /// `is_free` accepts, which no other thread can be holding.
    pub(super) fn assume_invariants(
        &mut self,
        state: &mut State,
        before: &State,
        is_free: impl Fn(Obj) -> bool,
    ) {
        let mut narrowed = Vec::new();
        for (_, invariant) in self.threads().invariants.of_locks.iter().filter(|it| is_free(*it.0))
        {
            let terms = |state| {
                Option::<Vec<_>>::from_iter(
                    invariant.slots.iter().map(|&slot| self.number_in(state, slot)),
                )
            };
            if let Some((terms, own)) = terms(state).zip(terms(before))
                && let [values] = &invariant.values.states()[..]
                && terms != own
            {
                narrowed.push((invariant.slots.clone(), values.clone(), own));
            }
        }
        for (slots, values, own) in narrowed {
            let mut unchanged = state.clone();
            for (&(object, slot), term) in slots.iter().zip(own) {
                unchanged.object_mut(object).fields[slot] = Cell::One(Value::Int(term));
            }
            let terms: Vec<Term> =
                slots.iter().filter_map(|&slot| self.number_in(state, slot)).collect();
            *state = match state.assume_like(&values, &terms) {
                Some(()) => self.join(state, &unchanged, None),
                None => unchanged,
            };
        }
    }
}
