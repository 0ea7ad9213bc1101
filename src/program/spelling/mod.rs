//! Spells an instruction of the program as the Java expression that it was compiled from.
//!
//! The result is an `Expression`: words for messages, and a digest that tells it from every other
//! expression of its method, wherever its lines move. It is made of the bytecode alone, so it stays
//! the same when the lowering or a model changes. `stack` finds each instruction's operands, `text`
//! writes them, and `digest` names the statement around them. No verdict depends on any of it.

mod digest;
mod stack;
mod text;

use serde::{Deserialize, Serialize};

use self::stack::Operands;
use super::Program;
use super::bytecode::{Instruction, MethodCode, Position};
use crate::ground::classes::{Constant, MemberRef};
use crate::ground::ir::{BinaryOp, MethodId};
use crate::ground::location::Location;
use crate::ground::verdicts::Place;
use crate::linking::source_name;

pub use self::digest::without_ordinals;

/// The operation at the root of an expression.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Form {
    /// A variable or a field.
    Name(String),
    Element,
    Call(MemberRef),
    Division,
    /// With the type's name in source.
    Cast(String),
    NewArray,
    New,
    Throw,
    Other,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Expression {
    pub form: Form,
    pub text: String,
    /// A receiver or an array comes first.
    pub operands: Vec<String>,
    pub first_operand: Form,
    /// How many expressions on its line come before it and read the same.
    pub repeats: usize,
    pub digest: u64,
}

/// The expressions of one method.
pub struct Spelling<'p> {
    code: MethodCode<'p>,
    operands: Operands,
    /// For each instruction.
    digests: Vec<u64>,
}

impl Program {
    /// `None` for a method without readable bytecode.
    pub fn spell(&self, method: MethodId) -> Option<Spelling<'_>> {
        let code = MethodCode::decode(self, method).ok()?;
        let operands = Operands::of(&code)?;
        let digests = digest::of_instructions(&code, &operands);
        Some(Spelling { code, operands, digests })
    }

    /// Undoes `locate`.
    pub fn method_at(&self, location: &Location) -> Option<MethodId> {
        let method = &location.method;
        let class = self.find_program_class(&method.class.replace('.', "/")).ok()?;
        self.own_method(class, &method.name, &method.descriptor)
    }

    /// The method that the program names in its call at this place.
    pub fn called_at(&self, place: Place) -> Option<&MemberRef> {
        const INVOKES: std::ops::RangeInclusive<u8> = 0xb6..=0xb9;
        let (file, info) = self.bytecode(place.method)?;
        let bytes = info.code.as_ref()?.bytes.get(place.provenance.offset as usize..)?;
        let &[opcode, high, low] = bytes.first_chunk()?;
        let is_call = INVOKES.contains(&opcode) && place.provenance.added.is_none();
        match file.constant(u16::from_be_bytes([high, low])) {
            Constant::Method(method) if is_call => Some(method),
            _ => None,
        }
    }
}

impl Spelling<'_> {
    pub fn at(&self, offset: u32) -> Option<Expression> {
        let position = self.code.listing.position(offset as usize).ok()?;
        let (form, text, operands) = (self.form(position), self.text(position), self.of(position));
        let line = |position: Position| self.code.raw.line_at(self.code.listing.offsets[position]);
        let before = (0..position).rev().take_while(|&it| line(it) == line(position));
        let twins = before.take(MOST_ON_A_LINE).filter(|&it| self.form(it) == form);
        Some(Expression {
            repeats: twins.filter(|&it| self.text(it) == text).count(),
            operands: operands.iter().map(|&it| self.operand_text(it)).collect(),
            first_operand: self
                .written(operands.first().copied().flatten())
                .map_or(Form::Other, |it| self.form(it)),
            digest: self.digests[position],
            form,
            text,
        })
    }

    fn of(&self, position: Position) -> &[Option<Position>] {
        &self.operands.by_position[position]
    }

    fn form(&self, position: Position) -> Form {
        let code = &self.code;
        let form = match code.listing.instructions[position] {
            Instruction::Load(_, slot) => {
                local_name(code, slot, position).map(|it| Form::Name(it.into()))
            }
            Instruction::Field { index, .. } => {
                code.field_at(index).ok().map(|field| Form::Name(field.name.to_string()))
            }
            Instruction::ArrayLength => Some(Form::Name("length".into())),
            Instruction::ArrayLoad(_) | Instruction::ArrayStore(_) => Some(Form::Element),
            Instruction::Invoke { index, .. } => {
                code.method_at(index).ok().cloned().map(Form::Call)
            }
            Instruction::Binary(BinaryOp::Div | BinaryOp::Rem, _) => Some(Form::Division),
            Instruction::Cast(index) => {
                code.class_at(index).ok().map(|it| Form::Cast(simple_name(it)))
            }
            Instruction::NewPrimitiveArray(_)
            | Instruction::NewReferenceArray(_)
            | Instruction::NewMultiArray(..) => Some(Form::NewArray),
            Instruction::New(_) => Some(Form::New),
            Instruction::Throw => Some(Form::Throw),
            _ => None,
        };
        form.unwrap_or(Form::Other)
    }
}

/// Bounds the work in a method without line numbers.
const MOST_ON_A_LINE: usize = 200;

/// The name of a local variable just after an instruction, or else at it. A store begins the scope.
fn local_name<'p>(code: &MethodCode<'p>, slot: u16, position: Position) -> Option<&'p str> {
    let is_store = matches!(code.listing.instructions[position], Instruction::Store(..));
    let offsets = [position + usize::from(is_store), position].map(|it| code.listing.offsets[it]);
    offsets.iter().find_map(|offset| {
        let mut locals = code.raw.locals.iter();
        locals.find(|it| it.slot == slot && it.offsets.contains(offset)).map(|it| &*it.name)
    })
}

/// A class as source usually names it: `Map.Entry` for `java/util/Map$Entry`.
pub fn simple_name(class: &str) -> String {
    let name = source_name(class);
    name.rsplit('.').next().unwrap_or_default().replace('$', ".")
}
