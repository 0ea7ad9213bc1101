//! Runs the analysis on a thread of its own, and answers for it when it panics, overruns its time
//! or takes too much memory. Each of these is a limit, never a proof.
//!
//! A thread that overruns cannot be stopped, so the process must end soon after `supervise` returns.

use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicI32, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::ground::inputs::Failure;

/// The engines watch the deadline themselves, and get this long to hand in what they have.
const GRACE: Duration = Duration::from_millis(750);
const TICK: Duration = Duration::from_millis(50);
const QUIET_TIME: Duration = Duration::from_secs(1);
/// Engines recurse along call chains. Only the pages that are used cost memory.
const STACK_BYTES: u64 = 4 << 30;
const SMALLEST_STACK_BYTES: u64 = 8 << 20;
/// Held back so that a report can be written once the memory has run out.
const RESERVE_BYTES: usize = 2 << 20;

#[derive(Clone, Copy)]
pub struct Limits {
    pub deadline: Instant,
    pub mebibytes: u64,
}

#[derive(Clone)]
pub struct Progress(Arc<Mutex<&'static str>>);

impl Progress {
    pub fn enter(&self, phase: &'static str) {
        if let Ok(mut current) = self.0.lock() {
            *current = phase;
        }
    }

    fn phase(&self) -> &'static str {
        self.0.lock().map_or("analysing", |phase| *phase)
    }
}

/// The signal that stopped a thread of the analysis, or 0.
static FATAL_SIGNAL: AtomicI32 = AtomicI32::new(0);

thread_local! {
    static IS_SUPERVISOR: Cell<bool> = const { Cell::new(false) };
    static LAST_PANIC: RefCell<String> = const { RefCell::new(String::new()) };
}

/// A failed allocation aborts, and a full stack faults. Neither unwinds, so the thread waits here for
/// good while its supervisor reports the limit.
extern "C" fn hold_thread(signal: libc::c_int) {
    // SAFETY: these functions have no precondition, and may be called in a signal handler.
    unsafe {
        if IS_SUPERVISOR.get() {
            libc::signal(signal, libc::SIG_DFL);
            libc::raise(signal);
            return;
        }
        FATAL_SIGNAL.store(signal, Ordering::Relaxed);
        loop {
            libc::pause();
        }
    }
}

/// This is for the whole process, so only a command that supervises its work may call it.
pub fn hold_threads_on_fatal_signals() {
    IS_SUPERVISOR.set(true);
    // SAFETY: zeros are a valid `sigaction`, and the handler has the type that its flags announce.
    // Rust gives each thread the alternate stack on which the handler runs.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        action.sa_sigaction = hold_thread as extern "C" fn(libc::c_int) as libc::sighandler_t;
        action.sa_flags = libc::SA_ONSTACK;
        for signal in [libc::SIGABRT, libc::SIGSEGV] {
            libc::sigaction(signal, &action, std::ptr::null_mut());
        }
    }
}

pub fn supervise<T: Send + 'static>(
    limits: Limits,
    work: impl FnOnce(&Progress) -> Result<T, Failure> + Send + 'static,
) -> Result<T, Failure> {
    IS_SUPERVISOR.set(true);
    record_panics();
    let reserve = std::hint::black_box(Vec::<u8>::with_capacity(RESERVE_BYTES));
    let progress = Progress(Arc::new(Mutex::new("starting")));
    let (sender, receiver) = mpsc::sync_channel(1);
    let own_progress = progress.clone();
    let worker = move || {
        let result = panic::catch_unwind(AssertUnwindSafe(|| work(&own_progress)));
        let broken = |_| Err(Failure::Limit(format!("internal error: {}", LAST_PANIC.take())));
        let _ = sender.send(result.unwrap_or_else(broken));
    };
    (std::thread::Builder::new().stack_size(stack_bytes()).spawn(worker))
        .map_err(|error| Failure::Limit(format!("cannot start the analysis: {error}")))?;

    let (started, mut spinner) = (Instant::now(), None);
    loop {
        match receiver.recv_timeout(TICK) {
            Ok(result) => return result,
            Err(RecvTimeoutError::Disconnected) => {
                return Err(Failure::Limit("internal error".into()));
            }
            Err(RecvTimeoutError::Timeout) => {}
        }
        let phase = progress.phase();
        if let signal @ 1.. = FATAL_SIGNAL.load(Ordering::Relaxed) {
            drop(reserve);
            let what = if signal == libc::SIGSEGV { "stack memory" } else { "memory" };
            return Err(Failure::Limit(format!("the {what} ran out while {phase}")));
        }
        if peak_mebibytes() > limits.mebibytes {
            let limit = limits.mebibytes;
            return Err(Failure::Limit(format!(
                "the memory limit of {limit} MiB was reached while {phase}"
            )));
        }
        if Instant::now() > limits.deadline + GRACE {
            return Err(Failure::Limit(format!("the time limit expired while {phase}")));
        }
        if started.elapsed() > QUIET_TIME {
            spinner.get_or_insert_with(new_spinner).set_message(phase);
        }
    }
}

/// It draws only on a terminal, and clears its line when dropped.
fn new_spinner() -> ProgressBar {
    let style = ProgressStyle::with_template("{msg}... {elapsed}").expect("a valid template");
    ProgressBar::new_spinner().with_style(style).with_elapsed(QUIET_TIME)
}

/// A panic in the analysis goes into the report. `RUST_BACKTRACE` has it printed too.
fn record_panics() {
    let print = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        let place = info.location().map(|at| format!(" at {at}")).unwrap_or_default();
        LAST_PANIC.set(format!("{}{place}", info.payload_as_str().unwrap_or("panic")));
        if IS_SUPERVISOR.get() || std::env::var_os("RUST_BACKTRACE").is_some_and(|it| it != "0") {
            print(info);
        }
    }));
}

/// Where the address space is limited, most of it is left to the heap.
fn stack_bytes() -> usize {
    let mut limit = libc::rlimit { rlim_cur: libc::RLIM_INFINITY, rlim_max: libc::RLIM_INFINITY };
    // SAFETY: the pointer is to a live `rlimit`. `sysconf` has no precondition.
    let memory = unsafe {
        libc::getrlimit(libc::RLIMIT_AS, &mut limit);
        (libc::sysconf(libc::_SC_PHYS_PAGES) as u64)
            .saturating_mul(libc::sysconf(libc::_SC_PAGESIZE) as u64)
    };
    let bytes = (limit.rlim_cur.min(memory) / 4).clamp(SMALLEST_STACK_BYTES, STACK_BYTES);
    usize::try_from(bytes).unwrap_or(256 << 20)
}

/// The peak of this process's own memory. `getrusage` would include its parent's before `exec`.
fn peak_mebibytes() -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kibibytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    kibibytes.and_then(|text| text.trim().parse::<u64>().ok()).unwrap_or(0) >> 10
}

#[cfg(test)]
mod tests {
    use super::*;

    fn limit_of(limits: Limits, work: fn()) -> String {
        let result = supervise(limits, move |progress| {
            progress.enter("testing");
            work();
            Ok(())
        });
        match result {
            Err(Failure::Limit(message)) => message,
            other => panic!("expected a limit, got {other:?}"),
        }
    }

    fn hang() {
        loop {
            std::thread::park();
        }
    }

    fn ample() -> Limits {
        Limits { deadline: Instant::now() + Duration::from_secs(3600), mebibytes: u64::MAX }
    }

    #[test]
    fn a_panic_is_a_limit() {
        assert!(limit_of(ample(), || panic!("broken")).starts_with("internal error: broken at "));
    }

    #[test]
    fn work_that_ignores_the_deadline_is_left_behind() {
        let limits = Limits { deadline: Instant::now(), ..ample() };
        assert!(limit_of(limits, hang).starts_with("the time limit expired"));
    }

    #[test]
    fn too_much_memory_is_a_limit() {
        assert!(limit_of(Limits { mebibytes: 0, ..ample() }, hang).starts_with("the memory limit"));
    }
}
