//! Throws and catches. An exception that no active handler can catch is only recorded.
//!
//! The JVM may raise an error of its own at almost any point (JVMS 6.3). Where a handler could see
//! that, a copy of the state is thrown at the start of each protected block, and after each
//! write and each call.

use super::Interpreter;
use super::control::Activation;
use super::log::Cause;
use crate::engines::state::{Obj, Reference, Shape, Sort, State, Targets, Value};
use crate::ground::ir::{BlockId, ClassId, FieldId, Var};
use crate::semantics::exceptions::{
    MISSING_FIELD, catches_spontaneous, is_runtime_exception, spontaneous_errors,
};

/// States whose `result` is an exception of one of the classes.
pub struct Thrown {
    pub classes: Vec<ClassId>,
    pub cause: Cause,
    pub states: Vec<State>,
}

/// How states leave a method.
#[derive(Default)]
pub struct Exits {
    pub returned: Vec<State>,
    pub thrown: Vec<Thrown>,
}

impl Exits {
    pub fn states_mut(&mut self) -> impl Iterator<Item = &mut State> {
        self.returned.iter_mut().chain(self.thrown.iter_mut().flat_map(|thrown| &mut thrown.states))
    }
}

impl<'p> Interpreter<'p> {
    pub fn enter_block(&mut self, activation: &mut Activation<'p>, id: BlockId, states: &[State]) {
        let handlers = &activation.body.block(id).handlers[..];
        let catches_here = handlers.iter().any(|handler| match handler.catches {
            None => !self.only_cleans_up(states),
            class => catches_spontaneous(self.program, class) || class == self.stopping_error(),
        });
        let (depth, is_refining) = (self.stack.len() - 1, self.is_refining());
        let catches_outside =
            depth.checked_sub(1).is_some_and(|caller| self.stack[caller].catches_errors);
        let call = &mut self.stack[depth];
        (call.block, call.handlers, call.catches_errors) =
            (id, handlers, catches_here || catches_outside);
        if call.on_behalf_of.is_none() && !is_refining {
            self.log.reach(call.method, id);
        }
        // The writes before a catch may not have reached the handlers further out.
        call.has_caught |= catches_here;
        if call.has_caught {
            self.interrupt(activation, states);
        }
    }

    /// Throws the JVM's own errors from each state, if a handler may catch one.
    pub fn interrupt(&mut self, activation: &mut Activation<'p>, states: &[State]) {
        for state in self.interrupted(states) {
            self.deliver(activation, state, Cause::NONE);
        }
    }

    /// Whether a handler may see an exception as the error that an initializer wraps it in.
    fn may_catch_wrapped(&self) -> bool {
        self.are_errors_caught()
            && self.stack.iter().any(|call| &*self.program.method(call.method).name == "<clinit>")
    }

    fn are_errors_caught(&self) -> bool {
        self.stack.last().is_some_and(|call| call.catches_errors)
            || self.threads.as_ref().is_some_and(|threads| threads.may_fail_to_initialize)
            || !self.recursions.is_empty()
                && self
                    .outer_catches
                    .iter()
                    .any(|&catches| catches_spontaneous(self.program, catches))
    }

    pub fn interrupted(&self, states: &[State]) -> Vec<State> {
        if !self.are_errors_caught() {
            return Vec::new();
        }
        let raised = |class| self.raised(class, Cause::NONE);
        let all = || spontaneous_errors(self.program).map(raised).collect();
        let mut errors = self.spontaneous_errors.get_or_init(all).clone();
        if let Some(stopping) = self.stopping_error() {
            errors = errors.iter().copied().chain([raised(stopping)]).collect();
        }
        let with_error = |state: &State| {
            let mut state = state.clone();
            state.result = state.new_reference(Reference::to(errors.clone()));
            state
        };
        states.iter().map(with_error).collect()
    }

    /// Throws `NoSuchFieldError` from each state if some JDK lacks the field.
    pub fn miss_field(
        &mut self,
        activation: &mut Activation<'p>,
        field: FieldId,
        states: &[State],
    ) {
        if self.program.may_lack(field) {
            let error = self.program.jdk_class(MISSING_FIELD);
            states.iter().for_each(|state| {
                self.raise_implicit(activation, state.clone(), error, Cause::NONE)
            });
        }
    }

    pub fn raise_implicit(
        &mut self,
        activation: &mut Activation<'p>,
        state: State,
        class: ClassId,
        cause: Cause,
    ) {
        let state = self.with_raised(state, class, cause);
        self.raise(activation, state, cause);
    }

    /// Makes an exception of the JVM's the state's `result`.
    pub fn with_raised(&self, mut state: State, class: ClassId, cause: Cause) -> State {
        let named = self.policy.raised_by(cause);
        state.result = state.new_reference(Reference::to(Targets::of(self.raised(class, named))));
        state
    }

    pub fn throw(&mut self, activation: &mut Activation<'p>, var: Var, mut state: State) {
        state.result = activation.get(&state, var);
        self.note_throw(activation, var, &state);
        if self.has_clients() {
            self.list_thrown_pools(activation, &state);
        } else if self.has_outside() {
            self.throw_from_pools(&mut state);
        }
        for &object in state.targets(state.result).iter() {
            if !is_runtime_exception(self.program, self.thrown_class(object)) {
                continue;
            }
            let cause = self.cause_of_throw(&state, object);
            let mut part = state.clone();
            if part.narrow(part.result, false, |target| target == object).is_some() {
                self.raise(activation, part, cause);
            }
        }
        let is_harmless = |object| !is_runtime_exception(self.program, self.thrown_class(object));
        if state.narrow(state.result, false, is_harmless).is_some() {
            self.raise(activation, state, Cause::NONE);
        }
    }

    /// Throws the state's `result` from the running instruction.
    pub fn raise(&mut self, activation: &mut Activation<'p>, state: State, cause: Cause) {
        let objects = state.targets(state.result);
        let handlers =
            self.stack.iter().rev().flat_map(|call| call.handlers).map(|handler| handler.catches);
        let may_catch = |it| objects.iter().any(|&object| self.may_catch(it, object));
        let is_seen = handlers.chain(self.outer_catches.iter().copied()).any(may_catch)
            || self.may_catch_wrapped();
        let unwound =
            if is_seen { Some(state) } else { self.policy.take_uncaught(self, state, cause) };
        unwound.into_iter().for_each(|state| self.deliver(activation, state, cause));
    }

    /// JVMS 2.10. A handler without a class catches everything.
    pub fn may_catch(&self, catches: Option<ClassId>, exception: Obj) -> bool {
        catches.is_none_or(|class| self.instance_test(exception, class).may_hold())
    }

    pub fn must_catch(&self, catches: Option<ClassId>, exception: Obj) -> bool {
        catches.is_none_or(|class| !self.instance_test(exception, class).may_fail())
    }

    /// Throws what a callee threw, and returns what it returned.
    pub fn receive(&mut self, activation: &mut Activation<'p>, exits: Exits) -> Vec<State> {
        for mut thrown in exits.thrown {
            self.merge(&mut thrown.states);
            thrown.states.into_iter().for_each(|state| self.raise(activation, state, thrown.cause));
        }
        exits.returned
    }

    pub fn escape(&mut self, classes: &[ClassId], cause: Cause) {
        self.printing.note_uncaught(classes);
        if classes.iter().any(|&class| is_runtime_exception(self.program, class)) {
            self.log.escape(cause);
        }
    }

    pub fn add_thrown(&mut self, all: &mut Vec<Thrown>, state: State, cause: Cause) {
        let classes = self.thrown_classes(&state);
        match all.iter_mut().find(|thrown| thrown.classes == classes) {
            Some(thrown) => {
                thrown.cause = self.log.either(thrown.cause, cause);
                self.gather(&mut thrown.states, state);
            }
            None => all.push(Thrown { classes, cause, states: vec![state] }),
        }
    }

    fn deliver(&mut self, activation: &mut Activation<'p>, mut state: State, cause: Cause) {
        let exception = state.result;
        for handler in self.call().handlers {
            let mut caught = state.clone();
            if handler
                .catches
                .is_none_or(|it| self.assume_instance(&mut caught, exception, it, false).is_some())
            {
                self.note_first_cause(&mut caught, cause);
                if self.call().on_behalf_of.is_some() {
                    self.note_nested(&caught, exception);
                    self.note_wrapped(&mut caught);
                }
                let exception = std::mem::replace(&mut caught.result, Value::Dead);
                self.stack.last_mut().expect("code runs in a call").has_caught = true;
                self.follow(activation, &handler.edge, caught, Some(exception));
            }
            if state
                .narrow(exception, false, |object| !self.must_catch(handler.catches, object))
                .is_none()
            {
                return;
            }
        }
        state.frames.pop();
        self.add_thrown(&mut activation.exits.thrown, state, cause);
    }

    /// An exception from a pool is no `RuntimeException` here, since a check already answers for it.
    pub fn thrown_class(&self, exception: Obj) -> ClassId {
        match self.names.is_pool(exception) {
            true => self.program.jdk_class("java/lang/Throwable"),
            false => self.names.class(exception),
        }
    }

    pub fn thrown_classes(&self, state: &State) -> Vec<ClassId> {
        let mut classes: Vec<ClassId> =
            state.targets(state.result).iter().map(|&object| self.thrown_class(object)).collect();
        classes.sort_unstable();
        classes.dedup();
        classes
    }

    fn raised(&self, class: ClassId, cause: Cause) -> Obj {
        self.names.object(Sort::Raised(cause.0), Shape::plain(class))
    }
}
