//! Two calls of one method on equal inputs give equal results.
//!
//! Summaries of its loops and recursion are inferred for each call by itself, and seldom say that. So
//! it is assumed after the second call, where the method is *repeatable*: what it returns, and what it
//! leaves in static fields, follows from its arguments and from primitive static fields alone.

use std::collections::BTreeSet;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::heap::Lvalue;
use super::state::{RESULT, State};
use super::{Executor, Loops};
use crate::engines::solver::terms::{Term, Terms};
use crate::ground::ir::{
    Block, Body, Callee, ClassId, Edge, Exit, FieldId, Intrinsic, Kind, MethodId, Op,
};
use crate::linking::Origin;
use crate::program::Program;
use crate::semantics::initialization::Status;

/// A method that reaches more is not examined.
const MAX_METHODS: usize = 200;
/// A call is compared with so many of the latest ones.
const MAX_COMPARED: usize = 4;

/// What a repeatable method and its callees use besides objects that they make themselves.
#[derive(Default)]
struct Footprint {
    statics: BTreeSet<FieldId>,
    initialized: BTreeSet<ClassId>,
}

/// A call that has returned.
struct Call {
    inputs: Vec<Term>,
    outputs: Vec<Term>,
    /// The path's condition after it.
    returned_if: Term,
}

#[derive(Default)]
pub struct Repeats {
    footprints: FxHashMap<MethodId, Option<Rc<Footprint>>>,
    calls: FxHashMap<MethodId, Vec<Call>>,
}

/// A call that is about to run.
pub struct Entry {
    state: State,
    predicates: usize,
}

impl Executor<'_> {
    /// `None` if there is nothing to compare afterwards.
    pub(super) fn before_repeat(&self, state: &State, method: MethodId) -> Option<Entry> {
        let method = self.p.method(method);
        let is_candidate = self.loops == Loops::Summarize
            && self.recursions.is_empty()
            && method.origin == Origin::Program
            && !method.parameters.contains(&Kind::Ref);
        is_candidate
            .then(|| Entry { state: state.clone(), predicates: self.trace.predicates.len() })
    }

    /// The state after the call, which agrees with the earlier calls on the way to it.
    pub(super) fn after_repeat(
        &mut self,
        entry: Entry,
        method: MethodId,
        args: &[Term],
        state: State,
    ) -> Option<State> {
        let is_summarized = self.trace.predicates.len() > entry.predicates;
        let call = is_summarized.then(|| self.describe_call(&entry.state, method, args, &state));
        let Some(call) = call.flatten() else { return Some(state) };
        let (t, earlier) = (self.t, self.repeats.calls.entry(method).or_default());
        let on_the_way = earlier.iter().rev().filter(|it| state.path.extends(it.returned_if));
        let agreement = t.all(on_the_way.take(MAX_COMPARED).map(|other| {
            let inputs = other.inputs.iter().zip(&call.inputs).map(|(&a, &b)| is_same(t, a, b));
            let outputs = other.outputs.iter().zip(&call.outputs).map(|(&a, &b)| agree(t, a, b));
            t.implies(t.all(inputs), t.all(outputs))
        }));
        earlier.push(call);
        state.assume(t, agreement)
    }

    fn describe_call(
        &mut self,
        before: &State,
        method: MethodId,
        args: &[Term],
        after: &State,
    ) -> Option<Call> {
        let (p, begun) = (self.p, self.t.int(Status::Begun as i32));
        let known = self.repeats.footprints.entry(method);
        let footprint = known.or_insert_with(|| footprint(p, method).map(Rc::new)).clone()?;
        // An initializer would run in this call only.
        for &class in &footprint.initialized {
            self.read(before, Lvalue::Initialization(class)).filter(|&status| status == begun)?;
        }
        let has_value = p.method(method).returns.is_some_and(|kind| kind != Kind::Ref);
        let (mut inputs, mut outputs) = (args.to_vec(), Vec::new());
        if has_value {
            outputs.push(after.locals.get(RESULT.0)?);
        }
        for &field in &footprint.statics {
            inputs.push(self.read(before, Lvalue::Static(field))?);
            outputs.push(self.read(after, Lvalue::Static(field))?);
        }
        Some(Call { inputs, outputs, returned_if: after.path.condition() })
    }
}

/// It implies that the values are the same. `==` would take 0.0 for -0.0.
fn is_same(t: &Terms, a: Term, b: Term) -> Term {
    if t.sort(a).is_floating() { t.truth(a == b) } else { t.eq(a, b) }
}

/// It follows if the values are the same, which may be NaN.
fn agree(t: &Terms, a: Term, b: Term) -> Term {
    t.or(t.eq(a, b), t.not(t.or(t.eq(a, a), t.eq(b, b))))
}

/// `None` unless the method is repeatable.
fn footprint(p: &Program, method: MethodId) -> Option<Footprint> {
    let (mut footprint, mut methods, mut next) = (Footprint::default(), vec![method], 0);
    while let Some(&method) = methods.get(next) {
        next += 1;
        // A handler may catch an error of the JVM's, which strikes in one call and not in the other.
        let body = p.body(method);
        if next > MAX_METHODS || body.blocks.iter().any(|block| !block.handlers.is_empty()) {
            return None;
        }
        for instruction in blocks_before_return(body).flat_map(|block| &block.instructions) {
            match instruction.op {
                Op::GetStatic(field) | Op::PutStatic(field, _) => {
                    let is_primitive = p.field(field).descriptor.len() == 1;
                    let is_own = p.class(p.field(field).class).origin == Origin::Program;
                    (is_primitive && is_own).then(|| footprint.statics.insert(field))?;
                }
                Op::Initialize(class) => footprint.initialized.extend([class]),
                Op::Call { callee: Callee::Direct(callee), .. } => {
                    methods.extend((!methods.contains(&callee)).then_some(callee));
                }
                // The JDK may share its objects between calls.
                Op::New(class) if p.class(class).origin == Origin::Program => {}
                Op::Const(_)
                | Op::Unary(..)
                | Op::Binary(..)
                | Op::Compare { .. }
                | Op::Convert(..)
                | Op::Check(_)
                | Op::AssertHeld(_)
                | Op::NewArray { .. }
                | Op::Length(_)
                | Op::Load { .. }
                | Op::Store { .. }
                | Op::InstanceOf(..)
                | Op::Intrinsic(Intrinsic::AssertionsEnabled | Intrinsic::ArrayFill, _) => {}
                Op::GetField(_, field) | Op::PutField { field, .. }
                    if p.class(p.field(field).class).origin == Origin::Program => {}
                _ => return None,
            }
        }
    }
    Some(footprint)
}

/// The blocks from which the method may still return.
fn blocks_before_return(body: &Body) -> impl Iterator<Item = &Block> {
    let mut returns = vec![false; body.blocks.len()];
    let leads_on = |block: &Block, returns: &[bool]| {
        let is_returning = |edge: &Edge| returns[edge.target.index()];
        matches!(block.exit, Exit::Return(_)) || block.exit.edges().any(is_returning)
    };
    let mut has_grown = true;
    while std::mem::take(&mut has_grown) {
        for (at, block) in body.blocks.iter().enumerate().rev() {
            if !returns[at] && leads_on(block, &returns) {
                (returns[at], has_grown) = (true, true);
            }
        }
    }
    body.blocks.iter().zip(returns).filter_map(|(block, returns)| returns.then_some(block))
}
