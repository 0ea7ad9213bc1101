//! Writes the body of the method under verification, between what it assumes and what it has to
//! prove, and the bodies of the methods whose code runs when they are called.

use std::collections::BTreeSet;
use std::rc::Rc;

use itertools::Itertools;

use super::audit::{Audit, Ban};
use super::calls::{Holder, WHEN_CALLED};
use super::clauses::{Contract, Refusal};
use super::copying::{Excerpt, Renaming, Treatment, renamed_locals, renaming_of};
use super::loops::candidates;
use super::writer::{HarnessWriter, Note};
use crate::ground::ir::graph::returning_blocks;
use crate::ground::ir::{Body, Comparison, Edge, Exit, Handler, Kind, MethodId, Nesting, Op, Var};
use crate::ground::verdicts::Place;

const ON_RETURN: &str = "on return";
const OVERRIDING: &str = "where the overridden method may be called";

impl HarnessWriter<'_> {
    /// The target's code without its clauses.
    pub fn plain_body(mut self, args: &[Var]) -> Body {
        self.arm(args);
        self.copy_plainly(self.target, args);
        self.code.finish()
    }

    pub fn plain_callee(mut self, method: MethodId, args: &[Var]) -> Body {
        let result = self.copy_plainly(method, args);
        self.end(Exit::Return(result));
        self.code.finish()
    }

    fn copy_plainly(&mut self, method: MethodId, args: &[Var]) -> Option<Var> {
        let body = self.world.p.body(method);
        let excerpt = Excerpt { is_own: true, ..Excerpt::new(method, body, Treatment::Ignore) };
        self.copy(&excerpt, &mut renaming_of(body, args))
    }

    /// `view` are the overridden contracts that the method has to honour here.
    pub fn verified_body(
        mut self,
        own: &Contract,
        view: &[Rc<Contract>],
        args: &[Var],
    ) -> Result<Body, Refusal> {
        let (world, target) = (self.world, self.target);
        let given = self.subjects(target, world.relied_on(target), args);
        self.class_invariants(&given, Treatment::Presume);
        let mut owed = self.subjects(target, world.named(target), args);
        self.begin_tracking(args);
        self.arm(args);
        // A candidate that fails ends the run. The audit of a frame does not know which ones do.
        let takes_none =
            self.selection.probe.is_some() || self.selection.audit == Some(Audit::Frame);
        let mut candidates = candidates(world, &own.body);
        candidates.retain(|it| !takes_none && !self.selection.dropped.contains(&it.provenance));
        let excerpt = Excerpt {
            preconditions: if view.is_empty() {
                Treatment::Presume
            } else {
                Treatment::Prove(OVERRIDING)
            },
            is_own: true,
            is_outermost: true,
            verbatim: Some(&own.specifying),
            candidates: &candidates,
            audited_from: own
                .epilogue
                .as_ref()
                .filter(|it| it.conduct.may_write)
                .map(|it| it.start),
            ..Excerpt::new(target, &own.body, Treatment::Prove(""))
        };
        let mut renaming = renaming_of(&own.body, args);
        if self.selection.probe.is_some() {
            let probe = self.mark(Note::Probe);
            // The proof itself reports a precondition that throws.
            self.shielded(Some(probe), |out| {
                view.iter().for_each(|it| drop(out.prologue(it, args, Treatment::Presume)));
                out.copy(&Excerpt { until: Some(own.assumed), ..excerpt }, &mut renaming);
            });
            self.fail(probe);
            return Ok(self.code.finish());
        }
        let inherited =
            view.iter().map(|it| self.prologue(it, args, Treatment::Presume)).collect_vec();
        let calls_old = own.epilogue.as_ref().is_some_and(|it| it.calls_old);
        let until = (!calls_old).then_some(own.middle);
        let opening =
            Excerpt { until, is_own: true, ..Excerpt::new(target, &own.body, Treatment::Assume) };
        self.audit_opening(own, &opening, args, Ban::Writes);
        self.guard_checked_exceptions(&owed);
        let result = self.copy(&excerpt, &mut renaming);
        self.handlers.clear();
        self.advance();
        let exits =
            returning_blocks(&own.body).into_iter().map(|id| own.body.block(id).exit_provenance);
        self.site = exits.max().unwrap_or_default();
        self.mark(Note::Plumbing);
        for (contract, renaming) in view.iter().zip(inherited) {
            self.honour(contract, renaming, result)?;
        }
        owed.extend(self.result_subject(target, result));
        self.restore(owed, Treatment::Prove(ON_RETURN));
        self.end(Exit::Return(None));
        Ok(Body { names: renamed_locals(&own.body, &renaming), ..self.code.finish() })
    }

    /// A caller that catches a checked exception goes on relying on the invariants.
    fn guard_checked_exceptions(&mut self, owed: &[Holder]) {
        let (world, p, target) = (self.world, self.world.p, self.target);
        // Nobody gets the object of a constructor that throws, unless it is stored.
        let skipped = usize::from(
            world.is_constructor(target)
                && !world.parameter_uses(target, 0).gets_out()
                && owed.first().is_some_and(|it| it.name == "this"),
        );
        if !world.breaks_any(target) || !world.conduct_of(target).may_stop {
            return;
        }
        let (current, (target, thrown)) = (self.current(), self.block(&[Kind::Ref]));
        self.enter(target);
        self.mark(Note::Plumbing);
        let [is_runtime, is_error] = ["java/lang/RuntimeException", "java/lang/Error"]
            .map(|name| self.value(Kind::Int, Op::InstanceOf(thrown[0], p.jdk_class(name))));
        let zero = self.int(0);
        self.when(is_runtime, Comparison::Eq, zero, |out| {
            out.when(is_error, Comparison::Eq, zero, |out| {
                let treatment = Treatment::Prove("when an exception leaves");
                out.restore(owed[skipped..].to_vec(), treatment);
            });
        });
        self.mark(Note::Plumbing);
        self.end(Exit::Throw(thrown[0]));
        self.move_to(current);
        let catches = Some(p.jdk_class("java/lang/Throwable"));
        self.handlers.push(Handler { catches, edge: Edge { target, args: Vec::new() } });
    }

    /// Proves the postconditions of an overridden method for this result.
    fn honour(
        &mut self,
        contract: &Contract,
        mut renaming: Renaming,
        result: Option<Var>,
    ) -> Result<(), Refusal> {
        let Some(epilogue) = &contract.epilogue else { return Ok(()) };
        let overridden = self.world.p.describe(contract.method);
        let pinned = epilogue.result.filter(|it| !epilogue.unknowns.contains(it));
        if epilogue.calls_old
            || epilogue.unknowns.iter().any(|&local| epilogue.result != Some(local))
            || pinned.is_some_and(|it| matches!(contract.body.kind(it), Kind::Float | Kind::Double))
        {
            let text = format!(
                "the postcondition of {overridden} speaks of values that an override does not have"
            );
            return Err(Refusal { place: Place::start_of(self.target), text });
        }
        if let Some((pinned, result)) = pinned.zip(result) {
            let what = format!("returning the argument that {overridden} returns");
            let provenance = self.mark(Note::Obligation { what, when: "", clause: None });
            self.demand(renaming[&pinned], Comparison::Eq, result, provenance);
        }
        renaming.extend(epilogue.result.zip(result));
        self.epilogue(contract, &mut renaming, Treatment::Prove("in this override"));
        Ok(())
    }

    /// The body of a method whose code runs when it is called.
    pub fn called_body(mut self, method: MethodId, args: &[Var], is_verbatim: bool) -> Body {
        let world = self.world;
        let contract = world.is_verified(method).then(|| world.contract(method));
        let others = match &contract {
            None => Treatment::Prove(""),
            // Its preconditions are all that its proof assumes.
            Some(Ok(_))
                if world.relied_on(method).is_empty()
                    && !(is_verbatim && world.trusts_too_much(method, self.target)) =>
            {
                Treatment::Assume
            }
            // An invariant calls it, so it cannot start by proving that invariant.
            Some(Ok(_)) if is_verbatim && self.ledger.is_ghost.is_some() => Treatment::ProveIfReal,
            Some(_) => Treatment::Ignore,
        };
        self.ledger.relied.extend(contract.as_ref().map(|_| method));
        let (contract, nothing) = (contract.and_then(Result::ok), BTreeSet::new());
        let body = contract.as_ref().map_or(world.p.body(method), |it| &it.body);
        let specifying = contract.as_ref().map_or(&nothing, |it| &it.specifying);
        let excerpt = Excerpt {
            preconditions: Treatment::Prove(WHEN_CALLED),
            is_own: true,
            verbatim: (!is_verbatim).then_some(specifying),
            ..Excerpt::new(method, body, others)
        };
        contract.iter().for_each(|it| self.admit(it, args, is_verbatim));
        let mut renaming = renaming_of(body, args);
        let result = self.copy(&excerpt, &mut renaming);
        self.end(Exit::Return(result));
        Body { names: renamed_locals(body, &renaming), ..self.code.finish() }
    }
}
