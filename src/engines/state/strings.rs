//! Strings: a few constants, or a length and perhaps a language, for which see `shapes`.

use super::{Key, Obj, Recipe, Reference, State, Targets, Term, Value, Words};
use crate::ground::domains::{Ints, Lattice};
use crate::ground::ir::{BinaryOp, Primitive, Text};

/// A computed string that is longer is known by its length only.
const LONGEST_CONSTANT: usize = 2000;
const MOST_COMBINATIONS: usize = 8;
/// A longer constant beside an unknown string is a message, which nothing will search.
const LONGEST_SEPARATOR: usize = 16;
/// A character at a greater index is like any other.
const MOST_POSITIONS: i64 = 64;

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
            None => {
                let known = self.names.words(object).map(|it| self.names.languages.get(it).lengths);
                let (least, most) = known.unwrap_or((0, None));
                Ints::range(least.into(), most.map_or(i32::MAX.into(), i64::from))
            }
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
        let Some(texts) = self.texts(string) else {
            let Some(words) = self.characters_at(string, indices) else {
                return Some(Ints::of(Primitive::Char));
            };
            let known = self.names.languages.get(words);
            let ranges = known.alphabet.ranges().iter();
            return ranges
                .map(|it| Ints::range(it.0.into(), it.1.into()))
                .reduce(|a, b| a.join(&b));
        };
        Ints::covering(texts.iter().flat_map(|text| {
            let last = indices.hi().min(text.len() as i64 - 1);
            (indices.lo().max(0)..=last)
                .filter(|&at| indices.contains(at))
                .map(|at| text[at as usize].into())
        }))
    }

    /// A language whose alphabet has those characters.
    fn characters_at(&self, string: Value, indices: &Ints) -> Option<Words> {
        let (words, languages) = (self.language(string)?, &self.names.languages);
        let at_index = |index: i64| {
            let before = languages.of_length(index as usize)?;
            let rest = languages.make(Recipe::Between(before, words, languages.all()?))?;
            languages.make(Recipe::Meet(rest, languages.of_length(1)?))
        };
        let index = indices.as_constant().filter(|index| (0..MOST_POSITIONS).contains(index));
        index.and_then(at_index).or(Some(words))
    }

    /// `with_unknown` asks for a language even if one of the two has none.
    fn concatenation(&self, parts: [Value; 2], with_unknown: bool) -> Option<Words> {
        let languages = &self.names.languages;
        let is_unknown = |&part: &Value| self.targets(part).contains(&Obj::ANY_STRING);
        let has_language = parts.iter().any(|&part| self.has_language(part));
        let is_separator =
            |&part: &Value| self.text(part).is_some_and(|it| it.len() <= LONGEST_SEPARATOR);
        let is_wanted = match parts.iter().any(is_unknown) {
            true => with_unknown && (has_language || parts.iter().any(is_separator)),
            false => has_language || with_unknown && languages.is_used(),
        };
        if !is_wanted {
            return None;
        }
        let [a, b] = parts.map(|part| self.language(part).or_else(|| languages.all()));
        languages.in_turn([a, b]).or_else(|| languages.mixed(a?, b?))
    }

    pub fn concat(&mut self, a: Value, b: Value, with_unknown: bool) -> Option<Value> {
        if let Some((left, right)) = self.texts(a).zip(self.texts(b))
            && left.len() * right.len() <= MOST_COMBINATIONS
        {
            let joined = left
                .iter()
                .flat_map(|x| right.iter().map(move |y| [&x[..], &y[..]].concat().into()));
            return self.one_of(joined.collect());
        }
        let (left, right) = (self.string_length(a)?, self.string_length(b)?);
        // One symbol may stand for two objects with one text, unless it names a literal.
        for (own, other) in [(a, right), (b, left)] {
            if self.numbers.constant(other) == Some(0)
                && let Reference { nullable: false, targets, .. } = self.reference(own)
                && targets.iter().all(|&it| self.names.is_string(it) && !self.names.is_definite(it))
            {
                return Some(own);
            }
        }
        let length = self.exact_sum(BinaryOp::Add, left, right)?;
        self.numbers.confine(length, 0, i32::MAX.into())?;
        let joined = self.any_string(length);
        self.confine_text(joined, self.concatenation([a, b], with_unknown)).map(|()| joined)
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
        let part = self.any_string(length);
        if self.has_digits(string, from, to) {
            self.memo.insert(Key::Digits, [part, Value::int(0)], Value::Int(length));
        }
        if self.has_language(string) {
            let end = self.string_length(string)?;
            self.confine_text(part, self.slice(string, [from, to, length], end))?;
        }
        Some(part)
    }

    pub fn assume_equal_text(&mut self, a: Value, b: Value) -> Option<()> {
        let (left, right) = (self.string_length(a)?, self.string_length(b)?);
        self.numbers.assume_equal(left, right)?;
        for (own, other) in [(a, b), (b, a)] {
            let Some(mut allowed) = self.texts(other) else {
                self.confine_text(own, self.language(other))?;
                continue;
            };
            let names = std::rc::Rc::clone(&self.names);
            self.narrow(own, false, |object| {
                allowed.iter().any(|text| names.may_be(object, text))
            })?;
            let targets = self.targets(own);
            allowed.retain(|text| targets.iter().any(|&object| names.may_be(object, text)));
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
                if self.has_language(own) {
                    let only = names.languages.make(Recipe::Text(excluded.clone()));
                    self.confine_text(own, names.languages.not(only))?;
                }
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
