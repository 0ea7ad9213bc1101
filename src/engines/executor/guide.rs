//! A *guide* gives a run its inputs, and hears of the tests that it makes. To *draw* is to ask it for
//! one input.

use crate::ground::domains::concrete;
use crate::ground::ir::{Comparison, Kind, Primitive};
use crate::ground::verdicts::{CheckKind, Input, Place};

/// The type of an input: a primitive, or else a string.
pub type InputType = Option<Primitive>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operands {
    Integers(i64, i64),
    Floats(f64, f64),
    /// References, or opaque numbers that leave the outcome open.
    Unmeasured,
}

/// One evaluation of a branch or a check.
#[derive(Clone, Copy, Debug)]
pub struct Test {
    /// Identifies the instruction, and in library code the program's call too.
    pub point: u64,
    pub comparison: Comparison,
    pub operands: Operands,
    /// `None` if an opaque value leaves it undecided.
    pub holds: Option<bool>,
    /// The innermost place in the program.
    pub place: Place,
    /// The check at `place` that this test belongs to; `None` for a branch of the program.
    pub check: Option<CheckKind>,
}

pub trait Guide {
    fn arguments(&self) -> &[Vec<u16>];

    /// `source` identifies the calls that lead to the draw.
    fn draw(&mut self, source: u64, wanted: InputType) -> Input;

    fn tested(&mut self, _test: &Test) {}

    /// A library method got this string or character together with a string.
    fn matched(&mut self, _subject: &[u16], _pattern: &[u16]) {}

    /// The run begins again, so all that it has told is void.
    fn restart(&mut self) {}

    /// The library got this regular expression.
    fn compiled(&mut self, _regex: &[u16]) {}
}

/// The given values, then zeros.
pub struct Script<'a> {
    args: &'a [Vec<u16>],
    inputs: std::slice::Iter<'a, Input>,
}

impl<'a> Script<'a> {
    pub fn new(args: &'a [Vec<u16>], inputs: &'a [Input]) -> Self {
        Self { args, inputs: inputs.iter() }
    }
}

impl Guide for Script<'_> {
    fn arguments(&self) -> &[Vec<u16>] {
        self.args
    }

    fn draw(&mut self, _source: u64, wanted: InputType) -> Input {
        self.inputs.next().map_or_else(|| zero(wanted), |input| coerce(input, wanted))
    }
}

pub fn zero(wanted: InputType) -> Input {
    integer_as(0, wanted).unwrap_or(Input::String(Vec::new()))
}

/// The nearest thing to `input` of the wanted type.
pub fn coerce(input: &Input, wanted: InputType) -> Input {
    let converted = match *input {
        Input::Boolean(truth) => integer_as(truth.into(), wanted),
        Input::Integer(value) => integer_as(value, wanted),
        Input::Float(bits) => float_as(f32::from_bits(bits).into(), wanted),
        Input::Double(bits) => float_as(f64::from_bits(bits), wanted),
        Input::String(_) => wanted.is_none().then(|| input.clone()),
    };
    converted.unwrap_or_else(|| zero(wanted))
}

pub fn integer_as(value: i64, wanted: InputType) -> Option<Input> {
    match wanted? {
        Primitive::Boolean => Some(Input::Boolean(value & 1 == 1)),
        Primitive::Float | Primitive::Double => float_as(value as f64, wanted),
        integral => Some(Input::Integer(concrete::narrow(integral, value))),
    }
}

/// A replay reads numbers as text, which has only one NaN.
pub fn float_as(value: f64, wanted: InputType) -> Option<Input> {
    match wanted?.kind() {
        Kind::Float if value.is_nan() => Some(Input::Float(f32::NAN.to_bits())),
        Kind::Float => Some(Input::Float((value as f32).to_bits())),
        Kind::Double => {
            Some(Input::Double(if value.is_nan() { f64::NAN } else { value }.to_bits()))
        }
        _ => integer_as(value as i64, wanted),
    }
}

/// Combines two identifiers into one.
pub fn mix(first: u64, second: u64) -> u64 {
    (first.rotate_left(23) ^ second).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
