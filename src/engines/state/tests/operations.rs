//! A tiny machine with integers, list nodes and integer arrays, run abstractly and concretely.

use std::rc::Rc;

use fastrand::Rng;

use super::concrete::{Concrete, Datum, Thing, is_inside};
use crate::engines::state::{Cell, Names, Object, Shape, Sort, State, Term, Value, Widening};
use crate::ground::domains::Ints;
use crate::ground::domains::concrete::int_binary;
use crate::ground::ir::{BinaryOp, ClassId, Comparison, Kind};

/// The registers. A node's fields are an integer and a node.
const INTS: std::ops::Range<usize> = 0..4;
const NODES: std::ops::Range<usize> = 4..7;
const ARRAY: usize = 7;
pub const LONGEST_ARRAY: i64 = 5;
const MOST_CONCRETE_STATES: usize = 12;

/// Each `usize` is a register, the result's first, unless it is called a slot.
#[derive(Clone, Copy, Debug)]
pub enum Operation {
    Any(usize, i64, i64),
    Copy(usize, usize),
    Binary(usize, BinaryOp, usize, usize),
    Step(usize, i64),
    Assume(usize, Comparison, usize),
    New { result: usize, context: u32 },
    Get { result: usize, node: usize, slot: usize },
    Put { node: usize, slot: usize, value: usize },
    NewArray { length: usize },
    Load { result: usize, index: usize },
    Store { index: usize, value: usize },
}

impl Operation {
    pub fn random(rng: &mut Rng) -> Self {
        use BinaryOp::{Add, And, Mul, Shr, Sub};
        use Comparison::{Eq, Ge, Le, Lt, Ne};
        let ([a, b, c], [node, other]) =
            ([(); 3].map(|()| rng.usize(INTS)), [(); 2].map(|()| rng.usize(NODES)));
        let (slot, held) = if rng.bool() { (0, a) } else { (1, other) };
        let low = if rng.usize(..12) == 0 { i64::from(i32::MAX) - 6 } else { rng.i64(-1..3) };
        match rng.usize(..16) {
            0..3 => Self::Any(a, low, low + rng.i64(0..=6)),
            3 => Self::Copy(node, other),
            4 | 5 => Self::Binary(a, rng.choice([Add, Add, Sub, Mul, And, Shr]).unwrap(), b, c),
            6 => Self::Step(a, rng.i64(-2..=2)),
            7 | 8 => Self::Assume(a, rng.choice([Le, Le, Lt, Ge, Ne, Eq]).unwrap(), b),
            9 | 10 => Self::New { result: node, context: rng.u32(1..3) },
            11 => Self::Get { result: held, node, slot },
            12 => Self::Put { node, slot, value: held },
            13 => Self::NewArray { length: a },
            14 => Self::Load { result: a, index: b },
            _ => Self::Store { index: a, value: b },
        }
    }

    /// `None` if the state does not get through it.
    fn on_concrete(self, state: &mut Concrete, rng: &mut Rng) -> Option<()> {
        let Concrete { registers: r, heap } = state;
        let index = |datum: Datum| usize::try_from(datum.int()).ok();
        let compute = |op, a: Datum, b| int_binary(op, Kind::Int, a.int(), b).map(Datum::Int);
        match self {
            Self::Any(to, lo, hi) => r[to] = Datum::Int(rng.i64(lo..=hi)),
            Self::Copy(to, from) => r[to] = r[from],
            Self::Binary(to, op, a, b) => r[to] = compute(op, r[a], r[b].int())?,
            Self::Step(at, by) => r[at] = compute(BinaryOp::Add, r[at], by)?,
            Self::Assume(a, test, b) => test.accepts(r[a].int().cmp(&r[b].int())).then_some(())?,
            Self::New { result, .. } => {
                r[result] = Datum::Ref(Some(heap.len()));
                heap.push(Thing { fields: vec![Datum::Int(0), Datum::Ref(None)], elements: None });
            }
            Self::Get { result, node, slot } => r[result] = heap[r[node].address()?].fields[slot],
            Self::Put { node, slot, value } => heap[r[node].address()?].fields[slot] = r[value],
            Self::NewArray { length } => {
                let count = index(r[length]).filter(|&it| it as i64 <= LONGEST_ARRAY)?;
                r[ARRAY] = Datum::Ref(Some(heap.len()));
                let elements = Some(vec![Datum::Int(0); count]);
                heap.push(Thing { fields: vec![r[length]], elements });
            }
            Self::Load { result, index: at } => {
                r[result] = *heap[r[ARRAY].address()?].elements.as_ref()?.get(index(r[at])?)?;
            }
            Self::Store { index: at, value } => {
                *heap[r[ARRAY].address()?].elements.as_mut()?.get_mut(index(r[at])?)? = r[value];
            }
        }
        Some(())
    }

    fn on_abstract(self, state: &mut State) -> Option<()> {
        let r = state.registers().to_vec();
        let targets = |state: &mut State, at: usize| {
            state.narrow(r[at], false, |_| true).map(|()| state.targets(r[at]))
        };
        let (to, value) = match self {
            Self::Any(to, lo, hi) => (to, Value::Int(state.new_int(Ints::range(lo, hi)))),
            Self::Copy(to, from) => (to, r[from]),
            Self::Binary(to, op, a, b) => (to, state.binary(op, Kind::Int, r[a], r[b])?),
            Self::Step(at, by) => {
                (at, state.binary(BinaryOp::Add, Kind::Int, r[at], Value::int(by))?)
            }
            Self::Assume(a, test, b) => return state.assume(test, false, Kind::Int, r[a], r[b]),
            Self::New { result, context } => {
                let object = Object::with_fields([Value::int(0), Value::Null]);
                (result, allocate(state, context, Shape::plain(ClassId(2)), object))
            }
            Self::Get { result, node, slot } => {
                let nodes = targets(state, node)?;
                let cells = nodes.iter().map(|&it| &state.heap[it].fields[slot]);
                (result, state.read(&cells.fold(Cell::Empty, |all, it| state.union(&all, it)))?)
            }
            Self::Put { node, slot, value } => {
                let nodes = targets(state, node)?;
                let write = |&it| state.write_field(it, slot, r[value], nodes.len() == 1);
                return nodes.iter().try_for_each(write);
            }
            Self::NewArray { length } => {
                state.numbers.confine(r[length].term(), 0, LONGEST_ARRAY.into())?;
                let object = Object::array(r[length].term(), Cell::One(Value::int(0)));
                let shape = Shape { is_array: true, ..Shape::plain(ClassId(3)) };
                (ARRAY, allocate(state, 3, shape, object))
            }
            Self::Load { index, .. } | Self::Store { index, .. } => {
                let (arrays, index) = (targets(state, ARRAY)?, r[index].term());
                state.assume_int(Term::ZERO, Comparison::Le, index)?;
                let is_certain = arrays.len() == 1 && state.names.is_single(arrays[0]);
                if is_certain {
                    state.assume_int(index, Comparison::Lt, state.array_length(arrays[0]))?;
                }
                match self {
                    Self::Load { result, .. } => {
                        let cells =
                            arrays.iter().map(|&it| state.elements_between(it, index, index));
                        let all = cells.fold(Cell::Empty, |all, it| state.union(&all, &it));
                        (result, state.read(&all)?)
                    }
                    Self::Store { value, .. } if is_certain => {
                        return state.store(arrays[0], index, r[value]);
                    }
                    Self::Store { value, .. } => {
                        let (end, cell) = (index.plus(1), Cell::One(r[value]));
                        let write = |&it| state.maybe_overwrite(it, index, end, &cell);
                        return arrays.iter().try_for_each(write);
                    }
                    _ => unreachable!(),
                }
            }
        };
        state.registers_mut()[to] = value;
        Some(())
    }
}

/// The context's earlier object ages first.
fn allocate(state: &mut State, context: u32, shape: Shape, object: Object) -> Value {
    let name = state.names.object(Sort::Single(context, 0), shape);
    if state.heap.contains(name) {
        let aged = state.age(name);
        state.absorb(state.names.summary(name), aged);
    }
    state.heap.insert(name, Rc::new(object));
    Value::Object(name)
}

#[derive(Clone)]
pub struct Both {
    pub state: State,
    pub concrete: Vec<Concrete>,
}

impl Both {
    pub fn start() -> Self {
        let mut state = State::new(Rc::new(Names::new(ClassId(0))));
        let start = |at| match INTS.contains(&at) {
            true => (Value::int(0), Datum::Int(0)),
            false => (Value::Null, Datum::Ref(None)),
        };
        let (values, registers): (Vec<_>, _) = (0..=ARRAY).map(start).unzip();
        state.frames.push(values.into());
        let concrete = vec![Concrete { registers, heap: Vec::new() }; MOST_CONCRETE_STATES];
        Self { state, concrete }
    }

    /// It skips an operation that is shown to be impossible, after checking that this is right.
    pub fn run(&mut self, operations: &[Operation], rng: &mut Rng) {
        for &operation in operations {
            let mut next = self.clone();
            next.concrete.retain_mut(|state| operation.on_concrete(state, rng).is_some());
            match operation.on_abstract(&mut next.state) {
                Some(()) => *self = next,
                None => assert!(next.concrete.is_empty(), "{operation:?} is possible"),
            }
        }
        self.state.collect(None);
    }

    pub fn join(mut self, other: Self, widening: Option<Widening>) -> Self {
        self.concrete.drain(..self.concrete.len().saturating_sub(MOST_CONCRETE_STATES));
        self.concrete.extend(other.concrete);
        Self { state: self.state.join(&other.state, widening), ..self }
    }

    pub fn coarse_join(mut self, mut other: Self) -> Self {
        [&mut self, &mut other].into_iter().for_each(|side| side.state.coarsen());
        self.concrete.extend(other.concrete);
        Self { state: self.state.coarse_join(&other.state, None), ..self }
    }

    pub fn assert_inside(&self, seed: u64) {
        for concrete in &self.concrete {
            assert!(
                is_inside(concrete, &self.state),
                "seed {seed}: {concrete:?} is outside {}",
                self.show()
            );
        }
    }

    fn show(&self) -> String {
        let State { frames, heap, numbers, references, memo, .. } = &self.state;
        let (ranges, differences) =
            (Vec::from_iter(numbers.ranges.iter()), Vec::from_iter(numbers.differences.iter()));
        format!(
            "{frames:?}\n{:?}\n{:?}\n{ranges:?}\n{differences:?}\n{:?}",
            Vec::from_iter(heap.iter()),
            Vec::from_iter(references.iter()),
            memo.0
        )
    }
}
