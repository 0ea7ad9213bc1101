//! Finds the methods to verify, proves each, and withdraws the proofs that rest on a failed one.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use itertools::Itertools;

use super::api::Clause;
use super::graph::instructions;
use super::messages::{fault, refused};
use super::proof::Prover;
use super::world::{World, has_mark};
use super::{Selection, method_name};
use crate::engines::stages::with_share;
use crate::ground::inputs::{Failure, SourceIndex};
use crate::ground::ir::MethodId;
use crate::ground::verdicts::{Answer, Goal, Place};
use crate::program::{Program, ProgramSpec};
use crate::reports::counted;
use crate::reports::findings::{Finding, Findings, Location, MethodName, MethodResult};

/// Most methods take a moment, so one may use this many equal shares of the time that is left.
const GREED: f32 = 3.0;

struct Survey<'a> {
    world: &'a World<'a>,
    goal: &'a Goal,
    sources: &'a SourceIndex,
    findings: Findings,
    /// What keeps each class invariant from being relied on.
    exposures: BTreeMap<MethodId, Vec<Finding>>,
}

/// `spec` has no entry.
pub fn verify_all(
    spec: &ProgramSpec,
    goal: &Goal,
    sources: &SourceIndex,
) -> Result<Findings, Failure> {
    let p = &Program::unlaunched(spec)?;
    let world = &World::new(p);
    let targets = world.methods().filter(|&method| world.is_verified(method)).collect_vec();
    let exposures = world.invariants.iter().map(|&invariant| {
        (invariant, world.exposures(invariant).iter().map(|it| refused(p, it)).collect())
    });
    let findings = Findings { properties: goal.properties.clone(), ..Findings::default() };
    let mut survey = Survey { world, goal, sources, findings, exposures: exposures.collect() };
    let mut results = Vec::new();
    for (done, &method) in targets.iter().enumerate() {
        let left = (targets.len() - done) as f32;
        results.push(survey.verify(method, GREED / (left + GREED - 1.0))?);
    }
    withdraw_dependents(world, &targets, &mut results);
    let mut methods = results.into_iter().map(|(result, _)| result).collect_vec();
    methods.extend(survey.unloadable());
    if let Some(error) = p.input_error() {
        return Err(error.into());
    }
    if methods.is_empty() {
        return Err(Failure::BadInput("no method is marked with @org.jprecheck.Verify".into()));
    }
    let exposed = survey.exposures.values().flatten().cloned().collect();
    survey.findings.merge(Findings { checks: exposed, ..Findings::default() });
    let assumptions = survey.assumptions(&targets);
    Ok(Findings { methods, assumptions, ..survey.findings })
}

impl Survey<'_> {
    /// The result by itself, and the contracts and class invariants on which it rests.
    fn verify(
        &mut self,
        method: MethodId,
        share: f32,
    ) -> Result<(MethodResult, BTreeSet<String>), Failure> {
        let (world, p) = (self.world, self.world.p);
        let (declared, goal) = (p.method(method), with_share(self.goal, share));
        let spec = ProgramSpec {
            entry_class: p.class(declared.class).name.to_string(),
            entry_method: declared.name.to_string(),
            entry_descriptor: Some(declared.descriptor.to_string()),
            ..p.spec().clone()
        };
        let views = world.views(method).map_or(1, |views| views.len());
        let (mut own, mut relied) = (Findings::default(), BTreeSet::new());
        for view in 0..views {
            let selection = Selection { view, ..Selection::default() };
            let goal = with_share(&goal, 1.0 / (views - view) as f32);
            let proof =
                Prover { spec: spec.clone(), selection, goal, sources: self.sources }.prove()?;
            own.merge(proof.findings);
            relied.extend(proof.relied);
        }
        let name = Location::of(p, Place::start_of(method));
        for check in own.checks.iter_mut().filter(|check| check.location.is_nowhere()) {
            check.location = name.clone();
        }
        let needed = world.named(method).into_iter().flat_map(|object| object.invariants);
        let trusted = world.invariants.iter().filter(|&&it| relied.contains(&method_name(p, it)));
        let exposed = needed.chain(trusted.copied()).filter_map(|it| self.exposures[&it].first());
        let open = own.checks.iter().filter(|check| check.can_fail != Answer::Unsat);
        let fault = open.min_by_key(|check| check.rank()).into_iter().chain(exposed).next();
        let reason = match (fault, own.checks.len()) {
            (Some(check), _) => check.reason(),
            (None, 0) => "nothing can fail".into(),
            (None, count) => format!("{} proven", counted(count, "check")),
        };
        let (title, verified) = (p.describe(method), fault.is_none());
        self.findings.merge(own);
        Ok((MethodResult { method: name.method, title, verified, reason }, relied))
    }

    /// The marked methods of the classes that a JVM would not load.
    fn unloadable(&mut self) -> Vec<MethodResult> {
        let (p, mut results) = (self.world.p, Vec::new());
        for name in p.class_names() {
            let Err(reason) = p.find_program_class(&name) else { continue };
            let Some(file) = p.class_file(&name) else { continue };
            for info in &file.methods {
                if info.code.is_some()
                    && (has_mark(&file.annotations) || has_mark(&info.annotations))
                {
                    let class = file.name.replace('/', ".");
                    let title = format!("{class}.{}", info.name);
                    let (path, descriptor) = (format!("{name}.class"), info.descriptor.to_string());
                    let method =
                        MethodName { path, class, name: info.name.to_string(), descriptor };
                    let location = Location { method: method.into(), ..Location::default() };
                    let (method, reason) = (location.method.clone(), reason.to_string());
                    self.findings.checks.push(fault(location, reason.clone()));
                    results.push(MethodResult { method, title, verified: false, reason });
                }
            }
        }
        results
    }

    fn assumptions(&self, targets: &[MethodId]) -> Vec<String> {
        let p = self.world.p;
        let mut assumptions = vec![
            "callers meet the preconditions, on one thread, once static initializers have ended"
                .into(),
            "the class path has every subclass, and all code that can write the fields".into(),
            "the JDK behaves as its model says (see `jprecheck model`)".into(),
            "the JDK's global state, such as System.out, is as at the start of a program".into(),
            "evaluating a clause ends, and no object with a class invariant is deserialized".into(),
        ];
        for method in self.world.explore(targets.to_vec(), false).methods {
            for instruction in instructions(p.body(method)) {
                if let Some((Clause::Assume, _)) = Clause::of(p, &instruction.op) {
                    let at = Location::of(p, Place { method, provenance: instruction.provenance });
                    assumptions.push(format!("the assumption at {at} holds"));
                }
            }
        }
        assumptions.extend(crate::program::library::user_assumptions(p));
        assumptions
    }
}

/// A method that is not verified may end in any state, so the invariants that it affects fall too.
fn withdraw_dependents(
    world: &World,
    targets: &[MethodId],
    results: &mut [(MethodResult, BTreeSet<String>)],
) {
    let p = world.p;
    let mut failed: VecDeque<_> = results.iter().positions(|it| !it.0.verified).collect();
    while let Some(culprit) = failed.pop_front().map(|at| targets[at]) {
        let title = p.describe(culprit);
        let broken = (world.invariants.iter().copied())
            .filter(|&it| !world.is_private(culprit) && world.affects(culprit, it))
            .map(|it| (it, format!("a class invariant that {title} may break")));
        let contract = (culprit, format!("the contract of {title}, which is not verified"));
        for (lost, description) in broken.chain([contract]) {
            let name = method_name(p, lost);
            for (at, (result, relied)) in results.iter_mut().enumerate() {
                if result.verified && relied.contains(&name) {
                    result.verified = false;
                    result.reason = format!("it relies on {description}");
                    failed.push_back(at);
                }
            }
        }
    }
}
