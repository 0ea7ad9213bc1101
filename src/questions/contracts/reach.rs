//! Lists the code of the class path that some methods lead to, and what that code names.
//!
//! The JDK's code is not read, so what it calls back is missing. A proof needs no more, since
//! `guards` let no other method run and `proof` adds those that the interpreter runs into. For code
//! that no proof runs, `explore_with_callbacks` takes the JDK to call all that it can.

use std::collections::BTreeSet;
use std::rc::Rc;

use itertools::Itertools;

use super::api::{CONTRACT, Clause};
use super::world::World;
use crate::ground::classes::descriptor;
use crate::ground::ir::graph::instructions;
use crate::ground::ir::{Callee, Check, ClassId, Const, FieldId, Kind, MethodId, Op};
use crate::linking::{OBJECT, Origin};

#[derive(Default)]
pub struct Reach {
    pub methods: BTreeSet<MethodId>,
    pub called: BTreeSet<MethodId>,
    /// The methods that it calls on objects of classes that the class path may not have.
    pub open_calls: BTreeSet<MethodId>,
    pub read: BTreeSet<FieldId>,
    pub written: BTreeSet<FieldId>,
    pub initialized: BTreeSet<ClassId>,
    pub created: BTreeSet<ClassId>,
    /// The classes of casts and `instanceof`.
    pub tested: BTreeSet<ClassId>,
    pub catches_errors: bool,
    /// It runs code of the JDK, or unknown code, that may call back.
    pub uses_jdk: bool,
}

impl World<'_> {
    /// From a method on, with the contracts that it overrides and the invariants that concern it.
    pub fn reach(&self, id: MethodId) -> Rc<Reach> {
        self.memos.reaches.get(id, || Rc::new(self.explore(vec![id], true)))
    }

    pub fn explore(&self, mut pending: Vec<MethodId>, with_contracts: bool) -> Reach {
        let (p, mut reach) = (self.p, Reach::default());
        let exception = p.jdk_class("java/lang/Exception");
        while let Some(id) = pending.pop() {
            if p.method(id).origin == Origin::Library {
                reach.uses_jdk |=
                    !self.is_constructor(id) || &*p.class(p.method(id).class).name != OBJECT;
                continue;
            }
            if !reach.methods.insert(id) {
                continue;
            }
            let mut types = self.parameter_types(id);
            types.extend(descriptor::result(&p.method(id).descriptor).map(str::to_owned));
            let caught = p.body(id).blocks.iter().flat_map(|it| &it.handlers).map(|it| it.catches);
            reach.catches_errors |=
                { caught }.any(|it| it.is_none_or(|it| !p.is_subtype(it, exception)));
            for instruction in instructions(p.body(id)) {
                let callees = self.callees(&instruction.op);
                reach.called.extend(&callees);
                pending.extend(callees);
                self.note(&mut reach, &instruction.op);
                if let Op::GetField(_, field) | Op::GetStatic(field) = instruction.op {
                    types.push(p.field(field).descriptor.to_string());
                }
            }
            if with_contracts && p.method(id).origin == Origin::Program {
                let classes = types.iter().filter_map(|it| self.class_of(it));
                pending.extend(classes.flat_map(|class| self.invariants_of(class)));
                pending.extend(self.overridden(id));
            }
        }
        reach
    }

    fn note(&self, reach: &mut Reach, op: &Op) {
        reach.initialized.extend(self.initialized_by(op));
        match *op {
            Op::GetField(_, field) | Op::GetStatic(field) => {
                reach.read.insert(field);
            }
            Op::PutField { field, .. } | Op::PutStatic(field, _) => {
                reach.written.insert(field);
            }
            Op::New(class) => {
                reach.created.insert(class);
            }
            Op::InstanceOf(_, class) | Op::Check(Check::Cast(_, class)) => {
                reach.tested.insert(class);
            }
            Op::Call { callee: callee @ Callee::Virtual(named), .. }
                if self.may_call_unknown_class(callee) =>
            {
                reach.open_calls.insert(named);
                reach.uses_jdk = true;
            }
            Op::Open(_) => reach.uses_jdk = true,
            _ => {}
        }
    }

    /// The JDK can call back only on objects that the code creates, on enum constants, and on what
    /// the static fields of classes other than `owner` lead to. This is rapid type analysis.
    /// `earlier` are instructions that run beside the roots.
    pub fn explore_with_callbacks(
        &self,
        owner: ClassId,
        earlier: &[&Op],
        mut roots: Vec<MethodId>,
    ) -> Reach {
        let p = self.p;
        loop {
            let mut reach = self.explore(roots.clone(), false);
            earlier.iter().for_each(|op| self.note(&mut reach, op));
            let is_foreign = |&id: &FieldId| {
                let field = p.field(id);
                (field.is_static && field.class != owner || self.is_enum(field.class))
                    && field.kind == Kind::Ref
                    && self.is_own(field.class)
                    && !self.is_constant(id)
            };
            let types = reach.read.iter().filter_map(|&it| self.class_of(&p.field(it).descriptor));
            let enums = types.chain(reach.initialized.clone()).filter(|&it| self.is_enum(it));
            let receivers = match reach.read.iter().any(is_foreign) {
                _ if !reach.uses_jdk => Vec::new(),
                true => self.classes.clone(),
                false => {
                    enums.flat_map(|it| self.subtypes(it)).chain(reach.created.clone()).collect()
                }
            };
            let owners = receivers.into_iter().flat_map(|it| p.lineage(it)).unique();
            let methods =
                owners.filter(|&&it| self.is_own(it)).flat_map(|&it| p.declared_methods(it));
            let known = roots.len();
            roots.extend(
                methods.filter(|it| self.callbacks().contains(it) && !reach.methods.contains(it)),
            );
            if roots.len() == known {
                return reach;
            }
        }
    }

    /// What the static initializer of a class may run.
    pub fn initializer_reach(&self, class: ClassId) -> Rc<Reach> {
        let roots = Vec::from_iter(self.p.initializer(class));
        self.memos
            .initializer_reaches
            .get(class, || self.explore_with_callbacks(class, &[], roots).into())
    }

    /// The methods that an operation calls itself, or lets others call by making a lambda.
    pub fn callees(&self, op: &Op) -> Vec<MethodId> {
        match *op {
            Op::Call { callee, .. } if Clause::of(self.p, op).is_none() => self.targets(callee),
            Op::New(class) if self.p.class(class).origin == Origin::Synthetic => {
                self.p.declared_methods(class)
            }
            _ => Vec::new(),
        }
    }

    /// The classes whose initialization an operation may start. A lambda starts that of interfaces
    /// with default methods, and the JDK that of an enum whose `Class` it is given.
    pub fn initialized_by(&self, op: &Op) -> Vec<ClassId> {
        match *op {
            Op::New(class) if !self.is_own(class) => self.p.initialized_before(class).to_vec(),
            Op::Const(Const::Class(class)) if self.is_enum(class) => vec![class],
            Op::Initialize(class) if &*self.p.class(class).name != CONTRACT => vec![class],
            _ => Vec::new(),
        }
    }

    /// The methods that read or write an instance or static field.
    pub fn accessors(&self, field: FieldId) -> &[MethodId] {
        let index = self.memos.accessors.get_or_init(|| {
            let accesses = self.methods().flat_map(|method| {
                instructions(self.p.body(method)).filter_map(move |it| match it.op {
                    Op::GetField(_, field) | Op::PutField { field, .. } => Some((field, method)),
                    Op::GetStatic(field) | Op::PutStatic(field, _) => Some((field, method)),
                    _ => None,
                })
            });
            accesses.unique().into_group_map().into_iter().collect()
        });
        index.get(&field).map_or(&[], Vec::as_slice)
    }
}
