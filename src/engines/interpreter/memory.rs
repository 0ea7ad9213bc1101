//! Reads and writes fields and lengths. The policy knows where their objects are kept.
//!
//! A load is remembered in the state until a write may change it, so that a test of the loaded value
//! also holds for the next load.

use super::Interpreter;
use super::initialization::STATUS;
use crate::engines::state::{Cell, Fact, Key, LENGTH, Obj, Sort, State, Term, Value};
use crate::ground::domains::Ints;
use crate::ground::ir::{FieldId, Kind};
use crate::linking::{Field, Origin};

/// The slot of all elements of an array that is not in the state's heap.
pub const ELEMENTS: usize = usize::MAX;

impl Interpreter<'_> {
    pub fn get_field(&mut self, state: &mut State, object: Value, field: FieldId) -> Option<Value> {
        let value = self.load_field(state, object, field)?;
        self.apply_marks(state, state.marks(object), field, value)?;
        Some(value)
    }

    fn load_field(&mut self, state: &mut State, object: Value, field: FieldId) -> Option<Value> {
        let field = self.program.field(field);
        let (object, slot) = (state.simplified(object), slot_of(field));
        // A client's code makes a library forget its loads very often.
        let is_fixed = self.has_clients()
            && field.is_final
            && !field.is_static
            && self.program.class(field.class).origin == Origin::Program;
        let key = if is_fixed { Key::Final(slot as u32) } else { Key::Field(slot as u32) };
        // Casts may give an object of a pool two classes, with different fields in one slot.
        let is_of_kind = |known: &Value| known.is_like(Value::default_of(field.kind));
        if let Some(known) = state.memo.get(key, [object, Value::Dead]).filter(is_of_kind) {
            return Some(known);
        }
        self.outside.met_unstable_cell = false;
        let values = self.policy.read_field(self, state, object, field);
        self.remember(state, key, [object, Value::Dead], &values)
    }

    /// `operands` gives the object and the value. It is read again when publishing changes them.
    pub fn put_field(
        &mut self,
        state: &mut State,
        field: FieldId,
        operands: impl Fn(&State) -> [Value; 2],
    ) -> Option<()> {
        self.drop_field_marks(state, operands(state)[0], field);
        let field = self.program.field(field);
        let slot = slot_of(field);
        let [object, value] = operands(state);
        self.policy.prepare_store(self, state, object, value);
        let [object, value] = operands(state);
        let object = state.simplified(object);
        self.outside.met_unstable_cell = false;
        self.policy.write_field(self, state, object, field, value)?;
        if self.has_clients() && field.is_final {
            state.forget_loads(Key::Final(slot as u32), None);
        }
        let is_in_heap = matches!(object, Value::Object(target) if state.heap.contains(target));
        if !is_in_heap && !self.outside.met_unstable_cell {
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
            let length = state.string_length(value)?;
            // A string keeps its characters in an array.
            if self.has_clients() {
                state.numbers.confine(length, 0, i128::from(i32::MAX) - 1)?;
            }
            return Some(length);
        }
        if reference.length.is_some() {
            return reference.length;
        }
        let mut lengths = Cell::Empty;
        for &target in reference.targets.iter() {
            let cell = match self.names.shape(target).is_array && !self.names.is_pool(target) {
                true => self.field_cell(state, target, LENGTH, Kind::Int),
                false => {
                    let is_limited = self.has_clients() && self.names.shape(target).is_array;
                    let most = i32::MAX - i32::from(is_limited);
                    Cell::many(Fact::Int(Ints::range(0, most.into()), Default::default()))
                }
            };
            lengths = state.union(&lengths, &cell);
        }
        let length = state.read(&lengths)?.term();
        state.numbers.confine(length, 0, i32::MAX.into())?;
        state.set_length(value, length);
        Some(length)
    }

    /// The values of one slot in all the objects.
    pub fn cells_of(
        &mut self,
        state: &mut State,
        objects: &[Obj],
        slot: usize,
        kind: Kind,
    ) -> Cell {
        self.steps += objects.len() as u64;
        objects.iter().fold(Cell::Empty, |values, &object| {
            let cell = self.field_cell(state, object, slot, kind);
            state.union(&values, &cell)
        })
    }

    fn field_cell(&mut self, state: &mut State, object: Obj, slot: usize, kind: Kind) -> Cell {
        match (state.heap.get(object), self.names.sort(object)) {
            (Some(known), _) => known.fields[slot].clone(),
            (_, Sort::Raised(_)) => {
                let written = self.policy.read_absent(self, state, object, slot);
                state.union(&written, &Cell::One(Value::default_of(kind)))
            }
            _ => self.policy.read_absent(self, state, object, slot),
        }
    }

    /// Verification rules out a target that has not.
    pub fn has_field(&self, target: Obj, field: &Field) -> bool {
        field.is_static
            || self.names.class(target) == field.class
            || self.instance_test(target, field.class).may_hold() && !self.lacks(target, field)
    }

    /// Whether it stands in for objects that may have the field, but has no such field itself.
    /// A cast lets such an object through, and a call of a final method takes it into a model.
    fn lacks(&self, target: Obj, field: &Field) -> bool {
        let class = self.names.class(target);
        self.program.is_stand_in(class)
            && !self.program.is_subtype(class, field.class)
            && self.program.subtype_varies(class, field.class)
    }

    /// Gives up where a stand-in has been cast, and a field of the class that was named is used.
    pub fn refuse_lacking_field(&mut self, state: &State, object: Value, field: FieldId) {
        let field = self.program.field(field);
        if state.targets(object).iter().any(|&it| self.lacks(it, field)) {
            let reason = "a field of an object whose class is not modelled";
            match self.has_outside() && self.is_in_model() {
                true => self.give_up(reason),
                false => self.stop_at_unknown_code(reason),
            }
        }
    }

    /// Reads the cell, and remembers the value if reading again would give another symbol.
    pub fn remember(
        &self,
        state: &mut State,
        key: Key,
        operands: [Value; 2],
        cell: &Cell,
    ) -> Option<Value> {
        let value = state.read(cell)?;
        if matches!(cell, Cell::Many(_))
            && value.symbol().is_some()
            && !self.outside.met_unstable_cell
        {
            state.memo.insert(key, operands, value);
        }
        Some(value)
    }
}

pub fn slot_of(field: &Field) -> usize {
    field.slot as usize + if field.is_static { STATUS + 1 } else { 0 }
}
