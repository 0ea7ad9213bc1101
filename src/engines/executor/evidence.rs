//! Writes what runs have shown into the verdicts.

use super::code::Code;
use crate::ground::ir::{Instruction, Op, Provenance};
use crate::ground::verdicts::{Answer, CheckKind, Counterexample, Place, Site, Verdict, Verdicts};

/// Whether this failure would tell more than is known. One that leaves a static initializer tells
/// less than one that leaves the entry.
pub fn is_news(verdicts: &Verdicts, site: Site, leaves_initializer: bool) -> bool {
    let known = verdicts.checks.get(&site).and_then(|verdict| verdict.counterexample.as_ref());
    known.is_none_or(|known| known.leaves_initializer && !leaves_initializer)
}

/// A run outranks any proof of the same check.
pub fn record_failure(verdicts: &mut Verdicts, site: Site, counterexample: Counterexample) {
    if !is_news(verdicts, site, counterexample.leaves_initializer) {
        return;
    }
    let verdict = verdicts.checks.entry(site).or_default();
    if verdict.message.is_empty() || verdict.can_fail == Answer::Unsat {
        verdict.message = match site.kind {
            CheckKind::Assert => "assertion fails".to_owned(),
            _ => format!("throws {}", counterexample.thrown.replace('/', ".")),
        };
    }
    (verdict.can_fail, verdict.candidate) = (Answer::Sat, None);
    verdict.assumes_access_rules = false;
    verdict.thrown = Some(counterexample.thrown.clone());
    verdict.call_chain = counterexample.stack.iter().skip(1).rev().copied().collect();
    verdict.counterexample = Some(Box::new(counterexample));
}

/// Whether the check is open, and has no candidate with this few undecided tests: each of those may go
/// otherwise on a JVM. A check that is not listed is open only while the analysis is unfinished.
pub fn is_likelier(verdicts: &Verdicts, site: Site, undecided: usize) -> bool {
    match verdicts.checks.get(&site) {
        Some(Verdict { can_fail, candidate, .. }) => {
            *can_fail == Answer::Unknown
                && candidate.as_ref().is_none_or(|it| undecided < it.undecided)
        }
        None => verdicts.checks.keys().any(|site| site.kind == CheckKind::Limit),
    }
}

/// Adds no check: one that is not listed would count as unproven.
pub fn record_pass(verdicts: &mut Verdicts, site: Site) {
    if let Some(verdict) = verdicts.checks.get_mut(&site) {
        verdict.can_pass = Answer::Sat;
    }
}

/// Records the checks among the instructions that runs have completed.
pub fn record_passes(verdicts: &mut Verdicts, code: &Code) {
    for routine in code.routines().filter(|routine| routine.is_program) {
        let progress = &code.progress[routine.first_block as usize..];
        for (block, &completed) in routine.body.blocks.iter().zip(progress) {
            let passed = block.instructions[..completed as usize].iter().filter_map(passed_check);
            for (provenance, kind) in passed {
                record_pass(
                    verdicts,
                    Site { place: Place { method: routine.id, provenance }, kind },
                );
            }
        }
    }
}

fn passed_check(instruction: &Instruction) -> Option<(Provenance, CheckKind)> {
    match instruction.op {
        Op::AssertHeld(provenance) => Some((provenance, CheckKind::Assert)),
        Op::Check(check) if CheckKind::of(check) != CheckKind::Assert => {
            Some((instruction.provenance, CheckKind::of(check)))
        }
        Op::Call { .. } => Some((instruction.provenance, CheckKind::Library)),
        _ => None,
    }
}
