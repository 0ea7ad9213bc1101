//! The greatest inductive subset of the guessed invariants (Houdini; Flanagan and Leino 2001).

use std::time::Duration;

use rustc_hash::{FxHashMap, FxHashSet};

use super::candidates;
use super::templates::Parameters;
use crate::engines::solver::smt::{Encoding, Reply, Session};
use crate::engines::solver::symbolic::{Predicate, Trace};
use crate::engines::solver::terms::{Domain, Function, Node, Sort, Substitution, Term, Terms};

/// A fact about all cells of an array is assumed at no more indices than this.
const MAX_INDICES: usize = 16;

/// The number of a predicate, and of one of its uses or duties.
type Instance = (usize, usize);

/// One predicate's guesses, written out for each of its uses and duties.
struct Guesses {
    /// How many of the first are cheap to check.
    plain: usize,
    assumed: Vec<Vec<Term>>,
    owed: Vec<Vec<Term>>,
}

pub struct Houdini<'a> {
    t: &'a Terms,
    predicates: &'a [Predicate],
    guesses: Vec<Guesses>,
    /// By predicate and guess.
    proven: Vec<Vec<bool>>,
    /// The use that a variable stands for.
    uses: FxHashMap<Term, Instance>,
}

impl<'a> Houdini<'a> {
    pub fn new(t: &'a Terms, trace: &'a Trace) -> Self {
        let predicates = &trace.predicates[..];
        let owed = predicates.iter().flat_map(Predicate::owed_terms);
        let parts = t.cone(owed.chain(trace.events.iter().map(|&(condition, _)| condition)));
        let is_comparison = |term: &Term| matches!(t.node(*term), Node::Compare(..));
        let comparisons: Vec<Term> = parts.iter().copied().filter(is_comparison).collect();
        let any_index = t.variable(Domain::all(Sort::Int));
        let mut reads: FxHashMap<Function, Vec<Term>> = FxHashMap::default();
        for &term in &parts {
            if let Node::Apply(function, _, index) = t.node(term) {
                reads.entry(function).or_default().push(index);
            }
        }
        let guess = |predicate: &Predicate| {
            let parameters = Parameters::new(t, predicate);
            let (guesses, plain) =
                candidates::guess(t, predicate, &parameters, &comparisons, any_index);
            let instances = |(_, arguments): &(Term, Vec<Term>)| -> Vec<Term> {
                let mut binding = parameters.bind(t, arguments);
                guesses.iter().map(|&guess| t.substitute(guess, &mut binding)).collect()
            };
            let everywhere = |instances| at_read_indices(t, instances, any_index, &reads);
            Guesses {
                plain,
                assumed: predicate.uses.iter().map(instances).map(everywhere).collect(),
                owed: predicate.duties.iter().map(instances).collect(),
            }
        };
        let guesses: Vec<Guesses> = predicates.iter().map(guess).collect();
        let proven = guesses.iter().map(|guesses| vec![false; guesses.assumed[0].len()]).collect();
        let uses = predicates.iter().enumerate().flat_map(|(index, predicate)| {
            predicate
                .uses
                .iter()
                .enumerate()
                .map(move |(number, &(holds, _))| (holds, (index, number)))
        });
        Self { t, predicates, guesses, proven, uses: uses.collect() }
    }

    /// The uses that a condition depends on.
    pub fn uses_in(&self, condition: Term) -> Vec<Instance> {
        self.t.cone([condition]).iter().filter_map(|part| self.uses.get(part).copied()).collect()
    }

    /// The condition, with the invariants proven so far.
    pub fn strengthen(&self, condition: Term) -> Term {
        self.t.and(condition, self.t.all(self.premises(&self.uses_in(condition), &self.proven)))
    }

    fn premises(&self, uses: &[Instance], kept: &[Vec<bool>]) -> Vec<Term> {
        let premise = |&(index, number): &Instance| {
            let assumed = self.guesses[index].assumed[number].iter().zip(&kept[index]);
            let all = self.t.all(assumed.filter(|(_, kept)| **kept).map(|(&guess, _)| guess));
            self.t.implies(self.predicates[index].uses[number].0, all)
        };
        uses.iter().map(premise).collect()
    }

    /// Proves more guesses, for the predicates that `goal` depends on. One that takes longer than
    /// `limit` is dropped. Returns whether any is new.
    pub fn infer(
        &mut self,
        goal: Term,
        encoding: Encoding,
        tries_all: bool,
        limit: Duration,
    ) -> bool {
        let mut duties: Vec<(Term, Instance, Vec<Instance>)> = Vec::new();
        let (mut kept, mut work) = (self.proven.clone(), self.uses_in(goal));
        let mut is_needed = vec![false; kept.len()];
        while let Some((index, _)) = work.pop() {
            if std::mem::replace(&mut is_needed[index], true) {
                continue;
            }
            let count = if tries_all { kept[index].len() } else { self.guesses[index].plain };
            kept[index][..count].fill(true);
            for (number, &(condition, _)) in self.predicates[index].duties.iter().enumerate() {
                let uses = self.uses_in(condition);
                work.extend(&uses);
                duties.push((condition, (index, number), uses));
            }
        }
        duties.sort_unstable();
        let mut is_due = vec![true; duties.len()];
        while let Some(due) = is_due.iter().position(|&is_due| is_due) {
            let (condition, (index, number), ref uses) = duties[due];
            let mut session = Session::new(self.t, encoding);
            let (own, others): (Vec<Instance>, Vec<_>) =
                uses.iter().partition(|used| used.0 == index);
            session.assume(self.t.and(condition, self.t.all(self.premises(&others, &kept))));
            let mut dropped_any = false;
            loop {
                let premises = self.premises(&own, &kept);
                let owed = self.guesses[index].owed[number].iter().copied().enumerate();
                let owed: Vec<_> =
                    owed.filter(|&(at, _)| kept[index][at] && !self.proven[index][at]).collect();
                let failed = failing(&mut session, &premises, &owed, limit);
                if failed.is_empty() {
                    break;
                }
                failed.into_iter().for_each(|at| kept[index][at] = false);
                dropped_any = true;
            }
            for (is_due, (.., uses)) in is_due.iter_mut().zip(&duties) {
                *is_due |= dropped_any && uses.iter().any(|&(used, _)| used == index);
            }
            is_due[due] = false;
        }
        std::mem::replace(&mut self.proven, kept) != self.proven
    }
}

/// Some of the claims that do not follow from the premises. None only if all are proven.
fn failing(
    session: &mut Session,
    premises: &[Term],
    claims: &[(usize, Term)],
    limit: Duration,
) -> Vec<usize> {
    if claims.is_empty() {
        return Vec::new();
    }
    let terms: Vec<Term> = claims.iter().map(|&(_, claim)| claim).collect();
    match session.refute(premises, &terms, limit) {
        Reply::Unsat => Vec::new(),
        Reply::Sat(held) if held.contains(&false) => {
            claims.iter().zip(held).filter(|(_, held)| !held).map(|(&(at, _), _)| at).collect()
        }
        _ if claims.len() == 1 => vec![claims[0].0],
        _ => {
            let (first, second) = claims.split_at(claims.len() / 2);
            let failed = failing(session, premises, first, limit * 3 / 4);
            if failed.is_empty() {
                failing(session, premises, second, limit * 3 / 4)
            } else {
                failed
            }
        }
    }
}

/// Joins each guess that holds for any index with its instances at the indices that are read.
fn at_read_indices(
    t: &Terms,
    guesses: Vec<Term>,
    any_index: Term,
    reads: &FxHashMap<Function, Vec<Term>>,
) -> Vec<Term> {
    let mut instances: FxHashMap<Term, Substitution> = FxHashMap::default();
    let everywhere = |guess: Term| {
        let parts = t.cone_since(any_index, [guess]);
        if !parts.contains(&any_index) {
            return guess;
        }
        let read = parts.iter().filter_map(|&part| match t.node(part) {
            Node::Apply(function, ..) if part > any_index => reads.get(&function),
            _ => None,
        });
        let mut seen = FxHashSet::default();
        let indices = read.flatten().filter(|&&index| seen.insert(index)).take(MAX_INDICES);
        indices.fold(guess, |all, &index| {
            let at_index = instances
                .entry(index)
                .or_insert_with(|| Substitution::new(t, [(any_index, index)]));
            t.and(all, t.substitute(guess, at_index))
        })
    };
    guesses.into_iter().map(everywhere).collect()
}
