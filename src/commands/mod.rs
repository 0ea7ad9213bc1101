//! The `jprecheck` command: reads its arguments, runs a subcommand and sets the exit status.
//!
//! A subcommand prints nothing to standard output itself. It returns an `Output` or a `Failure`, and
//! a caller that asked for JSON gets exactly one line either way.

mod check;
mod contracts;
mod model;
pub mod options;
mod replay;
mod score;
mod supervisor;
mod throws;

use std::ffi::OsString;
use std::io::{ErrorKind, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use itertools::Itertools;
use options::{Arguments, Command};

use crate::ground::inputs::{Failure, argfile};
use crate::reports::{Format, TOOL, printable};

const BAD_INPUT: u8 = 2;

/// What a command prints, and whether it found an error in what it judged.
pub struct Output {
    pub text: String,
    pub has_error: bool,
}

impl Output {
    fn success(text: String) -> Self {
        Self { text, has_error: false }
    }
}

/// Runs `jprecheck` on the arguments of the process.
pub fn main() -> ExitCode {
    let words = match argfile::expand(std::env::args_os()) {
        Ok(words) => words,
        Err(failure) => return refuse(asked_format(&std::env::args_os().collect_vec()), &failure),
    };
    let command = match Arguments::try_parse_from(&words) {
        Ok(arguments) => arguments.command,
        Err(error) => return bad_usage(&error, asked_format(&words)),
    };
    let (format, result) = match command {
        Command::Check(arguments) => (arguments.options.format, check::run(arguments)),
        Command::Contracts(arguments) => (arguments.options.format, contracts::run(arguments)),
        Command::Throws(arguments) => (arguments.options.format, throws::run(arguments)),
        Command::Score(arguments) => (arguments.options.format, score::run(&arguments)),
        Command::Replay(arguments) => (Format::Text, replay::run(arguments)),
        Command::Model(arguments) => (Format::Text, model::run(&arguments)),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), TOOL, &mut script);
            (Format::Text, Ok(Output::success(String::from_utf8_lossy(&script).into())))
        }
    };
    match result {
        Ok(Output { text, has_error }) => print(format, &text, has_error.into()),
        Err(failure) => refuse(format, &failure),
    }
}

fn refuse(format: Format, failure: &Failure) -> ExitCode {
    let cause = failure.to_string();
    complain(&cause);
    print(format, &format.render_bad_input(&cause).unwrap_or_default(), BAD_INPUT)
}

fn complain(cause: &str) {
    let lines: Vec<_> = cause.lines().map(printable).collect();
    let _ = writeln!(std::io::stderr(), "error: {}", lines.join("\n"));
}

fn print(format: Format, output: &str, status: u8) -> ExitCode {
    let written = match format {
        Format::Text => anstream::stdout().write_all(output.as_bytes()),
        _ => std::io::stdout().write_all(output.as_bytes()),
    };
    match written.and_then(|()| std::io::stdout().flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            complain(&format!("cannot write the result: {error}"));
            BAD_INPUT.into()
        }
        _ => status.into(),
    }
}

/// A caller that asked for JSON gets its line even where the rest of its arguments make no sense.
fn asked_format(words: &[OsString]) -> Format {
    let wants_json = words.contains(&"--format=json".into())
        || words.windows(2).any(|pair| pair[0] == "--format" && pair[1] == "json");
    if wants_json { Format::Json } else { Format::Text }
}

fn bad_usage(error: &clap::Error, format: Format) -> ExitCode {
    let _ = error.print();
    if !error.use_stderr() {
        return ExitCode::SUCCESS;
    }
    let message = error.to_string();
    let first_paragraph = message.split("\n\n").next().unwrap_or_default();
    let cause =
        first_paragraph.trim_start_matches("error: ").split_whitespace().collect::<Vec<_>>();
    print(format, &format.render_bad_input(&cause.join(" ")).unwrap_or_default(), BAD_INPUT)
}
