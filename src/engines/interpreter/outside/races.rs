//! The cells of the store that the outside or another thread can reach, and what that costs.
//!
//! Once the outside has threads, callbacks run beside each other and beside the entry. An object is
//! *exposed* if more than one thread may reach it. By the Java memory model (JLS 17.4, 17.5):
//!
//! - A cell of an exposed object that callbacks use and anyone writes is *unstable*: two loads need
//!   not agree. What it refers to is published by a race.
//! - A cell that is not final, in an object published by a race, is also *torn*: a load may see the
//!   default value, or one that was overwritten before the object was published. So is a final one,
//!   if the object may have been published before its constructor ended.
//!
//! Locks are not tracked, so they protect nothing here.

use rustc_hash::FxHashSet;

use super::Task;
use crate::engines::interpreter::Interpreter;
use crate::engines::interpreter::control::Activation;
use crate::engines::interpreter::memory::{ELEMENTS, slot_of};
use crate::engines::interpreter::merged::{CellKey, Growing, UnitId};
use crate::engines::state::{Cell, Fact, Obj, Sort, State, Term, Value};
use crate::ground::classes::Flags;
use crate::ground::ir::{Intrinsic, Kind, Op};
use crate::linking::{Field, Origin};
use crate::semantics::powers::Powers;
use crate::semantics::synchronization::hides_writes;

/// How an object may get to a second thread.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Publication {
    #[default]
    Never,
    Safe,
    Racy,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Read,
    /// The values that the object had when it was published.
    Publish,
    Write,
}

#[derive(Default)]
pub struct Exposure {
    is_read: bool,
    is_written: bool,
    is_used_by_callbacks: bool,
    /// The outside reads it.
    is_granted: bool,
    is_unstable: bool,
    escapes_early: bool,
    /// The units that have remembered what they wrote.
    writers: FxHashSet<UnitId>,
    overwritten: Growing,
}

impl<'p> Interpreter<'p> {
    pub fn note_access(&mut self, key: CellKey, access: Access) {
        // Class initialization is ordered before every use (JLS 12.4.2).
        let is_ordered = access == Access::Publish && self.names.sort(key.0) == Sort::Statics;
        let by_callback = self.merged.running().is_called_back && !is_ordered;
        let cell = self.outside.cells.entry(key).or_default();
        let before = (cell.is_written, cell.is_used_by_callbacks);
        cell.is_read |= access == Access::Read;
        cell.is_written |= access == Access::Write;
        cell.is_used_by_callbacks |= by_callback;
        cell.writers.extend((access == Access::Write).then_some(self.merged.current));
        self.outside.met_unstable_cell |= cell.is_unstable;
        if before != (cell.is_written, cell.is_used_by_callbacks) {
            self.note_change(key);
        }
    }

    /// The cell is about to get the value that it has in this object.
    pub fn note_publication(&mut self, object: Obj, key: CellKey) {
        if self.outside.powers.contains(Powers::THREADS) && self.may_be_under_construction(object) {
            let cell = self.outside.cells.entry(key).or_default();
            if !std::mem::replace(&mut cell.escapes_early, true) {
                self.note_change(key);
            }
        }
    }

    /// Whether the cell may hold another value than its object was published with.
    pub fn may_change(&self, key: CellKey) -> bool {
        self.outside.cells.get(&key).is_some_and(|it| it.is_written || it.is_unstable)
    }

    pub fn note_change(&mut self, key: CellKey) {
        self.outside.tasks.push(Task::Settle(key));
    }

    /// Lets the outside read the cell, and write these values to it.
    pub(super) fn grant(&mut self, key: CellKey, written: Option<Fact>) {
        let cell = self.outside.cells.entry(key).or_default();
        let is_new = !cell.is_granted || written.is_some() && !cell.is_written;
        cell.is_granted = true;
        if let Some(values) = written {
            (cell.is_written, cell.is_used_by_callbacks) = (true, true);
            self.cover_cell(key, values);
        }
        if is_new {
            self.note_change(key);
        }
    }

    pub(super) fn expose(&mut self, object: Obj, publication: Publication) {
        if !matches!(self.names.sort(object), Sort::Summary(_) | Sort::Raised(_) | Sort::Outside(_))
        {
            return;
        }
        let holder = self.outside.holders.entry(object).or_default();
        if holder.publication >= publication {
            return;
        }
        holder.publication = publication;
        if self.names.shape(object).is_array {
            return self.note_change((object, ELEMENTS));
        }
        for &field in self.program.instance_fields(self.names.class(object)) {
            let field = self.program.field(field);
            match self.program.class(field.class).origin {
                Origin::Program if self.field_home(field.class) != object => {
                    self.expose(self.field_home(field.class), publication)
                }
                _ => self.note_change((object, slot_of(field))),
            }
        }
    }

    /// Brings all that follows from the cell up to date.
    pub(super) fn settle(&mut self, key: CellKey) {
        let (object, is_element, has_clients) = (key.0, key.1 == ELEMENTS, self.has_clients());
        let field = self.field_in(key);
        let Some(cell) = self.outside.cells.get_mut(&key).filter(|_| is_element || field.is_some())
        else {
            return;
        };
        let publication = match self.names.sort(object) {
            _ if !self.outside.powers.contains(Powers::THREADS) => Publication::Never,
            _ if !cell.is_used_by_callbacks => Publication::Never,
            Sort::Statics => Publication::Safe,
            _ => self.outside.holders.get(&object).map_or(Publication::Never, |it| it.publication),
        };
        let is_frozen = field.is_some_and(|it| it.is_final) && !cell.escapes_early;
        let is_torn = publication == Publication::Racy && !is_frozen;
        let is_raced = is_torn || publication != Publication::Never && cell.is_written;
        // An owned array also goes by the names of its pools, so no load from it is remembered.
        let is_unstable = is_raced || is_element && cell.is_granted && !has_clients;
        let (is_granted, overwritten) = (cell.is_granted, cell.overwritten.fact.clone());
        if is_unstable && !std::mem::replace(&mut cell.is_unstable, true) {
            self.merged.requeue(std::mem::take(&mut cell.writers));
            self.requeue_readers(key);
        }
        let is_model = field.is_some_and(|it| !it.is_static && self.is_model_class(it.class));
        let hides = || hides_writes(self.program, self.names.class(object));
        if is_model && (is_raced || publication != Publication::Never && hides()) {
            self.outside.tasks.push(Task::Own(object));
        }
        // The outside sees what a lost object held before, too.
        if let Some(values) = overwritten.filter(|_| is_torn) {
            self.cover_cell(key, (*values).clone());
        }
        if is_raced && !is_model {
            let kind = field.map(|it| it.kind).or(self.element_kind(self.names.class(object)));
            let kind = kind.expect("a field or an element");
            if is_torn {
                let default = State::new(self.names.clone()).describe(Value::default_of(kind));
                self.cover_cell(key, default);
            }
            if !field.is_some_and(|it| it.flags.has(Flags::VOLATILE))
                && let Some(mixed) = self.cell_values(key).and_then(|it| it.mixed_halves(kind))
            {
                self.cover_cell(key, mixed);
            }
        }
        let Some(values) = self.cell_values(key) else { return };
        if is_granted {
            self.give(&values);
        } else if publication != Publication::Never {
            let publication = if is_raced { Publication::Racy } else { Publication::Safe };
            values.targets().iter().for_each(|&target| self.expose(target, publication));
        }
    }

    /// Records what the instruction is about to overwrite in objects that are still in the state.
    pub fn keep_overwritten(&mut self, activation: &Activation, op: &Op, state: &mut State) {
        if !self.outside.powers.contains(Powers::THREADS) {
            return;
        }
        let (holder, field, index) = match *op {
            Op::PutField { object, field, .. } => (object, Some(self.program.field(field)), None),
            Op::Store { array, index, .. } => (array, None, Some(index)),
            Op::Intrinsic(Intrinsic::ArrayFill, ref args) => (args[0], None, None),
            Op::Intrinsic(Intrinsic::ArrayCopy | Intrinsic::CopyChars, ref args) => {
                (args[2], None, None)
            }
            _ => return,
        };
        for &object in state.targets(activation.get(state, holder)).iter() {
            let Some(known) = state.heap.get(object) else { continue };
            let (key, old) = match field {
                Some(field) if self.program.class(field.class).origin != Origin::Program => {
                    continue;
                }
                Some(field) if !self.has_field(object, field) => continue,
                Some(field) => {
                    let slot = slot_of(field);
                    ((self.field_home(field.class), slot), known.fields[slot].clone())
                }
                None if known.elements.is_none() => continue,
                None => {
                    let at = index.map(|index| activation.get(state, index).term());
                    let last = at.unwrap_or(state.array_length(object).plus(-1));
                    let old = state.elements_between(object, at.unwrap_or(Term::ZERO), last);
                    ((self.names.summary(object), ELEMENTS), old)
                }
            };
            let is_default = |kind| old == Cell::One(Value::default_of(kind));
            let Some(fact) = state.fact_of(&old) else { continue };
            if [Kind::Int, Kind::Double, Kind::Ref].into_iter().any(is_default) {
                continue;
            }
            let objects: Vec<_> = fact.targets().iter().map(|&it| Value::Object(it)).collect();
            // A copy is published, so that the state keeps its singletons.
            self.publish(&mut state.clone(), &objects);
            let (fact, round) = (self.public((*fact).clone()), self.merged.round);
            if self.outside.cells.entry(key).or_default().overwritten.cover(
                fact,
                round,
                &self.names,
            ) {
                self.note_change(key);
            }
        }
    }

    /// The primitive statics of the JDK do not count.
    pub(super) fn reads_what_outside_writes(&self) -> bool {
        let is_jdk_flag = |it: &Field| {
            it.is_static && it.primitive.is_some() && self.program.is_jdk_class(it.class)
        };
        self.outside.cells.iter().any(|(&key, cell)| {
            cell.is_read
                && cell.is_granted
                && cell.is_written
                && !self.field_in(key).is_some_and(is_jdk_flag)
        })
    }

    pub(super) fn settle_all(&mut self) {
        let mut keys: Vec<_> = self.outside.cells.keys().copied().collect();
        keys.sort_unstable();
        self.outside.tasks.extend(keys.into_iter().map(Task::Settle));
    }

    fn field_in(&self, (object, slot): CellKey) -> Option<&'p Field> {
        let class = self.names.class(object);
        let field = match self.names.sort(object) {
            Sort::Statics => self.program.static_fields(class).get(Self::static_index(slot)?),
            _ if self.names.shape(object).is_array => None,
            _ => self.program.instance_fields(class).get(slot),
        };
        field.map(|&field| self.program.field(field))
    }
}
