//! The solver processes of one run of `throws`. One starts only when a formula finds none idle, so
//! there are no more than threads.

use std::fmt;
use std::time::{Duration, Instant, SystemTime};

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

use super::consultation::Consultation;
use super::process::{self, Process, Silence};
use super::protocol::{FORMULAS, Formula, Outcome, Solution};
use super::symbolic::Initializations;
use crate::program::Program;

/// Of processor time. A formula takes a small part of that, unless Z3 forgets to count its steps.
const HANGING: Duration = Duration::from_secs(20);

/// Why a formula got no answer.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Absence {
    Missing,
    Failed(String),
}

impl fmt::Display for Absence {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Missing => write!(
                out,
                "the solver is missing, so calls that need exact values are not found: {}",
                super::HOW_TO_INSTALL
            ),
            Self::Failed(cause) => {
                write!(out, "the solver failed, so some calls may be missing: {cause}")
            }
        }
    }
}

pub struct Solvers {
    /// The library's public methods, which share the effort.
    methods: usize,
    pub(super) initializations: Initializations,
    idle: Mutex<Vec<Process>>,
}

impl Solvers {
    pub fn new(methods: usize) -> Self {
        Self { methods, initializations: Initializations::default(), idle: Mutex::default() }
    }

    /// The size and the date of the solver's binary, if there is one.
    pub fn installed() -> Option<(u64, Option<SystemTime>)> {
        let file = process::binary().and_then(std::fs::metadata).ok()?;
        Some((file.len(), file.modified().ok()))
    }

    /// Begins the work for one method.
    pub fn consult<'a>(&'a self, program: &'a Program, deadline: Instant) -> Consultation<'a> {
        Consultation::new(self, program, self.methods, deadline)
    }

    pub fn stop(&self) {
        self.idle.lock().clear();
    }

    /// `None` at the deadline.
    pub(super) fn ask(
        &self,
        formula: &Formula,
        deadline: Instant,
    ) -> Result<Option<Solution>, Absence> {
        let idle = self.idle.lock().pop();
        let mut process = idle.map_or_else(Self::start, Ok)?;
        let allowed = process.processor_time() + HANGING;
        process.send(formula);
        let failure = |cause| Solution { outcome: Outcome::Error(cause), steps: 0 };
        match process.next(deadline, allowed, failure) {
            Ok(Solution { outcome: Outcome::Error(cause), .. }) => Err(Absence::Failed(cause)),
            Ok(solution) => {
                self.idle.lock().push(process);
                Ok(Some(solution))
            }
            Err(Silence::Deadline) => Ok(None),
            Err(Silence::Finished) => Err(Absence::Failed("it ended without an answer".into())),
            Err(Silence::ProcessorTime) => Err(Absence::Failed("it hangs".into())),
        }
    }

    fn start() -> Result<Process, Absence> {
        Self::installed().ok_or(Absence::Missing)?;
        let started = process::binary().and_then(|binary| Process::start(&binary, &[FORMULAS]));
        started.map_err(|error| Absence::Failed(format!("it cannot start: {error}")))
    }
}
