//! Lets the caller's code (`client_code`) get at the objects of the initial states.
//!
//! Ghosts hold them all. An object that the caller's code makes is one of a pool that nothing has
//! referred to so far, so each class that it can give or store needs a pool from the start.

use itertools::Itertools;

use super::heap::{InitialHeap, Population, classes_of};
use super::roles::{Identity, Maker, Role, Rule};
use super::shapes::{Shape, Shapes};
use super::writer::HarnessWriter;
use crate::ground::ir::{FieldId, Kind, Op};

impl Shapes<'_> {
    /// The methods of the role that the code names, and those that the JDK is likely to call. Any
    /// other leaves the world open.
    pub fn used_rules(&self, role: &Role) -> Vec<(String, String, Rule)> {
        let (p, mut rules) = (self.world.p, self.world.rules(role));
        rules.retain(|(name, descriptor, rule)| {
            let mut named = self.reach.open_calls.iter().map(|&it| p.method(it));
            named.any(|it| (&*it.name, &*it.descriptor) == (name, descriptor))
                || self.reach.uses_jdk
                    && !self.world.is_own(role.declared.class)
                    && matches!(rule, Rule::Query | Rule::Compare | Rule::Text | Rule::Call)
        });
        rules
    }
}

impl<'h, 'a> InitialHeap<'h, 'a> {
    /// Comes after the objects near the roots are made, and before they are filled.
    pub fn prepare_for_clients(&mut self) {
        let (world, shapes) = (self.out.world, self.shapes);
        let (mut done, mut acts, mut is_lent) = (0, false, false);
        while let Some((_, role)) = shapes.roles().get(done) {
            for (_, descriptor, rule) in shapes.used_rules(role) {
                for given in world.types_given(role, &descriptor, rule) {
                    self.pool_known(&shapes.of_type(given, Maker::Client, Identity::Given));
                    is_lent = true;
                }
                if rule == Rule::Walk {
                    shapes.class_of(world.walk_of(role));
                }
                if world.acts(role, rule) && !std::mem::replace(&mut acts, true) {
                    self.pool_for_mutable_fields();
                }
            }
            done += 1;
        }
        if is_lent || acts {
            let values =
                self.objects.iter().map(|it| it.value).chain(self.pools.iter().map(|it| it.1));
            for (at, value) in values.collect_vec().into_iter().enumerate() {
                let ghost = self.ghost(at);
                self.out.effect(Op::PutStatic(ghost, value));
            }
        }
    }

    /// The heap as another body of the harness sees it.
    pub fn resume(
        out: &'h mut HarnessWriter<'a>,
        shapes: &'h Shapes<'a>,
        population: &Population,
    ) -> Self {
        let Population { objects, pools } = population.clone();
        let mut heap = Self { out, shapes, objects, pools, is_resumed: true };
        let count = heap.objects.len();
        for at in 0..count + heap.pools.len() {
            let read = Op::GetStatic(heap.ghost(at));
            let value = heap.out.value(Kind::Ref, read);
            match at.checked_sub(count) {
                Some(pool) => heap.pools[pool].1 = value,
                None => heap.objects[at].value = value,
            }
        }
        heap
    }

    fn ghost(&self, at: usize) -> FieldId {
        self.out.world.ghost(&format!("object{at}"), Kind::Ref)
    }

    /// A pool's own fields lead to pools anyway.
    fn pool_for_mutable_fields(&mut self) {
        let p = self.out.world.p;
        let fields = self.objects.iter().flat_map(|it| self.reference_fields(it.class));
        let fields = fields.chain(self.statics()).map(|it| (it, p.field(it)));
        let mutable = fields.filter(|it| it.1.kind == Kind::Ref && !it.1.is_final).map(|it| it.0);
        for field in mutable.unique().collect_vec() {
            self.pool_known(&self.shapes.of_field(field).1);
        }
    }

    /// The objects of a role are made when they are needed.
    fn pool_known(&mut self, shapes: &[Shape]) {
        for class in classes_of(shapes) {
            if self.shapes.role_of(class).is_none() {
                self.pool(class);
            }
        }
    }
}
