//! Translates a formula to a Büchi automaton with accepting transitions: a tableau, degeneralized
//! by a counter (Couvreur, "On-the-fly Verification of Linear Temporal Logic", 1999).
//!
//! A run of the program may stop writing, and then the automaton gets no more letters. So wherever
//! it would accept the present letter for ever, it may also move to `LAST`, which guesses that.

use std::collections::{BTreeMap, BTreeSet};

use petgraph::algo::kosaraju_scc;
use petgraph::graph::DiGraph;
use petgraph::visit::EdgeRef;

use crate::ground::formulas::formula::{Connective, Formula, Letter, Word, has};

/// The moves are listed for each letter, and so double with each atom.
const MAX_ATOMS: usize = 12;
/// The monitor has code for each state, which the engines analyse at each write.
const MAX_STATES: usize = 400;
/// Bounds the time of the translation.
const MAX_WORK: usize = 4_000_000;
/// The moves on one letter, among which the monitor guesses with inputs.
const MAX_CHOICES: usize = 100;

/// Accepts if no letter follows.
pub const LAST: usize = 0;
/// Accepts whatever follows.
pub const DOOMED: usize = 1;
pub const INITIAL: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Move {
    pub target: usize,
    pub is_accepting: bool,
}

/// A strongly connected component in which an accepted run may stay for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trap {
    /// Its least state.
    pub number: usize,
    /// Staying is enough: every move within it accepts.
    pub is_weak: bool,
}

pub struct Automaton {
    /// By state and letter.
    pub moves: Vec<Vec<Vec<Move>>>,
    /// By state.
    pub traps: Vec<Option<Trap>>,
}

type Formulas<'f> = BTreeSet<&'f Formula>;

/// One way to meet some formulas on a letter.
#[derive(Clone, Default, PartialEq, Eq)]
struct Way<'f> {
    next: Formulas<'f>,
    postponed: Formulas<'f>,
}

impl Way<'_> {
    fn is_easier_than(&self, other: &Self) -> bool {
        self.next.is_subset(&other.next) && self.postponed.is_subset(&other.postponed)
    }
}

impl Automaton {
    /// `None` if it would be too large.
    pub fn of(formula: &Formula, atoms: usize) -> Option<Self> {
        let letters: Letter = 1 << (atoms <= MAX_ATOMS).then_some(atoms)?;
        let mut tableau = Tableau { work: 0, eventualities: Formulas::new() };
        tableau.find_eventualities(formula);
        let stay = vec![Move { target: DOOMED, is_accepting: true }];
        let mut moves = vec![vec![Vec::new(); letters as usize], vec![stay; letters as usize]];
        let done = (Formulas::new(), 0);
        let mut states = vec![done.clone(), done, (Formulas::from([formula]), 0)];
        let mut numbers: BTreeMap<_, _> = states.iter().cloned().zip(0..).skip(DOOMED).collect();
        while let Some((formulas, level)) = states.get(moves.len()).cloned() {
            let mut row = Vec::new();
            for letter in 0..letters {
                let mut choices = Vec::new();
                for way in tableau.meet_all(&formulas, letter)? {
                    let (level, is_accepting) = tableau.advance(level, &way);
                    let state = (without_implied(&way.next), level);
                    let target = *numbers.entry(state.clone()).or_insert_with(|| {
                        states.push(state);
                        states.len() - 1
                    });
                    choices.push(Move { target, is_accepting });
                }
                let for_ever = Word { letters: &[letter], cycle: Some(0) };
                if choices.iter().all(|choice| choice.target != DOOMED)
                    && formulas.iter().all(|formula| formula.holds_on(for_ever))
                {
                    choices.push(Move { target: LAST, is_accepting: true });
                }
                (states.len() <= MAX_STATES && choices.len() <= MAX_CHOICES).then_some(())?;
                row.push(choices);
            }
            moves.push(row);
        }
        Some(Self::pruned(moves))
    }

    /// Finds the traps, and drops the moves after which none can be reached.
    fn pruned(mut moves: Vec<Vec<Vec<Move>>>) -> Self {
        let mut graph = DiGraph::<(), bool, usize>::default();
        let states: Vec<_> = moves.iter().map(|_| graph.add_node(())).collect();
        graph.add_edge(states[LAST], states[LAST], true);
        for (&from, row) in states.iter().zip(&moves) {
            let distinct: BTreeSet<&Move> = row.iter().flatten().collect();
            graph.extend_with_edges(
                distinct.iter().map(|it| (from, states[it.target], it.is_accepting)),
            );
        }
        let (mut traps, mut is_useful) = (vec![None; moves.len()], vec![false; moves.len()]);
        // A component comes after those that it leads to.
        for members in kosaraju_scc(&graph) {
            let edges = || members.iter().flat_map(|&it| graph.edges(it));
            let accepts =
                || edges().filter(|it| members.contains(&it.target())).map(|it| *it.weight());
            let number = members.iter().min().map_or(0, |it| it.index());
            let trap =
                accepts().any(|it| it).then(|| Trap { number, is_weak: accepts().all(|it| it) });
            let leads_to_trap = trap.is_some() || edges().any(|it| is_useful[it.target().index()]);
            for member in &members {
                (traps[member.index()], is_useful[member.index()]) = (trap, leads_to_trap);
            }
        }
        for (row, trap) in moves.iter_mut().zip(&traps) {
            for choices in row {
                choices.retain(|choice| is_useful[choice.target]);
                for choice in choices.iter_mut() {
                    choice.is_accepting &= trap.is_some() && *trap == traps[choice.target];
                }
                choices.sort_by_key(|it| (it.target == LAST, it.target, !it.is_accepting));
                choices.dedup_by_key(|choice| choice.target);
            }
        }
        Self { moves, traps }
    }
}

/// A release asks for its right side in the next state anyway.
fn without_implied<'f>(formulas: &Formulas<'f>) -> Formulas<'f> {
    let implies = |strong: &Formula, weak: &Formula| match strong {
        Formula::Binary(Connective::Release, _, right) => **right == *weak,
        _ => false,
    };
    let is_implied = |weak: &Formula| formulas.iter().any(|strong| implies(strong, weak));
    formulas.iter().copied().filter(|formula| !is_implied(formula)).collect()
}

struct Tableau<'f> {
    eventualities: Formulas<'f>,
    work: usize,
}

impl<'f> Tableau<'f> {
    fn find_eventualities(&mut self, formula: &'f Formula) {
        if let Formula::Binary(connective, left, right) = formula {
            self.eventualities.extend(connective.is_eventuality().then_some(formula));
            self.find_eventualities(left);
            self.find_eventualities(right);
        }
    }

    /// Waits for each eventuality in turn not to be put off, and accepts after the last.
    fn advance(&self, level: usize, way: &Way) -> (usize, bool) {
        let mut waiting = self.eventualities.iter().enumerate().skip(level);
        let postponed = waiting.find(|(_, formula)| way.postponed.contains(*formula));
        postponed.map_or((0, true), |(level, _)| (level, false))
    }

    fn meet_all(&mut self, formulas: &Formulas<'f>, letter: Letter) -> Option<Vec<Way<'f>>> {
        formulas.iter().try_fold(vec![Way::default()], |ways, formula| {
            let more = self.meet(formula, letter)?;
            self.both(&ways, &more)
        })
    }

    fn meet(&mut self, formula: &'f Formula, letter: Letter) -> Option<Vec<Way<'f>>> {
        let if_true = |holds: bool| Some(Vec::from_iter(holds.then(Way::default)));
        let (connective, left, right) = match formula {
            Formula::Constant(value) => return if_true(*value),
            Formula::Atom(atom, value) => return if_true(has(letter, *atom) == *value),
            Formula::Binary(connective, left, right) => {
                (connective, self.meet(left, letter)?, self.meet(right, letter)?)
            }
        };
        let postponed = connective.is_eventuality().then_some(formula).into_iter().collect();
        let later = vec![Way { next: [formula].into(), postponed }];
        match connective {
            Connective::And => self.both(&left, &right),
            Connective::Or => self.easiest([left, right].concat()),
            Connective::Until | Connective::WeakUntil => {
                let waiting = self.both(&left, &later)?;
                self.easiest([right, waiting].concat())
            }
            Connective::Release | Connective::StrongRelease => {
                self.both(&right, &[left, later].concat())
            }
        }
    }

    fn both(&mut self, left: &[Way<'f>], right: &[Way<'f>]) -> Option<Vec<Way<'f>>> {
        self.spend(left.len() * right.len())?;
        let union = |(a, b): (&Way<'f>, &Way<'f>)| Way {
            next: &a.next | &b.next,
            postponed: &a.postponed | &b.postponed,
        };
        self.easiest(itertools::iproduct!(left, right).map(union).collect())
    }

    fn easiest(&mut self, ways: Vec<Way<'f>>) -> Option<Vec<Way<'f>>> {
        let mut kept: Vec<Way> = Vec::new();
        for way in ways {
            self.spend(kept.len())?;
            if !kept.iter().any(|other| other.is_easier_than(&way)) {
                kept.retain(|other| !way.is_easier_than(other));
                kept.push(way);
            }
        }
        Some(kept)
    }

    fn spend(&mut self, work: usize) -> Option<()> {
        self.work += 1 + work;
        (self.work <= MAX_WORK).then_some(())
    }
}
