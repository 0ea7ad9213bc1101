//! In a test, a call of one of JUnit's assertions is an `assert` at the user's line, and one of its
//! assumptions is an `assume`. The condition is a method in the model's package `jprecheck.junit`,
//! which has the same name, and the same parameters less the message. Any other call runs JUnit's
//! own code.

use itertools::Itertools;

use crate::ground::classes::{MemberRef, descriptor};
use crate::ground::ir::{
    Body, Builder, Callee, Check, Comparison, Const, Exit, Intrinsic, Kind, MethodId, Op, Var,
};
use crate::linking::{Invoke, Origin};
use crate::program::Program;
use crate::program::lowering::jvm_ops::JvmOps;

const OBJECT: &str = "Ljava/lang/Object;";
const STRING: &str = "Ljava/lang/String;";
const SUPPLIER: &str = "Ljava/util/function/Supplier;";
const CODE: &str = "jprecheck/junit/Code";
/// JUnit's interfaces for code under test, with their methods. A model has `Object` in their place,
/// and the method's name after its own.
const CALLBACKS: [[&str; 3]; 3] = [
    ["org/junit/jupiter/api/function/Executable", "execute", "()V"],
    ["org/junit/jupiter/api/function/ThrowingSupplier", "get", "()Ljava/lang/Object;"],
    ["org/junit/function/ThrowingRunnable", "run", "()V"],
];

/// Writes the call if it is understood, and returns its result.
pub fn lower(out: &mut JvmOps, method: &MemberRef, args: &[Var]) -> Option<Option<Var>> {
    let p = out.p;
    p.test().filter(|_| p.class(out.from).origin == Origin::Program)?;
    let (Callee::Direct(id) | Callee::Virtual(id)) =
        p.link_method(out.from, method, Invoke::Static).ok()?;
    let (model, args) = model_of(p, id, args)?;
    let outcome = out.call(model, &args, p.method(model).returns)?;
    let failed =
        if out.kind(outcome) == Kind::Ref { out.constant(Const::Null) } else { out.int(0) };
    if method.name.starts_with("assume") {
        out.effect(Op::Intrinsic(Intrinsic::Assume, vec![outcome]));
        return Some(None);
    }
    let (fails, holds) = out.branch(outcome, Comparison::Eq, failed);
    out.move_to(fails);
    out.check(Check::Assert);
    out.end(Exit::Halt);
    out.move_to(holds);
    let at = out.provenance();
    out.effect(Op::AssertHeld(at));
    // A result may be null, so it comes in an array.
    Some(p.method(id).returns.map(|kind| {
        let index = out.int(0);
        out.value(kind, Op::Load { array: outcome, index })
    }))
}

/// With the arguments that it takes.
fn model_of(p: &Program, id: MethodId, args: &[Var]) -> Option<(MethodId, Vec<Var>)> {
    let method = p.method(id);
    let mut parameters =
        descriptor::parameters(&method.descriptor).zip(args.iter().copied()).collect_vec();
    let class = match &*p.class(method.class).name {
        "org/junit/Assert" | "org/junit/Assume" => "jprecheck/junit/Four",
        "org/junit/jupiter/api/Assertions" | "org/junit/jupiter/api/Assumptions" => {
            "jprecheck/junit/Jupiter"
        }
        _ => return None,
    };
    // JUnit declares no other parameter with these types.
    parameters.retain(|(kind, _)| ![STRING, SUPPLIER].contains(kind) && &*method.name != "fail");
    let mut name = method.name.to_string();
    let mut types = parameters.iter().map(|(kind, _)| {
        let element = kind.trim_start_matches('[');
        match CALLBACKS
            .iter()
            .find(|[interface, ..]| descriptor::class_name(element) == Some(interface))
        {
            Some([_, call, _]) => {
                name += &format!("_{call}");
                kind.replace(element, OBJECT)
            }
            None => kind.to_string(),
        }
    });
    let result = if method.returns.is_some() { "[Ljava/lang/Object;" } else { "Z" };
    let signature = format!("({}){result}", types.join(""));
    if name == "fail" && method.returns.is_some() {
        name = "failWithResult".into();
    }
    let model = p.resolve_method(p.find_class(class).ok()?, &name, &signature).ok()?;
    Some((model, parameters.into_iter().map(|(_, arg)| arg).collect()))
}

/// The body of a method of `Code`, which calls an interface that no model can name.
pub fn callback_body(p: &Program, id: MethodId) -> Option<Body> {
    let method = p.method(id);
    let is_own = method.origin == Origin::Library && &*p.class(method.class).name == CODE;
    let [interface, name, signature] =
        CALLBACKS.into_iter().find(|it| is_own && it[1] == &*method.name)?;
    let (mut out, args) = Builder::new(&method.parameters);
    // Without the interface nothing calls it.
    if let Ok(target) = p.find_class(interface).and_then(|it| p.resolve_method(it, name, signature))
    {
        out.check(Check::NotNull(args[0]));
        let result = out.emit(Op::Call { callee: Callee::Virtual(target), args }, method.returns);
        out.end(Exit::Return(result));
    }
    Some(out.finish())
}
