//! A use of unknown code: it gets its arguments, may throw anything, and returns any value of its type.
//!
//! A model that cannot follow the JDK *gives up*. The program's call of that model then counts as a
//! call of unknown code, made from the state in which the model began.

use std::sync::Arc;

use super::ownership::LOST;
use super::reach::Hints;
use crate::engines::interpreter::Interpreter;
use crate::engines::interpreter::control::Activation;
use crate::engines::interpreter::log::{Cause, Failure};
use crate::engines::state::{Obj, Pool, Reference, Sort, State, Targets, Value};
use crate::ground::classes::descriptor;
use crate::ground::ir::{Check, ClassId, Kind, MethodId, Unknown, Usage, UsageKind};
use crate::ground::verdicts::{CheckKind, Site};
use crate::linking::{Origin, Role};
use crate::semantics::exceptions::runtime_exception;
use crate::semantics::powers::{self, Powers};

/// Why a call runs unknown code.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Use {
    /// The method has no known body.
    Unanalysed(Arc<str>),
    /// The method's model has given up.
    GivenUp(Arc<str>),
    /// The receiver comes from the outside, and its class is not known. With the pattern of `--trust`
    /// that covers the call.
    OnPool(Option<usize>),
    /// A client of a library has implemented the method.
    OfClient,
}

impl<'p> Interpreter<'p> {
    pub fn is_in_model(&self) -> bool {
        self.stack
            .last()
            .is_some_and(|call| self.is_model_class(self.program.method(call.method).class))
    }

    pub fn give_up(&mut self, reason: &str) {
        self.outside.given_up.get_or_insert_with(|| reason.into());
    }

    /// Runs an `Op::Open`. The state's `result` is then its result.
    pub fn use_unknown(
        &mut self,
        activation: &mut Activation<'p>,
        unknown: &Unknown,
        mut state: State,
    ) -> Option<State> {
        let Some(usage) = unknown.usage.as_ref().filter(|_| self.has_outside()) else {
            match self.has_outside() && self.is_in_model() {
                true => self.give_up(&unknown.reason),
                false => self.stop_at_unknown_code(&unknown.reason),
            }
            return None;
        };
        if usage.checks_receiver {
            self.log.listed.insert(Site { place: self.place(), kind: CheckKind::Null });
            self.check(activation, Check::NotNull(unknown.args[0]), &mut state)?;
        }
        let args: Vec<_> = unknown.args.iter().map(|&var| activation.get(&state, var)).collect();
        self.leave_to_outside(
            activation,
            usage,
            &Use::Unanalysed(unknown.reason.clone()),
            state,
            &args,
        )
    }

    /// Calls a method as unknown code. The state's `result` is then its result.
    pub fn call_unknown(
        &mut self,
        activation: &mut Activation<'p>,
        method: MethodId,
        why: &Use,
        state: State,
        args: &[Value],
    ) -> Option<State> {
        match why {
            _ if self.is_client_native(method) => {
                return self.run_client_native(activation, method, state, args);
            }
            Use::Unanalysed(reason) if !self.has_outside() => self.stop_at_unknown_code(reason),
            Use::GivenUp(reason) if self.is_in_model() => self.give_up(reason),
            Use::OnPool(_) if self.is_only_in_model(method) => self.give_up(LOST),
            _ => {
                return self.leave_to_outside(
                    activation,
                    &self.program.usage_of(method),
                    why,
                    state,
                    args,
                );
            }
        }
        None
    }

    pub fn is_only_in_model(&self, id: MethodId) -> bool {
        let method = self.program.method(id);
        let is_hidden =
            || self.program.find_program_class(&self.program.class(method.class).name).is_err();
        self.is_in_model() && (method.role == Role::ModelOnly || is_hidden())
    }

    /// The running `throw` may throw objects of pools. Afterwards, a check answers for all of them.
    pub fn throw_from_pools(&mut self, state: &mut State) {
        let runtime = runtime_exception(self.program);
        let mut targets = Vec::new();
        for &object in state.targets(state.result).iter() {
            if self.names.sort(object) != Sort::Outside(Pool::Any) {
                targets.push(object);
                continue;
            }
            if self.instance_test(object, runtime).may_hold() {
                let class = self.names.class(self.refined(object, runtime));
                let cause = self.cause(CheckKind::Throw, class, |it| it.throw_message(class));
                self.log.escape(cause);
                self.outside.is_rethrown_from = true;
            }
            targets.push(self.pool(Pool::Thrown, self.names.class(object)));
        }
        state.set_targets(state.result, targets.into_iter().collect());
    }

    /// The pattern of `--trust` that covers a call of the method on an object of unknown class.
    pub fn trust_in_pool_call(&self, method: MethodId, pool: Obj) -> Option<usize> {
        let method = self.program.method(method);
        let mut classes = [method.class, self.names.class(pool)].into_iter();
        classes
            .find_map(|class| self.program.trust_in(&self.program.class(class).name, &method.name))
    }

    /// Whether an unknown class of the outside's own may implement the program's interfaces.
    pub fn has_foreign_implementers(&self) -> bool {
        self.outside.powers.contains(Powers::IMPLEMENTS)
    }

    pub(super) fn note_untrusted_code(&mut self) {
        if !std::mem::replace(&mut self.outside.has_untrusted_code, true) {
            self.reconsider_trusted_calls();
        }
    }

    pub(super) fn reconsider_trusted_calls(&mut self) {
        let has_trust = !self.program.spec().trust.is_empty();
        self.merged.requeue_if(|_| has_trust);
    }

    fn leave_to_outside(
        &mut self,
        activation: &mut Activation<'p>,
        usage: &Usage,
        why: &Use,
        mut state: State,
        args: &[Value],
    ) -> Option<State> {
        if self.has_clients() {
            return self.leave_library(activation, usage, why, state, args);
        }
        let is_trusted = self.record_use(usage, why);
        self.outside.interferes |= matches!(why, Use::GivenUp(_));
        if !matches!(why, Use::OnPool(_)) || self.is_of_foreign_type(usage) {
            let hints = self.hints(&state, usage, args);
            self.note_usage(
                usage,
                self.program.method(self.place().method).class,
                &hints,
                is_trusted,
            );
        }
        if !matches!(usage.kind, UsageKind::Mention) {
            self.hand_out(&mut state, args);
            self.let_outside_act();
            self.interrupt(activation, std::slice::from_ref(&state));
            let throws_unchecked = !is_trusted
                || self.outside.has_throwing_callbacks
                || self.outside.throws_what_it_holds;
            let pool = if throws_unchecked { Pool::Thrown } else { Pool::Checked };
            let thrown =
                Targets::of(self.pool(pool, self.program.jdk_class("java/lang/Throwable")));
            let mut throwing = state.clone();
            throwing.result = throwing.new_reference(Reference::to(thrown));
            self.raise(activation, throwing, Cause::NONE);
        }
        state.result = match &usage.result {
            Some(result) => {
                state.materialize(&self.outside_value(result, usage.may_give_null(is_trusted)))?
            }
            None => Value::Dead,
        };
        Some(state)
    }

    /// Whether unknown code can make instances of the type without knowing the program.
    pub fn is_foreign_type(&self, class: ClassId) -> bool {
        self.program.class(class).origin == Origin::Library || self.program.is_trusted_class(class)
    }

    fn is_of_foreign_type(&self, usage: &Usage) -> bool {
        self.program.find_class(&usage.class).is_ok_and(|class| self.is_foreign_type(class))
    }

    /// Lists the check for this use, and says whether the code is trusted.
    pub fn record_use(&mut self, usage: &Usage, why: &Use) -> bool {
        let program = self.program;
        let pattern = match (usage.kind, why) {
            // Trust says nothing of the program's own casts and method references.
            (UsageKind::Check | UsageKind::Lambda, _) => None,
            // Nor does it replace a model, or a verdict would depend on where that gives up.
            // That of `Thread` is for programs that start none, so it holds nowhere after that.
            (_, Use::GivenUp(_)) if &*usage.class != "java/lang/Thread" => None,
            (_, &Use::OnPool(pattern)) => pattern,
            _ => program.trust_in(&usage.class, &usage.name),
        };
        let is_on_pool = matches!(why, Use::OnPool(_));
        // A class that extends the program's is the work of whatever unknown code there is.
        let is_override = is_on_pool && !self.has_clients() && !self.is_of_foreign_type(usage);
        let is_anyones =
            is_override || (is_on_pool || usage.checks_receiver) && self.has_foreign_implementers();
        let is_trusted = match self.outside.has_untrusted_code {
            true => pattern.is_some() && !is_anyones,
            false => pattern.is_some() || is_override,
        };
        let place = self.place();
        if is_trusted {
            self.log.trusts.extend(pattern);
            self.log.listed.insert(Site { place, kind: CheckKind::OpenWorld });
            return true;
        }
        self.note_untrusted_code();
        let is_calm = || powers::of_jdk_method(&usage.class, &usage.name).is_empty();
        let kind = match why {
            Use::GivenUp(_) if is_calm() => CheckKind::Library,
            _ => CheckKind::OpenWorld,
        };
        if !self.log.certain.contains_key(&Site { place, kind }) {
            let name = || program.describe_named(&usage.class, &usage.name, &usage.descriptor);
            let message = match why {
                Use::GivenUp(reason) if kind == CheckKind::Library => {
                    let name = self.called_by_program().unwrap_or_else(name);
                    format!("{name} may throw, since its model gives up: {reason}")
                }
                Use::Unanalysed(reason) | Use::GivenUp(reason) => reason.to_string(),
                Use::OnPool(_) | Use::OfClient => {
                    format!("method {} is called on an object of unknown code", name())
                }
            };
            let failure = Failure { message, thrown: None, call_chain: self.call_chain() };
            self.log.certain.insert(Site { place, kind }, failure);
        }
        false
    }

    pub fn hints(&mut self, state: &State, usage: &Usage, args: &[Value]) -> Hints {
        let count = descriptor::parameters(&usage.descriptor).count();
        if usage.kind != UsageKind::Call || !usage.class.starts_with("java/lang/") || count == 0 {
            return Hints::default();
        }
        let (first, last) = (args[args.len() - count], args[args.len() - 1]);
        let is_array = |&it: &_| self.names.shape(it).is_array;
        let ends_in_empty_array = last.is_like(Value::default_of(Kind::Ref))
            && state.targets(last).iter().all(is_array)
            && !state.targets(last).is_empty()
            && {
                let mut state = state.clone();
                self.length(&mut state, last)
                    .is_some_and(|it| state.numbers.constant(it) == Some(0))
            };
        Hints { name: self.constant_text(state, first), ends_in_empty_array }
    }

    fn constant_text(&self, state: &State, value: Value) -> Option<String> {
        let Value::Object(object) = state.simplified(value) else { return None };
        String::from_utf16(&self.names.text(object)?).ok()
    }
}
