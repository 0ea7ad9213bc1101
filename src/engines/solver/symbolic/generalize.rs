//! Forgets what a loop or a recursion changes, so that one state stands for all its iterations.

use std::collections::{BTreeMap, BTreeSet};

use super::heap::{Address, Content, Lvalue, content_of, domain_of};
use super::state::{RESULT, State};
use super::{Executor, Role};
use crate::engines::solver::terms::{Domain, Range, Sort, Term, ZERO};
use crate::ground::classes::descriptor;
use crate::ground::ir::{ClassId, MethodId, Primitive, Var};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Variable {
    Local(Var),
    Memory(Lvalue),
}

/// The objects that a changing reference may point to.
#[derive(Clone, Default, PartialEq)]
pub struct Pointees {
    /// Leaves that mean the same in every iteration.
    old: BTreeSet<Term>,
    /// The classes of objects that iterations allocate.
    new: BTreeSet<ClassId>,
    pools: BTreeSet<ClassId>,
    /// Whether there is an object that is not known to be of a pool.
    has_unpooled: bool,
    anything: bool,
}

impl Pointees {
    fn only_pool(&self) -> Option<ClassId> {
        self.pools.first().copied().filter(|_| self.pools.len() == 1 && !self.has_unpooled)
    }
}

/// What changes from one iteration to the next, as far as it has been seen.
#[derive(Clone)]
pub struct Changes {
    pub method: MethodId,
    pub slots: BTreeMap<Variable, Pointees>,
    /// Terms from this one on, and greater addresses, belong to one iteration.
    pub born: Term,
    pub last_address: Address,
    /// Whether changing references are followed at all. Across recursive calls they are not.
    pub follows_references: bool,
}

impl Changes {
    pub fn includes(&self, location: Lvalue) -> bool {
        self.slots.contains_key(&Variable::Memory(location))
    }
}

impl Executor<'_> {
    pub(super) fn no_changes(&self, method: MethodId, follows_references: bool) -> Changes {
        let (born, last_address) = (self.t.next(), self.heap.last_address());
        Changes { method, slots: BTreeMap::new(), born, last_address, follows_references }
    }

    /// Adds the differences between two states, among memory and the given variables. Returns
    /// whether any was new.
    pub(super) fn note_changes(
        &mut self,
        changes: &mut Changes,
        before: &State,
        after: &State,
        vars: &[Var],
    ) -> bool {
        let keys = before.memory.differences(&after.memory);
        let locations: Vec<_> = keys.iter().map(|&(key, ..)| self.heap.location(key)).collect();
        let slots = vars.iter().map(|&var| Variable::Local(var));
        let mut grew = false;
        for slot in slots.chain(locations.into_iter().map(Variable::Memory)) {
            let (Some(old), Some(new)) = (self.value(before, slot), self.value(after, slot)) else {
                continue;
            };
            if old == new {
                continue;
            }
            let mut pointees = changes.slots.get(&slot).cloned().unwrap_or_default();
            if self.slot_content(changes, slot).is_none() && self.t.sort(old) != Sort::Array {
                self.note_pointees(changes, &mut pointees, old);
                self.note_pointees(changes, &mut pointees, new);
            }
            grew |= changes.slots.get(&slot) != Some(&pointees);
            changes.slots.insert(slot, pointees);
        }
        grew
    }

    fn note_pointees(&self, changes: &Changes, pointees: &mut Pointees, reference: Term) {
        for leaf in self.t.leaves(reference) {
            if let Some(pool) = self.pool_of_leaf(leaf) {
                pointees.pools.insert(pool);
                continue;
            }
            pointees.has_unpooled |= leaf != ZERO && !self.heap.pools.is_empty();
            let is_old = match self.address(leaf) {
                Some(address) => {
                    address <= changes.last_address
                        || self.object(leaf).is_some_and(|o| o.is_literal)
                }
                None => leaf < changes.born,
            };
            if !changes.follows_references || pointees.anything {
                pointees.anything = true;
            } else if is_old {
                pointees.old.insert(leaf);
            } else if self.address(leaf).is_some() || self.heap.unseen_classes.contains_key(&leaf) {
                pointees.new.extend(self.leaf_classes(leaf));
            } else {
                pointees.anything = true;
            }
        }
    }

    pub(super) fn value(&mut self, state: &State, slot: Variable) -> Option<Term> {
        match slot {
            Variable::Local(var) => state.locals.get(var.0),
            Variable::Memory(location) => self.read(state, location),
        }
    }

    fn slot_content(&self, changes: &Changes, slot: Variable) -> Content {
        match slot {
            Variable::Local(RESULT) => self.p.method(changes.method).returns.and_then(content_of),
            Variable::Local(var) => content_of(self.p.body(changes.method).kind(var)),
            Variable::Memory(location) => self.content(location),
        }
    }

    /// The pool, if the slot holds only its objects and null.
    fn slot_pool(&self, changes: &Changes, slot: Variable) -> Option<ClassId> {
        match slot {
            Variable::Local(RESULT) => {
                self.pool_of_type(descriptor::result(&self.p.method(changes.method).descriptor)?)
            }
            _ => changes.slots.get(&slot)?.only_pool(),
        }
    }

    /// Gives these slots unknown values.
    pub(super) fn forget(&mut self, changes: &Changes, state: &mut State, slots: &[Variable]) {
        for &slot in slots {
            let content = self.slot_content(changes, slot);
            let value = match (slot, content) {
                (Variable::Memory(Lvalue::UnseenField(field)), _) => self.any_field(field),
                (Variable::Memory(Lvalue::Elements(_) | Lvalue::Allocated(_)), _) => {
                    self.t.unknown_array(domain_of(content))
                }
                (_, None) if let Some(pool) = self.slot_pool(changes, slot) => {
                    self.any_pooled(pool)
                }
                (_, None) => self.any_reference(changes.slots.get(&slot)),
                (_, Some(Primitive::Boolean)) => self.t.variable(domain_of(content)),
                (Variable::Local(var), _) => {
                    let mut domain = domain_of(content);
                    if let Some((lo, hi)) = self.subject.knowledge.range(changes.method, var) {
                        domain.range = domain.range.meet(Range { lo, hi }).unwrap_or(domain.range);
                    }
                    self.t.variable(domain)
                }
                _ => self.t.variable(domain_of(content)),
            };
            match slot {
                Variable::Local(var) => state.set(var, value),
                Variable::Memory(location) => self.write(state, location, value),
            }
        }
        state.interrupted = false;
    }

    fn any_reference(&mut self, pointees: Option<&Pointees>) -> Term {
        let t = self.t;
        let Some(pointees) = pointees.filter(|it| !it.anything && it.pools.is_empty()) else {
            return t.variable(Domain::ints(i32::MIN, self.heap.last_address() as i32));
        };
        let mut cases: Vec<_> = pointees.old.iter().map(|&leaf| (t.choice(), leaf)).collect();
        if !pointees.new.is_empty() {
            let unseen = t.variable(Domain::ints(i32::MIN, -1));
            self.heap.unseen_classes.insert(unseen, pointees.new.iter().copied().collect());
            cases.push((t.choice(), unseen));
        }
        t.cases(&cases).unwrap_or(ZERO)
    }

    /// What an invariant may say of these slots. Outside the pools, addresses change their meaning
    /// between iterations, so of such a reference it sees only whether it is null, and the length.
    pub(super) fn observe(
        &mut self,
        changes: &Changes,
        state: &State,
        slots: &[Variable],
    ) -> Vec<Term> {
        self.observe_roles(changes, state, slots).into_iter().map(|(_, value)| value).collect()
    }

    pub(super) fn observe_roles(
        &mut self,
        changes: &Changes,
        state: &State,
        slots: &[Variable],
    ) -> Vec<(Role, Term)> {
        let mut observed = Vec::new();
        for &slot in slots {
            let value = self.value(state, slot).expect("a changing slot has a value");
            match (slot, self.slot_content(changes, slot)) {
                (Variable::Memory(Lvalue::UnseenField(field)), _) => {
                    observed.extend(self.field_role(field).map(|role| (role, value)));
                }
                (Variable::Memory(Lvalue::Allocated(pool)), _) => {
                    observed.push((Role::Allocated(pool), value));
                }
                (Variable::Memory(Lvalue::UnseenElements), _)
                | (Variable::Memory(Lvalue::Elements(_)), None) => {}
                (Variable::Memory(Lvalue::Elements(_)), _) => observed.push((Role::Cells, value)),
                (_, Some(_)) => observed.push((Role::Scalar, value)),
                (_, None) if let Some(pool) = self.slot_pool(changes, slot) => {
                    observed.push((Role::Object(pool), value));
                }
                (_, None) => {
                    // Null must show one length wherever it is observed.
                    let is_null = self.is_null(state, value);
                    let length = self.length(state, value).unwrap_or(ZERO);
                    let facts = [is_null, self.t.ite(is_null, ZERO, length)];
                    observed.extend(facts.map(|fact| (Role::Scalar, fact)));
                }
            }
        }
        observed
    }
}
