//! A call in the merged analysis: it is inlined where that is cheap, and else uses what is known of
//! its callee's unit so far.

use std::rc::Rc;

use itertools::Itertools;
use smallvec::SmallVec;

use super::units::{Code, UnitId};
use crate::engines::interpreter::calls::{Arguments, Entries};
use crate::engines::interpreter::control::Activation;
use crate::engines::interpreter::exceptions::Exits;
use crate::engines::interpreter::{Bounded, Interpreter};
use crate::engines::state::{Fact, State, Targets, Value};
use crate::ground::ir::{Exit, Kind, MethodId, Op};
use crate::linking::Origin;

/// Each inlined target runs on a copy of the state.
const MOST_INLINED_TARGETS: usize = 3;
/// In frames. Models call each other deeply, but each level of the program multiplies the cost.
const DEEPEST_INLINING: usize = 40;
const DEEPEST_PROGRAM_INLINING: usize = 6;
/// In instructions. A longer method is cheaper to analyse once.
const LONGEST_LEAF: usize = 60;
const LONGEST_HELPER: usize = 24;
/// In values. A costly run makes such a constructor a unit.
const LARGE_CONSTRUCTOR: usize = 200;

impl<'p> Interpreter<'p> {
    /// Library code, constructors and short leaves run in their caller, where they cost little and
    /// keep new objects out of the store.
    pub fn is_worth_inlining(&mut self, id: MethodId, target_count: usize) -> bool {
        let method = self.program.method(id);
        if self.stack.len() >= DEEPEST_INLINING || self.stack.iter().any(|call| call.method == id) {
            return false;
        }
        if method.origin == Origin::Program && self.must_follow(id) {
            return true;
        }
        // The run for one method of a library would forget all its loads at each unit. And the units
        // of a model's constructor would give all of a library's maps one storage.
        let is_spared = self.is_refining() || self.has_clients() && &*method.name == "<init>";
        let is_hurried =
            !is_spared && self.policy.is_hurried(self) && self.call().on_behalf_of.is_none();
        if method.origin != Origin::Program && !is_hurried {
            return self.steps - self.call().began < 50 * self.settings.unrolling_steps
                || self.call().on_behalf_of.is_none();
        }
        if self.has_bound(id) {
            return false;
        }
        let is_initializing = self.merged.running().is_initialization();
        let has_steps = self.has_steps_for_inlining(id);
        let is_short_leaf = || {
            let mut instructions = self
                .program
                .body(id)
                .blocks
                .iter()
                .flat_map(|block| &block.instructions)
                .enumerate();
            instructions.all(|(count, instruction)| {
                (count < LONGEST_LEAF || is_initializing)
                    && !matches!(instruction.op, Op::Call { .. })
            })
        };
        let depth = self.program_places().count();
        target_count <= MOST_INLINED_TARGETS
            && depth < DEEPEST_PROGRAM_INLINING.max(self.settings.inlining_depth)
            && (depth < self.settings.inlining_depth && has_steps
                || &*method.name == "<init>"
                    && (!self.is_costly_run()
                        || self.program.body(id).kinds.len() < LARGE_CONSTRUCTOR)
                || is_short_leaf()
                || self.hands_argument_back(id))
    }

    /// Whether it is a library's helper like `checkNotNull`. Its unit would return to each caller the
    /// objects of all, and have them all analysed again for each new one.
    fn hands_argument_back(&self, id: MethodId) -> bool {
        let (method, blocks) = (self.program.method(id), &self.program.body(id).blocks);
        let is_helper = self.has_clients() && method.is_static && method.returns == Some(Kind::Ref);
        let mut results = blocks.iter().filter_map(|block| match block.exit {
            Exit::Return(result) => result,
            _ => None,
        });
        is_helper
            && !self.is_refining()
            && blocks.iter().map(|it| it.instructions.len()).sum::<usize>() <= LONGEST_HELPER
            && results.all_equal_value().is_ok_and(|it| blocks[0].params.contains(&it))
    }

    pub fn code_of(&self, method: MethodId) -> Code {
        Code::Method(method, self.behalf(method))
    }

    /// Whether the method is a constructor of the program, on new instances of exactly its class.
    pub fn constructs(&self, id: MethodId, entries: &Entries) -> bool {
        let method = self.program.method(id);
        let is_new = |(state, args): &(State, Arguments)| {
            matches!(args[0], Value::Object(it) if self.names.class(it) == method.class
                && !self.names.is_inexact(it)
                && state.heap.get(it).is_some_and(|object| **object == self.blank(method.class)))
        };
        // A harness may look at an object whose constructor has failed.
        let is_plain = method.origin == Origin::Program && !self.program.is_rewritten();
        &*method.name == "<init>" && is_plain && entries.iter().all(is_new)
    }

    /// The caller's new object becomes the one that the constructor's unit publishes. Nothing else
    /// can refer to it yet (JVMS 4.10.1.9).
    pub fn construct(
        &mut self,
        activation: Option<&mut Activation<'p>>,
        id: MethodId,
        mut entries: Entries,
    ) -> Bounded<Exits> {
        for (state, args) in &mut entries {
            if let Value::Object(object) = args.remove(0) {
                state.age(object);
            }
        }
        self.call_units(activation, &[(Code::Construction(id), None)], entries)
    }

    /// Runs a constructor on the first argument, which is then the result.
    pub fn run_constructor(
        &mut self,
        id: MethodId,
        mut state: State,
        args: Arguments,
    ) -> Bounded<Exits> {
        // A frame keeps the object alive.
        state.frames.push([args[0]].into());
        let mut exits = self.inline(id, vec![(state, args)], 0)?;
        for state in &mut exits.returned {
            state.result = state.registers()[0];
        }
        Ok(exits)
    }

    /// Calls any one of the units, each with its own receivers if they are given.
    pub fn call_units(
        &mut self,
        mut activation: Option<&mut Activation<'p>>,
        callees: &[(Code, Option<Targets>)],
        entries: Entries,
    ) -> Bounded<Exits> {
        if !self.is_refining() {
            return self.call_own_units(activation, callees, entries);
        }
        let mut callees = callees.to_vec();
        let mut exits = self.call_by_facts(activation.as_deref_mut(), &mut callees, &entries);
        if !callees.is_empty() {
            let more = self.call_own_units(activation, &callees, entries)?;
            exits.returned.extend(more.returned);
            exits.thrown.extend(more.thrown);
        }
        Ok(exits)
    }

    fn call_own_units(
        &mut self,
        activation: Option<&mut Activation<'p>>,
        callees: &[(Code, Option<Targets>)],
        entries: Entries,
    ) -> Bounded<Exits> {
        let parameters = entries.first().map_or(0, |(_, args)| args.len());
        let unit = |&(code, _): &(Code, _)| self.unit(code, parameters);
        let ids: SmallVec<[UnitId; 2]> = callees.iter().map(unit).collect();
        let tested = match *callees {
            [(Code::Method(method, None), _)] => self.tested_for_null(method),
            _ => Vec::new(),
        };
        let (mut states, mut arguments) = (Vec::new(), Vec::new());
        for (mut state, args) in entries {
            // Described first, since publishing changes what the values refer to.
            let mut facts: Vec<Fact> =
                args.iter().map(|&arg| self.public(state.describe(arg))).collect();
            self.hand_over(&mut state, &args, false);
            for (&id, (_, receivers)) in ids.iter().zip(callees) {
                if let Some(targets) = receivers.clone() {
                    facts[0] = self.public(Fact::Ref { nullable: false, targets, lengths: None });
                }
                for (at, fact) in facts.iter().enumerate() {
                    if self.cover_in(id, |unit| &mut unit.arguments[at], fact.clone()) {
                        self.merged.requeue([id]);
                    }
                }
            }
            state.memo.forget_loads();
            states.push(state);
            arguments.push(args);
        }
        if let Some(activation) = activation {
            self.interrupt(activation, &states);
        }
        let (mut exits, mut returns, mut result) = (Exits::default(), false, None::<Rc<Fact>>);
        for id in ids {
            self.use_unit(id, &states, &mut exits.thrown)?;
            let unit = &self.merged.units[id];
            returns |= unit.returns;
            result = match (result, &unit.result.fact) {
                (Some(all), Some(own)) if all != *own => {
                    Some(all.merged(own, None, &self.names).into())
                }
                (all, own) => all.or(own.clone()),
            };
        }
        for (mut state, args) in states.into_iter().zip(arguments).filter(|_| returns) {
            let mut tested =
                tested.iter().map(|&at| args[at]).filter(|it| matches!(it, Value::Ref(_)));
            if tested.all(|it| state.narrow(it, false, |_| true).is_some())
                && let Some(value) =
                    result.as_ref().map_or(Some(Value::Dead), |it| state.materialize(it))
            {
                state.result = value;
                exits.returned.push(state);
            }
        }
        Ok(exits)
    }
}
