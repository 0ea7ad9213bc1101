//! Classes and their members: loading, resolution and selection as in JVMS 5.3 and 5.4, and the order
//! of initialization of JVMS 5.5. Method bodies belong to the layer above.
//!
//! Everything is lazy, and ids are assigned in order of first use. What a JVM would refuse, and what
//! the JDK model lacks, is an `Err` with a reason for `Op::Open`; no linkage error is ever thrown.
//! A lookup that fails on only some of the covered JDKs succeeds: on those it raises a linkage
//! error, which engines expect anywhere.

mod access;
pub mod bundled;
mod entities;
mod hierarchy;
mod jdks;
mod library_classes;
mod loading;
mod members;
pub mod overlay;
mod public_names;
pub mod read_only;
mod resolution;
mod selection;
mod stand_ins;
pub mod tables;

use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock};

pub use entities::{BodySource, Class, Field, Invoke, Method, Origin, Role, SyntheticClass, Type};
pub use hierarchy::Holds;
use jdks::Jdks;
pub use library_classes::{DeclaredClasses, DeclaredMember, holder_of_static};
pub use loading::{NOT_ON_CLASS_PATH, refused};
use parking_lot::{Mutex, ReentrantMutex, ReentrantMutexGuard, RwLock};
use rustc_hash::FxHashMap;
pub use stand_ins::STAND_IN;

use crate::ground::classes::{
    ClassFile, InputError, Loader, MethodInfo, NEWEST_MODELLED_JDK, descriptor,
};
use crate::ground::ir::{ClassId, FieldId, MethodId};

/// The error is the reason why the world is open.
pub type Linked<T> = Result<T, Arc<str>>;

pub const OBJECT: &str = "java/lang/Object";

/// The engines ask for these all the time, and threads would contend for the table of names.
const COMMON_CLASSES: [&str; 6] = [
    OBJECT,
    "java/lang/RuntimeException",
    "java/lang/Throwable",
    "java/lang/NullPointerException",
    "java/lang/Class",
    STAND_IN,
];

/// Any thread may link, one at a time. Ids then depend on their race, unless all but one of them are
/// `read_only`.
pub struct Linker {
    loader: ReentrantMutex<Loader>,
    declared: DeclaredClasses,
    jdks: RangeInclusive<u32>,
    covered: Jdks,
    input_error: OnceLock<InputError>,
    classes: boxcar::Vec<Class>,
    fields: boxcar::Vec<Field>,
    methods: boxcar::Vec<Method>,
    names: RwLock<loading::Names>,
    common_classes: [OnceLock<ClassId>; COMMON_CLASSES.len()],
    selections: Mutex<FxHashMap<(ClassId, MethodId), Linked<MethodId>>>,
}

impl Linker {
    pub fn new(loader: Loader, declared: DeclaredClasses, jdks: RangeInclusive<u32>) -> Self {
        Self {
            loader: ReentrantMutex::new(loader),
            declared,
            covered: Jdks::of(jdks.clone()),
            jdks,
            input_error: OnceLock::new(),
            classes: boxcar::Vec::new(),
            fields: boxcar::Vec::new(),
            methods: boxcar::Vec::new(),
            names: RwLock::default(),
            common_classes: Default::default(),
            selections: Mutex::default(),
        }
    }

    /// Whoever holds it is the one thread that links.
    pub fn loader(&self) -> ReentrantMutexGuard<'_, Loader> {
        read_only::abandon_attempt();
        self.loader.lock()
    }

    /// The JDKs that a proof must cover.
    pub fn jdks(&self) -> RangeInclusive<u32> {
        self.jdks.clone()
    }

    /// The assumption for covered JDKs that are newer than the model, if there are any.
    pub fn untested_jdks(&self) -> Option<String> {
        (*self.jdks.end() > NEWEST_MODELLED_JDK).then(|| {
            format!("a JDK after {NEWEST_MODELLED_JDK}, which the model was not tested against, behaves as JDK {NEWEST_MODELLED_JDK} does")
        })
    }

    /// Whether one of those JDKs does not have the field.
    pub fn may_lack(&self, field: FieldId) -> bool {
        matches!(self.field(field).role, entities::Role::Declared(jdks) if !self.covered.without(jdks).is_empty())
    }

    /// The first unreadable or malformed class file that was needed.
    pub fn input_error(&self) -> Option<InputError> {
        self.input_error.get().cloned()
    }

    pub fn class(&self, id: ClassId) -> &Class {
        &self.classes[id.index()]
    }

    pub fn field(&self, id: FieldId) -> &Field {
        &self.fields[id.index()]
    }

    pub fn method(&self, id: MethodId) -> &Method {
        &self.methods[id.index()]
    }

    /// The ids of the methods declared so far are below this.
    pub fn method_count(&self) -> u32 {
        self.methods.count() as u32
    }

    /// The class file and the entry in it that hold a method's bytecode, be it program or model.
    pub fn bytecode(&self, id: MethodId) -> Option<(&ClassFile, &MethodInfo)> {
        let BodySource::File(file, index) = &self.method(id).source else { return None };
        Some((&**file, &file.methods[*index])).filter(|(_, info)| info.code.is_some())
    }

    /// Such as `java.lang.String.charAt(int)`.
    pub fn describe(&self, method: MethodId) -> String {
        let method = self.method(method);
        self.describe_member(method.class, &method.name, &method.descriptor)
    }

    /// Such as `java.lang.String` or `int[]`.
    pub fn describe_class(&self, class: ClassId) -> String {
        source_name(&self.class(self.public_class(class)).name)
    }
}

/// Such as `java.lang.String.charAt(int)` or `java.lang.System.out`.
pub fn member_name(class: &str, name: &str, member_type: &str) -> String {
    let member = format!("{}.{name}", source_name(class));
    if !member_type.starts_with('(') {
        return member;
    }
    let parameters: Vec<_> =
        descriptor::parameters(member_type).map(descriptor::source_name).collect();
    format!("{member}({})", parameters.join(", "))
}

pub fn source_name(class: &str) -> String {
    descriptor::source_name(&descriptor::of_class(class))
}

/// `get_or_init` for work that may link. No thread waits on the cell, since it may hold the loader
/// that the other one needs. So both may do the work.
pub fn remembered<T>(cell: &OnceLock<T>, work: impl FnOnce() -> T) -> &T {
    cell.get().unwrap_or_else(|| {
        let value = work();
        cell.get_or_init(|| value)
    })
}

pub fn open<T>(reason: String) -> Linked<T> {
    Err(reason.into())
}
