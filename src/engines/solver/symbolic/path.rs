//! The condition under which a state is reached, and the bounds that follow from it.

use std::collections::BTreeSet;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::trie::Trie;
use crate::engines::solver::terms::{FALSE, Node, Range, Relation, Sort, TRUE, Term, Terms};

/// How far into a term bounds are looked for.
const DEPTH: u32 = 3;
/// The connectives that one truth table evaluates. More would make merging paths slow.
const MAX_CONNECTIVES: usize = 24;

/// Conditions are kept in order, so that paths that fork and meet again get their old one back.
struct Conjunct {
    before: Option<Rc<Conjunct>>,
    condition: Term,
    all: Term,
    count: u32,
}

#[derive(Clone, Default)]
pub struct PathCondition {
    last: Option<Rc<Conjunct>>,
    /// By term. A boolean is 0 or 1.
    bounds: Trie<Range>,
}

impl PathCondition {
    pub fn condition(&self) -> Term {
        self.last.as_ref().map_or(TRUE, |step| step.all)
    }

    /// Whether the path once had just this condition.
    pub fn extends(&self, condition: Term) -> bool {
        std::iter::successors(self.last.as_ref(), |step| step.before.as_ref())
            .any(|step| step.all == condition)
    }

    /// `None` if the condition plainly cannot hold here.
    pub fn and(mut self, t: &Terms, condition: Term) -> Option<Self> {
        match self.decide(t, condition) {
            Some(holds) => holds.then_some(self),
            None => {
                self.learn(t, condition, true, 2 * DEPTH)?;
                self.push(t, condition);
                Some(self)
            }
        }
    }

    /// Joins two paths that no run takes both of. The term holds on this one and not on the other.
    pub fn merge(mut self, t: &Terms, mut other: Self) -> (Self, Term) {
        for (key, mine, theirs) in self.bounds.differences(&other.bounds) {
            if mine.is_some() {
                self.bounds.set(key, mine.zip(theirs).map(|(a, b)| a.hull(b)));
            }
        }
        let (mut mine, mut theirs) = (Vec::new(), Vec::new());
        while self.last.as_ref().map(Rc::as_ptr) != other.last.as_ref().map(Rc::as_ptr) {
            if self.count() >= other.count() {
                mine.extend(self.pop());
            } else {
                theirs.extend(other.pop());
            }
        }
        let all = |conditions: &[Term]| t.all(conditions.iter().rev().copied());
        let (selector, either) = match (mine.split_last(), theirs.split_last()) {
            (Some((&fork, mine)), Some((&opposite, theirs))) if opposite == t.not(fork) => {
                (fork, t.ite(fork, all(mine), all(theirs)))
            }
            _ => (all(&mine), t.or(all(&mine), all(&theirs))),
        };
        if !is_tautology(t, either) {
            self.push(t, either);
        }
        (self, selector)
    }

    pub fn decide(&self, t: &Terms, condition: Term) -> Option<bool> {
        self.decide_within(t, condition, DEPTH)
    }

    pub fn range(&self, t: &Terms, term: Term) -> Range {
        self.range_within(t, term, DEPTH)
    }

    /// The constant that an integer has on this path, or the term itself.
    pub fn simplify(&self, t: &Terms, term: Term) -> Term {
        match t.sort(term).is_integral().then(|| self.range(t, term)) {
            Some(Range { lo, hi }) if lo == hi => t.number(t.sort(term), lo),
            _ => term,
        }
    }

    fn count(&self) -> u32 {
        self.last.as_ref().map_or(0, |step| step.count)
    }

    fn push(&mut self, t: &Terms, condition: Term) {
        let (all, count) = (t.and(self.condition(), condition), self.count() + 1);
        self.last = Some(Rc::new(Conjunct { before: self.last.take(), condition, all, count }));
    }

    fn pop(&mut self) -> Option<Term> {
        let step = self.last.take()?;
        self.last.clone_from(&step.before);
        Some(step.condition)
    }

    fn decide_within(&self, t: &Terms, condition: Term, depth: u32) -> Option<bool> {
        let inner = |term| self.decide_within(t, term, depth - 1);
        match (t.node(condition), self.bounds.get(condition.0)) {
            (Node::Bool(value), _) => Some(value),
            (_, Some(known)) if known.lo == known.hi => Some(known.lo == 1),
            (Node::Not(a), _) => self.decide_within(t, a, depth).map(|value| !value),
            _ if depth == 0 => None,
            (Node::And(a, b), _) => match (inner(a), inner(b)) {
                (Some(false), _) | (_, Some(false)) => Some(false),
                (a, b) => a.and(b),
            },
            (Node::Compare(relation, a, b), _) if t.sort(a).is_integral() => {
                self.range_within(t, a, depth).relate(relation, self.range_within(t, b, depth))
            }
            _ => None,
        }
    }

    fn range_within(&self, t: &Terms, term: Term, depth: u32) -> Range {
        let mut range = t.range(term);
        if range.lo == range.hi {
            return range;
        }
        if depth > 0 {
            let inner = |operand| self.range_within(t, operand, depth - 1);
            let node = t.node(term);
            range = match node {
                Node::Ite(test, a, b) if let Some(holds) = self.decide_within(t, test, 0) => {
                    inner(if holds { a } else { b })
                }
                _ => t.range_of(node, t.sort(term), inner),
            };
        }
        self.bounds.get(term.0).and_then(|known| known.meet(range)).unwrap_or(range)
    }

    fn learn(&mut self, t: &Terms, condition: Term, holds: bool, depth: u32) -> Option<()> {
        match t.node(condition) {
            Node::Not(a) => return self.learn(t, a, !holds, depth),
            Node::And(a, b) if holds && depth > 0 => {
                self.learn(t, a, true, depth - 1)?;
                self.learn(t, b, true, depth - 1)?;
            }
            Node::Compare(relation, a, b) if t.sort(a).is_integral() => {
                let (x, y) = narrowed(relation, holds, self.range(t, a), self.range(t, b))?;
                self.bound(t, a, x)?;
                self.bound(t, b, y)?;
            }
            _ => {}
        }
        self.bounds.set(condition.0, Some(Range::point(holds.into())));
        Some(())
    }

    fn bound(&mut self, t: &Terms, term: Term, range: Range) -> Option<()> {
        if t.as_integer(term).is_some() {
            return Some(());
        }
        let (base, offset) = t.split_offset(term);
        let minus = crate::ground::ir::BinaryOp::Sub;
        if offset != 0
            && let Some(moved) = range.binary(minus, Range::point(offset), t.sort(term))
        {
            self.bounds.set(base.0, Some(moved.meet(self.range(t, base))?));
        }
        self.bounds.set(term.0, Some(range));
        Some(())
    }
}

/// What is left of two ranges once a comparison of integers is known to hold or to fail.
fn narrowed(relation: Relation, holds: bool, a: Range, b: Range) -> Option<(Range, Range)> {
    let at_most = |range: Range, hi| range.meet(Range { lo: i64::MIN, hi });
    let at_least = |range: Range, lo| range.meet(Range { lo, hi: i64::MAX });
    let without = |range: Range, other: Range| match other.lo {
        _ if other.lo != other.hi => Some(range),
        value if value == range.lo => at_least(range, value.checked_add(1)?),
        value if value == range.hi => at_most(range, value.checked_sub(1)?),
        _ => Some(range),
    };
    match (relation, holds) {
        (Relation::Eq, true) => a.meet(b).map(|both| (both, both)),
        (Relation::Eq, false) => without(a, b).zip(without(b, a)),
        (Relation::Lt, true) => {
            at_most(a, b.hi.checked_sub(1)?).zip(at_least(b, a.lo.checked_add(1)?))
        }
        (Relation::Lt, false) => at_least(a, b.lo).zip(at_most(b, a.hi)),
        (Relation::Le, _) => Some((a, b)),
    }
}

/// Tries truth tables over ever older parts of the formula, six at a time.
fn is_tautology(t: &Terms, formula: Term) -> bool {
    const COLUMNS: [u64; 6] = [
        0xAAAA_AAAA_AAAA_AAAA,
        0xCCCC_CCCC_CCCC_CCCC,
        0xF0F0_F0F0_F0F0_F0F0,
        0xFF00_FF00_FF00_FF00,
        0xFFFF_0000_FFFF_0000,
        0xFFFF_FFFF_0000_0000,
    ];
    if formula == TRUE || formula == FALSE {
        return formula == TRUE;
    }
    let is_connective = |term: &Term| match t.node(*term) {
        Node::Not(_) | Node::And(..) => true,
        Node::Ite(..) => t.sort(*term) == Sort::Bool,
        _ => false,
    };
    let (mut atoms, mut opened) = (BTreeSet::from([formula]), Vec::new());
    while opened.len() < MAX_CONNECTIVES
        && let Some(youngest) = atoms.iter().copied().rfind(is_connective)
    {
        let mut finer = atoms.clone();
        finer.remove(&youngest);
        finer.extend(t.node(youngest).operands());
        if finer.len() > COLUMNS.len() {
            break;
        }
        atoms = finer;
        opened.push(youngest);
    }
    let mut table: FxHashMap<Term, u64> = atoms.into_iter().zip(COLUMNS).collect();
    for &term in opened.iter().rev() {
        let column = match t.node(term).operands()[..] {
            [a] => !table[&a],
            [a, b] => table[&a] & table[&b],
            [test, a, b] => table[&test] & table[&a] | !table[&test] & table[&b],
            _ => return false,
        };
        table.insert(term, column);
    }
    table[&formula] == u64::MAX
}
