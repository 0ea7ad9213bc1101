//! The `jprecheck` command: reads its arguments, runs a subcommand and sets the exit status.

mod check;
mod contracts;
pub mod options;
mod replay;
mod score;
mod supervisor;

use std::ffi::OsString;
use std::io::{ErrorKind, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use options::{Arguments, Command};

use crate::ground::inputs::Failure;
use crate::reports::{Format, TOOL, printable};

const BAD_INPUT: u8 = 2;

/// What a command prints, and whether it found an error in what it judged.
pub struct Outcome {
    pub output: String,
    pub has_error: bool,
}

impl Outcome {
    fn success(output: String) -> Self {
        Self { output, has_error: false }
    }
}

/// Runs `jprecheck` on the arguments of the process.
pub fn main() -> ExitCode {
    let command = match Arguments::try_parse() {
        Ok(arguments) => arguments.command,
        Err(error) => return bad_usage(&error),
    };
    let (format, result) = match command {
        Command::Check(arguments) => (arguments.options.format, check::run(arguments)),
        Command::Contracts(arguments) => (arguments.options.format, contracts::run(arguments)),
        Command::Score(arguments) => (arguments.options.format, score::run(&arguments)),
        Command::Replay(arguments) => (Format::Text, replay::run(arguments)),
        Command::Model { method, model } => {
            let description = crate::program::library::describe(&method, &model);
            (
                Format::Text,
                description.map(Outcome::success).map_err(|it| Failure::BadInput(it.to_string())),
            )
        }
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), TOOL, &mut script);
            (Format::Text, Ok(Outcome::success(String::from_utf8_lossy(&script).into())))
        }
    };
    match result {
        Ok(Outcome { output, has_error }) => print(format, &output, has_error.into()),
        Err(failure) => {
            let cause = failure.to_string();
            complain(&cause);
            print(format, &format.render_bad_input(&cause).unwrap_or_default(), BAD_INPUT)
        }
    }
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
fn bad_usage(error: &clap::Error) -> ExitCode {
    let _ = error.print();
    if !error.use_stderr() {
        return ExitCode::SUCCESS;
    }
    let words: Vec<OsString> = std::env::args_os().collect();
    let wants_json = words.contains(&"--format=json".into())
        || words.windows(2).any(|pair| pair[0] == "--format" && pair[1] == "json");
    let format = if wants_json { Format::Json } else { Format::Text };
    let message = error.to_string();
    let first_paragraph = message.split("\n\n").next().unwrap_or_default();
    let cause =
        first_paragraph.trim_start_matches("error: ").split_whitespace().collect::<Vec<_>>();
    print(format, &format.render_bad_input(&cause.join(" ")).unwrap_or_default(), BAD_INPUT)
}
