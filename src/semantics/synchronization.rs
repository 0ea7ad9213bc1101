//! Which methods lock, and how threads see a field (JLS 17.1, 17.4).

use super::exceptions::is_throwable;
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

/// Whether a race that delivers an object also shows this field's value (JLS 17.5). A model's field may be
/// final where the JDK's is not, so it counts only in classes that the JDK documents as immutable.
pub fn is_frozen(p: &Program, field: &Field) -> bool {
    let class = p.class(field.class);
    let is_immutable = || {
        let is_lang = class.name.starts_with("java/lang/") && class.is_final();
        is_lang
            || ["java/lang/Enum", "java/time/", "java/util/Optional"]
                .iter()
                .any(|it| class.name.starts_with(it))
    };
    field.is_final && (class.origin != Origin::Library || is_immutable())
}

/// The method that a new thread runs, with the body that it was given.
pub fn thread_entry(p: &Program) -> MethodId {
    let entry = p.own_method(p.jdk_class("jprecheck/Threads"), "enter", "(Ljava/lang/Runnable;)V");
    entry.expect("the model has it")
}

/// The method that the main thread runs with the exception that ends it.
pub fn main_thread_exit(p: &Program) -> MethodId {
    let exit = p.own_method(p.jdk_class("jprecheck/Threads"), "leave", "(Ljava/lang/Throwable;)V");
    exit.expect("the model has it")
}

/// The classes whose models write a field whenever the JDK changes an object in a way that a race can
/// break, or that a JDK makes safe for threads.
const FAITHFUL: [&str; 21] = [
    "java/lang/",
    "java/math/",
    "java/time/",
    "java/util/",
    "java/nio/file/",
    "java/nio/charset/Charset",
    "java/nio/charset/KnownCharset",
    "java/io/BufferedWriter",
    "java/io/ByteArrayOutputStream",
    "java/io/FileOutputStream",
    "java/io/FileWriter",
    "java/io/OutputStreamWriter",
    "java/io/PrintStream",
    "java/io/PrintWriter",
    "java/net/URI",
    "java/net/URL",
    "java/security/SecureRandom",
    "jprecheck/",
    "org/slf4j/",
    "org/apache/logging/",
    "org/apache/commons/logging/",
];

/// The exceptions among those.
const UNFAITHFUL: [&str; 13] = [
    "java/time/format/DateTimeFormatterBuilder",
    "java/util/BitSet",
    "java/util/Calendar",
    "java/util/Date",
    "java/util/Formatter",
    "java/util/GregorianCalendar",
    "java/util/LocalCalendar",
    "java/util/Scanner",
    "java/util/StringJoiner",
    "java/util/StringTokenizer",
    "java/util/Weak",
    "java/util/regex/Matcher",
    "java/util/zip/",
];

/// Whether any call may change an instance where its model shows no write, as `DateFormat.format` does.
pub fn hides_writes(p: &Program, class: ClassId) -> bool {
    let mut lineage = std::iter::successors(Some(class), |&it| p.class(it).superclass);
    let Some(id) = lineage.find(|&it| p.class(it).origin == Origin::Library) else { return false };
    let (class, is_among) =
        (p.class(id), |all: &[&str]| all.iter().any(|it| p.class(id).name.starts_with(it)));
    let is_plain =
        class.component.is_some() || &*class.name == "java/io/File" || is_throwable(p, id);
    !is_plain && !class.flags.has(Flags::ENUM) && (!is_among(&FAITHFUL) || is_among(&UNFAITHFUL))
}
