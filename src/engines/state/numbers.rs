//! What is known about integer symbols: a set of values each, and bounds on differences.
//!
//! The differences are a sparse zone, closed incrementally, that leaves out what the ranges imply
//! (Gange et al., "Exploiting Sparsity in Difference-Bound Matrices", 2016).

use std::rc::Rc;

use smallvec::SmallVec;

use super::linear::Form;
use super::sorted_map::SortedMap;
use super::{Symbol, Term};
use crate::ground::domains::{Ints, Lattice};

/// Past this many differences, only those asked for are added, not their consequences.
const CLOSURE_LIMIT: usize = 600;

type Neighbours = SmallVec<[(Symbol, i128); 8]>;

#[derive(Clone, Default, PartialEq)]
pub struct Numbers {
    pub(super) ranges: SortedMap<Symbol, Ints>,
    /// `x - y <= bound` for the key `(x, y)`.
    pub(super) differences: SortedMap<(Symbol, Symbol), i64>,
    /// Each is at most zero.
    pub(super) constraints: Rc<Vec<Form>>,
}

impl Numbers {
    pub(super) fn size(&self) -> usize {
        self.ranges.len() + self.differences.len()
    }

    pub(super) fn declare(&mut self, symbol: Symbol, range: Ints) -> Term {
        self.ranges.insert(symbol, range);
        Term::of(symbol)
    }

    /// The values of a term that some `int` or `long` holds.
    pub fn range(&self, term: Term) -> Ints {
        if term.is_constant() {
            return Ints::constant(term.offset);
        }
        let range = self.ranges[term.symbol];
        match term.offset {
            0 => range,
            offset => range.shifted(offset).unwrap_or(Ints::range(i64::MIN, i64::MAX)),
        }
    }

    pub fn constant(&self, term: Term) -> Option<i64> {
        if term.is_constant() {
            return Some(term.offset);
        }
        self.ranges[term.symbol].as_constant()?.checked_add(term.offset)
    }

    /// The term as a constant if it has one value.
    pub fn simplified(&self, term: Term) -> Term {
        self.constant(term).map_or(term, Term::constant)
    }

    pub(super) fn bounds(&self, symbol: Symbol) -> (i128, i128) {
        if symbol == Symbol::ZERO {
            return (0, 0);
        }
        let range = &self.ranges[symbol];
        (range.lo().into(), range.hi().into())
    }

    pub(super) fn implied_by_ranges(&self, x: Symbol, y: Symbol) -> i128 {
        self.bounds(x).1 - self.bounds(y).0
    }

    pub(super) fn symbol_difference(&self, x: Symbol, y: Symbol) -> i128 {
        if x == y {
            return 0;
        }
        let implied = self.implied_by_ranges(x, y);
        self.differences.get((x, y)).map_or(implied, |&bound| implied.min(bound.into()))
    }

    /// An upper bound of `a - b`.
    pub fn difference(&self, a: Term, b: Term) -> i128 {
        self.symbol_difference(a.symbol, b.symbol) + i128::from(a.offset) - i128::from(b.offset)
    }

    /// Whether `a - b <= bound` is certain.
    pub fn entails(&self, a: Term, b: Term, bound: i128) -> bool {
        self.difference(a, b) <= bound || self.best_difference(a, b) <= bound
    }

    pub fn are_equal(&self, a: Term, b: Term) -> bool {
        self.difference(a, b) <= 0 && self.difference(b, a) <= 0
    }

    /// The symbols that a difference ties to this one. Some may come twice.
    pub(super) fn related(&self, symbol: Symbol) -> impl Iterator<Item = Symbol> {
        self.differences.iter().filter_map(move |&((x, y), _)| match symbol {
            _ if symbol == x => Some(y),
            _ if symbol == y => Some(x),
            _ => None,
        })
    }

    pub fn restrict(&mut self, term: Term, range: &Ints) -> Option<()> {
        if term.is_constant() {
            return range.contains(term.offset).then_some(());
        }
        let offset = term.offset;
        if range.lo().checked_sub(offset).and(range.hi().checked_sub(offset)).is_none() {
            return self.confine(term, range.lo().into(), range.hi().into());
        }
        let narrowed = self.ranges[term.symbol].meet(&range.shifted(-offset)?)?;
        self.replace_range(term.symbol, narrowed)
    }

    pub fn confine(&mut self, term: Term, lo: i128, hi: i128) -> Option<()> {
        let (lo, hi) = (lo - i128::from(term.offset), hi - i128::from(term.offset));
        match self.clipped(term.symbol, lo, hi)? {
            Some(range) => self.replace_range(term.symbol, range),
            None => Some(()),
        }
    }

    /// Assumes `a - b <= bound`.
    pub fn assume_difference(&mut self, a: Term, b: Term, bound: i128) -> Option<()> {
        let (x, y) = (a.symbol, b.symbol);
        let bound = bound - i128::from(a.offset) + i128::from(b.offset);
        if self.symbol_difference(y, x) < -bound {
            return None;
        }
        if x != y && x != Symbol::ZERO && y != Symbol::ZERO {
            let known = self.symbol_difference(x, y);
            if bound < known {
                self.close_over(x, y, bound)?;
            } else if known <= 1 {
                // Written down although the ranges imply it, so that it outlives their widening.
                self.lower_difference(x, y, known);
            }
        }
        self.confine(Term::of(x), i128::MIN / 2, self.bounds(y).1 + bound)?;
        self.confine(Term::of(y), self.bounds(x).0 - bound, i128::MAX / 2)
    }

    pub fn assume_equal(&mut self, a: Term, b: Term) -> Option<()> {
        self.assume_difference(a, b, 0)?;
        self.assume_difference(b, a, 0)?;
        self.restrict(a, &self.range(b))?;
        self.restrict(b, &self.range(a))
    }

    /// Narrows the ranges by the differences, which widening must not do.
    pub fn tighten(&mut self) -> Option<()> {
        for &((x, y), bound) in self.differences.clone().iter() {
            self.confine(Term::of(x), i128::MIN / 2, self.bounds(y).1 + i128::from(bound))?;
            self.confine(Term::of(y), self.bounds(x).0 - i128::from(bound), i128::MAX / 2)?;
        }
        Some(())
    }

    fn close_over(&mut self, x: Symbol, y: Symbol, bound: i128) -> Option<()> {
        let (mut below, _) = self.neighbours(x);
        let (_, mut above) = self.neighbours(y);
        if self.differences.len() > CLOSURE_LIMIT {
            below.clear();
            above.clear();
        }
        below.push((x, 0));
        above.push((y, 0));
        for &(low, to_x) in &below {
            for &(high, from_y) in &above {
                let through = to_x + bound + from_y;
                if low == high && through < 0 {
                    return None;
                }
                if through < self.symbol_difference(low, high) {
                    self.lower_difference(low, high, through);
                }
            }
        }
        Some(())
    }

    fn lower_difference(&mut self, x: Symbol, y: Symbol, bound: i128) {
        if let Ok(bound) = i64::try_from(bound)
            && self.differences.get((x, y)).is_none_or(|&known| bound < known)
        {
            self.differences.insert((x, y), bound);
        }
    }

    /// Each `w` with its bound on `w - symbol`, and each `z` with its bound on `symbol - z`.
    fn neighbours(&self, symbol: Symbol) -> (Neighbours, Neighbours) {
        let (mut below, mut above) = (Neighbours::new(), Neighbours::new());
        for &((x, y), bound) in self.differences.iter() {
            if y == symbol {
                below.push((x, bound.into()));
            } else if x == symbol {
                above.push((y, bound.into()));
            }
        }
        (below, above)
    }

    /// The symbol's range within the bounds, if that is less than it has.
    fn clipped(&self, symbol: Symbol, lo: i128, hi: i128) -> Option<Option<Ints>> {
        let (least, greatest) = self.bounds(symbol);
        if lo <= least && greatest <= hi {
            return Some(None);
        }
        let (lo, hi) = (lo.max(least), hi.min(greatest));
        if lo > hi {
            return None;
        }
        self.ranges[symbol].between(lo as i64, hi as i64).map(Some)
    }

    fn replace_range(&mut self, symbol: Symbol, range: Ints) -> Option<()> {
        if self.ranges[symbol] == range {
            return Some(());
        }
        self.ranges.insert(symbol, range);
        let (below, above) = self.neighbours(symbol);
        let (lo, hi) = self.bounds(symbol);
        let limits = below.iter().map(|&(other, bound)| (other, i128::MIN, hi + bound));
        for (other, lo, hi) in
            limits.chain(above.iter().map(|&(other, bound)| (other, lo - bound, i128::MAX)))
        {
            if let Some(range) = self.clipped(other, lo, hi)? {
                self.ranges.insert(other, range);
            }
        }
        Some(())
    }
}
