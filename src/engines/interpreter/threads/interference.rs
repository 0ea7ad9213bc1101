//! Lets a state see the writes of other threads, and lets them see its own.
//!
//! A contested cell is *disturbed* whenever another thread may have written it since this one looked:
//! it then holds its old value or any of theirs. A data race shows more (JLS 17.4). Two reads need not
//! agree, a `long` may be half written, and an object may arrive before the writes that filled it.

use super::Slot;
use super::accesses::{HIDDEN, INITIALIZATION, KEYS, Ordering, STRUCTURE, index_of};
use super::footprints::Foreign;
use crate::engines::interpreter::Interpreter;
use crate::engines::interpreter::memory::{ELEMENTS, slot_of};
use crate::engines::state::{
    Cell, Elements, Key, Mark, Obj, Reference, Sort, State, Targets, Term, Value, add_to_set,
};
use crate::ground::classes::Flags;
use crate::ground::ir::{KeyEvent, Kind};
use crate::linking::Field;

impl<'p> Interpreter<'p> {
    pub(super) fn disturb(&mut self, state: &mut State, (object, slot): Slot, foreign: &Foreign) {
        if !foreign.is_written {
            return;
        }
        self.steps += 2;
        self.forget_about(state, (object, slot));
        if slot == STRUCTURE {
            self.mark_watches(state, object);
        } else if let Some(fact) = foreign.values.as_ref().filter(|_| !self.is_stored(object)) {
            let values = self.cell_from_others(state, fact);
            self.add_values(state, (object, slot), &values);
        }
    }

    /// Disturbs the contested cells that `foreign` gives writes for, in all shared objects that
    /// `is_meant` accepts.
    pub(super) fn disturb_all(
        &mut self,
        state: &mut State,
        is_meant: impl Fn(Obj) -> bool,
        foreign: impl Fn(&Self, &State, Slot) -> Option<Foreign>,
    ) {
        let cells = self.threads().footprints.contested.keys();
        let cells: Vec<_> = cells
            .filter_map(|&cell| {
                Some((cell, foreign(self, state, cell).filter(|it| it.is_written)?))
            })
            .collect();
        if cells.is_empty() {
            return;
        }
        let mut objects = state.heap_names();
        objects.retain(|&object| !self.is_private(state, object));
        self.steps += objects.len() as u64;
        let objects: Vec<_> =
            objects.into_iter().map(|object| (self.home(object), object)).collect();
        for ((home, slot), foreign) in cells {
            let mut names: Vec<Obj> =
                objects.iter().filter(|it| it.0 == home).map(|it| it.1).collect();
            if self.site(home).is_some_and(|site| site.is_exported) {
                names.push(self.stored_name(home));
            } else if matches!(self.names.sort(home), Sort::Raised(_)) {
                add_to_set(&mut names, home);
            }
            for object in names.into_iter().filter(|&object| is_meant(object)) {
                self.disturb(state, (object, slot), &foreign);
            }
        }
    }

    /// Drops all that the state remembers of the slot beside its value.
    fn forget_about(&mut self, state: &mut State, (object, slot): Slot) {
        let objects = Targets::of(object);
        match slot {
            HIDDEN | STRUCTURE | INITIALIZATION => {}
            KEYS => {
                let table = state.new_reference(Reference::to(objects));
                self.key_event(state, KeyEvent::Leaving, table, Value::Dead);
            }
            _ if is_element(slot) => state.forget_loads(Key::Element, Some(&objects)),
            _ => {
                state.forget_loads(Key::Field(slot as u32), Some(&objects));
                let is_of_slot = |mark| matches!(mark, Mark::Field(field, _) if slot_of(self.program.field(field)) == slot);
                state.unmark(self.names.marks_where(is_of_slot), Some(&objects));
            }
        }
    }

    fn add_values(&mut self, state: &mut State, (object, slot): Slot, values: &Cell) {
        if *values == Cell::Empty {
            return;
        } else if let Some(index) = index_of(slot) {
            state.maybe_overwrite(object, index, index.plus(1), values);
            return;
        } else if slot != ELEMENTS {
            if let Some(value) = state.read(values) {
                self.write_in_heap(state, object, slot, value, false);
            }
            return;
        }
        let end = match self.names.is_single(object) {
            true => state.array_length(object),
            false => Term::constant(i32::MAX.into()),
        };
        if state.numbers.range(end).hi() > 0 {
            state.maybe_overwrite(object, Term::ZERO, end, values);
        }
    }

    fn mark_watches(&mut self, state: &mut State, collection: Obj) {
        for watch in state.heap_names() {
            if let Some(slot) = self.watch_slot(watch, "stale")
                && self.watched_by(state, watch).contains(&collection)
            {
                self.forget_about(state, (watch, slot));
                self.add_values(state, (watch, slot), &Cell::One(Value::int(1)));
            }
        }
    }

    /// Comes after an access to a cell that another thread may write at once.
    pub(super) fn let_go(&mut self, state: &mut State, (object, slot): Slot, order: Ordering) {
        self.forget_about(state, (object, slot));
        match order {
            Ordering::Volatile => {}
            Ordering::Racy => self.detach(state, (object, slot)),
            Ordering::Untimely => _ = self.blur(state, (object, slot)),
        }
    }

    /// Makes sure that no test of a value that was read says anything of the cell.
    fn detach(&mut self, state: &mut State, (object, slot): Slot) {
        let slot = if is_element(slot) { ELEMENTS } else { slot };
        let values = self.slot_values(state, (object, slot));
        let Some(fact) = state.fact_of(&values).filter(|_| state.heap.contains(object)) else {
            return;
        };
        let mut cell = Cell::many((*fact).clone().detached());
        if slot == ELEMENTS {
            state.object_mut(object).elements = Some(Box::new(Elements::all(cell)));
            return;
        } else if self.names.is_single(object) {
            cell = state.read(&cell).map_or(values, Cell::One);
        }
        state.object_mut(object).fields[slot] = cell;
    }

    /// Comes before a read by a race, or from an object that was published by one.
    pub(super) fn tear(&mut self, state: &mut State, (object, slot): Slot, order: Ordering) {
        let values = state.fact_of(&self.slot_values(state, (object, slot)));
        for &target in values.iter().flat_map(|fact| fact.targets()) {
            if self.is_stored(target) {
                self.change_site(target, |site| site.is_torn = true);
            }
        }
        if order == Ordering::Racy {
            self.mix_halves(state, (object, slot));
        }
    }

    pub(super) fn mix_halves(&mut self, state: &mut State, cell: Slot) {
        if !self.field_in_slot(cell).is_some_and(|it| it.flags.has(Flags::VOLATILE))
            && let Some(kind) = self.kind_of(cell)
            && let Some(values) = state.fact_of(&self.slot_values(state, cell))
            && let Some(mixed) = values.mixed_halves(kind)
        {
            self.add_anywhere(state, cell, &Cell::many(mixed));
        }
    }

    pub(super) fn show_default(&mut self, state: &mut State, cell: Slot) {
        if let Some(kind) = self.kind_of(cell) {
            self.add_anywhere(state, cell, &Cell::One(Value::default_of(kind)));
        }
    }

    pub(super) fn add_anywhere(&mut self, state: &mut State, cell: Slot, values: &Cell) {
        self.forget_about(state, cell);
        match self.is_stored(cell.0) {
            true => self.cover_stored(state, cell, values),
            false => self.add_values(state, cell, values),
        }
    }

    /// Comes before a write. A reader of an object that a race publishes may see what it overwrites.
    pub(super) fn keep_for_races(&mut self, state: &mut State, (object, slot): Slot) {
        if state.heap.contains(object)
            && self.site(object).is_some_and(|site| site.is_torn)
            && let Some(values) = self.export_values(state, (object, slot))
        {
            let stored = self.stored_name(object);
            self.cover_stored(state, (stored, slot), &Cell::many(values));
        }
    }

    /// Comes after a write. Under the cell's lock, others see only the value that is there at the release.
    pub(super) fn announce(&mut self, state: &mut State, (object, slot): Slot) {
        if !state.heap.contains(object)
            || self.is_private(state, object)
            || self.is_being_initialized(object)
        {
            return;
        }
        let Some(contest) = self.contest((self.home(object), slot)) else { return };
        if contest.is_locked() && self.may_be_guarded(state, object, contest) {
            add_to_set(&mut state.company_mut().unreleased, (object, slot));
        } else {
            self.show_to_others(state, (object, slot));
        }
    }

    pub(super) fn show_to_others(&mut self, state: &mut State, (object, slot): Slot) {
        if state.heap.contains(object)
            && let Some(values) = self.export_values(state, (object, slot))
        {
            self.enter_values(state, (self.home(object), slot), &values);
        }
    }

    fn kind_of(&self, (object, slot): Slot) -> Option<Kind> {
        match slot {
            _ if is_element(slot) => self.element_kind(self.names.class(object)),
            _ => self.field_in_slot((object, slot)).map(|field| field.kind),
        }
    }

    pub(super) fn field_in_slot(&self, cell: Slot) -> Option<&'p Field> {
        self.fields_of(cell.0).find(|field| slot_of(field) == cell.1)
    }

    pub(super) fn fields_of(&self, object: Obj) -> impl Iterator<Item = &'p Field> + use<'p> {
        let (program, class) = (self.program, self.names.class(object));
        let fields = match self.names.sort(object) {
            Sort::Statics => program.static_fields(class),
            _ => program.instance_fields(class),
        };
        fields.iter().map(move |&field| program.field(field))
    }
}

fn is_element(slot: usize) -> bool {
    slot == ELEMENTS || index_of(slot).is_some()
}
