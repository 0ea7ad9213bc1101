//! Abstract objects, and how a singleton ages into its site's summary.

use std::rc::Rc;

use super::{Cell, Fact, Key, Obj, Reference, State, Targets, Term, Value};

/// The field that holds an array's length.
pub const LENGTH: usize = 0;

/// The fields of a singleton are all `Cell::One`.
#[derive(Clone, Debug, PartialEq)]
pub struct Object {
    pub fields: Vec<Cell>,
    pub elements: Option<Box<Elements>>,
}

/// An array in three segments (Cousot, Cousot and Logozzo, "A Parametric Segmentation Functor",
/// 2011). A summary has only `rest`.
#[derive(Clone, Debug, PartialEq)]
pub struct Elements {
    /// The first cells, one by one.
    pub known: Vec<Value>,
    /// The cells after those, up to `filled`.
    pub prefix: Cell,
    /// At least the length of `known`. After a join, both may pass the array's end.
    pub filled: Term,
    pub rest: Cell,
}

impl Elements {
    pub fn all(cell: Cell) -> Self {
        Self { known: Vec::new(), prefix: Cell::Empty, filled: Term::ZERO, rest: cell }
    }
}

impl Object {
    pub fn with_fields(values: impl IntoIterator<Item = Value>) -> Self {
        Self { fields: values.into_iter().map(Cell::One).collect(), elements: None }
    }

    pub fn array(length: Term, elements: Cell) -> Self {
        Self {
            fields: vec![Cell::One(Value::Int(length))],
            elements: Some(Box::new(Elements::all(elements))),
        }
    }

    pub(super) fn size(&self) -> usize {
        1 + self.fields.len() + self.elements.as_ref().map_or(0, |elements| elements.known.len())
    }

    fn cells(&self) -> impl Iterator<Item = &Cell> {
        self.fields
            .iter()
            .chain(self.elements.iter().flat_map(|elements| [&elements.prefix, &elements.rest]))
    }

    pub(super) fn values(&self) -> impl Iterator<Item = Value> {
        let in_cells = self
            .cells()
            .filter_map(|cell| if let Cell::One(value) = cell { Some(*value) } else { None });
        let segments = self.elements.iter().flat_map(|elements| {
            elements.known.iter().copied().chain([Value::Int(elements.filled)])
        });
        in_cells.chain(segments)
    }

    pub(super) fn facts(&self) -> impl Iterator<Item = &Fact> {
        self.cells()
            .filter_map(|cell| if let Cell::Many(fact) = cell { Some(&**fact) } else { None })
    }

    pub(super) fn rewrite(
        &mut self,
        mut value_for: impl FnMut(Value) -> Value,
        mut change: impl FnMut(&mut Fact),
    ) {
        let mut segments = None;
        if let Some(elements) = &mut self.elements {
            elements.known.iter_mut().for_each(|value| *value = value_for(*value));
            elements.filled = value_for(Value::Int(elements.filled)).term();
            segments = Some([&mut elements.prefix, &mut elements.rest]);
        }
        for cell in self.fields.iter_mut().chain(segments.into_iter().flatten()) {
            match cell {
                Cell::Empty => {}
                Cell::One(value) => *value = value_for(*value),
                Cell::Many(fact) => change(Rc::make_mut(fact)),
            }
        }
    }
}

impl State {
    pub fn heap_names(&self) -> Vec<Obj> {
        self.heap.iter().map(|entry| entry.0).collect()
    }

    pub fn object_mut(&mut self, name: Obj) -> &mut Object {
        Rc::make_mut(self.heap.get_mut(name).expect("the object is in the heap"))
    }

    /// Writes a field of an object in the heap. Only a certain write to a singleton replaces it.
    pub fn write_field(
        &mut self,
        name: Obj,
        slot: usize,
        value: Value,
        is_certain: bool,
    ) -> Option<()> {
        let cell = match &self.heap[name].fields[slot] {
            _ if is_certain && self.names.is_single(name) => Cell::One(value),
            &Cell::One(old) if self.names.is_single(name) => Cell::One(self.either(old, value)?),
            old => self.union(old, &Cell::One(value)),
        };
        if self.heap[name].fields[slot] != cell {
            self.object_mut(name).fields[slot] = cell;
        }
        Some(())
    }

    /// Drops the remembered loads that a write to the targets, or to any object, may change.
    pub fn forget_loads(&mut self, key: Key, targets: Option<&Targets>) {
        let mut memo = self.memo.clone();
        memo.retain(|entry| {
            entry.key != key
                || targets.is_some_and(|targets| !self.targets(entry.operands[0]).overlaps(targets))
        });
        self.memo = memo;
    }

    /// Takes a singleton out of the heap, points its references at its summary, and returns it in
    /// the form of a summary.
    pub fn age(&mut self, name: Obj) -> Object {
        self.age_into(name, self.names.summary(name))
    }

    /// As `age`, for any object in the heap and any summary of its shape.
    pub fn age_into(&mut self, name: Obj, summary: Obj) -> Object {
        let has_one_length = self.names.shape(name).is_array && self.names.is_single(name);
        let length = has_one_length.then(|| self.array_length(name));
        let alias = self.new_reference(Reference {
            nullable: false,
            targets: Targets::of(summary),
            length,
        });
        self.redirect(name, summary, alias);
        let elements = self.heap[name]
            .elements
            .is_some()
            .then(|| Box::new(Elements::all(self.all_elements(name))));
        let aged = self.heap.remove(name).expect("the object is in the heap");
        Object { fields: aged.fields.clone(), elements }
    }

    /// Adds one more object to a summary in the heap.
    pub fn absorb(&mut self, summary: Obj, mut object: Object) {
        if let Some(old) = self.heap.get(summary) {
            object.fields =
                old.fields.iter().zip(&object.fields).map(|(a, b)| self.union(a, b)).collect();
            if let Some((old, new)) = old.elements.as_ref().zip(object.elements.as_mut()) {
                new.rest = self.union(&old.rest, &new.rest);
            }
        }
        self.heap.insert(summary, Rc::new(object));
    }

    /// Gives a singleton another singleton's name, which is not in use.
    pub(super) fn rename(&mut self, old: Obj, new: Obj) {
        self.redirect(old, new, Value::Object(new));
        let object = self.heap.remove(old).expect("the object is in the heap");
        self.heap.insert(new, object);
    }

    fn redirect(&mut self, old: Obj, new: Obj, alias: Value) {
        let was = Value::Object(old);
        let value_for = |value| if value == was { alias } else { value };
        let retarget = |targets: &mut Targets| {
            let renamed = targets.iter().map(|&object| if object == old { new } else { object });
            *targets = renamed.collect::<Targets>().with_marks(targets.marks());
        };
        self.unmark_keys(&[old, new]);
        self.redirect_company(old, new, alias);
        for frame in self.frames.iter_mut().filter(|frame| frame.contains(&was)) {
            Rc::make_mut(frame).iter_mut().for_each(|value| *value = value_for(*value));
        }
        self.result = value_for(self.result);
        self.references
            .update(|known| known.targets.contains(&old), |known| retarget(&mut known.targets));
        self.heap.update(
            |object| {
                object.values().any(|value| value == was)
                    || object.facts().any(|fact| fact.targets().contains(&old))
            },
            |object| {
                Rc::make_mut(object).rewrite(value_for, |fact| {
                    if let Fact::Ref { targets, .. } = fact {
                        retarget(targets);
                    }
                });
            },
        );
        if self.memo.0.iter().any(|entry| entry.result == was || entry.operands.contains(&was)) {
            for entry in Rc::make_mut(&mut self.memo.0) {
                entry.operands = entry.operands.map(value_for);
                entry.result = value_for(entry.result);
            }
        }
    }
}
