//! Which static initializers run before a method's initial states are built.
//!
//! A proof runs them all at its start, while a real caller has run some, in some order. So a method
//! is refused where the order could change a value, or where an initializer that fails could hide
//! the runs that never start it.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::assertions::is_assertion_switch;
use super::jdk_use::is_reflective;
use super::reach::Reach;
use super::world::World;
use crate::ground::classes::Flags;
use crate::ground::ir::{ClassId, FieldId, MethodId};

pub struct Start {
    /// The code whose fields get any value.
    pub reach: Reach,
    pub classes: Vec<ClassId>,
    /// The methods that initializing the classes runs.
    pub initializing: BTreeSet<MethodId>,
}

impl Start {
    /// `roots` are the method, and what else may run in its proof.
    pub fn of(world: &World, target: MethodId, roots: Vec<MethodId>) -> Result<Self, String> {
        let reach = world.explore(roots, true);
        let (classes, initializing) = initialized_classes(world, target, &reach)?;
        Ok(Self { reach, classes, initializing })
    }
}

/// The classes to initialize first, and the methods that this runs. That is faithful only if it
/// does not matter when their initializers run.
fn initialized_classes(
    world: &World,
    target: MethodId,
    reach: &Reach,
) -> Result<(Vec<ClassId>, BTreeSet<MethodId>), String> {
    let p = world.p;
    let fields = reach.read.iter().chain(&reach.written).copied().collect_vec();
    if let Some(&field) = fields.iter().find(|&&it| is_enum_state(world, it)) {
        return Err(format!("the enum field {} holds state that can change", p.field(field).name));
    }
    let types = fields.iter().map(|&it| p.field(it).descriptor.to_string());
    let types = types.chain(world.parameter_types(target)).collect_vec();
    let declared = types.iter().filter_map(|it| world.class_of(it.trim_start_matches('[')));
    let instantiated = declared.filter(|&it| world.is_own(it)).chain(reach.tested.iter().copied());
    let owners = reach.methods.iter().map(|&method| p.method(method).class);
    let mut classes = [p.method(target).class]
        .into_iter()
        .chain(owners)
        .chain(reach.initialized.iter().copied())
        .chain(instantiated.filter(|&it| world.is_own(it)).flat_map(|it| world.subtypes(it)))
        .filter(|&class| world.is_own(class))
        .unique()
        .collect_vec();
    let (mut methods, mut next) = (BTreeSet::new(), 0);
    while let Some(&class) = classes.get(next) {
        let run = world.initializer_reach(class);
        let cause = order_matters(world, class, &run);
        if let Some(cause) = cause.or_else(|| hides_runs(world, target, class, &run)) {
            return Err(format!("the initializer of {} {cause}", p.describe_class(class)));
        }
        let more = run.initialized.iter().chain(p.initialized_before(class)).copied();
        let more =
            more.filter(|it| world.is_own(*it) && !classes.contains(it)).unique().collect_vec();
        classes.extend(more);
        methods.extend(&run.methods);
        next += 1;
    }
    Ok((classes, methods))
}

/// Why the method's runs may differ from those in which the class was initialized at the start.
fn order_matters(world: &World, class: ClassId, run: &Reach) -> Option<String> {
    let p = world.p;
    let mut used = run.read.iter().chain(&run.written);
    if let Some(&field) = used.find(|&&it| depends_on_order(world, class, it)) {
        return Some(format!("uses the field {} of another class", p.field(field).name));
    }
    let mut calls = run.methods.iter().flat_map(|&method| world.invocations(method));
    let reflects = calls.any(|(_, it)| {
        is_reflective(it)
            || matches!(&*it.name, "forName" | "newInstance")
                && it.class.starts_with("java/lang/")
                && !it.class.ends_with("/Array")
    });
    reflects.then(|| "uses reflection".into())
}

/// The runs in which an initializer does not end are lost, also those that would never have started
/// it. That is harmless unless they have something else in common, such as a third class's constant.
/// A `RuntimeException` loses nothing, since it fails the proof.
fn hides_runs(world: &World, target: MethodId, class: ClassId, run: &Reach) -> Option<String> {
    let (p, owner) = (world.p, world.p.method(target).class);
    if class == owner || !p.class(class).is_interface() && p.is_subtype(owner, class) {
        return None;
    }
    let shared = run.read.iter().map(|&it| p.field(it)).find(|field| {
        world.is_own(field.class)
            && field.class != class
            && field.constant.is_none()
            && !field.flags.has(Flags::SYNTHETIC | Flags::ENUM)
            && (field.is_static
                || world.is_enum(field.class) && !world.are_related(field.class, class))
    })?;
    (!world.conduct_of(p.initializer(class)?).ends())
        .then(|| format!("may not end, depending on the field {} of another class", shared.name))
}

fn is_enum_state(world: &World, id: FieldId) -> bool {
    let field = world.p.field(id);
    world.is_enum(field.class)
        && !field.is_static
        && (!world.is_constant(id) || world.has_reflection())
}

/// Whether it matters when the initializer of the class uses the field.
fn depends_on_order(world: &World, class: ClassId, id: FieldId) -> bool {
    let field = world.p.field(id);
    if is_enum_state(world, id) {
        return !world.are_related(field.class, class);
    }
    // In a cycle, the initializer that starts second sees the other's constants unset.
    let may_be_unset = || {
        field.constant.is_none()
            && !is_assertion_switch(world.p, id)
            && triggers(world, field.class, class)
    };
    field.is_static
        && field.class != class
        && world.is_own(field.class)
        && (!world.is_constant(id) || may_be_unset())
}

/// Whether initializing the first class may initialize the second.
fn triggers(world: &World, first: ClassId, second: ClassId) -> bool {
    let (mut seen, mut pending) = (BTreeSet::new(), vec![first]);
    while let Some(class) = pending.pop() {
        if world.is_own(class) && seen.insert(class) {
            let run = world.initializer_reach(class);
            pending.extend(run.initialized.iter().chain(world.p.initialized_before(class)));
        }
    }
    seen.contains(&second)
}
