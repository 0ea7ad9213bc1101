//! What the lemmas of one predicate may speak of: its arguments, and the older terms, constants and
//! comparisons that the code around it uses.

use itertools::Itertools;
use rustc_hash::FxHashMap;
use smallvec::smallvec;

use super::atoms::{Atom, Operand};
use crate::engines::solver::symbolic::{Holding, Predicate, Purpose, Role};
use crate::engines::solver::terms::{Node, Sort, Term, Terms, ZERO};
use crate::ground::ir::BinaryOp;

// Each word adds atoms with all others, and so ways to fit the samples by chance.
const MAX_OLDER_NUMBERS: usize = 7;
const MAX_OLDER_ARRAYS: usize = 2;
const MAX_OLDER_OBJECTS: usize = 4;
const MAX_CONSTANTS: usize = 4;
const MAX_COMPARISONS: usize = 24;
const MAX_INDICES: usize = 3;
const MAX_STORED: usize = 3;
/// Lifted terms are at most this deep.
const MAX_DEPTH: u32 = 4;

pub struct Vocabulary {
    /// Of the arguments, and then of the context. Both together are the *quantities*.
    pub roles: Vec<Role>,
    pub sorts: Vec<Sort>,
    pub arguments: usize,
    /// The arguments from this one on are results.
    pub first_result: usize,
    /// Terms older than the predicate.
    pub context: Vec<Term>,
    pub constants: Vec<i64>,
    pub comparisons: Vec<Atom>,
    /// Array indices that are near a quantity, such as `j + 1`.
    pub indices: Vec<Operand>,
    /// Values that are stored in an array, with `Bound(0)` for the index.
    pub stored: Vec<(usize, Operand)>,
}

/// Whether the term looks like a reference: those have all negative values, and few others.
pub fn is_address(t: &Terms, term: Term) -> bool {
    let range = t.range(term);
    t.sort(term) == Sort::Int && range.lo == i64::from(i32::MIN) && range.hi < 1 << 20
}

impl Vocabulary {
    /// `parts` is the sorted cone of the whole trace.
    pub fn new(t: &Terms, predicates: &[Predicate], index: usize, parts: &[Term]) -> Self {
        let predicate = &predicates[index];
        let (formals, is_post) =
            (&predicate.uses[0].1, predicate.purpose == Purpose::Postcondition);
        let mut places: FxHashMap<Term, Operand> = FxHashMap::default();
        let inputs = if is_post { &predicates[index - 1].uses[0].1[..] } else { &[] };
        for (place, &term) in formals.iter().enumerate().chain(inputs.iter().enumerate()) {
            places.insert(term, Operand::Quantity(place));
        }
        let vocabulary = Self {
            roles: predicate.roles.clone(),
            sorts: formals.iter().map(|&term| cell_sort(t, term)).collect(),
            arguments: formals.len(),
            first_result: if is_post { inputs.len() } else { 0 },
            context: Vec::new(),
            constants: Vec::new(),
            comparisons: Vec::new(),
            indices: Vec::new(),
            stored: Vec::new(),
        };
        let mut reader = Reader { t, born: predicate.born, places, vocabulary };
        reader.read_pools(predicate);
        // A call's initial values are among its postcondition's arguments already.
        for &initial in predicate.initial.iter().filter(|&&it| t.sort(it).is_integral()) {
            reader.lift(t.split_offset(initial).0, 0);
        }
        let later = &parts[parts.partition_point(|&part| part < predicate.born)..];
        later.iter().for_each(|&part| reader.read(part));
        reader.read_stores(predicate);
        let mut vocabulary = reader.vocabulary;
        let older = parts.iter().rev().filter(|&&part| part < predicate.born);
        vocabulary.constants.extend(older.flat_map(|&part| constants_of(t, part)));
        keep_first(&mut vocabulary.constants, MAX_CONSTANTS);
        keep_first(&mut vocabulary.comparisons, MAX_COMPARISONS);
        keep_first(&mut vocabulary.indices, MAX_INDICES);
        keep_first(&mut vocabulary.stored, MAX_STORED);
        vocabulary
    }

    /// The quantities whose role is accepted, but for floats.
    pub fn places(&self, accepts: impl Fn(Role) -> bool) -> Vec<usize> {
        let places = 0..self.roles.len();
        places.filter(|&at| accepts(self.roles[at]) && !self.sorts[at].is_floating()).collect()
    }

    /// The integers, without the booleans.
    pub fn numbers(&self) -> Vec<usize> {
        let scalars = self.places(|role| role == Role::Scalar).into_iter();
        scalars.filter(|&place| self.sorts[place].is_integral()).collect()
    }
}

/// The roots and all that they are made of, the histories of arrays included.
pub fn parts_of(t: &Terms, roots: impl IntoIterator<Item = Term>) -> Vec<Term> {
    t.reach(roots, |_, node| match node {
        Node::Store { array, index, value } => smallvec![array, index, value],
        _ => node.operands(),
    })
}

/// The numbers that the term compares with or stores, but for zero.
fn constants_of(t: &Terms, term: Term) -> Vec<i64> {
    let is_class = |side| matches!(t.node(side), Node::Apply(_, of, _) if of != ZERO);
    let sides = match t.node(term) {
        Node::Compare(_, a, b)
            if ![a, b].into_iter().any(|it| is_class(it) || is_address(t, it)) =>
        {
            vec![a, b]
        }
        // A 1 is mostly a flag.
        Node::Store { value, .. } if value != t.int(1) => vec![value],
        _ => Vec::new(),
    };
    sides.into_iter().filter_map(|side| t.as_integer(side)).filter(|&it| it != 0).collect()
}

fn keep_first<T: Clone + Eq + std::hash::Hash>(words: &mut Vec<T>, most: usize) {
    *words = words.drain(..).unique().take(most).collect();
}

fn cell_sort(t: &Terms, term: Term) -> Sort {
    t.sort(if t.sort(term) == Sort::Array { t.select(term, ZERO) } else { term })
}

/// Rewrites the trace's terms as operands, and adds the older terms that it meets to the context.
struct Reader<'a> {
    t: &'a Terms,
    born: Term,
    places: FxHashMap<Term, Operand>,
    vocabulary: Vocabulary,
}

impl Reader<'_> {
    fn add_context(&mut self, role: Role, term: Term) -> Option<Operand> {
        let words = &mut self.vocabulary;
        let most = match role {
            Role::Scalar => MAX_OLDER_NUMBERS,
            Role::Cells => MAX_OLDER_ARRAYS,
            Role::Object(_) => MAX_OLDER_OBJECTS,
            _ => usize::MAX,
        };
        if words.roles[words.arguments..].iter().filter(|&&other| other == role).count() >= most {
            return None;
        }
        words.roles.push(role);
        words.sorts.push(cell_sort(self.t, term));
        words.context.push(term);
        let operand = Operand::Quantity(words.roles.len() - 1);
        self.places.insert(term, operand.clone());
        Some(operand)
    }

    fn read_pools(&mut self, predicate: &Predicate) {
        // That objects stay allocated is all that the callers' variables need.
        let initial = predicate.roles.iter().copied().zip(predicate.initial.iter().copied());
        let allocated = initial.filter(|(role, _)| matches!(role, Role::Allocated(_)));
        let older = predicate.surroundings.iter().copied().chain(allocated);
        for (role, term) in older.unique() {
            if let Role::Field { holding: Holding::Number, .. } = role
                && cell_sort(self.t, term).is_floating()
            {
                continue;
            }
            self.add_context(role, term);
        }
    }

    fn read(&mut self, part: Term) {
        let t = self.t;
        self.vocabulary.constants.extend(constants_of(t, part));
        match t.node(part) {
            Node::Compare(relation, a, b)
                if t.sort(a).is_integral() && !is_address(t, a) && !is_address(t, b) =>
            {
                let (left, right) = (self.lift(a, MAX_DEPTH), self.lift(b, MAX_DEPTH));
                let atom = left.zip(right).map(|(left, right)| Atom { relation, left, right });
                self.vocabulary.comparisons.extend(atom);
                [a, b].into_iter().for_each(|side| self.read_index(side));
            }
            Node::Apply(_, ZERO, index) => self.read_index(index),
            _ => {}
        }
    }

    fn read_index(&mut self, index: Term) {
        let (base, offset) = self.t.split_offset(index);
        if offset.unsigned_abs() == 1 && base >= self.born && self.is_argument(base) {
            let operand = self.lift(index, 1);
            self.vocabulary.indices.extend(operand);
        }
    }

    fn is_argument(&self, term: Term) -> bool {
        let arguments = self.vocabulary.arguments;
        matches!(self.places.get(&term), Some(&Operand::Quantity(place)) if place < arguments)
    }

    fn read_stores(&mut self, predicate: &Predicate) {
        let t = self.t;
        for array in self.vocabulary.places(|role| role == Role::Cells) {
            let versions = predicate.duties.iter().filter_map(|(_, values)| values.get(array));
            for version in versions.flat_map(|&version| t.leaves(version)) {
                if let Node::Store { index, value, .. } = t.node(version)
                    && self.is_argument(index)
                    && let Some(counter) = self.places.insert(index, Operand::Bound(0))
                {
                    let value = self.lift(value, MAX_DEPTH);
                    self.vocabulary.stored.extend(value.map(|value| (array, value)));
                    self.places.insert(index, counter);
                }
            }
        }
    }

    fn lift(&mut self, term: Term, depth: u32) -> Option<Operand> {
        let (t, sort) = (self.t, self.t.sort(term));
        if let Some(value) = t.as_integer(term) {
            return Some(Operand::Constant(sort, value));
        }
        if !sort.is_integral() || is_address(t, term) {
            return None;
        }
        if let Some(known) = self.places.get(&term) {
            return Some(known.clone());
        }
        if term < self.born && t.split_offset(term).1 == 0 {
            return self.add_context(Role::Scalar, term);
        }
        let depth = depth.checked_sub(1)?;
        match t.node(term) {
            // Away from its check, the divisor may be zero.
            Node::Binary(BinaryOp::Div | BinaryOp::Rem, _, b) if t.as_integer(b).is_none() => None,
            Node::Binary(op, a, b) => {
                Some(Operand::binary(op, sort, self.lift(a, depth)?, self.lift(b, depth)?))
            }
            Node::Convert(to, a) => Some(Operand::Convert(to, Box::new(self.lift(a, depth)?))),
            Node::Apply(function, ZERO, index) => {
                let (index, array) = (self.lift(index, depth)?, t.array_of(function, ZERO));
                let array = match self.places.get(&array) {
                    Some(known) => known.clone(),
                    None if array < self.born => self.add_context(Role::Cells, array)?,
                    None => return None,
                };
                let Operand::Quantity(array) = array else { return None };
                (self.vocabulary.roles[array] == Role::Cells).then(|| Operand::cell(array, &index))
            }
            _ => None,
        }
    }
}
