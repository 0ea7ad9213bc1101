//! Throws and catches. An exception that no active handler can catch is only recorded.
//!
//! The JVM may raise an error of its own at almost any point (JVMS 6.3). Where a handler could see
//! that, a copy of the state is thrown at the start of each protected block, and after each
//! write and each call.

use super::Interpreter;
use super::control::Activation;
use super::log::{Cause, Failure};
use crate::engines::state::{Obj, Reference, Shape, Sort, State, Targets, Value};
use crate::ground::ir::{Block, BlockId, ClassId, FieldId, Op, SPONTANEOUS_ERRORS, Var};
use crate::ground::verdicts::{CheckKind, Site};
use crate::linking::Origin;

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

impl<'p> Interpreter<'p> {
    pub fn enter_block(&mut self, activation: &mut Activation<'p>, id: BlockId, states: &[State]) {
        let handlers = &activation.body.block(id).handlers[..];
        let catches_here = handlers.iter().any(|handler| self.catches_spontaneous(handler.catches));
        let depth = self.stack.len() - 1;
        let catches_outside =
            depth.checked_sub(1).is_some_and(|caller| self.stack[caller].catches_errors);
        let call = &mut self.stack[depth];
        (call.block, call.handlers, call.catches_errors) =
            (id, handlers, catches_here || catches_outside);
        if call.on_behalf_of.is_none() {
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
            || !self.recursions.is_empty()
                && self.outer_catches.iter().any(|&catches| self.catches_spontaneous(catches))
    }

    pub fn interrupted(&self, states: &[State]) -> Vec<State> {
        if !self.are_errors_caught() {
            return Vec::new();
        }
        let errors: Targets = SPONTANEOUS_ERRORS
            .iter()
            .map(|name| self.raised(self.program.jdk_class(name), Cause::NONE))
            .collect();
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
            let error = self.program.jdk_class("java/lang/NoSuchFieldError");
            states.iter().for_each(|state| {
                self.raise_implicit(activation, state.clone(), error, Cause::NONE)
            });
        }
    }

    /// Names the failure of the running instruction with an exception of this class.
    pub fn cause(
        &mut self,
        kind: CheckKind,
        class: ClassId,
        message: impl FnOnce(&Self) -> String,
    ) -> Cause {
        let is_program = self.call().on_behalf_of.is_none();
        let site =
            Site { place: self.place(), kind: if is_program { kind } else { CheckKind::Library } };
        self.log.known_cause(site, class).unwrap_or_else(|| {
            let message = if is_program { message(self) } else { self.library_message(class) };
            let failure = Failure {
                message,
                thrown: Some(self.program.class(class).name.to_string()),
                call_chain: self.call_chain(),
            };
            self.log.new_cause(site, class, failure)
        })
    }

    pub fn raise_implicit(
        &mut self,
        activation: &mut Activation<'p>,
        mut state: State,
        class: ClassId,
        cause: Cause,
    ) {
        // With merged contexts, one object per check would make the sets of targets grow without bound.
        let named = if self.settings.merges_contexts { Cause::NONE } else { cause };
        state.result = state.new_reference(Reference::to(Targets::of(self.raised(class, named))));
        self.raise(activation, state, cause);
    }

    pub fn throw(&mut self, activation: &mut Activation<'p>, var: Var, mut state: State) {
        state.result = activation.get(&state, var);
        let is_new = self.is_first_throw(activation.body.block(self.call().block), var);
        for &object in state.targets(state.result).iter().filter(|&&object| object != Obj::OPAQUE) {
            let class = self.names.class(object);
            if !self.is_runtime_exception(class) {
                continue;
            }
            let cause = match self.names.sort(object) {
                Sort::Raised(cause) if Cause(cause) != Cause::NONE => Cause(cause),
                Sort::Raised(_) => self.log.caught(class),
                _ => {
                    let own = self.cause(CheckKind::Throw, class, |this| this.throw_message(class));
                    if is_new { own } else { self.log.rethrown(own, class) }
                }
            };
            let mut part = state.clone();
            if part.narrow(part.result, false, |target| target == object).is_some() {
                self.raise(activation, part, cause);
            }
        }
        let is_harmless =
            |object| object != Obj::OPAQUE && !self.is_runtime_exception(self.names.class(object));
        if state.narrow(state.result, false, is_harmless).is_some() {
            self.raise(activation, state, Cause::NONE);
        }
    }

    /// Throws the state's `result` from the running instruction.
    pub fn raise(&mut self, activation: &mut Activation<'p>, state: State, cause: Cause) {
        let classes = self.thrown_classes(&state);
        let handlers =
            self.stack.iter().rev().flat_map(|call| call.handlers).map(|handler| handler.catches);
        let may_catch = |catches| classes.iter().any(|&class| self.may_catch(catches, class));
        let is_merged = self.settings.merges_contexts;
        if handlers.chain(self.outer_catches.iter().copied()).any(may_catch)
            || self.may_catch_wrapped()
            || is_merged && self.merged.running().is_initialization()
        {
            self.deliver(activation, state, cause);
        } else if is_merged {
            self.leave_unit(state, cause);
        } else {
            self.escape(&classes, cause);
        }
    }

    pub fn may_catch(&self, catches: Option<ClassId>, class: ClassId) -> bool {
        catches.is_none_or(|catches| {
            self.program.is_subtype(class, catches) || self.program.subtype_varies(class, catches)
        })
    }

    pub fn must_catch(&self, catches: Option<ClassId>, exception: Obj) -> bool {
        catches.is_none_or(|class| !self.instance_test(exception, class).1)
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
        if classes.iter().any(|&class| self.is_runtime_exception(class)) {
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
            let test = |this: &Self, object| {
                handler.catches.map_or((true, false), |class| this.instance_test(object, class))
            };
            let mut caught = state.clone();
            if caught.narrow(exception, false, |object| test(self, object).0).is_some() {
                if cause != Cause::NONE {
                    self.thrown_classes(&caught)
                        .into_iter()
                        .for_each(|class| self.log.catch(class, cause));
                }
                if self.call().on_behalf_of.is_some() {
                    self.note_nested(&caught, exception);
                }
                caught.result = Value::Dead;
                self.stack.last_mut().expect("code runs in a call").has_caught = true;
                self.follow(activation, &handler.edge, caught, Some(exception));
            }
            if state.narrow(exception, false, |object| test(self, object).1).is_none() {
                return;
            }
        }
        state.frames.pop();
        self.add_thrown(&mut activation.exits.thrown, state, cause);
    }

    /// Whether the block makes a JDK exception and hands it to nothing but its constructor.
    fn is_first_throw(&self, block: &Block, var: Var) -> bool {
        let (mut is_made, mut uses) = (false, 0);
        for instruction in &block.instructions {
            is_made |= instruction.result == Some(var)
                && matches!(instruction.op, Op::New(class) if self.program.class(class).origin == Origin::Library);
            instruction.op.for_each_operand(|operand| uses += u32::from(operand == var));
        }
        is_made && uses <= 1
    }

    fn thrown_classes(&self, state: &State) -> Vec<ClassId> {
        let mut classes: Vec<ClassId> =
            state.targets(state.result).iter().map(|&object| self.names.class(object)).collect();
        classes.sort_unstable();
        classes.dedup();
        classes
    }

    fn raised(&self, class: ClassId, cause: Cause) -> Obj {
        self.names.object(Sort::Raised(cause.0), Shape::plain(class))
    }

    pub fn is_runtime_exception(&self, class: ClassId) -> bool {
        self.program.is_subtype(class, self.program.jdk_class("java/lang/RuntimeException"))
    }

    fn catches_spontaneous(&self, catches: Option<ClassId>) -> bool {
        catches.is_none_or(|class| {
            let name = &*self.program.class(class).name;
            SPONTANEOUS_ERRORS.contains(&name)
                || ["java/lang/Throwable", "java/lang/Error", "java/lang/VirtualMachineError"]
                    .contains(&name)
        })
    }
}
