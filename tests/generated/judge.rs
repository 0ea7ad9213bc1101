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

pub struct Judgement {
    pub report: Option<Report>,
    pub fault: Option<Fault>,
}

/// Analyses each program of the bench that compiled, and replays the violations reported.
pub fn judge(bench: &Bench, cases: &[(Mode, Evidence)]) -> Vec<Judgement> {
    let analyse = |(index, (mode, evidence)): (usize, &(Mode, Evidence))| match bench
        .classes(index)
        .exists()
        .then(|| Report::of(bench, index, *mode))
    {
        None => Judgement { report: None, fault: None },
        Some(Ok(report)) => Judgement { fault: evidence.against(&report), report: Some(report) },
        Some(Err((kind, message))) => {
            Judgement { report: None, fault: Some(Fault { kind, line: None, message }) }
        }
    };
    let mut judgements: Vec<_> = cases.iter().enumerate().map(analyse).collect();
    let runs = |judgement| violations(judgement).flat_map(replays).collect::<Vec<Run>>();
    let replayed = bench.run(judgements.iter().map(runs));
    for (judgement, outcomes) in judgements.iter_mut().zip(replayed) {
        let alarm = violations(judgement).zip(outcomes.chunks(2)).find_map(false_alarm);
        judgement.fault = judgement.fault.take().or(alarm);
    }
    judgements
}

fn violations(judgement: &Judgement) -> impl Iterator<Item = &ReportedViolation> {
    judgement.report.iter().flat_map(|report| report.violations.values())
}

/// The report does not say whether the violation needs assertions to be off.
fn replays(violation: &ReportedViolation) -> [Run; 2] {
    [true, false].map(|assertions_enabled| Run { feed: violation.feed(), assertions_enabled })
}

/// Where JDKs throw different classes, the report names a superclass of them all.
fn is_a(class: &str, reported: Option<&str>) -> bool {
    match reported {
        Some("java.lang.RuntimeException") => class != "java.lang.AssertionError",
        Some("java.lang.IndexOutOfBoundsException") => class.ends_with("IndexOutOfBoundsException"),
        _ => reported == Some(class),
    }
}

fn false_alarm((violation, outcomes): (&ReportedViolation, &[Outcome])) -> Option<Fault> {
    let mut thrown = outcomes.iter().flat_map(|outcome| {
        outcome.escaped.iter().chain(&outcome.left_initializers).chain(&outcome.assertion_errors)
    });
    let shown = thrown
        .any(|it| is_a(&it.class, violation.thrown.as_deref()) && line_of(it) == violation.line);
    let message = format!("the JVM does not show {violation:?}");
    (!shown).then_some(Fault { kind: FaultKind::FalseAlarm, line: violation.line, message })
}
