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
                if !state.targets(array).contains(&Obj::OPAQUE) {
                    self.require(
                        activation,
                        check,
                        state,
                        Kind::Int,
                        Term::ZERO,
                        Comparison::Le,
                        index,
                    )?;
                    self.require(
                        activation,
                        check,
                        state,
                        Kind::Int,
                        index,
                        Comparison::Lt,
                        length,
                    )?;
                }
                Some(())
            }
            Check::Size(var) => {
                let size = activation.get(state, var).term();
                self.require(activation, check, state, Kind::Int, Term::ZERO, Comparison::Le, size)
            }
            Check::Divisor(var) => {
                let divisor = activation.get(state, var).term();
                self.require(
                    activation,
                    check,
                    state,
                    activation.body.kind(var),
                    divisor,
                    Comparison::Ne,
                    Term::ZERO,
                )
            }
            Check::Cast(var, class) => {
                let value = activation.get(state, var);
                let tests: Vec<_> = state
                    .targets(value)
                    .iter()
                    .map(|&object| (object, self.instance_test(object, class)))
                    .collect();
                self.require_targets(activation, check, state, value, &tests)
            }
            Check::Storable { array, value } => {
                let (arrays, value) =
                    (state.targets(activation.get(state, array)), activation.get(state, value));
                let components: Vec<_> = arrays
                    .iter()
                    .filter_map(|&array| {
                        match self.program.class(self.names.class(array)).component {
                            Some(Type::Class(component)) => Some(component),
                            _ => None,
                        }
                    })
                    .collect();
                let test = |object| {
                    let tests = components.iter().map(|&class| self.instance_test(object, class));
                    tests.reduce(Holds::join).unwrap_or(Holds::Always)
                };
                let tests: Vec<_> =
                    state.targets(value).iter().map(|&object| (object, test(object))).collect();
                self.require_targets(activation, check, state, value, &tests)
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

    pub fn open_world(&mut self, reason: &str) {
        self.open_world_at(self.place(), reason);
    }

    pub fn open_world_at(&mut self, place: Place, reason: &str) {
        self.log.is_world_open = true;
        let site = Site { place, kind: CheckKind::OpenWorld };
        if !self.log.certain.contains_key(&site) {
            let failure =
                Failure { message: reason.into(), thrown: None, call_chain: self.call_chain() };
            self.log.certain.insert(site, failure);
        }
    }

    #[expect(clippy::too_many_arguments, reason = "a comparison reads best written out")]
    fn require(
        &mut self,
        activation: &mut Activation<'p>,
        check: Check,
        state: &mut State,
        kind: Kind,
        a: Term,
        comparison: Comparison,
        b: Term,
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

    /// `tests` says of each target, in order, whether it passes.
    fn require_targets(
        &mut self,
        activation: &mut Activation<'p>,
        check: Check,
        state: &mut State,
        value: Value,
        tests: &[(Obj, Holds)],
    ) -> Option<()> {
        let test = |object| tests[tests.partition_point(|test| test.0 < object)].1;
        let may_fail = |object| object != Obj::OPAQUE && test(object).may_fail();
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
