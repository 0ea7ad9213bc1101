//! Throwing, catching and class initialization, and the failures that they show.

use super::{Ending, Failure, Machine, Step, Stop, inconclusive, misuse};
use crate::engines::executor::heap::{ObjectId, Value};
use crate::ground::ir::{Check, ClassId, Exit};
use crate::ground::verdicts::{CheckKind, Place, Site};
use crate::semantics::exceptions::is_runtime_exception;
use crate::semantics::initialization::{AFTER_FAILURE, Status, UNWRAPPED, WRAPPER};

/// Each one takes frames of the JVM itself, and of this executor.
pub const MAX_NESTED_INITIALIZERS: usize = 64;

/// Where an exception was first thrown.
#[derive(Clone)]
pub struct Raise {
    site: Site,
    stack: Vec<Place>,
    operands: super::operands::Operands,
}

impl Machine<'_, '_> {
    /// Throws what a failed check throws.
    #[cold]
    pub(super) fn fail(&mut self, check: Check) -> Stop {
        let exception = self.new_instance(self.program.jdk_class(check.thrown()));
        self.raise(exception, CheckKind::of(check))
    }

    pub(super) fn throw(&mut self, exception: Value) -> Stop {
        let Value::Object(exception) = exception else { return misuse() };
        self.raise(exception, CheckKind::Throw)
    }

    pub(super) fn throw_error(&mut self, name: &str) -> Stop {
        let error = self.new_instance(self.program.jdk_class(name));
        self.raise(error, CheckKind::Throw)
    }

    /// The next object is an `AssertionError`. Its message is yet to be computed, which may throw.
    pub(super) fn begin_assertion_error(&mut self) {
        if !self.settings.assertions_enabled {
            return;
        }
        let site = Site { place: self.frame.place(), kind: CheckKind::Assert };
        let raise = Raise { site, stack: self.stack(), operands: self.operands() };
        // An assertion of JUnit ends the run, and makes no object.
        let block = self.frame.block;
        let ends_run =
            self.frame.at + 1 == block.instructions.len() && matches!(block.exit, Exit::Halt);
        if self.frame.routine.is_program && !ends_run {
            self.assertion_errors.insert(self.heap.next_id(), raise);
        } else {
            self.record(raise, self.program.jdk_class(Check::Assert.thrown()), false);
        }
    }

    /// A constructor of the JDK runs on the object.
    pub(super) fn note_construction(&mut self, object: Value) -> Step {
        if let Value::Object(id) = object
            && let Some(raise) = self.assertion_errors.remove(&id)
        {
            self.record(raise, self.class_of(object)?, false);
        }
        Ok(())
    }

    fn raise(&mut self, exception: ObjectId, kind: CheckKind) -> Stop {
        if !self.raises.contains_key(&exception) {
            let kind = if self.frame.routine.is_program { kind } else { CheckKind::Library };
            let (site, stack) = (Site { place: self.frame.place(), kind }, self.stack());
            if !self.trace.raised.contains(&site) {
                self.trace.raised.push(site);
            }
            self.heap.bytes += size_of::<Raise>() + size_of_val(&stack[..]);
            self.raises.insert(exception, Raise { site, stack, operands: self.operands() });
        }
        Stop::Thrown(exception)
    }

    /// The program's frames, innermost first.
    fn stack(&mut self) -> Vec<Place> {
        self.trace.steps += 30 + self.callers.len() as u64;
        let frames = std::iter::once(&self.frame).chain(self.callers.iter().rev());
        let mut stack: Vec<_> =
            frames.filter(|frame| frame.routine.is_program).map(|frame| frame.place()).collect();
        // A thread that runs only library code has the call that started it.
        stack.extend((stack.is_empty() && self.threads.current > 0).then(|| self.frame.place()));
        stack
    }

    /// Moves to a handler (JVMS 2.10), or throws on once the frame at depth `floor` is left.
    pub(super) fn unwind(&mut self, exception: ObjectId, floor: usize) -> Step {
        let class = self.class_of(Value::Object(exception))?;
        while self.callers.len() >= floor {
            for handler in &self.frame.block.handlers {
                if handler.catches.map_or(Ok(true), |caught| self.is_subtype(class, caught))? {
                    return self.follow(&handler.edge, Some(exception));
                }
            }
            self.leave();
        }
        Err(Stop::Thrown(exception))
    }

    pub(super) fn escape(&mut self, exception: ObjectId) -> Ending {
        self.record_escape(exception, false).map_or(Ending::Halted, Ending::Threw)
    }

    /// Returns the class of the exception.
    fn record_escape(&mut self, exception: ObjectId, leaves_initializer: bool) -> Step<ClassId> {
        let class = self.class_of(Value::Object(exception))?;
        if is_runtime_exception(self.program, class)
            && let Some(raise) = self.raises.get(&exception)
        {
            self.record(raise.clone(), class, leaves_initializer);
        }
        Ok(class)
    }

    fn record(&mut self, raise: Raise, thrown: ClassId, leaves_initializer: bool) {
        let Raise { site, stack, operands } = raise;
        let operands = operands.into_iter().map(|value| self.shown(value)).collect();
        let trace = &mut self.trace;
        let (draws, choices) = (trace.inputs.len(), trace.choices.len());
        let is_known =
            |old: &Failure| (old.site, old.leaves_initializer) == (site, leaves_initializer);
        if !trace.failures.iter().any(is_known) {
            trace.failures.push(Failure {
                site,
                thrown,
                stack,
                operands,
                leaves_initializer,
                draws,
                choices,
                events: trace.history.events.len(),
                surroundings: trace.surroundings.clone(),
                unknown: trace.unknown.clone(),
            });
        }
    }

    /// JVMS 5.5.
    #[inline]
    pub(super) fn initialize(&mut self, class: ClassId) -> Step {
        match self.initialization.get(class.index()) {
            Some(Status::Begun) => Ok(()),
            Some(Status::Failed) => Err(self.throw_error(AFTER_FAILURE)),
            Some(Status::NotBegun) | None => self.begin_initialization(class),
        }
    }

    #[inline(never)]
    fn begin_initialization(&mut self, class: ClassId) -> Step {
        if self.initializing.len() == MAX_NESTED_INITIALIZERS {
            return Err(inconclusive("static initializers nest deeper than a JVM surely allows"));
        } else if self.await_initialization(class)? {
            return self.initialize(class);
        } else if self.initialize_from_image(class)? {
            return Ok(());
        }
        self.mark_begun(class);
        self.initializing.push(class);
        let outcome = self.with_steps_of_its_own(|machine| machine.run_initializers(class));
        self.initializing.pop();
        if outcome.is_err() {
            self.initialization[class.index()] = Status::Failed;
        }
        outcome
    }

    pub(super) fn mark_begun(&mut self, class: ClassId) {
        let known = self.initialization.len().max(class.index() + 1);
        self.initialization.resize(known, Status::NotBegun);
        self.initialization[class.index()] = Status::Begun;
        if let Some(changes) = self.changes() {
            changes.begun.push(class);
        }
    }

    fn run_initializers(&mut self, class: ClassId) -> Step {
        for &earlier in self.program.initialized_before(class) {
            self.initialize(earlier)?;
        }
        let Some(initializer) = self.program.initializer(class) else { return Ok(()) };
        self.invoke(initializer, &[])?;
        match self.finish_frame() {
            Err(Stop::Thrown(exception)) => {
                let thrown = self.record_escape(exception, true)?;
                if self.program.is_subtype(thrown, self.program.jdk_class(UNWRAPPED)) {
                    return Err(Stop::Thrown(exception));
                }
                Err(self.throw_error(WRAPPER))
            }
            finished => finished.map(drop),
        }
    }
}
