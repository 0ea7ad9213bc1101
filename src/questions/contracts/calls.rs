//! A call of a verified method: prove its preconditions, forget what it may write, and assume its
//! postconditions. Where it has no frame, its code runs instead, which is as sound.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::audit::Ban;
use super::clauses::Contract;
use super::conduct::Conduct;
use super::copying::{Excerpt, Renaming, Treatment, renaming_of};
use super::frames::Frame;
use super::invariants::{Named, is_named};
use super::paths::Path;
use super::writer::{HarnessWriter, Note};
use crate::ground::ir::graph::blocks_in_loops;
use crate::ground::ir::{Callee, Kind, MethodId, Nesting, Op, Var};

const AT_CALL: &str = "at this call";
pub const WHEN_CALLED: &str = "when it is called";

/// An object whose class invariants count, with its value before the call.
#[derive(Clone)]
pub struct Holder {
    pub value: Var,
    pub name: String,
    pub invariants: Vec<MethodId>,
}

fn may_break(conduct: Conduct, ban: Ban) -> bool {
    conduct.may_write || conduct.may_stop && ban == Ban::WritesAndStops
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
                    Treatment::Prove(_) | Treatment::Require(_)
                        if !world.breaks(self.target, invariant) =>
                    {
                        (Treatment::Assume, None)
                    }
                    Treatment::Prove(when) => {
                        let what = format!("evaluating the class invariant of {}", subject.name);
                        (treatment, Some(self.mark(Note::Obligation { what, when, clause: None })))
                    }
                    _ => (treatment, None),
                };
                self.ledger.evaluated.insert(invariant);
                if matches!(treatment, Treatment::Assume | Treatment::Presume) {
                    self.ledger.trusted.insert(invariant);
                }
                let body = p.body(invariant);
                let excerpt =
                    Excerpt { subject: &subject.name, ..Excerpt::new(invariant, body, treatment) };
                self.when_instance(subject.value, p.method(invariant).class, |out| {
                    let evaluate = |out: &mut Self| {
                        out.ghost(|out| {
                            _ = out.copy(&excerpt, &mut renaming_of(body, &[subject.value]))
                        });
                    };
                    match treatment {
                        // An exception then fails the call.
                        Treatment::Require(_) => evaluate(out),
                        _ => out.shielded(check, evaluate),
                    }
                });
            }
        }
    }

    pub fn prologue(&mut self, contract: &Contract, args: &[Var], how: Treatment) -> Renaming {
        let mut renaming = renaming_of(&contract.body, args);
        let whole = Excerpt::new(contract.method, &contract.body, how);
        let excerpt = Excerpt { until: Some(contract.middle), ..whole };
        // The runs that end in what is presumed would be missing from the proof.
        let ban = if how == Treatment::Presume { Ban::WritesAndStops } else { Ban::Writes };
        self.audit_opening(contract, &excerpt, args, ban);
        self.copy(&excerpt, &mut renaming);
        renaming
    }

    pub fn audit_opening(&mut self, contract: &Contract, code: &Excerpt, args: &[Var], ban: Ban) {
        let unfinished = self.world.is_constructor(contract.method).then(|| args[0]);
        if may_break(contract.opening, ban) {
            self.audited(ban, unfinished, |out| {
                _ = out.copy(code, &mut renaming_of(code.body, args))
            });
        }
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
        let ban = if check.is_some() { Ban::WritesAndStops } else { Ban::Writes };
        if may_break(epilogue.conduct, ban) {
            self.audited(ban, None, |out| {
                out.ghost(|out| _ = out.copy(&excerpt, &mut renaming.clone()))
            });
        }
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
        let result = match self.frame(callee, &chain) {
            Some(frame) => self.by_contract(id, &chain, &frame, args),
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

    /// What the call changes, unless its code has to run.
    fn frame(&self, callee: Callee, chain: &[Rc<Contract>]) -> Option<Frame> {
        let (world, own) = (self.world, chain.last()?);
        let targets = world.targets(callee);
        let is_getter = chain.iter().all(|contract| contract.epilogue.is_none())
            && world.p.method(own.method).returns.is_some()
            && targets.iter().all(|&target| {
                !world.seems_to_write(target)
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
        world.frame_of_call(&targets, chain)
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
        let is_relied_on = contract.epilogue.is_some() || !world.changed_by(method).is_empty();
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
        callee: MethodId,
        chain: &[Rc<Contract>],
        frame: &Frame,
        args: &[Var],
    ) -> Option<Var> {
        let (world, objects) = (self.world, self.frame_objects(frame, args));
        // What a helper writes is as if its caller had. A part's owner lies on the way to it.
        let changed = if world.is_helper(callee) { world.changed_by(callee) } else { [].into() };
        let prefixes = frame.writes.iter().filter(|_| !changed.is_empty()).flat_map(|(path, _)| {
            (0..=path.fields.len())
                .map(|end| Path { root: path.root, fields: path.fields[..end].to_vec() })
        });
        for path in prefixes.collect::<BTreeSet<_>>() {
            let object = self.follow(&path, args);
            self.track(object, |it| changed.contains(&it));
        }
        let prologues = chain.iter().map(|it| self.prologue(it, args, Treatment::Prove(AT_CALL)));
        let mut renamings: Vec<Renaming> = prologues.collect();
        let pinned = chain.iter().zip(&renamings).find_map(|(contract, renaming)| {
            let epilogue = contract.epilogue.as_ref()?;
            epilogue.result.filter(|it| !epilogue.unknowns.contains(it)).map(|it| renaming[&it])
        });
        let title = world.p.describe(callee);
        let doubt = format!("the contract of {title} allows this, though its code may never do it");
        let result = self.inventing(doubt.clone(), |out| {
            out.forget_writes(callee, frame, &objects);
            pinned.or_else(|| out.any_result(callee, frame, args))
        });
        if let Some(made) = result.filter(|&it| self.kind(it) == Kind::Ref) {
            self.track(made, |it| changed.contains(&it));
        }
        for (contract, renaming) in chain.iter().zip(&mut renamings) {
            let Some(epilogue) = &contract.epilogue else { continue };
            for &unknown in &epilogue.unknowns {
                let value = result.filter(|_| epilogue.result == Some(unknown));
                let any = |out: &mut Self| out.any_local(callee, &contract.body, unknown);
                renaming
                    .insert(unknown, value.unwrap_or_else(|| self.inventing(doubt.clone(), any)));
            }
            self.epilogue(contract, renaming, Treatment::Assume);
        }
        result
    }
}
