//! Finds a short clause that is false in one state and in none of many others.
//!
//! A state is a *row*: the set of literals that are false in it. The clause takes its literals from
//! the row to exclude, and needs one outside each other row. That is a hitting set.

use std::ops::{BitAnd, BitOr};

use itertools::Itertools;

const WORDS: usize = 16;
pub const MAX_ATOMS: usize = WORDS * 64 / 2;

/// Atom `n` is the literal `2 * n`, and its negation the next.
pub type Literal = usize;

pub fn literal(atom: usize, truth: bool) -> Literal {
    2 * atom + usize::from(!truth)
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Literals([u64; WORDS]);

impl Literals {
    pub fn insert(&mut self, literal: Literal) {
        self.0[literal / 64] |= 1 << (literal % 64);
    }

    pub fn contains(&self, literal: Literal) -> bool {
        self.0[literal / 64] >> (literal % 64) & 1 == 1
    }

    pub fn without(mut self, other: Self) -> Self {
        self.0.iter_mut().zip(other.0).for_each(|(word, other)| *word &= !other);
        self
    }

    pub fn is_empty(&self) -> bool {
        self.0 == [0; WORDS]
    }

    pub fn len(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub fn iter(self) -> impl Iterator<Item = Literal> {
        self.0.into_iter().enumerate().flat_map(|(index, word)| {
            let nonzero = |word: u64| (word != 0).then_some(word);
            std::iter::successors(nonzero(word), move |word| nonzero(word & (word - 1)))
                .map(move |word| index * 64 + word.trailing_zeros() as usize)
        })
    }
}

impl FromIterator<Literal> for Literals {
    fn from_iter<I: IntoIterator<Item = Literal>>(literals: I) -> Self {
        let mut set = Self::default();
        literals.into_iter().for_each(|literal| set.insert(literal));
        set
    }
}

impl BitAnd for Literals {
    type Output = Self;

    fn bitand(mut self, other: Self) -> Self {
        self.0.iter_mut().zip(other.0).for_each(|(word, other)| *word &= other);
        self
    }
}

impl BitOr for Literals {
    type Output = Self;

    fn bitor(mut self, other: Self) -> Self {
        self.0.iter_mut().zip(other.0).for_each(|(word, other)| *word |= other);
        self
    }
}

/// The sets of which a clause needs one literal each.
pub struct Separation(Vec<Literals>);

/// Only so many small sets are used to drop the larger sets that contain them.
const MAX_SUBSUMING: usize = 24;

impl Separation {
    /// `None` if no clause of any size will do.
    pub fn new(excluded: Literals, rows: &[Literals], required: &[Literals]) -> Option<Self> {
        let outside = rows.iter().map(|&row| excluded.without(row));
        let mut sets = Vec::with_capacity(rows.len());
        for set in required.iter().map(|&set| set & excluded).chain(outside) {
            if set.is_empty() {
                return None;
            }
            sets.push((set.len(), set));
        }
        let mut kept: Vec<Literals> = Vec::new();
        for at in (0..sets.len()).sorted_by_key(|&at| sets[at].0) {
            let set = sets[at].1;
            if !kept.iter().take(MAX_SUBSUMING).any(|smaller| smaller.without(set).is_empty()) {
                kept.push(set);
            }
        }
        Some(Self(kept))
    }

    /// The cheapest clause of this size, among those found within the steps.
    pub fn cheapest(
        &self,
        size: usize,
        costs: &[u32],
        steps: &mut usize,
    ) -> Option<(u32, Literals)> {
        let mut search = Search { costs, steps, chosen: Vec::new(), best: None };
        search.extend(&self.0.iter().collect_vec(), Literals::default(), size);
        search.best
    }
}

struct Search<'a> {
    costs: &'a [u32],
    steps: &'a mut usize,
    chosen: Vec<Literal>,
    best: Option<(u32, Literals)>,
}

impl Search<'_> {
    /// `sets` are not yet hit. The clauses with a literal in `tried` have been seen.
    fn extend(&mut self, sets: &[&Literals], mut tried: Literals, room: usize) {
        let Some(smallest) = sets.first() else { return };
        if room == 1 {
            return self.finish(sets.iter().copied(), tried);
        }
        for literal in smallest.without(tried).iter() {
            if *self.steps == 0 {
                return;
            }
            tried.insert(literal);
            self.chosen.push(literal);
            let missed = sets.iter().copied().filter(|set| !set.contains(literal));
            if room == 2 {
                self.finish(missed, tried);
            } else {
                *self.steps = self.steps.saturating_sub(sets.len() / 8);
                self.extend(&missed.collect_vec(), tried, room - 1);
            }
            self.chosen.pop();
        }
    }

    fn finish<'s>(&mut self, mut sets: impl Iterator<Item = &'s Literals>, tried: Literals) {
        let Some(mut common) = sets.next().map(|set| set.without(tried)) else { return };
        for &set in sets {
            *self.steps = self.steps.saturating_sub(1);
            common = common & set;
            if common.is_empty() {
                return;
            }
        }
        let Some(last) = common.iter().min_by_key(|&literal| self.costs[literal]) else { return };
        let clause = self.chosen.iter().copied().chain([last]);
        let cost = clause.clone().map(|literal| self.costs[literal]).sum();
        if self.best.is_none_or(|(best, _)| cost < best) {
            self.best = Some((cost, clause.collect()));
        }
    }
}
