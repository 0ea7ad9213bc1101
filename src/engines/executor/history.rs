//! What the threads of one run did, in order. The search picks switches from it, and `narration`
//! describes a failure with it.

use rustc_hash::{FxHashMap, FxHashSet};

use super::schedule::ThreadId;
use crate::ground::interleaving::Act;
use crate::ground::verdicts::{Operand, Place};

/// Stands for the offset of the point before a `synchronized` method takes its monitor.
pub const ENTRY: u32 = u32::MAX;

/// Events are numbered by their positions.
pub type EventId = usize;

#[derive(Clone, Copy)]
pub struct Event {
    pub thread: ThreadId,
    pub place: Place,
    pub deed: Deed,
    /// At a moment, the threads that only a switch would choose: one bit for each of the first 64.
    pub choosable: Option<u64>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Deed {
    /// It comes to a point.
    Arrives,
    /// It has the turn again.
    Resumes,
    /// It gives up its turn, and its instruction has changed nothing so far.
    Stops,
    /// It gives up its turn within a call that has had an effect.
    Waits,
    Forks(ThreadId),
    /// It begins or ends a task. See `ground::interleaving`.
    Begins,
    Finishes,
    Ends,
    /// The JVM begins to exit.
    Exits,
}

#[derive(Default)]
pub struct History {
    /// From the start of the second thread on. A long run lacks the later ones.
    pub events: Vec<Event>,
    /// The points that use what another thread uses too, where one of the two writes.
    pub contested: FxHashSet<Place>,
    /// Only a narrated run has it.
    pub detail: Option<Box<Detail>>,
}

#[derive(Default)]
pub struct Detail {
    /// How often the main thread came to each point before the first event.
    pub early_visits: FxHashMap<Place, u32>,
    /// Each use of memory, after one by another thread that it depends on or overwrites.
    pub conflicts: Vec<Conflict>,
    pub acts: FxHashMap<EventId, Act>,
    pub values: FxHashMap<EventId, (Operand, String)>,
    /// By thread.
    pub names: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Conflict {
    pub earlier: EventId,
    pub later: EventId,
    pub is_overwritten: bool,
}
