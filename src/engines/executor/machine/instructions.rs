//! What each instruction and intrinsic does, calls apart.

use smallvec::SmallVec;

use super::{Ending, Machine, Range, Step, digest, inconclusive, misuse};
use crate::engines::executor::guide::{InputType, Operands, mix};
use crate::engines::executor::heap::{Identity, Object, ObjectId, Value};
use crate::ground::domains::{Floats, Ints};
use crate::ground::ir::{
    Check, ClassId, Comparison, Const, FieldId, Instruction, Intrinsic, Kind, Op, Var,
};
use crate::ground::verdicts::{CheckKind, Input};
use crate::linking::{Holds, Origin, Type};

/// The result of an instruction that has none.
pub const NOTHING: Value = Value::Null;

impl Machine<'_, '_> {
    #[inline(always)]
    pub(super) fn execute(&mut self, instruction: &Instruction) -> Step<Value> {
        let body = self.frame.routine.body;
        Ok(match instruction.op {
            Op::Const(ref constant) => self.constant(constant),
            Op::Unary(op, a) => self.unary(op, body.kind(a), self.get(a))?,
            Op::Binary(op, a, b) => self.binary(op, body.kind(a), self.get(a), self.get(b))?,
            Op::Compare { left, right, if_unordered } => {
                self.compare(body.kind(left), self.get(left), self.get(right), if_unordered)?
            }
            Op::Convert(to, a) => self.convert(to, self.get(a))?,
            Op::Check(check) if self.passes(check)? => NOTHING,
            Op::Check(check) => return Err(self.fail(check)),
            Op::AssertHeld(_) => NOTHING,
            Op::Initialize(class) => self.initialize(class).map(|()| NOTHING)?,
            Op::New(class) => Value::Object(self.new_instance(class)),
            Op::NewArray { class, ref lengths } => self.new_array(class, &self.values(lengths))?,
            Op::Length(a) => self.length(self.get(a))?,
            Op::GetField(object, field) if self.is_foreign(self.get(object)) => {
                self.plausible(&self.program.field(field).descriptor)?
            }
            Op::PutField { object, .. } if self.is_foreign(self.get(object)) => NOTHING,
            Op::GetField(object, field) => {
                let fields = self.heap.fields(self.get(object)).unwrap_or_default();
                *fields.get(self.program.field(field).slot as usize).ok_or_else(misuse)?
            }
            Op::PutField { object, field, value } => {
                *self.field(object, field)? = self.get(value);
                NOTHING
            }
            Op::GetStatic(field) => *self.static_field(field),
            Op::PutStatic(field, value) => {
                *self.static_field(field) = self.get(value);
                if let Some(changes) = self.changes() {
                    changes.written.insert(field);
                }
                NOTHING
            }
            Op::Load { array, index } => self.load(self.get(array), self.get(index))?,
            Op::Store { array, index, value } => {
                let index = self.index(self.get(index))?;
                self.heap.store(self.get(array), index, self.get(value)).ok_or_else(misuse)?;
                NOTHING
            }
            Op::InstanceOf(a, class) => {
                let value = self.get(a);
                // A foreign object may be of any subtype of its own.
                let is_other = self.is_foreign(value)
                    && !self.program.is_subtype(self.class_of(value)?, class)
                    && !(self.program.is_subtype(class, self.class_of(value)?) && self.guess()?);
                (!is_other && self.is_instance(value, class)?.unwrap_or(false)).into()
            }
            Op::Intrinsic(intrinsic, ref args) => self.intrinsic(intrinsic, &self.values(args))?,
            Op::Open(ref unknown) => {
                self.use_unknown(unknown, instruction.result.map(|var| body.kind(var)))?
            }
            Op::Call { .. } => return Err(misuse()),
        })
    }

    fn values(&self, vars: &[Var]) -> SmallVec<[Value; 5]> {
        vars.iter().map(|&var| self.get(var)).collect()
    }

    #[inline]
    fn passes(&mut self, check: Check) -> Step<bool> {
        let (kind, zero) = (Some(CheckKind::of(check)), Value::Integer(0));
        match check {
            Check::NotNull(a) => Ok(!matches!(self.get(a), Value::Null)),
            Check::Index { array, index } => {
                let (length, index) = (self.length(self.get(array))?, self.get(index));
                Ok(self.test_integers(0, Comparison::Ge, index, zero, kind)?
                    && self.test_integers(1, Comparison::Lt, index, length, kind)?)
            }
            Check::Size(a) => self.test_integers(0, Comparison::Ge, self.get(a), zero, kind),
            Check::Divisor(a) => self.test_integers(0, Comparison::Ne, self.get(a), zero, kind),
            Check::Storable { array, value } => {
                let array = self.class_of(self.get(array))?;
                let Some(Type::Class(element)) = self.program.class(array).component else {
                    return Ok(true);
                };
                Ok(self.is_instance(self.get(value), element)?.unwrap_or(true))
            }
            Check::Cast(a, class) => Ok(self.is_instance(self.get(a), class)?.unwrap_or(true)),
            Check::Monitor => self.choose(),
            Check::Assert => {
                self.begin_assertion_error();
                Ok(true)
            }
        }
    }

    #[inline(never)]
    fn intrinsic(&mut self, intrinsic: Intrinsic, args: &[Value]) -> Step<Value> {
        self.trace.steps += 4;
        match (intrinsic, args) {
            (Intrinsic::Input(primitive), []) => {
                self.draw(Some(primitive), !self.frame.routine.is_given)
            }
            (Intrinsic::InputString, []) => self.draw(None, !self.frame.routine.is_given),
            (Intrinsic::Arguments, []) => self.arguments(),
            (Intrinsic::AssertionsEnabled, []) => {
                self.trace.reads_assertion_status = true;
                Ok(self.settings.assertions_enabled.into())
            }
            (Intrinsic::Assume, &[fact]) => {
                let holds = self.test_integers(0, Comparison::Ne, fact, false.into(), None)?;
                if holds { Ok(NOTHING) } else { Err(Ending::Halted.into()) }
            }
            (Intrinsic::Any(primitive), []) => Ok(self.opaque(match primitive.bounds() {
                Some(_) => Range::Ints(Ints::of(primitive)),
                None => Range::Floats(Floats::top(primitive.kind())),
            })),
            (Intrinsic::AnyString, &[length]) => self.opaque_string(length),
            (Intrinsic::Approximate | Intrinsic::LoseTrack, []) => {
                self.pass_unknown("a library model only approximates".into()).map(|()| NOTHING)
            }
            (Intrinsic::Key(_), _) => Ok(NOTHING),
            (Intrinsic::Thread(op), _) => self.thread_op(op, args),
            (Intrinsic::Note, &[value]) => self.note(value).map(|()| NOTHING),
            (Intrinsic::Checkpoint, live) => self.checkpoint(live).map(|()| NOTHING),
            (Intrinsic::Text(_), &[.., last]) => Ok(last),
            (Intrinsic::CharAt, &[text, index]) => self.char_at(text, index),
            (Intrinsic::Concat, &[left, right]) => self.concat(left, right),
            (Intrinsic::Substring, &[text, from, to]) => self.substring(text, from, to),
            (Intrinsic::StringEquals, &[left, right]) => self.string_equals(left, right),
            (Intrinsic::StringOfChar, &[unit]) => self.string_of(&[unit]),
            (Intrinsic::StringOfChars, &[array, from, count]) => {
                let units = self.read_cells(array, from, count)?;
                self.string_of(&units)
            }
            (Intrinsic::CopyChars, &[text, from, target, at, count]) => {
                let units = self.read_chars(text, from, count)?;
                self.write_cells(target, at, units)
            }
            (Intrinsic::Cells(class), []) => self.empty_array(class, i32::MAX as usize),
            (Intrinsic::ArrayCopy, &[source, from, target, at, count]) => {
                let cells = self.read_cells(source, from, count)?;
                self.write_cells(target, at, cells)
            }
            (Intrinsic::ElementsAssignable, &[source, target]) => {
                let are_arrays = self.heap.array(source).and(self.heap.array(target)).is_some();
                let classes = (self.class_of(source)?, self.class_of(target)?);
                Ok((are_arrays && self.is_subtype(classes.0, classes.1)?).into())
            }
            (Intrinsic::ArrayFill, &[array, from, to, value]) => self.fill(array, from, to, value),
            (Intrinsic::NewArrayLike, &[array, length]) => {
                self.new_array(self.class_of(array)?, &[length])
            }
            (Intrinsic::Clone, &[object]) => self.shallow_copy(object),
            (Intrinsic::GetClass, &[object]) => self.class_of(object).map(Value::Class),
            _ => Err(misuse()),
        }
    }

    /// A counterexample lists only `nondet*` values.
    pub(super) fn draw(&mut self, wanted: InputType, is_listed: bool) -> Step<Value> {
        let place = self.frame.place();
        let source = mix(self.frame.point(), self.frame.outer_call);
        // One use of unknown code may draw values of several types.
        let variety =
            if is_listed { 0 } else { wanted.map_or(0, |primitive| primitive as u64 + 1) };
        let input = self.guide.draw(mix(source, digest(place)) ^ variety, wanted);
        let value = match input {
            Input::Boolean(truth) => truth.into(),
            Input::Integer(value) => Value::Integer(value),
            Input::Float(bits) => Value::Floating(f32::from_bits(bits).into()),
            Input::Double(bits) => Value::Floating(f64::from_bits(bits)),
            Input::String(ref text) => self.string(text.clone(), Identity::Fresh),
        };
        self.heap.bytes += size_of_val(&input);
        self.trace.unlisted.extend((!is_listed).then_some(self.trace.inputs.len()));
        self.trace.inputs.push((place, input));
        self.spend(16).map(|()| value)
    }

    fn arguments(&mut self) -> Step<Value> {
        let class = self.program.find_class("[Ljava/lang/String;").map_err(inconclusive)?;
        let texts = self.guide.arguments().to_vec();
        let array = self.empty_array(class, texts.len())?;
        let cells = texts.into_iter().map(|text| self.string(text, Identity::Fresh)).collect();
        self.write_cells(array, Value::Integer(0), cells)?;
        if let Value::Object(id) = array {
            self.arguments = Some(id);
        }
        Ok(array)
    }

    #[inline]
    pub(super) fn constant(&mut self, constant: &Const) -> Value {
        match *constant {
            Const::Int(value) => Value::Integer(value.into()),
            Const::Long(value) => Value::Integer(value),
            Const::Float(value) => Value::Floating(value.into()),
            Const::Double(value) => Value::Floating(value),
            Const::Null => Value::Null,
            Const::Class(class) => Value::Class(class),
            Const::String(ref text) if self.frame.routine.is_program => self.literal(text),
            Const::String(ref text) => self.string(text.to_vec(), Identity::Unknown),
        }
    }

    /// A string that the library computed is no literal, whoever called it.
    pub(super) fn library_constant(&mut self, constant: &Const) -> Step<Value> {
        let Const::String(text) = constant else { return Ok(self.constant(constant)) };
        self.spend(text.len() / 2)?;
        Ok(self.string(text.to_vec(), Identity::Unknown))
    }

    pub(super) fn as_const(&self, value: Value, kind: Kind) -> Option<Const> {
        Some(match (self.settled(value), kind) {
            (Value::Integer(value), Kind::Long) => Const::Long(value),
            (Value::Integer(value), _) => Const::Int(value as i32),
            (Value::Floating(value), Kind::Float) => Const::Float(value as f32),
            (Value::Floating(value), _) => Const::Double(value),
            (Value::Null, _) => Const::Null,
            (Value::Class(class), _) => Const::Class(class),
            (Value::Object(_) | Value::Opaque(_), _) => {
                Const::String(self.heap.text(value)?.into())
            }
        })
    }

    pub(super) fn new_instance(&mut self, class: ClassId) -> ObjectId {
        let (program, fields) = (self.program, self.program.instance_fields(class));
        self.trace.steps += fields.len() as u64;
        let defaults = fields.iter().map(|&field| Value::default_of(program.field(field).kind));
        let identity = match self.callers.last() {
            // The JVM may make a lambda once for its call site.
            _ if program.class(class).origin == Origin::Synthetic => Identity::Unknown,
            _ if self.frame.routine.is_program => Identity::Fresh,
            Some(caller)
                if caller.routine.is_program
                    && &*program.method(self.frame.routine.id).name == "valueOf" =>
            {
                Identity::Canonical
            }
            _ => Identity::Unknown,
        };
        self.heap.add_instance(class, identity, defaults)
    }

    #[inline]
    fn field(&mut self, object: Var, field: FieldId) -> Step<&mut Value> {
        self.heap.field_mut(self.get(object), self.program.field(field).slot).ok_or_else(misuse)
    }

    #[inline]
    pub(super) fn static_field(&mut self, id: FieldId) -> &mut Value {
        let value = self.statics.get(id.index()).copied().flatten().unwrap_or_else(|| {
            self.statics.resize(self.statics.len().max(id.index() + 1), None);
            if let Some(changes) = self.changes() {
                changes.touched.push(id);
            }
            let field = self.program.field(id);
            match &field.constant {
                Some(Const::String(text)) => self.literal(text),
                Some(number) => self.constant(number),
                None => Value::default_of(field.kind),
            }
        });
        self.statics[id.index()].insert(value)
    }

    pub fn class_of(&self, value: Value) -> Step<ClassId> {
        match (value, self.heap.object(value)) {
            (_, Some(Object::Instance { class, .. } | Object::Foreign(class))) => Ok(*class),
            (_, Some(Object::Array(array))) => Ok(array.class),
            (_, Some(Object::String(..))) => Ok(self.code.string_class),
            (Value::Class(_), _) => Ok(self.program.jdk_class("java/lang/Class")),
            _ => Err(misuse()),
        }
    }

    /// `None` for null.
    fn is_instance(&mut self, value: Value, class: ClassId) -> Step<Option<bool>> {
        if matches!(value, Value::Null) {
            return Ok(None);
        } else if self.is_foreign(value) {
            self.adopt(value, class)?;
        }
        let holds = self.is_subtype(self.class_of(value)?, class)?;
        if self.frame.routine.is_program {
            self.report(0, Comparison::Eq, Operands::Unmeasured, Some(holds), None);
        }
        Ok(Some(holds))
    }

    pub(super) fn is_subtype(&mut self, class: ClassId, other: ClassId) -> Step<bool> {
        match self.code.subtyping(class, other) {
            Holds::Sometimes => self.choose(),
            holds => Ok(holds.may_hold()),
        }
    }
}
