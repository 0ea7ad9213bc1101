//! Objects, and the locations that a state maps to terms.
//!
//! An object that this execution allocated has a positive address. One that it did not see being
//! made, as in an earlier iteration of a summarized loop, is *unseen*. Unseen objects have negative
//! addresses, and each of their fields is one array over addresses (Burstall 1972).

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::state::State;
use super::{Event, Executor};
use crate::engines::solver::terms::{Domain, Function, Sort, Term, Terms, ZERO};
use crate::ground::ir::{ClassId, Const, FieldId, Kind, Primitive, Text};
use crate::linking::Type;

pub type Address = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Lvalue {
    Static(FieldId),
    Initialization(ClassId),
    Field(Address, FieldId),
    Elements(Address),
    /// The check that a caught exception counts for.
    Culprit(Address),
    UnseenField(FieldId),
    /// Changes whenever an unseen object's element is written. Their values are not tracked.
    UnseenElements,
    /// The addresses that a pool has given out.
    Allocated(ClassId),
}

pub struct Object {
    pub class: ClassId,
    /// Of an array or a string.
    pub length: Term,
    /// Of a string.
    pub characters: Option<Term>,
    /// The string or the class that it is known to be.
    pub constant: Option<Const>,
    /// No other object has its identity, though its class may share instances.
    pub is_literal: bool,
    /// The same holds for `new String` of a literal. Any other string may be interned before a
    /// literal with its text is resolved, and so become that literal.
    pub is_copy_of_literal: bool,
}

pub struct Heap {
    /// The object at address 1 comes first.
    pub objects: Vec<Object>,
    pub instantiated: Vec<ClassId>,
    /// The possible classes of those unseen objects for which they are known.
    pub unseen_classes: FxHashMap<Term, Vec<ClassId>>,
    /// The class and perhaps the length of every unseen object that a function yields.
    pub rows: FxHashMap<Function, (ClassId, Option<Term>)>,
    /// The instantiated classes of each pool.
    pub pools: BTreeMap<ClassId, Vec<ClassId>>,
    /// The variables and the functions that yield only null or objects of one pool.
    pub pooled: FxHashMap<Term, ClassId>,
    pub links: FxHashMap<Function, ClassId>,
    pub class_of: Function,
    pub length_of: Function,
    pub characters_of: Function,
    pub literals: FxHashMap<Text, Term>,
    pub mirrors: FxHashMap<ClassId, Term>,
    /// How often memory was read or written, or an object made. Lengths and characters count: they
    /// never change, but what is known of them depends on the path.
    pub accesses: u64,
    keys: FxHashMap<Lvalue, u32>,
    /// By key, with the value that it has before any write. An object's locations have none.
    locations: Vec<(Lvalue, Option<Term>)>,
}

impl Heap {
    pub fn new(t: &Terms, pools: &BTreeSet<ClassId>) -> Self {
        Self {
            objects: Vec::new(),
            instantiated: Vec::new(),
            unseen_classes: FxHashMap::default(),
            rows: FxHashMap::default(),
            pools: pools.iter().map(|&pool| (pool, Vec::new())).collect(),
            pooled: FxHashMap::default(),
            links: FxHashMap::default(),
            class_of: t.function(Domain::all(Sort::Int)),
            length_of: t.function(Domain::ints(0, i32::MAX)),
            characters_of: t.function(Domain::of(Primitive::Char)),
            literals: FxHashMap::default(),
            mirrors: FxHashMap::default(),
            accesses: 0,
            keys: FxHashMap::default(),
            locations: Vec::new(),
        }
    }

    pub fn location(&self, key: u32) -> Lvalue {
        self.locations[key as usize].0
    }

    pub fn initial(&self, key: u32) -> Option<Term> {
        self.locations[key as usize].1
    }

    pub fn last_address(&self) -> Address {
        self.objects.len() as Address
    }

    pub fn class(&self, address: Address) -> ClassId {
        self.objects[address as usize - 1].class
    }
}

/// The type of what a location or a variable holds: a primitive, or `None` for a reference.
pub type Content = Option<Primitive>;

pub fn content_of(kind: Kind) -> Content {
    match kind {
        Kind::Int => Some(Primitive::Int),
        Kind::Long => Some(Primitive::Long),
        Kind::Float => Some(Primitive::Float),
        Kind::Double => Some(Primitive::Double),
        Kind::Ref => None,
    }
}

pub fn domain_of(content: Content) -> Domain {
    content.map_or(Domain::all(Sort::Int), Domain::of)
}

impl Executor<'_> {
    /// `None` if the location is of an object that does not exist in this state, or lacks it.
    pub(super) fn read(&mut self, state: &State, location: Lvalue) -> Option<Term> {
        self.heap.accesses += 1;
        let key = match location {
            Lvalue::Field(..) | Lvalue::Elements(_) | Lvalue::Culprit(_) => {
                *self.heap.keys.get(&location)?
            }
            _ => self.key(location),
        };
        state.memory.get(key).or(self.heap.initial(key))
    }

    pub(super) fn write(&mut self, state: &mut State, location: Lvalue, value: Term) {
        self.heap.accesses += 1;
        state.memory.set(self.key(location), Some(value));
        state.interrupted = false;
    }

    /// Changes a location where the condition holds.
    pub(super) fn update(
        &mut self,
        state: &mut State,
        location: Lvalue,
        condition: Term,
        change: impl FnOnce(Term) -> Term,
    ) {
        if let Some(old) = self.read(state, location) {
            self.write(state, location, self.t.ite(condition, change(old), old));
        }
    }

    fn key(&mut self, location: Lvalue) -> u32 {
        if let Some(&key) = self.heap.keys.get(&location) {
            return key;
        }
        let initial = match location {
            Lvalue::Static(_) => Some(self.default_value(self.content(location))),
            Lvalue::Initialization(_) | Lvalue::UnseenElements => Some(ZERO),
            Lvalue::UnseenField(field) => Some(self.any_field(field)),
            Lvalue::Allocated(_) => Some(self.t.filled(ZERO)),
            Lvalue::Field(..) | Lvalue::Elements(_) | Lvalue::Culprit(_) => None,
        };
        let key = self.heap.locations.len() as u32;
        self.heap.locations.push((location, initial));
        self.heap.keys.insert(location, key);
        key
    }

    /// For a location that holds an array, the type of its cells.
    pub(super) fn content(&self, location: Lvalue) -> Content {
        match location {
            Lvalue::Static(field) | Lvalue::Field(_, field) | Lvalue::UnseenField(field) => {
                self.p.field(field).primitive
            }
            Lvalue::Elements(address) => self.element_content(self.heap.class(address)),
            Lvalue::Allocated(_) => Some(Primitive::Boolean),
            _ => Some(Primitive::Int),
        }
    }

    pub(super) fn element_content(&self, array: ClassId) -> Content {
        match self.p.class(array).component {
            Some(Type::Primitive(primitive)) => Some(primitive),
            _ => None,
        }
    }

    pub(super) fn default_value(&self, content: Content) -> Term {
        self.t.number(domain_of(content).sort, 0)
    }

    pub(super) fn address(&self, reference: Term) -> Option<Address> {
        let address = Address::try_from(self.t.as_integer(reference)?).ok()?;
        (1..=self.heap.last_address()).contains(&address).then_some(address)
    }

    pub(super) fn object(&self, reference: Term) -> Option<&Object> {
        self.heap.objects.get(self.address(reference)? as usize - 1)
    }

    pub(super) fn allocate(&mut self, class: ClassId, length: Term) -> (Term, &mut Object) {
        self.heap.accesses += 1;
        if !self.heap.instantiated.contains(&class) {
            self.heap.instantiated.push(class);
        }
        let reference = self.t.int(self.heap.last_address() as i32 + 1);
        let (characters, constant, is_literal, is_copy_of_literal) = Default::default();
        let object = Object { class, length, characters, constant, is_literal, is_copy_of_literal };
        (reference, self.heap.objects.push_mut(object))
    }

    pub(super) fn new_instance(&mut self, state: &mut State, class: ClassId) -> Term {
        if let Some(pool) = self.pool_of_class(class) {
            return self.new_pooled(state, class, pool);
        }
        self.demand_pool(class);
        let reference = self.allocate(class, ZERO).0;
        let interrupted = state.interrupted;
        for location in self.locations(self.heap.last_address()) {
            self.write(state, location, self.default_value(self.content(location)));
        }
        state.interrupted = interrupted;
        reference
    }

    /// The locations of one object.
    pub(super) fn locations(&self, address: Address) -> Vec<Lvalue> {
        let class = self.heap.class(address);
        if self.p.class(class).component.is_some() {
            return vec![Lvalue::Elements(address)];
        }
        let is_throwable = self.p.is_subtype(class, self.p.jdk_class("java/lang/Throwable"));
        let fields = self.p.instance_fields(class).iter();
        let fields = fields.map(|&field| Lvalue::Field(address, field));
        fields.chain(is_throwable.then_some(Lvalue::Culprit(address))).collect()
    }

    /// Without `elements`, the cells have their default value.
    pub(super) fn new_array(
        &mut self,
        state: &mut State,
        class: ClassId,
        length: Term,
        elements: Option<Term>,
    ) -> Term {
        let length = state.path.simplify(self.t, length);
        if self.t.as_integer(length).is_none() {
            self.record(state, Event::Allocates(length));
        }
        let reference = self.allocate(class, length).0;
        let defaults = || self.t.filled(self.default_value(self.element_content(class)));
        let elements = elements.unwrap_or_else(defaults);
        self.write(state, Lvalue::Elements(self.heap.last_address()), elements);
        reference
    }

    pub(super) fn get_field(
        &mut self,
        state: &State,
        object: Term,
        field: FieldId,
    ) -> Option<Term> {
        self.read_through(
            state,
            object,
            |_, address| Some(Lvalue::Field(address, field)),
            |value| value,
            |this, unseen| {
                Some(this.t.select(this.read(state, Lvalue::UnseenField(field))?, unseen))
            },
        )
    }

    pub(super) fn put_field(
        &mut self,
        state: &mut State,
        object: Term,
        field: FieldId,
        value: Term,
    ) {
        let t = self.t;
        let location = |_: &Self, address| Some(Lvalue::Field(address, field));
        for (location, is_it) in self.targets(state, object, location) {
            self.update(state, location, is_it, |_| value);
        }
        if self.may_be_unseen(state, object) {
            let store = |field| t.store(field, object, value);
            self.update(state, Lvalue::UnseenField(field), t.truth(true), store);
        }
    }

    /// Applies `read` to the cells of an array. `content` is their type as far as the code knows it.
    pub(super) fn read_elements(
        &mut self,
        state: &State,
        array: Term,
        content: Content,
        read: impl Fn(Term) -> Term,
    ) -> Option<Term> {
        let (t, sort) = (self.t, domain_of(content).sort);
        let location = |this: &Self, address| this.elements(address, content);
        let unknown = |_: &mut Self, _| Some(read(t.unknown_array(Domain::all(sort))));
        self.read_through(state, array, location, &read, unknown)
    }

    pub(super) fn write_elements(
        &mut self,
        state: &mut State,
        array: Term,
        content: Content,
        change: impl Fn(Term) -> Term,
    ) {
        let location = |this: &Self, address| this.elements(address, content);
        for (location, is_it) in self.targets(state, array, location) {
            self.update(state, location, is_it, &change);
        }
        if self.may_be_unseen(state, array) {
            let version = self.t.variable(Domain::all(Sort::Int));
            self.write(state, Lvalue::UnseenElements, version);
        }
    }

    /// The cells of an array, if they are of the same kind as `content`.
    fn elements(&self, address: Address, content: Content) -> Option<Lvalue> {
        let own = self.element_content(self.heap.class(address));
        (own.map(Primitive::kind) == content.map(Primitive::kind))
            .then_some(Lvalue::Elements(address))
    }
}
