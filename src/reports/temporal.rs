//! The answer for temporal formulas, and the trace of a run that violates them.

use itertools::Itertools;
use serde::Serialize;
use serde_json::value::RawValue;

use super::counted;
use crate::ground::verdicts::{Answer, Input};
use crate::reports::findings::{Temporal, TemporalRun, TraceStep, input_json, string_json};

/// Of a longer trace or list of inputs, people see this many at each end.
const SHOWN: usize = 15;

/// As SV-COMP writes it.
pub fn verdict(answer: &Temporal) -> &'static str {
    match answer.can_fail {
        Answer::Unsat => "TRUE",
        Answer::Sat => "false(valid-ltl)",
        Answer::Unknown => "UNKNOWN",
    }
}

fn abridged(mut items: Vec<String>, noun: &str) -> Vec<String> {
    if items.len() > 2 * SHOWN + 1 {
        let gap = SHOWN..items.len() - SHOWN;
        let remark = format!("... {} (--format json has all)", counted(gap.len(), noun));
        items.splice(gap, [remark]);
    }
    items
}

fn list(items: impl IntoIterator<Item = String>) -> String {
    format!("[{}]", items.into_iter().join(", "))
}

pub fn describe(run: &TemporalRun) -> Vec<String> {
    let (first_step, first_input) = run.repeats_from.unwrap_or((0, run.inputs.len()));
    let inputs = |part: &[Input]| list(abridged(part.iter().map(input_json).collect(), "input"));
    let mut lines = Vec::new();
    if !run.args.is_empty() {
        lines.push(format!("args = {}", list(run.args.iter().map(|arg| string_json(arg)))));
    }
    lines.push(match run.inputs.split_at(first_input) {
        (once, []) => format!("inputs = {}", inputs(once)),
        (once, again) => format!("inputs = {}, then {} for ever", inputs(once), inputs(again)),
    });
    lines.push("trace of the atoms:".into());
    let step = |(number, step): (usize, &TraceStep)| {
        let values = run.atoms.iter().zip(&step.values);
        let mut values =
            values.map(|(atom, &is)| format!("{}\"{atom}\"", if is { "" } else { "!" }));
        let place = if number == 0 { "start".into() } else { step.location.to_string() };
        format!("{number}. {place}: {}", values.join(" "))
    };
    let steps = abridged(run.trace.iter().enumerate().map(step).collect(), "step");
    lines.extend(steps.iter().map(|step| format!("  {step}")));
    let last = run.trace.len() - 1;
    lines.push(match run.repeats_from {
        Some(_) if first_step < last => format!("steps {first_step} to {last} repeat for ever"),
        Some(_) => format!("the run stays at step {last} for ever"),
        None if run.ends => format!("the run ends, and so stays at step {last}"),
        None => "the run goes on, with any inputs".into(),
    });
    lines
}

/// The fields of the JSON report.
#[derive(Serialize)]
pub struct Fields<'a> {
    ltl: &'static str,
    ltl_reason: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    ltl_violation: Option<Run<'a>>,
}

#[derive(Serialize)]
struct Run<'a> {
    kind: &'static str,
    args: Option<Box<RawValue>>,
    inputs: Option<Box<RawValue>>,
    atoms: &'a [String],
    trace: Vec<Step<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    repeats_from: Option<Repetition>,
}

#[derive(Serialize)]
struct Step<'a> {
    file: Option<&'a str>,
    line: Option<u32>,
    values: &'a [bool],
}

#[derive(Serialize)]
struct Repetition {
    step: usize,
    input: usize,
}

impl<'a> Fields<'a> {
    pub fn of(answer: &'a Temporal) -> Self {
        let ltl = match answer.can_fail {
            Answer::Unsat => "true",
            Answer::Sat => "false",
            Answer::Unknown => "unknown",
        };
        let ltl_violation = answer.run.as_ref().map(Run::of);
        Self { ltl, ltl_reason: answer.check().reason(), ltl_violation }
    }
}

impl<'a> Run<'a> {
    fn of(run: &'a TemporalRun) -> Self {
        let step = |TraceStep { location, values }: &'a TraceStep| Step {
            file: (!location.is_nowhere()).then(|| location.file()),
            line: location.line,
            values,
        };
        Self {
            kind: match run.repeats_from {
                Some(_) => "lasso",
                None if run.ends => "terminating",
                None => "bad_prefix",
            },
            args: RawValue::from_string(list(run.args.iter().map(|arg| string_json(arg)))).ok(),
            inputs: RawValue::from_string(list(run.inputs.iter().map(input_json))).ok(),
            atoms: &run.atoms,
            trace: run.trace.iter().map(step).collect(),
            repeats_from: run.repeats_from.map(|(step, input)| Repetition { step, input }),
        }
    }
}
