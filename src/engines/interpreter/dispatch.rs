//! Groups the receivers of a call by the method that each selects (JVMS 5.4.6).

use smallvec::{SmallVec, smallvec};

use super::Interpreter;
use super::outside::Use;
use crate::engines::state::{Obj, State, Targets, Value};
use crate::ground::ir::{Callee, MethodId};
use crate::linking::Origin;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Target {
    Method(MethodId),
    Unknown(MethodId, Use),
}

pub type Selections = SmallVec<[(Target, Obj); 4]>;
/// Each target with its receivers, unless it takes them all.
pub type Selected = SmallVec<[(Target, Option<Targets>); 1]>;

impl Interpreter<'_> {
    pub fn dispatch(&mut self, callee: Callee, args: &[Value], state: &State) -> Selected {
        let (Callee::Direct(named) | Callee::Virtual(named)) = callee;
        let (method, is_direct) = (self.program.method(named), matches!(callee, Callee::Direct(_)));
        if is_direct
            && (!self.has_outside() || method.is_static || method.origin != Origin::Library)
        {
            return smallvec![(Target::Method(named), None)];
        }
        let mut selections = Selections::new();
        for &object in state.targets(args[0]).iter() {
            match self.has_outside() && self.names.is_inexact(object) {
                _ if is_direct => selections.push((Target::Method(named), object)),
                true => self.select_inexactly(object, named, &mut selections),
                false => selections.extend(self.select(object, named).map(|it| (it, object))),
            }
        }
        for (target, object) in &mut selections {
            if self.has_outside()
                && let Target::Method(method) = *target
                && self.is_lost_receiver(method, *object)
            {
                *target = Target::Unknown(self.real_method(method, named), Use::lost());
            }
        }
        self.steps += selections.len() as u64;
        selections.sort_unstable();
        let groups = selections.chunk_by(|a, b| a.0 == b.0);
        groups
            .map(|group| (group[0].0.clone(), Some(group.iter().map(|it| it.1).collect())))
            .collect()
    }

    /// What an instance of exactly the object's class selects.
    pub fn select(&self, object: Obj, resolved: MethodId) -> Option<Target> {
        let (class, declaring) = (self.names.class(object), self.program.method(resolved).class);
        match self.program.select(class, resolved) {
            Ok(method) => Some(Target::Method(method)),
            // Only a join put such a receiver here, or else the JVM raises a linkage error.
            Err(_) if !self.program.subtyping(class, declaring).may_hold() => None,
            Err(reason) => Some(Target::Unknown(resolved, Use::Unanalysed(reason))),
        }
    }

    /// Takes out the targets that are analysed methods of the program.
    pub fn take_program_methods(
        &self,
        selected: &mut Selected,
    ) -> Vec<(MethodId, Option<Targets>)> {
        self.plans.catch_up();
        let mut methods = Vec::new();
        selected.retain(|(target, receivers)| match *target {
            Target::Method(id)
                if self.program.method(id).origin == Origin::Program
                    && self.program.as_unknown(id).is_none() =>
            {
                methods.push((id, receivers.take()));
                false
            }
            _ => true,
        });
        methods
    }
}
