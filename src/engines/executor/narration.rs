//! Runs a failing attempt once more, and describes how its threads interleave up to each failure.
//!
//! A replay can stop a thread only in the program's code. So a call that waits before it has changed
//! anything is put off: the replay makes it in the turn in which it goes on.

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::code::Code;
use super::confirmation::{Attempt, Next, Ways};
use super::guide::Script;
use super::history::{Deed, Detail, ENTRY, Event, EventId};
use super::machine::{Ending, Failure, MAX_EVENTS, Machine, Settings, Trace};
use super::schedule::ThreadId;
use crate::ground::interleaving::{Act, Beginning, Interleaving, Scene, TURN, Turn, Until};
use crate::ground::ir::MethodId;
use crate::ground::surroundings::Choice;
use crate::ground::verdicts::Place;
use crate::program::Program;

/// A story has the last ones before the failure.
const MAX_SCENES: usize = 8;
/// More would not fit on a command line.
const MAX_TURNS: usize = 400;

pub struct Narrator<'p> {
    program: &'p Program,
    trace: Trace,
}

impl<'p> Narrator<'p> {
    /// Takes the first way that the models allow.
    pub fn of(code: &mut Code<'p>, attempt: &Attempt, settings: Settings) -> Self {
        let (program, mut ways) = (code.program, Ways::default());
        loop {
            let mut script = Script::new(&attempt.args, &attempt.inputs);
            let machine = Machine::new(code, &mut script, settings, &ways.forced);
            let machine = machine.with_schedule(&attempt.schedule).narrated();
            let (ending, trace) = machine.run(program.entry(), &[]);
            if ending != Ending::Infeasible
                || !matches!(ways.advance(&trace.choices, false), Next::Way)
            {
                return Self { program, trace };
            }
        }
    }

    /// It is empty if the failure comes before the second thread, or after too many events.
    pub fn tell(&self, failure: &Failure) -> Interleaving {
        let own = self.trace.failures.iter().find(|it| it.is_like(failure));
        let own = own.filter(|it| (1..MAX_EVENTS).contains(&it.events));
        let Some((failure, detail)) = own.zip(self.trace.history.detail.as_deref()) else {
            return Interleaving::default();
        };
        let run = Run { program: self.program, events: &self.trace.history.events, detail };
        let turns = Some(run.turns(failure.events)).filter(|it| it.len() <= MAX_TURNS);
        Interleaving { turns: turns.unwrap_or_default(), story: run.story(failure) }
    }
}

struct Run<'a> {
    program: &'a Program,
    events: &'a [Event],
    detail: &'a Detail,
}

#[derive(Default)]
struct Task {
    /// Given in its first turn.
    number: Option<u32>,
    /// `None` for the main thread.
    beginning: Option<EventId>,
    /// Since its last turn ended.
    visits: FxHashMap<Place, u32>,
    is_waiting: bool,
}

/// The turns so far.
#[derive(Default)]
struct Turns {
    choices: Vec<Choice>,
    /// By thread.
    tasks: FxHashMap<ThreadId, Task>,
    count: u32,
    /// Where a thread has stopped. That ends its turn only if another task comes next.
    stop: Option<(ThreadId, Place)>,
}

impl Run<'_> {
    fn turns(&self, end: EventId) -> Vec<Choice> {
        let mut turns = Turns::default();
        let visits = self.detail.early_visits.clone();
        turns.tasks.insert(0, Task { number: Some(0), visits, ..Task::default() });
        let closing = Event { deed: Deed::Finishes, ..self.events[end - 1] };
        for (id, event) in self.events[..end].iter().chain([&closing]).enumerate() {
            let Event { thread, place, deed, .. } = *event;
            if deed == Deed::Begins {
                turns.tasks.insert(thread, Task { beginning: Some(id), ..Task::default() });
            } else if deed == Deed::Exits {
                self.end_stop(&mut turns, thread);
                turns.choices.push(self.choice(0, Until::Exit, place, None, (0, None)));
            }
            let Some(task) = turns.tasks.get_mut(&thread) else { continue };
            // A task takes its first monitor before a replay sees it.
            let is_first = task.beginning.is_some_and(|it| it + 1 == id);
            match deed {
                Deed::Arrives if !(is_first && place.provenance.offset == ENTRY) => {
                    *task.visits.entry(place).or_default() += 1;
                    self.end_stop(&mut turns, thread);
                }
                Deed::Stops if task.visits.contains_key(&place) => {
                    turns.stop = Some((thread, place));
                }
                Deed::Waits if !task.is_waiting || !task.visits.is_empty() => {
                    self.end_stop(&mut turns, thread);
                    self.end_turn(&mut turns, thread, Until::Waiting, place);
                }
                Deed::Finishes | Deed::Ends => {
                    self.end_stop(&mut turns, thread);
                    self.end_turn(&mut turns, thread, Until::End, place);
                    turns.tasks.remove(&thread);
                }
                _ => {}
            }
        }
        turns.choices
    }

    fn end_stop(&self, turns: &mut Turns, next: ThreadId) {
        if let Some((thread, place)) = turns.stop.take().filter(|it| it.0 != next) {
            let until = if place.provenance.offset == ENTRY { Until::Entry } else { Until::Before };
            self.end_turn(turns, thread, until, place);
        }
    }

    fn end_turn(&self, turns: &mut Turns, thread: ThreadId, until: Until, place: Place) {
        let Some(task) = turns.tasks.get_mut(&thread) else { return };
        let begins = task.beginning.filter(|_| task.number.is_none()).map(|it| self.beginning(it));
        turns.count += u32::from(begins.is_some());
        let number = *task.number.get_or_insert(turns.count);
        let visits = (until != Until::End).then(|| task.visits.get(&place).copied().unwrap_or(0));
        turns.choices.push(self.choice(thread, until, place, visits, (number, begins)));
        task.visits.clear();
        task.is_waiting = until == Until::Waiting;
    }

    /// `place` counts only with `visits`.
    fn choice(
        &self,
        thread: ThreadId,
        until: Until,
        place: Place,
        visits: Option<u32>,
        (task, begins): (u32, Option<Beginning>),
    ) -> Choice {
        let (class, method) = visits.map(|_| self.name_of(place.method)).unwrap_or_default();
        let instruction = visits.and(Some(place)).filter(|it| it.provenance.offset != ENTRY);
        let turn = Turn {
            thread: self.detail.names[thread].clone(),
            offset: instruction.map(|it| it.provenance.offset),
            line: instruction.and_then(|it| self.program.line(it)),
            task,
            begins,
            until,
            method,
            visits,
        };
        Choice { class, source: TURN.into(), value: serde_json::json!(turn) }
    }

    fn name_of(&self, id: MethodId) -> (String, String) {
        let method = self.program.method(id);
        let class = self.program.class(method.class).name.replace('/', ".");
        (class, format!("{}{}", method.name, method.descriptor))
    }

    /// A thread's first task is handed to it when it starts, unless it has to wait for one.
    fn beginning(&self, id: EventId) -> Beginning {
        let (method, mut forks) = (self.events[id].place.method, FxHashMap::default());
        let mut handed = Vec::new();
        for (at, event) in self.events.iter().enumerate() {
            match event.deed {
                Deed::Forks(thread) => drop(forks.insert(thread, at)),
                Deed::Stops | Deed::Waits => drop(forks.remove(&event.thread)),
                Deed::Begins => {
                    let since = forks.remove(&event.thread).unwrap_or(at);
                    handed.extend((event.place.method == method).then_some((since, at)));
                }
                _ => {}
            }
        }
        handed.sort_unstable();
        let rank = handed.iter().position(|&(_, at)| at == id).unwrap_or(0) as u32;
        let (class, method) = self.name_of(method);
        Beginning { class, method, rank }
    }

    /// The last uses of memory that two threads share, and the write that comes too late.
    fn story(&self, failure: &Failure) -> Vec<Scene> {
        let (end, conflicts) = (failure.events, &self.detail.conflicts);
        let thread = self.events[end - 1].thread;
        let before = conflicts.iter().filter(|it| it.later < end && it.earlier < end);
        let told: FxHashSet<_> = before.flat_map(|it| [it.earlier, it.later]).collect();
        let own_last = (0..end).rfind(|&id| {
            let event = self.events[id];
            event.thread == thread && matches!(event.deed, Deed::Arrives | Deed::Resumes)
        });
        let is_failing = |id| Some(id) == own_last && self.events[id].place == failure.site.place;
        let ids = told.iter().copied().filter(|&id| !is_failing(id)).sorted();
        let mut story = ids.filter_map(|id| self.scene(id, end)).collect_vec();
        story.drain(..story.len().saturating_sub(MAX_SCENES));
        let missed = conflicts.iter().filter(|it| {
            it.is_overwritten
                && (it.earlier < end && end <= it.later)
                && self.events[it.earlier].thread == thread
                && told.iter().all(|&id| id < it.earlier)
        });
        story.extend(missed.max_by_key(|it| it.earlier).into_iter().flat_map(|it| {
            let earlier = self.scene(it.earlier, end).filter(|_| !is_failing(it.earlier));
            earlier.into_iter().chain(self.scene(it.later, end))
        }));
        if thread > 0 || !story.is_empty() {
            let (thread, place) = (self.detail.names[thread].clone(), failure.site.place);
            story.push(Scene { thread, place, act: Act::Fail, value: None, is_late: false });
        }
        story
    }

    /// `None` for an instruction that is not completed in that turn.
    fn scene(&self, id: EventId, end: EventId) -> Option<Scene> {
        let Event { thread, place, .. } = self.events[id];
        Some(Scene {
            thread: self.detail.names[thread].clone(),
            place,
            act: *self.detail.acts.get(&id)?,
            value: self.detail.values.get(&id).cloned(),
            is_late: id >= end,
        })
    }
}
