//! Calls: dispatch, specialisation, the bound on recursion, and class initialization.

use super::control::MethodEnds;
use super::heap::Lvalue;
use super::state::{RESULT, State};
use super::{Event, Executor, Loops};
use crate::engines::solver::terms::{FALSE, TRUE, Term, ZERO};
use crate::ground::ir::{Builder, Callee, ClassId, Exit, MethodId, Op};
use crate::ground::verdicts::CheckKind;
use crate::linking::Origin;
use crate::program::Program;
use crate::semantics::initialization::{AFTER_FAILURE, Status, constants};

/// The frames of the program, each of which takes several of this thread's.
const MAX_DEPTH: usize = 3000;
/// A recursion with more activations than this is worth a summary even if no input steers it.
const DEEP_RECURSION: usize = 16;

impl Executor<'_> {
    /// The state after a normal return, with the value in `RESULT`.
    pub(super) fn call(&mut self, state: State, callee: Callee, args: &[Term]) -> Option<State> {
        let site = self.site(CheckKind::Library);
        let is_asked =
            self.frame().place == site.place && self.subject.knowledge.may_never_pass(site);
        let before = is_asked.then(|| (state.clone(), self.trace.events.len()));
        let returned = match callee {
            Callee::Direct(method) => self.specialize(state, method, args),
            Callee::Virtual(method) => self.dispatch(state, method, args),
        };
        // A call passes without returning too: it may exit, or throw what is no violation of its own.
        if let Some((entered, events)) = before {
            let fails =
                if self.has_handler() { FALSE } else { self.has_failed_since(events, site) };
            self.record_pass(&entered, self.t.not(fails), site);
        }
        returned
    }

    fn dispatch(&mut self, state: State, resolved: MethodId, args: &[Term]) -> Option<State> {
        let (p, declaring) = (self.p, self.p.method(resolved).class);
        let is_opaque = self.is_opaque(&state, args[0]);
        let (opaque, state) = state.split(self.t, is_opaque);
        let mut returned = Vec::new();
        if let Some((mut state, value)) = opaque.and_then(|it| self.call_opaque(it, resolved)) {
            state.locals.set(RESULT.0, value);
            returned.push(state);
        }
        let Some(state) = state else { return returned.pop() };
        let mut targets: Vec<(Option<MethodId>, Vec<ClassId>)> = Vec::new();
        for class in self.classes(&state, args[0]) {
            // The bytecode verifier rules out the others, except for interfaces.
            let is_possible =
                p.class(declaring).is_interface() || p.subtyping(class, declaring).may_hold();
            if is_possible && Some(class) != self.opaque {
                let target = p.select(class, resolved).ok();
                match targets.iter_mut().find(|(known, _)| *known == target) {
                    Some((_, classes)) => classes.push(class),
                    None => targets.push((target, vec![class])),
                }
            }
        }
        let mut rest = Some(state);
        for (index, (target, classes)) in targets.iter().enumerate() {
            let Some(state) = rest.take() else { break };
            let selects = |class| classes.contains(&class);
            let is_last = index + 1 == targets.len();
            let test = if is_last { TRUE } else { self.has_class(&state, args[0], selects) };
            let chosen;
            (chosen, rest) = state.split(self.t, test);
            let Some(chosen) = chosen else { continue };
            let Some(receiver) = self.restrict(&chosen, args[0], selects) else { continue };
            let args = [&[receiver], &args[1..]].concat();
            match target {
                Some(target) => returned.extend(self.specialize(chosen, *target, &args)),
                None => self.record(&chosen, Event::Open),
            }
        }
        self.merge(returned)
    }

    pub(super) fn invoke(
        &mut self,
        state: State,
        method: MethodId,
        args: &[Term],
    ) -> Option<State> {
        let locals = state.locals.clone();
        let entry = self.before_repeat(&state, method);
        let MethodEnds { returned, thrown } = self.enter(state, method, args);
        if let Some(thrown) = thrown {
            self.propagate(thrown, &locals);
        }
        let mut state = match entry {
            Some(entry) => self.after_repeat(entry, method, args, returned?)?,
            None => returned?,
        };
        let result = state.locals.get(RESULT.0);
        state.locals = locals;
        state.locals.set(RESULT.0, result);
        Some(state)
    }

    fn enter(&mut self, state: State, method: MethodId, args: &[Term]) -> MethodEnds {
        // Recursion counts against the bound only where it depends on inputs.
        let frames = self.stack[self.recursion_floor(method)..].iter();
        let active = frames.filter(|frame| frame.place.method == method);
        let mut conditions: Vec<Term> = active.map(|frame| frame.entered_if).collect();
        conditions.push(state.path.condition());
        let is_deep = conditions.len() > DEEP_RECURSION;
        conditions.dedup();
        let depth = conditions.len() as u32 - 1;
        let Some(state) = self.progressing(state, method, args) else {
            return MethodEnds::default();
        };
        match self.loops {
            Loops::Unroll(bound) if depth <= bound && self.stack.len() < MAX_DEPTH => {}
            Loops::Summarize if self.recursive.contains(&method) => {
                return self.summarize_call(state, method, args);
            }
            Loops::Summarize if depth <= 1 && !is_deep => {}
            _ => {
                if self.loops == Loops::Summarize {
                    self.recursive.insert(method);
                    self.trace.exhausted = true;
                }
                self.record(&state, Event::Cut);
                return MethodEnds::default();
            }
        }
        match self.diagrams {
            Some(_) => self.run_pruned(state, method, args),
            None => self.run_or_recall(state, method, args),
        }
    }

    /// The lowest frame that counts as an earlier activation. What fails in the library counts for
    /// the program's call, so activations under different calls are kept apart.
    pub(super) fn recursion_floor(&self, method: MethodId) -> usize {
        let is_program = |method| self.p.method(method).origin == Origin::Program;
        if is_program(method) {
            return 0;
        }
        self.stack.iter().rposition(|frame| is_program(frame.place.method)).unwrap_or(0)
    }

    /// JVMS 5.5, for one thread.
    pub(super) fn initialize(&mut self, state: State, class: ClassId) -> Option<State> {
        let t = self.t;
        let status = self.read(&state, Lvalue::Initialization(class))?;
        let (failed, state) = state.split(t, t.eq(status, t.int(Status::Failed as i32)));
        if let Some(failed) = failed {
            self.throw_error(failed, AFTER_FAILURE);
        }
        let (fresh, begun) = state?.split(t, t.eq(status, ZERO));
        let initialized = fresh.and_then(|fresh| self.run_initializer(fresh, class));
        self.merge(initialized.into_iter().chain(begun).collect())
    }

    fn run_initializer(&mut self, mut state: State, class: ClassId) -> Option<State> {
        let (p, t, status) = (self.p, self.t, Lvalue::Initialization(class));
        self.write(&mut state, status, t.int(Status::Begun as i32));
        for (field, constant) in constants(p, class) {
            let value = self.constant(constant, p.class(class).origin == Origin::Program);
            self.write(&mut state, Lvalue::Static(field), value);
        }
        let locals = state.locals.clone();
        let method = self.initialization(class);
        let MethodEnds { returned, thrown } = self.run(method, &[], state, true);
        if let Some(mut thrown) = thrown {
            self.write(&mut thrown, status, t.int(Status::Failed as i32));
            self.fail_initializer(thrown, &locals);
        }
        // From here on, an error no longer fails the class.
        returned.map(|state| State { locals, interrupted: false, ..state })
    }

    fn initialization(&mut self, class: ClassId) -> MethodId {
        let p = self.p;
        match &self.client {
            Some(client) => client.initializations.of(p, class),
            None => *self
                .initializations
                .entry(class)
                .or_insert_with(|| add_initialization(p, class, class)),
        }
    }
}

/// A method of `owner` that initializes the supertypes and then runs `<clinit>`, so that whatever
/// leaves either marks the class as failed.
pub(super) fn add_initialization(p: &Program, class: ClassId, owner: ClassId) -> MethodId {
    let (mut builder, _) = Builder::new(&[]);
    for &supertype in p.initialized_before(class) {
        builder.effect(Op::Initialize(supertype));
    }
    if let Some(initializer) = p.initializer(class) {
        builder.call(initializer, &[], None);
    }
    builder.end(Exit::Return(None));
    p.add_method(owner, "<initialize>", "()V", true, builder.finish())
}
