//! Strings, as a length and an array of characters.

use super::state::State;
use super::{Event, Executor, Loops, UnknownString};
use crate::engines::solver::terms::{Domain, TRUE, Term, ZERO};
use crate::ground::ir::{Const, MethodId, Primitive, Text};

/// Longer strings are not tested for being constant, nor compared character by character.
const MAX_SPELLED: i64 = 4096;
/// How many characters of two strings of unknown length are compared at least.
const COMPARED: u32 = 16;

impl Executor<'_> {
    pub(super) fn constant_string(&mut self, text: &Text, is_literal: bool) -> Term {
        if is_literal && let Some(&known) = self.heap.literals.get(text) {
            return known;
        }
        let (length, characters) = (self.t.int(text.len() as i32), self.t.characters(text.clone()));
        let (reference, object) = self.allocate(self.p.jdk_class("java/lang/String"), length);
        object.characters = Some(characters);
        (object.constant, object.is_literal) = (Some(Const::String(text.clone())), is_literal);
        if is_literal {
            self.heap.literals.insert(text.clone(), reference);
        }
        reference
    }

    /// The result of the call, if it is `new String` of a literal.
    pub(super) fn copy_of_literal(&mut self, method: MethodId, args: &[Term]) -> Option<Term> {
        let method = self.p.method(method);
        let name = (&*self.p.class(method.class).name, &*method.name, &*method.descriptor);
        let is_copy = name == ("java/lang/String", "<init>", "(Ljava/lang/String;)V");
        let literal = self.object(*args.last().filter(|_| is_copy)?).filter(|it| it.is_literal)?;
        let Some(Const::String(text)) = literal.constant.clone() else { return None };
        let copy = self.constant_string(&text, false);
        self.heap.objects.last_mut()?.is_copy_of_literal = true;
        Some(copy)
    }

    pub(super) fn new_string(&mut self, state: &State, length: Term, characters: Term) -> Term {
        let t = self.t;
        let length = state.path.simplify(t, length);
        let spell = |length: i64| -> Option<Text> {
            let at = |index| t.as_integer(t.select(characters, t.int(index))).map(|c| c as u16);
            (0..length as i32).map(at).collect()
        };
        if let Some(text) = t.as_integer(length).filter(|&n| n <= MAX_SPELLED).and_then(spell) {
            return self.constant_string(&text, false);
        }
        let (reference, object) = self.allocate(self.p.jdk_class("java/lang/String"), length);
        object.characters = Some(characters);
        reference
    }

    /// Without a length, it has any.
    pub(super) fn unknown_string(
        &mut self,
        state: &State,
        length: Option<Term>,
    ) -> (Term, UnknownString) {
        let t = self.t;
        let length = length.unwrap_or_else(|| t.variable(Domain::ints(0, i32::MAX)));
        self.record(state, Event::Allocates(length));
        let characters = t.function(Domain::of(Primitive::Char));
        (
            self.new_string(state, length, t.array_of(characters, ZERO)),
            UnknownString { length, characters },
        )
    }

    pub(super) fn characters(&mut self, state: &State, string: Term) -> Option<Term> {
        self.heap.accesses += 1;
        self.map(state, string, |this, leaf| match this.object(leaf) {
            Some(object) => object.characters,
            None => (leaf != ZERO).then(|| this.t.array_of(this.heap.characters_of, leaf)),
        })
    }

    /// The string of `count` characters of an array.
    pub(super) fn slice(&mut self, state: &State, source: Term, from: Term, count: Term) -> Term {
        let t = self.t;
        let characters =
            if from == ZERO { source } else { t.copy(t.filled(ZERO), ZERO, count, source, from) };
        self.new_string(state, count, characters)
    }

    pub(super) fn concat(&mut self, state: State, a: Term, b: Term) -> Option<(State, Term)> {
        let t = self.t;
        let (first, second) = (self.length(&state, a)?, self.length(&state, b)?);
        let (start, end) = (self.characters(&state, a)?, self.characters(&state, b)?);
        // The `OutOfMemoryError` of a longer one is among those that strike anywhere.
        let length = t.add(first, second);
        let state = state.assume(t, t.le(ZERO, length))?;
        let string = self.new_string(&state, length, t.copy(start, first, second, end, ZERO));
        Some((state, string))
    }

    pub(super) fn strings_equal(&mut self, state: &State, a: Term, b: Term) -> Option<Term> {
        if a == b {
            return Some(TRUE);
        }
        let t = self.t;
        let (length, other_length) = (self.length(state, a)?, self.length(state, b)?);
        let (x, y) = (self.characters(state, a)?, self.characters(state, b)?);
        let agree_at = |index| t.eq(t.select(x, index), t.select(y, index));
        let agree_below = |count: i64| {
            let agree = |index| t.implies(t.lt(t.int(index), length), agree_at(t.int(index)));
            t.and(t.eq(length, other_length), t.all((0..count as i32).map(agree)))
        };
        let longest = state.path.range(t, length).hi.min(state.path.range(t, other_length).hi);
        if longest <= MAX_SPELLED {
            return Some(agree_below(longest));
        }
        // Beyond the compared prefix, unequal strings have a place where they differ.
        let compared = match self.loops {
            Loops::Unroll(bound) => bound.max(COMPARED),
            Loops::Summarize => COMPARED,
        };
        let place = t.variable(Domain::ints(compared as i32, i32::MAX));
        let rest = t.implies(t.lt(place, length), agree_at(place));
        self.record_if(state, t.lt(t.int(compared as i32), length), Event::Approximates);
        Some(t.and(agree_below(compared.into()), rest))
    }
}
