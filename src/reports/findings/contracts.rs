//! Makes findings of the verification of contracts, and says what the checks of added code mean in
//! the user's source.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::{Finding, Findings, Location, MethodResult, Status, Violation, input_json};
use crate::ground::inputs::{Failure, SourceIndex, read_text};
use crate::ground::verdicts::{Answer, CheckKind, Goal, Input};
use crate::program::{Program, ProgramSpec};
use crate::questions::contracts::{
    self, Examined, Ledger, Note, Objection, ProofAttempt, Standing,
};
use crate::reports::counted;

/// A message is one line, so it shows only so many values, and so many elements of an array.
const SHOWN_VALUES: usize = 16;
const SHOWN_ELEMENTS: usize = 12;

impl Findings {
    pub fn of_contracts(
        spec: &ProgramSpec,
        goal: &Goal,
        sources: &SourceIndex,
    ) -> Result<Self, Failure> {
        let survey = contracts::verify_all(spec, goal, |it| Self::of_attempt(it, goal, sources))?;
        let (properties, assumptions) = (goal.properties.clone(), survey.assumptions);
        let mut findings = Self { properties, assumptions, ..Self::default() };
        // Each merge sorts all checks, so there is only one.
        let mut all = Self::of_faults(survey.exposures);
        for mut method in survey.methods.into_iter().map(Self::of_method) {
            findings.methods.append(&mut method.methods);
            all.checks.append(&mut method.checks);
            all.contradictions.append(&mut method.contradictions);
            all.notes.append(&mut method.notes);
            all.assumptions.append(&mut method.assumptions);
        }
        findings.merge(all);
        Ok(findings)
    }

    fn of_faults(faults: impl IntoIterator<Item = Objection>) -> Self {
        let finding = |Objection { location, text }| {
            let clause = Some(text.clone());
            Finding { kind: CheckKind::Contract, location, clause, ..Finding::limit(text) }
        };
        Self { checks: faults.into_iter().map(finding).collect(), ..Self::default() }
    }

    fn of_attempt(attempt: ProofAttempt, goal: &Goal, sources: &SourceIndex) -> Self {
        match attempt {
            ProofAttempt::OutOfTime => Self::of_limit(Vec::new(), "the time limit expired".into()),
            ProofAttempt::Refused(fault) => Self::of_faults([fault]),
            ProofAttempt::Contradictory(location, core) if core.is_empty() => {
                let text = "no run gets to the method's body".into();
                Self::of_faults([Objection { location, text }])
            }
            ProofAttempt::Contradictory(location, core) => {
                let clauses = core.iter().map(Location::to_string).dedup().join(", ");
                let text = format!("what the method assumes is contradictory: {clauses}");
                Self {
                    contradictions: vec![core],
                    ..Self::of_faults([Objection { location, text }])
                }
            }
            ProofAttempt::Analysed { program, verdicts, dropped } => {
                let mut findings = Self::collect(&program, goal, verdicts);
                let title = program.describe(program.entry_target());
                findings.assumptions[0] = findings.assumptions[0].replace(&title, "the method");
                translate(&program, contracts::ledger(&program), sources, &mut findings);
                findings.place(&program, sources, &[]);
                findings.notes.extend(dropped.iter().map(|at| {
                    format!("the assert at {at} is not shown to be a loop invariant, and is not used as one")
                }));
                findings
            }
        }
    }

    fn of_method(examined: Examined<Self>) -> Self {
        let (Examined { start, title, attempts, standing, .. }, mut own) =
            (examined, Self::default());
        attempts.into_iter().for_each(|attempt| own.merge(attempt));
        for check in own.checks.iter_mut().filter(|check| check.location.is_nowhere()) {
            check.location = start.clone();
        }
        let verified = matches!(standing, Standing::Verified);
        let reason = match standing {
            Standing::Verified if own.checks.is_empty() => "nothing can fail".into(),
            Standing::Verified => format!("{} proven", counted(own.checks.len(), "check")),
            Standing::Unproven => {
                let open = own.checks.iter().filter(|check| check.can_fail != Answer::Unsat);
                open.min_by_key(|check| check.rank()).map_or("not proven".into(), Finding::reason)
            }
            Standing::Exposed(Objection { location, text }) => format!("{location}: {text}"),
            Standing::Withdrawn(reason) => reason,
            Standing::Unloadable(text) => {
                own = Self::of_faults([Objection { location: start.clone(), text: text.clone() }]);
                text
            }
        };
        Self {
            methods: vec![MethodResult { method: start.method, title, verified, reason }],
            ..own
        }
    }
}

fn translate(p: &Program, ledger: &Ledger, sources: &SourceIndex, findings: &mut Findings) {
    findings.checks.retain_mut(|check| {
        let doubt = check.violation.as_ref().and_then(|run| {
            let mut places = [&check.location].into_iter().chain(run.inputs.iter().map(|it| &it.0));
            places.find_map(|it| ledger.invention_at(it.provenance))
        });
        if doubt.is_some() {
            check.can_fail = Answer::Unknown;
        }
        let (note, status) = (ledger.note_at(check.location.provenance), check.status());
        let is_clause = check.kind == CheckKind::Assert;
        match note {
            Some(Note::Obligation { what, when, clause }) if is_clause => {
                let clause = clause.map(|place| p.locate(place));
                let is_own = clause.as_ref().is_some_and(|it| it.method == check.location.method);
                let is_written = is_own && when.is_empty();
                if status == Status::Dead && !is_written
                    || status == Status::Proven && clause.is_none()
                {
                    return false;
                }
                let verb = match status {
                    Status::Violated => "fails",
                    Status::Unknown => "may fail",
                    Status::Proven => "holds",
                    Status::Dead => "is never reached",
                };
                check.clause = Some(format!("{what} {when} {clause:?}"));
                let mut words = [what, verb, when].into_iter().filter(|it| !it.is_empty());
                check.message = words.join(" ") + &quote(sources, clause, is_written);
            }
            Some(_) if matches!(status, Status::Proven | Status::Dead) => return false,
            Some(_) if check.is_unfinished => return false,
            _ => {}
        }
        if let Some(violation) = &mut check.violation {
            let values = values(ledger, violation);
            check.message += &values_text(&values);
            violation.inputs.clear();
            violation.values = Some(values);
            violation.stack.iter_mut().for_each(strip_note);
        }
        if let Some(doubt) = doubt {
            check.message += &format!("; {doubt}");
            check.violation = None;
        }
        check.call_chain.iter_mut().chain([&mut check.location]).for_each(strip_note);
        true
    });
    findings.contradictions.iter_mut().flatten().for_each(strip_note);
}

fn strip_note(location: &mut Location) {
    location.provenance.added = None;
}

/// The clause's source line, where it is at hand, and its place.
fn quote(sources: &SourceIndex, clause: Option<Location>, is_here: bool) -> String {
    let Some(clause) = clause else { return String::new() };
    let text = sources.find(&clause.method.path).and_then(|file| read_text(&file).ok());
    let line = text.as_ref().zip(clause.line).and_then(|(text, number)| {
        let line = text.lines().nth((number as usize).checked_sub(1)?)?;
        let line = line.trim().trim_start_matches("Contract.");
        let (name, condition) = line.strip_suffix(");")?.split_once('(')?;
        (name.chars().all(char::is_alphabetic) && !condition.contains(';')).then_some(condition)
    });
    let quoted = line.map(|condition| format!(": {condition}")).unwrap_or_default();
    if is_here { quoted } else { format!("{quoted} ({clause})") }
}

fn values_text(values: &[(String, String)]) -> String {
    let shown = values.iter().take(SHOWN_VALUES).map(|(name, value)| format!("{name} = {value}"));
    let rest = if values.len() > SHOWN_VALUES { ", ..." } else { "" };
    if values.is_empty() { String::new() } else { format!("; with {}{rest}", shown.format(", ")) }
}

/// The state that a run starts from and what its callees do, without objects that nothing refers to.
fn values(ledger: &Ledger, violation: &Violation) -> Vec<(String, String)> {
    let mut rows: Vec<(Option<usize>, String, Vec<String>, bool)> = Vec::new();
    let mut references = Vec::new();
    for (location, input) in &violation.inputs {
        match ledger.note_at(location.provenance) {
            Some(Note::Value { name, owner }) => {
                rows.push((*owner, name.clone(), vec![input_json(input)], false));
            }
            Some(Note::Element { array, owner }) => match rows.last_mut() {
                Some((_, name, elements, true)) if name == array => {
                    elements.push(input_json(input))
                }
                _ => rows.push((*owner, array.clone(), vec![input_json(input)], true)),
            },
            Some(Note::Choice { name, owner, meanings }) => {
                let Some(meaning) = &meanings[usize::from(*input == Input::Boolean(true))] else {
                    continue;
                };
                references.extend(meaning.object.map(|object| (*owner, object)));
                rows.extend(
                    meaning.text.clone().map(|text| (*owner, name.clone(), vec![text], false)),
                );
            }
            Some(_) => {}
            // It only says whether the caller's code throws.
            None if ledger.client_exception.is_some() && matches!(input, Input::Boolean(_)) => {}
            None => rows.push((
                None,
                format!("the input at {location}"),
                vec![input_json(input)],
                false,
            )),
        }
    }
    references.extend(&ledger.certain_references);
    let mut reached = BTreeSet::from([None]);
    while let Some(&(_, object)) =
        references.iter().find(|(from, to)| reached.contains(from) && !reached.contains(&Some(*to)))
    {
        reached.insert(Some(object));
    }
    let rows = rows.into_iter().filter(|row| reached.contains(&row.0));
    let show = |(_, name, mut values, is_array): (_, String, Vec<String>, bool)| {
        if values.len() > SHOWN_ELEMENTS {
            values.splice(SHOWN_ELEMENTS.., ["...".into()]);
        }
        (name, if is_array { format!("[{}]", values.join(", ")) } else { values.concat() })
    };
    rows.map(show).collect()
}
