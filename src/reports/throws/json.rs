//! The one-line JSON report of `throws`.

use serde::Serialize;

use super::{Category, Entry, Report, Totals};
use crate::ground::verdicts::{Answer, CheckKind};
use crate::questions::throws::Replayed;
use crate::reports::findings::{ACCESS_RULES, Location, Severity};
use crate::reports::{TOOL, VERSION};

#[derive(Serialize)]
struct Whole<'a> {
    tool: &'a str,
    version: &'a str,
    methods: Vec<Method<'a>>,
    checks: Vec<Check<'a>>,
    summary: Summary,
    assumptions: &'a [String],
    notes: &'a [String],
}

#[derive(Serialize)]
struct Summary {
    checks: usize,
    passed: usize,
    errors: usize,
    #[serde(flatten)]
    totals: Totals,
}

#[derive(Serialize)]
struct Method<'a> {
    class: &'a str,
    method: &'a str,
    descriptor: &'a str,
    parameters: &'a [String],
    exception_free: bool,
    requires: Option<&'a [String]>,
    throws: Vec<Throw<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    omitted_places: Option<usize>,
}

#[derive(Serialize)]
struct Throw<'a> {
    thrown: &'a str,
    deliberate: bool,
    class: &'a str,
    method: &'a str,
    file: &'a str,
    line: Option<u32>,
    kind: CheckKind,
    category: Category,
    severity: &'a str,
    call: Option<&'a str>,
    /// Only where it is all that tells why anything may be thrown.
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    candidate: Option<Candidate<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    replay: Option<&'a Replayed>,
}

#[derive(Serialize)]
struct Candidate<'a> {
    call: &'a str,
    doubt: Option<&'a str>,
}

#[derive(Serialize)]
struct Check<'a> {
    kind: CheckKind,
    class: &'a str,
    method: &'a str,
    descriptor: &'a str,
    offset: u32,
    file: &'a str,
    line: Option<u32>,
    can_pass: Answer,
    can_fail: Answer,
    severity: &'a str,
    message: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    thrown: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    category: Option<Category>,
    #[serde(skip_serializing_if = "Option::is_none")]
    call: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    assuming: Option<[&'a str; 1]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a str>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    baseline: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    suppressed: Option<&'a str>,
}

pub fn render(report: &Report) -> String {
    let findings = &report.findings;
    let positions = || 0..findings.checks.len();
    let count = |severity| positions().filter(|&it| report.severity(it) == severity).count();
    let is_listed =
        |&it: &usize| findings.policy.all_checks || report.severity(it) != Severity::Pass;
    let methods = report.methods.iter().map(|method| Method {
        class: &method.name().class,
        method: &method.name().name,
        descriptor: &method.name().descriptor,
        parameters: &method.parameters,
        exception_free: method.throws.is_empty(),
        requires: method.requires.as_deref(),
        throws: report.distinct(method).map(|entry| throw(report, entry)).collect(),
        omitted_places: Some(method.omitted).filter(|&count| count > 0),
    });
    let whole = Whole {
        tool: TOOL,
        version: VERSION,
        methods: methods.collect(),
        checks: positions().filter(is_listed).map(|position| check(report, position)).collect(),
        summary: Summary {
            checks: findings.checks.len(),
            passed: count(Severity::Pass),
            errors: count(Severity::Error),
            totals: report.totals(),
        },
        assumptions: &findings.assumptions,
        notes: &findings.notes,
    };
    serde_json::to_string(&whole).expect("the keys of every map are strings") + "\n"
}

fn throw<'a>(report: &'a Report, entry: &'a Entry) -> Throw<'a> {
    let origin = report.origin(entry);
    let Location { method, line, .. } = &origin.location;
    let is_vague = matches!(origin.kind, CheckKind::OpenWorld | CheckKind::Limit)
        || origin.thrown == "java.lang.RuntimeException" && !origin.is_deliberate;
    let candidate = entry.candidate.as_deref();
    Throw {
        thrown: &origin.thrown,
        deliberate: origin.is_deliberate,
        class: &method.class,
        method: &method.name,
        file: origin.location.file(),
        line: *line,
        kind: origin.kind,
        category: entry.category,
        severity: entry.category.severity().name(),
        call: entry.call.as_ref().map(|call| &*call.java),
        message: is_vague.then_some(&*origin.message),
        candidate: candidate.map(|it| Candidate { call: &it.java, doubt: it.doubt.as_deref() }),
        replay: entry.call.as_deref().or(candidate).and_then(|call| call.replay.as_ref()),
    }
}

fn check(report: &Report, position: usize) -> Check<'_> {
    let (check, worst) = (&report.findings.checks[position], report.worst(position));
    let Location { method, line, provenance } = &check.location;
    Check {
        kind: check.kind,
        class: &method.class,
        method: &method.name,
        descriptor: &method.descriptor,
        offset: provenance.offset,
        file: check.location.file(),
        line: *line,
        can_pass: check.can_pass,
        can_fail: check.can_fail,
        severity: report.severity(position).name(),
        message: &check.message,
        thrown: check.thrown.as_deref(),
        category: worst.map(|entry| entry.category),
        call: worst.and_then(|entry| Some(&*entry.call.as_ref()?.java)),
        assuming: check.assumes_access_rules.then_some([ACCESS_RULES]),
        id: check.setting.as_ref().map(|it| &*it.identity.digest),
        baseline: check.standing.is_known == Some(true),
        suppressed: check.standing.suppressed.as_deref(),
    }
}
