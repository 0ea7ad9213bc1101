//! Runs a summarized trace on small random inputs, to see which values its predicates take.
//!
//! Terms are evaluated on demand. When a variable of a loop or of a call's result is needed, that
//! loop or call runs first: its duties give the next values, and its terms are forgotten in between.

use std::rc::Rc;

use fastrand::Rng;
use rustc_hash::FxHashMap;

use super::evaluation::{Cells, Number, Value, World};
use crate::engines::solver::symbolic::{Holding, Predicate, Purpose, Role};
use crate::engines::solver::terms::{Domain, Function, Node, Relation, Sort, Term, Terms, ZERO};
use crate::ground::ir::Primitive;

const RUNS: usize = 400;
/// How many terms one run evaluates, and all together.
const RUN_FUEL: usize = 60_000;
const TOTAL_FUEL: usize = 2_000_000;
const MAX_SAMPLES: usize = 900;
/// A run gives so many samples of a predicate, and then ever fewer.
const SAMPLES_PER_RUN: usize = 6;
/// How often an iteration is repeated with other inputs, since an `assume` may have ended it.
const RETRIES: usize = 6;
/// The greatest ordinary input of a run is one of these.
const MAGNITUDES: [i64; 5] = [2, 4, 6, 9, 12];

/// The values of a predicate's arguments, and then of its context.
pub type Sample = Vec<Value>;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Unknown {
    Scalar(Term),
    Function(Function, i64),
}

impl Unknown {
    fn is_since(self, born: Term) -> bool {
        born <= match self {
            Self::Scalar(term) => term,
            Self::Function(function, _) => function.born,
        }
    }
}

/// What becomes of the numbers in the fields of pooled objects.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Payload {
    Kept,
    /// They are drawn anew in each iteration that may change them. The samples then show all shapes that the code can
    /// make, and not only those that the program's own keys lead to.
    Scrambled,
}

pub struct Simulation<'a> {
    t: &'a Terms,
    predicates: &'a [Predicate],
    contexts: Vec<&'a [Term]>,
    /// Those of the program, which inputs are sometimes equal to.
    constants: &'a [i64],
    /// The predicate and the use that give an unknown its value.
    owners: FxHashMap<Unknown, (usize, usize)>,
    payload: Payload,
    rng: Rng,
    pub samples: Vec<Vec<Sample>>,
    /// Each with whether some run has met it.
    conditions: Vec<(Term, bool)>,
    run: Run,
}

#[derive(Default)]
struct Run {
    values: FxHashMap<Unknown, Value>,
    /// The keys of `values`, in the order in which they came.
    trail: Vec<Unknown>,
    fuel: usize,
    magnitude: i64,
    /// Loops that an input ends are kept going for so many iterations.
    patience: usize,
    draws: usize,
    objects: i64,
    /// How often each predicate was met.
    visits: Vec<usize>,
    /// By the index of the postcondition.
    recursions: Vec<Recursion>,
}

/// One call from outside, with all its activations.
#[derive(Default)]
struct Recursion {
    /// The length of the trail at that call.
    start: usize,
    results: FxHashMap<Vec<i64>, Option<Sample>>,
}

impl<'a> Simulation<'a> {
    pub fn new(
        t: &'a Terms,
        predicates: &'a [Predicate],
        contexts: Vec<&'a [Term]>,
        constants: &'a [i64],
        payload: Payload,
    ) -> Self {
        let mut owners = FxHashMap::default();
        for (index, predicate) in predicates.iter().enumerate() {
            let given = match predicate.purpose {
                Purpose::Invariant => 0,
                Purpose::Precondition { .. } => continue,
                Purpose::Postcondition => predicates[index - 1].roles.len(),
            };
            for (number, (holds, arguments)) in predicate.uses.iter().enumerate() {
                let roots = arguments[given..].iter().chain([holds]).copied();
                let parts = t.cone_since(predicate.born, roots).into_iter();
                let unknowns = parts.filter_map(|part| match t.node(part) {
                    Node::Variable(..) => Some(Unknown::Scalar(part)),
                    Node::Unknown(function, _) => Some(Unknown::Function(function, 0)),
                    _ => None,
                });
                let own = unknowns.filter(|unknown| unknown.is_since(predicate.born));
                owners.extend(own.map(|unknown| (unknown, (index, number))));
            }
        }
        let (rng, samples) = (Rng::with_seed(1), vec![Vec::new(); predicates.len()]);
        let (conditions, run) = (Vec::new(), Run::default());
        Self { t, predicates, contexts, constants, owners, payload, rng, samples, conditions, run }
    }

    /// Gathers samples, and says of each condition whether some run has met it.
    pub fn explore(&mut self, conditions: &[Term]) -> Vec<bool> {
        self.conditions = conditions.iter().map(|&condition| (condition, false)).collect();
        let mut fuel = TOTAL_FUEL;
        for _ in 0..RUNS {
            self.run = Run {
                fuel: RUN_FUEL,
                magnitude: MAGNITUDES[self.rng.usize(..MAGNITUDES.len())],
                patience: if self.rng.bool() { usize::MAX } else { self.rng.usize(..12) },
                visits: vec![0; self.predicates.len()],
                recursions: self.predicates.iter().map(|_| Recursion::default()).collect(),
                ..Run::default()
            };
            for predicate in self.predicates {
                if let Purpose::Precondition { inside } = predicate.purpose {
                    self.run.values.insert(Unknown::Scalar(inside), Value::Scalar(Some(0)));
                }
            }
            for predicate in self.predicates {
                self.scalar(predicate.uses[0].0);
            }
            self.note_conditions();
            let Some(left) = fuel.checked_sub(RUN_FUEL - self.run.fuel) else { break };
            fuel = left;
        }
        self.conditions.iter().map(|&(_, is_met)| is_met).collect()
    }

    fn note_conditions(&mut self) {
        for at in 0..self.conditions.len() {
            let is_met = self.holds(self.conditions[at].0) && self.run.fuel > 0;
            self.conditions[at].1 |= is_met;
        }
    }

    fn set(&mut self, unknown: Unknown, value: Value) {
        self.run.values.insert(unknown, value);
        self.run.trail.push(unknown);
    }

    fn set_truth(&mut self, variable: Term, truth: bool) {
        self.set(Unknown::Scalar(variable), Value::Scalar(Some(truth.into())));
    }

    /// Forgets the values that came after `start`, but for those of terms older than `born`.
    fn forget(&mut self, start: usize, born: Term) {
        for young in self.run.trail.extract_if(start.., |unknown| unknown.is_since(born)) {
            self.run.values.remove(&young);
        }
    }

    fn record(&mut self, index: usize, arguments: &[Value]) {
        self.run.visits[index] += 1;
        let is_wanted = self.rng.usize(..self.run.visits[index]) < SAMPLES_PER_RUN;
        if is_wanted && self.samples[index].len() < MAX_SAMPLES {
            let context = self.values(self.contexts[index]);
            if self.run.fuel > 0 {
                self.samples[index].push([arguments, &context].concat());
            }
        }
    }

    /// Gives unknowns such values that the terms have the wanted ones, as far as that is easy.
    fn bind(&mut self, born: Term, terms: &[Term], wanted: &[Value]) {
        for (&term, value) in terms.iter().zip(wanted) {
            match (self.t.node(term), value) {
                (Node::Unknown(function, _), _) => {
                    self.set(Unknown::Function(function, 0), value.clone());
                }
                (_, &Value::Scalar(Some(number))) => self.steer(born, term, number),
                _ => {}
            }
        }
    }

    fn steer(&mut self, born: Term, term: Term, wanted: i64) {
        let is_free = |term| term >= born && !self.run.values.contains_key(&Unknown::Scalar(term));
        match self.t.node(term) {
            _ if !is_free(term) => {}
            Node::Variable(..) | Node::Apply(..) => {
                self.set(Unknown::Scalar(term), Value::Scalar(Some(wanted)));
            }
            Node::Not(a) => self.steer(born, a, 1 - wanted),
            Node::Compare(Relation::Eq, ZERO, reference) => self.steer(born, reference, wanted - 1),
            Node::Ite(test, a, b) => {
                if is_free(test) {
                    let is_first = a < born && self.scalar(a) == Some(wanted);
                    self.steer(born, test, is_first.into());
                }
                let chosen = if self.holds(test) { a } else { b };
                self.steer(born, chosen, wanted);
            }
            _ => {}
        }
    }

    fn arguments(&mut self, duty: Option<&(Term, Vec<Term>)>) -> Option<Vec<Value>> {
        let (condition, arguments) = duty?;
        self.holds(*condition).then(|| self.values(arguments))
    }

    fn scramble(&mut self, predicate: &Predicate, values: &mut [Value]) {
        for (role, value) in predicate.roles.iter().zip(values) {
            if self.payload == Payload::Scrambled
                && let Role::Field { holding: Holding::Number, .. } = role
                && let Value::Array(cells) = value
            {
                let numbers = Rc::make_mut(cells).written.values_mut();
                numbers.for_each(|number| *number = Some(self.rng.i64(0..=self.run.magnitude)));
            }
        }
    }

    /// Leaves the values of the last iteration.
    fn run_loop(&mut self, index: usize) {
        let predicate = &self.predicates[index];
        let (holds, formals) = &predicate.uses[0];
        let Some(mut values) = self.arguments(predicate.duties.first()) else {
            return self.set_truth(*holds, false);
        };
        let start = self.run.trail.len();
        for round in 0.. {
            self.scramble(predicate, &mut values);
            self.record(index, &values);
            let mut retries = if round < self.run.patience { RETRIES } else { 0 };
            values = loop {
                self.forget(start, predicate.born);
                self.set_truth(*holds, true);
                self.bind(predicate.born, formals, &values);
                let draws = self.run.draws;
                match self.arguments(predicate.duties.get(1)) {
                    Some(next) => break next,
                    None if retries > 0 && self.run.draws > draws => retries -= 1,
                    None => return,
                }
            };
        }
    }

    /// `index` is that of the postcondition.
    fn run_call(&mut self, index: usize, number: usize) {
        let (before, after) = (&self.predicates[index - 1], &self.predicates[index]);
        let (holds, arguments) = &after.uses[number];
        let Some(inputs) = self.arguments(before.duties.get(number)) else {
            return self.set_truth(*holds, false);
        };
        let fresh = Recursion { start: self.run.trail.len(), ..Recursion::default() };
        let outer =
            (number == 0).then(|| std::mem::replace(&mut self.run.recursions[index], fresh));
        let key: Option<Vec<i64>> = inputs.iter().map(Value::number).collect();
        let known = key.as_ref().and_then(|key| self.run.recursions[index].results.get(key));
        let ends = known.cloned().unwrap_or_else(|| self.activate(index, &inputs));
        self.run.recursions[index].results.extend(key.map(|key| (key, ends.clone())));
        if let Some(outer) = outer {
            self.run.recursions[index] = outer;
            // The outermost call has the greatest values, so it is always recorded.
            self.run.visits[index] = 0;
        }
        self.set_truth(*holds, ends.is_some());
        if let Some(ends) = ends {
            self.record(index, &ends);
            self.bind(after.born, &arguments[inputs.len()..], &ends[inputs.len()..]);
        }
    }

    /// Runs the method's body in place of its caller's. Gives the arguments of the postcondition.
    fn activate(&mut self, index: usize, inputs: &[Value]) -> Option<Sample> {
        let (before, after) = (&self.predicates[index - 1], &self.predicates[index]);
        let Purpose::Precondition { inside } = before.purpose else { return None };
        self.record(index - 1, inputs);
        let start = self.run.recursions[index].start;
        let trail = self.run.trail.split_off(start);
        self.run.fuel = self.run.fuel.saturating_sub(trail.len());
        let young = trail.iter().copied().filter(|unknown| unknown.is_since(before.born));
        let suspended: Vec<_> = (young.chain([Unknown::Scalar(inside)]))
            .filter_map(|unknown| self.run.values.remove_entry(&unknown))
            .collect();
        self.set_truth(inside, true);
        self.set_truth(before.uses[0].0, true);
        self.bind(before.born, &before.uses[0].1, inputs);
        let ends = self.arguments(after.duties.first());
        // What ended the activation shows only while its values are there.
        if ends.is_none() {
            self.set_truth(after.uses[0].0, false);
            self.note_conditions();
        }
        self.forget(start, before.born);
        self.run.trail.splice(start..start, trail);
        self.run.values.extend(suspended);
        ends
    }

    /// The value, after running the loop or the call that may give it.
    fn settled(&mut self, unknown: Unknown) -> Option<Value> {
        let &(index, number) = self.owners.get(&unknown)?;
        let predicate = &self.predicates[index];
        if !self.run.values.contains_key(&Unknown::Scalar(predicate.uses[number].0)) {
            match predicate.purpose {
                Purpose::Invariant => self.run_loop(index),
                _ => self.run_call(index, number),
            }
        }
        self.run.values.get(&unknown).cloned()
    }

    fn draw(&mut self, Domain { sort, range }: Domain) -> Number {
        self.run.draws += 1;
        if sort.is_integral() && range.hi == -1 {
            self.run.objects += 1;
            return Some(-self.run.objects);
        }
        let (rng, most) = (&mut self.rng, self.run.magnitude);
        let is_character = sort == Sort::Int && range == Domain::of(Primitive::Char).range;
        let number = match rng.u32(..32) {
            _ if sort == Sort::Bool => return Some(rng.bool().into()),
            chance if chance == 0 || is_character && chance < 28 => {
                rng.choice(self.constants).map_or(0, |&it| it.saturating_add(rng.i64(-1..=1) / 2))
            }
            1 | 2 => -rng.i64(1..=most),
            _ => rng.i64(0..=most.min(range.hi).max(0)),
        };
        Some(match sort {
            Sort::Float => (number as f32).to_bits().into(),
            Sort::Double => (number as f64).to_bits() as i64,
            _ => number.clamp(range.lo, range.hi),
        })
    }

    /// The first test of an object's class is the assumption that comes with its allocation.
    fn accept_class(&mut self, a: Term, b: Term) -> Option<()> {
        let t = self.t;
        let (constant, read) = if t.as_integer(a).is_some() { (a, b) } else { (b, a) };
        let class = t.as_integer(constant)?;
        let Node::Apply(function, object, ZERO) = t.node(read) else { return None };
        let unknown = Unknown::Function(function, self.scalar(object).filter(|&it| it < 0)?);
        let cells = || Value::Array(Rc::new(Cells { pattern: [class].into(), ..Cells::default() }));
        self.run.values.entry(unknown).or_insert_with(cells);
        Some(())
    }
}

impl<'a> World<'a> for Simulation<'a> {
    fn terms(&self) -> &'a Terms {
        self.t
    }

    fn scalar(&mut self, term: Term) -> Number {
        self.run.fuel = self.run.fuel.checked_sub(1)?;
        let unknown = Unknown::Scalar(term);
        if let Some(known) = self.run.values.get(&unknown) {
            return known.number();
        }
        let number = match self.t.node(term) {
            Node::Variable(_, domain) => match self.settled(unknown) {
                Some(value) => return value.number(),
                None => self.draw(domain),
            },
            Node::Compare(Relation::Eq, a, b) => {
                self.accept_class(a, b);
                self.compute(term)
            }
            _ => self.compute(term),
        };
        self.set(unknown, Value::Scalar(number));
        number
    }

    fn function(&mut self, function: Function, owner: i64) -> Rc<Cells> {
        let unknown = Unknown::Function(function, owner);
        let known = self.run.values.get(&unknown).cloned().or_else(|| self.settled(unknown));
        if let Some(Value::Array(cells)) = known {
            return cells;
        }
        let pattern = (0..=self.run.magnitude).filter_map(|_| self.draw(function.result)).collect();
        let cells = Rc::new(Cells { pattern, ..Cells::default() });
        self.set(unknown, Value::Array(Rc::clone(&cells)));
        cells
    }
}
