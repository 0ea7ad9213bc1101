//! `jprecheck-driver`: a static pre-check, cross-checked or followed by runs of the program.
//!
//! The analysis always runs in a subprocess, so that whatever goes wrong with it proves nothing.

mod builtin_explorer;
mod command_explorer;
mod descendants;
mod exploration;
mod options;
mod precheck;
mod question;
mod stats;
mod witness;

use std::fs;
use std::io::{self, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;
use jprecheck::signals;

use crate::exploration::{Exploration, Round};
use crate::options::Options;
use crate::precheck::Precheck;
use crate::question::Question;
use crate::stats::{ErrorKind, ExecutionError, Stats, Verdict};

const BAD_INPUT: u8 = 2;
/// A shell reports a death by signal as this plus the signal's number.
const SIGNAL_BASE: u8 = 128;

fn main() -> ExitCode {
    let options = Options::parse();
    // The driver answers a signal itself, with its stats file and an exit status.
    std::mem::forget(signals::Delay::begin());
    descendants::adopt_orphans();
    let property = options.property.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let mut stats = Stats { property, ..Stats::default() };
    if let Err(failure) = options.refuse_to_overwrite_inputs() {
        log(&format!("error: {failure}"));
        return BAD_INPUT.into();
    }
    let answered = Question::read(&options).map(|question| decide(&options, &question, &mut stats));
    descendants::end_all();
    let status = match (signals::caught(), answered) {
        (Some(signal), _) => {
            stats.verdict = Verdict::Unknown;
            stats.add_error(ErrorKind::Interrupted, format!("stopped by signal {signal}"));
            SIGNAL_BASE + signal as u8
        }
        (None, Err(failure)) => {
            stats.add_error(ErrorKind::BadInput, failure);
            BAD_INPUT
        }
        (None, Ok(())) => 0,
    };
    publish(&options, &stats, status == 0);
    status.into()
}

/// The verdict table.
fn decide(options: &Options, question: &Question, stats: &mut Stats) {
    stats.property_precheck = Precheck::run(options, question);
    let precheck = &stats.property_precheck;
    log(&format!("pre-check: {precheck}"));
    if signals::caught().is_some() {
        return;
    }
    let round = if precheck.proven { Round::Zero } else { Round::All };
    let mut exploration = match &options.explorer_command {
        Some(command) => command_explorer::explore(command, options, question, round),
        None => builtin_explorer::explore(options, question, round, &precheck.suggestions),
    };
    if signals::caught().is_some() {
        return;
    }
    let name = if round == Round::Zero { "round 0" } else { "exploration" };
    log(&format!("{name}: {}", exploration.summary));
    stats.execution_errors.extend(exploration.error.take());
    stats.verdict = match (round, exploration.verdict) {
        (Round::Zero, Verdict::Violation) => {
            let message = format!("round 0 violates the proven property: {}", exploration.summary);
            stats.add_error(ErrorKind::PrecheckContradiction, message);
            Verdict::Unknown
        }
        (Round::Zero, _) => Verdict::Safe,
        (Round::All, verdict) => verdict,
    };
    if let (Verdict::Violation, Some(file)) = (stats.verdict, &options.witness)
        && let Err(cause) = write_witness(file, question, exploration)
    {
        stats.add_error(
            ErrorKind::WitnessFailed,
            format!("cannot write {}: {cause}", file.display()),
        );
    }
}

fn write_witness(file: &Path, question: &Question, exploration: Exploration) -> io::Result<()> {
    write_atomically(file, &witness::Format::of(file).render(question, exploration)?)
}

fn publish(options: &Options, stats: &Stats, has_verdict: bool) {
    for ExecutionError { kind, message } in &stats.execution_errors {
        let level = if matches!(kind, ErrorKind::ExplorerTimeout) { "note" } else { "error" };
        log(&format!("{level}: {message}"));
    }
    let json = serde_json::to_string_pretty(stats).map_err(io::Error::other);
    if let Err(cause) =
        json.and_then(|json| write_atomically(&options.stats, (json + "\n").as_bytes()))
    {
        log(&format!("error: cannot write {}: {cause}", options.stats.display()));
    }
    if has_verdict {
        let line =
            format!("[VERDICT {}] {}", printable(&stats.property), stats.verdict.line_ending());
        // Whoever closed the pipe does not want the verdict.
        let _ = writeln!(io::stdout(), "{line}");
    }
}

/// A reader sees the old file or the new one, never a part.
fn write_atomically(file: &Path, content: &[u8]) -> io::Result<()> {
    if file.metadata().is_ok_and(|metadata| !metadata.is_file()) {
        // A rename would replace a device or a pipe.
        return fs::write(file, content);
    }
    let target = file.canonicalize().or_else(|_| std::path::absolute(file))?;
    let mut builder = tempfile::Builder::new();
    builder.permissions(fs::Permissions::from_mode(0o666));
    let mut fresh = builder.tempfile_in(target.parent().unwrap_or(&target))?;
    fresh.write_all(content)?;
    fresh.persist(&target)?;
    Ok(())
}

fn log(message: &str) {
    let _ = writeln!(
        io::stderr(),
        "{}",
        message.lines().map(printable).collect::<Vec<_>>().join("\n  ")
    );
}

/// Messages quote programs and subprocesses, which must not control the terminal.
fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}
