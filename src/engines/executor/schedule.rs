//! A *schedule* says where a run departs from the machine's own order of threads.
//!
//! By itself, the machine lets a thread run until it waits or ends, and then takes the next one in
//! turn. A `Switch` names its moment by a place and a count, so it keeps its meaning when the inputs
//! or other switches change. Every schedule gives a run that a JVM can have.

use crate::ground::verdicts::Place;

/// Threads are numbered as they start. The main thread is 0.
pub type ThreadId = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Occasion {
    /// The thread could go on with the instruction at the place.
    Preemption,
    /// It waits there, or has ended.
    Pause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Moment {
    pub thread: ThreadId,
    pub place: Place,
    pub occasion: Occasion,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Switch {
    pub at: Moment,
    /// How often the moment has come before.
    pub repeats: u32,
    /// If this thread waits for a short time at most, that time passes.
    pub to: ThreadId,
}
