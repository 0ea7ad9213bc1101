//! Runs the analysis on a thread of its own, and answers for it when it panics, overruns its time
//! or takes too much memory. Each of these is a limit, never a proof.
//!
//! A thread that overruns cannot be stopped, so the process must end soon after `supervise` returns.

use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use rustix::process::{Resource, getrlimit};
use signal_hook::low_level::emulate_default_handler;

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
pub struct Progress(Arc<Mutex<Phase>>);

/// A name, and how many pieces of work are done out of how many. A total of 0 is unknown.
type Phase = (&'static str, usize, usize);

impl Progress {
    pub fn enter(&self, phase: &'static str) {
        self.count(phase, 0, 0);
    }

    pub fn count(&self, phase: &'static str, done: usize, total: usize) {
        if let Ok(mut current) = self.0.lock() {
            *current = (phase, done, total);
        }
    }

    fn phase(&self) -> Phase {
        self.0.lock().map_or(("analysing", 0, 0), |phase| *phase)
    }
}

/// Why a thread of the analysis stopped.
static CRASH: OnceLock<&str> = OnceLock::new();
/// A thread's own data and its guard pages blur where its stack ends.
const STACK_END_SLACK: usize = 1 << 20;

thread_local! {
    static IS_SUPERVISOR: Cell<bool> = const { Cell::new(false) };
    /// About the lowest address of the stack, on the thread of the analysis.
    static STACK_END: Cell<Option<usize>> = const { Cell::new(None) };
    static LAST_PANIC: RefCell<String> = const { RefCell::new(String::new()) };
}

/// A failed allocation aborts, and a full stack faults. Neither unwinds, so the thread waits here for
/// good while its supervisor reports the limit.
extern "C" fn hold_thread(signal: libc::c_int, info: &libc::siginfo_t, _: *mut libc::c_void) {
    if IS_SUPERVISOR.get() {
        let _ = emulate_default_handler(signal);
    }
    // SAFETY: the kernel fills in the whole structure, and the address is never followed.
    let address = unsafe { info.si_addr() }.addr();
    let overflows = STACK_END.get().is_some_and(|end| end.abs_diff(address) < STACK_END_SLACK);
    let _ = CRASH.set(match signal {
        libc::SIGABRT => "the memory ran out",
        _ if overflows => "the stack memory ran out",
        _ => "internal error: a segmentation fault",
    });
    loop {
        std::thread::sleep(TICK);
    }
}

/// This is for the whole process, so only a command that supervises its work may call it.
pub fn hold_threads_on_fatal_signals() {
    IS_SUPERVISOR.set(true);
    // SAFETY: zeros are a valid `sigaction`, and the handler has the type that its flags announce.
    // Rust gives each thread the alternate stack on which the handler runs. `signal-hook` refuses
    // SIGSEGV.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        action.sa_sigaction = hold_thread as *const () as libc::sighandler_t;
        action.sa_flags = libc::SA_ONSTACK | libc::SA_SIGINFO;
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
    let progress = Progress(Arc::new(Mutex::new(("starting", 0, 0))));
    let (sender, receiver) = mpsc::sync_channel(1);
    let own_progress = progress.clone();
    let stack_bytes = stack_bytes();
    let worker = move || {
        let on_stack = 0u8;
        STACK_END.set((&raw const on_stack).addr().checked_sub(stack_bytes));
        let result = panic::catch_unwind(AssertUnwindSafe(|| work(&own_progress)));
        let broken = |_| Err(Failure::Limit(format!("internal error: {}", LAST_PANIC.take())));
        let _ = sender.send(result.unwrap_or_else(broken));
    };
    (std::thread::Builder::new().stack_size(stack_bytes).spawn(worker))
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
        let (phase, done, total) = progress.phase();
        if let Some(crash) = CRASH.get() {
            drop(reserve);
            return Err(Failure::Limit(format!("{crash} while {phase}")));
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
            show(spinner.get_or_insert_with(new_spinner), (phase, done, total));
        }
    }
}

/// It draws only on a terminal, and clears its line when dropped.
fn new_spinner() -> ProgressBar {
    ProgressBar::new_spinner().with_elapsed(QUIET_TIME)
}

fn show(bar: &ProgressBar, (phase, done, total): Phase) {
    let template = match total {
        0 => "{msg}... {elapsed}",
        _ => "{msg} [{bar:30}] {pos}/{len} {elapsed}",
    };
    let style = ProgressStyle::with_template(template).expect("a valid template");
    bar.set_style(style.progress_chars("=> "));
    bar.set_message(phase);
    bar.update(|state| {
        state.set_len(total as u64);
        state.set_pos(done as u64);
    });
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
pub fn stack_bytes() -> usize {
    #[cfg(target_os = "linux")]
    let memory = Some(rustix::system::sysinfo())
        .map(|it| (it.totalram as f64 * f64::from(it.mem_unit)) as u64);
    #[cfg(not(target_os = "linux"))]
    let memory = None;
    let room = getrlimit(Resource::As).current.into_iter().chain(memory).min();
    let bytes = room.map_or(STACK_BYTES, |it| (it / 4).clamp(SMALLEST_STACK_BYTES, STACK_BYTES));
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

    /// A crash leaves the process unusable, so each happens in a copy of this test.
    #[test]
    fn only_a_fault_at_the_end_of_the_stack_is_exhaustion() {
        fn descend(depth: u64) -> u64 {
            if std::hint::black_box(depth) == u64::MAX { 0 } else { descend(depth + 1) / 3 + depth }
        }
        if let Ok(crash) = std::env::var("CRASH") {
            let limit = Some(1 << 30);
            let limit = rustix::process::Rlimit { current: limit, maximum: limit };
            rustix::process::setrlimit(Resource::As, limit).unwrap();
            hold_threads_on_fatal_signals();
            let overflow = || _ = std::hint::black_box(descend(0));
            let fault = || signal_hook::low_level::raise(libc::SIGSEGV).unwrap();
            return println!(
                "{}",
                limit_of(ample(), if crash == "stack" { overflow } else { fault })
            );
        }
        for (crash, message) in [("stack", "stack memory ran out"), ("other", "internal error")] {
            let mut copy = std::process::Command::new(std::env::current_exe().unwrap());
            copy.args(["only_a_fault_at_the_end", "--nocapture"]).env("CRASH", crash);
            let output = String::from_utf8(copy.output().unwrap().stdout).unwrap();
            assert!(output.contains(message), "{output}");
        }
    }

    #[test]
    fn too_much_memory_is_a_limit() {
        assert!(limit_of(Limits { mebibytes: 0, ..ample() }, hang).starts_with("the memory limit"));
    }
}
