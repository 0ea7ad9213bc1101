//! Finds where an object that a class invariant reads stops being its owner's alone.

use std::collections::BTreeSet;

use super::api::Clause;
use super::effects::{Flow, Path, Root, Source};
use super::world::World;
use crate::ground::ir::graph::{
    Dominators, all_blocks, bindings, blocks_in_loops, defined_in, instructions,
};
use crate::ground::ir::{
    Body, Callee, ClassId, Const, Exit, FieldId, Intrinsic, MethodId, Op, Provenance, Var,
};

impl World<'_> {
    /// Where the field gets an object that others may have, or others get the field's object.
    pub fn leak(&self, method: MethodId, holder: FieldId) -> Option<Provenance> {
        if let Some(provenance) = self.clone_site(method, self.p.field(holder).class) {
            return Some(provenance);
        }
        let (body, mut held) = (self.p.body(method), BTreeSet::new());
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
        let flow = self.flow(body, &all_blocks(body));
        let mut receivers = BTreeSet::new();
        let shared = instructions(body).find(|instruction| match instruction.op {
            Op::PutField { object, field, value } if field == holder => {
                receivers.insert(object);
                let is_its_own = |origin: Option<&Op>| match origin {
                    Some(&Op::GetField(from, field)) => (from, field) == (object, holder),
                    Some(op) => self.makes_unshared(op, &flow),
                    None => false,
                };
                receivers.len() > 1
                    || !origins(body, value).into_iter().all(is_its_own)
                    || may_serve_several(body, value, object)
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
        shared.map(|it| it.provenance).or(returned.map(|block| block.exit_provenance))
    }

    /// Where the method may make a shallow copy of an instance of the class. `Object.clone` is
    /// protected, so it copies only instances of the class that calls it.
    pub fn clone_site(&self, method: MethodId, class: ClassId) -> Option<Provenance> {
        let (p, caller) = (self.p, self.p.method(method).class);
        if !self.subtypes(caller).any(|heir| p.is_subtype(heir, class)) {
            return None;
        }
        let calls = self.invocations(method).into_iter();
        let mut clones = calls.filter(|(_, it)| &*it.name == "clone" && !it.class.starts_with('['));
        clones.find_map(|(offset, it)| {
            let named = p.find_class(&it.class).ok()?;
            let resolved = p.resolve_method(named, &it.name, &it.descriptor).ok()?;
            let declaring = p.method(resolved).class;
            (!self.is_own(declaring) && p.is_subtype(caller, declaring))
                .then_some(Provenance::at(offset))
        })
    }

    /// Whether nothing else refers to the operation's result.
    fn makes_unshared(&self, op: &Op, flow: &Flow) -> bool {
        use Intrinsic::{Clone, NewArrayLike};
        let returns_unshared = |target: MethodId| {
            let effects = self.effects(target);
            let is_new = |it: &Source| matches!(it, Source::Fresh(_) | Source::Copy);
            !effects.is_opaque
                && effects.returns.iter().all(|it| is_new(it) && !effects.may_store(it))
        };
        match *op {
            Op::Const(Const::Null) | Op::New(_) | Op::NewArray { .. } => true,
            Op::Intrinsic(Clone | NewArrayLike, _) => true,
            Op::Call { callee, ref args } => {
                let receivers = args.first().map(|&it| flow.of(it)).unwrap_or_default();
                let targets = self.dispatch(callee, &receivers);
                targets.is_some_and(|targets| targets.into_iter().all(returns_unshared))
            }
            _ => false,
        }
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

    pub fn may_keep(&self, callee: Callee, index: usize) -> bool {
        let argument = Source::Path(Path::of(Root::Parameter(index)));
        self.may_call_unknown_class(callee)
            || self.targets(callee).into_iter().any(|target| {
                let effects = self.effects(target);
                effects.may_store(&argument) || effects.returns.contains(&argument)
            })
    }
}

/// The operations whose result the variable may be. `None` is an argument or a caught exception.
pub fn origins(body: &Body, value: Var) -> Vec<Option<&Op>> {
    let edges = body.blocks.iter().flat_map(|block| block.edges());
    let copies: Vec<_> = edges.flat_map(|edge| bindings(body, edge)).collect();
    let mut vars = BTreeSet::from([value]);
    while let Some(&(from, _)) =
        copies.iter().find(|(from, to)| vars.contains(to) && !vars.contains(from))
    {
        vars.insert(from);
    }
    vars.retain(|&var| copies.iter().all(|&(_, to)| to != var));
    let definition = |var| instructions(body).find(|it| it.result == Some(var)).map(|it| &it.op);
    vars.into_iter().map(definition).collect()
}

/// Whether a loop may come to another owner while the value stays the same.
fn may_serve_several(body: &Body, value: Var, owner: Var) -> bool {
    let home =
        |var| all_blocks(body).into_iter().find(|&id| defined_in(body, &[id]).contains(&var));
    let (Some(made), Some(chosen)) = (home(value), home(owner)) else { return true };
    let is_made_anew =
        Dominators::of(body).dominates(chosen, made) && !body.block(made).params.contains(&value);
    blocks_in_loops(body).contains(&chosen) && !is_made_anew
}
