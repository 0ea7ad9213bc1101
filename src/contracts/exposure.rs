//! Finds what could break a class invariant without a verified method noticing.

use std::collections::BTreeSet;

use super::api::Clause;
use super::clauses::Refusal;
use super::effects::{Path, Root, Slot, Source};
use super::graph::{bindings, instructions};
use super::invariants::Footprint;
use super::world::World;
use crate::classes::Flags;
use crate::ir::{Body, Callee, Exit, FieldId, Intrinsic, MethodId, Op, Var};
use crate::verdicts::Place;

impl World<'_> {
    /// The reasons why no method may rely on this invariant.
    pub fn exposures(&self, invariant: MethodId) -> Vec<Refusal> {
        let (p, footprint) = (self.p, self.footprint(invariant));
        let owner = p.describe_class(p.method(invariant).class);
        let mut found = Vec::new();
        let mut report = |method, offset, fault: String| {
            let text = format!("the class invariant of {owner} {fault}");
            found.push(Refusal { place: Place { method, offset }, text });
        };
        if !self.effects(invariant).is_pure() {
            report(invariant, 0, "may have a side effect".into());
        }
        if footprint.is_unbounded {
            report(invariant, 0, "reads mutable state that is not in the object's fields".into());
        }
        for instruction in instructions(p.body(invariant)) {
            if let Some((clause, _)) = Clause::of(p, &instruction.op)
                && clause != Clause::Invariant
            {
                report(invariant, instruction.offset, format!("has a misplaced {}", clause.noun()));
            }
        }
        for &id in footprint.own.iter().chain(&footprint.holders).collect::<BTreeSet<_>>() {
            let field = p.field(id);
            if field.flags.has(Flags::PUBLIC)
                && (!field.is_final || footprint.holders.contains(&id))
            {
                report(
                    invariant,
                    0,
                    format!("can be broken through the public field {}", field.name),
                );
            }
        }
        for method in self.methods() {
            let culprit = p.describe(method);
            if let Some((offset, deed)) = self.unchecked_access(method, &footprint) {
                report(method, offset, format!("can be broken from outside: {culprit} {deed}"));
            }
            for &holder in footprint.holders.iter().collect::<BTreeSet<_>>() {
                if let Some(offset) = self.leak(p.body(method), holder) {
                    let name = &p.field(holder).name;
                    let fault = format!(
                        "can be broken from outside: {culprit} shares the object in the field {name}"
                    );
                    report(method, offset, fault);
                }
            }
        }
        found
    }

    /// A change to the invariant's state by a method that no verified method answers for.
    fn unchecked_access(&self, method: MethodId, footprint: &Footprint) -> Option<(u32, String)> {
        let (p, effects) = (self.p, self.effects_if_it_mentions(method, footprint)?);
        let is_own = |field: &FieldId| footprint.own.contains(field);
        let changes_deep = effects.writes.iter().any(|(_, slot)| footprint.deep.contains(slot));
        let changes_state = |callee: MethodId| {
            self.effects(callee).unchecked.iter().any(|(_, slot)| match slot {
                Slot::Field(field) if is_own(field) => true,
                _ => footprint.deep.contains(slot),
            })
        };
        instructions(p.body(method)).find_map(|instruction| {
            let deed = match instruction.op {
                Op::PutField { field, .. } if is_own(&field) => {
                    format!("writes the field {}", p.field(field).name)
                }
                Op::GetField(_, field) if changes_deep && footprint.holders.contains(&field) => {
                    format!("may change the object in the field {}", p.field(field).name)
                }
                Op::Call { callee: Callee::Direct(callee) | Callee::Virtual(callee), .. }
                    if self.is_helper(callee) && changes_state(callee) =>
                {
                    format!("calls {}", p.describe(callee))
                }
                Op::New(_) => {
                    let mut bodies = self.callees(&instruction.op).into_iter();
                    bodies.find(|&body| changes_state(body))?;
                    "makes a lambda that changes its state".into()
                }
                _ => return None,
            };
            let is_lambda = matches!(instruction.op, Op::New(_));
            let is_answered_for = self.keeps_invariants(method) || self.is_helper(method);
            (is_lambda || !is_answered_for).then_some((instruction.offset, deed))
        })
    }

    /// Only its callers answer for what it does.
    fn is_helper(&self, id: MethodId) -> bool {
        let method = self.p.method(id);
        self.is_own(method.class)
            && !self.keeps_invariants(id)
            && (self.is_private(id) || method.flags.has(Flags::SYNTHETIC))
    }

    fn effects_if_it_mentions(
        &self,
        method: MethodId,
        footprint: &Footprint,
    ) -> Option<std::rc::Rc<super::effects::Effects>> {
        let reach = self.explore(vec![method], false);
        let mentions = footprint.own.iter().any(|field| reach.written.contains(field))
            || footprint.holders.iter().any(|field| reach.read.contains(field));
        mentions.then(|| self.effects(method))
    }

    /// Where the field gets an object that others may have, or others get the field's object.
    fn leak(&self, body: &Body, holder: FieldId) -> Option<u32> {
        let mut held = BTreeSet::new();
        for instruction in instructions(body) {
            match instruction.op {
                Op::GetField(_, field) if field == holder => held.extend(instruction.result),
                Op::PutField { field, value, .. } if field == holder => held.extend([value]),
                _ => {}
            }
        }
        if held.is_empty() {
            return None;
        }
        self.add_copies(body, &mut held);
        let flow = self.flow(body, &super::graph::all_blocks(body));
        let is_unshared = |source: &Source| matches!(source, Source::Fresh(_) | Source::Copy);
        let is_same_field = |object: Var, source: &Source| {
            let owners = flow.of(object);
            matches!((source, owners.first()), (Source::Path(path), Some(Source::Path(owner)))
                if owners.len() == 1 && *path == owner.then(holder))
        };
        let mut receivers = BTreeSet::new();
        let shared = instructions(body).find(|instruction| match instruction.op {
            Op::PutField { object, field, value } if field == holder => {
                receivers.insert(object);
                receivers.len() > 1
                    || !flow.of(value).iter().all(|it| is_unshared(it) || is_same_field(object, it))
            }
            Op::PutField { value, .. } | Op::PutStatic(_, value) | Op::Store { value, .. } => {
                held.contains(&value)
            }
            Op::Call { callee, ref args } if Clause::of(self.p, &instruction.op).is_none() => {
                let passed = (0..args.len()).filter(|&index| held.contains(&args[index]));
                passed.into_iter().any(|index| self.may_keep(callee, index))
            }
            Op::Intrinsic(Intrinsic::ArrayFill, ref args) => held.contains(&args[3]),
            _ => false,
        });
        let returned = body.blocks.iter().find(|block| {
            matches!(block.exit, Exit::Return(Some(it)) | Exit::Throw(it) if held.contains(&it))
        });
        shared.map(|it| it.offset).or(returned.map(|block| block.exit_offset))
    }

    /// Adds the variables that may hold the same object as one of these.
    fn add_copies(&self, body: &Body, held: &mut BTreeSet<Var>) {
        let edges = body.blocks.iter().flat_map(|block| block.edges());
        let olds =
            instructions(body).filter_map(|it| Some((Clause::of(self.p, &it.op)?.1, it.result?)));
        let copies: Vec<_> = edges.flat_map(|edge| bindings(body, edge)).chain(olds).collect();
        while let Some(&(a, b)) = copies.iter().find(|(a, b)| held.contains(a) != held.contains(b))
        {
            held.extend([a, b]);
        }
    }

    fn may_keep(&self, callee: Callee, index: usize) -> bool {
        let argument = Source::Path(Path::of(Root::Parameter(index)));
        let is_unknown =
            matches!(callee, Callee::Virtual(id) if self.has_strangers(self.p.method(id).class));
        is_unknown
            || self.targets(callee).into_iter().any(|target| {
                let effects = self.effects(target);
                effects.is_opaque
                    || effects.returns.contains(&argument)
                    || effects.stores.values().any(|stored| stored.contains(&argument))
            })
    }
}
