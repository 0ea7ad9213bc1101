//! Shares the time before a deadline fairly between jobs, on all threads of the current pool.
//!
//! A job gets an equal part of what is left, and more in the measure that jobs so far have left
//! theirs unused. Those that still need more are run again in a later round. So with enough time in
//! all, every job ends by its own budget of steps, and no result depends on the clock. With less,
//! all the costly jobs are thinned.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

/// A job starts over, so it is run again only with this many times its last share.
const LEAST_GAIN: u32 = 2;
/// No job gets more than this many equal parts, or by that more than this part of all that is left.
const MOST_PARTS: f64 = 16.0;
const MOST_OF_THE_REST: f64 = 0.2;

/// How much time the jobs of a round were granted, and how much of it they took.
#[derive(Default)]
struct Usage {
    granted: Duration,
    used: Duration,
}

impl Usage {
    /// The share at which jobs like those so far would just use up the time.
    fn share(&self, left: Duration, turns: usize) -> Duration {
        let equal = left / turns as u32;
        // The equal part on both sides keeps the first few jobs from deciding for all.
        let parts = (self.granted + equal).div_duration_f64(self.used + equal);
        equal.mul_f64(parts.min(MOST_PARTS)).min(left.mul_f64(MOST_OF_THE_REST)).max(equal)
    }
}

/// `work` gets a job and its deadline, and says whether it finished. `on_done` gets how many have.
pub fn share_time(
    jobs: &[usize],
    deadline: Instant,
    on_done: impl Fn(usize) + Sync,
    work: impl Fn(usize, Instant) -> bool + Sync,
) {
    let mut pending: Vec<_> = jobs.iter().map(|&job| (job, Duration::ZERO)).collect();
    // Neighbours cost alike. Mixed, they make the early rounds a fair sample of the whole.
    fastrand::Rng::with_seed(0).shuffle(&mut pending);
    let done = AtomicUsize::new(0);
    while !pending.is_empty() {
        let (next, tried) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let usage = Mutex::new(Usage::default());
        let unfinished = rayon::broadcast(|thread| {
            let mut unfinished = Vec::new();
            loop {
                let position = next.fetch_add(1, Relaxed);
                let Some(&(job, last_share)) = pending.get(position) else { return unfinished };
                let now = Instant::now();
                let turns = (pending.len() - position).div_ceil(thread.num_threads());
                let share = usage.lock().share(deadline.saturating_duration_since(now), turns);
                if share <= last_share * LEAST_GAIN {
                    unfinished.push((job, last_share));
                    continue;
                }
                tried.fetch_add(1, Relaxed);
                match work(job, now + share) {
                    true => on_done(done.fetch_add(1, Relaxed) + 1),
                    false => unfinished.push((job, share)),
                }
                let usage = &mut *usage.lock();
                usage.granted += share;
                usage.used += now.elapsed();
            }
        });
        pending = if tried.into_inner() == 0 { Vec::new() } else { unfinished.concat() };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HOUR: Duration = Duration::from_secs(3600);

    #[test]
    fn a_costly_job_gets_the_time_that_the_others_leave() {
        let jobs: Vec<_> = (0..10_000).collect();
        let finished = Mutex::new(Vec::new());
        let work = |job, deadline: Instant| {
            let is_enough = job % 5_000 != 0 || deadline > Instant::now() + HOUR / 4;
            finished.lock().extend(is_enough.then_some(job));
            is_enough
        };
        share_time(&jobs, Instant::now() + HOUR, |_| {}, work);
        finished.lock().sort_unstable();
        assert_eq!(*finished.lock(), jobs);
    }

    #[test]
    fn shares_are_equal_while_jobs_use_them_up() {
        let share = |used| Usage { granted: 100 * HOUR, used }.share(100 * HOUR, 100);
        assert_eq!((share(100 * HOUR), share(Duration::ZERO)), (HOUR, 16 * HOUR));
        assert_eq!(Usage::default().share(Duration::ZERO, 5), Duration::ZERO);
    }

    #[test]
    fn jobs_that_never_finish_all_get_a_turn() {
        let tried = Mutex::new([false; 100]);
        let work = |job: usize, _| {
            tried.lock()[job] = true;
            false
        };
        share_time(&(0..100).collect::<Vec<_>>(), Instant::now() + HOUR, |_| {}, work);
        assert_eq!(*tried.lock(), [true; 100]);
    }
}
