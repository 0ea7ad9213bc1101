//! Classes that either of two threads may be the first to use.
//!
//! Each thread is analysed as if it ran the initializer itself. That covers the runs in which another has
//! done so only if it makes no difference who runs it, or when. So such a *contested* initializer may write
//! only what it has made, and read only what does not change while threads run. The exception is a field
//! of a primitive type, which has any value before and after each such access.

use super::Slot;
use super::accesses::INITIALIZATION;
use super::footprints::{Access, Guards};
use crate::engines::interpreter::Interpreter;
use crate::engines::interpreter::instructions::any_primitive;
use crate::engines::state::{Cell, Obj, State};

impl Interpreter<'_> {
    /// Comes before the class's superclasses are initialized, and lasts until its own initializer ends.
    pub fn enter_initialization(&mut self, statics: Obj, states: &[State]) {
        for state in states {
            if !self.is_alone(state) {
                self.enter_access(
                    state,
                    (statics, INITIALIZATION),
                    Access::Write,
                    &Guards::default(),
                );
            }
        }
        self.threads.iter_mut().for_each(|threads| threads.begun.push(statics));
    }

    pub fn leave_initialization(&mut self) {
        self.threads.iter_mut().for_each(|threads| _ = threads.begun.pop());
    }

    pub(super) fn is_in_contested_initializer(&self) -> bool {
        self.threads().begun.iter().any(|&it| self.contest((it, INITIALIZATION)).is_some())
    }

    /// Comes before each access to an object that is not private. Says whether it may in truth have
    /// been made at another time, so that `blur` must come after it too.
    pub(super) fn is_untimely(&mut self, state: &mut State, cell: Slot, access: Access) -> bool {
        let (threads, (object, slot)) = (self.threads(), cell);
        if threads.begun.last() == Some(&object) || !self.is_in_contested_initializer() {
            return false;
        }
        // In a cycle of initializers, what each one sees depends on which begins.
        let is_cyclic = threads.begun.contains(&object);
        let may_change = access == Access::Write
            || threads.footprints.guards_of_writes.contains_key(&(self.home(object), slot));
        if is_cyclic || may_change && !self.blur(state, cell) {
            self.refuse_initializer();
        }
        may_change
    }

    /// Lets a field of a primitive type have any value. False for other cells.
    pub(super) fn blur(&mut self, state: &mut State, cell: Slot) -> bool {
        let Some(primitive) = self.field_in_slot(cell).and_then(|it| it.primitive) else {
            return false;
        };
        let any = Cell::One(any_primitive(state, primitive));
        self.add_anywhere(state, cell, &any);
        true
    }

    pub(super) fn refuse_initializer(&mut self) {
        self.stop_at_unknown_code(
            "several threads may be the first to use a class, and what its initializer does may \
             depend on which one is",
        );
    }
}
