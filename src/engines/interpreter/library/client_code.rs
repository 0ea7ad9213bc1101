//! The two kinds of code that a library calls without seeing it.
//!
//! Both may do all that a client can. What a client's own code throws is not the library's, but what
//! unknown code throws is listed, as a `RuntimeException`. This also runs the native methods of
//! `model.jprecheck.clients.Client`.

use super::getters::getter;
use super::lookups::result_type;
use crate::engines::interpreter::Interpreter;
use crate::engines::interpreter::calls::Entries;
use crate::engines::interpreter::control::Activation;
use crate::engines::interpreter::log::{Cause, Failure};
use crate::engines::interpreter::outside::Use;
use crate::engines::state::{Fact, Key, Obj, Pool, Reference, Sort, State, Targets, Value};
use crate::ground::domains::Ints;
use crate::ground::ir::{ClassId, MethodId, Usage, UsageKind};
use crate::ground::verdicts::{CheckKind, Site};
use crate::semantics::exceptions::runtime_exception;

const NATIVES: &str = "jprecheck/clients/Client";
const ANY_OBJECT: &str = "Ljava/lang/Object;";
/// What `Client.recall` remembers takes the slots from here on, which no field has.
const RECALLED: u32 = 1 << 30;
/// `Client.SIZE`
const SIZE: Key = Key::Field(RECALLED);

impl<'p> Interpreter<'p> {
    /// `leave_to_outside` for a library.
    pub fn leave_library(
        &mut self,
        activation: &mut Activation<'p>,
        usage: &Usage,
        why: &Use,
        mut state: State,
        args: &[Value],
    ) -> Option<State> {
        let is_client = *why == Use::OfClient;
        if !is_client && let Some((name, result)) = getter(usage).zip(usage.result.as_ref()) {
            // Some of them can be overridden.
            self.raise_pool(activation, state.clone(), Pool::Thrown);
            state.result = self.result_of_listed(&mut state, name, result)?;
            return Some(state);
        }
        let lookup = self.lookup(usage);
        let is_trusted = !is_client && lookup.is_none() && self.record_use(usage, why);
        if !matches!(why, Use::OfClient | Use::OnPool(_)) && !self.is_refining() {
            let (hints, place) = (self.hints(&state, usage, args), self.place());
            self.note_usage(usage, self.program.method(place.method).class, &hints, is_trusted);
        }
        if let Some((name, result)) = lookup.zip(result_type(usage)) {
            self.fail_lookup(activation, usage, &state, args);
            self.run_client(activation, &mut state, args);
            state.result = self.result_of_listed(&mut state, name, result)?;
            return Some(state);
        }
        if usage.kind != UsageKind::Mention {
            // An exception of the library may come through trusted code that can call it back.
            let is_quiet = is_trusted && args.iter().all(|&it| self.has_no_code(&state, it));
            if is_client || is_trusted {
                self.lend(&state, args);
            }
            self.run_client(activation, &mut state, args);
            match (is_client, is_quiet) {
                (true, _) => {}
                (_, true) => self.raise_pool(activation, state.clone(), Pool::Checked),
                _ => self.raise_unknown(activation, &state),
            }
        }
        let pool = if is_client || is_trusted { Pool::Any } else { Pool::Unknown };
        state.result = match &usage.result {
            Some(result) => {
                let value = self.outside_value(result, usage.may_give_null(is_trusted));
                let value = self.with_lent(self.in_pool(value, pool));
                state.materialize(&value)?
            }
            None => Value::Dead,
        };
        Some(state)
    }

    fn lend(&mut self, state: &State, args: &[Value]) {
        for &value in args.iter().filter(|it| matches!(it, Value::Object(_) | Value::Ref(_))) {
            self.note_lent(&state.targets(value));
        }
    }

    /// A query changes nothing, but may call the methods of the library's objects that it is shown.
    fn show_to_client(&mut self, state: &mut State, value: Value) {
        let has_code = |it: &Self, object: Obj| {
            !it.names.is_pool(object)
                && !it.names.shape(object).is_array
                && !it.is_model_class(it.names.class(object))
        };
        let targets = state.targets(value);
        let shown = targets.iter().filter(|&&it| has_code(self, it));
        let shown: Vec<_> = shown.map(|&it| self.names.summary(it)).collect();
        if !shown.is_empty() && !self.is_refining() {
            self.publish(state, &[value]);
            shown.into_iter().for_each(|object| self.own(object));
            self.let_outside_act();
        }
    }

    /// Null, or an instance of the library's that the client has had, if it may be meant.
    fn own_instance(&mut self, state: &State, class: Value, may_be_meant: bool) -> Fact {
        let Sort::Mirror(class) = self.names.sort(state.targets(class)[0]) else {
            unreachable!("the model gives a class literal")
        };
        let members = if may_be_meant { self.members_of(class) } else { Vec::new() };
        let targets = members.into_iter().filter(|&it| self.is_owned(it)).collect();
        Fact::Ref { nullable: true, targets, lengths: None }
    }

    fn run_client(&mut self, activation: &mut Activation<'p>, state: &mut State, args: &[Value]) {
        self.hand_out(state, args);
        self.let_outside_act();
        self.interrupt(activation, std::slice::from_ref(state));
        self.raise_pool(activation, state.clone(), Pool::Thrown);
    }

    /// Any method of a client's object may end in an exception of the client's own.
    pub fn let_client_throw(&mut self, activation: &mut Activation<'p>, entries: &Entries) {
        for (state, _) in entries {
            self.raise_pool(activation, state.clone(), Pool::Thrown);
        }
    }

    fn raise_pool(&mut self, activation: &mut Activation<'p>, mut state: State, pool: Pool) {
        let thrown = self.pool(pool, self.program.jdk_class("java/lang/Throwable"));
        state.result = state.new_reference(Reference::to(Targets::of(thrown)));
        self.raise(activation, state, Cause::NONE);
    }

    /// The pool enters every handler, and the exact exception is the one that gets listed.
    fn raise_unknown(&mut self, activation: &mut Activation<'p>, state: &State) {
        self.raise_pool(activation, state.clone(), Pool::Unknown);
        let (place, class) = (self.place(), runtime_exception(self.program));
        let sites = [CheckKind::OpenWorld, CheckKind::Library].map(|kind| Site { place, kind });
        let listed = sites.iter().find_map(|site| self.log.certain.get_key_value(site));
        let (site, message) = match listed {
            Some((&site, failure)) => (site, failure.message.clone()),
            None => (sites[1], "trusted code may call the library back".into()),
        };
        let cause = self.named_cause(site, class, message);
        self.raise_implicit(activation, state.clone(), class, cause);
    }

    pub(super) fn named_cause(&mut self, site: Site, class: ClassId, message: String) -> Cause {
        self.log.known_cause(site, class).unwrap_or_else(|| {
            let thrown = Some(self.program.class(class).name.to_string());
            self.log.new_cause(site, class, Failure { message, thrown, call_chain: Vec::new() })
        })
    }

    /// The running `throw` throws the state's `result`. Where that is only known by a bound, and no
    /// client's code threw it first, an exception of exactly the bound is listed for it.
    pub fn list_thrown_pools(&mut self, activation: &mut Activation<'p>, state: &State) {
        let runtime = runtime_exception(self.program);
        for &object in state.targets(state.result).iter() {
            if (self.is_clients(object) || self.names.sort(object) == Sort::Outside(Pool::Unknown))
                && self.instance_test(object, runtime).may_hold()
            {
                let class = self.names.class(self.refined(object, runtime));
                let cause = self.cause(CheckKind::Throw, class, |it| it.throw_message(class));
                self.raise_implicit(activation, state.clone(), class, cause);
            }
        }
    }

    /// The fact with that kind of pool in place of the client's.
    pub fn in_pool(&self, mut fact: Fact, pool: Pool) -> Fact {
        if let Fact::Ref { targets, .. } = &mut fact {
            let moved = |&it: &Obj| match self.names.sort(it) {
                Sort::Outside(Pool::Any | Pool::Foreign) => self.pool(pool, self.names.class(it)),
                _ => it,
            };
            *targets = targets.iter().map(moved).collect();
        }
        fact
    }

    fn has_no_code(&self, state: &State, value: Value) -> bool {
        let is_plain = |&it: &Obj| {
            let class = self.program.class(self.names.class(it));
            self.names.is_string(it) || class.component.is_some() && class.name.len() == 2
        };
        !matches!(value, Value::Object(_) | Value::Ref(_))
            || state.targets(value).iter().all(is_plain)
    }

    /// A model has changed a lost object, which may also go by its contract.
    pub fn forget_sizes(&self, state: &mut State) {
        state.forget_loads(SIZE, None);
    }

    /// An imported object has changed. It may be one that this run has made and then lost.
    pub fn forget_other_names(&self, state: &mut State) {
        let is_other_name =
            |&it: &Obj| !self.is_clients(it) && !self.is_imported(it) && !self.names.is_string(it);
        let mut memo = state.memo.clone();
        memo.retain(|entry| {
            !matches!(entry.key, Key::Field(RECALLED..))
                || !state.targets(entry.operands[0]).iter().any(is_other_name)
        });
        state.memo = memo;
    }

    pub fn is_client_native(&self, method: MethodId) -> bool {
        self.has_clients()
            && &*self.program.class(self.program.method(method).class).name == NATIVES
    }

    pub fn run_client_native(
        &mut self,
        activation: &mut Activation<'p>,
        method: MethodId,
        mut state: State,
        args: &[Value],
    ) -> Option<State> {
        let key = |state: &State, at: usize| {
            let what = state.numbers.constant(args[at].term()).expect("the model gives a constant");
            Key::Field(RECALLED + what as u32)
        };
        let operands = |state: &State| [state.simplified(args[0]), Value::Dead];
        let mut result = Value::Dead;
        match &*self.program.method(method).name {
            "recall" => {
                let (key, operands) = (key(&state, 1), operands(&state));
                result = state.memo.get(key, operands).unwrap_or_else(|| {
                    let any = Value::Int(state.new_int(Ints::range(0, i32::MAX.into())));
                    state.memo.insert(key, operands, any);
                    any
                });
            }
            "note" => {
                let (key, operands) = (key(&state, 1), operands(&state));
                state.memo.replace(key, operands, args[2]);
            }
            "forget" => {
                self.note_effect();
                state.forget_loads(key(&state, 0), None);
            }
            "mayRefuse" => {
                let most = state.targets(args[0]).iter().any(|&it| self.may_refuse(it)).into();
                result = Value::Int(state.new_int(Ints::range(0, most)));
            }
            "mayBeStale" => {
                let most = self.may_be_stale(&state.targets(args[0])).into();
                result = Value::Int(state.new_int(Ints::range(0, most)));
            }
            "show" if state.targets(args[0]).iter().any(|&it| self.names.is_inexact(it)) => {
                self.show_to_client(&mut state, args[1]);
            }
            "show" => {}
            "wrapped" => {
                let may_wrap = state.targets(args[0]).iter().any(|&it| self.may_wrap_stream(it));
                let wrapped = self.own_instance(&state, args[1], may_wrap);
                result = state.materialize(&wrapped)?;
            }
            "own" => {
                let own = self.own_instance(&state, args[0], true);
                result = state.materialize(&own)?;
            }
            "run" => {
                self.lend(&state, args);
                self.run_client(activation, &mut state, args);
            }
            name => {
                // A container of the library's own may hold objects that no client has had.
                let is_clients = |&it: &Obj| self.is_clients(it);
                let is_any = name == "any"
                    || name == "element" && state.targets(args[0]).iter().all(is_clients);
                let any = self.outside_value(ANY_OBJECT, true);
                let pool = if is_any { Pool::Any } else { Pool::Unknown };
                let any = self.in_pool(any, pool);
                let any = if name == "element" { self.with_lent(any) } else { any };
                result = state.materialize(&any)?;
            }
        }
        state.result = result;
        Some(state)
    }
}
