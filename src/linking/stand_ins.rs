//! Classes that only the JDK model has. Each stands in for several private classes of the JDK, so a
//! program must not learn more about one than the JDK's methods declare.

use super::{Class, Linker, Origin, bundled, overlay};
use crate::ground::ir::{ClassId, MethodId};

/// The interface that marks them, and the lambdas of the models.
pub const STAND_IN: &str = "jprecheck/StandIn";

const COLLECTION: &str = "java/util/Collection";
const COMPARATOR: &str = "java/util/Comparator";
const LIST: &str = "java/util/List";
const MAP: &str = "java/util/Map";

/// A family is a row of types. The real class of an instance of one may have any subtype of its row.
const FAMILIES: [&[&str]; 6] = [
    &[COLLECTION],
    &[MAP],
    &["java/util/Map$Entry"],
    &["java/util/Spliterator"],
    &["java/util/Iterator", "java/util/Enumeration"],
    &[COMPARATOR, "java/lang/Comparable", "java/lang/constant/Constable"],
];

/// Outside the program, the JDK or a driver may use any subclass of these.
const OUTSIDE: &[&str] = &[
    "java/io/IOException",
    "java/sql/SQLException",
    "java/io/InputStream",
    "java/io/OutputStream",
    "java/lang/ClassLoader",
    "java/lang/Thread",
    "java/net/InetAddress",
    "java/nio/ByteBuffer",
    "java/nio/file/attribute/BasicFileAttributes",
    "java/nio/file/DirectoryStream",
    "java/util/ResourceBundle",
    "java/util/logging/Handler",
];

impl Linker {
    pub fn is_stand_in(&self, class: ClassId) -> bool {
        self.class(class).links.is_stand_in
    }

    /// What a failure outside the program runs for a method of a subclass that it may stand for.
    pub(super) fn method_of_failure(&self, class: ClassId, called: MethodId) -> Option<MethodId> {
        let method = self.method(called);
        let may_have_it = self.descends_from(class, "java/io/IOException")
            && self.subtype_varies(class, method.class);
        may_have_it.then(|| self.resolve_method(class, &method.name, &method.descriptor).ok())?
    }

    pub fn share_a_family(&self, a: ClassId, b: ClassId) -> bool {
        let is_in = |row: &[&str], class| row.iter().any(|name| self.descends_from(class, name));
        FAMILIES.iter().any(|row| is_in(row, a) && is_in(row, b))
    }

    fn descends_from(&self, class: ClassId, name: &str) -> bool {
        self.lineage(class).iter().any(|&ancestor| &*self.class(ancestor).name == name)
    }

    /// Whether the real classes behind the stand-in `a` may differ from it in being a `b`.
    pub(super) fn real_subtype_may_differ(&self, a: ClassId, b: ClassId) -> bool {
        let target = self.class(b);
        if bundled::is_back_end(&self.class(a).name) {
            return self.back_end_may_be(a, b);
        }
        if target.origin != Origin::Library || target.links.table.is_none() {
            return false;
        }
        let is = |class, name: &str| self.descends_from(class, name);
        if let Some(base) = OUTSIDE.iter().find(|base| is(a, base)) {
            return !self.is_subtype(a, b) && is(b, base);
        }
        match &*target.name {
            "java/io/Serializable" | "java/lang/Cloneable" => true,
            "java/lang/Enum" => is(a, COMPARATOR),
            // The Japanese calendar is none.
            "java/util/GregorianCalendar" => is(a, "java/util/Calendar"),
            // One object of the model is both a statement and its result, for example.
            name if name.starts_with("java/sql/") => is(a, "java/sql/Wrapper"),
            name if self.is_subtype(a, b) => name.starts_with("java/util/Abstract"),
            // `equals` depends on these answers, so the JDK keeps to them.
            name if name == LIST || is(a, LIST) && target.is_interface() => false,
            // Where the JDK makes an instance of a modelled class, so does the model.
            name if !target.is_abstract()
                && !name.contains('$')
                // The JDK's ranges of a `TreeSet` are instances of that class.
                && name != "java/util/TreeSet"
                && overlay::find(name).is_some() =>
            {
                false
            }
            _ => self.share_a_family(a, b),
        }
    }

    /// The type to use in a cast or an `instanceof`. A model asks about its own classes, so it gets
    /// an alias of the type, for which stand-ins have definite answers.
    pub fn tested_type(&self, from: ClassId, id: ClassId) -> ClassId {
        let class = self.class(id);
        if self.class(from).origin != Origin::Library
            || class.links.table.is_none()
            || !class.name.starts_with("java/util/")
        {
            return id;
        }
        *super::remembered(&class.links.exact_alias, || {
            let mut alias = Class::new(&class.name, class.flags, Origin::Library, class.links.jdks);
            alias.links.supertypes.push((id, self.covered));
            alias.links.alias_of = Some(id);
            self.define(alias)
        })
    }

    /// Undoes `tested_type`.
    pub fn named_type(&self, id: ClassId) -> ClassId {
        self.class(id).links.alias_of.unwrap_or(id)
    }

    /// The field in which a collection or a watch of the model keeps the next watch of its chain.
    pub fn weak_slot(&self, class: ClassId) -> Option<u8> {
        let mut fields = self.instance_fields(class).iter().map(|&field| self.field(field));
        let link = fields.find(|field| {
            matches!(&*field.name, "newestWatch" | "olderWatch")
                && self.class(field.class).origin == Origin::Library
        });
        link?.slot.try_into().ok()
    }

    /// A bit for each slot in which two objects that share their identity on a JVM cannot differ.
    /// The other fields are the model's own bookkeeping.
    pub fn identifying_slots(&self, class: ClassId) -> u32 {
        let is_stand_in = self.class(class).links.is_stand_in;
        (self.instance_fields(class).iter().map(|&field| self.field(field)))
            .filter(|field| if is_stand_in { &*field.name == "count" } else { field.is_final })
            .filter_map(|field| 1u32.checked_shl(field.slot))
            .sum()
    }
}
