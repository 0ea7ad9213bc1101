//! A formula as a list of *cells*, operands first, and the propagation of sets through them.
//!
//! Forwards, each cell gets the set that follows from its operands. Backwards, the conditions that
//! must hold narrow the variables. Other cells are not narrowed, so a condition whose set is `true`
//! holds in all of the region.

use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use super::sets::{self, Demands, Set};
use super::splitting;
use crate::engines::solver::terms::{Domain, Node, Relation, Sort, Term, Terms, Valuation};
use crate::ground::domains::{Elementary, Floats, Ints, Precision};

/// Narrowing can go on by tiny steps. Splitting is then quicker.
const MAX_ROUNDS: usize = 4;
/// An enclosure of at most so many values is worth making sharp.
const NARROW: u64 = 48;
/// The steps of a quick enclosure and of a sharp one.
const QUICK_STEPS: u64 = 4;
const SHARP_STEPS: u64 = 250;
/// So many cells are copied or scanned in one step.
const CELLS_PER_STEP: usize = 16;

struct Cell {
    term: Term,
    node: Node,
    sort: Sort,
    operands: SmallVec<[usize; 3]>,
}

impl Cell {
    /// Two reads of an unknown array count as unrelated.
    fn is_variable(&self) -> bool {
        matches!(self.node, Node::Variable(..) | Node::Apply(..))
    }
}

/// The last cell is the formula.
pub struct Network<'t> {
    t: &'t Terms,
    cells: Vec<Cell>,
    pub steps: u64,
    /// That of narrow enclosures.
    pub precision: Precision,
}

/// Each list is by cell.
#[derive(Clone)]
pub struct Region {
    sets: Vec<Set>,
    /// What a condition is in all solutions that lie in the region.
    required: Vec<Option<bool>>,
    /// How often a variable was cut. The formula's own entry counts the cuts of all conditions.
    cuts: Vec<u8>,
}

impl Region {
    pub fn set(&self, at: usize) -> &Set {
        &self.sets[at]
    }

    fn truth(&self, at: usize) -> Option<bool> {
        self.required[at].or(self.sets[at].truth())
    }

    /// Whether a condition is required, and does not follow from the variables yet.
    fn is_open(&self, at: usize) -> bool {
        self.required[at].is_some() && self.required[at] != self.sets[at].truth()
    }
}

impl<'t> Network<'t> {
    pub fn new(t: &'t Terms, formula: Term) -> Self {
        let operands = |node: Node| match node {
            Node::Apply(..) => smallvec![],
            _ => node.operands(),
        };
        let terms = t.reach([formula], |_, node| operands(node));
        let positions: FxHashMap<Term, usize> = terms.iter().copied().zip(0..).collect();
        let cell = |&term: &Term| {
            let (node, sort) = (t.node(term), t.sort(term));
            Cell {
                term,
                node,
                sort,
                operands: operands(node).iter().map(|it| positions[it]).collect(),
            }
        };
        Self { t, cells: terms.iter().map(cell).collect(), steps: 0, precision: Precision::Sharp }
    }

    pub fn sort(&self, at: usize) -> Sort {
        self.cells[at].sort
    }

    /// A region with all solutions.
    pub fn whole(&mut self) -> Option<Region> {
        let count = self.cells.len();
        let sets = self.cells.iter().map(|cell| self.initial(cell)).collect();
        let mut region = Region { sets, required: vec![None; count], cuts: vec![0; count] };
        region.required[count - 1] = Some(true);
        self.propagate(region, vec![true; count])
    }

    /// A region with those solutions in which a variable or a condition lies in the set.
    pub fn restricted(&mut self, mut region: Region, at: usize, set: Set) -> Option<Region> {
        let (counter, mut changed) = (self.counter(at), vec![false; self.cells.len()]);
        region.cuts[counter] = region.cuts[counter].saturating_add(1);
        changed[at] = true;
        match self.cells[at].is_variable() {
            true => region.sets[at] = set,
            false => region.required[at] = set.truth(),
        }
        self.propagate(region, changed)
    }

    pub fn cuts(&self, region: &Region, at: usize) -> u8 {
        region.cuts[self.counter(at)]
    }

    pub fn is_solution(&self, region: &Region) -> bool {
        !(0..self.cells.len()).any(|at| region.is_open(at))
    }

    /// A point of the region at which the formula holds.
    pub fn valuation(&self, region: &Region) -> Option<Valuation<'t>> {
        let variables = self.cells.iter().zip(&region.sets).filter(|it| it.0.is_variable());
        let value = |(cell, set): (&Cell, &Set)| {
            Some((cell.term, splitting::plainest(self.t, cell.sort, set)?))
        };
        let mut valuation = Valuation::new(self.t, variables.filter_map(value));
        valuation.holds(self.cells.last()?.term).then_some(valuation)
    }

    /// The variables and conditions that are worth cutting, youngest first. Those that feed an
    /// undecided comparison of floats come before all others, which Z3 is better at.
    pub fn choices(&mut self, region: &Region) -> Vec<usize> {
        let count = self.cells.len();
        self.steps += (count / CELLS_PER_STEP) as u64 + 1;
        let mut matters = Vec::from_iter((0..count).map(|at| region.is_open(at)));
        let mut feeds_floats = vec![false; count];
        let (mut first, mut others) = (Vec::new(), Vec::new());
        for (at, cell) in self.cells.iter().enumerate().rev() {
            if !matters[at] || region.sets[at].is_single() {
                continue;
            }
            let is_condition = cell.sort == Sort::Bool && region.required[at].is_none();
            if feeds_floats[at] && (cell.is_variable() || is_condition) {
                first.push(at);
            } else if cell.is_variable() {
                others.push(at);
            }
            let feeds = match cell.node {
                Node::Compare(..) => self.sort(cell.operands[0]).is_floating(),
                _ => feeds_floats[at] && cell.sort != Sort::Bool,
            };
            for &operand in self.chosen_operands(region, cell) {
                (matters[operand], feeds_floats[operand]) = (true, feeds_floats[operand] || feeds);
            }
        }
        if first.is_empty() { others } else { first }
    }

    /// Whether a required comparison stays undecided however the region is cut.
    pub fn hangs_on_last_bits(&mut self, region: &Region) -> bool {
        self.steps += (self.cells.len() / CELLS_PER_STEP) as u64 + 1;
        let mut is_final: Vec<bool> = Vec::with_capacity(self.cells.len());
        self.cells.iter().enumerate().any(|(at, cell)| {
            let has_final_operands = cell.operands.iter().all(|&operand| is_final[operand]);
            is_final.push(region.sets[at].is_single() || !cell.is_variable() && has_final_operands);
            let is_blurred = |&side: &usize| match &region.sets[side] {
                Set::Floats(floats) => {
                    is_final[side] && floats.bounds().is_some_and(|it| it.0 < it.1)
                }
                _ => false,
            };
            let is_equation = matches!(cell.node, Node::Compare(Relation::Eq, ..))
                && region.required[at] == Some(true);
            region.is_open(at)
                && (is_final[at] || is_equation && cell.operands.iter().any(is_blurred))
        })
    }

    fn counter(&self, at: usize) -> usize {
        if self.cells[at].is_variable() { at } else { self.cells.len() - 1 }
    }

    /// Of a choice that is made, only the chosen side.
    fn chosen_operands<'c>(&self, region: &Region, cell: &'c Cell) -> &'c [usize] {
        match cell.node {
            Node::Ite(..) if let Some(holds) = region.truth(cell.operands[0]) => {
                std::slice::from_ref(&cell.operands[if holds { 1 } else { 2 }])
            }
            _ => &cell.operands,
        }
    }

    fn initial(&self, cell: &Cell) -> Set {
        match (cell.node, self.t.as_floating(cell.term)) {
            (Node::Bool(truth), _) => Set::Truth(Some(truth)),
            (_, Some(value)) => Set::Floats(Floats::constant(value)),
            (Node::Number(_, value), _) => Set::Ints(Ints::constant(value)),
            _ => Set::of(Domain { sort: cell.sort, range: self.t.range(cell.term) }),
        }
    }

    fn propagate(&mut self, mut region: Region, mut changed: Vec<bool>) -> Option<Region> {
        for round in 0..=MAX_ROUNDS {
            self.steps += (self.cells.len() / CELLS_PER_STEP) as u64 + 1;
            self.forwards(&mut region, &mut changed)?;
            changed.fill(false);
            if round == MAX_ROUNDS || !self.backwards(&mut region, &mut changed)? {
                break;
            }
        }
        Some(region)
    }

    fn forwards(&mut self, region: &mut Region, changed: &mut [bool]) -> Option<()> {
        for (at, cell) in self.cells.iter().enumerate() {
            if cell.operands.iter().any(|&operand| changed[operand]) {
                let operands: SmallVec<[&Set; 3]> =
                    self.chosen_operands(region, cell).iter().map(|&it| &region.sets[it]).collect();
                self.steps += 1;
                let set = match (cell.node, &operands[..]) {
                    (Node::Ite(..), &[chosen]) => chosen.clone(),
                    (Node::Ite(..), &[_, a, b]) => a.join(b),
                    (Node::Elementary(call, ..), [Set::Floats(x), Set::Floats(y)]) => Set::Floats(
                        enclosure(call.function, [x, y], self.precision, &mut self.steps),
                    ),
                    (node, _) => sets::image(node, self.sort(cell.operands[0]), &operands)
                        .unwrap_or_else(|| self.initial(cell)),
                };
                drop(operands);
                changed[at] |= cell.sort != Sort::Bool || set != region.sets[at];
                region.sets[at] = set;
            }
            if region.is_open(at) && region.sets[at].is_single() {
                return None;
            }
        }
        Some(())
    }

    /// Returns whether it has learnt something that goes forwards.
    fn backwards(&mut self, region: &mut Region, changed: &mut [bool]) -> Option<bool> {
        let mut wanted: Vec<Option<Set>> = vec![None; self.cells.len()];
        let (mut is_tested, mut has_learnt) = (vec![false; self.cells.len()], false);
        for (at, cell) in self.cells.iter().enumerate().rev() {
            if let Node::Ite(..) = cell.node {
                is_tested[cell.operands[0]] = true;
            }
            let required = region.required[at].map(|truth| Set::Truth(Some(truth)));
            let narrowed = match (wanted[at].take(), required) {
                (Some(wanted), Some(required)) => wanted.meet(&required)?,
                (Some(only), None) | (None, Some(only)) => only,
                (None, None) => continue,
            };
            if narrowed == region.sets[at] {
                continue;
            }
            self.steps += 1;
            if cell.is_variable() {
                region.sets[at] = splitting::fitted(cell.sort, narrowed)?;
                (changed[at], has_learnt) = (true, true);
                continue;
            } else if narrowed.truth() != region.required[at] {
                region.required[at] = narrowed.truth();
                (changed[at], has_learnt) = (is_tested[at], has_learnt || is_tested[at]);
            }
            for (&operand, demand) in
                cell.operands.iter().zip(self.demands(region, cell, narrowed)?)
            {
                if let Some(demand) = demand {
                    let known = wanted[operand].as_ref().unwrap_or(&region.sets[operand]);
                    wanted[operand] = Some(known.meet(&demand)?);
                }
            }
        }
        Some(has_learnt)
    }

    fn demands(&self, region: &Region, cell: &Cell, wanted: Set) -> Option<Demands> {
        let operands: SmallVec<[&Set; 3]> =
            cell.operands.iter().map(|&it| &region.sets[it]).collect();
        let Node::Ite(..) = cell.node else {
            let Some(&first) = cell.operands.first() else { return Some(Demands::new()) };
            return sets::demands(cell.node, self.sort(first), &operands, &wanted);
        };
        let test = region.truth(cell.operands[0]);
        let side = |holds: bool, set: &Set| set.meet(&wanted).filter(|_| test != Some(!holds));
        Some(match (side(true, operands[1]), side(false, operands[2])) {
            (None, None) => return None,
            (Some(_), Some(_)) => Demands::new(),
            (Some(then), None) => smallvec![Some(Set::Truth(Some(true))), Some(then), None],
            (None, otherwise) => smallvec![Some(Set::Truth(Some(false))), None, otherwise],
        })
    }
}

fn enclosure(
    function: Elementary,
    [x, y]: [&Floats; 2],
    precision: Precision,
    steps: &mut u64,
) -> Floats {
    *steps += QUICK_STEPS;
    let quick = function.enclose(x, y, Precision::Quick);
    let width = quick.bounds().map_or(0, |(lo, hi)| lo.to_bits().abs_diff(hi.to_bits()));
    if !(1..=NARROW).contains(&width) {
        return quick;
    }
    *steps += SHARP_STEPS;
    function.enclose(x, y, precision)
}
