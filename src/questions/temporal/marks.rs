//! What the instrumentation added at a place, as the number in its `Provenance`.

use std::num::NonZeroU32;

use crate::ground::ir::Provenance;
use crate::ground::verdicts::Place;

/// The numbers of one loop: one for each term of its ranking, and one more.
const PER_LOOP: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    /// The program's own instruction.
    Own,
    /// A call of the monitor.
    Call,
    /// In the loop of this number, the term at this position of the ranking grows.
    Grows(usize, usize),
    /// The loop of this number is passed without progress.
    Stalls(usize),
}

impl Mark {
    pub fn at(self, offset: u32) -> Provenance {
        let first = |number: usize| (number as u32 + 1) * PER_LOOP;
        let code = match self {
            Self::Own => 0,
            Self::Call => 1,
            Self::Stalls(number) => first(number),
            Self::Grows(number, position) => first(number) + 1 + position as u32,
        };
        Provenance { added: NonZeroU32::new(code), offset }
    }

    /// The mark of a place, and the place in the program.
    pub fn of(place: Place) -> (Self, Place) {
        let code = place.provenance.added.map_or(0, NonZeroU32::get);
        let mark = match ((code / PER_LOOP) as usize, (code % PER_LOOP) as usize) {
            (0, 0) => Self::Own,
            (0, _) => Self::Call,
            (number, 0) => Self::Stalls(number - 1),
            (number, position) => Self::Grows(number - 1, position - 1),
        };
        (mark, Place::at(place.method, place.provenance.offset))
    }
}
