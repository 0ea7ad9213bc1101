//! Asks the solver for the calls that the search has not found.
//!
//! Each of a few `shapes` is tried with ever more unknowns and longer loops, until nothing is wanted
//! or the budget is spent. What the solver suggests is run and confirmed like any other call.

use super::search::Search;
use super::sketch::{Blanks, Freedom, sketch};
use crate::engines::executor::guide::Script;
use crate::engines::solver::{Consultation, Judge, Reach, Unknown};
use crate::ground::ir::{ClassId, Const};
use crate::ground::verdicts::Site;
use crate::semantics::exceptions::runtime_exception;

/// A constant string keeps the models of patterns, formats and names exact, so that comes first.
const ROUNDS: [Freedom; 3] = [
    Freedom { length: None, bound: 3 },
    Freedom { length: Some(4), bound: 5 },
    Freedom { length: Some(16), bound: 17 },
];
/// For the last call of a suggestion.
const STEPS: u64 = 100_000;

impl<'c> Search<'c> {
    pub fn solve(&mut self, solver: &mut Consultation) {
        let (program, catalog) = (self.inventor.program, self.inventor.catalog);
        if self.is_complete() || solver.is_over() {
            return;
        } else if self.is_open {
            solver.spend_less();
        }
        let shapes = self.shapes();
        let mut earlier: Vec<Option<(Reach, Vec<Unknown>)>> = vec![None; shapes.len()];
        for (round, freedom) in ROUNDS.into_iter().enumerate() {
            for (shape, earlier) in shapes.iter().zip(&mut earlier) {
                if self.is_complete() || solver.is_over() {
                    return;
                }
                let Some((sketch, blanks)) = sketch(program, catalog, shape, freedom) else {
                    continue;
                };
                let is_promising = earlier.as_ref().is_none_or(|(reach, unknowns)| match reach {
                    Reach::Initializer | Reach::Setup => false,
                    // Unknown strings may open other ways, but longer ones only cost more.
                    Reach::Exhausted => round == 1 && *unknowns != sketch.unknowns,
                    Reach::Bound => true,
                    Reach::End => *unknowns != sketch.unknowns,
                });
                if is_promising {
                    let reach = solver.solve(&sketch, &mut Trying { search: self, blanks });
                    *earlier = Some((reach, sketch.unknowns));
                }
            }
        }
    }

    fn is_complete(&self) -> bool {
        !self.is_open && self.wanted.iter().all(|&(site, class)| self.shows(site, class))
    }

    /// Whether a confirmed call throws an instance of the class there.
    fn shows(&self, site: Site, class: ClassId) -> bool {
        let program = self.inventor.program;
        let mut failures =
            self.findings.iter().filter(|it| it.doubt.is_none()).map(|it| &it.failure);
        failures.any(|it| it.site == site && program.is_subtype(it.thrown, class))
    }
}

struct Trying<'s, 't, 'c> {
    search: &'s mut Search<'c>,
    blanks: Blanks<'t, 'c>,
}

impl Judge for Trying<'_, '_, '_> {
    fn wants(&self, site: Site, thrown: ClassId) -> bool {
        let (search, program) = (&*self.search, self.search.inventor.program);
        let is_listed = |&(at, class): &(Site, ClassId)| {
            class == runtime_exception(program) || at == site && program.is_subtype(thrown, class)
        };
        search.wanted.iter().any(is_listed) && !search.shows(site, thrown)
    }

    fn attempt(&mut self, values: &[Option<Const>]) {
        let call = self.blanks.fill(values);
        let run = self.search.trials.run(&call, &mut Script::new(&[], &[]), STEPS);
        self.search.consider(&call, run, STEPS);
    }
}
