//! The names of abstract objects and symbols, shared by all states of one run.

use std::cell::{Cell, RefCell};

use rustc_hash::FxHashMap;

use super::languages::{Languages, Words};
use super::{Mark, Marks, Symbol};
use crate::ground::ir::{ClassId, Text};
use crate::ground::text::CharSet;
use crate::semantics::identity::Sharing;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Obj(pub(super) u32);

impl Obj {
    /// Any string at all.
    pub const ANY_STRING: Self = Self(0);

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// An instruction with the calls that led to it, as numbered by the interpreter.
pub type Context = u32;

/// The context of an instance of an unknown subclass, while the constructor of its known class runs.
pub const FOREIGN: Context = Context::MAX;

/// Where the objects of a pool come from. See `Sort::Outside`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pool {
    Any,
    /// Exceptions for which some check already answers.
    Thrown,
    /// The same, but none of them is a `RuntimeException`.
    Checked,
    /// What unknown code hands a library. Unlike a client's objects, these may be read-only, or run
    /// code of the library.
    Unknown,
    /// Those of `Any` that do not have their bound from a class of a library.
    Foreign,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sort {
    /// At most one object (Balakrishnan and Reps, "Recency-Abstraction", 2006). The number tells
    /// apart those of one site.
    Single(Context, u32),
    /// Any number of objects, which are only ever updated weakly.
    Summary(Context),
    /// Throwables that the JVM made: a summary that has default fields until it is written.
    Raised(Context),
    /// The initialization status and static fields of the class.
    Statics,
    /// The `Class` object of this type.
    Mirror(ClassId),
    /// The interned string with this text.
    Literal(u32),
    /// Any string with this text.
    Text(u32),
    /// Any string of this language, which has some strings but not all.
    Words(Words),
    AnyString,
    /// A *pool*: all instances of the class and its subtypes that unknown code has made or holds.
    /// It overlaps summaries and other pools. Only a pool of an array type has arrays, and none has
    /// strings.
    Outside(Pool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    pub class: ClassId,
    pub is_array: bool,
    pub sharing: Sharing,
    /// A bit for each field that tells apart objects which may otherwise share their identity.
    pub identifying_slots: u32,
    /// The field that keeps no object alive; see `weak_links`.
    pub weak_slot: Option<u8>,
}

impl Shape {
    pub fn plain(class: ClassId) -> Self {
        Self {
            class,
            is_array: false,
            sharing: Sharing::Never,
            identifying_slots: 0,
            weak_slot: None,
        }
    }
}

/// Numbers values in the order in which they are first seen.
struct Interned<T> {
    values: Vec<T>,
    numbers: FxHashMap<T, u32>,
}

impl<T: Clone + Eq + std::hash::Hash> Interned<T> {
    fn new() -> RefCell<Self> {
        RefCell::new(Self { values: Vec::new(), numbers: FxHashMap::default() })
    }

    fn number(&mut self, value: T) -> u32 {
        *self.numbers.entry(value).or_insert_with_key(|value| {
            self.values.push(value.clone());
            self.values.len() as u32 - 1
        })
    }
}

pub struct Names {
    objects: RefCell<Interned<(Sort, Shape)>>,
    texts: RefCell<Interned<Text>>,
    symbols: Cell<u32>,
    do_summaries_overlap: Cell<bool>,
    /// Whether a comparison with a sum also relates the other side to its parts. That lets a loop
    /// advance several indices at once, and makes states larger.
    pub expands_sums: Cell<bool>,
    marks: RefCell<Vec<Mark>>,
    pub languages: Languages,
}

impl Names {
    pub fn new(string: ClassId) -> Self {
        let names = Self {
            objects: Interned::new(),
            texts: Interned::new(),
            symbols: Cell::new(0),
            do_summaries_overlap: Cell::new(false),
            expands_sums: Cell::new(false),
            marks: RefCell::default(),
            languages: Languages::default(),
        };
        names.object(Sort::AnyString, Shape::plain(string));
        names
    }

    /// For a run in which one object may have two summaries.
    pub fn let_summaries_overlap(&self) {
        self.do_summaries_overlap.set(true);
    }

    /// Whether two different names of one class may stand for one object.
    pub fn may_overlap(&self, a: Obj, b: Obj) -> bool {
        let is_summary = |object| matches!(self.sort(object), Sort::Summary(_));
        self.do_summaries_overlap.get() && is_summary(a) && is_summary(b)
    }

    pub fn all(&self) -> impl Iterator<Item = Obj> + use<> {
        (0..self.objects.borrow().values.len() as u32).map(Obj)
    }

    pub fn symbol(&self) -> Symbol {
        self.symbols.set(self.symbols.get().checked_add(1).expect("too many symbols"));
        self.latest_symbol()
    }

    pub fn latest_symbol(&self) -> Symbol {
        Symbol(self.symbols.get())
    }

    /// The bit of a mark. Once the bits have run out, a new mark gets none.
    pub fn number_mark(&self, mark: Mark) -> Marks {
        let mut marks = self.marks.borrow_mut();
        if marks.len() < Marks::BITS as usize && !marks.contains(&mark) {
            marks.push(mark);
        }
        marks.iter().position(|&known| known == mark).map_or(0, |bit| 1 << bit)
    }

    pub fn marks_where(&self, is_wanted: impl Fn(Mark) -> bool) -> Marks {
        let marks = self.marks.borrow();
        marks.iter().zip(0..).filter(|(mark, _)| is_wanted(**mark)).map(|(_, bit)| 1 << bit).sum()
    }

    /// Those of the marks that have a number, each with its bit.
    pub fn listed_marks(&self, marks: Marks) -> Vec<(Mark, Marks)> {
        let all = self.marks.borrow();
        all.iter()
            .zip(0..)
            .map(|(&mark, bit)| (mark, 1 << bit))
            .filter(|it| it.1 & marks != 0)
            .collect()
    }

    pub fn object(&self, sort: Sort, shape: Shape) -> Obj {
        Obj(self.objects.borrow_mut().number((sort, shape)))
    }

    pub fn string(&self, text: Text, is_literal: bool) -> Obj {
        let number = self.texts.borrow_mut().number(text);
        let sort = if is_literal { Sort::Literal(number) } else { Sort::Text(number) };
        self.object(sort, self.shape(Obj::ANY_STRING))
    }

    pub fn string_in(&self, words: Words) -> Obj {
        let known = self.languages.get(words);
        match known.language.size() == 1 && known.alphabet == CharSet::units() {
            true => Obj::ANY_STRING,
            false => self.object(Sort::Words(words), self.shape(Obj::ANY_STRING)),
        }
    }

    pub fn words(&self, object: Obj) -> Option<Words> {
        if let Sort::Words(words) = self.sort(object) { Some(words) } else { None }
    }

    pub fn sort(&self, object: Obj) -> Sort {
        self.objects.borrow().values[object.0 as usize].0
    }

    pub fn shape(&self, object: Obj) -> Shape {
        self.objects.borrow().values[object.0 as usize].1
    }

    pub fn class(&self, object: Obj) -> ClassId {
        self.shape(object).class
    }

    pub fn text(&self, object: Obj) -> Option<Text> {
        match self.sort(object) {
            Sort::Literal(number) | Sort::Text(number) => {
                Some(self.texts.borrow().values[number as usize].clone())
            }
            _ => None,
        }
    }

    pub fn is_string(&self, object: Obj) -> bool {
        matches!(
            self.sort(object),
            Sort::Literal(_) | Sort::Text(_) | Sort::Words(_) | Sort::AnyString
        )
    }

    pub fn is_single(&self, object: Obj) -> bool {
        matches!(self.sort(object), Sort::Single(..) | Sort::Statics)
    }

    pub fn has_single(&self, objects: &[Obj]) -> bool {
        let known = &self.objects.borrow().values;
        objects.iter().any(|object| matches!(known[object.0 as usize].0, Sort::Single(..)))
    }

    pub fn is_pool(&self, object: Obj) -> bool {
        matches!(self.sort(object), Sort::Outside(_))
    }

    /// Whether its class is only an upper bound.
    pub fn is_inexact(&self, object: Obj) -> bool {
        matches!(self.sort(object), Sort::Outside(_) | Sort::Single(FOREIGN, _))
    }

    /// Whether the name says all there is to say about which object it is, so `Value::Object` fits.
    pub fn is_definite(&self, object: Obj) -> bool {
        !matches!(
            self.sort(object),
            Sort::Summary(_)
                | Sort::Raised(_)
                | Sort::Words(_)
                | Sort::AnyString
                | Sort::Outside(_)
        )
    }

    /// The summary that a singleton joins when it ages; any other object itself.
    pub fn summary(&self, object: Obj) -> Obj {
        match self.sort(object) {
            Sort::Single(FOREIGN, _) => {
                self.object(Sort::Outside(Pool::Any), Shape::plain(self.class(object)))
            }
            Sort::Single(site, _) => self.object(Sort::Summary(site), self.shape(object)),
            _ => object,
        }
    }
}
