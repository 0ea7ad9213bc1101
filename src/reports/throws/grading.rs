//! Ties the entries of the methods to their checks, which then get their words, their identities
//! and their standing in a build. A check is as grave as the gravest entry at it.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::{Call, Category, Entry, Method, Origin, Reach, Report};
use crate::ground::inputs::Failure;
use crate::ground::verdicts::{Answer, CheckKind};
use crate::reports::findings::{Finding, Invocation, Location, Replay, Setting, Violation};
use crate::reports::triage::{Case, Coverage, Identity, Triage};

impl Report {
    /// Gives every origin in the library a check, and every check its entries. It follows `merge`.
    pub fn grade(&mut self) {
        let origins = &self.origins;
        let mut listed = vec![Vec::new(); origins.len()];
        for (method, Method { throws, start, .. }) in self.methods.iter_mut().enumerate() {
            throws.sort_by_cached_key(|entry| {
                let Origin { location: at, thrown, kind, .. } = &origins[entry.origin];
                (entry.rank(), at.method != start.method, &at.method, at.provenance, thrown, kind)
            });
            for (entry, Entry { origin, .. }) in throws.iter().enumerate() {
                listed[*origin].push((method, entry));
            }
        }
        let key = |at: &Location, kind| (at.method.path.clone(), at.line, at.clone(), kind);
        let mut checks = BTreeMap::new();
        for (rank, check) in std::mem::take(&mut self.findings.checks).into_iter().enumerate() {
            let rank = check.location.is_nowhere().then_some(rank);
            checks.insert((key(&check.location, check.kind), rank), (check, Vec::new()));
        }
        let is_shown =
            |(origin, listed): &(&Origin, Vec<_>)| !origin.is_in_dependency && !listed.is_empty();
        for (origin, listed) in origins.iter().zip(listed).filter(is_shown) {
            let (kind, location) = (origin.kind, origin.location.clone());
            let place = checks.entry((key(&location, kind), None));
            let fresh = || Finding { kind, location, ..Finding::limit(String::new()) };
            place.or_insert_with(|| (fresh(), Vec::new())).1.extend(listed);
        }
        for (check, (mut finding, listed)) in checks.into_values().enumerate() {
            let reaches = listed.into_iter().map(|(method, entry)| Reach { method, entry, check });
            let reaches = reaches.sorted_by_key(|&it| (self.entry(it).rank(), it.method, it.entry));
            self.reaches.push(reaches.collect());
            self.describe(&mut finding, self.reaches[check].first().copied());
            self.findings.checks.push(finding);
        }
        self.findings.reword();
        self.findings.checks.iter_mut().for_each(name_what_throws);
    }

    fn describe(&self, check: &mut Finding, worst: Option<Reach>) {
        if let Some(reach) = worst {
            let entry = self.entry(reach);
            let Origin { thrown, message, location, .. } = self.origin(entry);
            let run = |call: &Call| {
                let (entry, text) =
                    (self.methods[reach.method].title(), call.java.lines().join(" "));
                let replay = call.replay.clone();
                Box::new(Violation {
                    thrown: thrown.clone(),
                    // Frames in a dependency come before the library's call.
                    stack: call
                        .stack
                        .iter()
                        .skip_while(|it| it.method != location.method)
                        .cloned()
                        .collect(),
                    invocation: Some(Invocation { inputs: 0, entry, text, is_command: false }),
                    unknown: call.doubt.clone(),
                    assertions_enabled: true,
                    replay: replay.map(|it| Replay {
                        confirmed: it.confirmed,
                        outcome: it.outcome,
                        command: None,
                    }),
                    ..Violation::default()
                })
            };
            if check.can_fail == Answer::Unsat {
                (check.can_pass, check.assumes_access_rules) = (Answer::Unknown, false);
            }
            check.can_fail = if entry.call.is_some() { Answer::Sat } else { Answer::Unknown };
            (check.message, check.thrown) = (message.clone(), Some(thrown.clone()));
            check.violation = entry.call.as_deref().map(run);
            check.candidate = entry.candidate.as_deref().map(run);
        }
        let passes = check.can_fail == Answer::Unsat;
        if check.message.is_empty() {
            check.message =
                if passes { "no exception escapes from here" } else { "may fail" }.into();
        }
        if !passes && !check.location.is_nowhere() {
            let expression = self.expressions.get(&check.location).cloned();
            let identity = Identity::new(&check.location, expression.as_ref(), check.kind, "");
            check.setting = Some(Box::new(Setting { expression, identity, dependency: None }));
        }
    }

    /// A baseline holds only what a call shows. One that had an excuse does not cover an accident.
    /// `is_whole` says that all methods were asked about.
    pub fn triage(&mut self, triage: Triage, is_whole: bool) -> Result<(), Failure> {
        let checks = &self.findings.checks;
        let cases = checks.iter().enumerate().filter_map(|(position, check)| {
            Some(Case {
                identity: &check.setting.as_ref()?.identity,
                location: &check.location,
                is_confirmed: self
                    .worst(position)
                    .is_some_and(|it| it.category == Category::Accident),
                is_picked: self.is_finding(position),
            })
        });
        let is_complete = is_whole && !self.is_partial && !self.is_broken;
        let analysed = checks.iter().map(|check| &check.location);
        let coverage = Coverage {
            sources: &self.findings.sources,
            analysed: analysed.dedup_by(|a, b| a.method.path == b.method.path).collect(),
            is_settled: &|kind| is_complete && kind != CheckKind::Assert,
            is_complete,
        };
        let (standings, notes) = triage.judge(&cases.collect_vec(), &coverage)?;
        let placed = self.findings.checks.iter_mut().filter(|check| check.setting.is_some());
        placed.zip(standings).for_each(|(check, standing)| check.standing = standing);
        self.findings.notes.extend(notes);
        Ok(())
    }
}

/// The words of `check` for these kinds need the run's values, or speak of an uncaught exception.
fn name_what_throws(check: &mut Finding) {
    use CheckKind::{Cast, Divisor, Library, Null, Throw};
    let Some(run) = &check.violation else { return };
    let expression = check.setting.as_ref().and_then(|it| it.expression.as_ref());
    match (check.kind, expression) {
        (Null | Divisor | Cast | Library, Some(_)) if !check.message.ends_with("not caught") => {}
        (Throw, _) | (_, None) => check.message = format!("throws {}", run.thrown),
        (_, Some(it)) => check.message = format!("{} throws {}", it.text, run.thrown),
    }
}
