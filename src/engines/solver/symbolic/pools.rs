//! Objects whose addresses mean the same in every iteration, so that invariants can speak of them.
//!
//! A *family* is a program class that extends `Object`, with all its subclasses. In `Mode::Pooled`, a
//! family of which a summarized loop or recursion makes instances gets a *pool*. All its objects are
//! then unseen from the start: each field is one array over addresses, and `Lvalue::Allocated` says
//! which addresses are taken. A new object gets any negative address that is not.
//!
//! Addresses are only ever compared for equality. So a formula cannot tell that there are just 2^31
//! of them, and a run that makes more objects is covered too.

use super::generalize::Changes;
use super::heap::Lvalue;
use super::state::State;
use super::{Executor, Holding, Mode, Role};
use crate::engines::solver::terms::{Domain, Node, TRUE, Term, ZERO};
use crate::ground::classes::descriptor;
use crate::ground::ir::graph::{Dominators, free_in, region};
use crate::ground::ir::{BlockId, Body, ClassId, FieldId, Var};
use crate::linking::Origin;

impl Executor<'_> {
    /// The root of the class's family, if it has one.
    fn family(&self, mut class: ClassId) -> Option<ClassId> {
        let object = self.p.jdk_class("java/lang/Object");
        while let Some(parent) = self.p.class(class).superclass.filter(|&parent| parent != object) {
            class = parent;
        }
        let root = self.p.class(class);
        let is_plain = !root.is_interface() && root.component.is_none();
        (is_plain && root.origin == Origin::Program && root.superclass.is_some()).then_some(class)
    }

    pub(super) fn pool_of_class(&self, class: ClassId) -> Option<ClassId> {
        self.family(class).filter(|family| self.heap.pools.contains_key(family))
    }

    /// The pool of all objects of a declared type. The bytecode verifier lets no others have it.
    pub(super) fn pool_of_type(&self, declared: &str) -> Option<ClassId> {
        let name = descriptor::class_name(declared).filter(|_| !self.heap.pools.is_empty())?;
        self.pool_of_class(self.p.find_class(name).ok()?)
    }

    /// The pool, if the leaf is one of its objects or null.
    pub(super) fn pool_of_leaf(&self, leaf: Term) -> Option<ClassId> {
        match self.t.node(leaf) {
            Node::Apply(function, ..) => self.heap.links.get(&function).copied(),
            _ => self.heap.pooled.get(&leaf).copied(),
        }
    }

    fn pool_of_value(&self, value: Term) -> Option<ClassId> {
        let leaves = self.t.leaves(value).into_iter().filter(|&leaf| leaf != ZERO);
        let mut pools = leaves.map(|leaf| self.pool_of_leaf(leaf));
        pools.next()?.filter(|&first| pools.all(|pool| pool == Some(first)))
    }

    /// Ends this execution if the class needs a pool that it lacks. The next one has it.
    pub(super) fn demand_pool(&mut self, class: ClassId) {
        let is_repeated = self.summarized_loops > 0 || !self.recursions.is_empty();
        if self.subject.mode == Mode::Pooled
            && is_repeated
            && !self.p.instance_fields(class).is_empty()
            && let Some(family) = self.family(class)
        {
            self.trace.exhausted |= self.repeated.insert(family);
        }
    }

    pub(super) fn new_pooled(&mut self, state: &mut State, class: ClassId, pool: ClassId) -> Term {
        let (t, interrupted) = (self.t, state.interrupted);
        if !self.heap.instantiated.contains(&class) {
            self.heap.instantiated.push(class);
            self.heap.pools.entry(pool).or_default().push(class);
        }
        let object = t.variable(Domain::ints(i32::MIN, -1));
        self.heap.pooled.insert(object, pool);
        let allocated = self.read(state, Lvalue::Allocated(pool)).expect("it starts empty");
        let class_of = t.apply(self.heap.class_of, object, ZERO);
        let is_new =
            t.and(t.eq(t.select(allocated, object), ZERO), t.eq(class_of, t.int(class.0 as i32)));
        *state = state.clone().assume(t, is_new).expect("no path says anything of a new variable");
        self.write(state, Lvalue::Allocated(pool), t.store(allocated, object, t.int(1)));
        for &field in self.p.instance_fields(class) {
            let location = Lvalue::UnseenField(field);
            let default = self.default_value(self.content(location));
            self.update(state, location, TRUE, |cells| t.store(cells, object, default));
        }
        state.interrupted = interrupted;
        object
    }

    /// Any object of the pool, or null.
    pub(super) fn any_pooled(&mut self, pool: ClassId) -> Term {
        let object = self.t.variable(Domain::POOLED);
        self.heap.pooled.insert(object, pool);
        object
    }

    /// Any values of a field, by address.
    pub(super) fn any_field(&mut self, field: FieldId) -> Term {
        let Some(Role::Field { holding: Holding::Link(pool), .. }) = self.field_role(field) else {
            let content = self.content(Lvalue::UnseenField(field));
            return self.t.unknown_array(super::heap::domain_of(content));
        };
        let function = self.t.function(Domain::POOLED);
        self.heap.links.insert(function, pool);
        self.t.array_of(function, ZERO)
    }

    /// `None` unless only pooled objects have the field.
    pub(super) fn field_role(&self, id: FieldId) -> Option<Role> {
        let field = self.p.field(id);
        let pool = self.pool_of_class(field.class)?;
        let holding = match (field.primitive, self.pool_of_type(&field.descriptor)) {
            (Some(_), _) => Holding::Number,
            (None, Some(target)) => Holding::Link(target),
            (None, None) => Holding::Other,
        };
        Some(Role::Field { pool, field: id, holding })
    }

    /// What the state has of the pools, as far as it does not change: their arrays, and the
    /// objects that are in memory or in these variables.
    pub(super) fn unchanged_pools(
        &mut self,
        changes: &Changes,
        state: &State,
        variables: impl FnOnce() -> Vec<Var>,
    ) -> Vec<(Role, Term)> {
        let mut arrays = Vec::new();
        for (&pool, classes) in &self.heap.pools {
            arrays.push((Role::Allocated(pool), Lvalue::Allocated(pool)));
            for &field in classes.iter().flat_map(|&class| self.p.instance_fields(class)) {
                arrays.extend(self.field_role(field).map(|it| (it, Lvalue::UnseenField(field))));
            }
        }
        if arrays.is_empty() {
            return Vec::new();
        }
        arrays.retain(|&(_, location)| !changes.includes(location));
        let mut found: Vec<(Role, Term)> = arrays
            .into_iter()
            .filter_map(|(role, location)| Some((role, self.read(state, location)?)))
            .collect();
        let memory = state.memory.differences(&Default::default()).into_iter();
        let held = memory.filter(|&(key, ..)| !changes.includes(self.heap.location(key)));
        let values = variables().into_iter().filter_map(|var| state.locals.get(var.0));
        for value in held.filter_map(|(_, value, _)| value).chain(values) {
            found.extend(self.pool_of_value(value).map(|pool| (Role::Object(pool), value)));
        }
        found
    }
}

/// The parameters, and the variables from before a loop that are used in it or after it.
pub fn live_at(body: &Body, head: BlockId) -> Vec<Var> {
    let dominators = Dominators::of(body);
    let onward = region(body, head, |block| block != head && dominators.dominates(block, head));
    let around = region(body, head, |_| false);
    let params = body.blocks[0].params.iter().copied();
    free_in(body, &onward).into_iter().chain(free_in(body, &around)).chain(params).collect()
}
