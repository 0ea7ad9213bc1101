//! Tells a deliberate exception from an accident, by the instruction that throws it.

use crate::ground::classes::{Flags, MemberRef};
use crate::ground::verdicts::{CheckKind, Site};
use crate::linking::{Invoke, Origin};
use crate::program::Program;
use crate::program::bytecode::{Instruction, MethodCode};

/// The classes in which dependencies keep their checks of arguments, by simple name.
const CHECKING_CLASSES: [&str; 8] =
    ["Args", "Assert", "Assertions", "Checks", "Intrinsics", "Preconditions", "Validate", "Verify"];
/// How the names of other static checks begin.
const CHECKING_VERBS: [&str; 5] = ["assert", "check", "require", "validate", "verify"];

/// `is_own` says whether the site is in the library itself.
pub fn is_deliberate(program: &Program, site: Site, is_own: bool) -> bool {
    let method = program.method(site.place.method);
    let [class, name, descriptor] = program.method_name(site.place.method);
    // The compiler writes this method, and the language says what it throws.
    let is_enum_lookup = program.class(method.class).flags.has(Flags::ENUM)
        && name == "valueOf"
        && descriptor == format!("(Ljava/lang/String;)L{class};");
    match site.kind {
        CheckKind::Throw => is_own || method.is_static && is_check_by_name(class, name),
        CheckKind::Library => is_enum_lookup || calls_a_check(program, site).unwrap_or(false),
        _ => false,
    }
}

fn calls_a_check(program: &Program, site: Site) -> Option<bool> {
    let code = MethodCode::decode(program, site.place.method).ok()?;
    let position = code.listing.position(site.place.provenance.offset as usize).ok()?;
    let instructions = &code.listing.instructions;
    let &Instruction::Invoke { invoke, index, .. } = instructions.get(position)? else {
        return None;
    };
    let MemberRef { class, name, .. } = code.method_at(index).ok()?;
    // A compiler adds such a call for the receiver of `x::run`, `x.new Inner()` and `switch (x)`.
    let is_implicit = matches!(
        instructions.get(position.saturating_sub(1)..position + 2),
        Some([Instruction::Duplicate { words: 1, below: 0 }, _, Instruction::Pop(1)])
    );
    let is_in_jdk =
        program.find_class(class).is_ok_and(|it| program.class(it).origin != Origin::Program);
    Some(match &**class {
        "java/util/Objects" => !is_implicit && is_check_by_name(class, name),
        "java/lang/Math" | "java/lang/StrictMath" => name.ends_with("Exact"),
        _ if is_in_jdk => &**name == "orElseThrow",
        _ => invoke == Invoke::Static && is_check_by_name(class, name),
    })
}

fn is_check_by_name(class: &str, method: &str) -> bool {
    class.rsplit('/').next().is_some_and(|name| CHECKING_CLASSES.contains(&name))
        || CHECKING_VERBS.iter().any(|verb| method.starts_with(verb))
}
