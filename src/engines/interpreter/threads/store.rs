//! The objects that pass from one running thread to another.
//!
//! An object is *private* to the thread that has made it until another can reach it, and is then
//! *shared*. One that is shared by a start or a join stays in the state. One that is written to a
//! contested cell may reach a thread that has been analysed already, so it is *exported*: it moves to the
//! store, which has one fact for each field of each site, true at all times.

use std::collections::BTreeSet;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::Slot;
use super::accesses::index_of;
use crate::engines::interpreter::Interpreter;
use crate::engines::interpreter::memory::ELEMENTS;
use crate::engines::state::{Cell, Fact, Names, Obj, Sort, State, Targets, add_to_set};
use crate::ground::domains::Thresholds;

/// The rounds in which a fact grows by joins, and those in which it may stop at the program's constants.
const JOINS: u32 = 2;
const PATIENT_WIDENINGS: u32 = 9;
/// So often a fact may grow within a round before that counts as one more.
const GROWTHS_PER_ROUND: u32 = 24;

/// A fact that means the same in every thread, on its way to a fixpoint.
#[derive(Default)]
pub struct SharedFact {
    pub fact: Option<Rc<Fact>>,
    rounds: u32,
    last_round: u32,
    growths: u32,
}

impl SharedFact {
    /// Says whether it grew.
    pub fn cover(&mut self, new: &Fact, round: u32, constants: &Thresholds, names: &Names) -> bool {
        let Some(old) = &self.fact else {
            (self.fact, self.last_round) = (Some(Rc::new(new.clone())), round);
            return true;
        };
        let joined = old.merged(new, None, names);
        if joined == **old {
            return false;
        }
        self.growths += 1;
        if std::mem::replace(&mut self.last_round, round) != round
            || self.growths > GROWTHS_PER_ROUND
        {
            (self.rounds, self.growths) = (self.rounds + 1, 0);
        }
        self.fact = Some(Rc::new(match self.rounds {
            rounds if rounds < JOINS => joined,
            rounds if rounds < PATIENT_WIDENINGS => old.merged(new, Some(constants), names),
            _ => old.merged(new, Some(&Thresholds::default()), names),
        }));
        true
    }
}

#[derive(Default)]
pub struct Store {
    cells: FxHashMap<Slot, SharedFact>,
    /// The singletons that shared facts name.
    founders: BTreeSet<Obj>,
}

impl Store {
    pub fn named_founders(&self) -> Rc<[Obj]> {
        self.founders.iter().copied().collect()
    }
}

impl Interpreter<'_> {
    pub(super) fn is_private(&self, state: &State, object: Obj) -> bool {
        state.heap.contains(object)
            && state.company().shared.binary_search(&object).is_err()
            && !self.is_founder(object)
    }

    /// Lets other threads reach all that the objects do. Returns those that were private.
    pub(super) fn share_reached(&mut self, state: &mut State, objects: &[Obj]) -> Vec<Obj> {
        let mut reached = state.reachable_through(objects, |_| true);
        reached.retain(|&object| self.is_private(state, object));
        reached.iter().for_each(|&object| add_to_set(&mut state.company_mut().shared, object));
        self.export_where(state, |it, state, object| !it.is_private(state, object));
        reached
    }

    /// The frames outside a recursion's summary would not notice that an object has moved.
    pub fn export_before_recursion(&mut self, state: &mut State) {
        if self.threads.is_some() {
            self.export_where(state, |_, _, _| true);
        }
    }

    /// Of the sites that are exported anywhere, so that no object has a name here and one in the store.
    fn export_where(&mut self, state: &mut State, is_due: impl Fn(&Self, &State, Obj) -> bool) {
        let mut due = state.heap_names();
        due.retain(|&it| {
            self.site(it).is_some_and(|site| site.is_exported) && is_due(self, state, it)
        });
        self.export(state, &due);
    }

    /// Moves all that the objects reach to the store, but for founders.
    pub(super) fn export(&mut self, state: &mut State, objects: &[Obj]) {
        for name in state.reachable_through(objects, |object| !self.is_founder(object)) {
            self.refuse_lone_watch(state, name);
            let is_early = self.may_be_under_construction(name);
            self.change_site(name, |site| {
                site.is_exported = true;
                site.escapes_early |= is_early;
            });
            let stored = self.stored_name(name);
            self.steps += 1 + state.size() as u64 / 4;
            // Its site was not known to be exported before the recursion, so this round does not count.
            let mut copy = self.is_pinned(name).then(|| state.clone());
            let state = copy.as_mut().unwrap_or(state);
            let object = state.age_into(name, stored);
            let elements = object.elements.iter().map(|elements| (ELEMENTS, &elements.rest));
            for (slot, cell) in object.fields.iter().enumerate().chain(elements) {
                self.cover_stored(state, (stored, slot), cell);
            }
            for &(slot, default) in self.own_slots(name).iter() {
                self.cover_stored(state, (stored, slot), &Cell::One(default));
            }
        }
    }

    /// The fact in terms that every thread understands. What it refers to is being exported.
    pub(super) fn fact_for_others(&mut self, fact: &Fact) -> Fact {
        let mut fact = fact.clone().detached();
        if let Fact::Ref { targets, .. } = &mut fact {
            *targets = targets.iter().map(|&object| self.name_for_others(object)).collect();
        }
        fact
    }

    fn name_for_others(&mut self, object: Obj) -> Obj {
        if !self.is_founder(object) {
            return self.stored_name(object);
        } else if matches!(self.names.sort(object), Sort::Single(..)) {
            let is_new = self.threads_mut().store.founders.insert(object);
            self.threads_mut().learn(is_new);
        }
        object
    }

    /// The fact without the founders that do not exist yet.
    pub(super) fn cell_from_others(&self, state: &State, fact: &Rc<Fact>) -> Cell {
        let exists = |&object: &Obj| {
            !matches!(self.names.sort(object), Sort::Single(..)) || state.heap.contains(object)
        };
        match **fact {
            Fact::Ref { nullable, ref targets, lengths } if !targets.iter().all(exists) => {
                let targets: Targets = targets.iter().copied().filter(exists).collect();
                match targets.is_empty() && !nullable {
                    true => Cell::Empty,
                    false => Cell::many(Fact::Ref { nullable, targets, lengths }),
                }
            }
            _ => Cell::Many(Rc::clone(fact)),
        }
    }

    pub(super) fn stored_cell(&self, state: &State, slot: Slot) -> Cell {
        let fact = self.threads().store.cells.get(&slot).and_then(|cell| cell.fact.as_ref());
        fact.map_or(Cell::Empty, |fact| self.cell_from_others(state, fact))
    }

    pub(super) fn cover_stored(&mut self, state: &State, slot: Slot, values: &Cell) {
        let Some(fact) = state.fact_of(values) else { return };
        let (fact, threads) = (self.fact_for_others(&fact), self.threads_mut());
        let cell = threads.store.cells.entry(slot).or_default();
        threads.has_learnt |= cell.cover(&fact, threads.round, &threads.thresholds, &state.names);
    }

    /// The values of a slot, wherever its object is.
    pub(super) fn slot_values(&self, state: &State, (object, slot): Slot) -> Cell {
        match state.heap.get(object) {
            Some(_) if slot == ELEMENTS => state.all_elements(object),
            Some(_) if let Some(index) = index_of(slot) => {
                state.elements_between(object, index, index)
            }
            Some(known) => known.fields.get(slot).cloned().unwrap_or_default(),
            None => self.stored_cell(state, (object, slot)),
        }
    }

    /// Exports what a slot refers to, and returns its values for other threads.
    pub(super) fn export_values(&mut self, state: &mut State, slot: Slot) -> Option<Fact> {
        let fact = state.fact_of(&self.slot_values(state, slot))?;
        self.export(state, fact.targets());
        Some(self.fact_for_others(&fact))
    }
}
