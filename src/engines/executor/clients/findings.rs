//! Keeps the best call for each site and exception class, and shrinks it.

use super::plainness::{Flaws, earlier_nulls, null_arguments, weight};
use super::search::Search;
use super::term::Term;
use super::trial::{Outcome, Run};
use super::{FailingCall, java};
use crate::engines::executor::guide::Script;
use crate::engines::executor::machine::Failure;
use crate::program::Program;

/// So many calls for one finding may fail their confirmation.
const MAX_DOUBTS: usize = 8;
/// For shrinking a confirmed call, and a candidate.
const SHRINKING_RUNS: [usize; 2] = [80, 20];
const SHRINKING_STEPS: u64 = 150_000;

pub struct Finding<'c> {
    call: Term<'c>,
    pub failure: Failure,
    pub doubt: Option<String>,
    pub flaws: Flaws,
    weight: usize,
    java: String,
    /// The limit under which its last call failed.
    steps: u64,
    doubts: usize,
}

impl Finding<'_> {
    fn rank(&self) -> (bool, Flaws, usize) {
        (self.doubt.is_some(), self.flaws, self.weight)
    }

    pub fn into_call(self, program: &Program) -> FailingCall {
        let earlier_nulls = earlier_nulls(program, &self.call);
        FailingCall {
            site: self.failure.site,
            thrown: self.failure.thrown,
            java: self.java,
            stack: self.failure.stack,
            null_arguments: null_arguments(&self.call),
            needs_inner_null: self.flaws.inner_nulls > earlier_nulls.len(),
            earlier_nulls,
            needs_raw_type: self.flaws.has_raw_type,
            needs_unusual_object: self.flaws.has_unusual_object,
            doubt: self.doubt,
        }
    }
}

impl<'c> Search<'c> {
    /// Keeps the call if it has failed and is the best so far. Returns its place among the findings.
    pub(super) fn consider(&mut self, call: &Term<'c>, run: Run, steps: u64) -> Option<usize> {
        let (program, catalog) = (self.inventor.program, self.inventor.catalog);
        let Outcome::Failed(failure) = run.outcome else { return None };
        let key = (failure.site, failure.thrown);
        let at = self.findings.iter().position(|it| (it.failure.site, it.failure.thrown) == key);
        let known = at.map(|at| &self.findings[at]);
        let (rank, mut doubts) = (known.map(Finding::rank), known.map_or(0, |it| it.doubts));
        let (flaws, weight) = (Flaws::of(program, catalog, call, failure.thrown), weight(call));
        let is_better = |has_doubt| rank.is_none_or(|known| (has_doubt, flaws, weight) < known);
        let mut doubt = run.unknown;
        if !is_better(doubt.is_some()) {
            return None;
        } else if doubt.is_none() && run.needs_confirmation {
            if doubts >= MAX_DOUBTS {
                return None;
            }
            doubt = self.trials.confirm(call, &failure, steps).err();
            doubts += usize::from(doubt.is_some());
            at.into_iter().for_each(|at| self.findings[at].doubts = doubts);
        }
        // What the proofs rule out is surely an artefact of a guess.
        if !is_better(doubt.is_some()) || doubt.is_some() && !self.may_happen(&failure) {
            return None;
        }
        let (java, call, failure) =
            (java::statements(program, catalog, call)?, call.clone(), *failure);
        let finding = Finding { call, failure, doubt, flaws, weight, java, steps, doubts };
        match at {
            Some(at) => self.findings[at] = finding,
            None => self.findings.push(finding),
        }
        at.or(Some(self.findings.len() - 1))
    }

    /// Other findings may gain from it too.
    pub(super) fn shrink(&mut self, at: usize) {
        let (program, catalog) = (self.inventor.program, self.inventor.catalog);
        let mut runs = SHRINKING_RUNS[usize::from(self.findings[at].doubt.is_some())];
        let (limit, mut position) = (self.trials.steps + SHRINKING_STEPS, 1);
        'nodes: while position < self.findings[at].call.size() {
            let Finding { ref call, ref failure, flaws, weight: known, steps, .. } =
                self.findings[at];
            let (call, thrown) = (call.clone(), failure.thrown);
            for node in self.inventor.plainer(call.nodes()[position]) {
                let plainer = call.with(position, node);
                if !plainer.is_well_typed(program, catalog)
                    || (Flaws::of(program, catalog, &plainer, thrown), weight(&plainer))
                        >= (flaws, known)
                {
                    continue;
                } else if runs == 0 || self.trials.steps > limit {
                    return;
                }
                runs -= 1;
                let run = self.trials.run(&plainer, &mut Script::new(&[], &[]), steps);
                if self.consider(&plainer, run, steps) == Some(at) {
                    continue 'nodes;
                }
            }
            position += 1;
        }
    }
}
