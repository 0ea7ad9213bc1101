//! How the threads of a failing run take turns: as orders for a JVM, and as a story for people.
//!
//! A *task* is what a thread does from a call of the program by the JDK until that call ends: the
//! `run` of a thread, or one job of an executor. A JVM does not promise which thread of a pool gets a
//! job, so turns belong to tasks. The main thread is task 0.

use serde::{Deserialize, Serialize};

use super::surroundings::Choice;
use super::verdicts::{Operand, Place};

/// The `source` of a choice that is a turn.
pub const TURN: &str = "turn";

#[derive(Clone, Debug, Default)]
pub struct Interleaving {
    pub turns: Vec<Choice>,
    pub story: Vec<Scene>,
}

/// The `value` of such a choice, whose `class` has the `method`. Reports write these very fields.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    /// For people.
    #[serde(default)]
    pub thread: String,
    pub task: u32,
    /// In a task's first turn.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub begins: Option<Beginning>,
    pub until: Until,
    /// With its descriptor.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub method: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub offset: Option<u32>,
    /// For people.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
    /// How often the task comes to that place in this turn.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub visits: Option<u32>,
}

/// Tells a task from the others.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Beginning {
    pub class: String,
    pub method: String,
    /// How many tasks with this method were handed to threads before it.
    pub rank: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Until {
    /// The task stops before the instruction.
    Before,
    /// It stops before it takes the monitor of the method.
    Entry,
    /// It waits within the call.
    Waiting,
    End,
    /// No task runs: the JVM begins to exit.
    Exit,
}

impl Choice {
    /// `None` for the value of a clock or a generator.
    pub fn turn(&self) -> Option<serde_json::Result<Turn>> {
        (self.source == TURN).then(|| Turn::deserialize(&self.value))
    }
}

/// One step of a story.
#[derive(Clone, Debug)]
pub struct Scene {
    pub thread: String,
    pub place: Place,
    pub act: Act,
    /// What is read, written or returned, with the descriptor of its type.
    pub value: Option<(Operand, String)>,
    /// The thread gets there only after the failure.
    pub is_late: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Read,
    Write,
    Call,
    Fail,
}
