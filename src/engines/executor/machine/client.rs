//! What code outside the program can do with a machine: make values, and call methods.

use super::{Failure, Machine, Step, inconclusive, misuse};
use crate::engines::executor::heap::{Identity, ObjectId, Value};
use crate::ground::ir::{Callee, ClassId, FieldId, Kind, MethodId, Text};

/// A JVM's default heap surely has room for a few buffers of this many elements.
const MAX_CAPACITY: i64 = 1 << 20;
/// Of a big number, and of a sleep.
const MAX_DIGITS: i64 = 10_000;
const MAX_MILLISECONDS: i64 = 1000;
/// The JDK's classes that set room aside when asked. Their models take none.
const BUFFERED: [&str; 7] = [
    "java/lang/Appendable",
    "java/lang/AutoCloseable",
    "java/lang/String",
    "java/nio/Buffer",
    "java/util/BitSet",
    "java/util/Collection",
    "java/util/Map",
];

impl Machine<'_, '_> {
    /// Initializes the class of a static method, and runs the call to its end.
    pub fn perform(&mut self, callee: Callee, args: &[Value]) -> Step<Value> {
        if let Callee::Direct(method) = callee
            && self.program.method(method).is_static
        {
            self.initialize(self.program.method(method).class)?;
        }
        match self.dispatch(callee, args)? {
            Some(result) => Ok(result),
            None => Ok(self.finish_frame()?.unwrap_or(Value::Null)),
        }
    }

    /// What `new` does, before the arguments of the constructor are evaluated.
    pub fn allocate(&mut self, class: ClassId) -> Step<Value> {
        self.initialize(class)?;
        let (program, fields) = (self.program, self.program.instance_fields(class));
        let defaults = fields.iter().map(|&field| Value::default_of(program.field(field).kind));
        Ok(Value::Object(self.heap.add_instance(class, Identity::Fresh, defaults)))
    }

    pub fn set_field(&mut self, object: Value, field: FieldId, value: Value) -> Step {
        *self.heap.field_mut(object, self.program.field(field).slot).ok_or_else(misuse)? = value;
        Ok(())
    }

    pub fn field_of(&mut self, object: Value, field: FieldId) -> Step<Value> {
        let fields = self.heap.fields(object).ok_or_else(misuse)?;
        fields.get(self.program.field(field).slot as usize).copied().ok_or_else(misuse)
    }

    /// javac puts a constant in place of its field, so that initializes nothing.
    pub fn read_static(&mut self, id: FieldId) -> Step<Value> {
        let field = self.program.field(id);
        if field.constant.is_none() {
            self.initialize(field.class)?;
        }
        Ok(*self.static_field(id))
    }

    pub fn string_literal(&mut self, text: &Text) -> Value {
        self.literal(text)
    }

    /// The cells past the given ones have their default value.
    pub fn array_of(&mut self, class: ClassId, length: usize, cells: Vec<Value>) -> Step<Value> {
        let array = self.new_array(class, &[Value::Integer(length as i64)])?;
        self.write_cells(array, Value::Integer(0), cells).map(|_| array)
    }

    /// From here on the guide hears of tests, and the run has this many steps. Returns the steps so
    /// far, and the id of the next object.
    pub fn begin_observing(&mut self, steps: u64) -> (u64, ObjectId) {
        (self.is_silent, self.has_guessed) = (false, false);
        self.settings.max_steps = self.trace.steps + steps;
        self.next_budget_check = self.next_budget_check.min(self.settings.max_steps);
        (self.trace.steps, self.heap.next_id())
    }

    /// The check that has failed, if this is a `RuntimeException`.
    pub fn failure_of(&mut self, exception: ObjectId) -> Option<Failure> {
        self.trace.failures.clear();
        self.escape(exception);
        self.trace.failures.pop()
    }

    /// Ends the run where a JVM may run out of memory or take hours, although the model does not.
    #[inline]
    pub(super) fn refuse_great_demands(&self, method: MethodId, args: &[Value]) -> Step {
        let exceeds = |arg: &Value, most| matches!(*arg, Value::Integer(value) if value > most);
        if !args.iter().any(|arg| exceeds(arg, 1)) {
            return Ok(());
        }
        let (program, method) = (self.program, self.program.method(method));
        let (most, kind, classes): (_, _, &[_]) = match &*method.name {
            "<init>" if !method.descriptor.contains('[') => (MAX_CAPACITY, Kind::Int, &BUFFERED),
            "allocate" | "allocateDirect" | "ensureCapacity" | "repeat" | "setSize" | "mark" => {
                (MAX_CAPACITY, Kind::Int, &BUFFERED)
            }
            "pow" | "setScale" | "scaleByPowerOfTen" | "shiftLeft" | "setBit" | "flipBit"
            | "movePointLeft" | "movePointRight" => (MAX_DIGITS, Kind::Int, &["java/lang/Number"]),
            "sleep" if method.is_static => (MAX_MILLISECONDS, Kind::Long, &["java/lang/Thread"]),
            "sleep" => (1, Kind::Long, &["java/util/concurrent/TimeUnit"]),
            _ => return Ok(()),
        };
        let mut typed = args.iter().zip(&method.parameters);
        let is_listed = |&class: &ClassId| classes.contains(&&*program.class(class).name);
        if typed.any(|(arg, &of)| of == kind && exceeds(arg, most))
            && program.lineage(method.class).iter().any(is_listed)
        {
            return Err(inconclusive("the call needs more memory or time than a JVM surely has"));
        }
        Ok(())
    }
}
