//! A *claim* is a guess about other code that a harness builds on. It counts until `audit` fails to
//! prove it, and no harness is run before all its claims are proven.
//!
//! The audit of one claim may build on others, and on itself. That is induction on the length of a run.

use std::collections::{BTreeMap, BTreeSet};

use super::Selection;
use super::audit::{self, Audit};
use super::harness::Harness;
use super::world::World;
use crate::ground::ir::{FieldId, MethodId};
use crate::ground::verdicts::Goal;
use crate::program::Program;
use crate::questions::method_key;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    /// The method changes no more than its `guessed_frame`, and throws no checked exception.
    Frame(MethodId),
    /// The field only gets arrays of exactly its declared type.
    ExactArrays(FieldId),
}

#[derive(Default)]
pub struct Claims {
    /// By their keys.
    pub rejected: BTreeSet<String>,
    proven: BTreeSet<Claim>,
    /// By the harness that is being written.
    pub asked: BTreeSet<Claim>,
}

pub fn field_key(p: &Program, id: FieldId) -> String {
    let field = p.field(id);
    format!("{}.{}:{}", p.class(field.class).name, field.name, field.descriptor)
}

impl World<'_> {
    /// Names the claim in every process.
    pub fn key_of(&self, claim: Claim) -> String {
        match claim {
            Claim::Frame(method) => method_key(self.p, method),
            Claim::ExactArrays(field) => field_key(self.p, field),
        }
    }

    pub fn is_rejected(&self, claim: Claim) -> bool {
        self.claims.borrow().rejected.contains(&self.key_of(claim))
    }

    pub fn grants(&self, claim: Claim) -> bool {
        self.claims.borrow_mut().asked.insert(claim);
        !self.is_rejected(claim)
    }

    /// The program for a selection, which builds on proven claims only.
    pub fn load(&self, selection: &Selection, goal: &Goal) -> Program {
        loop {
            let harness = Harness::build(self, selection);
            self.settle(harness.claims.clone(), goal);
            if !harness.claims.iter().any(|&it| self.is_rejected(it)) {
                return harness.into_program(self);
            }
        }
    }

    /// Proves or rejects these claims, and all that their audits build on.
    fn settle(&self, mut pending: Vec<Claim>, goal: &Goal) {
        let mut dependents: BTreeMap<Claim, Vec<Claim>> = BTreeMap::new();
        while let Some(claim) = pending.pop() {
            if self.is_rejected(claim) || !self.claims.borrow_mut().proven.insert(claim) {
                continue;
            }
            let holds = self.audits_of(claim).iter().all(|selection| {
                let harness = Harness::build(self, selection);
                harness.claims.iter().for_each(|&it| dependents.entry(it).or_default().push(claim));
                pending.extend(&harness.claims);
                audit::fault(&harness.into_program(self), goal).is_none()
            });
            if !holds {
                let claims = &mut *self.claims.borrow_mut();
                claims.rejected.insert(self.key_of(claim));
                for dependent in dependents.remove(&claim).unwrap_or_default() {
                    claims.proven.remove(&dependent);
                    pending.push(dependent);
                }
            }
        }
    }

    fn audits_of(&self, claim: Claim) -> Vec<Selection> {
        let of = |method, audit| Selection { audit: Some(audit), ..Selection::of(self.p, method) };
        match claim {
            Claim::Frame(method) => (0..self.view_count(method))
                .map(|view| Selection { view, ..of(method, Audit::Frame) })
                .collect(),
            Claim::ExactArrays(field) => (self.doubtful_writers(field).into_iter())
                .map(|writer| of(writer, Audit::ExactArrays(field)))
                .collect(),
        }
    }
}
