//! Java expressions (JLS 15), as model lines and the atoms of temporal formulas write them.
//!
//! `parser` makes a typed `tree` in which every conversion is explicit, and `lower` writes its IR.
//! Literals, operators and promotion are Java's. A `Dialect` says what names mean, and what it
//! adds and refuses.

mod literals;
mod lower;
mod parser;
mod tree;

pub use literals::quoted;
pub use lower::{Lowering, folded};
pub use parser::{Dialect, combine, common, misfit};
pub use tree::{Expr, Node, Signature, Ty, is_class_name};
