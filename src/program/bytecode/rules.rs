//! What each instruction needs of a frame and makes of it (JVMS 4.10.1.9).

use super::frame::{OBJECT, Type};
use super::verifier::Verifier;
use super::{Fault, Instruction, PoolIndex, Position, array_name, require, words};
use crate::ground::classes::{MemberRef, descriptor};
use crate::ground::ir::{BinaryOp, Kind, Primitive};
use crate::linking::Invoke;

pub const THROWABLE: &str = "java/lang/Throwable";
const INT: Type = Type::Number(Kind::Int);
/// JVMS 4.4.1.
const MAX_DIMENSIONS: usize = 255;
const FIRST_VERSION_WITH_INTERFACE_CODE: u16 = 52;

impl<'a> Verifier<'a> {
    pub fn apply(&mut self, position: Position) -> Result<(), Fault> {
        use Instruction::*;
        let code = self.code;
        match code.listing.instructions[position] {
            Nop | Goto(_) | Ret(_) => {}
            Push(ref constant) => self.frame.push(match constant.kind() {
                Kind::Ref => Type::Null,
                kind => Type::Number(kind),
            }),
            LoadConstant { index, wide } => {
                let value = Type::of_descriptor(code.constant_type(index)?);
                require(value.is_wide() == wide, "the constant has the wrong size")?;
                self.frame.push(value);
            }
            Load(kind, local) => self.frame.push(self.local(local, kind)?),
            Store(kind, local) => {
                let value = self.frame.pop()?;
                let is_address = kind == Kind::Ref && matches!(value, Type::ReturnAddress(_));
                require(is_address || value.has_kind(kind), "the stored value has the wrong type")?;
                self.frame.set_local(local.into(), value);
            }
            Increment(local, _) => drop(self.local(local, Kind::Int)?),
            ArrayLoad(element) => {
                let element = self.pop_element(position, element)?;
                self.frame.push(element);
            }
            ArrayStore(element) => {
                self.pop(&element.map_or(Type::class(OBJECT), |it| Type::Number(it.kind())))?;
                self.pop_element(position, element)?;
            }
            Pop(words) => self.frame.stack.truncate(self.frame.cut(words)?),
            Duplicate { words, below } => {
                let (top, under) = (self.frame.cut(words)?, self.frame.cut(words + below)?);
                self.frame.stack.extend_from_within(top..);
                self.frame.stack[under..].rotate_right(words);
            }
            Swap => {
                let (top, under) = (self.frame.cut(1)?, self.frame.cut(2)?);
                self.frame.stack.swap(top, under);
            }
            Binary(BinaryOp::Shl | BinaryOp::Shr | BinaryOp::Ushr, kind) => {
                self.compute(&[kind, Kind::Int], kind)?
            }
            Binary(_, kind) => self.compute(&[kind, kind], kind)?,
            Negate(kind) => self.compute(&[kind], kind)?,
            Convert(from, to) => self.compute(&[from], to.kind())?,
            Compare { kind, .. } => self.compute(&[kind, kind], Kind::Int)?,
            If { kind, unary, .. } => self.pop_kinds(&[kind, kind][usize::from(unary)..])?,
            Jsr(_) => self.frame.push(Type::ReturnAddress(position + 1)),
            Switch { .. } => self.pop_kinds(&[Kind::Int])?,
            Return(kind) => self.leave(kind)?,
            Field { index, is_static, writes } => self.access(index, is_static, writes)?,
            Invoke { invoke, index, argument_words } => {
                self.invoke(invoke, index, argument_words)?
            }
            InvokeDynamic(index) => {
                let site = code.call_site_at(index)?;
                require(!site.name.starts_with('<'), "a call site is named as an initializer")?;
                self.pop_arguments(&site.descriptor)?;
                self.push_result(&site.descriptor);
            }
            New(_) => {
                let fresh = Type::Uninitialized(position);
                require(!self.allocated_at(position)?.starts_with('['), "new of an array type")?;
                require(!self.frame.stack.contains(&fresh), "an object stays uninitialized")?;
                self.replace(&fresh, &Type::Top)?;
                self.frame.push(fresh);
            }
            NewPrimitiveArray(element) => self.new_array(Type::class(array_name(element)), 1)?,
            NewReferenceArray(index) => self.new_array(Type::array_of(code.class_at(index)?), 1)?,
            NewMultiArray(index, count) => {
                self.new_array(Type::class(code.class_at(index)?), count.into())?
            }
            ArrayLength => {
                self.pop_array()?;
                self.frame.push(INT);
            }
            Throw => drop(self.pop(&Type::class(THROWABLE))?),
            Cast(index) => {
                self.pop(&Type::class(OBJECT))?;
                self.frame.push(Type::class(code.class_at(index)?));
            }
            InstanceOf(index) => {
                code.class_at(index)?;
                self.pop(&Type::class(OBJECT))?;
                self.frame.push(INT);
            }
            MonitorEnter | MonitorExit => self.pop_kinds(&[Kind::Ref])?,
        }
        Ok(())
    }

    pub fn expect(&self, found: &Type, wanted: &Type) -> Result<(), Fault> {
        if self.hierarchy.is_assignable(found, wanted) {
            return Ok(());
        }
        Err(Fault::invalid(format!("{} is used as {}", spell(found), spell(wanted))))
    }

    /// The class of the `new` at a position.
    pub fn allocated_at(&self, position: Position) -> Result<&'a str, Fault> {
        match self.code.listing.instructions[position] {
            Instruction::New(index) => self.code.class_at(index),
            _ => Err(Fault::invalid("an uninitialized object does not come from new")),
        }
    }

    fn this(&self) -> Type<'a> {
        Type::class(&self.code.file.name)
    }

    fn local(&self, index: u16, kind: Kind) -> Result<Type<'a>, Fault> {
        let value = self.frame.local(index.into());
        require(value.has_kind(kind), "a local is unset or has the wrong type")?;
        Ok(value.clone())
    }

    fn replace(&mut self, old: &Type<'a>, new: &Type<'a>) -> Result<(), Fault> {
        self.frame.replace(old, new);
        self.code.spend(self.frame.size())
    }

    fn pop(&mut self, wanted: &Type) -> Result<Type<'a>, Fault> {
        let found = self.frame.pop()?;
        self.expect(&found, wanted)?;
        Ok(found)
    }

    fn pop_kinds(&mut self, kinds: &[Kind]) -> Result<(), Fault> {
        kinds.iter().rev().try_for_each(|&kind| {
            require(self.frame.pop()?.has_kind(kind), "an operand has the wrong type")
        })
    }

    fn compute(&mut self, operands: &[Kind], result: Kind) -> Result<(), Fault> {
        self.pop_kinds(operands)?;
        self.frame.push(Type::Number(result));
        Ok(())
    }

    fn pop_array(&mut self) -> Result<Type<'a>, Fault> {
        match self.frame.pop()? {
            array @ (Type::Null | Type::UnknownObject) => Ok(array),
            Type::Object(name) if name.starts_with('[') => Ok(Type::Object(name)),
            other => Err(Fault::invalid(format!("{} is used as an array", spell(&other)))),
        }
    }

    /// Pops an index and an array, and returns the type of the element.
    fn pop_element(
        &mut self,
        position: Position,
        element: Option<Primitive>,
    ) -> Result<Type<'a>, Fault> {
        const MISMATCH: &str = "the array has another element type";
        self.pop(&INT)?;
        let array = self.pop_array()?;
        let Some(element) = element else {
            return array.reference_component().ok_or_else(|| Fault::invalid(MISMATCH));
        };
        if let Type::Object(name) = array {
            let fits = match (element, descriptor::primitive(&name[1..])) {
                (Primitive::Byte, Some(found @ (Primitive::Byte | Primitive::Boolean))) => {
                    *self.byte_accesses.entry(position).or_insert(found) == found
                }
                (_, found) => found == Some(element),
            };
            require(fits, MISMATCH)?;
        }
        Ok(Type::Number(element.kind()))
    }

    fn new_array(&mut self, array: Type<'a>, lengths: usize) -> Result<(), Fault> {
        let dimensions = match &array {
            Type::Object(name) => name.bytes().take_while(|&byte| byte == b'[').count(),
            _ => 0,
        };
        let fits = (1..=dimensions).contains(&lengths) && dimensions <= MAX_DIMENSIONS;
        require(fits, "the array has the wrong number of dimensions")?;
        (0..lengths).try_for_each(|_| self.pop_kinds(&[Kind::Int]))?;
        self.frame.push(array);
        Ok(())
    }

    fn leave(&mut self, kind: Option<Kind>) -> Result<(), Fault> {
        let result = descriptor::result(&self.code.info.descriptor);
        require(result.map(descriptor::kind) == kind, "the result has the wrong type")?;
        match result {
            Some(result) => self.pop(&Type::of_descriptor(result)).map(drop),
            None => require(!self.frame.this_is_uninitialized, "this is left uninitialized"),
        }
    }

    fn access(&mut self, index: PoolIndex, is_static: bool, writes: bool) -> Result<(), Fault> {
        let (field, file) = (self.code.field_at(index)?, self.code.file);
        require(!field.class.starts_with('['), "an array has no fields")?;
        let value = Type::of_descriptor(&field.descriptor);
        if writes {
            self.pop(&value)?;
        }
        if !is_static {
            let mut object = self.frame.pop()?;
            let is_own = || {
                let mut own = file.fields.iter();
                field.class == file.name
                    && own.any(|own| own.name == field.name && own.descriptor == field.descriptor)
            };
            if writes && object == Type::UninitializedThis && is_own() {
                object = self.this();
            }
            self.expect(&object, &Type::class(&field.class))?;
            self.check_protected(field, &object)?;
        }
        if !writes {
            self.frame.push(value);
        }
        Ok(())
    }

    /// JVMS 4.10.1.8
    fn check_protected(&self, member: &MemberRef, receiver: &Type) -> Result<(), Fault> {
        let p = self.hierarchy.p;
        let clones_array = &*member.name == "clone"
            && matches!(receiver, Type::Object(name) if name.starts_with('['));
        let allowed = self.hierarchy.trusted
            || clones_array
            || *receiver == self.this()
            || !p.needs_protected_check(p.method(self.code.method).class, member)
            || self.hierarchy.is_assignable(receiver, &self.this());
        require(allowed, "a protected member of another class's object is used")
    }

    /// Returns the number of words popped.
    fn pop_arguments(&mut self, method: &'a str) -> Result<usize, Fault> {
        self.code.spend(method.len())?;
        let parameters: Vec<_> = descriptor::parameters(method).collect();
        parameters.into_iter().rev().try_fold(0, |popped, parameter| {
            self.pop(&Type::of_descriptor(parameter))?;
            Ok(popped + words(descriptor::kind(parameter)))
        })
    }

    fn push_result(&mut self, method: &'a str) {
        if let Some(result) = descriptor::result(method) {
            self.frame.push(Type::of_descriptor(result));
        }
    }

    fn invoke(
        &mut self,
        invoke: Invoke,
        index: PoolIndex,
        stated: Option<u8>,
    ) -> Result<(), Fault> {
        let (method, file) = (self.code.method_at(index)?, self.code.file);
        let constant_fits = match invoke {
            Invoke::Virtual => !method.is_interface,
            Invoke::Interface => method.is_interface,
            _ => !method.is_interface || file.version >= FIRST_VERSION_WITH_INTERFACE_CODE,
        };
        require(constant_fits, "the method constant is of the wrong sort")?;
        let popped = self.pop_arguments(&method.descriptor)?;
        let count_fits = stated.is_none_or(|stated| usize::from(stated) == popped + 1);
        require(count_fits, "the argument count is wrong")?;
        if invoke == Invoke::Special && &*method.name == "<init>" {
            return self.construct(method);
        }
        require(!method.name.starts_with('<'), "an initializer is called as a method")?;
        let owner = Type::class(&method.class);
        match invoke {
            Invoke::Static => {}
            Invoke::Interface => drop(self.pop(&owner)?),
            Invoke::Virtual => {
                let receiver = self.pop(&owner)?;
                self.check_protected(method, &receiver)?;
            }
            Invoke::Special => {
                if !self.is_this_or_superclass(method) && !file.interfaces.contains(&method.class) {
                    require(!method.is_interface, "the interface is not a direct superinterface")?;
                    self.expect(&self.this(), &owner)?;
                }
                self.pop(&self.this())?;
            }
        }
        self.push_result(&method.descriptor);
        Ok(())
    }

    fn is_this_or_superclass(&self, method: &MemberRef) -> bool {
        let file = self.code.file;
        method.class == file.name || file.superclass.as_ref() == Some(&method.class)
    }

    fn construct(&mut self, constructor: &'a MemberRef) -> Result<(), Fault> {
        const MISMATCH: &str = "the constructor is of another class";
        let returns = descriptor::result(&constructor.descriptor).is_some();
        require(!returns && !constructor.is_interface, "the constructor is ill-formed")?;
        let object = self.frame.pop()?;
        let initialized = match object {
            Type::UninitializedThis => {
                require(self.is_this_or_superclass(constructor), MISMATCH)?;
                self.frame.this_is_uninitialized = false;
                self.this()
            }
            Type::Uninitialized(position) => {
                require(self.allocated_at(position)? == &*constructor.class, MISMATCH)?;
                let initialized = Type::class(&constructor.class);
                self.check_protected(constructor, &initialized)?;
                initialized
            }
            _ => return Err(Fault::invalid("a constructor is called on no new object")),
        };
        self.replace(&object, &initialized)
    }
}

fn spell(value: &Type) -> String {
    match value {
        Type::Number(kind) => format!("{kind:?}").to_lowercase(),
        Type::Object(name) => descriptor::source_name(&descriptor::of_class(name)),
        Type::Null | Type::UnknownObject => "a reference".into(),
        Type::UninitializedThis | Type::Uninitialized(_) => "an uninitialized object".into(),
        Type::Top | Type::Upper | Type::ReturnAddress(_) => "an unusable value".into(),
    }
}
