//! Runs the stages on the programs that stand for one method.

use std::collections::BTreeSet;
use std::time::Instant;

use itertools::Itertools;

use super::messages::{self, refused};
use super::writer::{Ledger, Note};
use super::{ClauseName, Harness, Selection, clause_name, method_name};
use crate::engines::stages::{self, with_share};
use crate::ground::inputs::{Failure, SourceIndex};
use crate::ground::verdicts::{Answer, CheckKind, Goal, Property, Verdicts};
use crate::program::{Program, ProgramSpec};
use crate::questions::{Recipe, load_rewritten};
use crate::reports::findings::{Findings, Location};

pub struct Prover<'a> {
    /// It has the method as its entry.
    pub spec: ProgramSpec,
    pub selection: Selection,
    pub goal: Goal,
    pub sources: &'a SourceIndex,
}

/// The result for one of the contracts that a method has to honour.
pub struct Proof {
    pub findings: Findings,
    /// The methods whose contracts it uses and the class invariants that it assumes, by
    /// `method_name`.
    pub relied: BTreeSet<String>,
}

impl Proof {
    fn of_nothing(findings: Findings) -> Self {
        Self { findings, relied: BTreeSet::new() }
    }
}

fn ledger(p: &Program) -> &Ledger {
    &p.rewrite::<Harness>().expect("the program was loaded with a selection").ledger
}

impl Prover<'_> {
    fn load(&self, selection: Selection) -> Result<Program, Failure> {
        Ok(load_rewritten(&self.spec, &Recipe::Contract(selection))?)
    }

    pub fn prove(mut self) -> Result<Proof, Failure> {
        loop {
            if Instant::now() >= self.goal.deadline {
                let findings = Findings::of_limit(Vec::new(), "the time limit expired".into());
                return Ok(Proof::of_nothing(findings));
            }
            let p = self.load(self.selection.clone())?;
            if let Some(refusal) =
                p.rewrite::<Harness>().and_then(|harness| harness.refusal.as_ref())
            {
                let findings =
                    Findings { checks: vec![refused(&p, refusal)], ..Findings::default() };
                return Ok(Proof::of_nothing(findings));
            }
            let notes = &ledger(&p).notes;
            let has_candidates = notes.iter().any(|note| matches!(note, Note::Candidate(_)));
            let share = if has_candidates { 0.6 } else { 0.9 };
            let verdicts = stages::verify_method(&p, &with_share(&self.goal, share));
            if let Some(error) = p.input_error() {
                return Err(error.into());
            }
            let open =
                verdicts.open(Property::AssertionFree).filter_map(|(site, _)| {
                    match ledger(&p).note_at(site.place.provenance) {
                        Some(&Note::Candidate(provenance)) if site.kind == CheckKind::Assert => {
                            Some(provenance)
                        }
                        _ => None,
                    }
                });
            let open = open.collect_vec();
            if open.is_empty() {
                return self.conclude(&p, verdicts);
            }
            self.selection.dropped.extend(open);
        }
    }

    fn conclude(&self, p: &Program, verdicts: Verdicts) -> Result<Proof, Failure> {
        let is_proven = self.goal.properties.iter().all(|&property| verdicts.proves(property));
        let has_run = verdicts.checks.iter().any(|(site, verdict)| {
            let note = ledger(p).note_at(site.place.provenance);
            let is_late = site.place.method == p.entry_target()
                && matches!(note, Some(Note::Obligation { .. }));
            is_late && verdict.can_pass == Answer::Sat && verdicts.blocking_assumptions.is_empty()
        });
        let mut findings = Findings::collect(p, &self.goal, verdicts);
        messages::translate(p, ledger(p), self.sources, &mut findings);
        findings.notes.extend(self.selection.dropped.iter().unique().map(|&provenance| {
            let at = Location::of(
                p,
                crate::ground::verdicts::Place { method: p.entry_target(), provenance },
            );
            format!(
                "the assert at {at} is not shown to be a loop invariant, and is not used as one"
            )
        }));
        if is_proven && !has_run && self.is_impossible(&[])? {
            messages::report_contradiction(p, self.minimal_core(p)?, &mut findings);
        }
        let relied = ledger(p).relied.union(&ledger(p).trusted);
        Ok(Proof { findings, relied: relied.map(|&method| method_name(p, method)).collect() })
    }

    /// Drops each assumed clause without which the others are still contradictory.
    fn minimal_core(&self, p: &Program) -> Result<Vec<Location>, Failure> {
        let (mut ignored, mut core) = (Vec::new(), Vec::new());
        for &place in &ledger(p).assumed {
            ignored.push(clause_name(p, place));
            if !self.is_impossible(&ignored)? {
                ignored.pop();
                core.push(Location::of(p, place));
            }
        }
        Ok(core)
    }

    /// Whether it is proven that no state meets what the method assumes.
    fn is_impossible(&self, ignored: &[ClauseName]) -> Result<bool, Failure> {
        let probe = |is_sketch| -> Result<Verdicts, Failure> {
            let probe = Some(ignored.to_vec());
            let p = self.load(Selection { probe, is_sketch, ..self.selection.clone() })?;
            let properties = vec![Property::AssertionFree];
            let goal = Goal { properties, stop_at_violation: true, ..with_share(&self.goal, 0.4) };
            Ok(stages::verify_method(&p, &goal))
        };
        Ok(!probe(true)?.refutes(Property::AssertionFree)
            && probe(false)?.proves(Property::AssertionFree))
    }
}
