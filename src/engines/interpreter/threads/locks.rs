//! Monitors, locks and the atomic steps of models.
//!
//! A state lists the locks that it surely holds. The cells that a lock guards are disturbed when it is
//! taken, and then behave as private ones until it is released.

use super::footprints::{Contest, Guard, Guards};
use super::{Bounded, Slot};
use crate::engines::interpreter::Interpreter;
use crate::engines::interpreter::calls::Entries;
use crate::engines::interpreter::exceptions::Exits;
use crate::engines::state::{Hold, Obj, Sort, State, Value};
use crate::ground::ir::{LockMode, MethodId};
use crate::semantics::synchronization::{MethodLock, is_atomic, method_lock};

/// An active constructor or `synchronized` method of an `Atomic` model.
pub struct AtomicStep {
    /// The height of the stack below its frame.
    depth: usize,
    /// Those of its receivers.
    owners: Vec<Obj>,
    /// Empty for a constructor.
    guards: Vec<Guard>,
}

impl<'p> Interpreter<'p> {
    /// What guards an access through the reference.
    pub(super) fn guards(&self, state: &State, holder: Value) -> Guards {
        let mut guards = Guards::default();
        for hold in state.company().held.iter().filter(|hold| !hold.is_suspended) {
            let is_holder = holder != Value::Dead && is_same(state, hold.lock, holder);
            for guard in self
                .guard_of(state, hold.lock)
                .into_iter()
                .chain(is_holder.then_some(Guard::Holder))
            {
                guards.held.push(guard);
                guards.exclusive.extend((hold.mode == LockMode::Exclusive).then_some(guard));
            }
        }
        guards
    }

    /// The atomic step that guards an access to the object by the running code.
    pub(super) fn atomic_guard(&self, object: Obj) -> Option<Guard> {
        let steps = &self.threads().atomic_steps;
        let guard = Guard::Atomic(self.owner(object).filter(|_| !steps.is_empty())?);
        (self.is_in_model() && steps.iter().any(|step| step.guards.contains(&guard)))
            .then_some(guard)
    }

    fn guard_of(&self, state: &State, lock: Value) -> Option<Guard> {
        let targets = state.targets(lock);
        let home = self.home(*targets.first().filter(|&&first| self.is_unique(first))?);
        targets.iter().all(|&target| self.home(target) == home).then_some(Guard::Lock(home))
    }

    /// Whether the state may hold a guard that hides the cell. Some release is then still to come.
    pub(super) fn may_be_guarded(&self, state: &State, object: Obj, contest: &Contest) -> bool {
        let mut steps = self.running_steps().flat_map(|step| &step.guards);
        let mut holds = state.company().held.iter().filter(|hold| !hold.is_suspended);
        steps.any(|guard| contest.is_locked_by(guard))
            || holds.any(|hold| {
                let is_holder = self.names.is_single(object)
                    && is_same(state, hold.lock, Value::Object(object));
                let mut guards = self
                    .guard_of(state, hold.lock)
                    .into_iter()
                    .chain(is_holder.then_some(Guard::Holder));
                hold.mode == LockMode::Exclusive && guards.any(|it| contest.is_locked_by(&it))
            })
    }

    pub(super) fn holds(&self, state: &State, lock: Value) -> bool {
        let is_it = |hold: &Hold| {
            hold.mode == LockMode::Exclusive && self.is_one_lock(state, hold.lock, lock)
        };
        state.company().held.iter().any(|hold| !hold.is_suspended && is_it(hold))
    }

    fn is_one_lock(&self, state: &State, a: Value, b: Value) -> bool {
        is_same(state, a, b)
            || self.guard_of(state, a).is_some_and(|it| self.guard_of(state, b) == Some(it))
    }

    pub(super) fn acquire(&mut self, state: &mut State, lock: Value, mode: LockMode) {
        let lock = state.simplified(lock);
        let (guard, targets) = (self.guard_of(state, lock), state.targets(lock));
        let before = (!self.is_alone(state)).then(|| state.clone());
        if before.is_some() {
            // A later test may show which of them it is.
            let unique = targets.iter().filter(|&&target| self.is_unique(target));
            let guards = Vec::from_iter(unique.map(|&target| Guard::Lock(self.home(target))));
            self.refresh(state, &guards, Value::Dead, |_| true);
            self.refresh(state, &[Guard::Holder], lock, |object| targets.contains(&object));
        }
        state.company_mut().held.push(Hold { lock, mode, is_suspended: false });
        if let Some(before) = before {
            self.assume_invariants(state, &before, |home| guard == Some(Guard::Lock(home)));
        }
    }

    /// Disturbs the cells that the guards are about to make stable, unless they are so already.
    fn refresh(
        &mut self,
        state: &mut State,
        guards: &[Guard],
        holder: Value,
        is_meant: impl Fn(Obj) -> bool,
    ) {
        let held = self.guards(state, holder).held;
        self.disturb_all(state, is_meant, |it, state, cell| {
            let contest = it.contest(cell)?;
            (contest.is_stable_under(guards) && !contest.is_stable_under(&held))
                .then(|| it.foreign_writes(state, cell))
        });
    }

    /// For objects that have appeared while locks may be held.
    pub(super) fn refresh_held(&mut self, state: &mut State, objects: &[Obj]) {
        let foreign = |it: &Self, state: &State, cell| Some(it.foreign_writes(state, cell));
        self.disturb_all(state, |object| objects.contains(&object), foreign);
    }

    pub(super) fn release(&mut self, state: &mut State, lock: Value, mode: LockMode) {
        let held = &state.company().held;
        match held.iter().rposition(|it| it.mode == mode && self.is_one_lock(state, it.lock, lock))
        {
            Some(at) => _ = state.company_mut().held.remove(at),
            None => {
                let mut others = held.clone();
                others.retain(|hold| hold.mode != mode || !may_be_same(state, hold.lock, lock));
                state.company_mut().held = others;
            }
        }
        self.show_released(state)
    }

    pub(super) fn suspend(&mut self, state: &mut State, lock: Value) {
        let mut held = state.company().held.clone();
        for hold in held.iter_mut().filter(|hold| hold.mode == LockMode::Exclusive) {
            hold.is_suspended |= may_be_same(state, hold.lock, lock);
        }
        state.company_mut().held = held;
        self.show_released(state)
    }

    pub(super) fn resume_holds(&mut self, state: &mut State) {
        while let Some(at) = state.company().held.iter().position(|hold| hold.is_suspended) {
            let Hold { lock, mode, .. } = state.company_mut().held.remove(at);
            self.acquire(state, lock, mode);
        }
    }

    /// Shows other threads the writes that no lock hides any longer.
    fn show_released(&mut self, state: &mut State) {
        self.show_unreleased(state, |it, state, (object, slot)| {
            let contest = it.contest((it.home(object), slot));
            !contest.is_some_and(|contest| it.may_be_guarded(state, object, contest))
        })
    }

    pub(super) fn show_unreleased(
        &mut self,
        state: &mut State,
        is_due: impl Fn(&Self, &State, Slot) -> bool,
    ) {
        let due: Vec<Slot> = state
            .company()
            .unreleased
            .iter()
            .copied()
            .filter(|&it| is_due(self, state, it))
            .collect();
        self.extend_invariants(state, |slot| due.contains(&slot));
        // An object that one of them exports has its values in the store from then on.
        for slot in due {
            state.company_mut().unreleased.retain(|&other| other != slot);
            self.show_to_others(state, slot);
        }
    }

    /// Runs `call` under the lock that the method takes, if any (JVMS 2.11.10).
    pub(super) fn call_locked(
        &mut self,
        method: MethodId,
        mut entries: Entries,
        call: impl FnOnce(&mut Self, Entries) -> Bounded<Exits>,
    ) -> Bounded<Exits> {
        let declared = self.program.method(method);
        let class = match method_lock(self.program, method) {
            Some(MethodLock::Atomic) => return self.call_atomically(method, entries, call),
            None if &*declared.name == "<init>" && is_atomic(self.program, declared.class) => {
                return self.call_atomically(method, entries, call);
            }
            None => return call(self, entries),
            Some(MethodLock::Class(class)) => Some(Value::Object(self.mirror(class))),
            Some(MethodLock::Receiver) => None,
        };
        for (state, args) in &mut entries {
            // A frame of its own keeps the lock's name up to date.
            let lock = class.unwrap_or_else(|| args[0]);
            state.frames.push([lock].into());
            self.acquire(state, lock, LockMode::Exclusive);
        }
        let mut exits = call(self, entries)?;
        for state in exits.states_mut() {
            self.release(state, state.registers()[0], LockMode::Exclusive);
            state.frames.pop();
        }
        Ok(exits)
    }

    fn call_atomically(
        &mut self,
        id: MethodId,
        mut entries: Entries,
        call: impl FnOnce(&mut Self, Entries) -> Bounded<Exits>,
    ) -> Bounded<Exits> {
        let method = self.program.method(id);
        let statics = self.statics(method.class);
        let receivers = entries
            .iter()
            .filter(|_| !method.is_static)
            .map(|(state, args)| state.targets(args[0]));
        let receivers: Vec<Obj> = receivers.flat_map(|targets| targets.to_vec()).collect();
        let mut owners: Vec<Obj> = receivers.iter().filter_map(|&it| self.owner(it)).collect();
        owners.extend(statics.filter(|_| method.is_static));
        let mut guards = Vec::new();
        if &*method.name != "<init>" {
            guards.extend(owners.iter().copied().chain(statics).map(Guard::Atomic));
        }
        // A step that the program begins inside another may be one of another object of the same site.
        let outer = self.running_steps().next().map_or(&[][..], |step| &step.guards);
        let new: Vec<Guard> =
            guards.iter().copied().filter(|guard| !outer.contains(guard)).collect();
        for (state, _) in &mut entries {
            if !new.is_empty() && !self.is_alone(state) {
                self.refresh(state, &new, Value::Dead, |_| true);
            }
        }
        let step = AtomicStep { depth: self.stack.len(), owners, guards };
        self.threads_mut().atomic_steps.push(step);
        let exits = call(self, entries);
        self.threads_mut().atomic_steps.pop();
        let mut exits = exits?;
        exits.states_mut().for_each(|state| self.show_released(state));
        Ok(exits)
    }

    /// The steps that have not called the program, innermost first.
    fn running_steps(&self) -> impl Iterator<Item = &AtomicStep> {
        self.threads().atomic_steps.iter().rev().take_while(|step| {
            let mut calls = self.stack[step.depth..].iter();
            calls.all(|call| self.is_model_class(self.program.method(call.method).class))
        })
    }

    pub(super) fn owners_of_new_objects(&self) -> Vec<Obj> {
        self.running_steps().next().map_or(Vec::new(), |step| step.owners.clone())
    }
}

/// Equal strings need not be one object.
fn is_same(state: &State, a: Value, b: Value) -> bool {
    let is_computed = |&object: &Obj| {
        state.names.is_string(object) && !matches!(state.names.sort(object), Sort::Literal(_))
    };
    state.simplified(a) == state.simplified(b) && !state.targets(a).iter().any(is_computed)
}

fn may_be_same(state: &State, a: Value, b: Value) -> bool {
    let others = state.targets(b);
    state.targets(a).iter().any(|&a| others.iter().any(|&b| state.may_be_same(a, b)))
}
