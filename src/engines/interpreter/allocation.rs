//! Creates objects. Each is a singleton until its site runs out of names.
//!
//! The latest one then ages into the site's summary, so a singleton never stands for two live objects
//! (Balakrishnan and Reps, "Recency-Abstraction", 2006).

use std::rc::Rc;

use super::Interpreter;
use crate::engines::state::{
    Cell, Context, Elements, Fact, Obj, Object, Shape, Sort, State, Targets, Term, Value,
};
use crate::ground::ir::{ClassId, Kind};
use crate::linking::{Origin, Type};
use crate::semantics::exceptions::is_throwable;
use crate::semantics::identity::Sharing;

/// A fixpoint needs few names, and a second one lets growing storage be copied from a singleton.
const INSTANCES_IN_A_FIXPOINT: u32 = 2;

impl Interpreter<'_> {
    pub fn new_instance(&mut self, state: &mut State, class: ClassId) -> Value {
        self.note_made(class);
        let name = self.reserve(state, class);
        state.heap.insert(name, Rc::new(self.blank(class)));
        Value::Object(name)
    }

    /// `lengths` is read after room is made, which may change the registers.
    pub fn new_array(
        &mut self,
        state: &mut State,
        class: ClassId,
        lengths: impl FnOnce(&State) -> Vec<Term>,
    ) -> Value {
        let name = self.reserve(state, class);
        let lengths = lengths(state);
        let site = self.context();
        let array = self.nested_array(state, site, class, &lengths, true);
        state.heap.insert(name, Rc::new(array));
        Value::Object(name)
    }

    /// Whether a constructor of the program may be running for the object.
    pub fn may_be_under_construction(&self, object: Obj) -> bool {
        self.stack.iter().map(|call| self.program.method(call.method)).any(|method| {
            method.origin == Origin::Program
                && &*method.name == "<init>"
                && self.program.is_subtype(self.names.class(object), method.class)
        })
    }

    pub fn blank(&self, class: ClassId) -> Object {
        let fields = self.program.instance_fields(class).iter();
        self.instance(class, fields.map(|&field| Value::default_of(self.program.field(field).kind)))
    }

    /// An exception gets one more field: see `note_first_cause`.
    pub fn instance(&self, class: ClassId, fields: impl IntoIterator<Item = Value>) -> Object {
        let first_cause = is_throwable(self.program, class).then_some(Value::int(0));
        Object::with_fields(fields.into_iter().chain(first_cause))
    }

    /// The kind of the elements of an array type.
    pub fn element_kind(&self, class: ClassId) -> Option<Kind> {
        self.program.class(class).component.map(|component| match component {
            Type::Primitive(primitive) => primitive.kind(),
            Type::Class(_) => Kind::Ref,
        })
    }

    /// A singleton's name that the state does not use. Making room may collect and age objects, so
    /// values must be read from the registers afterwards.
    pub fn reserve(&mut self, state: &mut State, class: ClassId) -> Obj {
        let name = self.unused_name(state, class);
        if self.threads.is_some() {
            self.note_site(state, name);
        }
        name
    }

    fn unused_name(&mut self, state: &mut State, class: ClassId) -> Obj {
        let site = self.policy.allocation_context(self, class);
        if self.has_outside() {
            self.note_allocation(site, class);
        }
        if let Some(name) = self.free_name(state, site, class) {
            return name;
        }
        self.collect(state);
        self.free_name(state, site, class).unwrap_or_else(|| {
            let latest = self.singleton(site, class, self.instance_limit() - 1);
            self.retire(state, latest);
            latest
        })
    }

    /// Moves a singleton into its summary.
    pub fn retire(&mut self, state: &mut State, name: Obj) {
        assert!(!self.is_pinned(name), "a pinned object stays a singleton");
        self.steps += state.size() as u64 / 4;
        self.policy.retire(self, state, name);
    }

    fn instance_limit(&self) -> u32 {
        if self.fixpoints > 0 { INSTANCES_IN_A_FIXPOINT } else { self.settings.instances }
    }

    fn free_name(&mut self, state: &State, site: Context, class: ClassId) -> Option<Obj> {
        let limit = self.instance_limit() as usize;
        let known = self.singletons.get(&(site, class)).map_or(&[][..], Vec::as_slice);
        let used = known.iter().take(limit).take_while(|&&name| state.heap.contains(name)).count();
        self.steps += used as u64 / 4;
        (used < limit).then(|| self.singleton(site, class, used as u32))
    }

    fn singleton(&mut self, site: Context, class: ClassId, number: u32) -> Obj {
        let shape = self.shape(class);
        let known = self.singletons.entry((site, class)).or_default();
        for next in known.len() as u32..=number {
            known.push(self.names.object(Sort::Single(site, next), shape));
        }
        known[number as usize]
    }

    fn shape(&self, class: ClassId) -> Shape {
        let sharing = Sharing::of(self.program, class);
        let identifying_slots =
            if sharing == Sharing::Never { 0 } else { self.program.identifying_slots(class) };
        let is_array = self.program.class(class).component.is_some();
        Shape {
            class,
            is_array,
            sharing,
            identifying_slots,
            weak_slot: self.program.weak_slot(class),
        }
    }

    /// The rows of a small singleton are singletons too. Other rows form a summary.
    fn nested_array(
        &mut self,
        state: &mut State,
        site: Context,
        class: ClassId,
        lengths: &[Term],
        is_single: bool,
    ) -> Object {
        let (Some(Type::Class(row_class)), [length, row_lengths @ ..]) =
            (self.program.class(class).component, lengths)
        else {
            return self.flat_array(class, lengths[0]);
        };
        if row_lengths.is_empty() {
            return self.flat_array(class, *length);
        }
        let site = self.variant(site, 0);
        let few = state.numbers.constant(*length).filter(|&count| {
            is_single && count <= self.instance_limit().min(40).into() && row_lengths.len() == 1
        });
        if let Some(count) = few {
            let rows: Vec<Obj> =
                (0..count as u32).map(|number| self.singleton(site, row_class, number)).collect();
            if !rows.iter().any(|&row| state.heap.contains(row)) {
                let row = Rc::new(self.flat_array(row_class, row_lengths[0]));
                rows.iter().for_each(|&name| state.heap.insert(name, Rc::clone(&row)));
                let elements = Elements {
                    known: rows.into_iter().map(Value::Object).collect(),
                    filled: Term::constant(count),
                    ..Elements::all(Cell::Empty)
                };
                return Object {
                    elements: Some(Box::new(elements)),
                    ..Object::array(*length, Cell::Empty)
                };
            }
        }
        let summary = self.names.object(Sort::Summary(site), self.shape(row_class));
        let row = self.nested_array(state, site, row_class, row_lengths, false);
        self.policy.add_to_summary(self, state, summary, row);
        Object::array(
            *length,
            Cell::many(Fact::Ref { nullable: false, targets: Targets::of(summary), lengths: None }),
        )
    }

    fn flat_array(&self, class: ClassId, length: Term) -> Object {
        // A default value that no cell holds would pass to the arrays that it is joined with.
        if length == Term::ZERO {
            return Object::array(length, Cell::Empty);
        }
        Object::array(
            length,
            Cell::One(Value::default_of(self.element_kind(class).expect("an array type"))),
        )
    }
}
