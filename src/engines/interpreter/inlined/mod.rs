//! The precise analysis: every call runs in its caller's state, and that state holds the whole heap.
//!
//! So facts about a caller's values carry into the callee and back, and the heap is flow-sensitive.
//! Only a method that calls itself too deeply is summarised, in `recursion`. The cost grows with the
//! tree of calls, not with the code.

mod recursion;

use std::rc::Rc;

pub use self::recursion::Recursion;
use super::calls::{Arguments, Entries, Fingerprint};
use super::control::Activation;
use super::exceptions::Exits;
use super::initialization::{STATUS, status};
use super::log::Cause;
use super::memory::slot_of;
use super::policy::Policy;
use super::{Bounded, Interpreter};
use crate::engines::state::{Cell, Context, Key, Obj, Object, Sort, State, Targets, Term, Value};
use crate::ground::ir::{ClassId, Comparison, MethodId};
use crate::linking::Field;
use crate::semantics::initialization::Status;
use crate::semantics::synchronization::main_thread_exit;

pub struct Inlined;

impl Policy for Inlined {
    fn solve(&self, it: &mut Interpreter) -> Bounded<()> {
        it.run_from_entry(State::new(Rc::clone(&it.names)))
    }

    fn call<'p>(
        &self,
        it: &mut Interpreter<'p>,
        _: &mut Activation<'p>,
        method: MethodId,
        entries: Entries,
        _: usize,
    ) -> Bounded<Exits> {
        let behalf = it.behalf(method);
        let mut earlier =
            it.stack.iter().filter(|call| call.method == method && call.on_behalf_of == behalf);
        let Some(outermost) = earlier.next() else {
            let context = it.context();
            return it.inline(method, entries, context);
        };
        let (depth, latest) = earlier.fold((1, outermost), |(depth, _), call| (depth + 1, call));
        let makes_progress = Fingerprint::of(&entries).has_advanced_from(latest.arguments);
        let limit = if makes_progress {
            it.settings.decided_recursion
        } else {
            it.settings.undecided_recursion
        };
        if depth < limit
            && it.steps - outermost.began <= it.settings.unrolling_steps
            && !it.is_summarized(method)
        {
            // The contexts from before a summary began name pinned objects.
            let context = if it.recursions.is_empty() { outermost.context } else { it.context() };
            return it.inline(method, entries, context);
        }
        let mut exits = Exits::default();
        for (state, args) in entries {
            it.call_recursively(method, state, args, &mut exits)?;
        }
        it.merge(&mut exits.returned);
        Ok(exits)
    }

    fn merges_callees(&self) -> bool {
        false
    }

    fn initialize<'p>(
        &self,
        it: &mut Interpreter<'p>,
        _: Option<&mut Activation<'p>>,
        statics: Obj,
        states: Vec<State>,
    ) -> Bounded<Exits> {
        let (mut fresh, mut ready) = (Vec::new(), Vec::new());
        for state in states {
            let Some(&Cell::One(known)) =
                state.heap.get(statics).map(|object| &object.fields[STATUS])
            else {
                fresh.push(state);
                continue;
            };
            for (wanted, list) in [(Status::NotBegun, &mut fresh), (Status::Begun, &mut ready)] {
                let mut part = state.clone();
                if part
                    .assume_int(known.term(), Comparison::Eq, Term::constant(wanted as i64))
                    .is_some()
                {
                    part.object_mut(statics).fields[STATUS] = status(Status::Begun);
                    list.push(part);
                }
            }
        }
        if fresh.is_empty() {
            return Ok(Exits { returned: ready, thrown: Vec::new() });
        }
        let mut exits = it.begin_initialization(it.names.class(statics), statics, fresh)?;
        exits.returned.append(&mut ready);
        it.merge(&mut exits.returned);
        Ok(exits)
    }

    fn has_statics(&self, _: &Interpreter, statics: Obj, states: &[State]) -> bool {
        states.iter().all(|state| state.heap.contains(statics))
    }

    fn take_uncaught(&self, it: &mut Interpreter, state: State, cause: Cause) -> Option<State> {
        it.escape(&it.thrown_classes(&state), cause);
        None
    }

    fn raised_by(&self, cause: Cause) -> Cause {
        cause
    }

    fn is_hurried(&self, _: &mut Interpreter) -> bool {
        false
    }

    fn allocation_context(&self, it: &mut Interpreter, _: ClassId) -> Context {
        it.context()
    }

    fn retire(&self, it: &mut Interpreter, state: &mut State, name: Obj) {
        let aged = state.age(name);
        state.absorb(it.names.summary(name), aged);
    }

    fn add_to_summary(&self, _: &mut Interpreter, state: &mut State, summary: Obj, object: Object) {
        state.absorb(summary, object);
    }

    fn prepare_store(&self, _: &mut Interpreter, _: &mut State, _: Value, _: Value) {}

    fn read_field(
        &self,
        it: &mut Interpreter,
        state: &mut State,
        object: Value,
        field: &Field,
    ) -> Cell {
        let holders = holders(it, state, object, field);
        it.cells_of(state, &holders, slot_of(field), field.kind)
    }

    fn write_field(
        &self,
        it: &mut Interpreter,
        state: &mut State,
        object: Value,
        field: &Field,
        value: Value,
    ) -> Option<()> {
        let (holders, slot) = (holders(it, state, object, field), slot_of(field));
        state.forget_loads(Key::Field(slot as u32), Some(&holders));
        for &holder in holders.iter() {
            it.write_in_heap(state, holder, slot, value, holders.len() == 1)?;
        }
        Some(())
    }

    fn read_absent(&self, it: &mut Interpreter, _: &State, object: Obj, _: usize) -> Cell {
        assert!(matches!(it.names.sort(object), Sort::Raised(_)), "other objects are in the heap");
        Cell::Empty
    }

    fn write_absent(&self, _: &mut Interpreter, _: &State, _: Obj, _: usize, _: &Cell) {
        unreachable!("all arrays are in the heap")
    }
}

impl Interpreter<'_> {
    pub fn run_from_entry(&mut self, start: State) -> Bounded<()> {
        let exits = self.inline(self.program.entry(), vec![(start, Arguments::new())], 0)?;
        exits.thrown.iter().for_each(|thrown| self.escape(&thrown.classes, thrown.cause));
        if self.threads.is_some() && self.log.has_forked {
            for state in exits.thrown.into_iter().flat_map(|thrown| thrown.states) {
                let exception = Arguments::from_slice(&[state.result]);
                self.inline(main_thread_exit(self.program), vec![(state, exception)], 0)?;
            }
        }
        Ok(())
    }

    /// An exception of the JVM's enters the heap when it is first written.
    pub fn write_in_heap(
        &mut self,
        state: &mut State,
        holder: Obj,
        slot: usize,
        value: Value,
        is_certain: bool,
    ) -> Option<()> {
        if !state.heap.contains(holder) {
            Inlined.read_absent(self, state, holder, slot);
            state.heap.insert(holder, Rc::new(self.blank(self.names.class(holder))));
        }
        state.write_field(holder, slot, value, is_certain)
    }
}

fn holders(it: &Interpreter, state: &State, object: Value, field: &Field) -> Targets {
    state.targets(object).iter().copied().filter(|&target| it.has_field(target, field)).collect()
}
