//! Strings: a few constants, or any characters with a length.

use super::{Key, Obj, Reference, State, Targets, Term, Value};
use crate::ground::domains::{Ints, Lattice};
use crate::ground::ir::{BinaryOp, Primitive, Text};

/// A computed string that is longer is known by its length only.
const LONGEST_CONSTANT: usize = 2000;
const MOST_COMBINATIONS: usize = 8;

impl State {
    pub fn computed_string(&mut self, text: Text) -> Value {
        if text.len() > LONGEST_CONSTANT {
            return self.any_string(Term::constant(text.len() as i64));
        }
        Value::Object(self.names.string(text, false))
    }

    pub fn any_string(&mut self, length: Term) -> Value {
        self.new_reference(Reference {
            nullable: false,
            targets: Targets::of(Obj::ANY_STRING),
            length: Some(length),
        })
    }

    /// Every text that the string may have, if they are few.
    pub fn texts(&self, string: Value) -> Option<Vec<Text>> {
        self.targets(string).iter().map(|&object| self.names.text(object)).collect()
    }

    /// The lengths of those targets that are strings.
    pub fn string_lengths(&self, reference: &Reference) -> Option<Ints> {
        let strings = reference.targets.iter().filter(|&&object| self.names.is_string(object));
        let lengths = strings.map(|&object| match self.names.text(object) {
            Some(text) => Ints::constant(text.len() as i64),
            None => Ints::range(0, i32::MAX.into()),
        });
        let all = lengths.reduce(|a, b| a.join(&b))?;
        Some(
            reference
                .length
                .and_then(|length| all.meet(&self.numbers.range(length)))
                .unwrap_or(all),
        )
    }

    pub fn string_length(&mut self, string: Value) -> Option<Term> {
        let reference = self.reference(string);
        let lengths = self.string_lengths(&reference).unwrap_or(Ints::range(0, i32::MAX.into()));
        if let Some(length) = reference.length {
            self.numbers.restrict(length, &lengths)?;
            return Some(length);
        }
        let length = self.new_int(lengths);
        self.set_length(string, length);
        Some(length)
    }

    pub fn char_at(&mut self, string: Value, index: Term) -> Option<Value> {
        let operands = [string, Value::Int(self.numbers.simplified(index))];
        if let Some(known) = self.memo.get(Key::Char, operands) {
            return Some(known);
        }
        let character =
            Value::Int(self.new_int(self.characters(string, &self.numbers.range(index))?));
        if character.symbol().is_some() {
            self.memo.insert(Key::Char, operands, character);
        }
        Some(character)
    }

    /// The characters at any of the indices.
    pub fn characters(&self, string: Value, indices: &Ints) -> Option<Ints> {
        let Some(texts) = self.texts(string) else { return Some(Ints::of(Primitive::Char)) };
        Ints::covering(texts.iter().flat_map(|text| {
            let last = indices.hi().min(text.len() as i64 - 1);
            (indices.lo().max(0)..=last)
                .filter(|&at| indices.contains(at))
                .map(|at| text[at as usize].into())
        }))
    }

    pub fn concat(&mut self, a: Value, b: Value) -> Option<Value> {
        if let Some((left, right)) = self.texts(a).zip(self.texts(b))
            && left.len() * right.len() <= MOST_COMBINATIONS
        {
            let joined = left
                .iter()
                .flat_map(|x| right.iter().map(move |y| [&x[..], &y[..]].concat().into()));
            return self.one_of(joined.collect());
        }
        let (left, right) = (self.string_length(a)?, self.string_length(b)?);
        let length = self.exact_sum(BinaryOp::Add, left, right)?;
        self.numbers.confine(length, 0, i32::MAX.into())?;
        Some(self.any_string(length))
    }

    pub fn substring(&mut self, string: Value, from: Term, to: Term) -> Option<Value> {
        if let Some((from, to)) = self.numbers.constant(from).zip(self.numbers.constant(to))
            && let Some(texts) = self.texts(string)
        {
            let parts = texts.iter().filter_map(|text| text.get(from as usize..to as usize));
            return self.one_of(parts.map(Text::from).collect());
        }
        let length = self.exact_sum(BinaryOp::Sub, to, from)?;
        self.numbers.confine(length, 0, i32::MAX.into())?;
        Some(self.any_string(length))
    }

    pub fn assume_equal_text(&mut self, a: Value, b: Value) -> Option<()> {
        let (left, right) = (self.string_length(a)?, self.string_length(b)?);
        self.numbers.assume_equal(left, right)?;
        for (own, other) in [(a, b), (b, a)] {
            let Some(allowed) = self.texts(other) else { continue };
            let names = std::rc::Rc::clone(&self.names);
            self.narrow(own, false, |object| {
                names.text(object).is_none_or(|text| allowed.contains(&text))
            })?;
            if let (Value::Ref(symbol), None) = (own, self.texts(own)) {
                self.references.get_mut(symbol)?.targets =
                    allowed.into_iter().map(|text| names.string(text, false)).collect();
            }
        }
        Some(())
    }

    pub fn assume_different_text(&mut self, a: Value, b: Value) -> Option<()> {
        if a == b && matches!(a, Value::Ref(_)) {
            return None;
        }
        for (own, other) in [(a, b), (b, a)] {
            if let Some([excluded]) = self.texts(other).as_deref() {
                let names = std::rc::Rc::clone(&self.names);
                self.narrow(own, false, |object| names.text(object).as_ref() != Some(excluded))?;
                if excluded.is_empty() {
                    let length = self.string_length(own)?;
                    self.numbers.confine(length, 1, i32::MAX.into())?;
                }
            }
        }
        Some(())
    }

    fn one_of(&mut self, texts: Vec<Text>) -> Option<Value> {
        let strings: Vec<Value> =
            texts.into_iter().map(|text| self.computed_string(text)).collect();
        self.read(&self.union_of(&strings))
    }
}
