//! Decides conditions on a few inputs by multi-terminal interval decision diagrams (Strehl and
//! Thiele, "Symbolic Model Checking of Process Networks Using Interval Diagram Techniques", 1998).
//!
//! The diagram of a term tests *subjects*, oldest first, and ends in a term with the same value. A
//! subject is an integer that is compared with constants, or any other condition. Subjects count as
//! unrelated, so a condition whose diagram is `false` never holds, but not the other way round.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{FALSE, Node, Relation, Sort, TRUE, Term, Terms};

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct Diagram(u32);

const NEVER: Diagram = Diagram(0);
const ALWAYS: Diagram = Diagram(1);

/// The greatest value of the subject that takes this edge, and where that leads.
type Edge = (i64, Diagram);

#[derive(Clone, PartialEq, Eq, Hash)]
enum Shape {
    Leaf(Term),
    /// The edges ascend, and the last takes all that is left. A condition is 0 or 1.
    Test(Term, Rc<[Edge]>),
}

/// Its private methods give `None` once the steps are spent.
pub struct Diagrams<'t> {
    t: &'t Terms,
    shapes: Vec<Shape>,
    index: FxHashMap<Shape, Diagram>,
    of_terms: FxHashMap<Term, Diagram>,
    choices: FxHashMap<[Diagram; 3], Diagram>,
    resolved: FxHashMap<Diagram, Diagram>,
    steps_left: usize,
}

impl<'t> Diagrams<'t> {
    /// A step follows one edge.
    pub fn new(t: &'t Terms, steps: usize) -> Self {
        let shapes = vec![Shape::Leaf(FALSE), Shape::Leaf(TRUE)];
        let index = shapes.iter().cloned().zip([NEVER, ALWAYS]).collect();
        let (of_terms, choices, resolved) = Default::default();
        Self { t, shapes, index, of_terms, choices, resolved, steps_left: steps }
    }

    pub fn may_hold(&mut self, condition: Term) -> bool {
        self.of(condition) != Some(NEVER)
    }

    pub fn is_spent(&self) -> bool {
        self.steps_left == 0
    }

    fn of(&mut self, term: Term) -> Option<Diagram> {
        if let Some(&known) = self.of_terms.get(&term) {
            return Some(known);
        }
        let t = self.t;
        let diagram = match t.node(term) {
            Node::Not(a) => {
                let a = self.of(a)?;
                self.choose(a, NEVER, ALWAYS)?
            }
            Node::And(a, b) => match self.of(a)? {
                NEVER => NEVER,
                a => {
                    let b = self.of(b)?;
                    self.choose(a, b, NEVER)?
                }
            },
            Node::Ite(condition, a, b) => match self.of(condition)? {
                ALWAYS => self.of(a)?,
                NEVER => self.of(b)?,
                condition => {
                    let (a, b) = (self.of(a)?, self.of(b)?);
                    self.choose(condition, a, b)?
                }
            },
            Node::Compare(relation, a, b) if t.sort(a).is_integral() => {
                let compared = self.combine(a, b, &|x, y| t.relate(relation, x, y))?;
                self.resolve(compared)?
            }
            // Operations on two unknowns would multiply the leaves, and decide nothing.
            Node::Binary(op, a, b) if t.sort(a).is_integral() => self.combine(a, b, &|x, y| {
                let has_constant = t.as_integer(x).or(t.as_integer(y)).is_some();
                if has_constant { t.binary(op, x, y) } else { term }
            })?,
            Node::Convert(to, a) if t.sort(a).is_integral() => {
                self.combine(a, a, &|x, _| t.convert(to, x))?
            }
            _ if t.sort(term) == Sort::Bool => self.atom(term),
            _ => self.intern(Shape::Leaf(term)),
        };
        self.of_terms.insert(term, diagram);
        Some(diagram)
    }

    /// For a condition that is not looked into, unless it compares with a constant.
    fn atom(&mut self, condition: Term) -> Diagram {
        let t = self.t;
        let (condition, yes, no) = match t.node(condition) {
            Node::Not(inner) => (inner, NEVER, ALWAYS),
            _ => (condition, ALWAYS, NEVER),
        };
        let sides = match t.node(condition) {
            Node::Bool(holds) => return if holds { yes } else { no },
            Node::Compare(relation, a, b) => {
                Some((relation, a, b, [a, b].map(|x| t.as_integer(x))))
            }
            _ => None,
        };
        let (subject, lo, hi) = match sides {
            Some((Relation::Eq, x, _, [None, Some(k)]) | (Relation::Eq, _, x, [Some(k), None])) => {
                (x, k, k)
            }
            Some((Relation::Lt, x, _, [None, Some(k)])) if k > i64::MIN => (x, i64::MIN, k - 1),
            Some((Relation::Lt, _, x, [Some(k), None])) if k < i64::MAX => (x, k + 1, i64::MAX),
            _ => return self.test(condition, &[(0, no), (i64::MAX, yes)]),
        };
        let (range, mut edges) = (t.range(subject), SmallVec::<[Edge; 3]>::new());
        edges.extend((lo > range.lo).then(|| (lo - 1, no)));
        edges.extend((hi < range.hi).then_some((hi, yes)));
        edges.push((i64::MAX, if hi < range.hi { no } else { yes }));
        self.test(subject, &edges)
    }

    fn choose(&mut self, condition: Diagram, a: Diagram, b: Diagram) -> Option<Diagram> {
        match (condition, a, b) {
            (ALWAYS, ..) => return Some(a),
            (NEVER, ..) => return Some(b),
            (_, ALWAYS, NEVER) => return Some(condition),
            _ if a == b => return Some(a),
            _ => {}
        }
        let key = [condition, a, b];
        if let Some(&known) = self.choices.get(&key) {
            return Some(known);
        }
        let chosen = self.descend(key, |this, [condition, a, b]| this.choose(condition, a, b))?;
        self.choices.insert(key, chosen);
        Some(chosen)
    }

    /// Applies an operation to each pair of leaves that the same values reach.
    fn combine(&mut self, a: Term, b: Term, op: &dyn Fn(Term, Term) -> Term) -> Option<Diagram> {
        let pair = [self.of(a)?, self.of(b)?];
        self.combine_pair(pair, op, &mut FxHashMap::default())
    }

    fn combine_pair(
        &mut self,
        pair: [Diagram; 2],
        op: &dyn Fn(Term, Term) -> Term,
        done: &mut FxHashMap<[Diagram; 2], Diagram>,
    ) -> Option<Diagram> {
        if let Some(&known) = done.get(&pair) {
            return Some(known);
        }
        let combined = match pair.map(|side| self.shape(side)) {
            [&Shape::Leaf(x), &Shape::Leaf(y)] => self.intern(Shape::Leaf(op(x, y))),
            _ => self.descend(pair, |this, pair| this.combine_pair(pair, op, done))?,
        };
        done.insert(pair, combined);
        Some(combined)
    }

    /// Turns the conditions in the leaves into tests.
    fn resolve(&mut self, diagram: Diagram) -> Option<Diagram> {
        if let Some(&known) = self.resolved.get(&diagram) {
            return Some(known);
        }
        let resolved = match self.shape(diagram).clone() {
            Shape::Leaf(condition) => self.atom(condition),
            Shape::Test(subject, edges) => {
                let edges = edges.iter().map(|&(last, next)| Some((last, self.resolve(next)?)));
                let edges: SmallVec<[Edge; 32]> = edges.collect::<Option<_>>()?;
                self.test_in_order(subject, &edges)?
            }
        };
        self.resolved.insert(diagram, resolved);
        Some(resolved)
    }

    /// As `test`, where the edges may lead to tests of this subject or of older ones.
    fn test_in_order(&mut self, subject: Term, edges: &[Edge]) -> Option<Diagram> {
        if edges.iter().all(|edge| self.subject(edge.1).is_none_or(|next| next > subject)) {
            return Some(self.test(subject, edges));
        }
        let mut targets: SmallVec<[Diagram; 32]> = edges.iter().map(|edge| edge.1).collect();
        targets.sort_unstable();
        targets.dedup();
        targets[1..].iter().try_fold(targets[0], |rest, &target| {
            let marked = |&(last, next): &Edge| (last, if next == target { ALWAYS } else { NEVER });
            let is_taken = self.test(subject, &Vec::from_iter(edges.iter().map(marked)));
            self.choose(is_taken, target, rest)
        })
    }

    /// Tests the oldest subject of the diagrams, and goes on with what each range leaves of them.
    fn descend<const N: usize>(
        &mut self,
        diagrams: [Diagram; N],
        mut go_on: impl FnMut(&mut Self, [Diagram; N]) -> Option<Diagram>,
    ) -> Option<Diagram> {
        let subject = diagrams.iter().filter_map(|&diagram| self.subject(diagram)).min()?;
        let tests = diagrams.map(|diagram| match self.shape(diagram) {
            Shape::Test(own, edges) if *own == subject => Some(Rc::clone(edges)),
            _ => None,
        });
        let (mut positions, mut edges) = ([0; N], SmallVec::<[Edge; 32]>::new());
        while edges.last().is_none_or(|edge| edge.0 < i64::MAX) {
            self.steps_left = self.steps_left.checked_sub(1)?;
            let taken: [Edge; N] = std::array::from_fn(|at| match &tests[at] {
                Some(edges) => edges[positions[at]],
                None => (i64::MAX, diagrams[at]),
            });
            let last = taken.iter().map(|edge| edge.0).min()?;
            for (position, edge) in positions.iter_mut().zip(taken) {
                *position += usize::from(edge.0 == last);
            }
            edges.push((last, go_on(self, taken.map(|edge| edge.1))?));
        }
        Some(self.test(subject, &edges))
    }

    /// Neighbouring edges with one target become one, so that equal functions get one diagram.
    fn test(&mut self, subject: Term, edges: &[Edge]) -> Diagram {
        let runs = edges.chunk_by(|a, b| a.1 == b.1);
        let edges: SmallVec<[Edge; 32]> = runs.map(|run| run[run.len() - 1]).collect();
        match edges[..] {
            [(_, only)] => only,
            _ => self.intern(Shape::Test(subject, edges[..].into())),
        }
    }

    fn intern(&mut self, shape: Shape) -> Diagram {
        *self.index.entry(shape).or_insert_with_key(|shape| {
            self.shapes.push(shape.clone());
            Diagram(self.shapes.len() as u32 - 1)
        })
    }

    fn shape(&self, diagram: Diagram) -> &Shape {
        &self.shapes[diagram.0 as usize]
    }

    fn subject(&self, diagram: Diagram) -> Option<Term> {
        match *self.shape(diagram) {
            Shape::Leaf(_) => None,
            Shape::Test(subject, _) => Some(subject),
        }
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;
    use itertools::Itertools;

    use super::super::{Domain, Valuation};
    use super::*;
    use crate::ground::ir::{BinaryOp, Primitive};

    #[test]
    fn only_a_condition_without_a_solution_is_ruled_out() {
        use BinaryOp::{Add, And, Div, Mul, Xor};
        let (mut impossible, mut ruled_out) = (0, 0);
        for mut rng in (0..150).map(Rng::with_seed) {
            let t = &Terms::new();
            let inputs = [(); 3].map(|()| t.variable(Domain::ints(-1, 2)));
            let mut numbers = Vec::from_iter((-1..3).map(|value| t.int(value)).chain(inputs));
            let mut conditions = vec![t.lt(inputs[0], t.int(1))];
            for _ in 0..30 {
                let [a, b] = [(); 2].map(|()| *rng.choice(&numbers).unwrap());
                let [p, q] = [(); 2].map(|()| *rng.choice(&conditions).unwrap());
                match rng.u8(..9) {
                    0 | 1 => numbers.push(t.ite(p, a, b)),
                    2 => {
                        numbers.push(t.binary(rng.choice([Add, And, Div, Mul, Xor]).unwrap(), a, b))
                    }
                    3 => numbers.push(t.convert(Primitive::Char, a)),
                    4 => conditions.push(t.eq(a, b)),
                    5 | 6 => conditions.push(t.lt(a, b)),
                    _ => conditions.push(t.and(p, t.not(q))),
                }
            }
            let points = (0..3).map(|_| -1..3).multi_cartesian_product();
            let valuation = |point: Vec<i32>| {
                Valuation::new(t, inputs.into_iter().zip(point.into_iter().map(|it| t.int(it))))
            };
            let (mut points, mut diagrams) =
                (points.map(valuation).collect_vec(), Diagrams::new(t, usize::MAX));
            for pair in conditions.windows(2) {
                let both = t.and(pair[0], pair[1]);
                let has_solution = points.iter_mut().any(|point| point.holds(both));
                assert!(diagrams.may_hold(both) || !has_solution);
                impossible += usize::from(!has_solution && both != FALSE);
                ruled_out += usize::from(!diagrams.may_hold(both) && both != FALSE);
            }
        }
        assert!(2 * ruled_out > impossible && ruled_out > 20, "{ruled_out} of {impossible}");
    }
}
