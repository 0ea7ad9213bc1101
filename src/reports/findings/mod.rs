//! The result of a run in the user's terms. Every report is written from it, and decides nothing.

mod advice;
mod collect;
mod contracts;
mod invocation;
mod observed;
mod setting;
mod severity;
mod story;
mod temporal;
mod values;
mod wording;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use advice::trust;
pub use collect::ACCESS_RULES;
pub use invocation::Invocation;
use itertools::Itertools;
pub use observed::is_at;
pub use setting::Setting;
pub use severity::{CheckMode, Severity};
pub use story::StoryStep;
pub use values::{input_json, java_string, string_json};

use crate::ground::inputs::SourceIndex;
pub use crate::ground::location::{Location, MethodName};
use crate::ground::surroundings::Surroundings;
use crate::ground::verdicts::{Answer, CheckKind, Input, Operand, Property};
pub use crate::questions::temporal::{Temporal, TemporalRun, TraceStep};
use crate::reports::triage::Standing;

/// A concrete run that fails a check, or a candidate for one.
#[derive(Clone, Debug, Default)]
pub struct Violation {
    pub args: Vec<Vec<u16>>,
    pub inputs: Vec<(Location, Input)>,
    pub surroundings: Surroundings,
    /// Empty unless threads have a part in the failure.
    pub story: Vec<StoryStep>,
    /// For a candidate, the first unknown code on its way.
    pub unknown: Option<String>,
    pub assertions_enabled: bool,
    /// The binary name of the class thrown.
    pub thrown: String,
    /// Innermost first.
    pub stack: Vec<Location>,
    /// Those of the instruction that fails, if they are known.
    pub operands: Vec<Operand>,
    pub invocation: Option<Invocation>,
    pub leaves_initializer: bool,
    pub replay: Option<Replay>,
    /// For a method's contract, in place of inputs: each argument and field with its value.
    pub values: Option<Vec<(String, String)>>,
}

/// What a real JVM made of a violation.
#[derive(Clone, Debug, serde::Serialize)]
pub struct Replay {
    pub confirmed: bool,
    pub outcome: String,
    /// A shell command that repeats the run.
    pub command: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Finding {
    pub kind: CheckKind,
    pub location: Location,
    pub can_pass: Answer,
    pub can_fail: Answer,
    pub message: String,
    /// The binary name of the class that a failure throws.
    pub thrown: Option<String>,
    /// From the entry inwards.
    pub call_chain: Vec<Location>,
    pub assumes_access_rules: bool,
    /// It is open only because the analysis did not finish.
    pub is_unfinished: bool,
    pub violation: Option<Box<Violation>>,
    /// Only an unknown check has one.
    pub candidate: Option<Box<Violation>>,
    /// Tells apart the clauses of contracts that are due at one instruction.
    pub clause: Option<String>,
    /// A proven check has none.
    pub setting: Option<Box<Setting>>,
    pub standing: Standing,
    /// `--only` does not name its code.
    pub is_left_out: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Violated,
    Unknown,
    Dead,
    Proven,
}

impl Status {
    pub fn name(self) -> &'static str {
        match self {
            Self::Violated => "violated",
            Self::Unknown => "unknown",
            Self::Dead => "dead",
            Self::Proven => "proven",
        }
    }
}

impl Finding {
    pub fn limit(message: String) -> Self {
        Self {
            kind: CheckKind::Limit,
            location: Location::default(),
            can_pass: Answer::Unknown,
            can_fail: Answer::Unknown,
            message,
            thrown: None,
            call_chain: Vec::new(),
            assumes_access_rules: false,
            is_unfinished: false,
            violation: None,
            candidate: None,
            clause: None,
            setting: None,
            standing: Standing::default(),
            is_left_out: false,
        }
    }

    pub fn status(&self) -> Status {
        match (self.can_pass, self.can_fail) {
            (Answer::Unsat, Answer::Unsat) if self.kind == CheckKind::Assert => Status::Dead,
            (_, Answer::Unsat) => Status::Proven,
            (_, Answer::Sat) => Status::Violated,
            (_, Answer::Unknown) => Status::Unknown,
        }
    }

    /// The failing run to show, be it certain or not.
    pub fn run(&self) -> Option<&Violation> {
        self.violation.as_deref().or(self.candidate.as_deref())
    }

    /// The frames that lead here, innermost first.
    pub fn frames(&self) -> Vec<&Location> {
        match self.run() {
            Some(run) => run.stack.iter().collect(),
            None => {
                [&self.location].into_iter().chain(self.call_chain.iter().rev()).dedup().collect()
            }
        }
    }

    /// The message, after the place where there is one.
    pub fn reason(&self) -> String {
        match self.reported().0 {
            nowhere if nowhere.is_nowhere() => self.message.clone(),
            location => format!("{location}: {}", self.message),
        }
    }

    /// Whether it counts for the exit status. Every finding counts for the verdicts.
    pub fn counts(&self) -> bool {
        !self.is_left_out && !self.standing.is_excused()
    }

    /// What the user should look at first has the lowest rank.
    pub fn rank(&self) -> u8 {
        match (self.status(), self.kind) {
            (Status::Violated, _) => 0,
            _ if self.candidate.is_some() => 1,
            (_, CheckKind::OpenWorld) => 2,
            (_, CheckKind::Limit) => 3,
            _ => 4 + u8::from(self.is_unfinished),
        }
    }
}

/// Whether a method meets its contract.
#[derive(Clone, Debug)]
pub struct MethodResult {
    pub method: Arc<MethodName>,
    /// Such as `Account.deposit(int)`.
    pub title: String,
    pub verified: bool,
    pub reason: String,
}

/// How findings are judged and which are listed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Policy {
    pub mode: CheckMode,
    pub all_checks: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Findings {
    /// Where the program starts, as `--entry` names it. The verdicts cover all of them.
    pub entries: Vec<String>,
    /// What was asked. Nothing else is proven.
    pub properties: Vec<Property>,
    /// In the order of the sources.
    pub checks: Vec<Finding>,
    /// The answer for the temporal formulas, if there are any. It is among the checks too.
    pub temporal: Option<Temporal>,
    /// Only `contracts` has any.
    pub methods: Vec<MethodResult>,
    pub contradictions: Vec<Vec<Location>>,
    /// The line that `--explain` names, and the facts there.
    pub explanation: Option<(String, Vec<String>)>,
    /// What a proof rests on.
    pub assumptions: Vec<String>,
    pub notes: Vec<String>,
    pub competition_rules: bool,
    /// A file of options that no one named, and on which a proof may rest.
    pub configured_by: Option<String>,
    pub policy: Policy,
    /// Stands for the whole program in a report that needs a file for each finding.
    pub first_input: std::path::PathBuf,
    pub sources: SourceIndex,
}

impl Findings {
    /// The result of a run that had to stop without one.
    pub fn of_limit(properties: Vec<Property>, message: String) -> Self {
        Self { properties, checks: vec![Finding::limit(message)], ..Self::default() }
    }

    fn concerning(&self, property: Property) -> impl Iterator<Item = &Finding> {
        self.checks.iter().filter(move |check| check.kind.concerns(property))
    }

    fn open(&self, property: Property) -> impl Iterator<Item = &Finding> {
        self.concerning(property).filter(|check| check.can_fail != Answer::Unsat)
    }

    pub fn proves(&self, property: Property) -> bool {
        self.properties.contains(&property) && self.open(property).next().is_none()
    }

    pub fn violation(&self, property: Property) -> Option<(&Finding, &Violation)> {
        // SV-COMP sees only the Error that wraps an exception from an initializer.
        let is_wrapped = |violation: &Violation| {
            self.competition_rules
                && property == Property::ExceptionFree
                && violation.leaves_initializer
        };
        (self.open(property))
            .filter_map(|check| Some((check, check.violation.as_deref()?)))
            .filter(|(_, violation)| !is_wrapped(violation))
            .min_by_key(|(check, violation)| (violation.leaves_initializer, !check.counts()))
    }

    pub fn status(&self, property: Property) -> Status {
        match self.violation(property) {
            Some(_) => Status::Violated,
            None if self.proves(property) => Status::Proven,
            None => Status::Unknown,
        }
    }

    /// Whether a report for people counts it under its jar, and does not show it.
    pub fn is_folded(&self, check: &Finding) -> bool {
        !self.policy.all_checks && check.dependency().is_some() && check.run().is_none()
    }

    /// The listed doubts of each dependency, the longest list first.
    pub fn folded(&self) -> Vec<Vec<&Finding>> {
        let doubts = self.listed().filter(|check| self.is_folded(check));
        let by_jar = doubts.into_group_map_by(|check| check.dependency().map(|it| &it.jar));
        let ranked = by_jar.into_iter().sorted_by_key(|(jar, all)| (usize::MAX - all.len(), *jar));
        ranked.map(|(_, doubts)| doubts).collect()
    }

    /// One line on why the property is proven or not.
    pub fn reason(&self, property: Property) -> String {
        if !self.properties.contains(&property) {
            return "not checked".into();
        }
        let violated = self.violation(property).map(|(check, _)| check);
        // Unknown code near the entry is more likely what opened the world than its consequence.
        let depth = |check: &Finding| {
            (check.kind == CheckKind::OpenWorld).then_some(check.call_chain.len())
        };
        let rank = |check: &&Finding| {
            (!check.counts(), check.dependency().is_some(), check.rank(), depth(check))
        };
        if let Some(check) = violated.or_else(|| self.open(property).min_by_key(rank)) {
            return check.reason();
        }
        let noun = match property {
            Property::ExceptionFree => "check",
            Property::AssertionFree => "assertion",
        };
        let proven = match self
            .concerning(property)
            .filter(|it| property == Property::ExceptionFree || it.kind != CheckKind::OpenWorld)
            .count()
        {
            0 => format!("no {noun} is reachable"),
            1 => format!("the only {noun} holds"),
            count => format!("all {count} {noun}s hold"),
        };
        self.configured_by
            .iter()
            .fold(proven, |it, file| format!("{it}, with the options in {file}"))
    }

    pub fn severity(&self, check: &Finding) -> Severity {
        self.policy.mode.severity(check.kind, check.can_pass, check.can_fail)
    }

    /// The checks that a report shows.
    pub fn listed(&self) -> impl Iterator<Item = &Finding> {
        self.checks.iter().filter(|check| !check.is_left_out).filter(|check| {
            self.policy.all_checks
                || (self.severity(check) != Severity::Pass && !check.is_unfinished)
        })
    }

    /// Why the answer for a check is unknown: `open world`, `limit` or `imprecision`.
    pub fn cause_of_unknown(&self) -> impl Fn(&Finding) -> Option<&'static str> + use<> {
        let hit_limit = self.checks.iter().any(|check| check.kind == CheckKind::Limit);
        move |check| match check.status() {
            Status::Unknown if check.kind == CheckKind::OpenWorld => Some("open world"),
            _ if matches!(check.kind, CheckKind::Temporal | CheckKind::Contract) => None,
            Status::Unknown if check.candidate.is_some() => Some("open world"),
            Status::Unknown if hit_limit => Some("limit"),
            Status::Unknown if check.is_unfinished => Some("open world"),
            Status::Unknown => Some("imprecision"),
            _ => None,
        }
    }

    /// The places of each reason that keeps the world open, the commonest reason first.
    pub fn open_world(&self) -> Vec<Vec<&Finding>> {
        let mut by_reason = BTreeMap::<&str, Vec<&Finding>>::new();
        for check in self
            .checks
            .iter()
            .filter(|it| it.kind == CheckKind::OpenWorld && it.can_fail != Answer::Unsat)
            .filter(|it| it.counts() && !self.is_folded(it))
        {
            by_reason.entry(&check.message).or_default().push(check);
        }
        let mut ranked: Vec<_> = by_reason.into_values().collect();
        ranked.sort_by_key(|places| std::cmp::Reverse(places.len()));
        ranked
    }

    pub fn passed(&self) -> usize {
        self.checks.iter().filter(|check| self.severity(check) == Severity::Pass).count()
    }

    pub fn has_error(&self) -> bool {
        self.checks.iter().any(|check| check.counts() && self.severity(check) == Severity::Error)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ground::inputs::property::ALL;

    fn with_check(kind: CheckKind, can_fail: Answer) -> Findings {
        let mut findings = Findings::of_limit(ALL.to_vec(), "why".into());
        findings.checks[0].kind = kind;
        findings.checks[0].can_fail = can_fail;
        findings
    }

    #[test]
    fn a_limit_proves_nothing() {
        let findings = Findings::of_limit(ALL.to_vec(), "out of time".into());
        assert!(ALL.iter().all(|&it| !findings.proves(it) && findings.reason(it) == "out of time"));
        assert!(findings.has_error());
    }

    #[test]
    fn what_was_not_asked_is_not_proven() {
        let findings =
            Findings { properties: vec![Property::AssertionFree], ..Findings::default() };
        assert!(findings.proves(Property::AssertionFree));
        assert!(!findings.proves(Property::ExceptionFree));
    }

    #[test]
    fn a_check_that_waits_for_the_end_of_the_analysis_is_counted_but_not_listed() {
        let mut findings = with_check(CheckKind::Null, Answer::Unknown);
        findings.checks[0].is_unfinished = true;
        assert_eq!((findings.passed(), findings.listed().count()), (0, 0));
        findings.policy.all_checks = true;
        assert_eq!(findings.listed().count(), 1);
    }

    #[test]
    fn the_worse_of_two_releases_counts() {
        for (first, second, both) in [
            (Answer::Unsat, Answer::Unknown, Status::Unknown),
            (Answer::Sat, Answer::Unknown, Status::Violated),
            (Answer::Unsat, Answer::Unsat, Status::Proven),
        ] {
            let mut findings = with_check(CheckKind::Cast, first);
            findings.merge(with_check(CheckKind::Cast, second));
            assert_eq!(findings.checks.iter().map(Finding::status).collect::<Vec<_>>(), [both]);
        }
    }
}
