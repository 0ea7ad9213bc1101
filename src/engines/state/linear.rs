//! A few linear inequalities beside the zone, such as `2 * mid <= low + high`.
//!
//! Bounds come from a short Fourier-Motzkin elimination, so they are sound but not the best.

use std::rc::Rc;

use itertools::EitherOrBoth::{Both, Left, Right};
use itertools::Itertools;
use smallvec::SmallVec;

use super::{Numbers, Symbol, Term};

/// Eliminating a symbol can square their number.
const MOST_CONSTRAINTS: usize = 28;
const MOST_TERMS: usize = 5;
/// These keep every sum of products far inside `i128`.
const LARGEST_FACTOR: i128 = 1 << 31;
const LARGEST_CONSTANT: i128 = 1 << 90;

/// A sum of multiples of symbols, sorted by symbol, and a constant.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Form {
    pub terms: SmallVec<[(Symbol, i64); MOST_TERMS]>,
    pub constant: i128,
}

impl Form {
    /// `None` if the sum is too large to handle.
    pub fn sum(parts: impl IntoIterator<Item = (Term, i64)>) -> Option<Self> {
        let mut form = Self::default();
        for (term, factor) in parts {
            form.add(term.symbol, factor.into())?;
            form.constant += i128::from(term.offset) * i128::from(factor);
        }
        form.if_small()
    }

    pub fn plus(mut self, amount: i128) -> Self {
        self.constant += amount;
        self
    }

    pub fn negated(&self) -> Self {
        Self {
            terms: self.terms.iter().map(|&(symbol, factor)| (symbol, -factor)).collect(),
            constant: -self.constant,
        }
    }

    pub fn factor(&self, symbol: Symbol) -> i64 {
        self.terms.iter().find(|term| term.0 == symbol).map_or(0, |term| term.1)
    }

    pub fn symbols(&self) -> impl Iterator<Item = Symbol> {
        self.terms.iter().map(|term| term.0)
    }

    /// The form with a term in place of each symbol.
    pub fn substituted(&self, mut term_for: impl FnMut(Symbol) -> Option<Term>) -> Option<Self> {
        let parts = self.terms.iter().map(|&(symbol, factor)| Some((term_for(symbol)?, factor)));
        Some(Self::sum(parts.collect::<Option<SmallVec<[_; 4]>>>()?)?.plus(self.constant))
    }

    /// `self * own + other * theirs`
    pub fn combined(&self, own: i64, other: &Self, theirs: i64) -> Option<Self> {
        let (own, theirs) = (i128::from(own), i128::from(theirs));
        let constant = self.constant * own + other.constant * theirs;
        let mut form = Self { terms: SmallVec::new(), constant };
        for pair in self.terms.iter().merge_join_by(&other.terms, |a, b| a.0.cmp(&b.0)) {
            let (symbol, factor) = match pair {
                Left(a) => (a.0, i128::from(a.1) * own),
                Right(b) => (b.0, i128::from(b.1) * theirs),
                Both(a, b) => (a.0, i128::from(a.1) * own + i128::from(b.1) * theirs),
            };
            if factor.abs() > LARGEST_FACTOR {
                return None;
            } else if factor != 0 {
                form.terms.push((symbol, factor as i64));
            }
        }
        form.if_small()
    }

    fn add(&mut self, symbol: Symbol, factor: i128) -> Option<()> {
        let total = factor + i128::from(self.factor(symbol));
        if total.abs() > LARGEST_FACTOR {
            return None;
        }
        self.terms.retain(|term| term.0 != symbol);
        if total != 0 && symbol != Symbol::ZERO {
            self.terms
                .insert(self.terms.partition_point(|term| term.0 < symbol), (symbol, total as i64));
        }
        Some(())
    }

    fn if_small(self) -> Option<Self> {
        (self.terms.len() <= MOST_TERMS && self.constant.abs() < LARGEST_CONSTANT).then_some(self)
    }
}

impl Numbers {
    /// An upper bound of the form, using up to `depth` constraints together.
    pub(super) fn upper(&self, form: &Form, depth: u32) -> i128 {
        self.eliminate(form, depth, 0)
    }

    /// An upper bound of `a - b` that also uses the constraints.
    pub fn best_difference(&self, a: Term, b: Term) -> i128 {
        let by_zone = self.difference(a, b);
        if self.constraints.is_empty() {
            return by_zone;
        }
        Form::sum([(a, 1), (b, -1)]).map_or(by_zone, |form| self.upper(&form, 3).min(by_zone))
    }

    /// An upper bound of a sum of multiples, unless it has too many terms.
    pub fn upper_of_sum(&self, parts: impl IntoIterator<Item = (Term, i64)>) -> Option<i128> {
        Form::sum(parts).map(|form| self.upper(&form, 3))
    }

    /// It leaves out what the state knows already, since there is room for few constraints.
    pub fn assume_sum_at_most(
        &mut self,
        parts: impl IntoIterator<Item = (Term, i64)>,
        bound: i128,
    ) -> Option<()> {
        match Form::sum(parts) {
            Some(form)
                if self.upper(&form, 1) > bound || bound.abs() <= 1 && form.terms.len() == 2 =>
            {
                self.assume_form(form.plus(-bound))
            }
            _ => Some(()),
        }
    }

    /// Assumes `form <= 0`.
    pub(super) fn assume_form(&mut self, form: Form) -> Option<()> {
        match form.terms[..] {
            [] => (form.constant <= 0).then_some(()),
            [_] | [(_, 1), (_, -1)] | [(_, -1), (_, 1)] => self.project(&form),
            _ => {
                self.project(&form)?;
                if !self.constraints.contains(&form) {
                    let constraints = Rc::make_mut(&mut self.constraints);
                    if constraints.len() >= MOST_CONSTRAINTS {
                        constraints.remove(0);
                    }
                    constraints.push(form);
                }
                Some(())
            }
        }
    }

    /// Carries new knowledge of the symbol through the constraints that mention it.
    pub(super) fn propagate(&mut self, symbol: Symbol) -> Option<()> {
        let constraints = Rc::clone(&self.constraints);
        constraints
            .iter()
            .filter(|form| form.factor(symbol) != 0)
            .try_for_each(|form| self.project(form))
    }

    /// Turns what the constraints say of a new symbol into differences, which survive joins.
    pub(super) fn relate(&mut self, term: Term) -> Option<()> {
        let mut near: SmallVec<[Symbol; 12]> = SmallVec::from_slice(&[term.symbol]);
        for _ in 0..2 {
            let reached = near.len();
            for form in self.constraints.iter().rev() {
                if form.symbols().any(|symbol| near[..reached].contains(&symbol)) {
                    for symbol in form.symbols() {
                        if near.len() < 10 && !near.contains(&symbol) {
                            near.push(symbol);
                        }
                    }
                }
            }
        }
        for other in near[1..].iter().copied().map(Term::of) {
            for (a, b) in [(term, other), (other, term)] {
                let Some(form) = Form::sum([(a, 1), (b, -1)]) else { continue };
                let bound = self.upper(&form, 2);
                if bound < self.difference(a, b) && bound.abs() < 1 << 20 {
                    self.assume_difference(a, b, bound)?;
                }
            }
        }
        Some(())
    }

    /// Drops the constraints on dead symbols, and keeps a few of their consequences.
    pub(super) fn eliminate_dead(&mut self, is_live: impl Fn(Symbol) -> bool) {
        let first_dead =
            |forms: &[Form]| forms.iter().flat_map(Form::symbols).find(|&symbol| !is_live(symbol));
        while let Some(dead) = first_dead(&self.constraints) {
            let (mut kept, gone): (Vec<Form>, Vec<Form>) =
                self.constraints.iter().cloned().partition(|form| form.factor(dead) == 0);
            let mut room = gone.len();
            for above in gone.iter().filter(|form| form.factor(dead) > 0) {
                for below in gone.iter().filter(|form| form.factor(dead) < 0) {
                    if let Some(form) =
                        above.combined(-below.factor(dead), below, above.factor(dead))
                        && form.terms.len() > 1
                        && room > 0
                        && !kept.contains(&form)
                    {
                        kept.push(form);
                        room -= 1;
                    }
                }
            }
            self.constraints = Rc::new(kept);
        }
    }

    /// Adds the ranges and differences that follow from `form <= 0`.
    fn project(&mut self, form: &Form) -> Option<()> {
        let least_without = |numbers: &Self, dropped: [Symbol; 2]| {
            let mut rest = form.negated();
            rest.terms.retain(|term| !dropped.contains(&term.0));
            -numbers.upper_in_zone(&rest)
        };
        for &(x, factor) in &form.terms {
            let room = (-least_without(self, [x, x])).div_euclid(factor.abs().into());
            if factor < 0 {
                self.confine(Term::of(x), -room, i128::MAX / 2)?;
                continue;
            }
            self.confine(Term::of(x), i128::MIN / 2, room)?;
            for &(y, _) in form.terms.iter().filter(|term| term.1 == -factor) {
                let bound = (-least_without(self, [x, y])).div_euclid(factor.into());
                if bound < self.symbol_difference(x, y) {
                    self.assume_difference(Term::of(x), Term::of(y), bound)?;
                }
            }
        }
        Some(())
    }

    fn eliminate(&self, form: &Form, depth: u32, used: u64) -> i128 {
        let mut best = self.upper_in_zone(form);
        if depth == 0 {
            return best;
        }
        for (at, constraint) in self.constraints.iter().enumerate().take(64) {
            if used >> at & 1 == 1 {
                continue;
            }
            let mut tried = None;
            for &(symbol, own) in &form.terms {
                let theirs = constraint.factor(symbol);
                if own.signum() != theirs.signum() || tried == Some((own.abs(), theirs.abs())) {
                    continue;
                }
                tried = Some((own.abs(), theirs.abs()));
                // The constraint is at most zero, so taking it away can only raise the form.
                if let Some(rest) = form.combined(theirs.abs(), constraint, -own.abs()) {
                    let scaled = self.eliminate(&rest, depth - 1, used | 1 << at);
                    // A division of such long numbers is slow.
                    let is_unit = theirs.abs() == 1;
                    best = best.min(if is_unit {
                        scaled
                    } else {
                        scaled.div_euclid(theirs.abs().into())
                    });
                }
            }
        }
        best
    }

    /// Pairs positive with negative terms wherever a difference beats their ranges.
    fn upper_in_zone(&self, form: &Form) -> i128 {
        // Each term with its factor, and the end of its range at which it is greatest.
        let mut terms = [(Symbol::ZERO, 0, 0); MOST_TERMS];
        for (term, &(symbol, factor)) in terms.iter_mut().zip(&form.terms) {
            let (lo, hi) = self.bounds(symbol);
            *term = (symbol, factor, if factor > 0 { hi } else { lo });
        }
        let terms = &mut terms[..form.terms.len()];
        let mut gains = SmallVec::<[_; 6]>::new();
        for (i, &(x, _, hi)) in terms.iter().enumerate().filter(|(_, term)| term.1 > 0) {
            for (j, &(y, _, lo)) in terms.iter().enumerate().filter(|(_, term)| term.1 < 0) {
                let bound = self.differences.get((x, y)).map(|&it| i128::from(it));
                gains.extend(bound.filter(|&it| it < hi - lo).map(|it| (hi - lo - it, i, j, it)));
            }
        }
        gains.sort_unstable();
        let mut total = form.constant;
        for &(_, i, j, bound) in gains.iter().rev() {
            let times = terms[i].1.min(-terms[j].1);
            total += i128::from(times) * bound;
            terms[i].1 -= times;
            terms[j].1 += times;
        }
        total + terms.iter().map(|&(_, factor, end)| i128::from(factor) * end).sum::<i128>()
    }
}
