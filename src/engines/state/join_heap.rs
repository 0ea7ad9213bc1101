//! The heap's part of a join. Objects are matched by name.

use std::borrow::Cow;
use std::rc::Rc;

use super::fact::Bound;
use super::join::{Join, LEFT, RIGHT};
use super::sorted_map::SortedMap;
use super::{Cell, Elements, Fact, Obj, Object, Sort, State, Term, Value};

/// Each renaming walks the whole state. Objects left unmatched are joined less precisely.
const MOST_RENAMINGS: usize = 24;

/// An object between the two passes. Summaries and one-sided cells wait until all pairs are known.
pub(super) enum Draft {
    Done(Rc<Object>),
    Both([Rc<Object>; 2]),
    Lone(usize, Rc<Object>),
}

impl State {
    /// Renames the other state's singletons after those that play the same part in this one, so
    /// that the join keeps them singletons.
    pub(super) fn with_matching_names<'a>(&self, other: &'a State) -> Cow<'a, State> {
        let mut other = Cow::Borrowed(other);
        for _ in 0..MOST_RENAMINGS {
            let Some((own, theirs)) = self.counterparts(&other) else { break };
            other.to_mut().rename(theirs, own);
        }
        other
    }

    fn counterparts(&self, other: &State) -> Option<(Obj, Obj)> {
        let is_own =
            |name| matches!(self.names.sort(name), Sort::Single(..)) && !other.heap.contains(name);
        if !self.heap.iter().any(|entry| is_own(entry.0)) {
            return None;
        }
        let in_frames = self
            .frames
            .iter()
            .zip(&other.frames)
            .flat_map(|(a, b)| a.iter().copied().zip(b.iter().copied()));
        let in_heap = self.heap.iter().filter_map(|(name, a)| {
            other.heap.get(*name).filter(|b| !Rc::ptr_eq(a, b)).map(|b| (a, b))
        });
        let single = |state: &State, value| match value {
            Value::Object(name) => Some(name),
            Value::Ref(symbol) => {
                <[Obj; 1]>::try_from(&state.references[symbol].targets[..]).ok().map(|[name]| name)
            }
            _ => None,
        };
        std::iter::once((self.result, other.result))
            .chain(in_frames)
            .chain(in_heap.flat_map(|(a, b)| a.values().zip(b.values())))
            .filter_map(|(a, b)| single(self, a).zip(single(other, b)))
            .find(|&(a, b)| {
                a != b
                    && is_own(a)
                    && matches!(self.names.sort(b), Sort::Single(..))
                    && !self.heap.contains(b)
                    && self.names.shape(a) == self.names.shape(b)
                    // Threads know each other's objects by their sites.
                    && (self.company.is_none() || self.names.summary(a) == self.names.summary(b))
            })
    }
}

impl Join<'_> {
    pub fn pair_heaps(&mut self) -> Vec<(Obj, Draft)> {
        let [left, right] = self.sides;
        let mut drafts = Vec::with_capacity(left.heap.len());
        for (name, a) in left.heap.iter() {
            let draft = match right.heap.get(*name) {
                Some(b) => self.pair_objects(a, b),
                None => Draft::Lone(LEFT, Rc::clone(a)),
            };
            drafts.push((*name, draft));
        }
        let only_right = right.heap.iter().filter(|entry| !left.heap.contains(entry.0));
        drafts.extend(only_right.map(|(name, b)| (*name, Draft::Lone(RIGHT, Rc::clone(b)))));
        for (name, draft) in &drafts {
            if let Draft::Lone(side, object) = draft {
                self.lone_status(*side, *name, object);
            }
        }
        drafts
    }

    pub fn finish_heap(&mut self, drafts: Vec<(Obj, Draft)>) -> SortedMap<Obj, Rc<Object>> {
        let objects = drafts.into_iter().map(|(name, draft)| {
            let object = match draft {
                Draft::Done(object) => object,
                Draft::Both([a, b]) => Rc::new(self.object(&a, &b)),
                Draft::Lone(side, object) => Rc::new(self.lone_object(side, name, &object)),
            };
            (name, object)
        });
        SortedMap::from_entries(objects.collect())
    }

    fn pair_objects(&mut self, a: &Rc<Object>, b: &Rc<Object>) -> Draft {
        if Rc::ptr_eq(a, b)
            && a.values().all(|value| value.symbol().is_none())
            && a.facts().all(|fact| fact.related().next().is_none())
        {
            return Draft::Done(Rc::clone(a));
        }
        let [a, b] = self.aligned([Rc::clone(a), Rc::clone(b)]);
        let mut is_unchanged = a.elements.is_some() == b.elements.is_some();
        let segments = a.elements.as_ref().zip(b.elements.as_ref());
        let segment_cells =
            segments.into_iter().flat_map(|(a, b)| [(&a.prefix, &b.prefix), (&a.rest, &b.rest)]);
        for cells in a.fields.iter().zip(&b.fields).chain(segment_cells) {
            is_unchanged &= match cells {
                (&Cell::One(a), &Cell::One(b)) => self.value(a, b) == a,
                (a, b) => {
                    a == b && !matches!(a, Cell::Many(fact) if matches!(**fact, Fact::Int(..)))
                }
            };
        }
        if let Some((a, b)) = segments {
            let known = a.known.iter().copied().zip(b.known.iter().copied());
            for (a, b) in std::iter::once((Value::Int(a.filled), Value::Int(b.filled))).chain(known)
            {
                is_unchanged &= self.value(a, b) == a;
            }
        }
        if is_unchanged { Draft::Done(a) } else { Draft::Both([a, b]) }
    }

    /// Gives both arrays equally many known cells.
    fn aligned(&self, mut objects: [Rc<Object>; 2]) -> [Rc<Object>; 2] {
        let (Some(a), Some(b)) = (&objects[LEFT].elements, &objects[RIGHT].elements) else {
            return objects;
        };
        let (short, long, shorter, longer) = match a.known.len().cmp(&b.known.len()) {
            std::cmp::Ordering::Equal => return objects,
            std::cmp::Ordering::Less => (LEFT, RIGHT, a, b),
            std::cmp::Ordering::Greater => (RIGHT, LEFT, b, a),
        };
        let count = shorter.known.len();
        let (side, elements) = match shorter.rest {
            // Cells written out of order are a table. Those written in order are a growing prefix.
            Cell::One(untouched)
                if shorter.filled == Term::constant(count as i64)
                    && self.widening.is_none()
                    && longer.known[count..longer.known.len() - 1].contains(&untouched) =>
            {
                let mut known = shorter.known.clone();
                known.resize(longer.known.len(), untouched);
                (
                    short,
                    Elements {
                        filled: Term::constant(known.len() as i64),
                        known,
                        ..Elements::all(shorter.rest.clone())
                    },
                )
            }
            _ => (long, self.sides[long].truncated(longer, count)),
        };
        Rc::make_mut(&mut objects[side]).elements = Some(Box::new(elements));
        objects
    }

    fn object(&mut self, a: &Object, b: &Object) -> Object {
        let fields = a.fields.iter().zip(&b.fields).map(|(a, b)| self.cell(a, b)).collect();
        let elements = a.elements.as_ref().zip(b.elements.as_ref()).map(|(a, b)| {
            Box::new(Elements {
                known: a.known.iter().zip(&b.known).map(|(&a, &b)| self.value(a, b)).collect(),
                prefix: self.cell(&a.prefix, &b.prefix),
                filled: self.value(Value::Int(a.filled), Value::Int(b.filled)).term(),
                rest: self.cell(&a.rest, &b.rest),
            })
        });
        // The left side may leave the elements to a thread that it has started.
        let elements = elements.or_else(|| Some(self.lone_elements(RIGHT, b.elements.as_ref()?)));
        Object { fields, elements }
    }

    fn lone_object(&mut self, side: usize, name: Obj, object: &Object) -> Object {
        let mut fields: Vec<Cell> =
            object.fields.iter().map(|cell| self.lone_cell(side, cell)).collect();
        if let Some(status) = self.lone_status(side, name, object) {
            fields[0] = Cell::One(status);
        }
        let elements = object.elements.as_ref().map(|elements| self.lone_elements(side, elements));
        Object { fields, elements }
    }

    fn lone_elements(&mut self, side: usize, elements: &Elements) -> Box<Elements> {
        Box::new(Elements {
            known: elements.known.iter().map(|&value| self.lone(side, value)).collect(),
            prefix: self.lone_cell(side, &elements.prefix),
            filled: self.lone(side, Value::Int(elements.filled)).term(),
            rest: self.lone_cell(side, &elements.rest),
        })
    }

    /// A class whose statics only one side has is not initialized on the other.
    fn lone_status(&mut self, side: usize, name: Obj, object: &Object) -> Option<Value> {
        let (Sort::Statics, Some(&Cell::One(status))) =
            (self.sides[side].names.sort(name), object.fields.first())
        else {
            return None;
        };
        let mut statuses = [Value::int(0); 2];
        statuses[side] = status;
        Some(self.value(statuses[LEFT], statuses[RIGHT]))
    }

    fn cell(&mut self, a: &Cell, b: &Cell) -> Cell {
        if let (&Cell::One(a), &Cell::One(b)) = (a, b) {
            return Cell::One(self.value(a, b));
        }
        match (self.sides[LEFT].fact_of(a), self.sides[RIGHT].fact_of(b)) {
            (Some(a), Some(b)) => Cell::many(self.fact([&a, &b])),
            (Some(_), None) => self.lone_cell(LEFT, a),
            (None, _) => self.lone_cell(RIGHT, b),
        }
    }

    fn lone_cell(&mut self, side: usize, cell: &Cell) -> Cell {
        match cell {
            Cell::One(value) => Cell::One(self.lone(side, *value)),
            Cell::Many(fact) if matches!(**fact, Fact::Int(..)) => {
                let mut joined = (**fact).clone().detached();
                for pair in self.pairs_near(fact.related().map(|symbol| (side, symbol))) {
                    let (lo, hi) = fact.distance(&self.sides[side].numbers, pair.sides[side]);
                    joined.add_bound(Bound { symbol: pair.symbol, lo, hi }, pair.bounds());
                }
                Cell::many(joined)
            }
            _ => cell.clone(),
        }
    }

    fn fact(&self, facts: [&Fact; 2]) -> Fact {
        let mut joined =
            facts[LEFT].merged(facts[RIGHT], self.thresholds(), &self.sides[LEFT].names);
        if let Fact::Int(..) = joined {
            let related = [LEFT, RIGHT]
                .into_iter()
                .flat_map(|side| facts[side].related().map(move |symbol| (side, symbol)));
            for pair in self.pairs_near(related) {
                let [old, new] = [LEFT, RIGHT]
                    .map(|side| facts[side].distance(&self.sides[side].numbers, pair.sides[side]));
                let (lo, hi) = (-self.relaxed(-old.0, -new.0), self.relaxed(old.1, new.1));
                joined.add_bound(Bound { symbol: pair.symbol, lo, hi }, pair.bounds());
            }
        }
        joined
    }
}
