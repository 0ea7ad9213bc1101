//! Subprocesses that can neither hang their parent, nor fill its memory, nor outlive it.

use std::fs::File;
use std::io::{self, Read};
use std::os::fd::OwnedFd;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};

use crate::ground::signals;

/// How much of the end of each stream `run` keeps.
const KEPT_BYTES: usize = 1 << 20;
const CHUNK_BYTES: usize = 1 << 16;
const POLL_MILLIS: i64 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Status(ExitStatus),
    TimedOut,
    /// This process got a signal that is being put off: see `signals`.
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
    let mut group = Group { leader: command.spawn()?, is_reaped: false };
    let Child { stdout, stderr, .. } = &mut group.leader;
    let mut pipes = [stdout.take().map(OwnedFd::from), stderr.take().map(OwnedFd::from)]
        .map(|pipe| pipe.map(File::from));
    let exit = loop {
        if signals::caught().is_some() {
            break Exit::Interrupted;
        } else if group.has_ended()? {
            break Exit::Status(group.end()?);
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

/// A process group. Its id is its leader's, which another process may get once the leader is reaped.
struct Group {
    leader: Child,
    is_reaped: bool,
}

impl Group {
    /// Leaves the leader unreaped.
    fn has_ended(&self) -> io::Result<bool> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(waitid(WaitId::Pid(Pid::from_child(&self.leader)), options)?.is_some())
    }

    fn end(&mut self) -> io::Result<ExitStatus> {
        if !std::mem::replace(&mut self.is_reaped, true) {
            // The leader may have moved to another group. The calls fail only if nothing is left.
            let _ = kill_process_group(Pid::from_child(&self.leader), Signal::KILL);
            let _ = self.leader.kill();
        }
        self.leader.wait()
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        let _ = self.end();
    }
}

/// Reads one chunk from each pipe that has one, and tells whether any had.
fn read_ready(
    pipes: &mut [Option<File>; 2],
    wait_millis: i64,
    on_output: &mut impl FnMut(Stream, &[u8]),
) -> bool {
    let open = [Stream::Stdout, Stream::Stderr].into_iter().zip(&*pipes);
    let (streams, mut polled): (Vec<_>, Vec<_>) = open
        .filter_map(|(stream, pipe)| Some((stream, PollFd::new(pipe.as_ref()?, PollFlags::IN))))
        .unzip();
    // A signal interrupts the wait, and then no pipe is ready.
    let _ =
        poll(&mut polled, Some(&Timespec { tv_sec: 0, tv_nsec: (wait_millis * 1_000_000) as _ }));
    let ready = streams.into_iter().zip(polled).filter(|(_, pipe)| !pipe.revents().is_empty());
    let mut chunk = [0; CHUNK_BYTES];
    let mut any = false;
    for stream in ready.map(|(stream, _)| stream).collect::<Vec<_>>() {
        match pipes[stream as usize].as_mut().map(|pipe| pipe.read(&mut chunk)) {
            Some(Ok(length @ 1..)) => {
                on_output(stream, &chunk[..length]);
                any = true;
            }
            _ => pipes[stream as usize] = None,
        }
    }
    any
}

/// A child in its own group misses the terminal's Ctrl-C, so Linux ends it with its parent.
fn die_with_parent(command: &mut Command) {
    #[cfg(target_os = "linux")]
    // SAFETY: the closure makes one system call, and touches no memory.
    unsafe {
        command
            .pre_exec(|| Ok(rustix::process::set_parent_process_death_signal(Some(Signal::KILL))?));
    }
    #[cfg(not(target_os = "linux"))]
    let _ = command;
}
