//! Writes the `History` of a run with threads.
//!
//! What the library does counts for the point of the program that has called it.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::Machine;
use super::threads::Wait;
use crate::engines::executor::heap::{ObjectId, Value};
use crate::engines::executor::history::{Conflict, Deed, ENTRY, Event, EventId};
use crate::engines::executor::schedule::ThreadId;
use crate::ground::classes::descriptor;
use crate::ground::interleaving::Act;
use crate::ground::ir::{Callee, ClassId, FieldId, Op};
use crate::ground::verdicts::Place;

pub const MAX_EVENTS: usize = 200_000;
/// Of one location.
const MAX_USES: usize = 24;
/// About as many instructions take as long as noting a use.
const STEPS_PER_USE: u64 = 4;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Location {
    Field(Option<ObjectId>, FieldId),
    Element(ObjectId, i64),
    Lock(ObjectId),
    ClassLock(ClassId),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Access {
    Read,
    Write,
}

#[derive(Default)]
pub(super) struct Watch {
    /// The latest event of each thread at each point.
    latest: FxHashMap<(ThreadId, Place), EventId>,
    /// The latest of each kind by each thread at each point, oldest first.
    uses: FxHashMap<Location, SmallVec<[(EventId, Access); 2]>>,
    /// The running thread's last arrival or resumption, and the changes until then.
    last: (EventId, u64),
}

impl Machine<'_, '_> {
    /// Records the detail that `narration` needs. That does not change the run.
    pub fn narrated(mut self) -> Self {
        self.trace.history.detail = Some(Box::default());
        self.threads.is_watched = true;
        self
    }

    pub(super) fn log(&mut self, place: Place, deed: Deed) {
        let (thread, id) = (self.threads.current, self.trace.history.events.len());
        if id == MAX_EVENTS {
            return self.threads.watch.latest.clear();
        }
        self.trace.steps += STEPS_PER_USE;
        self.trace.history.events.push(Event { thread, place, deed, choosable: None });
        if matches!(deed, Deed::Arrives | Deed::Resumes) {
            self.threads.watch.latest.insert((thread, place), id);
            self.threads.watch.last = (id, self.threads.changes);
        }
    }

    /// The last event is a moment at which the schedule may switch.
    pub(super) fn log_moment(&mut self, usual: Option<ThreadId>) {
        let threads = 0..self.threads.all.len().min(64);
        self.trace.steps += threads.len() as u64;
        let others = threads.filter(|&it| Some(it) != usual && self.can_be_chosen(it));
        let choosable = others.map(|it| 1 << it).sum();
        let events = &mut self.trace.history.events;
        if let (..MAX_EVENTS, Some(event)) = (events.len(), events.last_mut()) {
            event.choosable = Some(choosable);
        }
    }

    pub(super) fn log_arrival(&mut self, place: Place) {
        if self.is_concurrent() {
            self.log(place, Deed::Arrives);
        } else if let Some(detail) = &mut self.trace.history.detail {
            *detail.early_visits.entry(place).or_default() += 1;
        }
    }

    pub(super) fn log_pause(&mut self, wait: Wait) {
        let (place, (last, changes)) = (self.place_of(wait), self.threads.watch.last);
        let is_last = self.trace.history.events.get(last).is_some_and(|it| it.place == place);
        let deed = match wait {
            Wait::Nothing => Deed::Ends,
            _ if is_last && changes == self.threads.changes => Deed::Stops,
            _ => Deed::Waits,
        };
        self.log(place, deed);
    }

    /// Where the running thread waits.
    pub(super) fn place_of(&self, wait: Wait) -> Place {
        match wait {
            Wait::Entry(_) if self.frame.routine.is_program => {
                Place::at(self.frame.routine.id, ENTRY)
            }
            _ => self.frame.place(),
        }
    }

    /// A frame was entered or left.
    #[inline(never)]
    pub(super) fn log_task_change(&mut self) {
        let (current, depth) = (self.threads.current, self.callers.len());
        let Some(thread) = self.threads.all.get_mut(current).filter(|_| current > 0) else {
            return;
        };
        let (task_depth, deed) = match thread.task_depth {
            None if self.frame.routine.is_program => (Some(depth), Deed::Begins),
            Some(first) if depth < first => (None, Deed::Finishes),
            _ => return,
        };
        thread.task_depth = task_depth;
        self.log(Place::at(self.frame.routine.id, ENTRY), deed);
    }

    fn event_at(&self, place: Place) -> Option<EventId> {
        self.threads.watch.latest.get(&(self.threads.current, place)).copied()
    }

    pub(super) fn log_lock_use(&mut self, object: Value, place: Place, access: Access) {
        match object {
            Value::Object(id) => self.log_use(Location::Lock(id), place, access),
            Value::Class(class) => self.log_use(Location::ClassLock(class), place, access),
            _ => {}
        }
    }

    pub(super) fn log_use(&mut self, location: Location, place: Place, access: Access) {
        let Some(id) = self.event_at(place).filter(|_| self.initializing.is_empty()) else {
            return;
        };
        let (history, thread) = (&mut self.trace.history, self.threads.current);
        let uses = self.threads.watch.uses.entry(location).or_default();
        self.trace.steps += STEPS_PER_USE + uses.len() as u64;
        self.heap.bytes +=
            if uses.is_empty() { size_of_val(uses) + size_of::<Location>() } else { 0 };
        let mut is_direct = matches!(location, Location::Field(..) | Location::Element(..));
        for &(earlier, how) in uses.iter().rev() {
            let other = history.events[earlier];
            if other.thread != thread && (how == Access::Write || access == Access::Write) {
                history.contested.extend([place, other.place]);
                if let Some(detail) = history.detail.as_mut().filter(|_| is_direct) {
                    let is_overwritten = access == Access::Write;
                    let conflict = Conflict { earlier, later: id, is_overwritten };
                    if detail.conflicts.last() != Some(&conflict) {
                        self.heap.bytes += size_of::<Conflict>();
                        detail.conflicts.push(conflict);
                    }
                }
            }
            is_direct &= how == Access::Read;
        }
        let is_alike = |&(earlier, how): &(EventId, Access)| {
            let other = history.events[earlier];
            (other.thread, other.place, how) == (thread, place, access)
        };
        if let Some(at) = uses.iter().position(is_alike).or((uses.len() == MAX_USES).then_some(0)) {
            uses.remove(at);
        }
        uses.push((id, access));
    }

    /// The program has completed an instruction with this result.
    #[inline(never)]
    pub(super) fn log_result(&mut self, result: Value) {
        let event = self.trace.history.detail.as_ref().and(self.event_at(self.frame.place()));
        let Some(id) = event.filter(|_| self.frame.routine.is_program) else { return };
        let of_field = |field| self.program.field(field).descriptor.to_string();
        let of_element = |array| match self.class_of(self.get(array)) {
            Ok(class) => self.program.class(class).name[1..].to_owned(),
            Err(_) => String::new(),
        };
        let (act, value, kind) = match self.frame.block.instructions[self.frame.at].op {
            Op::GetField(_, field) | Op::GetStatic(field) => (Act::Read, result, of_field(field)),
            Op::PutField { field, value, .. } | Op::PutStatic(field, value) => {
                (Act::Write, self.get(value), of_field(field))
            }
            Op::Load { array, .. } => (Act::Read, result, of_element(array)),
            Op::Store { array, value, .. } => (Act::Write, self.get(value), of_element(array)),
            Op::Call { callee: Callee::Direct(method) | Callee::Virtual(method), .. } => {
                let kind = descriptor::result(&self.program.method(method).descriptor);
                (Act::Call, result, kind.unwrap_or_default().to_owned())
            }
            _ => return,
        };
        let shown = (!kind.is_empty()).then(|| (id, (self.shown(value), kind)));
        if let Some(detail) = &mut self.trace.history.detail {
            detail.acts.insert(id, act);
            detail.values.extend(shown);
        }
    }

    /// A thread is called what the program or the JDK has named it, if that is known.
    pub(super) fn log_names(&mut self) {
        let name_of = |handle: Value| {
            let text = self.heap.text(self.field_named(handle, "name")?)?;
            (1..=40).contains(&text.len()).then(|| String::from_utf16_lossy(text))
        };
        let mut names = vec!["main".to_owned()];
        for (number, thread) in self.threads.all.iter().enumerate().skip(1) {
            let name = name_of(thread.names[0]).filter(|it| !names.contains(it));
            names.push(name.unwrap_or_else(|| format!("thread {number}")));
        }
        if let Some(detail) = &mut self.trace.history.detail {
            detail.names = names;
        }
    }
}
