//! Gives bodies to the methods that have a *model line*: one line of `jdk-model/lines` or of a
//! `--model` file that says what a method throws, does and returns.
//!
//! `catalog` finds the line, `language` makes IR of it, and `specialize` gives exact bodies to calls
//! with constant arguments. Each body allows all that any covered JDK does. A line that cannot be
//! linked gives a body that leaves the world open.

mod assumptions;
mod calls;
mod catalog;
mod coverage;
mod describe;
mod language;
mod runtimes;
mod specialize;
mod stubs;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::sync::Arc;

pub use self::assumptions::note_nothing_from_this_thread;
pub use catalog::{ModelError, UserLine};
use catalog::{UserField, UserLines};
pub use coverage::coverage;
pub use describe::describe;
pub use language::ModelLine;
use language::Trust;
pub use specialize::{Specialized, can_specialize, elementary, quoted, specialize};
pub use stubs::stubs;

use crate::ground::ir::{Body, Kind, MethodId};
use crate::linking::{DeclaredClasses, DeclaredMember, Origin, holder_of_static};
use crate::program::Program;

/// What a program knows of the library beyond the embedded model.
#[derive(Default)]
pub struct Library {
    user: UserLines,
    cache: specialize::Cache,
    met: assumptions::Met,
    /// Whether the program is itself a library, which has no entry.
    pub has_clients: bool,
}

impl Library {
    pub fn load(models: &[PathBuf]) -> Result<Self, ModelError> {
        Ok(Self { user: UserLines::load(models)?, ..Self::default() })
    }

    #[cfg(test)]
    pub fn hide_constants(&self, hides: bool) {
        *self.cache.hides_constants.lock() = hides;
    }

    /// The members in the `--model` files.
    pub fn declared_classes(&self) -> DeclaredClasses {
        let mut classes = DeclaredClasses::new();
        for UserLine { model, .. } in self.user.all() {
            let (signature, is_static) = (model.signature.clone(), !model.has_receiver);
            let (name, descriptor) = (signature.name, signature.descriptor);
            let method = DeclaredMember { name, descriptor, is_static, is_final: false };
            classes.entry(signature.class).or_default().push(method);
        }
        for UserField { class, member, .. } in &self.user.fields {
            classes.entry(class.clone()).or_default();
            let holder = member.is_static.then(|| holder_of_static(class, &member.name));
            classes
                .entry(holder.unwrap_or_else(|| class.clone()))
                .or_default()
                .push(member.clone());
        }
        classes
    }

    pub fn user_lines(&self) -> impl Iterator<Item = &UserLine> {
        self.user.all()
    }

    /// Whether a `--model` file has a model line for the method.
    pub fn assumes(&self, class: &str, name: &str, descriptor: &str) -> bool {
        self.user.find(class, name, descriptor).is_some()
    }
}

/// The body that a model line gives the method. A user's model line wins over ours.
pub fn body(program: &Program, id: MethodId) -> Option<Body> {
    let method = program.method(id);
    let class = &program.class(method.class).name;
    let lowered = match program.library().user.find(class, &method.name, &method.descriptor) {
        Some(user) => language::lower(program, &user.model, &method.parameters),
        None if method.origin == Origin::Library => {
            let line = catalog::built_in(class, &method.name, &method.descriptor)?;
            compile(program, line, &method.parameters)
        }
        None => {
            let line = runtimes::line(program, class, &method.name, &method.descriptor)?;
            compile(program, line, &method.parameters)
        }
    };
    Some(lowered.unwrap_or_else(|reason| Body::open(&method.parameters, reason)))
}

/// One sentence for each model line of the `--model` files.
pub fn user_assumptions(program: &Program) -> Vec<String> {
    let sentence =
        |user: &UserLine| format!("the model line at {} holds: {}", user.place, user.text);
    program.library().user.all().map(sentence).collect()
}

/// Lowers a line of our own.
pub fn compile(program: &Program, line: &str, parameters: &[Kind]) -> Result<Body, Arc<str>> {
    let model = language::parse(line, Trust::BuiltIn).map_err(|error| {
        format!("a built-in model line is ill-formed at {}", error.shown_in(line))
    })?;
    language::lower(program, &model, parameters)
}

pub fn find_method(
    program: &Program,
    class: &str,
    name: &str,
    descriptor: &str,
) -> Result<MethodId, Arc<str>> {
    let class = program.find_class(class)?;
    program.resolve_method(class, name, descriptor)
}
