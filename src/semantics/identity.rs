//! When two objects that an engine keeps apart may be one object on a JVM, so that `==` can hold.
//!
//! The JDK caches boxes, empty collections and lambdas that capture nothing. A model makes a new
//! object each time, and its class says that it *shares identity*. Strings and `Class` objects are
//! compared by their contents, which each engine knows in its own way.

use crate::ground::ir::ClassId;
use crate::program::Program;

/// All that the rule needs to know of a class.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Sharing {
    #[default]
    Never,
    WithinClass,
    /// It stands in for private classes of the JDK, and so may another class of the model.
    AmongStandIns,
}

impl Sharing {
    pub fn of(p: &Program, class: ClassId) -> Self {
        match p.class(class).shares_identity {
            false => Self::Never,
            true if p.is_stand_in(class) => Self::AmongStandIns,
            true => Self::WithinClass,
        }
    }

    pub fn allows(self, other: Self, is_same_class: bool) -> bool {
        match (self, other) {
            (Self::Never, _) | (_, Self::Never) => false,
            (Self::AmongStandIns, Self::AmongStandIns) => true,
            _ => is_same_class,
        }
    }
}

/// The rule in full. `Sharing::allows` is its part that needs no program.
pub fn may_be_one_object(p: &Program, a: ClassId, b: ClassId) -> bool {
    Sharing::of(p, a).allows(Sharing::of(p, b), a == b) && (a == b || p.share_a_family(a, b))
}
