//! Nondeterministic automata over UTF-16 code units, from which each `Language` is made.
//!
//! The subset construction (Rabin and Scott, 1959) makes one deterministic, and Moore's refinement
//! of partitions (1956) makes that minimal.

use rustc_hash::FxHashMap;

use super::char_set::CharSet;
use super::language::{Edge, Language, State};

/// Each operation takes about the square of this. A language that needs more is not made.
pub(super) const MAX_STATES: usize = 160;

#[derive(Default)]
pub(super) struct Automaton {
    edges: Vec<Vec<Edge>>,
    /// The moves that read nothing.
    skips: Vec<Vec<usize>>,
}

impl Automaton {
    pub fn size(&self) -> usize {
        self.edges.len()
    }

    pub fn add(&mut self) -> usize {
        self.edges.push(Vec::new());
        self.skips.push(Vec::new());
        self.size() - 1
    }

    pub fn skip(&mut self, from: usize, to: usize) {
        self.skips[from].push(to);
    }

    /// A new state that follows `from` on these units.
    pub fn read(&mut self, from: usize, units: &CharSet) -> usize {
        let to = self.add();
        self.edges[from].extend(Edge::all_on(units, to));
        to
    }

    /// Copies the states of the language, and returns the number of the first.
    pub fn copy(&mut self, language: &Language) -> usize {
        let first = self.size();
        for state in &language.states {
            let copy = self.add();
            self.edges[copy].extend(state.edges.iter().map(|it| Edge { to: it.to + first, ..*it }));
        }
        first
    }

    /// A new state that follows `from` on any word of the language.
    pub fn follow(&mut self, from: usize, language: &Language) -> usize {
        let (first, end) = (self.copy(language), self.add());
        self.skip(from, first);
        language.accepting().for_each(|state| self.skip(first + state, end));
        end
    }

    fn closure(&self, mut pending: Vec<usize>) -> Vec<usize> {
        let mut reached = fixedbitset::FixedBitSet::with_capacity(self.size());
        while let Some(state) = pending.pop() {
            if !reached.put(state) {
                pending.extend(&self.skips[state]);
            }
        }
        reached.ones().collect()
    }

    /// The words that lead from `start` to `end`.
    pub fn language(&self, start: usize, end: usize) -> Option<Language> {
        explore(self.closure(vec![start]), |members, number| {
            let edges: Vec<Edge> =
                members.iter().flat_map(|&it| &self.edges[it]).copied().collect();
            let mut cuts: Vec<u32> = edges.iter().flat_map(|it| [it.first, it.last + 1]).collect();
            cuts.sort_unstable();
            cuts.dedup();
            let mut state = State { accepts: members.contains(&end), edges: Vec::new() };
            for cut in cuts.windows(2) {
                let taken = edges.iter().filter(|it| (it.first..=it.last).contains(&cut[0]));
                let targets = self.closure(taken.map(|it| it.to).collect());
                if !targets.is_empty() {
                    state.edges.push(Edge { first: cut[0], last: cut[1] - 1, to: number(targets) });
                }
            }
            state
        })
    }
}

/// Builds a deterministic automaton whose states are keys. `expand` gets a function that numbers
/// them.
pub(super) fn explore<K: Clone + Eq + std::hash::Hash>(
    start: K,
    expand: impl FnMut(&K, &mut dyn FnMut(K) -> usize) -> State,
) -> Option<Language> {
    let language = minimal(reachable(start, 2 * MAX_STATES, expand)?);
    (language.states.len() <= MAX_STATES).then_some(language)
}

fn reachable<K: Clone + Eq + std::hash::Hash>(
    start: K,
    most: usize,
    mut expand: impl FnMut(&K, &mut dyn FnMut(K) -> usize) -> State,
) -> Option<Vec<State>> {
    let mut numbers = FxHashMap::from_iter([(start.clone(), 0)]);
    let (mut keys, mut states) = (vec![start], Vec::new());
    while let Some(key) = keys.get(states.len()).cloned() {
        states.push(expand(&key, &mut |key| {
            *numbers.entry(key).or_insert_with_key(|key| {
                keys.push(key.clone());
                keys.len() - 1
            })
        }));
        if keys.len() > most {
            return None;
        }
    }
    Some(states)
}

/// The state with other targets, in the fewest edges.
fn redirected(state: &State, mut target: impl FnMut(usize) -> Option<usize>) -> State {
    let moved = state.edges.iter().filter_map(|it| Some(Edge { to: target(it.to)?, ..*it }));
    let mut edges: Vec<Edge> = moved.collect();
    edges.dedup_by(|next, last| {
        let continues = next.to == last.to && next.first == last.last + 1;
        if continues {
            last.last = next.last;
        }
        continues
    });
    State { accepts: state.accepts, edges }
}

/// Without the states that lead to no word, and numbered as a search from the start meets them.
pub(super) fn minimal(states: Vec<State>) -> Language {
    let mut is_live: Vec<bool> = states.iter().map(|state| state.accepts).collect();
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for (at, state) in states.iter().enumerate().rev() {
            if !is_live[at] && state.edges.iter().any(|edge| is_live[edge.to]) {
                (is_live[at], has_changed) = (true, true);
            }
        }
    }
    let (mut blocks, mut count) = (vec![0; states.len()], 1);
    loop {
        let mut numbers = FxHashMap::default();
        let refine = |(state, &block): (&State, &usize)| {
            let next = numbers.len();
            let moves = redirected(state, |to| is_live[to].then(|| blocks[to]));
            *numbers.entry((block, moves)).or_insert(next)
        };
        blocks = states.iter().zip(&blocks).map(refine).collect();
        if std::mem::replace(&mut count, numbers.len()) == count {
            break;
        }
    }
    let states = reachable(blocks[0], usize::MAX, |block, number| {
        let member = blocks.iter().position(|it| it == block).expect("a block has a member");
        redirected(&states[member], |to| is_live[to].then(|| number(blocks[to])))
    });
    Language { states: states.expect("it has no limit") }
}
