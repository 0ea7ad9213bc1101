//! What a call may run on an object that a client has made or held.
//!
//! | the object | runs |
//! |---|---|
//! | of a class of the library | that class's method |
//! | the client's own, for a method that the library or `java.util.function` declares | any client code |
//! | of a JDK type in `CONTRACTS` | what the type's documentation allows (`model.jprecheck.clients`) |
//! | of a JDK class that is `plain_data` | the class's model, on any values of its fields |
//! | any other | unknown code |

use rustc_hash::FxHashMap;

use crate::engines::interpreter::Interpreter;
use crate::engines::interpreter::dispatch::{Selections, Target};
use crate::engines::interpreter::outside::Use;
use crate::engines::state::{Obj, Pool, Sort};
use crate::ground::classes::Flags;
use crate::ground::ir::{ClassId, MethodId};
use crate::linking::Origin;
use crate::semantics::exceptions::is_throwable;

const PACKAGE: &str = "jprecheck/clients/";

/// JDK types without `java/`, and the classes that have their contract. No other subtype has it, as
/// that may document more exceptions.
const CONTRACTS: &[(&[&str], &[&str])] = &[
    (&["util/List", "util/ArrayList", "util/LinkedList"], &["AnyList", "AnyCollection"]),
    (&["util/Set", "util/HashSet", "util/LinkedHashSet", "util/EnumSet"], &["AnyCollection"]),
    (&["util/SortedSet", "util/Queue", "util/Deque", "util/Collection"], &["AnyCollection"]),
    (&["lang/Iterable"], &["AnyCollection"]),
    (&["util/Map", "util/HashMap", "util/LinkedHashMap", "util/SortedMap"], &["AnyMap"]),
    (&["util/concurrent/ConcurrentMap", "util/concurrent/ConcurrentHashMap"], &["AnyMap"]),
    (&["util/Map$Entry"], &["AnyEntry"]),
    (&["util/Iterator", "util/ListIterator", "util/Enumeration"], &["AnyIterator"]),
    (&["io/StringWriter", "io/ByteArrayOutputStream"], &["AnyOutput"]),
    (&["io/StringReader", "io/ByteArrayInputStream"], &["AnyInput"]),
    (&["security/MessageDigest"], &["AnyDigest"]),
    (&["util/Random", "security/SecureRandom"], &["AnyRandom"]),
    (&["util/TimeZone", "nio/charset/Charset"], &["AnyNamed"]),
    (&["lang/CharSequence"], &["AnyText"]),
    (&["lang/Number", "lang/Comparable", "util/Comparator"], &["AnyValue"]),
    (&["io/InputStream", "io/Reader", "io/BufferedReader"], &["AnyInput"]),
    (&["io/OutputStream", "io/Writer", "io/PrintWriter", "io/PrintStream"], &["AnyOutput"]),
    (&["lang/Appendable", "io/Flushable", "io/Closeable", "lang/AutoCloseable"], &["AnyOutput"]),
];
/// The first rows, whose contracts also hold for the library's own instances once they are lost.
const ROWS_FOR_LOST: usize = 13;
/// The JDK's instances of these run whatever code they were made from, the library's too.
const COMPOSED: [&str; 4] = [
    "java/util/Comparator",
    "java/util/Iterator",
    "java/util/ListIterator",
    "java/util/Enumeration",
];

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
        for member in self.members_of(id) {
            let class = self.names.class(member);
            let target = match self.names.is_pool(member) {
                true => Some(self.in_subclass(class, resolved)),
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
        if bound.origin == Origin::Library {
            found.push((self.in_jdk_type(object, resolved), object));
        } else if bound.is_interface() {
            found.push((self.in_subclass(id, resolved), object));
        }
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
    fn in_jdk_type(&self, object: Obj, resolved: MethodId) -> Target {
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
            || matches!(name, "java/lang/Runnable" | "java/util/concurrent/Callable");
        let contract = (is_throwable.then(|| self.contract_in("AnyThrowable", resolved)).flatten())
            .or_else(|| self.contract(class, resolved).filter(|_| self.has_contract(object)));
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

    fn has_contract(&self, object: Obj) -> bool {
        self.is_clients(object)
            || !COMPOSED.contains(&&*self.program.class(self.names.class(object)).name)
    }

    pub fn is_clients(&self, object: Obj) -> bool {
        self.names.sort(object) == Sort::Outside(Pool::Any)
    }

    /// What stands in for the model of `method` on an object that a client may have changed.
    pub fn contract_for_lost(&mut self, method: MethodId, object: Obj) -> Option<MethodId> {
        let (program, class) = (self.program, self.names.class(object));
        if !self.has_clients() {
            return None;
        }
        let has_row = |&class: &ClassId| {
            row_of(&program.class(class).name).is_some_and(|row| row < ROWS_FOR_LOST)
        };
        let lineage = program.lineage(class).iter().copied();
        let documented = if program.is_stand_in(class) {
            // It may be a view of one of the library's own collections, whose code it then runs.
            let rows = lineage.filter(has_row);
            let viewed = rows.min_by_key(|&it| row_of(&program.class(it).name))?;
            self.members_of(viewed).is_empty().then_some(viewed)?
        } else {
            let mut classes =
                std::iter::successors(Some(class), |&it| program.class(it).superclass);
            classes.find(|&it| program.class(it).origin == Origin::Library).filter(has_row)?
        };
        self.contract(documented, method)
    }

    fn contract(&self, class: ClassId, method: MethodId) -> Option<MethodId> {
        let row = row_of(&self.program.class(class).name).map_or(&[][..], |row| CONTRACTS[row].1);
        row.iter().chain(&["AnyObject"]).find_map(|name| self.contract_in(name, method))
    }

    fn contract_in(&self, name: &str, method: MethodId) -> Option<MethodId> {
        let (program, method) = (self.program, self.program.method(method));
        let descriptor = format!("(Ljava/lang/Object;{}", &method.descriptor[1..]);
        program.own_method(
            program.jdk_class(&format!("{PACKAGE}{name}")),
            &method.name,
            &descriptor,
        )
    }

    pub fn is_contract(&self, method: MethodId) -> bool {
        let method = self.program.method(method);
        self.has_clients()
            && method.origin == Origin::Library
            && self.program.class(method.class).name.starts_with("jprecheck/clients/Any")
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

fn row_of(class: &str) -> Option<usize> {
    let name = class.strip_prefix("java/")?;
    CONTRACTS.iter().position(|row| row.0.contains(&name))
}
