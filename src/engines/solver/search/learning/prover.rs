//! Proves that conditions never hold, by lemmas that are themselves proven at all their duties.
//!
//! A proof rests on this file, on `Lemmas::{claim, premise}` with the `term` methods that they call, and
//! on the assertion in `Scope::new`. The rest of the folder only chooses lemmas and instances.

use std::time::Duration;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::counterexample::Counterexample;
use super::evaluation::World;
use super::lemmas::{Instance, Lemmas};
use crate::engines::solver::smt::clock;
use crate::engines::solver::smt::dialogue::{Dialogue, Outcome};
use crate::engines::solver::symbolic::Predicate;
use crate::engines::solver::terms::{Sort, TRUE, Term, Terms};

/// The search ends after so many questions to Z3, or so many lemmas that were given up.
const MAX_QUESTIONS: usize = 1500;
const MAX_DROPPED: usize = 120;

/// A lemma, and a duty of its predicate.
type Obligation = (usize, usize);

/// The questions under one condition, with the instances that Z3 has been told.
struct Inquiry<'a> {
    condition: Term,
    dialogue: Dialogue<'a>,
    instances: FxHashSet<Instance>,
    lemmas: Vec<usize>,
}

enum Answer {
    /// The claim follows from these lemmas.
    Follows(Vec<usize>),
    Fails,
}

pub struct Prover<'a> {
    t: &'a Terms,
    predicates: &'a [Predicate],
    lemmas: Lemmas<'a>,
    /// The predicate and the use that a variable stands for.
    uses: FxHashMap<Term, (usize, usize)>,
    /// By predicate and duty.
    inquiries: FxHashMap<(usize, usize), Inquiry<'a>>,
    /// The lemmas that each obligation has been shown from.
    shown: FxHashMap<Obligation, Vec<usize>>,
    questions: usize,
    dropped: usize,
    /// The time of one question, and the end of all by the `clock`.
    limit: Duration,
    deadline: Duration,
}

impl<'a> Prover<'a> {
    pub fn new(
        t: &'a Terms,
        predicates: &'a [Predicate],
        lemmas: Lemmas<'a>,
        limit: Duration,
        deadline: Duration,
    ) -> Self {
        let uses = predicates.iter().enumerate().flat_map(|(index, predicate)| {
            predicate.uses.iter().enumerate().map(move |(number, it)| (it.0, (index, number)))
        });
        let (uses, inquiries, shown) = (uses.collect(), FxHashMap::default(), FxHashMap::default());
        Self {
            t,
            predicates,
            lemmas,
            uses,
            inquiries,
            shown,
            questions: 0,
            dropped: 0,
            limit,
            deadline,
        }
    }

    /// Those of the conditions that are proven never to hold.
    pub fn refute(&mut self, mut conditions: Vec<Term>) -> Vec<Term> {
        let (t, mut inquiry) = (self.t, self.inquiry(TRUE));
        while !conditions.is_empty() && !self.is_spent() {
            let claim = t.not(t.any(conditions.iter().copied()));
            let give_up = |_: &mut Lemmas, model: Option<&mut Counterexample>| {
                let count = conditions.len();
                model.into_iter().for_each(|model| conditions.retain(|&it| !model.holds(it)));
                if conditions.len() == count {
                    conditions.clear();
                }
            };
            if let Answer::Follows(needed) = self.ask(&mut inquiry, claim, give_up)
                && self.establish(&needed)
            {
                return conditions;
            }
        }
        Vec::new()
    }

    fn is_spent(&self) -> bool {
        self.questions >= MAX_QUESTIONS
            || self.dropped >= MAX_DROPPED
            || clock::now() >= self.deadline
    }

    fn inquiry(&self, condition: Term) -> Inquiry<'a> {
        let mut dialogue = Dialogue::new(self.t);
        dialogue.assume(condition);
        Inquiry { condition, dialogue, instances: FxHashSet::default(), lemmas: Vec::new() }
    }

    /// Whether the lemmas hold. They do once each, and each that it rests on, is shown at all its
    /// duties. That may be circular: a duty's condition has only uses that a run passes before it.
    fn establish(&mut self, needed: &[usize]) -> bool {
        loop {
            if self.is_spent() || self.has_dropped(needed) {
                return false;
            }
            let Some((lemma, duty)) = self.first_open(needed) else { return true };
            let predicate = self.lemmas.all[lemma].predicate;
            let mut inquiry = (self.inquiries.remove(&(predicate, duty)))
                .unwrap_or_else(|| self.inquiry(self.predicates[predicate].duties[duty].0));
            let give_up = |lemmas: &mut Lemmas, model: Option<&mut Counterexample>| {
                lemmas.give_up(lemma, model.map(|model| (duty, model)));
            };
            match self.ask(&mut inquiry, self.lemmas.claim(lemma, duty), give_up) {
                Answer::Follows(lemmas) => drop(self.shown.insert((lemma, duty), lemmas)),
                Answer::Fails => self.dropped += 1,
            }
            self.inquiries.insert((predicate, duty), inquiry);
        }
    }

    fn has_dropped(&self, lemmas: &[usize]) -> bool {
        lemmas.iter().any(|&lemma| self.lemmas.all[lemma].is_dropped)
    }

    /// The nearest obligation that the lemmas rest on, and that is not shown from lemmas that stand.
    fn first_open(&self, needed: &[usize]) -> Option<Obligation> {
        let (mut queue, mut next) = (needed.to_vec(), 0);
        while let Some(&lemma) = queue.get(next) {
            next += 1;
            for duty in 0..self.predicates[self.lemmas.all[lemma].predicate].duties.len() {
                let grounds = self.shown.get(&(lemma, duty)).filter(|it| !self.has_dropped(it));
                let Some(grounds) = grounds else { return Some((lemma, duty)) };
                queue.extend(grounds.iter().filter(|it| !queue.contains(it)).collect_vec());
            }
        }
        None
    }

    /// Adds instances and lemmas until the claim follows. If none helps, `give_up` is called.
    fn ask(
        &mut self,
        inquiry: &mut Inquiry<'a>,
        claim: Term,
        give_up: impl FnOnce(&mut Lemmas, Option<&mut Counterexample>),
    ) -> Answer {
        let (t, denied) = (self.t, self.t.choice());
        inquiry.dialogue.assume(t.implies(denied, t.not(claim)));
        while !self.is_spent() {
            self.questions += 1;
            inquiry.lemmas.retain(|&lemma| !self.lemmas.all[lemma].is_dropped);
            let switch = |lemma: usize| self.lemmas.all[lemma].switch;
            let assumed = inquiry.lemmas.iter().map(|&it| switch(it)).chain([denied]).collect_vec();
            let outcome = inquiry.dialogue.check(&assumed, self.limit);
            let assignment = match outcome {
                Outcome::Unsat(core) => {
                    let used =
                        inquiry.lemmas.iter().copied().filter(|&it| core.contains(&switch(it)));
                    return Answer::Follows(used.collect());
                }
                Outcome::Sat(assignment) => assignment,
                Outcome::Unknown => break,
            };
            let mut model =
                Counterexample::new(t, assignment, t.and(inquiry.condition, t.not(claim)));
            let instances = self.refinement(&inquiry.instances, &mut model);
            if instances.is_empty() {
                give_up(&mut self.lemmas, Some(&mut model));
                return Answer::Fails;
            }
            for instance in instances {
                inquiry.dialogue.assume(self.lemmas.premise(instance));
                inquiry.instances.insert(instance);
                if !inquiry.lemmas.contains(&instance.lemma) {
                    inquiry.lemmas.push(instance.lemma);
                }
            }
        }
        give_up(&mut self.lemmas, None);
        Answer::Fails
    }

    /// New instances that may rule out the counterexample: of known lemmas, or else of new ones.
    fn refinement(
        &mut self,
        told: &FxHashSet<Instance>,
        model: &mut Counterexample,
    ) -> Vec<Instance> {
        let truths = model.truths.iter().filter(|&&truth| self.t.sort(truth) == Sort::Bool);
        let passed = truths.filter_map(|truth| self.uses.get(truth).copied()).collect_vec();
        let visit = |(predicate, number)| self.lemmas.visit(predicate, number, model);
        let visits = passed.into_iter().map(visit).collect_vec();
        let news = |lemmas: &Lemmas| {
            let mut kinds = lemmas.unmet(&visits, model).into_iter().map(|mut instances| {
                instances.retain(|instance| !told.contains(instance));
                instances
            });
            kinds.find(|instances| !instances.is_empty())
        };
        let found = news(&self.lemmas);
        found
            .or_else(|| self.lemmas.learn(&visits, model).then(|| news(&self.lemmas))?)
            .unwrap_or_default()
    }
}
