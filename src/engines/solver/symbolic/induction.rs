//! Summaries: one arbitrary iteration of a loop, or one arbitrary activation of a recursive method,
//! between predicates that are inferred later.

use super::control::{MethodEnds, Waiting};
use super::generalize::{Changes, Variable};
use super::heap::Lvalue;
use super::pools::live_at;
use super::state::{RESULT, State};
use super::trie::Trie;
use super::{Event, Executor, Predicate, Purpose, Role};
use crate::engines::solver::terms::Term;
use crate::ground::ir::order::Loop;
use crate::ground::ir::{Kind, MethodId};

/// How often a body is run to find out what it changes.
const MAX_PASSES: usize = 40;

/// Enough to undo the execution of a part of the innermost method.
pub struct Savepoint {
    waiting: Waiting,
    events: usize,
    predicates: usize,
    assumptions: usize,
    /// For each recursion in progress, how many calls it has seen.
    calls: Vec<usize>,
}

/// A recursive method whose arbitrary activation is running.
pub struct SummarizedMethod {
    changes: Changes,
    /// The height of the stack below that activation.
    depth: usize,
    calls: Vec<SummarizedCall>,
}

/// A call that the summary stands in for.
struct SummarizedCall {
    /// With the arguments as the callee's variables.
    state: State,
    /// The use of the postcondition.
    returns: (Term, Vec<Term>),
    result_roles: Vec<Role>,
}

impl Executor<'_> {
    pub(super) fn checkpoint(&mut self) -> Savepoint {
        Savepoint {
            waiting: self.frame().waiting.clone(),
            events: self.trace.events.len(),
            predicates: self.trace.predicates.len(),
            assumptions: self.trace.assumptions.len(),
            calls: self.recursions.iter().map(|recursion| recursion.calls.len()).collect(),
        }
    }

    pub(super) fn restore(&mut self, checkpoint: Savepoint) {
        self.frame().waiting = checkpoint.waiting;
        self.trace.events.truncate(checkpoint.events);
        self.trace.predicates.truncate(checkpoint.predicates);
        self.trace.assumptions.truncate(checkpoint.assumptions);
        for (recursion, calls) in self.recursions.iter_mut().zip(checkpoint.calls) {
            recursion.calls.truncate(calls);
        }
    }

    /// Leaves states waiting at the head if it finds no summary.
    pub(super) fn summarize_loop(&mut self, unit: &Loop) {
        let waiting = &self.frame().waiting.blocks;
        if unit.blocks.ones().any(|block| block != unit.head.index() && !waiting[block].is_empty())
        {
            self.iterate(unit);
        }
        // An iteration that initializes a class is unlike the others, so it runs by itself.
        let before = self.checkpoint();
        if self.induct(unit).is_some_and(|changes| initializes(&changes)) {
            self.restore(before);
            self.iterate(unit);
            self.induct(unit);
        }
    }

    fn induct(&mut self, unit: &Loop) -> Option<Changes> {
        let (t, entry) = (self.t, self.take_waiting(unit.head)?);
        let (method, body) = (self.frame().place.method, self.frame().body);
        let mut changes = self.no_changes(method, true);
        for _ in 0..MAX_PASSES {
            let (before, classes) = (self.checkpoint(), self.heap.instantiated.len());
            let slots: Vec<Variable> = changes.slots.keys().copied().collect();
            let (mut head, holds) = (entry.clone(), t.choice());
            self.forget(&changes, &mut head, &slots);
            let started = head.clone().assume(t, holds);
            self.frame().waiting.blocks[unit.head.index()].extend(started);
            self.summarized_loops += 1;
            self.iterate(unit);
            self.summarized_loops -= 1;
            let next = self.take_waiting(unit.head);
            let params = &body.block(unit.head).params;
            let grew = next.iter().any(|next| self.note_changes(&mut changes, &head, next, params));
            if grew || self.heap.instantiated.len() > classes {
                self.restore(before);
                continue;
            }
            let (roles, formals) = self.observe_roles(&changes, &head, &slots).into_iter().unzip();
            let mut observe = |state: &State| self.observe(&changes, state, &slots);
            let initial = observe(&entry);
            let arrivals = [&entry].into_iter().chain(&next);
            let duties = arrivals.map(|state| (state.path.condition(), observe(state))).collect();
            let surroundings = self.unchanged_pools(&changes, &entry, || live_at(body, unit.head));
            self.trace.predicates.push(Predicate {
                purpose: Purpose::Invariant,
                roles,
                surroundings,
                initial,
                born: changes.born,
                uses: vec![(holds, formals)],
                duties,
            });
            return Some(changes);
        }
        self.frame().waiting.blocks[unit.head.index()].push(entry);
        None
    }

    pub(super) fn summarize_call(
        &mut self,
        mut state: State,
        method: MethodId,
        args: &[Term],
    ) -> MethodEnds {
        state.locals = Trie::default();
        for (&param, &arg) in self.p.body(method).blocks[0].params.iter().zip(args) {
            state.set(param, arg);
        }
        let floor = self.recursion_floor(method);
        let is_running =
            |active: &SummarizedMethod| active.changes.method == method && active.depth >= floor;
        let Some(index) = self.recursions.iter().position(is_running) else {
            return self.summarize_recursion(state, method);
        };
        // What an activation throws goes straight to the first caller, so no handler may be between.
        let frames = &self.stack[self.recursions[index].depth..];
        if frames.iter().any(|frame| frame.is_initializer || !frame.block.handlers.is_empty()) {
            self.record(&state, Event::Cut);
            return MethodEnds::default();
        }
        let changes = self.recursions[index].changes.clone();
        let (returned, call) = self.after_call(&changes, state);
        self.recursions[index].calls.push(call);
        MethodEnds { returned, thrown: None }
    }

    fn summarize_recursion(&mut self, state: State, method: MethodId) -> MethodEnds {
        let t = self.t;
        let params = &self.p.body(method).blocks[0].params;
        let mut changes = self.no_changes(method, false);
        // A result may depend on an argument that is only passed on, so guesses must see those too.
        for &param in params {
            let is_integer = matches!(self.p.body(method).kind(param), Kind::Int | Kind::Long);
            if is_integer && t.as_integer(state.get(param)).is_none() {
                changes.slots.entry(Variable::Local(param)).or_default();
            }
        }
        for _ in 0..MAX_PASSES {
            let (before, classes) = (self.checkpoint(), self.heap.instantiated.len());
            let slots: Vec<Variable> = changes.slots.keys().copied().collect();
            // A run either looks into one of the activations, or skips to the call's return.
            let (inside, holds) = (t.choice(), t.choice());
            let mut start = state.clone();
            self.forget(&changes, &mut start, &slots);
            let args: Vec<Term> = params.iter().map(|&param| start.get(param)).collect();
            let depth = self.stack.len();
            self.recursions.push(SummarizedMethod {
                changes: changes.clone(),
                depth,
                calls: Vec::new(),
            });
            let started = start.clone().assume(t, inside).and_then(|start| start.assume(t, holds));
            let outcome =
                started.map(|start| self.run(method, &args, start, false)).unwrap_or_default();
            let calls = self.recursions.pop().expect("it was pushed above").calls;
            let mut grew = self.heap.instantiated.len() > classes;
            for call in &calls {
                grew |= self.note_changes(&mut changes, &start, &call.state, params);
            }
            if let Some(returned) = &outcome.returned {
                grew |= self.note_changes(&mut changes, &start, returned, &[]);
            }
            if grew {
                self.restore(before);
                continue;
            }
            let (returned, first) = self.after_call(&changes, state);
            let calls: Vec<SummarizedCall> = [first].into_iter().chain(calls).collect();
            self.add_summary(&changes, inside, (holds, &start), outcome.returned.as_ref(), calls);
            let returned = returned.and_then(|state| state.assume(t, t.not(inside)));
            return MethodEnds { returned, thrown: outcome.thrown };
        }
        self.record(&state, Event::Cut);
        MethodEnds::default()
    }

    /// The precondition and the postcondition. The first call is the one from outside.
    fn add_summary(
        &mut self,
        changes: &Changes,
        inside: Term,
        start: (Term, &State),
        end: Option<&State>,
        calls: Vec<SummarizedCall>,
    ) {
        let (holds, start) = start;
        let slots: Vec<Variable> = changes.slots.keys().copied().collect();
        let (mut roles, formals): (Vec<_>, Vec<_>) =
            self.observe_roles(changes, start, &slots).into_iter().unzip();
        let duty = |call: &SummarizedCall| {
            (call.state.path.condition(), self.observe(changes, &call.state, &slots))
        };
        let duties: Vec<_> = calls.iter().map(duty).collect();
        let (born, initial) = (changes.born, duties[0].1.clone());
        let (outer, params) = (&calls[0].state, &self.p.body(changes.method).blocks[0].params);
        let surroundings = self.unchanged_pools(changes, outer, || params.to_vec());
        self.trace.predicates.push(Predicate {
            purpose: Purpose::Precondition { inside },
            roles: roles.clone(),
            surroundings: surroundings.clone(),
            initial,
            born,
            uses: vec![(holds, formals.clone())],
            duties,
        });

        let outputs = self.outputs(changes);
        roles.extend(&calls[0].result_roles);
        let duty = |end: &State| {
            (end.path.condition(), [formals, self.observe(changes, end, &outputs)].concat())
        };
        let duties = end.map(duty).into_iter().collect();
        let uses = calls.into_iter().map(|call| call.returns).collect();
        self.trace.predicates.push(Predicate {
            purpose: Purpose::Postcondition,
            roles,
            surroundings,
            initial: Vec::new(),
            born,
            uses,
            duties,
        });
    }

    /// What a call may change, and its result.
    fn outputs(&self, changes: &Changes) -> Vec<Variable> {
        let memory =
            changes.slots.keys().copied().filter(|slot| matches!(slot, Variable::Memory(_)));
        memory
            .chain(self.p.method(changes.method).returns.map(|_| Variable::Local(RESULT)))
            .collect()
    }

    /// The state after a summarized call, and its use of the postcondition.
    fn after_call(&mut self, changes: &Changes, call: State) -> (Option<State>, SummarizedCall) {
        let (inputs, outputs): (Vec<Variable>, _) =
            (changes.slots.keys().copied().collect(), self.outputs(changes));
        let mut state = State { locals: Trie::default(), ..call.clone() };
        self.forget(changes, &mut state, &outputs);
        // To the callee, the objects that its caller has made are unseen objects.
        for address in changes.last_address + 1..=self.heap.last_address() {
            for location in self.locations(address) {
                let may_change = match location {
                    Lvalue::Field(_, field) => changes.includes(Lvalue::UnseenField(field)),
                    Lvalue::Elements(_) => changes.includes(Lvalue::UnseenElements),
                    _ => true,
                };
                if may_change && self.read(&state, location).is_some() {
                    self.forget(changes, &mut state, &[Variable::Memory(location)]);
                }
            }
        }
        let (result_roles, results) =
            self.observe_roles(changes, &state, &outputs).into_iter().unzip();
        let values = [self.observe(changes, &call, &inputs), results];
        let holds = self.t.choice();
        let returns = (holds, values.concat());
        (state.assume(self.t, holds), SummarizedCall { state: call, returns, result_roles })
    }
}

fn initializes(changes: &Changes) -> bool {
    changes.slots.keys().any(|slot| matches!(slot, Variable::Memory(Lvalue::Initialization(_))))
}
