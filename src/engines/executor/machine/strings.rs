//! The string intrinsics. Of an opaque string only the length is tracked.

use super::{Machine, Range, Step, misuse, too_much_memory};
use crate::engines::executor::heap::{Characters, Identity, Object, Value};
use crate::ground::domains::{Ints, Lattice};
use crate::ground::ir::{BinaryOp, Kind, Primitive, Text};

/// The longest string that a run may build.
const MAX_LENGTH: i64 = 1 << 24;

impl Machine<'_, '_> {
    pub(super) fn string(&mut self, text: Vec<u16>, identity: Identity) -> Value {
        self.trace.steps += 8 + text.len() as u64 / 8;
        let characters = self.heap.add_text(text);
        Value::Object(self.heap.add(Object::String(characters, identity)))
    }

    pub(super) fn literal(&mut self, text: &Text) -> Value {
        if let Some(&interned) = self.literals.get(text) {
            return interned;
        }
        let characters = self.heap.add_sealed_text(text);
        let interned =
            Value::Object(self.heap.add(Object::String(characters, Identity::Canonical)));
        if let Some(changes) = self.changes() {
            changes.literals.push(text.clone());
        }
        self.literals.insert(text.clone(), interned);
        interned
    }

    fn derived(&mut self, characters: Characters) -> Value {
        Value::Object(self.heap.add(Object::String(characters, Identity::Unknown)))
    }

    pub(super) fn opaque_string(&mut self, length: Value) -> Step<Value> {
        let possible = self.ints(length)?.between(0, i32::MAX.into()).ok_or_else(misuse)?;
        self.narrow(length, Range::Ints(possible));
        Ok(match possible.as_constant() {
            Some(0) => self.string(Vec::new(), Identity::Unknown),
            _ => self.derived(Characters::Opaque { length }),
        })
    }

    pub(super) fn char_at(&mut self, text: Value, index: Value) -> Step<Value> {
        if self.heap.text(text).is_none() {
            return Ok(self.opaque(Range::Ints(Ints::of(Primitive::Char))));
        }
        let index = self.index(index)?;
        let unit = self.heap.text(text).and_then(|units| units.get(index)).ok_or_else(misuse)?;
        Ok(Value::Integer((*unit).into()))
    }

    pub(super) fn read_chars(
        &mut self,
        text: Value,
        from: Value,
        count: Value,
    ) -> Step<Vec<Value>> {
        let (from, count) = (self.index(from)?, self.index(count)?);
        let indices = from..from + self.bulk(count)?;
        self.spend(count)?;
        indices.map(|index| self.char_at(text, Value::Integer(index as i64))).collect()
    }

    pub(super) fn string_of(&mut self, units: &[Value]) -> Step<Value> {
        let known = units.iter().map(|&unit| match self.settled(unit) {
            Value::Integer(unit) => Some(unit as u16),
            _ => None,
        });
        match known.collect() {
            Some(text) => Ok(self.string(text, Identity::Unknown)),
            None => self.opaque_string(Value::Integer(units.len() as i64)),
        }
    }

    pub(super) fn concat(&mut self, left: Value, right: Value) -> Step<Value> {
        let lengths = (self.length(left)?, self.length(right)?);
        let length = self.binary(BinaryOp::Add, Kind::Long, lengths.0, lengths.1)?;
        if self.ints(length)?.lo() > MAX_LENGTH {
            return Err(too_much_memory());
        }
        let before = self.heap.bytes;
        let Some(characters) = self.heap.concat(left, right) else {
            return self.opaque_string(length);
        };
        self.spend(4 + (self.heap.bytes - before) / 16)?;
        Ok(self.derived(characters))
    }

    pub(super) fn substring(&mut self, text: Value, from: Value, to: Value) -> Step<Value> {
        match (self.heap.characters(text), self.settled(from), self.settled(to)) {
            (
                Some(Characters::Known { buffer, start, length }),
                Value::Integer(from),
                Value::Integer(to),
            ) if 0 <= from && from <= to && to <= length.into() => {
                let (start, length) = (start + from as u32, (to - from) as u32);
                Ok(self.derived(Characters::Known { buffer, start, length }))
            }
            _ => {
                let length = self.binary(BinaryOp::Sub, Kind::Long, to, from)?;
                self.opaque_string(length)
            }
        }
    }

    pub(super) fn string_equals(&mut self, left: Value, right: Value) -> Step<Value> {
        if let (Some(left), Some(right)) = (self.heap.text(left), self.heap.text(right)) {
            self.trace.steps += left.len().min(right.len()) as u64 / 8;
            self.guide.matched(left, right);
        }
        Ok(match self.has_same_text(left, right)? {
            Some(answer) => answer.into(),
            None => self.opaque(Range::Ints(Ints::of(Primitive::Boolean))),
        })
    }

    /// `None` if it is not known.
    pub(super) fn has_same_text(&mut self, left: Value, right: Value) -> Step<Option<bool>> {
        if let (Some(left), Some(right)) = (self.heap.text(left), self.heap.text(right)) {
            return Ok(Some(left == right));
        } else if matches!((left, right), (Value::Object(a), Value::Object(b)) if a == b) {
            return Ok(Some(true));
        }
        let lengths = (self.length(left)?, self.length(right)?);
        Ok(self.ints(lengths.0)?.meet(&self.ints(lengths.1)?).is_none().then_some(false))
    }
}
