//! Writes the program for one proof. Its entry is a namesake of the method, which builds every initial
//! state, assumes the preconditions and invariants, runs the body and proves the rest.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::Selection;
use super::assertions::leave_status_open;
use super::calls::{Holder, WHEN_CALLED};
use super::clauses::{Contract, Refusal};
use super::copying::{Excerpt, Renaming, Treatment, renamed_locals, renaming_of};
use super::effects::{Path, Root, Source};
use super::guards::Guards;
use super::heap::InitialHeap;
use super::initializers::Start;
use super::loops::candidates;
use super::shapes::{Shape, Shapes};
use super::world::World;
use super::writer::{HarnessWriter, Ledger, Note};
use crate::ground::ir::graph::{instructions, returning_blocks};
use crate::ground::ir::{
    Body, Builder, Callee, Comparison, Edge, Exit, Handler, Kind, MethodId, Nesting, Op,
    Provenance, Var,
};
use crate::ground::verdicts::Place;
use crate::linking::Origin;
use crate::program::{Program, Rewrite};

const ON_RETURN: &str = "on return";
const OVERRIDING: &str = "where the overridden method may be called";

/// The bodies that differ from the class files, and what their generated instructions mean.
#[derive(Default)]
pub struct Harness {
    bodies: RefCell<FxHashMap<MethodId, Body>>,
    entry: Option<MethodId>,
    guards: Guards,
    pub ledger: Ledger,
    /// If set, there is nothing to run.
    pub refusal: Option<Refusal>,
}

impl Rewrite for Harness {
    fn body(&self, p: &Program, method: MethodId, plain: &Body) -> Body {
        let written = self.bodies.borrow_mut().remove(&method);
        let mut body = written.unwrap_or_else(|| plain.clone());
        leave_status_open(p, method, &mut body);
        self.guards.apply(p, method, body)
    }

    fn entry(&self) -> Option<MethodId> {
        self.entry
    }
}

impl Harness {
    /// Only this is done in advance, and so alike in every process.
    pub fn build(p: &Program, selection: &Selection) -> Self {
        let target = p.entry_target();
        let (world, mut harness) = (World::new(p), Self::default());
        let body = harness.write(&world, target, selection).unwrap_or_else(|refusal| {
            let (mut code, _) = Builder::new(&[]);
            code.effect(Op::Open(refusal.text.as_str().into()));
            harness.refusal = Some(refusal);
            code.finish()
        });
        let entry = p.add_namesake(target, body);
        harness.guards.foreseen.insert(entry);
        Self { entry: Some(entry), ..harness }
    }

    fn write(
        &mut self,
        world: &World,
        target: MethodId,
        selection: &Selection,
    ) -> Result<Body, Refusal> {
        let p = world.p;
        let refuse = |text: String| Refusal { place: Place::start_of(target), text };
        let view = world.views(target)?.into_iter().nth(selection.view).unwrap_or_default();
        world.check_changes_are_named(target)?;
        let Start { reach, classes, initializing, writers } =
            Start::of(world, target).map_err(refuse)?;
        let shapes = Shapes::new(world, &reach, &world.parameter_types(target));
        let may_break = world.invariants.iter().any(|&it| world.breaks(target, it));
        self.ledger.is_ghost = may_break.then(|| p.add_statics("Proof", &["isGhost"])[0]);
        let mut out = writer(world, selection, target, &mut self.ledger, &[]).0;
        out.mark(Note::Plumbing);
        classes.into_iter().for_each(|class| out.effect(Op::Initialize(class)));
        let (args, built) = InitialHeap::new(&mut out, &shapes, &reach)
            .build(target, receivers(world, &shapes, target));
        let body = out.verified_body(&*world.contract(target)?, &view, &args)?;

        let verbatim = world.explore(world.invariants.clone(), false).methods;
        self.ledger.pending.extend(writers);
        while let Some(method) = self.ledger.pending.pop() {
            if p.method(method).origin != Origin::Library
                && !self.bodies.get_mut().contains_key(&method)
            {
                let parameters = &p.method(method).parameters;
                let (out, args) = writer(world, selection, target, &mut self.ledger, parameters);
                let body = out.called_body(method, &args, verbatim.contains(&method));
                self.bodies.get_mut().insert(method, body);
            }
        }
        // The constants of an enum are those that its initializer has made.
        let enums = world.classes.iter().filter(|&&class| world.is_enum(class));
        let fields = enums.flat_map(|&class| p.instance_fields(class)).copied();
        let constants = fields.filter(|&field| world.is_constant(field));
        self.guards = Guards {
            unknown_class: built.contains(&shapes.unknown_class).then_some(shapes.unknown_class),
            tested: shapes.tested,
            built,
            changed: world.changed_jdk_fields(),
            lacks_properties: world.removes_properties(),
            foreseen: &reach.methods | &initializing,
            read: reach.read.iter().copied().chain(constants).collect(),
        };
        Ok(body)
    }
}

fn writer<'a>(
    world: &'a World<'a>,
    selection: &'a Selection,
    target: MethodId,
    ledger: &'a mut Ledger,
    parameters: &[Kind],
) -> (HarnessWriter<'a>, Vec<Var>) {
    let (code, args) = Builder::new(parameters);
    let (site, owner) = (Provenance::default(), None);
    (HarnessWriter { world, selection, target, ledger, code, site, owner }, args)
}

/// The classes on whose instances the method's code may run.
fn receivers(world: &World, shapes: &Shapes, target: MethodId) -> Vec<Shape> {
    let (p, owner) = (world.p, world.p.method(target).class);
    let calls_it = |method: MethodId| {
        instructions(p.body(method))
            .any(|it| matches!(it.op, Op::Call { callee: Callee::Direct(id), .. } if id == target))
    };
    let mut classes = world.concrete_subtypes(owner);
    classes.retain(|&class| {
        let lineage = world.subtypes(owner).filter(|&above| p.is_subtype(class, above));
        world.is_constructor(target)
            || p.select(class, target) == Ok(target)
            || lineage.flat_map(|above| p.declared_methods(above)).any(calls_it)
    });
    if world.has_unknown_subclass(owner) {
        return [shapes.instances(&classes), vec![Shape::Object(shapes.unknown_class)]].concat();
    }
    shapes.instances(if classes.is_empty() { std::slice::from_ref(&owner) } else { &classes })
}

impl HarnessWriter<'_> {
    /// `view` are the overridden contracts that the method has to honour here.
    fn verified_body(
        mut self,
        own: &Contract,
        view: &[Rc<Contract>],
        args: &[Var],
    ) -> Result<Body, Refusal> {
        let (world, target) = (self.world, self.target);
        let given = self.subjects(target, world.relied_on(target), args);
        self.class_invariants(&given, Treatment::Presume);
        let mut owed = self.subjects(target, world.named(target), args);
        let keep_broken = |subject: &mut Holder| {
            subject.invariants.retain(|&invariant| world.breaks(target, invariant));
        };
        owed.iter_mut().for_each(keep_broken);
        let mut candidates = candidates(world, &own.body);
        candidates.retain(|it| {
            !self.selection.dropped.contains(&it.provenance) && self.selection.probe.is_none()
        });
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
        owed.iter_mut().for_each(keep_broken);
        self.class_invariants(&owed, Treatment::Prove(ON_RETURN));
        self.end(Exit::Return(None));
        Ok(Body { names: renamed_locals(&own.body, &renaming), ..self.code.finish() })
    }

    /// A caller that catches a checked exception goes on relying on the invariants.
    fn guard_checked_exceptions(&mut self, owed: &[Holder]) {
        let (p, effects) = (self.world.p, self.world.effects(self.target));
        // Nobody gets the object of a constructor that throws, unless it is stored.
        let skipped = usize::from(
            self.world.is_constructor(self.target)
                && !effects.may_store(&Source::Path(Path::of(Root::Parameter(0))))
                && owed.first().is_some_and(|it| it.name == "this"),
        );
        if !effects.throws_checked && !effects.is_opaque || owed.len() == skipped {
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
                out.class_invariants(&owed[skipped..], treatment);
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
    fn called_body(mut self, method: MethodId, args: &[Var], is_verbatim: bool) -> Body {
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
