//! Reads and writes the elements of arrays through references with any number of targets.
//!
//! The index has been checked. A write replaces a value only in a singleton that is the one target;
//! elsewhere it adds one.

use super::Interpreter;
use super::memory::ELEMENTS;
use crate::engines::state::{Cell, Key, Obj, State, Targets, Term, Value};
use crate::ground::ir::{BinaryOp, Kind};

/// A range this short with constant ends is written cell by cell.
const SHORT_RANGE: i64 = 300;

impl Interpreter<'_> {
    pub fn load(
        &mut self,
        state: &mut State,
        array: Value,
        index: Term,
        kind: Kind,
    ) -> Option<Value> {
        let operands = [state.simplified(array), Value::Int(state.numbers.simplified(index))];
        if let Some(known) = state.memo.get(Key::Element, operands) {
            return Some(known);
        } else if matches!(operands[0], Value::Object(it) if state.heap.contains(it))
            && let Some(string) = state.memo.get(Key::Element, [operands[0], Value::Dead])
        {
            return state.char_at(string, index);
        }
        self.outside.met_unstable_cell = false;
        let values = self.elements(state, array, kind, index, index);
        let element = self.remember(state, Key::Element, operands, &values)?;
        self.note_source(state, element, array);
        Some(element)
    }

    /// `operands` gives the array, the index and the value.
    pub fn store(
        &mut self,
        state: &mut State,
        kind: Kind,
        operands: impl Fn(&State) -> [Value; 3],
    ) -> Option<()> {
        let [array, _, value] = operands(state);
        self.policy.prepare_store(self, state, array, value);
        let [array, index, value] = operands(state);
        let value = if self.is_in_model() { self.with_field_marks(state, value) } else { value };
        self.write_cell(state, array, kind, index.term(), value)
    }

    /// The values at the indices from `first` to `last`.
    pub fn elements(
        &mut self,
        state: &mut State,
        array: Value,
        kind: Kind,
        first: Term,
        last: Term,
    ) -> Cell {
        let mut values = Cell::Empty;
        for &target in self.arrays_of(state, array, kind).iter() {
            let cell = match state.heap.contains(target) {
                true => {
                    self.steps += if state.numbers.constant(first).is_some() {
                        0
                    } else {
                        state.elements(target).known.len() as u64
                    };
                    state.elements_between(target, first, last)
                }
                false => self
                    .read_table(state, target, first, last)
                    .unwrap_or_else(|| self.policy.read_absent(self, state, target, ELEMENTS)),
            };
            values = state.union(&values, &cell);
        }
        values
    }

    /// Gives each cell from `from` up to `to` one of the values.
    pub fn write_range(
        &mut self,
        state: &mut State,
        array: Value,
        kind: Kind,
        from: Term,
        to: Term,
        values: &Cell,
    ) -> Option<()> {
        if state.numbers.difference(to, from) <= 0 {
            return Some(());
        }
        let targets = self.arrays_of(state, array, kind);
        // A library remembers its loads from pools, which overlap other arrays.
        let may_overlap = self.has_clients() && !targets.iter().all(|&it| state.heap.contains(it));
        state.forget_loads(Key::Element, Some(&targets).filter(|_| !may_overlap));
        for &target in targets.iter() {
            if !state.heap.contains(target) {
                self.policy.write_absent(self, state, target, ELEMENTS, values);
            } else if targets.len() == 1 && self.names.is_single(target) {
                state.overwrite(target, from, to, values)?;
            } else {
                state.maybe_overwrite(target, from, to, values)?;
            }
        }
        Some(())
    }

    pub fn fill(
        &mut self,
        state: &mut State,
        array: Value,
        kind: Kind,
        from: Term,
        to: Term,
        value: Value,
    ) -> Option<()> {
        let covers_all = state.numbers.constant(from) == Some(0)
            && self.length(state, array).is_some_and(|length| state.numbers.are_equal(length, to));
        match short_range(state, from, to) {
            Some(range) if !covers_all => range
                .map(Term::constant)
                .try_for_each(|index| self.write_cell(state, array, kind, index, value)),
            _ => self.write_range(state, array, kind, from, to, &Cell::One(value)),
        }
    }

    pub fn copy(
        &mut self,
        state: &mut State,
        [source, from, target, at, count]: [Value; 5],
    ) -> Option<()> {
        let (from, at, count) = (from.term(), at.term(), count.term());
        let mut kinds: Vec<Kind> = Vec::new();
        for kind in state
            .targets(target)
            .iter()
            .filter_map(|&array| self.element_kind(self.names.class(array)))
        {
            kinds.extend((!kinds.contains(&kind)).then_some(kind));
        }
        let (source_end, target_end) = (
            state.exact_sum(BinaryOp::Add, from, count)?,
            state.exact_sum(BinaryOp::Add, at, count)?,
        );
        if let &[kind] = &kinds[..] {
            if let Some((sources, targets)) =
                short_range(state, from, source_end).zip(short_range(state, at, target_end))
            {
                let values: Option<Vec<Value>> = sources
                    .map(|index| self.load(state, source, Term::constant(index), kind))
                    .collect();
                return targets.zip(values?).try_for_each(|(index, value)| {
                    self.write_cell(state, target, kind, Term::constant(index), value)
                });
            }
            if let (&[old], &[new]) =
                (&self.arrays_of(state, source, kind)[..], &state.targets(target)[..])
                && [from, at].iter().all(|&start| state.numbers.constant(start) == Some(0))
                && [old, new].iter().all(|&array| self.names.is_single(array))
                && state.copy_segments(old, new, count)
            {
                state.forget_loads(Key::Element, Some(&Targets::of(new)));
                return Some(());
            }
        }
        for &kind in &kinds {
            let mut values = self.elements(state, source, kind, from, source_end.plus(-1));
            if kinds.len() > 1 {
                // The target may be an array of another kind, so this one may keep its values.
                let old = self.elements(state, target, kind, at, target_end.plus(-1));
                values = state.union(&values, &old);
            }
            if values != Cell::Empty {
                self.write_range(state, target, kind, at, target_end, &values)?;
            }
        }
        Some(())
    }

    pub fn write_cell(
        &mut self,
        state: &mut State,
        array: Value,
        kind: Kind,
        index: Term,
        value: Value,
    ) -> Option<()> {
        let (array, index) = (state.simplified(array), state.numbers.simplified(index));
        self.steps += 1;
        self.outside.met_unstable_cell = false;
        if let Value::Object(target) = array
            && self.element_kind(self.names.class(target)) == Some(kind)
        {
            state.forget_loads(Key::Element, Some(&Targets::of(target)));
            match self.is_in_model() && index.offset >= self.settings.collection_cells {
                true => state.overwrite(target, index, index.plus(1), &Cell::One(value)),
                false => state.store(target, index, value),
            }?;
            if index.is_constant() && (index.offset as usize) < state.elements(target).known.len() {
                return Some(());
            }
        } else {
            self.write_range(state, array, kind, index, index.plus(1), &Cell::One(value))?;
        }
        if !self.outside.met_unstable_cell {
            state.memo.insert(Key::Element, [array, Value::Int(index)], value);
        }
        Some(())
    }

    /// The targets whose elements are of the kind. Verification rules out the others.
    fn arrays_of(&self, state: &State, array: Value, kind: Kind) -> Targets {
        let fits = |&target: &Obj| self.element_kind(self.names.class(target)) == Some(kind);
        state.targets(array).iter().copied().filter(fits).collect()
    }
}

pub fn short_range(state: &State, from: Term, to: Term) -> Option<std::ops::Range<i64>> {
    let (from, to) = state.numbers.constant(from).zip(state.numbers.constant(to))?;
    (to - from <= SHORT_RANGE).then_some(from..to)
}
