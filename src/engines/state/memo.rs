//! Remembers recent results, so that computing or loading a thing twice gives one symbol.

use std::rc::Rc;

use super::Value;
use crate::ground::ir::{BinaryOp, ClassId, Kind, MethodId, Primitive, UnaryOp};

/// Lookups and joins scan all entries, and a test is seldom further from its use.
const CAPACITY: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Binary(BinaryOp, Kind),
    Unary(UnaryOp, Kind),
    /// To the primitive type, from the kind.
    Convert(Primitive, Kind),
    /// A call of this method of `Math` or `StrictMath`.
    Elementary(MethodId),
    /// The two integers differ. It has no result.
    Distinct,
    /// Of a string and an index.
    Char,
    /// The least index in a string at which another occurs, or -1.
    First,
    Last,
    /// Of a string and an index: all characters from there up to the result are digits.
    Digits,
    /// A function that a model defines: of a string and a radix, or of a match and a group.
    Answer,
    /// Of an object; true until a write that may reach it.
    Field(u32),
    /// Of an object, for a field that only its constructors write.
    Final(u32),
    /// Of an array and an index; true until a write that may reach it. Without an index, the result
    /// is a string with the same characters.
    Element,
    /// Of a table and one of its keys; true until a key may leave it. It has no result.
    Member,
    /// The same, for a key that is a box of this class around the second operand.
    BoxedMember(ClassId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub key: Key,
    /// A missing second operand is `Value::Dead`.
    pub operands: [Value; 2],
    pub result: Value,
}

/// Oldest first.
#[derive(Clone, Default, PartialEq)]
pub struct Memo(pub(super) Rc<Vec<Entry>>);

impl Memo {
    pub fn get(&self, key: Key, operands: [Value; 2]) -> Option<Value> {
        self.0
            .iter()
            .find(|entry| entry.key == key && entry.operands == operands)
            .map(|entry| entry.result)
    }

    /// The first operand of an entry that has this result.
    pub fn operand_of(&self, key: Key, result: Value) -> Option<Value> {
        Some(self.0.iter().find(|entry| entry.key == key && entry.result == result)?.operands[0])
    }

    pub fn insert(&mut self, key: Key, operands: [Value; 2], result: Value) {
        let entries = Rc::make_mut(&mut self.0);
        if entries.len() >= CAPACITY {
            entries.remove(0);
        }
        entries.push(Entry { key, operands, result });
    }

    pub fn replace(&mut self, key: Key, operands: [Value; 2], result: Value) {
        self.retain(|entry| entry.key != key || entry.operands != operands);
        self.insert(key, operands, result);
    }

    pub fn retain(&mut self, keep: impl Fn(&Entry) -> bool) {
        if !self.0.iter().all(&keep) {
            Rc::make_mut(&mut self.0).retain(keep);
        }
    }

    pub fn forget_loads(&mut self) {
        self.retain(|entry| {
            !matches!(entry.key, Key::Field(_) | Key::Element) && !entry.is_about_keys()
        });
    }

    /// How the value was computed from numbers.
    pub(super) fn definition(&self, result: Value) -> Option<Entry> {
        self.0.iter().copied().find(|entry| entry.result == result && entry.is_arithmetic())
    }
}

impl Entry {
    pub fn is_about_keys(&self) -> bool {
        matches!(self.key, Key::Member | Key::BoxedMember(_))
    }

    pub(super) fn is_arithmetic(&self) -> bool {
        matches!(self.key, Key::Binary(..) | Key::Unary(..) | Key::Convert(..))
    }
}
