//! The solver's work for one method of a library: values for the unknowns of a `Sketch` under which
//! its last call throws. It proves nothing, since a `Judge` runs all that it suggests.
//!
//! Symbolic execution runs here, where the program is loaded, and most sketches fold to nothing. Only
//! the formulas that are left go to a solver process. Both count against one budget of *effort*.

use std::ops::RangeInclusive;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Instant;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::pool::{Absence, Solvers};
use super::protocol::{Formula, Outcome};
use super::symbolic::{Escape, Reach, execute_client};
use super::terms::{Domain, FALSE, Listing, Range, Term, Terms};
use crate::ground::ir::{Body, ClassId, Const, MethodId, Primitive, Provenance};
use crate::ground::verdicts::Site;
use crate::program::Program;

/// The methods of a library share this effort, so a small one gets more for each. A unit is one look
/// at a term, about 10 ns.
const EFFORT_FOR_LIBRARY: u64 = 300_000_000;
const EFFORT_FOR_METHOD: RangeInclusive<u64> = 2_400_000..=30_000_000;
/// Where no places are listed, most that it asks about cannot fail. That gets one part in so many.
const UNGUIDED_SHARE: u64 = 3;
/// What a formula costs: at all, for each of its terms, and for each of Z3's steps.
const EFFORT_OF_FORMULA: u64 = 150_000;
const EFFORT_OF_TERM: u64 = 400;
const EFFORT_OF_STEP: u64 = 30;

/// So many suggestions for one site and class may be wrong, as a loose model makes them.
const MAX_MISTAKES: usize = 2;
/// The sizes that are tried for the numbers of a call that has been found, as powers of two.
const PLAIN_BITS: [u32; 3] = [7, 16, 63];

/// The statements of a call, with unknowns in place of some values.
pub struct Sketch {
    /// Its parameters are the unknowns. It runs as the body of `entry`.
    pub body: Body,
    pub entry: MethodId,
    pub unknowns: Vec<Unknown>,
    /// How far loops and recursion are followed.
    pub bound: u32,
}

impl Sketch {
    /// Marks the last call, whose exceptions count.
    pub const LAST_CALL: Provenance = Provenance { added: None, offset: 1 };
}

#[derive(Clone, Copy, PartialEq)]
pub enum Unknown {
    Value(Primitive),
    /// From 0 to this.
    Length(i32),
}

pub trait Judge {
    /// Whether a call for this is still missing.
    fn wants(&self, site: Site, thrown: ClassId) -> bool;

    /// Runs the call with these values. An unknown has none if it does not matter.
    fn attempt(&mut self, values: &[Option<Const>]);
}

pub struct Consultation<'a> {
    solvers: &'a Solvers,
    program: &'a Program,
    deadline: Instant,
    budget: u64,
    /// Since the last success.
    spent: u64,
    read: FxHashSet<MethodId>,
    mistakes: Vec<(Site, ClassId)>,
    /// Set once a formula has got no answer.
    pub absence: Option<Absence>,
}

/// The unknowns of a sketch as variables.
struct Variables<'t> {
    t: &'t Terms,
    unknowns: &'t [Unknown],
    terms: Vec<Term>,
}

impl<'a> Consultation<'a> {
    pub(super) fn new(
        solvers: &'a Solvers,
        program: &'a Program,
        methods: usize,
        deadline: Instant,
    ) -> Self {
        let (least, most) = EFFORT_FOR_METHOD.into_inner();
        let budget = (EFFORT_FOR_LIBRARY / methods.max(1) as u64).clamp(least, most);
        let (spent, read, mistakes, absence) = Default::default();
        Self { solvers, program, deadline, budget, spent, read, mistakes, absence }
    }

    /// The methods of the class path whose code it has read, in no order.
    pub fn read(&self) -> impl Iterator<Item = MethodId> {
        self.read.iter().copied()
    }

    /// For a method that may throw anything.
    pub fn spend_less(&mut self) {
        self.budget /= UNGUIDED_SHARE;
    }

    pub fn is_over(&self) -> bool {
        self.spent >= self.budget || self.absence.is_some() || Instant::now() >= self.deadline
    }

    /// Suggests values to the judge.
    pub fn solve(&mut self, sketch: &Sketch, judge: &mut dyn Judge) -> Reach {
        let t = &Terms::limited(self.left() / 2);
        let variables = Variables::new(t, &sketch.unknowns);
        let execute = || {
            let shared = (self.program, &self.solvers.initializations);
            let code = (sketch.entry, &sketch.body, Sketch::LAST_CALL);
            execute_client(shared, code, t, &variables.terms, sketch.bound)
        };
        let Ok(trace) = catch_unwind(AssertUnwindSafe(execute)) else {
            self.absence = Some(Absence::Failed("an internal error in symbolic execution".into()));
            return Reach::Setup;
        };
        // Other sketches would need the same classes, and have less effort left for them.
        self.spent += if trace.reach == Reach::Initializer { self.budget } else { t.effort() };
        self.read.extend(trace.methods);
        let mut groups = vec![trace.escapes];
        while let Some(mut group) = groups.pop().filter(|_| !self.is_over()) {
            group.retain(|it| self.wants(judge, it));
            let goals = group.iter().map(|it| it.condition).collect();
            match self.ask(t, goals, self.left() / 2) {
                Outcome::Found { goal, values } if goal < group.len() => {
                    let escape = group.remove(goal);
                    judge.attempt(&variables.read(values));
                    if judge.wants(escape.site, escape.thrown) {
                        self.mistakes.push((escape.site, escape.thrown));
                    } else {
                        self.make_plain(&variables, escape.condition, judge);
                        self.spent = 0;
                    }
                    groups.push(group);
                }
                Outcome::Unknown if group.len() > 1 => {
                    groups.extend(group.chunks(group.len().div_ceil(2)).rev().map(<[_]>::to_vec));
                }
                _ => {}
            }
        }
        trace.reach
    }

    fn left(&self) -> u64 {
        self.budget.saturating_sub(self.spent)
    }

    fn wants(&self, judge: &dyn Judge, &Escape { site, thrown, .. }: &Escape) -> bool {
        self.mistakes.iter().filter(|&&it| it == (site, thrown)).count() < MAX_MISTAKES
            && judge.wants(site, thrown)
    }

    /// Z3's values are arbitrary, and shrinking one at a time cannot keep an equation.
    fn make_plain(&mut self, variables: &Variables, goal: Term, judge: &mut dyn Judge) {
        let t = variables.t;
        let used = t.cone([goal]);
        let goals = PLAIN_BITS.map(|bits| t.and(goal, variables.are_plain(&used, bits)));
        for plain in goals.into_iter().dedup().filter(|&it| it != goal) {
            if let Outcome::Found { values, .. } = self.ask(t, vec![plain], self.budget / 4) {
                return judge.attempt(&variables.read(values));
            }
        }
    }

    /// Without a solver or time, it says that nothing is possible.
    fn ask(&mut self, t: &Terms, goals: Vec<Term>, most: u64) -> Outcome {
        if goals.iter().all(|&it| it == FALSE) || self.absence.is_some() {
            return Outcome::Impossible;
        }
        let terms = Listing::of(t, goals.iter().copied());
        let overhead = EFFORT_OF_FORMULA + EFFORT_OF_TERM * terms.size() as u64;
        if overhead > most {
            return Outcome::Unknown;
        }
        let formula = Formula { terms, goals, most_steps: most / EFFORT_OF_STEP };
        match self.solvers.ask(&formula, self.deadline) {
            Ok(Some(solution)) => {
                self.spent += overhead + EFFORT_OF_STEP * solution.steps.min(formula.most_steps);
                return solution.outcome;
            }
            Ok(None) => {}
            Err(absence) => self.absence = Some(absence),
        }
        Outcome::Impossible
    }
}

impl<'t> Variables<'t> {
    fn new(t: &'t Terms, unknowns: &'t [Unknown]) -> Self {
        let terms = unknowns.iter().map(|&unknown| match unknown {
            Unknown::Value(primitive) => t.variable(Domain::of(primitive)),
            Unknown::Length(most) => t.variable(Domain::ints(0, most)),
        });
        Self { t, unknowns, terms: terms.collect() }
    }

    /// A value outside its domain counts as none.
    fn read(&self, values: Vec<(Term, i64)>) -> Vec<Option<Const>> {
        let (t, values) = (self.t, FxHashMap::from_iter(values));
        let constant = |&term: &Term| {
            let (&value, sort) = (values.get(&term)?, t.sort(term));
            let fits = sort.is_floating() || t.range(term).includes(Range::point(value));
            t.as_constant(t.number(sort, value)).filter(|_| fits)
        };
        self.terms.iter().map(constant).collect()
    }

    /// That the characters among `used` are printable, and the integers have at most so many bits.
    fn are_plain(&self, used: &[Term], bits: u32) -> Term {
        let (t, greatest) = (self.t, i64::MAX >> (63 - bits));
        let is_plain = |(&term, &unknown): (&Term, &Unknown)| {
            let sort = t.sort(term);
            let plain = match unknown {
                _ if sort.is_floating() || used.binary_search(&term).is_err() => return None,
                Unknown::Value(Primitive::Char) if bits < 16 => Range { lo: 0x30, hi: 0x7a },
                Unknown::Value(Primitive::Char) => Range { lo: 0x20, hi: 0x7e },
                _ => Range { lo: !greatest, hi: greatest }.meet(t.range(term))?,
            };
            Some(t.and(t.le(t.number(sort, plain.lo), term), t.le(term, t.number(sort, plain.hi))))
        };
        t.all(self.terms.iter().zip(self.unknowns).filter_map(is_plain))
    }
}
