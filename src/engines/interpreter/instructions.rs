//! Dispatches one instruction over a set of states.
//!
//! Each state is replaced by states that cover all its successors, and dropped if it has none.

use super::control::Activation;
use super::{Bounded, Interpreter};
use crate::engines::state::{Obj, Shape, Sort, State, Value};
use crate::ground::domains::{Floats, Ints};
use crate::ground::ir::{
    BinaryOp, ClassId, Comparison, Const, Instruction, Intrinsic, Kind, Op, Primitive,
};
use crate::ground::verdicts::Place;

/// The states after an instruction that tells cases apart, each with its result.
pub type Cases = Vec<(State, Value)>;

impl<'p> Interpreter<'p> {
    /// `dying` lists the registers that nothing reads afterwards.
    pub fn execute(
        &mut self,
        activation: &mut Activation<'p>,
        instruction: &'p Instruction,
        dying: &[(u32, u32)],
        states: &mut Vec<State>,
    ) -> Bounded<()> {
        let kind = instruction.result.map(|var| activation.body.kind(var));
        let register = instruction.result.map(|var| activation.plan.register(var));
        let finish = |state: &mut State, result: Value| {
            if register.is_some() || !dying.is_empty() {
                let registers = state.registers_mut();
                register.into_iter().for_each(|register| registers[register] = result);
                dying.iter().for_each(|&(_, register)| registers[register as usize] = Value::Dead);
            }
        };
        let op = &instruction.op;
        match op {
            Op::Call { callee, args } => {
                *states = self.invoke(activation, *callee, args, dying, std::mem::take(states))?;
                for state in states.iter_mut() {
                    let result = std::mem::replace(&mut state.result, Value::Dead);
                    finish(state, result);
                }
                self.interrupt(activation, states);
                return Ok(());
            }
            Op::Open(unknown) => {
                for state in std::mem::take(states) {
                    if let Some(mut state) = self.use_unknown(activation, unknown, state) {
                        let result = std::mem::replace(&mut state.result, Value::Dead);
                        finish(&mut state, result);
                        states.push(state);
                    }
                }
                return Ok(());
            }
            Op::Intrinsic(Intrinsic::Thread(op), args) if self.threads.is_some() => {
                for state in std::mem::take(states) {
                    if let Some(mut state) = self.thread_op(activation, *op, args, state)? {
                        let result = std::mem::replace(&mut state.result, Value::Dead);
                        finish(&mut state, result);
                        states.push(state);
                    }
                }
                return Ok(());
            }
            Op::Initialize(class) => return self.initialize_here(activation, *class, states),
            Op::GetField(object, field) | Op::PutField { object, field, .. } => {
                for state in states.iter() {
                    self.refuse_lacking_field(state, activation.get(state, *object), *field);
                }
                self.miss_field(activation, *field, states)
            }
            Op::GetStatic(field) | Op::PutStatic(field, _) => {
                self.miss_field(activation, *field, states);
                self.require_statics(activation, self.program.field(*field).class, states)?
            }
            _ => {}
        }
        if self.has_outside() && writes(op) {
            states.iter_mut().for_each(|state| self.keep_overwritten(activation, op, state));
        }
        if self.threads.is_some() {
            for mut state in std::mem::take(states) {
                let unstable = self.before_access(activation, op, &mut state);
                if let Op::Intrinsic(Intrinsic::NewArrayLike, args) = op {
                    let length = activation.get(&state, args[1]).term();
                    self.exhaust_memory(activation, &state, &[length]);
                }
                let cases = match tells_cases_apart(op) {
                    true => self.cases(activation, op, state),
                    false => Vec::from_iter(
                        self.evaluate(activation, op, kind, &mut state)
                            .map(|result| (state, result)),
                    ),
                };
                for (mut state, result) in cases {
                    state.result = result;
                    self.after_access(activation, op, &mut state, &unstable);
                    let result = std::mem::replace(&mut state.result, Value::Dead);
                    finish(&mut state, result);
                    self.gather(states, state);
                }
            }
        } else if tells_cases_apart(op) {
            for state in std::mem::take(states) {
                for (mut state, result) in self.cases(activation, op, state) {
                    finish(&mut state, result);
                    self.gather(states, state);
                }
            }
        } else {
            states.retain_mut(|state| {
                self.evaluate(activation, op, kind, state)
                    .map(|result| finish(state, result))
                    .is_some()
            });
        }
        if writes(op) {
            self.interrupt(activation, states);
        }
        Ok(())
    }

    pub fn constant(&mut self, state: &mut State, constant: &Const, is_literal: bool) -> Value {
        match constant {
            Const::Int(value) => Value::int((*value).into()),
            Const::Long(value) => Value::int(*value),
            Const::Float(value) => Value::Float(f64::from(*value).to_bits()),
            Const::Double(value) => Value::Float(value.to_bits()),
            Const::Null => Value::Null,
            Const::String(text) if is_literal => {
                Value::Object(self.names.string(text.clone(), true))
            }
            Const::String(text) => state.computed_string(text.clone()),
            Const::Class(class) => Value::Object(self.mirror(*class)),
        }
    }

    pub fn mirror(&self, class: ClassId) -> Obj {
        self.names
            .object(Sort::Mirror(class), Shape::plain(self.program.jdk_class("java/lang/Class")))
    }

    fn evaluate(
        &mut self,
        activation: &mut Activation<'p>,
        op: &'p Op,
        kind: Option<Kind>,
        state: &mut State,
    ) -> Option<Value> {
        let result_kind = || kind.expect("the operation has a result");
        let done = |()| Value::Dead;
        match *op {
            Op::Const(ref constant) => {
                Some(self.constant(state, constant, self.call().on_behalf_of.is_none()))
            }
            Op::Unary(op, a) => state.unary(op, result_kind(), activation.get(state, a)),
            Op::Binary(op, a, b) => {
                let (a, b) = (activation.get(state, a), activation.get(state, b));
                if matches!(op, BinaryOp::Rem | BinaryOp::And) {
                    self.note_threshold(state, a, b);
                }
                state.binary(op, result_kind(), a, b)
            }
            Op::Convert(to, a) => {
                state.convert(to, activation.body.kind(a), activation.get(state, a))
            }
            Op::Check(check) => self.check(activation, check, state).map(done),
            Op::AssertHeld(provenance) => {
                self.log.held.insert(Place { method: self.call().method, provenance });
                Some(Value::Dead)
            }
            Op::New(class) => Some(self.new_instance(state, class)),
            Op::NewArray { class, ref lengths } => {
                let lengths: Vec<_> =
                    lengths.iter().map(|&var| activation.get(state, var).term()).collect();
                self.exhaust_memory(activation, state, &lengths);
                Some(self.new_array(state, class, |_| lengths))
            }
            Op::Length(a) => self.length(state, activation.get(state, a)).map(Value::Int),
            Op::GetField(object, field) => {
                self.get_field(state, activation.get(state, object), field)
            }
            Op::PutField { object, field, value } => self
                .put_field(state, field, |state| {
                    [object, value].map(|var| activation.get(state, var))
                })
                .map(done),
            Op::GetStatic(field) => {
                let statics = Value::Object(self.statics_of(field));
                self.get_field(state, statics, field)
            }
            Op::PutStatic(field, value) => {
                let statics = Value::Object(self.statics_of(field));
                self.put_field(state, field, |state| [statics, activation.get(state, value)])
                    .map(done)
            }
            Op::Load { array, index } => self.load(
                state,
                activation.get(state, array),
                activation.get(state, index).term(),
                result_kind(),
            ),
            Op::Store { array, index, value } => {
                let kind = activation.body.kind(value);
                self.store(state, kind, |state| {
                    [array, index, value].map(|var| activation.get(state, var))
                })
                .map(done)
            }
            Op::Intrinsic(intrinsic, ref args) => {
                self.intrinsic(activation, intrinsic, args, state)
            }
            Op::Call { .. }
            | Op::Open(_)
            | Op::Initialize(_)
            | Op::Compare { .. }
            | Op::InstanceOf(..) => {
                unreachable!("handled by the caller")
            }
        }
    }

    fn cases(&mut self, activation: &Activation, op: &Op, state: State) -> Cases {
        match *op {
            Op::Compare { left, right, if_unordered } => {
                let (a, b) = (activation.get(&state, left), activation.get(&state, right));
                let outcomes = [(Comparison::Lt, -1), (Comparison::Eq, 0), (Comparison::Gt, 1)];
                cases_where(state, outcomes, |state, (comparison, result)| {
                    state.assume(
                        comparison,
                        result == if_unordered,
                        activation.body.kind(left),
                        a,
                        b,
                    )?;
                    Some(Value::int(result.into()))
                })
            }
            Op::InstanceOf(var, class) => {
                let value = activation.get(&state, var);
                cases_where(state, [true, false], |state, is_instance| {
                    match is_instance {
                        true => self.assume_instance(state, value, class, false),
                        false => {
                            state.narrow(value, true, |it| self.instance_test(it, class).may_fail())
                        }
                    }?;
                    Some(Value::int(is_instance.into()))
                })
            }
            Op::Intrinsic(intrinsic, ref args) => {
                self.intrinsic_cases(activation, intrinsic, args, state)
            }
            _ => unreachable!("the operation has one outcome"),
        }
    }
}

/// Tries each alternative on a copy of the state, and keeps those that are possible.
pub fn cases_where<T>(
    state: State,
    alternatives: impl IntoIterator<Item = T>,
    mut attempt: impl FnMut(&mut State, T) -> Option<Value>,
) -> Cases {
    let attempts = alternatives.into_iter().filter_map(|alternative| {
        let mut state = state.clone();
        attempt(&mut state, alternative).map(|result| (state, result))
    });
    attempts.collect()
}

pub fn any_primitive(state: &mut State, primitive: Primitive) -> Value {
    match primitive.bounds() {
        Some(_) => Value::Int(state.new_int(Ints::of(primitive))),
        None => state.new_float(Floats::top(primitive.kind())),
    }
}

fn tells_cases_apart(op: &Op) -> bool {
    use Intrinsic::{Clone, ElementsAssignable, NewArrayLike, StringEquals};
    if let Op::Intrinsic(Intrinsic::Text(fact), _) = op {
        return fact.tells_cases_apart();
    }
    matches!(
        op,
        Op::Compare { .. }
            | Op::InstanceOf(..)
            | Op::Intrinsic(StringEquals | ElementsAssignable | NewArrayLike | Clone, _)
    )
}

fn writes(op: &Op) -> bool {
    use Intrinsic::{ArrayCopy, ArrayFill, CopyChars};
    matches!(
        op,
        Op::PutField { .. }
            | Op::PutStatic(..)
            | Op::Store { .. }
            | Op::Intrinsic(ArrayCopy | ArrayFill | CopyChars, _)
    )
}
