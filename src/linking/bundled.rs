//! The logging libraries that have a bundled model. It replaces their jars, and stands in for them
//! where they are missing.

use super::{Class, Linker, Origin};
use crate::ground::ir::ClassId;

struct Bundle {
    /// The start of the names of its classes.
    package: &'static str,
    /// The class whose place on the class path decides for all of them.
    logger: &'static str,
    /// A part of the names of its jars.
    jar: &'static str,
}

const BUNDLES: [Bundle; 3] = [
    Bundle { package: "org/slf4j/", logger: "org/slf4j/Logger", jar: "slf4j" },
    Bundle {
        package: "org/apache/logging/log4j/",
        logger: "org/apache/logging/log4j/Logger",
        jar: "log4j",
    },
    Bundle {
        package: "org/apache/commons/logging/",
        logger: "org/apache/commons/logging/Log",
        jar: "commons-logging",
    },
];

/// Ends the names of the classes that the library lacks. They stand for those of every back end.
const BACK_END: &str = "BackEnd";

fn bundle_of(class: &str) -> Option<&'static Bundle> {
    BUNDLES.iter().find(|bundle| class.starts_with(bundle.package))
}

pub fn is_back_end(class: &str) -> bool {
    bundle_of(class).is_some() && class.ends_with(BACK_END)
}

/// Whether a model of this name is one of a class that the library has.
pub fn is_exported(class: &str) -> bool {
    bundle_of(class).is_some() && !class.ends_with(BACK_END)
}

impl Linker {
    /// Whether the user has something else in mind for the library of this class: own model lines,
    /// own sources, or its jar as the first input.
    pub(super) fn declines_bundle(&self, class: &str) -> bool {
        let Some(bundle) = bundle_of(class).filter(|_| is_exported(class)) else { return false };
        let class_path = &self.loader().class_path;
        let is_own = |root| {
            let path = class_path.path_of(root);
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            path.is_dir() || root == 0 && name.contains(bundle.jar)
        };
        let mut places = [bundle.logger, class].into_iter().flat_map(|it| class_path.locate(it));
        self.declared.keys().any(|name| name.starts_with(bundle.package))
            || places.any(|place| place.is_some_and(|place| is_own(place.root)))
    }

    /// Whether the class of some back end may be a subtype of the target.
    pub(super) fn back_end_may_be(&self, back_end: ClassId, target: ClassId) -> bool {
        let Class { origin, .. } = self.class(target);
        let implements = |&it: &ClassId| self.is_subtype(target, it);
        let mut own = self.class(back_end).interfaces.iter();
        !self.is_subtype(back_end, target)
            && (self.class(target).is_interface()
                || *origin == Origin::Program && own.any(implements))
    }
}
