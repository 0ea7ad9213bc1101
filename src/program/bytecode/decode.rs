//! Decodes a code array and checks its static constraints (JVMS 4.9.1, 6.5).

use std::ops::Range;

use super::instruction::{Instruction, Position};
use super::{Fault, require};
use crate::ground::ir::{BinaryOp, Comparison, Const, Kind, Primitive};
use crate::linking::Invoke;

// The orders in which the instruction set lists its variants.
const KINDS: [Kind; 5] = [Kind::Int, Kind::Long, Kind::Float, Kind::Double, Kind::Ref];
const INVOKES: [Invoke; 4] = [Invoke::Virtual, Invoke::Special, Invoke::Static, Invoke::Interface];
const ARITHMETIC: [BinaryOp; 5] =
    [BinaryOp::Add, BinaryOp::Sub, BinaryOp::Mul, BinaryOp::Div, BinaryOp::Rem];
const BITWISE: [BinaryOp; 6] =
    [BinaryOp::Shl, BinaryOp::Shr, BinaryOp::Ushr, BinaryOp::And, BinaryOp::Or, BinaryOp::Xor];
const COMPARISONS: [Comparison; 6] = {
    use Comparison::*;
    [Eq, Ne, Lt, Ge, Gt, Le]
};
const ELEMENTS: [Option<Primitive>; 8] = {
    use Primitive::*;
    [Some(Int), Some(Long), Some(Float), Some(Double), None, Some(Byte), Some(Char), Some(Short)]
};
const ARRAY_TYPES: [Primitive; 8] = {
    use Primitive::*;
    [Boolean, Char, Float, Double, Byte, Short, Int, Long]
};
const CONVERSION_TARGETS: [Primitive; 15] = {
    use Primitive::*;
    [
        Long, Float, Double, Int, Float, Double, Int, Long, Double, Int, Long, Float, Byte, Char,
        Short,
    ]
};

/// A method's instructions. Every jump lands on one of them.
pub struct Listing {
    pub instructions: Vec<Instruction>,
    /// The offset of each instruction, then the length of the code.
    pub offsets: Vec<u32>,
}

impl Listing {
    pub fn decode(code: &[u8]) -> Result<Self, Fault> {
        let mut reader = Cursor { bytes: code, at: 0 };
        let instructions = Vec::with_capacity(code.len());
        let mut listing = Self { instructions, offsets: Vec::with_capacity(code.len() + 1) };
        while reader.at < code.len() {
            let offset = reader.at as u32;
            listing.offsets.push(offset);
            listing.instructions.push(reader.instruction().map_err(|fault| fault.at(offset))?);
        }
        listing.offsets.push(code.len() as u32);
        listing.resolve_targets()?;
        Ok(listing)
    }

    /// The instruction that starts at an offset.
    pub fn position(&self, offset: usize) -> Result<Position, Fault> {
        position_in(&self.offsets[..self.instructions.len()], offset)
    }

    /// The instructions between two offsets, which must enclose at least one.
    pub fn range(&self, offsets: Range<usize>) -> Result<Range<Position>, Fault> {
        let range = self.position(offsets.start)?..position_in(&self.offsets, offsets.end)?;
        if range.is_empty() { Err(Fault::invalid("a handler covers no code")) } else { Ok(range) }
    }

    /// Turns the offsets that the reader left in jumps into positions.
    fn resolve_targets(&mut self) -> Result<(), Fault> {
        let starts = &self.offsets[..self.instructions.len()];
        for instruction in &mut self.instructions {
            let (cases, last): (&mut [(i32, Position)], _) = match instruction {
                Instruction::If { target, .. }
                | Instruction::Goto(target)
                | Instruction::Jsr(target) => (&mut [], target),
                Instruction::Switch { cases, default } => (cases, default),
                _ => continue,
            };
            for target in cases.iter_mut().map(|case| &mut case.1).chain([last]) {
                *target = position_in(starts, *target)?;
            }
        }
        Ok(())
    }
}

fn position_in(starts: &[u32], offset: usize) -> Result<Position, Fault> {
    starts
        .binary_search_by_key(&offset, |&start| start as usize)
        .map_err(|_| Fault::invalid(format!("no instruction starts at offset {}", offset as isize)))
}

/// A big-endian cursor.
struct Cursor<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl Cursor<'_> {
    fn u8(&mut self) -> Result<u8, Fault> {
        self.take().map(u8::from_be_bytes)
    }

    fn u16(&mut self) -> Result<u16, Fault> {
        self.take().map(u16::from_be_bytes)
    }

    fn i32(&mut self) -> Result<i32, Fault> {
        self.take().map(i32::from_be_bytes)
    }

    fn take<const N: usize>(&mut self) -> Result<[u8; N], Fault> {
        let chunk = self.bytes[self.at..].first_chunk();
        let chunk = chunk.ok_or_else(|| Fault::invalid("the last instruction is cut short"))?;
        self.at += N;
        Ok(*chunk)
    }

    fn near(&mut self, from: usize) -> Result<usize, Fault> {
        Ok(from.wrapping_add_signed(self.u16()? as i16 as isize))
    }

    fn far(&mut self, from: usize) -> Result<usize, Fault> {
        Ok(from.wrapping_add_signed(self.i32()? as isize))
    }

    fn zero(&mut self) -> Result<(), Fault> {
        require(self.u8()? == 0, "a reserved byte is not zero")
    }

    fn instruction(&mut self) -> Result<Instruction, Fault> {
        use Instruction::*;
        let start = self.at;
        let opcode = self.u8()?;
        let from = |first: u8| usize::from(opcode - first);
        Ok(match opcode {
            0 => Nop,
            1 => Push(Const::Null),
            2..=8 => Push(Const::Int(i32::from(opcode) - 3)),
            9..=10 => Push(Const::Long(from(9) as i64)),
            11..=13 => Push(Const::Float(from(11) as f32)),
            14..=15 => Push(Const::Double(from(14) as f64)),
            16 => Push(Const::Int((self.u8()? as i8).into())),
            17 => Push(Const::Int((self.u16()? as i16).into())),
            18 => LoadConstant { index: self.u8()?.into(), wide: false },
            19..=20 => LoadConstant { index: self.u16()?, wide: opcode == 20 },
            21..=25 => Load(KINDS[from(21)], self.u8()?.into()),
            26..=45 => Load(KINDS[from(26) / 4], from(26) as u16 % 4),
            46..=53 => ArrayLoad(ELEMENTS[from(46)]),
            54..=58 => Store(KINDS[from(54)], self.u8()?.into()),
            59..=78 => Store(KINDS[from(59) / 4], from(59) as u16 % 4),
            79..=86 => ArrayStore(ELEMENTS[from(79)]),
            87..=88 => Pop(from(87) + 1),
            89..=94 => Duplicate { words: from(89) / 3 + 1, below: from(89) % 3 },
            95 => Swap,
            96..=115 => Binary(ARITHMETIC[from(96) / 4], KINDS[from(96) % 4]),
            116..=119 => Negate(KINDS[from(116)]),
            120..=131 => Binary(BITWISE[from(120) / 2], KINDS[from(120) % 2]),
            132 => Increment(self.u8()?.into(), (self.u8()? as i8).into()),
            133..=147 => Convert(KINDS[from(133) / 3 % 4], CONVERSION_TARGETS[from(133)]),
            148 => Compare { kind: Kind::Long, if_unordered: 0 },
            149..=152 => {
                Compare { kind: KINDS[2 + from(149) / 2], if_unordered: [-1, 1][from(149) % 2] }
            }
            153..=164 => self.branch(start, Kind::Int, from(153) % 6, opcode < 159)?,
            165..=166 => self.branch(start, Kind::Ref, from(165), false)?,
            167 => Goto(self.near(start)?),
            168 => Jsr(self.near(start)?),
            169 => Ret(self.u8()?.into()),
            170..=171 => self.switch(start, opcode == 170)?,
            172..=177 => Return(KINDS.get(from(172)).copied()),
            178..=181 => {
                Field { index: self.u16()?, is_static: opcode < 180, writes: opcode % 2 == 1 }
            }
            182..=185 => {
                let (invoke, index) = (INVOKES[from(182)], self.u16()?);
                let mut argument_words = None;
                if opcode == 185 {
                    argument_words = Some(self.u8()?);
                    self.zero()?;
                }
                Instruction::Invoke { invoke, index, argument_words }
            }
            186 => {
                let index = self.u16()?;
                self.zero()?;
                self.zero()?;
                InvokeDynamic(index)
            }
            187 => New(self.u16()?),
            188 => {
                let element = ARRAY_TYPES.get(usize::from(self.u8()?.wrapping_sub(4)));
                NewPrimitiveArray(*element.ok_or_else(|| Fault::invalid("unknown array type"))?)
            }
            189 => NewReferenceArray(self.u16()?),
            190 => ArrayLength,
            191 => Throw,
            192 => Cast(self.u16()?),
            193 => InstanceOf(self.u16()?),
            194 => MonitorEnter,
            195 => MonitorExit,
            196 => self.wide()?,
            197 => NewMultiArray(self.u16()?, self.u8()?),
            198..=199 => self.branch(start, Kind::Ref, from(198), true)?,
            200 => Goto(self.far(start)?),
            201 => Jsr(self.far(start)?),
            _ => return Err(Fault::invalid(format!("unknown opcode {opcode}"))),
        })
    }

    fn branch(
        &mut self,
        start: usize,
        kind: Kind,
        test: usize,
        unary: bool,
    ) -> Result<Instruction, Fault> {
        Ok(Instruction::If {
            kind,
            comparison: COMPARISONS[test],
            unary,
            target: self.near(start)?,
        })
    }

    fn wide(&mut self) -> Result<Instruction, Fault> {
        let (opcode, local) = (usize::from(self.u8()?), self.u16()?);
        Ok(match opcode {
            21..=25 => Instruction::Load(KINDS[opcode - 21], local),
            54..=58 => Instruction::Store(KINDS[opcode - 54], local),
            132 => Instruction::Increment(local, self.u16()? as i16),
            169 => Instruction::Ret(local),
            _ => return Err(Fault::invalid(format!("opcode {opcode} has no wide form"))),
        })
    }

    /// Cases are collected as they are read, so a forged count cannot allocate more than the code.
    fn switch(&mut self, start: usize, is_table: bool) -> Result<Instruction, Fault> {
        while !self.at.is_multiple_of(4) {
            self.u8()?;
        }
        let default = self.far(start)?;
        let mut cases = Vec::new();
        let well_formed = if is_table {
            for key in self.i32()?..=self.i32()? {
                cases.push((key, self.far(start)?));
            }
            !cases.is_empty()
        } else {
            for _ in 0..self.i32()? as u32 {
                cases.push((self.i32()?, self.far(start)?));
            }
            cases.is_sorted_by(|a, b| a.0 < b.0)
        };
        require(well_formed, "the keys of a switch are out of order")?;
        Ok(Instruction::Switch { cases: cases.into(), default })
    }
}
