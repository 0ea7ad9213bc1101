//! Runs the IR on concrete values, to find inputs that fail a check.
//!
//! The result is a *counterexample*, which fails on every JVM that is given its inputs, or a
//! *candidate*, which passed through unknown code and shows nothing until a JVM confirms it. Runs
//! also show which checks can pass. Nothing here proves.
//!
//! - `machine` performs one run, and asks a `guide` for its inputs.
//! - `search` is the guide that looks for failures; `recorder` serves temporal formulas.
//! - `confirmation` repeats a failing run in all the ways that library models leave open.
//! - A `schedule` steers the threads of a run, and `narration` describes its `history`.
//! - `clients` looks for calls that make a method of a library throw.
//! - `evidence` writes the outcome into the verdicts.
//!
//! The machine shares no stepping with the other engines, so that it is a check on them.

pub mod clients;
mod code;
mod confirmation;
mod evidence;
mod given;
mod guide;
mod heap;
mod history;
mod machine;
mod narration;
mod recorder;
mod schedule;
mod search;
#[cfg(test)]
mod tests;

use self::code::Code;
use self::confirmation::Attempt;
pub use self::confirmation::call;
pub use self::guide::{Guide, InputType, Operands, Test, coerce};
pub use self::machine::{Checkpoint, Ending, Position};
use self::machine::{Reach, Settings};
pub use self::recorder::{Recorder, Recording};
pub use self::search::{Effort, search};
use crate::ground::domains::Precision;
use crate::ground::verdicts::{Goal, Input, Verdicts};
use crate::program::Program;

/// The budget for running given inputs in all the ways that the models allow.
const CONFIRMATION_STEPS: u64 = 100_000_000;
/// The same where the failure may hang on the last bits of an elementary function.
const SHARP_CONFIRMATION_STEPS: u64 = 5_000_000;

/// Runs the inputs, then zeros, and records what that shows. Returns whether a check of the goal
/// surely fails.
pub fn confirm(
    program: &Program,
    goal: &Goal,
    verdicts: &mut Verdicts,
    args: &[Vec<u16>],
    inputs: &[Input],
    assertions_enabled: bool,
) -> bool {
    let mut code = Code::new(program);
    let attempt = Attempt { args: args.to_vec(), inputs: inputs.to_vec(), schedule: Vec::new() };
    let (max_steps, deadline) = (CONFIRMATION_STEPS, goal.deadline);
    let settings = Settings { assertions_enabled, max_steps, deadline, reach: Reach::Nondet };
    let (mut failures, _) = confirmation::certain_failures(&mut code, &attempt, settings);
    if failures.is_empty() && code.routines().any(|routine| routine.elementary.is_some()) {
        code.precision = Precision::Measured;
        let settings = Settings { max_steps: SHARP_CONFIRMATION_STEPS, ..settings };
        failures = confirmation::certain_failures(&mut code, &attempt, settings).0;
    }
    failures.retain(|(site, _)| goal.properties.iter().any(|&wanted| site.kind.concerns(wanted)));
    let fails = !failures.is_empty();
    for (site, counterexample) in failures {
        evidence::record_failure(verdicts, site, counterexample);
    }
    evidence::record_passes(verdicts, &code);
    fails
}
