//! Finds what could break a class invariant without a verified method noticing.

use std::collections::BTreeSet;

use super::api::Clause;
use super::clauses::Refusal;
use super::effects::Slot;
use super::invariants::Footprint;
use super::jdk_use::is_reflective;
use super::world::World;
use crate::ground::classes::Flags;
use crate::ground::ir::graph::instructions;
use crate::ground::ir::{Callee, FieldId, MethodId, Op, Provenance};
use crate::ground::verdicts::Place;

impl World<'_> {
    /// The reasons why no method may rely on this invariant.
    pub fn exposures(&self, invariant: MethodId) -> Vec<Refusal> {
        let (p, footprint) = (self.p, self.footprint(invariant));
        let owner = p.describe_class(p.method(invariant).class);
        let mut found = Vec::new();
        let mut report = |method, provenance, fault: String| {
            let text = format!("the class invariant of {owner} {fault}");
            found.push(Refusal { place: Place { method, provenance }, text });
        };
        let (effects, start) = (self.effects(invariant), Provenance::default());
        let is_of_enum = self.subtypes(p.method(invariant).class).any(|class| self.is_enum(class));
        let faults = [
            (!effects.is_pure(), "may have a side effect"),
            (effects.may_stop(), "may exit, or throw an Error or a checked exception"),
            (is_of_enum, "is not established for the constants of an enum"),
            (footprint.is_unbounded, "reads mutable state that is not in the object's fields"),
        ];
        faults.iter().filter(|it| it.0).for_each(|it| report(invariant, start, it.1.into()));
        for (place, fault) in self.gaps_in_construction(invariant, &footprint) {
            report(place.method, place.provenance, fault);
        }
        for instruction in instructions(p.body(invariant)) {
            if let Some((clause, _)) = Clause::of(p, &instruction.op)
                && clause != Clause::Invariant
            {
                let fault = format!("has a misplaced {}", clause.noun());
                report(invariant, instruction.provenance, fault);
            }
        }
        for &id in footprint.own.iter().chain(&footprint.holders).collect::<BTreeSet<_>>() {
            let field = p.field(id);
            if field.flags.has(Flags::PUBLIC)
                && (!field.is_final || footprint.holders.contains(&id))
            {
                let fault = format!("can be broken through the public field {}", field.name);
                report(invariant, start, fault);
            }
        }
        for method in self.methods() {
            let culprit = p.describe(method);
            let reflection = self.invocations(method).into_iter().find(|it| is_reflective(it.1));
            let reflection =
                reflection.map(|(offset, _)| (Provenance::at(offset), "uses reflection".into()));
            if let Some((provenance, deed)) =
                reflection.or(self.unchecked_access(method, invariant))
            {
                report(method, provenance, format!("can be broken from outside: {culprit} {deed}"));
            }
            for &holder in footprint.holders.iter().collect::<BTreeSet<_>>() {
                if let Some(provenance) = self.leak(method, holder) {
                    let name = &p.field(holder).name;
                    let fault = format!(
                        "can be broken from outside: {culprit} shares the object in the field {name}"
                    );
                    report(method, provenance, fault);
                }
            }
        }
        found
    }

    /// A change to the invariant's state by a method that no verified method answers for.
    fn unchecked_access(
        &self,
        method: MethodId,
        invariant: MethodId,
    ) -> Option<(Provenance, String)> {
        let footprint = &self.footprint(invariant);
        let (p, effects) = (self.p, self.effects_if_it_mentions(method, footprint)?);
        let is_own = |field: &FieldId| footprint.own.contains(field);
        let changes_owner = |method| !self.changed_owners(method, invariant).is_empty();
        let changes_deep = effects.writes.iter().any(|(_, slot)| footprint.deep.contains(slot))
            || changes_owner(method);
        let changes_state = |callee: MethodId| {
            changes_owner(callee)
                || self.effects(callee).unchecked.iter().any(|(_, slot)| match slot {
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
            (is_lambda || !is_answered_for).then_some((instruction.provenance, deed))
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
}
