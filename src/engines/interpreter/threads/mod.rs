//! Follows a program's threads in the inlined analysis, for every schedule that the Java memory model
//! allows. `docs/threads.md` has the argument.
//!
//! A new thread is run in place, on a copy of its parent's state (`forks`). Each access is entered in
//! a *footprint*. A cell is *contested* if two threads use it with no start, join or latch between
//! them, and one of them writes. An uncontested cell behaves as in a program with one thread. A read
//! of a contested one also sees all that the others write, which is its *interference* (Miné, "Static
//! Analysis of Run-Time Errors in Embedded Real-Time Parallel C Programs", 2012).
//!
//! | module | job |
//! |---|---|
//! | `sites` | what is known of each allocation site, and the names by which threads know an object |
//! | `store` | the objects that pass from one running thread to another |
//! | `footprints` | who uses which cell, under which locks |
//! | `accesses` | what an instruction reads and writes |
//! | `interference` | lets a state see the writes of other threads |
//! | `locks` | monitors, locks and the atomic steps of models |
//! | `invariants` | what holds between the numbers that a lock guards |
//! | `forks` | the start and the end of a thread |
//! | `first_use` | classes that either of two threads may initialize |
//! | `latches` | the order that a latch gives |
//! | `looseness` | when a model takes its loose form |
//! | `exhaustion` | where a thread may run out of memory or stack |
//!
//! All that is learnt only grows. The whole program is run again until a round learns nothing, and
//! only that round counts.

mod accesses;
mod exhaustion;
mod first_use;
mod footprints;
mod forks;
mod interference;
mod invariants;
mod latches;
mod locks;
mod looseness;
mod sites;
mod store;

use std::rc::Rc;

use rustc_hash::FxHashMap;

use self::footprints::Footprints;
use self::forks::Forked;
use self::invariants::Invariants;
use self::latches::Latches;
use self::locks::AtomicStep;
use self::sites::Sites;
use self::store::Store;
use super::calls::Entries;
use super::control::Activation;
use super::exceptions::Exits;
use super::initialization::{STATUS, status};
use super::inlined::Inlined;
use super::instructions::any_primitive;
use super::log::Cause;
use super::memory::slot_of;
use super::policy::Policy;
use super::{Bounded, Interpreter, Stop};
use crate::engines::state::{
    Cell, Company, Context, Key, Obj, Object, State, Targets, ThreadId, Value,
};
use crate::ground::domains::Thresholds;
use crate::ground::ir::{ClassId, MethodId, Primitive, ThreadOp, Var};
use crate::linking::Field;
use crate::semantics::initialization::Status;

/// Widening ends long before, unless each round finds new code.
const MOST_ROUNDS: u32 = 80;

/// An object and a slot of it. Between threads, the object is a `home`.
type Slot = (Obj, usize);

#[derive(Default)]
pub struct Threads {
    sites: Sites,
    store: Store,
    footprints: Footprints,
    invariants: Invariants,
    latches: Latches,
    /// The constants that any thread compares with.
    pub thresholds: Thresholds,
    /// Whether a class may fail to initialize, so that any later use of it ends a thread.
    pub may_fail_to_initialize: bool,
    round: u32,
    has_learnt: bool,
    /// The running thread is last, after those that it descends from. The main thread has no entry.
    lineage: Vec<Forked>,
    /// For each thread, those whose code may start it or one that it descends from.
    starters: FxHashMap<ThreadId, Vec<ThreadId>>,
    /// The statics of the classes that the running thread is initializing, innermost last.
    begun: Vec<Obj>,
    atomic_steps: Vec<AtomicStep>,
    /// For each class, the slots of which each thread has its own copy.
    own_slots: FxHashMap<Obj, Rc<[(usize, Value)]>>,
}

impl Threads {
    fn learn(&mut self, is_new: bool) {
        self.has_learnt |= is_new;
    }
}

impl<'p> Interpreter<'p> {
    fn threads(&self) -> &Threads {
        self.threads.as_deref().expect("the run follows threads")
    }

    fn threads_mut(&mut self) -> &mut Threads {
        self.threads.as_deref_mut().expect("the run follows threads")
    }

    /// Whether no other thread can be running.
    pub fn is_alone(&self, state: &State) -> bool {
        let Some(threads) = &self.threads else { return true };
        threads.lineage.is_empty() && state.company().running.is_empty()
    }

    /// Returns the states after the operation, with its value as their `result`.
    pub fn thread_op(
        &mut self,
        activation: &Activation,
        op: ThreadOp,
        args: &[Var],
        mut state: State,
    ) -> Bounded<Option<State>> {
        let arg = |state: &State, at: usize| activation.get(state, args[at]);
        let first = if args.is_empty() { Value::Dead } else { arg(&state, 0) };
        let mut result = Value::Dead;
        match op {
            ThreadOp::Fork => return self.fork(state, |state| [0, 1, 2].map(|at| arg(state, at))),
            ThreadOp::Block => return Ok(None),
            ThreadOp::AreFollowed => result = Value::int(1),
            ThreadOp::IsScheduled | ThreadOp::BlockFor => result = Value::int(0),
            ThreadOp::IsContested => result = Value::int(self.is_contested(&state, first).into()),
            ThreadOp::IsShared => result = Value::int(self.may_be_shared(&state, first).into()),
            ThreadOp::IsGuarding => result = Value::int(self.is_guarding(&state).into()),
            ThreadOp::Holds if self.holds(&state, first) && !self.is_in_contested_initializer() => {
                result = Value::int(1)
            }
            ThreadOp::Holds | ThreadOp::HaveEnded | ThreadOp::IsFree(_) => {
                result = any_primitive(&mut state, Primitive::Boolean)
            }
            ThreadOp::AwaitExit => {}
            ThreadOp::AwaitEnd => self.await_end(&mut state, first),
            ThreadOp::Acquire(mode) => self.acquire(&mut state, first, mode),
            ThreadOp::Release(mode) => self.release(&mut state, first, mode),
            ThreadOp::Suspend => self.suspend(&mut state, first),
            ThreadOp::Resume => self.resume_holds(&mut state),
            ThreadOp::Arrive => self.arrive(&mut state, first),
            ThreadOp::AllArrived => {
                let parties = arg(&state, 1).term();
                self.all_arrived(&mut state, first, parties)
            }
        }
        state.result = result;
        Ok(Some(state))
    }
}

/// The inlined analysis, with a `store` for what is not in the state.
pub struct Threaded;

impl Policy for Threaded {
    fn solve(&self, it: &mut Interpreter) -> Bounded<()> {
        for _ in 0..MOST_ROUNDS {
            let threads = it.threads_mut();
            (threads.round, threads.has_learnt) = (threads.round + 1, false);
            let company = Company { kept: threads.store.named_founders(), ..Company::default() };
            it.choose_invariants();
            it.log.forget_findings();
            let mut start = State::new(Rc::clone(&it.names));
            start.company = Some(Rc::new(company));
            it.run_from_entry(start)?;
            if it.log.is_stuck || !it.threads().has_learnt || !it.log.has_forked {
                return Ok(());
            }
        }
        Err(Stop::Diverged)
    }

    fn call<'p>(
        &self,
        it: &mut Interpreter<'p>,
        activation: &mut Activation<'p>,
        method: MethodId,
        mut entries: Entries,
        target_count: usize,
    ) -> Bounded<Exits> {
        entries.iter_mut().for_each(|(state, args)| it.note_hidden_writes(state, method, args));
        let behalf = it.behalf(method);
        let recurs =
            it.stack.iter().any(|call| (call.method, call.on_behalf_of) == (method, behalf));
        if recurs && it.is_in_contested_initializer() {
            // The sites of its objects would depend on the thread's stack.
            it.refuse_initializer();
        }
        it.threads_mut().sites.recursions += u32::from(recurs);
        let exits = it.call_locked(method, entries, |it, entries| {
            Inlined.call(it, activation, method, entries, target_count)
        });
        it.threads_mut().sites.recursions -= u32::from(recurs);
        exits
    }

    fn merges_callees(&self) -> bool {
        false
    }

    fn initialize<'p>(
        &self,
        it: &mut Interpreter<'p>,
        activation: Option<&mut Activation<'p>>,
        statics: Obj,
        states: Vec<State>,
    ) -> Bounded<Exits> {
        Inlined.initialize(it, activation, statics, states)
    }

    /// The statics that a running thread has left in the state lack their first values.
    fn has_statics(&self, it: &Interpreter, statics: Obj, states: &[State]) -> bool {
        let is_begun = |state: &State| state.heap[statics].fields[STATUS] == status(Status::Begun);
        Inlined.has_statics(it, statics, states)
            && states.iter().all(|state| is_begun(state) || it.is_alone(state))
    }

    /// The others go on when one thread ends, and see what it has left behind.
    fn take_uncaught(&self, it: &mut Interpreter, state: State, cause: Cause) -> Option<State> {
        if it.is_alone(&state) { Inlined.take_uncaught(it, state, cause) } else { Some(state) }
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
        Inlined.retire(it, state, name)
    }

    fn add_to_summary(
        &self,
        it: &mut Interpreter,
        state: &mut State,
        summary: Obj,
        object: Object,
    ) {
        Inlined.add_to_summary(it, state, summary, object)
    }

    fn prepare_store(&self, it: &mut Interpreter, state: &mut State, holder: Value, value: Value) {
        if matches!(value, Value::Object(_) | Value::Ref(_))
            && state.targets(holder).iter().any(|&object| it.is_stored(object))
        {
            // The value of an `arraycopy` is its source, whose elements are what it stores.
            it.export(state, &state.targets(value));
        }
    }

    fn read_field(
        &self,
        it: &mut Interpreter,
        state: &mut State,
        object: Value,
        field: &Field,
    ) -> Cell {
        Inlined.read_field(it, state, object, field)
    }

    fn write_field(
        &self,
        it: &mut Interpreter,
        state: &mut State,
        object: Value,
        field: &Field,
        value: Value,
    ) -> Option<()> {
        let holders: Targets =
            state.targets(object).iter().copied().filter(|&one| it.has_field(one, field)).collect();
        let slot = slot_of(field);
        state.forget_loads(Key::Field(slot as u32), Some(&holders));
        for &holder in holders.iter() {
            match it.is_stored(holder) {
                true => self.write_absent(it, state, holder, slot, &Cell::One(value)),
                false => it.write_in_heap(state, holder, slot, value, holders.len() == 1)?,
            }
        }
        Some(())
    }

    fn read_absent(&self, it: &mut Interpreter, state: &State, object: Obj, slot: usize) -> Cell {
        match it.is_stored(object) {
            true => it.stored_cell(state, (object, slot)),
            false => Inlined.read_absent(it, state, object, slot),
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
        assert!(it.is_stored(object), "other arrays are in the heap");
        it.cover_stored(state, (object, slot), values);
    }
}
