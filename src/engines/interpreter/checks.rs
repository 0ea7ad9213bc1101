//! The checks that the JVM makes. A failure throws; the state goes on knowing that it passed.

use super::Interpreter;
use super::control::Activation;
use super::log::Failure;
use crate::engines::state::{Obj, State, Term, Value};
use crate::ground::ir::{Check, Comparison, Kind};
use crate::ground::verdicts::{CheckKind, Place, Site};
use crate::linking::{Holds, Type};

impl<'p> Interpreter<'p> {
    pub fn check(
        &mut self,
        activation: &mut Activation<'p>,
        check: Check,
        state: &mut State,
    ) -> Option<()> {
        match check {
            Check::NotNull(var) => {
                let value = activation.get(state, var);
                if matches!(value, Value::Object(_)) || !state.reference(value).nullable {
                    return Some(());
                }
                self.fail_where(activation, check, state, |state| {
                    state.narrow(value, true, |_| false)
                });
                state.narrow(value, false, |_| true)
            }
            Check::Index { array, index } => {
                let (array, index) =
                    (activation.get(state, array), activation.get(state, index).term());
                let length = self.length(state, array)?;
                self.note_threshold(state, Value::Int(index), Value::Int(length));
                self.require(
                    activation,
                    check,
                    state,
                    Kind::Int,
                    (Term::ZERO, Comparison::Le, index),
                )?;
                self.require(activation, check, state, Kind::Int, (index, Comparison::Lt, length))
            }
            Check::Size(var) => {
                let size = activation.get(state, var).term();
                self.require(
                    activation,
                    check,
                    state,
                    Kind::Int,
                    (Term::ZERO, Comparison::Le, size),
                )
            }
            Check::Divisor(var) => {
                let (divisor, kind) =
                    (activation.get(state, var).term(), activation.body.kind(var));
                self.require(activation, check, state, kind, (divisor, Comparison::Ne, Term::ZERO))
            }
            Check::Cast(var, class) => {
                let value = activation.get(state, var);
                if self.has_outside()
                    && state.targets(value).iter().any(|&it| self.names.is_pool(it))
                {
                    self.note_expected(class);
                }
                self.require_targets(activation, check, state, value, |it, object| {
                    it.instance_test(object, class)
                })?;
                if self.has_outside() {
                    self.assume_instance(state, value, class, true)
                } else {
                    Some(())
                }
            }
            Check::Storable { array, value } => {
                let array = activation.get(state, array);
                if self.was_read_from(state, activation.get(state, value), array) {
                    return Some(());
                }
                let arrays = state.targets(array);
                let test = |it: &Self, object| {
                    let tests = arrays.iter().filter_map(|&array| {
                        let Some(Type::Class(component)) =
                            it.program.class(it.names.class(array)).component
                        else {
                            return None;
                        };
                        let holds = it.instance_test(object, component);
                        Some(if it.has_exact_component(array) {
                            holds
                        } else {
                            holds.join(Holds::Never)
                        })
                    });
                    tests.reduce(Holds::join).unwrap_or(Holds::Always)
                };
                self.require_targets(activation, check, state, activation.get(state, value), test)
            }
            Check::Monitor => {
                self.fail_where(activation, check, state, |_| Some(()));
                Some(())
            }
            Check::Assert => {
                let site = Site { place: self.place(), kind: CheckKind::Assert };
                if !self.log.certain.contains_key(&site) {
                    let message = self.assertion_message(activation, state);
                    let failure = Failure {
                        message,
                        thrown: Some(check.thrown().into()),
                        call_chain: self.call_chain(),
                    };
                    self.log.certain.insert(site, failure);
                }
                Some(())
            }
        }
    }

    /// The state ends here. So does the run, but for a question that lists all its obstacles.
    pub fn stop_at_unknown_code(&mut self, reason: &str) {
        self.open_world_at(self.place(), reason);
        self.log.stuck_at = Some((self.place(), reason.into()));
        self.log.is_stuck = !self.program.is_rewritten();
    }

    pub fn open_world_at(&mut self, place: Place, reason: &str) {
        let site = Site { place, kind: CheckKind::OpenWorld };
        if !self.log.certain.contains_key(&site) {
            let failure =
                Failure { message: reason.into(), thrown: None, call_chain: self.call_chain() };
            self.log.certain.insert(site, failure);
        }
    }

    fn require(
        &mut self,
        activation: &mut Activation<'p>,
        check: Check,
        state: &mut State,
        kind: Kind,
        (a, comparison, b): (Term, Comparison, Term),
    ) -> Option<()> {
        let holds = match comparison {
            Comparison::Le => state.numbers.difference(a, b) <= 0,
            Comparison::Lt => state.numbers.difference(a, b) < 0,
            _ => !state.numbers.range(a).contains(b.offset),
        };
        if holds {
            return Some(());
        }
        let (a, b) = (Value::Int(a), Value::Int(b));
        self.fail_where(activation, check, state, |state| {
            state.assume(comparison.negated(), false, kind, a, b)
        });
        state.assume(comparison, false, kind, a, b)
    }

    /// `passes` says of a target whether it passes.
    fn require_targets(
        &mut self,
        activation: &mut Activation<'p>,
        check: Check,
        state: &mut State,
        value: Value,
        passes: impl Fn(&Self, Obj) -> Holds,
    ) -> Option<()> {
        let tests: Vec<_> = state.targets(value).iter().map(|&it| (it, passes(self, it))).collect();
        let test = |object| tests[tests.partition_point(|test| test.0 < object)].1;
        let may_fail = |object| test(object).may_fail();
        if !tests.iter().any(|test| may_fail(test.0)) {
            return Some(());
        }
        self.fail_where(activation, check, state, |state| state.narrow(value, false, may_fail));
        state.narrow(value, true, |object| test(object).may_hold())
    }

    fn fail_where(
        &mut self,
        activation: &mut Activation<'p>,
        check: Check,
        state: &State,
        restrict: impl FnOnce(&mut State) -> Option<()>,
    ) {
        let mut failing = state.clone();
        if restrict(&mut failing).is_some() {
            let class = self.program.jdk_class(check.thrown());
            let cause = self.cause(CheckKind::of(check), class, |this| {
                this.check_message(activation, check, state)
            });
            self.raise_implicit(activation, failing, class, cause);
        }
    }
}
