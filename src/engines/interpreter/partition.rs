//! Keeps the number of states at a point bounded, joining first those whose constants agree
//! (Rival and Mauborgne, "The Trace Partitioning Abstract Domain", 2007).

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Bounded, Interpreter, Stop};
use crate::engines::state::{Location, Signature, State, Symbol, Widening};
use crate::ground::domains::Thresholds;

/// After this many widenings of one state, the program's constants are no longer tried as bounds.
const PATIENT_WIDENINGS: u32 = 16;
const MOST_WIDENINGS: u32 = 120;

/// The states at the head of a loop or a recursion, on their way to a fixpoint.
pub struct Head {
    pub rigid: Symbol,
    cases: Vec<Case>,
    /// Places whose constants no longer tell cases apart.
    ignored: FxHashSet<Location>,
    capacity: usize,
}

struct Case {
    state: State,
    signature: Signature,
    widenings: u32,
    has_grown: bool,
}

impl Head {
    pub fn new(rigid: Symbol, capacity: usize) -> Self {
        Self { rigid, cases: Vec::new(), ignored: FxHashSet::default(), capacity }
    }

    /// The states that have grown since the last call.
    pub fn take_grown(&mut self) -> Vec<State> {
        self.cases
            .iter_mut()
            .filter_map(|case| std::mem::take(&mut case.has_grown).then(|| case.tightened())?)
            .collect()
    }

    pub fn states(&self) -> Vec<State> {
        self.cases.iter().filter_map(Case::tightened).collect()
    }
}

impl Case {
    fn tightened(&self) -> Option<State> {
        let mut state = self.state.clone();
        state.numbers.tighten().map(|()| state)
    }
}

impl Interpreter<'_> {
    pub fn collect(&mut self, state: &mut State) {
        if self.is_coarse() {
            state.coarsen();
        }
        self.steps += 1 + state.size() as u64 / 4;
        state.collect(self.pinned.as_deref());
    }

    pub fn most_cases(&mut self) -> usize {
        if self.policy.is_hurried(self) { 1 } else { self.settings.cases }
    }

    /// At most `most_cases` states that cover the given ones.
    pub fn merge(&mut self, states: &mut Vec<State>) {
        if states.len() <= self.settings.paths {
            return;
        }
        states.iter_mut().for_each(|state| self.collect(state));
        let groups = match self.most_cases() {
            1 => vec![0; states.len()],
            cases => {
                let signatures: Vec<Signature> = states.iter().map(State::signature).collect();
                group(&signatures.iter().collect::<Vec<_>>(), cases, usize::MAX).0
            }
        };
        let mut merged: Vec<State> = Vec::new();
        for (state, group) in states.drain(..).zip(groups) {
            match merged.get_mut(group) {
                Some(earlier) => *earlier = self.join(earlier, &state, None),
                None => merged.push(state),
            }
        }
        *states = merged;
    }

    /// Adds a state to a list that is merged whenever it gets long.
    pub fn gather(&mut self, states: &mut Vec<State>, state: State) {
        states.push(state);
        if states.len() > 3 * self.settings.cases + 4 {
            self.merge(states);
        }
    }

    pub fn join(&mut self, old: &State, new: &State, widening: Option<Widening>) -> State {
        self.steps += 4 + old.size() as u64;
        match old == new {
            true => old.clone(),
            false if self.is_coarse() => old.coarse_join(new, widening),
            false => old.join(new, widening),
        }
    }

    /// Makes the head cover the states, and says whether it had to grow.
    pub fn extend_head(&mut self, head: &mut Head, states: Vec<State>) -> Bounded<bool> {
        let mut arrivals = Vec::new();
        for mut state in states {
            self.collect(&mut state);
            let mut signature =
                if head.capacity > 1 { state.signature() } else { Signature::new() };
            signature.retain(|entry| !head.ignored.contains(&entry.0));
            arrivals.push(Case { state, signature, widenings: 0, has_grown: true });
        }
        let settled = head.cases.len();
        head.cases.append(&mut arrivals);
        let signatures: Vec<&Signature> = head.cases.iter().map(|case| &case.signature).collect();
        let (groups, ignored) = group(&signatures, head.capacity, self.settings.values_per_place);
        head.ignored.extend(ignored);

        let mut has_grown = false;
        let mut counted = FxHashSet::default();
        for (at, (mut case, group)) in
            std::mem::take(&mut head.cases).into_iter().zip(groups).enumerate()
        {
            let Some(known) = head.cases.get_mut(group) else {
                case.signature.retain(|entry| !head.ignored.contains(&entry.0));
                has_grown |= at >= settled;
                counted.extend((at >= settled).then_some(group));
                head.cases.push(case);
                continue;
            };
            known.has_grown |= case.has_grown && at < settled;
            let widened = self.widen(known, &case.state, head.rigid)?;
            if widened != known.state {
                (known.state, known.has_grown, has_grown) = (widened, true, true);
                known.widenings += u32::from(counted.insert(group));
            }
        }
        Ok(has_grown)
    }

    fn widen(&mut self, known: &Case, state: &State, rigid: Symbol) -> Bounded<State> {
        let is_hurried = self.policy.is_hurried(self);
        let thresholds = match known.widenings {
            count if count < MOST_WIDENINGS && is_hurried => Some(Thresholds::default()),
            count if count < self.settings.widening_delay => None,
            count if count < PATIENT_WIDENINGS => Some(self.thresholds.clone()),
            count if count < MOST_WIDENINGS => Some(Thresholds::default()),
            _ => return Err(Stop::Diverged),
        };
        Ok(self.join(
            &known.state,
            state,
            Some(Widening { rigid, thresholds: thresholds.as_ref() }),
        ))
    }
}

/// Numbers at most `most_groups` groups in order of appearance, splitting by the places with the
/// fewest values first. Also returns the places that differ within a group.
fn group(
    signatures: &[&Signature],
    most_groups: usize,
    most_values: usize,
) -> (Vec<usize>, Vec<Location>) {
    let mut places: Vec<Location> = Vec::new();
    for signature in signatures.iter().skip(1) {
        differing(signatures[0], signature, &mut places);
    }
    places.sort_unstable();
    places.dedup();
    let mut columns: Vec<_> = places
        .into_iter()
        .map(|place| {
            let code = |signature: &&Signature| {
                signature
                    .binary_search_by_key(&place, |entry| entry.0)
                    .ok()
                    .map(|at| signature[at].1)
            };
            let (column, count) = numbered(signatures.iter().map(code));
            (count > 2, !place.is_in_innermost_frame(), count, place, column)
        })
        .collect();
    columns.sort_unstable();
    let mut groups = vec![0; signatures.len()];
    let mut ignored = Vec::new();
    for (_, _, values, place, column) in columns {
        let (finer, count) = numbered(groups.iter().zip(&column));
        if count <= most_groups && values <= most_values {
            groups = finer;
        } else {
            ignored.push(place);
        }
    }
    (groups, ignored)
}

fn differing(mut a: &[(Location, u64)], mut b: &[(Location, u64)], places: &mut Vec<Location>) {
    while let (Some(x), Some(y)) = (a.first(), b.first()) {
        places.extend((x != y).then_some(x.0.min(y.0)));
        (a, b) = (&a[usize::from(x.0 <= y.0)..], &b[usize::from(y.0 <= x.0)..]);
    }
    places.extend(a.iter().chain(b).map(|entry| entry.0));
}

/// Replaces each key by its number in order of appearance, and counts the distinct ones.
fn numbered<K: Eq + std::hash::Hash>(keys: impl Iterator<Item = K>) -> (Vec<usize>, usize) {
    let mut numbers = FxHashMap::default();
    let column = keys
        .map(|key| {
            let next = numbers.len();
            *numbers.entry(key).or_insert(next)
        })
        .collect();
    (column, numbers.len())
}
