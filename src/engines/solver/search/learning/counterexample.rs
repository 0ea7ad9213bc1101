//! A model of Z3, and the parts of a formula that make it true there.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use smallvec::smallvec;

use super::evaluation::{Cells, Number, World};
use super::scopes::Over;
use super::vocabulary::is_address;
use crate::engines::solver::smt::dialogue::Assignment;
use crate::engines::solver::terms::{Function, Node, Term, Terms, ZERO};

/// So many indices, and so many objects, are looked at. The youngest terms come first.
const MAX_WITNESSES: usize = 24;

pub struct Counterexample<'a> {
    t: &'a Terms,
    assignment: Assignment<'a>,
    known: FxHashMap<Term, Number>,
    functions: FxHashMap<(Function, i64), Rc<Cells>>,
    /// The variables that the formula needs to be true, oldest first.
    pub truths: Vec<Term>,
    indices: Vec<(Term, i64)>,
    objects: Vec<(Term, i64)>,
}

impl<'a> Counterexample<'a> {
    pub fn new(t: &'a Terms, assignment: Assignment<'a>, formula: Term) -> Self {
        let mut this = Self {
            t,
            assignment,
            known: FxHashMap::default(),
            functions: FxHashMap::default(),
            truths: Vec::new(),
            indices: Vec::new(),
            objects: Vec::new(),
        };
        for part in this.reasons(formula).into_iter().rev() {
            let (node, value) = (t.node(part), this.scalar(part));
            if let Node::Apply(_, ZERO, index) = node
                && !is_address(t, index)
                && let Some(index) = this.scalar(index).map(|value| (index, value))
                && !this.indices.contains(&index)
            {
                this.indices.push(index);
            }
            match (node, value) {
                (Node::Variable(..) | Node::Apply(..), Some(address)) if is_address(t, part) => {
                    this.objects.extend((address != 0).then_some((part, address)));
                }
                (Node::Variable(..), Some(1)) => this.truths.push(part),
                _ => {}
            }
        }
        this.truths.reverse();
        this.indices.truncate(MAX_WITNESSES);
        this.objects.truncate(MAX_WITNESSES);
        this
    }

    /// The parts that decide the formula's value: of a choice, only the side that is taken.
    fn reasons(&mut self, formula: Term) -> Vec<Term> {
        let (t, this) = (self.t, std::cell::RefCell::new(self));
        let holds = |term| this.borrow_mut().holds(term);
        t.reach([formula], |term, node| match node {
            Node::And(a, b) if !holds(term) => smallvec![if holds(a) { b } else { a }],
            Node::Ite(test, a, b) => smallvec![test, if holds(test) { a } else { b }],
            _ => node.operands(),
        })
    }

    /// The terms that quantified variables may be replaced by, with their values.
    pub fn witnesses(&self, over: Over) -> &[(Term, i64)] {
        match over {
            Over::Nothing => &[],
            Over::Indices => &self.indices,
            Over::Objects(_) => &self.objects,
        }
    }
}

impl<'a> World<'a> for Counterexample<'a> {
    fn terms(&self) -> &'a Terms {
        self.t
    }

    fn scalar(&mut self, term: Term) -> Number {
        if let Some(&known) = self.known.get(&term) {
            return known;
        }
        let number = self.assignment.value(term).or_else(|| self.compute(term));
        self.known.insert(term, number);
        number
    }

    fn function(&mut self, function: Function, owner: i64) -> Rc<Cells> {
        if let Some(known) = self.functions.get(&(function, owner)) {
            return Rc::clone(known);
        }
        let mut cells = Cells::default();
        for &read in self.assignment.applications(function) {
            if let Node::Apply(_, of, index) = self.t.node(read)
                && self.scalar(of) == Some(owner)
                && let Some(index) = self.scalar(index)
            {
                cells.written.insert(index, self.assignment.value(read));
            }
        }
        Rc::clone(self.functions.entry((function, owner)).or_insert(Rc::new(cells)))
    }
}
