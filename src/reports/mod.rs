//! Writes findings for people and for programs. No report decides a verdict.
//!
//! `findings` puts the verdicts in the user's terms, and each format is text made of those alone. A
//! format escapes all that comes from the user's files.

pub mod findings;
pub mod html;
mod json;
mod sarif;
pub mod source;
mod temporal;
mod text;
pub mod throws;
pub mod triage;

use std::borrow::Cow;

use itertools::Itertools;

use crate::ground::surroundings::Surroundings;
use crate::ground::verdicts::CheckKind;
use crate::reports::findings::{
    Finding, Findings, Location, MethodResult, Status, Violation, input_json, string_json,
};

pub const TOOL: &str = env!("CARGO_PKG_NAME");
pub const VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// Like a compiler's messages
    #[default]
    Text,
    /// One line
    Json,
    /// SARIF 2.1.0, for code-scanning services
    Sarif,
    /// One self-contained page
    Html,
}

impl Format {
    pub fn render(self, findings: &Findings) -> String {
        match self {
            Self::Text => text::render(findings),
            Self::Json => json::render(findings),
            Self::Sarif => sarif::render(findings),
            Self::Html => html::render(findings),
        }
    }

    /// What a program that reads this format gets on bad input.
    pub fn render_bad_input(self, cause: &str) -> Option<String> {
        match self {
            Self::Json => Some(json::render_bad_input(cause)),
            Self::Sarif => Some(sarif::render_bad_input(cause)),
            Self::Text | Self::Html => None,
        }
    }
}

/// Names and strings come from the user's files, and must not steer a terminal or reorder a line.
pub fn printable(text: &str) -> Cow<'_, str> {
    let is_active =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if !text.contains(is_active) {
        return text.into();
    }
    let escape =
        |c: char| if is_active(c) { c.escape_default().to_string() } else { c.to_string() };
    text.chars().map(escape).collect::<String>().into()
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The name of a kind of check, and what it demands.
fn rule(kind: CheckKind) -> (&'static str, &'static str) {
    match kind {
        CheckKind::Assert => ("assert", "No AssertionError is created"),
        CheckKind::Null => ("null", "A dereferenced value is not null"),
        CheckKind::ArrayIndex => ("array_index", "An array index is within bounds"),
        CheckKind::ArraySize => ("array_size", "An array size is not negative"),
        CheckKind::ArrayStore => ("array_store", "A stored object fits the array's type"),
        CheckKind::Divisor => ("divisor", "An integer divisor is not zero"),
        CheckKind::Cast => ("cast", "A cast succeeds"),
        CheckKind::Monitor => ("monitor", "A thread releases only monitors that it holds"),
        CheckKind::Throw => ("throw", "A thrown RuntimeException is caught"),
        CheckKind::Library => ("library", "A library call lets no RuntimeException escape"),
        CheckKind::OpenWorld => ("open_world", "All reachable code is known or modelled"),
        CheckKind::Temporal => ("temporal", "Every run satisfies the temporal formulas"),
        CheckKind::Contract => ("contract", "A contract is well placed, consistent and protected"),
        CheckKind::Limit => ("limit", "The analysis ends within its limits"),
    }
}

fn entries(findings: &Findings) -> Option<String> {
    const SHOWN_ENTRIES: usize = 5;
    let shown = if findings.policy.all_checks { usize::MAX } else { SHOWN_ENTRIES };
    let mut text = findings.entries.iter().take(shown).join(", ");
    if findings.entries.len() > shown {
        text += &format!(" and {} more", findings.entries.len() - shown);
    }
    Some(text).filter(|it| !it.is_empty())
}

fn totals(findings: &Findings) -> String {
    let mut line =
        format!("{} of {} proven", findings.passed(), counted(findings.checks.len(), "check"));
    let waiting = findings.checks.iter().filter(|check| check.is_unfinished).count();
    if waiting > 0 {
        line += &format!(", and the analysis did not finish {waiting} of the others");
    }
    line
}

/// The verdict on a method, and the class of a page that shows it.
fn method_verdict(result: &MethodResult) -> (&'static str, Status) {
    if result.verified { ("verified", Status::Proven) } else { ("not verified", Status::Unknown) }
}

fn args_json(violation: &Violation) -> String {
    format!("[{}]", violation.args.iter().map(|arg| string_json(arg)).join(", "))
}

fn inputs_json(violation: &Violation) -> String {
    format!("[{}]", violation.inputs.iter().map(|(_, input)| input_json(input)).join(", "))
}

/// A violation or a candidate in sentences, the same in every report for people.
fn describe_run(violation: &Violation) -> Vec<String> {
    const SHOWN_INPUTS: usize = 8;
    let mut lines = Vec::new();
    let invocation = violation.invocation.as_ref();
    let is_command = invocation.is_some_and(|it| it.is_command);
    let verb = if is_command { "run" } else { "call" };
    // The bare command says nothing where the run needs what `nondet` calls return.
    let mut surroundings = violation.surroundings.clone();
    surroundings.choices.retain(|it| it.turn().is_none());
    let is_bare = is_command && violation.args.is_empty() && surroundings.is_empty();
    let telling = invocation
        .filter(|_| !is_bare || violation.inputs.is_empty() || !violation.assertions_enabled);
    lines.extend(telling.map(|it| format!("{verb} it as: {}", it.text)));
    let inputs = &violation.inputs[invocation.map_or(0, |it| it.inputs)..];
    let drawn = inputs.iter().take(SHOWN_INPUTS);
    lines.extend(
        drawn.map(|(place, input)| format!("the input at {place} is {}", input_json(input))),
    );
    let quote = |text: &String| serde_json::Value::from(&**text).to_string();
    let Surroundings { stdin, environment, properties, choices, files, received } = &surroundings;
    lines.extend(stdin.iter().map(|text| format!("standard input is {}", quote(text))));
    for (kind, settings) in [("variable", environment), ("property", properties)] {
        let value = |value: &Option<String>| value.as_ref().map_or("not set".into(), quote);
        let unsaid =
            settings.iter().filter(|(_, it)| !is_command || kind == "property" && it.is_none());
        lines.extend(unsaid.map(|(name, it)| format!("the {kind} {name} is {}", value(it))));
    }
    lines.extend(
        files.iter().map(|(name, it)| format!("the file {} holds {}", quote(name), quote(it))),
    );
    lines.extend(received.iter().map(|text| format!("the program receives {}", quote(text))));
    lines.extend(
        choices.iter().take(SHOWN_INPUTS).map(|it| format!("{} gives {}", it.source, it.value)),
    );
    let left_out =
        inputs.len().saturating_sub(SHOWN_INPUTS) + choices.len().saturating_sub(SHOWN_INPUTS);
    if left_out > 0 {
        lines.push(format!("and {} (--format json has all)", counted(left_out, "more input")));
    }
    if lines.is_empty() && violation.values.is_none() {
        lines.push("it fails with no arguments and no input".into());
    }
    let steps = violation.story.iter().zip(1..);
    lines.extend(steps.map(|(step, number)| match violation.story.len() {
        1 => step.sentence(),
        _ => format!("step {number}: {}", step.sentence()),
    }));
    if let Some(unknown) = &violation.unknown {
        lines
            .insert(0, format!("candidate: a failing run passes through unknown code ({unknown})"));
    }
    if !violation.assertions_enabled && !is_command {
        lines.push("the run is without -ea".into());
    }
    if violation.leaves_initializer {
        lines.push("it leaves a static initializer, so the JVM wraps it in an Error".into());
    }
    if let Some(replay) = &violation.replay {
        lines.push(replay.outcome.clone());
        lines.extend(replay.command.iter().map(|command| format!("rerun it with: {command}")));
    }
    lines
}

fn describe_contradiction(sites: &[Location]) -> String {
    format!("no run meets the assumptions at {} together", sites.iter().join(" and "))
}

/// What sets a crash apart from a doubt. A contract's failure may rest on another's contract.
fn heading(findings: &Findings, check: &Finding) -> &'static str {
    match check.status() {
        _ if !findings.methods.is_empty() || check.kind == CheckKind::Limit => "",
        Status::Violated => "crash: ",
        Status::Unknown if check.candidate.is_some() => "possible crash: ",
        Status::Unknown => "not proven: ",
        Status::Dead | Status::Proven => "",
    }
}

/// How often each key occurs, the commonest first.
fn commonest<'a>(keys: impl Iterator<Item = &'a str>, limit: usize) -> String {
    let ranked = keys.counts().into_iter().sorted_by_key(|&(key, n)| (usize::MAX - n, key));
    ranked.take(limit).map(|(key, count)| format!("{key} {count}")).join(", ")
}

/// One sentence for all the doubts in one dependency, and what to do about them.
fn describe_dependency(doubts: &[&Finding]) -> Option<String> {
    const SHOWN_KINDS: usize = 3;
    let dependency = doubts.first()?.dependency()?;
    let kinds = commonest(doubts.iter().map(|check| rule(check.kind).0), SHOWN_KINDS);
    Some(format!(
        "{} not proven in {} ({kinds}); {} vouches for it, and --all-checks lists them",
        counted(doubts.len(), "check"),
        dependency.name(),
        findings::trust(&dependency.jar)
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_are_spelled_out() {
        assert_eq!(printable("é\x1b[2J\n\u{202e}"), "é\\u{1b}[2J\\n\\u{202e}");
    }
}
