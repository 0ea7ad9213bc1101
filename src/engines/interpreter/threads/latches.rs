//! The order that a latch gives.
//!
//! A latch of n parties opens after n arrivals. If at most n threads may arrive, each at most once, then
//! all of them have. What each did until then is over, as if it had ended and been joined. This is
//! followed only for children of the main thread, which must be the one that waits.

use rustc_hash::FxHashSet;

use crate::engines::interpreter::Interpreter;
use crate::engines::state::{Cell, Obj, State, Term, Value, add_to_set};

/// The slot of `Arrivals.expected`.
const EXPECTED: usize = 0;

#[derive(Default)]
pub struct Latches {
    /// The homes of those whose arrivals are not all counted.
    uncounted: FxHashSet<Obj>,
}

impl Interpreter<'_> {
    pub(super) fn arrive(&mut self, state: &mut State, arrivals: Value) {
        let latch = self.singleton_of(state, arrivals).filter(|&it| self.is_founder(it));
        let is_counted = self.threads().lineage.len() == 1
            && state.company().arrived.is_empty()
            && self.recursions.is_empty()
            && !self.is_initializing();
        let Some(latch) = latch.filter(|_| is_counted) else {
            for &target in state.targets(arrivals).iter() {
                let home = self.home(target);
                let is_new = self.threads_mut().latches.uncounted.insert(home);
                self.threads_mut().learn(is_new);
            }
            return;
        };
        // The thread that waits may go on to use whatever this one has made.
        let roots = state.heap_names().into_iter().filter(|&it| !self.is_private(state, it));
        self.share_reached(state, &Vec::from_iter(roots));
        let mut arrival = state.clone();
        self.show_unreleased(&mut arrival, |_, _, _| true);
        let forked = &mut self.threads_mut().lineage[0];
        arrival.frames.truncate(forked.frames);
        forked.arrivals.push(arrival);
        add_to_set(&mut forked.latches, latch);
        add_to_set(&mut state.company_mut().arrived, forked.thread);
    }

    /// The parent has started a thread that may arrive at these latches, which become its handles.
    pub(super) fn expect_arrivals(
        &mut self,
        parent: &mut State,
        latches: &[Obj],
        handles: &mut Vec<Obj>,
    ) {
        for &latch in latches {
            if let Some(expected) = expected(parent, latch) {
                parent.object_mut(latch).fields[EXPECTED] = Cell::One(Value::Int(expected.plus(1)));
                add_to_set(handles, latch);
            }
        }
    }

    pub(super) fn all_arrived(&mut self, state: &mut State, arrivals: Value, parties: Term) {
        if let Some(latch) = self.singleton_of(state, arrivals)
            && self.threads().lineage.is_empty()
            && !self.is_initializing()
            && !self.threads().latches.uncounted.contains(&self.home(latch))
            && expected(state, latch).is_some_and(|it| state.numbers.entails(it, parties, 0))
        {
            self.await_end(state, arrivals);
        }
    }
}

fn expected(state: &State, latch: Obj) -> Option<Term> {
    match state.heap.get(latch)?.fields[EXPECTED] {
        Cell::One(Value::Int(count)) => Some(count),
        _ => None,
    }
}
