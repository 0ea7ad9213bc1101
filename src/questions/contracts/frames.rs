//! A method's *frame*: all that it may change of older objects, and what it may return. A call by
//! contract gives any value to those places.
//!
//! The frame is guessed from `uses`, and counts only once `audit` has proven it. It holds numbers and
//! strings. A method that stores any other reference has none, so its callers run its code.

use std::collections::BTreeSet;
use std::rc::Rc;

use itertools::Itertools;

use super::claims::Claim;
use super::clauses::Contract;
use super::paths::{Origin, Path, Root, Slot, origins};
use super::world::World;
use super::writer::{HarnessWriter, Meaning, Pick};
use crate::ground::classes::descriptor;
use crate::ground::ir::graph::{free_in, instructions, region};
use crate::ground::ir::{Body, ClassId, Const, FieldId, Kind, MethodId, Nesting, Op, Var};
use crate::linking::Type;

const STRING: &str = "Ljava/lang/String;";

#[derive(Default)]
pub struct Frame {
    pub writes: BTreeSet<(Path, Slot)>,
    pub statics: BTreeSet<FieldId>,
    /// What a result that is a reference, but no string, may be apart from null.
    results: Vec<Outcome>,
}

#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Argument(usize),
    /// An object that holds only numbers and strings. Nothing older can refer to it.
    New(ClassId),
}

impl World<'_> {
    pub fn seems_to_write(&self, method: MethodId) -> bool {
        let frame = self.guess_writes(method);
        !frame.writes.is_empty() || !frame.statics.is_empty()
    }

    fn guess_writes(&self, method: MethodId) -> Frame {
        let (p, reach, mut frame) = (self.p, self.reach(method), Frame::default());
        let mut add = |root, writes: &BTreeSet<(Vec<FieldId>, Slot)>| {
            let accesses = writes.iter().cloned();
            frame.writes.extend(accesses.map(|(fields, slot)| (Path { root, fields }, slot)));
        };
        for at in p.method(method).parameters.iter().positions(|&it| it == Kind::Ref) {
            add(Root::Parameter(at), &self.parameter_uses(method, at).writes);
        }
        for body in reach.methods.iter().map(|&it| p.body(it)) {
            for instruction in instructions(body) {
                if let (&Op::GetStatic(id), Some(value)) = (&instruction.op, instruction.result)
                    && p.field(id).kind == Kind::Ref
                    && self.is_own(p.field(id).class)
                {
                    add(Root::Static(id), &self.uses(body, value).writes);
                }
            }
        }
        frame.statics = reach.written.iter().copied().filter(|&it| p.field(it).is_static).collect();
        frame
    }

    pub fn guessed_frame(&self, method: MethodId) -> Option<Rc<Frame>> {
        self.memos.frames.get(method, || self.guess_frame(method).map(Rc::new))
    }

    fn guess_frame(&self, method: MethodId) -> Option<Frame> {
        let (p, mut frame) = (self.p, self.guess_writes(method));
        let is_flat = |&id: &FieldId| {
            let field = p.field(id);
            self.is_own(field.class) && (field.primitive.is_some() || &*field.descriptor == STRING)
        };
        let holds_numbers =
            |class: ClassId| matches!(p.class(class).component, Some(Type::Primitive(_)));
        let can_forget = |(path, slot): &(Path, Slot)| {
            path.fields.iter().all(|&it| self.is_own(p.field(it).class))
                && match slot {
                    Slot::Field(field) => is_flat(field),
                    Slot::Elements => self.class_at(method, path).is_some_and(holds_numbers),
                }
        };
        (frame.writes.iter().all(can_forget) && frame.statics.iter().all(is_flat)).then_some(())?;
        let result = descriptor::result(&p.method(method).descriptor);
        if result.is_some_and(|it| it != STRING && descriptor::primitive(it).is_none()) {
            for origin in self.returned(method) {
                frame.results.push(match origin {
                    Origin::Made(_, Op::Const(Const::Null)) => continue,
                    Origin::Parameter(at) => Outcome::Argument(at),
                    Origin::Made(_, &Op::NewArray { class, .. }) if holds_numbers(class) => {
                        Outcome::New(class)
                    }
                    Origin::Made(_, &Op::New(class))
                        if self.is_plain(class) && p.instance_fields(class).iter().all(is_flat) =>
                    {
                        Outcome::New(class)
                    }
                    _ => return None,
                });
            }
        }
        Some(frame)
    }

    /// The frame of a call that may run any of these methods, under this chain of contracts.
    pub fn frame_of_call(&self, targets: &[MethodId], chain: &[Rc<Contract>]) -> Option<Frame> {
        chain.iter().all(|it| self.speaks_of_frame(it)).then_some(())?;
        let mut all = Frame::default();
        for &target in targets {
            let frame = self.guessed_frame(target).filter(|_| self.grants(Claim::Frame(target)))?;
            all.writes.extend(frame.writes.iter().cloned());
            all.statics.extend(&frame.statics);
            all.results.extend(&frame.results);
        }
        Some(all)
    }

    /// Whether each reference in the postconditions is the result, or is older than the call. The
    /// frame says nothing of an object that the prologue has made.
    fn speaks_of_frame(&self, contract: &Contract) -> bool {
        let (body, Some(epilogue)) = (&contract.body, &contract.epilogue) else { return true };
        let spoken_of = free_in(body, &region(body, epilogue.start, |it| it == epilogue.end));
        spoken_of.into_iter().filter(|&it| body.kind(it) == Kind::Ref).all(|var| {
            match epilogue.unknowns.contains(&var) {
                true => epilogue.result == Some(var),
                false => self.is_older(body, var),
            }
        })
    }

    /// For a variable of a prologue, which has no loop.
    fn is_older(&self, body: &Body, var: Var) -> bool {
        origins(self.p, body, var).into_iter().all(|origin| match origin {
            Origin::Parameter(_) | Origin::Made(_, Op::Const(_) | Op::GetStatic(_)) => true,
            Origin::Made(_, &(Op::GetField(from, _) | Op::Load { array: from, .. })) => {
                self.is_older(body, from)
            }
            _ => false,
        })
    }
}

impl HarnessWriter<'_> {
    /// The values of the frame's paths, in the order of its writes.
    pub fn frame_objects(&mut self, frame: &Frame, args: &[Var]) -> Vec<Var> {
        frame.writes.iter().map(|(path, _)| self.follow(path, args)).collect()
    }

    /// Such as `this.count after A.add()`.
    fn after(&self, callee: MethodId, name: &str) -> String {
        format!("{name} after {}", self.world.p.describe(callee))
    }

    pub fn forget_writes(&mut self, callee: MethodId, frame: &Frame, objects: &[Var]) {
        let world = self.world;
        for &field in &frame.statics {
            let value = self.any_field(self.after(callee, &self.static_name(field)), field);
            self.effect(Op::PutStatic(field, value));
        }
        for ((path, slot), &object) in frame.writes.iter().zip(objects) {
            if let Slot::Field(field) = *slot {
                let name = self.after(callee, &self.path_name(callee, &path.then(field)));
                self.when_instance(object, world.p.field(field).class, |out| {
                    let value = out.any_field(name, field);
                    out.effect(Op::PutField { object, field, value });
                });
            } else {
                let class =
                    world.class_at(callee, path).expect("the guess has asked for the class");
                let name = self.after(callee, &self.path_name(callee, path));
                self.when_not_null(object, |out| out.scramble(&name, object, class));
            }
        }
        // An error of the JVM's may strike after any of the writes.
        self.advance();
        self.int(0);
    }

    pub fn any_result(&mut self, callee: MethodId, frame: &Frame, args: &[Var]) -> Option<Var> {
        let p = self.world.p;
        let declared = descriptor::result(&p.method(callee).descriptor)?;
        let name = format!("the result of {}", p.describe(callee));
        if let Some(primitive) = descriptor::primitive(declared) {
            return Some(self.any_value(name, primitive));
        }
        let mut picks = vec![Pick::Null];
        picks.extend((declared == STRING).then_some(Pick::Text));
        for &outcome in frame.results.iter().dedup() {
            let (value, text) = match outcome {
                Outcome::Argument(at) => {
                    (args[at], self.path_name(callee, &Path::of(Root::Parameter(at))))
                }
                Outcome::New(class) => (self.any_new(&name, class), "a new object".into()),
            };
            picks.push(Pick::Value(value, Meaning { text: Some(text), object: None }));
        }
        Some(self.choose(&name, &picks))
    }

    pub fn any_local(&mut self, callee: MethodId, body: &Body, local: Var) -> Var {
        let named = body.names.iter().find(|name| name.var == local);
        let name = self.after(callee, named.map_or("a local", |it| &it.name));
        let primitive = body.kind(local).primitive().expect("a frame has no unknown references");
        self.any_value(name, primitive)
    }

    fn any_field(&mut self, name: String, field: FieldId) -> Var {
        match self.world.p.field(field).primitive {
            Some(primitive) => self.any_value(name, primitive),
            None => self.choose(&name, &[Pick::Null, Pick::Text]),
        }
    }

    fn any_new(&mut self, name: &str, class: ClassId) -> Var {
        let p = self.world.p;
        let object = match p.class(class).component {
            Some(_) => self.any_array(Some(&format!("({name})")), class),
            None => self.value(Kind::Ref, Op::New(class)),
        };
        self.scramble(name, object, class);
        for &field in p.instance_fields(class) {
            let value = self.any_field(format!("({name}).{}", p.field(field).name), field);
            self.effect(Op::PutField { object, field, value });
        }
        object
    }
}
