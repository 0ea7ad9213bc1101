//! Which methods lock, and how threads see a field (JLS 17.1, 17.4).

use crate::ground::classes::Flags;
use crate::ground::ir::{ClassId, MethodId};
use crate::linking::{Field, Origin, overlay};
use crate::program::Program;

/// What a `synchronized` method holds while it runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MethodLock {
    Receiver,
    /// The monitor of this class's `Class` object.
    Class(ClassId),
    /// No monitor: it is one atomic step of a model. See `Atomic.java`.
    Atomic,
}

/// A model's own modifier counts, and not that of the JDK's method.
pub fn method_lock(p: &Program, id: MethodId) -> Option<MethodLock> {
    let (method, (_, info)) = (p.method(id), p.bytecode(id)?);
    // The flags of an initializer are ignored (JVMS 4.6).
    (info.flags.has(Flags::SYNCHRONIZED) && &*method.name != "<clinit>").then(|| {
        match method.is_static {
            _ if is_atomic(p, method.class) => MethodLock::Atomic,
            true => MethodLock::Class(method.class),
            false => MethodLock::Receiver,
        }
    })
}

pub fn is_atomic(p: &Program, class: ClassId) -> bool {
    let class = p.class(class);
    class.origin == Origin::Library && overlay::find(&class.name).is_some_and(|it| it.is_atomic)
}

/// Whether each thread has its own copy of the field, as only one of a model can.
pub fn is_per_thread(p: &Program, field: &Field) -> bool {
    field.flags.has(Flags::TRANSIENT) && p.class(field.class).origin == Origin::Library
}

/// The method that a new thread runs, with the body that it was given.
pub fn thread_entry(p: &Program) -> MethodId {
    let entry = p.own_method(p.jdk_class("jprecheck/Threads"), "enter", "(Ljava/lang/Runnable;)V");
    entry.expect("the model has it")
}
