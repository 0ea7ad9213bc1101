//! Temporal formulas as property files write them: their text, their syntax and their tree.
//!
//! `syntax` makes a `Formula` of linear temporal logic (Pnueli 1977), in negation normal form.
//! Atoms stay quoted text here. They get their meaning once there is a program.

pub mod formula;
pub mod source;
pub mod syntax;

pub use source::Source;
