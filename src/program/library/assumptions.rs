//! The named assumptions that a model may rest on. A report lists those that its analysis met.
//!
//! A model in Java notes one with `Model.assumes("NAME")`, and Rust code with `Library::assume`.

use std::cell::Cell;
use std::collections::BTreeSet;

use parking_lot::Mutex;

use super::Library;

/// Each name with its sentence for the report. `docs/soundness.md` has them too.
const NAMED: &[(&str, &str)] = &[
    (
        "clock",
        "the clock shows a time from 1970 to the end of 9999, in a zone within 18 hours of UTC",
    ),
    (
        "try_with_resources",
        "an Error for lack of memory or stack that suppresses itself counts as that Error",
    ),
    (
        "logging",
        "the configuration of logging names no class of the program, and defers no formatting",
    ),
    ("scala", "Scala's memory fence does not throw, and no system property tunes its Vector"),
    ("table_sizes", "no map or set that a stream sorts or copies has over 2^31 - 10 entries"),
    (
        "completion",
        "a CompletionException around an Error that the JVM has thrown counts as that Error",
    ),
    ("pool_queues", "no thread pool has 2^31 - 1 tasks waiting"),
    ("permits", "no semaphore gains 2^30 permits by releases of fewer than 2^20 each"),
    ("big_sums", "no run adds big numbers 2^64 times"),
    ("slf4j", "SLF4J and its back end are present, and behave as the bundled model says"),
    ("log4j", "Log4j 2 and its back end are present, and behave as the bundled model says"),
    (
        "commons_logging",
        "Commons Logging and its back end are present, and behave as the bundled model says",
    ),
    (
        "threads",
        "beside other threads, none runs out of memory or stack, unless it catches that, \
         recurses or makes a large array",
    ),
];

/// Positions in `NAMED`.
#[derive(Default)]
pub(super) struct Met(Mutex<BTreeSet<usize>>);

thread_local!(static ONLY_SEARCHES: Cell<bool> = const { Cell::new(false) });

/// Says that no proof will rest on the models that this thread runs. What they assume is then not
/// listed, or the list would depend on how far the thread has got.
pub fn note_nothing_from_this_thread() {
    ONLY_SEARCHES.set(true);
}

impl Library {
    /// `assume`, for a model that is running.
    pub(super) fn assume_in_model(&self, name: &str) -> bool {
        match ONLY_SEARCHES.get() {
            true => NAMED.iter().any(|row| row.0 == name),
            false => self.assume(name),
        }
    }

    /// Notes that the analysis rests on the assumption. False if none has this name.
    pub fn assume(&self, name: &str) -> bool {
        let position = NAMED.iter().position(|row| row.0 == name);
        self.met.0.lock().extend(position);
        position.is_some()
    }

    /// The names of those that were noted, for another process.
    pub fn assumed(&self) -> Vec<String> {
        self.met.0.lock().iter().map(|&at| NAMED[at].0.into()).collect()
    }

    /// One line of the report for each assumption that was noted.
    pub fn named_assumptions(&self) -> Vec<String> {
        let line = |&at: &usize| format!("{}: {}", NAMED[at].0, NAMED[at].1);
        self.met.0.lock().iter().map(line).collect()
    }
}
