//! The regular languages of one run, each under a number, and the results of operations on them.
//!
//! An object of the sort `Words` is any string of one such language (Christensen, Møller and
//! Schwartzbach, "Precise Analysis of String Expressions", 2003). So languages travel wherever
//! objects do, and a run that makes none pays nothing.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::ground::ir::Text;
use crate::ground::text::{CharSet, Language, Mode, Pattern};

/// In states of the automata that were read and made. After that, a run gets no new language.
const MAX_WORK: usize = 60_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Words(u32);

/// How to make a language.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Recipe {
    /// All strings of these units.
    Over(CharSet),
    /// So many of these units.
    Exactly(usize, CharSet),
    Text(Text),
    /// See `TextFact`.
    Shape(Text),
    MayMatch(Text, Mode),
    MustMatch(Text, Mode),
    Capture(Text, usize),
    Not(Words),
    Meet(Words, Words),
    Union(Words, Words),
    Concat(Words, Words),
    Repeated(Words),
    /// The strings of the second without a prefix from the first and a suffix from the third.
    Between(Words, Words, Words),
}

pub struct Known {
    pub language: Language,
    pub lengths: (u32, Option<u32>),
    pub alphabet: CharSet,
}

#[derive(Default)]
struct Table {
    known: Vec<Rc<Known>>,
    numbers: FxHashMap<Language, Words>,
    made: FxHashMap<Recipe, Option<Words>>,
    inclusions: FxHashMap<(Words, Words), bool>,
    work: usize,
}

#[derive(Default)]
pub struct Languages(RefCell<Table>);

impl Table {
    fn build(&mut self, recipe: &Recipe) -> Option<Language> {
        let (known, work) = (&self.known, &mut self.work);
        let mut of = |words: &Words| {
            let language = &known[words.0 as usize].language;
            *work += language.size();
            language
        };
        match recipe {
            Recipe::Over(units) => Some(Language::over(units)),
            Recipe::Exactly(count, units) => {
                Language::chain(std::iter::repeat_n(units.clone(), *count))
            }
            Recipe::Text(text) => Language::of(text),
            Recipe::Shape(shape) => {
                let source = Vec::from_iter("(?s)".encode_utf16().chain(shape.iter().copied()));
                Pattern::read(&source).ok()?.of_units()
            }
            Recipe::MayMatch(regex, mode) => Pattern::read(regex).ok()?.may_match(*mode),
            Recipe::MustMatch(regex, mode) => Pattern::read(regex).ok()?.must_match(*mode),
            Recipe::Capture(regex, group) => Pattern::read(regex).ok()?.may_capture(*group),
            Recipe::Not(a) => Some(of(a).complement()),
            Recipe::Meet(a, b) => of(a).meet(of(b)),
            Recipe::Union(a, b) => of(a).union(of(b)),
            Recipe::Concat(a, b) => of(a).concat(of(b)),
            Recipe::Repeated(a) => of(a).repeated(),
            Recipe::Between(before, whole, after) => of(whole).between(of(before), of(after)),
        }
    }

    fn number(&mut self, language: Language) -> Words {
        *self.numbers.entry(language).or_insert_with_key(|language| {
            let (lengths, alphabet) = (language.counts(&CharSet::units()), language.alphabet());
            self.known.push(Rc::new(Known { language: language.clone(), lengths, alphabet }));
            Words(self.known.len() as u32 - 1)
        })
    }
}

impl Languages {
    pub fn is_used(&self) -> bool {
        !self.0.borrow().known.is_empty()
    }

    pub fn get(&self, words: Words) -> Rc<Known> {
        Rc::clone(&self.0.borrow().known[words.0 as usize])
    }

    /// Exactly that language, or `None` if it is too costly.
    pub fn make(&self, recipe: Recipe) -> Option<Words> {
        /// About the cost of giving up on a large automaton.
        const FAILURE: usize = 1000;
        let table = &mut *self.0.borrow_mut();
        if let Some(&made) = table.made.get(&recipe) {
            return made;
        } else if table.work > MAX_WORK {
            return None;
        }
        let language = table.build(&recipe);
        table.work += language.as_ref().map_or(FAILURE, Language::size);
        let made = language.map(|language| table.number(language));
        table.made.insert(recipe, made);
        made
    }

    pub fn includes(&self, outer: Words, inner: Words) -> bool {
        let Table { inclusions, known, .. } = &mut *self.0.borrow_mut();
        let language = |words: Words| &known[words.0 as usize].language;
        let compare = || language(outer).includes(language(inner));
        outer == inner || *inclusions.entry((outer, inner)).or_insert_with(compare)
    }

    pub fn all(&self) -> Option<Words> {
        self.make(Recipe::Over(CharSet::units()))
    }

    pub fn of_length(&self, length: usize) -> Option<Words> {
        self.make(Recipe::Exactly(length, CharSet::units()))
    }

    pub fn shape(&self, shape: &str) -> Option<Words> {
        self.make(Recipe::Shape(shape.encode_utf16().collect()))
    }

    pub fn not(&self, words: Option<Words>) -> Option<Words> {
        self.make(Recipe::Not(words?))
    }

    pub fn in_turn<const N: usize>(&self, parts: [Option<Words>; N]) -> Option<Words> {
        parts.into_iter().reduce(|a, b| self.make(Recipe::Concat(a?, b?)))?
    }

    pub fn containing(&self, part: &Text) -> Option<Words> {
        self.in_turn([self.all(), self.make(Recipe::Text(part.clone())), self.all()])
    }

    /// All strings of the units that either has.
    pub fn mixed(&self, a: Words, b: Words) -> Option<Words> {
        self.make(Recipe::Over(self.get(a).alphabet.union(&self.get(b).alphabet)))
    }

    /// An upper bound of both, which is `old` if that is one. `None` stands for all strings.
    ///
    /// Widening goes on to all strings of their units. Those grow only so often: see `MAX_WORK`.
    pub fn join(&self, old: Words, new: Words, widens: bool) -> Option<Words> {
        match widens {
            _ if self.includes(old, new) => Some(old),
            false => self.make(Recipe::Union(old, new)).or_else(|| self.mixed(old, new)),
            true => self.mixed(old, new),
        }
    }
}
