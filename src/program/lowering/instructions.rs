//! The IR of each instruction, with its checks in the order of JVMS 6.5.

use std::ops::ControlFlow;

use super::Reason;
use super::adaptation::unboxed;
use super::dynamic::of_member;
use super::dynamic::{CallSite, SiteResult};
use super::evident::is_narrow;
use super::jvm_ops::{STRING, gets_class};
use super::locking::{Lock, Locking};
use super::translator::{Slot, Translator, mismatch};
use crate::ground::classes::{Constant, MemberRef, descriptor};
use crate::ground::ir::UsageKind::{Dynamic, Mention};
use crate::ground::ir::{
    BinaryOp, BlockId, Check, Condition, Const, Exit, Kind, Op, Primitive, UnaryOp, Usage,
    UsageKind, Var,
};
use crate::linking::Invoke;
use crate::program::bytecode::{Fault, Instruction, PoolIndex, Position, array_name, words};

/// `Break` once the node has its exit.
type Lowered = Result<ControlFlow<()>, Fault>;

const OBJECT_TYPE: Option<&str> = Some("Ljava/lang/Object;");

impl<'a> Translator<'a> {
    pub fn instruction(&mut self) -> Lowered {
        use Instruction::*;
        let code = self.code;
        match code.listing.instructions[self.position] {
            Nop | Goto(_) | Ret(_) => {}
            Jsr(_) => self.stack.push(Slot::Empty),
            Push(ref constant) => self.compute(constant.kind(), Op::Const(constant.clone())),
            LoadConstant { index, .. } => {
                let constant = self.link_constant(index).map(|it| Some(self.out.constant(it)));
                let result = Some(code.constant_type(index)?);
                self.push_linked(constant, result, || match code.file.constant(index) {
                    Constant::Class(name) => (Usage::of_class(Mention, name, result), Vec::new()),
                    _ => (Usage::of_class(Dynamic, &code.file.name, result), Vec::new()),
                });
            }
            Load(_, local) => self.load(local),
            Store(kind, local) => {
                let mut slot = self.pop_slot(kind)?;
                if self.keeps_copies
                    && let (Slot::Value(value), Some(to)) = (slot, kind.primitive())
                    && let [.., Load(..)] = code.listing.instructions[..self.position]
                {
                    slot = Slot::Value(self.out.value(kind, Op::Convert(to, value)));
                }
                self.set_local(local, slot)?;
            }
            Increment(local, step) => {
                self.load(local);
                let (old, step) = (self.pop(Kind::Int)?, self.out.int(step.into()));
                let new = self.out.value(Kind::Int, Op::Binary(BinaryOp::Add, old, step));
                self.set_local(local, Slot::Value(new))?;
            }
            ArrayLoad(element) => self.load_element(element)?,
            ArrayStore(element) => self.store_element(element)?,
            Pop(words) => self.stack.truncate(self.stack.len() - words),
            Duplicate { words, below } => {
                let top = self.stack.len() - words;
                self.stack.extend_from_within(top..);
                self.stack[top - below..].rotate_right(words);
            }
            Swap => self.stack.last_chunk_mut::<2>().ok_or_else(mismatch)?.reverse(),
            Binary(op, kind) => self.binary(op, kind)?,
            Negate(kind) => {
                let value = self.pop(kind)?;
                self.compute(kind, Op::Unary(UnaryOp::Neg, value));
            }
            Convert(from, to) => {
                let value = self.pop(from)?;
                self.compute(to.kind(), Op::Convert(to, value));
            }
            Compare { kind, if_unordered } => return self.compare(kind, if_unordered),
            If { kind, comparison, unary, .. } => {
                let zero = if kind == Kind::Ref { Const::Null } else { Const::Int(0) };
                let right = if unary { self.out.constant(zero) } else { self.pop(kind)? };
                let left = self.pop(kind)?;
                return self.branch(Condition { comparison, left, right, if_unordered: false });
            }
            Switch { ref cases, .. } => return self.switch(cases),
            Return(kind) => return self.leave(kind),
            Throw => {
                let exception = self.pop_object()?;
                return self.end(Exit::Throw(exception));
            }
            Field { index, is_static, writes } => {
                self.access(code.field_at(index)?, is_static, writes)?
            }
            Invoke { invoke, index, .. } => self.invoke(invoke, code.method_at(index)?)?,
            InvokeDynamic(index) => return self.invoke_dynamic(index),
            New(index) => self.allocate(code.class_at(index)?),
            NewPrimitiveArray(element) => self.allocate_array(array_name(element), 1)?,
            NewReferenceArray(index) => {
                let component = descriptor::of_class(code.class_at(index)?);
                self.allocate_array(&format!("[{component}"), 1)?;
            }
            NewMultiArray(index, count) => self.allocate_array(code.class_at(index)?, count)?,
            ArrayLength => {
                let array = self.pop_object()?;
                self.compute(Kind::Int, Op::Length(array));
            }
            Cast(index) => {
                let value = self.pop(Kind::Ref)?;
                let name = code.class_at(index)?;
                let class = self.out.link_tested_type(name);
                let cast = class.map(|it| self.out.emit(Op::Check(Check::Cast(value, it)), None));
                self.push_linked(cast, None, || of_class(UsageKind::Check, name, None));
                self.push(value);
            }
            InstanceOf(index) => {
                let value = self.pop(Kind::Ref)?;
                let name = code.class_at(index)?;
                let class = self.out.link_tested_type(name);
                let op = class.map(|class| self.out.value(Kind::Int, Op::InstanceOf(value, class)));
                self.push_linked(op.map(Some), Some("Z"), || of_class(Mention, name, Some("Z")));
            }
            // Where locking is not balanced, the JVM may release a monitor at any exit.
            MonitorEnter if self.locking == Locking::Checked => _ = self.pop_object()?,
            MonitorEnter => {
                let object = self.pop_object()?;
                self.note_lock(Lock::Enter(object));
            }
            MonitorExit if self.locking == Locking::Checked => {
                let object = self.pop_object()?;
                self.out.check(Check::Monitor);
                self.note_lock(Lock::Exit(object));
            }
            MonitorExit => {
                let object = self.pop(Kind::Ref)?;
                self.note_lock(Lock::Exit(object));
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    fn note_lock(&mut self, lock: Lock) {
        self.out.effect(lock.op());
        self.locks.insert(self.out.current(), lock);
    }

    fn push(&mut self, value: Var) {
        self.stack.push(Slot::Value(value));
        if words(self.out.kind(value)) == 2 {
            self.stack.push(Slot::Empty);
        }
    }

    fn compute(&mut self, kind: Kind, op: Op) {
        let result = self.out.value(kind, op);
        self.push(result);
    }

    /// Pushes the result, of this field descriptor, of an instruction that may have failed to link.
    /// `unknown` then says what it uses, and with which operands.
    fn push_linked(
        &mut self,
        linked: Result<Option<Var>, Reason>,
        result: Option<&str>,
        unknown: impl FnOnce() -> (Usage, Vec<Var>),
    ) {
        let value = linked.unwrap_or_else(|reason| {
            let (usage, args) = unknown();
            self.out.use_unknown(reason, usage, args, result.map(descriptor::kind))
        });
        if let Some(value) = value {
            if let Some(primitive) = result.and_then(descriptor::primitive) {
                self.evidence.has_type(value, primitive);
            }
            self.push(value);
        }
    }

    fn pop_slot(&mut self, kind: Kind) -> Result<Slot, Fault> {
        self.stack.truncate(self.stack.len().saturating_sub(words(kind) - 1));
        self.stack.pop().ok_or_else(mismatch)
    }

    fn pop(&mut self, kind: Kind) -> Result<Var, Fault> {
        match self.pop_slot(kind)? {
            Slot::Value(value) if self.out.kind(value) == kind => Ok(value),
            _ => Err(mismatch()),
        }
    }

    fn pop_object(&mut self) -> Result<Var, Fault> {
        let object = self.pop(Kind::Ref)?;
        self.out.check(Check::NotNull(object));
        Ok(object)
    }

    /// Pops a value of this field descriptor, narrowed as the JVM does when it stores or returns one.
    fn pop_narrowed(&mut self, field: &str) -> Result<Var, Fault> {
        let value = self.pop(descriptor::kind(field))?;
        Ok(self.narrow(value, descriptor::primitive(field)))
    }

    fn narrow(&mut self, value: Var, to: Option<Primitive>) -> Var {
        match to {
            Some(to) if is_narrow(to) => self.out.value(Kind::Int, Op::Convert(to, value)),
            _ => value,
        }
    }

    fn pop_arguments(&mut self, method: &str) -> Result<Vec<Var>, Fault> {
        let mut args = Vec::new();
        for parameter in descriptor::parameters(method).collect::<Vec<_>>().into_iter().rev() {
            let arg = self.pop_narrowed(parameter)?;
            if descriptor::primitive(parameter).is_some_and(is_narrow) {
                self.evidence.is_argument(arg);
            }
            args.push(arg);
        }
        args.reverse();
        Ok(args)
    }

    fn load(&mut self, local: u16) {
        match self.locals[usize::from(local)] {
            Slot::Value(value) => self.push(value),
            other => self.stack.push(other),
        }
    }

    fn link_constant(&self, index: PoolIndex) -> Result<Const, Reason> {
        Ok(match self.code.file.constant(index) {
            &Constant::Int(value) => Const::Int(value),
            &Constant::Long(value) => Const::Long(value),
            &Constant::Float(value) => Const::Float(value),
            &Constant::Double(value) => Const::Double(value),
            Constant::String(text) => Const::String(text.as_ref().into()),
            Constant::Class(name) => Const::Class(self.out.link_class(name)?),
            Constant::Dynamic(_) => return Err("dynamic constants are not modelled".into()),
            _ => return Err("method handles and method types are not modelled".into()),
        })
    }

    fn binary(&mut self, op: BinaryOp, kind: Kind) -> Result<(), Fault> {
        let shifts = matches!(op, BinaryOp::Shl | BinaryOp::Shr | BinaryOp::Ushr);
        let right = self.pop(if shifts { Kind::Int } else { kind })?;
        let left = self.pop(kind)?;
        if matches!((op, kind), (BinaryOp::Div | BinaryOp::Rem, Kind::Int | Kind::Long)) {
            self.out.check(Check::Divisor(right));
        }
        self.compute(kind, Op::Binary(op, left, right));
        Ok(())
    }

    /// The next instruction, unless other code jumps to it.
    fn next_in_node(&self) -> Option<&'a Instruction> {
        self.code.listing.instructions[..self.node.positions.end].get(self.position + 1)
    }

    fn compare(&mut self, kind: Kind, if_unordered: i8) -> Lowered {
        let (right, left) = (self.pop(kind)?, self.pop(kind)?);
        if let Some(&Instruction::If { comparison, unary: true, .. }) = self.next_in_node() {
            let if_unordered = kind != Kind::Long && comparison.accepts(if_unordered.cmp(&0));
            return self.branch(Condition { comparison, left, right, if_unordered });
        }
        self.compute(Kind::Int, Op::Compare { left, right, if_unordered });
        Ok(ControlFlow::Continue(()))
    }

    fn branch(&mut self, condition: Condition) -> Lowered {
        self.protect()?;
        let (then, otherwise) = (self.successor(0)?, self.successor(1)?);
        self.out.end(Exit::Branch { condition, then, otherwise });
        Ok(ControlFlow::Break(()))
    }

    fn switch(&mut self, keys: &[(i32, Position)]) -> Lowered {
        let value = self.pop(Kind::Int)?;
        self.protect()?;
        let mut cases = Vec::new();
        for (index, &(key, _)) in keys.iter().enumerate() {
            cases.push((key, self.successor(index)?));
        }
        let default = self.successor(keys.len())?;
        self.out.end(Exit::Switch { value, cases, default });
        Ok(ControlFlow::Break(()))
    }

    fn leave(&mut self, kind: Option<Kind>) -> Lowered {
        let result = descriptor::result(&self.code.info.descriptor).filter(|_| kind.is_some());
        let value = result.map(|result| self.pop_narrowed(result)).transpose()?;
        if self.locking == Locking::Checked {
            self.out.check(Check::Monitor);
        }
        self.end(Exit::Return(value))
    }

    fn end(&mut self, exit: Exit) -> Lowered {
        self.out.end(exit);
        self.protect()?;
        Ok(ControlFlow::Break(()))
    }

    /// Tells `boolean` arrays from `byte` arrays. One that is always null may count as either.
    fn element_type(&self, element: Option<Primitive>) -> Option<Primitive> {
        let verified = self.typing.byte_accesses.get(&self.position).copied();
        element.map(
            |it| if it == Primitive::Byte { verified.unwrap_or(Primitive::Boolean) } else { it },
        )
    }

    fn pop_cell(&mut self) -> Result<(Var, Var), Fault> {
        let (index, array) = (self.pop(Kind::Int)?, self.pop_object()?);
        self.out.check(Check::Index { array, index });
        Ok((array, index))
    }

    fn load_element(&mut self, element: Option<Primitive>) -> Result<(), Fault> {
        let (array, index) = self.pop_cell()?;
        let value = self.out.value(kind_of(element), Op::Load { array, index });
        if let Some(element) = self.element_type(element) {
            self.evidence.has_type(value, element);
        }
        self.push(value);
        Ok(())
    }

    fn store_element(&mut self, element: Option<Primitive>) -> Result<(), Fault> {
        let value = self.pop(kind_of(element))?;
        let (array, index) = self.pop_cell()?;
        if element.is_none() {
            self.out.check(Check::Storable { array, value });
        }
        let value = self.narrow(value, self.element_type(element));
        self.out.effect(Op::Store { array, index, value });
        Ok(())
    }

    fn access(&mut self, member: &MemberRef, is_static: bool, writes: bool) -> Result<(), Fault> {
        let p = self.out.p;
        let value = writes.then(|| self.pop_narrowed(&member.descriptor)).transpose()?;
        let object = (!is_static).then(|| self.pop(Kind::Ref)).transpose()?;
        let result = (!writes).then_some(&*member.descriptor);
        if let Some(name) = primitive_class(member).filter(|_| is_static && !writes) {
            let class = p.find_class(&name).map(|it| Some(self.out.constant(Const::Class(it))));
            self.push_linked(class, result, || of_class(Mention, &name, result));
            return Ok(());
        }
        if let Some(factory) = empty_collection(member).filter(|_| is_static && !writes) {
            return self.invoke(Invoke::Static, &factory);
        }
        let linked = p.link_field(self.code.method, member, is_static, writes).map(|field| {
            match object {
                Some(object) => self.out.check(Check::NotNull(object)),
                None => self.out.initialize(p.field(field).class),
            }
            let op = match (object, value) {
                (Some(object), Some(value)) => Op::PutField { object, field, value },
                (Some(object), None) => Op::GetField(object, field),
                (None, Some(value)) => Op::PutStatic(field, value),
                (None, None) => Op::GetStatic(field),
            };
            self.out.emit(op, result.map(descriptor::kind))
        });
        self.push_linked(linked, result, || {
            let usage = Usage {
                checks_receiver: !is_static,
                ..of_member(UsageKind::Field, member, result)
            };
            (usage, object.into_iter().chain(value).collect())
        });
        Ok(())
    }

    fn allocate(&mut self, class: &str) {
        if class == STRING {
            return self.stack.push(Slot::PendingString(self.position));
        }
        let object = self.out.link_class(class).and_then(|class| self.out.allocate(class));
        self.push_linked(object.map(Some), OBJECT_TYPE, || {
            of_class(UsageKind::New, class, Some(&descriptor::of_class(class)))
        });
    }

    fn allocate_array(&mut self, class: &str, dimensions: u8) -> Result<(), Fault> {
        let lengths: Result<Vec<_>, _> = (0..dimensions).map(|_| self.pop(Kind::Int)).collect();
        let mut lengths = lengths?;
        lengths.reverse();
        let array = self.out.link_class(class).map(|class| {
            lengths.iter().for_each(|&length| self.out.check(Check::Size(length)));
            Some(self.out.value(Kind::Ref, Op::NewArray { class, lengths }))
        });
        self.push_linked(array, OBJECT_TYPE, || of_class(UsageKind::Check, class, Some(class)));
        Ok(())
    }

    fn invoke(&mut self, invoke: Invoke, method: &MemberRef) -> Result<(), Fault> {
        let mut args = self.pop_arguments(&method.descriptor)?;
        let unknown = |args: Vec<Var>, result| {
            let checks_receiver = invoke != Invoke::Static && &*method.name != "<init>";
            move || (Usage { checks_receiver, ..of_member(UsageKind::Call, method, result) }, args)
        };
        if invoke == Invoke::Static
            && let Some(result) = super::junit::assertions::lower(&mut self.out, method, &args)
        {
            result.into_iter().for_each(|value| self.push(value));
            return Ok(());
        } else if invoke != Invoke::Static {
            if let Some(pending) = self.stack.pop_if(|top| matches!(top, Slot::PendingString(_))) {
                let string = self.out.invoke(invoke, method, args.clone());
                self.push_linked(string, OBJECT_TYPE, unknown(args, Some("Ljava/lang/String;")));
                return self.complete_string(pending);
            }
            args.insert(0, self.pop(Kind::Ref)?);
        }
        if invoke != Invoke::Static && gets_class(method) && self.ignores_which_class() {
            let result = self.out.invoke_as_modelled(invoke, method, args.clone());
            self.push_linked(result, OBJECT_TYPE, unknown(args, Some("Ljava/lang/Class;")));
            return Ok(());
        }
        let linked = self.out.invoke(invoke, method, args.clone());
        let result = descriptor::result(&method.descriptor);
        self.push_linked(linked, result, unknown(args, result));
        Ok(())
    }

    /// Whether the next instruction drops the `Class` on the stack, as javac 8's null checks do, or
    /// takes its name, which is unknown for a stand-in.
    fn ignores_which_class(&self) -> bool {
        match self.next_in_node() {
            Some(Instruction::Pop(_)) => true,
            Some(&Instruction::Invoke { invoke: Invoke::Virtual, index, .. }) => {
                self.code.method_at(index).is_ok_and(|next| {
                    &*next.class == "java/lang/Class"
                        && matches!(&*next.name, "getName" | "getSimpleName")
                })
            }
            _ => false,
        }
    }

    /// Puts the string on top of the stack wherever the `new` left its placeholder.
    fn complete_string(&mut self, pending: Slot) -> Result<(), Fault> {
        let string = self.pop_slot(Kind::Ref)?;
        self.code.spend(self.stack.len() + self.locals.len())?;
        self.stack.iter_mut().filter(|slot| **slot == pending).for_each(|slot| *slot = string);
        for local in 0..self.locals.len() {
            if self.locals[local] == pending {
                self.set_local(local as u16, string)?;
            }
        }
        Ok(())
    }

    fn invoke_dynamic(&mut self, index: PoolIndex) -> Lowered {
        let site = CallSite::new(self.code.file, self.code.call_site_at(index)?);
        self.code.spend(site.cost())?;
        let args = self.pop_arguments(site.descriptor)?;
        let result = match site.lower(&mut self.out, &args) {
            Ok(SiteResult::Cases(outcomes)) => return self.dispatch(&outcomes),
            Ok(SiteResult::Value(value)) => Ok(Some(value)),
            Err(reason) => Err(reason),
        };
        self.push_linked(result, descriptor::result(site.descriptor), || (site.usage(), args));
        Ok(ControlFlow::Continue(()))
    }

    /// Jumps from each test of a pattern switch straight to its case, which so knows what matched.
    fn dispatch(&mut self, outcomes: &[(BlockId, i32)]) -> Lowered {
        let Some(Instruction::Switch { cases, .. }) = self.next_in_node() else {
            let number = self.out.join(outcomes);
            self.push(number);
            return Ok(ControlFlow::Continue(()));
        };
        self.protect()?;
        for &(block, number) in outcomes {
            let index = cases.binary_search_by_key(&number, |case| case.0).unwrap_or(cases.len());
            let edge = self.successor(index)?;
            self.out.move_to(block);
            self.out.end(Exit::Jump(edge));
        }
        Ok(ControlFlow::Break(()))
    }
}

/// The method that returns a constant of `Collections`, whose model so needs no static initializer.
fn empty_collection(field: &MemberRef) -> Option<MemberRef> {
    let name = match (&*field.class, &*field.name, &*field.descriptor) {
        ("java/util/Collections", "EMPTY_LIST", "Ljava/util/List;") => "emptyList",
        ("java/util/Collections", "EMPTY_SET", "Ljava/util/Set;") => "emptySet",
        ("java/util/Collections", "EMPTY_MAP", "Ljava/util/Map;") => "emptyMap",
        _ => return None,
    };
    let descriptor = format!("(){}", field.descriptor).as_str().into();
    Some(MemberRef {
        class: field.class.clone(),
        name: name.into(),
        descriptor,
        is_interface: false,
    })
}

/// `int.class` compiles to `Integer.TYPE`. Its value is the library's stand-in for the type.
fn primitive_class(field: &MemberRef) -> Option<String> {
    if (&*field.name, &*field.descriptor) != ("TYPE", "Ljava/lang/Class;") {
        return None;
    }
    let name = match &*field.class {
        "java/lang/Void" => "Void".into(),
        class => format!("{:?}", descriptor::primitive(unboxed(&descriptor::of_class(class))?)?),
    };
    Some(format!("jprecheck/Primitives${name}"))
}

fn of_class(kind: UsageKind, class: &str, result: Option<&str>) -> (Usage, Vec<Var>) {
    (Usage::of_class(kind, class, result), Vec::new())
}

fn kind_of(element: Option<Primitive>) -> Kind {
    element.map_or(Kind::Ref, Primitive::kind)
}
