//! One symbolic state, and how states fork and merge.

use super::Executor;
use super::path::PathCondition;
use super::trie::{self, Trie};
use crate::engines::solver::terms::{Term, Terms};
use crate::ground::ir::Var;

/// Holds what a method returns or throws, once it has ended.
pub const RESULT: Var = Var(trie::CAPACITY - 1);
/// Beside a thrown exception, the check that it counts for; see `Event::Escapes`.
pub const CULPRIT: Var = Var(trie::CAPACITY - 2);

#[derive(Clone, Default)]
pub struct State {
    pub path: PathCondition,
    /// The innermost frame's variables.
    pub locals: Trie<Term>,
    /// By the heap's index of each location.
    pub memory: Trie<Term>,
    /// A `VirtualMachineError` has been thrown with this memory and under these handlers.
    pub interrupted: bool,
}

impl State {
    pub fn get(&self, var: Var) -> Term {
        self.locals.get(var.0).expect("a variable is defined before its uses")
    }

    pub fn set(&mut self, var: Var, value: Term) {
        self.locals.set(var.0, Some(value));
    }

    pub fn assume(mut self, t: &Terms, condition: Term) -> Option<Self> {
        self.path = self.path.and(t, condition)?;
        Some(self)
    }

    /// The states in which the condition holds and fails.
    pub fn split(self, t: &Terms, condition: Term) -> (Option<Self>, Option<Self>) {
        match self.path.decide(t, condition) {
            Some(true) => (Some(self), None),
            Some(false) => (None, Some(self)),
            None => (self.clone().assume(t, condition), self.assume(t, t.not(condition))),
        }
    }
}

impl Executor<'_> {
    /// Later states forked later, so they are merged first.
    pub(super) fn merge(&mut self, states: Vec<State>) -> Option<State> {
        states.into_iter().rev().reduce(|later, earlier| self.merge_two(earlier, later))
    }

    fn merge_two(&mut self, mut state: State, other: State) -> State {
        let t = self.t;
        let selector;
        (state.path, selector) = state.path.merge(t, other.path);
        for (key, mine, theirs) in state.locals.differences(&other.locals) {
            if let Some(mine) = mine {
                self.steps += 1;
                state.locals.set(key, theirs.map(|theirs| t.ite(selector, mine, theirs)));
            }
        }
        for (key, mine, theirs) in state.memory.differences(&other.memory) {
            self.steps += 1;
            let initial = self.heap.initial(key);
            let merged = match (mine.or(initial), theirs.or(initial)) {
                (Some(mine), Some(theirs)) => Some(t.ite(selector, mine, theirs)),
                (mine, theirs) => mine.or(theirs),
            };
            state.memory.set(key, merged);
        }
        state.interrupted &= other.interrupted;
        state
    }
}
