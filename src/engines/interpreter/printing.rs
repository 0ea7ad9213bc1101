//! A JVM prints an uncaught exception, with its causes and what it suppressed, through methods that a
//! program may override. That code is not analysed, so a run in which it may be called is open.

use super::Interpreter;
use super::calls::Entries;
use crate::engines::state::{State, Value};
use crate::ground::ir::{ClassId, MethodId};
use crate::ground::verdicts::Place;
use crate::linking::Origin;
use crate::program::Program;
use crate::semantics::exceptions::{is_spontaneous, is_throwable};

/// What a run has seen of the exceptions that have such overrides.
#[derive(Default)]
pub struct Printing {
    /// Their classes, each with the first place that makes one.
    made: Vec<(ClassId, Place)>,
    /// Those that may have become part of another exception.
    nested: Vec<ClassId>,
    /// All that may leave the entry or a static initializer.
    uncaught: Vec<ClassId>,
    /// Whether an error of a class that the JVM raises by itself may hold another exception.
    errors_have_parts: bool,
}

fn add_new(known: &mut Vec<ClassId>, classes: impl IntoIterator<Item = ClassId>) {
    for class in classes {
        if !known.contains(&class) {
            known.push(class);
        }
    }
}

impl Printing {
    pub fn note_uncaught(&mut self, classes: &[ClassId]) {
        add_new(&mut self.uncaught, classes.iter().copied());
    }

    /// A class whose overrides may run, and where an instance is made.
    pub fn printed(&self, program: &Program) -> Option<(ClassId, Place)> {
        // The JVM's own errors hold nothing of the program but what left an initializer.
        let may_have_parts =
            |&class: &ClassId| self.errors_have_parts || !is_spontaneous(program, class);
        self.made.iter().copied().find(|(class, _)| {
            self.uncaught.contains(class)
                || self.nested.contains(class) && self.uncaught.iter().any(may_have_parts)
        })
    }
}

impl Interpreter<'_> {
    pub fn note_made(&mut self, class: ClassId) {
        self.printing.errors_have_parts |= is_spontaneous(self.program, class);
        if self.program.runs_when_uncaught(class)
            && !self.printing.made.iter().any(|made| made.0 == class)
        {
            self.printing.made.push((class, self.place()));
        }
    }

    /// The library may have wrapped the value in an exception of its own.
    pub fn note_nested(&mut self, state: &State, value: Value) {
        if !self.printing.made.is_empty() && matches!(value, Value::Object(_) | Value::Ref(_)) {
            let objects = state.targets(value);
            add_new(&mut self.printing.nested, objects.iter().map(|&it| self.names.class(it)));
        }
    }

    /// An exception keeps what is passed to it. One that refuses an argument may be named as the
    /// cause of the refusal.
    pub fn note_passed(&mut self, id: MethodId, entries: &Entries) {
        let (program, method) = (self.program, self.program.method(id));
        self.printing.errors_have_parts |= matches!(&*method.name, "initCause" | "addSuppressed");
        if !self.printing.made.is_empty()
            && method.origin == Origin::Library
            && method.parameters.len() > 1
            && is_throwable(program, method.class)
        {
            for (state, arguments) in entries {
                let kept = &arguments[usize::from(&*method.name == "<init>")..];
                kept.iter().for_each(|&value| self.note_nested(state, value));
            }
        }
    }
}
