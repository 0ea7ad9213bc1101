//! The solver as a child process, which is killed when it is dropped.

use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread::spawn;
use std::time::{Duration, Instant};

use serde::Serialize;
use serde::de::DeserializeOwned;

/// Names a solver binary elsewhere than beside the analyzer.
const OVERRIDE: &str = "JPRECHECK_SOLVER";

/// How often its processor time is read.
const TICK: Duration = Duration::from_millis(20);

/// Why no message has come.
pub enum Silence {
    /// The solver has done all it can.
    Finished,
    Deadline,
    ProcessorTime,
}

pub fn binary() -> io::Result<PathBuf> {
    match std::env::var_os(OVERRIDE) {
        Some(path) => Ok(path.into()),
        None => Ok(std::env::current_exe()?.with_file_name("jprecheck-solver")),
    }
}

pub struct Process {
    child: Child,
    started: Instant,
    lines: Receiver<String>,
    /// Keeps the child's input open. The child ends when that closes, so it never outlives us.
    requests: Sender<String>,
}

impl Process {
    pub fn start(binary: &Path, arguments: &[&str]) -> io::Result<Self> {
        let mut command = Command::new(binary);
        let mut child =
            command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (input, output) = (child.stdin.take(), child.stdout.take());
        let (requests, unsent) = channel::<String>();
        spawn(move || {
            let mut input = input?;
            unsent.iter().try_for_each(|line| input.write_all(line.as_bytes())).ok()
        });
        let (sender, lines) = channel();
        spawn(move || {
            let lines = output.into_iter().flat_map(|output| BufReader::new(output).lines());
            lines.map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Ok(Self { child, started: Instant::now(), lines, requests })
    }

    /// Never waits. If the request does not arrive, `next` says why.
    pub fn send(&self, request: &impl Serialize) {
        let _ = self.requests.send(serde_json::to_string(request).unwrap_or_default() + "\n");
    }

    /// That of all its threads, or the wall time where the system does not tell.
    pub fn processor_time(&self) -> Duration {
        #[cfg(target_os = "linux")]
        {
            let mut clock = 0;
            // SAFETY: it only writes the clock's id.
            if unsafe { libc::clock_getcpuclockid(self.child.id() as libc::pid_t, &mut clock) } == 0
                && let Some(time) = super::patience::processor_time(clock)
            {
                return time;
            }
        }
        self.started.elapsed()
    }

    /// Waits until the deadline, and until the process has had that much processor time in all.
    /// `failure` makes the message for a crash or for garbage.
    pub fn next<M: DeserializeOwned>(
        &mut self,
        deadline: Instant,
        allowed: Duration,
        failure: fn(String) -> M,
    ) -> Result<M, Silence> {
        loop {
            let left = deadline.checked_duration_since(Instant::now()).ok_or(Silence::Deadline)?;
            match self.lines.recv_timeout(left.min(TICK)) {
                Ok(line) => {
                    return Ok(serde_json::from_str(&line).unwrap_or_else(|error| {
                        failure(format!("its answer cannot be read: {error}"))
                    }));
                }
                Err(RecvTimeoutError::Timeout) if self.processor_time() < allowed => {}
                Err(RecvTimeoutError::Timeout) => return Err(Silence::ProcessorTime),
                Err(RecvTimeoutError::Disconnected) => match self.child.try_wait() {
                    Ok(None) => std::thread::sleep(left.min(Duration::from_millis(1))),
                    Ok(Some(status)) if !status.success() => {
                        return Ok(failure(status.to_string()));
                    }
                    _ => return Err(Silence::Finished),
                },
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Both fail only if it has ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
