//! The JDK's methods that only read their object, and throw nothing for any instance.
//!
//! Without this list, they would be unknown code wherever their object is a client's.

use std::rc::Rc;

use crate::engines::interpreter::Interpreter;
use crate::engines::state::{Cell, Object, Pool, State, Value};
use crate::ground::domains::Ints;
use crate::ground::ir::{Usage, UsageKind};

/// Classes without `java/`, and the names of methods. A `?` marks those that may give null, and a `*`
/// those that give a new array without a null in it.
pub type Listing = [(&'static [&'static str], &'static str)];

/// None has a parameter that is an object.
const GETTERS: &Listing = &[
    (
        &["lang/Class"],
        "getSuperclass? getComponentType? getEnclosingClass? getDeclaringClass? getInterfaces*",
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
        "getName getModifiers getDeclaringClass getType getReturnType getParameterTypes* \
         getParameterCount getExceptionTypes* isSynthetic isBridge isVarArgs isEnumConstant isAccessible",
    ),
    (
        &["lang/reflect/Field", "lang/reflect/Method", "lang/reflect/Constructor"],
        "toString hashCode",
    ),
    (&["lang/Package"], "getName"),
    (&["lang/Thread"], "getName getId getPriority getThreadGroup? isDaemon isAlive"),
    (&["lang/ThreadGroup"], "getName? getParent?"),
    (&["net/URL"], "getProtocol getHost? getPort getPath? getFile? getQuery? getRef? getUserInfo?"),
    (&["util/concurrent/TimeUnit"], "toNanos toMicros toMillis toSeconds toMinutes toHours toDays"),
];

/// The name with its mark, if the call is of a listed method.
pub fn listed(listing: &Listing, usage: &Usage) -> Option<&'static str> {
    let class = usage.class.strip_prefix("java/").filter(|_| usage.kind == UsageKind::Call)?;
    let mut names =
        listing.iter().filter(|row| row.0.contains(&class)).flat_map(|row| row.1.split(' '));
    names.find(|it| it.trim_end_matches(['?', '*']) == &*usage.name)
}

pub fn getter(usage: &Usage) -> Option<&'static str> {
    listed(GETTERS, usage)
}

impl Interpreter<'_> {
    /// Any result of the type that the marked name allows.
    pub(super) fn result_of_listed(
        &mut self,
        state: &mut State,
        name: &str,
        result: &str,
    ) -> Option<Value> {
        let element = result.strip_prefix('[').filter(|_| name.ends_with('*'));
        let value = self.outside_value(element.unwrap_or(result), name.ends_with('?'));
        let value = self.in_pool(value, Pool::Unknown);
        if element.is_none() {
            return state.materialize(&value);
        }
        let array = self.reserve(state, self.program.jdk_class(result));
        let length = state.new_int(Ints::range(0, (i32::MAX - 1).into()));
        state.heap.insert(array, Rc::new(Object::array(length, Cell::many(value))));
        Some(Value::Object(array))
    }
}
