//! Runs the stages on the programs that stand for one method.
//!
//! The result is a `ProofAttempt`. A proof that no run is known to finish is followed by a *probe*: a
//! program that fails if any state meets what the method assumes. That exposes vacuous proofs.

use std::collections::BTreeSet;
use std::time::Instant;

use itertools::Itertools;

use super::audit::{self, Audit};
use super::clauses::Refusal;
use super::world::World;
use super::writer::{Ledger, Note};
use super::{ClauseName, Harness, Selection, clause_name};
use crate::engines::interpreter::Settings;
use crate::engines::stages::{self, with_share};
use crate::ground::inputs::Failure;
use crate::ground::ir::MethodId;
use crate::ground::location::Location;
use crate::ground::verdicts::{Answer, CheckKind, Goal, Place, Property, Verdicts};
use crate::program::Program;
use crate::questions::method_key;

// Shares of a method's time. A proof leaves some for asking whether it is vacuous, and more if it
// may have to be repeated without a candidate invariant.
const PROOF_SHARE: f32 = 0.9;
const TENTATIVE_SHARE: f32 = 0.6;
const PROBE_SHARE: f32 = 0.4;
const AUDIT_SHARE: f32 = 0.5;

pub struct Prover<'a> {
    pub world: &'a World<'a>,
    pub selection: Selection,
    pub goal: Goal,
}

/// How the proof ended for one of the contracts that a method has to honour.
pub enum ProofAttempt {
    OutOfTime,
    Refused(Objection),
    /// No state meets these clauses together. The location is the method's.
    Contradictory(Location, Vec<Location>),
    /// The verdicts speak of this program. `dropped` are the asserts that are no loop invariants.
    Analysed {
        program: Box<Program>,
        verdicts: Verdicts,
        dropped: Vec<Location>,
    },
}

/// A `Refusal` in the user's source.
#[derive(Clone)]
pub struct Objection {
    pub location: Location,
    pub text: String,
}

impl Refusal {
    pub fn located(&self, p: &Program) -> Objection {
        Objection { location: p.locate(self.place), text: self.text.clone() }
    }
}

impl ProofAttempt {
    pub(super) fn is_proof(&self, goal: &Goal) -> bool {
        matches!(self, Self::Analysed { verdicts, .. } if proves_all(verdicts, goal))
    }

    /// The methods whose contracts it uses and the class invariants that it assumes.
    pub(super) fn relied(&self) -> BTreeSet<MethodId> {
        let Self::Analysed { program: p, .. } = self else { return BTreeSet::new() };
        ledger(p).relied.union(&ledger(p).trusted).copied().collect()
    }

    pub(super) fn evaluated(&self) -> BTreeSet<MethodId> {
        let Self::Analysed { program, .. } = self else { return BTreeSet::new() };
        ledger(program).evaluated.clone()
    }
}

fn proves_all(verdicts: &Verdicts, goal: &Goal) -> bool {
    goal.properties.iter().all(|&property| verdicts.proves(property))
}

/// What the added instructions in the program of an `ProofAttempt` mean.
pub fn ledger(p: &Program) -> &Ledger {
    &harness(p).ledger
}

fn harness(p: &Program) -> &Harness {
    p.rewrite().expect("the program was loaded with a selection")
}

impl Prover<'_> {
    fn load(&self, selection: &Selection) -> Program {
        self.world.load(selection, &with_share(&self.goal, AUDIT_SHARE))
    }

    /// The methods of the class path that the interpreter runs into, though the harness has not
    /// foreseen them.
    fn called_back(&self, p: &Program) -> Vec<String> {
        if !harness(p).uses_jdk {
            return Vec::new();
        }
        let verdicts =
            stages::interpret_once(p, &with_share(&self.goal, AUDIT_SHARE), Settings::INLINED);
        let open =
            verdicts.open(Property::ExceptionFree).filter(|it| it.0.kind == CheckKind::OpenWorld);
        let unforeseen = open.map(|it| it.0.place.method).filter(|&it| {
            it != p.entry_target()
                && !harness(p).foreseen.contains(&it)
                && &*p.method(it).name != "<clinit>"
        });
        let keys = unforeseen.map(|it| method_key(p, it)).sorted().dedup();
        keys.filter(|it| {
            self.world.method_named(it).is_some() && !self.selection.called_back.contains(it)
        })
        .collect()
    }

    pub fn prove(mut self) -> Result<ProofAttempt, Failure> {
        loop {
            if Instant::now() >= self.goal.deadline {
                return Ok(ProofAttempt::OutOfTime);
            }
            let p = self.load(&self.selection);
            if let Some(refusal) = &harness(&p).refusal {
                return Ok(ProofAttempt::Refused(refusal.located(&p)));
            }
            let called_back = self.called_back(&p);
            if !called_back.is_empty() {
                self.selection.called_back.extend(called_back);
                continue;
            }
            let notes = &ledger(&p).notes;
            let has_candidates = notes.iter().any(|note| matches!(note, Note::Candidate(_)));
            let share = if has_candidates { TENTATIVE_SHARE } else { PROOF_SHARE };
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
                return Ok(self.conclude(p, verdicts));
            }
            self.selection.dropped.extend(open);
        }
    }

    fn conclude(&self, program: Program, verdicts: Verdicts) -> ProofAttempt {
        let p = &program;
        if proves_all(&verdicts, &self.goal) && ledger(p).needs_audit {
            let audited =
                self.load(&Selection { audit: Some(Audit::Clauses), ..self.selection.clone() });
            if let Some((place, text)) = audit::fault(&audited, &self.goal) {
                let place = Place::at(place.method, place.provenance.offset);
                return ProofAttempt::Refused(Refusal { place, text }.located(&audited));
            }
        }
        let has_run = verdicts.checks.iter().any(|(site, verdict)| {
            let note = ledger(p).note_at(site.place.provenance);
            let is_late = site.place.method == p.entry_target()
                && matches!(note, Some(Note::Obligation { .. }));
            is_late && verdict.can_pass == Answer::Sat && verdicts.blocking_assumptions.is_empty()
        });
        let method = p.entry_target();
        if proves_all(&verdicts, &self.goal) && !has_run && self.is_impossible(&[]) {
            let start = p.locate(Place::start_of(method));
            return ProofAttempt::Contradictory(start, self.minimal_core(p));
        }
        let dropped = self.selection.dropped.iter().unique();
        let dropped = dropped.map(|&provenance| p.locate(Place { method, provenance })).collect();
        ProofAttempt::Analysed { program: Box::new(program), verdicts, dropped }
    }

    /// Drops each assumed clause without which the others are still contradictory.
    fn minimal_core(&self, p: &Program) -> Vec<Location> {
        let (mut ignored, mut core) = (Vec::new(), Vec::new());
        for &place in &ledger(p).assumed {
            ignored.push(clause_name(p, place));
            if !self.is_impossible(&ignored) {
                ignored.pop();
                core.push(p.locate(place));
            }
        }
        core
    }

    /// Whether it is proven that no state meets what the method assumes.
    fn is_impossible(&self, ignored: &[ClauseName]) -> bool {
        let probe = |is_sketch| {
            let probe = Some(ignored.to_vec());
            let p = self.load(&Selection { probe, is_sketch, ..self.selection.clone() });
            let properties = vec![Property::AssertionFree];
            let goal = with_share(&self.goal, PROBE_SHARE);
            stages::verify_method(&p, &Goal { properties, stop_at_violation: true, ..goal })
        };
        !probe(true).refutes(Property::AssertionFree)
            && probe(false).proves(Property::AssertionFree)
    }
}
