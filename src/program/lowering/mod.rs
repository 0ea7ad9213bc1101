//! Lowers bytecode to the IR: pruned SSA in reverse postorder, with every check explicit.
//!
//! `translator` walks the flow graph and `instructions` writes a draft, which `simplify` prunes.
//! `dynamic` replaces each `invokedynamic` by what its bootstrap method would make. Only verified
//! code is lowered, and whatever cannot be linked or lowered becomes `Op::Open` with the reason.

mod adaptation;
mod concatenation;
mod dynamic;
mod evident;
mod instructions;
mod junit;
mod jvm_ops;
mod lambdas;
mod liveness;
mod locking;
mod records;
mod simplify;
mod source;
mod switches;
#[cfg(test)]
mod tests;
mod translator;

use std::sync::Arc;

pub use junit::assertions::callback_body;
use jvm_ops::JvmOps;
use locking::Locking;
use simplify::Simplifier;
use translator::Translator;

use crate::ground::ir::{Body, Exit, Intrinsic, Kind, MethodId, Op, Primitive};
use crate::linking::Origin;
use crate::program::Program;
use crate::program::bytecode::{Fault, Instruction, MethodCode, Typing, flow_graph};

/// Why an instruction leaves the world open.
type Reason = Arc<str>;

/// Code that cannot be lowered gives a body that leaves the world open.
pub fn lower(p: &Program, method: MethodId) -> Body {
    lower_with(p, method, false)
}

/// Gives a primitive local that is a copy of another a variable of its own. See `is_copy`.
pub fn lower_keeping_copies(p: &Program, method: MethodId) -> Body {
    lower_with(p, method, true)
}

/// Whether a conversion from this kind only copies. No engine is given one.
pub fn is_copy(to: Primitive, from: Kind) -> bool {
    to.kind() == from && !evident::is_narrow(to)
}

fn lower_with(p: &Program, method: MethodId, keeps_copies: bool) -> Body {
    translate(p, method, keeps_copies).unwrap_or_else(|fault| {
        p.unknown_body(method, format!("{}: {fault}", p.describe(method)).into())
    })
}

/// What the launcher does (JVMS 5.2).
pub fn entry_body(p: &Program) -> Body {
    if let Some(test) = p.test() {
        return junit::harness::body(p, test);
    }
    let (class, target) = (p.entry_class(), p.entry_target());
    let (mut out, _) = JvmOps::new(p, class, &[]);
    let mut args = Vec::new();
    if let Some(reason) = p.code_before_entry() {
        out.open(reason, None);
    }
    if p.replaced_entry().is_none() {
        out.initialize(class);
    }
    if let Some(constructor) = p.entry_constructor() {
        match out.allocate(class) {
            Ok(object) => args.push(object),
            Err(reason) => args.extend(out.open(reason, Some(Kind::Ref))),
        }
        out.call(constructor, &args, None);
    }
    if args.len() < p.method(target).parameters.len() {
        args.push(out.value(Kind::Ref, Op::Intrinsic(Intrinsic::Arguments, Vec::new())));
    }
    out.call(target, &args, p.method(target).returns);
    out.end(Exit::Return(None));
    out.code.finish()
}

fn translate(p: &Program, method: MethodId, keeps_copies: bool) -> Result<Body, Fault> {
    let code = MethodCode::decode(p, method)?;
    let accesses_bytes = |instruction: &Instruction| {
        use Instruction::{ArrayLoad, ArrayStore};
        matches!(instruction, ArrayLoad(Some(Primitive::Byte)) | ArrayStore(Some(Primitive::Byte)))
    };
    let needs_types = match p.method(method).origin {
        Origin::Program => p.method_memo(method).is_plainly_typed.get() != Some(&true),
        _ => code.listing.instructions.iter().any(accesses_bytes),
    };
    let typing = if needs_types { Typing::of(p, &code)? } else { Typing::default() };
    let nodes = flow_graph(&code)?;
    let live = liveness::live_locals(&code, &nodes)?;
    let attempt = |locking| -> Result<_, Fault> {
        let draft = Translator::run(p, &code, &typing, &nodes, &live, locking, keeps_copies)?;
        Ok((Simplifier::new(draft.body), draft.evidence, draft.locks))
    };
    let (mut simplifier, mut evidence, locks) = attempt(Locking::Balanced)?;
    if !locking::is_balanced(&simplifier, &locks) {
        (simplifier, evidence, _) = attempt(Locking::Checked)?;
    }
    evidence.drop_needless_operations(&mut simplifier);
    let body = simplifier.finish();
    #[cfg(test)]
    tests::well_formed::assert_well_formed(p, method, &body);
    Ok(body)
}
