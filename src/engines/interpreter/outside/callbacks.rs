//! The program's code that the outside runs: each callback is a unit that calls one method with any
//! arguments. The outside owns what it returns and throws, and may let that exception escape.
//!
//! The outside calls what overrides a method of the JDK or of trusted code, in each object that it
//! owns. `reach` adds what it can name beyond that.

use std::rc::Rc;

use super::Task;
use crate::engines::interpreter::calls::Arguments;
use crate::engines::interpreter::exceptions::Exits;
use crate::engines::interpreter::log::Cause;
use crate::engines::interpreter::merged::{Code, ENTRY, UnitId};
use crate::engines::interpreter::{Bounded, Interpreter};
use crate::engines::state::{FOREIGN, Fact, Obj, Pool, Shape, Sort, State, Targets, Value};
use crate::ground::classes::{Flags, descriptor};
use crate::ground::ir::{ClassId, MethodId};
use crate::ground::verdicts::Place;
use crate::linking::{Method, Origin, Role};
use crate::semantics::exceptions::runtime_exception;
use crate::semantics::powers::{self, Powers};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Callback {
    Initialize(ClassId),
    /// A constructor is called on a new instance of its class.
    Call(MethodId),
    /// The constructor is called by that of an unknown subclass.
    Extend(MethodId),
}

impl Interpreter<'_> {
    pub fn call_back(&mut self, method: MethodId) {
        let Method { origin, class, name, .. } = self.program.method(method);
        if self.is_refining() || self.has_clients() && *origin == Origin::Library {
            return;
        }
        if *origin == Origin::Library {
            // The JDK's method implements an interface of the program, and no model runs for it.
            self.gain(powers::of_jdk_method(&self.program.class(*class).name, name));
            if self.program.class(*class).superclass.is_some() {
                let reason = format!(
                    "unknown code may call {} through an interface",
                    self.program.describe(method)
                );
                self.open_world_at(Place::start_of(self.entry), &reason);
                self.note_untrusted_code();
            }
        } else if self.outside.called.insert(method) {
            self.outside.tasks.push(Task::Call(method));
        }
    }

    pub(super) fn begin_callback(&mut self, id: MethodId) {
        let (program, method) = (self.program, self.program.method(id));
        let is_constructor = &*method.name == "<init>";
        if program.is_abstract(id) || is_constructor && program.class(method.class).is_abstract() {
            return;
        }
        match program.as_unknown(id) {
            None => self.start(Callback::Call(id)),
            Some(_) => self.run_unseen(id),
        }
        if method.is_static || is_constructor {
            self.start(Callback::Initialize(method.class));
        }
        match program.as_unknown(id) {
            Some(_) if is_constructor => self.own_blank(method.class),
            // The pools get the class now, before many units have listed their members.
            None if is_constructor => self.own(self.field_home(method.class)),
            _ => {}
        }
    }

    pub fn start(&mut self, callback: Callback) {
        let has_receiver = |id| {
            let method = self.program.method(id);
            !method.is_static && &*method.name != "<init>"
        };
        let is_early = match callback {
            Callback::Initialize(class) => {
                self.program.class(class).origin == Origin::Program
                    && !self.program.is_trusted_class(class)
            }
            Callback::Call(method) => !has_receiver(method),
            Callback::Extend(_) => true,
        };
        self.outside.interferes |= is_early || matches!(callback, Callback::Call(_));
        if is_early {
            self.call_back_early();
        }
        let place = match callback {
            Callback::Call(id) => self.outside.lambdas.get(&self.program.method(id).class).copied(),
            _ => None,
        };
        self.unit(Code::Callback(callback, place), 0);
    }

    /// The outside may call the method on any object that it owns.
    pub(super) fn call_on_members(&mut self, method: MethodId) {
        if self.outside.selectors.insert(method) {
            let members = self.outside.members.get(&self.program.method(method).class);
            for object in members.map(|it| it.objects.clone()).unwrap_or_default() {
                let (class, Method { name, descriptor, .. }) =
                    (self.names.class(object), self.program.method(method));
                for &owner in self.program.lineage(class) {
                    let own = self.program.own_method(owner, name, descriptor);
                    own.filter(|&it| self.is_called_on(class, it))
                        .into_iter()
                        .for_each(|it| self.call_back(it));
                }
            }
        }
    }

    /// Adds an object with code of the program to the pools of its types.
    pub(super) fn adopt(&mut self, object: Obj) {
        let (program, class) = (self.program, self.names.class(object));
        for &supertype in program.lineage(class) {
            let members = self.outside.members.entry(supertype).or_default();
            members.objects.push(object);
            self.merged.requeue(std::mem::take(&mut members.readers));
        }
        self.pry_into_lambda(object);
        if self.is_refining() || !self.outside.adopted.insert(class) {
            return;
        }
        self.note_early_callbacks(class);
        for &owner in program.lineage(class) {
            if program.class(owner).origin == Origin::Program && program.class(owner).is_interface()
            {
                let methods = program.declared_methods(owner).into_iter();
                let is_called = |it: &MethodId| {
                    program.is_trusted_class(owner) || self.outside.selectors.contains(it)
                };
                let selected: Vec<_> = methods
                    .filter(is_called)
                    .filter_map(|it| program.select(class, it).ok())
                    .collect();
                selected
                    .into_iter()
                    .filter(|&it| program.method(it).origin == Origin::Library)
                    .for_each(|it| self.call_back(it));
            }
            if program.class(owner).origin != Origin::Library {
                self.call_values(owner);
                if program.own_method(owner, "finalize", "()V").is_some() {
                    self.gain(Powers::THREADS);
                }
                let methods = program.declared_methods(owner);
                let called: Vec<_> =
                    methods.into_iter().filter(|&it| self.is_called_on(class, it)).collect();
                called.into_iter().for_each(|method| self.call_back(method));
            }
        }
    }

    /// Whether the outside can run this method through an instance of the class.
    fn is_called_on(&self, class: ClassId, id: MethodId) -> bool {
        let (program, method) = (self.program, self.program.method(id));
        let is_named = |&supertype: &ClassId| {
            if program.may_have_unlisted_methods(supertype) && !method.flags.has(Flags::PRIVATE) {
                return true;
            }
            program.own_method(supertype, &method.name, &method.descriptor).is_some_and(|named| {
                let other = program.method(named);
                let is_foreign =
                    other.origin == Origin::Library || program.is_trusted_class(supertype);
                (is_foreign && other.role != Role::ModelOnly && !other.flags.has(Flags::PRIVATE)
                    || self.outside.selectors.contains(&named))
                    && program.select(class, named).map_or(true, |selected| selected == id)
            })
        };
        !method.is_static
            && &*method.name != "<init>"
            && program.lineage(class).iter().any(is_named)
    }

    pub(super) fn call_values(&mut self, class: ClassId) {
        let descriptor = format!("()[L{};", self.program.class(class).name);
        if self.program.class(class).flags.has(Flags::ENUM)
            && let Some(values) = self.program.own_method(class, "values", &descriptor)
        {
            self.call_back(values);
        }
    }

    /// Makes the pool of the class a member, which stands for its unknown subtypes.
    pub fn extend(&mut self, class: ClassId) -> Obj {
        let pool = self.pool(Pool::Any, class);
        let holder = self.outside.holders.entry(pool).or_default();
        if !std::mem::replace(&mut holder.is_owned, true) {
            self.expose(pool, super::races::Publication::Racy);
            self.adopt(pool);
        }
        pool
    }

    /// Lets unknown subclasses call the constructor.
    pub fn extend_through(&mut self, constructor: MethodId) {
        let pool = self.extend(self.program.method(constructor).class);
        if self.program.as_unknown(constructor).is_none() {
            return self.start(Callback::Extend(constructor));
        }
        self.run_unseen(constructor);
        self.share_blank(pool);
    }

    /// Until the entry's class is initialized, only objects made by initializers exist.
    pub(super) fn note_early_callbacks(&mut self, class: ClassId) {
        if self.outside.adopted.contains(&class)
            && self.outside.made_in_initializers.contains(&class)
            && !self.program.is_trusted_class(class)
        {
            self.call_back_early();
        }
    }

    fn call_back_early(&mut self) {
        if !self.has_clients() && !std::mem::replace(&mut self.outside.calls_back_early, true) {
            self.merged.requeue_if(|unit| unit.is_called_back);
        }
    }

    /// A new exception may leave the unit.
    pub fn note_leaving(&mut self, id: UnitId, exception: Obj, cause: Cause) {
        let code = self.merged.units[id].code;
        if matches!(code, Code::Callback(..)) && self.is_refining() {
            self.note_leaving_method(exception);
        } else if let Code::Callback(callback, _) = code {
            self.note_thrown_at_client(callback, self.thrown_class(exception));
            self.leave_callback(exception, cause);
        } else if id == ENTRY && self.outside.powers.contains(Powers::THREADS) {
            // A handler of uncaught exceptions gets those of the entry.
            self.own(exception);
        }
    }

    pub(super) fn leave_callback(&mut self, exception: Obj, cause: Cause) {
        self.own(exception);
        let class = self.thrown_class(exception);
        self.escape(&[class], cause);
        if self.instance_test(exception, runtime_exception(self.program)).may_hold()
            && !std::mem::replace(&mut self.outside.has_throwing_callbacks, true)
        {
            self.reconsider_trusted_calls();
        }
    }

    pub fn run_callback(&mut self, callback: Callback) -> Bounded<Exits> {
        let state = State::new(Rc::clone(&self.names));
        let id = match callback {
            Callback::Initialize(class) => return self.initialize(None, class, vec![state]),
            Callback::Call(id) | Callback::Extend(id) => id,
        };
        let (mut state, method) = (state, self.program.method(id));
        let is_constructor = &*method.name == "<init>";
        let mut args = Arguments::new();
        if is_constructor {
            self.initialize(None, method.class, vec![state.clone()])?;
            args.push(self.new_for_outside(&mut state, callback, method.class));
        } else if !method.is_static {
            let targets = Targets::of(self.pool(Pool::Any, method.class));
            args.extend(state.materialize(&Fact::Ref { nullable: false, targets, lengths: None }));
        }
        let receivers = args.len();
        for parameter in descriptor::parameters(&method.descriptor) {
            let value = self.outside_value(parameter, true);
            args.extend(state.materialize(&value));
        }
        self.assume_cases(&mut state, &args[receivers..]);
        if self.assume_requirements(&mut state, id, &args[receivers..]).is_none() {
            return Ok(Exits::default());
        }
        match callback {
            Callback::Extend(_) => self.run_constructor(id, state, args),
            // What a library passes to its own methods stays apart from what its clients pass.
            _ if self.has_clients() && is_constructor => self.run_constructor(id, state, args),
            _ if self.has_clients() => self.inline(id, vec![(state, args)], 0),
            _ if is_constructor => self.construct(None, id, vec![(state, args)]),
            _ => self.call_units(None, &[(self.code_of(id), None)], vec![(state, args)]),
        }
    }

    fn new_for_outside(&mut self, state: &mut State, callback: Callback, class: ClassId) -> Value {
        if matches!(callback, Callback::Call(_)) {
            return self.new_instance(state, class);
        }
        let name = self.names.object(Sort::Single(FOREIGN, 0), Shape::plain(class));
        state.heap.insert(name, Rc::new(self.blank(class)));
        Value::Object(name)
    }
}
