//! Analyses units until none is stale, and records what each returns and throws.

use std::rc::Rc;

use super::store::Growing;
use super::units::{Code, ENTRY, Unit, UnitId};
use crate::engines::interpreter::calls::Arguments;
use crate::engines::interpreter::control::Activation;
use crate::engines::interpreter::exceptions::{Exits, Thrown};
use crate::engines::interpreter::initialization::STATUS;
use crate::engines::interpreter::{Bounded, Call, Interpreter};
use crate::engines::state::{Fact, Key, Obj, State, Value};
use crate::ground::ir::{Callee, ClassId};
use crate::linking::Origin;

/// A callee is analysed at once, unless this many units are already waiting for one.
const MOST_NESTED: usize = 120;

impl<'p> Interpreter<'p> {
    pub fn solve_units(&mut self) -> Bounded<()> {
        self.unit(Code::Method(self.entry, None), 0);
        self.open_to_clients();
        let outcome = self.solve_stale_units();
        for (exception, cause) in std::mem::take(&mut self.merged.units[ENTRY].throws) {
            self.escape(&[self.thrown_class(exception)], cause);
        }
        outcome
    }

    pub fn solve_stale_units(&mut self) -> Bounded<()> {
        let mut outcome = Ok(());
        while outcome.is_ok()
            && let Some(id) = self.merged.next_stale()
        {
            outcome = self.analyse(id);
            self.let_outside_act();
        }
        outcome
    }

    /// The states always go on, as the initialization may be under way further out.
    pub fn initialize_as_unit(
        &mut self,
        activation: Option<&mut Activation<'p>>,
        statics: Obj,
        mut states: Vec<State>,
    ) -> Bounded<Exits> {
        let class = self.names.class(statics);
        let is_own_class =
            self.stack.last().is_some_and(|call| self.program.method(call.method).class == class);
        let mark = (Key::Field(STATUS as u32), [Value::Object(statics), Value::Dead]);
        let is_known = |state: &State| {
            state.heap.contains(statics) || state.memo.get(mark.0, mark.1).is_some()
        };
        if is_own_class && self.merged.has_initializer(class) || states.iter().all(is_known) {
            return Ok(Exits { returned: states, thrown: Vec::new() });
        }
        if let Some(thrown) = self.initialize_by_facts(class, &mut states) {
            return Ok(Exits { returned: states, thrown });
        }
        let id = self.unit(Code::Initialization(class), 0);
        let is_modelled = self.has_modelled_initializers(class);
        for state in &mut states {
            // A model's initializer neither runs program code nor writes what others have read.
            if !is_modelled {
                self.hand_over(state, &[], false);
                state.memo.forget_loads();
            }
            state.memo.insert(mark.0, mark.1, Value::int(1));
        }
        if let Some(activation) = activation {
            self.interrupt(activation, &states);
        }
        let mut thrown = Vec::new();
        self.use_unit(id, &states, &mut thrown)?;
        Ok(Exits { returned: states, thrown })
    }

    fn has_modelled_initializers(&self, class: ClassId) -> bool {
        let program = self.program;
        program.class(class).origin == Origin::Library
            && program.initializer(class).is_none_or(|it| program.as_unknown(it).is_none())
            && program
                .initialized_before(class)
                .iter()
                .all(|&it| self.has_modelled_initializers(it))
    }

    pub fn is_costly_run(&self) -> bool {
        self.steps > self.settings.patience
    }

    pub fn unit(&mut self, code: Code, parameters: usize) -> UnitId {
        let calls = self.stack.iter().filter_map(Call::program_place);
        self.merged.unit(code, parameters, calls)
    }

    /// Brings the unit up to date if that can be done now, and throws what it throws.
    pub(super) fn use_unit(
        &mut self,
        id: UnitId,
        states: &[State],
        thrown: &mut Vec<Thrown>,
    ) -> Bounded<()> {
        let marks = |unit: &Unit| (unit.is_during_initialization, unit.is_called_back);
        let (caller, callee) = (marks(self.merged.running()), &mut self.merged.units[id]);
        let before = marks(callee);
        callee.is_during_initialization |= caller.0;
        callee.is_called_back |= caller.1;
        // Early callbacks already see all that code below an initializer sees.
        if marks(callee) != before && !(before.1 && self.outside.calls_back_early) {
            self.merged.requeue([id]);
        }
        let unit = &self.merged.units[id];
        // Only the first analysis is nested. Later ones wait, so that each takes in many changes.
        let is_due = unit.is_stale && !unit.is_running && unit.callers.is_empty();
        let outcome =
            if is_due && self.merged.nested < MOST_NESTED { self.analyse(id) } else { Ok(()) };
        // A run that ends early still reports what it has seen escape.
        self.throws_of(id, states, thrown);
        if let Some(reason) = self.merged.units[id].given_up.clone() {
            self.give_up(&reason);
        }
        outcome
    }

    fn analyse(&mut self, id: UnitId) -> Bounded<()> {
        self.merged.charge(self.steps);
        self.merged.units[id].is_called_back |= self.is_all_called_back();
        self.merged.take_turns = self.takes_turns();
        self.merged.rounds += 1;
        self.merged.nested += 1;
        let unit = &mut self.merged.units[id];
        (unit.is_stale, unit.is_running) = (false, true);
        unit.turns += 1;
        let stack = std::mem::take(&mut self.stack);
        let outer = (self.merged.current, self.merged.round, self.loops, self.fixpoints);
        let thresholds = (self.loops > 0).then(|| self.thresholds.clone());
        (self.merged.current, self.merged.round, self.loops, self.fixpoints) =
            (id, self.merged.rounds, 0, 0);

        let given_up = self.outside.given_up.take();
        let has_grown = self.run_unit(id).map(|exits| self.record_exits(id, exits));
        self.outside.given_up = given_up;
        if has_grown == Ok(true) {
            self.merged.requeue(self.merged.units[id].callers.clone());
        }

        self.merged.charge(self.steps);
        (self.merged.current, self.merged.round, self.loops, self.fixpoints) = outer;
        self.stack = stack;
        thresholds.into_iter().for_each(|thresholds| self.thresholds = thresholds);
        self.merged.units[id].is_running = false;
        self.merged.nested -= 1;
        has_grown.map(drop)
    }

    fn run_unit(&mut self, id: UnitId) -> Bounded<Exits> {
        let mut state = State::new(Rc::clone(&self.names));
        match self.merged.units[id].code {
            Code::Initialization(class) => {
                let statics = self.statics(class).expect("only such classes have a unit");
                if self.has_outside() && self.program.class(class).origin == Origin::Library {
                    self.grant_jdk_statics(class);
                }
                self.begin_initialization(class, statics, vec![state])
            }
            Code::Callback(callback, _) => self.run_callback(callback),
            code @ (Code::Method(method, _)
            | Code::Construction(method)
            | Code::Dispatch(method)) => {
                let arguments = self.merged.units[id].arguments.iter();
                let args: Option<Arguments> =
                    arguments.map(|known| state.materialize(known.fact.as_ref()?)).collect();
                let Some(mut args) = args else { return Ok(Exits::default()) };
                match code {
                    Code::Construction(_) => {
                        args.insert(
                            0,
                            self.new_instance(&mut state, self.program.method(method).class),
                        );
                        self.run_constructor(method, state, args)
                    }
                    Code::Dispatch(_) => {
                        let mut selected = self.dispatch(Callee::Virtual(method), &args, &state);
                        let callees = self.take_program_methods(&mut selected);
                        self.call_units(None, &callees, vec![(state, args)])
                    }
                    _ => {
                        self.note_body_read(method);
                        self.inline(method, vec![(state, args)], 0)
                    }
                }
            }
        }
    }

    /// Says whether that fact of the unit has grown.
    pub(super) fn cover_in(
        &mut self,
        id: UnitId,
        part: impl Fn(&mut Unit) -> &mut Growing,
        new: Fact,
    ) -> bool {
        let known = part(&mut self.merged.units[id]).fact.clone();
        let (new, round) = (self.absorbed(known.as_deref(), new), self.merged.round);
        part(&mut self.merged.units[id]).cover(new, round, &self.names)
    }

    /// Says whether what the unit returns has grown.
    fn record_exits(&mut self, id: UnitId, exits: Exits) -> bool {
        let mut has_grown = false;
        match (self.outside.given_up.take(), self.merged.units[id].code) {
            (Some(reason), Code::Method(..)) => {
                has_grown = self.merged.units[id].given_up.replace(reason).is_none()
            }
            (Some(reason), _) => self.stop_at_unknown_code(&reason),
            (None, _) => {}
        }
        for mut state in exits.returned {
            // The facts about a library already cover what its client does with the result.
            if self.is_refining() && id == ENTRY {
                self.merged.units[id].returns = true;
                continue;
            }
            let fact =
                (state.result != Value::Dead).then(|| self.public(state.describe(state.result)));
            let result = [state.result];
            self.hand_over(&mut state, &result, true);
            if let (Some(fact), Code::Callback(..)) = (&fact, self.merged.units[id].code) {
                self.give(fact);
            }
            let unit = &mut self.merged.units[id];
            has_grown |= !std::mem::replace(&mut unit.returns, true) && !unit.is_initialization();
            has_grown |= fact.is_some_and(|fact| self.cover_in(id, |unit| &mut unit.result, fact));
        }
        for thrown in exits.thrown {
            thrown.states.into_iter().for_each(|state| self.leave_unit(state, thrown.cause));
        }
        has_grown
    }
}
