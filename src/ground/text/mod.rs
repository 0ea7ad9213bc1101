//! Java's regular expressions, and regular languages as sets of strings.
//!
//! `parser` reads a pattern into the tree of `syntax`. From there `matcher` runs it on a known
//! text, `groups` says what holds of any match, `example` makes a text that matches, and
//! `approximation` gives a `Language`. Each of them answers only what JDKs 8 to 25 agree on.
//!
//! No crate reads Java's dialect or captures as its matcher does. `regex-syntax` supplies the
//! tables of `unicode`.

mod approximation;
mod automaton;
mod char_set;
mod classes;
mod example;
mod groups;
mod language;
mod matcher;
mod numerals;
mod parser;
mod replacement;
mod syntax;
#[cfg(test)]
mod tests;
mod unicode;

pub use char_set::CharSet;
pub use language::Language;
pub use matcher::{Match, Mode};
pub use replacement::{BadReplacement, Replacement};
pub use syntax::{Pattern, Refusal};
pub use unicode::has_property;
