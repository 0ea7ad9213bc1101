//! What a call may run on an object that a client has made or held.
//!
//! | the object | runs |
//! |---|---|
//! | of a class of the library | that class's method |
//! | the client's own, for a method that the library or `java.util.function` declares | any client code |
//! | of a JDK type in `contracts` | what the type's documentation allows |
//! | of a JDK class that is `plain_data` | the class's model, on any values of its fields |
//! | any other | unknown code |

use rustc_hash::FxHashMap;

use crate::engines::interpreter::Interpreter;
use crate::engines::interpreter::dispatch::{Selections, Target};
use crate::engines::interpreter::outside::Use;
use crate::engines::state::{Obj, Pool, Sort};
use crate::ground::classes::Flags;
use crate::ground::ir::{ClassId, MethodId};
use crate::linking::{OBJECT, Origin};
use crate::semantics::exceptions::is_throwable;

impl Interpreter<'_> {
    /// `select_inexactly` for a library. The object may be an instance of the method's class.
    pub fn select_for_clients(&mut self, object: Obj, resolved: MethodId, found: &mut Selections) {
        let (program, method) = (self.program, self.program.method(resolved));
        let (id, bound) = (self.names.class(object), program.class(self.names.class(object)));
        // `contract_for_lost` replaces such a method of the JDK where it can.
        if method.flags.has(Flags::FINAL | Flags::PRIVATE) {
            return found.push((Target::Method(resolved), object));
        }
        if bound.is_final() || bound.component.is_some() {
            return found.extend(self.select(object, resolved).map(|it| (it, object)));
        }
        if !self.names.is_pool(object) {
            return found.push((self.in_subclass(id, resolved), object));
        }
        let is_foreign = self.names.sort(object) == Sort::Outside(Pool::Foreign)
            && bound.origin == Origin::Library;
        for member in if is_foreign { Vec::new() } else { self.members_of(id) } {
            let class = self.names.class(member);
            let target = match self.names.is_pool(member) {
                true => {
                    let default = self.inherited_default(class, resolved);
                    found.extend(default.map(|it| (it, self.refined(object, class))));
                    Some(self.in_subclass(class, resolved))
                }
                false if program.class(class).is_abstract() => None,
                false if self.is_clients(object) && !self.is_owned(member) => None,
                false => self.select(member, resolved),
            };
            let receiver = match &target {
                Some(Target::Method(it)) if program.method(*it).origin == Origin::Program => {
                    self.refined(object, program.method(*it).class)
                }
                _ if self.names.is_pool(member) => self.refined(object, class),
                _ => member,
            };
            found.extend(target.map(|it| (it, receiver)));
        }
        self.select_in_mixed_classes(object, resolved, found);
        if bound.origin == Origin::Library {
            found.push((self.in_jdk_type(object, resolved), object));
            if &*bound.name == "java/util/Date" {
                let refusal = self.contract_in("AnySqlDate", resolved);
                found.extend(refusal.map(|it| (Target::Method(it), object)));
            }
        } else if bound.is_interface() {
            found.extend(self.inherited_default(id, resolved).map(|it| (it, object)));
            found.push((self.in_subclass(id, resolved), object));
        }
    }

    /// A client's subclass of a class of the library may add the pool's interface. It then inherits
    /// those methods of `Object` that the interface does not declare.
    fn select_in_mixed_classes(&mut self, pool: Obj, resolved: MethodId, found: &mut Selections) {
        let (program, method) = (self.program, self.program.method(resolved));
        let (bound, root) = (self.names.class(pool), program.jdk_class(OBJECT));
        let declares = |&it: &ClassId| {
            it != root && program.own_method(it, &method.name, &method.descriptor).is_some()
        };
        if method.class != root
            || !program.class(bound).is_interface()
            || program.lineage(bound).iter().any(declares)
        {
            return;
        }
        // The `toString` of `Object` calls `hashCode`.
        let called =
            program.own_method(root, "hashCode", "()I").filter(|_| &*method.name == "toString");
        for member in self.members_of(root) {
            let class = self.names.class(member);
            let overrides = |id| program.select(class, id).is_ok_and(|it| it != id);
            if self.names.is_pool(member)
                && !program.class(class).is_interface()
                && !program.is_subtype(class, bound)
                && (overrides(resolved) || called.is_some_and(overrides))
            {
                found.push((self.in_subclass(class, resolved), self.refined(pool, class)));
            }
        }
    }

    /// The JDK's default method that an interface of the library has, unless it is a mere refusal.
    fn inherited_default(&self, class: ClassId, resolved: MethodId) -> Option<Target> {
        let program = self.program;
        let id = program.select(class, resolved).ok()?;
        let (method, owner) = (program.method(id), program.class(program.method(id).class));
        let is_default = program.class(class).is_interface()
            && method.origin == Origin::Library
            && owner.is_interface()
            && !program.is_abstract(id)
            && (&*owner.name, &*method.name) != ("java/util/Iterator", "remove");
        is_default.then_some(Target::Method(id))
    }

    /// What a client's subtype of a class of the library runs.
    fn in_subclass(&self, class: ClassId, resolved: MethodId) -> Target {
        let program = self.program;
        let is_own = |&id: &MethodId| {
            !program.is_abstract(id)
                && (!program.class(class).is_interface()
                    || program.method(id).origin != Origin::Library)
        };
        if let Some(method) = program.select(class, resolved).ok().filter(is_own) {
            return Target::Method(method);
        }
        let contract = program.lineage(class).iter().find_map(|&it| self.contract(it, resolved));
        contract.map_or(Target::Unknown(resolved, Use::OfClient), Target::Method)
    }

    /// What an object runs that is of no class of the library.
    fn in_jdk_type(&mut self, object: Obj, resolved: MethodId) -> Target {
        let (program, class) = (self.program, self.names.class(object));
        let name = &*program.class(class).name;
        let is_throwable = is_throwable(program, class);
        if self.is_plain_data(class)
            && !is_throwable
            && let Ok(method) = program.select(class, resolved)
        {
            return Target::Method(method);
        }
        let is_functional = name.starts_with("java/util/function/")
            || matches!(
                name,
                "java/lang/Runnable"
                    | "java/util/concurrent/Callable"
                    | "java/beans/PropertyChangeListener"
                    | "java/beans/PropertyChangeListenerProxy"
            );
        let particular = match is_throwable {
            true => self.contract_in("AnyThrowable", resolved),
            // A `FutureTask` prints the task that it holds.
            false
                if name == "java/lang/Runnable"
                    && &*program.method(resolved).name == "toString" =>
            {
                self.contract_in("AnyCollection", resolved)
            }
            false => self.contract_for_holder(class, resolved).filter(|_| !is_functional),
        };
        let contract = particular.or_else(|| {
            self.contract(class, resolved).filter(|_| self.has_contract(object, resolved))
        });
        match contract {
            Some(contract) => Target::Method(contract),
            None if is_functional && program.is_abstract(resolved) && self.is_clients(object) => {
                Target::Unknown(resolved, Use::OfClient)
            }
            None => self.on_pool(object, resolved),
        }
    }

    fn on_pool(&self, object: Obj, resolved: MethodId) -> Target {
        Target::Unknown(resolved, Use::OnPool(self.trust_in_pool_call(resolved, object)))
    }

    pub fn is_clients(&self, object: Obj) -> bool {
        matches!(self.names.sort(object), Sort::Outside(Pool::Any | Pool::Foreign))
    }

    /// Whether a model may run on a lost object. It gives up where it reads a field of that.
    pub fn may_try_model(&self, object: Obj) -> bool {
        let is_own = self.program.class(self.names.class(object)).origin == Origin::Program;
        self.has_clients() && (is_own || !self.names.is_pool(object))
    }

    /// Lets the strings and arrays among a client's objects go by the contract of the others. That
    /// saves a state for each, and keeps one length for a `CharSequence`.
    pub fn share_contracts(&self, selections: &mut Selections) {
        let is_contract = |(target, object): &&(Target, Obj)| {
            self.names.is_pool(*object)
                && matches!(*target, Target::Method(it) if self.is_contract(it))
        };
        let Some((contract, pool)) = selections.iter().find(is_contract).cloned() else { return };
        for (target, object) in selections {
            let is_array = self.names.is_pool(*object) && self.names.shape(*object).is_array;
            if (*object == Obj::ANY_STRING || is_array)
                && self.program.is_subtype(self.names.class(*object), self.names.class(pool))
            {
                *target = contract.clone();
            }
        }
    }

    /// Puts the selections of each target together in the order in which they were found. Sorting
    /// would go by ids, which differ between the runs of several threads.
    pub fn group_as_found(selections: &mut Selections) {
        let mut first = FxHashMap::default();
        for (target, _) in selections.iter() {
            let next = first.len();
            first.entry(target.clone()).or_insert(next);
        }
        selections.sort_by_key(|(target, _)| first[target]);
    }
}
