//! Guesses at invariants, from the program's own comparisons and from how values step.
//! A guess may be false: `houdini` keeps only those that it proves.

use rustc_hash::FxHashSet;

use super::templates::{Lifter, Parameters};
use crate::engines::solver::symbolic::Predicate;
use crate::engines::solver::terms::{FALSE, Node, Range, Relation, Sort, Term, Terms, ZERO};
use crate::ground::ir::{BinaryOp, Primitive};

/// Every guess costs Z3 time in each round of `houdini`, so each source of guesses is capped.
const MAX_CANDIDATES: usize = 700;
const MAX_BOUNDS: usize = 14;
const MAX_COMPARISONS: usize = 40;
const MAX_CELL_FACTS: usize = 24;
const MAX_INITIAL_VALUES: usize = 6;
const MAX_FLAGS: usize = 4;
const MAX_ARRAY_COUNTERS: usize = 3;
const MAX_ARRAY_ENDS: usize = 5;
/// Pairs of integers are related only among so many.
const MAX_RELATED: usize = 8;

/// An integer parameter.
#[derive(Clone, Copy)]
struct Counter {
    now: Term,
    initial: Option<Term>,
    /// What every iteration adds, if that is the same in all.
    step: Option<Term>,
    /// The bounds of what an iteration adds.
    growth: Option<Range>,
    is_flag: bool,
}

impl Counter {
    fn falls(&self) -> bool {
        self.growth.is_some_and(|growth| growth.hi <= 0)
    }
}

struct Guesser<'a> {
    t: &'a Terms,
    predicate: &'a Predicate,
    parameters: &'a Parameters,
    lifters: Vec<Lifter<'a>>,
    /// The comparisons made in and after the loop.
    comparisons: &'a [Term],
    guesses: Vec<Term>,
}

/// `comparisons` is sorted. A guess that mentions `any_index` is meant for all its values.
/// The number says how many of the first guesses are plain bounds and differences.
pub fn guess(
    t: &Terms,
    predicate: &Predicate,
    parameters: &Parameters,
    comparisons: &[Term],
    any_index: Term,
) -> (Vec<Term>, usize) {
    if parameters.0.is_empty() {
        return (vec![FALSE], 1);
    }
    let lifter =
        |(_, arguments): &(Term, Vec<Term>)| Lifter::new(t, predicate.born, parameters, arguments);
    let exits = predicate.duties.iter().filter(|_| predicate.initial.is_empty());
    let mut guesser = Guesser {
        t,
        predicate,
        parameters,
        lifters: predicate.uses.iter().take(1).chain(exits).map(lifter).collect(),
        comparisons: &comparisons[comparisons.partition_point(|&atom| atom < predicate.born)..],
        guesses: vec![FALSE],
    };
    let (counters, bounds) = (guesser.counters(), guesser.bounds());
    let facts = guesser.lifted_comparisons();
    guesser.guesses.extend(&facts);
    guesser.keep_within_constants();
    guesser.bound(&counters, &bounds);
    guesser.relate(&counters);
    let plain = distinct(guesser.guesses.clone(), MAX_CANDIDATES).len();
    guesser.share_rounds(&counters, &bounds);
    guesser.cells(&counters, &bounds, any_index);
    guesser.by_case(&counters, &facts);
    (distinct(guesser.guesses, MAX_CANDIDATES), plain)
}

fn distinct(terms: impl IntoIterator<Item = Term>, most: usize) -> Vec<Term> {
    let mut seen = FxHashSet::default();
    terms.into_iter().filter(|&term| seen.insert(term)).take(most).collect()
}

impl Guesser<'_> {
    /// The term, if it is the same in all iterations.
    fn fixed(&self, term: Term) -> Option<Term> {
        self.lifters[0].lift(term).filter(|&lifted| self.parameters.are_absent(self.t, lifted))
    }

    /// What the argument at `position` becomes after one iteration.
    fn next_values(&self, position: usize) -> Vec<Term> {
        let duties =
            self.predicate.duties.iter().skip(usize::from(!self.predicate.initial.is_empty()));
        duties.flat_map(|(_, arguments)| self.t.leaves(arguments[position])).collect()
    }

    fn counters(&self) -> Vec<Counter> {
        let t = self.t;
        let integers =
            self.parameters.0.iter().enumerate().filter(|&(_, &p)| t.sort(p).is_integral());
        let counter = |(position, &now): (usize, &Term)| {
            let (before, next) = (self.predicate.uses[0].1[position], self.next_values(position));
            let zero = t.number(t.sort(now), 0);
            let added = |&next: &Term| match t.node(next) {
                _ if next == before => Some(zero),
                Node::Binary(BinaryOp::Add, a, b) if a == before => Some(b),
                Node::Binary(BinaryOp::Add, a, b) if b == before => Some(a),
                Node::Binary(BinaryOp::Sub, a, b) if a == before => Some(t.sub(zero, b)),
                _ => None,
            };
            let steps: Vec<Term> =
                next.iter().map(added).collect::<Option<_>>().unwrap_or_default();
            let initial = self.predicate.initial.get(position).copied();
            let is_flag =
                |&value: &Term| value == before || Range { lo: 0, hi: 1 }.includes(t.range(value));
            Counter {
                now,
                initial,
                step: steps.first().filter(|_| steps.len() == 1).and_then(|&step| self.fixed(step)),
                growth: steps.iter().map(|&step| t.range(step)).reduce(Range::hull),
                is_flag: next.iter().chain(&initial).all(is_flag),
            }
        };
        integers.map(counter).collect()
    }

    /// Integers that stay the same, and that something is compared with or starts as.
    fn bounds(&self) -> Vec<Term> {
        let sides = self.comparisons.iter().flat_map(|&atom| self.t.node(atom).operands());
        let initial = self.predicate.initial.iter().copied().take(MAX_INITIAL_VALUES);
        let all =
            [ZERO].into_iter().chain(initial).chain(sides.filter_map(|side| self.fixed(side)));
        distinct(all.filter(|&bound| self.t.sort(bound).is_integral()), MAX_BOUNDS)
    }

    fn lifted_comparisons(&self) -> Vec<Term> {
        let lifted = self
            .comparisons
            .iter()
            .flat_map(|&atom| self.lifters.iter().filter_map(move |lifter| lifter.lift(atom)));
        let atoms = lifted.filter(|&atom| !self.parameters.are_absent(self.t, atom));
        distinct(atoms, MAX_COMPARISONS)
            .into_iter()
            .flat_map(|atom| self.variations(atom))
            .collect()
    }

    /// The comparison, its opposite, and both with equality allowed.
    fn variations(&self, atom: Term) -> Vec<Term> {
        let t = self.t;
        let mut variations = vec![atom, t.not(atom)];
        if let Node::Compare(relation, a, b) = t.node(atom) {
            variations.extend([t.le(a, b), t.le(b, a)]);
            if relation != Relation::Eq {
                variations.push(t.lt(b, a));
            }
        }
        variations
    }

    /// A value stays between the constants that it is given, or that floats are compared with.
    fn keep_within_constants(&mut self) {
        let t = self.t;
        for (position, &x) in self.parameters.0.iter().enumerate() {
            let initial = self.predicate.initial.get(position).copied();
            let values = self.next_values(position).into_iter().chain(initial);
            match t.sort(x) {
                Sort::Bool => self.guesses.extend([x, t.not(x)]),
                Sort::Float | Sort::Double => {
                    let sides = self.comparisons.iter().flat_map(|&atom| t.node(atom).operands());
                    let values = values.chain(sides).filter(|&value| t.sort(value) == t.sort(x));
                    let fixed = values
                        .filter_map(|value| self.fixed(value))
                        .chain([t.number(t.sort(x), 0)]);
                    let fixed = distinct(fixed, MAX_BOUNDS);
                    self.guesses.push(t.eq(x, x));
                    self.guesses.extend(fixed.into_iter().flat_map(|c| [t.le(x, c), t.le(c, x)]));
                }
                sort @ (Sort::Int | Sort::Long) => {
                    let ranges = values
                        .map(|value| t.range(value))
                        .filter(|&range| range != Range::all(sort));
                    let Range { lo, hi } = ranges.reduce(Range::hull).unwrap_or(Range::point(1));
                    self.guesses.extend([lo, -1].map(|lo| t.le(t.number(sort, lo), x)));
                    self.guesses.push(t.le(x, t.number(sort, hi)));
                }
                Sort::Array => {}
            }
        }
    }

    fn bound(&mut self, counters: &[Counter], bounds: &[Term]) {
        let t = self.t;
        for counter in counters.iter().filter(|counter| !counter.is_flag) {
            let x = counter.now;
            let sized = |&bound: &Term| {
                if t.sort(x) == Sort::Long { t.convert(Primitive::Long, bound) } else { bound }
            };
            for bound in bounds.iter().map(sized).filter(|&bound| t.sort(bound) == t.sort(x)) {
                self.guesses.extend([
                    t.le(x, bound),
                    t.lt(x, bound),
                    t.le(bound, x),
                    t.lt(bound, x),
                ]);
                // The loop may not run at all.
                if let Some(initial) = counter.initial.filter(|&initial| initial != bound) {
                    let is_before = if counter.falls() { t.le(bound, x) } else { t.le(x, bound) };
                    self.guesses.push(t.or(t.eq(x, initial), is_before));
                }
            }
            if let (Some(initial), Some(step)) = (counter.initial, counter.step)
                && t.as_integer(step).is_some_and(|step| step.unsigned_abs() > 1)
            {
                self.guesses.push(t.not(t.nonzero(t.binary(
                    BinaryOp::Rem,
                    t.sub(x, initial),
                    step,
                ))));
            }
        }
    }

    fn relate(&mut self, counters: &[Counter]) {
        let t = self.t;
        let related: Vec<&Counter> =
            counters.iter().filter(|x| !x.is_flag).take(MAX_RELATED).collect();
        let pairs = related.iter().flat_map(|&x| related.iter().map(move |&y| (x, y)));
        for (x, y) in pairs.filter(|(x, y)| x.now != y.now) {
            let [a, b] = [x.now, y.now].map(|value| t.convert(Primitive::Long, value));
            self.guesses.extend([t.le(a, b), t.lt(a, b)]);
            if let (Some(x0), Some(y0)) = (x.initial, y.initial) {
                self.relate_progress(x, x0, y, y0);
                continue;
            }
            // In a postcondition, results come after arguments.
            let later = related.iter().map(|z| z.now).filter(|&z| z > x.now.max(y.now));
            for z in later.filter(|&z| t.sort(z) == t.sort(x.now) && t.sort(z) == t.sort(y.now)) {
                let ops = [BinaryOp::Add, BinaryOp::Sub, BinaryOp::Mul];
                self.guesses.extend(ops.map(|op| t.eq(z, t.binary(op, x.now, y.now))));
            }
        }
    }

    /// How far `x` has come, by how far `y` has.
    fn relate_progress(&mut self, x: &Counter, x0: Term, y: &Counter, y0: Term) {
        let t = self.t;
        let long = |value| t.convert(Primitive::Long, value);
        let (dx, dy) = (t.sub(long(x.now), long(x0)), t.sub(long(y.now), long(y0)));
        let zero = t.number(Sort::Long, 0);
        self.guesses.extend([t.le(dx, dy), t.le(t.add(dx, dy), zero), t.le(zero, t.add(dx, dy))]);
        let (from, to) = match y.step.and_then(|step| t.as_integer(step)) {
            Some(1) => (y0, y.now),
            Some(-1) => (y.now, y0),
            _ => return,
        };
        let rounds = t.sub(long(to), long(from));
        if let Some(step) = x.step {
            let rounds = if t.sort(step) == Sort::Long {
                rounds
            } else {
                t.convert(Primitive::Int, t.sub(to, from))
            };
            self.guesses.push(t.eq(x.now, t.add(x0, t.binary(BinaryOp::Mul, rounds, step))));
        }
        let times = |factor| t.binary(BinaryOp::Mul, rounds, t.number(Sort::Long, factor));
        if let Some(Range { lo, hi }) =
            x.growth.filter(|&growth| !growth.includes(Range::all(Sort::Int)))
        {
            self.guesses.extend([t.le(times(lo), dx), t.le(dx, times(hi))]);
        }
    }

    /// Values that move together: at fixed rates, in turns, or by at most a bound in each round.
    fn share_rounds(&mut self, counters: &[Counter], bounds: &[Term]) {
        let t = self.t;
        let long = |value| t.convert(Primitive::Long, value);
        let times = |value, factor| t.binary(BinaryOp::Mul, value, t.number(Sort::Long, factor));
        let moved = |x: &Counter| {
            let step = x.step.and_then(|step| t.as_integer(step));
            Some((t.sub(long(x.now), long(x.initial.filter(|_| !x.is_flag)?)), step, x.growth))
        };
        let all: Vec<_> = counters.iter().filter_map(moved).take(MAX_RELATED).collect();
        for (rounds, rate) in all.iter().filter_map(|&(moved, step, _)| Some((moved, step?))) {
            for &(dx, step, growth) in all.iter().filter(|other| other.0 != rounds) {
                if let Some(step) = step {
                    self.guesses.push(t.eq(times(dx, rate), times(rounds, step)));
                } else if growth.is_some_and(|growth| !growth.includes(Range::all(Sort::Int))) {
                    let partners = all.iter().filter(|other| other.1.is_none() && other.0 > dx);
                    let turns = partners.flat_map(|other| [t.add(dx, other.0), t.sub(dx, other.0)]);
                    self.guesses.extend(turns.map(|together| t.eq(together, rounds)));
                } else if rate == 1 {
                    let limits = bounds.iter().filter_map(|&bound| t.as_integer(bound));
                    self.guesses.extend(limits.map(|limit| t.le(dx, times(rounds, limit))));
                }
            }
        }
    }

    /// Facts that hold only while a flag is set, or clear.
    fn by_case(&mut self, counters: &[Counter], facts: &[Term]) {
        let t = self.t;
        let flags =
            counters.iter().filter(|counter| counter.is_flag).map(|flag| t.nonzero(flag.now));
        let nulls =
            self.parameters.0.iter().copied().filter(|&parameter| t.sort(parameter) == Sort::Bool);
        for case in flags.chain(nulls).take(MAX_FLAGS) {
            self.guesses
                .extend(facts.iter().flat_map(|&fact| [t.or(case, fact), t.implies(case, fact)]));
        }
    }

    /// Facts about all cells of an array, or about those that a counter has passed.
    fn cells(&mut self, counters: &[Counter], bounds: &[Term], k: Term) {
        let t = self.t;
        let mut spans = Vec::new();
        let indices = counters.iter().filter(|x| t.sort(x.now) == Sort::Int && !x.is_flag);
        for counter in indices.take(MAX_ARRAY_COUNTERS) {
            let (x, initial) = (counter.now, counter.initial.unwrap_or(ZERO));
            spans.push(if counter.falls() {
                t.and(t.lt(x, k), t.le(k, initial))
            } else {
                t.within(initial, k, x)
            });
            spans.push(t.within(ZERO, k, x));
        }
        let passed = spans.len();
        spans.push(t.le(ZERO, k));
        let ends = bounds.iter().filter(|&&bound| t.sort(bound) == Sort::Int).take(MAX_ARRAY_ENDS);
        spans.extend(ends.map(|&end| t.within(ZERO, k, end)));
        for (position, &array) in self.parameters.0.iter().enumerate() {
            if t.sort(array) == Sort::Array {
                let cell = t.select(array, k);
                let comparable =
                    counters.iter().filter(|x| t.sort(x.now) == t.sort(cell) && !x.is_flag);
                self.guesses
                    .extend(comparable.map(|x| t.implies(t.le(ZERO, k), t.le(cell, x.now))));
                for fact in self.cell_facts(position, cell, k) {
                    self.guesses.extend(spans.iter().map(|&span| t.implies(span, fact)));
                }
            }
        }
        // A scan of an array: what did not end it, and running extremes.
        let scanned = self.comparisons.iter().filter_map(|&atom| {
            let (_, index) = self.read_in(atom)?;
            let at_counter =
                counters.iter().any(|counter| self.lifters[0].lift(index) == Some(counter.now));
            self.lifters[0].with(index, k).lift(atom).filter(|_| at_counter)
        });
        for atom in distinct(scanned, 4) {
            for fact in self.variations(atom) {
                self.guesses.extend(spans[..passed].iter().map(|&span| t.implies(span, fact)));
            }
        }
    }

    fn cell_facts(&self, position: usize, cell: Term, k: Term) -> Vec<Term> {
        let (t, lifter) = (self.t, &self.lifters[0]);
        let at_k = |index| {
            if t.as_integer(index).is_some() { lifter.clone() } else { lifter.with(index, k) }
        };
        let (mut facts, mut stored) = (Vec::new(), Vec::new());
        for array in self.next_values(position) {
            if let Node::Store { index, value, .. } = t.node(array) {
                stored.push(value);
                facts.extend(at_k(index).lift(value).map(|value| t.eq(cell, value)));
            }
        }
        if t.sort(cell).is_integral() {
            let Range { lo, hi } =
                stored.iter().map(|&value| t.range(value)).fold(Range::point(0), Range::hull);
            let [zero, lo, hi] = [0, lo, hi].map(|end| t.number(t.sort(cell), end));
            facts.extend([t.le(zero, cell), t.le(lo, cell), t.le(cell, hi)]);
        }
        stored.retain(|&value| t.as_constant(value).is_none());
        // What the program asks of a stored value, or of any cell that it reads later.
        for &atom in self.comparisons {
            let value = t.node(atom).operands().into_iter().find(|side| stored.contains(side));
            let lifter = match (value, self.read_in(atom)) {
                (Some(value), _) => lifter.with(value, cell),
                (_, Some((read, index))) if t.sort(read) == t.sort(cell) => {
                    at_k(index).with(read, cell)
                }
                _ => continue,
            };
            facts.extend(lifter.lift(atom).into_iter().flat_map(|fact| self.variations(fact)));
        }
        distinct(facts, MAX_CELL_FACTS)
    }

    /// A side of the comparison that is a cell of an unknown array, and its index.
    fn read_in(&self, atom: Term) -> Option<(Term, Term)> {
        self.t.node(atom).operands().into_iter().find_map(|side| match self.t.node(side) {
            Node::Apply(_, ZERO, index) => Some((side, index)),
            _ => None,
        })
    }
}
