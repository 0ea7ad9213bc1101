//! `Mode::Pruned`: a loop or a recursion ends as soon as decision diagrams show that no run goes on.
//!
//! That covers all runs of a program that scans a few inputs, at a cost that follows its real
//! bounds. It is of no use otherwise, so the trace is exhausted at the first sign of that.

use super::control::MethodEnds;
use super::state::State;
use super::trie::Trie;
use super::{Event, Executor};
use crate::engines::solver::terms::{FALSE, Term};
use crate::ground::ir::MethodId;
use crate::ground::ir::order::Loop;

/// Of the diagrams, and of the execution.
pub const DIAGRAM_STEPS: usize = 15_000_000;
const MAX_STEPS: u64 = 700_000;

/// How a call that is still running began.
pub struct Activation {
    method: MethodId,
    args: Vec<Term>,
    memory: Trie<Term>,
    unknowns: u32,
}

impl Executor<'_> {
    fn is_ruled_out(&mut self, state: &State) -> bool {
        let Some(diagrams) = &mut self.diagrams else { return false };
        self.trace.exhausted |= diagrams.is_spent() || self.steps > MAX_STEPS;
        !self.trace.exhausted && !diagrams.may_hold(state.path.condition())
    }

    /// Drops the state at the loop's head if no run has it.
    pub(super) fn prune(&mut self, unit: &Loop) {
        if self.diagrams.is_some()
            && let Some(state) = self.take_waiting(unit.head)
            && !self.is_ruled_out(&state)
        {
            self.frame().waiting.blocks[unit.head.index()].push(state);
        }
    }

    /// For an iteration that may be the last. If it reads input, that is likely to go on for ever.
    pub(super) fn give_up_at_inputs(&mut self, first_event: usize) {
        let is_input = |event: &(_, Event)| matches!(event.1, Event::Draws(_));
        self.trace.exhausted |=
            self.diagrams.is_some() && self.trace.events[first_event..].iter().any(is_input);
    }

    /// Runs a call, and meanwhile keeps its start for `progressing`.
    pub(super) fn run_pruned(
        &mut self,
        state: State,
        method: MethodId,
        args: &[Term],
    ) -> MethodEnds {
        let (memory, unknowns) = (state.memory.clone(), self.t.unknowns());
        self.activations.push(Activation { method, args: args.to_vec(), memory, unknowns });
        let ends = self.run_or_recall(state, method, args);
        self.activations.pop();
        ends
    }

    /// The part of the state in which a recursive call can do anything new. A call that has come
    /// back to its own start without a choice does so until the stack overflows.
    pub(super) fn progressing(
        &mut self,
        state: State,
        method: MethodId,
        args: &[Term],
    ) -> Option<State> {
        let Some(outer) = self.activations.iter().rfind(|it| it.method == method) else {
            return Some(state);
        };
        let t = self.t;
        let is_same = |a: Term, b: Term| match t.sort(a).is_integral() {
            true => t.eq(a, b),
            false => t.truth(a == b),
        };
        let arguments = outer.args.iter().zip(args).map(|(&a, &b)| is_same(a, b));
        // Only a changed argument or location can lead to an object that is new.
        let changes = outer.memory.differences(&state.memory).into_iter();
        let locations = changes.filter_map(|(key, old, new)| {
            let initial = self.heap.initial(key);
            old.or(initial).map(|old| new.or(initial).map_or(FALSE, |new| is_same(old, new)))
        });
        let may_differ = outer.unknowns != t.unknowns() || self.has_error_handler();
        let repeats = if may_differ { FALSE } else { t.all(arguments.chain(locations)) };
        state.assume(t, t.not(repeats)).filter(|state| !self.is_ruled_out(state))
    }

    /// Drops the failures that are asked about and that no run has, and the same for unknown code.
    pub(super) fn prune_events(&mut self) {
        let Some(diagrams) = self.diagrams.as_mut().filter(|_| !self.trace.exhausted) else {
            return;
        };
        let (t, knowledge, culprits) = (self.t, self.subject.knowledge, &self.trace.culprits);
        self.trace.events.retain(|(condition, event)| {
            let is_asked = match *event {
                Event::Fails(site) => knowledge.is_asked(site),
                Event::Escapes(culprit) => (1..).zip(culprits).any(|(number, &site)| {
                    knowledge.is_asked(site) && t.eq(culprit, t.int(number)) != FALSE
                }),
                _ => matches!(event, Event::Open),
            };
            !is_asked || diagrams.may_hold(*condition)
        });
    }
}
