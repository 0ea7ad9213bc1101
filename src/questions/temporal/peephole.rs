//! Reads the program's static fields for the code that watches it. That must not change what the
//! program does, so it runs no static initializer that has code.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use crate::ground::ir::{
    Builder, ClassId, Const, Exit, FieldId, Kind, MethodId, Op, Var, extends_builder,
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

    /// The value of a static field of the program, which is its initial one until it is written.
    pub fn peek(&self, p: &Program, out: &mut Builder, id: FieldId) -> Var {
        let field = p.field(id);
        let Some(flag) = self.flag(p, field.class) else {
            if field.class != p.entry_class() {
                out.effect(Op::Initialize(field.class));
            }
            return out.value(field.kind, Op::GetStatic(id));
        };
        let is_written = out.value(Kind::Int, Op::GetStatic(flag));
        // Only the engines can give the interned object of a string constant.
        if let Some(Const::String(_)) = field.constant {
            let name = &field.name;
            let reason = format!("the constant {name} is read before its class may be initialized");
            out.effect(Op::Open(reason.into()));
        }
        out.read_if(is_written, field.constant.clone(), field.kind, Op::GetStatic(id))
    }
}

fn runs_code_on_initialization(p: &Program, class: ClassId) -> bool {
    p.initializer(class).is_some()
        || p.initialized_before(class).iter().any(|&other| runs_code_on_initialization(p, other))
}

/// A builder that can read static fields.
pub struct Observer<'a> {
    pub p: &'a Program,
    pub peephole: &'a Peephole,
    pub code: Builder,
}

extends_builder!(Observer<'_>);

impl<'a> Observer<'a> {
    pub fn new(p: &'a Program, peephole: &'a Peephole, code: Builder) -> Self {
        Self { p, peephole, code }
    }

    /// Returns from the current block, and makes the code a method without parameters.
    pub fn into_method(mut self, class: ClassId, name: &str) -> MethodId {
        self.end(Exit::Return(None));
        self.p.add_method(class, name, "()V", true, self.code.finish())
    }

    pub fn get(&mut self, field: FieldId) -> Var {
        let kind = self.p.field(field).kind;
        self.value(kind, Op::GetStatic(field))
    }

    pub fn peek(&mut self, field: FieldId) -> Var {
        self.peephole.peek(self.p, &mut self.code, field)
    }
}
