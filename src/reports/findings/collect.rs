//! Translates the engines' verdicts, which speak in indices of one `Program`, into findings.

use std::sync::Arc;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{Finding, Findings, Location, Status, StoryStep, Violation};
use crate::ground::verdicts::{
    Answer, CheckKind, Counterexample, Goal, Place, Site, Verdict, Verdicts,
};
use crate::program::{Locator, Program, junit};

impl Findings {
    pub fn collect(program: &Program, goal: &Goal, verdicts: Verdicts) -> Self {
        let mut names = Names { program, locator: Locator::new(program) };
        let assumptions = assumptions(program, goal, &verdicts);
        let mut checks = Vec::with_capacity(verdicts.checks.len());
        let findings = (verdicts.checks.into_iter())
            .filter(|(site, _)| {
                goal.properties.iter().any(|&property| site.kind.concerns(property))
            })
            .map(|(site, verdict)| names.finding(site, verdict));
        checks.extend(findings);
        sort(&mut checks);
        let contradictions: Vec<_> =
            verdicts.contradictions.iter().map(|places| names.locate_all(places)).collect();
        let mut notes = verdicts.notes;
        for place in verdicts.blocking_assumptions {
            let location = names.locator.locate(place);
            if !contradictions.iter().flatten().contains(&location) {
                notes.push(format!("no run gets past the assumption at {location}"));
            }
        }
        Self {
            properties: goal.properties.clone(),
            checks,
            contradictions,
            explanation: (goal.explain.as_ref())
                .map(|(file, line)| (format!("{file}:{line}"), verdicts.explanation)),
            assumptions,
            notes: notes.into_iter().unique().collect(),
            ..Self::default()
        }
    }

    /// Words the first assumption so that it is the same for each of several entries.
    pub fn leave_entry_unnamed(&mut self, program: &Program) {
        let entry = program.describe(program.entry_target());
        self.assumptions[0] = self.assumptions[0].replace(&entry, "one of the entries");
        for check in self.checks.iter_mut().filter(|check| check.location.is_nowhere()) {
            check.message += &format!(" for {entry}");
            check.clause = Some(entry.clone());
        }
    }

    /// Adds the findings for another entry, or another selection of a multi-release jar. A proof
    /// needs both.
    pub fn merge(&mut self, other: Self) {
        let mut checks = std::mem::take(&mut self.checks);
        checks.extend(other.checks.into_iter().filter(|it| it.kind != CheckKind::Temporal));
        let gravity = |check: &Finding| (check.status(), check.rank());
        checks.sort_by(|a, b| (order(a), gravity(a)).cmp(&(order(b), gravity(b))));
        checks.dedup_by(|milder, kept| {
            let is_same = order(milder) == order(kept);
            if is_same {
                kept.assumes_access_rules |=
                    milder.assumes_access_rules && kept.can_fail == Answer::Unsat;
                kept.can_pass = match (kept.can_pass, milder.can_pass) {
                    (Answer::Sat, _) | (_, Answer::Sat) => Answer::Sat,
                    (Answer::Unsat, Answer::Unsat) => Answer::Unsat,
                    _ => Answer::Unknown,
                };
                if milder.status() == Status::Proven && kept.can_fail == Answer::Unsat {
                    kept.message = std::mem::take(&mut milder.message);
                }
            }
            is_same
        });
        self.checks = checks;
        if let Some(answer) = other.temporal {
            self.add_temporal(answer);
        }
        for result in other.methods {
            match self.methods.iter_mut().find(|known| known.method == result.method) {
                Some(known) if known.verified => *known = result,
                Some(_) => {}
                None => self.methods.push(result),
            }
        }
        extend_with_new(&mut self.contradictions, other.contradictions);
        extend_with_new(&mut self.assumptions, other.assumptions);
        extend_with_new(&mut self.notes, other.notes);
        // Facts of one selection need not hold in the other, so they stay apart.
        if let (Some((_, facts)), Some((_, others))) = (&mut self.explanation, other.explanation)
            && *facts != others
        {
            facts.push("or, with the classes of another release:".into());
            facts.extend(others);
        }
    }
}

fn extend_with_new<T: PartialEq>(items: &mut Vec<T>, others: Vec<T>) {
    for other in others {
        if !items.contains(&other) {
            items.push(other);
        }
    }
}

/// Sorts by `order`. Names are compared once for each method, not for each pair of checks.
fn sort(checks: &mut [Finding]) {
    let runs = checks.chunk_by(|a, b| Arc::ptr_eq(&a.location.method, &b.location.method));
    let methods = runs.map(|run| Arc::clone(&run[0].location.method)).sorted().collect_vec();
    let mut ranks = FxHashMap::default();
    for (path, in_file) in methods.chunk_by(|a, b| a.path == b.path).enumerate() {
        for (name, namesakes) in in_file.chunk_by(|a, b| a == b).enumerate() {
            ranks.extend(namesakes.iter().map(|it| (Arc::as_ptr(it), (path as u32, name as u32))));
        }
    }
    checks.sort_by_cached_key(|Finding { location, kind, .. }| {
        let (path, name) = ranks[&Arc::as_ptr(&location.method)];
        (path, location.line, name, location.provenance, *kind)
    });
}

fn order(check: &Finding) -> impl Ord + '_ {
    (&check.location.method.path, check.location.line, &check.location, check.kind, &check.clause)
}

/// The name by which checks refer to what unknown code is taken not to do.
pub const ACCESS_RULES: &str = "access_rules";

fn assumptions(program: &Program, goal: &Goal, verdicts: &Verdicts) -> Vec<String> {
    let jdks = match program.jdks().into_inner() {
        (first, last) if first == last => format!("JDK {first}"),
        (first, last) => format!("a JDK from {first} to {last}"),
    };
    let assertions = if goal.enable_assertions { "with -ea" } else { "with or without -ea" };
    let entry = program.describe(program.entry_target());
    let mut assumptions = vec![
        format!("the program starts at {entry}, on {jdks}, {assertions}"),
        "the class path is the whole program, and no agent or native code changes it".into(),
        "the JDK behaves as its model says (see `jprecheck model`)".into(),
    ];
    assumptions.extend(program.test().iter().flat_map(|_| junit::ASSUMPTIONS).map(String::from));
    assumptions.extend(program.untested_jdks());
    assumptions.extend(program.library().named_assumptions());
    assumptions.extend(crate::program::library::user_assumptions(program));
    if verdicts.checks.values().any(|verdict| verdict.assumes_access_rules) {
        assumptions.push(format!(
            "{ACCESS_RULES}: unknown code uses only what Java's access rules let it, and reflection \
             calls no private method and writes no private or final field"
        ));
    }
    assumptions.extend(verdicts.trusts.iter().map(|&position| {
        format!(
            "the code of --trust {} lets out no RuntimeException of its own, fails no assertion and \
             returns no null",
            program.spec().trust[position]
        )
    }));
    if !verdicts.trusts.is_empty() {
        assumptions.push(
            "trusted code that is missing throws nothing that it is given, calls nothing by reflection, \
             leaves the entry and the standard streams alone, and names only classes of its own packages"
                .into(),
        );
    }
    assumptions
}

/// The engines need not explain a check that passes.
fn default_message(check: &Finding) -> &'static str {
    match (check.status(), check.kind) {
        (Status::Dead, _) => "no run reaches this assertion",
        (Status::Violated, CheckKind::Assert) => "the assertion fails",
        (Status::Violated, _) => "an exception escapes",
        (Status::Unknown, _) if check.is_unfinished => "the analysis did not finish",
        (Status::Unknown, _) => "may fail",
        (Status::Proven, CheckKind::Assert) => "the assertion holds",
        (Status::Proven, CheckKind::OpenWorld) => "the code that runs here is trusted",
        (Status::Proven, _) => "no exception escapes from here",
    }
}

struct Names<'p> {
    program: &'p Program,
    locator: Locator<'p>,
}

impl Names<'_> {
    fn binary_name(&self, internal: &str) -> String {
        self.program.public_name(internal).replace('/', ".")
    }

    fn finding(&mut self, site: Site, verdict: Verdict) -> Finding {
        let passes = verdict.can_fail == Answer::Unsat;
        let is_global = site.kind == CheckKind::Limit && site.place.method == self.program.entry();
        let candidate = verdict.candidate.filter(|_| verdict.can_fail == Answer::Unknown);
        let mut check = Finding {
            kind: site.kind,
            location: if is_global { Location::default() } else { self.locator.locate(site.place) },
            can_pass: verdict.can_pass,
            can_fail: verdict.can_fail,
            message: verdict.message,
            thrown: verdict.thrown.as_deref().map(|it| self.binary_name(it)),
            call_chain: if passes { Vec::new() } else { self.locate_all(&verdict.call_chain) },
            assumes_access_rules: verdict.assumes_access_rules && passes,
            is_unfinished: verdict.is_unfinished
                && verdict.can_fail == Answer::Unknown
                && candidate.is_none(),
            violation: verdict.counterexample.map(|run| Box::new(self.violation(*run))),
            candidate: candidate.map(|run| Box::new(self.violation(*run))),
            ..Finding::limit(String::new())
        };
        if site.place.method == self.program.entry() && self.program.test().is_some() && !is_global
        {
            // It is about the whole test, not about the instruction that it is shown at.
            check.clause = Some("around the test".into());
            if site.kind == CheckKind::Assert {
                check.message = "the test ends without the expected exception".into();
            }
        }
        // JUnit's `fail` is meant to be dead.
        if check.status() == Status::Dead
            && self.program.called_at(site.place).is_some_and(|it| &*it.name == "fail")
        {
            check.can_pass = Answer::Unknown;
        }
        // A later stage may have proven what an earlier one explained as doubtful.
        if passes || check.message.is_empty() || verdict.is_unfinished && check.candidate.is_some()
        {
            check.message = default_message(&check).into();
        }
        check.thrown = check.run().map(|run| run.thrown.clone()).or(check.thrown);
        check
    }

    fn violation(&mut self, mut run: Counterexample) -> Violation {
        run.surroundings.choices.extend(run.interleaving.turns);
        let story = run.interleaving.story.into_iter().map(|scene| {
            let location = self.locator.locate(scene.place);
            StoryStep::of(self.program, scene, location)
        });
        Violation {
            story: story.collect(),
            args: run.args,
            inputs: run
                .inputs
                .into_iter()
                .map(|(place, input)| (self.locator.locate(place), input))
                .collect(),
            surroundings: run.surroundings,
            unknown: run.unknown,
            assertions_enabled: run.assertions_enabled,
            thrown: self.binary_name(&run.thrown),
            stack: self.locate_all(&run.stack),
            leaves_initializer: run.leaves_initializer,
            operands: run.operands,
            invocation: None,
            replay: None,
            values: None,
        }
    }

    /// The harness that calls the entry is no part of the user's program.
    fn locate_all(&mut self, places: &[Place]) -> Vec<Location> {
        let harness = self.program.entry();
        places
            .iter()
            .filter(|it| it.method != harness)
            .map(|&place| self.locator.locate(place))
            .collect()
    }
}
