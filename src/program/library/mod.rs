//! Gives bodies to the methods that have a contract, and exact ones to calls with constant arguments.

mod catalog;
mod describe;
mod language;
mod specialize;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::sync::Arc;

pub use catalog::ContractError;
use catalog::{UserContract, UserContracts};
pub use describe::describe;
use language::Trust;
pub use specialize::{Specialized, can_specialize, specialize};

use crate::ground::ir::{Body, Kind, MethodId};
use crate::linking::{DeclaredClasses, DeclaredMethod, Origin};
use crate::program::Program;

/// What a program knows of the library beyond the embedded model.
#[derive(Default)]
pub struct Library {
    user: UserContracts,
    cache: specialize::Cache,
}

impl Library {
    pub fn load(models: &[PathBuf]) -> Result<Self, ContractError> {
        Ok(Self { user: UserContracts::load(models)?, cache: specialize::Cache::default() })
    }

    /// The signatures in the `--model` files.
    pub fn declared_classes(&self) -> DeclaredClasses {
        let mut classes = DeclaredClasses::new();
        for UserContract { contract, .. } in self.user.all() {
            let (signature, is_static) = (contract.signature.clone(), !contract.has_receiver);
            let (name, descriptor) = (signature.name, signature.descriptor);
            let method = DeclaredMethod { name, descriptor, is_static };
            classes.entry(signature.class).or_default().push(method);
        }
        classes
    }

    /// Whether a `--model` file has a contract for the method.
    pub fn assumes(&self, class: &str, name: &str, descriptor: &str) -> bool {
        self.user.find(class, name, descriptor).is_some()
    }
}

/// The body that a contract gives the method. A user's contract wins over ours.
pub fn body(program: &Program, id: MethodId) -> Option<Body> {
    let method = program.method(id);
    let class = &program.class(method.class).name;
    let lowered = match program.library().user.find(class, &method.name, &method.descriptor) {
        Some(user) => language::lower(program, &user.contract, &method.parameters),
        None if method.origin == Origin::Library => {
            let line = catalog::built_in(class, &method.name, &method.descriptor)?;
            compile(program, line, &method.parameters)
        }
        None => return None,
    };
    Some(lowered.unwrap_or_else(|reason| Body::open(&method.parameters, reason)))
}

/// One sentence for each contract of the `--model` files.
pub fn user_assumptions(program: &Program) -> Vec<String> {
    let sentence =
        |user: &UserContract| format!("the contract at {} holds: {}", user.place, user.text);
    program.library().user.all().map(sentence).collect()
}

/// Lowers a line of our own.
fn compile(program: &Program, line: &str, parameters: &[Kind]) -> Result<Body, Arc<str>> {
    let contract = language::parse(line, Trust::BuiltIn)
        .map_err(|error| format!("a built-in contract is ill-formed at column {error}: {line}"))?;
    language::lower(program, &contract, parameters)
}

fn find_method(
    program: &Program,
    class: &str,
    name: &str,
    descriptor: &str,
) -> Result<MethodId, Arc<str>> {
    let class = program.find_class(class)?;
    program.resolve_method(class, name, descriptor)
}
