//! Pattern switches: the chain of tests that `SwitchBootstraps` makes of a list of labels.

use super::Reason;
use super::dynamic::{CallSite, link_method_type};
use super::jvm_ops::{JvmOps, STRING};
use crate::ground::classes::{Constant, Flags, HandleKind, descriptor};
use crate::ground::ir::{
    BlockId, ClassId, Comparison, Const, Edge, Exit, FieldId, Kind, Op, Text, Var,
};
use crate::linking::Origin;

enum Label {
    Type(ClassId),
    String(Text),
    Integer(i32),
    /// With the field in which a program's enum keeps all its constants.
    Enum {
        constant: FieldId,
        values: Option<FieldId>,
    },
}

/// The site takes a value and the index of the first label to try. It yields -1 for null, else the
/// index of the first label that matches, else the number of labels.
pub fn lower(
    out: &mut JvmOps,
    site: &CallSite,
    args: &[Var],
) -> Result<Vec<(BlockId, i32)>, Reason> {
    link_method_type(out, site.descriptor)?;
    let parameters: Vec<_> = descriptor::parameters(site.descriptor).collect();
    let ([selector, "I"], Some("I")) = (&parameters[..], descriptor::result(site.descriptor))
    else {
        return Err(site.unsupported());
    };
    let selector = descriptor::class_name(selector).ok_or_else(|| site.unsupported())?;
    let labels = site.arguments.iter().map(|label| parse_label(out, site, selector, label));
    let labels = labels.collect::<Result<Vec<_>, _>>()?;

    let (value, restart, count) = (args[0], args[1], labels.len());
    let [is_null, out_of_range, yields_null] = [(); 3].map(|()| out.block(&[]).0);
    let tests: Vec<_> = (0..=count).map(|_| out.block(&[]).0).collect();
    let start_at = |targets: &[BlockId]| {
        let edge = |&target| Edge { target, args: Vec::new() };
        let cases = (0..).zip(targets.iter().map(edge)).collect();
        Exit::Switch { value: restart, cases, default: edge(&out_of_range) }
    };
    let null = out.constant(Const::Null);
    out.guard(value, Comparison::Ne, null, is_null);
    out.end(start_at(&tests));
    out.move_to(is_null);
    out.end(start_at(&vec![yields_null; count + 1]));
    out.move_to(out_of_range);
    out.open("a pattern switch may restart past its last label".into(), None);
    out.jump(tests[count], &[]);

    let mut outcomes = vec![(yields_null, -1), (tests[count], count as i32)];
    for (index, label) in labels.into_iter().enumerate() {
        out.move_to(tests[index]);
        test(out, value, label, tests[index + 1]);
        outcomes.push((out.current(), index as i32));
    }
    Ok(outcomes)
}

fn parse_label(
    out: &JvmOps,
    site: &CallSite,
    selector: &str,
    label: &Constant,
) -> Result<Label, Reason> {
    match (label, site.is_bootstrapped_by("enumSwitch")) {
        (Constant::Class(class), on_enum) if !on_enum || **class == *selector => {
            out.link_class(class).map(Label::Type)
        }
        (Constant::String(name), true) => enum_label(out, site, selector, name),
        (Constant::String(text), false) => Ok(Label::String(text.as_ref().into())),
        (&Constant::Int(number), false) => Ok(Label::Integer(number)),
        (_, false) => {
            if let Some([class, Constant::String(name)]) =
                made_by(site, label, "java/lang/Enum$EnumDesc")
                && let Some([Constant::String(class)]) =
                    made_by(site, class, "java/lang/constant/ClassDesc")
            {
                return enum_label(
                    out,
                    site,
                    &String::from_utf16_lossy(class).replace('.', "/"),
                    name,
                );
            }
            Err(site.unsupported())
        }
        _ => Err(site.unsupported()),
    }
}

/// The arguments of a dynamic constant that calls `class.of`.
fn made_by<'p>(site: &CallSite<'p>, constant: &'p Constant, class: &str) -> Option<&'p [Constant]> {
    let Constant::Dynamic(constant) = constant else { return None };
    let constant = CallSite::new(site.file, constant);
    let [Constant::MethodHandle(factory), arguments @ ..] = constant.arguments else { return None };
    let matches = &*constant.bootstrap.member.class == "java/lang/invoke/ConstantBootstraps"
        && constant.is_bootstrapped_by("invoke")
        && factory.kind == HandleKind::InvokeStatic
        && (&*factory.member.class, &*factory.member.name) == (class, "of");
    matches.then_some(arguments)
}

fn enum_label(out: &JvmOps, site: &CallSite, class: &str, name: &[u16]) -> Result<Label, Reason> {
    let (p, own_type) = (out.p, descriptor::of_class(class));
    let class = out.link_class(class)?;
    let constant = p.resolve_field(class, &String::from_utf16_lossy(name), &own_type)?;
    let values = p.static_fields(class).iter().copied().find(|&field| {
        let field = p.field(field);
        field.flags.has(Flags::SYNTHETIC) && field.descriptor.strip_prefix('[') == Some(&own_type)
    });
    let field = p.field(constant);
    let is_constant = field.flags.has(Flags::ENUM) && values.is_some();
    site.require(field.is_static && (is_constant || p.class(class).origin != Origin::Program))?;
    Ok(Label::Enum { constant, values })
}

/// Goes on in an empty block if the value, which is not null, matches.
fn test(out: &mut JvmOps, value: Var, label: Label, next: BlockId) {
    let p = out.p;
    match label {
        Label::Type(class) => out.guard_instance(value, class, next),
        Label::String(text) => {
            let text = out.constant(Const::String(text));
            let same = out.call_jdk(STRING, "equals", "(Ljava/lang/Object;)Z", &[text, value]);
            out.guard_true(same, next);
        }
        Label::Integer(number) => {
            let (no_number, (unboxed, params)) = (out.block(&[]).0, out.block(&[Kind::Int]));
            let unbox = |out: &mut JvmOps, class, name, signature, otherwise| {
                out.guard_instance(value, p.jdk_class(class), otherwise);
                let number = out.call_jdk(class, name, signature, &[value]);
                out.jump(unboxed, &[number]);
            };
            unbox(out, "java/lang/Number", "intValue", "()I", no_number);
            out.move_to(no_number);
            unbox(out, "java/lang/Character", "charValue", "()C", next);
            out.move_to(unboxed);
            let number = out.int(number);
            out.guard(params[0], Comparison::Eq, number, next);
        }
        Label::Enum { constant, values } => {
            let class = p.field(constant).class;
            out.guard_instance(value, class, next);
            out.initialize(class);
            if let Some(values) = values {
                let values = out.value(Kind::Ref, Op::GetStatic(values));
                let null = out.constant(Const::Null);
                let reason =
                    "JDKs differ in how a switch matches an enum that is being initialized";
                out.open_if(values, Comparison::Eq, null, reason);
            }
            let constant = out.value(Kind::Ref, Op::GetStatic(constant));
            out.guard(value, Comparison::Eq, constant, next);
        }
    }
}
