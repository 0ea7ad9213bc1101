//! What a model asks about the methods that a class of the program overrides.

use super::{Call, Rule, boolean};
use crate::ground::classes::Flags;
use crate::ground::ir::{ClassId, Const};
use crate::linking::{Method, Origin};
use crate::program::Program;

pub fn rule(name: &str) -> Option<Rule> {
    Some(match name {
        "onlyAdds" => |call| boolean(only_adds(call.program, class_of(call)?)),
        "keepsIdentity" => |call| boolean(keeps_identity(call.program, class_of(call)?)),
        "inherits" => |call| {
            let name = String::from_utf16(call.text(1)?).ok()?;
            let methods = own_methods(call.program, class_of(call)?)?;
            boolean(methods.iter().all(|method| *method.name != name))
        },
        _ => return None,
    })
}

fn class_of(call: &Call) -> Option<ClassId> {
    if let Const::Class(class) = call.get(0)? { Some(*class) } else { None }
}

/// The instance methods that the class and its supertypes add to the JDK's, unless some are unknown.
fn own_methods(program: &Program, class: ClassId) -> Option<Vec<&Method>> {
    let mut methods = Vec::new();
    for &ancestor in program.lineage(class) {
        if program.class(ancestor).origin == Origin::Program {
            methods.extend(
                program.declared_methods(ancestor).into_iter().map(|id| program.method(id)),
            );
        } else if !program.is_jdk_class(ancestor) || program.may_have_unlisted_methods(ancestor) {
            return None;
        }
    }
    methods.retain(|method| !method.flags.has(Flags::STATIC) && !method.name.starts_with('<'));
    Some(methods)
}

fn only_adds(program: &Program, class: ClassId) -> bool {
    let is_of_jdk = |method: &Method| {
        program.lineage(class).iter().any(|&ancestor| {
            program.is_jdk_class(ancestor)
                && program.own_method(ancestor, &method.name, &method.descriptor).is_some()
        })
    };
    own_methods(program, class).is_some_and(|methods| !methods.into_iter().any(is_of_jdk))
}

fn keeps_identity(program: &Program, class: ClassId) -> bool {
    let is_silent = |&id: &ClassId| {
        let class = program.class(id);
        class.origin == Origin::Program
            || class.is_interface()
            || &*class.name == "java/lang/Object"
    };
    let compares = |method: &&Method| matches!(&*method.name, "equals" | "hashCode");
    program.lineage(class).iter().all(is_silent)
        && own_methods(program, class).is_some_and(|methods| !methods.iter().any(compares))
}
