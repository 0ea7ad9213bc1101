//! Writes the code that stands for callers and callees: inputs, choices, checks and assumptions.
//!
//! Bytecode offsets have 16 bits. Generated instructions carry the number of a `Note` above them,
//! so each has a place of its own, which still lies at the instruction that it was made for.

use std::collections::BTreeSet;
use std::num::NonZeroU32;

use super::Selection;
use super::effects::{Path, Root};
use super::world::World;
use crate::ground::classes::descriptor;
use crate::ground::ir::{
    BinaryOp, BlockId, Body, Builder, Check, ClassId, Comparison, Const, Edge, Exit, FieldId,
    Handler, Intrinsic, Kind, MethodId, Op, Primitive, Provenance, Var,
};
use crate::ground::verdicts::Place;
use crate::linking::Type;

/// What a generated instruction means.
#[derive(Clone, Debug)]
pub enum Note {
    /// It only serves the others.
    Plumbing,
    /// An input, and the initial object that it is part of.
    Value {
        name: String,
        owner: Option<usize>,
    },
    Element {
        array: String,
        owner: Option<usize>,
    },
    /// A boolean input that picks among references: what false and what true mean.
    Choice {
        name: String,
        owner: Option<usize>,
        outcomes: [Option<Outcome>; 2],
    },
    /// A clause to prove, in words such as "the precondition of A.f(int)" and "at this call".
    Obligation {
        what: String,
        when: &'static str,
        clause: Option<Place>,
    },
    /// The `assert` at this provenance holds after each iteration.
    Candidate(Provenance),
    /// Some run meets all that the method assumes.
    Probe,
}

#[derive(Clone, Debug)]
pub struct Outcome {
    /// Nothing is said of a reference that is an object of its own.
    pub text: Option<String>,
    pub object: Option<usize>,
}

/// One thing that a reference may be.
#[derive(Clone)]
pub enum Pick {
    Null,
    Value(Var, Outcome),
    Text,
    /// A box class.
    Boxed(ClassId, Primitive),
    /// Any element of an array.
    Among(Var),
    Unsupported(String),
}

/// What all the bodies written for one proof have in common.
#[derive(Default)]
pub struct Ledger {
    pub notes: Vec<Note>,
    /// The verified methods whose contracts the proof uses.
    pub relied: BTreeSet<MethodId>,
    /// The class invariants that it assumes of some object.
    pub trusted: BTreeSet<MethodId>,
    /// The clauses that the method assumes when it starts.
    pub assumed: Vec<Place>,
    /// The references between initial objects that no input chooses.
    pub certain_references: Vec<(Option<usize>, usize)>,
    /// Methods that the written code calls.
    pub pending: Vec<MethodId>,
    /// Set while code runs that only the proof evaluates. Only a method that breaks an invariant
    /// has it.
    pub is_imagined: Option<FieldId>,
}

impl Ledger {
    pub fn note_at(&self, provenance: Provenance) -> Option<&Note> {
        self.notes.get(provenance.added?.get() as usize - 1)
    }
}

pub struct Writer<'a> {
    pub world: &'a World<'a>,
    pub selection: &'a Selection,
    /// The method under verification.
    pub target: MethodId,
    pub ledger: &'a mut Ledger,
    pub code: Builder,
    /// Those of every block that is entered.
    pub handlers: Vec<Handler>,
    /// The provenance of the instruction that code is written for.
    pub site: Provenance,
    /// The initial object whose parts are being chosen.
    pub owner: Option<usize>,
}

impl Writer<'_> {
    pub fn finish(self) -> Body {
        self.code.finish()
    }

    /// Gives what is written next a place of its own, and returns its provenance.
    pub fn mark(&mut self, note: Note) -> Provenance {
        self.ledger.notes.push(note);
        let provenance =
            Provenance { added: NonZeroU32::new(self.ledger.notes.len() as u32), ..self.site };
        self.code.set_provenance(provenance);
        provenance
    }

    pub fn enter(&mut self, block: BlockId) {
        self.code.move_to(block);
        self.handlers.iter().for_each(|handler| self.code.handle(handler.clone()));
    }

    /// Goes on in a new block, which has the current handlers.
    pub fn advance(&mut self) {
        let next = self.code.block(&[]).0;
        self.code.jump(next, &[]);
        self.enter(next);
    }

    pub fn int(&mut self, value: i32) -> Var {
        self.code.constant(Const::Int(value))
    }

    /// Writes code that runs only where the comparison holds.
    pub fn when(&mut self, left: Var, test: Comparison, right: Var, write: impl FnOnce(&mut Self)) {
        let (then, otherwise) = self.code.branch(left, test, right);
        let after = self.code.block(&[]).0;
        self.enter(then);
        write(self);
        self.code.jump(after, &[]);
        self.code.move_to(otherwise);
        self.code.jump(after, &[]);
        self.enter(after);
    }

    pub fn when_instance(&mut self, value: Var, class: ClassId, write: impl FnOnce(&mut Self)) {
        let (is_instance, zero) =
            (self.code.value(Kind::Int, Op::InstanceOf(value, class)), self.int(0));
        self.when(is_instance, Comparison::Ne, zero, write);
    }

    pub fn when_not_null(&mut self, value: Var, write: impl FnOnce(&mut Self)) {
        let null = self.code.constant(Const::Null);
        self.when(value, Comparison::Ne, null, write);
    }

    /// Ends the runs in which the comparison does not hold.
    pub fn restrict(&mut self, left: Var, test: Comparison, right: Var) {
        let (holds, _) = self.code.branch(left, test, right);
        self.enter(holds);
    }

    /// Fails the check with this provenance where the comparison does not hold.
    pub fn demand(&mut self, left: Var, test: Comparison, right: Var, provenance: Provenance) {
        let (holds, fails) = self.code.branch(left, test, right);
        self.code.move_to(fails);
        self.fail(provenance);
        self.enter(holds);
        self.code.effect(Op::AssertHeld(provenance));
    }

    /// Ends the run with an `AssertionError` at this provenance.
    pub fn fail(&mut self, provenance: Provenance) {
        let p = self.world.p;
        let error = p.jdk_class(Check::Assert.thrown());
        self.code.set_provenance(provenance);
        self.code.effect(Op::Initialize(error));
        self.code.effect(Op::Check(Check::Assert));
        let object = self.code.value(Kind::Ref, Op::New(error));
        if let Ok(constructor) = p.resolve_method(error, "<init>", "()V") {
            self.code.call(constructor, &[object], None);
        }
        self.code.end(Exit::Halt);
    }

    /// Writes code in which a `RuntimeException` fails the check at an provenance, or else ends the run.
    pub fn shielded(&mut self, check: Option<Provenance>, write: impl FnOnce(&mut Self)) {
        let (current, target) = (self.code.current(), self.code.block(&[Kind::Ref]).0);
        if let Some(provenance) = check {
            self.code.move_to(target);
            self.fail(provenance);
            self.code.move_to(current);
        }
        let catches = Some(self.world.p.jdk_class("java/lang/RuntimeException"));
        self.handlers.insert(0, Handler { catches, edge: Edge { target, args: Vec::new() } });
        self.advance();
        write(self);
        self.handlers.remove(0);
        self.advance();
    }

    /// Writes code that no JVM runs at this point, such as a class invariant.
    pub fn imagined(&mut self, write: impl FnOnce(&mut Self)) {
        let Some(flag) = self.ledger.is_imagined else { return write(self) };
        let (before, set) = (self.code.value(Kind::Int, Op::GetStatic(flag)), self.int(1));
        self.code.effect(Op::PutStatic(flag, set));
        write(self);
        self.code.effect(Op::PutStatic(flag, before));
    }

    /// Writes code that runs unless imagined code has called it.
    pub fn when_real(&mut self, write: impl FnOnce(&mut Self)) {
        let Some(flag) = self.ledger.is_imagined else { return write(self) };
        let (value, zero) = (self.code.value(Kind::Int, Op::GetStatic(flag)), self.int(0));
        self.when(value, Comparison::Eq, zero, write);
    }

    fn draw(&mut self, intrinsic: Intrinsic, kind: Kind, note: Note) -> Var {
        self.mark(note);
        self.code.value(kind, Op::Intrinsic(intrinsic, Vec::new()))
    }

    pub fn input(&mut self, name: String, primitive: Primitive) -> Var {
        let note = Note::Value { name, owner: self.owner };
        self.draw(Intrinsic::Input(primitive), primitive.kind(), note)
    }

    /// Any one of the picks.
    pub fn choose(&mut self, name: &str, picks: &[Pick]) -> Var {
        if let [only] = picks {
            self.ledger.certain_references.extend(outcome(only).object.map(|it| (self.owner, it)));
        }
        let (after, chosen) = self.code.block(&[Kind::Ref]);
        for (index, pick) in picks.iter().enumerate() {
            let mut next = None;
            if let [following, rest @ ..] = &picks[index + 1..] {
                let outcomes = [rest.is_empty().then(|| outcome(following)), Some(outcome(pick))];
                let note = Note::Choice { name: name.into(), owner: self.owner, outcomes };
                let is_it = self.draw(Intrinsic::Input(Primitive::Boolean), Kind::Int, note);
                let zero = self.int(0);
                let (then, otherwise) = self.code.branch(is_it, Comparison::Ne, zero);
                self.enter(then);
                next = Some(otherwise);
            }
            let value = self.pick(name, pick);
            self.code.jump(after, &[value]);
            next.into_iter().for_each(|next| self.enter(next));
        }
        self.enter(after);
        chosen[0]
    }

    fn pick(&mut self, name: &str, pick: &Pick) -> Var {
        let p = self.world.p;
        match *pick {
            Pick::Null => self.code.constant(Const::Null),
            Pick::Value(value, _) => value,
            Pick::Text => {
                let note = Note::Value { name: name.into(), owner: self.owner };
                self.draw(Intrinsic::InputString, Kind::Ref, note)
            }
            Pick::Boxed(class, primitive) => {
                let value = self.input(name.into(), primitive);
                let (from, to) = (descriptor::of_primitive(primitive), &p.class(class).name);
                self.code.effect(Op::Initialize(class));
                let op = match p.resolve_method(class, "valueOf", &format!("({from})L{to};")) {
                    Ok(id) => Op::Call {
                        callee: crate::ground::ir::Callee::Direct(id),
                        args: vec![value],
                    },
                    Err(reason) => Op::Open(reason),
                };
                self.code.value(Kind::Ref, op)
            }
            Pick::Among(array) => {
                let index = self.draw(Intrinsic::Input(Primitive::Int), Kind::Int, Note::Plumbing);
                let (zero, length) = (self.int(0), self.code.value(Kind::Int, Op::Length(array)));
                self.restrict(index, Comparison::Ge, zero);
                self.restrict(index, Comparison::Lt, length);
                self.code.value(Kind::Ref, Op::Load { array, index })
            }
            Pick::Unsupported(ref reason) => {
                self.code.value(Kind::Ref, Op::Open(format!("{name} {reason}").into()))
            }
        }
    }

    /// An array of any length, with default values.
    pub fn any_array(&mut self, name: Option<&str>, class: ClassId) -> Var {
        let length = match name {
            Some(name) => self.input(format!("{name}.length"), Primitive::Int),
            None => self.draw(Intrinsic::Input(Primitive::Int), Kind::Int, Note::Plumbing),
        };
        let zero = self.int(0);
        self.restrict(length, Comparison::Ge, zero);
        self.code.value(Kind::Ref, Op::NewArray { class, lengths: vec![length] })
    }

    pub fn for_each_index(&mut self, array: Var, write: impl FnOnce(&mut Self, Var)) {
        if self.selection.is_sketch {
            return;
        }
        let (zero, length) = (self.int(0), self.code.value(Kind::Int, Op::Length(array)));
        let (head, index) = self.code.block(&[Kind::Int]);
        self.code.jump(head, &[zero]);
        self.enter(head);
        let (inside, after) = self.code.branch(index[0], Comparison::Lt, length);
        self.enter(inside);
        write(self, index[0]);
        let one = self.int(1);
        let next = self.code.value(Kind::Int, Op::Binary(BinaryOp::Add, index[0], one));
        self.code.jump(head, &[next]);
        self.enter(after);
    }

    /// Gives the elements of a primitive array any values.
    pub fn scramble(&mut self, name: &str, array: Var, class: ClassId) {
        let Some(Type::Primitive(primitive)) = self.world.p.class(class).component else { return };
        self.for_each_index(array, |out, index| {
            let note = Note::Element { array: name.into(), owner: out.owner };
            let value = out.draw(Intrinsic::Input(primitive), primitive.kind(), note);
            out.code.effect(Op::Store { array, index, value });
        });
    }

    /// The value of a path now. It is null where the path breaks off.
    pub fn follow(&mut self, path: &Path, args: &[Var]) -> Var {
        let p = self.world.p;
        let start = match path.root {
            Root::Parameter(index) => args[index],
            Root::Static(field) => self.code.value(Kind::Ref, Op::GetStatic(field)),
        };
        path.fields.iter().fold(start, |object, &field| {
            let has_field =
                self.code.value(Kind::Int, Op::InstanceOf(object, p.field(field).class));
            let (zero, (after, value)) = (self.int(0), self.code.block(&[Kind::Ref]));
            let (has, lacks) = self.code.branch(has_field, Comparison::Ne, zero);
            for (block, op) in [(has, Op::GetField(object, field)), (lacks, Op::Const(Const::Null))]
            {
                self.enter(block);
                let next = self.code.value(Kind::Ref, op);
                self.code.jump(after, &[next]);
            }
            self.enter(after);
            value[0]
        })
    }

    /// A path as the source of a method would write it.
    pub fn path_name(&self, method: MethodId, path: &Path) -> String {
        let p = self.world.p;
        let root = match path.root {
            Root::Parameter(index) => self.world.parameter_names(method).swap_remove(index),
            Root::Static(field) => self.static_name(field),
        };
        path.fields.iter().fold(root, |name, &field| format!("{name}.{}", p.field(field).name))
    }

    pub fn static_name(&self, field: FieldId) -> String {
        let (p, field) = (self.world.p, self.world.p.field(field));
        format!("{}.{}", p.describe_class(field.class), field.name)
    }
}

fn outcome(pick: &Pick) -> Outcome {
    let text = match pick {
        Pick::Value(_, outcome) => return outcome.clone(),
        Pick::Null => Some("null".into()),
        Pick::Among(_) => Some("some other object".into()),
        Pick::Text | Pick::Boxed(..) | Pick::Unsupported(_) => None,
    };
    Outcome { text, object: None }
}
