//! The arrays of numbers that an initializer fills with constants, and that nothing writes afterwards.
//!
//! The store has one fact for all elements of an array. The run for one method reads such a *table*
//! index by index.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::engines::interpreter::Interpreter;
use crate::engines::interpreter::memory::ELEMENTS;
use crate::engines::state::{Cell, Fact, Obj, State, Term, Value};
use crate::ground::domains::{Ints, Lattice};
use crate::ground::ir::Kind;

const LONGEST: i64 = 512;

pub type Table = Arc<[i64]>;
/// For each summary, what all its arrays held when they were published, if that is one table.
pub type Tables = FxHashMap<Obj, Option<Table>>;

impl Interpreter<'_> {
    /// The object is about to join its summary. Without a state, its elements are not known.
    pub fn note_table(&mut self, state: Option<&State>, object: Obj) {
        if !self.has_clients()
            || self.is_refining()
            || self.element_kind(self.names.class(object)) != Some(Kind::Int)
        {
            return;
        }
        let is_initial = self.names.is_single(object) && self.merged.running().is_initialization();
        let table = state.filter(|_| is_initial).and_then(|state| constants(state, object));
        let summary = self.names.summary(object);
        let Some(clients) = &mut self.clients else { return };
        let known = clients.tables.entry(summary).or_insert_with(|| table.clone());
        known.take_if(|known| Some(&*known) != table.as_ref());
    }

    /// The run over the whole library has ended.
    pub(super) fn table_of(&self, summary: Obj) -> Option<Table> {
        let table = self.clients.as_ref()?.tables.get(&summary)?.clone();
        table.filter(|_| !self.is_held(summary) && !self.may_change((summary, ELEMENTS)))
    }

    /// The values from `first` to `last`, if the array is a table.
    pub fn read_table(
        &mut self,
        state: &State,
        array: Obj,
        first: Term,
        last: Term,
    ) -> Option<Cell> {
        let table = self.is_imported(array).then(|| self.facts_of(array))??.table.as_ref()?;
        let indices = state.numbers.range(first).lo()..=state.numbers.range(last).hi();
        let read = (0..).zip(table.iter()).filter(|(at, _)| indices.contains(at));
        let values = read.map(|(_, &it)| Ints::constant(it)).reduce(|all, one| all.join(&one));
        self.steps += table.len() as u64 / 16;
        Some(values.map_or(Cell::Empty, |it| Cell::many(Fact::Int(it, Default::default()))))
    }
}

fn constants(state: &State, array: Obj) -> Option<Table> {
    let length = state.numbers.constant(state.array_length(array)).filter(|&it| it <= LONGEST)?;
    let constant = |at| match state.elements_between(array, at, at) {
        Cell::One(Value::Int(value)) => state.numbers.constant(value),
        _ => None,
    };
    (0..length).map(Term::constant).map(constant).collect()
}
