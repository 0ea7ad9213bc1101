//! Arrays as histories of writes. A read becomes a choice between the writes that may have hit it.

use super::{Domain, FALSE, Function, Node, TRUE, Term, Terms, ZERO};
use crate::ground::ir::Text;

impl Terms {
    pub fn filled(&self, value: Term) -> Term {
        self.intern(Node::Filled(value))
    }

    pub fn array_of(&self, function: Function, owner: Term) -> Term {
        self.intern(Node::Unknown(function, owner))
    }

    pub fn unknown_array(&self, elements: Domain) -> Term {
        self.array_of(self.function(elements), ZERO)
    }

    pub fn characters(&self, text: Text) -> Term {
        let index = self.0.borrow().texts.len() as u32;
        self.0.borrow_mut().texts.push(text);
        self.intern(Node::Characters(index))
    }

    pub fn store(&self, array: Term, index: Term, value: Term) -> Term {
        let array = match self.node(array) {
            Node::Store { array, index: previous, .. } if previous == index => array,
            _ => array,
        };
        self.intern(Node::Store { array, index, value })
    }

    /// `target` with `count` cells from `at` replaced. Both ranges lie within their arrays.
    pub fn copy(&self, target: Term, at: Term, count: Term, source: Term, from: Term) -> Term {
        if count == ZERO {
            return target;
        }
        self.intern(Node::Copy { target, at, count, source, from })
    }

    pub fn select(&self, mut array: Term, index: Term) -> Term {
        while let Node::Store { array: before, index: written, .. } = self.node(array)
            && self.eq(written, index) == FALSE
        {
            array = before;
        }
        if let Some(&value) = self.0.borrow().selected.get(&(array, index)) {
            return value;
        }
        let value = match self.node(array) {
            Node::Filled(value) => value,
            Node::Unknown(function, owner) => self.apply(function, owner, index),
            Node::Characters(text) => self.character(text, index),
            Node::Store { array, index: written, value } => {
                self.lazy_ite(self.eq(written, index), || value, || self.select(array, index))
            }
            Node::Copy { target: array, .. } | Node::Ite(_, array, _) if self.is_overspent() => {
                self.select(array, index)
            }
            Node::Copy { target, at, count, source, from } => self.lazy_ite(
                self.within(at, index, self.add(at, count)),
                || self.select(source, self.add(index, self.sub(from, at))),
                || self.select(target, index),
            ),
            Node::Ite(condition, a, b) => {
                self.ite(condition, self.select(a, index), self.select(b, index))
            }
            node => unreachable!("{node:?} is no array"),
        };
        self.0.borrow_mut().selected.insert((array, index), value);
        value
    }

    fn lazy_ite(&self, test: Term, a: impl Fn() -> Term, b: impl Fn() -> Term) -> Term {
        match test {
            TRUE => a(),
            FALSE => b(),
            _ => self.ite(test, a(), b()),
        }
    }

    fn character(&self, text: u32, index: Term) -> Term {
        let text = self.0.borrow().texts[text as usize].clone();
        let range = self.range(index);
        let cases: Vec<(Term, Term)> = (range.lo.max(0)..=range.hi.min(text.len() as i64 - 1))
            .map(|at| (self.eq(index, self.int(at as i32)), self.int(text[at as usize].into())))
            .collect();
        self.cases(&cases).unwrap_or(ZERO)
    }
}
