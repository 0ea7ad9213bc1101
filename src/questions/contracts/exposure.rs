//! Finds what could break a class invariant without a verified method noticing.
//!
//! Only an instruction of the class path can write one of its fields, or get at a part (`sharing`).
//! It must lie in a method that is verified to restore the invariant, or in a *helper* that only such
//! methods call.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::api::Clause;
use super::clauses::Refusal;
use super::world::World;
use crate::ground::classes::Flags;
use crate::ground::ir::graph::instructions;
use crate::ground::ir::{Callee, MethodId, Op};
use crate::ground::verdicts::Place;

impl World<'_> {
    /// The reasons why no method may rely on this invariant, apart from those that `audit` finds.
    pub fn exposures(&self, invariant: MethodId) -> Vec<Refusal> {
        let (p, footprint) = (self.p, self.footprint(invariant));
        let (owner, start) = (p.method(invariant).class, Place::start_of(invariant));
        let mut found = Vec::new();
        if self.subtypes(owner).any(|class| self.is_enum(class)) {
            found.push((start, "is not established for the constants of an enum".to_owned()));
        }
        found.extend(self.gaps_in_construction(invariant, &footprint));
        for instruction in instructions(p.body(invariant)) {
            if let Some((clause, _)) = Clause::of(p, &instruction.op)
                && clause != Clause::Invariant
            {
                let place = Place { provenance: instruction.provenance, ..start };
                found.push((place, format!("has a misplaced {}", clause.noun())));
            }
        }
        for id in footprint.own.union(&footprint.holders) {
            let field = p.field(*id);
            if field.flags.has(Flags::PUBLIC) && (!field.is_final || footprint.holders.contains(id))
            {
                found.push((
                    start,
                    format!("can be broken through the public field {}", field.name),
                ));
            }
        }
        let reflection =
            self.reflective_calls().first().map(|&it| (it, "uses reflection".to_owned()));
        let mut deeds = Vec::from_iter(reflection);
        deeds.extend(
            self.changes(invariant).into_iter().filter_map(|(place, deed)| Some((place, deed?))),
        );
        for &holder in &footprint.holders {
            let leaks = self.accessors(holder).iter().filter_map(|&method| {
                Some(Place { method, provenance: self.leak(method, holder)? })
            });
            let deed = format!("shares the object in the field {}", p.field(holder).name);
            let places = leaks.chain(self.clone_sites(p.field(holder).class));
            deeds.extend(places.map(|it| (it, deed.clone())));
        }
        found.extend(deeds.into_iter().map(|(place, deed)| {
            (place, format!("can be broken from outside: {} {deed}", p.describe(place.method)))
        }));
        found.into_iter().map(|(place, fault)| self.fault_of(invariant, place, &fault)).collect()
    }

    pub fn fault_of(&self, invariant: MethodId, place: Place, fault: &str) -> Refusal {
        let owner = self.p.describe_class(self.p.method(invariant).class);
        Refusal { place, text: format!("the class invariant of {owner} {fault}") }
    }

    /// The methods that `affect` the invariant.
    pub fn affecting(&self, invariant: MethodId) -> Vec<MethodId> {
        let (p, owner) = (self.p, self.p.method(invariant).class);
        let related = p.lineage(owner).iter().copied().chain(self.subtypes(owner));
        let members = related.filter(|&it| self.is_own(it)).flat_map(|it| p.declared_methods(it));
        let writers = self.changes(invariant).into_iter().map(|it| it.0.method);
        let all = members.filter(|&it| p.bytecode(it).is_some()).chain(writers).unique();
        all.filter(|&it| self.affects(it, invariant)).collect()
    }

    /// Where methods change the invariant's state, themselves or by a helper. Each place at which no
    /// verified method answers for that has the rest of a sentence about its method.
    fn changes(&self, invariant: MethodId) -> Vec<(Place, Option<String>)> {
        let (p, footprint) = (self.p, self.footprint(invariant));
        let fields = footprint.own.union(&footprint.holders);
        let accessors = fields.flat_map(|&it| self.accessors(it)).sorted().dedup();
        let direct = accessors.filter_map(|&method| {
            instructions(p.body(method)).find_map(|instruction| {
                let (_, field) = self.change_at(p.body(method), instruction, invariant)?;
                let verb = match instruction.op {
                    Op::PutField { .. } => "writes",
                    _ => "may change the object in",
                };
                let deed = format!("{verb} the field {}", p.field(field).name);
                Some((Place { method, provenance: instruction.provenance }, deed))
            })
        });
        let (mut pending, mut seen, mut changes) =
            (direct.collect_vec(), BTreeSet::new(), Vec::new());
        pending.reverse();
        while let Some((place @ Place { method, .. }, deed)) = pending.pop() {
            if !seen.insert(method) {
                continue;
            }
            let is_answered_for = self.keeps_invariants(method) || self.is_helper(method);
            changes.push((place, (!is_answered_for).then_some(deed)));
            for &(call, lambda) in self.helper_calls(method) {
                match lambda {
                    Some(_) => {
                        changes.push((call, Some("makes a lambda that changes its state".into())))
                    }
                    None => pending.push((call, format!("calls {}", p.describe(method)))),
                }
            }
        }
        changes
    }

    /// Only its callers answer for what it does. No call selects it in place of another method.
    pub fn is_helper(&self, id: MethodId) -> bool {
        let method = self.p.method(id);
        self.is_own(method.class)
            && !self.keeps_invariants(id)
            && (self.is_private(id) || method.is_static && method.flags.has(Flags::SYNTHETIC))
    }

    pub fn helpers_called(&self, method: MethodId) -> impl Iterator<Item = MethodId> {
        instructions(self.p.body(method)).filter_map(|it| self.helper_called(&it.op))
    }

    fn helper_called(&self, op: &Op) -> Option<MethodId> {
        let Op::Call { callee: Callee::Direct(id) | Callee::Virtual(id), .. } = *op else {
            return None;
        };
        self.is_helper(id).then_some(id)
    }

    /// Where a helper is called, or a lambda is made whose method, given too, calls it.
    fn helper_calls(&self, helper: MethodId) -> &[(Place, Option<MethodId>)] {
        let index = self.memos.helper_calls.get_or_init(|| {
            let mut calls = Vec::new();
            for method in self.methods() {
                for instruction in instructions(self.p.body(method)) {
                    let (op, place) =
                        (&instruction.op, Place { method, provenance: instruction.provenance });
                    calls.extend(self.helper_called(op).map(|it| (it, (place, None))));
                    let lambdas =
                        if matches!(op, Op::New(_)) { self.callees(op) } else { Vec::new() };
                    for lambda in lambdas {
                        calls.extend(
                            self.helpers_called(lambda).map(|it| (it, (place, Some(lambda)))),
                        );
                    }
                }
            }
            calls.into_iter().into_group_map().into_iter().collect()
        });
        index.get(&helper).map_or(&[], Vec::as_slice)
    }
}
