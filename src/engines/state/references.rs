//! References: the objects that one may point to, and whether two are the same.
//!
//! Narrowing a symbol narrows every place that holds it. Two names are distinct objects unless
//! `may_be_same` says otherwise.

use super::object_set::ObjectSet;
use super::{Cell, Marks, Names, Obj, Sort, State, Term, Value};
use crate::semantics::identity::Sharing;

/// More constant strings than this in one set become "any string", or any of their units.
const MOST_STRINGS: usize = 12;

/// A sorted set, and the marks of the one reference or cell that has these targets.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Targets(ObjectSet, Marks);

impl Targets {
    pub fn of(object: Obj) -> Self {
        Self(ObjectSet::of_sorted(&[object]), 0)
    }

    pub fn marks(&self) -> Marks {
        self.1
    }

    pub fn with_marks(self, marks: Marks) -> Self {
        let marks = if self.is_empty() { 0 } else { marks };
        Self(self.0, marks)
    }

    /// The union. Only the languages of strings need widening.
    pub(super) fn merged(&self, other: &Self, widens: bool, names: &Names) -> Self {
        if self == other {
            return self.clone();
        }
        let marks_of = |side: &Self| if side.is_empty() { Marks::MAX } else { side.1 };
        self.union_of_objects(other, widens, names).with_marks(marks_of(self) & marks_of(other))
    }

    fn union_of_objects(&self, other: &Self, widens: bool, names: &Names) -> Self {
        let mut all = Self(self.0.union(&other.0), 0);
        if all.len() == self.len() {
            return all;
        } else if names.languages.is_used() && all[0] != Obj::ANY_STRING {
            all = names.with_one_language(self, all, widens);
        }
        let is_constant = |object: Obj| object != Obj::ANY_STRING && names.is_string(object);
        if all[0] == Obj::ANY_STRING
            || all.len() > MOST_STRINGS
                && all.iter().filter(|&&object| is_constant(object)).count() > MOST_STRINGS
        {
            all = all
                .iter()
                .copied()
                .filter(|&object| !is_constant(object))
                .chain([names.any_of_their_units(&all)])
                .collect();
        }
        all
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.iter().any(|object| other.binary_search(object).is_ok())
    }
}

impl FromIterator<Obj> for Targets {
    fn from_iter<I: IntoIterator<Item = Obj>>(objects: I) -> Self {
        Self(objects.into_iter().collect(), 0)
    }
}

impl std::ops::Deref for Targets {
    type Target = [Obj];

    fn deref(&self) -> &[Obj] {
        &self.0
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reference {
    pub nullable: bool,
    pub targets: Targets,
    /// Its length, should it be an array or a string.
    pub length: Option<Term>,
}

impl Reference {
    pub fn to(targets: Targets) -> Self {
        Self { nullable: false, targets, length: None }
    }
}

impl State {
    pub fn reference(&self, value: Value) -> Reference {
        match value {
            Value::Null => Reference { nullable: true, targets: Targets::default(), length: None },
            Value::Object(object) => Reference::to(Targets::of(object)),
            Value::Ref(symbol) => self.references[symbol].clone(),
            _ => panic!("{value:?} is used as a reference"),
        }
    }

    pub fn targets(&self, value: Value) -> Targets {
        self.reference(value).targets
    }

    pub fn new_reference(&mut self, reference: Reference) -> Value {
        self.as_unmarked_constant(&reference).unwrap_or_else(|| {
            let symbol = self.names.symbol();
            self.references.insert(symbol, reference);
            Value::Ref(symbol)
        })
    }

    /// The value as a constant if only one is left.
    pub fn simplified(&self, value: Value) -> Value {
        match value {
            Value::Int(term) => Value::Int(self.numbers.simplified(term)),
            Value::UnknownFloat(symbol) => self.floats[symbol]
                .as_constant()
                .map_or(value, |constant| Value::Float(constant.to_bits())),
            Value::Ref(symbol) => {
                self.as_constant_reference(&self.references[symbol]).unwrap_or(value)
            }
            _ => value,
        }
    }

    /// Keeps null if `keep_null` says so, and the targets that `keep` accepts.
    pub fn narrow(
        &mut self,
        value: Value,
        keep_null: bool,
        keep: impl Fn(Obj) -> bool,
    ) -> Option<()> {
        let symbol = match value {
            Value::Null => return keep_null.then_some(()),
            Value::Object(object) => return keep(object).then_some(()),
            _ => value.symbol().expect("a reference"),
        };
        let known = &self.references[symbol];
        let nullable = known.nullable && keep_null;
        if nullable == known.nullable && known.targets.iter().all(|&object| keep(object)) {
            return Some(());
        }
        let targets: Targets =
            known.targets.iter().copied().filter(|&object| keep(object)).collect();
        if targets.is_empty() && !nullable {
            return None;
        }
        let targets = targets.with_marks(known.targets.marks());
        self.references.insert(symbol, Reference { nullable, targets, length: known.length });
        Some(())
    }

    /// Says in other terms which objects the reference may point to.
    pub fn set_targets(&mut self, value: Value, targets: Targets) {
        let targets = targets.with_marks(self.marks(value));
        if let Value::Ref(symbol) = value
            && self.references[symbol].targets != targets
        {
            self.references
                .insert(symbol, Reference { targets, ..self.references[symbol].clone() });
        }
    }

    pub fn set_length(&mut self, value: Value, length: Term) {
        if let Value::Ref(symbol) = value
            && let Some(reference) = self.references.get_mut(symbol)
        {
            reference.length = Some(length);
        }
    }

    pub(super) fn assume_same(&mut self, a: Value, b: Value) -> Option<()> {
        for (own, other) in [(a, b), (b, a)] {
            let (mine, theirs) = (self.targets(own), self.reference(other));
            let kept: Targets = mine
                .iter()
                .copied()
                .filter(|&x| theirs.targets.iter().any(|&y| self.may_be_same(x, y)))
                .collect();
            self.narrow(own, theirs.nullable, |object| kept.binary_search(&object).is_ok())?;
        }
        Some(())
    }

    pub(super) fn assume_distinct(&mut self, a: Value, b: Value) -> Option<()> {
        if a == b
            && matches!(a, Value::Ref(_))
            && !self.targets(a).iter().any(|&object| self.names.is_string(object))
        {
            return None;
        }
        for (own, other) in [(a, b), (b, a)] {
            match self.simplified(other) {
                Value::Null => self.narrow(own, false, |_| true)?,
                Value::Object(object) if !matches!(self.names.sort(object), Sort::Text(_)) => {
                    self.narrow(own, true, |target| target != object)?;
                }
                _ => {}
            }
        }
        Some(())
    }

    pub fn may_be_same(&self, a: Obj, b: Obj) -> bool {
        if a == b || self.names.is_pool(a) || self.names.is_pool(b) {
            // Unknown code holds no singleton, but the JDK may hand both sides one cached object.
            let is_private = |object| {
                self.names.is_single(object) && self.names.shape(object).sharing == Sharing::Never
            };
            return a == b || !is_private(a) && !is_private(b);
        }
        let (shape, other) = (self.names.shape(a), self.names.shape(b));
        let may_share = shape.sharing.allows(other.sharing, shape.class == other.class);
        if shape.class != other.class {
            return may_share;
        }
        if self.names.is_string(a) {
            return self.names.text(a).zip(self.names.text(b)).is_none_or(|(x, y)| x == y);
        }
        // The JVM may also throw one preallocated object from several places.
        let both_raised =
            matches!((self.names.sort(a), self.names.sort(b)), (Sort::Raised(_), Sort::Raised(_)));
        both_raised || self.names.may_overlap(a, b) || may_share && !self.differ_in_a_field(a, b)
    }

    fn differ_in_a_field(&self, a: Obj, b: Obj) -> bool {
        let slots = self.names.shape(a).identifying_slots;
        let Some((a, b)) = self.heap.get(a).zip(self.heap.get(b)) else { return false };
        a.fields.iter().zip(&b.fields).zip(0..u32::BITS).any(|(pair, slot)| match pair {
            (&Cell::One(Value::Int(x)), &Cell::One(Value::Int(y))) if slots >> slot & 1 != 0 => {
                self.numbers.difference(x, y) < 0 || self.numbers.difference(y, x) < 0
            }
            _ => false,
        })
    }

    /// A constant cannot carry marks.
    pub(super) fn as_unmarked_constant(&self, reference: &Reference) -> Option<Value> {
        self.as_constant_reference(reference).filter(|_| reference.targets.marks() == 0)
    }

    fn as_constant_reference(&self, reference: &Reference) -> Option<Value> {
        match (reference.nullable, &reference.targets[..]) {
            (true, []) => Some(Value::Null),
            (false, &[object]) if self.names.is_definite(object) => Some(Value::Object(object)),
            _ => None,
        }
    }
}
