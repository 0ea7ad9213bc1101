//! The store: one fact per field of the objects that have left the method that made them.
//!
//! An object stays in the state, with strong updates, until it is stored in a shared object, passed
//! to a summarised call or returned. Only then do its fields reach the store, so a default value
//! that its constructor overwrote in time is never seen by others.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::units::UnitId;
use crate::engines::interpreter::Interpreter;
use crate::engines::interpreter::initialization::{STATUS, status};
use crate::engines::interpreter::memory::{ELEMENTS, slot_of};
use crate::engines::interpreter::outside::Access;
use crate::engines::state::{Cell, Fact, Names, Obj, Object, Shape, Sort, State, Value};
use crate::ground::domains::Thresholds;
use crate::ground::ir::ClassId;
use crate::linking::{Field, Origin};
use crate::semantics::initialization::Status;

/// A further status of a class: begun, and other code has run since.
const HANDED_OVER: i64 = 3;
/// Added to the slot of a static field for its values while its class is being initialized.
const EARLY: usize = 1 << 20;
/// A fact is widened once it has grown in this many analyses of a method.
const PATIENCE: u32 = 4;

/// An object and a slot of it.
pub type CellKey = (Obj, usize);

/// A fact that holds in every state, on its way to a fixpoint.
#[derive(Default)]
pub struct Growing {
    pub fact: Option<Rc<Fact>>,
    growths: u32,
    last_round: u64,
}

impl Growing {
    /// Says whether it grew.
    pub fn cover(&mut self, new: Fact, round: u64, names: &Names) -> bool {
        let Some(old) = &self.fact else {
            self.fact = Some(Rc::new(new));
            return true;
        };
        let mut grown = old.merged(&new, None, names);
        if grown == **old {
            return false;
        }
        if self.growths >= PATIENCE {
            grown = old.merged(&new, Some(&Thresholds::default()), names);
        }
        self.growths += u32::from(std::mem::replace(&mut self.last_round, round) != round);
        self.fact = Some(Rc::new(grown));
        true
    }
}

#[derive(Default)]
pub struct SharedCell {
    values: Growing,
    readers: FxHashSet<UnitId>,
}

impl Interpreter<'_> {
    pub fn shared_cell(&mut self, object: Obj, slot: usize) -> Cell {
        if self.has_outside() {
            self.note_access((object, slot), Access::Read);
        }
        let reader = self.merged.current;
        self.steps += 1;
        let cell = self.cell((object, slot));
        cell.readers.insert(reader);
        cell.values.fact.clone().map_or(Cell::Empty, Cell::Many)
    }

    fn cell(&mut self, key: CellKey) -> &mut SharedCell {
        if self.is_refining() && !self.merged.store.contains_key(&key) {
            let fact = self.imported_cell(key).map(Rc::new);
            self.merged.store.entry(key).or_default().values.fact = fact;
        }
        self.merged.store.entry(key).or_default()
    }

    /// Adds values to a shared cell. What they refer to has been published.
    pub fn share(&mut self, state: &State, key: CellKey, values: &Cell, access: Access) {
        if let Some(fact) = state.fact_of(values) {
            if self.has_outside() {
                self.note_access(key, access);
            }
            let fact = self.as_kept(self.public((*fact).clone()));
            if self.is_shared_with_library(key.0) {
                self.give(&fact);
            }
            if access == Access::Write {
                self.note_effect();
            }
            self.cover_cell(key, fact);
        }
    }

    pub fn cover_cell(&mut self, key: CellKey, values: Fact) {
        let (round, known) = (self.merged.round, self.has_outside().then(|| self.cell_values(key)));
        let values = self.absorbed(known.flatten().as_deref(), values);
        let names = Rc::clone(&self.names);
        if self.cell(key).values.cover(values, round, &names) {
            self.requeue_readers(key);
            if self.has_outside() {
                self.note_change(key);
            }
        }
    }

    pub fn requeue_readers(&mut self, key: CellKey) {
        let readers = self.merged.store.get_mut(&key).map(|it| std::mem::take(&mut it.readers));
        self.merged.requeue(readers.into_iter().flatten());
    }

    pub fn cell_values(&self, key: CellKey) -> Option<Rc<Fact>> {
        self.merged.store.get(&key)?.values.fact.clone()
    }

    /// Where a static field's values are kept while its class is being initialized.
    pub fn early_cell(statics: Obj, field: &Field) -> CellKey {
        (statics, slot_of(field) + EARLY)
    }

    /// The position among its class's static fields of the field in a slot, be that early or not.
    pub fn static_index(slot: usize) -> Option<usize> {
        (slot % EARLY).checked_sub(STATUS + 1)
    }

    /// `object` has the form of a summary.
    pub fn share_object(&mut self, state: &State, summary: Obj, object: &Object) {
        let elements = object.elements.iter().map(|elements| (ELEMENTS, &elements.rest));
        let fields = if object.elements.is_some() {
            &[]
        } else {
            self.program.instance_fields(self.names.class(summary))
        };
        for (slot, cell) in object.fields.iter().enumerate().chain(elements) {
            let declaring = fields.get(slot).map(|&field| self.program.field(field).class);
            let home =
                declaring.filter(|&class| self.program.class(class).origin == Origin::Program);
            match home.map_or(summary, |class| self.field_home(class)) {
                pool if self.names.is_pool(pool) => state
                    .fact_of(cell)
                    .into_iter()
                    .for_each(|fact| self.give(&self.public((*fact).clone()))),
                holder => {
                    self.note_publication(summary, (holder, slot));
                    self.share(state, (holder, slot), cell, Access::Publish)
                }
            }
        }
    }

    /// Where the store keeps the instance fields that a program class declares.
    pub fn field_home(&self, class: ClassId) -> Obj {
        self.names.object(Sort::Summary(0), Shape::plain(class))
    }

    /// The fact in terms that every state understands.
    pub fn public(&self, mut fact: Fact) -> Fact {
        if let Fact::Ref { targets, .. } = &mut fact
            && self.names.has_single(targets)
        {
            *targets = targets.iter().map(|&object| self.names.summary(object)).collect();
        }
        fact.detached()
    }

    /// Moves all that the values reach to the store.
    pub fn publish(&mut self, state: &mut State, values: &[Value]) {
        self.publish_reached(state, values, None);
    }

    /// Prepares for other code to run. That code may see the statics of the class being initialized
    /// as they are now, but only if it runs during an initialization or `is_initialized`.
    pub fn hand_over(&mut self, state: &mut State, values: &[Value], is_initialized: bool) {
        let mut names = state.heap.iter().map(|entry| entry.0);
        let statics = names.find(|&object| self.names.sort(object) == Sort::Statics);
        self.publish_reached(state, values, statics);
        let Some(statics) = statics else { return };
        state.object_mut(statics).fields[STATUS] = Cell::One(Value::int(HANDED_OVER));
        for (slot, cell) in state.heap[statics].fields.iter().enumerate() {
            let slot = if is_initialized { slot } else { slot + EARLY };
            self.share(state, (statics, slot), cell, Access::Publish);
        }
    }

    /// An initializer keeps its statics in the state, but what it calls may write those that are not
    /// final.
    pub fn static_cell(&mut self, state: &State, statics: Obj, field: &Field) -> Cell {
        let own = state.heap.get(statics).map(|object| &object.fields[slot_of(field)]);
        let is_alone = state
            .heap
            .get(statics)
            .is_some_and(|object| object.fields[STATUS] == status(Status::Begun));
        match own {
            Some(own) if field.is_final || is_alone => own.clone(),
            _ => state.union(
                own.unwrap_or(&Cell::Empty),
                &self.shared_static(state, statics, slot_of(field)),
            ),
        }
    }

    /// What the store has for a static field.
    fn shared_static(&mut self, state: &State, statics: Obj, slot: usize) -> Cell {
        let later = self.shared_cell(statics, slot);
        // The entry's class is ready before `main` hands anything to the outside.
        let is_early_callback = self.merged.running().is_called_back
            && !self.has_clients()
            && (self.outside.calls_back_early
                || self.names.class(statics) != self.program.entry_class());
        if !self.merged.is_during_initialization() && !is_early_callback
            || state.heap.contains(statics)
        {
            return later;
        }
        state.union(&later, &self.shared_cell(statics, slot + EARLY))
    }

    fn publish_reached(&mut self, state: &mut State, values: &[Value], statics: Option<Obj>) {
        if state.heap.len() == 0 {
            return;
        }
        for name in state.reachable(values.iter().copied(), statics) {
            if Some(name) != statics {
                self.steps += 1 + state.size() as u64 / 4;
                self.note_table(Some(state), name);
                let object = state.age(name);
                self.share_object(state, self.names.summary(name), &object);
            }
        }
    }
}
