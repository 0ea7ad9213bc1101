//! Recognises the bootstrap method of an `invokedynamic` call site.
//!
//! Each lowering rejects a site before it writes a branch, so the caller can go on after a failure.

use super::jvm_ops::JvmOps;
use super::{Reason, concatenation, lambdas, records, switches};
use crate::ground::classes::{
    ClassFile, Constant, DynamicRef, HandleKind, MemberRef, MethodHandle, descriptor,
};
use crate::ground::ir::{BlockId, Usage, UsageKind, Var};
use crate::linking::{Invoke, Origin};

pub struct CallSite<'p> {
    pub file: &'p ClassFile,
    pub name: &'p str,
    pub descriptor: &'p str,
    pub bootstrap: &'p MethodHandle,
    pub arguments: &'p [Constant],
}

pub enum SiteResult {
    Value(Var),
    /// Empty blocks without an exit, each with the `int` that the call site yields there.
    Cases(Vec<(BlockId, i32)>),
}

impl<'p> CallSite<'p> {
    pub fn new(file: &'p ClassFile, site: &'p DynamicRef) -> Self {
        let bootstrap = &file.bootstraps[usize::from(site.bootstrap)];
        let (name, descriptor) = (&*site.name, &*site.descriptor);
        Self {
            file,
            name,
            descriptor,
            bootstrap: &bootstrap.method,
            arguments: &bootstrap.arguments,
        }
    }

    /// What lowering it takes of a method's budget: many sites may share a long list of arguments.
    pub fn cost(&self) -> usize {
        let size = |argument: &Constant| match argument {
            Constant::String(text) => 256 + text.len(),
            _ => 256,
        };
        self.arguments.iter().map(size).sum()
    }

    pub fn lower(&self, out: &mut JvmOps, args: &[Var]) -> Result<SiteResult, Reason> {
        let method = &self.bootstrap.member;
        // A JDK that lacks the bootstrap method, or has it under another descriptor, refuses.
        let linked = out.p.link_method(out.from, method, Invoke::Static);
        let is_callable = self.bootstrap.kind == HandleKind::InvokeStatic
            && (linked.is_ok() || out.p.class(out.from).origin != Origin::Program);
        let value = match (method.class.strip_prefix("java/lang/"), &*method.name) {
            _ if !is_callable => return Err(linked.err().unwrap_or_else(|| self.unmodelled())),
            (Some("invoke/StringConcatFactory"), "makeConcatWithConstants" | "makeConcat") => {
                concatenation::lower(out, self, args)?
            }
            (Some("invoke/LambdaMetafactory"), "metafactory" | "altMetafactory") => {
                lambdas::lower(out, self, args)?
            }
            (Some("runtime/ObjectMethods"), "bootstrap") => records::lower(out, self, args)?,
            (Some("runtime/SwitchBootstraps"), "typeSwitch" | "enumSwitch") => {
                return switches::lower(out, self, args).map(SiteResult::Cases);
            }
            _ => return Err(self.unmodelled()),
        };
        Ok(SiteResult::Value(value))
    }

    /// What the site does if it cannot be lowered.
    pub fn usage(&self) -> Usage {
        let result = descriptor::result(self.descriptor);
        match (&*self.bootstrap.member.class, self.arguments) {
            ("java/lang/invoke/LambdaMetafactory", [_, Constant::MethodHandle(target), ..]) => {
                of_member(UsageKind::Lambda, &target.member, result)
            }
            _ => Usage::of_class(UsageKind::Dynamic, &self.file.name, result),
        }
    }

    pub fn is_bootstrapped_by(&self, name: &str) -> bool {
        &*self.bootstrap.member.name == name
    }

    /// For arguments that the bootstrap method refuses, or that no compiler writes.
    pub fn unsupported(&self) -> Reason {
        format!("the arguments of the bootstrap method {} are not supported", self.title()).into()
    }

    pub fn require(&self, holds: bool) -> Result<(), Reason> {
        if holds { Ok(()) } else { Err(self.unsupported()) }
    }

    fn unmodelled(&self) -> Reason {
        format!("the bootstrap method {} is not modelled", self.title()).into()
    }

    fn title(&self) -> String {
        let method = &self.bootstrap.member;
        format!("{}.{}", method.class.replace('/', "."), method.name)
    }
}

pub fn of_member(kind: UsageKind, member: &MemberRef, result: Option<&str>) -> Usage {
    Usage::of_member(kind, [&member.class, &member.name, &member.descriptor], result)
}

/// Resolves the classes of a method type (JVMS 5.4.3.5).
pub fn link_method_type(out: &JvmOps, method: &str) -> Result<(), Reason> {
    use crate::ground::classes::descriptor::{class_name, parameters, result};
    let mut classes = parameters(method).chain(result(method)).filter_map(class_name);
    classes.try_for_each(|class| out.link_class(class).map(drop))
}
