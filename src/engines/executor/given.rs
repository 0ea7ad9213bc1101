//! Finds what the model's class `Given` runs for a JDK method. `Given.java` states the rules.

use crate::ground::ir::MethodId;
use crate::linking::{Method, Origin, overlay};
use crate::program::Program;

const GIVEN: &str = "jprecheck/Given";

#[derive(Clone, Copy, Default)]
pub struct Interception {
    /// Runs in place of the method when the program calls it.
    pub replacement: Option<MethodId>,
    /// Otherwise runs before it, on as many of its arguments as it takes.
    pub prelude: Option<MethodId>,
}

impl Interception {
    pub fn of(program: &Program, id: MethodId) -> Self {
        let method = program.method(id);
        let Some(speaker) = speaker(program, method) else { return Self::default() };
        let speaker = program.jdk_class(&speaker);
        let find = |name: &str, descriptor: &str| program.own_method(speaker, name, descriptor);
        let receiver =
            (!method.is_static).then(|| format!("L{};", program.class(method.class).name));
        let own = format!("({}{}", receiver.unwrap_or_default(), &method.descriptor[1..]);
        let void = format!("{})V", own.split(')').next().unwrap_or_default());
        let other = || find("other", "(Ljava/lang/Object;)V").filter(|_| !method.is_static);
        let prelude = match &*method.name {
            "<init>" => find("init", &void),
            name => find(&format!("before_{name}"), &void).or_else(other),
        };
        Self {
            replacement: find(&method.name, &own).filter(|_| &*method.name != "<init>"),
            prelude,
        }
    }
}

pub fn is_given(program: &Program, method: &Method) -> bool {
    method.origin == Origin::Library && program.class(method.class).name.starts_with(GIVEN)
}

/// The name of the class within `Given` that speaks for the method's class.
pub fn speaker(program: &Program, method: &Method) -> Option<String> {
    let class = program.class(method.class).name.strip_prefix("java/");
    let (_, name) = class.filter(|_| method.origin == Origin::Library)?.rsplit_once('/')?;
    Some(format!("{GIVEN}${name}")).filter(|speaker| overlay::find(speaker).is_some())
}
