//! Finds objects that may lack a class invariant although its constructors are verified: what they
//! took for constant was not set yet, or the object is a copy.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::assertions::is_assertion_switch;
use super::invariants::Footprint;
use super::paths::{Origin, may_be_this, origins, stored_by};
use super::reach::Reach;
use super::world::World;
use crate::ground::ir::graph::instructions;
use crate::ground::ir::{Callee, ClassId, Const, Exit, FieldId, Kind, MethodId, Op, Var};
use crate::ground::verdicts::Place;

impl World<'_> {
    /// Each with the rest of a sentence about the invariant.
    pub fn gaps_in_construction(
        &self,
        invariant: MethodId,
        footprint: &Footprint,
    ) -> Vec<(Place, String)> {
        let (p, mut gaps) = (self.p, Vec::new());
        for &field in footprint.finals.iter().unique().filter(|&&it| self.is_own(p.field(it).class))
        {
            let methods = p.declared_methods(p.field(field).class).into_iter();
            let mut constructors = methods.filter(|&it| self.is_constructor(it));
            let name = &p.field(field).name;
            let fault = format!("reads the final field {name}, which is set after `this` gets out");
            gaps.extend(
                constructors.find_map(|it| self.late_write(it, field)).map(|at| (at, fault)),
            );
        }
        let constants = self.explore(self.affecting(invariant), true).read.into_iter();
        let constants = constants.map(|it| p.field(it)).filter(|it| it.is_static && it.is_final);
        for class in constants.map(|it| it.class).filter(|&it| self.is_own(it)).unique() {
            if let Some((place, field)) = self.early_use(class, invariant) {
                let name = &p.field(field).name;
                gaps.push((place, format!("may be established before the constant {name} is set")));
            }
        }
        let clone = self.clone_sites(p.method(invariant).class).next();
        if let Some(place) = clone.filter(|_| self.may_compare_identity(invariant)) {
            let fault = "may depend on the object's identity, which a clone does not have";
            gaps.push((place, fault.into()));
        }
        gaps
    }

    /// Where the constructor sets the field although others may already have the object. A final
    /// field is not set in a loop, so the order is that of the offsets.
    fn late_write(&self, constructor: MethodId, field: FieldId) -> Option<Place> {
        let body = self.p.body(constructor);
        let is_this = |var: Var| may_be_this(self.p, body, var);
        let may_keep = |callee, at| {
            let uses = self.targets(callee).into_iter().map(|it| self.parameter_uses(it, at));
            self.may_call_unknown_class(callee) || { uses }
                .any(|it| it.gets_out() || it.is_returned)
        };
        let escapes = instructions(body).filter(|instruction| match instruction.op {
            Op::Call { callee, ref args } => {
                args.iter().positions(|&it| is_this(it)).any(|at| may_keep(callee, at))
            }
            Op::Open(_) => true,
            ref op => stored_by(op).is_some_and(is_this),
        });
        let first = escapes.map(|it| it.provenance).min()?;
        let write = instructions(body).find(|it| {
            it.provenance > first
                && matches!(it.op, Op::PutField { field: own, .. } if own == field)
        })?;
        Some(Place { method: constructor, provenance: write.provenance })
    }

    /// The fields of a new instance of the class that may be set before this constructor starts, as
    /// javac sets the outer instance and captured variables before `super(...)`.
    pub fn set_before(&self, constructor: MethodId, class: ClassId) -> Vec<FieldId> {
        let (p, owner, mut fields) = (self.p, self.p.method(constructor).class, Vec::new());
        let lineage = self.subtypes(owner).filter(|&it| p.is_subtype(class, it));
        for other in
            lineage.flat_map(|it| p.declared_methods(it)).filter(|&it| self.is_constructor(it))
        {
            let body = p.body(other);
            let delegations = instructions(body).filter(|it| {
                matches!(it.op, Op::Call { callee: Callee::Direct(id), ref args }
                    if self.is_constructor(id)
                        && p.is_subtype(p.method(id).class, owner)
                        && may_be_this(p, body, args[0]))
            });
            let Some(last) = delegations.map(|it| it.provenance).max() else { continue };
            fields.extend(instructions(body).filter_map(|it| match it.op {
                Op::PutField { field, .. } if it.provenance < last => Some(field),
                _ => None,
            }));
        }
        fields.retain(|field| p.instance_fields(class).contains(field));
        fields
    }

    /// A constant of the class that a method which affects the invariant may read before it is set,
    /// and where it is set.
    fn early_use(&self, class: ClassId, invariant: MethodId) -> Option<(Place, FieldId)> {
        let (p, method) = (self.p, self.p.initializer(class)?);
        let mut ops = Vec::new();
        let (mut is_stale, mut read) = (true, BTreeSet::new());
        for instruction in instructions(p.body(method)).sorted_by_key(|it| it.provenance) {
            match instruction.op {
                Op::PutStatic(field, _)
                    if p.field(field).is_final && !is_assertion_switch(p, field) =>
                {
                    if std::mem::take(&mut is_stale) {
                        let run = self.run_while_initializing(class, &ops);
                        let writers = run.into_iter().filter(|&it| self.affects(it, invariant));
                        read = self.explore(writers.collect(), true).read;
                    }
                    if read.contains(&field) {
                        return Some((Place { method, provenance: instruction.provenance }, field));
                    }
                }
                ref op => {
                    is_stale |= matches!(
                        op,
                        Op::Call { .. } | Op::Initialize(_) | Op::New(_) | Op::Open(_)
                    );
                    ops.push(op);
                }
            }
        }
        None
    }

    /// What runs if the initializer of a class runs these instructions.
    fn run_while_initializing(&self, class: ClassId, ops: &[&Op]) -> BTreeSet<MethodId> {
        let roots = ops.iter().flat_map(|op| self.callees(op)).collect();
        let Reach { mut methods, initialized, .. } = self.explore_with_callbacks(class, ops, roots);
        let classes = self.p.initialized_before(class);
        let mut pending = classes.iter().copied().chain(initialized).collect_vec();
        let mut seen = BTreeSet::from([class]);
        while let Some(other) = pending.pop() {
            if self.is_own(other) && seen.insert(other) {
                let run = self.initializer_reach(other);
                pending.extend(run.initialized.iter().chain(self.p.initialized_before(other)));
                methods.extend(&run.methods);
            }
        }
        methods
    }

    /// Whether the invariant's code compares two references, or lets the JDK do so.
    fn may_compare_identity(&self, invariant: MethodId) -> bool {
        let (p, reach) = (self.p, self.explore(vec![invariant], false));
        let compares = |&method: &MethodId| {
            let body = p.body(method);
            let is_null = |var| {
                origins(p, body, var)
                    .iter()
                    .all(|it| matches!(it, Origin::Made(_, Op::Const(Const::Null))))
            };
            body.blocks.iter().any(|block| {
                matches!(block.exit, Exit::Branch { condition: it, .. }
                    if body.kind(it.left) == Kind::Ref && !is_null(it.left) && !is_null(it.right))
            })
        };
        let takes_object = |&id: &MethodId| {
            let method = p.method(id);
            !self.is_own(method.class)
                && (method.descriptor.contains("Ljava/lang/Object;")
                    || !method.is_static && &*p.class(method.class).name == "java/lang/Object")
        };
        reach.methods.iter().any(compares)
            || reach.called.iter().chain(&reach.open_calls).any(takes_object)
    }
}
