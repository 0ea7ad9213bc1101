//! Runs each target of a call: in place, through a summary, or as unknown code.
//!
//! The result is the states that return. Those that throw have gone to their handlers by then.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;
use smallvec::SmallVec;

use super::control::Activation;
use super::dispatch::{MOST_SEPARATE_CALLEES, Target};
use super::exceptions::Exits;
use super::outside::Use;
use super::{Bounded, Call, Interpreter, Stop};
use crate::engines::state::{Context, Sort, State, Targets, Value};
use crate::ground::ir::{BlockId, Callee, Const, Kind, MethodId, Var};
use crate::ground::verdicts::Place;
use crate::linking::{Method, Origin};
use crate::program::library::{self, Specialized};
use crate::semantics::powers;

/// Each inlined call takes frames of the analyzer's own stack.
const DEEPEST_STACK: usize = 2_500;
/// A report shows the innermost calls, and no reader follows more.
const LONGEST_CHAIN: usize = 48;

pub type Arguments = SmallVec<[Value; 4]>;
/// States that are about to enter one method, each with its arguments.
pub type Entries = Vec<(State, Arguments)>;

/// The objects that a reference argument may be, in any of the states.
pub fn targets_at(entries: &Entries, position: usize) -> Targets {
    entries.iter().flat_map(|(state, args)| state.targets(args[position]).to_vec()).collect()
}

/// What a call comes to, given the arguments that are constant.
enum Resolved {
    Runs(MethodId),
    Returns(Value),
    Unknown(Use),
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
        let mut target_count = 0;
        for mut state in states {
            self.note_suppression(activation, callee, args, &state);
            let values: Arguments = args.iter().map(|&var| activation.get(&state, var)).collect();
            dying
                .iter()
                .for_each(|&(_, register)| state.registers_mut()[register as usize] = Value::Dead);
            let (together, selected) = self.split_callees(callee, &values, &state);
            target_count = target_count.max(selected.len() + together.len());
            if !together.is_empty() {
                target_count = target_count.max(MOST_SEPARATE_CALLEES);
                let entries = vec![(state.clone(), values.clone())];
                let exits = self.call_units(Some(activation), &together, entries)?;
                returned.extend(self.receive(activation, exits));
            }
            for (mut state, (target, receivers)) in
                std::iter::repeat_n(state, selected.len()).zip(selected)
            {
                if let Some(receivers) = receivers {
                    state.narrow(values[0], false, |_| true);
                    state.set_targets(values[0], receivers);
                }
                if let Some(answers) = self.ask_if_array(&target, &state, &values) {
                    returned.extend(answers);
                    continue;
                }
                let (method, why) = match target {
                    Target::Unknown(method, why) => (method, why),
                    Target::Method(method) => match self.resolve(method, &mut state, &values) {
                        Resolved::Unknown(why) => (method, why),
                        Resolved::Returns(result) => {
                            state.result = result;
                            returned.push(state);
                            continue;
                        }
                        Resolved::Runs(runs) => {
                            match targets.iter_mut().find(|target| target.0 == runs) {
                                Some((_, entries)) => entries.push((state, values.clone())),
                                None => targets.push((runs, vec![(state, values.clone())])),
                            }
                            continue;
                        }
                    },
                };
                returned.extend(self.call_unknown(activation, method, &why, state, &values));
            }
        }
        let has_alternatives = targets.len() + returned.len().min(1) > 1 || target_count > 1;
        let target_count = target_count.max(targets.len());
        for (method, entries) in targets {
            self.note_passed(method, &entries);
            for entries in self.entries_by_case(method, entries) {
                for state in self.run_callee(activation, callee, method, entries, target_count)? {
                    self.gather(&mut returned, state);
                }
            }
        }
        if has_alternatives {
            self.merge(&mut returned);
        }
        Ok(returned)
    }

    /// If a model gives up, the call is made again as one of unknown code.
    fn run_callee(
        &mut self,
        activation: &mut Activation<'p>,
        (Callee::Direct(named) | Callee::Virtual(named)): Callee,
        method: MethodId,
        entries: Entries,
        target_count: usize,
    ) -> Bounded<Vec<State>> {
        if self.is_contract(method) && !self.is_contract(self.call().method) {
            self.let_client_throw(activation, &entries);
        }
        let enters_model = self.has_outside()
            && !self.is_in_model()
            && self.is_model_class(self.program.method(method).class);
        let saved = enters_model.then(|| (entries.clone(), self.outside.given_up.take()));
        if enters_model && self.may_miss_override_in_arguments(named, &entries) {
            self.give_up("the JDK may call an override in an argument");
        }
        let exits = self.policy.call(self, activation, method, entries, target_count)?;
        let returned = self.receive(activation, exits);
        let Some((entries, outer)) = saved else { return Ok(returned) };
        let Some(reason) = std::mem::replace(&mut self.outside.given_up, outer) else {
            return Ok(returned);
        };
        let why = Use::GivenUp(reason);
        let calls = entries.into_iter().map(|(state, args)| {
            self.call_unknown(activation, self.real_method(method, named), &why, state, &args)
        });
        Ok(calls.flatten().collect())
    }

    /// The method of the JDK that runs where the model runs `method` for a call of `named`.
    pub fn real_method(&self, method: MethodId, named: MethodId) -> MethodId {
        let is_real = self.program.method(method).origin == Origin::Library
            && self.program.method(named).origin != Origin::Library;
        if is_real { method } else { named }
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

    fn resolve(&mut self, mut method: MethodId, state: &mut State, args: &[Value]) -> Resolved {
        if self.has_outside() && self.program.method(method).origin == Origin::Library {
            let Method { class, name, .. } = self.program.method(method);
            let class = &self.program.class(*class).name;
            if powers::lookup(class, name).is_some() {
                match args.get(1).and_then(|&first| state.texts(first)) {
                    Some(texts) => texts
                        .iter()
                        .for_each(|it| self.note_lookup(class, name, String::from_utf16(it).ok())),
                    None => self.note_lookup(class, name, None),
                }
            }
            if self.is_void(method) && self.program.as_unknown(method).is_none() {
                return Resolved::Unknown(Use::GivenUp(
                    "unknown code has changed what it relies on".into(),
                ));
            }
        }
        if library::can_specialize(self.program, method) {
            if let Some(function) = library::elementary(self.program, method) {
                return Resolved::Returns(state.elementary(function, method, args));
            }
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
        self.note_body_read(method);
        match self.program.as_unknown(method) {
            Some(unknown) => Resolved::Unknown(Use::Unanalysed(unknown.reason.clone())),
            None => Resolved::Runs(method),
        }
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
