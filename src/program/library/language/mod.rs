//! The language of model lines: text to typed clauses, and those to IR.
//!
//! `docs/library.md` is its manual. Its expressions are a dialect of `program::expressions`.

mod fields;
mod functions;
mod lower;
mod operands;
mod parser;
#[cfg(test)]
mod tests;

pub use fields::{FieldLine, parse_field};
pub use lower::lower;
pub use parser::{Trust, parse};

use crate::program::expressions::{Expr, Signature};

/// What one method throws, does and returns.
#[derive(Clone, Debug)]
pub struct ModelLine {
    pub signature: Signature,
    pub has_receiver: bool,
    /// There are none in a line that says `unknown`, which stands for no line at all.
    pub clauses: Vec<ModelClause>,
    /// The bytes of text that it takes, up to its comment or its end.
    pub length: usize,
}

#[derive(Clone, Debug)]
pub struct ModelClause {
    pub action: Action,
    pub condition: Option<Expr>,
}

#[derive(Clone, Debug)]
pub enum Action {
    NotNull(Vec<Expr>),
    Throw(String),
    /// Binds the next local.
    Let(Expr),
    Return(Option<Expr>),
    Do(Vec<Expr>),
    /// Binds the next local to each value from the first up to the second, and evaluates the third.
    For(Box<[Expr; 3]>),
    Open(String),
    Halt,
}
