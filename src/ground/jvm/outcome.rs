//! What the runner saw of one run.

use serde::Deserialize;

use super::Feed;
use crate::ground::verdicts::{Input, Property};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Returned,
    Threw,
    AssumptionFailed,
    TooManyInputs,
    /// A given value does not have the type that the program asked for.
    InputMismatch,
    TimedOut,
    /// The program ended the JVM.
    Exited,
    /// The entry class does not load, or has no such static method.
    NoEntry,
    /// The threads have had their turns, or wait for good.
    Stopped,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Frame {
    pub class: String,
    pub method: String,
    pub file: Option<String>,
    pub line: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Thrown {
    /// A binary name, such as `java.lang.AssertionError`.
    pub class: String,
    /// The innermost frames of the program where the object was made.
    pub frames: Vec<Frame>,
}

impl std::fmt::Display for Thrown {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.class)?;
        match self.frames.first() {
            Some(Frame { file: Some(file), line: Some(line), .. }) => {
                write!(f, " at {file}:{line}")
            }
            Some(frame) => write!(f, " in {}.{}", frame.class, frame.method),
            None => Ok(()),
        }
    }
}

/// The result of one `nondet*` call.
#[derive(Clone, Debug, Deserialize)]
pub struct Draw {
    pub value: Input,
    /// Not recorded for `Feed::Random`.
    pub caller: Option<Frame>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Outcome {
    pub ending: Ending,
    /// The turn, counted from 1, that could not be forced. From there on the threads ran freely.
    pub unforced_turn: Option<u32>,
    pub args: Vec<Vec<u16>>,
    pub draws: Vec<Draw>,
    /// The `RuntimeException` that left the entry method.
    pub escaped: Option<Thrown>,
    /// Each `RuntimeException` that left a static initializer, whoever caught its wrapper.
    pub left_initializers: Vec<Thrown>,
    /// Each `RuntimeException` that ended another thread.
    pub ended_threads: Vec<Thrown>,
    /// Each `AssertionError` that was created, in order, once per stack.
    pub assertion_errors: Vec<Thrown>,
}

impl Outcome {
    /// What violates the property as SV-COMP defines it.
    pub fn violation(&self, property: Property) -> Option<&Thrown> {
        match property {
            Property::ExceptionFree => self.escaped.as_ref().or(self.ended_threads.first()),
            Property::AssertionFree => self.assertion_errors.first(),
        }
    }

    /// All that rules out a proof of the property.
    pub fn refutations(&self, property: Property) -> Vec<&Thrown> {
        let exceptions =
            self.escaped.iter().chain(&self.left_initializers).chain(&self.ended_threads);
        match property {
            Property::ExceptionFree => exceptions.collect(),
            Property::AssertionFree => self.assertion_errors.iter().collect(),
        }
    }

    pub fn refutation(&self, property: Property) -> Option<&Thrown> {
        self.refutations(property).first().copied()
    }

    /// The feed that repeats this run.
    pub fn feed(&self) -> Feed {
        let inputs = self.draws.iter().map(|draw| draw.value.clone()).collect();
        Feed::Given { args: self.args.clone(), inputs }
    }
}
