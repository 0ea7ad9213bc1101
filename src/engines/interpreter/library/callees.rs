//! What a callee can throw for any arguments, as a run of its own shows.
//!
//! A loop that is proven by itself may be lost inside the loops of a caller. The caller's run is then
//! repeated: it calls such a callee by its facts, and leaves out what the callee's own run rules out.

use super::facts::{Facts, Subject};
use crate::engines::interpreter::Interpreter;
use crate::ground::classes::descriptor;
use crate::ground::ir::{ClassId, MethodId};
use crate::program::Program;
use crate::semantics::exceptions::is_runtime_exception;

/// Each `RuntimeException` that leaves the method is an instance of one of the classes.
pub struct Bound {
    pub method: MethodId,
    pub classes: Vec<ClassId>,
}

impl Bound {
    pub fn admits(&self, program: &Program, class: ClassId) -> bool {
        // A listed class stands for its subclasses too.
        let overlaps =
            |&it: &ClassId| program.is_subtype(class, it) || program.is_subtype(it, class);
        !is_runtime_exception(program, class) || self.classes.iter().any(overlaps)
    }
}

/// Whether a client's arguments cover the library's own, which holds for those that have no code.
pub fn can_be_bounded(program: &Program, facts: &Facts, id: MethodId) -> bool {
    let method = program.method(id);
    let has_no_code = |field: &str| {
        field == "Ljava/lang/String;"
            || descriptor::primitive(field.strip_prefix('[').unwrap_or(field)).is_some()
    };
    method.is_static
        && descriptor::parameters(&method.descriptor).all(has_no_code)
        && facts.code.contains_key(&Subject::Calls(id))
}

impl Interpreter<'_> {
    pub fn has_bound(&mut self, method: MethodId) -> bool {
        self.refinement().is_some_and(|it| it.bounds.iter().any(|it| it.method == method))
    }

    pub(super) fn is_ruled_out(&mut self, callee: MethodId, class: ClassId) -> bool {
        let (program, bounds) = (self.program, self.refinement().map_or(&[][..], |it| it.bounds));
        bounds.iter().any(|it| it.method == callee && !it.admits(program, class))
    }
}
