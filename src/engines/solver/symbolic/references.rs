//! Questions about a reference, which is a tree of choices. Its leaves are null, addresses, and
//! unknowns that may stand for any object.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::heap::{Address, Lvalue};
use super::state::State;
use super::{Event, Executor};
use crate::engines::solver::terms::{FALSE, Node, TRUE, Term, ZERO};
use crate::ground::ir::ClassId;
use crate::linking::{Holds, Type};
use crate::semantics::identity::{Sharing, may_be_one_object};

impl Executor<'_> {
    /// Replaces each leaf. One for which `leaf` gives nothing is taken to be impossible.
    pub(super) fn map(
        &mut self,
        state: &State,
        reference: Term,
        mut leaf: impl FnMut(&mut Self, Term) -> Option<Term>,
    ) -> Option<Term> {
        self.map_shared(state, reference, &mut leaf, &mut FxHashMap::default())
    }

    fn map_shared(
        &mut self,
        state: &State,
        reference: Term,
        leaf: &mut dyn FnMut(&mut Self, Term) -> Option<Term>,
        done: &mut FxHashMap<Term, Option<Term>>,
    ) -> Option<Term> {
        let Node::Ite(test, a, b) = self.t.node(reference) else { return leaf(self, reference) };
        if let Some(&known) = done.get(&reference) {
            return known;
        }
        self.steps += 1;
        let holds = state.path.decide(self.t, test);
        let [a, b] = [(a, false), (b, true)].map(|(side, excluded_by)| {
            (holds != Some(excluded_by)).then(|| self.map_shared(state, side, leaf, done))?
        });
        let mapped = a.zip(b).map(|(a, b)| self.t.ite(test, a, b)).or(a).or(b);
        done.insert(reference, mapped);
        mapped
    }

    /// The leaves that the path allows, but for null.
    pub(super) fn leaves(&mut self, state: &State, reference: Term) -> Vec<Term> {
        let mut leaves = Vec::new();
        self.map(state, reference, |_, leaf| {
            leaves.extend((leaf != ZERO).then_some(leaf));
            None
        });
        leaves.sort_unstable();
        leaves.dedup();
        leaves
    }

    /// The addresses of allocated objects that a leaf may be.
    fn addresses(&self, leaf: Term) -> impl Iterator<Item = Address> + use<> {
        let range = self.t.range(leaf);
        (range.lo.max(1)..=range.hi.min(self.heap.last_address().into())).map(|at| at as Address)
    }

    pub(super) fn may_be_unseen(&mut self, state: &State, reference: Term) -> bool {
        self.leaves(state, reference).into_iter().any(|leaf| self.t.range(leaf).lo < 0)
    }

    /// The locations that a write through the reference may hit, each with the condition for it.
    pub(super) fn targets(
        &mut self,
        state: &State,
        reference: Term,
        location: impl Fn(&Self, Address) -> Option<Lvalue>,
    ) -> Vec<(Lvalue, Term)> {
        let leaves = self.leaves(state, reference);
        let mut addresses: Vec<Address> = leaves.iter().flat_map(|&l| self.addresses(l)).collect();
        addresses.sort_unstable();
        addresses.dedup();
        // Only a reference that can be nothing else needs no test. A copy between arrays of either
        // of two kinds writes each kind in turn, so a lone location is not enough.
        let is_certain = addresses.len() == 1 && !self.may_be_unseen(state, reference);
        let mut targets = Vec::new();
        for address in addresses {
            if let Some(location) = location(self, address)
                && self.read(state, location).is_some()
            {
                let is_it = || self.t.eq(reference, self.t.int(address as i32));
                targets.push((location, if is_certain { TRUE } else { is_it() }));
            }
        }
        targets
    }

    /// Reads a location of whichever object the reference is.
    pub(super) fn read_through(
        &mut self,
        state: &State,
        reference: Term,
        location: impl Fn(&Self, Address) -> Option<Lvalue>,
        project: impl Fn(Term) -> Term,
        of_unseen: impl Fn(&mut Self, Term) -> Option<Term>,
    ) -> Option<Term> {
        let t = self.t;
        self.map(state, reference, |this, leaf| {
            let mut cases = Vec::new();
            for address in this.addresses(leaf) {
                let value = location(this, address).and_then(|place| this.read(state, place));
                cases
                    .extend(value.map(|value| (t.eq(leaf, t.int(address as i32)), project(value))));
            }
            if t.range(leaf).lo < 0 {
                cases.extend(of_unseen(this, leaf).map(|value| (TRUE, value)));
            }
            t.cases(&cases)
        })
    }

    pub(super) fn is_null(&mut self, state: &State, reference: Term) -> Term {
        self.map(state, reference, |this, leaf| Some(this.t.eq(leaf, ZERO))).unwrap_or(FALSE)
    }

    /// Says nothing where the reference is null.
    pub(super) fn length(&mut self, state: &State, reference: Term) -> Option<Term> {
        self.heap.accesses += 1;
        self.map(state, reference, |this, leaf| match this.object(leaf) {
            Some(object) => Some(object.length),
            None if let Some(&(_, Some(length))) = this.row(leaf) => Some(length),
            None => (leaf != ZERO).then(|| this.t.apply(this.heap.length_of, leaf, ZERO)),
        })
    }

    fn row(&self, leaf: Term) -> Option<&(ClassId, Option<Term>)> {
        let Node::Apply(function, ..) = self.t.node(leaf) else { return None };
        self.heap.rows.get(&function)
    }

    pub(super) fn leaf_classes(&self, leaf: Term) -> &[ClassId] {
        match self.object(leaf) {
            Some(object) => std::slice::from_ref(&object.class),
            None if leaf == ZERO => &[],
            None if let Some((class, _)) = self.row(leaf) => std::slice::from_ref(class),
            None if let Some(pool) = self.pool_of_leaf(leaf) => &self.heap.pools[&pool],
            None => self.heap.unseen_classes.get(&leaf).unwrap_or(&self.heap.instantiated),
        }
    }

    pub(super) fn classes(&mut self, state: &State, reference: Term) -> Vec<ClassId> {
        let leaves = self.leaves(state, reference);
        let classes = leaves.into_iter().flat_map(|leaf| self.leaf_classes(leaf));
        // A library's ids depend on the race between threads, and the solver's answers on this order.
        if self.client.is_some() {
            return classes.copied().unique().collect();
        }
        let mut classes: Vec<ClassId> = classes.copied().collect();
        classes.sort_unstable();
        classes.dedup();
        classes
    }

    /// Whether the reference is not null, and its class is accepted.
    pub(super) fn has_class(
        &mut self,
        state: &State,
        reference: Term,
        accepts: impl Fn(ClassId) -> bool,
    ) -> Term {
        let t = self.t;
        let has = self.map(state, reference, |this, leaf| {
            let classes = this.leaf_classes(leaf);
            if classes.iter().all(|&class| accepts(class)) {
                return Some(t.nonzero(leaf));
            }
            let accepted = classes.iter().filter(|&&class| accepts(class));
            let is = |class: &ClassId| match classes {
                [_] => TRUE,
                _ => t.eq(t.apply(this.heap.class_of, leaf, ZERO), t.int(class.0 as i32)),
            };
            Some(t.and(t.nonzero(leaf), t.any(accepted.map(is))))
        });
        has.unwrap_or(FALSE)
    }

    /// The reference without the leaves that cannot have an accepted class.
    pub(super) fn restrict(
        &mut self,
        state: &State,
        reference: Term,
        accepts: impl Fn(ClassId) -> bool,
    ) -> Option<Term> {
        self.map(state, reference, |this, leaf| {
            this.leaf_classes(leaf).iter().any(|&class| accepts(class)).then_some(leaf)
        })
    }

    /// Chooses a value by the class of a reference that is not null.
    pub(super) fn by_class(
        &mut self,
        state: &State,
        reference: Term,
        mut value: impl FnMut(&mut Self, ClassId) -> Option<Term>,
    ) -> Option<Term> {
        let mut cases = Vec::new();
        for class in self.classes(state, reference) {
            if let Some(value) = value(self, class) {
                cases.push((self.has_class(state, reference, |other| other == class), value));
            }
        }
        self.t.cases(&cases)
    }

    pub(super) fn is_instance(&mut self, state: &State, reference: Term, of: ClassId) -> Term {
        let p = self.p;
        let surely = self.has_class(state, reference, |class| p.is_subtype(class, of));
        let varies =
            self.has_class(state, reference, |class| p.subtyping(class, of) == Holds::Sometimes);
        self.unless_unknown(state, varies, surely)
    }

    /// `known`, except that where `is_unknown` holds the answer may be either.
    pub(super) fn unless_unknown(&mut self, state: &State, is_unknown: Term, known: Term) -> Term {
        if is_unknown == FALSE {
            return known;
        }
        self.record_if(state, is_unknown, Event::Approximates);
        self.t.ite(is_unknown, self.t.choice(), known)
    }

    pub(super) fn is_storable(&mut self, state: &State, array: Term, value: Term) -> Term {
        let fits = self.by_class(state, array, |this, class| match this.p.class(class).component {
            Some(Type::Class(component)) => Some(this.is_instance(state, value, component)),
            _ => None,
        });
        self.t.or(self.is_null(state, value), fits.unwrap_or(TRUE))
    }

    /// Java's `==`. Two objects of the model may be one on a JVM, if their class shares instances.
    pub(super) fn same_object(&mut self, state: &State, a: Term, b: Term) -> Term {
        if a == ZERO || b == ZERO {
            return self.is_null(state, if a == ZERO { b } else { a });
        }
        let (p, t) = (self.p, self.t);
        let same = self.map(state, a, |_, leaf| Some(t.eq(b, leaf))).unwrap_or(FALSE);
        let always = ["java/lang/String", "java/lang/Class"].map(|name| p.jdk_class(name));
        let mut alike = FALSE;
        for class in self.classes(state, a) {
            if Sharing::of(p, class) != Sharing::Never || always.contains(&class) {
                let is_first = self.has_class(state, a, |other| other == class);
                let is_like = self.has_class(state, b, |other| {
                    other == class || may_be_one_object(p, class, other)
                });
                alike = t.or(alike, t.all([is_first, is_like]));
            }
        }
        if alike == FALSE {
            return same;
        }
        let literals = [a, b].map(|side| {
            let is_unique = |this: &mut Self, leaf| {
                let object = this.object(leaf);
                Some(t.truth(object.is_some_and(|it| it.is_literal || it.is_copy_of_literal)))
            };
            self.map(state, side, is_unique).unwrap_or(FALSE)
        });
        let [x, y] = [a, b].map(|side| self.length(state, side).unwrap_or(ZERO));
        let is_unknown = t.all([alike, t.not(same), t.not(t.all(literals)), t.eq(x, y)]);
        self.unless_unknown(state, is_unknown, same)
    }
}
