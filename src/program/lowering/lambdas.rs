//! Lambdas and method references: the class that `LambdaMetafactory` spins for a call site.

use super::Reason;
use super::adaptation::{adapt, is_adaptable, is_subtype};
use super::dynamic::{CallSite, link_method_type};
use super::jvm_ops::{JvmOps, STRING};
use crate::ground::classes::{Constant, HandleKind, MethodHandle, descriptor};
use crate::ground::ir::{ClassId, Kind, Op, Var};
use crate::linking::{Invoke, Origin, STAND_IN, SyntheticClass};
use crate::program::Program;

// The flags of `altMetafactory`.
const SERIALIZABLE: i32 = 1;
const MARKERS: i32 = 2;
const BRIDGES: i32 = 4;

/// A method type, as field descriptors.
struct FunctionType<'a> {
    parameters: Vec<&'a str>,
    result: Option<&'a str>,
}

impl<'a> FunctionType<'a> {
    fn of(method: &'a str) -> Self {
        let parameters = descriptor::parameters(method).collect();
        Self { parameters, result: descriptor::result(method) }
    }
}

struct Lambda<'a> {
    interfaces: Vec<&'a str>,
    /// The descriptors of the interface's method and of its bridges.
    methods: Vec<&'a str>,
    captured: Vec<&'a str>,
    /// The types that the interface's method has at this site.
    enforced: &'a str,
    target: &'a MethodHandle,
}

pub fn lower(out: &mut JvmOps, site: &CallSite, args: &[Var]) -> Result<Var, Reason> {
    let p = out.p;
    let lambda = Lambda::parse(site).ok_or_else(|| site.unsupported())?;
    let member = &lambda.target.member;
    let invoke = match lambda.target.kind {
        HandleKind::InvokeStatic => Invoke::Static,
        HandleKind::InvokeVirtual => Invoke::Virtual,
        HandleKind::InvokeInterface => Invoke::Interface,
        HandleKind::InvokeSpecial | HandleKind::NewInvokeSpecial => Invoke::Special,
        _ => return Err(site.unsupported()),
    };
    for method in
        [site.descriptor, lambda.enforced, &member.descriptor].iter().chain(&lambda.methods)
    {
        link_method_type(out, method)?;
    }
    p.link_method(out.from, member, invoke)?;
    site.require(invoke == Invoke::Static || !p.needs_protected_check(out.from, member))?;
    site.require(site.name != "finalize")?;

    let owner = descriptor::of_class(match lambda.target.kind {
        HandleKind::InvokeSpecial => &site.file.name,
        _ => &member.class,
    });
    let mut target = FunctionType::of(&member.descriptor);
    match lambda.target.kind {
        HandleKind::InvokeStatic => {}
        HandleKind::NewInvokeSpecial => target.result = Some(&owner),
        _ => target.parameters.insert(0, &owner),
    }
    site.require(lambda.fits(p, &target))?;

    let class = lambda.define_class(out, site)?;
    for method in &lambda.methods {
        let (mut body, params) = lambda.start_method(out, method);
        let result =
            lambda.forward(&mut body, class, &params, FunctionType::of(method), &target, invoke)?;
        let _method = p.add_method(class, site.name, method, false, body.finish(result));
        #[cfg(test)]
        super::tests::well_formed::assert_well_formed(p, _method, p.body(_method));
    }
    let object = out.allocate(class)?;
    for (&field, &value) in p.instance_fields(class).iter().zip(args) {
        out.effect(Op::PutField { object, field, value });
    }
    Ok(object)
}

impl<'a> Lambda<'a> {
    fn parse(site: &CallSite<'a>) -> Option<Self> {
        use Constant::{Class, Int, MethodHandle, MethodType};
        let [MethodType(erased), MethodHandle(target), MethodType(enforced), rest @ ..] =
            site.arguments
        else {
            return None;
        };
        let mut lambda = Self {
            interfaces: vec![descriptor::class_name(descriptor::result(site.descriptor)?)?],
            methods: vec![erased],
            captured: descriptor::parameters(site.descriptor).collect(),
            enforced,
            target,
        };
        if site.is_bootstrapped_by("metafactory") {
            return rest.is_empty().then_some(lambda);
        }
        let (&Int(flags), mut rest) = rest.split_first()? else { return None };
        for flag in [MARKERS, BRIDGES].into_iter().filter(|flag| flags & flag != 0) {
            let [Int(count), counted @ ..] = rest else { return None };
            let items;
            (items, rest) = counted.split_at_checked(usize::try_from(*count).ok()?)?;
            for item in items {
                match (flag, item) {
                    (MARKERS, Class(marker)) => lambda.interfaces.push(marker),
                    (BRIDGES, MethodType(bridge)) if !lambda.methods.contains(&&**bridge) => {
                        lambda.methods.push(bridge)
                    }
                    _ => return None,
                }
            }
        }
        if flags & SERIALIZABLE != 0 {
            lambda.interfaces.push("java/io/Serializable");
        }
        rest.is_empty().then_some(lambda)
    }

    fn has_receiver(&self) -> bool {
        !matches!(self.target.kind, HandleKind::InvokeStatic | HandleKind::NewInvokeSpecial)
    }

    /// The linkage invariants in the documentation of `LambdaMetafactory`.
    fn fits(&self, p: &Program, target: &FunctionType) -> bool {
        let enforced = FunctionType::of(self.enforced);
        let given = self.captured.iter().chain(&enforced.parameters);
        let arguments_fit =
            given.zip(&target.parameters).enumerate().all(|(index, (from, to))| match index {
                0 if self.has_receiver() => is_subtype(p, from, to),
                _ if index < self.captured.len() => from == to,
                _ => is_adaptable(p, from, to, true),
            });
        let result_fits = enforced
            .result
            .is_none_or(|to| target.result.is_some_and(|from| is_adaptable(p, from, to, false)));
        let method_fits = |method: &&str| {
            let FunctionType { parameters, result } = FunctionType::of(method);
            parameters.len() == enforced.parameters.len()
                && enforced.parameters.iter().zip(parameters).all(|(a, b)| is_subtype(p, a, b))
                && match (enforced.result, result) {
                    (Some(from), Some(to)) => is_subtype(p, from, to),
                    (from, to) => from == to,
                }
        };
        self.captured.len() + enforced.parameters.len() == target.parameters.len()
            && arguments_fit
            && result_fits
            && self.methods.iter().all(method_fits)
    }

    fn define_class(&self, out: &JvmOps, site: &CallSite) -> Result<ClassId, Reason> {
        let mut interfaces = Vec::new();
        for name in &self.interfaces {
            let id = out.link_class(name)?;
            let interface = out.p.class(id);
            let is_sealed =
                interface.file.as_ref().is_some_and(|it| it.permitted_subclasses.is_some());
            site.require(interface.is_interface() && !is_sealed)?;
            if !interfaces.contains(&id) {
                interfaces.push(id);
            }
        }
        if out.p.class(out.from).origin == Origin::Library {
            interfaces.push(out.link_class(STAND_IN)?);
        }
        let field =
            |(index, field): (usize, &&str)| (format!("captured{index}"), field.to_string());
        Ok(out.p.add_class(SyntheticClass {
            name: format!("{}$$Lambda", site.file.name),
            interfaces,
            fields: self.captured.iter().enumerate().map(field).collect(),
            shares_identity: self.captured.is_empty(),
        }))
    }

    fn start_method<'p>(&self, site: &JvmOps<'p>, method: &str) -> (JvmOps<'p>, Vec<Var>) {
        let mut kinds = vec![Kind::Ref];
        kinds.extend(descriptor::parameters(method).map(descriptor::kind));
        let (mut out, params) = JvmOps::new(site.p, site.from, &kinds);
        out.initialized = site.initialized;
        (out, params)
    }

    /// Calls the target with the captured values and the method's parameters.
    fn forward(
        &self,
        out: &mut JvmOps,
        class: ClassId,
        params: &[Var],
        method: FunctionType,
        target: &FunctionType,
        invoke: Invoke,
    ) -> Result<Option<Var>, Reason> {
        let (p, member) = (out.p, &self.target.member);
        let mut object = None;
        if self.target.kind == HandleKind::NewInvokeSpecial && &*member.class != STRING {
            object = Some(out.allocate(out.link_class(&member.class)?)?);
        }
        let mut args = Vec::from_iter(object);
        for &field in p.instance_fields(class) {
            args.push(out.value(p.field(field).kind, Op::GetField(params[0], field)));
        }
        let wanted = &target.parameters[self.captured.len()..];
        for (index, enforced) in descriptor::parameters(self.enforced).enumerate() {
            let value = adapt(out, params[index + 1], method.parameters[index], enforced)?;
            args.push(adapt(out, value, enforced, wanted[index])?);
        }
        match (out.invoke(invoke, member, args)?.or(object), target.result, method.result) {
            (Some(value), Some(from), Some(to)) => adapt(out, value, from, to).map(Some),
            _ => Ok(None),
        }
    }
}
