//! How a question changes the program that the engines see, without this layer knowing the question.

use std::any::Any;

use super::Program;
use crate::ground::classes::InputError;
use crate::ground::ir::{Body, MethodId};

pub trait Rewrite: Any {
    /// What runs in place of a method's plain body. It is asked once for each method.
    fn body(&self, p: &Program, method: MethodId, plain: &Body) -> Body;

    /// A method without parameters that runs in place of the launcher's initialization and call.
    fn entry(&self) -> Option<MethodId> {
        None
    }
}

/// Makes a rewrite from its *recipe*: a text that gives the same rewrite in any process. That is how
/// the solver comes to analyse the same program.
pub type RewriteFactory = fn(&Program, recipe: &str) -> Result<Box<dyn Rewrite>, InputError>;

impl Program {
    /// The rewrite, if it is of this type.
    pub fn rewrite<T: Rewrite>(&self) -> Option<&T> {
        let rewrite: &dyn Rewrite = &***self.rewrite.get()?;
        (rewrite as &dyn Any).downcast_ref()
    }

    pub fn recipe(&self) -> Option<&str> {
        self.recipe.as_deref()
    }

    pub fn is_rewritten(&self) -> bool {
        self.recipe.is_some()
    }

    pub(super) fn replaced_entry(&self) -> Option<MethodId> {
        self.rewrite.get()?.entry()
    }
}
