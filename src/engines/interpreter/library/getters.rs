//! The JDK's methods that only read their object, and throw nothing for any instance.
//!
//! Without this list, they would be unknown code wherever their object is a client's.

use crate::engines::interpreter::Interpreter;
use crate::engines::state::{Fact, Pool};
use crate::ground::ir::{Usage, UsageKind};

/// Classes without `java/`, and the names of such methods. A `?` marks those that may give null.
/// None has a parameter that is an object.
const GETTERS: &[(&[&str], &str)] = &[
    (
        &["lang/Class"],
        "getSuperclass? getComponentType? getEnclosingClass? getDeclaringClass? getInterfaces",
    ),
    (
        &[
            "lang/reflect/Member",
            "lang/reflect/Field",
            "lang/reflect/Executable",
            "lang/reflect/Method",
            "lang/reflect/Constructor",
            "lang/reflect/AccessibleObject",
        ],
        "getName getModifiers getDeclaringClass getType getReturnType getParameterTypes \
         getParameterCount getExceptionTypes isSynthetic isBridge isVarArgs isEnumConstant isAccessible",
    ),
    (&["lang/Package"], "getName"),
    (&["lang/Thread"], "getName getId getPriority getThreadGroup? isDaemon isAlive"),
    (&["lang/ThreadGroup"], "getName? getParent?"),
    (&["net/URL"], "getProtocol getHost? getPort getPath? getFile? getQuery? getRef? getUserInfo?"),
    (&["util/concurrent/TimeUnit"], "toNanos toMicros toMillis toSeconds toMinutes toHours toDays"),
];

impl Interpreter<'_> {
    /// The values that the call may give, if it is one of those.
    pub(super) fn result_of_getter(&mut self, usage: &Usage) -> Option<Fact> {
        let class = usage.class.strip_prefix("java/").filter(|_| usage.kind == UsageKind::Call)?;
        let mut names = GETTERS.iter().find(|row| row.0.contains(&class))?.1.split(' ');
        let name = names.find(|it| it.trim_end_matches('?') == &*usage.name)?;
        let value = self.outside_value(usage.result.as_ref()?, name.ends_with('?'));
        Some(self.in_pool(value, Pool::Unknown))
    }
}
