//! A regular set of strings, as the minimal deterministic automaton over their code units.
//!
//! Equal sets are equal values. Each operation is exact, or gives `None` if its result is too
//! large.

use rustc_hash::FxHashSet;

use super::automaton::{Automaton, MAX_STATES, explore, minimal};
use super::char_set::{CharSet, LAST_UNIT};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Edge {
    pub first: u32,
    pub last: u32,
    pub to: usize,
}

impl Edge {
    pub fn all_on(units: &CharSet, to: usize) -> impl Iterator<Item = Self> {
        let ranges = units.ranges().iter().filter(|range| range.0 <= LAST_UNIT);
        ranges.map(move |&(first, last)| Self { first, last: last.min(LAST_UNIT), to })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct State {
    pub accepts: bool,
    /// Sorted, and disjoint.
    pub edges: Vec<Edge>,
}

impl State {
    /// For each range on which both move, the two targets.
    fn shared<'s>(&'s self, other: &'s Self) -> impl Iterator<Item = (u32, u32, (usize, usize))> {
        let pairs = self.edges.iter().flat_map(|a| other.edges.iter().map(move |b| (a, b)));
        let shared = pairs.map(|(a, b)| (a.first.max(b.first), a.last.min(b.last), (a.to, b.to)));
        shared.filter(|it| it.0 <= it.1)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Language {
    /// The first is the start.
    pub(super) states: Vec<State>,
}

impl Language {
    pub fn all() -> Self {
        Self::over(&CharSet::units())
    }

    /// All strings of these units.
    pub fn over(units: &CharSet) -> Self {
        Self { states: vec![State { accepts: true, edges: Edge::all_on(units, 0).collect() }] }
    }

    /// One unit of each set in turn.
    pub fn chain(sets: impl ExactSizeIterator<Item = CharSet>) -> Option<Self> {
        (sets.len() < MAX_STATES).then(|| {
            let link = |(at, units): (usize, CharSet)| State {
                accepts: false,
                edges: Edge::all_on(&units, at + 1).collect(),
            };
            let end = State { accepts: true, edges: Vec::new() };
            minimal(sets.enumerate().map(link).chain([end]).collect())
        })
    }

    pub fn of(text: &[u16]) -> Option<Self> {
        Self::chain(text.iter().map(|&unit| CharSet::range(unit.into()..=unit.into())))
    }

    pub fn size(&self) -> usize {
        self.states.len()
    }

    pub(super) fn accepting(&self) -> impl Iterator<Item = usize> {
        (0..self.size()).filter(|&state| self.states[state].accepts)
    }

    pub fn is_empty(&self) -> bool {
        self.accepting().next().is_none()
    }

    pub fn contains(&self, text: &[u16]) -> bool {
        let step = |state: usize, &unit: &u16| {
            let mut edges = self.states[state].edges.iter();
            edges.find(|it| (it.first..=it.last).contains(&unit.into())).map(|it| it.to)
        };
        text.iter().try_fold(0, step).is_some_and(|state| self.states[state].accepts)
    }

    pub fn includes(&self, other: &Self) -> bool {
        let outside = self.complement();
        let is_outside =
            |&(a, b): &(usize, usize)| other.states[a].accepts && outside.states[b].accepts;
        !other.walk_with(&outside, 0).iter().any(is_outside)
    }

    /// The units that its strings have.
    pub fn alphabet(&self) -> CharSet {
        self.states.iter().flat_map(|it| &it.edges).map(|it| (it.first, it.last)).collect()
    }

    /// The least and the greatest number of these units in a string. The latter may have no bound.
    pub fn counts(&self, units: &CharSet) -> (u32, Option<u32>) {
        let others = units.complement();
        let meets = |set: &CharSet, edge: &Edge| {
            set.ranges().iter().any(|it| it.0 <= edge.last && edge.first <= it.1)
        };
        let mut counts = vec![(u32::MAX, 0); self.size()];
        counts[0] = (0, 0);
        // Bellman and Ford's rounds. A count that still grows after the last lies on a cycle.
        let has_settled = (0..=self.size()).any(|_| {
            let before = counts.clone();
            for (from, state) in self.states.iter().enumerate() {
                for edge in &state.edges {
                    let ((least, most), known) = (counts[from], &mut counts[edge.to]);
                    known.0 = known.0.min(least.saturating_add((!meets(&others, edge)).into()));
                    known.1 = known.1.max(most + u32::from(meets(units, edge)));
                }
            }
            counts == before
        });
        let ends = || self.accepting().map(|state| counts[state]);
        let most = ends().map(|it| it.1).max().filter(|_| has_settled);
        (ends().map(|it| it.0).min().unwrap_or(0), most)
    }

    /// Its strings, if there are at most so many.
    pub fn words(&self, most: usize) -> Option<Vec<Vec<u16>>> {
        let (mut words, mut pending) = (Vec::new(), vec![(0, Vec::new())]);
        while let Some((state, word)) = pending.pop() {
            for edge in &self.states[state].edges {
                let units = (edge.first..=edge.last).take(most + 1);
                pending.extend(units.map(|unit| (edge.to, [&word[..], &[unit as u16]].concat())));
            }
            let is_on_cycle = word.len() > self.size();
            words.extend(self.states[state].accepts.then_some(word));
            if is_on_cycle || words.len() + pending.len() > most {
                return None;
            }
        }
        Some(words)
    }

    pub fn complement(&self) -> Self {
        let sink = self.size();
        let completed = |state: &State| {
            let read: CharSet = state.edges.iter().map(|it| (it.first, it.last)).collect();
            let mut edges = state.edges.clone();
            edges.extend(Edge::all_on(&read.complement(), sink));
            edges.sort_unstable_by_key(|edge| edge.first);
            State { accepts: !state.accepts, edges }
        };
        let end = State { accepts: false, edges: Vec::new() };
        minimal(self.states.iter().chain([&end]).map(completed).collect())
    }

    pub fn meet(&self, other: &Self) -> Option<Self> {
        explore((0, 0), |&(a, b): &(usize, usize), number| {
            let (a, b) = (&self.states[a], &other.states[b]);
            let edges = a.shared(b).map(|(first, last, to)| Edge { first, last, to: number(to) });
            State { accepts: a.accepts && b.accepts, edges: edges.collect() }
        })
    }

    pub fn union(&self, other: &Self) -> Option<Self> {
        let mut automaton = Automaton::default();
        let start = automaton.add();
        let [end, other_end] = [self, other].map(|it| automaton.follow(start, it));
        automaton.skip(other_end, end);
        automaton.language(start, end)
    }

    pub fn concat(&self, other: &Self) -> Option<Self> {
        let mut automaton = Automaton::default();
        let start = automaton.add();
        let end = [self, other].into_iter().fold(start, |from, it| automaton.follow(from, it));
        automaton.language(start, end)
    }

    /// Any number of its strings in a row.
    pub fn repeated(&self) -> Option<Self> {
        let mut automaton = Automaton::default();
        let start = automaton.add();
        let end = automaton.follow(start, self);
        automaton.skip(end, start);
        automaton.language(start, start)
    }

    /// What is left of its strings without a prefix from `before` and a suffix from `after`.
    pub fn between(&self, before: &Self, after: &Self) -> Option<Self> {
        let mut automaton = Automaton::default();
        automaton.copy(self);
        let (start, end) = (automaton.add(), automaton.add());
        for (own, other) in self.walk_with(before, 0) {
            if before.states[other].accepts {
                automaton.skip(start, own);
            }
        }
        let both_accept =
            |&(a, b): &(usize, usize)| self.states[a].accepts && after.states[b].accepts;
        for state in 0..self.size() {
            if self.walk_with(after, state).iter().any(both_accept) {
                automaton.skip(state, end);
            }
        }
        automaton.language(start, end)
    }

    /// The pairs of states that one string leads to, from the given state and the other's start.
    fn walk_with(&self, other: &Self, from: usize) -> FxHashSet<(usize, usize)> {
        let (mut reached, mut pending) = (FxHashSet::default(), vec![(from, 0)]);
        while let Some((a, b)) = pending.pop() {
            if reached.insert((a, b)) {
                pending.extend(self.states[a].shared(&other.states[b]).map(|it| it.2));
            }
        }
        reached
    }
}
