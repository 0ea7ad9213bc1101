//! Lattices of numbers and their arithmetic. They know neither bodies nor the heap.
//!
//! The result of an operator includes Java's result (`concrete`) for all members of its operands
//! (Cousot and Cousot, "Abstract Interpretation", 1977). No value is empty: bottom is `None`.

pub mod concrete;
mod elementary;
mod float_arithmetic;
mod floats;
mod int_arithmetic;
mod int_refinement;
mod ints;
mod progression;
#[cfg(test)]
pub mod tests;
mod thresholds;

pub use elementary::{Elementary, Precision};
pub use floats::Floats;
pub use ints::Ints;
pub use thresholds::Thresholds;

pub trait Lattice: Clone + PartialEq {
    /// Includes both sides.
    fn join(&self, other: &Self) -> Self;
    /// Has all that both sides have, and is included in `self`.
    fn meet(&self, other: &Self) -> Option<Self>;
    fn includes(&self, other: &Self) -> bool;
    /// Includes both sides. Any sequence of widenings becomes stable.
    fn widen(&self, next: &Self, thresholds: &Thresholds) -> Self;
}
