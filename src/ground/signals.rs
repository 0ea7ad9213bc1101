//! Puts off SIGINT, SIGTERM and SIGHUP while there is something to clean up.
//!
//! While a `Delay` exists, such a signal is only noted. `process::watch` then ends its subprocess,
//! the callers return, and the last `Delay` to go lets the signal end the process. A run that never
//! makes one installs no handler.

use std::io;
use std::path::Path;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, LazyLock};

use parking_lot::Mutex;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::{flag, low_level};
use tempfile::TempDir;

#[derive(Default)]
struct Handlers {
    /// The last signal, or 0.
    caught: Arc<AtomicUsize>,
    /// Whether `delays` is 0, in a form that a handler can read.
    is_fatal: Arc<AtomicBool>,
    delays: Mutex<usize>,
}

static HANDLERS: LazyLock<Handlers> = LazyLock::new(|| {
    let handlers = Handlers { is_fatal: Arc::new(true.into()), ..Handlers::default() };
    for signal in [SIGINT, SIGTERM].into_iter().chain((!is_under_nohup()).then_some(SIGHUP)) {
        flag::register_usize(signal, handlers.caught.clone(), signal as usize)
            .and_then(|_| flag::register_conditional_default(signal, handlers.is_fatal.clone()))
            .expect("these signals can be caught");
    }
    handlers
});

fn is_under_nohup() -> bool {
    // SAFETY: zeros are a valid `sigaction`, and without a new action the call only fills it in.
    unsafe {
        let mut current: libc::sigaction = std::mem::zeroed();
        libc::sigaction(SIGHUP, std::ptr::null(), &mut current);
        current.sa_sigaction == libc::SIG_IGN
    }
}

/// The signal that is being put off, if there is one.
pub fn caught() -> Option<i32> {
    Some(LazyLock::get(&HANDLERS)?.caught.load(SeqCst) as i32).filter(|&signal| signal != 0)
}

pub struct Delay(());

impl Delay {
    pub fn begin() -> Self {
        let mut delays = HANDLERS.delays.lock();
        *delays += 1;
        HANDLERS.is_fatal.store(false, SeqCst);
        Self(())
    }
}

impl Drop for Delay {
    fn drop(&mut self) {
        let mut delays = HANDLERS.delays.lock();
        *delays -= 1;
        HANDLERS.is_fatal.store(*delays == 0, SeqCst);
        if let (0, Some(signal)) = (*delays, caught()) {
            let _ = low_level::emulate_default_handler(signal);
        }
    }
}

/// A temporary folder that no signal but SIGKILL leaves behind. Keep it only for short work, or
/// for a subprocess under `process::watch`.
pub struct Scratch {
    // Fields are dropped in this order.
    folder: TempDir,
    _delay: Delay,
}

impl Scratch {
    pub fn new(parent: &Path, prefix: &str) -> io::Result<Self> {
        let _delay = Delay::begin();
        Ok(Self { folder: tempfile::Builder::new().prefix(prefix).tempdir_in(parent)?, _delay })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}
