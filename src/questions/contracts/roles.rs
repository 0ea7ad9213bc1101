//! An object whose class the caller chooses, such as a `List`, a lambda or a `T`, is an instance of a
//! synthetic class. Its *role* is all that is known of it, and gives it the methods in `RULES`.
//!
//! `client_code` writes those methods. `guards` leave the world open at any other use of its class.

use itertools::Itertools;

use super::generics::JavaType;
use super::world::World;
use crate::ground::classes::{Flags, descriptor};
use crate::ground::ir::{Body, ClassId, Kind, MethodId};
use crate::linking::SyntheticClass;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Role {
    pub declared: JavaType,
    pub maker: Maker,
    pub identity: Identity,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Maker {
    /// Its methods may run a client's code.
    Client,
    /// It is a plain container that the class path has created, or an iterator of one.
    Jdk,
    /// The class path has made it, so it need not keep any contract.
    Program,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Identity {
    /// It is part of the initial state, and differs from the other instances of its class.
    Initial,
    /// The caller's code has given it, so it may be any object of the caller's.
    Given,
    /// It is the iterator of a collection, so `next` only reads.
    Walk,
}

/// What a method does. `jdk-model/java/model/jprecheck/clients` has the same contracts for `throws`.
#[derive(Clone, Copy, PartialEq)]
pub enum Rule {
    /// It gives any number or string.
    Query,
    Compare,
    Size,
    IsEmpty,
    CharAt,
    Text,
    Get,
    Contains,
    IndexOf,
    Lookup,
    Walk,
    HasNext,
    Next,
    Add,
    Insert,
    Set,
    RemoveAt,
    /// Of a collection's element or a map's key.
    Remove,
    Put,
    Clear,
    /// The client's own code, which may do anything.
    Call,
}

const CONTAINERS: &str = "Collection List Set Map";
const COLLECTIONS: &str = "Collection List Set";
/// Simple names of JDK types, and their methods, with `O` for `Object`.
const RULES: &[(&str, &str, Rule)] = &[
    (CONTAINERS, "size()I", Rule::Size),
    (CONTAINERS, "isEmpty()Z", Rule::IsEmpty),
    (CONTAINERS, "clear()V", Rule::Clear),
    (COLLECTIONS, "contains(O)Z", Rule::Contains),
    (COLLECTIONS, "add(O)Z", Rule::Add),
    (COLLECTIONS, "remove(O)Z", Rule::Remove),
    ("Collection List Set Iterable", "iterator()Ljava/util/Iterator;", Rule::Walk),
    ("List", "get(I)O", Rule::Get),
    ("List", "set(IO)O", Rule::Set),
    ("List", "add(IO)V", Rule::Insert),
    ("List", "remove(I)O", Rule::RemoveAt),
    ("List", "indexOf(O)I", Rule::IndexOf),
    ("List", "lastIndexOf(O)I", Rule::IndexOf),
    ("Map", "containsKey(O)Z", Rule::Contains),
    ("Map", "get(O)O", Rule::Lookup),
    ("Map", "getOrDefault(OO)O", Rule::Lookup),
    ("Map", "put(OO)O", Rule::Put),
    ("Map", "remove(O)O", Rule::Remove),
    ("Iterator", "hasNext()Z", Rule::HasNext),
    ("Iterator", "next()O", Rule::Next),
    ("CharSequence", "length()I", Rule::Size),
    ("CharSequence", "isEmpty()Z", Rule::IsEmpty),
    ("CharSequence", "charAt(I)C", Rule::CharAt),
    ("CharSequence", "toString()Ljava/lang/String;", Rule::Text),
    ("Comparable", "compareTo(O)I", Rule::Compare),
    ("Comparator", "compare(OO)I", Rule::Compare),
    ("Runnable", "run()V", Rule::Call),
    ("Callable", "call()O", Rule::Call),
];
const TYPES: [&str; 11] = [
    "java/util/Collection",
    "java/util/List",
    "java/util/Set",
    "java/util/Map",
    "java/util/Iterator",
    "java/lang/Iterable",
    "java/lang/CharSequence",
    "java/lang/Comparable",
    "java/util/Comparator",
    "java/lang/Runnable",
    "java/util/concurrent/Callable",
];
/// The first `TYPES`, whose instances have a size.
const SIZED: usize = 7;
const OF_OBJECT: [(&str, &str); 3] = [
    ("equals", "(Ljava/lang/Object;)Z"),
    ("hashCode", "()I"),
    ("toString", "()Ljava/lang/String;"),
];
const UNFORESEEN: &str = "this calls a method of an object that the caller chooses";

impl World<'_> {
    /// Whether a role's method of this name changes a container or runs the caller's own code.
    pub fn is_changing(&self, id: MethodId) -> bool {
        use Rule::*;
        let method = self.p.method(id);
        let owner = &*self.p.class(method.class).name;
        let changes = |&(_, named, rule): &(&str, &str, Rule)| {
            named.split('(').next() == Some(&method.name)
                && matches!(rule, Add | Insert | Set | RemoveAt | Remove | Put | Clear | Call)
        };
        self.is_own(method.class)
            || owner.starts_with("java/util/function/")
            || RULES.iter().any(changes)
    }

    pub fn is_sized(&self, role: &Role) -> bool {
        TYPES[..SIZED].contains(&&*self.p.class(role.declared.class).name)
    }

    /// Its methods have no code until a harness writes them. A sized one has a size, and the epoch
    /// at which that was known.
    pub fn role_class(&self, role: &Role) -> ClassId {
        let (p, declared) = (self.p, role.declared.class);
        self.memos.role_classes.get(role.clone(), || {
            let fields = [("size", "I"), ("epoch", "J")].map(|(name, of)| (name.into(), of.into()));
            let class = p.add_mutable_class(SyntheticClass {
                name: "class of the caller's".into(),
                interfaces: Vec::from_iter(p.class(declared).is_interface().then_some(declared)),
                fields: if self.is_sized(role) { fields.into() } else { Vec::new() },
                shares_identity: false,
            });
            for (name, method, _) in self.rules(role) {
                let kinds = [Kind::Ref]
                    .into_iter()
                    .chain(descriptor::parameters(&method).map(descriptor::kind));
                p.add_method(
                    class,
                    &name,
                    &method,
                    false,
                    Body::open(&kinds.collect_vec(), UNFORESEEN.into()),
                );
            }
            class
        })
    }

    /// The name, the descriptor and the rule of each method of the role.
    pub fn rules(&self, role: &Role) -> Vec<(String, String, Rule)> {
        let (p, declared) = (self.p, role.declared.class);
        let name = &*p.class(declared).name;
        // An instance may be of such a class, which is not taken to keep a contract.
        let may_be_own = self.is_sized(role)
            && role.maker == Maker::Client
            && self.subtypes(declared).next().is_some();
        if role.maker == Maker::Program || may_be_own {
            return Vec::new();
        }
        let simple = name.rsplit('/').next().filter(|_| TYPES.contains(&name));
        let listed = RULES.iter().filter(|it| it.0.split(' ').any(|it| Some(it) == simple));
        let mut rules = Vec::from_iter(listed.map(|&(_, method, rule)| {
            let (name, method) = method.split_at(method.find('(').unwrap_or_default());
            (name.to_owned(), method.replace('O', "Ljava/lang/Object;"), rule)
        }));
        let is_open =
            |class| self.is_own(class) || p.class(class).name.starts_with("java/util/function/");
        let supertypes = p.lineage(declared).iter().filter(|&&it| is_open(it));
        for method in supertypes.flat_map(|&it| p.declared_methods(it)).map(|it| p.method(it)) {
            let resolved = p.resolve_method(declared, &method.name, &method.descriptor);
            if resolved.is_ok_and(|it| p.method(it).flags.has(Flags::ABSTRACT)) {
                rules.push((method.name.to_string(), method.descriptor.to_string(), Rule::Call));
            }
        }
        // Those of a container run the code of its elements.
        if !self.is_sized(role) {
            rules.extend(OF_OBJECT.map(|(name, method)| (name.into(), method.into(), Rule::Query)));
        }
        rules.retain(|(name, method, rule)| {
            self.is_kept_by_overrides(declared, name, method, *rule)
        });
        rules
            .into_iter()
            .sorted_by_key(|it| (it.0.clone(), it.1.clone()))
            .dedup_by(|a, b| (&a.0, &a.1) == (&b.0, &b.1))
            .collect()
    }
}
