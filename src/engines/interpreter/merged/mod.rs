//! The scalable analysis: each method is analysed once for all its callers.
//!
//! A *unit* is a piece of code such as a method (`units`). `analysis` runs it on the join of what its
//! `calls` pass, and again whenever something that it used has grown. An object is tracked in
//! the state until other units can reach it, and is then *published* to the `store`, which has one
//! flow-insensitive fact for each field. `throws` passes exceptions from unit to unit.
//!
//! All facts only grow, so once no unit is stale they cover every execution.

mod analysis;
mod calls;
mod store;
mod throws;
mod units;

use itertools::Itertools;
use smallvec::SmallVec;

pub use self::store::{CellKey, Growing};
pub use self::units::{Code, ENTRY, UnitId, Units};
use super::calls::Entries;
use super::control::Activation;
use super::exceptions::Exits;
use super::log::Cause;
use super::memory::slot_of;
use super::outside::Access;
use super::policy::Policy;
use super::{Bounded, Interpreter};
use crate::engines::state::{Cell, Context, Key, Obj, Object, Pool, Sort, State, Targets, Value};
use crate::ground::ir::{ClassId, MethodId};
use crate::linking::{Field, Origin};
use crate::semantics::exceptions::is_throwable;

/// A unit's further objects of one class share a summary, or a long table would make sets as long.
const MOST_SITES: usize = 24;

pub struct Merged;

impl Policy for Merged {
    fn solve(&self, it: &mut Interpreter) -> Bounded<()> {
        it.solve_units()
    }

    fn call<'p>(
        &self,
        it: &mut Interpreter<'p>,
        activation: &mut Activation<'p>,
        method: MethodId,
        entries: Entries,
        target_count: usize,
    ) -> Bounded<Exits> {
        if let Some(exits) = it.ask_if_value(method, &entries) {
            return Ok(exits);
        } else if let Some(shared) = it.shared_search(method, &entries) {
            return it.call_units(Some(activation), &[(shared, None)], entries);
        }
        let constructs = it.constructs(method, &entries);
        if it.is_worth_inlining(method, target_count) && !(constructs && it.is_coarse()) {
            it.note_inlined(method);
            let context = it.context();
            return it.inline(method, entries, context);
        }
        match constructs {
            true => it.construct(Some(activation), method, entries),
            false => it.call_units(Some(activation), &[(it.code_of(method), None)], entries),
        }
    }

    fn merges_callees(&self) -> bool {
        true
    }

    fn initialize<'p>(
        &self,
        it: &mut Interpreter<'p>,
        activation: Option<&mut Activation<'p>>,
        statics: Obj,
        states: Vec<State>,
    ) -> Bounded<Exits> {
        it.initialize_as_unit(activation, statics, states)
    }

    fn has_statics(&self, it: &Interpreter, statics: Obj, _: &[State]) -> bool {
        it.merged.has_initializer(it.names.class(statics))
    }

    /// What leaves an initialization is wrapped first.
    fn take_uncaught(&self, it: &mut Interpreter, state: State, cause: Cause) -> Option<State> {
        if it.merged.running().is_initialization() {
            return Some(state);
        }
        it.leave_unit(state, cause);
        None
    }

    /// One object for each check would make the sets of targets grow without bound.
    fn raised_by(&self, _: Cause) -> Cause {
        Cause::NONE
    }

    fn is_hurried(&self, it: &mut Interpreter) -> bool {
        it.watches_unit_costs() && it.merged.charge(it.steps) > it.costly_unit()
    }

    /// A program class has one summary, and so one fact per field. So has an exception, which every
    /// caller of its thrower has to list.
    fn allocation_context(&self, it: &mut Interpreter, class: ClassId) -> Context {
        let is_own = it.program.class(class).origin == Origin::Program;
        if is_own || is_throwable(it.program, class) {
            return 0;
        }
        let site = it.context();
        let sites = it.merged.sites.entry((it.merged.current, class)).or_default();
        if sites.len() < MOST_SITES && !sites.contains(&site) {
            sites.push(site);
        }
        if sites.contains(&site) { site } else { sites[MOST_SITES - 1] }
    }

    fn retire(&self, it: &mut Interpreter, state: &mut State, name: Obj) {
        it.publish(state, &[Value::Object(name)]);
    }

    fn add_to_summary(
        &self,
        it: &mut Interpreter,
        state: &mut State,
        summary: Obj,
        object: Object,
    ) {
        it.note_table(None, summary);
        it.share_object(state, summary, &object);
    }

    fn prepare_store(&self, it: &mut Interpreter, state: &mut State, holder: Value, value: Value) {
        if matches!(value, Value::Object(_) | Value::Ref(_))
            && !state.targets(holder).iter().all(|&object| state.heap.contains(object))
        {
            it.publish(state, &[value]);
        }
    }

    fn read_field(
        &self,
        it: &mut Interpreter,
        state: &mut State,
        object: Value,
        field: &Field,
    ) -> Cell {
        let (holders, has_lost) = holders(it, state, object, field);
        let known = match field.is_static {
            true => it.static_cell(state, holders[0], field),
            false => it.cells_of(state, &holders, slot_of(field), field.kind),
        };
        if has_lost { state.union(&known, &it.lost_value(field)) } else { known }
    }

    fn write_field(
        &self,
        it: &mut Interpreter,
        state: &mut State,
        object: Value,
        field: &Field,
        value: Value,
    ) -> Option<()> {
        let ((holders, has_lost), slot) = (holders(it, state, object, field), slot_of(field));
        state.forget_loads(Key::Field(slot as u32), None);
        if has_lost {
            it.lost_value(field);
            it.note_effect();
            it.forget_sizes(state);
            it.give(&it.public(state.describe(value)));
        }
        if holders.iter().any(|&holder| it.is_imported(holder)) {
            it.forget_other_names(state);
        }
        for &holder in holders.iter() {
            match state.heap.contains(holder) {
                true => state.write_field(holder, slot, value, holders.len() == 1 && !has_lost)?,
                false => self.write_absent(it, state, holder, slot, &Cell::One(value)),
            }
        }
        Some(())
    }

    fn read_absent(&self, it: &mut Interpreter, _: &State, object: Obj, slot: usize) -> Cell {
        if !it.has_outside() || !it.names.is_pool(object) {
            return it.shared_cell(object, slot);
        }
        it.outside.met_unstable_cell = !it.has_clients();
        let elements = it.outside_element(it.names.class(object));
        match it.names.sort(object) {
            Sort::Outside(Pool::Unknown) => Cell::many(it.in_pool(elements, Pool::Unknown)),
            _ => Cell::many(it.with_lent(elements)),
        }
    }

    fn write_absent(
        &self,
        it: &mut Interpreter,
        state: &State,
        object: Obj,
        slot: usize,
        values: &Cell,
    ) {
        if it.has_outside() && it.names.is_pool(object) {
            it.outside.met_unstable_cell = !it.has_clients();
            it.note_effect();
            if let Some(fact) = state.fact_of(values) {
                it.note_lent(fact.targets());
                it.give(&it.public((*fact).clone()));
            }
            return;
        }
        it.share(state, (object, slot), values, Access::Write);
    }
}

/// The targets that have the field, and whether some others have lost it to the outside. In the
/// store, all objects share the cell of a field that a program class declares.
fn holders(it: &mut Interpreter, state: &State, object: Value, field: &Field) -> (Targets, bool) {
    let targets = state.targets(object);
    if !field.is_static && it.program.class(field.class).origin == Origin::Program {
        let home = it.field_home(field.class);
        let holder = |&target: &Obj| match state.heap.contains(target) {
            true => it.has_field(target, field).then_some(target),
            false => Some(home),
        };
        return (targets.iter().filter_map(holder).dedup().collect(), false);
    }
    let mut holders: SmallVec<[Obj; 4]> =
        targets.iter().copied().filter(|&target| it.has_field(target, field)).collect();
    if !it.has_outside() {
        return (holders.into_iter().collect(), false);
    }
    for target in std::mem::take(&mut holders) {
        let class = it.names.class(target);
        match it.names.is_pool(target) && !it.is_foreign_type(class) {
            true => holders.extend(
                it.members_of(class).into_iter().filter(|&member| it.has_field(member, field)),
            ),
            false => holders.push(target),
        }
    }
    let kept: Vec<_> =
        holders.iter().copied().filter(|&target| !it.is_lost_field(field, target)).collect();
    (kept.iter().copied().collect(), kept.len() < holders.len())
}
