//! Joins two states with the same frames. Each pair of values found in one place becomes one
//! symbol, so places that are equal on both sides stay equal.
//!
//! Where nothing is lost the result is the left state itself, names included. A fixpoint is
//! therefore reached exactly when a widening returns a state equal to its left side.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::fact::merge;
use super::memo::{Entry, Memo};
use super::sorted_map::SortedMap;
use super::{Reference, State, Symbol, Term, Value};
use crate::ground::domains::{Floats, Ints, Thresholds};

pub(super) const LEFT: usize = 0;
pub(super) const RIGHT: usize = 1;

#[derive(Clone, Copy)]
pub struct Widening<'a> {
    /// The last symbol made before the fixpoint began. Those up to it keep their meaning, since
    /// frames outside the state may hold them.
    pub rigid: Symbol,
    /// `None` delays widening.
    pub thresholds: Option<&'a Thresholds>,
}

/// A symbol of the result, and what it is on each side.
#[derive(Clone, Copy)]
pub(super) struct Pair {
    pub symbol: Symbol,
    pub sides: [Term; 2],
    pub range: Ints,
    /// Its bounds differ between the sides.
    pub varies: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Relations {
    None,
    Mixed,
    All,
}

enum Length {
    /// It is neither an array nor a string.
    Irrelevant,
    Known(Term),
    Unknown,
}

pub(super) struct Join<'a> {
    pub sides: [&'a State; 2],
    pub widening: Option<Widening<'a>>,
    /// See `State::mixed_join`.
    is_mixed: bool,
    pub pairs: Vec<Pair>,
    /// For each side, the pairs that a symbol is part of, the pair of it with itself first.
    pub pairs_of: [FxHashMap<Symbol, SmallVec<[usize; 2]>>; 2],
    by_distance: FxHashMap<(Symbol, Symbol, i128), usize>,
    /// Floats, references and integers too large to share a symbol. A lone value is paired with
    /// `Value::Dead`.
    by_values: FxHashMap<[Value; 2], Value>,
    claimed: FxHashSet<Symbol>,
    lone_ints: Vec<(Symbol, Ints)>,
    floats: Vec<(Symbol, Floats)>,
    references: Vec<(Symbol, Reference)>,
    /// References whose length only one side has: their index, that side and the length.
    lone_lengths: Vec<(usize, usize, Term)>,
}

impl State {
    /// Both states have been collected.
    pub fn join(&self, other: &State, widening: Option<Widening>) -> State {
        self.join_keeping(other, widening, Relations::All)
    }

    /// Also covers the executions that have this state's values where it has any, and the other's
    /// elsewhere. So a value that only one side has is related only to those that both agree on.
    pub fn mixed_join(&self, other: &State) -> State {
        self.join_keeping(other, None, Relations::Mixed)
    }

    /// A cheaper join, which keeps no relations between numbers.
    pub fn coarse_join(&self, other: &State, widening: Option<Widening>) -> State {
        self.join_keeping(other, widening, Relations::None)
    }

    /// Leaves what a `coarse_join` can keep, and forgets all that was remembered.
    pub fn coarsen(&mut self) {
        self.memo = Memo::default();
        self.numbers.differences = SortedMap::default();
        self.numbers.constraints = Rc::default();
    }

    fn join_keeping(
        &self,
        other: &State,
        widening: Option<Widening>,
        relations: Relations,
    ) -> State {
        let other = self.with_matching_names(other);
        let mut join = Join {
            sides: [self, &other],
            widening,
            is_mixed: relations == Relations::Mixed,
            pairs: Vec::new(),
            pairs_of: Default::default(),
            by_distance: FxHashMap::default(),
            by_values: FxHashMap::default(),
            claimed: FxHashSet::default(),
            lone_ints: Vec::new(),
            floats: Vec::new(),
            references: Vec::new(),
            lone_lengths: Vec::new(),
        };
        let mut joined = State::new(Rc::clone(&self.names));
        joined.result = join.value(self.result, other.result);
        assert_eq!(self.frames.len(), other.frames.len(), "joined states have the same frames");
        joined.frames =
            self.frames.iter().zip(&other.frames).rev().map(|(a, b)| join.frame(a, b)).collect();
        joined.frames.reverse();
        let heap = join.pair_heaps();
        joined.memo = join.memo();
        joined.company = join.company();
        joined.heap = join.finish_heap(heap);
        while let Some((at, side, length)) = join.lone_lengths.pop() {
            join.references[at].1.length = Some(join.lone(side, Value::Int(length)).term());
        }
        if relations != Relations::None {
            joined.numbers.differences = join.differences();
            joined.numbers.constraints = Rc::new(join.constraints());
        }
        let ranges = join.pairs.iter().map(|pair| (pair.symbol, pair.range)).chain(join.lone_ints);
        joined.numbers.ranges = SortedMap::from_entries(ranges.collect());
        joined.floats = SortedMap::from_entries(join.floats);
        joined.references = SortedMap::from_entries(join.references);
        joined
    }

    fn known_length(&self, value: Value, reference: &Reference) -> Length {
        let has_length =
            |&object| self.names.shape(object).is_array || self.names.is_string(object);
        match (reference.length, &reference.targets[..]) {
            (_, targets) if !targets.iter().any(has_length) => Length::Irrelevant,
            (Some(length), _) => Length::Known(length),
            (None, &[object]) if self.names.is_single(object) => {
                Length::Known(self.array_length(object))
            }
            _ => match self.texts(value).as_deref() {
                Some([text]) => Length::Known(Term::constant(text.len() as i64)),
                _ => Length::Unknown,
            },
        }
    }
}

impl Join<'_> {
    pub fn thresholds(&self) -> Option<&Thresholds> {
        self.widening.and_then(|widening| widening.thresholds)
    }

    pub fn value(&mut self, a: Value, b: Value) -> Value {
        if a == b && a.symbol().is_none() {
            return a;
        }
        match (a, b) {
            (Value::Dead, _) | (_, Value::Dead) => Value::Dead,
            (Value::Int(a), Value::Int(b)) => Value::Int(self.int(a, b)),
            _ => self.once([a, b], |join| match a {
                Value::Float(_) | Value::UnknownFloat(_) => {
                    let floats = merge(
                        &join.sides[LEFT].floats(a),
                        &join.sides[RIGHT].floats(b),
                        join.thresholds(),
                    );
                    let symbol = join.name(a.symbol(), a == b);
                    join.floats.push((symbol, floats));
                    Value::UnknownFloat(symbol)
                }
                _ => join.reference(a, b),
            }),
        }
    }

    /// A value in a place that the other side does not have.
    pub fn lone(&mut self, side: usize, value: Value) -> Value {
        let Some(symbol) = value.symbol() else { return value };
        let state = self.sides[side];
        let old_name = (side == LEFT).then_some(symbol);
        let key = |value| if side == LEFT { [value, Value::Dead] } else { [Value::Dead, value] };
        match value {
            Value::Int(term) => {
                if let Some(joined) = self.translated(side, symbol)
                    && self.may_relate(&self.pairs[self.pairs_of[side][&symbol][0]])
                {
                    return Value::Int(joined.plus(term.offset));
                }
                if self.sides[1 - side].numbers.ranges.contains(symbol) {
                    return Value::Int(
                        self.int(Term::of(symbol), Term::of(symbol)).plus(term.offset),
                    );
                }
                let base = self.once(key(Value::Int(Term::of(symbol))), |join| {
                    let name = join.name(old_name, false);
                    join.lone_ints.push((name, state.numbers.ranges[symbol]));
                    Value::Int(Term::of(name))
                });
                Value::Int(base.term().plus(term.offset))
            }
            _ if self.by_values.contains_key(&[value, value]) => self.by_values[&[value, value]],
            Value::UnknownFloat(_) => self.once(key(value), |join| {
                let name = join.name(old_name, false);
                join.floats.push((name, state.floats(value)));
                Value::UnknownFloat(name)
            }),
            _ => self.once(key(value), |join| {
                let name = join.name(old_name, false);
                let reference = state.reference(value);
                join.lone_lengths
                    .extend(reference.length.map(|length| (join.references.len(), side, length)));
                join.references.push((name, reference));
                Value::Ref(name)
            }),
        }
    }

    /// Whether a value that only one side has may be described by the pair.
    pub fn may_relate(&self, pair: &Pair) -> bool {
        !self.is_mixed || pair.sides[LEFT] == pair.sides[RIGHT]
    }

    /// A term of the result that equals the symbol on the given side.
    pub fn translated(&self, side: usize, symbol: Symbol) -> Option<Term> {
        let pair = &self.pairs[self.pairs_of[side].get(&symbol)?[0]];
        Term::of(pair.symbol).checked_plus(-pair.sides[side].offset)
    }

    fn frame(&mut self, a: &Rc<[Value]>, b: &Rc<[Value]>) -> Rc<[Value]> {
        let joined: SmallVec<[Value; 32]> =
            a.iter().zip(b.iter()).map(|(&a, &b)| self.value(a, b)).collect();
        if joined[..] == a[..] { Rc::clone(a) } else { joined[..].into() }
    }

    fn once(&mut self, key: [Value; 2], make: impl FnOnce(&mut Self) -> Value) -> Value {
        if let Some(&known) = self.by_values.get(&key) {
            return known;
        }
        let made = make(self);
        self.by_values.insert(key, made);
        made
    }

    /// Keeps the left side's name unless that would change the meaning of a rigid symbol.
    fn name(&mut self, left: Option<Symbol>, is_same_on_both_sides: bool) -> Symbol {
        let may_keep = |symbol| {
            is_same_on_both_sides || self.widening.is_some_and(|widening| symbol > widening.rigid)
        };
        match left.filter(|&symbol| may_keep(symbol)) {
            Some(symbol) if self.claimed.insert(symbol) => symbol,
            _ => self.sides[LEFT].names.symbol(),
        }
    }

    fn paired_int(&self, a: Term, b: Term) -> Option<Term> {
        let &at = self.by_distance.get(&distance_key(a, b))?;
        let pair = &self.pairs[at];
        Term::of(pair.symbol).checked_plus(a.offset.checked_sub(pair.sides[LEFT].offset)?)
    }

    /// Values that keep one distance from each other on both sides share a symbol.
    fn int(&mut self, a: Term, b: Term) -> Term {
        if let Some(known) = self.paired_int(a, b) {
            return known;
        }
        let key = distance_key(a, b);
        let base = if a.is_constant() { 0 } else { a.offset };
        let (lo, hi) = self.sides[RIGHT].numbers.bounds(b.symbol);
        let fits =
            |bound: i128| i64::try_from(bound + i128::from(b.offset) - i128::from(base)).is_ok();
        if self.by_distance.contains_key(&key) || base != 0 && !(fits(lo) && fits(hi)) {
            return self
                .once([Value::Int(a), Value::Int(b)], |join| Value::Int(join.new_pair([a, b])))
                .term();
        }
        self.by_distance.insert(key, self.pairs.len());
        self.new_pair([a.plus(-base), b.plus(-base)]).plus(base)
    }

    fn new_pair(&mut self, sides: [Term; 2]) -> Term {
        let [left, right] = [LEFT, RIGHT].map(|side| self.sides[side].numbers.range(sides[side]));
        let old_name = Value::Int(sides[LEFT]).symbol().filter(|_| sides[LEFT].offset == 0);
        let is_same = sides[LEFT] == sides[RIGHT];
        let symbol = self.name(old_name, is_same);
        for side in [LEFT, RIGHT].into_iter().filter(|&side| !sides[side].is_constant()) {
            let pairs = self.pairs_of[side].entry(sides[side].symbol).or_default();
            pairs.insert(if is_same { 0 } else { pairs.len() }, self.pairs.len());
        }
        let varies = (left.lo(), left.hi()) != (right.lo(), right.hi());
        self.pairs.push(Pair {
            symbol,
            sides,
            range: merge(&left, &right, self.thresholds()),
            varies,
        });
        Term::of(symbol)
    }

    fn reference(&mut self, a: Value, b: Value) -> Value {
        let [left, right] = self.sides;
        let (x, y) = (left.reference(a), right.reference(b));
        let targets = x.targets.merged(&y.targets, self.thresholds().is_some(), &left.names);
        let mut joined = Reference { nullable: x.nullable || y.nullable, targets, length: None };
        if let Some(constant) = left.as_unmarked_constant(&joined) {
            return constant;
        }
        let symbol = self.name(a.symbol(), a == b);
        match (left.known_length(a, &x), right.known_length(b, &y)) {
            (Length::Known(x), Length::Known(y)) => {
                joined.length = Some(self.value(Value::Int(x), Value::Int(y)).term())
            }
            (Length::Known(x), Length::Irrelevant) => {
                self.lone_lengths.push((self.references.len(), LEFT, x))
            }
            (Length::Irrelevant, Length::Known(y)) => {
                self.lone_lengths.push((self.references.len(), RIGHT, y))
            }
            _ => {}
        }
        self.references.push((symbol, joined));
        Value::Ref(symbol)
    }

    /// The value that the pair has already become.
    pub fn paired(&self, a: Value, b: Value) -> Option<Value> {
        match (a, b) {
            _ if a == b && a.symbol().is_none() => Some(a),
            (Value::Int(a), Value::Int(b)) => self.paired_int(a, b).map(Value::Int),
            _ => self.by_values.get(&[a, b]).copied(),
        }
    }

    fn memo(&mut self) -> Memo {
        let [left, right] = self.sides;
        let mut kept = Vec::new();
        for a in left.memo.0.iter() {
            let matching = right
                .memo
                .0
                .iter()
                .filter(|b| b.key == a.key && b.result.is_like(a.result))
                .find_map(|b| {
                    let operands = [
                        self.paired(a.operands[0], b.operands[0])?,
                        self.paired(a.operands[1], b.operands[1])?,
                    ];
                    Some((operands, b.result))
                });
            if let Some((operands, result)) = matching {
                kept.push(Entry { key: a.key, operands, result: self.value(a.result, result) });
            }
        }
        self.lone_runs(&mut kept);
        Memo(Rc::new(kept))
    }
}

fn distance_key(a: Term, b: Term) -> (Symbol, Symbol, i128) {
    (a.symbol, b.symbol, i128::from(b.offset) - i128::from(a.offset))
}
