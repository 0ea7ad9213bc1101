//! The reflection that looks for the members of any class, and neither calls nor opens them.
//!
//! It may load and initialize classes, so a client's code may run. But it throws a
//! `RuntimeException` of its own only for a null, and for a name that an enum lacks.

use super::getters::{Listing, listed};
use crate::engines::interpreter::Interpreter;
use crate::engines::interpreter::control::Activation;
use crate::engines::state::{State, Value};
use crate::ground::ir::Usage;
use crate::ground::verdicts::CheckKind;

const LOOKUPS: &Listing = &[
    (
        &["lang/Class"],
        "getField getDeclaredField getMethod getDeclaredMethod getConstructor getDeclaredConstructor \
     getFields* getDeclaredFields* getMethods* getDeclaredMethods* getConstructors* \
     getDeclaredConstructors* getEnumConstants?",
    ),
    (&["lang/Enum"], "valueOf"),
];

impl<'p> Interpreter<'p> {
    /// The marked name of such a method. A class loader of the library's own may throw in any of them.
    pub(super) fn lookup(&mut self, usage: &Usage) -> Option<&'static str> {
        let loader = || self.program.jdk_class("java/lang/ClassLoader");
        let (name, loader) = (listed(LOOKUPS, usage)?, loader());
        self.members_of(loader).is_empty().then_some(name)
    }

    /// Throws what the lookup itself may throw.
    pub(super) fn fail_lookup(
        &mut self,
        activation: &mut Activation<'p>,
        usage: &Usage,
        state: &State,
        args: &[Value],
    ) {
        let is_value_of = &*usage.name == "valueOf";
        // The name comes second, after the receiver or the class of the enum.
        let needed = match is_value_of {
            true => args,
            false if usage.descriptor.starts_with("(Ljava/lang/String;") => &args[..2],
            false => &[],
        };
        let thrown = [
            (
                needed.iter().any(|&it| state.reference(it).nullable),
                "java/lang/NullPointerException",
            ),
            (is_value_of, "java/lang/IllegalArgumentException"),
        ];
        for (_, class) in thrown.into_iter().filter(|it| it.0) {
            let class = self.program.jdk_class(class);
            let cause =
                self.cause(CheckKind::Library, class, |_| format!("{} may throw", usage.name));
            self.raise_implicit(activation, state.clone(), class, cause);
        }
    }
}

/// The descriptor of what the lookup gives.
pub fn result_type(usage: &Usage) -> Option<&str> {
    match &*usage.name {
        "getEnumConstants" => Some("[Ljava/lang/Enum;"),
        _ => usage.result.as_deref(),
    }
}
