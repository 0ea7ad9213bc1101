//! The start and the end of a thread.
//!
//! A new thread runs in place, on a copy of its parent's state. The parent goes on from the join of its
//! own state and those in which the thread ends, since the thread may never end. The exception is a cell
//! that the thread writes and nobody contests: nobody reads it before that end, so it holds just what
//! the thread has left there.

use std::rc::Rc;

use super::accesses::{INDEXED, index_of};
use super::{Bounded, Slot};
use crate::engines::interpreter::Interpreter;
use crate::engines::interpreter::calls::Arguments;
use crate::engines::interpreter::initialization::STATUS;
use crate::engines::interpreter::memory::{ELEMENTS, slot_of};
use crate::engines::state::{
    Cell, Fact, Key, Obj, Reference, Running, Sort, State, Targets, Term, ThreadId, Value,
    add_to_set,
};
use crate::semantics::synchronization::{is_per_thread, thread_entry};

/// A number for `Interpreter::variant` that no other use has.
const AFTER_ARRIVAL: usize = usize::MAX - 3;

/// A thread that is being analysed.
pub struct Forked {
    pub thread: ThreadId,
    /// Stands for what it does once it has counted a latch down.
    pub after_arrival: ThreadId,
    /// How many frames of its states are not its own.
    pub frames: usize,
    /// The latches that it counts down, and its states there.
    pub latches: Vec<Obj>,
    pub arrivals: Vec<State>,
}

impl<'p> Interpreter<'p> {
    /// `operands` gives the body, the handle and the group. It is read again when objects have moved.
    pub(super) fn fork(
        &mut self,
        mut parent: State,
        operands: impl Fn(&State) -> [Value; 3],
    ) -> Bounded<Option<State>> {
        if !self.recursions.is_empty() {
            self.stop_at_unknown_code("a method that calls itself starts a thread");
            return Ok(None);
        }
        self.log.has_forked = true;
        let thread = self.context();
        self.note_starters(&parent, thread);
        self.collect(&mut parent);
        self.make_way_for(&mut parent, thread);
        self.share_with_child(&mut parent, &operands);
        self.extend_invariants(&parent, |_| true);
        let numbers = self.contested_numbers(&parent);
        let child = self.state_of_child(&parent, &numbers);
        let (body, after_arrival) = (operands(&parent)[0], self.variant(thread, AFTER_ARRIVAL));
        let (frames, latches, arrivals) = (child.frames.len(), Vec::new(), Vec::new());
        self.threads_mut().lineage.push(Forked {
            thread,
            after_arrival,
            frames,
            latches,
            arrivals,
        });
        let ends = self.run_thread(child, body, thread);
        let forked = self.threads_mut().lineage.pop().expect("it was just pushed");
        let mut ends = ends?;
        ends.extend(forked.arrivals);

        let mut joined_by_child = Vec::new();
        if let Some(end) = self.one_end(ends, &parent, &numbers) {
            let has_ended =
                |entry: &&Running| end.company().running.iter().all(|it| it.thread != entry.thread);
            joined_by_child
                .extend(parent.company().running.iter().filter(has_ended).map(|it| it.thread));
            parent = self.take_effects(parent, end, thread);
        }
        let mut handles = Vec::new();
        for handle in &operands(&parent)[1..] {
            self.singleton_of(&parent, *handle)
                .into_iter()
                .for_each(|it| add_to_set(&mut handles, it));
        }
        let running = &mut parent.company_mut().running;
        for entry in running.iter_mut().filter(|entry| joined_by_child.contains(&entry.thread)) {
            handles.iter().for_each(|&handle| add_to_set(&mut entry.handles, handle));
        }
        if !forked.latches.is_empty() {
            running.push(Running { thread: after_arrival, handles: handles.clone() });
            self.expect_arrivals(&mut parent, &forked.latches, &mut handles);
        }
        parent.company_mut().running.push(Running { thread, handles });
        parent.company_mut().tidy_running();
        Ok(Some(parent))
    }

    fn note_starters(&mut self, parent: &State, thread: ThreadId) {
        let own = Vec::from_iter(self.own_threads(parent));
        for started in [thread, self.variant(thread, AFTER_ARRIVAL)] {
            let threads = self.threads_mut();
            let known = threads.starters.entry(started).or_default();
            let count = known.len();
            own.iter().for_each(|&starter| add_to_set(known, starter));
            threads.has_learnt |= known.len() > count;
        }
    }

    pub(super) fn singleton_of(&self, state: &State, value: Value) -> Option<Obj> {
        match state.simplified(value) {
            Value::Object(object) if matches!(self.names.sort(object), Sort::Single(..)) => {
                Some(object)
            }
            _ => None,
        }
    }

    fn share_with_child(&mut self, parent: &mut State, operands: &impl Fn(&State) -> [Value; 3]) {
        let mut roots = parent.heap_names();
        roots.retain(|&object| match self.names.sort(object) {
            Sort::Statics | Sort::Raised(_) => true,
            _ => parent.company().kept.contains(&object),
        });
        roots.extend(parent.targets(operands(parent)[0]).iter());
        self.share_reached(parent, &roots);
    }

    /// The parent keeps its own view of these, and so their relations. It sees the child's writes as
    /// interference.
    fn contested_numbers(&self, parent: &State) -> Vec<(Slot, Term)> {
        let cells = self.threads().footprints.contested.keys();
        let slots = cells.filter_map(|&cell| self.number_of_founder(cell));
        slots.filter_map(|slot| Some((slot, self.number_in(parent, slot)?))).collect()
    }

    /// Below its own frames it has one with the parent's objects and these numbers.
    fn state_of_child(&mut self, parent: &State, numbers: &[(Slot, Term)]) -> State {
        let (mut child, objects) = (parent.clone(), parent.heap_names());
        // The parent may still reach an object that the child has changed and then dropped.
        let allocated = |object: &Obj| !matches!(self.names.sort(*object), Sort::Statics);
        let all: Targets = objects.iter().copied().filter(allocated).collect();
        let anchor = child.new_reference(Reference { nullable: true, ..Reference::to(all) });
        child.frames.push(numbers.iter().map(|it| Value::Int(it.1)).chain([anchor]).collect());
        for &object in &objects {
            for &(slot, default) in self.own_slots(object).iter() {
                child.object_mut(object).fields[slot] = Cell::One(default);
            }
        }
        child.memo.retain(|entry| !matches!(entry.key, Key::Field(_)));
        let company = child.company_mut();
        (company.held, company.unreleased, company.shared) = (Vec::new(), Vec::new(), objects);
        child
    }

    /// The slots of which each thread has its own copy, with their default values.
    pub(super) fn own_slots(&mut self, object: Obj) -> Rc<[(usize, Value)]> {
        if let Some(known) = self.threads().own_slots.get(&object) {
            return Rc::clone(known);
        }
        let own = self.fields_of(object).filter(|field| is_per_thread(self.program, field));
        let slots: Rc<[_]> =
            own.map(|field| (slot_of(field), Value::default_of(field.kind))).collect();
        self.threads_mut().own_slots.insert(object, Rc::clone(&slots));
        slots
    }

    /// Returns the states in which the thread ends.
    fn run_thread(&mut self, start: State, body: Value, thread: ThreadId) -> Bounded<Vec<State>> {
        // The parent's handlers and atomic steps are not the child's.
        let caller = self.stack.last_mut().expect("code runs in a call");
        let catches_errors = std::mem::take(&mut caller.catches_errors);
        let steps = std::mem::take(&mut self.threads_mut().atomic_steps);
        let entries = vec![(start, Arguments::from_slice(&[body]))];
        let exits =
            self.outside_initializers(|it| it.inline(thread_entry(it.program), entries, thread));
        self.threads_mut().atomic_steps = steps;
        self.stack.last_mut().expect("code runs in a call").catches_errors = catches_errors;
        let exits = exits?;
        let mut ends = exits.returned;
        for thrown in exits.thrown {
            self.escape(&thrown.classes, thrown.cause);
            ends.extend(thrown.states);
        }
        ends.iter_mut().for_each(|end| self.show_unreleased(end, |_, _, _| true));
        Ok(ends)
    }

    /// Joins the thread's last states, and leaves of them what the parent can see.
    fn one_end(
        &mut self,
        mut ends: Vec<State>,
        parent: &State,
        numbers: &[(Slot, Term)],
    ) -> Option<State> {
        for end in &mut ends {
            end.result = Value::Dead;
            for object in end.heap_names() {
                for &(slot, default) in self.own_slots(object).iter() {
                    end.object_mut(object).fields[slot] = Cell::One(default);
                }
            }
            self.collect(end);
        }
        let mut end = ends.into_iter().reduce(|all, end| self.join(&all, &end, None))?;
        let before = end.frames.pop().expect("the frame of `state_of_child`");
        for (&((object, slot), _), &value) in numbers.iter().zip(before.iter()) {
            if end.heap.contains(object) {
                end.object_mut(object).fields[slot] = Cell::One(value);
            }
        }
        end.memo.retain(|entry| !matches!(entry.key, Key::Field(_)));
        let mut shared = end.heap_names();
        shared.retain(|&object| !self.is_private(parent, object));
        let (company, own) = (end.company_mut(), parent.company());
        (company.held, company.unreleased) = (own.held.clone(), own.unreleased.clone());
        (company.shared, company.arrived) = (shared, own.arrived.clone());
        Some(end)
    }

    /// An empty cell on one side of a join gets the value of the other side.
    fn take_effects(&mut self, mut parent: State, mut end: State, thread: ThreadId) -> State {
        let mut elements = Vec::new();
        for object in parent.heap_names() {
            if !self.names.is_single(object) || !end.heap.contains(object) {
                continue;
            }
            for &(slot, _) in self.own_slots(object).iter() {
                end.object_mut(object).fields[slot] = Cell::Empty;
            }
            if self.is_private(&parent, object) {
                continue;
            }
            let home = self.home(object);
            let is_left = |slot| {
                self.contest((home, slot)).is_none()
                    && self.writes_within(&[thread], (home, slot)).is_written
            };
            for slot in (0..parent.heap[object].fields.len()).filter(|&slot| is_left(slot)) {
                parent.object_mut(object).fields[slot] = Cell::Empty;
            }
            if is_left(ELEMENTS) {
                parent.object_mut(object).elements = None;
            } else if self.site(object).is_some_and(|site| !site.is_used_whole)
                && self.is_founder(object)
                && self.names.shape(object).is_array
            {
                let slots = (INDEXED..).map_while(|slot| Some((slot, index_of(slot)?)));
                elements.extend(slots.filter(|it| is_left(it.0)).map(|(_, index)| (object, index)));
            }
        }
        self.steps += parent.size() as u64;
        let mut joined = parent.mixed_join(&end);
        self.loosen_untracked(&mut joined, &parent);
        for (array, index) in elements {
            let left = end.fact_of(&end.elements_between(array, index, index));
            // The join may have renamed an object.
            let exists = |fact: &Rc<Fact>| {
                fact.targets().iter().all(|&it| !end.heap.contains(it) || joined.heap.contains(it))
            };
            if let Some(value) =
                left.filter(exists).and_then(|fact| joined.materialize(&(*fact).clone().detached()))
            {
                joined.forget_loads(Key::Element, Some(&Targets::of(array)));
                joined.store(array, index, value);
            }
        }
        joined
    }

    /// No footprint covers some numbers that a thread changes, such as the status of a class. What the
    /// parent later sees of its own values must say nothing of them.
    fn loosen_untracked(&self, joined: &mut State, parent: &State) {
        for object in joined.heap_names().into_iter().filter(|&it| self.names.is_single(it)) {
            let tracked = |slot| self.contest((self.home(object), slot)).is_some();
            for slot in 0..joined.heap[object].fields.len() {
                let Cell::One(Value::Int(term)) = joined.heap[object].fields[slot] else {
                    continue;
                };
                let has_changed = match parent.heap.get(object).map(|own| &own.fields[slot]) {
                    Some(&Cell::One(own)) => own != Value::Int(term) && !tracked(slot),
                    Some(_) => false,
                    None => self.names.sort(object) == Sort::Statics && slot == STATUS,
                };
                if has_changed {
                    let loose = joined.new_int(joined.numbers.range(term));
                    joined.object_mut(object).fields[slot] = Cell::One(Value::Int(loose));
                }
            }
        }
    }

    pub(super) fn await_end(&mut self, state: &mut State, handle: Value) {
        let Some(handle) = self.singleton_of(state, handle) else { return };
        // Nobody waits for a thread that is yet to be started. The main thread, which is in no group,
        // also waits for those that the members of one add to it.
        let is_main = self.threads().lineage.is_empty();
        let running = &state.company().running;
        let goes_on = |entry: &&Running| !is_main || !entry.handles.contains(&handle);
        let has_ended = |entry: &Running| {
            let starters = &self.threads().starters[&entry.thread];
            entry.handles.contains(&handle)
                && !running.iter().filter(goes_on).any(|it| starters.contains(&it.thread))
        };
        let (ended, rest): (Vec<_>, Vec<_>) = running.iter().cloned().partition(has_ended);
        let ended: Vec<ThreadId> = ended.iter().map(|it| it.thread).collect();
        if !ended.is_empty() {
            // They may have written a cell after this thread last looked at it.
            let before = state.clone();
            self.disturb_all(state, |_| true, |it, _, cell| Some(it.writes_within(&ended, cell)));
            state.company_mut().running = rest;
            let is_alone = self.is_alone(state);
            self.assume_invariants(state, &before, |_| is_alone);
        }
    }
}
