//! The operations that library models are built from. Each engine implements all of them.

use super::{ClassId, Primitive, TextFact, ThreadOp};

/// None of them checks its arguments or throws: the model that uses one has checked before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Intrinsic {
    /// `() -> value`: a program input, which a counterexample lists.
    Input(Primitive),
    /// `() -> string`: a program input; not null.
    InputString,
    /// `() -> String[]`: the entry's arguments.
    Arguments,
    /// `() -> boolean`: whether the run has `-ea`.
    AssertionsEnabled,
    /// `(boolean)`: the program's own assumption. False ends the run.
    Assume,

    /// `() -> value`: a value that the model leaves open. A run that depends on it confirms nothing.
    Any(Primitive),
    /// `(length) -> string`: like `Any`, for a string of that length.
    AnyString,
    /// `()`: from here on the model only over-approximates, so the run confirms nothing.
    Approximate,
    /// `()`: as `Approximate`, before loops of arbitrary choices. No bound covers those, so the solver
    /// gives up here.
    LoseTrack,

    /// `(long)`: the executor records the value. Other engines do nothing.
    Note,
    /// `(values...)`: the executor records which earlier checkpoint had the same state. Of the
    /// current frame, only these values count. Other engines do nothing.
    Checkpoint,
    /// `(table, key)`: what a map or a set knows of a key. Only the abstract interpreter listens.
    Key(KeyEvent),
    Thread(ThreadOp),

    /// `(string, index) -> char`
    CharAt,
    /// `(string, string) -> string`. Too long a result is an `OutOfMemoryError`.
    Concat,
    /// `(string, from, to) -> string`
    Substring,
    /// `(string, string) -> boolean`: whether the characters are equal.
    StringEquals,
    /// `(char) -> string`
    StringOfChar,
    /// `(char[], from, count) -> string`
    StringOfChars,
    /// `(string, from, char[], at, count)`
    CopyChars,
    /// Advice for the abstract interpreter. Other engines take its last operand as its value.
    Text(TextFact),

    /// `() -> array` of this array type and the greatest length: storage for a collection. It costs
    /// nothing until written, and no model reads a cell that it has not written.
    Cells(ClassId),
    /// `(source, from, target, at, count)`, as if through a temporary copy.
    ArrayCopy,
    /// `(source, target) -> boolean`: both are arrays, and the source's element type is the
    /// target's or a subtype of it.
    ElementsAssignable,
    /// `(array, from, to, value)`
    ArrayFill,
    /// `(array, length) -> array` of the same class, with default values.
    NewArrayLike,
    /// `(object) -> object`: a shallow copy of an array or an instance.
    Clone,
    /// `(object) -> Class`
    GetClass,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum KeyEvent {
    /// The table has the key.
    Present,
    /// The table lacks the key, so it has not been `Present` since the last `Leaving`.
    Missing,
    /// Any key may leave the table. The second operand means nothing.
    Leaving,
}
