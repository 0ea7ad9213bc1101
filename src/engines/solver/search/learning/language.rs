//! The atoms of each scope of a predicate, and the clauses that are worth trying from the start.

use itertools::{Itertools, iproduct};

use super::atoms::{Atom, Operand};
use super::equations;
use super::scopes::{Over, Scope};
use super::separation::{Literals, literal};
use super::simulation::Sample;
use super::vocabulary::Vocabulary;
use crate::engines::solver::symbolic::{Holding, Role};
use crate::engines::solver::terms::Sort;
use crate::ground::ir::{ClassId, FieldId};

const FIRST: Operand = Operand::Bound(0);
const SECOND: Operand = Operand::Bound(1);

#[derive(Default)]
pub struct Language {
    pub scopes: Vec<Scope>,
    /// Clauses that fit the samples, each with the index of its scope.
    pub seeds: Vec<(usize, Literals)>,
}

impl Language {
    pub fn new(words: &Vocabulary, samples: &[Sample]) -> Self {
        let mut language = Self::default();
        if words.arguments == 0 {
            return language;
        }
        let (writer, equations) = (Writer(words), equations::fit(words, samples));
        let valid = writer.valid_variables();
        let scalars = [writer.about_numbers(), writer.about_variables()].concat();
        let fitted = equations.iter().flat_map(|(case, equation)| case.iter().chain([equation]));
        let atoms = fitted.chain(&valid).chain(&scalars).cloned().collect();
        let seeds = equations.iter().map(|(case, equation)| (case.as_ref(), equation));
        let seeds = seeds.chain(valid.iter().map(|atom| (None, atom)));
        language.add(Scope::new(words, (Over::Nothing, 0), atoms, &[]), samples, seeds);
        if !words.places(|role| role == Role::Cells).is_empty() {
            let one = [writer.about_index(&FIRST), scalars.clone()].concat();
            let two = [writer.about_index(&SECOND), one.clone()].concat();
            language.scopes.extend([
                Scope::new(words, (Over::Indices, 1), writer.about_cell(), &one),
                Scope::new(words, (Over::Indices, 2), writer.about_two_cells(), &two),
            ]);
        }
        for (allocated, &role) in words.roles.iter().enumerate() {
            let Role::Allocated(pool) = role else { continue };
            let valid = writer.valid_links(pool, allocated);
            // The objects from before a loop are only said to stay.
            let is_past = allocated >= words.arguments && writer.allocated(pool).len() > 1;
            let facts = if is_past { Vec::new() } else { writer.about_object(pool) };
            let atoms = [valid.clone(), facts].concat();
            let scope = Scope::new(words, (Over::Objects(allocated), 1), atoms, &scalars);
            language.add(scope, samples, valid.iter().map(|atom| (None, atom)));
            if !is_past {
                let (shared, nulls) = writer.about_two_objects(pool);
                language.scopes.push(Scope::new(
                    words,
                    (Over::Objects(allocated), 2),
                    shared,
                    &nulls,
                ));
            }
        }
        language
    }

    /// A seed says that its second atom holds, if its first does.
    fn add<'a>(
        &mut self,
        scope: Scope,
        samples: &[Sample],
        seeds: impl Iterator<Item = (Option<&'a Atom>, &'a Atom)>,
    ) {
        for (case, fact) in seeds {
            let signed = case.map(|case| (case, false)).into_iter().chain([(fact, true)]);
            let find =
                |(atom, truth)| Some(literal(scope.atoms.iter().position(|it| it == atom)?, truth));
            let clause: Option<Literals> = signed.map(find).collect();
            let fitting = clause.filter(|&clause| scope.fits(samples, clause));
            self.seeds.extend(fitting.map(|clause| (self.scopes.len(), clause)));
        }
        self.scopes.push(scope);
    }
}

/// One version of a field. A postcondition has two of each field that the method changes.
#[derive(Clone, Copy)]
struct Field {
    place: usize,
    id: FieldId,
    holding: Holding,
}

struct Writer<'a>(&'a Vocabulary);

impl Writer<'_> {
    fn numbers(&self) -> Vec<Operand> {
        self.0.numbers().into_iter().map(Operand::Quantity).collect()
    }

    fn constants(&self) -> Vec<Operand> {
        let constant = |&value: &i64| {
            Operand::Constant(
                if i32::try_from(value).is_ok() { Sort::Int } else { Sort::Long },
                value,
            )
        };
        [0].iter().chain(&self.0.constants).map(constant).collect()
    }

    /// The numbers that a value is worth comparing with.
    fn bounds(&self) -> Vec<Operand> {
        [self.numbers(), self.constants()].concat()
    }

    fn about_numbers(&self) -> Vec<Atom> {
        let words = self.0;
        let flags = words.places(|role| role == Role::Scalar).into_iter();
        let flags = flags.filter(|&place| words.sorts[place] == Sort::Bool);
        let mut atoms = words.comparisons.clone();
        atoms.extend(flags.map(|flag| Atom::eq(&Operand::Quantity(flag), &Operand::int(0))));
        let bounds = self.bounds();
        for (index, place) in words.numbers().into_iter().enumerate() {
            if place < words.arguments {
                atoms.extend(orders(&bounds[index], &bounds[index + 1..]));
            }
        }
        for index in &words.indices {
            let older = words.numbers().into_iter().filter(|&place| place >= words.arguments);
            atoms.extend(orders(index, &older.map(Operand::Quantity).collect_vec()));
        }
        atoms
    }

    fn arrays(&self) -> Vec<usize> {
        self.0.places(|role| role == Role::Cells)
    }

    fn about_index(&self, index: &Operand) -> Vec<Atom> {
        orders(index, &[self.numbers(), self.0.indices.clone(), vec![Operand::int(0)]].concat())
    }

    fn about_cell(&self) -> Vec<Atom> {
        let cells =
            self.arrays().into_iter().map(|array| Operand::cell(array, &FIRST)).collect_vec();
        let stored = self.0.stored.iter();
        let mut atoms = stored
            .map(|(array, value)| Atom::eq(&Operand::cell(*array, &FIRST), value))
            .collect_vec();
        for (index, cell) in cells.iter().enumerate() {
            atoms.extend(orders(cell, &[&[FIRST], &cells[index + 1..], &self.bounds()].concat()));
            // A running extreme may be known by its index.
            let read = self.0.comparisons.iter().flat_map(|atom| [&atom.left, &atom.right]);
            let read = read.filter(|side| matches!(side, Operand::Cell { .. })).unique();
            atoms.extend(orders(cell, &read.take(3).cloned().collect_vec()));
        }
        atoms
    }

    fn about_two_cells(&self) -> Vec<Atom> {
        let pair =
            |array| Atom::orders(&Operand::cell(array, &FIRST), &Operand::cell(array, &SECOND));
        self.arrays().into_iter().flat_map(pair).collect()
    }

    fn allocated(&self, pool: ClassId) -> Vec<usize> {
        self.0.places(|role| role == Role::Allocated(pool))
    }

    fn variables(&self, pool: ClassId) -> Vec<Operand> {
        self.0
            .places(|role| role == Role::Object(pool))
            .into_iter()
            .map(Operand::Quantity)
            .collect()
    }

    fn pools(&self) -> Vec<ClassId> {
        let pool = |role: &Role| if let Role::Allocated(pool) = *role { Some(pool) } else { None };
        self.0.roles.iter().filter_map(pool).unique().collect()
    }

    fn fields(&self, of: ClassId) -> Vec<Field> {
        let field = |place: usize| match self.0.roles[place] {
            Role::Field { pool, field: id, holding } if pool == of => {
                Some(Field { place, id, holding })
            }
            _ => None,
        };
        self.0.places(|_| true).into_iter().filter_map(field).collect()
    }

    /// Whether two quantities describe the same moment: both before a call, or both after it.
    fn coexist(&self, a: usize, b: usize) -> bool {
        let words = self.0;
        a.max(b) >= words.arguments || (a < words.first_result) == (b < words.first_result)
    }

    /// The `Allocated` array of the pool at the moment of a quantity.
    fn allocated_at(&self, pool: ClassId, place: usize) -> Option<usize> {
        self.allocated(pool).into_iter().find(|&allocated| self.coexist(allocated, place))
    }

    fn valid_variables(&self) -> Vec<Atom> {
        let valid = |(place, role): (usize, &Role)| {
            let Role::Object(pool) = *role else { return None };
            Some(Atom::is_valid(self.allocated_at(pool, place)?, &Operand::Quantity(place)))
        };
        self.0.roles.iter().enumerate().filter_map(valid).collect()
    }

    /// That an object stays allocated, and that its links lead to allocated objects.
    fn valid_links(&self, pool: ClassId, allocated: usize) -> Vec<Atom> {
        let others = self.allocated(pool).into_iter().filter(|&other| other != allocated);
        let mut atoms = others.map(|other| Atom::is_valid(other, &FIRST)).collect_vec();
        let is_past = allocated >= self.0.arguments && !atoms.is_empty();
        for field in self.fields(pool).into_iter().filter(|it| self.coexist(it.place, allocated)) {
            if let Holding::Link(target) = field.holding
                && let Some(targets) = self.allocated_at(target, allocated.min(field.place))
                && !is_past
            {
                atoms.push(Atom::is_valid(targets, &FIRST.field(field.place)));
            }
        }
        atoms.retain(|atom| atom.mentions_first(self.0.arguments));
        atoms
    }

    /// How an object relates to the variables, by itself and through one field.
    fn about_reference(&self, pool: ClassId, object: &Operand) -> Vec<Atom> {
        let others = self.variables(pool).into_iter().filter(|other| other != object).collect_vec();
        let mut atoms = others.iter().map(|other| Atom::eq(object, other)).collect_vec();
        for field in self.fields(pool) {
            let value = object.field(field.place);
            match field.holding {
                Holding::Other => atoms.push(Atom::eq(&value, &Operand::NULL)),
                Holding::Link(target) => {
                    let targets = [Operand::NULL].into_iter().chain(self.variables(target));
                    atoms.extend(targets.map(|target| Atom::eq(&value, &target)));
                }
                Holding::Number => {
                    let peers = others.iter().map(|other| other.field(field.place));
                    atoms.extend(orders(&value, &peers.chain(self.bounds()).collect_vec()));
                }
            }
        }
        atoms
    }

    fn about_variables(&self) -> Vec<Atom> {
        let mut atoms = Vec::new();
        for pool in self.pools() {
            for variable in self.variables(pool) {
                atoms.push(Atom::eq(&variable, &Operand::NULL));
                atoms.extend(self.about_reference(pool, &variable));
            }
        }
        atoms
    }

    fn about_object(&self, pool: ClassId) -> Vec<Atom> {
        let (mut atoms, fields) = (self.about_reference(pool, &FIRST), self.fields(pool));
        for [a, b] in fields.iter().array_combinations() {
            let (left, right) = (FIRST.field(a.place), FIRST.field(b.place));
            match a.holding {
                _ if a.holding != b.holding || a.id != b.id && !self.coexist(a.place, b.place) => {}
                Holding::Number => atoms.extend(Atom::orders(&left, &right)),
                Holding::Link(_) => atoms.push(Atom::eq(&left, &right)),
                Holding::Other => {}
            }
        }
        for link in &fields {
            let Holding::Link(target) = link.holding else { continue };
            let neighbour = FIRST.field(link.place);
            atoms.extend((target == pool).then(|| Atom::eq(&neighbour, &FIRST)));
            for far in self.fields(target).iter().filter(|far| self.coexist(far.place, link.place))
            {
                let value = neighbour.field(far.place);
                match far.holding {
                    Holding::Link(back) if back == pool => atoms.push(Atom::eq(&value, &FIRST)),
                    Holding::Number if target == pool => {
                        atoms.extend(Atom::orders(&FIRST.field(far.place), &value));
                    }
                    Holding::Number => {}
                    _ => atoms.push(Atom::eq(&value, &Operand::NULL)),
                }
            }
        }
        atoms
    }

    /// That two objects link to the same one, and that the link is null.
    fn about_two_objects(&self, pool: ClassId) -> (Vec<Atom>, Vec<Atom>) {
        let mut links = self.fields(pool);
        links.retain(|field| matches!(field.holding, Holding::Link(_)));
        let shared = iproduct!(&links, &links)
            .filter(|(a, b)| {
                a.place <= b.place && a.holding == b.holding && self.coexist(a.place, b.place)
            })
            .map(|(a, b)| Atom::eq(&FIRST.field(a.place), &SECOND.field(b.place)));
        let nulls = links.iter().map(|link| Atom::eq(&FIRST.field(link.place), &Operand::NULL));
        (shared.collect(), nulls.collect())
    }
}

fn orders(value: &Operand, others: &[Operand]) -> Vec<Atom> {
    others.iter().flat_map(|other| Atom::orders(value, other)).collect()
}
