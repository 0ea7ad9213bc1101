//! Runs one method: its blocks in order, merging the states that meet at each.

use std::mem::take;
use std::rc::Rc;

use smallvec::SmallVec;

use super::state::{RESULT, State};
use super::trie::Trie;
use super::{Event, Executor, Loops};
use crate::engines::solver::terms::{Term, ZERO};
use crate::ground::ir::order::{Element, Loop, weak_topological_order};
use crate::ground::ir::{Block, BlockId, Body, Comparison, Condition, Edge, Exit, Kind, MethodId};
use crate::ground::verdicts::Place;

/// What an iteration costs of the bound: much where the loop may end, little where nothing forks.
const COST_IF_ENDING: u32 = 4096;
const COST_IF_FORKING: u32 = 256;
/// When summarizing, loops that run a known number of times are still unrolled up to this cost.
const COST_BEFORE_SUMMARY: u32 = 4000;

/// The states that wait in one activation of a method.
#[derive(Clone)]
pub struct Waiting {
    pub blocks: Vec<Vec<State>>,
    pub returned: Vec<State>,
    pub thrown: Vec<State>,
}

pub struct Frame<'a> {
    pub place: Place,
    pub body: &'a Body,
    pub block: &'a Block,
    pub is_initializer: bool,
    /// The path's condition at the call.
    pub entered_if: Term,
    /// Whether an outer frame has a handler around its call, and one that catches errors.
    pub under_handler: bool,
    pub under_error_handler: bool,
    pub waiting: Waiting,
}

/// How a method ends. Both states have only `RESULT` and `CULPRIT` for variables.
#[derive(Default)]
pub struct MethodEnds {
    pub returned: Option<State>,
    pub thrown: Option<State>,
}

impl<'a> Executor<'a> {
    pub(super) fn run(
        &mut self,
        method: MethodId,
        args: &[Term],
        state: State,
        is_initializer: bool,
    ) -> MethodEnds {
        self.run_body(method, self.p.body(method), args, state, is_initializer)
    }

    pub(super) fn run_body(
        &mut self,
        method: MethodId,
        body: &'a Body,
        args: &[Term],
        mut state: State,
        is_initializer: bool,
    ) -> MethodEnds {
        let order =
            self.orders.entry(method).or_insert_with(|| weak_topological_order(body).into());
        let order = Rc::clone(order);
        state.locals = Trie::default();
        for (&param, &arg) in body.blocks[0].params.iter().zip(args) {
            state.set(param, arg);
        }
        let entered_if = state.path.condition();
        let mut blocks = vec![Vec::new(); body.blocks.len()];
        blocks[0].push(state);
        self.stack.push(Frame {
            place: Place::start_of(method),
            body,
            block: &body.blocks[0],
            is_initializer,
            entered_if,
            under_handler: self.has_handler(),
            under_error_handler: self.has_error_handler(),
            waiting: Waiting { blocks, returned: Vec::new(), thrown: Vec::new() },
        });
        self.run_units(&order);
        let waiting = self.stack.pop().expect("it was pushed above").waiting;
        MethodEnds { returned: self.merge(waiting.returned), thrown: self.merge(waiting.thrown) }
    }

    pub(super) fn run_units(&mut self, units: &[Element]) {
        for unit in units {
            match unit {
                Element::Block(block) => self.run_block(*block),
                Element::Loop(unit) => self.run_loop(unit),
            }
        }
    }

    pub(super) fn take_waiting(&mut self, block: BlockId) -> Option<State> {
        let states = take(&mut self.frame().waiting.blocks[block.index()]);
        self.merge(states)
    }

    pub(super) fn is_entered(&mut self, unit: &Loop) -> bool {
        let waiting = &self.frame().waiting.blocks;
        unit.blocks.ones().any(|block| !waiting[block].is_empty())
    }

    fn run_loop(&mut self, unit: &Loop) {
        if !self.is_entered(unit) {
            return;
        }
        match self.loops {
            Loops::Unroll(bound) => self.unroll(unit, bound.saturating_mul(COST_IF_ENDING) + 1),
            Loops::Summarize => {
                let before = self.checkpoint();
                self.unroll(unit, COST_BEFORE_SUMMARY);
                if self.is_entered(unit) {
                    self.restore(before);
                    self.summarize_loop(unit);
                }
            }
        }
        while let Some(state) = self.take_waiting(unit.head) {
            self.record(&state, Event::Cut);
        }
    }

    fn unroll(&mut self, unit: &Loop, mut budget: u32) {
        self.prune(unit);
        while budget > 0 && self.is_entered(unit) {
            let (left, terms) = (self.count_outside(unit), self.trace.events.len());
            let before = self.forks;
            self.iterate(unit);
            self.prune(unit);
            let cost = if self.count_outside(unit) > left {
                self.give_up_at_inputs(terms);
                COST_IF_ENDING
            } else if self.forks > before || self.trace.events.len() > terms {
                COST_IF_FORKING
            } else {
                1
            };
            budget = budget.saturating_sub(cost);
        }
    }

    pub(super) fn iterate(&mut self, unit: &Loop) {
        self.run_block(unit.head);
        self.run_units(&unit.body);
    }

    fn count_outside(&mut self, unit: &Loop) -> usize {
        let waiting = &self.frame().waiting;
        unit.blocks.zeroes().map(|block| waiting.blocks[block].len()).sum()
    }

    fn run_block(&mut self, id: BlockId) {
        let Some(mut state) = self.take_waiting(id) else { return };
        if self.is_exhausted() {
            return self.record(&state, Event::Cut);
        }
        let block = self.frame().body.block(id);
        self.frame().block = block;
        self.steps += 1 + block.instructions.len() as u64;
        state.interrupted &= block.handlers.is_empty();
        for instruction in &block.instructions {
            self.frame().place.provenance = instruction.provenance;
            match self.interrupt(state).and_then(|state| self.step(state, instruction)) {
                Some(next) => state = next,
                None => return,
            }
        }
        self.frame().place.provenance = block.exit_provenance;
        if let Some(mut state) = self.interrupt(state) {
            state.interrupted &= block.handlers.is_empty();
            self.leave(state, &block.exit);
        }
    }

    fn leave(&mut self, mut state: State, exit: &Exit) -> Option<()> {
        match exit {
            Exit::Jump(edge) => self.follow(state, edge, None),
            Exit::Branch { condition, then, otherwise } => {
                let sides = [condition.left, condition.right].map(|var| state.get(var));
                if self.frame().body.kind(condition.left) == Kind::Ref && !sides.contains(&ZERO) {
                    state = sides
                        .into_iter()
                        .try_fold(state, |it, side| self.require_known(it, side))?;
                }
                let holds = self.condition(&state, condition);
                let rest = self.follow_if(state, holds, then)?;
                self.follow(rest, otherwise, None);
            }
            Exit::Switch { value, cases, default } => {
                let value = state.get(*value);
                for (key, edge) in cases {
                    state = self.follow_if(state, self.t.eq(value, self.t.int(*key)), edge)?;
                }
                self.follow(state, default, None);
            }
            Exit::Return(value) => {
                let value = value.map(|value| state.get(value));
                state.locals = Trie::default();
                state.locals.set(RESULT.0, value);
                self.frame().waiting.returned.push(state);
            }
            Exit::Throw(exception) => {
                let exception = state.get(*exception);
                let state = self.require_known(state, exception)?;
                self.throw(state, exception);
            }
            Exit::Halt => {}
        }
        None
    }

    /// Returns the state in which the edge is not taken.
    fn follow_if(&mut self, state: State, condition: Term, edge: &Edge) -> Option<State> {
        let (taken, rest) = state.split(self.t, condition);
        self.forks += u64::from(taken.is_some() && rest.is_some());
        if let Some(taken) = taken {
            self.follow(taken, edge, None);
        }
        rest
    }

    pub(super) fn follow(&mut self, mut state: State, edge: &Edge, exception: Option<Term>) {
        let args = edge.args.iter().map(|&arg| state.get(arg));
        let values: SmallVec<[Term; 8]> = exception.into_iter().chain(args).collect();
        let frame = self.frame();
        for (&param, value) in frame.body.block(edge.target).params.iter().zip(values) {
            state.set(param, value);
        }
        frame.waiting.blocks[edge.target.index()].push(state);
    }

    fn condition(&mut self, state: &State, condition: &Condition) -> Term {
        let (left, right) = (state.get(condition.left), state.get(condition.right));
        if self.frame().body.kind(condition.left) != Kind::Ref {
            return self.t.compare(condition.comparison, left, right, condition.if_unordered);
        }
        let same = self.same_object(state, left, right);
        if condition.comparison == Comparison::Eq { same } else { self.t.not(same) }
    }
}
