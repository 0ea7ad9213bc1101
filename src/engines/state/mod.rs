//! The abstract state: frames and a heap whose cells hold constants and symbols, and what is known
//! about those symbols.
//!
//! A symbol stands for one unknown value and never changes, so a branch on a loaded value also
//! refines the field that it came from (Chang and Leino, "Abstract Interpretation with Alien
//! Expressions and Heap Structures", 2005). An operation that returns `None` has shown that no
//! execution is in the state.

mod arithmetic;
mod arrays;
mod collect;
mod company;
mod conditions;
mod digits;
mod fact;
mod heap;
mod join;
mod join_heap;
mod join_relations;
mod languages;
mod linear;
mod marks;
mod memo;
mod names;
mod numbers;
mod object_set;
mod references;
mod resume;
mod searches;
mod shapes;
mod signature;
mod sorted_map;
mod strings;
#[cfg(test)]
mod tests;
mod value;
mod weak_links;

use std::rc::Rc;

pub use company::{Company, Hold, Running, ThreadId, add_to_set};
pub use fact::{Cell, Fact};
pub use heap::{Elements, LENGTH, Object};
pub use join::Widening;
pub use languages::{Recipe, Words};
pub use marks::{Mark, Marks, Test};
pub use memo::Key;
use memo::Memo;
pub use names::{Context, FOREIGN, Names, Obj, Pool, Shape, Sort};
pub use numbers::Numbers;
pub use object_set::difference;
pub use references::{Reference, Targets};
pub use signature::{Location, Signature};
use sorted_map::SortedMap;
pub use value::{Symbol, Term, Value};

use crate::ground::domains::Floats;

#[derive(Clone)]
pub struct State {
    pub names: Rc<Names>,
    /// The registers of each active method, innermost last.
    pub frames: Vec<Rc<[Value]>>,
    /// What is being returned or thrown.
    pub result: Value,
    pub heap: SortedMap<Obj, Rc<Object>>,
    pub numbers: Numbers,
    floats: SortedMap<Symbol, Floats>,
    references: SortedMap<Symbol, Reference>,
    pub memo: Memo,
    pub company: Option<Rc<Company>>,
}

impl State {
    pub fn new(names: Rc<Names>) -> Self {
        Self {
            names,
            frames: Vec::new(),
            result: Value::Dead,
            heap: SortedMap::default(),
            numbers: Numbers::default(),
            floats: SortedMap::default(),
            references: SortedMap::default(),
            memo: Memo::default(),
            company: None,
        }
    }

    pub fn registers(&self) -> &[Value] {
        self.frames.last().expect("code runs in a frame")
    }

    pub fn registers_mut(&mut self) -> &mut [Value] {
        Rc::make_mut(self.frames.last_mut().expect("code runs in a frame"))
    }

    /// Roughly the cost of one walk over the state.
    pub fn size(&self) -> usize {
        let registers: usize = self.frames.iter().map(|frame| frame.len()).sum();
        let cells: usize = self.heap.iter().map(|(_, object)| object.size()).sum();
        registers + cells + self.numbers.size()
    }

    /// How many objects and symbols it has, dead ones included.
    pub fn population(&self) -> usize {
        self.heap.len() + self.numbers.size() + self.floats.len() + self.references.len()
    }

    pub fn floats(&self, value: Value) -> Floats {
        match value {
            Value::Float(bits) => Floats::constant(f64::from_bits(bits)),
            Value::UnknownFloat(symbol) => self.floats[symbol].clone(),
            _ => panic!("{value:?} is used as a floating-point number"),
        }
    }

    pub fn new_float(&mut self, floats: Floats) -> Value {
        if let Some(constant) = floats.as_constant() {
            return Value::Float(constant.to_bits());
        }
        let symbol = self.names.symbol();
        self.floats.insert(symbol, floats);
        Value::UnknownFloat(symbol)
    }

    pub fn new_int(&mut self, range: crate::ground::domains::Ints) -> Term {
        match range.as_constant() {
            Some(constant) => Term::constant(constant),
            None => self.numbers.declare(self.names.symbol(), range),
        }
    }
}

impl PartialEq for State {
    fn eq(&self, other: &Self) -> bool {
        self.frames == other.frames
            && self.result == other.result
            && self.numbers == other.numbers
            && self.heap == other.heap
            && self.floats == other.floats
            && self.references == other.references
            && self.memo == other.memo
            && self.company == other.company
    }
}
