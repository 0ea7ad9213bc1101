//! Marks: facts about an object that travel with the references to it, also through collections.
//!
//! A summary has one fact per field for all its objects. A mark says more of those that one reference
//! or one cell holds, such as the elements that have passed a filter. It says nothing about null. A
//! join keeps the marks of both sides, and a write that may falsify one removes it.

use std::rc::Rc;

use super::{Fact, Obj, Reference, State, Targets, Value};
use crate::ground::ir::FieldId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// The object's field passes the test.
    Field(FieldId, Test),
    /// The object is a key of this singleton, which is the storage of a map or a set.
    KeyOf(Obj),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Test {
    Present,
    /// A string that is not empty, or null.
    NonEmpty,
    Natural,
    NonZero,
}

/// A bit for each mark, by the numbers of `Names::number_mark`.
pub type Marks = u64;

impl State {
    pub fn marks(&self, value: Value) -> Marks {
        match value {
            Value::Ref(symbol) => self.references[symbol].targets.marks(),
            _ => 0,
        }
    }

    /// The same reference with these marks too. A constant becomes a symbol to carry them.
    pub fn marked(&mut self, value: Value, marks: Marks) -> Value {
        match value {
            _ if marks & !self.marks(value) == 0 => {}
            Value::Object(object) => {
                return self.new_reference(Reference::to(Targets::of(object).with_marks(marks)));
            }
            Value::Ref(symbol) => {
                let known = self.references.get_mut(symbol).expect("a reference is declared");
                known.targets = known.targets.clone().with_marks(known.targets.marks() | marks);
            }
            _ => {}
        }
        value
    }

    /// Takes the marks off whatever may refer to one of the objects, or to any object.
    pub fn unmark(&mut self, marks: Marks, objects: Option<&Targets>) {
        if marks == 0 {
            return;
        }
        let is_hit = |targets: &Targets| {
            targets.marks() & marks != 0 && objects.is_none_or(|objects| targets.overlaps(objects))
        };
        let strip = |targets: &mut Targets| {
            if is_hit(targets) {
                *targets = targets.clone().with_marks(targets.marks() & !marks);
            }
        };
        self.references.update(|known| is_hit(&known.targets), |known| strip(&mut known.targets));
        self.heap.update(
            |object| {
                object.facts().any(|it| matches!(it, Fact::Ref { targets, .. } if is_hit(targets)))
            },
            |object| {
                Rc::make_mut(object).rewrite(std::convert::identity, |fact| {
                    if let Fact::Ref { targets, .. } = fact {
                        strip(targets);
                    }
                });
            },
        );
    }

    /// Forgets which objects are keys of these tables.
    pub fn unmark_keys(&mut self, tables: &[Obj]) {
        let is_stale = |mark| matches!(mark, Mark::KeyOf(table) if tables.contains(&table));
        self.unmark(self.names.marks_where(is_stale), None);
    }
}
