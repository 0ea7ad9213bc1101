//! Calls: selection, specialisation to constant arguments, and the stack.

use smallvec::SmallVec;

use super::{Frame, Machine, Step, digest, inconclusive, misuse};
use crate::engines::executor::code::Routine;
use crate::engines::executor::heap::{Identity, Object, Value};
use crate::ground::ir::{BlockId, Callee, Const, MethodId, Var};
use crate::linking::Origin;
use crate::program::library::{self, Specialized};

/// What a program may surely use of a JVM's default stack of 1 MiB.
const MAX_STACK_BYTES: u32 = 640 << 10;
/// About as many instructions take as long as a specialisation.
const SPECIALIZATION_STEPS: usize = 40;

impl<'p> Machine<'p, '_> {
    pub(super) fn start(&mut self, method: MethodId, args: &[Const]) -> Step<Option<Value>> {
        let declaration = self.program.method(method);
        if declaration.origin != Origin::Synthetic {
            self.initialize(declaration.class)?;
        }
        let args: Vec<Value> = args.iter().map(|arg| self.constant(arg)).collect();
        match self.invoke(method, &args)? {
            Some(result) => Ok(Some(result)),
            None => self.finish_frame(),
        }
    }

    pub(super) fn call(&mut self, callee: Callee, args: &[Var]) -> Step {
        let mut values = SmallVec::<[Value; 8]>::new();
        for &arg in args {
            values.push(self.get(arg));
        }
        if let Some(result) = self.dispatch(callee, &values)? {
            self.complete_call(Some(result));
        }
        Ok(())
    }

    /// Selects the method, and goes on as `invoke`.
    #[inline]
    pub(super) fn dispatch(&mut self, callee: Callee, values: &[Value]) -> Step<Option<Value>> {
        let (Callee::Direct(named) | Callee::Virtual(named)) = callee;
        let selected = match callee {
            _ if values.first().is_some_and(|&first| self.is_foreign(first))
                && !self.program.method(named).is_static =>
            {
                None
            }
            Callee::Direct(method) => Some(method),
            Callee::Virtual(_) => {
                let class = self.class_of(values[0])?;
                match self.code.select(class, named) {
                    Ok(method) => Some(method),
                    Err(reason) => self.pass_unknown(reason).map(|()| None)?,
                }
            }
        };
        match selected {
            Some(method) => self.invoke(method, values),
            None => self.plausible_result(named).map(Some),
        }
    }

    /// Enters the method, or returns its result if the library knows it.
    pub(super) fn invoke(&mut self, method: MethodId, args: &[Value]) -> Step<Option<Value>> {
        let mut routine = self.code.routine(method);
        if routine.is_library_constructor
            && let Some(&receiver) = args.first()
        {
            self.note_construction(receiver)?;
        }
        if self.visit.is_some() && !routine.is_program {
            self.refuse_great_demands(method, args)?;
            if routine.uses_trace
                && let Some(result) = self.use_trace(method, args)?
            {
                return Ok(Some(result));
            }
        }
        if routine.is_intercepted {
            routine = self.intercept(routine, args)?;
        }
        if let Some(function) = routine.elementary {
            return self.elementary(function, args).map(Some);
        } else if routine.can_specialize {
            match self.specialize(method, args)? {
                Some(Specialized::Returns(result)) => {
                    let result = self.library_constant(&result)?;
                    return Ok(Some(self.freshened(routine, result)));
                }
                Some(Specialized::Body(special)) => routine = self.code.routine(special),
                None => {}
            }
        }
        self.enter(routine, args).map(|()| None)
    }

    fn specialize(&mut self, method: MethodId, args: &[Value]) -> Step<Option<Specialized>> {
        args.iter().try_for_each(|&arg| self.pin_zero(arg))?;
        let declaration = self.program.method(method);
        let kinds = declaration.parameters.iter();
        let known: SmallVec<[_; 4]> =
            args.iter().zip(kinds).map(|(&arg, &kind)| self.as_const(arg, kind)).collect();
        let mut steps = SPECIALIZATION_STEPS;
        if let [Some(Const::String(subject)), others @ ..] = &known[..] {
            steps += subject.len() / 2;
            if &*declaration.name == "validate" {
                self.guide.compiled(subject);
            }
            match others.first() {
                Some(Some(Const::String(pattern))) => self.guide.matched(subject, pattern),
                Some(&Some(Const::Int(unit @ 0x20..0x7f))) => {
                    self.guide.matched(subject, &[unit as u16]);
                }
                _ => {}
            }
        }
        self.spend(steps)?;
        Ok(library::specialize(self.program, method, &known))
    }

    fn enter(&mut self, routine: Routine<'p>, args: &[Value]) -> Step {
        let caller = self.frame;
        let stack_bytes = caller.stack_bytes + routine.stack_bytes;
        let (block, base) = (&routine.body.blocks[0], self.variables.len());
        if stack_bytes > MAX_STACK_BYTES {
            return Err(inconclusive("the calls nest deeper than a JVM surely allows"));
        } else if block.params.len() != args.len() {
            return Err(misuse());
        }
        let outer_call =
            if caller.routine.is_program { digest(caller.call) } else { caller.outer_call };
        let (block_id, call) = (BlockId(0), caller.place());
        self.callers.push(caller);
        self.frame = Frame { routine, block_id, block, at: 0, base, call, outer_call, stack_bytes };
        self.variables.resize(base + routine.body.kinds.len(), Value::Null);
        for (&param, &arg) in block.params.iter().zip(args) {
            self.set(param, arg);
        }
        self.note_frame_change();
        self.spend(block.instructions.len() + 4 + routine.body.kinds.len() / 8)?;
        routine.guard.map_or(Ok(()), |guard| self.lock_method(guard))
    }

    pub(super) fn leave(&mut self) {
        self.note_progress();
        if let Some(guard) = self.frame.routine.guard {
            self.unlock_method(guard);
        }
        self.variables.truncate(self.frame.base);
        if let Some(caller) = self.callers.pop() {
            self.frame = caller;
        }
        self.note_frame_change();
    }

    fn note_frame_change(&mut self) {
        if self.frame.routine.is_program {
            self.library_choice = None;
        }
        if self.threads.is_watched {
            self.log_task_change();
        }
    }

    pub(super) fn complete_call(&mut self, result: Option<Value>) {
        let var = self.frame.block.instructions[self.frame.at].result;
        let result = result.unwrap_or(Value::Null);
        if self.threads.is_watched {
            self.log_result(result);
        }
        self.complete(var, result);
    }

    pub(super) fn returned(&mut self, result: Option<Value>) -> Option<Value> {
        result.map(|value| self.freshened(self.frame.routine, value))
    }

    /// Only the constructors of `String` have a result.
    fn freshened(&mut self, routine: Routine<'p>, result: Value) -> Value {
        if routine.is_library_constructor
            && let Some(characters) = self.heap.characters(result)
        {
            return Value::Object(self.heap.add(Object::String(characters, Identity::Fresh)));
        }
        result
    }
}
