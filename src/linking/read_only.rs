//! Lets other threads use a `Linker` without changing it.
//!
//! Ids are assigned in order of first use, and the results of `check` depend on that order. So only
//! one of its threads links. Work on another is abandoned where it would have to link, and what it
//! finishes had no effect but its result, which is the same on any thread.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};

thread_local!(static IS_READ_ONLY: Cell<bool> = const { Cell::new(false) });

/// Comes before any linking. It does nothing outside `attempt`.
pub(super) fn abandon_attempt() {
    if IS_READ_ONLY.get() {
        // Unlike a panic, this calls no hook.
        panic::resume_unwind(Box::new(()));
    }
}

/// Does the work unless it needs linking. A panic is dropped too: it happens again if the linking
/// thread needs the result.
pub fn attempt(work: impl FnOnce()) {
    IS_READ_ONLY.set(true);
    let _ = panic::catch_unwind(AssertUnwindSafe(work));
    IS_READ_ONLY.set(false);
}
