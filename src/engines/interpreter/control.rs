//! Moves states through the blocks and loops of one activation.
//!
//! Blocks run in a weak topological order (Bourdoncle, "Efficient Chaotic Iteration Strategies with
//! Widenings", 1993). A loop is unrolled while that is cheap, and then widened at its head until a
//! round adds nothing. The result is every state that leaves the method.

use smallvec::SmallVec;

use super::exceptions::Exits;
use super::partition::Head;
use super::plan::Plan;
use super::{Bounded, Interpreter};
use crate::engines::state::{State, Term, Value};
use crate::ground::domains::Thresholds;
use crate::ground::ir::order::{Element, Loop};
use crate::ground::ir::{BlockId, Body, Comparison, Condition, Edge, Exit, Kind, Provenance, Var};

/// Each costs a fixpoint of its own.
const MOST_PATHS_INTO_A_LOOP: usize = 8;

pub struct Activation<'p> {
    pub body: &'p Body,
    pub plan: &'p Plan,
    pub exits: Exits,
    /// The states that wait at each block.
    waiting: Vec<Vec<State>>,
    /// For each block, the edges taken, as bits.
    ways: Vec<u64>,
    /// This many states are not merged. Library code hands on as many as it was given, since a merge
    /// walks each whole state and its many short methods would spend most of their time on that.
    unmerged: usize,
}

impl Activation<'_> {
    pub fn get(&self, state: &State, var: Var) -> Value {
        state.registers()[self.plan.register(var)]
    }
}

impl<'p> Interpreter<'p> {
    /// Runs the method on top of the stack. The states have its frame; those that leave do not.
    pub fn run(&mut self, plan: &'p Plan, states: Vec<State>) -> Bounded<Exits> {
        let body = self.program.body(self.call().method);
        let count = body.blocks.len();
        let mut activation = Activation {
            body,
            plan,
            exits: Exits::default(),
            waiting: vec![Vec::new(); count],
            ways: vec![0; count],
            unmerged: if self.call().on_behalf_of.is_some() {
                states.len().min(self.most_cases())
            } else {
                0
            },
        };
        self.note_ranges(&activation, BlockId(0), &states);
        activation.waiting[0] = states;
        self.run_all(&mut activation, &plan.order)?;
        if activation.exits.returned.len() > activation.unmerged {
            self.merge(&mut activation.exits.returned);
        }
        Ok(activation.exits)
    }

    /// Sends a state along an edge. A handler's edge begins with the exception.
    pub fn follow(
        &mut self,
        activation: &mut Activation,
        edge: &Edge,
        mut state: State,
        exception: Option<Value>,
    ) {
        let args: SmallVec<[Value; 8]> = exception
            .into_iter()
            .chain(edge.args.iter().map(|&var| activation.get(&state, var)))
            .collect();
        let live = &activation.plan.blocks[edge.target.index()].live;
        let registers = state.registers_mut();
        for (register, value) in registers.iter_mut().enumerate() {
            if !live.contains(register) {
                *value = Value::Dead;
            }
        }
        for (&param, arg) in activation.body.block(edge.target).params.iter().zip(args) {
            registers[activation.plan.register(param)] = arg;
        }
        self.gather(&mut activation.waiting[edge.target.index()], state);
    }

    /// Runs `work` as the inside of a loop or a recursion.
    pub fn repeating<T>(
        &mut self,
        is_fixpoint: bool,
        work: impl FnOnce(&mut Self) -> Bounded<T>,
    ) -> Bounded<T> {
        if self.loops == 0 {
            self.thresholds = Thresholds::default();
        }
        self.loops += 1;
        self.fixpoints += u32::from(is_fixpoint);
        let result = work(self);
        self.loops -= 1;
        self.fixpoints -= u32::from(is_fixpoint);
        result
    }

    /// Offers widening the constant that an unknown value is compared with.
    pub fn note_threshold(&mut self, state: &State, a: Value, b: Value) {
        let has_company = !self.is_alone(state);
        if self.loops == 0 && !has_company {
            return;
        }
        for (own, other) in [(a, b), (b, a)] {
            match (own, state.simplified(other)) {
                (Value::Int(term), Value::Int(bound))
                    if bound.is_constant() && !term.is_constant() =>
                {
                    if let Some(threads) = self.threads.as_mut().filter(|_| has_company) {
                        threads.thresholds.add_int(bound.offset);
                    }
                    self.thresholds.add_int(bound.offset);
                    self.thresholds.add_int({ bound.offset }.saturating_sub(term.offset));
                }
                (Value::UnknownFloat(_), Value::Float(bits)) => {
                    self.thresholds.add_float(f64::from_bits(bits))
                }
                _ => {}
            }
        }
    }

    fn run_all(&mut self, activation: &mut Activation<'p>, elements: &[Element]) -> Bounded<()> {
        for element in elements {
            match element {
                Element::Block(block) => {
                    let mut states = std::mem::take(&mut activation.waiting[block.index()]);
                    if activation.plan.blocks[block.index()].predecessors > 1
                        && states.len() > activation.unmerged
                    {
                        self.merge(&mut states);
                    }
                    self.run_block(activation, *block, states)?;
                }
                Element::Loop(inner) => self.enter_loop(activation, inner)?,
            }
        }
        Ok(())
    }

    /// A few paths into an outermost loop each get an invariant of their own.
    fn enter_loop(&mut self, activation: &mut Activation<'p>, the_loop: &Loop) -> Bounded<()> {
        let head = the_loop.head.index();
        let paths = activation.waiting[head].len();
        let mut others = Vec::new();
        if self.loops == 0 && (2..=self.settings.paths.min(MOST_PATHS_INTO_A_LOOP)).contains(&paths)
        {
            others = activation.waiting[head].split_off(1);
        }
        loop {
            self.repeating(false, |this| this.run_loop(activation, the_loop))?;
            let Some(state) = others.pop() else { return Ok(()) };
            activation.waiting[head].push(state);
        }
    }

    fn run_loop(&mut self, activation: &mut Activation<'p>, the_loop: &Loop) -> Bounded<()> {
        let head = the_loop.head.index();
        let began = self.steps;
        let (mut decided, mut undecided, mut population) = (0, 0, 0);
        let is_hurried = self.policy.is_hurried(self);
        while !is_hurried
            && decided < self.settings.decided_iterations
            && undecided < self.settings.undecided_iterations
            && self.steps - began <= self.settings.unrolling_steps
        {
            let mut states = std::mem::take(&mut activation.waiting[head]);
            self.merge(&mut states);
            if states.iter().any(|state| state.population() > 2 * population + 48) {
                states.iter_mut().for_each(|state| self.collect(state));
                population = states.iter().map(State::population).max().unwrap_or(0);
            }
            let iterate = |this: &mut Self| this.iterate(activation, the_loop, states);
            let is_decided = self.unrolled(the_loop.head, decided + undecided, iterate)?;
            *(if is_decided { &mut decided } else { &mut undecided }) += 1;
            if activation.waiting[head].is_empty() {
                return Ok(());
            }
        }
        if self.is_coarse() {
            let (params, mut states) = (
                &activation.body.block(the_loop.head).params,
                std::mem::take(&mut activation.waiting[head]),
            );
            states.iter_mut().for_each(|state| self.forget_counters(activation, params, state));
            activation.waiting[head] = states;
        }
        let mut invariant = Head::new(self.names.latest_symbol(), self.most_cases());
        self.repeating(true, |this| {
            while this.extend_head(&mut invariant, std::mem::take(&mut activation.waiting[head]))? {
                this.iterate(activation, the_loop, invariant.take_grown())?;
            }
            Ok(())
        })
    }

    /// Runs the loop's body once, and says whether its test kept every state inside.
    fn iterate(
        &mut self,
        activation: &mut Activation<'p>,
        the_loop: &Loop,
        states: Vec<State>,
    ) -> Bounded<bool> {
        self.note_ranges(activation, the_loop.head, &states);
        if let Some((test, _)) = &the_loop.test {
            activation.ways[test.index()] = 0;
        }
        self.run_block(activation, the_loop.head, states)?;
        self.run_all(activation, &the_loop.body)?;
        Ok(the_loop.test.as_ref().is_some_and(|(test, leaving)| {
            let mut edges = activation.body.block(*test).exit.edges().enumerate();
            !edges.any(|(way, edge)| {
                activation.ways[test.index()] >> way.min(63) & 1 == 1
                    && leaving.contains(&edge.target)
            })
        }))
    }

    fn note_ranges(&mut self, activation: &Activation, block: BlockId, states: &[State]) {
        if !self.goal.use_solver || self.call().on_behalf_of.is_some() {
            return;
        }
        let method = self.call().method;
        for (state, &var) in states.iter().flat_map(|state| {
            activation.body.block(block).params.iter().map(move |var| (state, var))
        }) {
            if let Value::Int(term) = activation.get(state, var) {
                self.log.note_range(method, var, &state.numbers.range(term));
            }
        }
    }

    fn run_block(
        &mut self,
        activation: &mut Activation<'p>,
        id: BlockId,
        mut states: Vec<State>,
    ) -> Bounded<()> {
        if states.is_empty() {
            return Ok(());
        }
        let block = activation.body.block(id);
        self.spend((1 + block.instructions.len()) * states.len())?;
        self.enter_block(activation, id, &states);
        let mut deaths = &activation.plan.blocks[id.index()].deaths[..];
        for (index, instruction) in block.instructions.iter().enumerate() {
            self.move_to(activation, index, instruction.provenance, &states);
            let (dying, later) = deaths
                .split_at(deaths.iter().take_while(|death| death.0 as usize == index).count());
            deaths = later;
            self.execute(activation, instruction, dying, &mut states)?;
            if states.is_empty() {
                return Ok(());
            }
        }
        self.move_to(activation, block.instructions.len(), block.exit_provenance, &states);
        states.into_iter().for_each(|state| self.leave_block(activation, id, state));
        Ok(())
    }

    fn move_to(
        &mut self,
        activation: &Activation,
        index: usize,
        provenance: Provenance,
        states: &[State],
    ) {
        let call = self.stack.last_mut().expect("code runs in a call");
        let previous = (index > 0).then_some(call.provenance);
        (call.index, call.provenance) = (index, provenance);
        if self.goal.explain.is_some() {
            self.explain(activation, previous, states);
        }
    }

    fn leave_block(&mut self, activation: &mut Activation<'p>, id: BlockId, mut state: State) {
        let take = |this: &mut Self, activation: &mut Activation, way: usize, edge, state| {
            activation.ways[id.index()] |= 1 << way.min(63);
            this.follow(activation, edge, state, None);
        };
        match &activation.body.block(id).exit {
            Exit::Jump(edge) => take(self, activation, 0, edge, state),
            Exit::Branch { condition, then, otherwise } => {
                let (a, b) = (
                    activation.get(&state, condition.left),
                    activation.get(&state, condition.right),
                );
                self.note_threshold(&state, a, b);
                let kind = activation.body.kind(condition.left);
                let mut sides = split(state, condition, kind, a, b);
                if kind == Kind::Ref && self.has_clients() {
                    sides[usize::from(condition.comparison != Comparison::Eq)]
                        .take_if(|state| self.assume_same_class(state, a, b).is_none());
                }
                let [if_true, if_false] = sides;
                if_true.into_iter().for_each(|state| take(self, activation, 0, then, state));
                if_false.into_iter().for_each(|state| take(self, activation, 1, otherwise, state));
            }
            Exit::Switch { value, cases, default } => {
                let value = activation.get(&state, *value).term();
                let range = state.numbers.range(value);
                for (way, (key, edge)) in
                    cases.iter().enumerate().filter(|(_, case)| range.contains(case.0.into()))
                {
                    let (mut matching, key) = (state.clone(), Term::constant((*key).into()));
                    self.note_threshold(&state, Value::Int(value), Value::Int(key));
                    if matching.assume_int(value, Comparison::Eq, key).is_some() {
                        take(self, activation, way, edge, matching);
                    }
                    if state.assume_int(value, Comparison::Ne, key).is_none() {
                        return;
                    }
                }
                take(self, activation, cases.len(), default, state);
            }
            Exit::Return(value) => {
                state.result = value.map_or(Value::Dead, |var| activation.get(&state, var));
                state.frames.pop();
                self.gather(&mut activation.exits.returned, state);
            }
            Exit::Throw(var) => self.throw(activation, *var, state),
            Exit::Halt => {}
        }
    }
}

/// The parts of the state in which the condition is true and false.
pub fn split(
    mut state: State,
    condition: &Condition,
    kind: Kind,
    a: Value,
    b: Value,
) -> [Option<State>; 2] {
    let Condition { comparison, if_unordered, .. } = *condition;
    if let (Value::Int(a), Value::Int(b)) = (a, b)
        && a.symbol == b.symbol
    {
        return if comparison.accepts({ a.offset }.cmp(&{ b.offset })) {
            [Some(state), None]
        } else {
            [None, Some(state)]
        };
    }
    let mut other = state.clone();
    [
        state.assume(comparison, if_unordered, kind, a, b).map(|()| state),
        other.assume(comparison.negated(), !if_unordered, kind, a, b).map(|()| other),
    ]
}
