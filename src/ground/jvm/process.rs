//! Subprocesses that can neither hang their parent, nor fill its memory, nor outlive it.

use std::fs::File;
use std::io::{self, Read};
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicI32, Ordering};
use std::time::{Duration, Instant};

/// How much of the end of each stream `run` keeps.
const KEPT_BYTES: usize = 1 << 20;
const CHUNK_BYTES: usize = 1 << 16;
const POLL_MILLIS: i32 = 20;

static SIGNAL: AtomicI32 = AtomicI32::new(0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Status(ExitStatus),
    TimedOut,
    /// This process got one of the signals that `catch_signals` names.
    Interrupted,
}

impl Exit {
    pub fn success(self) -> bool {
        matches!(self, Self::Status(status) if status.success())
    }
}

impl std::fmt::Display for Exit {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Status(status) => status.fmt(f),
            Self::TimedOut => f.write_str("out of time"),
            Self::Interrupted => f.write_str("interrupted"),
        }
    }
}

#[derive(Debug)]
pub struct Finished {
    pub exit: Exit,
    pub stdout: String,
    pub stderr: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    Stdout,
    Stderr,
}

/// The end of a stream of any length.
pub struct Tail {
    bytes: Vec<u8>,
    limit: usize,
}

impl Tail {
    pub fn new(limit: usize) -> Self {
        Self { bytes: Vec::new(), limit }
    }

    pub fn push(&mut self, chunk: &[u8]) {
        self.bytes.extend_from_slice(chunk);
        if self.bytes.len() > 2 * self.limit {
            self.bytes.drain(..self.bytes.len() - self.limit);
        }
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes).into_owned()
    }
}

/// Runs a command to its end or the timeout, and keeps the end of its output.
pub fn run(command: &mut Command, timeout: Duration) -> io::Result<Finished> {
    let mut tails = [Tail::new(KEPT_BYTES), Tail::new(KEPT_BYTES)];
    let exit = watch(command, timeout, |stream, chunk| tails[stream as usize].push(chunk))?;
    let [stdout, stderr] = tails.map(|tail| tail.text());
    Ok(Finished { exit, stdout, stderr })
}

/// Runs a command in a process group of its own, which is killed whole when the command ends.
pub fn watch(
    command: &mut Command,
    timeout: Duration,
    mut on_output: impl FnMut(Stream, &[u8]),
) -> io::Result<Exit> {
    let start = Instant::now();
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).process_group(0);
    die_with_parent(command);
    let mut group = Group(command.spawn()?);
    let mut pipes =
        [group.0.stdout.take().map(OwnedFd::from), group.0.stderr.take().map(OwnedFd::from)]
            .map(|pipe| pipe.map(File::from));
    let exit = loop {
        if caught_signal().is_some() {
            break Exit::Interrupted;
        } else if let Some(status) = group.0.try_wait()? {
            break Exit::Status(status);
        } else if start.elapsed() >= timeout {
            break Exit::TimedOut;
        }
        // Closed pipes mean that the end is probably near.
        let wait = if pipes.iter().all(Option::is_none) { 1 } else { POLL_MILLIS };
        read_ready(&mut pipes, wait, &mut on_output);
    };
    drop(group);
    // Bounded, since a descendant that left the group may write for ever.
    for _ in 0..KEPT_BYTES / CHUNK_BYTES {
        if !read_ready(&mut pipes, 0, &mut on_output) {
            break;
        }
    }
    Ok(exit)
}

struct Group(Child);

impl Drop for Group {
    fn drop(&mut self) {
        // SAFETY: a plain system call. The group's id is the id of the child that leads it.
        unsafe { libc::killpg(self.0.id() as libc::pid_t, libc::SIGKILL) };
        // The leader may have moved to another group. Both calls fail only if it is gone.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Reads one chunk from each pipe that has one, and tells whether any had.
fn read_ready(
    pipes: &mut [Option<File>; 2],
    wait_millis: i32,
    on_output: &mut impl FnMut(Stream, &[u8]),
) -> bool {
    let mut polled = pipes.each_ref().map(|pipe| libc::pollfd {
        fd: pipe.as_ref().map_or(-1, File::as_raw_fd),
        events: libc::POLLIN,
        revents: 0,
    });
    // SAFETY: the pointer and the count describe `polled`.
    unsafe { libc::poll(polled.as_mut_ptr(), polled.len() as libc::nfds_t, wait_millis) };
    let mut chunk = [0; CHUNK_BYTES];
    let mut any = false;
    for stream in [Stream::Stdout, Stream::Stderr] {
        let slot = &mut pipes[stream as usize];
        let Some(pipe) = slot.as_mut().filter(|_| polled[stream as usize].revents != 0) else {
            continue;
        };
        match pipe.read(&mut chunk) {
            Ok(0) | Err(_) => *slot = None,
            Ok(length) => {
                on_output(stream, &chunk[..length]);
                any = true;
            }
        }
    }
    any
}

/// A child in its own group misses the terminal's Ctrl-C, so Linux ends it with its parent.
fn die_with_parent(command: &mut Command) {
    #[cfg(target_os = "linux")]
    // SAFETY: `prctl` is async-signal-safe, and the closure touches no memory.
    unsafe {
        command.pre_exec(|| {
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
            Ok(())
        });
    }
    #[cfg(not(target_os = "linux"))]
    let _ = command;
}

/// From now on SIGINT, SIGTERM and SIGHUP end the running subprocess instead of this process.
pub fn catch_signals() {
    extern "C" fn remember(signal: libc::c_int) {
        SIGNAL.store(signal, Ordering::Relaxed);
    }
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP] {
        // SAFETY: the handler only stores to an atomic.
        let previous = unsafe { libc::signal(signal, remember as *const () as libc::sighandler_t) };
        if signal == libc::SIGHUP && previous == libc::SIG_IGN {
            // SAFETY: restores what `nohup` asked for.
            unsafe { libc::signal(signal, previous) };
        }
    }
}

pub fn caught_signal() -> Option<i32> {
    Some(SIGNAL.load(Ordering::Relaxed)).filter(|&signal| signal != 0)
}
