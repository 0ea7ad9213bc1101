//! Leaves the world open wherever code could notice what a harness leaves out: a method that it has
//! not foreseen, a field that was given no value, the real class of an object that the caller
//! chooses, an initializer that may have run before, or a change to the JDK's global state.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::audit::any_boolean;
use super::client_code::doubting_handler;
use super::roles::Identity;
use crate::ground::classes::Flags;
use crate::ground::ir::graph::{ENTRY, all_blocks, instructions, split};
use crate::ground::ir::{
    BlockId, Body, Builder, Callee, Check, ClassId, Comparison, Condition, Const, Edge, Exit,
    FieldId, Instruction, Intrinsic, Kind, MethodId, Op, Provenance, Var,
};
use crate::linking::{OBJECT, Origin};
use crate::program::Program;
use crate::questions::method_key;

const UNKNOWN_CLASS: &str = "this depends on the class of an object that the caller chooses";
/// The models ask this of many objects. One of the caller's may get either answer.
const IS_VALUE: &str = "jprecheck/Values.isValue(";
const UNFORESEEN: &str = "the JDK calls this method back";

#[derive(Default)]
pub struct Guards {
    /// The classes of the objects that the caller chooses, and what their code throws.
    pub roles: Vec<(ClassId, Identity)>,
    pub client_exception: Option<ClassId>,
    /// The classes that those objects are not.
    pub tested: Vec<ClassId>,
    /// The classes whose initial objects a reference of an open type may be in its own right.
    pub built: Vec<ClassId>,
    /// The tests that hold for the caller's objects as they are.
    pub unguarded: BTreeSet<Provenance>,
    /// The static initializers' code, and the ghost that is set once that has run.
    pub initializing: BTreeSet<MethodId>,
    pub is_started: Option<FieldId>,
    /// The fields that have any value.
    pub read: BTreeSet<FieldId>,
    /// The static fields of the JDK that the class path sets.
    pub changed: BTreeSet<FieldId>,
    pub lacks_properties: bool,
}

/// Before the instruction at this index.
#[derive(Clone, Copy)]
pub struct Point {
    pub block: BlockId,
    pub at: usize,
    pub provenance: Provenance,
}

/// `write` gets the block that has the rest of the code.
pub fn insert(body: &mut Body, point: Point, write: impl FnOnce(&mut Builder, BlockId)) {
    let rest = split(body, point.block, point.at);
    let mut out = Builder::editing(std::mem::take(body));
    out.move_to(point.block);
    out.set_provenance(point.provenance);
    out.end(Exit::Halt);
    write(&mut out, rest);
    *body = out.finish();
}

impl Guards {
    /// For a body that the harness has not written. One of the class path may only run at the start.
    pub fn confine(&self, p: &Program, method: MethodId, mut body: Body) -> Body {
        let owner = p.method(method).class;
        if p.method(method).origin != Origin::Program {
            return self.doubt_handlers(body);
        }
        let is_initializer = p.initializer(owner) == Some(method);
        match self.is_started.filter(|_| self.initializing.contains(&method)) {
            Some(_) if is_initializer => {}
            Some(is_started) => {
                let start = Point { block: ENTRY, at: 0, provenance: Provenance::default() };
                insert(&mut body, start, |out, rest| {
                    let is_started = out.value(Kind::Int, Op::GetStatic(is_started));
                    out.jump_if_int(is_started, Comparison::Eq, 0, rest);
                    out.open(UNFORESEEN.into(), None);
                });
            }
            None if is_initializer => {
                let name = p.describe_class(owner);
                let reason =
                    format!("the library initializes {name}, which a caller may have done");
                body = Body::open(&[], reason.into());
            }
            None => body = Body::open(&p.method(method).parameters, UNFORESEEN.into()),
        }
        body
    }

    fn doubt_handlers(&self, body: Body) -> Body {
        let Some(thrown) = self.client_exception else { return body };
        let (blocks, mut out) = (all_blocks(&body), Builder::editing(body));
        for id in blocks {
            if out.body().block(id).handlers.iter().any(|it| it.catches.is_some()) {
                let handler = doubting_handler(&mut out, thrown);
                out.block_mut(id).handlers.insert(0, handler);
            }
        }
        out.finish()
    }

    /// For a body that the harness has written.
    pub fn open_unforeseen_reads(&self, p: &Program, mut body: Body) -> Body {
        for instruction in body.blocks.iter_mut().flat_map(|block| &mut block.instructions) {
            if let Op::GetField(_, id) | Op::GetStatic(id) = instruction.op
                && let field = p.field(id)
                && p.class(field.class).origin == Origin::Program
                && !self.read.contains(&id)
                && !(field.is_static && field.flags.has(Flags::ENUM))
            {
                instruction.op =
                    Op::Open(format!("the field {} was given no value", field.name).into());
            }
        }
        body
    }

    /// For any body.
    pub fn apply(&self, p: &Program, method: MethodId, mut body: Body) -> Body {
        self.open_changed_jdk_state(p, method, &mut body);
        if self.roles.is_empty() {
            return body;
        }
        if method_key(p, method).starts_with(IS_VALUE) {
            let (start, value) = (
                Point { block: ENTRY, at: 0, provenance: Provenance::default() },
                body.block(ENTRY).params[0],
            );
            insert(&mut body, start, |out, rest| {
                let chosen = out.block(&[]).0;
                self.roles.iter().for_each(|it| jump_if_instance(out, value, it.0, chosen));
                out.jump(rest, &[]);
                out.enter(chosen);
                let answer = any_boolean(out);
                out.end(Exit::Return(Some(answer)));
            });
        }
        let nulls: BTreeSet<Var> = instructions(&body)
            .filter(|instruction| matches!(instruction.op, Op::Const(Const::Null)))
            .filter_map(|instruction| instruction.result)
            .collect();
        for id in all_blocks(&body) {
            let block = body.block(id).clone();
            if let Exit::Branch {
                condition: Condition { left, right, comparison, .. },
                then,
                otherwise,
            } = &block.exit
                && body.kind(*left) == Kind::Ref
                && !nulls.contains(left)
                && !nulls.contains(right)
                && !self.unguarded.contains(&block.exit_provenance)
            {
                let equal = if *comparison == Comparison::Eq { then } else { otherwise };
                let end = Point {
                    block: id,
                    at: block.instructions.len(),
                    provenance: block.exit_provenance,
                };
                for sides in [[*left, *right], [*right, *left]] {
                    insert(&mut body, end, |out, rest| self.compare(p, out, sides, equal, rest));
                }
            }
            // From the end, so that earlier instructions stay where they are.
            for (at, instruction) in block.instructions.iter().enumerate().rev() {
                let point = Point { block: id, at, provenance: instruction.provenance };
                for (value, classes) in self.inspected(p, instruction) {
                    insert(&mut body, point, |out, rest| {
                        inspect(p, out, &instruction.op, value, &classes, rest)
                    });
                }
            }
        }
        body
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

    /// The values whose class decides what the instruction does, each with the roles that do not tell.
    fn inspected(&self, p: &Program, instruction: &Instruction) -> Vec<(Var, Vec<ClassId>)> {
        use Intrinsic::{Clone, ElementsAssignable, GetClass, NewArrayLike};
        // Generated tests ask only about the program's classes, for objects that have a name.
        let is_generated = instruction.provenance.added.is_some();
        let mut classes = self.roles.iter().map(|it| it.0).collect_vec();
        let values = match instruction.op {
            _ if self.unguarded.contains(&instruction.provenance) => Vec::new(),
            Op::InstanceOf(_, class) if classes.contains(&class) => Vec::new(),
            Op::InstanceOf(value, class) | Op::Check(Check::Cast(value, class))
                if !(self.tested.contains(&class)
                    || is_generated && self.built.contains(&class)) =>
            {
                classes.retain(|&it| !p.is_subtype(it, class));
                vec![value]
            }
            Op::Call { callee: Callee::Virtual(id), ref args } => {
                let method = p.method(id);
                classes.retain(|&it| p.own_method(it, &method.name, &method.descriptor).is_none());
                vec![args[0]]
            }
            Op::Check(Check::Storable { value, .. }) => vec![value],
            Op::Intrinsic(Clone | GetClass | NewArrayLike, ref args) => vec![args[0]],
            Op::Intrinsic(ElementsAssignable, ref args) => args.clone(),
            _ => Vec::new(),
        };
        values.into_iter().filter(|_| !classes.is_empty()).map(|it| (it, classes.clone())).collect()
    }

    /// The initial states have every way in which objects of one role, or of a built class, can be the
    /// same. Any two other objects of the caller's may be.
    fn compare(
        &self,
        p: &Program,
        out: &mut Builder,
        [value, other]: [Var; 2],
        equal: &Edge,
        rest: BlockId,
    ) {
        let (doubtful, either) = (out.block(&[]).0, out.block(&[]).0);
        for &(class, identity) in &self.roles {
            let next = out.block(&[]).0;
            out.guard_instance(value, class, next);
            if identity == Identity::Initial {
                jump_if_instance(out, other, class, rest);
            }
            out.jump(doubtful, &[]);
            out.enter(next);
        }
        out.jump(rest, &[]);
        out.enter(doubtful);
        out.guard_instance(other, p.jdk_class(OBJECT), rest);
        self.built.iter().for_each(|&class| jump_if_instance(out, other, class, rest));
        self.roles.iter().for_each(|it| jump_if_instance(out, other, it.0, either));
        out.open(UNKNOWN_CLASS.into(), None);
        out.enter(either);
        let is_same = any_boolean(out);
        out.guard_true(is_same, rest);
        out.end(Exit::Jump(equal.clone()));
    }
}

fn jump_if_instance(out: &mut Builder, value: Var, class: ClassId, target: BlockId) {
    let is_instance = out.value(Kind::Int, Op::InstanceOf(value, class));
    out.jump_if_int(is_instance, Comparison::Ne, 0, target);
}

/// The world is open where the value is of one of the classes, unless it is stored in an `Object[]`.
fn inspect(
    p: &Program,
    out: &mut Builder,
    op: &Op,
    value: Var,
    classes: &[ClassId],
    rest: BlockId,
) {
    let chosen = out.block(&[]).0;
    classes.iter().for_each(|&class| jump_if_instance(out, value, class, chosen));
    out.jump(rest, &[]);
    out.enter(chosen);
    if let Op::Check(Check::Storable { array, .. }) = *op {
        let (class, lengths) = (p.jdk_class("[Ljava/lang/Object;"), vec![out.int(0)]);
        let objects = out.value(Kind::Ref, Op::NewArray { class, lengths });
        let takes_all = Op::Intrinsic(Intrinsic::ElementsAssignable, vec![objects, array]);
        let takes_all = out.value(Kind::Int, takes_all);
        out.jump_if_int(takes_all, Comparison::Ne, 0, rest);
    }
    out.open(UNKNOWN_CLASS.into(), None);
}
