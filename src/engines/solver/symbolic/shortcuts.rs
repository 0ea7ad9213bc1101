//! Calls that need not run the callee's body: results on constants, results that are remembered,
//! and the Java code in `jdk-model` that stands in for a loose model while inputs are sought.

use super::control::MethodEnds;
use super::state::{RESULT, State};
use super::trie::Trie;
use super::{Executor, Loops, Mode};
use crate::engines::solver::terms::{TRUE, Term, ZERO};
use crate::ground::ir::{Const, Kind, MethodId};
use crate::linking::Origin;
use crate::program::library::{self, Specialized};

/// A library call whose argument is one of at most this many constants is made once for each.
const MAX_CONSTANTS: usize = 8;
/// The same for the id of a member that reflection has listed, which has no model otherwise.
const MAX_MEMBERS: usize = 64;
/// From this bound on, a recursive call with at most so many possible arguments is made for each.
const TABULATION_BOUND: u32 = 5;
const MAX_TABULATED: i128 = 128;

impl Executor<'_> {
    pub(super) fn specialize(
        &mut self,
        mut state: State,
        method: MethodId,
        args: &[Term],
    ) -> Option<State> {
        if let Some(copy) = self.copy_of_literal(method, args) {
            state.set(RESULT, copy);
            return Some(state);
        } else if !library::can_specialize(self.p, method) {
            return self.call_body(state, method, args);
        }
        if let Some(function) = library::elementary(self.p, method) {
            self.trace.has_elementary_calls = true;
            if self.subject.mode == Mode::Enclosures {
                state.set(RESULT, self.t.elementary(function, method, args[0], *args.last()?));
                return Some(state);
            }
        }
        let kinds = &self.p.method(method).parameters;
        let is_reflective =
            &*self.p.class(self.p.method(method).class).name == "jprecheck/Reflection";
        let most = if is_reflective { MAX_MEMBERS } else { MAX_CONSTANTS };
        let mut constants = Vec::new();
        for (index, (&arg, &kind)) in args.iter().zip(kinds).enumerate() {
            let leaves = self.t.leaves(arg);
            if (2..=most).contains(&leaves.len())
                && self.t.sort(arg).is_integral()
                && leaves.iter().all(|&leaf| self.as_constant(leaf, kind).is_some())
            {
                return self.call_each(state, method, args, index, &leaves);
            }
            constants.push(self.as_constant(state.path.simplify(self.t, arg), kind));
        }
        match library::specialize(self.p, method, &constants) {
            Some(Specialized::Returns(constant)) => {
                let value = self.constant(&constant, false);
                state.set(RESULT, value);
                Some(state)
            }
            Some(Specialized::Body(special)) if constants.iter().all(Option::is_some) => {
                self.invoke(state, special, args)
            }
            Some(Specialized::Body(special)) => {
                let method = self.sample(method).unwrap_or(special);
                self.invoke(state, method, args)
            }
            None => self.call_body(state, method, args),
        }
    }

    fn call_body(&mut self, state: State, method: MethodId, args: &[Term]) -> Option<State> {
        if let Some((index, values)) = self.few_values(&state, method, args) {
            return self.call_each(state, method, args, index, &values);
        }
        let method = self.sample(method).unwrap_or(method);
        self.invoke(state, method, args)
    }

    /// Calls once for each value of one argument.
    fn call_each(
        &mut self,
        state: State,
        method: MethodId,
        args: &[Term],
        index: usize,
        values: &[Term],
    ) -> Option<State> {
        let (mut rest, mut returned, mut fixed) = (Some(state), Vec::new(), args.to_vec());
        for &value in values {
            let Some(state) = rest.take() else { break };
            let is_last = values.last() == Some(&value);
            let chosen;
            (chosen, rest) =
                state.split(self.t, if is_last { TRUE } else { self.t.eq(args[index], value) });
            fixed[index] = value;
            returned.extend(chosen.and_then(|chosen| self.specialize(chosen, method, &fixed)));
        }
        self.merge(returned)
    }

    fn as_constant(&self, value: Term, kind: Kind) -> Option<Const> {
        match kind {
            Kind::Ref if value == ZERO => Some(Const::Null),
            Kind::Ref => self.object(value)?.constant.clone(),
            _ => self.t.as_constant(value),
        }
    }

    /// For a recursive call on a few small integers: an argument that varies, and its values.
    fn few_values(
        &self,
        state: &State,
        method: MethodId,
        args: &[Term],
    ) -> Option<(usize, Vec<Term>)> {
        let t = self.t;
        if !matches!(self.loops, Loops::Unroll(TABULATION_BOUND..))
            || self.stack.last()?.place.method != method
            || self.p.method(method).parameters.iter().any(|&kind| kind != Kind::Int)
        {
            return None;
        }
        let index = args.iter().position(|&arg| t.as_integer(arg).is_none())?;
        let ranges: Vec<_> = args.iter().map(|&arg| state.path.range(t, arg)).collect();
        let mut counts = ranges.iter().map(|range| i128::from(range.hi - range.lo + 1));
        counts.try_fold(1, |all, count| Some(all * count).filter(|&all| all <= MAX_TABULATED))?;
        Some((
            index,
            (ranges[index].lo..=ranges[index].hi).map(|value| t.int(value as i32)).collect(),
        ))
    }

    /// Runs a method, unless it has been seen to return a constant for these constants and to do
    /// nothing else.
    pub(super) fn run_or_recall(
        &mut self,
        mut state: State,
        method: MethodId,
        args: &[Term],
    ) -> MethodEnds {
        let key = args
            .iter()
            .all(|&arg| self.t.as_constant(arg).is_some())
            .then(|| (method, args.to_vec(), state.path.decide(self.t, self.assertions)));
        if let Some(&result) = key.as_ref().and_then(|key| self.results.get(key)) {
            state.locals = Trie::default();
            state.set(RESULT, result);
            return MethodEnds { returned: Some(state), thrown: None };
        }
        let traces = |this: &Self| {
            (
                this.heap.accesses,
                this.trace.events.len(),
                this.trace.assumptions.len(),
                this.t.unknowns(),
            )
        };
        let (before, entered_if) = (traces(self), state.path.condition());
        let outcome = self.run(method, args, state, false);
        // A branch that was dropped on this path may be taken on another, so every run must return.
        let returned = outcome.returned.as_ref().filter(|it| it.path.condition() == entered_if);
        let result = returned.and_then(|state| state.locals.get(RESULT.0));
        if let (Some(key), Some(result)) = (key, result)
            && traces(self) == before
            && self.p.method(method).origin == Origin::Program
            && self.t.as_constant(result).is_some()
        {
            self.results.insert(key, result);
        }
        outcome
    }

    /// The static method of the same name in `model.jprecheck.samples`, when those are in use.
    fn sample(&mut self, method: MethodId) -> Option<MethodId> {
        let p = self.p;
        let sample = *self.samples.entry(method).or_insert_with(|| {
            let method = p.method(method);
            let owner = &p.class(method.class).name;
            let class = format!("jprecheck/samples/{}Samples", owner.strip_prefix("java/lang/")?);
            let receiver = if method.is_static { String::new() } else { format!("L{owner};") };
            let descriptor = format!("({receiver}{}", &method.descriptor[1..]);
            let sample = p.resolve_method(p.find_class(&class).ok()?, &method.name, &descriptor);
            sample.ok().filter(|&sample| p.method(sample).is_static)
        });
        self.trace.has_samples |= sample.is_some();
        sample.filter(|&sample| match self.subject.mode {
            // A library mostly spells numbers for messages, and their digits cost much.
            Mode::Client => {
                p.method(sample).parameters.contains(&Kind::Ref)
                    || p.method(sample).returns != Some(Kind::Ref)
            }
            mode => mode == Mode::Samples,
        })
    }
}
