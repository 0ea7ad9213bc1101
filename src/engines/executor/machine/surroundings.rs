//! Makes what a program reads an input: runs the model's `Given`, and records what that supplies.

use serde_json::json;

use super::{Machine, Reach, Step, Stop, misuse};
use crate::engines::executor::code::Routine;
use crate::engines::executor::heap::{Characters, Value};
use crate::ground::surroundings::Choice;
use crate::linking::Origin;

/// In nanoseconds: over a year, and far from where a clock would overflow.
const MAX_ADVANCE: u64 = 1 << 55;

impl<'p> Machine<'p, '_> {
    /// Returns the routine to run for this call.
    #[inline(never)]
    pub(super) fn intercept(&mut self, called: Routine<'p>, args: &[Value]) -> Step<Routine<'p>> {
        let (program, caller) = (self.program, self.frame.routine);
        let method = program.method(called.id);
        if called.is_given {
            return self.supply(called, args).map(|()| called);
        } else if matches!(self.settings.reach, Reach::Nondet | Reach::Client)
            || caller.is_given
            || program.method(caller.id).class == method.class
            // A replay can replace only the generators and dates that the program's own code makes.
            || called.is_library_constructor
                && !caller.is_program
                && ["java/util/Random", "java/util/Date", "java/util/GregorianCalendar"]
                    .contains(&&*program.class(method.class).name)
        {
            return Ok(called);
        }
        let is_opaque = |&arg| matches!(self.heap.characters(arg), Some(Characters::Opaque { .. }));
        // A replacement falls back on a virtual call, which must not come back to the program.
        let is_plain = !args.iter().any(is_opaque)
            && (method.is_static
                || program.class(self.class_of(args[0])?).origin == Origin::Library);
        let interception = self.code.interception(called.id);
        if let Some(replacement) =
            interception.replacement.filter(|_| caller.is_program && is_plain)
        {
            return Ok(self.code.routine(replacement));
        } else if let Some(prelude) = interception.prelude {
            self.invoke(prelude, &args[..program.method(prelude).parameters.len()])?;
            match self.finish_frame() {
                Err(Stop::Paused) => return Err(misuse()),
                finished => finished?,
            };
        }
        Ok(called)
    }

    /// Lets the clocks of `Given` show that a wait has taken its time.
    pub(super) fn advance_clocks(&mut self, nanoseconds: u64) {
        let nanoseconds = nanoseconds.min(MAX_ADVANCE);
        for &id in self.program.static_fields(self.program.jdk_class("jprecheck/Given$System")) {
            let unit = match &*self.program.field(id).name {
                "millis" => 1_000_000,
                "nanos" => 1,
                _ => continue,
            };
            if let Value::Integer(time) = self.static_field(id) {
                *time = time.saturating_add(nanoseconds.div_ceil(unit) as i64);
            }
        }
    }

    /// Performs a native method of `GivenInput` that has no result.
    fn supply(&mut self, called: Routine<'p>, args: &[Value]) -> Step {
        let text = |at| self.heap.text(*args.get(at)?).map(String::from_utf16_lossy);
        let (name, content): (_, Option<String>) = (text(0usize), text(1));
        let (method, place) = (self.program.method(called.id), self.frame.place());
        let surroundings = &mut self.trace.surroundings;
        let append = |text: &mut String| text.extend(content.clone());
        match (&*method.name, name) {
            ("unknown", Some(reason)) => self.pass_unknown(reason.into())?,
            ("stdin", _) => append(surroundings.stdin.get_or_insert_default()),
            ("file", Some(name)) => append(surroundings.files.entry(name).or_default()),
            ("file", None) => append(surroundings.received.get_or_insert_default()),
            ("environment", Some(name)) => drop(surroundings.environment.insert(name, content)),
            ("property", Some(name)) => drop(surroundings.properties.insert(name, content)),
            ("choice", Some(source)) => {
                let value = match args[1] {
                    Value::Integer(truth) if method.descriptor.ends_with("Z)V") => {
                        json!(truth == 1)
                    }
                    Value::Integer(value) => json!(value),
                    Value::Floating(value) => json!(value),
                    _ => return Err(misuse()),
                };
                let class = self.program.describe_class(self.program.method(place.method).class);
                self.heap.bytes += size_of::<Choice>() + class.len() + source.len();
                surroundings.choices.push(Choice { class, source, value });
            }
            _ => return Err(misuse()),
        }
        Ok(())
    }
}
