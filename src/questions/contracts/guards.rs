//! Leaves the world open wherever code could notice what the initial states leave out: the real
//! class of an instance of `Shapes::unknown_class`, a field that was given no value, an initializer
//! that may have run before, or a change to the JDK's global state.

use std::collections::BTreeSet;

use crate::ground::ir::graph::{all_blocks, instructions, split};
use crate::ground::ir::{
    BlockId, Body, Builder, Callee, Check, ClassId, Comparison, Condition, Const, Exit, FieldId,
    Instruction, Intrinsic, Kind, MethodId, Op, Provenance, Var,
};
use crate::linking::Origin;
use crate::program::Program;
use crate::questions::method_key;

const UNKNOWN_CLASS: &str = "this depends on the class of an object that the caller chooses";

#[derive(Default)]
pub struct Guards {
    /// `None` if no initial state has an instance of it.
    pub unknown_class: Option<ClassId>,
    /// The classes that the unknown class is not.
    pub tested: Vec<ClassId>,
    /// The classes whose initial objects a reference of an open type may be in its own right.
    pub built: Vec<ClassId>,
    /// The methods from which `read` was taken, and the static initializers' code.
    pub foreseen: BTreeSet<MethodId>,
    pub read: BTreeSet<FieldId>,
    /// The static fields of the JDK that the class path sets.
    pub changed: BTreeSet<FieldId>,
    pub lacks_properties: bool,
}

/// The world is open where `value` is of the unknown class, unless its class makes no difference.
struct Guard {
    value: Var,
    exemption: Option<Exemption>,
}

#[derive(Clone, Copy)]
enum Exemption {
    /// It is compared with this reference, which is null or of a built class.
    Compared(Var),
    /// It is stored in this array, which is exactly an `Object[]`.
    Stored(Var),
}

impl Guards {
    pub fn apply(&self, p: &Program, method: MethodId, mut body: Body) -> Body {
        if !self.foreseen.contains(&method) {
            let owner = p.method(method).class;
            if p.class(owner).origin == Origin::Program && p.initializer(owner) == Some(method) {
                let name = p.describe_class(owner);
                let reason =
                    format!("the library initializes {name}, which a caller may have done");
                return Body::open(&[], reason.into());
            }
            self.open_unforeseen_reads(p, &mut body);
        }
        self.open_changed_jdk_state(p, method, &mut body);
        if self.unknown_class.is_none() {
            return body;
        }
        let nulls: BTreeSet<Var> = instructions(&body)
            .filter(|instruction| matches!(instruction.op, Op::Const(Const::Null)))
            .filter_map(|instruction| instruction.result)
            .collect();
        for id in all_blocks(&body) {
            let block = body.block(id).clone();
            if let Exit::Branch { condition: Condition { left, right, .. }, .. } = block.exit
                && body.kind(left) == Kind::Ref
                && !nulls.contains(&left)
                && !nulls.contains(&right)
            {
                for (value, other) in [(left, right), (right, left)] {
                    let guard = Guard { value, exemption: Some(Exemption::Compared(other)) };
                    let at = block.instructions.len();
                    self.insert(p, &mut body, (id, at, block.exit_provenance), guard);
                }
            }
            // From the end, so that earlier instructions stay where they are.
            for (at, instruction) in block.instructions.iter().enumerate().rev() {
                let exemption = match instruction.op {
                    Op::Check(Check::Storable { array, .. }) => Some(Exemption::Stored(array)),
                    _ => None,
                };
                for value in self.inspected(p, instruction) {
                    let guard = Guard { value, exemption };
                    self.insert(p, &mut body, (id, at, instruction.provenance), guard);
                }
            }
        }
        body
    }

    fn open_unforeseen_reads(&self, p: &Program, body: &mut Body) {
        for instruction in body.blocks.iter_mut().flat_map(|block| &mut block.instructions) {
            if let Op::GetField(_, id) | Op::GetStatic(id) = instruction.op
                && let field = p.field(id)
                && p.class(field.class).origin == Origin::Program
                && !self.read.contains(&id)
                && !(field.is_static && field.is_final && field.primitive.is_some())
            {
                let reason = format!("a call back from the library reads the field {}", field.name);
                instruction.op = Op::Open(reason.into());
            }
        }
    }

    fn open_changed_jdk_state(&self, p: &Program, method: MethodId, body: &mut Body) {
        if self.lacks_properties
            && method_key(p, method).starts_with("java/lang/System.getProperty(")
        {
            let reason = "code on the class path may remove system properties";
            *body = Body::open(&p.method(method).parameters, reason.into());
        }
        for instruction in body.blocks.iter_mut().flat_map(|block| &mut block.instructions) {
            let Op::GetStatic(id) = instruction.op else { continue };
            let field = p.field(id);
            if self.changed.contains(&id) {
                let name = format!("{}.{}", p.describe_class(field.class), field.name);
                instruction.op = Op::Open(format!("code on the class path changes {name}").into());
            } else if let Some(primitive) = field.primitive
                && p.class(field.class).origin == Origin::Library
                && !field.is_final
            {
                // A model's flag, such as that of a closed console, is set in many places.
                instruction.op = Op::Intrinsic(Intrinsic::Any(primitive), Vec::new());
            }
        }
    }

    /// The values whose class decides what the instruction does.
    fn inspected(&self, p: &Program, instruction: &Instruction) -> Vec<Var> {
        use Intrinsic::{Clone, ElementsAssignable, GetClass, NewArrayLike};
        // Generated tests ask only about the program's classes, for objects that have a name.
        let is_generated = instruction.provenance.added.is_some();
        match instruction.op {
            Op::InstanceOf(value, class) | Op::Check(Check::Cast(value, class))
                if !self.tested.contains(&class)
                    && &*p.class(class).name != "java/lang/Object"
                    && !(is_generated && self.built.contains(&class)) =>
            {
                vec![value]
            }
            Op::Check(Check::Storable { value, .. }) => vec![value],
            Op::Call { callee: Callee::Virtual(_), ref args }
            | Op::Intrinsic(Clone | GetClass | NewArrayLike, ref args) => vec![args[0]],
            Op::Intrinsic(ElementsAssignable, ref args) => args.clone(),
            _ => Vec::new(),
        }
    }

    fn insert(
        &self,
        p: &Program,
        body: &mut Body,
        (id, at, provenance): (BlockId, usize, Provenance),
        guard: Guard,
    ) {
        let rest = split(body, id, at);
        let mut out = Builder::editing(std::mem::take(body));
        out.move_to(id);
        out.set_provenance(provenance);
        // Each test with the outcome that makes the rest safe.
        let is_unknown = self.unknown_class.map(|class| Op::InstanceOf(guard.value, class));
        let mut tests = Vec::from_iter(is_unknown.map(|test| (test, Comparison::Eq)));
        match guard.exemption {
            Some(Exemption::Compared(other)) => {
                let is = |class| Op::InstanceOf(other, class);
                tests.push((is(p.jdk_class("java/lang/Object")), Comparison::Eq));
                tests.extend(self.built.iter().map(|&class| (is(class), Comparison::Ne)));
            }
            Some(Exemption::Stored(array)) => {
                let (class, lengths) = (p.jdk_class("[Ljava/lang/Object;"), vec![out.int(0)]);
                let objects = out.value(Kind::Ref, Op::NewArray { class, lengths });
                let takes_all = Op::Intrinsic(Intrinsic::ElementsAssignable, vec![objects, array]);
                tests.push((takes_all, Comparison::Ne));
            }
            None => {}
        }
        for (test, comparison) in tests {
            let answer = out.value(Kind::Int, test);
            out.jump_if_int(answer, comparison, 0, rest);
        }
        out.open(UNKNOWN_CLASS.into(), None);
        *body = out.finish();
    }
}
