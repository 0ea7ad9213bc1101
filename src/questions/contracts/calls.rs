//! A call of a verified method: prove its preconditions, forget what it may write, and assume its
//! postconditions. Where its writes cannot be named, its code runs instead, which is as sound.

use std::rc::Rc;

use super::clauses::Contract;
use super::copying::{Excerpt, Renaming, Treatment, renaming_of};
use super::forgetting::Forgetting;
use super::invariants::{Named, is_named};
use super::writer::{HarnessWriter, Note};
use crate::ground::ir::graph::blocks_in_loops;
use crate::ground::ir::{Callee, MethodId, Nesting, Op, Var};

const AT_CALL: &str = "at this call";
pub const WHEN_CALLED: &str = "when it is called";

/// An object whose class invariants count, with its value before the call.
pub struct Holder {
    pub value: Var,
    pub name: String,
    pub invariants: Vec<MethodId>,
}

impl HarnessWriter<'_> {
    pub fn subjects(&mut self, method: MethodId, named: Vec<Named>, args: &[Var]) -> Vec<Holder> {
        let subject = |Named { path, invariants }| Holder {
            value: self.follow(&path, args),
            name: self.path_name(method, &path),
            invariants,
        };
        named.into_iter().map(subject).collect()
    }

    pub fn result_subject(&self, method: MethodId, result: Option<Var>) -> Option<Holder> {
        let invariants = self.world.result_invariants(method);
        Some(Holder { value: result?, name: "the result".into(), invariants })
    }

    /// What the method under verification does not break needs no proof.
    pub fn class_invariants(&mut self, subjects: &[Holder], treatment: Treatment) {
        let (world, p) = (self.world, self.world.p);
        for subject in subjects {
            for &invariant in &subject.invariants {
                let (treatment, check) = match treatment {
                    Treatment::Prove(_) if !world.breaks(self.target, invariant) => {
                        (Treatment::Assume, None)
                    }
                    Treatment::Prove(when) => {
                        let what = format!("evaluating the class invariant of {}", subject.name);
                        (treatment, Some(self.mark(Note::Obligation { what, when, clause: None })))
                    }
                    _ => (treatment, None),
                };
                if check.is_none() {
                    self.ledger.trusted.insert(invariant);
                }
                let body = p.body(invariant);
                let excerpt =
                    Excerpt { subject: &subject.name, ..Excerpt::new(invariant, body, treatment) };
                self.when_instance(subject.value, p.method(invariant).class, |out| {
                    out.shielded(check, |out| {
                        out.ghost(|out| {
                            out.copy(&excerpt, &mut renaming_of(body, &[subject.value]));
                        });
                    });
                });
            }
        }
    }

    pub fn prologue(&mut self, contract: &Contract, args: &[Var], how: Treatment) -> Renaming {
        let mut renaming = renaming_of(&contract.body, args);
        let whole = Excerpt::new(contract.method, &contract.body, how);
        self.copy(&Excerpt { until: Some(contract.middle), ..whole }, &mut renaming);
        renaming
    }

    /// `renaming` has what the prologue defined, and the epilogue's unknowns.
    pub fn epilogue(&mut self, contract: &Contract, renaming: &mut Renaming, how: Treatment) {
        let Some(epilogue) = &contract.epilogue else { return };
        let whole = Excerpt::new(contract.method, &contract.body, how);
        let excerpt = Excerpt { from: epilogue.start, until: Some(epilogue.end), ..whole };
        let check = match how {
            Treatment::Prove(when) => {
                let owner = self.world.p.describe(contract.method);
                let what = format!("evaluating the postcondition of {owner}");
                Some(self.mark(Note::Obligation { what, when, clause: None }))
            }
            _ => None,
        };
        self.shielded(check, |out| {
            out.ghost(|out| {
                out.copy(&excerpt, renaming);
            });
        });
    }

    pub fn call_verified(&mut self, callee: Callee, args: &[Var]) -> Option<Var> {
        let (Callee::Direct(id) | Callee::Virtual(id)) = callee;
        let (world, site) = (self.world, self.site);
        let targets = world.targets(callee);
        self.ledger.relied.extend(targets.iter().copied().filter(|&it| world.is_verified(it)));
        self.mark(Note::Plumbing);
        let named = self.needed_by(id, &targets);
        let needed = self.subjects(id, named.clone(), args);
        self.class_invariants(&needed, Treatment::Prove(AT_CALL));
        let restored = self.restored_by(id, &targets);
        let mut restored = self.subjects(id, restored, args);

        let chain = world.chain(id).unwrap_or_default();
        let forgetting = self.forgetting(callee, &chain);
        let result = match forgetting {
            Some(forgetting) => self.by_contract(&chain, forgetting, args),
            None => {
                // The callee's code proves its own preconditions.
                let runs_own = targets == [id];
                for contract in chain.iter().filter(|it| !runs_own || it.method != id) {
                    self.prologue(contract, args, Treatment::Prove(AT_CALL));
                }
                self.set_provenance(site);
                self.keep(Op::Call { callee, args: args.to_vec() }, world.p.method(id).returns)
            }
        };
        if let Some(subject) = self.result_subject(id, result) {
            // It may be an object whose invariant the caller has broken.
            let (trusted, known) = subject.invariants.iter().partition(|&&invariant| {
                targets.iter().any(|&target| {
                    let is_lent = world.changes_lent_part(target, invariant);
                    world.trusts_result(target, invariant, if is_lent { &[] } else { &named })
                })
            });
            let doubtful = Holder { invariants: trusted, name: subject.name.clone(), ..subject };
            self.class_invariants(&[doubtful], Treatment::Prove(AT_CALL));
            restored.push(Holder { invariants: known, ..subject });
        }
        self.class_invariants(&restored, Treatment::Assume);
        result
    }

    /// How to forget what the call changes, unless its code has to run.
    fn forgetting(&self, callee: Callee, chain: &[Rc<Contract>]) -> Option<Forgetting> {
        let (world, own) = (self.world, chain.last()?);
        let targets = world.targets(callee);
        let is_getter = chain.iter().all(|contract| contract.epilogue.is_none())
            && world.p.method(own.method).returns.is_some()
            && targets.iter().all(|&target| {
                world.effects(target).is_pure()
                    && !world.explore(vec![target], false).called.contains(&target)
                    && blocks_in_loops(world.p.body(target)).is_empty()
            });
        let is_covered = |&target: &MethodId| {
            world.is_verified(target)
                && !world.trusts_too_much(target, self.target)
                && world.bridge_casts(target).is_empty()
                && (target == own.method || world.overridden(target).contains(&own.method))
        };
        if is_getter || world.may_call_unknown_class(callee) || !targets.iter().all(is_covered) {
            return None;
        }
        Forgetting::plan(world, &targets, chain)
    }

    /// What the method relies on, and what else its overrides do that the caller may have broken.
    fn needed_by(&self, method: MethodId, targets: &[MethodId]) -> Vec<Named> {
        let (world, mut needed) = (self.world, self.world.relied_on(method));
        let overrides = targets.iter().filter(|&&it| it != method && world.is_verified(it));
        for mut more in overrides.flat_map(|&it| world.relied_on(it)) {
            more.invariants
                .retain(|&it| world.breaks(self.target, it) && !is_named(&needed, &more.path, it));
            needed.extend((!more.invariants.is_empty()).then_some(more));
        }
        needed
    }

    /// What holds after the call. The caller answers for a part that it lends to the callee, unless
    /// that proves the owner's invariant anyway.
    fn restored_by(&self, method: MethodId, targets: &[MethodId]) -> Vec<Named> {
        let (world, mut named) = (self.world, self.world.named(method));
        for Named { path, invariants } in &mut named {
            invariants.retain(|&invariant| {
                let restores = |&target: &MethodId| {
                    !world.changes_lent_part(target, invariant)
                        || world.breaks(target, invariant)
                            && is_named(&world.named(target), path, invariant)
                };
                !world.breaks(self.target, invariant) || targets.iter().all(restores)
            });
        }
        named
    }

    /// Proves at the start of a method's code what its own proof assumes. A call in a clause, or of
    /// a method without a contract that this one overrides, does not see to that.
    pub fn admit(&mut self, contract: &Contract, args: &[Var], is_verbatim: bool) {
        let (world, method) = (self.world, contract.method);
        let chain = world.chain(method).unwrap_or_default();
        for inherited in chain.iter().filter(|it| it.method != method) {
            self.prologue(inherited, args, Treatment::Prove(WHEN_CALLED));
        }
        let is_relied_on = contract.epilogue.is_some() || !world.effects(method).is_pure();
        if is_relied_on && !is_verbatim {
            self.when_real(|out| {
                out.mark(Note::Plumbing);
                let mut needed = world.relied_on(method);
                for object in &mut needed {
                    object.invariants.retain(|&it| world.breaks(out.target, it));
                }
                needed.retain(|object| !object.invariants.is_empty());
                let needed = out.subjects(method, needed, args);
                out.class_invariants(&needed, Treatment::Prove(WHEN_CALLED));
            });
        }
    }

    fn by_contract(
        &mut self,
        chain: &[Rc<Contract>],
        mut forgetting: Forgetting,
        args: &[Var],
    ) -> Option<Var> {
        forgetting.remember(self, args);
        let prologues = chain.iter().map(|it| self.prologue(it, args, Treatment::Prove(AT_CALL)));
        let mut renamings: Vec<Renaming> = prologues.collect();
        forgetting.forget_writes(self);
        let pinned = chain.iter().zip(&renamings).find_map(|(contract, renaming)| {
            let epilogue = contract.epilogue.as_ref()?;
            epilogue.result.filter(|it| !epilogue.unknowns.contains(it)).map(|it| renaming[&it])
        });
        let result = pinned.or_else(|| forgetting.any_result(self));
        for (contract, renaming) in chain.iter().zip(&mut renamings) {
            let Some(epilogue) = &contract.epilogue else { continue };
            for &unknown in &epilogue.unknowns {
                let value = result.filter(|_| epilogue.result == Some(unknown));
                let value = value.unwrap_or_else(|| forgetting.any_local(self, contract, unknown));
                renaming.insert(unknown, value);
            }
            self.epilogue(contract, renaming, Treatment::Assume);
        }
        result
    }
}
