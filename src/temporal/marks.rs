//! Tells the instrumentation's instructions from the program's. A method has fewer than 65,536
//! bytes of code (JVMS 4.7.3), so the upper half of an offset is free to say what was added there.

use crate::verdicts::Place;

const SHIFT: u32 = 16;
/// The codes of one loop: one for each term of its ranking, and one more.
const PER_LOOP: u32 = 16;
pub const MAX_LOOPS: usize = (1 << SHIFT) / PER_LOOP as usize - 1;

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
    pub fn at(self, offset: u32) -> u32 {
        let first = |number: usize| (number.min(MAX_LOOPS - 1) as u32 + 1) * PER_LOOP;
        let code = match self {
            Self::Own => 0,
            Self::Call => 1,
            Self::Stalls(number) => first(number),
            Self::Grows(number, position) => first(number) + 1 + position as u32,
        };
        code << SHIFT | offset & ((1 << SHIFT) - 1)
    }

    /// The mark of a place, and the place in the program.
    pub fn of(place: Place) -> (Self, Place) {
        let code = place.offset >> SHIFT;
        let mark = match ((code / PER_LOOP) as usize, (code % PER_LOOP) as usize) {
            (0, 0) => Self::Own,
            (0, _) => Self::Call,
            (number, 0) => Self::Stalls(number - 1),
            (number, position) => Self::Grows(number - 1, position - 1),
        };
        (mark, Place { offset: Self::Own.at(place.offset), ..place })
    }
}
