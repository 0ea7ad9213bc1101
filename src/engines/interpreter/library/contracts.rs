//! Which contract of `model.jprecheck.clients` stands for a JDK method, and for which objects.
//!
//! A client's object keeps its contract by assumption. One that the library has made and then lost
//! keeps it only if the JDK's code cannot run code of the library that the contract does not call.

use crate::engines::interpreter::Interpreter;
use crate::engines::state::Obj;
use crate::ground::classes::descriptor;
use crate::ground::ir::{ClassId, MethodId};
use crate::linking::{OBJECT, Origin};

const PACKAGE: &str = "jprecheck/clients/";

/// JDK types without `java/`, and the classes that have their contract. No other subtype has it, as
/// that may document more exceptions.
const CONTRACTS: &[(&[&str], &[&str])] = &[
    (&["util/List", "util/ArrayList", "util/LinkedList"], &["AnyList", "AnyCollection"]),
    (&["util/Set", "util/HashSet", "util/LinkedHashSet", "util/EnumSet"], &["AnyCollection"]),
    (&["util/SortedSet", "util/Queue", "util/Deque", "util/Collection"], &["AnyCollection"]),
    (&["lang/Iterable"], &["AnyIterable", "AnyCollection"]),
    (&["util/Map", "util/HashMap", "util/LinkedHashMap", "util/SortedMap"], &["AnyMap"]),
    (&["util/concurrent/ConcurrentMap", "util/concurrent/ConcurrentHashMap"], &["AnyMap"]),
    (&["util/Map$Entry"], &["AnyEntry"]),
    (&["util/Iterator", "util/ListIterator", "util/Enumeration"], &["AnyIterator"]),
    (&["io/StringWriter", "io/ByteArrayOutputStream"], &["AnyOutput"]),
    (&["io/StringReader"], &["AnyInput"]),
    (&["security/MessageDigest"], &["AnyDigest"]),
    (&["util/Random", "security/SecureRandom"], &["AnyRandom"]),
    (&["util/BitSet"], &["AnyBits"]),
    (&["util/Calendar", "util/GregorianCalendar"], &["AnyCalendar"]),
    (&["io/File"], &["AnyFile"]),
    (&["util/TimeZone", "nio/charset/Charset"], &["AnyNamed"]),
    (&["lang/CharSequence"], &["AnyText"]),
    (&["lang/Number", "lang/Comparable", "util/Comparator"], &["AnyValue"]),
    // Its constructor takes bounds that lie outside the array.
    (&["io/ByteArrayInputStream"], &["AnyInput"]),
    (&["io/InputStream", "io/Reader", "io/BufferedReader"], &["AnyInput"]),
    (&["io/OutputStream", "io/Writer", "io/PrintWriter", "io/PrintStream"], &["AnyOutput"]),
    (&["lang/Appendable", "io/Flushable", "io/Closeable", "lang/AutoCloseable"], &["AnyOutput"]),
];
/// The first rows, whose interfaces the JDK also implements by views.
const ROWS_WITH_VIEWS: usize = 8;
/// The first rows, whose contracts also hold for the library's own instances once they are lost.
const ROWS_FOR_LOST: usize = 16;
/// The rows from here on are streams. One that no client has made may throw more, as that of a cipher
/// or a channel does.
const FIRST_STREAM_ROW: usize = 18;
/// The JDK's instances of these run whatever code they were made from, the library's too.
const COMPOSED: [&str; 4] = [
    "java/util/Comparator",
    "java/util/Iterator",
    "java/util/ListIterator",
    "java/util/Enumeration",
];

/// What an `ArrayList` does without a call that a subclass could override.
const DIRECT_IN_ARRAY_LIST: [&str; 10] =
    ["size", "get", "isEmpty", "add", "addAll", "set", "remove", "clear", "indexOf", "lastIndexOf"];
/// The stand-ins, without `java/util/`, that no method changes. What they hold or show may change.
const UNCHANGING: [&str; 8] = [
    "RepeatedList",
    "SmallSet",
    "SmallMap",
    "ReadOnlyCollection",
    "ReadOnlyList",
    "ReadOnlyList$Indexed",
    "ReadOnlySet",
    "ReadOnlyMap",
];

/// Apart from `MARKERS`, the JDK types whose names start so neither print nor compare objects that
/// they hold.
const LEAVES: [&str; 10] = [
    "java/io/",
    "java/lang/",
    "java/math/",
    "java/net/",
    "java/nio/",
    "java/security/",
    "java/text/",
    "java/time/",
    "java/util/Calendar",
    "java/util/function/",
];
const MARKERS: [&str; 2] = ["java/io/Serializable", "java/lang/Cloneable"];

impl Interpreter<'_> {
    pub(super) fn contract(&self, class: ClassId, method: MethodId) -> Option<MethodId> {
        let row = row_of(&self.program.class(class).name).map_or(&[][..], |row| CONTRACTS[row].1);
        row.iter().chain(&["AnyObject"]).find_map(|name| self.contract_in(name, method))
    }

    pub(super) fn contract_in(&self, name: &str, method: MethodId) -> Option<MethodId> {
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

    pub(super) fn has_contract(&mut self, object: Obj, method: MethodId) -> bool {
        let class = self.names.class(object);
        let name = &*self.program.class(class).name;
        let is_stream = row_of(name).is_some_and(|row| row >= FIRST_STREAM_ROW);
        self.is_clients(object)
            || !COMPOSED.contains(&name)
                && (self.is_of_object(method) || !is_stream && !self.may_view_library(class))
    }

    /// Whether it is `toString`, `hashCode` or `equals`.
    pub(super) fn is_of_object(&self, method: MethodId) -> bool {
        let (program, method) = (self.program, self.program.method(method));
        program.own_method(program.jdk_class(OBJECT), &method.name, &method.descriptor).is_some()
    }

    /// For a type without a row, whose instances may pass those calls on to what they hold.
    pub(super) fn contract_for_holder(&self, class: ClassId, method: MethodId) -> Option<MethodId> {
        let (program, name) = (self.program, &*self.program.class(class).name);
        let is_leaf = LEAVES.iter().any(|it| name.starts_with(it)) && !MARKERS.contains(&name);
        if is_leaf || row_of(name).is_some() || !self.is_of_object(method) {
            return None;
        }
        let is_map = program.is_subtype(class, program.jdk_class("java/util/Map"));
        self.contract_in(if is_map { "AnyMap" } else { "AnyCollection" }, method)
    }

    /// Whether its model still holds once a client has the object.
    pub fn never_changes(&self, object: Obj) -> bool {
        let name = || self.program.class(self.names.class(object)).name.strip_prefix("java/util/");
        self.has_clients()
            && !self.names.is_pool(object)
            && name().is_some_and(|it| UNCHANGING.contains(&it))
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
            let rows = lineage.filter(has_row);
            let viewed = rows.min_by_key(|&it| row_of(&program.class(it).name))?;
            // The iterator of a stream, a folder or a database does more than walk a collection.
            let is_lazy = COMPOSED.contains(&&*program.class(viewed).name)
                && descriptor::package(&program.class(class).name) != "java/util";
            let may_run_library = is_lazy || self.may_view_library(viewed);
            let is_alone =
                !program.class(viewed).is_interface() || self.members_of(viewed).is_empty();
            (!may_run_library && is_alone).then_some(viewed)?
        } else {
            let mut classes =
                std::iter::successors(Some(class), |&it| program.class(it).superclass);
            let own = classes.find(|&it| program.class(it).origin == Origin::Library);
            let own = own.filter(has_row)?;
            // No container of the JDK asks itself anything to answer `size` or `get`.
            let name = &*program.method(method).name;
            let is_direct = match &*program.class(own).name {
                "java/util/ArrayList" => DIRECT_IN_ARRAY_LIST.contains(&name),
                "java/util/Calendar" | "java/util/GregorianCalendar" => false,
                _ => matches!(name, "size" | "get"),
            };
            (is_direct || !self.may_call_override(method, object)).then_some(own)?
        };
        self.contract(documented, method)
    }

    /// Whether a JDK object of the type may be a view of one of the library's own collections,
    /// whose code it then runs.
    fn may_view_library(&mut self, class: ClassId) -> bool {
        let (program, name) = (self.program, &*self.program.class(class).name);
        let backing: &[&str] = match name {
            "java/util/Set" | "java/util/SortedSet" | "java/util/Collection" => &["java/util/Map"],
            _ if COMPOSED.contains(&name) => &["java/util/Collection", "java/util/Map"],
            _ => &[],
        };
        let is_view = row_of(name).is_some_and(|row| row < ROWS_WITH_VIEWS)
            && program.class(class).is_interface();
        let mut types = backing.iter().map(|name| program.jdk_class(name)).chain([class]);
        is_view && types.any(|it| !self.members_of(it).is_empty())
    }

    /// Whether it may be a stream, reader or writer of the JDK that passes calls on to another.
    pub(super) fn may_wrap_stream(&self, object: Obj) -> bool {
        let row = row_of(&self.program.class(self.names.class(object)).name);
        self.names.is_pool(object) && row.is_some_and(|row| row >= ROWS_FOR_LOST)
    }
}

fn row_of(class: &str) -> Option<usize> {
    let name = class.strip_prefix("java/")?;
    CONTRACTS.iter().position(|row| row.0.contains(&name))
}
