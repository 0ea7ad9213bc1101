//! Selects the targets of a call, and runs each in place or through a summary.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;
use smallvec::SmallVec;

use super::control::Activation;
use super::exceptions::Exits;
use super::instructions::unknown;
use super::{Bounded, Call, Interpreter, Stop};
use crate::engines::state::{Context, Obj, Sort, State, Targets, Value};
use crate::ground::ir::{BlockId, Callee, Const, Kind, MethodId, Var};
use crate::ground::verdicts::Place;
use crate::linking::Origin;
use crate::program::library::{self, Specialized};

/// Each inlined call takes frames of the analyzer's own stack.
const DEEPEST_STACK: usize = 2_500;
/// A report shows the innermost calls, and no reader follows more.
const LONGEST_CHAIN: usize = 48;

pub type Arguments = SmallVec<[Value; 4]>;
/// States that are about to enter one method, each with its arguments.
pub type Entries = Vec<(State, Arguments)>;

/// What a call comes to, given the arguments that are constant.
enum Resolved {
    Runs(MethodId),
    Returns(Value),
}

impl<'p> Interpreter<'p> {
    /// Returns the states after the call, with the value returned as their `result`.
    pub fn invoke(
        &mut self,
        activation: &mut Activation<'p>,
        callee: Callee,
        args: &[Var],
        dying: &[(u32, u32)],
        states: Vec<State>,
    ) -> Bounded<Vec<State>> {
        let mut returned = Vec::new();
        let mut targets: Vec<(MethodId, Entries)> = Vec::new();
        for mut state in states {
            let values: Arguments = args.iter().map(|&var| activation.get(&state, var)).collect();
            dying
                .iter()
                .for_each(|&(_, register)| state.registers_mut()[register as usize] = Value::Dead);
            for (method, mut state) in self.dispatch(callee, &values, state, &mut returned) {
                match self.resolve(method, &mut state, &values) {
                    Resolved::Returns(result) => {
                        state.result = result;
                        returned.push(state);
                    }
                    Resolved::Runs(method) => {
                        match targets.iter_mut().find(|target| target.0 == method) {
                            Some((_, entries)) => entries.push((state, values.clone())),
                            None => targets.push((method, vec![(state, values.clone())])),
                        }
                    }
                }
            }
        }
        let target_count = targets.len();
        let has_alternatives = target_count + returned.len().min(1) > 1;
        for (method, entries) in targets {
            self.note_passed(method, &entries);
            let exits = self.policy.call(self, activation, method, entries, target_count)?;
            for state in self.receive(activation, exits) {
                self.gather(&mut returned, state);
            }
        }
        if has_alternatives {
            self.merge(&mut returned);
        }
        Ok(returned)
    }

    /// Runs the method's body on the callers' own states.
    pub fn inline(
        &mut self,
        method: MethodId,
        entries: Entries,
        context: Context,
    ) -> Bounded<Exits> {
        if self.stack.len() >= DEEPEST_STACK {
            return Err(Stop::Depth);
        }
        let plan = self.plans.of(method);
        let params = &self.program.body(method).blocks[0].params;
        let arguments = Fingerprint::of(&entries);
        let enter = |(mut state, args): (State, Arguments)| {
            state.frames.push(std::iter::repeat_n(Value::Dead, plan.frame_size).collect());
            let registers = state.registers_mut();
            params.iter().zip(args).for_each(|(&param, arg)| registers[plan.register(param)] = arg);
            state
        };
        let states = entries.into_iter().map(enter).collect();
        self.stack.push(Call {
            method,
            on_behalf_of: self.behalf(method),
            context,
            block: BlockId(0),
            index: 0,
            provenance: Default::default(),
            handlers: &[],
            catches_errors: false,
            has_caught: false,
            began: self.steps,
            arguments,
        });
        let exits = self.run(plan, states);
        self.stack.pop();
        exits
    }

    /// The place that answers for the method if it is called now, unless it is program code.
    pub fn behalf(&self, method: MethodId) -> Option<Place> {
        (self.program.method(method).origin != Origin::Program).then(|| self.place())
    }

    /// The calls in program code that lead to the running instruction, outermost first.
    pub fn call_chain(&self) -> Vec<Place> {
        let inner = self.program_places().rev().chain(self.merged.callers());
        let mut chain: Vec<Place> = inner.skip(1).take(LONGEST_CHAIN).collect();
        chain.reverse();
        chain
    }

    pub fn program_places(&self) -> impl DoubleEndedIterator<Item = Place> {
        self.stack.iter().filter_map(Call::program_place)
    }

    /// Splits the state by the method that its receiver selects. Receivers that select none open
    /// the world, and return at once.
    fn dispatch(
        &mut self,
        callee: Callee,
        args: &[Value],
        state: State,
        returned: &mut Vec<State>,
    ) -> SmallVec<[(MethodId, State); 1]> {
        let resolved = match callee {
            Callee::Direct(method) => return smallvec::smallvec![(method, state)],
            Callee::Virtual(resolved) => resolved,
        };
        let declaring = self.program.method(resolved).class;
        let is_class_method = !self.program.class(declaring).is_interface();
        let mut selections: SmallVec<[(Option<MethodId>, Obj); 4]> = SmallVec::new();
        for &object in state.targets(args[0]).iter() {
            match self.program.select(self.names.class(object), resolved) {
                _ if object == Obj::OPAQUE => selections.push((None, object)),
                Ok(method) => selections.push((Some(method), object)),
                // Verification rules such a receiver out, so only a join put it here.
                Err(_)
                    if is_class_method
                        && !self.instance_test(object, declaring).may_hold()
                        && self.call().on_behalf_of.is_none() => {}
                Err(reason) => {
                    self.open_world(&reason);
                    selections.push((None, object));
                }
            }
        }
        self.steps += selections.len() as u64;
        selections.sort_unstable();
        let groups: SmallVec<[_; 2]> = selections.chunk_by(|a, b| a.0 == b.0).collect();
        let mut calls = SmallVec::new();
        for (mut part, group) in std::iter::repeat_n(state, groups.len()).zip(groups) {
            let receivers: Targets = group.iter().map(|selection| selection.1).collect();
            if part
                .narrow(args[0], false, |object| receivers.binary_search(&object).is_ok())
                .is_none()
            {
                continue;
            }
            match group[0].0 {
                Some(method) => calls.push((method, part)),
                None => {
                    part.result = self.unknown_result(&mut part, resolved);
                    returned.push(part);
                }
            }
        }
        calls
    }

    fn resolve(&mut self, mut method: MethodId, state: &mut State, args: &[Value]) -> Resolved {
        if library::can_specialize(self.program, method) {
            let kinds = &self.program.method(method).parameters;
            let constants: Vec<_> = args
                .iter()
                .zip(kinds)
                .map(|(&arg, &kind)| self.as_constant(state, arg, kind))
                .collect();
            match library::specialize(self.program, method, &constants) {
                Some(Specialized::Returns(constant)) => {
                    return Resolved::Returns(self.constant(state, &constant, false));
                }
                Some(Specialized::Body(special)) => method = special,
                None => {}
            }
        }
        self.plans.catch_up();
        if let Some(reason) = self.program.as_unknown(method) {
            self.open_world(&reason.reason);
            return Resolved::Returns(self.unknown_result(state, method));
        }
        Resolved::Runs(method)
    }

    fn unknown_result(&self, state: &mut State, method: MethodId) -> Value {
        self.program.method(method).returns.map_or(Value::Dead, |kind| unknown(state, kind))
    }

    fn as_constant(&self, state: &State, value: Value, kind: Kind) -> Option<Const> {
        match (state.simplified(value), kind) {
            (Value::Int(term), Kind::Long) if term.is_constant() => Some(Const::Long(term.offset)),
            (Value::Int(term), _) if term.is_constant() => {
                i32::try_from(term.offset).ok().map(Const::Int)
            }
            // The bits of a NaN are not tracked.
            (Value::Float(bits), _) if f64::from_bits(bits).is_nan() => None,
            (Value::Float(bits), Kind::Float) => Some(Const::Float(f64::from_bits(bits) as f32)),
            (Value::Float(bits), _) => Some(Const::Double(f64::from_bits(bits))),
            (Value::Null, _) => Some(Const::Null),
            (Value::Object(object), _) => match self.names.sort(object) {
                Sort::Mirror(class) => Some(Const::Class(class)),
                _ => self.names.text(object).map(Const::String),
            },
            _ => None,
        }
    }
}

/// Hashes of a call's arguments, which tell whether a recursion is being decided by constants.
#[derive(Clone, Copy)]
pub struct Fingerprint {
    constants: u64,
    unknown_integers: u64,
}

impl Fingerprint {
    pub fn of(entries: &Entries) -> Self {
        let [mut constants, mut unknown_integers] = [(); 2].map(|()| FxHasher::default());
        let Some((state, args)) = entries.first() else {
            return Self { constants: 0, unknown_integers: 0 };
        };
        for value in args.iter().map(|&arg| state.simplified(arg)) {
            match value {
                _ if value.symbol().is_none() => value.hash(&mut constants),
                Value::Int(_) => value.hash(&mut unknown_integers),
                _ => {}
            }
        }
        Self { constants: constants.finish(), unknown_integers: unknown_integers.finish() }
    }

    pub fn has_advanced_from(self, earlier: Self) -> bool {
        self.constants != earlier.constants && self.unknown_integers == earlier.unknown_integers
    }
}
