//! Finds the methods to verify, proves each, and withdraws the proofs that rest on a failed one.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use itertools::Itertools;

use super::Selection;
use super::api::CONTRACT;
use super::proof::{Objection, ProofAttempt, Prover};
use super::world::{World, has_mark};
use crate::engines::stages::with_share;
use crate::ground::inputs::Failure;
use crate::ground::ir::MethodId;
use crate::ground::location::{Location, MethodName};
use crate::ground::verdicts::{Goal, Place};
use crate::program::{Program, ProgramSpec};
use crate::questions::method_key;

const VERIFIER: &str = "org/sosy_lab/sv_benchmarks/Verifier";

/// Most methods take a moment, so one may use this many equal shares of the time that is left.
const SHARES_PER_METHOD: f32 = 3.0;

pub struct Survey<T> {
    pub methods: Vec<Examined<T>>,
    /// What keeps class invariants from being relied on.
    pub exposures: Vec<Objection>,
    pub assumptions: Vec<String>,
}

pub struct Examined<T> {
    pub start: Location,
    /// Such as `Account.deposit(int)`.
    pub title: String,
    /// What was kept of the attempt for each contract that the method has to honour.
    pub attempts: Vec<T>,
    pub standing: Standing,
    /// The contracts and class invariants on which its proofs rest, by `method_key`.
    relied: BTreeSet<String>,
}

pub enum Standing {
    Verified,
    /// An attempt is no proof.
    Unproven,
    /// It needs a class invariant that has this fault.
    Exposed(Objection),
    /// It is proven, but rests on something that is not, as the sentence says.
    Withdrawn(String),
    /// A JVM would not load its class, for this reason.
    Unloadable(String),
}

struct Surveyor<'a> {
    world: &'a World<'a>,
    /// Those of each class invariant.
    exposures: BTreeMap<MethodId, Vec<Objection>>,
}

/// `spec` has no entry. An attempt holds a whole program, so only what `keep` makes of it is kept.
pub fn verify_all<T>(
    spec: &ProgramSpec,
    goal: &Goal,
    keep: impl Fn(ProofAttempt) -> T,
) -> Result<Survey<T>, Failure> {
    let p = &Program::unlaunched(spec)?;
    let world = &World::new(p);
    let targets = world.methods().filter(|&method| world.is_verified(method)).collect_vec();
    let exposures = world.invariants.iter().map(|&invariant| {
        (invariant, world.exposures(invariant).iter().map(|it| it.located(p)).collect())
    });
    let surveyor = Surveyor { world, exposures: exposures.collect() };
    let mut methods = Vec::new();
    for (done, &method) in targets.iter().enumerate() {
        let share = SHARES_PER_METHOD / ((targets.len() - done - 1) as f32 + SHARES_PER_METHOD);
        methods.push(surveyor.verify(method, &with_share(goal, share), &keep)?);
    }
    withdraw_dependents(world, &targets, &mut methods);
    methods.extend(unloadable(p));
    if let Some(error) = p.input_error() {
        return Err(error.into());
    }
    if methods.is_empty() {
        return Err(Failure::BadInput("no method is marked with @org.jprecheck.Verify".into()));
    }
    let assumptions = surveyor.assumptions();
    Ok(Survey { methods, assumptions, exposures: surveyor.exposures.into_values().concat() })
}

/// The marked methods of the classes that a JVM would not load.
fn unloadable<T>(p: &Program) -> Vec<Examined<T>> {
    let mut results = Vec::new();
    for name in p.class_names() {
        let Err(reason) = p.find_program_class(&name) else { continue };
        let Some(file) = p.class_file(&name) else { continue };
        for info in &file.methods {
            if info.code.is_some() && (has_mark(&file.annotations) || has_mark(&info.annotations)) {
                let class = file.name.replace('/', ".");
                let title = format!("{class}.{}", info.name);
                let (path, descriptor) = (format!("{name}.class"), info.descriptor.to_string());
                let method = MethodName { path, class, name: info.name.to_string(), descriptor };
                let start = Location { method: method.into(), ..Location::default() };
                let (standing, relied) = (Standing::Unloadable(reason.to_string()), [].into());
                results.push(Examined { start, title, attempts: Vec::new(), standing, relied });
            }
        }
    }
    results
}

impl Surveyor<'_> {
    /// The result by itself, as if all other methods were verified.
    fn verify<T>(
        &self,
        method: MethodId,
        goal: &Goal,
        keep: impl Fn(ProofAttempt) -> T,
    ) -> Result<Examined<T>, Failure> {
        let (world, p, declared) = (self.world, self.world.p, self.world.p.method(method));
        let spec = ProgramSpec {
            entry_class: p.class(declared.class).name.to_string(),
            entry_method: declared.name.to_string(),
            entry_descriptor: Some(declared.descriptor.to_string()),
            ..p.spec().clone()
        };
        let views = world.views(method).map_or(1, |views| views.len());
        let (mut attempts, mut relied, mut is_proven) = (Vec::new(), BTreeSet::new(), true);
        for view in 0..views {
            let selection = Selection { view, ..Selection::default() };
            let share = with_share(goal, 1.0 / (views - view) as f32);
            let attempt = Prover { spec: spec.clone(), selection, goal: share }.prove()?;
            is_proven &= attempt.is_proof(goal);
            relied.extend(attempt.relied());
            attempts.push(keep(attempt));
        }
        let needed = world.named(method).into_iter().flat_map(|object| object.invariants);
        let trusted = world.invariants.iter().filter(|&&it| relied.contains(&method_key(p, it)));
        let standing =
            match needed.chain(trusted.copied()).find_map(|it| self.exposures[&it].first()) {
                _ if !is_proven => Standing::Unproven,
                Some(fault) => Standing::Exposed(fault.clone()),
                None => Standing::Verified,
            };
        let (start, title) = (p.locate(Place::start_of(method)), p.describe(method));
        Ok(Examined { start, title, attempts, standing, relied })
    }

    fn assumptions(&self) -> Vec<String> {
        let p = self.world.p;
        let mut assumptions = vec![
            "callers meet the preconditions, on one thread, once static initializers have ended"
                .into(),
            "the class path has every subclass, and all code that can write the fields".into(),
            "the JDK behaves as its model says (see `jprecheck model`)".into(),
            "the JDK's global state, such as System.out, is as at the start of a program".into(),
            "evaluating a clause ends, and no object with a class invariant is deserialized".into(),
        ];
        // All of them, since invariants, initializers and calls back may lead to any.
        for method in self.world.methods() {
            for (offset, callee) in self.world.invocations(method) {
                if &*callee.name == "assume" && [CONTRACT, VERIFIER].contains(&&*callee.class) {
                    let at = p.locate(Place::at(method, offset));
                    assumptions.push(format!("the assumption at {at} holds"));
                }
            }
        }
        assumptions.extend(crate::program::library::user_assumptions(p));
        assumptions
    }
}

/// A method that is not verified may end in any state, so the invariants that it affects fall too.
fn withdraw_dependents<T>(world: &World, targets: &[MethodId], results: &mut [Examined<T>]) {
    let p = world.p;
    let is_verified = |it: &Examined<T>| matches!(it.standing, Standing::Verified);
    let mut failed: VecDeque<_> = results.iter().positions(|it| !is_verified(it)).collect();
    while let Some(culprit) = failed.pop_front().map(|at| targets[at]) {
        let title = p.describe(culprit);
        let broken = (world.invariants.iter().copied())
            .filter(|&it| !world.is_private(culprit) && world.affects(culprit, it))
            .map(|it| (it, format!("a class invariant that {title} may break")));
        let contract = (culprit, format!("the contract of {title}, which is not verified"));
        for (lost, description) in broken.chain([contract]) {
            let name = method_key(p, lost);
            for (at, result) in results.iter_mut().enumerate() {
                if is_verified(result) && result.relied.contains(&name) {
                    result.standing = Standing::Withdrawn(format!("it relies on {description}"));
                    failed.push_back(at);
                }
            }
        }
    }
}
