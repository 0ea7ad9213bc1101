//! The one-line contract language: text to a typed tree, and the tree to IR.
//!
//! `docs/library.md` is its manual.

mod cursor;
mod expressions;
mod functions;
mod lower;
mod parser;
#[cfg(test)]
mod tests;
mod tree;

pub use cursor::SyntaxError;
pub use lower::lower;
pub use parser::{Trust, parse};
pub use tree::{Contract, Signature};
