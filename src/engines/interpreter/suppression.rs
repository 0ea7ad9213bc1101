//! Keeps the assumption `try_with_resources` to the errors that the JVM itself throws twice.
//!
//! The model of `addSuppressed` counts as an error what it throws when an error of the JVM's is added
//! to itself. That is granted only if the argument has come straight from the JVM: it was caught from
//! a call and has no other use, and no code throws such an error other than to pass on what it has
//! just caught.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Interpreter;
use super::control::Activation;
use super::log::Failure;
use crate::engines::state::{State, Value};
use crate::ground::ir::{BlockId, Body, Callee, ClassId, Const, Exit, MethodId, Op, Var, graph};
use crate::ground::verdicts::{CheckKind, Place, Site};
use crate::linking::Origin;
use crate::semantics::exceptions::{MISSING_FIELD, is_spontaneous};

#[derive(Default)]
pub struct Suppression {
    /// The calls that may add an error to itself, and whether their argument was caught from a call.
    calls: BTreeSet<(Place, bool)>,
    /// Whether an error may be thrown after it was stored or passed.
    throws_kept_error: bool,
    origins: FxHashMap<(MethodId, Var), Source>,
    fresh: FxHashMap<(MethodId, Var), bool>,
}

/// Where the values of a variable come from, null aside.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Source {
    CaughtFromCall,
    CaughtFromThrow,
    /// It is new, so the JVM has not thrown it.
    Made,
    Other,
}

impl<'p> Interpreter<'p> {
    pub fn note_throw(&mut self, activation: &Activation<'p>, var: Var, state: &State) {
        if !self.suppression.throws_kept_error && !self.errors_in(state, state.result).is_empty() {
            self.suppression.throws_kept_error = self.source(activation.body, var) == Source::Other;
        }
    }

    /// `vars` are the arguments of the call.
    pub fn note_suppression(
        &mut self,
        activation: &Activation<'p>,
        callee: Callee,
        vars: &[Var],
        state: &State,
    ) {
        let (Callee::Direct(id) | Callee::Virtual(id)) = callee;
        let method = self.program.method(id);
        let (&[receiver, other], "addSuppressed", Origin::Library) =
            (vars, &*method.name, method.origin)
        else {
            return;
        };
        let [own, added] =
            [receiver, other].map(|it| self.errors_in(state, activation.get(state, it)));
        if own.iter().any(|class| added.contains(class)) {
            let (body, key) = (activation.body, (self.call().method, other));
            let is_fresh = *self.suppression.fresh.entry(key).or_insert_with(|| {
                let mut origins = FxHashSet::default();
                source_in(body, other, &|_| false, &mut origins) == Source::CaughtFromCall
                    && uses_of(body, origins) == 1
            });
            self.suppression.calls.insert((self.place(), is_fresh));
        }
    }

    /// Keeps open the calls that the assumption does not cover.
    pub fn blame_self_suppression(&mut self) {
        let Suppression { calls, throws_kept_error, .. } = std::mem::take(&mut self.suppression);
        for (place, _) in calls.into_iter().filter(|call| throws_kept_error || !call.1) {
            let failure = Failure {
                message: "an error that the program has kept may be added to itself".into(),
                thrown: Some("java.lang.IllegalArgumentException".into()),
                call_chain: Vec::new(),
            };
            self.log.certain.insert(Site { place, kind: CheckKind::Library }, failure);
        }
    }

    fn errors_in(&self, state: &State, value: Value) -> Vec<ClassId> {
        let is_error = |&class: &ClassId| {
            is_spontaneous(self.program, class) || &*self.program.class(class).name == MISSING_FIELD
        };
        state.targets(value).iter().map(|&it| self.names.class(it)).filter(is_error).collect()
    }

    fn source(&mut self, body: &Body, var: Var) -> Source {
        let (program, method) = (self.program, self.call().method);
        let is_maker =
            |callee| &*program.class(program.method(callee).class).name == "jprecheck/Fail";
        let find = || source_in(body, var, &is_maker, &mut FxHashSet::default());
        *self.suppression.origins.entry((method, var)).or_insert_with(find)
    }
}

/// `is_maker` says which methods return a new exception.
fn source_in(
    body: &Body,
    var: Var,
    is_maker: &impl Fn(MethodId) -> bool,
    seen: &mut FxHashSet<Var>,
) -> Source {
    if !seen.insert(var) {
        return Source::CaughtFromCall;
    } else if body.block(BlockId(0)).params.contains(&var) {
        return Source::Other;
    } else if let Some(definition) = graph::instructions(body).find(|it| it.result == Some(var)) {
        return match definition.op {
            Op::Const(Const::Null) => Source::CaughtFromCall,
            Op::New(_) => Source::Made,
            Op::Call { callee: Callee::Direct(callee), .. } if is_maker(callee) => Source::Made,
            _ => Source::Other,
        };
    }
    let mut source = Source::CaughtFromCall;
    for block in &body.blocks {
        for edge in block.edges() {
            let params = &body.block(edge.target).params;
            let is_handler = params.len() > edge.args.len();
            if is_handler && params[0] == var && matches!(block.exit, Exit::Throw(_)) {
                source = source.max(Source::CaughtFromThrow);
            }
            for (arg, _) in graph::bindings(body, edge).filter(|&(_, param)| param == var) {
                source = source.max(source_in(body, arg, is_maker, seen));
            }
        }
    }
    source
}

/// How often the values of the variables are operands, also after they have been copied.
fn uses_of(body: &Body, mut vars: FxHashSet<Var>) -> usize {
    let edges = body.blocks.iter().flat_map(|block| block.edges());
    let copies: Vec<_> = edges.flat_map(|edge| graph::bindings(body, edge)).collect();
    while let Some(&(_, copy)) =
        copies.iter().find(|(from, to)| vars.contains(from) && !vars.contains(to))
    {
        vars.insert(copy);
    }
    let mut uses = 0;
    let mut count = |var| uses += usize::from(vars.contains(&var));
    graph::instructions(body).for_each(|it| it.op.for_each_operand(&mut count));
    body.blocks.iter().for_each(|block| block.exit.for_each_operand(&mut count));
    uses
}
