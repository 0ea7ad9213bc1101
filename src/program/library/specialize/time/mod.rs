//! The rules of the model's classes `Known`, `TimeText` and `Names`: what the models of dates and times
//! ask about constant patterns, texts and names. The calendar itself is in Java.

mod amounts;
mod names;
mod pattern;
mod print;
mod read;

pub use pattern::is_valid_legacy;

use super::{Call, Replacement, Rule, boolean};

/// Why a text or a pattern gives no value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// Every JDK refuses it.
    Invalid,
    Unknown,
}

// As in `TimeText.java`.
const INVALID: i64 = i64::MIN + 1;
pub const ABSENT: i64 = i64::MIN + 2;

/// The styles of `Conventions.java`.
pub mod style {
    pub const GREGORIAN: i32 = 1;
    pub const GERMAN: i32 = 2;
    pub const ENGLISH: i32 = 4;
}

pub fn rule(class: &str, name: &str) -> Option<Rule> {
    Some(match (class, name) {
        ("jprecheck/Known", _) => |call| {
            #[cfg(test)]
            if *call.program.library().cache.hides_constants.lock() {
                return None;
            }
            call.get(0).and_then(|_| boolean(true))
        },
        ("jprecheck/Names", _) => return names::rule(name),
        (_, "needs") => |call| answer(call, pattern::check(&text_of(call, 0)?)),
        (_, "checkLegacy") => |call| answer(call, is_valid_legacy(&text_of(call, 0)?).map(|()| 0)),
        (_, "shortest") => print::shortest,
        (_, "print") => print::print,
        (_, "read") => read::read,
        (_, "readAmount") => amounts::read_amount,
        (_, "readOffset") => |call| answer(call, amounts::offset(&text_of(call, 0)?)),
        _ => return None,
    })
}

/// A constant without lone surrogates.
pub(super) fn text_of(call: &Call, index: usize) -> Option<String> {
    String::from_utf16(call.text(index)?).ok()
}

pub(super) fn answer(call: &Call, value: Result<i64, Fault>) -> Option<Replacement> {
    match value {
        Ok(value) => call.integer(value),
        Err(Fault::Invalid) => call.integer(INVALID),
        Err(Fault::Unknown) => None,
    }
}

/// Splits off the leading ASCII digits.
pub fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}
