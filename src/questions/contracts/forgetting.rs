//! Gives any value to all that a callee may write or return.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::clauses::Contract;
use super::effects::{Effects, Path, Root, Slot, Source, Sources};
use super::world::World;
use super::writer::{HarnessWriter, Meaning, Pick};
use crate::ground::classes::descriptor;
use crate::ground::ir::{ClassId, FieldId, Kind, MethodId, Nesting, Op, Var};
use crate::linking::Type;

/// How deep a structure of fresh objects may be.
const DEEPEST: usize = 3;

pub struct Forgetting {
    method: MethodId,
    /// Of all the methods that the call may run.
    effects: Effects,
    /// The paths that matter, and their values before the call.
    paths: BTreeMap<Path, Option<Var>>,
    /// The objects that stand for what the callee allocates.
    fresh: Vec<(ClassId, Var)>,
}

impl Forgetting {
    /// `None` where something that the callee changes or hands out has no name.
    pub fn plan(world: &World, targets: &[MethodId], chain: &[Rc<Contract>]) -> Option<Self> {
        let mut effects = Effects::default();
        for inner in targets.iter().map(|&target| world.effects(target)) {
            if inner.is_opaque || inner.throws_checked {
                return None;
            }
            effects.writes.extend(inner.writes.iter().cloned());
            effects.returns.extend(inner.returns.iter().cloned());
            for (&slot, sources) in &inner.stores {
                effects.stores.entry(slot).or_default().extend(sources.iter().cloned());
            }
        }
        let (method, paths, fresh) = (chain.last()?.method, BTreeMap::new(), Vec::new());
        let mut plan = Self { method, effects: effects.clone(), paths, fresh };
        plan.admit(world, &effects.returns, 0)?;
        for (object, slot) in &effects.writes {
            match (object, *slot) {
                (Source::Path(path), Slot::Elements) => {
                    plan.primitive_array(world, path)?;
                    plan.admit_path(world, path)?;
                }
                (Source::Path(path), Slot::Field(field)) => {
                    plan.admit_path(world, path)?;
                    plan.admit_field(world, field, 0)?;
                }
                (_, Slot::Static(field)) => plan.admit_field(world, field, 0)?,
                _ => return None,
            }
        }
        for contract in chain {
            let Some(epilogue) = &contract.epilogue else { continue };
            for &local in epilogue.unknowns.iter().filter(|&&it| epilogue.result != Some(it)) {
                plan.admit(world, &contract.flow.of(local), 0)?;
            }
        }
        Some(plan)
    }

    fn admit(&mut self, world: &World, sources: &Sources, depth: usize) -> Option<()> {
        let p = world.p;
        sources.iter().try_for_each(|source| match *source {
            Source::Text => Some(()),
            Source::Path(ref path) => self.admit_path(world, path),
            Source::Fresh(class) => match p.class(class).component {
                Some(component) => matches!(component, Type::Primitive(_)).then_some(()),
                None if depth < DEEPEST && world.is_plain(class) => {
                    (p.instance_fields(class).iter())
                        .try_for_each(|&field| self.admit_field(world, field, depth + 1))
                }
                None => None,
            },
            Source::Copy | Source::Unknown => None,
        })
    }

    fn admit_field(&mut self, world: &World, field: FieldId, depth: usize) -> Option<()> {
        world.is_own(world.p.field(field).class).then_some(())?;
        self.admit(world, &self.effects.stored(slot_of(world, field)), depth)
    }

    fn admit_path(&mut self, world: &World, path: &Path) -> Option<()> {
        let root = match path.root {
            Root::Static(field) => Some(field),
            Root::Parameter(_) => None,
        };
        self.paths.insert(path.clone(), None);
        root.iter()
            .chain(&path.fields)
            .all(|&it| world.is_own(world.p.field(it).class))
            .then_some(())
    }

    fn primitive_array(&self, world: &World, path: &Path) -> Option<ClassId> {
        let class = world.class_at(self.method, path)?;
        matches!(world.p.class(class).component, Some(Type::Primitive(_))).then_some(class)
    }

    pub fn remember(&mut self, out: &mut HarnessWriter, args: &[Var]) {
        self.paths.iter_mut().for_each(|(path, value)| *value = Some(out.follow(path, args)));
    }

    fn value_of(&self, path: &Path) -> Var {
        self.paths[path].expect("the paths are remembered before the call")
    }

    /// Such as `this.count after A.add()`.
    fn after(&self, out: &HarnessWriter, name: &str) -> String {
        format!("{name} after {}", out.world.p.describe(self.method))
    }

    pub fn forget_writes(&mut self, out: &mut HarnessWriter) {
        let world = out.world;
        for (object, slot) in self.effects.writes.clone() {
            match (&object, slot) {
                (_, Slot::Static(field)) => {
                    let name = self.after(out, &out.static_name(field));
                    let value = self.any_field(out, &name, field, Some(Op::GetStatic(field)));
                    out.effect(Op::PutStatic(field, value));
                }
                (Source::Path(path), Slot::Field(field)) => {
                    let object = self.value_of(path);
                    let name = self.after(out, &out.path_name(self.method, &path.then(field)));
                    // Allocated here, so that they are in scope for later choices too.
                    let picks = self.picks(out, &name, &self.effects.stored(slot));
                    out.when_instance(object, world.p.field(field).class, |out| {
                        let old = Op::GetField(object, field);
                        let value = choose_field(out, &name, field, picks, Some(old));
                        out.effect(Op::PutField { object, field, value });
                    });
                }
                (Source::Path(path), Slot::Elements) => {
                    let (array, class) = (self.value_of(path), self.primitive_array(world, path));
                    let class = class.expect("the plan admits primitive arrays only");
                    let name = self.after(out, &out.path_name(self.method, path));
                    out.when_not_null(array, |out| out.scramble(&name, array, class));
                }
                _ => unreachable!("the plan admits no write to an unknown object"),
            }
        }
        // An error of the JVM's may strike after any of the writes.
        out.advance();
        out.int(0);
    }

    pub fn any_result(&mut self, out: &mut HarnessWriter) -> Option<Var> {
        let p = out.world.p;
        let declared = descriptor::result(&p.method(self.method).descriptor)?;
        let name = format!("the result of {}", p.describe(self.method));
        Some(match descriptor::primitive(declared) {
            Some(primitive) => out.any_value(name, primitive),
            None => {
                let picks = self.picks(out, &name, &self.effects.returns.clone());
                out.choose(&name, &picks)
            }
        })
    }

    pub fn any_local(&mut self, out: &mut HarnessWriter, contract: &Contract, local: Var) -> Var {
        let named = contract.body.names.iter().find(|name| name.var == local);
        let name = self.after(out, named.map_or("a local", |it| &it.name));
        if let Some(primitive) = contract.body.kind(local).primitive() {
            return out.any_value(name, primitive);
        }
        let picks = self.picks(out, &name, &contract.flow.of(local));
        out.choose(&name, &picks)
    }

    fn any_field(
        &mut self,
        out: &mut HarnessWriter,
        name: &str,
        field: FieldId,
        old: Option<Op>,
    ) -> Var {
        let picks = self.picks(out, name, &self.effects.stored(slot_of(out.world, field)));
        choose_field(out, name, field, picks, old)
    }

    fn picks(&mut self, out: &mut HarnessWriter, name: &str, sources: &Sources) -> Vec<Pick> {
        let said =
            |value, text: String| Pick::Value(value, Meaning { text: Some(text), object: None });
        let mut picks = vec![Pick::Null];
        for source in sources {
            match *source {
                Source::Path(ref path) => {
                    picks.push(said(self.value_of(path), out.path_name(self.method, path)));
                }
                Source::Fresh(class) => {
                    let earlier = self.fresh.iter().filter(|(other, _)| *other == class);
                    picks.extend(earlier.map(|&(_, it)| said(it, "a shared new object".into())));
                    picks.push(said(self.allocate(out, name, class), "a new object".into()));
                }
                _ => picks.push(Pick::Text),
            }
        }
        picks
    }

    fn allocate(&mut self, out: &mut HarnessWriter, name: &str, class: ClassId) -> Var {
        let p = out.world.p;
        let object = match p.class(class).component {
            Some(_) => out.any_array(Some(&format!("({name})")), class),
            None => out.value(Kind::Ref, Op::New(class)),
        };
        self.fresh.push((class, object));
        out.scramble(name, object, class);
        for &field in p.instance_fields(class) {
            let name = format!("({name}).{}", p.field(field).name);
            let value = self.any_field(out, &name, field, None);
            out.effect(Op::PutField { object, field, value });
        }
        object
    }
}

fn slot_of(world: &World, field: FieldId) -> Slot {
    if world.p.field(field).is_static { Slot::Static(field) } else { Slot::Field(field) }
}

/// A field that may be written may also keep its `old` value.
fn choose_field(
    out: &mut HarnessWriter,
    name: &str,
    field: FieldId,
    mut picks: Vec<Pick>,
    old: Option<Op>,
) -> Var {
    if let Some(primitive) = out.world.p.field(field).primitive {
        return out.any_value(name.into(), primitive);
    }
    let unchanged = Meaning { text: None, object: None };
    picks.extend(old.map(|old| Pick::Value(out.value(Kind::Ref, old), unchanged)));
    out.choose(name, &picks)
}
