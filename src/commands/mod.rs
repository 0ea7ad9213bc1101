//! The `jprecheck` command: reads its arguments, runs a subcommand and sets the exit status.
//!
//! A subcommand prints nothing to standard output itself. It returns an `Output` or a `Failure`, and
//! a caller that asked for JSON gets exactly one line either way.

mod build;
mod check;
mod config;
mod contracts;
mod entries;
mod model;
pub mod options;
mod replay;
mod score;
mod supervisor;
mod throws;

use std::ffi::OsString;
use std::io::{ErrorKind, Write};
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches};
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
    let command = match parse(&words) {
        Ok(command) => command,
        Err(status) => return status,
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

/// The command with the options of its `jprecheck.toml`, or the exit status once the fault is printed.
fn parse(words: &[OsString]) -> Result<Command, ExitCode> {
    let format = asked_format(words);
    let parse = |words: &[OsString]| {
        let given = Arguments::command().try_get_matches_from(words);
        let parsed = given.and_then(|it| Ok((Arguments::from_arg_matches(&it)?.command, it)));
        parsed.map_err(|error| bad_usage(&error, format))
    };
    let (mut command, given) = parse(words)?;
    let Some((name, given)) = command.config().and(given.subcommand()) else { return Ok(command) };
    let applied = config::read(name, given).map_err(|failure| refuse(format, &failure))?;
    if !applied.words.is_empty() {
        (command, _) = parse(&[&words[..2], &applied.words, &words[2..]].concat())?;
    }
    if let Some(config) = command.config() {
        config.applied = applied;
    }
    Ok(command)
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
    print(format, &format.render_bad_input(&first_paragraph(error)).unwrap_or_default(), BAD_INPUT)
}

/// What is wrong, on one line and without the usage.
fn first_paragraph(error: &clap::Error) -> String {
    let message = error.to_string();
    let paragraph = message.split("\n\n").next().unwrap_or_default();
    paragraph.trim_start_matches("error: ").split_whitespace().join(" ")
}
