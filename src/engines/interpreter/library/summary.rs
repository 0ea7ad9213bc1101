//! What one method of a library may throw, and under which conditions it throws nothing.
//!
//! The facts about the library already bound what it throws. A run for the method alone, with its
//! callees inlined, tightens that. Further runs assume conditions on the arguments.

use std::time::Instant;

use itertools::Itertools;

use super::callees::{Bound, can_be_bounded};
use super::cases::{Case, cases};
use super::digest::Digest;
use super::facts::{Facts, Subject, origins};
use super::refinement::Refinement;
use super::requirements::{self, Requirement};
use super::{Clients, Invariants, goal_until};
use crate::engines::interpreter::merged::Code;
use crate::engines::interpreter::outside::Callback;
use crate::engines::interpreter::{Interpreter, Plans, Settings, Stop};
use crate::engines::state::Sort;
use crate::ground::classes::Flags;
use crate::ground::ir::{ClassId, MethodId};
use crate::ground::verdicts::{CheckKind, Place, Site};
use crate::program::Program;
use crate::semantics::exceptions::{is_runtime_exception, runtime_exception};

/// An exception that may come from more places is listed at the start of the method.
const MOST_PLACES: usize = 100;
/// So many callees of a method may get a run of their own.
const MOST_BOUNDS: usize = 2;
/// The steps for all runs that look for `Summary::requires`.
const REQUIRING_STEPS: u64 = 20_000;
/// How many times the usual steps a thorough summary may take for its list.
const THOROUGH_EFFORT: u64 = 4;

/// A place where a `RuntimeException` of this class, or of a subclass, may first be thrown.
#[derive(Clone, Debug)]
pub struct Throw {
    pub site: Site,
    pub class: ClassId,
    pub message: String,
}

/// All that a summary depends on, but for the signatures and the hierarchy of the classes.
#[derive(Default)]
pub struct Reads {
    pub methods: Vec<MethodId>,
    /// Each key with its `Invariants::digest`.
    pub facts: Vec<(Digest, Digest)>,
}

pub struct Summary {
    /// Whatever leaves the method is an instance of one of these classes.
    pub throws: Vec<Throw>,
    /// Java conditions on the parameters, under all of which nothing is thrown.
    pub requires: Option<Vec<String>>,
    /// Whether the deadline made it less precise than it would have been.
    pub is_cut_short: bool,
    pub reads: Reads,
}

struct Summarizer<'a> {
    program: &'a Program,
    invariants: &'a Invariants,
    facts: &'a Facts,
    method: MethodId,
    is_thorough: bool,
    deadline: Instant,
    steps: u64,
    is_cut_short: bool,
    reads: Reads,
    bounds: Vec<Bound>,
}

/// What a complete run has seen.
struct Outcome {
    throws: Vec<Throw>,
    returns: bool,
}

pub fn summarize(
    program: &Program,
    invariants: &Invariants,
    method: MethodId,
    is_thorough: bool,
    deadline: Instant,
) -> Summary {
    let keys = [Subject::Entry(method), Subject::Calls(method)].map(|it| it.key(program));
    let facts = keys.map(|key| (key, invariants.digest(key))).into();
    let reads = Reads { methods: vec![method], facts };
    let facts = match &invariants.facts {
        Ok(facts) => facts,
        Err(why) => {
            let throws = vec![anything(program, method, CheckKind::Limit, why)];
            return Summary {
                throws,
                requires: None,
                is_cut_short: invariants.is_cut_short,
                reads,
            };
        }
    };
    let (steps, is_cut_short, bounds) = (0, false, Vec::new());
    let mut it = Summarizer {
        program,
        invariants,
        facts,
        method,
        is_thorough,
        deadline,
        steps,
        is_cut_short,
        reads,
        bounds,
    };
    let (throws, requires) = it.throws_and_requires();
    let Summarizer { is_cut_short, mut reads, .. } = it;
    reads.methods.sort_by_key(|&id| program.method_name(id));
    reads.methods.dedup();
    reads.facts.sort_unstable();
    reads.facts.dedup();
    Summary { throws, requires, is_cut_short, reads }
}

fn anything(program: &Program, method: MethodId, kind: CheckKind, why: &str) -> Throw {
    let site = Site { place: Place::start_of(method), kind };
    Throw { site, class: runtime_exception(program), message: why.into() }
}

impl<'a> Summarizer<'a> {
    fn throws_and_requires(&mut self) -> (Vec<Throw>, Option<Vec<String>>) {
        let coarse = match self.coarse() {
            Ok(coarse) => coarse,
            Err(why) => {
                return (
                    vec![anything(self.program, self.method, CheckKind::OpenWorld, why)],
                    None,
                );
            }
        };
        if coarse.is_empty() {
            return (coarse, Some(Vec::new()));
        }
        let fine = self.throws_in(&[]);
        let has_ended = fine.is_some();
        let mut throws = match fine {
            Some(fine) => self.tighter(coarse, fine),
            None => coarse,
        };
        let steps = self.steps;
        if let Some(finer) = self.throws_with_bounds(&throws) {
            throws = self.tighter(throws, finer);
        }
        if let Some(finer) = self.throws_case_by_case(&throws) {
            throws = self.tighter(throws, finer);
        }
        self.steps = steps;
        let requires = match throws.is_empty() {
            true => Some(Vec::new()),
            false => has_ended.then(|| self.requires()).flatten(),
        };
        (throws, requires)
    }

    /// A run that neither returns nor throws has most likely missed a fact, so it proves nothing.
    fn throws_in(&mut self, cases: &[Case]) -> Option<Vec<Throw>> {
        let outcome = self.run(&[], cases)?;
        (outcome.returns || !outcome.throws.is_empty()).then_some(outcome.throws)
    }

    fn is_worth_refining(&self, known: &[Throw]) -> bool {
        !known.is_empty() && known.iter().all(|it| it.class != runtime_exception(self.program))
    }

    /// Looks for classes that only a few callees throw, and tries those callees by themselves.
    fn throws_with_bounds(&mut self, known: &[Throw]) -> Option<Vec<Throw>> {
        let (program, facts, own) = (self.program, self.facts, self.method);
        if !self.is_worth_refining(known) {
            return None;
        }
        let throwers_of = |class| {
            known.iter().filter(move |it| it.class == class).map(|it| it.site.place.method).dedup()
        };
        let mut tried: Vec<(MethodId, Option<Bound>)> = Vec::new();
        let mut is_promising = false;
        for class in known.iter().map(|it| it.class).unique() {
            is_promising |= throwers_of(class).all(|id| {
                let key = Subject::Calls(id).key(program);
                self.reads.facts.push((key, facts.digest(key)));
                if tried.iter().all(|it| it.0 != id)
                    && tried.len() < MOST_BOUNDS
                    && id != own
                    && can_be_bounded(program, facts, id)
                {
                    tried.push((id, self.bound_of(id)));
                }
                let bounds = tried.iter().filter_map(|it| it.1.as_ref());
                bounds.filter(|it| it.method == id).any(|it| !it.admits(program, class))
            });
        }
        let rules_out = |bound: &Bound| {
            known
                .iter()
                .any(|it| it.site.place.method == bound.method && !bound.admits(program, it.class))
        };
        self.bounds = tried.into_iter().filter_map(|it| it.1).filter(rules_out).collect();
        if !is_promising {
            self.bounds.clear();
        }
        is_promising.then(|| self.throws_in(&[]))?
    }

    fn bound_of(&mut self, callee: MethodId) -> Option<Bound> {
        self.reads.methods.push(callee);
        let own = std::mem::replace(&mut self.method, callee);
        let throws = self.throws_in(&[]);
        self.method = own;
        Some(Bound {
            method: callee,
            classes: throws?.iter().map(|it| it.class).unique().collect(),
        })
    }

    fn throws_case_by_case(&mut self, known: &[Throw]) -> Option<Vec<Throw>> {
        if !self.is_worth_refining(known) {
            return None;
        }
        let cases = cases(self.program, self.facts, self.method, &mut self.reads);
        let lists: Vec<_> = cases.iter().map(|it| self.throws_in(it)).collect::<Option<_>>()?;
        (!lists.is_empty()).then(|| self.in_order(lists.concat()))
    }

    /// What the facts say of the method. An error says why no run for it can be trusted.
    fn coarse(&self) -> Result<Vec<Throw>, &'a str> {
        let (program, method, facts) = (self.program, self.method, self.facts);
        // A client reaches what a public class inherits from another through javac's bridge.
        let subjects = [Subject::Entry(method), Subject::Calls(method)];
        let Some(code) = subjects.iter().find_map(|it| facts.code.get(it)) else {
            return match program.as_unknown(method) {
                Some(unknown) => Err(&unknown.reason),
                None if facts.inlined.contains(&method) => Ok(vec![anything(
                    program,
                    method,
                    CheckKind::Limit,
                    "its analysis did not end",
                )]),
                // That would prove anything, should reflection make an instance after all.
                None => Err("no client is seen to get an object to call this on"),
            };
        };
        let throws = code.throws.iter().flat_map(|leaving| {
            let object = &facts.objects[&leaving.exception];
            let is_listed = !matches!(object.sort, Sort::Outside(_));
            self.entries(object.shape.class, leaving.origins.clone()).filter(move |_| is_listed)
        });
        Ok(self.in_order(throws.collect()))
    }

    /// Nothing for a class that is no `RuntimeException`.
    fn entries(
        &self,
        class: ClassId,
        mut origins: Vec<(Site, String)>,
    ) -> impl Iterator<Item = Throw> + use<> {
        if origins.is_empty() && is_runtime_exception(self.program, class) {
            let site = Site { place: Place::start_of(self.method), kind: CheckKind::Library };
            let name = self.program.describe_class(class);
            origins.push((site, format!("{name} may come from many places in what it calls")));
        }
        origins.into_iter().map(move |(site, message)| Throw { site, class, message })
    }

    fn in_order(&self, mut throws: Vec<Throw>) -> Vec<Throw> {
        let program = self.program;
        throws.sort_by_key(|Throw { site: Site { place, kind }, class, .. }| {
            (
                program.method_name(place.method),
                place.provenance,
                *kind,
                &program.class(*class).name,
            )
        });
        throws.dedup_by_key(|it| (it.site, it.class));
        throws
    }

    /// Each list is complete, so an exception is an instance of a class in both.
    fn tighter(&self, coarse: Vec<Throw>, fine: Vec<Throw>) -> Vec<Throw> {
        let is_below = |a: &Throw, b: &Throw| self.program.is_subtype(a.class, b.class);
        let [coarse_classes, fine_classes] =
            [&coarse, &fine].map(|all| all.iter().unique_by(|it| it.class).cloned().collect_vec());
        let is_covered = |it: &Throw| coarse_classes.iter().any(|other| is_below(it, other));
        let (kept, dropped): (Vec<_>, Vec<_>) = fine_classes.iter().partition(|it| is_covered(it));
        let replaces = |it: &Throw| {
            dropped.iter().any(|other| is_below(it, other))
                && kept.iter().all(|other| other.class != it.class)
        };
        let own = fine.into_iter().filter(is_covered);
        self.in_order(own.chain(coarse.into_iter().filter(replaces)).collect())
    }

    /// Starts from all likely conditions, and drops or weakens each in turn, as in Houdini (Flanagan
    /// and Leino, 2001). Whatever list this ends with, a run has proven it.
    fn requires(&mut self) -> Option<Vec<String>> {
        let began = std::mem::take(&mut self.steps);
        let candidates = requirements::candidates(self.program, self.method);
        let is_worth_trying = |this: &Self| this.steps + began < REQUIRING_STEPS;
        let mut held =
            candidates.into_iter().find(|all| is_worth_trying(self) && self.suffice(all))?;
        for at in (0..held.len()).rev() {
            // An empty list has been tried.
            let weaker = held[at].weakened();
            let changes = std::iter::once(None).filter(|_| held.len() > 1).chain(weaker.map(Some));
            for change in changes.collect_vec() {
                let mut fewer = held.clone();
                fewer.splice(at..=at, change);
                if is_worth_trying(self)
                    && requirements::can_be_evaluated(&fewer)
                    && self.suffice(&fewer)
                {
                    held = fewer;
                    break;
                }
            }
        }
        Some(held.iter().map(|it| it.text(self.program, self.method)).collect())
    }

    /// Conditions under which the method never returns are of no use, and may contradict each other.
    fn suffice(&mut self, requirements: &[Requirement]) -> bool {
        self.run(requirements, &[]).is_some_and(|it| it.returns && it.throws.is_empty())
    }

    fn run(&mut self, requirements: &[Requirement], cases: &[Case]) -> Option<Outcome> {
        let (program, invariants) = (self.program, self.invariants);
        let (goal, method) = (goal_until(self.deadline), program.method(self.method));
        let is_extended =
            &*method.name == "<init>" && !program.class(method.class).flags.has(Flags::FINAL);
        let callback = if is_extended { Callback::Extend } else { Callback::Call };
        Plans::within(&invariants.plans, program, |plans| {
            let Invariants { assertions, entry, .. } = *invariants;
            let effort =
                if self.is_thorough && requirements.is_empty() { THOROUGH_EFFORT } else { 1 };
            let mut settings = Settings::ONE_METHOD.for_tests();
            settings.steps *= effort;
            settings.costly_unit *= effort;
            let mut it = Interpreter::new(program, &goal, plans, settings, assertions, entry);
            it.names.let_summaries_overlap();
            it.names.expands_sums.set(true);
            let refinement =
                Some(Refinement::new(self.facts, requirements, cases, &self.bounds, effort));
            it.clients = Some(Box::new(Clients { refinement, ..Clients::default() }));
            let root = it.unit(Code::Callback(callback(self.method), None), 0);
            let stop = it.solve_stale_units().err().or(it.log.is_stuck.then_some(Stop::Unknown));
            self.steps += it.steps;
            self.is_cut_short |= stop == Some(Stop::Timeout);
            it.clients.take()?.refinement?.add_to(&mut self.reads);
            let unit = stop.is_none().then(|| &it.merged.units[root])?;
            let all = it.log.origins(MOST_PLACES);
            let throws = unit.throws.iter().flat_map(|&(exception, cause)| {
                let class = it.thrown_class(exception);
                self.entries(class, origins(program, &all, class, &[cause]))
            });
            Some(Outcome { throws: self.in_order(throws.collect()), returns: unit.returns })
        })
    }
}
