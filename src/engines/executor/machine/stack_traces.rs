//! Gives an exception that edits its own stack trace the real frames, in a client's call.
//!
//! The model allows any trace. No call could be confirmed through a loop over that.

use super::{Machine, Step, misuse};
use crate::engines::executor::heap::{Identity, Value};
use crate::ground::ir::{Callee, MethodId};

const ELEMENT: &str = "java/lang/StackTraceElement";
/// A search gives a call about the steps of a plain one, which has no trace to go through.
const STEPS_FOR_A_TRACE: u64 = 8_000;

impl Machine<'_, '_> {
    /// Hears of a method of `Throwable`. Returns its result if the model is not to run.
    #[inline(never)]
    pub(super) fn use_trace(&mut self, method: MethodId, args: &[Value]) -> Step<Option<Value>> {
        let Value::Object(exception) = args[0] else { return Ok(None) };
        match (&*self.program.method(method).name, self.traces.remove(&exception)) {
            ("fillInStackTrace", _) => {
                let methods = self.frames_below_construction(args[0]);
                self.traces.extend(methods.map(|it| (exception, it)));
            }
            ("getStackTrace", Some(methods)) => {
                if !std::mem::replace(&mut self.has_read_trace, true) {
                    self.settings.max_steps += STEPS_FOR_A_TRACE;
                }
                let trace = self.trace_of(&methods)?;
                self.traces.insert(exception, methods);
                return Ok(Some(trace));
            }
            _ => {}
        }
        Ok(None)
    }

    /// As a JVM does, this leaves out the frames that fill in the trace and construct the exception.
    /// `None` if a frame is the JDK's, which has others than its model.
    fn frames_below_construction(&mut self, exception: Value) -> Option<Vec<MethodId>> {
        if !self.frame.routine.is_program || !self.initializing.is_empty() {
            return None;
        }
        let (class, program) = (self.class_of(exception).ok()?, self.program);
        let is_own = |id, name: &str| {
            let method = program.method(id);
            &*method.name == name && program.is_subtype(class, method.class)
        };
        // The outermost frame stands for the client.
        let frames = std::iter::once(&self.frame).chain(self.callers.iter().skip(1).rev());
        let frames = frames.map(|it| it.routine).skip_while(|it| is_own(it.id, "fillInStackTrace"));
        let frames = frames.skip_while(|it| is_own(it.id, "<init>"));
        let methods: Vec<_> =
            frames.map(|it| it.is_program.then_some(it.id)).collect::<Option<_>>()?;
        (!methods.is_empty()).then_some(methods)
    }

    fn trace_of(&mut self, methods: &[MethodId]) -> Step<Value> {
        let program = self.program;
        let names = methods.iter().flat_map(|&id| {
            let [class, name, _] = program.method_name(id);
            [class.replace('/', "."), name.to_owned()]
        });
        let names: Vec<_> =
            names.map(|it| self.string(it.encode_utf16().collect(), Identity::Unknown)).collect();
        let names = self.array_of(program.jdk_class("[Ljava/lang/String;"), names.len(), names)?;
        let descriptor = format!("([Ljava/lang/String;)[L{ELEMENT};");
        let make = program.own_method(program.jdk_class(ELEMENT), "traceOf", &descriptor);
        self.perform(Callee::Direct(make.ok_or_else(misuse)?), &[names])
    }
}
