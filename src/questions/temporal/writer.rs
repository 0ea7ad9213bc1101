//! Writes the IR that watches a program. None of it changes what the program does.

use std::cell::RefCell;
use std::ops::{Deref, DerefMut};

use rustc_hash::FxHashMap;

use crate::ground::ir::{
    BlockId, Body, Builder, ClassId, Comparison, Const, Exit, FieldId, Intrinsic, Kind, MethodId,
    Op, Primitive, Var,
};
use crate::program::Program;

/// Reads static fields without running an initializer.
#[derive(Default)]
pub struct Peephole {
    /// For a class that must not be initialized early: whether a field of it has been written.
    flags: RefCell<FxHashMap<ClassId, Option<FieldId>>>,
}

impl Peephole {
    pub fn flag(&self, p: &Program, class: ClassId) -> Option<FieldId> {
        let known = self.flags.borrow().get(&class).copied();
        known.unwrap_or_else(|| {
            let name = format!("{}$Written", p.class(class).name);
            let flag = (class != p.entry_class() && runs_code_on_initialization(p, class))
                .then(|| p.add_statics(&name, &["flag"])[0]);
            *self.flags.borrow_mut().entry(class).or_insert(flag)
        })
    }
}

fn runs_code_on_initialization(p: &Program, class: ClassId) -> bool {
    p.initializer(class).is_some()
        || p.initialized_before(class).iter().any(|&other| runs_code_on_initialization(p, other))
}

pub struct Writer<'a> {
    pub p: &'a Program,
    peephole: &'a Peephole,
    code: Builder,
}

impl Deref for Writer<'_> {
    type Target = Builder;

    fn deref(&self) -> &Builder {
        &self.code
    }
}

impl DerefMut for Writer<'_> {
    fn deref_mut(&mut self) -> &mut Builder {
        &mut self.code
    }
}

impl<'a> Writer<'a> {
    pub fn new(p: &'a Program, peephole: &'a Peephole, code: Builder) -> Self {
        Self { p, peephole, code }
    }

    pub fn finish(self) -> Body {
        self.code.finish()
    }

    /// Returns from the current block, and makes the code a method without parameters.
    pub fn into_method(mut self, class: ClassId, name: &str) -> MethodId {
        self.end(Exit::Return(None));
        self.p.add_method(class, name, "()V", true, self.code.finish())
    }

    pub fn int(&mut self, value: i32) -> Var {
        self.constant(Const::Int(value))
    }

    pub fn input(&mut self, primitive: Primitive) -> Var {
        self.value(primitive.kind(), Op::Intrinsic(Intrinsic::Input(primitive), Vec::new()))
    }

    pub fn get(&mut self, field: FieldId) -> Var {
        let kind = self.p.field(field).kind;
        self.value(kind, Op::GetStatic(field))
    }

    pub fn set(&mut self, field: FieldId, value: i32) {
        let value = self.int(value);
        self.effect(Op::PutStatic(field, value));
    }

    /// Goes on where the comparison is false.
    pub fn jump_if(&mut self, left: Var, comparison: Comparison, right: Var, target: BlockId) {
        let (holds, fails) = self.branch(left, comparison, right);
        self.move_to(holds);
        self.jump(target, &[]);
        self.move_to(fails);
    }

    pub fn jump_if_int(&mut self, left: Var, comparison: Comparison, right: i32, target: BlockId) {
        let right = self.int(right);
        self.jump_if(left, comparison, right, target);
    }

    /// Goes on in the block.
    pub fn enter(&mut self, block: BlockId) {
        self.jump(block, &[]);
        self.move_to(block);
    }

    /// The value of a static field of the program, which is its initial one until it is written.
    pub fn peek(&mut self, id: FieldId) -> Var {
        let field = self.p.field(id);
        let Some(flag) = self.peephole.flag(self.p, field.class) else {
            if field.class != self.p.entry_class() {
                self.effect(Op::Initialize(field.class));
            }
            return self.get(id);
        };
        let is_written = self.get(flag);
        // Only the engines can give the interned object of a string constant.
        if let Some(Const::String(_)) = field.constant {
            let name = &field.name;
            let reason = format!("the constant {name} is read before its class may be initialized");
            self.effect(Op::Open(reason.into()));
        }
        self.read_if(is_written, field.constant.clone(), field.kind, Op::GetStatic(id))
    }

    /// The result of `read` if `is_safe` is not 0, and else the fallback or the default value.
    pub fn read_if(&mut self, is_safe: Var, fallback: Option<Const>, kind: Kind, read: Op) -> Var {
        let zero = self.int(0);
        let (safe, other) = self.branch(is_safe, Comparison::Ne, zero);
        let (after, result) = self.block(&[kind]);
        let fallback = fallback.unwrap_or(match kind {
            Kind::Int => Const::Int(0),
            Kind::Long => Const::Long(0),
            Kind::Float => Const::Float(0.0),
            Kind::Double => Const::Double(0.0),
            Kind::Ref => Const::Null,
        });
        for (block, op) in [(safe, read), (other, Op::Const(fallback))] {
            self.move_to(block);
            let value = self.value(kind, op);
            self.jump(after, &[value]);
        }
        self.move_to(after);
        result[0]
    }
}
