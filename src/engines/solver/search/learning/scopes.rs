//! A *scope* is one form of lemma: what it quantifies over, and the rows that its clause must hold in.

use std::cell::OnceCell;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::atoms::{Atom, Operand};
use super::evaluation::Value;
use super::separation::{Literals, MAX_ATOMS, Separation, literal};
use super::simulation::Sample;
use super::vocabulary::Vocabulary;
use crate::engines::solver::terms::{Relation, Term, Terms};

/// The rows of a sample are for at most so many indices or objects.
const MAX_WITNESSES: i64 = 12;

/// What the quantified variables stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Over {
    Nothing,
    Indices,
    /// Those that this quantity lists as allocated.
    Objects(usize),
}

pub struct Scope {
    pub over: Over,
    pub variables: usize,
    /// The lemma says nothing unless each of these has this truth.
    guard: Vec<(Atom, bool)>,
    pub atoms: Vec<Atom>,
    /// By literal. The cheapest clause is tried first.
    pub costs: Vec<u32>,
    /// The atoms, by the set of variables that they mention.
    groups: [Vec<usize>; 4],
    /// A clause needs a literal of each. Otherwise it belongs to another scope or predicate.
    required: [Literals; 2],
    rows: OnceCell<Vec<Literals>>,
}

impl Scope {
    /// Every clause has one of the `essential` atoms.
    pub fn new(
        words: &Vocabulary,
        (over, variables): (Over, usize),
        essential: Vec<Atom>,
        others: &[Atom],
    ) -> Self {
        let essential = essential.into_iter().unique().collect_vec();
        let atoms = essential.iter().chain(others).unique().take(MAX_ATOMS).cloned().collect_vec();
        assert!(!atoms.iter().any(|atom| atom.reads_unstable_address(&words.roles)));
        let literals_of = |accepts: &dyn Fn(usize) -> bool| {
            (0..2 * atoms.len()).filter(|literal| accepts(literal / 2)).collect()
        };
        let required = [
            literals_of(&|atom| atom < essential.len()),
            literals_of(&|atom| atoms[atom].mentions_first(words.arguments)),
        ];
        let mut groups: [Vec<usize>; 4] = Default::default();
        atoms.iter().enumerate().for_each(|(index, atom)| groups[atom.variables()].push(index));
        let costs = atoms.iter().flat_map(|atom| costs(words, atom)).collect();
        let guard = guard(over, variables);
        Self { over, variables, guard, atoms, costs, groups, required, rows: OnceCell::new() }
    }

    /// All values for the variables from among these. Unused variables get the default.
    pub fn bindings<T: Copy>(&self, witnesses: &[T], default: T) -> Vec<[T; 2]> {
        let all = witnesses.iter().copied();
        match self.variables {
            0 => vec![[default; 2]],
            1 => all.map(|one| [one, default]).collect(),
            _ => all.clone().cartesian_product(all).map(Into::into).collect(),
        }
    }

    /// Whether the guard holds. `None` if the sample does not tell.
    pub fn admits(&self, sample: &[Value], bound: [i64; 2]) -> Option<bool> {
        let truths =
            self.guard.iter().map(|(atom, wanted)| Some(atom.truth(sample, bound)? == *wanted));
        let mut all = Some(true);
        for truth in truths {
            match truth {
                Some(false) => return truth,
                Some(true) => {}
                None => all = None,
            }
        }
        all
    }

    /// Whether the clause holds, whatever the guard says.
    pub fn truth(&self, clause: Literals, sample: &[Value], bound: [i64; 2]) -> Option<bool> {
        let mut all_fail = Some(false);
        for at in clause.iter() {
            match self.atoms[at / 2].truth(sample, bound) {
                Some(truth) if literal(at / 2, truth) == at => return Some(true),
                Some(_) => {}
                None => all_fail = None,
            }
        }
        all_fail
    }

    /// The lemma with this clause, for these values of the variables.
    pub fn term(&self, t: &Terms, clause: Literals, quantities: &[Term], bound: [Term; 2]) -> Term {
        let signed = |atom: &Atom, truth: bool| {
            let term = atom.term(t, quantities, bound);
            if truth { term } else { t.not(term) }
        };
        let guard = t.all(self.guard.iter().map(|(atom, truth)| signed(atom, *truth)));
        let literals =
            clause.iter().map(|at| signed(&self.atoms[at / 2], at == literal(at / 2, true)));
        t.implies(guard, t.any(literals))
    }

    /// The literals that are false in the sample, for these values of the variables.
    pub fn row(&self, sample: &[Value], bound: [i64; 2]) -> Literals {
        (0..4).fold(Literals::default(), |row, group| row | self.part(group, sample, bound))
    }

    /// The false literals among the atoms of one group.
    fn part(&self, group: usize, sample: &[Value], bound: [i64; 2]) -> Literals {
        let failing = |&atom: &usize| Some(literal(atom, !self.atoms[atom].truth(sample, bound)?));
        self.groups[group].iter().filter_map(failing).collect()
    }

    fn rows(&self, samples: &[Sample]) -> &[Literals] {
        self.rows.get_or_init(|| {
            let mut rows = FxHashSet::default();
            for sample in samples {
                let (witnesses, fixed) = (self.witnesses(sample), self.part(0, sample, [0; 2]));
                let parts =
                    |group| witnesses.iter().map(move |&it| self.part(group, sample, [it; 2]));
                let (firsts, seconds) = (parts(1).collect_vec(), parts(2).collect_vec());
                for [a, b] in self.bindings(&(0..witnesses.len()).collect_vec(), 0) {
                    let bound = [witnesses[a], witnesses[b]];
                    if self.admits(sample, bound) == Some(true) {
                        rows.insert(fixed | firsts[a] | seconds[b] | self.part(3, sample, bound));
                    }
                }
            }
            rows.into_iter().collect()
        })
    }

    fn witnesses(&self, sample: &[Value]) -> Vec<i64> {
        match self.over {
            Over::Nothing => vec![0],
            Over::Indices => {
                let greatest = sample.iter().filter_map(Value::number).fold(0, i64::max);
                (0..=greatest.min(MAX_WITNESSES) + 1).collect()
            }
            Over::Objects(allocated) => match &sample[allocated] {
                Value::Array(cells) => {
                    cells.written.keys().copied().sorted().take(MAX_WITNESSES as usize).collect()
                }
                Value::Scalar(_) => Vec::new(),
            },
        }
    }

    /// Whether no sample refutes the clause.
    pub fn fits(&self, samples: &[Sample], clause: Literals) -> bool {
        self.rows(samples).iter().all(|&row| !clause.without(row).is_empty())
    }

    /// Rules out the clauses that are false in this row.
    pub fn add_row(&mut self, samples: &[Sample], row: Literals) {
        self.rows(samples);
        self.rows.get_mut().into_iter().for_each(|rows| rows.push(row));
    }

    pub fn separate(&self, samples: &[Sample], excluded: Literals) -> Option<Separation> {
        Separation::new(excluded, self.rows(samples), &self.required)
    }
}

fn guard(over: Over, variables: usize) -> Vec<(Atom, bool)> {
    let [first, second] = [0, 1].map(Operand::Bound);
    let mut guard = match over {
        Over::Nothing => Vec::new(),
        Over::Indices => {
            vec![(Atom::lt(&first, &Operand::int(0)), false), (Atom::lt(&first, &second), true)]
        }
        Over::Objects(allocated) => {
            let exists = |it: &Operand| (Atom::eq(&it.field(allocated), &Operand::int(1)), true);
            vec![exists(&first), exists(&second), (Atom::eq(&first, &second), false)]
        }
    };
    guard.retain(|(atom, _)| atom.variables() < 1 << variables);
    guard
}

/// Of the atom and of its negation. Small, strong literals that the program tests come first.
fn costs(words: &Vocabulary, atom: &Atom) -> [u32; 2] {
    let parts = atom.parts();
    let is_odd =
        |part: &&&Operand| matches!(part, Operand::Constant(_, value) if value.unsigned_abs() > 1);
    let size = 4 * (parts.len() + parts.iter().filter(is_odd).count());
    let cost = if words.comparisons.contains(atom) { 6 } else { size as u32 };
    if atom.relation == Relation::Eq { [cost, cost + 3] } else { [cost + 1, cost + 2] }
}
