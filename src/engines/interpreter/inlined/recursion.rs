//! Summarises a recursive method by a fixpoint over its entry and exit states.
//!
//! The frames of its callers are outside those states, so nothing that they name may change
//! meaning: singletons that existed before are pinned, and all later ones age at each call and
//! return.

use crate::engines::interpreter::calls::Arguments;
use crate::engines::interpreter::exceptions::Exits;
use crate::engines::interpreter::log::Cause;
use crate::engines::interpreter::partition::Head;
use crate::engines::interpreter::{Bounded, Interpreter};
use crate::engines::state::{Obj, Sort, State, Value};
use crate::ground::ir::{ClassId, MethodId};
use crate::ground::verdicts::Place;

/// Each recursive call multiplies the caller's states by the exits.
const MOST_EXITS: usize = 4;

pub struct Recursion {
    method: MethodId,
    on_behalf_of: Option<Place>,
    /// The height of the stack below its first frame.
    depth: usize,
    /// Each of these states has one frame, with the arguments on entry.
    entry: Head,
    returned: Head,
    thrown: Vec<(Vec<ClassId>, Cause, Head)>,
    is_stale: bool,
}

impl Interpreter<'_> {
    pub fn is_summarized(&self, method: MethodId) -> bool {
        self.recursion_of(method).is_some()
    }

    pub fn call_recursively(
        &mut self,
        method: MethodId,
        mut state: State,
        args: Arguments,
        exits: &mut Exits,
    ) -> Bounded<()> {
        self.overflow_stack(&state, exits);
        state.frames.push(args[..].into());
        let is_outermost = self.recursions.is_empty();
        if is_outermost {
            self.export_before_recursion(&mut state);
            self.collect(&mut state);
            self.pinned = Some(self.singletons_in(&state));
        }
        self.age_unpinned(&mut state);
        let frame = state.frames.pop().expect("the arguments");
        let mut entry = state.clone();
        entry.frames = vec![frame.clone()];
        match self.recursion_of(method) {
            Some(at) => {
                self.expect_handlers_since(self.recursions[at].depth);
                let mut recursion = self.recursions.remove(at);
                if self.extend_head(&mut recursion.entry, vec![entry])? {
                    recursion.is_stale = true;
                } else {
                    self.resume(&recursion, &state, &frame, exits);
                }
                self.recursions.insert(at, recursion);
            }
            None => {
                let recursion = self.repeating(true, |this| this.summarize(method, entry))?;
                if is_outermost {
                    self.pinned = None;
                    self.outer_catches.clear();
                }
                self.resume(&recursion, &state, &frame, exits);
            }
        }
        Ok(())
    }

    fn recursion_of(&self, method: MethodId) -> Option<usize> {
        let behalf = self.behalf(method);
        self.recursions
            .iter()
            .position(|recursion| recursion.method == method && recursion.on_behalf_of == behalf)
    }

    fn summarize(&mut self, method: MethodId, entry: State) -> Bounded<Recursion> {
        let rigid = self.names.latest_symbol();
        let capacity = self.settings.cases.min(MOST_EXITS);
        let mut recursion = Recursion {
            method,
            on_behalf_of: self.behalf(method),
            depth: self.stack.len(),
            entry: Head::new(rigid, 1),
            returned: Head::new(rigid, capacity),
            thrown: Vec::new(),
            is_stale: true,
        };
        self.extend_head(&mut recursion.entry, vec![entry])?;
        // A context of its own, so that no allocation in it takes the name of a pinned object.
        let site = self.context();
        let context = self.variant(site, 0);
        while std::mem::take(&mut recursion.is_stale) {
            let with_args = |state: State| {
                let args = state.registers().into();
                (state, args)
            };
            let entries = recursion.entry.states().into_iter().map(with_args).collect();
            self.recursions.push(recursion);
            let exits = self.inline(method, entries, context)?;
            recursion = self.recursions.pop().expect("it was just pushed");
            recursion.is_stale |= self.extend_exit(&mut recursion.returned, exits.returned)?;
            for thrown in exits.thrown {
                let at = recursion
                    .thrown
                    .iter()
                    .position(|known| known.0 == thrown.classes)
                    .unwrap_or_else(|| {
                        recursion.thrown.push((
                            thrown.classes,
                            self.log.open_cause(),
                            Head::new(rigid, 1),
                        ));
                        recursion.thrown.len() - 1
                    });
                let (_, cause, head) = &mut recursion.thrown[at];
                self.log.include(*cause, thrown.cause);
                recursion.is_stale |= self.extend_exit(head, thrown.states)?;
            }
        }
        Ok(recursion)
    }

    fn extend_exit(&mut self, head: &mut Head, mut states: Vec<State>) -> Bounded<bool> {
        states.iter_mut().for_each(|state| self.age_unpinned(state));
        self.extend_head(head, states)
    }

    fn resume(&mut self, recursion: &Recursion, caller: &State, args: &[Value], exits: &mut Exits) {
        let resumed = |head: &Head| -> Vec<State> {
            head.states().iter().filter_map(|exit| caller.resumed(exit, head.rigid, args)).collect()
        };
        for state in resumed(&recursion.returned) {
            self.steps += state.size() as u64;
            exits.returned.push(state);
        }
        for (_, cause, head) in &recursion.thrown {
            resumed(head)
                .into_iter()
                .for_each(|state| self.add_thrown(&mut exits.thrown, state, *cause));
        }
    }

    /// The summary is also used under the handlers of this call, so it must keep what they catch.
    fn expect_handlers_since(&mut self, depth: usize) {
        for handler in self.stack[depth..].iter().flat_map(|call| call.handlers) {
            if !self.outer_catches.contains(&handler.catches) {
                self.outer_catches.push(handler.catches);
                self.recursions.iter_mut().for_each(|recursion| recursion.is_stale = true);
            }
        }
    }

    fn singletons_in(&self, state: &State) -> Vec<Obj> {
        state
            .heap
            .iter()
            .map(|entry| entry.0)
            .filter(|&object| matches!(self.names.sort(object), Sort::Single(..)))
            .collect()
    }

    fn age_unpinned(&mut self, state: &mut State) {
        let unpinned = |this: &Self, state: &State| {
            let mut objects = this.singletons_in(state);
            objects.retain(|object| !this.is_pinned(*object));
            objects
        };
        if !unpinned(self, state).is_empty() {
            self.collect(state);
            unpinned(self, state).into_iter().for_each(|object| self.retire(state, object));
        }
    }

    pub fn is_pinned(&self, object: Obj) -> bool {
        self.pinned.as_ref().is_some_and(|pinned| pinned.binary_search(&object).is_ok())
    }
}
