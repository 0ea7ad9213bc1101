//! Decides which thread runs, and switches to it.
//!
//! A *turn* is the time from one switch to the next. A thread keeps its turn until it waits or ends,
//! or the schedule says otherwise, or it has had a long one. Time is virtual: it passes while all
//! threads wait, and during long turns.
//!
//! A thread gives up its turn with `Stop::Paused`. But a static initializer runs on the stack of this
//! executor, so a thread that waits in one *hosts* the others until it can go on.

use std::mem::swap;

use super::threads::Wait;
use super::{Ending, Machine, Step, Stop, inconclusive};
use crate::engines::executor::heap::{ObjectId, Value};
use crate::engines::executor::history::Deed;
use crate::engines::executor::schedule::{Moment, Occasion, ThreadId};
use crate::ground::verdicts::Place;
use crate::semantics::initialization::Status;
use crate::semantics::synchronization::thread_entry;

/// The points in a turn, and those without a change, as when a thread spins.
const MAX_POINTS: u32 = 500;
const MAX_UNCHANGED_POINTS: u32 = 60;
/// In nanoseconds. Each long turn in a row takes twice as long, within these bounds.
pub const SHORTEST_TURN: u64 = 1_000_000;
const LONGEST_TURN: u64 = 256 * SHORTEST_TURN;
/// A schedule lets no more time than this pass while another thread could run.
const MAX_DELAY: u64 = 5_000_000_000;
const MAX_HOSTS: usize = 4;

#[derive(Default)]
pub(super) struct Scheduler {
    /// In nanoseconds.
    pub now: u64,
    pub turn: u64,
    pub is_exiting: bool,
    pub ending_of_main: Option<Ending>,
    /// No other thread has seen this object, or a later one.
    pub first_unseen: Option<ObjectId>,
    /// Whether the thread resumes at a point that it has already been preempted at.
    pub is_resuming: bool,
    hosts: Vec<ThreadId>,
    /// For each switch of the schedule, how often its moment has come.
    repeats: Vec<u32>,
    chosen: Option<ThreadId>,
    is_preempted: bool,
    points: u32,
    changes_before_turn: u64,
    /// The changes at the last point, and how many points before it saw as many.
    unchanged: (u64, u32),
    long_turn: u64,
}

impl Scheduler {
    pub fn has_hosts(&self) -> bool {
        !self.hosts.is_empty()
    }
}

impl Machine<'_, '_> {
    /// Takes over from the main thread, and goes on until no thread can.
    pub(super) fn run_concurrently(&mut self, outcome: Step<Option<Value>>) -> Ending {
        let outcome = self.close_turn(outcome).and_then(|()| self.run_threads());
        if self.trace.history.detail.is_some() {
            self.log_names();
        }
        match outcome {
            Err(Stop::Ended(ending)) => *ending,
            _ => Ending::Inconclusive("a thread was lost".into()),
        }
    }

    /// Returns when it is the innermost host's turn.
    fn run_threads(&mut self) -> Step {
        loop {
            self.spend(8 + self.threads.all.len())?;
            let have_ended = self.threads.all.iter().all(|it| it.is_daemon || it.has_ended());
            // Daemons may go on while the JVM exits, but not for long.
            let is_over = have_ended
                && (self.threads.scheduler.long_turn > SHORTEST_TURN
                    || !self.in_turn().any(|id| self.can_run(id)));
            let Some(next) = (!is_over).then(|| self.next_thread()).flatten() else {
                let ending = self.threads.scheduler.ending_of_main.take().filter(|_| have_ended);
                return Err(ending.unwrap_or(Ending::Halted).into());
            };
            self.switch_to(next);
            if self.threads.scheduler.hosts.last() == Some(&next) {
                return Ok(());
            }
            let outcome = self.resume().and_then(|()| self.finish_frames(1));
            self.close_turn(outcome)?;
        }
    }

    fn resume(&mut self) -> Step {
        let wait = self.threads.all[self.threads.current].wait;
        let result = self.end_wait(wait);
        match wait {
            Wait::Start(body) => drop(self.invoke(thread_entry(self.program), &[body])?),
            // The instruction has yet to run.
            Wait::Turn | Wait::Class(_) => self.threads.scheduler.is_resuming = true,
            Wait::Entry(_) => {}
            _ => self.complete_call(Some(result)),
        }
        Ok(())
    }

    fn close_turn(&mut self, outcome: Step<Option<Value>>) -> Step {
        let ending = match outcome {
            Ok(_) => Ending::Returned(None),
            Err(Stop::Thrown(exception)) => self.escape(exception),
            Err(Stop::Paused) => return Ok(()),
            Err(ended) => return Err(ended),
        };
        self.end_thread(ending);
        Ok(())
    }

    /// Gives up the turn. Only a host gets the result of its wait from here.
    pub(super) fn pause(&mut self, wait: Wait) -> Step<Value> {
        if !self.is_concurrent() {
            return Err(Ending::Halted.into());
        }
        self.give_way(wait);
        if self.initializing.is_empty() {
            return Err(Stop::Paused);
        } else if self.threads.scheduler.hosts.len() == MAX_HOSTS {
            return Err(inconclusive("too many threads wait in static initializers"));
        }
        self.threads.scheduler.hosts.push(self.threads.current);
        self.run_threads()?;
        self.threads.scheduler.hosts.pop();
        Ok(self.end_wait(wait))
    }

    pub(super) fn give_way(&mut self, wait: Wait) {
        let current = self.threads.current;
        self.threads.all[current].wait = wait;
        self.log_pause(wait);
        let is_preempted = std::mem::take(&mut self.threads.scheduler.is_preempted);
        if !is_preempted && !self.is_idle() {
            self.threads.scheduler.long_turn = 0;
            self.log_moment(self.in_turn().find(|&id| self.can_run(id)));
            self.threads.scheduler.chosen = self.planned(self.place_of(wait), Occasion::Pause);
        }
    }

    /// Whether this turn has only tested a condition so far.
    pub(super) fn is_idle(&self) -> bool {
        let scheduler = &self.threads.scheduler;
        scheduler.points == 0 && scheduler.changes_before_turn == self.threads.changes
    }

    /// Counts a point of the running thread, and tells whether another thread is to run first.
    pub(super) fn is_preempted(&mut self, place: Place) -> bool {
        if !self.is_concurrent() {
            return false;
        }
        let (scheduler, changes) = (&mut self.threads.scheduler, self.threads.changes);
        self.threads.recent_writes.clear();
        scheduler.points += 1;
        scheduler.chosen = None;
        let unchanged =
            if scheduler.unchanged.0 == changes { scheduler.unchanged.1 + 1 } else { 0 };
        scheduler.unchanged = (changes, unchanged);
        let is_long = scheduler.points > MAX_POINTS || unchanged > MAX_UNCHANGED_POINTS;
        if !self.initializing.is_empty() || self.is_in_atomic_step() {
            return false;
        }
        self.log_moment(None);
        let mut chosen = self.planned(place, Occasion::Preemption);
        if chosen.is_none() && is_long {
            let scheduler = &mut self.threads.scheduler;
            (scheduler.points, scheduler.unchanged.1) = (1, 0);
            scheduler.long_turn = (2 * scheduler.long_turn).clamp(SHORTEST_TURN, LONGEST_TURN);
            self.pass_time(self.threads.scheduler.long_turn);
            let mut next = self.in_turn();
            chosen = next.find(|&id| id == self.threads.current || self.can_run(id));
        }
        self.threads.scheduler.chosen = chosen;
        self.threads.scheduler.is_preempted = chosen.is_some();
        chosen.is_some()
    }

    /// The thread that the schedule names for this moment, if that can be next.
    fn planned(&mut self, place: Place, occasion: Occasion) -> Option<ThreadId> {
        let (schedule, repeats) = (self.threads.schedule, &mut self.threads.scheduler.repeats);
        let moment = Moment { thread: self.threads.current, place, occasion };
        repeats.resize(schedule.len(), 0);
        let mut chosen = None;
        for (switch, repeats) in schedule.iter().zip(repeats).filter(|it| it.0.at == moment) {
            chosen = chosen.or((switch.repeats == *repeats).then_some(switch.to));
            *repeats += 1;
        }
        chosen.filter(|&id| self.can_be_chosen(id))
    }

    pub(super) fn can_be_chosen(&self, id: ThreadId) -> bool {
        id != self.threads.current
            && id < self.threads.all.len()
            && (self.can_run(id) || self.time_left(id).is_some_and(|left| left <= MAX_DELAY))
    }

    fn is_reachable(&self, id: ThreadId) -> bool {
        !self.threads.scheduler.hosts.iter().rev().skip(1).any(|&host| host == id)
    }

    fn can_run(&self, id: ThreadId) -> bool {
        self.is_reachable(id) && self.is_over(id, self.threads.all[id].wait)
    }

    fn time_left(&self, id: ThreadId) -> Option<u64> {
        let Wait::Change(_, Some(end)) = self.threads.all[id].wait else { return None };
        self.is_reachable(id).then(|| end.saturating_sub(self.threads.scheduler.now))
    }

    /// All threads, from the one after the current one.
    fn in_turn(&self) -> impl Iterator<Item = ThreadId> + use<> {
        let (current, count) = (self.threads.current, self.threads.all.len());
        (1..=count).map(move |later| (current + later) % count)
    }

    fn next_thread(&mut self) -> Option<ThreadId> {
        // Locks and classes are tested on the stacks of the threads that hold them.
        self.swap_stack();
        let may_wait = |id| self.time_left(id).is_some_and(|left| left <= MAX_DELAY);
        let chosen = self.threads.scheduler.chosen.filter(|&id| self.can_run(id) || may_wait(id));
        let next = chosen.or_else(|| self.in_turn().find(|&id| self.can_run(id))).or_else(|| {
            let timed = self.in_turn().filter_map(|id| Some((self.time_left(id)?, id)));
            timed.min_by_key(|&(left, _)| left).map(|(_, id)| id)
        });
        let delay = next.filter(|&id| !self.can_run(id)).and_then(|id| self.time_left(id));
        self.swap_stack();
        self.pass_time(delay.unwrap_or(0));
        // A thread that only finds its condition still false stays chosen, until its time is up.
        self.threads.scheduler.chosen = chosen.filter(|_| delay.is_none());
        next
    }

    fn switch_to(&mut self, next: ThreadId) {
        // To other threads, a class that this one initializes is not ready.
        self.mark_initializing(Status::NotBegun);
        self.swap_stack();
        self.threads.current = next;
        self.swap_stack();
        self.mark_initializing(Status::Begun);
        self.library_choice = None;
        self.threads.recent_writes.clear();
        let scheduler = &mut self.threads.scheduler;
        scheduler.turn += 1;
        (scheduler.points, scheduler.unchanged.1) = (0, 0);
        scheduler.changes_before_turn = self.threads.changes;
        scheduler.first_unseen = Some(self.heap.next_id());
        self.log(self.place_of(self.threads.all[next].wait), Deed::Resumes);
    }

    fn mark_initializing(&mut self, status: Status) {
        self.initializing.iter().for_each(|class| self.initialization[class.index()] = status);
    }

    fn swap_stack(&mut self) {
        let thread = &mut self.threads.all[self.threads.current];
        swap(&mut self.frame, &mut thread.frame);
        swap(&mut self.callers, &mut thread.callers);
        swap(&mut self.variables, &mut thread.variables);
        swap(&mut self.initializing, &mut thread.initializing);
    }

    pub(super) fn pass_time(&mut self, nanoseconds: u64) {
        if nanoseconds > 0 {
            self.threads.scheduler.now = self.threads.scheduler.now.saturating_add(nanoseconds);
            self.advance_clocks(nanoseconds);
        }
    }
}
