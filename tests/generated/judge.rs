//! Compares what the analyzer claims with what runs on a JVM showed.

use std::collections::BTreeSet;

use jprecheck::for_tests::Property;
use jprecheck::jvm::{Frame, Outcome, ReportedViolation, Run, Thrown};

use crate::bench::Bench;
use crate::report::{Mode, Report};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    WrongProof,
    /// An assertion that passed is said never to pass.
    WrongRefutation,
    FalseAlarm,
    Crash,
    /// Exit status 2.
    Refusal,
}

#[derive(Clone, Debug)]
pub struct Fault {
    pub kind: FaultKind,
    pub line: Option<u32>,
    pub message: String,
}

#[derive(Default)]
pub struct Evidence {
    pub failing_asserts: BTreeSet<u32>,
    pub passing_asserts: BTreeSet<u32>,
    /// Each exception that escaped: its line, and the kind of check that would make the JVM throw it.
    pub escapes: BTreeSet<(u32, &'static str)>,
}

impl Evidence {
    pub fn of(outcomes: &[Outcome]) -> Self {
        let errors = outcomes.iter().flat_map(|outcome| &outcome.assertion_errors);
        let escaped = outcomes.iter().flat_map(|it| it.refutations(Property::ExceptionFree));
        Self {
            failing_asserts: errors.filter_map(line_of).collect(),
            passing_asserts: BTreeSet::new(),
            escapes: escaped.filter_map(|it| Some((line_of(it)?, own_kind(it)))).collect(),
        }
    }

    fn against(&self, report: &Report) -> Option<Fault> {
        let fault = |kind, line, message| Some(Fault { kind, line: Some(line), message });
        for &line in &self.failing_asserts {
            if report.assertion_free || report.proves(line, &["assert"]) {
                return fault(FaultKind::WrongProof, line, "a proven assertion fails".into());
            }
        }
        for &(line, kind) in &self.escapes {
            if report.exception_free || report.proves(line, &[kind, "library", "throw"]) {
                return fault(
                    FaultKind::WrongProof,
                    line,
                    format!("an exception escapes a proven {kind} check"),
                );
            }
        }
        let never_passes = |&&line: &&u32| {
            let mut checks = report.checks_on(line, &["assert"]).peekable();
            checks.peek().is_some() && checks.all(|check| check.can_pass == "unsat")
        };
        let line = *self.passing_asserts.iter().find(never_passes)?;
        fault(FaultKind::WrongRefutation, line, "an assertion passes that is said not to".into())
    }
}

fn is_hidden(frame: &Frame) -> bool {
    frame.class.contains(".Hidden")
}

/// The innermost line that the analyzer sees.
fn line_of(thrown: &Thrown) -> Option<u32> {
    thrown.frames.iter().find(|frame| !is_hidden(frame))?.line
}

fn own_kind(thrown: &Thrown) -> &'static str {
    match thrown.class.trim_start_matches("java.lang.") {
        _ if thrown.frames.first().is_some_and(is_hidden) => "open_world",
        "NullPointerException" => "null",
        "ArrayIndexOutOfBoundsException" => "array_index",
        "NegativeArraySizeException" => "array_size",
        "ArrayStoreException" => "array_store",
        "ArithmeticException" => "divisor",
        "ClassCastException" => "cast",
        _ => "throw",
    }
}

#[derive(Default)]
pub struct Judgement {
    pub report: Option<Report>,
    pub fault: Option<Fault>,
    /// For a program with threads: what the search finds without the proofs, and how many checks.
    searched: Option<Report>,
    pub failing: usize,
    /// How many violations were replayed, and how many of their schedules a JVM did not follow.
    pub replayed: usize,
    pub unforced: usize,
}

fn analyse(
    bench: &Bench,
    index: usize,
    mode: Mode,
    evidence: &Evidence,
) -> Result<Judgement, (FaultKind, String)> {
    let report = Report::of(bench, index, mode)?;
    let searched = mode.has_threads.then(|| Report::searched(bench, index, mode)).transpose()?;
    let checks = searched.iter().flat_map(|it| &it.checks).filter(|it| it.can_fail == "sat");
    let proven = checks.clone().find(|check| {
        let is_all_proven =
            if check.kind == "assert" { report.assertion_free } else { report.exception_free };
        is_all_proven || check.line.is_some_and(|line| report.proves(line, &[&check.kind]))
    });
    let fault = evidence.against(&report).or(proven.map(|check| Fault {
        kind: FaultKind::WrongProof,
        line: check.line,
        message: format!("a schedule fails a proven {} check", check.kind),
    }));
    let failing = checks.count();
    Ok(Judgement { report: Some(report), fault, searched, failing, ..Judgement::default() })
}

/// Analyses each program of the bench that compiled, and replays the violations reported.
pub fn judge(bench: &Bench, cases: &[(Mode, Evidence)]) -> Vec<Judgement> {
    let analyse = |(index, (mode, evidence)): (usize, &(Mode, Evidence))| match bench
        .classes(index)
        .exists()
        .then(|| analyse(bench, index, *mode, evidence))
    {
        None => Judgement::default(),
        Some(Ok(judgement)) => judgement,
        Some(Err((kind, message))) => {
            Judgement { fault: Some(Fault { kind, line: None, message }), ..Judgement::default() }
        }
    };
    let mut judgements: Vec<_> = cases.iter().enumerate().map(analyse).collect();
    let runs = |judgement| violations(judgement).map(replay).collect::<Vec<Run>>();
    let replayed = bench.run(judgements.iter().map(runs));
    for (judgement, outcomes) in judgements.iter_mut().zip(replayed) {
        let forced = violations(judgement).zip(&outcomes).filter(|it| it.1.unforced_turn.is_none());
        let alarm = forced.into_iter().find_map(false_alarm);
        judgement.fault = judgement.fault.take().or(alarm);
        judgement.replayed = outcomes.len();
        judgement.unforced = outcomes.iter().filter(|it| it.unforced_turn.is_some()).count();
    }
    judgements
}

fn violations(judgement: &Judgement) -> impl Iterator<Item = &ReportedViolation> {
    let report = judgement.searched.as_ref().or(judgement.report.as_ref());
    report.into_iter().flat_map(|report| report.violations.values())
}

fn replay(violation: &ReportedViolation) -> Run {
    Run { feed: violation.feed(), assertions_enabled: violation.assertions_enabled != Some(false) }
}

/// Where JDKs throw different classes, the report names a superclass of them all.
fn is_a(class: &str, reported: Option<&str>) -> bool {
    match reported {
        Some("java.lang.RuntimeException") => class != "java.lang.AssertionError",
        Some("java.lang.IndexOutOfBoundsException") => class.ends_with("IndexOutOfBoundsException"),
        _ => reported == Some(class),
    }
}

fn false_alarm((violation, outcome): (&ReportedViolation, &Outcome)) -> Option<Fault> {
    let mut thrown =
        outcome.refutations(Property::ExceptionFree).into_iter().chain(&outcome.assertion_errors);
    let shown = thrown
        .any(|it| is_a(&it.class, violation.thrown.as_deref()) && line_of(it) == violation.line);
    let message = format!("the JVM does not show {violation:?}");
    (!shown).then_some(Fault { kind: FaultKind::FalseAlarm, line: violation.line, message })
}
