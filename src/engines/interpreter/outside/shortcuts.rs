//! How a costly run with an outside trades precision for time: it gives the outside more than it has
//! been shown to get, so that facts stop growing sooner.

use super::Task;
use crate::engines::interpreter::control::Activation;
use crate::engines::interpreter::instructions::any_primitive;
use crate::engines::interpreter::log::Cause;
use crate::engines::interpreter::merged::{Code, UnitId};
use crate::engines::interpreter::{Interpreter, Settings};
use crate::engines::state::{Fact, Obj, Pool, Sort, State, Targets, Value, difference};
use crate::ground::ir::{Kind, Primitive, Var};
use crate::linking::Holds;
use crate::semantics::powers::Powers;

/// A unit is coarse once it has cost this many times what makes it costly.
const COARSE: u64 = 4;

impl Interpreter<'_> {
    fn takes_shortcuts(&self) -> bool {
        self.has_outside() && self.is_costly_run()
    }

    /// In a library, one costly method should not decide how the others are analysed.
    pub fn watches_unit_costs(&self) -> bool {
        self.is_costly_run() || self.has_clients()
    }

    /// The steps that make a unit costly. With an outside they fall as the run goes on, since
    /// reflection can make it cover the whole class path.
    pub fn costly_unit(&self) -> u64 {
        let Settings { costly_unit, patience, .. } = self.settings;
        let pressure = self.steps / patience.saturating_mul(2).max(1);
        if self.has_outside() { costly_unit / pressure.max(1) } else { costly_unit }
    }

    /// Whether the running unit is so costly that it keeps no relations between numbers.
    pub fn is_coarse(&mut self) -> bool {
        self.has_outside()
            && self.watches_unit_costs()
            && self.merged.charge(self.steps) > COARSE * self.costly_unit()
    }

    /// Widens the integers that a loop changes before its first round, which is then often its last.
    pub fn forget_counters(&mut self, activation: &Activation, params: &[Var], state: &mut State) {
        for &var in params {
            let primitive = match activation.body.kind(var) {
                Kind::Int => Primitive::Int,
                Kind::Long => Primitive::Long,
                _ => continue,
            };
            if activation.get(state, var) != Value::Dead {
                state.registers_mut()[activation.plan.register(var)] =
                    any_primitive(state, primitive);
            }
        }
    }

    /// `new` without the objects that a pool of either fact can stand for. The outside owns those.
    pub fn absorbed(&mut self, known: Option<&Fact>, mut new: Fact) -> Fact {
        let Fact::Ref { targets, .. } = &mut new else { return new };
        let known = known.map_or(&[][..], Fact::targets);
        if !self.takes_shortcuts() || self.is_refining() || difference(targets, known).is_empty() {
            return new;
        }
        let is_any = |object: &Obj| self.names.sort(*object) == Sort::Outside(Pool::Any);
        let pools: Targets = known.iter().chain(targets.iter()).copied().filter(is_any).collect();
        let is_covered = |&object: &Obj| {
            let shape = self.names.shape(object);
            let covers = |&pool: &Obj| {
                let bound = self.names.shape(pool);
                pool != object
                    && bound.is_array == shape.is_array
                    && self.program.is_subtype(shape.class, bound.class)
                    && self.program.subtyping(shape.class, bound.class) == Holds::Always
            };
            let may_be_owned = match self.names.sort(object) {
                // A library's own objects of the JDK need not keep a contract.
                _ if self.has_clients() && self.is_model_class(shape.class) => false,
                Sort::Outside(Pool::Unknown) => false,
                Sort::Summary(site) => !self.outside.jdk_globals.contains(&site),
                _ => !self.names.is_string(object),
            };
            may_be_owned && pools.iter().any(covers)
        };
        let (covered, kept): (Vec<Obj>, Vec<Obj>) = targets.iter().copied().partition(is_covered);
        *targets = kept.into_iter().collect();
        self.outside.tasks.extend(covered.into_iter().map(Task::Own));
        new
    }

    /// Whether a library is so tangled that the units are queued by their turns too.
    pub fn takes_turns(&self) -> bool {
        self.has_clients() && self.steps > self.settings.patience.saturating_mul(2)
    }

    /// What leaves a method that the outside calls escapes, and is owned, in any case. So its other
    /// callers need not tell those exceptions apart.
    pub fn pooled_throw(&mut self, id: UnitId, exception: Obj, cause: Cause) -> (Obj, Cause) {
        let (Code::Method(method, None) | Code::Construction(method)) = self.merged.units[id].code
        else {
            return (exception, cause);
        };
        if !self.takes_shortcuts() || self.has_clients() || !self.outside.called.contains(&method) {
            return (exception, cause);
        }
        self.leave_callback(exception, cause);
        (self.pool(Pool::Thrown, self.program.jdk_class("java/lang/Throwable")), Cause::NONE)
    }

    /// Whether to take each new unit as called back, since most would become so one by one.
    pub fn is_all_called_back(&self) -> bool {
        self.takes_shortcuts() && self.outside.powers.contains(Powers::REFLECTION - Powers::PRYING)
    }
}
