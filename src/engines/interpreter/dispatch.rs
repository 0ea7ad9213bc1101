//! Groups the receivers of a call by the method that each selects (JVMS 5.4.6).

use smallvec::{SmallVec, smallvec};

use super::Interpreter;
use super::merged::Code;
use super::outside::{LOST, Use};
use crate::engines::state::{Obj, State, Targets, Value};
use crate::ground::ir::{Callee, MethodId};
use crate::linking::Origin;

/// Beyond this, a state for each callee costs much, and the states would be joined anyway.
pub const MOST_SEPARATE_CALLEES: usize = 6;
/// Beyond this, all calls of a method share one unit, so that calls and callees do not multiply.
pub const MOST_CALLEES_OF_A_CALL: usize = 16;

/// Units that are called from one state, each with its receivers unless it takes them all.
pub type Together = Vec<(Code, Option<Targets>)>;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Target {
    Method(MethodId),
    Unknown(MethodId, Use),
}

pub type Selections = SmallVec<[(Target, Obj); 4]>;
/// Each target with its receivers, unless it takes them all.
pub type Selected = SmallVec<[(Target, Option<Targets>); 1]>;

impl Interpreter<'_> {
    /// The callees that share a state, and the targets that each get their own.
    pub fn split_callees(
        &mut self,
        callee: Callee,
        args: &[Value],
        state: &State,
    ) -> (Together, Selected) {
        let (Callee::Virtual(named), true) = (callee, self.policy.merges_callees()) else {
            return (Vec::new(), self.dispatch(callee, args, state));
        };
        if self.forwards_wide_calls() {
            return self.forward(named, &state.targets(args[0]), state);
        }
        let shared = || vec![(Code::Dispatch(named), None)];
        if self.merged.wide_calls.get(&named).is_some_and(|it| *it == state.targets(args[0])) {
            return (shared(), Selected::new());
        }
        let mut selected = self.dispatch(callee, args, state);
        if selected.len() <= MOST_SEPARATE_CALLEES {
            return (Vec::new(), selected);
        }
        let together = self.take_program_methods(&mut selected);
        if together.len() <= MOST_CALLEES_OF_A_CALL || self.is_refining() {
            return (together, selected);
        }
        // What a pool selects may still grow.
        if selected.is_empty() && !self.has_outside() {
            self.merged.wide_calls.insert(named, state.targets(args[0]));
        }
        (shared(), selected)
    }

    pub fn dispatch(&mut self, callee: Callee, args: &[Value], state: &State) -> Selected {
        let (Callee::Direct(named) | Callee::Virtual(named)) = callee;
        let (method, is_direct) = (self.program.method(named), matches!(callee, Callee::Direct(_)));
        if is_direct
            && (!self.has_outside() || method.is_static || method.origin != Origin::Library)
        {
            return smallvec![(Target::Method(named), None)];
        }
        self.dispatch_on(callee, &state.targets(args[0]), state)
    }

    pub fn dispatch_on(&mut self, callee: Callee, receivers: &[Obj], state: &State) -> Selected {
        let (Callee::Direct(named) | Callee::Virtual(named)) = callee;
        let (mut selections, is_direct) = (Selections::new(), matches!(callee, Callee::Direct(_)));
        for &object in receivers {
            match self.has_outside() && self.names.is_inexact(object) {
                _ if is_direct => selections.push((Target::Method(named), object)),
                true => self.select_inexactly(object, named, &mut selections),
                false => selections.extend(self.select(object, named).map(|it| (it, object))),
            }
        }
        for (target, object) in &mut selections {
            if self.has_outside()
                && let Target::Method(method) = *target
                && let misses_override = self.may_miss_override(method, *object)
                && (misses_override || self.is_lost_receiver(method, *object))
            {
                if let Some(contract) = self.contract_for_lost(method, *object) {
                    *target = Target::Method(contract);
                    continue;
                }
                if self.program.as_unknown(method).is_some()
                    || !misses_override && self.may_try_model(*object)
                {
                    continue;
                }
                let why = if self.names.is_pool(*object) {
                    Use::OnPool(self.trust_in_pool_call(method, *object))
                } else {
                    Use::GivenUp(LOST.into())
                };
                *target = Target::Unknown(self.real_method(method, named), why);
            }
        }
        self.steps += selections.len() as u64;
        if self.has_clients() {
            self.note_dispatched(state, named);
            self.share_contracts(&mut selections);
            Self::group_as_found(&mut selections);
        } else {
            selections.sort_unstable();
        }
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
    pub fn take_program_methods(&self, selected: &mut Selected) -> Together {
        self.plans.catch_up();
        let mut methods = Vec::new();
        selected.retain(|(target, receivers)| match *target {
            Target::Method(id)
                if self.program.method(id).origin == Origin::Program
                    && self.program.as_unknown(id).is_none()
                    && !self.must_follow(id) =>
            {
                methods.push((self.code_of(id), receivers.take()));
                false
            }
            _ => true,
        });
        methods
    }
}
