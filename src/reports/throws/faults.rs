//! Groups the checks by their line, which is what a maintainer fixes.

use itertools::Itertools;

use super::{Category, Entry, Method, Reach, Report};
use crate::reports::findings::{Finding, Location};

/// A line at which some method throws, or may.
pub struct Fault<'a> {
    pub location: &'a Location,
    /// The gravest check on it.
    pub check: &'a Finding,
    /// That of its gravest entry.
    pub category: Category,
    /// For each class in that category, the simplest entry with its method.
    pub examples: Vec<(&'a Entry, &'a Method)>,
    /// Positions of the methods that reach it: with a call, if the line has any.
    pub reached_by: Vec<usize>,
}

impl Report {
    /// By category, and then in the order of the sources. What a team has excused is left out.
    pub(super) fn faults(&self) -> Vec<Fault<'_>> {
        let checks =
            self.findings.checks.iter().zip(&self.reaches).filter(|(check, _)| check.counts());
        let lines = checks.chunk_by(|(check, _)| {
            let at = &check.location;
            (&at.method.path, at.line.ok_or(at))
        });
        let mut faults = Vec::new();
        for (_, checks) in &lines {
            let (deliberate, others) = (checks.flat_map(|(_, reaches)| reaches.iter().copied()))
                .partition(|&reach| self.entry(reach).category == Category::Deliberate);
            faults.extend([others, deliberate].into_iter().filter_map(|it| self.fault(it)));
        }
        faults.sort_by_key(|fault| fault.category);
        faults
    }

    fn fault(&self, mut reaches: Vec<Reach>) -> Option<Fault<'_>> {
        reaches.sort_by_key(|&reach| (self.entry(reach).rank(), reach.method));
        let worst = self.entry(*reaches.first()?);
        reaches.retain(|&reach| self.entry(reach).call.is_some() == worst.call.is_some());
        let examples = (reaches.iter().map(|&it| (self.entry(it), &self.methods[it.method])))
            .filter(|(entry, _)| entry.category == worst.category)
            .unique_by(|(entry, _)| &self.origin(entry).thrown);
        Some(Fault {
            location: &self.origin(worst).location,
            check: &self.findings.checks[reaches[0].check],
            category: worst.category,
            examples: examples.collect(),
            reached_by: reaches.iter().map(|reach| reach.method).unique().collect(),
        })
    }
}
