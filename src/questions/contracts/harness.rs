//! Writes the program for one proof. Its entry is a namesake of the method, which builds every initial
//! state, assumes the preconditions and invariants, runs the body and proves the rest.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::hash::{Hash, Hasher};

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHasher};

use super::assertions::leave_status_open;
use super::audit::Audit;
use super::claims::Claim;
use super::clauses::Refusal;
use super::client_code::{ClientMethod, action};
use super::generics::JavaType;
use super::guards::Guards;
use super::heap::{InitialHeap, Population};
use super::initializers::Start;
use super::roles::{Identity, Maker, Role};
use super::shapes::{BOOLEAN, Shape, Shapes};
use super::world::World;
use super::writer::{HarnessWriter, Ledger, Note, Source};
use super::{Order, Selection};
use crate::ground::classes::InputError;
use crate::ground::ir::graph::instructions;
use crate::ground::ir::{Body, Builder, Callee, Kind, MethodId, Op, Provenance, Var};
use crate::ground::verdicts::Place;
use crate::linking::Origin;
use crate::program::{Program, Rewrite};
use crate::questions::Recipe;

/// The bodies that differ from the class files, and what their generated instructions mean.
#[derive(Default)]
pub struct Harness {
    bodies: RefCell<FxHashMap<MethodId, Body>>,
    /// The methods of the class path that may run once the initial state is built.
    pub foreseen: BTreeSet<MethodId>,
    /// The JDK runs, so it may call others back.
    pub uses_jdk: bool,
    entry: Option<MethodId>,
    guards: Guards,
    pub ledger: Ledger,
    /// If set, there is nothing to run.
    pub refusal: Option<Refusal>,
    /// What it builds on.
    pub claims: Vec<Claim>,
    order: Order,
}

impl Rewrite for Harness {
    fn body(&self, p: &Program, method: MethodId, plain: &Body) -> Body {
        let written = self.bodies.borrow_mut().remove(&method);
        let mut body = match written {
            Some(body) => self.guards.open_unforeseen_reads(p, body),
            None => self.guards.confine(p, method, plain.clone()),
        };
        leave_status_open(p, method, &mut body);
        let body = self.guards.apply(p, method, body);
        match &self.ledger.watch {
            Some(watch) => watch.apply(p, method, body),
            None => body,
        }
    }

    fn entry(&self) -> Option<MethodId> {
        self.entry
    }
}

impl Harness {
    /// Only this is done in advance, and so alike in every process.
    pub fn build(world: &World, selection: &Selection) -> Self {
        let target = world.method_named(&selection.method).expect("the selection names a method");
        let mut harness = Self::default();
        let body = harness.write(world, target, selection).unwrap_or_else(|refusal| {
            let body = Body::open(&[], refusal.text.as_str().into());
            harness.refusal = Some(refusal);
            body
        });
        let declare = || world.p.add_namesake(target, Builder::new(&[]).0.finish());
        let entry = world.memos.namesakes.get(target, declare);
        let mut digest = FxHasher::default();
        (format!("{:?}", harness.ledger.notes), &body.kinds).hash(&mut digest);
        harness.bodies.get_mut().insert(entry, body);
        let asked = std::mem::take(&mut world.claims.borrow_mut().asked);
        let (rejected, claims): (Vec<_>, _) =
            asked.into_iter().partition(|&it| world.is_rejected(it));
        let rejected = rejected.into_iter().map(|it| world.key_of(it)).collect();
        let order = Order { selection: selection.clone(), rejected, digest: digest.finish() };
        Self { entry: Some(entry), claims, order, ..harness }
    }

    /// Builds in the solver's process what the analyzer has built.
    pub fn repeat(p: &Program, order: Order) -> Result<Self, InputError> {
        let world = World::new(p);
        world.claims.borrow_mut().rejected = order.rejected;
        let is_there = world.method_named(&order.selection.method).is_some();
        let harness = is_there.then(|| Self::build(&world, &order.selection));
        (harness.filter(|it| it.order.digest == order.digest))
            .ok_or_else(|| InputError::new(order.selection.method, "it has changed meanwhile"))
    }

    pub fn into_program(self, world: &World) -> Program {
        world.p.view(Recipe::Contract(self.order.clone()).text(), Box::new(self))
    }

    fn write(
        &mut self,
        world: &World,
        target: MethodId,
        selection: &Selection,
    ) -> Result<Body, Refusal> {
        let p = world.p;
        let refuse = |text: String| Refusal { place: Place::start_of(target), text };
        let is_plain = selection.is_plain();
        let views = if is_plain { Vec::new() } else { world.views(target)? };
        let view = views.into_iter().nth(selection.view).unwrap_or_default();
        let called_back =
            selection.called_back.iter().filter_map(|it| world.method_named(it)).collect_vec();
        let roots = [vec![target], called_back.clone(), world.tracked(target)].concat();
        let Start { reach, classes, initializing } =
            Start::of(world, target, roots).map_err(refuse)?;
        if let Some(text) = world.rival_of(&reach).filter(|_| selection.audit.is_none()) {
            return Err(refuse(text));
        }
        let shapes = Shapes::new(world, &reach);
        self.ledger.is_ghost = world.breaks_any(target).then(|| world.ghost("isGhost", Kind::Int));
        let mut out = HarnessWriter {
            is_entry: true,
            ..writer(world, selection, target, &mut self.ledger, &[]).0
        };
        out.mark(Note::Plumbing);
        selection.audit.into_iter().for_each(|it| out.begin_audit(it));
        if &*p.method(target).name == "<clinit>" {
            return Err(refuse("an initializer has no initial states".into()));
        }
        classes.into_iter().for_each(|class| out.effect(Op::Initialize(class)));
        let receivers = receivers(world, &shapes, target, is_plain);
        let (args, population) = InitialHeap::new(&mut out, &shapes).build(target, receivers);
        out.set_static(world.is_started(), 1);
        let has_clients = !shapes.roles().is_empty();
        out.ledger.client_exception = has_clients.then(|| world.client_exception());
        let body = match is_plain {
            true => out.plain_body(&args),
            false => out.verified_body(&*world.contract(target)?, &view, &args)?,
        };
        // A frame leaves out what the caller's objects do, and a footprint what they hold.
        if matches!(selection.audit, None | Some(Audit::Clauses)) {
            self.write_clients(selection, target, &shapes, &population);
        }

        let verbatim = world.memos.invariant_code.get_or_init(|| {
            world.explore(world.invariants.iter().copied().collect(), false).methods
        });
        self.ledger.pending.extend(called_back);
        while let Some(method) = self.ledger.pending.pop() {
            if p.method(method).origin != Origin::Library && self.foreseen.insert(method) {
                let parameters = &p.method(method).parameters;
                let (out, args) = writer(world, selection, target, &mut self.ledger, parameters);
                let body = match is_plain {
                    true => out.plain_callee(method, &args),
                    false => out.called_body(method, &args, verbatim.contains(&method)),
                };
                self.bodies.get_mut().insert(method, body);
            }
        }
        let roles =
            shapes.roles().into_iter().map(|(class, role)| (class, role.identity)).collect_vec();
        self.ledger
            .watch
            .iter_mut()
            .for_each(|it| it.roles = roles.iter().map(|it| it.0).collect());
        let objects = population.objects.iter().map(|it| it.class);
        let built = objects.chain(population.pools.iter().map(|it| it.0)).unique();
        // `Boolean.TRUE` is none of the objects.
        let built =
            built.filter(|&it| &*p.class(it).name != BOOLEAN && shapes.role_of(it).is_none());
        self.uses_jdk = reach.uses_jdk;
        self.guards = Guards {
            roles,
            client_exception: self.ledger.client_exception,
            built: built.collect(),
            tested: shapes.tested.clone(),
            unguarded: self.ledger.unguarded.clone(),
            initializing,
            is_started: Some(world.is_started()),
            read: reach.read.clone(),
            changed: world.changed_jdk_fields(),
            lacks_properties: world.removes_properties(),
        };
        Ok(body)
    }

    /// Writes the methods of the caller's objects that may be called.
    fn write_clients(
        &mut self,
        selection: &Selection,
        target: MethodId,
        shapes: &Shapes,
        population: &Population,
    ) {
        let (world, mut done, mut acts) = (shapes.world, 0, false);
        while let Some((class, role)) = shapes.roles().get(done) {
            for (name, descriptor, rule) in shapes.used_rules(role) {
                let method =
                    world.p.own_method(*class, &name, &descriptor).expect("a role has its methods");
                let parameters = &world.p.method(method).parameters;
                let (out, args) = writer(world, selection, target, &mut self.ledger, parameters);
                let code = ClientMethod {
                    out: HarnessWriter { source: Source::Model, ..out },
                    shapes,
                    population,
                    role,
                    args,
                };
                self.bodies.get_mut().insert(method, code.write(&descriptor, rule));
                if world.acts(role, rule) && !std::mem::replace(&mut acts, true) {
                    let out = writer(world, selection, target, &mut self.ledger, &[]).0;
                    let body =
                        action(HarnessWriter { source: Source::Model, ..out }, shapes, population);
                    self.bodies.get_mut().insert(world.client_action(), body);
                }
            }
            done += 1;
        }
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
    let (site, owner, is_entry, source) = (Provenance::default(), None, false, Source::Caller);
    (HarnessWriter { world, selection, target, ledger, code, site, owner, is_entry, source }, args)
}

/// The classes on whose instances the method's code may run.
fn receivers(world: &World, shapes: &Shapes, target: MethodId, takes_all: bool) -> Vec<Shape> {
    if world.p.method(target).is_static {
        return Vec::new();
    }
    let (p, owner) = (world.p, world.p.method(target).class);
    let calls_it = |method: MethodId| {
        instructions(p.body(method))
            .any(|it| matches!(it.op, Op::Call { callee: Callee::Direct(id), .. } if id == target))
    };
    let mut classes = world.concrete_subtypes(owner);
    classes.retain(|&class| {
        let lineage = world.subtypes(owner).filter(|&above| p.is_subtype(class, above));
        takes_all
            || world.is_constructor(target)
            || p.select(class, target) == Ok(target)
            || lineage.flat_map(|above| p.declared_methods(above)).any(calls_it)
    });
    if world.has_unknown_subclass(owner) {
        let role = Role {
            declared: JavaType::raw(owner),
            maker: Maker::Client,
            identity: Identity::Initial,
        };
        return [shapes.instances(&classes), vec![Shape::Object(shapes.class_of(role))]].concat();
    }
    shapes.instances(if classes.is_empty() { std::slice::from_ref(&owner) } else { &classes })
}
