//! Class initialization (JVMS 5.5). A class's status is the first field of its statics.

use std::rc::Rc;

use super::calls::Arguments;
use super::control::Activation;
use super::exceptions::{Exits, Thrown};
use super::log::Cause;
use super::{Bounded, Interpreter};
use crate::engines::state::{Cell, Obj, Object, Shape, Sort, State, Value};
use crate::ground::ir::{ClassId, FieldId};
use crate::linking::Origin;
use crate::semantics::initialization::{Status, UNWRAPPED};

/// The slot of a class's statics that holds its `Status`.
pub const STATUS: usize = 0;

pub fn status(status: Status) -> Cell {
    Cell::One(Value::int(status as i64))
}

impl<'p> Interpreter<'p> {
    pub fn initialize_here(
        &mut self,
        activation: &mut Activation<'p>,
        class: ClassId,
        states: &mut Vec<State>,
    ) -> Bounded<()> {
        let Some(statics) = self.statics(class) else { return Ok(()) };
        let is_begun = |state: &State| {
            state
                .heap
                .get(statics)
                .is_some_and(|object| object.fields[STATUS] == status(Status::Begun))
        };
        if !states.iter().all(is_begun) {
            let exits = self.initialize(Some(activation), class, std::mem::take(states))?;
            *states = self.receive(activation, exits);
            self.interrupt(activation, states);
        }
        Ok(())
    }

    /// A static method does not initialize its own class, but the fields must exist.
    pub fn require_statics(
        &mut self,
        activation: &mut Activation<'p>,
        class: ClassId,
        states: &mut Vec<State>,
    ) -> Bounded<()> {
        let statics = self.statics(class).expect("the class has a static field");
        let exists = self.policy.has_statics(self, statics, states);
        if exists { Ok(()) } else { self.initialize_here(activation, class, states) }
    }

    pub fn statics_of(&mut self, field: FieldId) -> Obj {
        self.statics(self.program.field(field).class).expect("the class has a static field")
    }

    /// The name of the class's statics, unless initializing it does nothing.
    pub fn statics(&mut self, class: ClassId) -> Option<Obj> {
        if let Some(&known) = self.statics.get(&class) {
            return known;
        }
        let program = self.program;
        let matters = program.initializer(class).is_some()
            || !program.static_fields(class).is_empty()
            || program.initialized_before(class).iter().any(|&other| self.statics(other).is_some());
        let name = matters.then(|| self.names.object(Sort::Statics, Shape::plain(class)));
        self.statics.insert(class, name);
        name
    }

    /// Runs the initialization on states in which it has not begun.
    pub fn begin_initialization(
        &mut self,
        class: ClassId,
        statics: Obj,
        mut states: Vec<State>,
    ) -> Bounded<Exits> {
        let program = self.program;
        let is_program = program.class(class).origin == Origin::Program;
        for state in &mut states {
            let values = program.static_fields(class).iter().map(|&field| {
                let field = program.field(field);
                field.constant.as_ref().map_or(Value::default_of(field.kind), |constant| {
                    self.constant(state, constant, is_program)
                })
            });
            let object = Object::with_fields(
                std::iter::once(Value::int(Status::Begun as i64)).chain(values),
            );
            state.heap.insert(statics, Rc::new(object));
        }
        self.enter_initialization(statics, &states);
        let mut thrown = Vec::new();
        self.add_interrupted(&mut thrown, &states);
        for &earlier in program.initialized_before(class) {
            let exits = self.initialize(None, earlier, states)?;
            states = exits.returned;
            thrown.extend(exits.thrown);
            self.add_interrupted(&mut thrown, &states);
        }
        if let Some(initializer) = program.initializer(class).filter(|_| !states.is_empty()) {
            let run = |this: &mut Self, states: Vec<State>, context| {
                let entries = states.into_iter().map(|state| (state, Arguments::new())).collect();
                this.inline(initializer, entries, context)
            };
            let exits = if self.threads.is_some() {
                self.initializing(statics, states, run)?
            } else {
                let site = self.context();
                let context = self.variant(site, 1 + class.index());
                run(self, states, context)?
            };
            states = exits.returned;
            thrown.extend(exits.thrown);
        }
        self.leave_initialization();
        let mut exits = Exits { returned: states, thrown: Vec::new() };
        self.share_initialized(statics, &mut exits.returned);
        let error = program.jdk_class(UNWRAPPED);
        for mut thrown in thrown {
            self.escape(&thrown.classes, thrown.cause);
            thrown.states.iter_mut().for_each(|state| self.note_wrapped(state));
            // Anything else is wrapped in an error of the JVM's, which `interrupted` stands for.
            let are_errors = thrown.classes.iter().all(|&class| program.is_subtype(class, error));
            let wrapped = if are_errors { Vec::new() } else { self.interrupted(&thrown.states) };
            for mut state in thrown.states.into_iter().chain(wrapped) {
                if state
                    .narrow(state.result, false, |object| {
                        self.instance_test(object, error).may_hold()
                    })
                    .is_some()
                {
                    if state.heap.contains(statics) {
                        state.object_mut(statics).fields[STATUS] = status(Status::Failed);
                    }
                    self.add_thrown(&mut exits.thrown, state, Cause::NONE);
                }
            }
        }
        Ok(exits)
    }

    fn add_interrupted(&mut self, thrown: &mut Vec<Thrown>, states: &[State]) {
        for state in self.interrupted(states) {
            self.add_thrown(thrown, state, Cause::NONE);
        }
    }

    /// A state in which it has failed ends here: `interrupted` stands for its error too.
    pub fn initialize(
        &mut self,
        activation: Option<&mut Activation<'p>>,
        class: ClassId,
        states: Vec<State>,
    ) -> Bounded<Exits> {
        let Some(statics) = self.statics(class) else {
            return Ok(Exits { returned: states, thrown: Vec::new() });
        };
        self.policy.initialize(self, activation, statics, states)
    }
}
