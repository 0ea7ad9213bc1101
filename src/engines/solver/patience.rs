//! How long the solver may go on without a new answer.
//!
//! It is measured in processor time, so that a busy machine proves the same. Z3's resource count
//! would repeat exactly, but its rate differs a hundredfold between questions, and it leaves out the
//! symbolic execution and the encoding.

use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Patience {
    /// The same for every time limit. What the solver proves at all, it mostly proves at once.
    Brief,
    /// It grows with the time limit.
    Long,
}

/// Without optimization, the work around Z3 takes several times as long.
const SLOWDOWN: u32 = if cfg!(debug_assertions) { 4 } else { 1 };
const BRIEF: Duration = Duration::from_millis(1200);
/// Added once, since lemmas give no answer until the last of them is proven.
pub const FOR_LEARNING: Duration = BRIEF.saturating_mul(SLOWDOWN);
/// A brief solver is stopped before its searches end, so its questions get shares of more.
const BRIEF_HORIZON: Duration = Duration::from_secs(5);
/// A long patience is this, and one part in so many of the time that is left.
const LEAST_LONG: Duration = Duration::from_secs(8);
const LONG_SHARE: u32 = 5;

impl Patience {
    /// The processor time of all searches together, after which the solver is stopped.
    pub fn allowance(self, time_left: Duration) -> Duration {
        match self {
            Self::Brief => BRIEF * SLOWDOWN,
            Self::Long => LEAST_LONG + time_left / LONG_SHARE,
        }
    }

    /// The time of which each question to Z3 gets a share.
    pub fn horizon(self, time_left: Duration) -> Duration {
        time_left.min(self.allowance(time_left).max(BRIEF_HORIZON))
    }
}

pub fn processor_time(clock: libc::clockid_t) -> Option<Duration> {
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: it only writes the time.
    let is_read = unsafe { libc::clock_gettime(clock, &mut time) } == 0;
    is_read.then(|| Duration::new(time.tv_sec as u64, time.tv_nsec as u32))
}
