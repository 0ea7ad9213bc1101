//! What a library offers its clients: the classes and members that code in another package can name
//! (JLS 6.6).

use std::sync::Arc;

use std::collections::BTreeSet;

use super::{Program, ProgramSpec, covered_jdks};
use crate::ground::classes::limits::MAX_CLASS_BYTES;
use crate::ground::classes::{Flags, InputError, Loader, Name, annotations, jdk_of_version};
use crate::ground::ir::{ClassId, MethodId};
use crate::linking::Origin;

/// Both lists are sorted by name, so that no result depends on ids.
pub struct Api {
    /// All classes on the class path that link, those of dependencies too.
    pub classes: Vec<ClassId>,
    /// The public and protected methods and constructors that have code, in the library itself.
    pub methods: Vec<MethodId>,
}

/// The internal names of the library's classes, without those of its dependencies.
#[derive(Debug)]
pub struct OwnClasses(BTreeSet<String>);

impl OwnClasses {
    pub fn new(names: Vec<String>) -> Self {
        // The classes for contracts are compiled with the sources that use them.
        let is_supplied = |name: &str| name.starts_with("org/jprecheck/Contract") || name == VERIFY;
        Self(names.into_iter().filter(|name| !is_supplied(name)).collect())
    }

    pub fn contains(&self, name: &str) -> bool {
        self.0.contains(name)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }
}

impl Program {
    /// The class path, for those of the JDKs that can load some class of the library. `None` if
    /// they all choose other classes from multi-release jars than `spec.release` does.
    pub fn of_library(spec: &ProgramSpec, own: &OwnClasses) -> Result<Option<Self>, InputError> {
        let (class_path, jdks) = (spec.open_class_path()?, covered_jdks(spec.jdk)?);
        let mut oldest: Option<(u32, String)> = None;
        for name in own.names() {
            let Some(location) = class_path.locate(name)? else { continue };
            let bytes = class_path.read(&location, MAX_CLASS_BYTES)?;
            let Some(&[0xCA, 0xFE, 0xBA, 0xBE, _, _, high, low]) = bytes.first_chunk() else {
                continue;
            };
            let needed = jdk_of_version(u16::from_be_bytes([high, low]));
            if oldest.as_ref().is_none_or(|(jdk, _)| needed < *jdk) {
                oldest = Some((needed, class_path.describe(&location)));
            }
            if needed <= *jdks.start() {
                break;
            }
        }
        let (oldest, file) = oldest.unwrap_or_default();
        if oldest > *jdks.end() {
            let cause = format!("the class needs JDK {oldest}, not JDK {} or older", jdks.end());
            return Err(InputError { file, cause });
        }
        let jdks = oldest.max(*jdks.start())..=*jdks.end();
        if oldest > spec.release {
            return Ok(None);
        }
        let mut program = Self::new(spec, Loader::new(class_path), jdks)?;
        let shared = Arc::get_mut(&mut program.shared).expect("a new program has no views");
        shared.library.has_clients = true;
        Ok(Some(program))
    }

    /// The annotations of a `package-info` or `module-info` in the folder or jar of a class.
    pub fn annotations_beside(&self, class: &str, info: &str) -> Vec<Name> {
        let class_path = &self.loader().class_path;
        let read = || {
            let root = class_path.locate(class).ok()??.root;
            let location = class_path.locate_in(root, &format!("{info}.class"))?;
            annotations(&class_path.read(&location, MAX_CLASS_BYTES).ok()?).ok()
        };
        read().unwrap_or_default()
    }

    /// `is_own` tells the library's classes from its dependencies' by their internal names.
    pub fn api(&self, is_own: impl Fn(&str) -> bool) -> Api {
        let names = self.class_names();
        let classes = names.iter().filter_map(|name| self.find_program_class(name).ok());
        let classes: Vec<_> =
            classes.filter(|&it| self.class(it).origin == Origin::Program).collect();
        // A client also calls what a class that it can name inherits from one that it cannot.
        let nameable = classes.iter().filter(|&&it| self.is_nameable(it));
        let owners = nameable.flat_map(|&it| self.lineage(it)).filter(|&&it| {
            self.class(it).origin == Origin::Program && is_own(&self.class(it).name)
        });
        let is_offered = |&id: &MethodId| {
            let method = self.method(id);
            method.flags.has(Flags::PUBLIC | Flags::PROTECTED)
                && !method.flags.has(Flags::SYNTHETIC | Flags::ABSTRACT)
                && (&*method.name != "<init>" || self.is_nameable(method.class))
                && &*method.name != "<clinit>"
        };
        let mut methods: Vec<_> =
            owners.flat_map(|&it| self.declared_methods(it)).filter(is_offered).collect();
        methods.sort_by_key(|&id| self.method_name(id));
        methods.dedup();
        Api { classes, methods }
    }

    /// Whether the class and those around it are public, or protected members.
    pub fn is_nameable(&self, class: ClassId) -> bool {
        let outer = |&class: &ClassId| {
            let nesting = self.class(class).file.as_ref()?.nesting.as_ref()?;
            self.find_class(nesting.outer.as_ref()?).ok()
        };
        // A damaged file may name itself as its outer class.
        let mut around = std::iter::successors(Some(class), outer).take(MOST_NESTED);
        around.all(|it| self.class(it).flags.has(Flags::PUBLIC))
    }

    /// The class, name and descriptor. Unlike an id, these are the same in every run.
    pub fn method_name(&self, id: MethodId) -> [&str; 3] {
        let method = self.method(id);
        [&self.class(method.class).name, &method.name, &method.descriptor]
    }
}

const VERIFY: &str = "org/jprecheck/Verify";
const MOST_NESTED: usize = 64;
