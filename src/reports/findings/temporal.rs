//! Makes a finding of the answer for temporal formulas.

use itertools::Itertools;

use super::{Finding, Findings, Temporal};
use crate::ground::verdicts::CheckKind;

impl Temporal {
    /// It as a check, for the severity and for the reports that list checks.
    pub fn check(&self) -> Finding {
        let (kind, location) = (CheckKind::Temporal, self.location.clone());
        Finding { kind, location, can_fail: self.can_fail, ..Finding::limit(self.message.clone()) }
    }

    /// A violation outweighs a doubt, and that a proof.
    fn gravity(&self) -> super::Status {
        self.check().status()
    }
}

impl Findings {
    /// Adds the result of `temporal::check`.
    pub fn collect_temporal(&mut self, (answer, notes): (Temporal, Vec<String>)) {
        self.notes = self.notes.drain(..).chain(notes).unique().collect();
        self.assumptions.push("no error that the JVM raises of its own accord ends a run".into());
        self.add_temporal(answer);
    }

    /// Adds an answer. Of those for several releases, the worst counts.
    pub fn add_temporal(&mut self, answer: Temporal) {
        if self.temporal.as_ref().is_none_or(|known| answer.gravity() < known.gravity()) {
            self.checks.retain(|check| check.kind != CheckKind::Temporal);
            self.checks.push(answer.check());
            self.temporal = Some(answer);
        }
    }
}
