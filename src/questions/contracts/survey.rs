//! Finds the methods to verify, proves each, and withdraws the proofs that rest on a failed one.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use itertools::Itertools;

use super::Selection;
use super::api::CONTRACT;
use super::audit::{self, Audit, OF_INVARIANT};
use super::proof::{Objection, ProofAttempt, Prover};
use super::world::{World, has_mark};
use crate::engines::stages::with_share;
use crate::ground::classes::jdk_of_version;
use crate::ground::inputs::Failure;
use crate::ground::ir::MethodId;
use crate::ground::location::{Location, MethodName};
use crate::ground::verdicts::{Goal, Place};
use crate::program::{Program, ProgramSpec};

const VERIFIER: &str = "org/sosy_lab/sv_benchmarks/Verifier";

/// What `client_code` takes for granted.
const OF_CLIENTS: [&str; 4] = [
    "an object whose class the caller chooses keeps the documented contract of its JDK type, \
     supports optional operations, and is no stale view; what its own code throws is not the method's",
    "code that is not verified keeps the type arguments of containers and functions",
    "a query of such an object, such as size, get, equals, compare or toString, changes nothing, and \
     its size changes only with a container or when the caller's code runs",
    "the caller's list takes any element, and its set or map any that is not null",
];

/// Most methods take a moment, so one may use this many equal shares of the time that is left.
const SHARES_PER_METHOD: f32 = 3.0;
const FOOTPRINT_SHARE: f32 = 0.2;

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
    /// The contracts and class invariants on which its proofs rest.
    relied: BTreeSet<MethodId>,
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
    let p =
        &Program::unlaunched(&ProgramSpec { oldest_jdk: Some(oldest_jdk(spec)?), ..spec.clone() })?;
    let world = &World::new(p);
    let targets = world.methods().filter(|&method| world.is_verified(method)).collect_vec();
    let exposures = world.invariants.iter().map(|&invariant| {
        (invariant, exposures(world, invariant, &with_share(goal, FOOTPRINT_SHARE)))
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

/// The oldest JDK that can load a class with a method to verify.
fn oldest_jdk(spec: &ProgramSpec) -> Result<u32, Failure> {
    let p = &Program::unlaunched(spec)?;
    let world = World::new(p);
    let needed = |method| Some((jdk_of_version(p.bytecode(method)?.0.version), method));
    let mut by_age = world.methods().filter_map(needed).sorted();
    Ok(by_age.find(|it| world.is_verified(it.1)).map_or(*p.jdks().start(), |it| it.0))
}

fn exposures(world: &World, invariant: MethodId, goal: &Goal) -> Vec<Objection> {
    let mut faults = world.exposures(invariant);
    let selection =
        Selection { audit: Some(Audit::Footprint), ..Selection::of(world.p, invariant) };
    if let Some((_, fault)) = audit::fault(&world.load(&selection, goal), goal) {
        let is_worded = OF_INVARIANT.contains(&&*fault);
        let fault = if is_worded { fault } else { format!("may read or write anything: {fault}") };
        faults.push(world.fault_of(invariant, Place::start_of(invariant), &fault));
    }
    faults.iter().map(|it| it.located(world.p)).collect()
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
        let (world, p) = (self.world, self.world.p);
        let views = world.view_count(method);
        let (mut attempts, mut relied, mut is_proven) = (Vec::new(), BTreeSet::new(), true);
        let mut needed = world.named(method).into_iter().flat_map(|it| it.invariants).collect_vec();
        for view in 0..views {
            let selection = Selection { view, ..Selection::of(p, method) };
            let share = with_share(goal, 1.0 / (views - view) as f32);
            let attempt = Prover { world, selection, goal: share }.prove()?;
            is_proven &= attempt.is_proof(goal);
            relied.extend(attempt.relied());
            needed.extend(attempt.evaluated());
            attempts.push(keep(attempt));
        }
        let standing = match needed.iter().find_map(|it| self.exposures[it].first()) {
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
            "callers meet the preconditions, once static initializers have ended".into(),
            "contracts are single-threaded: no other thread uses what a method uses".into(),
            "the class path has every subclass, and all code that can write the fields".into(),
            "the JDK behaves as its model says (see `jprecheck model`)".into(),
            "the JDK's global state, such as System.out, is as at the start of a program".into(),
            "evaluating a clause ends, and no object with a class invariant is deserialized".into(),
        ];
        if self.world.memos.client_exception.get().is_some() {
            assumptions.extend(OF_CLIENTS.map(String::from));
        }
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
    let reliances =
        results.iter().enumerate().flat_map(|(at, it)| it.relied.iter().map(move |&on| (on, at)));
    let mut dependents = reliances.into_group_map();
    while let Some(culprit) = failed.pop_front().map(|at| targets[at]) {
        let title = p.describe(culprit);
        let broken = (world.affected_by(culprit).into_iter())
            .filter(|_| !world.is_private(culprit))
            .map(|it| (it, format!("a class invariant that {title} may break")));
        let contract = (culprit, format!("the contract of {title}, which is not verified"));
        for (lost, description) in broken.chain([contract]) {
            for at in dependents.remove(&lost).unwrap_or_default() {
                if is_verified(&results[at]) {
                    results[at].standing =
                        Standing::Withdrawn(format!("it relies on {description}"));
                    failed.push_back(at);
                }
            }
        }
    }
}
