//! Writes what JUnit does for one test, with inputs for its parameters.

use itertools::Itertools;

use crate::ground::classes::descriptor;
use crate::ground::ir::{
    BlockId, Body, Callee, Check, ClassId, Comparison, Const, Edge, Exit, Handler, Intrinsic, Kind,
    MethodId, Nesting, Op, Primitive, Var,
};
use crate::program::Program;
use crate::program::junit::{Plan, Receiver, Shape, Step, Test};
use crate::program::lowering::jvm_ops::JvmOps;

pub fn body(p: &Program, test: &Test) -> Body {
    let plan = match &test.plan {
        Ok(plan) => plan,
        Err(reason) => return Body::open(&[], reason.clone()),
    };
    let (mut out, _) = JvmOps::new(p, p.entry_class(), &[]);
    // The runner has called the static method that supplies the parameters.
    if plan.receiver != Receiver::Method {
        out.initialize(p.entry_class());
    }
    let values = plan.parameters.iter().map(|shape| draw(&mut out, shape)).collect_vec();
    let mut instances = Vec::new();
    for step in &plan.steps {
        match step {
            &Step::Create(constructor) => {
                let instance =
                    create(&mut out, plan, constructor, instances.last().copied(), &values);
                instances.push(instance);
            }
            Step::Fixtures(level, methods) => {
                let after = out.block(&[]).0;
                in_any_order(&mut out, instances.get(*level).copied(), methods, after);
                out.enter(after);
            }
            &Step::Test(expected) => {
                let own = values.iter().filter(|_| plan.receiver == Receiver::Method);
                let args = instances.last().into_iter().chain(own).copied().collect_vec();
                call_test(&mut out, test.method, &args, expected);
            }
        }
    }
    out.finish(None)
}

fn create(
    out: &mut JvmOps,
    plan: &Plan,
    constructor: MethodId,
    outer: Option<Var>,
    values: &[Var],
) -> Var {
    let class = out.p.method(constructor).class;
    out.initialize(class);
    let object = out.value(Kind::Ref, Op::New(class));
    let own = values.iter().copied().filter(|_| plan.receiver == Receiver::Constructor);
    out.call(constructor, &[object].into_iter().chain(outer).chain(own).collect_vec(), None);
    if let Receiver::Fields(fields) = &plan.receiver {
        for (&field, &value) in fields.iter().zip(values) {
            out.effect(Op::PutField { object, field, value });
        }
    }
    object
}

fn in_any_order(out: &mut JvmOps, instance: Option<Var>, methods: &[MethodId], after: BlockId) {
    for (at, &first) in methods.iter().enumerate() {
        let other = (at + 1 < methods.len()).then(|| out.block(&[]).0);
        if let Some(other) = other {
            let choice =
                out.value(Kind::Int, Op::Intrinsic(Intrinsic::Any(Primitive::Boolean), Vec::new()));
            out.guard_true(choice, other);
        }
        let method = out.p.method(first);
        match instance.filter(|_| !method.is_static) {
            Some(it) => out.effect(Op::Call { callee: Callee::Virtual(first), args: vec![it] }),
            None => {
                out.initialize(method.class);
                out.call(first, &[], None);
            }
        }
        in_any_order(out, instance, &[&methods[..at], &methods[at + 1..]].concat(), after);
        other.into_iter().for_each(|it| out.enter(it));
    }
    if methods.is_empty() {
        out.jump(after, &[]);
    }
}

fn call_test(out: &mut JvmOps, test: MethodId, args: &[Var], expected: Option<ClassId>) {
    let returns = out.p.method(test).returns;
    let Some(expected) = expected else {
        out.call(test, args, returns);
        return;
    };
    let caught = out.block(&[Kind::Ref]).0;
    out.advance();
    out.handle(Handler {
        catches: Some(expected),
        edge: Edge { target: caught, args: Vec::new() },
    });
    out.call(test, args, returns);
    out.advance();
    out.check(Check::Assert);
    out.end(Exit::Halt);
    out.enter(caught);
    out.effect(Op::AssertHeld(Default::default()));
}

fn draw(out: &mut JvmOps, shape: &Shape) -> Var {
    match shape {
        &Shape::Primitive(primitive) => out.input(primitive),
        Shape::Boxed(primitive, class) => {
            let value = out.input(*primitive);
            let signature = format!("({})L{class};", descriptor::of_primitive(*primitive));
            out.call_jdk(class, "valueOf", &signature, &[value])
        }
        Shape::Text => out.value(Kind::Ref, Op::Intrinsic(Intrinsic::InputString, Vec::new())),
        Shape::Enum(constants) => {
            let (position, (after, result)) = (out.input(Primitive::Int), out.block(&[Kind::Ref]));
            out.initialize(out.p.field(constants[0]).class);
            for (at, &constant) in constants.iter().enumerate().rev() {
                let other = (at > 0).then(|| out.block(&[]).0);
                other
                    .into_iter()
                    .for_each(|it| out.jump_if_int(position, Comparison::Ne, at as i32, it));
                let value = out.value(Kind::Ref, Op::GetStatic(constant));
                out.jump(after, &[value]);
                other.into_iter().for_each(|it| out.enter(it));
            }
            out.enter(after);
            result[0]
        }
        Shape::Array(class, element) => {
            let (length, zero) = (out.input(Primitive::Int), out.int(0));
            out.restrict(length, Comparison::Ge, zero);
            let array = out.value(Kind::Ref, Op::NewArray { class: *class, lengths: vec![length] });
            out.count(zero, length, |out, index| {
                let value = draw(out, element);
                out.effect(Op::Store { array, index, value });
            });
            array
        }
        Shape::OrNull(inner) => {
            let (is_null, (after, result)) =
                (out.input(Primitive::Boolean), out.block(&[Kind::Ref]));
            let (other, null) = (out.block(&[]).0, out.constant(Const::Null));
            out.guard_true(is_null, other);
            out.jump(after, &[null]);
            out.enter(other);
            let value = draw(out, inner);
            out.jump(after, &[value]);
            out.enter(after);
            result[0]
        }
    }
}
