//! Which exceptions violate `exception_free`, which handlers catch what, and the errors that strike
//! without an instruction to blame.

use crate::ground::ir::ClassId;
use crate::program::Program;

/// The errors that the JVM may raise before any instruction (JVMS 6.3). `NoSuchFieldError` is not among
/// them: only a field that some JDK lacks raises it, and every `switch` on an enum catches it.
const SPONTANEOUS_ERRORS: [&str; 17] = [
    "java/lang/StackOverflowError",
    "java/lang/OutOfMemoryError",
    "java/lang/InternalError",
    "java/lang/UnknownError",
    "java/lang/ExceptionInInitializerError",
    "java/lang/LinkageError",
    "java/lang/NoClassDefFoundError",
    "java/lang/ClassCircularityError",
    "java/lang/ClassFormatError",
    "java/lang/UnsupportedClassVersionError",
    "java/lang/VerifyError",
    "java/lang/BootstrapMethodError",
    "java/lang/IncompatibleClassChangeError",
    "java/lang/AbstractMethodError",
    "java/lang/IllegalAccessError",
    "java/lang/InstantiationError",
    "java/lang/NoSuchMethodError",
];

/// What an access throws on a JDK that lacks the field.
pub const MISSING_FIELD: &str = "java/lang/NoSuchFieldError";

pub fn spontaneous_errors(p: &Program) -> impl Iterator<Item = ClassId> {
    SPONTANEOUS_ERRORS.iter().map(|name| p.jdk_class(name))
}

pub fn is_spontaneous(p: &Program, class: ClassId) -> bool {
    SPONTANEOUS_ERRORS.contains(&&*p.class(class).name)
}

/// It goes by names, so that a program without such a handler never loads those classes.
pub fn catches_spontaneous(p: &Program, catches: Option<ClassId>) -> bool {
    let supertypes = ["java/lang/Throwable", "java/lang/Error", "java/lang/VirtualMachineError"];
    catches.is_none_or(|it| is_spontaneous(p, it) || supertypes.contains(&&*p.class(it).name))
}

/// JVMS 2.10. A handler without a class catches everything.
pub fn may_catch(p: &Program, catches: Option<ClassId>, thrown: ClassId) -> bool {
    catches.is_none_or(|class| p.subtyping(thrown, class).may_hold())
}

pub fn runtime_exception(p: &Program) -> ClassId {
    p.jdk_class("java/lang/RuntimeException")
}

/// Whether it violates `exception_free`. Two exceptions that only report an error of the JVM count as
/// that error: its refusal to suppress itself, and its wrapping by a `CompletableFuture`.
pub fn is_runtime_exception(p: &Program, class: ClassId) -> bool {
    p.is_subtype(class, runtime_exception(p))
        && !matches!(
            &*p.class(class).name,
            "java/lang/SelfSuppression" | "java/util/concurrent/CompletionError"
        )
}

pub fn is_throwable(p: &Program, class: ClassId) -> bool {
    p.is_subtype(class, p.jdk_class("java/lang/Throwable"))
}
