//! The values that come from the outside: any primitive, null, or an object of the *pool* of its
//! declared type (`Sort::Outside`).
//!
//! A pool is not a set of names, so it does not grow. Its program objects are listed only where their
//! classes matter, as at a virtual call. Their fields need no list, since all objects share one cell
//! for each field of the program.

use super::Use;
use crate::engines::interpreter::Interpreter;
use crate::engines::interpreter::dispatch::{Selections, Target};
use crate::engines::state::{Fact, Obj, Pool, Shape, Sort, State, Targets, Value};
use crate::ground::classes::{Flags, descriptor};
use crate::ground::domains::{Floats, Ints};
use crate::ground::ir::{ClassId, MethodId, Primitive};
use crate::linking::{Holds, OBJECT, Origin, STAND_IN, Type};
use crate::semantics::exceptions::runtime_exception;

const OBJECTS: &str = "[Ljava/lang/Object;";
const ARRAYS: [&str; 9] = [OBJECTS, "[Z", "[B", "[C", "[S", "[I", "[J", "[F", "[D"];

impl Interpreter<'_> {
    pub fn pool(&self, pool: Pool, class: ClassId) -> Obj {
        let is_array = self.program.class(class).component.is_some();
        self.names.object(Sort::Outside(pool), Shape { is_array, ..Shape::plain(class) })
    }

    /// Any value of the type that a field descriptor names.
    pub fn outside_value(&mut self, field: &str, nullable: bool) -> Fact {
        if let Some(primitive) = descriptor::primitive(field) {
            return any_of(primitive);
        }
        match descriptor::class_name(field).map(|name| self.program.find_class(name)) {
            Some(Ok(class)) => self.outside_instance(class, nullable),
            _ => {
                let bound = if field.starts_with('[') { OBJECTS } else { OBJECT };
                let targets = Targets::of(self.pool(Pool::Any, self.program.jdk_class(bound)));
                Fact::Ref { nullable, targets, lengths: None }
            }
        }
    }

    /// What the outside may store in an array of this type.
    pub fn outside_element(&mut self, array: ClassId) -> Fact {
        match self.program.class(array).component.expect("an array type") {
            Type::Primitive(primitive) => any_of(primitive),
            Type::Class(class) => self.outside_instance(class, true),
        }
    }

    fn outside_instance(&mut self, class: ClassId, nullable: bool) -> Fact {
        let targets = self.outside.pools.get(&class).cloned().unwrap_or_else(|| {
            let (program, string) = (self.program, self.names.class(Obj::ANY_STRING));
            let is_library = program.class(class).origin == Origin::Library;
            let arrays = ARRAYS.iter().filter(|_| is_library).map(|name| program.jdk_class(name));
            let fitting = arrays.chain([string]).filter(|&it| program.is_subtype(it, class));
            let name = |it| if it == string { Obj::ANY_STRING } else { self.pool(Pool::Any, it) };
            fitting.chain([class]).map(name).collect()
        });
        self.outside.pools.entry(class).or_insert_with(|| targets.clone());
        let lengths = targets.contains(&Obj::ANY_STRING).then(|| Ints::range(0, i32::MAX.into()));
        Fact::Ref { nullable, targets, lengths }
    }

    /// `instance_test` for an object whose class is only an upper bound.
    pub fn inexact_test(&self, object: Obj, wanted: ClassId) -> Holds {
        let (program, bound) = (self.program, self.names.class(object));
        let is_checked = self.names.sort(object) == Sort::Outside(Pool::Checked);
        if is_checked && program.is_subtype(wanted, runtime_exception(program)) {
            return Holds::Never;
        }
        let known = program.subtyping(bound, wanted);
        let (own, other) = (program.class(bound), program.class(wanted));
        let is_possible = match (own.component, other.component) {
            (Some(Type::Class(_)), Some(Type::Class(_))) => true,
            (Some(_), _) | (_, Some(_)) => false,
            // The class of such an object is never taken from the model, so none is a stand-in.
            _ if own.is_final() || matches!(&*other.name, STAND_IN | "java/lang/String") => false,
            // It stands for a class that cannot be linked.
            _ if other.origin == Origin::Synthetic => true,
            _ => {
                program.is_subtype(wanted, bound)
                    || other.is_interface()
                    || own.is_interface() && !other.is_final()
            }
        };
        if known == Holds::Never && is_possible { Holds::Sometimes } else { known }
    }

    /// The pool of those of its objects that are instances of the class. Any other object itself.
    pub fn refined(&self, object: Obj, class: ClassId) -> Obj {
        match self.names.sort(object) {
            Sort::Outside(pool)
                if !self.program.is_subtype(self.names.class(object), class)
                    && self.program.class(class).origin != Origin::Synthetic =>
            {
                // A client's class may have that type from one of the library's, whose code it runs.
                let pool = if pool == Pool::Foreign { Pool::Any } else { pool };
                self.pool(pool, self.program.named_type(class))
            }
            _ => object,
        }
    }

    /// Keeps the targets that may be instances of the class, and null if `keep_null` says so.
    pub fn assume_instance(
        &self,
        state: &mut State,
        value: Value,
        class: ClassId,
        keep_null: bool,
    ) -> Option<()> {
        state.narrow(value, keep_null, |object| self.instance_test(object, class).may_hold())?;
        if self.has_outside() {
            let targets = state.targets(value).iter().map(|&it| self.refined(it, class)).collect();
            state.set_targets(value, targets);
        }
        Some(())
    }

    /// The owned instances of the class that have code of the program. A pool among them stands for
    /// the unknown subclasses of its class.
    pub fn members_of(&mut self, class: ClassId) -> Vec<Obj> {
        self.call_values(class);
        let imported = self.import_members(class);
        let members = self.outside.members.entry(class).or_default();
        members.objects.extend(imported);
        members.readers.insert(self.merged.current);
        self.steps += members.objects.len() as u64;
        members.objects.clone()
    }

    /// Adds the methods that a call may select on an object whose class is only an upper bound.
    pub fn select_inexactly(
        &mut self,
        object: Obj,
        resolved: MethodId,
        selections: &mut Selections,
    ) {
        let (program, method) = (self.program, self.program.method(resolved));
        if !self.instance_test(object, method.class).may_hold() {
            return;
        }
        let object = self.refined(object, method.class);
        if self.has_clients() {
            return self.select_for_clients(object, resolved, selections);
        }
        let (id, bound) = (self.names.class(object), program.class(self.names.class(object)));
        if method.flags.has(Flags::FINAL | Flags::PRIVATE) {
            return selections.push((Target::Method(resolved), object));
        }
        let is_final = bound.is_final() || bound.component.is_some();
        let (is_foreign, trust) =
            (self.is_foreign_type(id), self.trust_in_pool_call(resolved, object));
        let mut may_be_unknown =
            !is_final && (is_foreign || bound.is_interface() && self.has_foreign_implementers());
        if is_final || !self.names.is_pool(object) {
            may_be_unknown = !is_final;
            let is_concrete = |it: &Target| {
                is_final || matches!(*it, Target::Method(id) if !program.is_abstract(id))
            };
            selections.extend(
                self.select(object, resolved).filter(is_concrete).map(|target| (target, object)),
            );
        } else if !is_foreign || trust.is_some() {
            // Elsewhere the unknown call covers the program's overrides, which are callbacks.
            let members = self.members_of(id);
            // Taking the call for dead would prove all that follows it, should an assumption be wrong.
            may_be_unknown |= members.is_empty();
            for member in members {
                may_be_unknown |= self.names.is_pool(member);
                selections.extend(match self.select(member, resolved) {
                    Some(Target::Method(it))
                        if program.is_abstract(it) && self.names.is_pool(member) =>
                    {
                        None
                    }
                    Some(Target::Method(it)) if program.method(it).origin == Origin::Program => {
                        let receiver = self.refined(object, program.method(it).class);
                        (!is_foreign || !program.is_trusted_method(it))
                            .then_some((Target::Method(it), receiver))
                    }
                    Some(Target::Unknown(..)) if self.names.is_pool(member) => None,
                    target => target.map(|target| (target, member)),
                });
            }
        }
        selections.extend(
            may_be_unknown.then_some((Target::Unknown(resolved, Use::OnPool(trust)), object)),
        );
    }

    /// Whether each object of the target has exactly its class.
    pub fn has_exact_class(&self, object: Obj) -> bool {
        let class = self.program.class(self.names.class(object));
        match class.component {
            _ if !self.names.is_inexact(object) => true,
            Some(_) => self.has_exact_component(object),
            None => false,
        }
    }

    /// The pools of this class that a copy of the value joins.
    pub fn pools_for_copy(&self, state: &State, original: Value, class: ClassId) -> Targets {
        let pool = |&it: &Obj| match self.names.sort(it) {
            Sort::Outside(Pool::Unknown) => self.pool(Pool::Unknown, class),
            _ => self.pool(Pool::Any, class),
        };
        state.targets(original).iter().map(pool).collect()
    }

    /// Whether each array of the target has exactly the component type of its class.
    pub fn has_exact_component(&self, array: Obj) -> bool {
        let mut class = self.program.class(self.names.class(array));
        while let Some(Type::Class(component)) = class.component {
            class = self.program.class(component);
        }
        !self.names.is_pool(array) || class.is_final() || class.component.is_some()
    }
}

fn any_of(primitive: Primitive) -> Fact {
    match primitive.bounds() {
        Some(_) => Fact::Int(Ints::of(primitive), Default::default()),
        None => Fact::Float(Floats::top(primitive.kind())),
    }
}
