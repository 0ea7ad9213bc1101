//! Throwing and catching, and which check an escaping exception counts for.

use super::heap::Lvalue;
use super::state::{CULPRIT, RESULT, State};
use super::trie::Trie;
use super::{Event, Executor, Loops};
use crate::engines::solver::terms::{Domain, FALSE, Sort, TRUE, Term, ZERO};
use crate::ground::ir::{ClassId, FieldId, Handler};
use crate::ground::verdicts::{CheckKind, Site};
use crate::semantics::exceptions::{
    MISSING_FIELD, catches_spontaneous, may_catch, runtime_exception, spontaneous_errors,
};
use crate::semantics::initialization::{UNWRAPPED, WRAPPER};

impl Executor<'_> {
    pub(super) fn has_handler(&self) -> bool {
        self.stack.last().is_some_and(|top| top.under_handler || !top.block.handlers.is_empty())
    }

    pub(super) fn has_error_handler(&self) -> bool {
        self.stack.last().is_some_and(|top| {
            let mut handlers = top.block.handlers.iter();
            top.under_error_handler || handlers.any(|it| catches_spontaneous(self.p, it.catches))
        })
    }

    fn catches(&self, handlers: &[Handler], class: ClassId) -> bool {
        handlers.iter().any(|handler| may_catch(self.p, handler.catches, class))
    }

    /// Whether a handler may get the exception before it leaves the entry or an initializer.
    fn may_be_caught(&self, class: ClassId) -> bool {
        let frames = self.stack.iter().rev().take_while(|frame| !frame.is_initializer);
        self.has_handler() && { frames }.any(|frame| self.catches(&frame.block.handlers, class))
    }

    /// Throws a new exception of the JVM unless `holds`.
    pub(super) fn require(
        &mut self,
        state: State,
        holds: Term,
        kind: CheckKind,
        thrown: &str,
    ) -> Option<State> {
        let (t, site) = (self.t, self.site(kind));
        if state.path.decide(t, holds) == Some(true) {
            if site.kind == kind {
                self.record_pass(&state, TRUE, site);
            }
            return Some(state);
        }
        let class = self.p.jdk_class(thrown);
        let may_be_caught = self.may_be_caught(class);
        if site.kind == kind {
            self.record_pass(&state, if may_be_caught { TRUE } else { holds }, site);
        }
        if !may_be_caught && self.subject.knowledge.cannot_fail(site) {
            // This depends on the callers, so the result of the call must not be remembered.
            self.heap.accesses += 1;
            // An unrolled path implies the check already. After a summary it is news.
            let is_news = self.loops == Loops::Summarize || holds == FALSE;
            return if is_news { state.assume(t, holds) } else { Some(state) };
        }
        let (passes, fails) = state.split(t, holds);
        if let Some(mut fails) = fails {
            let exception = self.new_instance(&mut fails, class);
            let culprit = self.culprit(site);
            self.raise(fails, exception, culprit);
        }
        passes
    }

    /// An exception counts for the first check that threw it and is not known to pass.
    pub(super) fn throw(&mut self, state: State, exception: Term) {
        let (t, site) = (self.t, self.site(CheckKind::Throw));
        let here = self.culprit(site);
        let culprit = self.map(&state, exception, |this, leaf| {
            Some(match this.address(leaf) {
                Some(address) => {
                    let earlier = this.read(&state, Lvalue::Culprit(address))?;
                    t.ite(t.eq(earlier, ZERO), here, earlier)
                }
                None if leaf == ZERO => here,
                // Any check may have thrown an unseen one before. Proofs are combined check by check,
                // so each search must suspect that first one.
                None => t.variable(Domain::all(Sort::Int)),
            })
        });
        if site.kind == CheckKind::Throw {
            let harmless = t.not(self.is_instance(&state, exception, runtime_exception(self.p)));
            self.record_pass(&state, if self.has_handler() { TRUE } else { harmless }, site);
        }
        self.raise(state, exception, culprit.unwrap_or(here));
    }

    pub(super) fn throw_error(&mut self, mut state: State, class: &str) {
        let error = self.new_instance(&mut state, self.p.jdk_class(class));
        self.raise(state, error, ZERO);
    }

    /// Throws `NoSuchFieldError` on the JDKs that lack the field.
    pub(super) fn link_field(&mut self, state: State, field: FieldId) -> Option<State> {
        if !self.has_handler() || self.client.is_some() || !self.p.may_lack(field) {
            return Some(state);
        }
        let (missing, found) = state.split(self.t, self.t.choice());
        if let Some(missing) = missing {
            self.record(&missing, Event::Approximates);
            self.throw_error(missing, MISSING_FIELD);
        }
        found
    }

    /// Lets one of the JVM's errors strike, if a handler could tell it from those thrown before.
    pub(super) fn interrupt(&mut self, mut state: State) -> Option<State> {
        if state.interrupted || self.client.is_some() || !self.has_error_handler() {
            return Some(state);
        }
        let t = self.t;
        let (struck, spared) = state.split(t, t.choice());
        if let Some(mut struck) = struck {
            self.record(&struck, Event::Approximates);
            let classes = spontaneous_errors(self.p);
            let error = |class| (t.choice(), self.new_instance(&mut struck, class));
            let errors: Vec<(Term, Term)> = classes.map(error).collect();
            self.raise(struck, t.cases(&errors)?, ZERO);
        }
        state = spared?;
        state.interrupted = true;
        Some(state)
    }

    /// Throws on what left a callee.
    pub(super) fn propagate(&mut self, state: State, locals: &Trie<Term>) {
        let (exception, culprit) = (state.get(RESULT), state.get(CULPRIT));
        self.raise(State { locals: locals.clone(), ..state }, exception, culprit);
    }

    /// JVMS 5.5, step 11.
    pub(super) fn fail_initializer(&mut self, mut state: State, locals: &Trie<Term>) {
        self.escape(&state);
        let exception = state.get(RESULT);
        let is_error = self.is_instance(&state, exception, self.p.jdk_class(UNWRAPPED));
        let wrapper = self.p.jdk_class(WRAPPER);
        let wrapper = self.new_instance(&mut state, wrapper);
        state.set(RESULT, self.t.ite(is_error, exception, wrapper));
        self.propagate(state, locals);
    }

    /// Records that the exception in `RESULT` leaves the entry or an initializer.
    pub(super) fn escape(&mut self, state: &State) {
        let culprit = state.get(CULPRIT);
        if self.client.is_some() {
            self.escape_to_client(state);
        } else if culprit != ZERO {
            let counts = self.is_instance(state, state.get(RESULT), runtime_exception(self.p));
            self.record_if(state, counts, Event::Escapes(culprit));
        }
    }

    fn raise(&mut self, mut state: State, exception: Term, culprit: Term) -> Option<()> {
        let t = self.t;
        for handler in &self.frame().block.handlers {
            let test = handler.catches.map_or(TRUE, |c| self.is_instance(&state, exception, c));
            let (caught, rest) = state.split(t, test);
            if let Some(mut caught) = caught {
                let location = |_: &Self, address| Some(Lvalue::Culprit(address));
                for (location, is_it) in self.targets(&caught, exception, location) {
                    self.update(&mut caught, location, is_it, |_| culprit);
                }
                caught.interrupted = false;
                self.follow(caught, &handler.edge, Some(exception));
            }
            state = rest?;
        }
        state.locals = Trie::default();
        state.set(RESULT, exception);
        state.set(CULPRIT, culprit);
        if self.frame().under_handler {
            self.frame().waiting.thrown.push(state);
        } else {
            self.escape(&state);
        }
        None
    }

    /// The condition that one of the events since the first `skipped` is a failure of the check.
    pub(super) fn has_failed_since(&mut self, skipped: usize, site: Site) -> Term {
        let (t, culprit) = (self.t, self.culprit(site));
        t.any(self.trace.events[skipped..].iter().filter_map(|(condition, event)| match *event {
            Event::Escapes(blamed) => Some(t.and(*condition, t.eq(blamed, culprit))),
            _ => None,
        }))
    }

    fn culprit(&mut self, site: Site) -> Term {
        if self.subject.knowledge.cannot_fail(site) {
            return ZERO;
        }
        let culprits = &mut self.trace.culprits;
        let index = culprits.iter().position(|&known| known == site).unwrap_or_else(|| {
            culprits.push(site);
            culprits.len() - 1
        });
        self.t.int(index as i32 + 1)
    }
}
