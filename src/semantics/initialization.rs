//! Class initialization (JVMS 5.5), as the initializing thread sees it.
//!
//! A class that has `NotBegun` becomes `Begun`. Its constant fields are set, the classes of
//! `Linker::initialized_before` are initialized, and its `<clinit>` runs. If any of that throws, the
//! class has `Failed`, and a `RuntimeException` counts as having escaped.

use crate::ground::ir::{ClassId, Const, FieldId};
use crate::program::Program;

/// The numbers are what the provers keep in their states.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    NotBegun = 0,
    /// Being initialized and having been initialized look the same (steps 3 and 4).
    Begun = 1,
    Failed = 2,
}

/// What a use of a class that has failed throws (step 5).
pub const AFTER_FAILURE: &str = "java/lang/NoClassDefFoundError";
/// An instance of this class leaves an initializer as it is. Anything else is wrapped (step 11).
pub const UNWRAPPED: &str = "java/lang/Error";
pub const WRAPPER: &str = "java/lang/ExceptionInInitializerError";

/// The static fields that get a value before any code runs (step 6).
pub fn constants(p: &Program, class: ClassId) -> impl Iterator<Item = (FieldId, &Const)> {
    p.static_fields(class).iter().filter_map(|&id| Some((id, p.field(id).constant.as_ref()?)))
}
