//! Writes the code that stands for callers and callees: inputs, choices, checks and assumptions.
//!
//! Each added instruction has the number of a `Note` in its provenance. So it has a place of its
//! own, which still lies at the instruction that it was made for.

use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZeroU32;

use super::Selection;
use super::audit::Watch;
use super::paths::{Path, Root};
use super::tracking::Owner;
use super::world::World;
use crate::ground::classes::descriptor;
use crate::ground::ir::{
    Builder, Check, ClassId, Comparison, Const, Edge, Exit, FieldId, Handler, Intrinsic, Kind,
    MethodId, Nesting, Op, Primitive, Provenance, Var, extends_builder,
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
        meanings: [Option<Meaning>; 2],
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

/// How a report tells that a reference was picked.
#[derive(Clone, Debug)]
pub struct Meaning {
    /// Nothing is said of a reference that is an object of its own.
    pub text: Option<String>,
    pub object: Option<usize>,
}

/// One thing that a reference may be.
#[derive(Clone)]
pub enum Pick {
    Null,
    Value(Var, Meaning),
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
    /// All class invariants that it evaluates.
    pub evaluated: BTreeSet<MethodId>,
    /// By the number of a note: why no real run may have its input, or fail its check.
    invented: BTreeMap<NonZeroU32, String>,
    /// The clauses that the method assumes when it starts.
    pub assumed: Vec<Place>,
    /// The references between initial objects that no input chooses.
    pub certain_references: Vec<(Option<usize>, usize)>,
    /// Methods that the written code calls.
    pub pending: Vec<MethodId>,
    /// Set while ghost code runs. Only a method that breaks an invariant
    /// has it.
    pub is_ghost: Option<FieldId>,
    pub owners: Vec<Owner>,
    /// See `World::tracked`.
    pub tracked: Vec<MethodId>,
    /// In an audit.
    pub watch: Option<Watch>,
    /// The proof counts only with an `Audit::Clauses`.
    pub needs_audit: bool,
    /// What the caller's objects throw, if there are any.
    pub client_exception: Option<ClassId>,
    /// See `Guards::unguarded`.
    pub unguarded: BTreeSet<Provenance>,
}

impl Ledger {
    pub fn note_at(&self, provenance: Provenance) -> Option<&Note> {
        self.notes.get(provenance.added?.get() as usize - 1)
    }

    /// Why a run that draws this input, or fails this check, shows no certain failure.
    pub fn invention_at(&self, provenance: Provenance) -> Option<&str> {
        self.invented.get(&provenance.added?).map(String::as_str)
    }
}

pub struct HarnessWriter<'a> {
    pub world: &'a World<'a>,
    pub selection: &'a Selection,
    /// The method under verification.
    pub target: MethodId,
    pub ledger: &'a mut Ledger,
    pub code: Builder,
    /// The provenance of the instruction that code is written for.
    pub site: Provenance,
    /// The initial object whose parts are being chosen.
    pub owner: Option<usize>,
    /// It writes the body of the harness's entry.
    pub is_entry: bool,
    pub source: Source,
}

/// Where the values that are drawn come from.
#[derive(Clone)]
pub enum Source {
    /// A real caller can give them.
    Caller,
    /// They are inputs that a real run may never have, for this reason.
    Invention(String),
    /// They are no inputs, so a run that depends on them confirms nothing.
    Model,
}

extends_builder!(HarnessWriter<'_>);

impl HarnessWriter<'_> {
    /// Gives what is written next a place of its own, and returns its provenance.
    pub fn mark(&mut self, note: Note) -> Provenance {
        self.ledger.notes.push(note);
        let provenance =
            Provenance { added: NonZeroU32::new(self.ledger.notes.len() as u32), ..self.site };
        if let Source::Invention(reason) = &self.source {
            self.ledger.invented.extend(provenance.added.map(|it| (it, reason.clone())));
        }
        self.set_provenance(provenance);
        provenance
    }

    /// Fails the check with this provenance where the comparison does not hold.
    pub fn demand(&mut self, left: Var, test: Comparison, right: Var, provenance: Provenance) {
        let (holds, fails) = self.branch(left, test, right);
        self.move_to(fails);
        self.fail(provenance);
        self.enter(holds);
        self.effect(Op::AssertHeld(provenance));
    }

    /// Ends the run with an `AssertionError` at this provenance.
    pub fn fail(&mut self, provenance: Provenance) {
        let p = self.world.p;
        let error = p.jdk_class(Check::Assert.thrown());
        self.set_provenance(provenance);
        self.effect(Op::Initialize(error));
        self.effect(Op::Check(Check::Assert));
        let object = self.value(Kind::Ref, Op::New(error));
        if let Ok(constructor) = p.resolve_method(error, "<init>", "()V") {
            self.call(constructor, &[object], None);
        }
        self.end(Exit::Halt);
    }

    /// Writes code in which a `RuntimeException` fails the check at a provenance, or else ends the run.
    pub fn shielded(&mut self, check: Option<Provenance>, write: impl FnOnce(&mut Self)) {
        let (current, target) = (self.current(), self.block(&[Kind::Ref]).0);
        if let Some(provenance) = check {
            self.move_to(target);
            self.fail(provenance);
            self.move_to(current);
        }
        let catches = Some(self.world.p.jdk_class("java/lang/RuntimeException"));
        self.handlers.insert(0, Handler { catches, edge: Edge { target, args: Vec::new() } });
        self.advance();
        write(self);
        self.handlers.remove(0);
        self.advance();
    }

    /// Writes *ghost code*: only the proof evaluates it here, as it does a class invariant.
    pub fn ghost(&mut self, write: impl FnOnce(&mut Self)) {
        let Some(flag) = self.ledger.is_ghost else { return write(self) };
        let (before, set) = (self.value(Kind::Int, Op::GetStatic(flag)), self.int(1));
        self.effect(Op::PutStatic(flag, set));
        write(self);
        self.effect(Op::PutStatic(flag, before));
    }

    /// Writes code that runs unless ghost code has called it.
    pub fn when_real(&mut self, write: impl FnOnce(&mut Self)) {
        let Some(flag) = self.ledger.is_ghost else { return write(self) };
        let (value, zero) = (self.value(Kind::Int, Op::GetStatic(flag)), self.int(0));
        self.when(value, Comparison::Eq, zero, write);
    }

    fn draw(&mut self, intrinsic: Intrinsic, kind: Kind, note: Note) -> Var {
        self.mark(note);
        let op = match (&self.source, intrinsic) {
            (Source::Model, Intrinsic::Input(it)) => Op::Intrinsic(Intrinsic::Any(it), Vec::new()),
            (Source::Model, _) => {
                let length = super::client_code::any_size(self, String::new());
                Op::Intrinsic(Intrinsic::AnyString, vec![length])
            }
            _ => Op::Intrinsic(intrinsic, Vec::new()),
        };
        self.value(kind, op)
    }

    /// Writes code whose inputs and failures a real run may never have, for this reason.
    pub fn inventing<T>(&mut self, reason: String, write: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.source.clone();
        if !matches!(outer, Source::Model) {
            self.source = Source::Invention(reason);
        }
        let written = write(self);
        self.source = outer;
        written
    }

    /// A test of a class that `guards` leave as it is.
    pub fn unguarded(&mut self, test: Op) -> Var {
        let provenance = self.mark(Note::Plumbing);
        self.ledger.unguarded.insert(provenance);
        let answer = self.value(Kind::Int, test);
        self.mark(Note::Plumbing);
        answer
    }

    pub fn any_unnamed(&mut self, primitive: Primitive) -> Var {
        self.draw(Intrinsic::Input(primitive), primitive.kind(), Note::Plumbing)
    }

    pub fn any_text(&mut self, name: String) -> Var {
        self.draw(Intrinsic::InputString, Kind::Ref, Note::Value { name, owner: self.owner })
    }

    pub fn any_value(&mut self, name: String, primitive: Primitive) -> Var {
        let note = Note::Value { name, owner: self.owner };
        self.draw(Intrinsic::Input(primitive), primitive.kind(), note)
    }

    /// Any one of the picks.
    pub fn choose(&mut self, name: &str, picks: &[Pick]) -> Var {
        if let [only] = picks {
            self.ledger.certain_references.extend(meaning(only).object.map(|it| (self.owner, it)));
        }
        let (after, chosen) = self.block(&[Kind::Ref]);
        for (index, pick) in picks.iter().enumerate() {
            let mut next = None;
            if let [following, rest @ ..] = &picks[index + 1..] {
                let meanings = [rest.is_empty().then(|| meaning(following)), Some(meaning(pick))];
                let note = Note::Choice { name: name.into(), owner: self.owner, meanings };
                let is_it = self.draw(Intrinsic::Input(Primitive::Boolean), Kind::Int, note);
                let zero = self.int(0);
                let (then, otherwise) = self.branch(is_it, Comparison::Ne, zero);
                self.enter(then);
                next = Some(otherwise);
            }
            let value = self.pick(name, pick);
            self.jump(after, &[value]);
            next.into_iter().for_each(|next| self.enter(next));
        }
        self.enter(after);
        chosen[0]
    }

    fn pick(&mut self, name: &str, pick: &Pick) -> Var {
        let p = self.world.p;
        match *pick {
            Pick::Null => self.constant(Const::Null),
            Pick::Value(value, _) => value,
            Pick::Text => self.any_text(name.into()),
            Pick::Boxed(class, primitive) => {
                let value = self.any_value(name.into(), primitive);
                let (from, to) = (descriptor::of_primitive(primitive), &p.class(class).name);
                self.effect(Op::Initialize(class));
                let op = match p.resolve_method(class, "valueOf", &format!("({from})L{to};")) {
                    Ok(id) => Op::Call {
                        callee: crate::ground::ir::Callee::Direct(id),
                        args: vec![value],
                    },
                    Err(reason) => Op::Open(reason.into()),
                };
                self.value(Kind::Ref, op)
            }
            Pick::Among(array) => {
                let index = self.any_unnamed(Primitive::Int);
                let (zero, length) = (self.int(0), self.value(Kind::Int, Op::Length(array)));
                self.restrict(index, Comparison::Ge, zero);
                self.restrict(index, Comparison::Lt, length);
                self.value(Kind::Ref, Op::Load { array, index })
            }
            Pick::Unsupported(ref reason) => {
                self.value(Kind::Ref, Op::Open(format!("{name} {reason}").into()))
            }
        }
    }

    /// An array of any length, with default values.
    pub fn any_array(&mut self, name: Option<&str>, class: ClassId) -> Var {
        let length = match name {
            Some(name) => self.any_value(format!("{name}.length"), Primitive::Int),
            None => self.any_unnamed(Primitive::Int),
        };
        let zero = self.int(0);
        self.restrict(length, Comparison::Ge, zero);
        self.value(Kind::Ref, Op::NewArray { class, lengths: vec![length] })
    }

    pub fn for_each_index(&mut self, array: Var, write: impl FnOnce(&mut Self, Var)) {
        if self.selection.is_sketch {
            return;
        }
        let (zero, length) = (self.int(0), self.value(Kind::Int, Op::Length(array)));
        self.count(zero, length, write);
    }

    /// Gives the elements of a primitive array any values.
    pub fn scramble(&mut self, name: &str, array: Var, class: ClassId) {
        let Some(Type::Primitive(primitive)) = self.world.p.class(class).component else { return };
        self.for_each_index(array, |out, index| {
            let note = Note::Element { array: name.into(), owner: out.owner };
            let value = out.draw(Intrinsic::Input(primitive), primitive.kind(), note);
            out.effect(Op::Store { array, index, value });
        });
    }

    /// The value of a path now. It is null where the path breaks off.
    pub fn follow(&mut self, path: &Path, args: &[Var]) -> Var {
        let p = self.world.p;
        let start = match path.root {
            Root::Parameter(index) => args[index],
            Root::Static(field) => self.value(Kind::Ref, Op::GetStatic(field)),
        };
        path.fields.iter().fold(start, |object, &field| {
            let has_field = self.value(Kind::Int, Op::InstanceOf(object, p.field(field).class));
            self.read_if(has_field, None, Kind::Ref, Op::GetField(object, field))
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

fn meaning(pick: &Pick) -> Meaning {
    let text = match pick {
        Pick::Value(_, meaning) => return meaning.clone(),
        Pick::Null => Some("null".into()),
        Pick::Among(_) => Some("some other object".into()),
        Pick::Text | Pick::Boxed(..) | Pick::Unsupported(_) => None,
    };
    Meaning { text, object: None }
}
