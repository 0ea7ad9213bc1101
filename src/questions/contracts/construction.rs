//! Finds objects that may lack a class invariant although its constructors are verified: what they
//! took for constant was not set yet, or the object is a copy.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::assertions::is_assertion_switch;
use super::effects::{Path, Root, Source};
use super::invariants::Footprint;
use super::world::{Reach, World};
use crate::ground::ir::graph::{all_blocks, instructions};
use crate::ground::ir::{Callee, ClassId, Exit, FieldId, Kind, MethodId, Op, Var};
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
        for &class in &self.classes {
            if let Some((place, field)) = self.early_use(class, invariant) {
                let name = &p.field(field).name;
                gaps.push((place, format!("may be established before the constant {name} is set")));
            }
        }
        let owner = p.method(invariant).class;
        let mut clones = self.methods().filter_map(|method| {
            Some(Place { method, provenance: self.clone_site(method, owner)? })
        });
        if self.compares_identity(invariant) {
            let fault = "depends on the object's identity, which a clone does not have";
            gaps.extend(clones.next().map(|place| (place, fault.into())));
        }
        gaps
    }

    /// Where the constructor sets the field although others may already have the object. A final
    /// field is not set in a loop, so the order is that of the offsets.
    fn late_write(&self, constructor: MethodId, field: FieldId) -> Option<Place> {
        let body = self.p.body(constructor);
        let flow = self.flow(body, &all_blocks(body));
        let is_this = |var: Var| flow.of(var).contains(&Source::Path(Path::of(Root::Parameter(0))));
        let escapes = instructions(body).filter(|instruction| match instruction.op {
            Op::PutField { value, .. } | Op::PutStatic(_, value) | Op::Store { value, .. } => {
                is_this(value)
            }
            Op::Call { callee, ref args } => {
                args.iter().positions(|&it| is_this(it)).any(|at| self.may_keep(callee, at))
            }
            _ => false,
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
            let (body, this) = (p.body(other), Source::Path(Path::of(Root::Parameter(0))));
            let flow = self.flow(body, &all_blocks(body));
            let delegations = instructions(body).filter(|it| {
                matches!(it.op, Op::Call { callee: Callee::Direct(id), ref args }
                    if self.is_constructor(id)
                        && p.is_subtype(p.method(id).class, owner)
                        && flow.of(args[0]).contains(&this))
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
        let (mut methods, mut classes) = (Vec::new(), p.initialized_before(class).to_vec());
        let (mut is_stale, mut read) = (true, BTreeSet::new());
        for instruction in instructions(p.body(method)).sorted_by_key(|it| it.provenance) {
            match instruction.op {
                Op::PutStatic(field, _)
                    if p.field(field).is_final && !is_assertion_switch(p, field) =>
                {
                    if std::mem::take(&mut is_stale) {
                        let run = self.run_while_initializing(class, &methods, &classes);
                        let writers = run.into_iter().filter(|&it| self.affects(it, invariant));
                        read = self.explore(writers.collect(), true).read;
                    }
                    if read.contains(&field) {
                        return Some((Place { method, provenance: instruction.provenance }, field));
                    }
                }
                ref op => {
                    let known = methods.len() + classes.len();
                    methods = methods.into_iter().chain(self.callees(op)).unique().collect();
                    classes = classes.into_iter().chain(self.initialized_by(op)).unique().collect();
                    is_stale |= methods.len() + classes.len() > known;
                }
            }
        }
        None
    }

    /// What runs if the initializer of a class calls these methods and uses these classes.
    fn run_while_initializing(
        &self,
        class: ClassId,
        methods: &[MethodId],
        classes: &[ClassId],
    ) -> BTreeSet<MethodId> {
        let explore = |mut roots: Vec<MethodId>| {
            if roots.iter().any(|&it| self.effects(it).is_opaque) {
                roots.extend(self.callbacks());
            }
            self.explore(roots, false)
        };
        let Reach { mut methods, initialized, .. } = explore(methods.to_vec());
        let mut pending = classes.iter().copied().chain(initialized).collect_vec();
        let mut seen = BTreeSet::from([class]);
        while let Some(other) = pending.pop() {
            if self.is_own(other) && seen.insert(other) {
                let run = explore(Vec::from_iter(self.p.initializer(other)));
                pending.extend(run.initialized.iter().chain(self.p.initialized_before(other)));
                methods.extend(run.methods);
            }
        }
        methods
    }

    /// Whether the invariant's code compares a parameter, which may be the object, with another.
    fn compares_identity(&self, invariant: MethodId) -> bool {
        let is_parameter = |it: &Source| match it {
            Source::Path(Path { root: Root::Parameter(_), fields }) => fields.is_empty(),
            _ => false,
        };
        self.explore(vec![invariant], false).methods.into_iter().any(|method| {
            let body = self.p.body(method);
            let flow = self.flow(body, &all_blocks(body));
            body.blocks.iter().any(|block| {
                let Exit::Branch { condition, .. } = block.exit else { return false };
                let sides = [condition.left, condition.right].map(|it| flow.of(it));
                body.kind(condition.left) == Kind::Ref
                    && sides.iter().all(|it| !it.is_empty())
                    && sides.iter().flatten().any(is_parameter)
            })
        })
    }
}
