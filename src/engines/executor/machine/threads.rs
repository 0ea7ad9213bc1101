//! The threads of a run, and the operations that models have on them. `Threads.java` states those.
//!
//! The running thread has its stack in the machine. A thread that cannot go on states a `Wait`, and
//! `scheduler` finds another. Memory is sequentially consistent.

use rustc_hash::FxHashMap;

use super::instructions::NOTHING;
use super::locks::{Claim, Hold};
use super::scheduler::{SHORTEST_TURN, Scheduler};
use super::watching::{Access, Watch};
use super::{Ending, Frame, Machine, Step, inconclusive, misuse};
use crate::engines::executor::heap::{ObjectId, Value};
use crate::engines::executor::history::Deed;
use crate::engines::executor::schedule::{Switch, ThreadId};
use crate::ground::ir::{ClassId, FieldId, ThreadOp};
use crate::semantics::synchronization::thread_entry;

const MAX_THREADS: usize = 1024;
/// In nanoseconds. A call that `throws` reports must not keep its reader waiting.
const MAX_CLIENT_WAIT: u64 = 1_000_000_000;

/// What a thread waits for.
#[derive(Clone, Copy)]
pub(super) enum Wait {
    /// To run this body.
    Start(Value),
    /// To go on with the instruction before which it was preempted.
    Turn,
    Lock(Claim),
    /// For the lock of the method that it has just entered.
    Entry(Claim),
    /// For the end of the threads that have this handle or group, and a smaller number.
    End(Value, ThreadId),
    Exit,
    /// For more than so many changes, or for this time.
    Change(u64, Option<u64>),
    /// For another thread to finish initializing it.
    Class(ClassId),
    /// The thread has ended.
    Nothing,
}

pub(super) struct Thread<'p> {
    /// These five mean nothing while the thread runs.
    pub frame: Frame<'p>,
    pub callers: Vec<Frame<'p>>,
    pub variables: Vec<Value>,
    pub initializing: Vec<ClassId>,
    pub wait: Wait,
    pub is_daemon: bool,
    /// Its handle and its group.
    pub names: [Value; 2],
    /// Its copies of the fields that each thread has for itself. The main thread uses the heap.
    pub own_fields: FxHashMap<(Option<ObjectId>, FieldId), Value>,
    /// The length and the end of a timed wait that it has only left to test its condition again.
    pub timeout: Option<(u64, u64)>,
    /// How many callers the first frame of the program has, while there is one.
    pub task_depth: Option<usize>,
}

impl<'p> Thread<'p> {
    fn new(frame: Frame<'p>, wait: Wait, names: [Value; 2]) -> Self {
        let (callers, variables, initializing, own_fields) = Default::default();
        Self {
            frame,
            callers,
            variables,
            initializing,
            wait,
            is_daemon: false,
            names,
            own_fields,
            timeout: None,
            task_depth: None,
        }
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.wait, Wait::Nothing)
    }
}

#[derive(Default)]
pub(super) struct Threads<'p, 'r> {
    pub are_followed: bool,
    pub schedule: &'r [Switch],
    /// Empty until a second thread starts.
    pub all: Vec<Thread<'p>>,
    pub current: ThreadId,
    pub holds: Vec<Hold>,
    /// The holds that threads have given up for a wait.
    pub suspended: Vec<Hold>,
    /// Counts what may end a wait: writes to memory that others can see, and releases of locks.
    pub changes: u64,
    /// The fields that the running thread has written since its last point, each with its old value.
    pub recent_writes: Vec<(Option<ObjectId>, FieldId, Value)>,
    pub scheduler: Scheduler,
    /// Whether each instruction goes through `sharing`.
    pub is_watched: bool,
    pub watch: Watch,
}

impl<'r> Machine<'_, 'r> {
    pub fn with_schedule(mut self, schedule: &'r [Switch]) -> Self {
        self.threads.schedule = schedule;
        self
    }

    #[inline]
    pub(super) fn is_concurrent(&self) -> bool {
        !self.threads.all.is_empty()
    }

    pub(super) fn thread_op(&mut self, op: ThreadOp, args: &[Value]) -> Step<Value> {
        if let (true, &[object]) = (self.is_concurrent(), args) {
            let place = self.frame.place();
            match op {
                ThreadOp::Acquire(_) | ThreadOp::Release(_) | ThreadOp::Suspend => {
                    self.log_lock_use(object, place, Access::Write)
                }
                ThreadOp::IsFree(_) => self.log_lock_use(object, place, Access::Read),
                ThreadOp::HaveEnded => drop(self.trace.history.contested.insert(place)),
                _ => {}
            }
        }
        Ok(match (op, args) {
            (ThreadOp::AreFollowed, []) => self.threads.are_followed.into(),
            (ThreadOp::IsScheduled, []) => true.into(),
            (ThreadOp::IsContested | ThreadOp::IsShared, [_]) | (ThreadOp::IsGuarding, []) => {
                false.into()
            }
            (ThreadOp::Fork, &[body, handle, group]) => self.fork(body, [handle, group])?,
            (ThreadOp::AwaitEnd, &[handle]) => self.wait_for(self.end_of(handle))?,
            (ThreadOp::HaveEnded, &[handle]) => {
                self.is_over(self.threads.current, self.end_of(handle)).into()
            }
            (ThreadOp::AwaitExit, []) => self.pause(Wait::Exit)?,
            (ThreadOp::Acquire(mode), &[lock]) => {
                self.wait_for(Wait::Lock(Claim::once(lock, mode)))?
            }
            (ThreadOp::Release(mode), &[lock]) => {
                self.release(Claim::once(lock, mode));
                NOTHING
            }
            (ThreadOp::IsFree(mode), &[lock]) => {
                self.is_free(self.threads.current, Claim::once(lock, mode)).into()
            }
            (ThreadOp::Holds, &[lock]) => self.holds_monitor(lock).into(),
            (ThreadOp::Suspend, &[lock]) => {
                self.suspend(lock);
                NOTHING
            }
            (ThreadOp::Resume, &[lock]) => match self.suspended_claim(lock) {
                Some(claim) => self.wait_for(Wait::Lock(claim))?,
                None => NOTHING,
            },
            (ThreadOp::Block, []) => {
                self.discount_undone_writes();
                self.pause(Wait::Change(self.threads.changes, None))?
            }
            (ThreadOp::BlockFor, &[nanoseconds]) => {
                let length = self.length_of_wait(nanoseconds)?;
                self.block_for(length)?
            }
            (ThreadOp::Arrive | ThreadOp::AllArrived, _) => NOTHING,
            _ => return Err(misuse()),
        })
    }

    fn fork(&mut self, body: Value, names: [Value; 2]) -> Step<Value> {
        if self.threads.all.len() == MAX_THREADS {
            return Err(inconclusive("the run starts more threads than a JVM surely allows"));
        } else if !self.is_concurrent() {
            self.threads.all.push(Thread::new(self.frame, Wait::Turn, [Value::Null; 2]));
            self.threads.is_watched = true;
            self.log(self.frame.place(), Deed::Resumes);
        }
        let routine = self.code.routine(thread_entry(self.program));
        let frame = Frame::first(routine, self.frame.place(), self.threads.all.len() as u64);
        self.log(self.frame.place(), Deed::Forks(self.threads.all.len()));
        let is_daemon = matches!(self.field_named(names[0], "isDaemon"), Some(Value::Integer(1)));
        self.threads.all.push(Thread { is_daemon, ..Thread::new(frame, Wait::Start(body), names) });
        self.threads.changes += 1;
        self.spend(20).map(|()| NOTHING)
    }

    /// A field that the JDK's class declares for a thread's handle.
    pub(super) fn field_named(&self, handle: Value, name: &str) -> Option<Value> {
        let fields = self.program.instance_fields(self.class_of(handle).ok()?);
        let slot = fields.iter().position(|&it| &*self.program.field(it).name == name)?;
        self.heap.fields(handle)?.get(slot).copied()
    }

    /// A member of a group waits only for those that started before it.
    fn end_of(&self, name: Value) -> Wait {
        let Threads { all, current, .. } = &self.threads;
        let is_member = all.get(*current).is_some_and(|it| is_same_object(it.names[1], name));
        Wait::End(name, if is_member { *current } else { ThreadId::MAX })
    }

    /// Of a time that a model left open, the longest.
    fn length_of_wait(&mut self, nanoseconds: Value) -> Step<u64> {
        let length = self.ints(nanoseconds)?.hi().max(0) as u64;
        if self.visit.is_some() && length > MAX_CLIENT_WAIT {
            return Err(inconclusive("the call waits for a long time"));
        }
        Ok(length)
    }

    fn block_for(&mut self, length: u64) -> Step<Value> {
        self.discount_undone_writes();
        let (now, is_idle) = (self.threads.scheduler.now, self.is_idle());
        let Some(thread) = self.threads.all.get_mut(self.threads.current) else {
            self.pass_time(length);
            return Ok(false.into());
        };
        let end = match thread.timeout {
            Some((earlier, end)) if earlier == length && is_idle => end,
            _ => now.saturating_add(length.max(SHORTEST_TURN)),
        };
        thread.timeout = Some((length, end));
        self.pause(Wait::Change(self.threads.changes, Some(end)))
    }

    pub(super) fn wait_for(&mut self, wait: Wait) -> Step<Value> {
        if self.is_over(self.threads.current, wait) {
            Ok(self.end_wait(wait))
        } else {
            self.pause(wait)
        }
    }

    pub(super) fn is_over(&self, waiter: ThreadId, wait: Wait) -> bool {
        let threads = &self.threads;
        let mut others = threads.all.iter().enumerate().filter(|(id, _)| *id != waiter);
        match wait {
            Wait::Start(_) | Wait::Turn => true,
            Wait::Lock(claim) | Wait::Entry(claim) => self.is_free(waiter, claim),
            Wait::End(name, limit) => {
                threads.all.iter().take(limit).all(|it| {
                    it.has_ended() || !it.names.iter().any(|&own| is_same_object(own, name))
                })
            }
            Wait::Exit => {
                threads.scheduler.is_exiting
                    || others.all(|(_, it)| {
                        it.is_daemon || matches!(it.wait, Wait::Nothing | Wait::Exit)
                    })
            }
            Wait::Change(seen, end) => {
                seen < threads.changes || end.is_some_and(|end| end <= threads.scheduler.now)
            }
            Wait::Class(class) => others.all(|(_, it)| !it.initializing.contains(&class)),
            Wait::Nothing => false,
        }
    }

    /// Does what the thread has waited to do, and returns the result of its operation.
    pub(super) fn end_wait(&mut self, wait: Wait) -> Value {
        match wait {
            Wait::Lock(claim) | Wait::Entry(claim) => self.acquire(claim),
            Wait::Exit if !self.threads.scheduler.is_exiting => {
                self.threads.scheduler.is_exiting = true;
                self.log(self.frame.place(), Deed::Exits);
            }
            Wait::Change(seen, _) if seen < self.threads.changes => return true.into(),
            Wait::Change(..) => {
                self.threads.all[self.threads.current].timeout = None;
                return false.into();
            }
            _ => {}
        }
        NOTHING
    }

    /// Waits while another thread initializes the class (JVMS 5.5, step 2). Returns whether it did.
    pub(super) fn await_initialization(&mut self, class: ClassId) -> Step<bool> {
        let wait = Wait::Class(class);
        if self.is_over(self.threads.current, wait) {
            return Ok(false);
        }
        self.pause(wait).map(|_| true)
    }

    /// The running thread has returned or thrown.
    pub(super) fn end_thread(&mut self, ending: Ending) {
        if self.threads.current == 0 {
            self.threads.scheduler.ending_of_main = Some(ending);
        }
        self.threads.changes += 1;
        self.give_way(Wait::Nothing);
    }
}

pub(super) fn is_same_object(a: Value, b: Value) -> bool {
    match (a, b) {
        (Value::Object(a), Value::Object(b)) => a == b,
        (Value::Class(a), Value::Class(b)) => a == b,
        _ => false,
    }
}
