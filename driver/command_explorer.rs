//! Runs `--explorer-command`, and reads its verdict from output of any length.

use std::ffi::OsStr;
use std::process::Command;
use std::{env, fs, io};

use jprecheck::jvm::process::{self, Exit, Stream, Tail};

use crate::exploration::{Exploration, Round};
use crate::options::Options;
use crate::question::Question;
use crate::stats::{ErrorKind, ExecutionError, Verdict};
use crate::witness::Format;

const MAX_COMPLAINT_BYTES: usize = 1 << 10;
const LINE_END_BYTES: usize = 256;

pub fn explore(
    command: &OsStr,
    options: &Options,
    question: &Question,
    round: Round,
) -> Exploration {
    try_explore(command, options, question, round).unwrap_or_else(|cause| {
        let message = format!("cannot start the explorer command: {cause}");
        Exploration::failed(ExecutionError::new(ErrorKind::ExplorerFailed, message))
    })
}

fn try_explore(
    command: &OsStr,
    options: &Options,
    question: &Question,
    round: Round,
) -> io::Result<Exploration> {
    let scratch = tempfile::Builder::new().prefix("jprecheck-explorer-").tempdir()?;
    let format = options.witness.as_deref().map(Format::of).unwrap_or_default();
    let witness = scratch.path().join(format.file_name());
    let mut shell = Command::new("sh");
    shell.arg("-c").arg(command);
    shell.env("JPRECHECK_ROUND", if round == Round::Zero { "0" } else { "all" });
    shell.env(
        "JPRECHECK_CLASSPATH",
        env::join_paths(&question.class_path).map_err(io::Error::other)?,
    );
    shell.env("JPRECHECK_PROPERTY", &question.property_file).env("JPRECHECK_WITNESS", &witness);

    let mut scanner = Scanner { line: Tail::new(LINE_END_BYTES), verdict: None };
    let mut stderr = Tail::new(MAX_COMPLAINT_BYTES);
    let exit =
        process::watch(&mut shell, options.explorer_timeout(), |stream, chunk| match stream {
            Stream::Stdout => scanner.read(chunk),
            Stream::Stderr => stderr.push(chunk),
        })?;
    scanner.end_line();
    let error = match exit {
        Exit::TimedOut => {
            Some(ExecutionError::new(ErrorKind::ExplorerTimeout, "the explorer timed out"))
        }
        Exit::Status(status) if !status.success() => {
            let message = format!("the explorer failed ({status}) {}", stderr.text().trim());
            Some(ExecutionError::new(ErrorKind::ExplorerFailed, message.trim_end()))
        }
        _ => None,
    };
    let answer = scanner.verdict.map_or("no verdict", Verdict::line_ending);
    Ok(Exploration {
        verdict: scanner.verdict.unwrap_or_default(),
        summary: format!("the command printed {answer}"),
        own_witness: fs::read(witness).ok(),
        error,
        ..Exploration::default()
    })
}

/// Remembers the last line that ends in a verdict.
struct Scanner {
    line: Tail,
    verdict: Option<Verdict>,
}

impl Scanner {
    fn read(&mut self, chunk: &[u8]) {
        for piece in chunk.split_inclusive(|&byte| byte == b'\n') {
            self.line.push(piece);
            if piece.ends_with(b"\n") {
                self.end_line();
            }
        }
    }

    fn end_line(&mut self) {
        let line = std::mem::replace(&mut self.line, Tail::new(LINE_END_BYTES)).text();
        let stated =
            Verdict::ALL.into_iter().find(|it| line.trim_end().ends_with(it.line_ending()));
        self.verdict = stated.or(self.verdict);
    }
}
