//! What the outside holds, and what it may do to that.
//!
//! - It reads and writes the elements of an array.
//! - It calls the methods of a JDK object, so the model's idea of that object is *lost*: a use of
//!   it is a call of unknown code. What the object holds is owned too.
//! - It calls back an object of the program (`callbacks`), and uses the fields that `reach` grants.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashSet;

use super::Task;
use super::races::Publication;
use crate::engines::interpreter::Interpreter;
use crate::engines::interpreter::memory::{ELEMENTS, slot_of};
use crate::engines::interpreter::merged::UnitId;
use crate::engines::state::{Cell, Context, Fact, Obj, Pool, Shape, Sort, State, Value};
use crate::ground::ir::{ClassId, FieldId, MethodId};
use crate::linking::{Field, Origin, STAND_IN};
use crate::semantics::exceptions::is_runtime_exception;
use crate::semantics::powers::{self, Powers};

/// The classes whose models hold for any instance, but for the fields that `is_lost_field` names.
const STABLE: [&str; 15] = [
    "Object",
    "Class",
    "String",
    "Enum",
    "Record",
    "Throwable",
    "Number",
    "Boolean",
    "Character",
    "Byte",
    "Short",
    "Integer",
    "Long",
    "Float",
    "Double",
];

#[derive(Default)]
pub struct Holder {
    pub is_owned: bool,
    pub publication: Publication,
    /// The units that have relied on its not being owned.
    readers: FxHashSet<UnitId>,
}

impl Interpreter<'_> {
    /// Gives the outside the values, with all that other code may see of the state.
    pub fn hand_out(&mut self, state: &mut State, values: &[Value]) {
        self.give_values(state, values);
        self.note_effect();
        state.memo.forget_loads();
    }

    /// `hand_out` without running any code.
    pub fn give_values(&mut self, state: &mut State, values: &[Value]) {
        for &value in values.iter().filter(|it| matches!(it, Value::Object(_) | Value::Ref(_))) {
            let fact = self.public(state.describe(value));
            self.give(&fact);
        }
        self.hand_over(state, values, false);
    }

    /// The objects of the fact have been published.
    pub fn give(&mut self, fact: &Fact) {
        self.outside.tasks.extend(fact.targets().iter().map(|&object| Task::Own(object)));
    }

    /// The JDK may wrap the state's `result` in an exception whose model does not keep it.
    pub fn note_wrapped(&mut self, state: &mut State) {
        if self.has_outside() {
            self.publish(state, &[state.result]);
            state.targets(state.result).iter().for_each(|&object| self.own(object));
        }
    }

    pub fn note_allocation(&mut self, site: Context, class: ClassId) {
        let unit = self.merged.running();
        if unit.initialized().is_some_and(|it| self.program.is_jdk_class(it)) {
            self.outside.jdk_globals.extend((site != 0).then_some(site));
        }
        if self.program.class(class).origin == Origin::Synthetic {
            let place = self.place();
            self.outside.lambdas.entry(class).or_insert(place);
        }
        if self.program.runs_when_uncaught(class) {
            self.outside.tasks.push(Task::Own(self.field_home(class)));
        }
        if self.merged.is_during_initialization() && self.outside.made_in_initializers.insert(class)
        {
            self.note_early_callbacks(class);
        }
    }

    pub(super) fn hold(&mut self, object: Obj) {
        let class = self.names.class(object);
        if !self.names.is_pool(object) && is_runtime_exception(self.program, class) {
            self.outside.held_exceptions.insert(class);
        }
        self.own(object);
    }

    pub fn own(&mut self, object: Obj) {
        let class = self.names.class(object);
        match self.names.sort(object) {
            Sort::Mirror(of) => return self.know_class(of),
            Sort::Summary(site) if self.outside.jdk_globals.contains(&site) => return,
            // The facts about a library say for all its runs what the outside has.
            Sort::Summary(_) if self.is_imported(object) => return,
            Sort::Summary(_) | Sort::Raised(_) => {}
            _ => return,
        }
        let holder = self.outside.holders.entry(object).or_default();
        if std::mem::replace(&mut holder.is_owned, true) {
            return;
        }
        self.merged.requeue(std::mem::take(&mut holder.readers));
        self.expose(object, Publication::Racy);
        if self.names.shape(object).is_array {
            let mut elements = self.outside_element(class);
            if self.is_refining() {
                // The library's own code may have it too.
                elements = self.in_pool(elements, Pool::Unknown);
            }
            return self.grant((object, ELEMENTS), Some(elements));
        }
        for &field in self.program.instance_fields(class) {
            let field = self.program.field(field);
            // The run for one method calls no lambda back, so it loses what that has captured.
            let is_captured =
                self.is_refining() && self.program.class(class).origin == Origin::Synthetic;
            if self.is_model_class(field.class) || is_captured {
                self.grant((object, slot_of(field)), None);
            }
        }
        if !self.is_model_class(class) {
            self.adopt(object);
        }
    }

    /// With a `Class`, the JDK may fetch an enum's constants, and reflection may use the class.
    fn know_class(&mut self, class: ClassId) {
        if self.program.is_jdk_class(class) {
            let powers = powers::of_jdk_method(&self.program.class(class).name, "");
            return self.gain(powers - Powers::FRAMEWORK);
        }
        self.call_values(class);
        if let Entry::Vacant(new) = self.outside.known_classes.entry(class) {
            new.insert(false);
            // A cast to the class may have been analysed already.
            self.merged.requeue(
                self.outside.members.get(&class).map(|it| it.readers.clone()).unwrap_or_default(),
            );
        }
    }

    /// Lets the outside read a field of the program in all objects, and perhaps write it.
    pub fn grant_field(&mut self, id: FieldId, may_write: bool) {
        let field = self.program.field(id);
        let written = may_write.then(|| self.outside_value(&field.descriptor, true));
        if !field.is_static {
            return self.grant((self.field_home(field.class), slot_of(field)), written);
        }
        let statics = self.statics_of(id);
        self.grant((statics, slot_of(field)), written);
        self.grant(Self::early_cell(statics, field), None);
    }

    /// The JDK's own global state, such as whether `System.out` is closed, is open to all code.
    pub fn grant_jdk_statics(&mut self, class: ClassId) {
        for &id in self.program.static_fields(class) {
            let field = self.program.field(id);
            // A field of the user's models is as open as any public one.
            let is_users = !self.program.is_jdk_class(class);
            let may_write = is_users
                || field.primitive.is_some()
                || self.outside.powers.contains(Powers::STREAMS);
            if !field.is_final || is_users {
                self.grant_field(id, may_write && !field.is_final);
            }
        }
    }

    /// Makes an object that the outside has allocated, and that no known constructor has seen.
    pub(super) fn own_blank(&mut self, class: ClassId) {
        let object = self.names.object(Sort::Summary(0), Shape::plain(class));
        self.share_blank(object);
        // The constructor has given an enum constant its name and its number.
        for field in self.program.instance_fields(class).iter().map(|&it| self.program.field(it)) {
            if &*self.program.class(field.class).name == "java/lang/Enum" {
                let any = self.outside_value(&field.descriptor, false);
                self.grant((object, slot_of(field)), Some(any));
            }
        }
        self.own(object);
    }

    pub(super) fn share_blank(&mut self, object: Obj) {
        let blank = self.blank(self.names.class(object));
        self.share_object(&State::new(self.names.clone()), object, &blank);
    }

    /// A class of the JDK model, or a lambda in it.
    pub fn is_model_class(&self, class: ClassId) -> bool {
        match self.program.class(class).origin {
            Origin::Library => true,
            Origin::Program => false,
            Origin::Synthetic => self.program.is_subtype(class, self.program.jdk_class(STAND_IN)),
        }
    }

    /// Whether the model of a method no longer says what it does on this receiver.
    pub fn is_lost_receiver(&mut self, method: MethodId, object: Obj) -> bool {
        let id = self.program.method(method).class;
        let class = self.program.class(id);
        class.origin == Origin::Library
            && !class.is_interface()
            && !self.is_stable(id)
            && !self.is_plain_data(id)
            && !self.is_contract(method)
            && self.is_owned(object)
            && !self.never_changes(object)
    }

    /// Whether the outside has changed what the model of the method takes for granted.
    pub fn is_void(&self, id: MethodId) -> bool {
        let method = self.program.method(id);
        // The JDK's initializers have run before any code of the program.
        let initialized = self.merged.running().initialized();
        !initialized.is_some_and(|class| self.program.is_jdk_class(class))
            && self
                .outside
                .powers
                .intersects(powers::voiding(&self.program.class(method.class).name, &method.name))
    }

    /// `ThreadDeath`, once one thread may stop another at any point.
    pub fn stopping_error(&self) -> Option<ClassId> {
        let may_stop = self.outside.powers.contains(Powers::STOPS);
        may_stop.then(|| self.program.find_class("java/lang/ThreadDeath").ok())?
    }

    /// Whether classes may differ in having assertions on.
    pub fn has_mixed_assertions(&self) -> bool {
        self.outside.powers.contains(Powers::ASSERTIONS)
    }

    /// Whether the store no longer says what a field of the JDK holds in this object.
    pub fn is_lost_field(&mut self, field: &Field, object: Obj) -> bool {
        let class = self.program.class(field.class);
        let is_kept = match &*class.name {
            "java/lang/Enum" => true,
            "java/lang/Throwable" => matches!(&*field.name, "known" | "message"),
            _ => class.origin != Origin::Library,
        };
        !field.is_static
            && (self.names.is_pool(object)
                || !is_kept && self.is_owned(object) && !self.never_changes(object))
    }

    /// What a lost field holds. A model can go on only if any value would do.
    pub fn lost_value(&mut self, field: &Field) -> Cell {
        let is_any_value = field.is_final && self.is_stable(field.class);
        if self.is_plain_data(field.class) {
            let any = self.outside_value(&field.descriptor, self.may_be_null(field));
            return Cell::many(self.in_pool(any, Pool::Unknown));
        }
        if !is_any_value && self.is_in_model() {
            self.give_up(LOST);
            return Cell::Empty;
        }
        self.outside.met_unstable_cell |= !is_any_value;
        self.outside.interferes |= !is_any_value;
        Cell::many(self.outside_value(&field.descriptor, !is_any_value))
    }

    fn is_stable(&self, class: ClassId) -> bool {
        let name = self.program.class(class).name.strip_prefix("java/lang/");
        name.is_some_and(|name| STABLE.contains(&name))
    }

    /// Whether the outside has been given the object. For a pool, whether it extends the class.
    pub fn is_held(&self, object: Obj) -> bool {
        self.outside.holders.get(&object).is_some_and(|it| it.is_owned)
    }

    pub fn is_owned(&mut self, object: Obj) -> bool {
        match self.names.sort(object) {
            Sort::Outside(_) => true,
            Sort::Summary(_) | Sort::Raised(_) if self.is_owned_in_library(object) => true,
            Sort::Summary(_) | Sort::Raised(_) => {
                let holder = self.outside.holders.entry(object).or_default();
                holder.readers.extend((!holder.is_owned).then_some(self.merged.current));
                holder.is_owned
            }
            _ => false,
        }
    }
}

/// Why a model gives up on a lost object.
pub const LOST: &str = "unknown code may have made or changed an object that it uses";
