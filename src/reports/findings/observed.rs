//! Turns the failures that a real JVM shows into violations of checks.

use std::sync::Arc;

use itertools::Itertools;

use super::{Finding, Findings, Location, MethodName, Violation};
use crate::ground::jvm::{Feed, Frame, Run, Thrown};
use crate::ground::verdicts::{Answer, CheckKind, Property};

impl Violation {
    pub fn on_jvm(&self) -> Run {
        let inputs = self.inputs.iter().map(|(_, input)| input.clone()).collect();
        let feed = Feed::Given { args: self.args.clone(), inputs }.within(&self.surroundings);
        Run { feed, assertions_enabled: self.assertions_enabled }
    }
}

impl Finding {
    /// A JVM has shown that this run fails the check.
    pub fn violate(&mut self, run: Violation) {
        self.message = match self.kind {
            CheckKind::Assert => "assertion fails".into(),
            _ if self.is_unfinished || self.message.is_empty() => format!("throws {}", run.thrown),
            _ => std::mem::take(&mut self.message),
        };
        (self.can_fail, self.thrown) = (Answer::Sat, Some(run.thrown.clone()));
        (self.is_unfinished, self.assumes_access_rules, self.candidate) = (false, false, None);
        self.violation = Some(Violation { unknown: None, ..run }.into());
    }
}

pub fn is_at(location: &Location, frame: &Frame) -> bool {
    (&location.method.class, &location.method.name, location.line)
        == (&frame.class, &frame.method, frame.line)
}

impl Findings {
    /// A JVM names only lines. So the failure goes to the first fitting check that is open on its innermost
    /// analysed line, or else to a new check there.
    pub fn add_failure(&mut self, property: Property, thrown: &Thrown, run: Violation) {
        let kinds = match property {
            Property::AssertionFree => vec![CheckKind::Assert],
            Property::ExceptionFree => {
                vec![CheckKind::throwing(&thrown.class), CheckKind::Throw, CheckKind::Library]
            }
        };
        let checks = &mut self.checks;
        let analysed =
            |frame| checks.iter().map(|check| &check.location).find(|it| is_at(it, frame));
        let inner = thrown.frames.iter().position(|frame| analysed(frame).is_some()).unwrap_or(0);
        let locate = |frame| analysed(frame).cloned().unwrap_or_else(|| location_of(frame));
        let stack = thrown.frames[inner..].iter().map(locate).collect_vec();
        let location = stack.first().cloned().unwrap_or_default();
        let is_open_here = |check: &Finding| {
            (&check.location.method, check.location.line) == (&location.method, location.line)
                && check.can_fail != Answer::Unsat
        };
        // An exception may be made on one line and thrown on another, whose check has the same run.
        let is_known = |check: &Finding| {
            check.violation.as_ref().is_some_and(|known| {
                is_open_here(check) && kinds.contains(&check.kind)
                    || known.thrown == run.thrown
                        && known.on_jvm() == run.on_jvm()
                        && check.kind == CheckKind::Throw
            })
        };
        if checks.iter().any(is_known) {
            return;
        }
        let fitting = kinds
            .iter()
            .find_map(|&kind| checks.iter().position(|it| it.kind == kind && is_open_here(it)));
        let at = fitting.unwrap_or_else(|| {
            let at = checks
                .iter()
                .rposition(|it| it.location == location)
                .map_or(checks.len(), |at| at + 1);
            let kind = kinds[kinds.len() - 1];
            checks.insert(
                at,
                Finding { kind, location: location.clone(), ..Finding::limit(String::new()) },
            );
            at
        });
        checks[at].violate(Violation { stack, operands: Vec::new(), story: Vec::new(), ..run });
    }
}

fn location_of(frame: &Frame) -> Location {
    let package = frame.class.rsplit_once('.').map(|(package, _)| package.replace('.', "/") + "/");
    let path = package.unwrap_or_default() + frame.file.as_deref().unwrap_or("Unknown Source");
    let (class, name) = (frame.class.clone(), frame.method.clone());
    let method = Arc::new(MethodName { path, class, name, ..MethodName::default() });
    Location { method, line: frame.line, ..Location::default() }
}
