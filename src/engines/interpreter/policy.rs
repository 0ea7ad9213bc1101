//! The choices in which the interpreter's two analyses differ: how a call is followed, and where an
//! object is kept once it is no longer a singleton.
//!
//! `inlined` runs each call in its caller's state, which holds the whole heap. `merged` analyses each
//! method once for all callers, and keeps what they share in one store. All other modules of the
//! interpreter serve both, and ask the policy where they differ. `threads` wraps the inlined one.

use super::calls::Entries;
use super::control::Activation;
use super::exceptions::Exits;
use super::log::Cause;
use super::{Bounded, Interpreter};
use crate::engines::state::{Cell, Context, Obj, Object, State, Value};
use crate::ground::ir::{ClassId, MethodId};
use crate::linking::Field;

pub trait Policy {
    /// Covers every execution from the entry.
    fn solve(&self, it: &mut Interpreter) -> Bounded<()>;

    /// Runs one of the `target_count` methods that a call may select.
    fn call<'p>(
        &self,
        it: &mut Interpreter<'p>,
        activation: &mut Activation<'p>,
        method: MethodId,
        entries: Entries,
        target_count: usize,
    ) -> Bounded<Exits>;

    /// Whether the many methods that one call may select can share one state.
    fn merges_callees(&self) -> bool;

    /// Initializes the class in those states where that may not have begun.
    fn initialize<'p>(
        &self,
        it: &mut Interpreter<'p>,
        activation: Option<&mut Activation<'p>>,
        statics: Obj,
        states: Vec<State>,
    ) -> Bounded<Exits>;

    /// Whether the static fields can be read in all the states.
    fn has_statics(&self, it: &Interpreter, statics: Obj, states: &[State]) -> bool;

    /// Takes an exception that no handler on the stack catches, or gives it back to be unwound.
    fn take_uncaught(&self, it: &mut Interpreter, state: State, cause: Cause) -> Option<State>;

    /// What tells apart the exceptions that the JVM makes for failed checks.
    fn raised_by(&self, cause: Cause) -> Cause;

    /// Whether to trade precision for time in the code that is running.
    fn is_hurried(&self, it: &mut Interpreter) -> bool;

    /// What tells apart the objects of a class that the running instruction makes.
    fn allocation_context(&self, it: &mut Interpreter, class: ClassId) -> Context;

    /// Moves a singleton into its summary.
    fn retire(&self, it: &mut Interpreter, state: &mut State, name: Obj);

    /// `object` has the form of a summary.
    fn add_to_summary(&self, it: &mut Interpreter, state: &mut State, summary: Obj, object: Object);

    /// Comes before the value is stored in the holder. It may change what the registers hold.
    fn prepare_store(&self, it: &mut Interpreter, state: &mut State, holder: Value, value: Value);

    /// The values of the field in all objects that the reference may point to.
    fn read_field(
        &self,
        it: &mut Interpreter,
        state: &mut State,
        object: Value,
        field: &Field,
    ) -> Cell;

    /// It drops the remembered loads that the write may change.
    fn write_field(
        &self,
        it: &mut Interpreter,
        state: &mut State,
        object: Value,
        field: &Field,
        value: Value,
    ) -> Option<()>;

    /// A slot of an object that is not in the state's heap.
    fn read_absent(&self, it: &mut Interpreter, state: &State, object: Obj, slot: usize) -> Cell;

    fn write_absent(
        &self,
        it: &mut Interpreter,
        state: &State,
        object: Obj,
        slot: usize,
        values: &Cell,
    );
}
