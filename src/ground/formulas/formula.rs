//! Formulas in negation normal form, and their direct evaluation on words.

use std::rc::Rc;

/// The truth of each atom, by its bit.
pub type Letter = u64;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Formula {
    Constant(bool),
    /// The atom of this number has this value.
    Atom(usize, bool),
    Binary(Connective, Rc<Formula>, Rc<Formula>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Connective {
    And,
    Or,
    Until,
    WeakUntil,
    Release,
    /// A release that must happen: the dual of `WeakUntil`.
    StrongRelease,
}

impl Connective {
    /// Whether it fails when it is put off for ever.
    pub fn is_eventuality(self) -> bool {
        matches!(self, Self::Until | Self::StrongRelease)
    }

    /// Its truth now, from that of its operands now and its own in the next state.
    fn unfolded(self, left: bool, right: bool, next: bool) -> bool {
        match self {
            Self::And => left && right,
            Self::Or => left || right,
            Self::Until | Self::WeakUntil => right || left && next,
            Self::Release | Self::StrongRelease => right && (left || next),
        }
    }

    fn dual(self) -> Self {
        match self {
            Self::And => Self::Or,
            Self::Or => Self::And,
            Self::Until => Self::Release,
            Self::Release => Self::Until,
            Self::WeakUntil => Self::StrongRelease,
            Self::StrongRelease => Self::WeakUntil,
        }
    }
}

/// Its letters from `cycle` on repeat for ever. Without a cycle, what follows them is unknown.
#[derive(Clone, Copy, Debug)]
pub struct Word<'a> {
    pub letters: &'a [Letter],
    pub cycle: Option<usize>,
}

impl Formula {
    fn joined(self, connective: Connective, right: Self) -> Self {
        Self::Binary(connective, self.into(), right.into())
    }

    pub fn and(self, right: Self) -> Self {
        self.joined(Connective::And, right)
    }

    pub fn or(self, right: Self) -> Self {
        self.joined(Connective::Or, right)
    }

    pub fn until(self, right: Self) -> Self {
        self.joined(Connective::Until, right)
    }

    pub fn weak_until(self, right: Self) -> Self {
        self.joined(Connective::WeakUntil, right)
    }

    pub fn release(self, right: Self) -> Self {
        self.joined(Connective::Release, right)
    }

    pub fn always(self) -> Self {
        Self::Constant(false).release(self)
    }

    pub fn eventually(self) -> Self {
        Self::Constant(true).until(self)
    }

    pub fn negated(&self) -> Self {
        match self {
            Self::Constant(value) => Self::Constant(!value),
            Self::Atom(atom, value) => Self::Atom(*atom, !value),
            Self::Binary(connective, left, right) => {
                left.negated().joined(connective.dual(), right.negated())
            }
        }
    }

    /// Whether it surely holds at the start of the word, which is not empty.
    pub fn holds_on(&self, word: Word) -> bool {
        self.truths(word)[0]
    }

    fn truths(&self, word: Word) -> Vec<bool> {
        let (connective, left, right) = match self {
            Self::Constant(value) => return vec![*value; word.letters.len()],
            Self::Atom(atom, value) => {
                return word.letters.iter().map(|letter| has(*letter, *atom) == *value).collect();
            }
            Self::Binary(connective, left, right) => {
                (connective, left.truths(word), right.truths(word))
            }
        };
        let mut truths = vec![false; word.letters.len()];
        // One round of the cycle settles its first position, from the least or the greatest guess.
        let round = word.cycle.map_or(0..0, |start| start..truths.len());
        let mut next = word.cycle.is_some() && !connective.is_eventuality();
        for at in round.rev().chain((0..truths.len()).rev()) {
            next = connective.unfolded(left[at], right[at], next);
            truths[at] = next;
        }
        truths
    }
}

pub fn has(letter: Letter, atom: usize) -> bool {
    letter >> atom & 1 == 1
}
