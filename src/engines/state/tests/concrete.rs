//! Concrete states, and what it means for one to be inside an abstract state: its symbols can be
//! given values, and its objects names, so that all that the abstract state says is true.

use std::collections::BTreeMap;

use super::operations::LONGEST_ARRAY;
use crate::engines::state::{Cell, Fact, Key, Obj, State, Symbol, Term, Value};
use crate::ground::domains::concrete::int_binary;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Datum {
    Int(i64),
    /// An index into the heap.
    Ref(Option<usize>),
}

impl Datum {
    pub fn int(self) -> i64 {
        if let Self::Int(value) = self { value } else { panic!("{self:?} is no integer") }
    }

    pub fn address(self) -> Option<usize> {
        if let Self::Ref(address) = self { address } else { panic!("{self:?} is no reference") }
    }
}

/// An array's one field is its length.
#[derive(Clone, Debug)]
pub struct Thing {
    pub fields: Vec<Datum>,
    pub elements: Option<Vec<Datum>>,
}

#[derive(Clone, Debug)]
pub struct Concrete {
    pub registers: Vec<Datum>,
    pub heap: Vec<Thing>,
}

/// A search for the values and names, which is copied where it has a choice.
#[derive(Clone)]
struct Matching<'a> {
    concrete: &'a Concrete,
    state: &'a State,
    pending: Vec<(Cell, Datum)>,
    symbols: BTreeMap<Symbol, Datum>,
    names: BTreeMap<usize, Obj>,
    /// Integers from facts, whose bounds can be checked once the symbols have values.
    bounded: Vec<(Fact, i64)>,
}

pub fn is_inside(concrete: &Concrete, state: &State) -> bool {
    let cells = state.registers().iter().map(|&value| Cell::One(value));
    let pending = cells.zip(concrete.registers.iter().copied()).collect();
    let symbols = [(Symbol::ZERO, Datum::Int(0))].into();
    Matching { concrete, state, pending, symbols, names: [].into(), bounded: Vec::new() }.finish()
}

impl Matching<'_> {
    fn finish(mut self) -> bool {
        let Some((cell, datum)) = self.pending.pop() else { return self.numbers_hold() };
        match cell {
            Cell::Empty => false,
            Cell::One(Value::Int(term)) => {
                self.bind(term.symbol, Datum::Int(datum.int() - term.offset)) && self.finish()
            }
            Cell::One(value) => {
                let reference = self.state.reference(value);
                let thing = datum.address().map(|address| &self.concrete.heap[address]);
                if let Some((length, array)) = reference.length.zip(thing) {
                    self.pending.push((Cell::One(Value::Int(length)), array.fields[0]));
                }
                value.symbol().is_none_or(|symbol| self.bind(symbol, datum))
                    && self.points_to(datum, reference.nullable, &reference.targets)
            }
            Cell::Many(fact) => match &*fact {
                Fact::Ref { nullable, targets, .. } => self.points_to(datum, *nullable, targets),
                Fact::Int(range, _) => {
                    self.bounded.push(((*fact).clone(), datum.int()));
                    range.contains(datum.int()) && self.finish()
                }
                Fact::Float(_) => false,
            },
        }
    }

    fn bind(&mut self, symbol: Symbol, datum: Datum) -> bool {
        *self.symbols.entry(symbol).or_insert(datum) == datum
    }

    fn points_to(self, datum: Datum, nullable: bool, targets: &[Obj]) -> bool {
        let Some(address) = datum.address() else { return nullable && self.finish() };
        match self.names.get(&address) {
            Some(name) => targets.contains(name) && self.finish(),
            None => targets.iter().any(|&name| self.clone().name(address, name)),
        }
    }

    fn name(mut self, address: usize, name: Obj) -> bool {
        if self.state.names.is_single(name) && self.names.values().any(|&known| known == name) {
            return false;
        }
        self.names.insert(address, name);
        let (thing, object) = (&self.concrete.heap[address], &self.state.heap[name]);
        self.pending.extend(object.fields.iter().cloned().zip(thing.fields.iter().copied()));
        let Some((cells, data)) = object.elements.as_ref().zip(thing.elements.as_ref()) else {
            return self.finish();
        };
        // A join with a longer array leaves segments that pass the end of this one.
        (cells.known.len()..=LONGEST_ARRAY as usize).any(|filled| {
            let cell = |index: usize| match cells.known.get(index) {
                Some(&known) => Cell::One(known),
                None if index < filled => cells.prefix.clone(),
                None => cells.rest.clone(),
            };
            let mut next = self.clone();
            next.pending.extend(data.iter().enumerate().map(|(at, &datum)| (cell(at), datum)));
            next.pending.push((Cell::One(Value::Int(cells.filled)), Datum::Int(filled as i64)));
            next.finish()
        })
    }

    /// What is said of a symbol that no place holds is taken to be true.
    fn numbers_hold(&self) -> bool {
        let numbers = &self.state.numbers;
        let value = |symbol| Some(i128::from(self.symbols.get(&symbol)?.int()));
        let term = |term: Term| Some(value(term.symbol)? as i64 + term.offset);
        let in_ranges = (numbers.ranges.iter())
            .all(|(symbol, range)| value(*symbol).is_none_or(|it| range.contains(it as i64)));
        let in_zone = numbers.differences.iter().all(|&((x, y), bound)| {
            value(x).zip(value(y)).is_none_or(|(x, y)| x - y <= bound.into())
        });
        let in_constraints = numbers.constraints.iter().all(|form| {
            let terms = form.terms.iter().map(|&(x, factor)| Some(value(x)? * i128::from(factor)));
            terms.sum::<Option<i128>>().is_none_or(|sum| sum + form.constant <= 0)
        });
        let in_bounds = self.bounded.iter().all(|(fact, own)| {
            let Fact::Int(_, bounds) = fact else { return false };
            bounds.iter().all(|it| {
                value(it.symbol).is_none_or(|x| (it.lo..=it.hi).contains(&(i128::from(*own) - x)))
            })
        });
        let is_remembered_well = self.state.memo.0.iter().all(|entry| {
            let [a, b] = entry.operands.map(|operand| term(operand.term()));
            a.zip(b).is_none_or(|(a, b)| match entry.key {
                Key::Binary(op, kind) => term(entry.result.term())
                    .is_none_or(|it| int_binary(op, kind, a, b) == Some(it)),
                _ => a != b,
            })
        });
        in_ranges && in_zone && in_constraints && in_bounds && is_remembered_well
    }
}
