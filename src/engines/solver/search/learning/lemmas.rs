//! The lemmas that have been guessed, and how a counterexample leads to more.

use itertools::Itertools;

use super::counterexample::Counterexample;
use super::evaluation::{Value, World};
use super::language::Language;
use super::scopes::{Over, Scope};
use super::separation::Literals;
use super::simulation::{Payload, Sample, Simulation};
use super::vocabulary::{Vocabulary, parts_of};
use crate::engines::solver::symbolic::{Predicate, Role};
use crate::engines::solver::terms::{Domain, Sort, Term, Terms, ZERO};

const MAX_LITERALS: usize = 4;
/// The steps of the search for clauses of one size, for one counterexample.
const SEPARATION_STEPS: usize = 1_500_000;
/// New lemmas come from the values of so many of a counterexample's indices or objects.
const MAX_WITNESSES: usize = 8;

/// A claim about one predicate, for all values of its scope's variables.
pub struct Lemma {
    pub predicate: usize,
    scope: usize,
    clause: Literals,
    /// Z3 may use the lemma only while this variable is assumed.
    pub switch: Term,
    pub is_dropped: bool,
}

/// A lemma at one use of its predicate, for some values of its variables.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Instance {
    pub lemma: usize,
    number: usize,
    bound: [Term; 2],
}

/// A use that a counterexample passes, with its quantities.
pub struct Visit {
    predicate: usize,
    number: usize,
    sample: Vec<Value>,
}

pub struct Lemmas<'a> {
    t: &'a Terms,
    predicates: &'a [Predicate],
    vocabularies: Vec<Vocabulary>,
    samples: Vec<Vec<Sample>>,
    /// Made when a counterexample first passes the predicate.
    languages: Vec<Option<Language>>,
    pub all: Vec<Lemma>,
    /// Variables that occur nowhere in the trace, and so stand for any indices and any objects.
    any_indices: [Term; 2],
    any_objects: [Term; 2],
}

impl<'a> Lemmas<'a> {
    /// Also says of each of the `conditions` whether a simulated run has met it.
    pub fn new(
        t: &'a Terms,
        predicates: &'a [Predicate],
        conditions: &[Term],
    ) -> (Self, Vec<bool>) {
        let owed = predicates.iter().flat_map(Predicate::owed_terms);
        let parts = parts_of(t, owed.chain(conditions.iter().copied()));
        let vocabularies = (0..predicates.len())
            .map(|index| Vocabulary::new(t, predicates, index, &parts))
            .collect_vec();
        let constants =
            vocabularies.iter().flat_map(|it| &it.constants).copied().unique().collect_vec();
        let simulate = |payload| {
            let contexts = vocabularies.iter().map(|it| &it.context[..]).collect();
            let mut simulation = Simulation::new(t, predicates, contexts, &constants, payload);
            (simulation.explore(conditions), simulation.samples)
        };
        let mut roles = predicates.iter().flat_map(|predicate| &predicate.roles);
        let has_pools = roles.any(|role| matches!(role, Role::Allocated(_)));
        // If the checks pass whatever the objects hold, the lemmas should not depend on that.
        let scrambled = has_pools.then(|| simulate(Payload::Scrambled));
        let (is_met, samples) = (scrambled.filter(|(is_met, _)| !is_met.contains(&true)))
            .unwrap_or_else(|| simulate(Payload::Kept));
        let lemmas = Self {
            t,
            predicates,
            vocabularies,
            samples,
            languages: predicates.iter().map(|_| None).collect(),
            all: Vec::new(),
            any_indices: [(); 2].map(|()| t.variable(Domain::all(Sort::Int))),
            any_objects: [(); 2].map(|()| t.variable(Domain::POOLED)),
        };
        (lemmas, is_met)
    }

    fn scopes(&self, predicate: usize) -> &[Scope] {
        self.languages[predicate].as_ref().map_or(&[], |language| &language.scopes)
    }

    fn scope(&self, lemma: &Lemma) -> &Scope {
        &self.scopes(lemma.predicate)[lemma.scope]
    }

    fn quantities(&self, predicate: usize, arguments: &[Term]) -> Vec<Term> {
        [arguments, &self.vocabularies[predicate].context].concat()
    }

    fn arbitrary(&self, scope: &Scope) -> [Term; 2] {
        if scope.over == Over::Indices { self.any_indices } else { self.any_objects }
    }

    /// What a duty must show for the lemma to hold.
    pub fn claim(&self, lemma: usize, duty: usize) -> Term {
        let lemma = &self.all[lemma];
        let arguments = &self.predicates[lemma.predicate].duties[duty].1;
        let (scope, quantities) = (self.scope(lemma), self.quantities(lemma.predicate, arguments));
        scope.term(self.t, lemma.clause, &quantities, self.arbitrary(scope))
    }

    /// What may be assumed once the lemma has been shown at all duties. That covers any value of the
    /// variables: an address outside `Domain::POOLED` is never allocated, so the guard fails there.
    pub fn premise(&self, instance: Instance) -> Term {
        let (t, lemma) = (self.t, &self.all[instance.lemma]);
        let (holds, arguments) = &self.predicates[lemma.predicate].uses[instance.number];
        let quantities = self.quantities(lemma.predicate, arguments);
        let fact = self.scope(lemma).term(t, lemma.clause, &quantities, instance.bound);
        t.implies(t.and(lemma.switch, *holds), fact)
    }

    fn add(&mut self, predicate: usize, scope: usize, clause: Literals) {
        let switch = self.t.choice();
        self.all.push(Lemma { predicate, scope, clause, switch, is_dropped: false });
    }

    /// The first visit of a predicate adds its seeds as lemmas.
    pub fn visit(&mut self, predicate: usize, number: usize, model: &mut Counterexample) -> Visit {
        if self.languages[predicate].is_none() {
            let mut language =
                Language::new(&self.vocabularies[predicate], &self.samples[predicate]);
            let seeds = std::mem::take(&mut language.seeds);
            self.languages[predicate] = Some(language);
            seeds.into_iter().for_each(|(scope, clause)| self.add(predicate, scope, clause));
        }
        let quantities = self.quantities(predicate, &self.predicates[predicate].uses[number].1);
        Visit { predicate, number, sample: model.values(&quantities) }
    }

    /// The instances that the counterexample breaks, and those that it may break.
    pub fn unmet(&self, visits: &[Visit], model: &Counterexample) -> [Vec<Instance>; 2] {
        let mut unmet: [Vec<Instance>; 2] = Default::default();
        for (index, lemma) in self.all.iter().enumerate().filter(|(_, lemma)| !lemma.is_dropped) {
            let scope = self.scope(lemma);
            for visit in visits.iter().filter(|visit| visit.predicate == lemma.predicate) {
                for binding in scope.bindings(model.witnesses(scope.over), (ZERO, 0)) {
                    let (bound, values) = (binding.map(|it| it.0), binding.map(|it| it.1));
                    if scope.admits(&visit.sample, values) != Some(false)
                        && let truth @ (None | Some(false)) =
                            scope.truth(lemma.clause, &visit.sample, values)
                    {
                        let instance = Instance { lemma: index, number: visit.number, bound };
                        unmet[usize::from(truth.is_none())].push(instance);
                    }
                }
            }
        }
        unmet
    }

    /// Guesses the shortest lemmas that fit the samples and rule out the counterexample, at most one
    /// for each scope. Returns whether there was one.
    pub fn learn(&mut self, visits: &[Visit], model: &Counterexample) -> bool {
        let mut separations = Vec::new();
        for Visit { predicate, sample, .. } in visits {
            for (index, scope) in self.scopes(*predicate).iter().enumerate() {
                let values = model.witnesses(scope.over).iter().map(|&(_, value)| value);
                let values = values.unique().take(MAX_WITNESSES).collect_vec();
                let admitted = scope.bindings(&values, 0).into_iter();
                let admitted = admitted.filter(|&bound| scope.admits(sample, bound) != Some(false));
                let rows = admitted.map(|bound| scope.row(sample, bound)).unique();
                let found = rows.filter_map(|row| scope.separate(&self.samples[*predicate], row));
                separations.extend(found.map(|separation| ((*predicate, index), separation)));
            }
        }
        let mut found = Vec::new();
        for size in 1..=MAX_LITERALS {
            for ((predicate, scope), separation) in &separations {
                let costs = &self.scopes(*predicate)[*scope].costs;
                let mut steps = SEPARATION_STEPS / separations.len();
                let best = separation.cheapest(size, costs, &mut steps);
                found.extend(best.map(|(cost, clause)| (cost, *predicate, *scope, clause)));
            }
            // A lemma that is known cannot help: Z3's arithmetic has been looser than ours.
            found.retain(|&(_, predicate, scope, clause)| {
                !self
                    .all
                    .iter()
                    .any(|it| (it.predicate, it.scope, it.clause) == (predicate, scope, clause))
            });
            found.sort_by_key(|&(cost, ..)| cost);
            let cheapest = found.iter().copied().unique_by(|it| (it.1, it.2)).collect_vec();
            for &(_, predicate, scope, clause) in &cheapest {
                self.add(predicate, scope, clause);
            }
            if !cheapest.is_empty() {
                return true;
            }
        }
        false
    }

    /// Gives up a lemma. If the model breaks it at a duty, so are all others that it breaks there.
    pub fn give_up(&mut self, index: usize, failure: Option<(usize, &mut Counterexample)>) {
        let lemma = &self.all[index];
        let (predicate, scope, mut row) = (lemma.predicate, lemma.scope, lemma.clause);
        if let Some((duty, model)) = failure {
            let quantities = self.quantities(predicate, &self.predicates[predicate].duties[duty].1);
            let bound = self.arbitrary(self.scope(lemma)).map(|it| model.scalar(it).unwrap_or(0));
            row = row | self.scope(lemma).row(&model.values(&quantities), bound);
        }
        for lemma in self.all.iter_mut().filter(|it| (it.predicate, it.scope) == (predicate, scope))
        {
            lemma.is_dropped |= lemma.clause.without(row).is_empty();
        }
        if let Some(language) = &mut self.languages[predicate] {
            language.scopes[scope].add_row(&self.samples[predicate], row);
        }
    }
}
