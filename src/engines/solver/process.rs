//! The solver as a child process, which is killed when it is dropped.

use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::thread::{JoinHandle, spawn};
use std::time::Instant;

use super::protocol::{Message, Request};

/// Names a solver binary elsewhere than beside the analyzer.
const OVERRIDE: &str = "JPRECHECK_SOLVER";

pub fn binary() -> io::Result<PathBuf> {
    match std::env::var_os(OVERRIDE) {
        Some(path) => Ok(path.into()),
        None => Ok(std::env::current_exe()?.with_file_name("jprecheck-solver")),
    }
}

pub struct Process {
    child: Child,
    lines: Receiver<String>,
    /// Keeps the child's input open. The child ends when that closes, so it never outlives us.
    _writer: JoinHandle<Option<ChildStdin>>,
}

impl Process {
    pub fn start(binary: &Path, request: &Request) -> io::Result<Self> {
        let request = serde_json::to_string(request)?;
        let mut command = Command::new(binary);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (input, output) = (child.stdin.take(), child.stdout.take());
        let _writer = spawn(move || {
            let mut input = input?;
            writeln!(input, "{request}").ok().map(|()| input)
        });
        let (sender, lines) = channel();
        spawn(move || {
            let lines = output.into_iter().flat_map(|output| BufReader::new(output).lines());
            lines.map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Ok(Self { child, lines, _writer })
    }

    /// `None` at the deadline, or once the solver has done all it can.
    pub fn next(&mut self, deadline: Instant) -> Option<Message> {
        let left = || deadline.checked_duration_since(Instant::now());
        match self.lines.recv_timeout(left()?) {
            Ok(line) => Some(serde_json::from_str(&line).unwrap_or_else(|error| {
                Message::Error(format!("its answer cannot be read: {error}"))
            })),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => loop {
                match self.child.try_wait().ok()? {
                    Some(status) if status.success() => return None,
                    Some(status) => return Some(Message::Error(status.to_string())),
                    None => std::thread::sleep(left()?.min(std::time::Duration::from_millis(1))),
                }
            },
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
