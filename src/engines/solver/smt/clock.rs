//! The processor time of the running search. Z3's limits are in wall time, so on a busy machine they
//! are stretched by as much as this search has had to wait so far.

use std::time::{Duration, Instant};

use crate::engines::solver::patience::processor_time;

/// One wait in a search's first moments says little about the next.
const MAX_STRETCH: f64 = 20.0;
const PRIOR: Duration = Duration::from_millis(10);

thread_local! {
    static START: (Instant, Duration) = (Instant::now(), now());
}

pub fn now() -> Duration {
    processor_time(libc::CLOCK_THREAD_CPUTIME_ID).unwrap_or_default()
}

/// The wall time in which this thread can expect to get that much processor time.
pub fn stretched(time: Duration) -> Duration {
    let (wall, processor) = START.with(|&(wall, processor)| (wall.elapsed(), now() - processor));
    time.mul_f64((wall + PRIOR).div_duration_f64(processor + PRIOR).clamp(1.0, MAX_STRETCH))
}
