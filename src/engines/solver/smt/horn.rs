//! Horn clauses, solved by Spacer (Komuravelli et al. 2014). Its solution counts only after an
//! ordinary solver has checked it against every clause.

use std::time::Duration;

use z3::ast::{Ast, Bool, Dynamic, forall_const};
use z3::{FuncDecl, Solver};

use super::encoder::{Encoder, Encoding};
use super::{Reply, ask};
use crate::engines::solver::terms::{TRUE, Term, Terms};

const OPTIONS: [(&str, &str); 5] = [
    ("fp.engine", "spacer"),
    ("fp.spacer.global", "true"),
    // These leave predicates without a definition that could be checked.
    ("fp.xform.slice", "false"),
    ("fp.xform.inline_linear", "false"),
    ("fp.xform.inline_eager", "false"),
];

/// A predicate, by number, over integers and booleans.
#[derive(Clone)]
pub struct Atom {
    pub predicate: usize,
    pub arguments: Vec<Term>,
}

#[derive(Clone)]
pub struct HornClause {
    pub constraint: Term,
    /// Each atom is a premise where its condition holds.
    pub premises: Vec<(Term, Atom)>,
    /// `None` says that the premises never hold.
    pub conclusion: Option<Atom>,
}

/// Whether there are predicates that make all clauses valid.
pub fn is_solvable(t: &Terms, clauses: &[HornClause], limit: Duration) -> bool {
    OPTIONS.iter().for_each(|(name, value)| z3::set_global_param(name, value));
    let Some(solver) = Solver::new_for_logic("HORN") else { return false };
    let mut formulas = Vec::new();
    for clause in clauses {
        let mut encoder = Encoder::new(t, Encoding::Linear);
        let formula = encode(&mut encoder, clause);
        let bound: Vec<&dyn Ast> = encoder.constants.iter().map(|c| c as &dyn Ast).collect();
        solver.assert(if bound.is_empty() {
            formula.clone()
        } else {
            forall_const(&bound, &[], &formula)
        });
        formulas.push(formula);
    }
    let Reply::Sat(solution) = ask(&solver, &[], limit) else { return false };
    formulas.iter().all(|formula| {
        solution.eval(formula, false).is_some_and(|instance| {
            let checker = Solver::new();
            checker.assert(instance.not());
            ask(&checker, &[], limit).is_unsat()
        })
    })
}

fn encode(encoder: &mut Encoder, clause: &HornClause) -> Bool {
    let mut body = vec![encoder.bool(clause.constraint)];
    for (condition, atom) in &clause.premises {
        let holds = apply(encoder, atom);
        body.push(if *condition == TRUE { holds } else { encoder.bool(*condition).not() | holds });
    }
    let head =
        clause.conclusion.as_ref().map_or(Bool::from_bool(false), |atom| apply(encoder, atom));
    body.append(&mut encoder.facts);
    Bool::and(&body).implies(head)
}

fn apply(encoder: &mut Encoder, atom: &Atom) -> Bool {
    let arguments: Vec<Dynamic> = atom.arguments.iter().map(|&term| encoder.encode(term)).collect();
    let sorts: Vec<z3::Sort> = arguments.iter().map(Ast::get_sort).collect();
    let name = format!("predicate{}", atom.predicate);
    let predicate = FuncDecl::new(name, &sorts.iter().collect::<Vec<_>>(), &z3::Sort::bool());
    let arguments: Vec<&dyn Ast> = arguments.iter().map(|argument| argument as &dyn Ast).collect();
    predicate.apply(&arguments).as_bool().expect("a predicate is boolean")
}
