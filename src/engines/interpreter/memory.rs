//! Reads and writes fields, wherever their objects are kept: in the state, or in the shared store.

use std::rc::Rc;

use super::Interpreter;
use super::initialization::{BEGUN, STATUS};
use super::instructions::unknown;
use crate::engines::state::{Cell, Fact, Key, LENGTH, Obj, Sort, State, Targets, Term, Value};
use crate::ground::domains::Ints;
use crate::ground::ir::{FieldId, Kind};
use crate::linking::{Field, Origin};

impl Interpreter<'_> {
    pub fn get_field(&mut self, state: &mut State, object: Value, field: FieldId) -> Option<Value> {
        let field = self.program.field(field);
        let (object, slot) = (state.simplified(object), slot_of(field));
        if let Some(known) = state.memo.get(Key::Field(slot as u32), [object, Value::Dead]) {
            return Some(known);
        }
        let mut values = Cell::Empty;
        for &target in self.holders(state, object, field).iter() {
            self.steps += 1;
            let cell = match field.is_static && self.settings.merges_contexts {
                true => self.merged_static(state, target, field),
                false => self.field_cell(state, target, slot, field.kind),
            };
            values = state.union(&values, &cell);
        }
        remember(state, Key::Field(slot as u32), [object, Value::Dead], &values)
    }

    /// `operands` gives the object and the value. It is read again when publishing changes them.
    pub fn put_field(
        &mut self,
        state: &mut State,
        field: FieldId,
        operands: impl Fn(&State) -> [Value; 2],
    ) -> Option<()> {
        let field = self.program.field(field);
        let slot = slot_of(field);
        let [object, value] = operands(state);
        self.publish_if_shared(state, object, value);
        let [object, value] = operands(state);
        let object = state.simplified(object);
        let targets = self.holders(state, object, field);
        let aliases = if self.settings.merges_contexts { None } else { Some(&targets) };
        state.forget_loads(Key::Field(slot as u32), aliases);
        for &target in targets.iter().filter(|&&target| target != Obj::OPAQUE) {
            if !state.heap.contains(target) {
                if self.settings.merges_contexts {
                    self.share(state, target, slot, &Cell::One(value));
                    continue;
                }
                assert!(
                    matches!(self.names.sort(target), Sort::Raised(_)),
                    "any other object is in the heap"
                );
                state.heap.insert(target, Rc::new(self.blank(self.names.class(target))));
            }
            state.write_field(target, slot, value, targets.len() == 1)?;
        }
        if !matches!(object, Value::Object(target) if state.heap.contains(target)) {
            state.memo.insert(Key::Field(slot as u32), [object, Value::Dead], value);
        }
        Some(())
    }

    /// The length of an array or a string.
    pub fn length(&mut self, state: &mut State, value: Value) -> Option<Term> {
        let reference = state.reference(value);
        if let &[array] = &reference.targets[..]
            && self.names.is_single(array)
            && self.names.shape(array).is_array
        {
            let own = state.array_length(array);
            reference.length.map_or(Some(()), |known| state.numbers.assume_equal(known, own))?;
            return Some(own);
        }
        if reference.targets.iter().all(|&target| self.names.is_string(target)) {
            return state.string_length(value);
        }
        if reference.length.is_some() {
            return reference.length;
        }
        let mut lengths = Cell::Empty;
        for &target in reference.targets.iter() {
            let cell = match self.names.shape(target).is_array {
                true => self.field_cell(state, target, LENGTH, Kind::Int),
                false => Cell::many(Fact::Int(Ints::range(0, i32::MAX.into()), Default::default())),
            };
            lengths = state.union(&lengths, &cell);
        }
        let length = state.read(&lengths)?.term();
        state.numbers.confine(length, 0, i32::MAX.into())?;
        state.set_length(value, length);
        Some(length)
    }

    pub fn field_cell(&mut self, state: &mut State, object: Obj, slot: usize, kind: Kind) -> Cell {
        if let Some(known) = state.heap.get(object) {
            return known.fields[slot].clone();
        }
        let shared = if self.settings.merges_contexts {
            self.shared_cell(object, slot)
        } else {
            Cell::Empty
        };
        match self.names.sort(object) {
            Sort::Opaque => Cell::One(unknown(state, kind)),
            Sort::Raised(_) => state.union(&shared, &Cell::One(Value::default_of(kind))),
            _ => {
                assert!(
                    self.settings.merges_contexts,
                    "{:?} is in the heap",
                    self.names.sort(object)
                );
                shared
            }
        }
    }

    /// An initializer keeps its statics in the state, but what it calls may write those that are not
    /// final.
    fn merged_static(&mut self, state: &State, statics: Obj, field: &Field) -> Cell {
        let own = state.heap.get(statics).map(|object| &object.fields[slot_of(field)]);
        let is_alone = state
            .heap
            .get(statics)
            .is_some_and(|object| object.fields[STATUS] == Cell::One(Value::int(BEGUN)));
        match own {
            Some(own) if field.is_final || is_alone => own.clone(),
            _ => state.union(
                own.unwrap_or(&Cell::Empty),
                &self.shared_static(state, statics, slot_of(field)),
            ),
        }
    }

    /// The targets that have the field. Verification rules out the others.
    ///
    /// In the store, all objects share the cell of a field that a program class declares.
    fn holders(&self, state: &State, object: Value, field: &Field) -> Targets {
        let targets = state.targets(object);
        let has_field = |&target: &Obj| {
            field.is_static
                || self.names.class(target) == field.class
                || self.instance_test(target, field.class).0
        };
        if self.settings.merges_contexts
            && !field.is_static
            && self.program.class(field.class).origin == Origin::Program
        {
            let home = |&target: &Obj| {
                if state.heap.contains(target) || target == Obj::OPAQUE {
                    target
                } else {
                    self.field_home(field.class)
                }
            };
            targets
                .iter()
                .filter(|target| !state.heap.contains(**target) || has_field(target))
                .map(home)
                .collect()
        } else if targets.iter().all(has_field) {
            targets
        } else {
            targets.iter().copied().filter(has_field).collect()
        }
    }
}

/// Reads the cell, and remembers the value if reading again would give another symbol.
pub fn remember(state: &mut State, key: Key, operands: [Value; 2], cell: &Cell) -> Option<Value> {
    let value = state.read(cell)?;
    if matches!(cell, Cell::Many(_)) && value.symbol().is_some() {
        state.memo.insert(key, operands, value);
    }
    Some(value)
}

fn slot_of(field: &Field) -> usize {
    field.slot as usize + if field.is_static { STATUS + 1 } else { 0 }
}
