//! Reads and writes the segments of arrays in the heap. Indices are known to be in bounds.
//!
//! An array is its first cells one by one, a filled prefix and the rest (`Elements`). Every cell lies in
//! exactly one of them, so a loop that fills an array can show that no default value is left.

use super::{Cell, Elements, LENGTH, Obj, State, Term, Value};
use crate::ground::domains::Ints;

/// Cells past this index are never tracked one by one.
const MOST_KNOWN: i64 = 1100;
/// A write at an unknown index updates at most this many cells one by one.
const MOST_WEAK_CELLS: usize = 8;

impl State {
    /// The length of a singleton.
    pub fn array_length(&self, array: Obj) -> Term {
        match self.heap[array].fields[LENGTH] {
            Cell::One(length) => length.term(),
            _ => panic!("a singleton has one length"),
        }
    }

    pub fn elements(&self, array: Obj) -> &Elements {
        self.heap[array].elements.as_ref().expect("an array")
    }

    fn elements_mut(&mut self, array: Obj) -> &mut Elements {
        self.object_mut(array).elements.as_mut().expect("an array")
    }

    pub fn all_elements(&self, array: Obj) -> Cell {
        if !self.names.is_single(array) {
            return self.elements(array).rest.clone();
        }
        self.elements_between(array, Term::ZERO, self.array_length(array).plus(-1))
    }

    /// The values at the indices from `first` to `last`.
    pub fn elements_between(&self, array: Obj, first: Term, last: Term) -> Cell {
        let elements = self.elements(array);
        let indices = self.indices(first, last);
        let mut values = Cell::Empty;
        for index in known_among(elements, &indices) {
            values = self.union(&values, &Cell::One(elements.known[index]));
        }
        if self.touches_prefix(elements, first, last) {
            values = self.union(&values, &elements.prefix);
        }
        if self.touches_rest(elements, last) {
            values = self.union(&values, &elements.rest);
        }
        values
    }

    /// Writes one element of the singleton that the reference certainly points to.
    pub fn store(&mut self, array: Obj, index: Term, value: Value) -> Option<()> {
        let index = self.numbers.simplified(index);
        if index.is_constant() && self.store_known(array, index.offset, value) {
            return Some(());
        }
        let filled = self.elements(array).filled;
        let is_past_known =
            self.numbers.range(index).lo() >= self.elements(array).known.len() as i64;
        if value == Value::Null && !self.is_full(array) && self.numbers.entails(index, filled, -1) {
            // Clearing the slot of a popped element ends the prefix there and keeps it free of null.
            if !is_past_known {
                self.forget_known(array);
            }
            let Elements { prefix, rest, .. } = self.elements(array);
            let rest = self.union(&self.union(prefix, rest), &Cell::One(value));
            let elements = self.elements_mut(array);
            (elements.filled, elements.rest) = (index, rest);
            return Some(());
        }
        self.overwrite(array, index, index.plus(1), &Cell::One(value))
    }

    /// Gives each cell from `from` up to `to` of a certain singleton one of the values.
    pub fn overwrite(&mut self, array: Obj, from: Term, to: Term, values: &Cell) -> Option<()> {
        let filled = self.elements(array).filled;
        let from_start = self.numbers.constant(from) == Some(0);
        if from_start && self.numbers.entails(self.array_length(array), to, 0) {
            *self.elements_mut(array) = Elements::all(values.clone());
            return Some(());
        }
        if from_start && self.numbers.entails(filled, to, 0) {
            let elements = self.elements_mut(array);
            (elements.known, elements.prefix, elements.filled) = (Vec::new(), values.clone(), to);
            return Some(());
        }
        if !self.numbers.entails(from, filled, 0) {
            return self.maybe_overwrite(array, from, to, values);
        }
        // The write begins inside the prefix or at its end, so the prefix grows to hold it.
        self.maybe_overwrite_known(array, from, to, values)?;
        let filled = self.maximum(filled, to)?;
        if self.numbers.range(to).hi() > self.elements(array).known.len() as i64 {
            let prefix = self.union(&self.elements(array).prefix, values);
            let elements = self.elements_mut(array);
            (elements.prefix, elements.filled) = (prefix, filled);
        }
        Some(())
    }

    /// Lets each cell from `from` up to `to` keep its value or take one of the values.
    pub fn maybe_overwrite(
        &mut self,
        array: Obj,
        from: Term,
        to: Term,
        values: &Cell,
    ) -> Option<()> {
        self.maybe_overwrite_known(array, from, to, values)?;
        let elements = self.elements(array);
        let in_prefix = self.touches_prefix(elements, from, to.plus(-1));
        let in_rest = self.touches_rest(elements, to.plus(-1));
        let widened =
            |old: &Cell, is_touched| if is_touched { self.union(old, values) } else { old.clone() };
        let segments = (widened(&elements.prefix, in_prefix), widened(&elements.rest, in_rest));
        let elements = self.elements_mut(array);
        (elements.prefix, elements.rest) = segments;
        Some(())
    }

    /// Copies the first `count` cells into an untouched singleton and keeps their segments apart,
    /// as when storage grows. False if it is not that case.
    pub fn copy_segments(&mut self, source: Obj, target: Obj, count: Term) -> bool {
        let (from, into) = (self.elements(source), self.elements(target));
        if into.filled != Term::ZERO
            || from.filled == Term::ZERO
            || !self.numbers.entails(from.filled, count, 0)
        {
            return false;
        }
        let copies_rest = !self.numbers.entails(count, from.filled, 0);
        let rest = if copies_rest { self.union(&from.rest, &into.rest) } else { into.rest.clone() };
        let copy = Elements { rest, ..from.clone() };
        *self.elements_mut(target) = copy;
        true
    }

    /// Keeps only the first cells one by one.
    pub(super) fn truncated(&self, elements: &Elements, kept: usize) -> Elements {
        let prefix = self.union(&self.union_of(&elements.known[kept..]), &elements.prefix);
        Elements {
            known: elements.known[..kept].to_vec(),
            prefix,
            filled: elements.filled,
            rest: elements.rest.clone(),
        }
    }

    fn store_known(&mut self, array: Obj, index: i64, value: Value) -> bool {
        if !(0..MOST_KNOWN).contains(&index) {
            return false;
        }
        let index = index as usize;
        if index >= self.elements(array).known.len() {
            if index == 0 && self.is_full(array) {
                // A second pass over the array begins.
                let everything = Elements::all(self.all_elements(array));
                *self.elements_mut(array) = everything;
            }
            let elements = self.elements(array);
            let count = elements.known.len();
            let gap = match elements.rest {
                _ if self.numbers.constant(elements.filled) != Some(count as i64) => return false,
                Cell::One(untouched) => untouched,
                _ if index == count => value,
                _ => return false,
            };
            let elements = self.elements_mut(array);
            elements.known.resize(index + 1, gap);
            (elements.prefix, elements.filled) = (Cell::Empty, Term::constant(index as i64 + 1));
        }
        self.elements_mut(array).known[index] = value;
        true
    }

    fn maybe_overwrite_known(
        &mut self,
        array: Obj,
        from: Term,
        to: Term,
        values: &Cell,
    ) -> Option<()> {
        let touched: Vec<usize> =
            known_among(self.elements(array), &self.indices(from, to.plus(-1))).collect();
        if touched.len() > MOST_WEAK_CELLS {
            self.forget_known(array);
            return Some(());
        }
        for index in touched {
            let value =
                self.read(&self.union(&Cell::One(self.elements(array).known[index]), values))?;
            self.elements_mut(array).known[index] = value;
        }
        Some(())
    }

    fn forget_known(&mut self, array: Obj) {
        let elements = self.truncated(self.elements(array), 0);
        *self.elements_mut(array) = elements;
    }

    fn is_full(&self, array: Obj) -> bool {
        self.numbers.entails(self.array_length(array), self.elements(array).filled, 0)
    }

    fn indices(&self, first: Term, last: Term) -> Ints {
        let (lo, hi) = (self.numbers.range(first), self.numbers.range(last));
        if first == last { lo } else { Ints::range(lo.lo(), hi.hi().max(lo.lo())) }
    }

    /// Whether the indices from `first` to `last` may reach into the prefix.
    fn touches_prefix(&self, elements: &Elements, first: Term, last: Term) -> bool {
        let known = elements.known.len() as i64;
        self.numbers.range(last).hi() >= known
            && self.numbers.range(elements.filled).hi() > known
            && !self.numbers.entails(elements.filled, first, 0)
    }

    /// Whether the indices up to `last` may reach into the rest.
    fn touches_rest(&self, elements: &Elements, last: Term) -> bool {
        self.numbers.range(last).hi() >= elements.known.len() as i64
            && !self.numbers.entails(last, elements.filled, -1)
    }

    fn maximum(&mut self, a: Term, b: Term) -> Option<Term> {
        for (low, high) in [(a, b), (b, a)] {
            if self.numbers.entails(low, high, 0) {
                return Some(high);
            }
        }
        let larger = self.either(Value::Int(a), Value::Int(b))?.term();
        self.numbers.assume_difference(a, larger, 0)?;
        self.numbers.assume_difference(b, larger, 0)?;
        Some(larger)
    }
}

fn known_among(elements: &Elements, indices: &Ints) -> impl Iterator<Item = usize> {
    let end = (elements.known.len() as i64).min(indices.hi().saturating_add(1));
    (indices.lo().max(0)..end).filter(|&index| indices.contains(index)).map(|index| index as usize)
}
