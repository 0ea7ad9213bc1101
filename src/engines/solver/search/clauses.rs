//! The predicates of a trace as Horn clauses, for invariants that no guess covers.

use super::houdini::Houdini;
use crate::engines::solver::smt::horn::{Atom, HornClause};
use crate::engines::solver::symbolic::{Predicate, Trace};
use crate::engines::solver::terms::{Node, Sort, TRUE, Term, Terms};

/// How many older values a predicate is given besides its own arguments.
const MAX_CONTEXT: usize = 8;

/// Clauses that have a solution only if `bad` never holds.
pub fn clauses(t: &Terms, trace: &Trace, houdini: &Houdini, bad: Term) -> Vec<HornClause> {
    let contexts: Vec<Vec<Term>> =
        trace.predicates.iter().map(|predicate| context(t, predicate)).collect();
    let atom = |predicate: usize, arguments: &[Term]| {
        let is_plain = |&term: &Term| t.sort(term).is_integral() || t.sort(term) == Sort::Bool;
        let arguments = arguments.iter().chain(&contexts[predicate]).copied().filter(is_plain);
        Atom { predicate, arguments: arguments.collect() }
    };
    let (mut clauses, mut is_needed) = (Vec::new(), vec![false; contexts.len()]);
    let mut work = vec![(bad, None)];
    while let Some((condition, conclusion)) = work.pop() {
        let conjuncts = t.reach([condition], |_, node| match node {
            Node::And(..) => node.operands(),
            _ => Default::default(),
        });
        let mut premises = Vec::new();
        for (index, number) in houdini.uses_in(condition) {
            let predicate = &trace.predicates[index];
            let (holds, arguments) = &predicate.uses[number];
            premises.push((
                if conjuncts.contains(holds) { TRUE } else { *holds },
                atom(index, arguments),
            ));
            if !std::mem::replace(&mut is_needed[index], true) {
                let duties = predicate.duties.iter();
                work.extend(
                    duties.map(|(condition, arguments)| (*condition, Some(atom(index, arguments)))),
                );
            }
        }
        clauses.push(HornClause {
            constraint: houdini.strengthen(condition),
            premises,
            conclusion,
        });
    }
    clauses
}

/// The older integers that the loop starts from, or computes with.
fn context(t: &Terms, predicate: &Predicate) -> Vec<Term> {
    let mut used = t.cone_since(predicate.born, predicate.owed_terms());
    used.retain(|&term| {
        term < predicate.born && t.sort(term).is_integral() && t.as_integer(term).is_none()
    });
    used.truncate(MAX_CONTEXT);
    used
}
