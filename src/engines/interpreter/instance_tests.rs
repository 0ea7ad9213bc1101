//! Whether the objects of a name are instances of a class.
//!
//! A run with an outside asks that of long sets again and again, so it remembers the answers.

use std::cell::RefCell;

use super::Interpreter;
use crate::engines::state::Obj;
use crate::ground::ir::ClassId;
use crate::linking::Holds;

/// A shorter run would spend more on the tables than they save.
const STEPS_BEFORE_REMEMBERING: u64 = 200_000;

/// By class, and then by object.
#[derive(Default)]
pub struct InstanceTests(RefCell<Vec<Vec<Option<Holds>>>>);

impl Interpreter<'_> {
    pub fn instance_test(&self, object: Obj, class: ClassId) -> Holds {
        let test = || match self.has_outside() && self.names.is_inexact(object) {
            true => self.inexact_test(object, class),
            false => self.program.subtyping(self.names.class(object), class),
        };
        if !self.has_outside() || self.steps < STEPS_BEFORE_REMEMBERING {
            return test();
        }
        let answers = &mut self.instance_tests.0.borrow_mut();
        *grown_to(grown_to(answers, class.index()), object.index()).get_or_insert_with(test)
    }
}

fn grown_to<T: Default>(table: &mut Vec<T>, index: usize) -> &mut T {
    if table.len() <= index {
        table.resize_with(index + 1, T::default);
    }
    &mut table[index]
}
