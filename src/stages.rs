//! Runs the engines in turn, while checks are open.

use crate::linking::Program;
use crate::verdicts::{CheckKind, Goal, Place, Site, Verdict, Verdicts};

pub fn verify(program: &Program, _goal: &Goal) -> Verdicts {
    let site = Site { place: Place { method: program.entry(), offset: 0 }, kind: CheckKind::Limit };
    let verdict = Verdict { message: "no engine ran".into(), ..Verdict::default() };
    Verdicts { checks: [(site, verdict)].into(), ..Verdicts::default() }
}
