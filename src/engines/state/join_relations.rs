//! The relations between integers that survive a join: candidates from either side, kept as far as
//! both sides bear them out.

use rustc_hash::FxHashMap;

use super::join::{Join, LEFT, Pair, RIGHT};
use super::linear::Form;
use super::sorted_map::SortedMap;
use super::{Symbol, Term};

/// New relations are sought among this many of the values that differ, innermost frame first.
const MOST_VARYING: usize = 14;
const MOST_NEW_CONSTRAINTS: usize = 12;
/// A looser bound than this is an accident of the types' ranges.
const LOOSEST: i128 = 1 << 24;
const UNBOUNDED: i128 = 1 << 70;

impl Pair {
    pub fn bounds(&self) -> (i128, i128) {
        (self.range.lo().into(), self.range.hi().into())
    }

    /// By how much the right side exceeds the left, if that is a small constant.
    fn step(&self) -> Option<i64> {
        let [a, b] = self.sides;
        b.offset
            .checked_sub(a.offset)
            .filter(|step| a.symbol == b.symbol && (1..=64).contains(&step.unsigned_abs()))
    }
}

impl Join<'_> {
    /// An upper bound for both sides. One that grows under widening gets few more chances.
    pub fn relaxed(&self, old: i128, new: i128) -> i128 {
        let bound = match self.thresholds() {
            Some(_) if new > old && new <= 1 => new.max(-1),
            Some(_) if new > old => UNBOUNDED,
            _ => old.max(new),
        };
        if bound > LOOSEST { UNBOUNDED } else { bound }
    }

    /// The pairs that the symbols are part of, then those that vary.
    pub fn pairs_near(&self, symbols: impl Iterator<Item = (usize, Symbol)>) -> Vec<Pair> {
        let own =
            symbols.flat_map(|(side, symbol)| self.pairs_of[side].get(&symbol)).flatten().copied();
        own.chain(self.varying())
            .map(|at| self.pairs[at])
            .filter(|it| self.may_relate(it))
            .collect()
    }

    pub fn differences(&self) -> SortedMap<(Symbol, Symbol), i64> {
        // The flag says that a side has written the difference down.
        let mut candidates: Vec<(usize, usize, bool)> = Vec::new();
        for side in [LEFT, RIGHT] {
            let pairs_of = |symbol| {
                self.pairs_of[side]
                    .get(&symbol)
                    .map_or(&[][..], |pairs| &pairs[..pairs.len().min(6)])
            };
            for &((x, y), _) in self.sides[side].numbers.differences.iter() {
                candidates.extend(
                    pairs_of(x)
                        .iter()
                        .flat_map(|&a| pairs_of(y).iter().map(move |&b| (a, b, true))),
                );
            }
            for pairs in self.pairs_of[side]
                .keys()
                .map(|&symbol| pairs_of(symbol))
                .filter(|pairs| pairs.len() > 1)
            {
                candidates
                    .extend(pairs.iter().flat_map(|&a| pairs.iter().map(move |&b| (a, b, false))));
            }
        }
        candidates.extend(self.varying().flat_map(|a| self.varying().map(move |b| (a, b, false))));
        candidates.sort_unstable_by_key(|&(a, b, is_written)| (a, b, !is_written));
        candidates.dedup_by_key(|&mut (a, b, _)| (a, b));
        let kept =
            candidates.into_iter().filter(|&(a, b, _)| a != b).filter_map(|(a, b, is_written)| {
                let (a, b) = (&self.pairs[a], &self.pairs[b]);
                let bound = self.joined_difference(a, b, is_written);
                let says_more = bound < a.bounds().1 - b.bounds().0
                    || is_written && bound <= 1 && self.widening.is_none();
                i64::try_from(bound)
                    .ok()
                    .filter(|_| says_more)
                    .map(|bound| ((a.symbol, b.symbol), bound))
            });
        SortedMap::from_entries(kept.collect())
    }

    pub fn constraints(&self) -> Vec<Form> {
        let is_early = self.thresholds().is_none();
        let mut candidates = self.inherited(LEFT);
        let inherited = candidates.len();
        if is_early {
            candidates.extend(self.inherited(RIGHT));
            candidates.extend(self.in_lockstep());
        }
        if candidates.is_empty() {
            return candidates;
        }
        let sides: FxHashMap<Symbol, [Term; 2]> =
            self.pairs.iter().map(|pair| (pair.symbol, pair.sides)).collect();
        let excess = |form: &Form| {
            [LEFT, RIGHT].map(|side| {
                let Some(there) = form.substituted(|symbol| Some(sides[&symbol][side])) else {
                    return UNBOUNDED;
                };
                let numbers = &self.sides[side].numbers;
                if numbers.constraints.contains(&there) { 0 } else { numbers.upper(&there, 2) }
            })
        };
        let mut kept = Vec::new();
        for form in candidates.into_iter().filter(|form| form.terms.len() > 1) {
            if kept.contains(&form) || kept.len() >= inherited + MOST_NEW_CONSTRAINTS {
                continue;
            }
            let found = excess(&form);
            let most = found[LEFT].max(found[RIGHT]);
            if most <= 0 {
                kept.push(form);
            } else if is_early && most <= 8 {
                let tilted = self
                    .tilted(&form, found)
                    .find(|form| excess(form).iter().all(|&excess| excess <= 0));
                kept.extend(
                    tilted
                        .or_else(|| (most == 1).then(|| form.plus(-1)))
                        .filter(|form| !kept.contains(form)),
                );
            }
        }
        kept
    }

    fn varying(&self) -> impl Iterator<Item = usize> {
        (0..self.pairs.len()).filter(|&at| self.pairs[at].varies).take(MOST_VARYING)
    }

    fn joined_difference(&self, a: &Pair, b: &Pair, is_written: bool) -> i128 {
        let on = |side: usize| (&self.sides[side].numbers, a.sides[side], b.sides[side]);
        let mut bounds = [LEFT, RIGHT].map(on).map(|(numbers, x, y)| numbers.difference(x, y));
        let weaker = usize::from(bounds[RIGHT] > bounds[LEFT]);
        if is_written
            && bounds[LEFT] != bounds[RIGHT]
            && bounds[1 - weaker] <= 0
            && bounds[weaker] >= 0
        {
            let (numbers, x, y) = on(weaker);
            bounds[weaker] = numbers.best_difference(x, y);
        }
        self.relaxed(bounds[LEFT], bounds[RIGHT])
    }

    /// One side's constraints in the result's symbols.
    fn inherited(&self, side: usize) -> Vec<Form> {
        let constraints = self.sides[side].numbers.constraints.iter();
        constraints
            .filter_map(|form| form.substituted(|symbol| self.translated(side, symbol)))
            .collect()
    }

    /// The line through both sides, for values that each moved by a constant, as `low` and `high`
    /// do when they walk towards each other (Karr, "Affine Relationships", 1976).
    fn in_lockstep(&self) -> Vec<Form> {
        let start = |pair: &Pair| match pair.sides[LEFT] {
            start if start.is_constant() => Some(start),
            start => {
                let same = self.pairs[self.pairs_of[LEFT].get(&start.symbol)?[0]];
                (same.sides[LEFT] == same.sides[RIGHT])
                    .then(|| Term::of(same.symbol).plus(start.offset))
            }
        };
        let moved: Vec<_> = self
            .pairs
            .iter()
            .filter_map(|pair| Some((Term::of(pair.symbol), start(pair)?, pair.step()?)))
            .collect();
        let most = if self.widening.is_some() { 5 } else { 3 };
        let Some((&(x, from_x, dx), others)) = moved.split_first().filter(|_| moved.len() <= most)
        else {
            return Vec::new();
        };
        let lines = others.iter().filter_map(|&(y, from_y, dy)| {
            Form::sum([(x, dy), (from_x, -dy), (y, -dx), (from_y, dx)])
        });
        lines.flat_map(|line| [line.negated(), line]).collect()
    }

    /// Variants of a constraint that one side exceeds, which charge the excess to a value that moved.
    fn tilted(&self, form: &Form, excess: [i128; 2]) -> impl Iterator<Item = Form> {
        let constants = self.pairs.iter().filter(|pair| pair.sides[LEFT].is_constant());
        constants
            .filter_map(move |pair| {
                let (step, growth) = (i128::from(pair.step()?), excess[RIGHT] - excess[LEFT]);
                let slope = i64::try_from(growth / step).ok().filter(|_| growth % step == 0)?;
                let moved = Form::sum([(Term::of(pair.symbol), 1), (pair.sides[LEFT], -1)])?;
                Some(form.combined(1, &moved, -slope)?.plus(-excess[LEFT]))
            })
            .take(4)
    }
}
