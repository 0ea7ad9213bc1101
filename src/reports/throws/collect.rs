//! Makes a `Report` of the answers, and decides the category of each entry.

use std::sync::Arc;

use itertools::{EitherOrBoth, Itertools};

use super::javadoc::Javadoc;
use super::{Call, Category, Entry, Method, Origin, Report};
use crate::ground::inputs::SourceIndex;
use crate::ground::ir::Provenance;
use crate::ground::verdicts::{Answer, CheckKind};
use crate::questions::throws::{self, At, Excuse};
use crate::reports::findings::{Finding, Findings, Location};

const WITHDRAWN: &str = "its proof was withdrawn after an internal error";

impl Report {
    pub fn collect(answer: throws::Answer, sources: &SourceIndex) -> Self {
        let names = answer.names.into_iter().map(Arc::new).collect_vec();
        let locate = |At { name, offset, line }| Location {
            method: Arc::clone(&names[name]),
            line,
            provenance: Provenance::at(offset),
        };
        let origins = answer.origins.into_iter().map(|it| Origin {
            location: locate(it.at),
            kind: it.kind,
            thrown: it.thrown,
            message: it.message,
            is_deliberate: it.is_deliberate,
            is_in_dependency: it.is_in_dependency,
        });
        let checks = answer.checks.into_iter().map(|it| Finding {
            kind: it.kind,
            location: locate(it.at),
            can_pass: it.can_pass,
            can_fail: it.can_fail,
            thrown: it.thrown,
            assumes_access_rules: it.assumes_access_rules,
            ..Finding::limit(it.message)
        });
        let checks = checks.chain(answer.limit.map(Finding::limit)).collect();
        let (assumptions, notes) = (answer.assumptions, answer.notes);
        let findings = Findings { checks, assumptions, notes, ..Findings::default() };
        let mut report = Self { findings, origins: origins.collect(), ..Self::default() };
        let expressions = answer.expressions.into_iter();
        report.expressions = expressions.map(|(at, expression)| (locate(at), expression)).collect();
        report.is_partial = answer.is_partial;
        let (mut javadoc, mut contradiction) = (Javadoc::new(sources), None);
        for mut method in answer.methods {
            let start = locate(method.at);
            let mut documented = std::mem::take(&mut method.declared);
            if !method.calls.is_empty() {
                documented.extend(javadoc.throws_of(&start));
            }
            let is_documented = |thrown: &String| {
                let mut lineage = answer.superclasses.get(thrown).into_iter().flatten();
                let is_named = |class: &String| documented.iter().any(|it| names_class(it, class));
                is_named(thrown) || lineage.any(is_named)
            };
            if let Some(call) =
                method.calls.iter().find(|it| it.contradicts_proof && it.doubt.is_none())
            {
                let Origin { thrown, location, .. } = &report.origins[call.origin];
                contradiction.get_or_insert_with(|| {
                    format!(
                        "internal error: a proof excludes the {thrown} at {location}, but this \
                         call throws it: {}",
                        call.java.lines().join(" ")
                    )
                });
            }
            let throws = report.entries(&method.possible, method.calls, &locate, is_documented);
            let requires = if throws.is_empty() { Some(Vec::new()) } else { method.requires };
            let throws::Method { declaration, parameters, omitted, .. } = method;
            let method = Method { start, declaration, parameters, requires, throws, omitted };
            report.methods.push(method);
        }
        if let Some(message) = contradiction {
            report.withdraw_proofs(message);
        }
        report
    }

    fn entries(
        &self,
        possible: &[usize],
        calls: Vec<throws::Call>,
        locate: &impl Fn(At) -> Location,
        is_documented: impl Fn(&String) -> bool,
    ) -> Vec<Entry> {
        let open = |origin: usize| {
            let is_deliberate = self.origins[origin].is_deliberate;
            let category = if is_deliberate { Category::Deliberate } else { Category::Unconfirmed };
            Entry { origin, category, call: None, candidate: None }
        };
        let (mut entries, mut replaced) = (Vec::new(), Vec::new());
        for call in calls {
            let origin = &self.origins[call.origin];
            let category = match call.excuse {
                _ if origin.is_deliberate => Category::Deliberate,
                _ if is_documented(&origin.thrown) => Category::Documented,
                Some(Excuse::Null) => Category::NullArgument,
                Some(Excuse::RawType) => Category::RawType,
                Some(Excuse::UnusualObject) => Category::UnusualObject,
                None => Category::Accident,
            };
            let is_confirmed = call.doubt.is_none();
            let stack = call.stack.into_iter().map(locate).collect();
            let shown = Call { java: call.java, stack, doubt: call.doubt, replay: call.replay };
            let shown = Some(Box::new(shown));
            if is_confirmed {
                entries.push(Entry { category, call: shown, ..open(call.origin) });
            } else if !call.contradicts_proof {
                entries.push(Entry { candidate: shown, ..open(call.origin) });
            } else {
                continue;
            }
            replaced.extend(call.confirms);
        }
        entries.extend(possible.iter().filter(|it| !replaced.contains(it)).map(|&it| open(it)));
        entries
    }

    /// All proofs rest on the same invariants, so one that is wrong discredits the others.
    fn withdraw_proofs(&mut self, why: String) {
        for check in self.findings.checks.iter_mut().filter(|it| it.can_fail == Answer::Unsat) {
            (check.can_pass, check.can_fail) = (Answer::Unknown, Answer::Unknown);
            (check.message, check.assumes_access_rules) = (WITHDRAWN.into(), false);
        }
        for method in &mut self.methods {
            let (origin, category) = (self.origins.len(), Category::Unconfirmed);
            method.throws.push(Entry { origin, category, call: None, candidate: None });
            method.requires = None;
            self.origins.push(Origin {
                location: method.start.clone(),
                kind: CheckKind::Limit,
                thrown: "java.lang.RuntimeException".into(),
                message: WITHDRAWN.into(),
                is_deliberate: false,
                is_in_dependency: false,
            });
        }
        self.findings.checks.push(Finding::limit(why));
        self.is_broken = true;
    }

    /// Adds the report for another choice of classes from multi-release jars. A proof needs both.
    pub fn merge(&mut self, mut other: Self) {
        for entry in other.methods.iter_mut().flat_map(|method| &mut method.throws) {
            entry.origin += self.origins.len();
        }
        self.origins.extend(other.origins);
        self.findings.merge(other.findings);
        self.expressions.extend(other.expressions);
        self.is_broken |= other.is_broken;
        self.is_partial |= other.is_partial;
        let key = |it: &Method| {
            let name = it.name();
            (name.class.clone(), name.name.clone(), name.descriptor.clone())
        };
        let methods = std::mem::take(&mut self.methods).into_iter();
        let pairs = methods.merge_join_by(other.methods, |a, b| key(a).cmp(&key(b)));
        let both = |mut one: Method, other: Method| {
            // Conditions name the parameters, so they add up only where those have the same names.
            let is_alike = one.parameters == other.parameters || other.throws.is_empty();
            let conditions = one.requires.zip(other.requires).filter(|_| is_alike);
            one.requires = conditions.map(|(a, b)| a.into_iter().chain(b).unique().collect());
            one.throws.extend(other.throws);
            Method { omitted: one.omitted.max(other.omitted), ..one }
        };
        self.methods = pairs.map(|pair: EitherOrBoth<_>| pair.reduce(both)).collect();
    }
}

/// Whether a name in a comment or a clause, which may lack its package, stands for this binary
/// name.
fn names_class(written: &str, class: &str) -> bool {
    let [written, class] = [written, class].map(|name| format!(".{}", name.replace('$', ".")));
    class.ends_with(&written)
}
