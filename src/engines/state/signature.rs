//! The constants of a state, by which states are told apart or joined.
//!
//! A signature only guides precision: any grouping of states is sound.

use super::{Cell, State, Value};

/// Of an array's known cells, this many count.
const CELLS: usize = 16;

/// The innermost frame sorts first, and objects last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Location {
    owner: u32,
    slot: u32,
}

impl Location {
    pub fn is_in_innermost_frame(self) -> bool {
        self.owner == 0
    }
}

/// Sorted by location. Equal codes are only a reason to join, so a collision does no harm.
pub type Signature = Vec<(Location, u64)>;

impl State {
    pub fn signature(&self) -> Signature {
        let mut signature = Signature::new();
        let mut note = |owner: usize, slot: usize, value| {
            signature.extend(
                self.code(value)
                    .map(|code| (Location { owner: owner as u32, slot: slot as u32 }, code)),
            );
        };
        note(0, 0, self.result);
        for (depth, frame) in self.frames.iter().rev().enumerate() {
            frame.iter().enumerate().for_each(|(slot, &value)| note(depth, slot + 1, value));
        }
        for (name, object) in self.heap.iter().filter(|entry| self.names.is_single(entry.0)) {
            let fields = object
                .fields
                .iter()
                .map(|cell| if let Cell::One(value) = cell { *value } else { Value::Dead });
            let cells = object
                .elements
                .iter()
                .flat_map(|elements| elements.known.iter().take(CELLS).copied());
            let owner = self.frames.len() + 1 + name.0 as usize;
            fields.chain(cells).enumerate().for_each(|(slot, value)| note(owner, slot, value));
        }
        signature
    }

    fn code(&self, value: Value) -> Option<u64> {
        match self.simplified(value) {
            Value::Int(term) if term.is_constant() => Some(term.offset as u64),
            Value::Float(bits) => Some(bits),
            Value::Null => Some(0),
            Value::Object(object) => Some(u64::from(object.0) + 2),
            Value::Ref(symbol) if !self.references[symbol].nullable => Some(1),
            _ => None,
        }
    }
}
