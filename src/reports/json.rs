//! The one-line JSON report. Its first six fields are those of SWAT's pre-check.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::value::RawValue;

use super::{TOOL, VERSION, args_json, inputs_json, temporal};
use crate::ground::surroundings::Surroundings;
use crate::ground::verdicts::{Answer, CheckKind, Property};
use crate::reports::findings::{ACCESS_RULES, Finding, Findings, Location, Replay, Violation};

#[derive(Default, Serialize)]
struct Report<'a> {
    tool: &'a str,
    version: &'a str,
    exception_free: bool,
    reason: String,
    assertion_free: bool,
    assertion_reason: String,
    entry: Option<&'a str>,
    entries: &'a [String],
    #[serde(flatten)]
    temporal: Option<temporal::Fields<'a>>,
    violations: BTreeMap<Property, Run<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    methods: Vec<Method<'a>>,
    checks: Vec<Check<'a>>,
    contradictions: Vec<Contradiction<'a>>,
    summary: Summary,
    assumptions: &'a [String],
    notes: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    explanation: Option<&'a [String]>,
}

#[derive(Serialize)]
struct Method<'a> {
    class: &'a str,
    method: &'a str,
    descriptor: &'a str,
    verified: bool,
    reason: &'a str,
}

#[derive(Default, Serialize)]
struct Summary {
    checks: usize,
    passed: usize,
}

#[derive(Serialize)]
struct Line<'a> {
    file: &'a str,
    line: Option<u32>,
}

#[derive(Serialize)]
struct Contradiction<'a> {
    sites: Vec<Line<'a>>,
}

#[derive(Serialize)]
struct Run<'a> {
    file: &'a str,
    line: Option<u32>,
    thrown: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    entry: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    invocation: Option<&'a str>,
    args: Option<Box<RawValue>>,
    inputs: Option<Box<RawValue>>,
    /// The call that drew each input.
    input_sites: Vec<Frame<'a>>,
    #[serde(flatten)]
    surroundings: &'a Surroundings,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    story: Vec<Step<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unknown: Option<&'a str>,
    assertions_enabled: bool,
    leaves_initializer: bool,
    stack: Vec<Frame<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    replay: Option<&'a Replay>,
}

#[derive(Serialize)]
struct Step<'a> {
    thread: &'a str,
    text: &'a str,
    #[serde(flatten)]
    place: Frame<'a>,
}

#[derive(Serialize)]
struct Frame<'a> {
    class: &'a str,
    method: &'a str,
    descriptor: &'a str,
    offset: u32,
    file: &'a str,
    line: Option<u32>,
}

#[derive(Serialize)]
struct Check<'a> {
    kind: CheckKind,
    #[serde(flatten)]
    place: Frame<'a>,
    can_pass: Answer,
    can_fail: Answer,
    severity: &'a str,
    message: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    thrown: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    assuming: Option<[&'a str; 1]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    values: Option<&'a [(String, String)]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    candidate: Option<Run<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    expression: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    help: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dependency: Option<&'a str>,
    /// The user's own call that leads into the dependency.
    #[serde(skip_serializing_if = "Option::is_none")]
    caller: Option<Frame<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a str>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    baseline: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    suppressed: Option<&'a str>,
}

fn frame(location: &Location) -> Frame<'_> {
    Frame {
        class: &location.method.class,
        method: &location.method.name,
        descriptor: &location.method.descriptor,
        offset: location.provenance.offset,
        file: location.file(),
        line: location.line,
    }
}

fn run<'a>((check, violation): (&'a Finding, &'a Violation)) -> Run<'a> {
    Run {
        file: check.location.file(),
        line: check.location.line,
        thrown: &violation.thrown,
        entry: violation.invocation.as_ref().map(|it| &*it.entry),
        invocation: violation.invocation.as_ref().map(|it| &*it.text),
        args: RawValue::from_string(args_json(violation)).ok(),
        inputs: RawValue::from_string(inputs_json(violation)).ok(),
        input_sites: violation.inputs.iter().map(|(place, _)| frame(place)).collect(),
        surroundings: &violation.surroundings,
        story: (violation.story.iter())
            .map(|it| Step { thread: &it.thread, text: &it.text, place: frame(&it.location) })
            .collect(),
        unknown: violation.unknown.as_deref(),
        assertions_enabled: violation.assertions_enabled,
        leaves_initializer: violation.leaves_initializer,
        stack: violation.stack.iter().map(frame).collect(),
        replay: violation.replay.as_ref(),
    }
}

fn contradiction(sites: &[Location]) -> Contradiction<'_> {
    Contradiction {
        sites: sites.iter().map(|at| Line { file: at.file(), line: at.line }).collect(),
    }
}

pub fn render(findings: &Findings) -> String {
    let cause_of = findings.cause_of_unknown();
    let checks = findings.listed().map(|check| Check {
        kind: check.kind,
        place: frame(&check.location),
        can_pass: check.can_pass,
        can_fail: check.can_fail,
        severity: findings.severity(check).name(),
        message: &check.message,
        thrown: check.thrown.as_deref(),
        cause: cause_of(check),
        assuming: check.assumes_access_rules.then_some([ACCESS_RULES]),
        values: check.violation.as_ref().and_then(|it| it.values.as_deref()),
        candidate: check.candidate.as_deref().map(|candidate| run((check, candidate))),
        expression: check.setting.as_ref().and_then(|it| Some(&*it.expression.as_ref()?.text)),
        help: findings.advice(check, cause_of(check)),
        dependency: check.dependency().map(|it| &*it.jar),
        caller: check.dependency().and_then(|it| Some(frame(&it.caller.as_ref()?.0))),
        id: check.setting.as_ref().map(|it| &*it.identity.digest),
        baseline: check.standing.is_known == Some(true),
        suppressed: check.standing.suppressed.as_deref(),
    });
    let methods = findings.methods.iter().map(|result| Method {
        class: &result.method.class,
        method: &result.method.name,
        descriptor: &result.method.descriptor,
        verified: result.verified,
        reason: &result.reason,
    });
    write(Report {
        entry: findings.entries.first().filter(|_| findings.entries.len() == 1).map(|it| &**it),
        entries: &findings.entries,
        methods: methods.collect(),
        exception_free: findings.proves(Property::ExceptionFree),
        reason: findings.reason(Property::ExceptionFree),
        assertion_free: findings.proves(Property::AssertionFree),
        assertion_reason: findings.reason(Property::AssertionFree),
        violations: (findings.properties.iter())
            .filter_map(|&property| Some((property, run(findings.violation(property)?))))
            .collect(),
        temporal: findings.temporal.as_ref().map(temporal::Fields::of),
        checks: checks.collect(),
        contradictions: findings.contradictions.iter().map(|sites| contradiction(sites)).collect(),
        summary: Summary { checks: findings.checks.len(), passed: findings.passed() },
        assumptions: &findings.assumptions,
        notes: &findings.notes,
        explanation: findings.explanation.as_ref().map(|(_, facts)| &facts[..]),
        ..Report::default()
    })
}

pub fn render_bad_input(cause: &str) -> String {
    write(Report { reason: cause.into(), assertion_reason: cause.into(), ..Report::default() })
}

fn write(report: Report) -> String {
    let report = Report { tool: TOOL, version: VERSION, ..report };
    serde_json::to_string(&report).expect("the keys of every map are strings") + "\n"
}
